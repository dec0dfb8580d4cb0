"""Whom a pronoun may stand for.

The extractor's entities come first. A wrong name makes a concept false, so a link that grammar
rules out is not followed, and the others who could be meant are kept for a check by entailment.
"""

from bisect import bisect_left
from typing import TYPE_CHECKING, NamedTuple

from extraction.parse import Parse
from narrative_chains.concepts.english.drafting.naming import IT, THEY, THIRD_PERSON, Name, Naming
from narrative_chains.concepts.english.drafting.voices import FIRST_PERSON, SECOND_PERSON, Voices

if TYPE_CHECKING:
    from extraction.analysis import Analysis

_SUBJECTS = ("nsubj", "nsubjpass")
# How many sentences back a reader looks for a pronoun's referent, if nothing says where it is.
_REACH = 2
_MOST_CHOICES = 3
# As the subject of these, "it" mostly stands for nothing: "it was late".
_IMPERSONAL_VERBS = frozenset("be seem take rain snow feel happen turn get grow appear".split())
# As the object of these, it stands for a deed: "she did it".
_IDIOMS_WITH_IT = frozenset("do make appreciate believe know mean".split())
_GIVING_VERBS = frozenset("give offer bring send show hand lend pay promise teach tell".split())


class Choices(NamedTuple):
    """The names that could take a pronoun's place.

    Attributes:
        names: The likeliest first. Empty if nobody was found.
        is_contested: Whether the first is in doubt: it is not the extractor's choice, or
            someone more prominent would fit too.
    """

    names: tuple[Name, ...] = ()
    is_contested: bool = False


class Pronouns:
    """The choices for the pronouns of one story.

    Args:
        analysis: The story.
        naming: The names of its nouns.
        voices: Its speakers.
    """

    def __init__(self, analysis: "Analysis", naming: Naming, voices: Voices) -> None:
        self._analysis, self._parse = analysis, analysis.parse
        self._naming, self._voices = naming, voices
        self._choices: dict[int, Choices] = {}
        # In text order, since a pronoun may take up what the one before it stood for.
        for token, tag in enumerate(self._parse.tags):
            if tag.startswith("PRP") and self._parse.lower[token] in THIRD_PERSON:
                self._choices[token] = self._third_person(token)

    def choices(self, token: int) -> Choices:
        """Return the choices for a pronoun of any person, or the one name of a noun."""
        word = self._parse.lower[token]
        if self._naming.is_nominal(token):
            return Choices((self._name(token),))
        if word in FIRST_PERSON:
            return self._speaker(token)
        if word in SECOND_PERSON:
            return self._hearer(token)
        return self._choices.get(token, Choices())

    def _name(self, noun: int) -> Name:
        """The narrator's "my mother" is "Anna's mother", since "the mother" could be anybody's."""
        name = self._naming.of(noun)
        for owner in self._parse.dependents(noun, "poss"):
            is_sure = self._parse.lower[owner] in FIRST_PERSON or self._naming.is_name(owner)
            owners = self.choices(owner).names if is_sure else ()
            if len(owners) == 1 and name.text.startswith("the ") and self._naming.is_being(noun):
                return name._replace(text=f"{owners[0].text}'s {name.text.removeprefix('the ')}")
        return name

    def _speaker(self, token: int) -> Choices:
        quote = self._voices.quote_at(token)
        if quote is None:
            return Choices((self._voices.narrator,))
        if quote.speaker is None or self._voices.quote_at(quote.speaker):
            return Choices()
        if self._naming.is_nominal(quote.speaker):
            return Choices((self._naming.of(quote.speaker),))
        return self.choices(quote.speaker)

    def _hearer(self, token: int) -> Choices:
        """A narrator's "you" is anybody, and so is a witness's unless it is personal."""
        is_several = self._parse.lower[token + 1 : token + 2] in (
            ["guys"],
            ["both"],
            ["all"],
            ["two"],
        )
        if self._voices.quote_at(token) is None or is_several:
            return Choices()
        speakers = {name.key for name in self._speaker(token).names[:1]}
        linked = self._linked_hearer(token)
        if self._voices.is_told(token):
            names = linked if self._is_personal(token) else []
        else:
            quote = self._voices.quote_at(token)
            present = self._recent(quote.start) if quote else []
            names = linked + [name for name in present if self._is_being(name)]
        others = [name for name in names if name.key not in speakers]
        return Choices(_distinct(others), is_contested=others[:1] != linked)

    def _linked_hearer(self, token: int) -> list[Name]:
        """Return the extractor's referent of a "you", who may be named only later."""
        quote_at = self._voices.quote_at
        mentions = [one for one in self._naming.mentions_like(token) if not quote_at(one)]
        if any(self._parse.lower[mention] in FIRST_PERSON for mention in mentions):
            return [self._voices.narrator]
        nouns = [one for one in mentions if self._names_someone(one) and self._naming.is_being(one)]
        return [self._name(min(nouns, key=lambda noun: abs(noun - token)))] if nouns else []

    def _third_person(self, token: int) -> Choices:
        parse = self._parse
        pronoun = THIRD_PERSON[parse.lower[token]]
        is_subject = parse.deps[token] in _SUBJECTS
        verb = parse.lemmas[parse.heads[token]]
        if pronoun == IT and (verb in _IMPERSONAL_VERBS if is_subject else verb in _IDIOMS_WITH_IT):
            return Choices()
        ruled_out = self._others_in_clause(token)
        needs_a_mind = is_subject and (verb in _GIVING_VERBS or verb in parse.language.speech.verbs)

        def fitting(names: list[Name]) -> list[Name]:
            return [
                name
                for name in names
                if name.key not in ruled_out and self._agree(name, pronoun)
                if self._is_being(name) or not needs_a_mind
            ]

        linked = fitting(self._linked(token))
        recent = self._recent(token)
        # A fish that the story calls "it" is no rival for a "she".
        rivals = [
            name
            for name in fitting(recent + self._pairs(recent) if pronoun == THEY else recent)
            if pronoun in (IT, THEY) or self._naming.pronoun_for(name) != IT
        ]
        if pronoun == IT and is_subject and not linked:
            return Choices()
        if not linked:
            return Choices(_distinct(rivals), is_contested=True)
        others = [rival for rival in rivals if not self._are_one(rival, linked[0])]
        # A pronoun most often means the most prominent of those who fit. Things vary more.
        is_shift = (is_subject or pronoun != IT) and bool(others) and others[0] == rivals[0]
        is_contested = is_shift or self._follows_a_doubt(token, linked[0])
        return Choices(_distinct(linked + others), is_contested)

    def _are_one(self, first: Name, second: Name) -> bool:
        """Whether two names are alike, or are one character's, as "the wife" and "the queen"."""
        entity_of = self._analysis.entity_of
        entities = [
            {entity_of.get(token, -token) for token in one.tokens} for one in (first, second)
        ]
        return first.key == second.key or entities[0] == entities[1]

    def _follows_a_doubt(self, token: int, name: Name) -> bool:
        """Whether the last subject pronoun for this name was contested, with no noun since."""
        parse = self._parse
        for earlier in reversed(self._window(token)):
            if self._names_someone(earlier) and self._name(earlier).key == name.key:
                return False
            choices = self._choices.get(earlier)
            if choices and choices.names[:1] == (name,) and parse.deps[earlier] in _SUBJECTS:
                return choices.is_contested
        return False

    def _window(self, token: int) -> list[int]:
        """Return the tokens just before one, without what others say in quotes."""
        parse, quote_at = self._parse, self._voices.quote_at
        start = bisect_left(parse.sentences, parse.sentences[token] - _REACH)
        return [one for one in range(start, token) if quote_at(one) in (None, quote_at(token))]

    def _linked(self, token: int) -> list[Name]:
        """Return the extractor's referent, by the last noun that the story used for it."""
        analysis = self._analysis
        if token not in analysis.entity_of:
            return []
        members = []
        for entity in analysis.referents(token):
            before = (one for one in reversed(self._naming.mentions_of(entity)) if one < token)
            if (noun := next(filter(self._names_someone, before), None)) is None:
                return []
            members.append(self._name(noun))
        return [self._naming.of_group(members)] if len(members) > 1 else members

    def _recent(self, token: int) -> list[Name]:
        """Return who was mentioned just before: by sentence backwards, and subjects first."""
        parse = self._parse
        names = []
        for mention in sorted(self._window(token), key=self._prominence, reverse=True):
            if self._names_someone(mention):
                conjuncts = parse.language.conjuncts(parse, mention)
                members = [self._name(one) for one in conjuncts if self._naming.is_nominal(one)]
                if len(members) > 1 and max(conjuncts) < token:
                    names.append(self._naming.of_group(members))
                names.append(self._name(mention))
            elif mention in self._choices:
                names += self._choices[mention].names[:1]
        return names

    def _prominence(self, token: int) -> tuple[int, bool, bool, int]:
        dep = self._parse.deps[token]
        return self._parse.sentences[token], dep in _SUBJECTS, dep == "dobj", token

    def _pairs(self, recent: list[Name]) -> list[Name]:
        """Return the last two persons as a pair, which "they" may mean with no "and" before it."""
        single = [name for name in recent if self._is_being(name) and not self._agree(name, THEY)]
        pair = _distinct(single)[:2]
        return [self._naming.of_group(pair)] if len(pair) == 2 else []

    def _others_in_clause(self, token: int) -> set[str]:
        """Return the keys of those whom a pronoun cannot mean, as in "she gave Anna a gown"."""
        parse = self._parse
        if parse.deps[token] in _SUBJECTS:
            verb = parse.heads[token]
            nouns = [noun for noun in self._clause_of(verb) if noun > token]
            return {self._name(noun).key for noun in nouns if self._names_someone(noun)}
        if parse.deps[token] == "poss" and not is_recipient(parse, token):
            owned = parse.heads[token]
            return {self._naming.of(owned).key} if self._naming.is_nominal(owned) else set()
        if parse.language.is_reflexive(parse, token):
            return set()
        subject = self._subject_above(token)
        names = self.choices(subject).names[:1] if subject is not None and subject < token else ()
        return {name.key for name in names}

    def _clause_of(self, verb: int) -> list[int]:
        """Return the tokens below a verb, without clauses that have a subject of their own."""
        parse = self._parse
        tokens = [verb]
        for token in tokens:
            tokens += [
                child for child in parse.children[token] if not parse.dependents(child, *_SUBJECTS)
            ]
        return tokens

    def _subject_above(self, token: int) -> int | None:
        """Return the subject of the verb whose object a token is, if "herself" would mean it."""
        parse = self._parse
        while parse.heads[token] != token and parse.deps[token] not in ("xcomp", "advcl", "acl"):
            if parse.lower[token] in ("with", "behind", "around", "beside", "before"):
                return None  # "she took it with her"
            token = parse.heads[token]
            if subjects := parse.dependents(token, *_SUBJECTS):
                return subjects[-1]
        return None

    def _is_personal(self, token: int) -> bool:
        """Whether the clause of a "you" is in the past, or has an "I" or "my" too."""
        parse = self._parse
        while parse.heads[token] != token and not parse.dependents(token, *_SUBJECTS):
            token = parse.heads[token]
        verbs = [token, *parse.dependents(token, "aux", "auxpass")]
        has_speaker = any(parse.lower[word] in FIRST_PERSON for word in self._clause_of(token))
        return has_speaker or any(parse.tags[verb] == "VBD" for verb in verbs)

    def _names_someone(self, token: int) -> bool:
        """A predicate ("he was a prince") says what someone is, and not who."""
        parse = self._parse
        is_introduced = bool(parse.dependents(parse.heads[token], "expl"))  # "there was a prince"
        return self._naming.is_nominal(token) and (parse.deps[token] != "attr" or is_introduced)

    def _agree(self, name: Name, pronoun: str) -> bool:
        if len(name.tokens) != 1:
            return pronoun == THEY and bool(name.tokens)
        return pronoun in self._naming.pronouns_for(name.tokens[0])

    def _is_being(self, name: Name) -> bool:
        return all(map(self._naming.is_being, name.tokens))


def is_recipient(parse: Parse, token: int) -> bool:
    """Return whether this is the "her" of "offered her money", which parsers take for an owner."""
    verb = token - 1
    is_given = parse.lemmas[verb] in _GIVING_VERBS and parse.deps[parse.heads[token]] == "dobj"
    has_recipient = any(parse.lower[one] == "to" for one in parse.subtree(verb) if one > token)
    return parse.lower[token] == "her" and is_given and not has_recipient


def _distinct(names: list[Name]) -> tuple[Name, ...]:
    first_of: dict[str, Name] = {}
    for name in names:
        first_of.setdefault(name.key, name)
    return tuple(first_of.values())[:_MOST_CHOICES]
