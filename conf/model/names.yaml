# Matches the participants' words, for mcnc_event. Among bare verbs it is the frequency baseline.
_target_: narrative_chains.models.counts.Names
needs_embeddings: false
window: 7
