"""From a word that a user types to the words of a store that it stands for."""

import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, cached_property
from itertools import count, islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from extraction.documents.ids import normal_id
from extraction.errors import InputError
from extraction.languages import Language, get_language
from extraction.store import ChainStore
from narrative_chains.corpus.database import CHARACTERS, EVENTS, HEADS, VERBS, Database
from narrative_chains.prediction.notation import verb_lemmas

Weights = dict[str, float]
"""Words as the store spells them, each with how well it fits, from 0 to 1."""

_SHARDS_GLANCED_AT = 8
_SYNONYM_WEIGHT = 0.9
# The md pipelines share each vector among dozens of words.
_PIPELINE_SIZE = "lg"
_MOST_NEIGHBOURS = 8
# Neighbours are looked for among so many of the commonest words, whatever the store's size.
_MOST_WORDS_COMPARED = 20_000
# The least cosines, set by reading the neighbours of common words in both languages. Below them
# most neighbours only share a topic. A verb whose synonyms are listed needs no doubtful ones.
_LEAST_FOR_VERBS = 0.62
_LEAST_FOR_LISTED_VERBS = 0.75
_LEAST_FOR_NOUNS = 0.7
# No inflection adds or drops more letters. This spares most words the look-up in a dictionary.
_LONGEST_ENDING = 3
_LEAST_LIKENESS_OF_SPELLING = 0.75
_name_numbers = count()


class Name:
    """A typed name or noun, which finds its forms among a store's words as the blocks go by.

    Letter case, inflection and old spelling do not count, and "Holle" is a form of "Frau Holle".

    Args:
        alternatives: The words of which any will do.
        language: The store's language.

    Attributes:
        weights: The store's words that are taken for it, so far.
        unseen: The alternatives of which no form was met, so far.
    """

    def __init__(self, alternatives: Sequence[str], language: Language) -> None:
        self.weights: Weights = {}
        self.unseen = list(alternatives)
        self._language = language
        self._keys = {  # each as typed, and in the singular
            typed: (normal_id(typed), self._singular(_modernised(typed, language)))
            for typed in alternatives
        }
        self._forms_of = cache(self._judge)
        self._table = f"name_{next(_name_numbers)}"

    def look_up(self, database: Database, words: pa.Array) -> None:
        """Find the name's forms in the current block, and the characters that bear one.

        Args:
            database: Its block has the fields `HEADS` and `CHARACTERS`.
            words: That block's words, from `words_in`.
        """
        shapes = "|".join(_shape_of(*keys) for keys in self._keys.values())
        may_hold_form = pc.match_substring_regex(
            words, rf"^({shapes})(\s|$)|\s({shapes})$", ignore_case=True
        )
        for word in words.filter(may_hold_form).to_pylist():
            if found := [typed for part in _ends_of(word) for typed in self._forms_of(part)]:
                self.weights[word] = 1.0
                self.unseen = [other for other in self.unseen if other not in found]
        database.put_weights(f"{self._table}_forms", self.weights)
        database.keep(
            f"{self._table}_bearers",
            "SELECT doc, entity, max(weight) AS weight "
            f"FROM names JOIN {self._table}_forms ON name = word GROUP BY ALL",
        )

    def weighing(self, participants: str) -> str:
        """After `look_up`, return the query that gives each of a table's participants a `weight`.

        That is how well its own word or one of its character's names answers to this one, or 0.
        """
        return (
            "SELECT participant.*, greatest(forms.weight, bearers.weight, 0) AS weight "
            f"FROM {participants} AS participant "
            f"LEFT JOIN {self._table}_forms AS forms ON head = word "
            f"LEFT JOIN {self._table}_bearers AS bearers USING (doc, entity)"
        )

    def _singular(self, word: str) -> str:
        return normal_id(self._language.meanings.singular(word))

    def _judge(self, word: str) -> list[str]:
        """Return the alternatives of which a word, or a part of a name, is a form."""
        return [
            typed
            for typed, (key, singular) in self._keys.items()
            if re.fullmatch(_shape_of(key, singular), word, re.IGNORECASE)
            and (normal_id(word) == key or self._singular(word) == singular)
        ]


class Vocabulary:
    """A store's verbs, and its participants' words and names. Each kind is read when needed.

    Args:
        store: The store.
    """

    def __init__(self, store: ChainStore) -> None:
        self._store = store
        self._language = get_language(store.lang)

    @cached_property
    def verb_counts(self) -> Counter[str]:
        """How many events each verb has."""
        return self._count("SELECT verb FROM events", VERBS, "Listing verbs")

    def verbs(self, typed: str, similar: bool = False) -> Weights:
        """Return the lemma of a verb in any form, and with `similar` the verbs of like meaning."""
        if not similar and typed in self._first_verbs:
            return {typed: 1.0}
        verbs = self.verb_counts
        lemma = typed
        if typed not in verbs:
            lemmas = verb_lemmas(_modernised(typed, self._language), self._language.code)
            lemma = next((lemma for lemma in lemmas if lemma in verbs), lemmas[-1])
        weights = {lemma: 1.0} if lemma in verbs else {}
        if not similar:
            return weights
        meanings = self._language.meanings
        synonyms, opposites = meanings.synonyms(lemma), meanings.opposites(lemma)
        others = Counter({verb: verbs[verb] for verb in verbs if verb not in opposites})
        least_cosine = _LEAST_FOR_LISTED_VERBS if synonyms else _LEAST_FOR_VERBS
        listed = dict.fromkeys(sorted(synonyms & verbs.keys()), _SYNONYM_WEIGHT)
        return weights | self._neighbours(lemma, others, least_cosine) | listed

    def name(self, typed: str, similar: bool = False) -> Name:
        """Return a noun or name, or several as "a|b", and with `similar` those of like meaning."""
        name = Name(alternatives_of(typed), self._language)
        if similar:
            for alternative in alternatives_of(typed):
                singular = self._language.meanings.singular(
                    _modernised(alternative, self._language)
                )
                name.weights |= self._neighbours(singular, self._noun_counts, _LEAST_FOR_NOUNS)
        return name

    def verbs_spelled_like(self, typed: str) -> str:
        """Return a sentence that suggests other verbs, or nothing if there are none."""
        return _suggestion(typed, self.verb_counts)

    def names_spelled_like(self, typed: str) -> str:
        """Return a sentence that suggests other names, or nothing if there are none."""
        return _suggestion(typed, self._noun_counts)

    @cached_property
    def _first_verbs(self) -> set[str]:
        """Most verbs that are asked for occur early, which spares a reading of the whole store."""
        tables = islice(self._store.tables(VERBS), _SHARDS_GLANCED_AT)
        verbs = (pc.struct_field(pc.list_flatten(table["events"]), "verb") for table in tables)
        return {verb for some in verbs for verb in some.unique().to_pylist()}

    @cached_property
    def _noun_counts(self) -> Counter[str]:
        words = "SELECT head FROM participants UNION ALL SELECT name FROM names"
        counts = self._count(words, EVENTS + HEADS + CHARACTERS, "Listing names")
        pronouns = self._language.meanings.pronouns
        return Counter({word: counts[word] for word in counts if word.lower() not in pronouns})

    def _count(self, words: str, fields: Sequence[str], purpose: str) -> Counter[str]:
        with Database(self._store) as database:
            for _ in database.blocks(fields, purpose):
                database.gather(
                    "counts", f"SELECT word, count(*) AS n FROM ({words}) AS t(word) GROUP BY word"
                )
            totals = database.rows("SELECT word, sum(n) FROM counts GROUP BY word ORDER BY word")
        return Counter(dict(totals))

    def _neighbours(self, word: str, counts: Counter[str], least_cosine: float) -> Weights:
        from narrative_chains.embeddings.spacy_vectors import SpacyVectors

        others = [other for other, _ in counts.most_common(_MOST_WORDS_COMPARED) if other != word]
        vectors = SpacyVectors(self._language.code, _PIPELINE_SIZE).vectors([word, *others])
        lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
        vectors /= np.where(lengths > 0, lengths, 1)
        cosines = vectors[1:] @ vectors[0]
        nearest = np.argsort(-cosines, kind="stable")[:_MOST_NEIGHBOURS]
        # Squared, so that a doubtful neighbour ranks well below a listed synonym.
        return {
            others[index]: round(min(float(cosines[index]) ** 2, _SYNONYM_WEIGHT), 2)
            for index in nearest
            if cosines[index] >= least_cosine
        }


def words_in(block: pa.Table) -> pa.Array:
    """Return the participants' own words and the characters' names in a block, each once."""
    events = pc.list_flatten(block["events"])
    mentions = [pc.list_flatten(pc.struct_field(events, role)) for role in ("subjects", "objects")]
    words = [
        pc.struct_field(role, "head") for role in (*mentions, pc.struct_field(events, "iobject"))
    ]
    if "characters" in block.column_names:
        characters = pc.list_flatten(block["characters"])
        words.append(pc.struct_field(characters, "name"))
        words.append(pc.list_flatten(pc.struct_field(characters, "other_names")))
    else:  # the protagonists stand in
        words.append(pc.struct_field(pc.list_flatten(block["chains"]), "name"))
    return pc.unique(pa.chunked_array(chunk for some in words for chunk in some.chunks))


def alternatives_of(typed: str) -> list[str]:
    """Split "eat|bite" into its words.

    Raises:
        InputError: If there is none.
    """
    alternatives = [word for part in typed.split("|") if (word := part.strip(" _"))]
    if not alternatives:
        raise InputError(f'"{typed}" is no word. Give one, or several as "wolf|fox".')
    return alternatives


def _modernised(typed: str, language: Language) -> str:
    """Users type "Thür" as they read it, and events spell it "Tür"."""
    orthography = language.orthography
    is_old = orthography.respellable is not None and orthography.respellable.search(typed)
    return orthography.modern(typed) if is_old else typed


def _shape_of(key: str, singular: str) -> str:
    """Return a pattern that all forms of a word fit, and few others. "Äpfel" is one of "Apfel"."""
    fewest, most = max(len(key) - 1 - _LONGEST_ENDING, 0), len(key) - 1 + _LONGEST_ENDING
    return rf"(?:{re.escape(key[:1])}|{re.escape(singular[:1])}|[^\x00-\x7f]).{{{fewest},{most}}}"


def _ends_of(name: str) -> set[str]:
    """Return a name, and all runs of words that it starts or ends with."""
    words = name.split()
    cuts = range(1, len(words))
    return {name, *(" ".join(run) for cut in cuts for run in (words[:cut], words[cut:]))}


def _suggestion(typed: str, words: Counter[str]) -> str:
    suggestions = get_close_matches(typed, words, cutoff=_LEAST_LIKENESS_OF_SPELLING)
    return f" Did you mean {' or '.join(suggestions)}?" if suggestions else ""
