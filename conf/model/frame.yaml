_target_: narrative_chains.models.counts.Frame
needs_embeddings: false
smoothing: 200
iobject_words: false  # count the indirect object's word too
