# T5-efficient-tiny's shape, randomly initialised.
_target_: narrative_chains.models.t5.T5
needs_embeddings: false
window: 7
width: 256
layers: 4
heads: 4
feed_forward: 1024
dropout: 0.1
subwords: 8000
surface_forms: false
noise: 0.15  # the share of tokens in corrupted spans
cloze_share: 0.0  # the share of windows that lose their middle verb or event instead
event_share: 0.5  # the share of those that lose the whole event
hide_context: 0.0  # the share of those in turn that lose all other events; see docs/experiments.md
hide_frames: 0.0  # the share of those that lose a verb which also lose its frame
token_prior: false  # start the logits from counts of the targets, as a short training needs
pretrained: null  # such as google-t5/t5-small, with its own tokenizer and sizes
