"""How a language refers to people and things: pronouns, noun phrases, agreement."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from extraction.languages.reference_terms import (
    Agreement,
    Being,
    Candidate,
    Form,
    Name,
    Role,
    Sex,
    by_word,
)
from extraction.parse import Parse

_PRONOUN_AGREEMENT = {
    Form.HE: Agreement.MASCULINE,
    Form.SHE: Agreement.FEMININE,
    Form.IT: Agreement.NEUTER,
    Form.THEY: Agreement.PLURAL,
    Form.I: Agreement.SINGULAR,
    Form.WE: Agreement.PLURAL,
}
_PRONOUN_SEX = {Form.HE: Sex.MALE, Form.SHE: Sex.FEMALE}
_FORM_OF_AGREEMENT = {
    Agreement.MASCULINE: Form.HE,
    Agreement.FEMININE: Form.SHE,
    Agreement.NEUTER: Form.IT,
    Agreement.PLURAL: Form.THEY,
}
_GENDERS = {"Masc": Agreement.MASCULINE, "Fem": Agreement.FEMININE, "Neut": Agreement.NEUTER}
_ARGUMENTS = frozenset({Role.SUBJECT, Role.OBJECT, Role.OBLIQUE, Role.APPOSITION})
_NO_BEING = (Being.UNLISTED, Sex.UNKNOWN)


class Referring:
    """Finds the noun phrases and pronouns of a parse, and what each says about its referent.

    The defaults read Universal Dependencies and its features, and know no words.

    Attributes:
        has_grammatical_gender: Whether pronouns follow a noun's gender, not the referent's sex.
        links_general_nouns: Whether "birds" and a later "birds" are one entity, as the language's
            annotated data has it.
        capitalises_nouns: Whether common nouns are written with a capital.
        reflexive_after_preposition: Whether a pronoun after a preposition has to be reflexive to
            mean the subject. In English it need not: "he took it with him".
        pronouns: The form of each pronoun. All words here are in lower case.
        determiners: The form that each determiner gives its noun.
        titles: The sex that each word before a name shows.
        first_names: The sex that each first name shows.
        abbreviated_titles: Those that may have a full stop.
        ranks: The titles of which one person has only one, each with the usual word for it. So
            Mrs. and Miss Bennet are two, while Aunt and Mrs. Norris may be one.
        married_ranks: Those of a wife, which her daughters do not share.
        ages: Likewise for the adjectives that tell a parent from a child of the same name.
        pet_names: The first names that each short form can stand for.
        pet_endings: What the start of a first name takes to become a pet name.
        neuter_endings: The endings of names that may be "it" too, as "Gretchen" may.
        name_endings: The case endings of names.
        beings: The class and sex of nouns for people and animals, by lemma.
        contrasts: Words that set one referent apart from its like, such as "other" and "eldest".
        kin_prefixes: Starts of compounds that mean someone else than their noun, such as "step".
        case_endings: What a singular noun may end in, beyond its lemma.
        asking_verbs: Verbs whose clause more likely speaks of the hearer than of the subject, as
            in "she asked him what he wanted".
        copulas: The lemmas of verbs such as "be".
        naming_verbs: The lemmas of the verbs that give a name, such as "call".
        name_bearing_verbs: Those whose subject has the name, such as the German "heißen".
        word_for_name: The noun of "her name was Anna", in lower case.
        roles: The role of each dependency label.
        pronoun_tags: The tags of the pronouns that can refer.
        headless_tags: The tags of words such as "both", which refer where no noun follows them.
        modifier_tags: The tags of words that describe a noun.
        name_labels: The labels that join the parts of a name.
        outer_labels: The labels of a noun's dependents that are no part of its mention.
        clause_labels: The labels of clauses that an empty "it" may stand for.
    """

    has_grammatical_gender = True
    links_general_nouns = False
    capitalises_nouns = False
    reflexive_after_preposition = False
    pronouns: Mapping[str, Form] = {}
    determiners: Mapping[str, Form] = {}
    titles: Mapping[str, Sex] = {}
    first_names: Mapping[str, Sex] = {}
    abbreviated_titles = frozenset("mr mrs ms dr prof st mme mlle frl rev sen rep gov".split())
    ranks: Mapping[str, str] = {}
    married_ranks: frozenset[str] = frozenset()
    ages: Mapping[str, str] = {}
    pet_names: Mapping[str, frozenset[str]] = {}
    pet_endings: tuple[str, ...] = ()
    neuter_endings: tuple[str, ...] = ()
    name_endings: tuple[str, ...] = ()
    beings: Mapping[str, tuple[Being, Sex]] = {}
    contrasts: frozenset[str] = frozenset()
    kin_prefixes: tuple[str, ...] = ()
    case_endings: tuple[str, ...] = ()
    asking_verbs: frozenset[str] = frozenset()
    copulas: frozenset[str] = frozenset()
    naming_verbs: frozenset[str] = frozenset()
    name_bearing_verbs: frozenset[str] = frozenset()
    word_for_name = ""
    roles: Mapping[str, Role] = by_word(
        {
            Role.SUBJECT: "nsubj nsubj:pass",
            Role.OBJECT: "obj iobj",
            Role.OBLIQUE: "obl obl:arg obl:agent obl:mod nmod",
            Role.POSSESSOR: "nmod:poss det:poss",
            Role.APPOSITION: "appos",
            Role.CONJUNCT: "conj",
            Role.MODIFIER: "compound",
            Role.ADDRESS: "vocative",
            Role.EXPLETIVE: "expl",
        }
    )
    pronoun_tags = frozenset({"PRON"})
    headless_tags = frozenset({"NUM"})
    modifier_tags = frozenset({"ADJ", "NUM", "NOUN", "PROPN"})
    name_labels: tuple[str, ...] = ("flat", "flat:name", "compound")
    outer_labels = frozenset({"conj", "cc", "appos", "punct", "advmod", "case", "cop", "nsubj"})
    clause_labels: tuple[str, ...] = ("ccomp", "xcomp", "csubj", "advcl")

    def candidates(self, parse: Parse, names: Sequence[Name]) -> list[Candidate]:
        """Return a text's possible mentions by head. A coordination precedes its first member."""
        language = parse.language
        noun_tags = language.common_noun_tags | language.name_tags
        in_names = {token for name in names for token in name.tokens}
        name_at = {self._head_of_name(parse, name, in_names): name for name in names}
        candidates = []
        for token, tag in enumerate(parse.tags):
            if token in name_at:
                candidates += self._with_group(parse, self._named(parse, token, name_at[token]))
            elif token in in_names:
                continue
            elif tag in noun_tags or (
                tag in language.adjective_tags and self._stands_for_noun(parse, token)
            ):
                if parse.words[token][0].isalnum() and not self.is_inside_phrase(parse, token):
                    candidates += self._with_group(parse, self._noun_phrase(parse, token))
            elif tag in self.pronoun_tags or (
                tag in self.headless_tags and self._is_argument(parse, token)
            ):
                candidates += filter(None, [self._pronoun(parse, token)])
        self._join_inflected(candidates)
        return candidates

    def being(self, lemma: str) -> tuple[Being, Sex]:
        """Return the class and sex of a noun, given its lemma in lower case."""
        return self.beings.get(lemma, _NO_BEING)

    def role(self, parse: Parse, token: int) -> Role:
        """Return what the mention with this head does in its sentence."""
        return self.roles.get(parse.deps[token], Role.OTHER)

    def is_inside_phrase(self, parse: Parse, token: int) -> bool:
        """Return whether a noun is only a part of another's mention, as a first name is."""
        return parse.deps[token] in self.name_labels

    def noun_agreement(self, parse: Parse, token: int) -> Agreement:
        """Return the pronouns that can take up the noun phrase with this head."""
        return agreement_of(parse.morphs[token])

    def noun_form(self, parse: Parse, token: int) -> Form:
        """Return whether the common noun is definite, indefinite, possessed and so on."""
        for child in parse.children[token]:
            if child < token:
                if self.role(parse, child) == Role.POSSESSOR:
                    return Form.POSSESSED
                if parse.lower[child] in self.determiners:
                    return self.determiners[parse.lower[child]]
                if "Definite=" in parse.morphs[child]:
                    is_definite = "Definite=Def" in parse.morphs[child]
                    return Form.DEFINITE if is_definite else Form.INDEFINITE
        return Form.BARE

    def read_pronoun(self, parse: Parse, token: int) -> tuple[Form, Agreement] | None:
        """Return a pronoun's form and agreement, or None if it needs no antecedent of its own."""
        morph = parse.morphs[token]
        if form := self.pronouns.get(parse.lower[token]):
            return form, _PRONOUN_AGREEMENT.get(form, Agreement.ANY)
        if "Reflex=Yes" in morph or "PronType=Rel" in morph:
            return None
        agreement = agreement_of(morph)
        if "Person=1" in morph:
            return Form.WE if agreement == Agreement.PLURAL else Form.I, agreement
        if "Person=2" in morph:
            return Form.YOU, agreement
        if "Person=3" in morph:
            return _FORM_OF_AGREEMENT.get(agreement, Form.THAT), agreement
        return Form.OTHER, Agreement.ANY

    def means_hearer_in_speech(self, parse: Parse, token: int) -> bool:
        """Return whether a pronoun of the third person is a polite "you" if it is in a quote."""
        return False

    def _join_inflected(self, candidates: list[Candidate]) -> None:
        """Give "Manne" the key of "Mann", where the lemmatiser has left an ending on."""
        nouns = [one for one in candidates if one.is_noun and not (one.name or one.is_plural)]
        keys = {noun.key for noun in nouns}
        for noun in nouns:
            if noun.key.endswith(self.case_endings):
                stems = (noun.key.removesuffix(ending) for ending in self.case_endings)
                stem = next((stem for stem in stems if stem != noun.key and stem in keys), None)
                if stem is not None:
                    noun.key = stem
                    noun.being, noun.sex = self.being(stem)

    def _is_argument(self, parse: Parse, token: int) -> bool:
        return self.role(parse, token) in _ARGUMENTS and not self.is_inside_phrase(parse, token)

    def _stands_for_noun(self, parse: Parse, adjective: int) -> bool:
        """Such as "the youngest"."""
        return self._is_argument(parse, adjective) and self.noun_form(parse, adjective) != Form.BARE

    def _pronoun(self, parse: Parse, token: int) -> Candidate | None:
        reading = self.read_pronoun(parse, token)
        if reading is None:
            return None
        form, agreement = reading
        role = self.role(parse, token)
        if form == Form.OTHER:
            end = _last_token(parse, token) + 1
            return Candidate(token, end, token, form, role, parse.lower[token], agreement)
        is_unambiguous = agreement == _PRONOUN_AGREEMENT.get(form)
        sex = _PRONOUN_SEX.get(form, Sex.UNKNOWN) if is_unambiguous else Sex.UNKNOWN
        return Candidate(token, token + 1, token, form, role, form.name, agreement, sex)

    def _noun_phrase(self, parse: Parse, token: int) -> Candidate:
        inner = [
            child for child in parse.children[token] if parse.deps[child] not in self.outer_labels
        ]
        first = min(_first_token(parse, inner[0]), token) if inner else token
        last = max(_last_token(parse, inner[-1]), token) if inner else token
        while last > token and not parse.words[last][-1].isalnum():
            last -= 1

        lemma = parse.lemmas[token].lower()
        being, sex = self.being(lemma)
        if not being:  # the lemmatiser makes "Dirn" of "Dirne"
            being, sex = self.being(parse.lower[token])
        modifiers = tuple(
            parse.lemmas[child].lower()
            for child in inner
            if parse.tags[child] in self.modifier_tags
        )
        form, role = self.noun_form(parse, token), self.role(parse, token)
        agreement = self.noun_agreement(parse, token)
        return Candidate(
            first, last + 1, token, form, role, lemma, agreement, sex, being, modifiers=modifiers
        )

    def _head_of_name(self, parse: Parse, name: Name, in_names: set[int]) -> int:
        """In "die Stadt Berlin", the name's mention is the whole phrase."""
        head = parse.span_head(name.tokens.start, name.tokens.stop)
        if not parse.words[head][0].isupper():  # a particle such as "von"
            head = next(token for token in name.tokens if parse.words[token][0].isupper())
        above = parse.heads[head]
        names_noun = above == name.tokens.start - 1 and self.is_inside_phrase(parse, head)
        return above if names_noun and above not in in_names else head

    def _named(self, parse: Parse, head: int, name: Name) -> Candidate:
        one = self._noun_phrase(parse, head)
        one.start, one.end = min(one.start, name.tokens.start), max(one.end, name.tokens.stop)
        one.noun = name.titles[-1] if name.titles else "" if head in name.tokens else one.key
        one.form, one.name, one.key = Form.NAME, name, name.parts[-1]
        one.being, _ = self.being(one.noun)
        sexes = (self.titles.get(title, self.being(title)[1]) for title in name.titles)
        one.sex = next(filter(None, sexes), Sex.UNKNOWN)
        one.modifiers = tuple(word for word in one.modifiers if word not in name.parts)
        has_ending = parse.lower[name.last].endswith(("s", "n"))
        if not (one.is_plural and has_ending) or self.noun_form(parse, head) == Form.BARE:
            # Taggers only guess the gender and number of a word that they never saw.
            one.agreement = Agreement.SINGULAR
        return one

    def _with_group(self, parse: Parse, first: Candidate) -> list[Candidate]:
        """Put "Paul and Greta" before "Paul", as a mention of its own for a later "they"."""
        if first.role == Role.CONJUNCT or not parse.children[first.head]:
            return [first]
        language = parse.language
        last = language.conjuncts(parse, first.head)[-1]
        is_nominal = language.is_noun(parse, last) or language.is_pronoun(parse, last)
        if last == first.head or not is_nominal:
            return [first]
        end = max(_last_token(parse, last), first.end) + 1
        key = f"{first.key}+{parse.lemmas[last].lower()}"
        group = Candidate(
            first.start, end, first.head, Form.GROUP, first.role, key, Agreement.PLURAL
        )
        return [group, first]


@lru_cache(maxsize=1000)
def agreement_of(morph: str) -> Agreement:
    """Return the agreement that features such as "Gender=Fem|Number=Sing" allow."""
    if "Number=Plur" in morph:
        return Agreement.PLURAL
    for name, gender in _GENDERS.items():
        if f"Gender={name}" in morph:
            return gender
    return Agreement.SINGULAR if "Number=Sing" in morph else Agreement.ANY


def _first_token(parse: Parse, token: int) -> int:
    while (children := parse.children[token]) and children[0] < token:
        token = children[0]
    return token


def _last_token(parse: Parse, token: int) -> int:
    while (children := parse.children[token]) and children[-1] > token:
        token = children[-1]
    return token
