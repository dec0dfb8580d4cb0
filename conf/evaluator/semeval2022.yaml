_target_: narrative_chains.evaluation.similarity.evaluators.SemEval2022
path: null  # the task's CSV, a folder with pairs.csv, or a released pair file
articles: null  # the downloader's folder; by default articles/ beside the CSV
lang: ${lang}
methods: null  # by default the model, or without one [plot, overall, chains, tfidf]
word_vectors: fasttext  # for the paper's word methods: fasttext, spacy_lg, or a .bin or .vec file
encoder: null  # a story_encoder run, or a sentence-transformers model's name or folder
device: ${oc.select:device,auto}
