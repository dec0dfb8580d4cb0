# A T5 for two CPU cores, which spends its few steps on the mask that `mcnc` has.
defaults:
  - t5
  - _self_

width: 64
layers: 2
feed_forward: 128
dropout: 0.0
cloze_share: 1.0
event_share: 0.0
token_prior: true
