defaults:
  - quiet_hydra
  - _self_
  - data: chains
  - embeddings: bpemb
  - evaluator: mcnc
  - model: transformer_small
  - loss: cosine
  - trainer: default
  - logger: wandb
  - experiment: null
  - debug: null

task: cloze  # or story_encoder, which experiment=story_encoder sets
lang: de
seed: 0
run_dir: null  # by default runs/NAME_HASH; in a sweep, the folder that holds the runs
name: null  # by default the experiment and the overrides
group: null  # W&B's group; by default one for each sweep
parallel: 1  # a sweep's jobs at once: a number, or gpus for one job on each free GPU

init_from: null  # a run, perhaps of the other language, whose transformer layers to start from
substitute_embeddings: true  # take bpemb_novels where BPEmb cannot be downloaded
center_embeddings: true  # subtract the mean vector of the verbs

optimizer:
  learning_rate: 0.002
  weight_decay: 0.01
  warmup: 0.15  # the share of the steps in which the rate rises
  patience: 5  # epochs without a gain on dev, counted from the peak rate
  compile: false  # torch.compile, with CUDA graphs on a GPU

epoch_questions: 5000  # dev questions after each epoch
also: {}  # more evaluators for each epoch: +evaluator@also.NAME=semeval2022
published: null

hydra:
  sweep:
    dir: ${either:${run_dir},runs}
