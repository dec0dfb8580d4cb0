# Hatzel and Biemann's model as their code builds it. docs/experiments.md lists what still differs.
_target_: narrative_chains.models.paper_transformer.PaperTransformer
window: 7
width: 300
layers: 3
heads: 4
feed_forward: 3072
dropout: 0.2
entities: true  # which subjects and objects are the same; with false, only whether there are any
surface_forms: false  # their head words; the indirect object's is always read
overlapping_windows: false  # train on every window, and not on every sixth
