# @package _global_
# A small T5 from random weights, at a size for two CPU cores.
defaults:
  - override /model: t5_small

lang: en
data:
  batch_size: 128
optimizer:
  learning_rate: 0.001
  warmup: 0.1
  epsilon: 3.0e-5
trainer:
  max_epochs: 3
epoch_questions: 2000
evaluator:
  max_questions: 5000  # it decodes every choice, which takes longer than the other models do
