# Hatzel and Biemann's design at their size, with faster layers and plain logits.
_target_: narrative_chains.models.transformer.WindowTransformer
window: 7
width: 300
layers: 3
heads: 4
feed_forward: 3072
dropout: 0.2
entities: true  # one-hot identities of the participants
surface_forms: false  # the participants' head words
iobject_words: true  # the authors keep the indirect object's word even without surface forms
hide_frames: 0.0  # the share of training windows whose masked event loses its participants
squared_tanh: false  # put the outputs through tanh and square them, for every loss and score
