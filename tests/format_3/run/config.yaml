task: cloze
lang: en
seed: 0
run_dir: run
name: english_bpemb_bpemb_novels_batch_size-64_scripts_max_questions-40_feed_forward-16_width-16_learning_rate-0.01_accelerator-cpu
group: null
parallel: 1
init_from: null
substitute_embeddings: true
center_embeddings: true
optimizer:
  learning_rate: 0.01
  weight_decay: 0.05
  warmup: 0.1
  patience: 5
  compile: false
epoch_questions: 5000
also: {}
published: null
data:
  path: scripts
  batch_size: 64
  min_chain_length: 3
  pad_edges: true
  dev_share: 0.1
  test_share: 0.1
  fixed_split_from: 100
  stop_verbs: 10
  min_count: 5
  max_count: null
  fingerprint: e888b168319324f1-476f1e542e1d8094
embeddings:
  _target_: narrative_chains.embeddings.bpemb.novels
  lang: en
evaluator:
  _target_: narrative_chains.evaluation.cloze.ClozeEvaluator
  protocols:
  - mcnc
  - mcnc_context
  - next_event
  min_chain_length: 9
  max_questions: 40
  open_vocabulary_questions: 5000
  silhouette_sample: 10000
  sampling: spread
  seed: 0
model:
  _target_: narrative_chains.models.story_reader.StoryReader
  window: 33
  width: 16
  layers: 2
  heads: 4
  feed_forward: 16
  dropout: 0.0
  other_chains: true
  copy: true
  offsets: false
  hide_frames: 0.2
  hide_future: 0.05
  entities: true
  surface_forms: false
  iobject_words: false
loss:
  cosine: 0.0
  cross_entropy: 0.0
  contrastive: 0.0
  cosine_margin: 1.0
  margin: 0.15
trainer:
  accelerator: cpu
  devices: 1
  num_nodes: 1
  strategy: auto
  precision: auto
  max_epochs: 4
  max_time: null
  limit_train_batches: null
logger:
  mode: disabled
choices:
  experiment: english_bpemb
  model: frozen_reader
  loss: cosine_margin
  embeddings: bpemb_novels
provenance:
  narrative-chains: 0.3.0
config_dir: null
command: python train.py experiment=english_bpemb data.path=scripts model.width=16
  model.feed_forward=16 data.batch_size=64 optimizer.learning_rate=0.01 evaluator.max_questions=40
  trainer.accelerator=cpu run_dir=run logger=csv
