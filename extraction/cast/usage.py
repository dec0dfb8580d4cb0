"""How a text uses each form of a name: who stands beside it, who answers to it, "he" or "she"."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import log

from extraction.languages.reference_terms import EQUATED, Agreement, Candidate, Form, Role, Sex
from extraction.parse import Parse
from extraction.parsing.meaning import FEMALENESS
from extraction.speech.quotes import Gap, Quote, turns_by_token

BESIDE = 15  # tokens; two names that close in one sentence mean two people
_NICKNAME_REACH = 5  # tokens, as in `Henry Voss, known as "Tiny"`
_PRONOUN_REACH = 30  # tokens, from a name to the pronoun that tells its sex
# What a title and a first name weigh for a sex, in log odds, and from where on it counts as known.
_TITLE_WEIGHT, _FIRST_NAME_WEIGHT, _PRONOUN_WEIGHT, _KNOWN_SEX = 10, 2, 1.5, 0.9
# The narrator's own name for someone stands in the narration this often, and in this share.
FEWEST_NARRATED, _NARRATED_SHARE = 10, 0.45
_HARDLY_A_PLACE = 0.3
_PERSONAL_SHARE = 0.15  # of a person's mentions at least speak, are called or get "he" or "she"


@dataclass(eq=False)
class NameForm:
    """One way to call someone, such as "Miss Bennet", with all its places.

    Attributes:
        parts: The name without its titles.
        rank: Its title, if that is one of which a person has only one.
        titled_sex: The sex that its title shows.
        age: "old" or "young", where the text has both for this name.
        mentions: Its mentions, in text order.
        pronouns: How often a pronoun of each sex follows it.
        narrated: How many of them stand outside quotes.
        as_speaker: How often it is the subject of a speech tag.
        in_couple: How often it is the first half of "Mr. and Mrs. Morland".
        beside: How often each other form is shown to be someone else: it stands close by, is
            called or spoken of by this one, or replies to it.
        answered_as: How often someone who is called by this form is tagged with each other.
        nickname_of: The form that it is given as another name for.
    """

    parts: tuple[str, ...]
    rank: str
    titled_sex: Sex
    age: str
    mentions: list[Candidate] = field(default_factory=list)
    pronouns: Counter[Sex] = field(default_factory=Counter)
    narrated: int = 0
    as_speaker: int = 0
    in_couple: int = 0
    beside: Counter["NameForm"] = field(default_factory=Counter)
    answered_as: Counter["NameForm"] = field(default_factory=Counter)
    nickname_of: "NameForm | None" = None

    def __len__(self) -> int:
        return len(self.mentions)

    @property
    def is_narrators(self) -> bool:
        """Whether it is what the narration itself calls someone."""
        return self.narrated >= max(FEWEST_NARRATED, _NARRATED_SHARE * len(self))

    @property
    def is_person(self) -> bool:
        """Whether its words, or the way it is used, show a person."""
        called = sum(mention.role == Role.ADDRESS for mention in self.mentions)
        signs = self.as_speaker + (called + self.pronouns.total()) / 2
        kind = self.mentions[0].kind
        if kind.organization + kind.place < _HARDLY_A_PLACE:  # an unknown name that acts
            signs += sum(mention.role == Role.SUBJECT for mention in self.mentions) / 2
        needed = _PERSONAL_SHARE * len(self) + kind.organization + kind.place / 2
        return bool(self.rank) or kind.person > 0.5 or signs >= needed


def sex_of(forms: Sequence[NameForm], has_first_name: bool = True) -> Sex:
    """Return the sex that these forms of one character's name show together, if it is clear."""
    titled = sum(FEMALENESS[form.titled_sex] * len(form) for form in forms)
    pronouns = sum((form.pronouns for form in forms), Counter[Sex]())
    commonest = max(forms, key=lambda form: (len(form.parts) > 1, len(form)))
    odds = _TITLE_WEIGHT * max(-1, min(titled, 1))
    odds += _FIRST_NAME_WEIGHT * commonest.mentions[0].femaleness * has_first_name
    odds += _PRONOUN_WEIGHT * log((pronouns[Sex.FEMALE] + 1.5) / (pronouns[Sex.MALE] + 1.5))
    return Sex.UNKNOWN if abs(odds) < _KNOWN_SEX else Sex.FEMALE if odds > 0 else Sex.MALE


def find_forms(
    parse: Parse, candidates: Sequence[Candidate], quotes: Sequence[Quote]
) -> list[NameForm]:
    """Return the forms of all names in the singular, in the order in which they first come."""
    forms = _forms(parse, candidates)
    form_at = {mention.head: form for form in forms for mention in form.mentions}
    turn_at = turns_by_token(quotes)
    for name, pronoun in _pronouns_after_names(parse, candidates, turn_at):
        # "Sein" is also the possessive of "das Rotkäppchen".
        is_diminutive = parse.lower[name].endswith(parse.language.referring.neuter_endings)
        if name in form_at and (pronoun.sex or not is_diminutive):
            is_female = pronoun.agreement & Agreement.FEMININE
            form_at[name].pronouns[Sex.FEMALE if is_female else Sex.MALE] += 1

    def set_apart(first: NameForm, second: NameForm, weight: int = 1) -> None:
        first.beside[second] += weight
        second.beside[first] += weight

    named = [one for one in candidates if one.name and one.head in form_at]
    for first, second in pairwise(named):
        is_close = second.head - first.head <= BESIDE
        is_close &= parse.in_one_sentence(first.head, second.head)
        is_equated = second.role in EQUATED
        in_marks = parse.words[second.head - 1] == '"' and second.head not in turn_at
        if in_marks and is_close and second.head - first.head <= _NICKNAME_REACH:
            form_at[second.head].nickname_of = form_at[first.head]
        elif is_close and not is_equated and turn_at.get(first.head) == turn_at.get(second.head):
            set_apart(form_at[first.head], form_at[second.head], 1 + (second.role == Role.CONJUNCT))

    speaker_of = {
        quote.turn: form_at[quote.speaker] for quote in quotes if quote.speaker in form_at
    }
    replies = {quote.turn for quote in quotes if quote.gap is Gap.REPLY}
    for turn, form in speaker_of.items():
        form.as_speaker += 1
        if turn in replies and turn - 1 in speaker_of:
            set_apart(form, speaker_of[turn - 1])
    for mention in named:
        if (own := turn_at.get(mention.head)) is None:
            form_at[mention.head].narrated += 1
            continue
        speaker = speaker_of.get(own)
        # Whoever says his own surname in a fuller name mostly speaks of himself.
        if speaker and not (speaker.parts == mention.names[-1:] and len(mention.names) > 1):
            set_apart(speaker, form_at[mention.head])
        if mention.role == Role.ADDRESS and own + 1 in replies and own + 1 in speaker_of:
            form_at[mention.head].answered_as[speaker_of[own + 1]] += 1
    return forms


def _forms(parse: Parse, candidates: Sequence[Candidate]) -> list[NameForm]:
    referring = parse.language.referring
    named = [one for one in candidates if one.name and not one.is_plural]

    def age_of(one: Candidate) -> str:
        return next((referring.ages[word] for word in one.modifiers if word in referring.ages), "")

    def shown_sex(one: Candidate) -> Sex:
        """In "her aunt Norris", the noun does what a title would."""
        before = one.name.tokens.start - 1 if one.name else -1
        if one.sex or before < 0 or not parse.language.is_noun(parse, before):
            return one.sex
        is_attached = parse.heads[before] == one.head or parse.heads[one.head] == before
        return referring.being(parse.lower[before])[1] if is_attached else Sex.UNKNOWN

    ages = defaultdict(set)
    for one in named:
        ages[one.names, shown_sex(one)].add(age_of(one))
    forms: dict[object, NameForm] = {}
    for one in named:
        assert one.name
        ranks = (referring.ranks[title] for title in one.name.titles if title in referring.ranks)
        sex = shown_sex(one)
        age = age_of(one) if len(ages[one.names, sex] - {""}) > 1 else ""
        key = one.names, next(ranks, ""), sex, age
        if key not in forms:
            forms[key] = NameForm(*key)
        forms[key].mentions.append(one)
    for one, wife in _couples(parse, candidates):
        husband = forms.get((wife.names, referring.ranks[one.key.rstrip(".")], Sex.MALE, ""))
        if husband is not None:
            insort(husband.mentions, one, key=lambda mention: mention.head)
            husband.in_couple += 1
    return list(forms.values())


def _couples(
    parse: Parse, candidates: Sequence[Candidate]
) -> Iterator[tuple[Candidate, Candidate]]:
    """Yield the "Mr." and the "Mrs. Morland" of "Mr. and Mrs. Morland"."""
    ranks = parse.language.referring.ranks
    for one, other in pairwise(one for one in candidates if one.form != Form.GROUP):
        is_joined = other.start == one.head + 2 and other.role == Role.CONJUNCT
        if is_joined and not one.name and one.key.rstrip(".") in ranks and other.name:
            yield one, other


def _pronouns_after_names(
    parse: Parse, candidates: Sequence[Candidate], turn_at: dict[int, int]
) -> Iterator[tuple[int, Candidate]]:
    """Yield a subject's head and its "she" or "her", if that follows before anyone else comes."""
    subject = None
    for one in candidates:
        if subject is not None and one.head - subject > _PRONOUN_REACH:
            subject = None
        if subject is not None and turn_at.get(one.head) != turn_at.get(subject):
            continue
        if one.name or (one.is_noun and one.kind.person > 0.5) or one.form == Form.GROUP:
            subject = one.head if one.name and one.role == Role.SUBJECT else None
        elif one.form in (Form.HE, Form.SHE) and subject is not None:
            is_own = one.role in (Role.SUBJECT, Role.POSSESSOR)
            is_own |= parse.language.is_reflexive(parse, one.head)
            if is_own:
                yield subject, one
            subject = None
