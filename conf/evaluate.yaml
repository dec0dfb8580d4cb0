defaults:
  - quiet_hydra
  - _self_
  - evaluator: mcnc

run: null  # a run folder, or de or en for a starter model; similarity needs none
out: null  # by default a folder under runs/evaluations
lang: null  # by default the model's
device: auto
force: false  # replace files in `out` that are yours, or that you have changed

data:
  path: null  # by default the chains that the model was trained on
  split: test  # train, dev, test or all

hydra:
  sweep:
    dir: ${either:${out},runs/evaluations}
