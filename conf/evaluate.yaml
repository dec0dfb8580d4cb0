defaults:
  - quiet_hydra
  - _self_
  - evaluator: mcnc

run: null  # a run folder, a hub name, or de or en for a starter model; similarity needs none
out: null  # by default a folder under runs/evaluations
lang: null  # by default the model's
device: auto
force: false  # replace files in `out` that are yours, or that you have changed

data:
  path: null  # chains, a question file, or a folder of NYT questions; by default the model's chains
  split: test  # dev, test or all

hydra:
  sweep:
    dir: ${either:${out},runs/evaluations}
