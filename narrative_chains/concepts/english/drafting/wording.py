"""Word a clause so that it stands alone: with names for pronouns, and verbs that agree."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from narrative_chains.concepts.english.drafting.clauses import Cut
from narrative_chains.concepts.english.drafting.naming import (
    HE,
    IT,
    SHE,
    THEY,
    THIRD_PERSON,
    Name,
    Naming,
)
from narrative_chains.concepts.english.drafting.pronouns import Pronouns, is_recipient
from narrative_chains.concepts.english.drafting.voices import FIRST_PERSON, SECOND_PERSON, Voices

if TYPE_CHECKING:
    from extraction.analysis import Analysis

_SUBJECTS = ("nsubj", "nsubjpass")
_SPEAKER_OR_HEARER = FIRST_PERSON | SECOND_PERSON
_LEFT_OUT = frozenset('" ( ) [ ] . ! ; : ... …'.split())
_FULL_FORMS = {"'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}
_THIRD_PERSON_VERBS = {"am": "is", "are": "is", "were": "was", "have": "has", "ai": "does"}


class _Cases(NamedTuple):
    subject: str
    object: str
    possessor: str
    reflexive: str


_CASES = {
    HE: _Cases("he", "him", "his", "himself"),
    SHE: _Cases("she", "her", "her", "herself"),
    IT: _Cases("it", "it", "its", "itself"),
    THEY: _Cases("they", "them", "their", "themselves"),
}


class Worded(NamedTuple):
    """A cut in words. See `Statement` for the attributes."""

    text: str
    antecedents: tuple[int, ...]


class Wording:
    """Words the clauses of one story.

    Args:
        analysis: The story.

    Attributes:
        voices: Its speakers.
    """

    def __init__(self, analysis: "Analysis") -> None:
        self._parse = analysis.parse
        self._naming = Naming(analysis)
        self.voices = Voices(analysis, self._naming)
        self._pronouns = Pronouns(analysis, self._naming, self.voices)

    def of(self, cut: Cut) -> Worded | None:
        """Return a cut in words, or None if one of its pronouns is in doubt."""
        speaker = () if cut.speaker is None else (cut.speaker,)
        names = {}
        for token in self._pronouns_to_name([*speaker, *cut.tokens, *cut.role]):
            if (name := self._sure_name(token)) is None:
                return None
            names[token] = name
        antecedents = {
            source
            for token, name in names.items()
            for source in name.tokens
            if self._parse.lower[token] in THIRD_PERSON or speaker
        }.union(speaker)
        return Worded(self._sentence(cut, names), tuple(sorted(antecedents)))

    def premises(self) -> list[str]:
        """Return each sentence of the story, with its narrators' names for "I" and "you".

        A statement about a narrator follows from the story only once it is worded like this.
        """
        parse = self._parse
        sentences = groupby(range(len(parse)), key=parse.sentences.__getitem__)
        return [self._premise(list(tokens)) for _, tokens in sentences]

    def _premise(self, tokens: list[int]) -> str:
        parse = self._parse
        names = {}
        for token in tokens:
            is_pronoun = parse.language.is_pronoun(parse, token)
            is_told = parse.lower[token] in _SPEAKER_OR_HEARER and self.voices.is_told(token)
            if is_pronoun and is_told and (name := self._pronouns.name_of(token)):
                names[token] = name
        agreeing = self._agreeing_verbs(tokens, names)
        words = []
        for token in tokens:
            if token in names:
                words.append(self._in_case(token, names[token]))
            else:
                words.append(self._verb(token, True) if token in agreeing else parse.words[token])
        return self._joined(tokens, words)

    def _sure_name(self, token: int) -> Name | None:
        return self._pronouns.name_of(token) if self._pronouns.is_sure(token) else None

    def _pronouns_to_name(self, tokens: Sequence[int]) -> Iterator[int]:
        parse = self._parse
        for place, token in enumerate(tokens):
            if not parse.language.is_pronoun(parse, token):
                continue  # "the mine"
            is_third = parse.lower[token] in THIRD_PERSON
            if is_third and (self._is_clear(token, tokens[:place]) or self._is_spare(token)):
                continue
            if is_third or parse.lower[token] in _SPEAKER_OR_HEARER:
                yield token

    def _is_clear(self, pronoun: int, before: Sequence[int]) -> bool:
        """Whether the words before a pronoun name its referent, so that it can stay."""
        parse = self._parse
        form = THIRD_PERSON[parse.lower[pronoun]]
        if parse.language.is_reflexive(parse, pronoun):
            return True
        before = [token for token in before if not self._is_spare(token)]
        if form == IT:  # it is seldom the noun after a preposition, whatever it was linked to
            before = [token for token in before if parse.deps[token] != "pobj"]
        # "She waved her wand" is right whoever she is.
        is_owner = parse.deps[pronoun] == "poss"
        if is_owner and any(THIRD_PERSON.get(parse.lower[token]) == form for token in before):
            return True
        named = {key for token in before for key in self._keys(token)}
        keys = self._keys(pronoun)
        # The "their" of "the wife sat in their hut" needs no more than one of them.
        return bool(keys & named) and (is_owner or keys <= named)

    def _keys(self, token: int) -> set[str]:
        name = self._pronouns.name_of(token)
        return name.keys if name else set()

    def _is_spare(self, pronoun: int) -> bool:
        """Whether "the" is safer than a name, and as good: "the wife" for "his wife"."""
        parse = self._parse
        if parse.deps[pronoun] != "poss" or parse.lower[pronoun] not in THIRD_PERSON:
            return False
        name = self._sure_name(pronoun)
        has_sure_name = name is not None and name.text[0].isupper()
        is_owner = not is_recipient(parse, pronoun)
        return is_owner and self._naming.is_being(parse.heads[pronoun]) and not has_sure_name

    def _sentence(self, cut: Cut, names: Mapping[int, Name]) -> str:
        parse = self._parse
        named: dict[str, Name] = {}
        text = ""
        if cut.speaker is not None:
            speaker = names.get(cut.speaker) or self._naming.of(cut.speaker)
            named[speaker.key] = speaker
            verb = "says" if parse.tags[parse.heads[cut.speaker]] == "VBZ" else "said"
            text = f"{speaker.text} {verb} that "
        text += self._phrase(cut.tokens, names, named)
        if cut.role:
            role = self._phrase(cut.role, names, named)
            has_article = parse.dependents(cut.role[-1], "det", "poss")
            text += f" is {role}" if has_article else f" is {_indefinite_article(role)} {role}"
        return f"{text[:1].upper()}{text[1:].rstrip('.')}."

    def _phrase(
        self, tokens: Sequence[int], names: Mapping[int, Name], named: dict[str, Name]
    ) -> str:
        """Word these tokens, and add those whom they name to `named`, by key."""
        parse = self._parse
        tokens = [token for token in tokens if parse.words[token] not in _LEFT_OUT]
        agreeing = self._agreeing_verbs(tokens, names)
        words = []
        for place, token in enumerate(tokens):
            if name := names.get(token):
                name = self._with_owner_as_pronoun(name, named.values())
                words.append(self._for_pronoun(token, name, name.key in named))
                named[name.key] = name
            elif parse.tags[token].startswith(("VB", "MD")) and not self._naming.is_name(token):
                words.append(self._verb(token, token in agreeing))
            elif self._is_spare(token) and not self._is_clear(token, tokens[:place]):
                words.append("the")
            else:
                words.append(self._word(token))
                if self._naming.is_nominal(token):
                    name = self._naming.of(token)
                    named[name.key] = name
        return re.sub(r",(?: ?,)+", ",", self._joined(tokens, words)).strip(" ,-—–")

    def _with_owner_as_pronoun(self, name: Name, named: Iterable[Name]) -> Name:
        """After "Anna", "Anna's brother" is "her brother"."""
        owner, _, owned = name.text.partition("'s ")
        for earlier in named:
            if owned and earlier.text == owner and (pronoun := self._naming.pronoun_for(earlier)):
                return name._replace(text=f"{_CASES[pronoun].possessor} {owned}")
        return name

    def _for_pronoun(self, token: int, name: Name, is_named: bool) -> str:
        """Return the name, or "she" for an "I" who is named already."""
        parse = self._parse
        is_reflexive = parse.language.is_reflexive(parse, token)
        if parse.lower[token] in THIRD_PERSON or not (is_named or is_reflexive):
            return self._in_case(token, name)
        if pronoun := self._naming.pronoun_for(name):
            cases = _CASES[pronoun]
            if is_reflexive or parse.tags[token] == "PRP$":
                return cases.reflexive if is_reflexive else cases.possessor
            # The "me" of "let me go" is a subject to the parser.
            is_subject = parse.deps[token] in _SUBJECTS and parse.lower[token] != "me"
            return cases.subject if is_subject else cases.object
        return "themselves" if is_reflexive else self._in_case(token, name)

    def _in_case(self, token: int, name: Name) -> str:
        parse = self._parse
        is_owner = parse.tags[token] == "PRP$" or parse.lower[token] in ("mine", "yours", "hers")
        if not is_owner or is_recipient(parse, token):
            return name.text
        is_plural = name.text.endswith("s") and name.text.islower() and name.text[-2] != "s"
        return f"{name.text}'" if is_plural else f"{name.text}'s"

    def _word(self, token: int) -> str:
        parse = self._parse
        word = parse.lower[token]
        if word in ("this", "that", "these", "those") and parse.deps[token] == "det":
            return self._article(token)
        if word == "our":
            return "the"
        opens = not token or parse.sentences[token - 1] != parse.sentences[token]
        has_capital_by_place = opens or parse.words[token - 1] == '"'
        return (
            word if has_capital_by_place and not self._naming.is_name(token) else parse.words[token]
        )

    def _article(self, token: int) -> str:
        """In speech, "he wrote me this letter" means "a letter" if none was mentioned before."""
        parse = self._parse
        noun = parse.heads[token]
        if self._naming.is_time(noun):  # "to this day"
            return parse.lower[token]
        is_new = parse.lemmas[noun] not in parse.lemmas[:token]
        if parse.lower[token] != "this" or not is_new or parse.deps[noun] in _SUBJECTS:
            return "the"
        if parse.lower[token + 1] == "one":
            return ""
        return _indefinite_article(parse.lower[token + 1])

    def _agreeing_verbs(self, tokens: Sequence[int], names: Mapping[int, Name]) -> set[int]:
        """Return the verbs whose subject was "I" or "you", and is now a name."""
        parse = self._parse
        verbs = set()
        for token in tokens:
            is_changed = token in names and parse.lower[token] in ("i", "you")
            if (
                is_changed
                and parse.deps[token] in _SUBJECTS
                and not parse.dependents(token, "conj")
            ):
                for verb in parse.language.conjuncts(parse, parse.heads[token]):
                    if parse.dependents(verb, *_SUBJECTS) in ([], [token]):
                        verbs.add(min([verb, *parse.dependents(verb, "aux", "auxpass")]))
        return verbs

    def _verb(self, token: int, third_person: bool) -> str:
        """Spell out a contraction, and make the "live" of "I live" into "lives"."""
        parse = self._parse
        word = parse.lower[token]
        if word in ("'s", "'d"):
            is_perfect = parse.tags[parse.heads[token]] == "VBN" and parse.deps[token] == "aux"
            word = {"'s": ("is", "has"), "'d": ("would", "had")}[word][is_perfect]
        word = _FULL_FORMS.get(word, word)
        if not third_person or (parse.tags[token] != "VBP" and word != "were"):
            return word
        if word in _THIRD_PERSON_VERBS:
            return _THIRD_PERSON_VERBS[word]
        if re.search(r"[^aeiou]y$", word):
            return f"{word[:-1]}ies"
        return word + ("es" if word.endswith(("s", "sh", "ch", "x", "z", "o")) else "s")

    def _joined(self, tokens: Sequence[int], words: Sequence[str]) -> str:
        """Join the words for these tokens, spaced as the story spaces them."""
        parse = self._parse
        text = ""
        for previous, token, word in zip([-2, *tokens], tokens, words, strict=False):
            touches = previous == token - 1 and parse.ends[previous] == parse.starts[token]
            is_spelled_out = parse.words[token].startswith("'") and not word.startswith("'")
            is_attached = (touches and not is_spelled_out) or word in (",", "'s", "n't", "")
            text += word if is_attached else f" {word}"
        return text.strip()


def _indefinite_article(following: str) -> str:
    return "an" if following[0] in "aeiou" else "a"
