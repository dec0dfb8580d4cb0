"""What a reteller would call the one whom a noun stands for."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from extraction.languages.names import is_form_of_address
from extraction.languages.reference_terms import Sex, by_word
from narrative_chains.concepts.english import people, vocabulary
from narrative_chains.concepts.english.drafting.words import TIMES

if TYPE_CHECKING:
    from extraction.analysis import Analysis

HE, SHE, IT, THEY = "he", "she", "it", "they"
_FORMS = {
    HE: "he him his himself",
    SHE: "she her hers herself",
    IT: "it its itself",
    THEY: "they them their theirs themselves",
}
# The subject form of each pronoun of the third person.
THIRD_PERSON = by_word(_FORMS)
_PRONOUN_OF_SEX = {Sex.MALE: HE, Sex.FEMALE: SHE}
_INDEFINITE_ENDINGS = ("body", "thing", "someone", "anyone", "everyone", "former", "latter")
_PERSON_ENDINGS = ("er", "or", "ist", "ian", "man")


class Name(NamedTuple):
    """Words that can take a pronoun's place.

    Attributes:
        text: Such as "Ben" or "the fairy godmother".
        key: What is equal for "a proud woman" and "the woman".
        tokens: The heads of the mentions that it was taken from: several for a group.
    """

    text: str
    key: str
    tokens: tuple[int, ...]

    @property
    def keys(self) -> set[str]:
        """The key of each member, if it names a group."""
        return set(self.key.split("+"))


class Naming:
    """Names the nouns of one story, by the extractor's characters.

    Args:
        analysis: The story.
    """

    def __init__(self, analysis: "Analysis") -> None:
        self._analysis = analysis
        self._parse = parse = analysis.parse
        self._characters = {character.entity: character for character in analysis.characters()}
        self._span_at = {
            token: span for span in parse.language.names.spans(parse) for token in span
        }
        self._names_by_first_word: dict[str, list[int]] = defaultdict(list)
        for token, span in self._span_at.items():
            self._names_by_first_word[parse.words[span.start]].append(token)
        self._actors = {parse.lemmas[one] for one, dep in enumerate(parse.deps) if dep == "nsubj"}
        self._mentions: dict[int, list[int]] = defaultdict(list)
        for token in sorted(analysis.entity_of):
            self._mentions[analysis.entity_of[token]].append(token)

    def mentions_of(self, entity: int) -> list[int]:
        """Return the heads of an entity's mentions, in text order."""
        return self._mentions[entity]

    def mentions_like(self, token: int) -> list[int]:
        """Return all mentions of a token's entity, in text order."""
        entity = self._analysis.entity_of.get(token)
        return [] if entity is None else self._mentions[entity]

    def is_name(self, token: int) -> bool:
        """Return whether a token is part of a proper name."""
        return token in self._span_at

    def is_nominal(self, token: int) -> bool:
        """Return whether a token heads a phrase that a pronoun could take up."""
        parse = self._parse
        if parse.deps[token] in ("compound", "npadvmod") or self.is_time(token):
            return False
        is_indefinite = parse.lower[token].endswith(_INDEFINITE_ENDINGS)
        return self.is_name(token) or (parse.tags[token].startswith("NN") and not is_indefinite)

    def is_time(self, token: int) -> bool:
        """Return whether a token is a noun such as "day" or "Monday"."""
        return self._parse.lemmas[token].lower() in TIMES

    def is_being(self, noun: int) -> bool:
        """Return whether a noun stands for a person or an animal."""
        word = self._plain_word(noun)
        if people.is_person(word) or people.is_animal(word):
            return True
        is_person = self._analysis.entity_of.get(noun) in self._analysis.persons
        if self.is_name(noun):
            acts = (self._parse.deps[one] in ("nsubj", "poss") for one in self._namesakes(noun))
            return is_person or any(acts)
        # One wrong link makes a coach a person, so two of these three must speak for it.
        return is_person + is_calling(word) + (word in self._actors) >= 2

    def pronouns_for(self, noun: int) -> set[str]:
        """Return which of HE, SHE, IT and THEY may take up a noun."""
        word = self._plain_word(noun)
        if self._parse.tags[noun] in ("NNS", "NNPS") and not self._is_one_of_several(noun):
            return {THEY}
        if word in vocabulary.GROUPS:
            return {IT, THEY}
        if not self.is_being(noun):
            return {IT}
        if sex := people.sex_of(word):
            return {_PRONOUN_OF_SEX[sex]}
        if self.is_name(noun):
            return self._genders_of_name(noun)
        if word.endswith("man"):
            return {SHE} if word.endswith("woman") else {HE}
        return {HE, SHE} if people.is_person(word) or is_calling(word) else {HE, SHE, IT}

    def pronoun_for(self, name: Name) -> str | None:
        """Return the one pronoun that the story uses for someone, if that is known."""
        if len(name.tokens) != 1:
            return THEY if name.tokens else None
        [noun] = name.tokens
        allowed = self._genders_of_name(noun) if self.is_name(noun) else self.pronouns_for(noun)
        pronouns = self._most_used(allowed, noun)
        return pronouns.pop() if len(pronouns) == 1 else None

    def _genders_of_name(self, name: int) -> set[str]:
        first_word = self._parse.lower[self._span_at[name].start].rstrip(".")
        if sex := people.sex_of_first_name(first_word) or people.sex_of(first_word):
            return {_PRONOUN_OF_SEX[sex]}
        return self._most_used({HE, SHE}, name)

    def _most_used(self, pronouns: set[str], noun: int) -> set[str]:
        """Of these pronouns, return those most often linked to a noun or to its namesakes."""
        parse, entity_of = self._parse, self._analysis.entity_of
        entities = {entity_of[one] for one in self._namesakes(noun) if one in entity_of}
        used = Counter(
            THIRD_PERSON.get(parse.lower[mention])
            for entity in entities
            for mention in self._mentions[entity]
        )
        most = max(used[pronoun] for pronoun in pronouns)
        return {pronoun for pronoun in pronouns if used[pronoun] == most}

    def _namesakes(self, noun: int) -> list[int]:
        """Return the tokens of all names that begin as this one does, or else just the noun."""
        if not self.is_name(noun):
            return [noun]
        return self._names_by_first_word[self._parse.words[self._span_at[noun].start]]

    def of(self, noun: int) -> Name:
        """Return the name of a noun or proper name."""
        parse = self._parse
        if self.is_name(noun):
            return self.of_person(noun) if self.is_being(noun) else self._in_full(noun)
        for name in self._names_given(noun):
            return self.of(name)
        modifiers = parse.dependents(noun, "compound")
        if parse.lemmas[noun] in vocabulary.GENERAL_PERSONS:  # "the old man" is not any man
            modifiers = sorted(modifiers + parse.dependents(noun, "amod")[:1])
        head = parse.lemmas[noun] if self._is_one_of_several(noun) else parse.lower[noun]
        words = [
            parse.words[token] if self.is_name(token) else parse.lower[token] for token in modifiers
        ]
        return Name(" ".join(["the", *words, head]), head, (noun,))

    def of_person(self, name: int) -> Name:
        """Return a first name, or a whole name that begins with a title or a common word."""
        parse = self._parse
        whole = self._in_full(name)
        character = self._characters.get(self._analysis.entity_of.get(name, -1))
        start = self._span_at[name].start
        if is_form_of_address(parse, start) or whole.text.startswith("the "):
            return whole
        is_fuller = character is not None and character.name.endswith(f" {whole.text}")
        first = (character.name if character and is_fuller else whole.text).split()[0]
        if first.endswith(".") or first in ("Mr", "Mrs", "Ms", "Dr"):  # an initial or a title
            return whole
        is_first_name = people.sex_of_first_name(first.lower()) != Sex.UNKNOWN
        # "Snow White" is not Snow.
        is_description = not is_first_name and first.lower() in parse.language.names.common_words
        if is_description and not (character and first in (character.name, *character.other_names)):
            return whole
        return Name(first, first.lower(), (name,))

    def of_group(self, names: Sequence[Name]) -> Name:
        """Return "Ben, Anna and the dog" for these three."""
        *others, last = sorted((name.text for name in names), key=lambda text: text[0].islower())
        return Name(
            f"{', '.join(others)} and {last}",
            "+".join(sorted(name.key for name in names)),
            tuple(token for name in names for token in name.tokens),
        )

    def _in_full(self, name: int) -> Name:
        parse, span = self._parse, self._span_at[name]
        text = " ".join(parse.text[parse.starts[span[0]] : parse.ends[span[-1]]].split())
        has_article = any(parse.lower[token] == "the" for token in parse.dependents(name, "det"))
        return Name(f"the {text}" if has_article else text, text.lower(), (name,))

    def _names_given(self, noun: int) -> list[int]:
        """Return the name in "her brother Tom" or in "a girl named Anna"."""
        parse = self._parse
        names = parse.dependents(noun, "appos")
        for participle in parse.dependents(noun, "acl"):
            names += parse.dependents(participle, "oprd")
        return [name for name in names if self.is_name(name)]

    def _is_one_of_several(self, noun: int) -> bool:
        """Whether this is the plural of "one of her slippers"."""
        before = self._parse.heads[noun]
        return self._parse.lower[max(before - 1, 0) : before + 1] == ["one", "of"]

    def _plain_word(self, noun: int) -> str:
        lemma = self._parse.lemmas[noun].lower()
        return vocabulary.PLAIN_WORD.get(lemma, lemma)


def is_calling(word: str) -> bool:
    """Return whether a noun looks like "miller" or "journalist"."""
    return word.endswith(_PERSON_ENDINGS) and word not in vocabulary.THINGS_LIKE_PERSONS
