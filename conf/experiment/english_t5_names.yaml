# @package _global_
# The paper's name shortcut: T5 reads the participants' words, and its choices are whole events.
# It starts from published weights, which can copy a word from their input already.
defaults:
  - override /model: t5

lang: en
model:
  pretrained: google-t5/t5-small
  surface_forms: true
  cloze_share: 1.0
  event_share: 1.0
  hide_context: 0.3
  dropout: 0.0
data:
  batch_size: 16
optimizer:
  learning_rate: 0.003
  warmup: 0.1
trainer:
  max_epochs: 1
  limit_train_batches: 100
epoch_questions: 100
evaluator:
  protocols: [mcnc]
  max_questions: 500
  silhouette_sample: 0
