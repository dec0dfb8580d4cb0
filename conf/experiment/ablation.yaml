# @package _global_
# The paper's model, loss and chains, shrunk to under a minute on one core. It is the base of the
# ablations in benchmarks/paper_tables.py. Its logits are plain: with a squared tanh,
# a model of this size stays at chance, where no ablation shows.
defaults:
  - override /embeddings: spacy_lg
  - override /model: transformer
  - override /loss: cosine

lang: en
center_embeddings: false
model:
  width: 64
  layers: 2
  feed_forward: 128
  dropout: 0.0
data:
  min_chain_length: 9
  pad_edges: false
optimizer:
  learning_rate: 0.006
  weight_decay: 0.0
trainer:
  max_epochs: 4
  limit_train_batches: 100
epoch_questions: 1000
evaluator:
  protocols: [mcnc, mcnc_context]
  max_questions: 5000
  open_vocabulary_questions: 0
  silhouette_sample: 1000
