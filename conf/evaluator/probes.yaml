_target_: narrative_chains.evaluation.similarity.probes.Probes
path: null  # a table with text, same_... and other_... columns; by default the package's own
encoding: null  # by default it is recognised
lang: ${lang}
methods: null  # by default the model, or without one [plot, overall, tfidf]
word_vectors: fasttext  # for the paper's word methods: fasttext, spacy_lg, or a .bin or .vec file
encoder: null  # a story_encoder run, or a sentence-transformers model's name or folder
device: ${oc.select:device,auto}
