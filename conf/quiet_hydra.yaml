# Runs keep their own config and logs, so Hydra writes none beside them.
defaults:
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none
  - _self_

hydra:
  job:
    name: narrative-chains  # in the help, and in SLURM's queue
  output_subdir: null
  run:
    dir: .
  sweep:
    subdir: .
