# @package _global_
# A pretrained language model, which is not trained further. Dev chooses only the prior's multiple.
model:
  _target_: narrative_chains.models.language_model.LanguageModel
  needs_embeddings: false
  name: distilbert/distilgpt2  # any causal or sequence-to-sequence model of the hub, or a folder
  window: 7
  surface_forms: false  # head words in place of the participants' letters
evaluator:
  protocols: [mcnc, mcnc_context]
  max_questions: 1000  # the first of every model's, since it reads each choice as a text of its own
