"""Choose the earlier mentions that each mention is compared with.

Their number is fixed, so time is linear in the length of the text: the nearest ones, a few from
any distance that share a name, noun or pronoun with it, and the characters last on stage.
"""

from collections import defaultdict, deque
from itertools import islice

import numpy as np

from extraction.coref.groundwork import NONE
from extraction.coref.mentions import Mentions
from extraction.languages.reference_terms import Form
from extraction.weights import Ints

NEAREST, DISTANT = 26, 14
_LATEST_OF_A_WORD = 3  # how many mentions are remembered under each word
_MOST_WORD_MATCHES = 8  # so that the characters get some of the distant places
_CHARACTERS = 12  # how many nouns for beings are remembered


def choose_antecedents(mentions: Mentions) -> Ints:
    """Return [mentions, NEAREST + DISTANT] positions among the mentions, or NONE."""
    positions = np.arange(len(mentions))
    nearest = np.maximum(positions[:, None] - 1 - np.arange(NEAREST), NONE)
    return np.hstack([nearest, _distant(mentions)])


def _distant(mentions: Mentions) -> Ints:
    words = _words(mentions)
    keys, agreements = mentions.identity.tolist(), mentions.agreement.tolist()
    is_named_being = (mentions.is_noun & mentions.is_being).tolist()
    is_pronoun = mentions.form > Form.THAT
    may_be_character = (mentions.is_being | is_pronoun).tolist()

    latest: dict[object, deque[int]] = defaultdict(lambda: deque(maxlen=_LATEST_OF_A_WORD))
    on_stage: dict[int, int] = {}  # the last mention of each noun for a being, the latest last
    rows = [[NONE] * DISTANT] * min(len(mentions), NEAREST + 1)
    for passed, position in enumerate(range(NEAREST + 1, len(mentions))):
        for word in words[passed]:
            latest[word].appendleft(passed)
        if is_named_being[passed]:
            on_stage.pop(keys[passed], None)
            on_stage[keys[passed]] = passed
            if len(on_stage) > _CHARACTERS:
                del on_stage[next(iter(on_stage))]

        matches = [earlier for word in words[position] for earlier in latest.get(word, ())]
        chosen = dict.fromkeys(islice(dict.fromkeys(matches), _MOST_WORD_MATCHES))
        if may_be_character[position]:
            for earlier in reversed(on_stage.values()):
                if agreements[earlier] & agreements[position] or not is_pronoun[position]:
                    chosen[earlier] = None
        rows.append([*chosen, *[NONE] * DISTANT][:DISTANT])
    return np.array(rows, dtype=np.int64).reshape(-1, DISTANT)


def _words(mentions: Mentions) -> list[list[object]]:
    """Return the words under which each mention is remembered and looks for others."""
    columns = [
        mentions.identity,
        mentions.noun,
        mentions.base,
        mentions.initials,
        *mentions.names.T,
    ]
    words = []
    for candidate, row in zip(mentions.candidates, np.transpose(columns).tolist(), strict=True):
        # The whole phrase comes first: "the eldest son" may lie behind many another son.
        details = candidate.names or candidate.modifiers
        phrase: list[object] = [(candidate.key, candidate.noun, details)] if details else []
        words.append(phrase + [word for word in dict.fromkeys(row) if word != NONE])
    return words
