_target_: narrative_chains.evaluation.similarity.evaluators.Retrieval
path: null  # a table of texts and labels, or a folder of such tables
text_column: text
label_column: label
encoding: null  # by default it is recognised
lang: ${lang}
methods: null  # by default the model, or without one [tfidf, plot, reranked, overall]
word_vectors: fasttext  # for the paper's word methods: fasttext, spacy_lg, or a .bin or .vec file
encoder: null  # a story_encoder run, or a sentence-transformers model's name or folder
device: ${oc.select:device,auto}
