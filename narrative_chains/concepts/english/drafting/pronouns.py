"""The name that can take a pronoun's place. Whom it stands for is the extractor's decision.

A wrong name makes a concept false, so a link in doubt gives no statement.
"""

from typing import TYPE_CHECKING

from extraction.parse import Parse
from narrative_chains.concepts.english.drafting.naming import IT, THEY, THIRD_PERSON, Name, Naming
from narrative_chains.concepts.english.drafting.voices import FIRST_PERSON, SECOND_PERSON, Voices

if TYPE_CHECKING:
    from extraction.analysis import Analysis

_SUBJECTS = ("nsubj", "nsubjpass")
# The extractor's confidence in a link, from which a name is put in. Entailment checks it later.
_SURE = 1 / 3
# As the subject of these, "it" mostly stands for nothing: "it was late".
_IMPERSONAL_VERBS = frozenset("be seem take rain snow feel happen turn get grow appear".split())
# As the object of these, it stands for a deed: "she did it".
_IDIOMS_WITH_IT = frozenset("do make appreciate believe know mean".split())
_SEVERAL = frozenset("guys both all two".split())
_GIVING_VERBS = frozenset("give offer bring send show hand lend pay promise teach tell".split())


class Pronouns:
    """Names the pronouns of one story.

    Args:
        analysis: The story.
        naming: The names of its nouns.
        voices: Its speakers.
    """

    def __init__(self, analysis: "Analysis", naming: Naming, voices: Voices) -> None:
        self._analysis, self._parse = analysis, analysis.parse
        self._naming, self._voices = naming, voices

    def name_of(self, token: int) -> Name | None:
        """Return the name for a pronoun of any person, or for a noun. None if there is none."""
        word = self._parse.lower[token]
        if self._naming.is_nominal(token):
            return self._name(token)
        if word in FIRST_PERSON:
            return self._speaker(token)
        if word in SECOND_PERSON:
            return self._hearer(token)
        return self._third_person(token) if word in THIRD_PERSON else None

    def is_sure(self, token: int) -> bool:
        """Return whether the extractor is sure enough of a pronoun of the third person."""
        span = self._analysis.entities.span_at.get(token)
        is_third = self._parse.lower[token] in THIRD_PERSON
        return not is_third or (span is not None and span.confidence >= _SURE)

    def _name(self, noun: int) -> Name:
        """The narrator's "my mother" is "Anna's mother", since "the mother" could be anybody's."""
        name = self._naming.of(noun)
        for owner in self._parse.dependents(noun, "poss"):
            is_sure = self._parse.lower[owner] in FIRST_PERSON or self._naming.is_name(owner)
            whose = self.name_of(owner) if is_sure else None
            if whose and name.text.startswith("the ") and self._naming.is_being(noun):
                return name._replace(text=f"{whose.text}'s {name.text.removeprefix('the ')}")
        return name

    def _speaker(self, token: int) -> Name | None:
        quote = self._voices.quote_at(token)
        if quote is None:
            return self._voices.narrator
        if quote.speaker is None or self._voices.quote_at(quote.speaker):
            return None
        if self._naming.is_nominal(quote.speaker):
            return self._naming.of(quote.speaker)
        return self.name_of(quote.speaker) if self.is_sure(quote.speaker) else None

    def _hearer(self, token: int) -> Name | None:
        """A narrator's "you" is anybody, and so is a witness's unless it is personal."""
        parse, quote_at = self._parse, self._voices.quote_at
        is_several = not _SEVERAL.isdisjoint(parse.lower[token + 1 : token + 2])
        is_anybody = self._voices.is_told(token) and not self._is_personal(token)
        if quote_at(token) is None or is_several or is_anybody:
            return None
        mentions = [one for one in self._naming.mentions_like(token) if not quote_at(one)]
        if any(parse.lower[mention] in FIRST_PERSON for mention in mentions):
            return self._voices.narrator
        nouns = [one for one in mentions if self._names_someone(one) and self._naming.is_being(one)]
        return self._name(min(nouns, key=lambda noun: abs(noun - token))) if nouns else None

    def _third_person(self, token: int) -> Name | None:
        """Return the extractor's referent, by the last noun that the story used for it."""
        parse, analysis = self._parse, self._analysis
        pronoun, verb = THIRD_PERSON[parse.lower[token]], parse.lemmas[parse.heads[token]]
        empty_with = _IMPERSONAL_VERBS if parse.deps[token] in _SUBJECTS else _IDIOMS_WITH_IT
        is_empty = pronoun == IT and verb in empty_with
        if is_empty or token not in analysis.entity_of or self._is_twice_in_its_clause(token):
            return None
        members = []
        for entity in analysis.referents(token):
            before = (one for one in reversed(self._naming.mentions_of(entity)) if one < token)
            if (noun := next(filter(self._names_someone, before), None)) is None:
                return None
            members.append(self._name(noun))
        if len(members) > 1:
            return self._naming.of_group(members) if pronoun == THEY else None
        return members[0] if pronoun in self._naming.pronouns_for(members[0].tokens[0]) else None

    def _is_twice_in_its_clause(self, token: int) -> bool:
        """Whether a link would give "Anna gave Anna a gown"."""
        parse = self._parse
        others = set(self._naming.mentions_like(token)) - {token}
        partners = parse.dependents(parse.heads[token], *_SUBJECTS, "dobj", "dative")
        plain = [one for one in partners if not parse.language.is_reflexive(parse, one)]
        return token in plain and not others.isdisjoint(plain)

    def _clause_of(self, verb: int) -> list[int]:
        """Return the tokens below a verb, without clauses that have a subject of their own."""
        parse = self._parse
        tokens = [verb]
        for token in tokens:
            tokens += [
                child for child in parse.children[token] if not parse.dependents(child, *_SUBJECTS)
            ]
        return tokens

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


def is_recipient(parse: Parse, token: int) -> bool:
    """Return whether this is the "her" of "offered her money", which parsers take for an owner."""
    verb = token - 1
    is_given = parse.lemmas[verb] in _GIVING_VERBS and parse.deps[parse.heads[token]] == "dobj"
    has_recipient = any(parse.lower[one] == "to" for one in parse.subtree(verb) if one > token)
    return parse.lower[token] == "her" and is_given and not has_recipient
