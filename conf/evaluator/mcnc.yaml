_target_: narrative_chains.evaluation.cloze.ClozeEvaluator
protocols: [mcnc, mcnc_context, next_event]
min_chain_length: 9
max_questions: 20000
open_vocabulary_questions: 5000  # also for whole events as choices
silhouette_sample: 10000
sampling: spread  # an event once, and no book far above its share; or plain, for every position
seed: 0  # fixes the questions, whatever the run's seed
