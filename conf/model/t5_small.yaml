# A T5 for two CPU cores, which spends its few steps on the mask that `mcnc` has.
defaults:
  - t5
  - _self_

width: 128
layers: 1
heads: 8  # four start on the masked event's frame, and four on the other events' words
feed_forward: 256
dropout: 0.0
cloze_share: 1.0
event_share: 0.0
hide_frames: 0.1
token_prior: true
