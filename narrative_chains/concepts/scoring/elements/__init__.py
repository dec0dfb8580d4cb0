"""The steps from a checklist and a retelling to a mark for each essential element.

expected.py     what a concept expects: its elements, with their roles and wordings
hearing.py      the retelling as a listener understands it: its clauses, and who is who
attempts.py     the stretches of speech that may attempt a concept
alignment.py    which words of a stretch stand in which element's place (slots.py, wordings.py)
features.py     what the words show of an attempt and its elements
rivals.py       how an attempt stands to the other concepts' attempts
network.py      from those features to the chance of each attempt, mark and code
coder.py        the same chances from a tuned entailment model, which questions.py asks
assignment.py   the passes in which all concepts of a retelling are decided together (candidates.py)
prose.py        what else to read where the sentences are long
"""
