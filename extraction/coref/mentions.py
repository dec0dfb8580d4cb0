"""A text's possible mentions as columns of numbers, from which features are computed in bulk."""

from collections.abc import Iterable, Sequence

import numpy as np

from extraction.coref.groundwork import NONE, Groundwork
from extraction.languages.reference_terms import Agreement, Candidate, Form, Kind, Sex
from extraction.parsing.meaning import ANIMALS, Meaning, agreement_of_sex, telling_words
from extraction.parsing.mentions import find_distinct
from extraction.weights import Bools, Ints

_MOST_WORDS = 3  # of a name or of a noun's modifiers, that are compared
_DEEPEST = 6  # how far above a mention its verb is looked for
_SHORTEST_COMPOUND_PART = 4  # letters
_LONGEST_WORD = 40  # letters; no compound is longer


class Mentions:
    """The candidates of a text in the order in which they are resolved, one array an attribute.

    That is the text's order, with two exceptions. A speaker comes before the quote, and a subject
    before its objects, so that they can avoid it. The "I" and "you" of direct speech wait for its
    speakers. Words are numbered, and NONE stands for no word or no token.

    Args:
        text: The text.
        meaning: Its word vectors.

    Attributes:
        distinct_from: For some heads, those of the mentions that grammar says they cannot mean.
        member: The character of the cast that the mention is known to mean.
        quote: The number of the quote that the mention is in.
        turn: The turn of that quote.
        speaker: The subject of its tag.
        likely_speaker: That, or the subject of the tag two turns before.
        hearer: The word for the one spoken to, or else the speaker of the turn before.
        own_turn: The turn that the mention is the speaker of.
        verb: The verb that the mention hangs on, directly or not.
        subject: The subject of that verb, also if it is only understood.
        governor: The verb above that verb, as "asked" is in "he asked if she knew".
        governor_subject: Its subject.
        identity: Equal for the names of one character, and otherwise for one noun or pronoun.
        base: The last part of a compound, if the text has that noun too.
        kin_of: In place of that, the "mother" of a "stepmother" or "grandmother".
        kind: [mentions, kinds] probabilities.
        is_being: Whether it is probably a person or an animal.
    """

    def __init__(self, text: Groundwork, meaning: Meaning) -> None:
        self.text = text
        self.distinct_from = find_distinct(text, text.clauses, text.candidates)
        self.candidates = self._in_order_of_resolving()
        member_at = text.cast.member_at
        rows = [
            (one.start, one.end, one.head, one.form, one.role, one.agreement, one.sex, one.being)
            for one in self.candidates
        ]
        columns = np.array(rows, dtype=np.int64).reshape(-1, 8).T.copy()
        self.start, self.end, self.head, self.form, self.role = columns[:5]
        self.agreement, self.sex, self.being = columns[5:]
        self.member = np.array([member_at.get(one.head, NONE) for one in self.candidates], np.int64)
        self.member[self.form == Form.GROUP] = NONE
        self.is_noun = self.form < Form.GROUP
        self._word_numbers: dict[str, int] = {}
        self._add_place()
        self._add_words()
        self._add_speech()
        self._add_meaning(meaning)

    def __len__(self) -> int:
        return len(self.candidates)

    def total_by_identity(self, values: Bools) -> Ints:
        """Return for each mention how many in the text have its identity and a true value."""
        totals = np.bincount(self.identity[values], minlength=self.identity.max(initial=0) + 1)
        return totals[self.identity]

    def _in_order_of_resolving(self) -> list[Candidate]:
        places: dict[int, float] = {}  # of those that are taken out of the text's order
        earlier = [(quote.speaker, quote.start) for quote in self.text.quotes]
        earlier += [(one, head) for head, others in self.distinct_from.items() for one in others]
        for head, token in earlier:
            if head is not None:
                places[head] = min(places.get(head, head), token - 0.5)
        waiting = self.text.participants_of_talk
        candidates = (one for one in self.text.candidates if one.head not in waiting)
        return sorted(candidates, key=lambda one: (places.get(one.head, one.head), -one.end))

    def _numbered(self, words: Iterable[str]) -> Ints:
        numbers = self._word_numbers
        column = [numbers.setdefault(word, len(numbers)) if word else NONE for word in words]
        return np.array(column, dtype=np.int64)

    def _numbered_sets(self, sets: Iterable[tuple[str, ...]]) -> Ints:
        """Return [mentions, _MOST_WORDS]."""
        padding = ("",) * _MOST_WORDS
        words = (word for members in sets for word in (padding + members)[-_MOST_WORDS:])
        return self._numbered(words).reshape(-1, _MOST_WORDS)

    def _add_place(self) -> None:
        text, language = self.text, self.text.language
        self.sentence = np.array(text.sentences, dtype=np.int64)[self.head]
        self.paragraph = np.array(text.paragraphs, dtype=np.int64)[self.head]
        heads = np.array(text.heads, dtype=np.int64)
        verb_tags = language.full_verb_tags | language.auxiliary_tags
        is_verb = np.array([tag in verb_tags for tag in text.tags], dtype=bool)
        verb_above = heads
        for _ in range(_DEEPEST):
            verb_above = np.where(is_verb[verb_above], verb_above, heads[verb_above])
        self.parent, self.verb = heads[self.head], verb_above[self.head]
        self.in_main_clause = heads[self.verb] == self.verb
        self.governor = np.where(self.in_main_clause, NONE, verb_above[self.verb])

        clause_subjects = {clause.verb: clause.subjects for clause in text.clauses}
        subject_of = np.full(len(text), NONE)
        for verb in np.flatnonzero(is_verb).tolist():
            if subjects := language.subjects_of(text, verb) or clause_subjects.get(verb):
                subject_of[verb] = subjects[0]
        self.subject = subject_of[self.verb]
        self.governor_subject = np.where(self.governor == NONE, NONE, subject_of[self.governor])

    def _add_words(self) -> None:
        text, candidates = self.text, self.candidates
        nouns = {one.key for one in candidates if one.is_noun}
        prefixes = text.language.referring.kin_prefixes
        base_of = {noun: _base(noun, nouns) for noun in nouns}
        kin_of = {noun: base_of.pop(noun) for noun in nouns if noun.startswith(prefixes)}
        self.key = self._numbered(one.key for one in candidates)
        self.identity = self._numbered(
            one.key if member == NONE else f"#{member}"
            for one, member in zip(candidates, self.member.tolist(), strict=True)
        )
        self.noun = self._numbered(one.noun for one in candidates)
        self.base = self._numbered(base_of.get(one.noun or one.key, "") for one in candidates)
        self.kin_of = self._numbered(kin_of.get(one.key, "") for one in candidates)
        self.initials = self._numbered(_initials(one.names) for one in candidates)
        self.wording = self._numbered(
            " ".join(text.lower[max(one.start, one.head - _MOST_WORDS) : one.head + 1])
            for one in candidates
        )
        self.verb_lemma = self._numbered(text.lemmas[verb] for verb in self.verb.tolist())
        self.names = self._numbered_sets(one.names for one in candidates)
        self.modifiers = self._numbered_sets(one.modifiers for one in candidates)

    def _add_speech(self) -> None:
        by_token = np.full((len(self.text), 5), NONE)
        own_turn = np.full(len(self.text), NONE)
        speaker_of_turn: dict[int, int] = {}
        for number, quote in enumerate(self.text.quotes):
            speaker = NONE if quote.speaker is None else quote.speaker
            likely_speaker = speaker if quote.likely_speaker is None else quote.likely_speaker
            speaker_of_turn[quote.turn] = likely_speaker
            hearer = speaker_of_turn.get(quote.turn - 1, NONE)
            if speaker != NONE:
                own_turn[speaker] = quote.turn
            if quote.addressee is not None:
                hearer = quote.addressee
            by_token[quote.start : quote.end] = number, quote.turn, speaker, likely_speaker, hearer
        columns = by_token[self.head].T
        self.quote, self.turn, self.speaker, self.likely_speaker, self.hearer = columns
        self.own_turn = own_turn[self.head]
        self.speaks = (self.own_turn != NONE) & (self.form != Form.GROUP)

        noun_at = np.full(len(self.text) + 1, NONE)  # NONE finds the extra last entry
        noun_at[self.head[self.is_noun]] = self.identity[self.is_noun]
        self.speaker_identity = noun_at[self.likely_speaker]
        self.hearer_identity = noun_at[self.hearer]

    def _add_meaning(self, meaning: Meaning) -> None:
        text, candidates = self.text, self.candidates
        nouns = [telling_words(one, text.words[one.head])[0] for one in candidates]
        words, self.vector_row = np.unique(np.array(nouns, dtype=object), return_inverse=True)
        self.vectors = meaning.vectors(words.tolist())
        self.kind = np.array([one.kind for one in candidates], dtype=np.float32)
        self.femaleness = np.array([one.femaleness for one in candidates], dtype=np.float32)

        is_named_member = (self.member != NONE) & (self.form == Form.NAME)
        self.kind[is_named_member] = Kind(person=1)
        sexes = np.array([member.sex for member in text.cast.members] + [Sex.UNKNOWN])
        self.sex[is_named_member] = sexes[self.member[is_named_member]]
        for sex in (Sex.MALE, Sex.FEMALE):
            self.agreement[is_named_member & (self.sex == sex)] = agreement_of_sex(sex)
        endings = text.language.referring.neuter_endings
        is_diminutive = np.array([one.key.endswith(endings) for one in candidates])
        self.agreement[is_named_member & is_diminutive] |= Agreement.NEUTER

        noun_speaks = self.is_noun & (self.total_by_identity(self.speaks) > 0)
        self.is_being = (self.kind[:, 0] > 0.5) | np.isin(self.being, ANIMALS)
        self.is_being |= noun_speaks | self.speaks
        if not text.language.referring.has_grammatical_gender:  # the kettle that talks is "he" too
            self.agreement[noun_speaks & (self.agreement == Agreement.NEUTER)] = Agreement.SINGULAR


def _initials(names: Sequence[str]) -> str:
    """Return "un" for the United Nations, and nothing for a name of one word."""
    return "".join(name[:1] for name in names) if len(names) > 1 else ""


def _base(noun: str, nouns: set[str]) -> str:
    """Return "verlag" for "schulbuchverlag", if it is among the nouns."""
    cuts = range(3, min(len(noun), _LONGEST_WORD) - _SHORTEST_COMPOUND_PART + 1)
    return next((noun[cut:] for cut in cuts if noun[cut:] in nouns), "")
