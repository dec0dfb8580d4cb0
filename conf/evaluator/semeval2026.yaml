_target_: narrative_chains.evaluation.similarity.evaluators.SemEval2026
path: null  # track A's JSON Lines
articles: null  # track B's JSON Lines; by default the track_b file beside it
lang: en
methods: null  # by default the model, or without one [plot, overall, chains, tfidf]
word_vectors: fasttext  # for the paper's word methods: fasttext, spacy_lg, or a .bin or .vec file
encoder: null  # a story_encoder run, or a sentence-transformers model's name or folder
device: ${oc.select:device,auto}
