# What all of Hatzel and Biemann's runs share. "Guessed" marks what neither their paper nor their
# code settles.
substitute_embeddings: false
center_embeddings: false
data:
  batch_size: 12  # from their code
  min_chain_length: 9  # guessed for training; stated for evaluation
  pad_edges: false  # from their config
  min_count: 1
optimizer:
  learning_rate: 0.001
  weight_decay: 0.0  # their code uses plain Adam
  beta2: 0.999  # likewise
  warmup: 0.3  # the rate rises for 30 epochs
  patience: 5  # from their code, which also has a version with 10
trainer:
  max_epochs: 100  # from their code
