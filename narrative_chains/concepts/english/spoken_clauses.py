"""Read broken English speech as clauses of meaningful words.

The parser's trees are of little use on "boy ... kick ... the the ball". So clauses, phrases and
roles are read from the tags and the order of the words.
"""

import re
from collections.abc import Collection, Iterator
from itertools import groupby, pairwise

import simplemma

from extraction.languages.reference_terms import Sex
from extraction.parse import Parse
from narrative_chains.concepts.english import people, vocabulary
from narrative_chains.concepts.english.terms import Being, Kind, SpokenClause, Word

_PERSON_ENDING = re.compile(r"\w{2,}(?:er|ist|ian|man|woman)")
_GENDERS = {Sex.MALE: "male", Sex.FEMALE: "female"}
_BEFORE_NOUN_TAGS = ("DT", "PDT", "PRP$", "POS", "CD", "JJ", "JJR", "JJS", "HYPH")
_FORMS_OF_BE = frozenset("be am is are was were been being 's 're 'm".split())


class SpokenClauses:
    """Iterates over the clauses of speech, in a way that survives broken grammar.

    Args:
        parse: The parsed speech, with a paragraph for each utterance.
        verbs: Lemmas that are expected as verbs. The tagger takes "boy kick ball" for nouns.
    """

    def __init__(self, parse: Parse, verbs: Collection[str]) -> None:
        self.parse = parse
        self.expected_verbs = frozenset(verbs)
        self.names = parse.language.names.tokens(parse)
        self.kinds = [self._kind(token) for token in range(len(parse))]

    def __iter__(self) -> Iterator[SpokenClause]:
        parse = self.parse
        for _, utterance in groupby(range(len(parse)), key=parse.paragraphs.__getitem__):
            for tokens in self._split(list(utterance)):
                if words := self._words(tokens):
                    first = tokens[1] if parse.words[tokens[0]] == "." else tokens[0]
                    span = parse.starts[first], parse.ends[tokens[-1]]
                    yield SpokenClause(words, self._particles(tokens), span, words[0].is_verb)

    def _particles(self, clause: list[int]) -> tuple[Word, ...]:
        parse = self.parse
        particles = []
        for token in clause:
            word, start = parse.lower[token], parse.starts[token]
            if word in vocabulary.PARTICLES and not self.kinds[token]:
                lemma = vocabulary.PLAIN_WORD.get(word, word)
                span, forms = (start, parse.ends[token]), frozenset({lemma})
                particles.append(
                    Word(parse.words[token], start, span, lemma, lemma, forms, Kind.PARTICLE)
                )
        return tuple(particles)

    def _kind(self, token: int) -> Kind | None:
        """Return None for a word that only serves the grammar."""
        parse = self.parse
        word, tag = parse.lower[token], parse.tags[token]
        if word in vocabulary.SPEAKER_PRONOUNS:
            return Kind.SPEAKER
        if word in vocabulary.PERSON_PRONOUNS or word in ("it", "they", "them", "'em"):
            return None if tag == "PRP$" else Kind.PRONOUN
        if word in ("this", "that", "these", "those"):
            return Kind.PRONOUN if tag == "DT" and parse.deps[token] != "det" else None
        if word.removesuffix("s") in vocabulary.VAGUE and parse.deps[token] != "nummod":
            return Kind.VERB if tag.startswith("VB") else Kind.VAGUE
        if word in vocabulary.EMPTY or word in vocabulary.NEGATIONS:
            is_predicate = parse.deps[token] == "acomp"  # "she was okay"
            return Kind.MODIFIER if is_predicate else None
        if tag.startswith("VB"):
            if word in _FORMS_OF_BE:
                return None if parse.lower[token + 1 : token + 2] == ["got"] else Kind.COPULA
            if parse.deps[token] == "amod":
                return Kind.MODIFIER
            return None if parse.deps[token] in ("aux", "auxpass") else Kind.VERB
        if not word[0].isalnum() or word in vocabulary.PARTICLES:
            return None
        if tag.startswith("NN") or tag in ("FW", "XX", "UH", "ADD") or token in self.names:
            return Kind.NOUN
        is_modifier = tag.startswith(("JJ", "RB", "CD")) or word in ("inside", "outside")
        return Kind.MODIFIER if is_modifier else None

    def _split(self, tokens: list[int]) -> list[list[int]]:
        """Split an utterance at links and commas that have a verb on both sides."""
        parse = self.parse
        joints = [
            place
            for place, token in enumerate(tokens)
            if place and (parse.lower[token] in vocabulary.LINKS or parse.words[token] in ",;.")
        ]
        clauses: list[list[int]] = []
        for start, end in pairwise([0, *joints, len(tokens)]):
            piece = tokens[start:end]
            self._find_missed_verb(piece)
            is_new_sentence = not clauses or parse.words[piece[0]] == "."
            if is_new_sentence or (self._has_verb(piece) and self._has_verb(clauses[-1])):
                clauses.append(piece)
            else:
                clauses[-1] += piece
        return clauses

    def _has_verb(self, tokens: list[int]) -> bool:
        return any(self.kinds[token] in (Kind.VERB, Kind.COPULA) for token in tokens)

    def _find_missed_verb(self, tokens: list[int]) -> None:
        if any(self.kinds[token] == Kind.VERB for token in tokens):
            return
        for token in tokens:
            follows_article = token > 0 and self.parse.lower[token - 1] in vocabulary.DETERMINERS
            is_expected = self._forms(token) & self.expected_verbs
            if is_expected and self._is_content(token) and not follows_article:
                self.kinds[token] = Kind.VERB
                return

    def _words(self, tokens: list[int]) -> tuple[Word, ...]:
        meaningful = [token for token in tokens if self.kinds[token]]
        agents = self._agents(meaningful, tokens)
        negated = {
            next((later for later in meaningful if later > token and self._is_content(later)), None)
            for token in tokens
            if self._is_negation(token)
        }
        return tuple(
            self._word(token, tokens, token in agents, token in negated) for token in meaningful
        )

    def _word(self, token: int, clause: list[int], is_agent: bool, is_negated: bool) -> Word:
        parse, kind = self.parse, self.kinds[token]
        assert kind
        lemma = self._lemma(token)
        first, last = self._phrase(token, clause)
        is_noun, is_verb = kind == Kind.NOUN, kind == Kind.VERB
        general_words = vocabulary.GENERAL_VERBS if is_verb else vocabulary.GENERAL_PERSONS
        return Word(
            text=parse.words[token],
            start=parse.starts[token],
            phrase=(parse.starts[first], parse.ends[last]),
            lemma=lemma,
            sense=f"{lemma} {parse.lower[last]}" if parse.tags[last] == "RP" else lemma,
            forms=self._forms(token),
            kind=kind,
            preposition=None if is_verb else self._preposition(token, clause),
            beings=self._beings(token, lemma) if is_noun or kind == Kind.PRONOUN else frozenset(),
            gender=_GENDERS.get(people.sex_of(lemma)),
            is_plural=lemma in vocabulary.PLURAL_PRONOUNS | vocabulary.GROUPS
            or parse.tags[token] in ("NNS", "NNPS"),
            is_name=is_noun and token in self.names,
            is_number=parse.tags[token] == "CD",
            is_general=lemma in general_words,
            is_mutual=lemma in vocabulary.MUTUAL_VERBS,
            is_possessor=self._is_possessor(token),
            is_agent=is_agent,
            is_negated=is_negated,
        )

    def _lemma(self, token: int) -> str:
        if self.kinds[token] == Kind.COPULA:
            return "be"
        if self.kinds[token] == Kind.PRONOUN:
            return self.parse.lower[token]
        lemma = self.parse.lemmas[token].lower()
        return vocabulary.PLAIN_WORD.get(lemma, lemma)

    def _forms(self, token: int) -> frozenset[str]:
        word = self.parse.lower[token]
        forms = {word, self._lemma(token), simplemma.lemmatize(word, lang="en").lower()}
        return frozenset(forms | {vocabulary.PLAIN_WORD.get(form, form) for form in forms})

    def _beings(self, token: int, lemma: str) -> frozenset[Being]:
        if self.kinds[token] == Kind.PRONOUN:
            if lemma in vocabulary.PERSON_PRONOUNS:
                return frozenset({Being.PERSON, Being.ANIMAL})
            is_plural = lemma in vocabulary.PLURAL_PRONOUNS
            return frozenset(Being) if is_plural else frozenset({Being.ANIMAL, Being.THING})
        if people.is_animal(lemma):
            return frozenset({Being.ANIMAL})
        is_role = _PERSON_ENDING.fullmatch(lemma) and lemma not in vocabulary.THINGS_LIKE_PERSONS
        if people.is_person(lemma) or is_role:
            return frozenset({Being.PERSON})
        if token not in self.names:
            return frozenset({Being.THING})
        is_place = self.parse.lower[max(token - 1, 0)] in ("in", "the", "at", "near", "from")
        return frozenset({Being.PERSON, Being.THING} if is_place else {Being.PERSON, Being.ANIMAL})

    def _is_content(self, token: int) -> bool:
        return self.kinds[token] in (Kind.NOUN, Kind.VERB, Kind.MODIFIER)

    def _is_possessor(self, token: int) -> bool:
        is_marked = self.parse.tags[token + 1 : token + 2] == ["POS"]
        return is_marked and not self._is_contracted_verb(token + 1)

    def _is_contracted_verb(self, token: int) -> bool:
        """The tagger often takes the verb in "the lady's got" or "the boy's a" for a genitive."""
        after = token + 1
        if after == len(self.parse):
            return False
        is_participle = self.kinds[after] == Kind.VERB and self.parse.tags[after] != "VBZ"
        return is_participle or self.parse.lower[after] in vocabulary.DETERMINERS

    def _is_negation(self, token: int) -> bool:
        """A "no" denies only next to a verb: "no speak", "had no money", but not "oh no"."""
        if self.parse.lower[token] != "no":
            return self.parse.lower[token] in vocabulary.NEGATIONS
        before, after = self.kinds[max(token - 1, 0)], self.kinds[token + 1 : token + 2]
        return after == [Kind.VERB] or (before in (Kind.VERB, Kind.COPULA) and after != [None])

    def _phrase(self, token: int, clause: list[int]) -> tuple[int, int]:
        parse = self.parse
        first = last = token
        if self.kinds[token] in (Kind.VERB, Kind.COPULA):
            while first > clause[0] and parse.deps[first - 1] in ("aux", "auxpass", "neg"):
                first -= 1
            if last < clause[-1] and parse.tags[last + 1] in ("RP", "RB"):
                last += 1
        elif self.kinds[token] != Kind.PRONOUN:
            while first > clause[0] and self._belongs_to_noun(first - 1):
                first -= 1
                if parse.tags[first] in ("DT", "PRP$"):
                    break
        return first, last

    def _belongs_to_noun(self, token: int) -> bool:
        if self.kinds[token] in (Kind.VERB, Kind.PRONOUN):
            return False
        is_modifier = self.parse.deps[token] in ("compound", "amod", "poss")
        return is_modifier or self.parse.tags[token] in _BEFORE_NOUN_TAGS

    def _preposition(self, token: int, clause: list[int]) -> str | None:
        before = self._phrase(token, clause)[0] - 1
        if before >= clause[0] and self.parse.tags[before] in ("IN", "TO"):
            return self.parse.lower[before] if self.parse.deps[before] != "mark" else None
        return None

    def _agents(self, meaningful: list[int], clause: list[int]) -> list[int]:
        parse = self.parse
        verbs = [token for token in meaningful if self.kinds[token] in (Kind.VERB, Kind.COPULA)]
        nominals = [
            token
            for token in meaningful
            if self.kinds[token] not in (Kind.VERB, Kind.COPULA, Kind.MODIFIER)
            and not self._is_possessor(token)
        ]
        after_by = [token for token in nominals if self._preposition(token, clause) == "by"]
        is_passive = any(parse.dependents(verb, "auxpass", "agent") for verb in verbs)
        if is_passive and after_by:
            return after_by
        return [
            token
            for token in nominals
            if verbs and token < verbs[0] and not self._preposition(token, clause)
        ]
