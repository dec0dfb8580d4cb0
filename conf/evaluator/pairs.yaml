_target_: narrative_chains.evaluation.similarity.evaluators.Pairs
path: null  # a table with text_a, text_b and score (higher is more similar)
encoding: null  # by default it is recognised
lang: ${lang}
methods: null  # by default the model, or without one [plot, overall, chains, tfidf]
word_vectors: fasttext  # for the paper's word methods: fasttext, spacy_lg, or a .bin or .vec file
encoder: null  # a story_encoder run, or a sentence-transformers model's name or folder
device: ${oc.select:device,auto}
