"""Choose a German clause's subject, object and dative anew, by case, agreement and valency.

The parser goes mostly by word order, which in German says little. Here each way of giving roles
to a clause's phrases has a cost, and the cheapest wins. Departing from the parser has a cost too,
so its labels stand unless the grammar speaks against them.
"""

from itertools import product
from typing import NamedTuple

from extraction.languages.de import valency, verbs
from extraction.languages.de.cases import (
    ACCUSATIVE,
    DATIVE,
    NOMINATIVE,
    ONLY_NOMINATIVE,
    is_plural_phrase,
    is_thing,
    possible_cases,
)
from extraction.parse import Parse

NOMINAL_TAGS = frozenset("NN NE NNE PPER PRF PDS PIS PRELS PWS PPOSS CARD FM".split())

_PREDICATE = "pd"  # "ein Prinz" in "er wurde ein Prinz"
_PLACEHOLDER = "ph"  # "es" in "es kam ein Mann"
_IMPERSONAL = "ep"  # "es" in "es regnet"
_STRAY = "nk"  # part of a noun phrase, which makes no sense under a verb
_LABELS = (NOMINATIVE, ACCUSATIVE, DATIVE, _PREDICATE, _IMPERSONAL, _STRAY)
_INDEFINITE_OPENERS = frozenset({"ein", "eine", "kein", "keine", "weder", "nichts", "so"})
_MOST_PHRASES = 4  # more than that means that the tree is wrong

# The unit of cost is one changed label. A fault that costs over 1 is worth one change, and one
# that costs over 2 is worth swapping two phrases.
_SECOND_SUBJECT = 4.0
_MISSING_SUBJECT = 3.0
_DISAGREEMENT = 2.2
_SWAPPED_PERSON_AND_THING = 2.2
_LATE_PRONOUN_SUBJECT = 2.2
_UNWANTED_PHRASE = 1.5
_UNUSUAL_ORDER = 0.1  # only breaks ties
_USUAL_ORDER = {_PLACEHOLDER: 0, NOMINATIVE: 1, DATIVE: 2, ACCUSATIVE: 3, _PREDICATE: 3, _STRAY: 3}


class _Phrase(NamedTuple):
    head: int
    parsed_role: str
    possible_roles: tuple[str, ...]


def assign_roles(parse: Parse, verb: int, follows_speech: bool) -> None:
    """Correct the labels of a clause's bare noun phrases, in place.

    Args:
        parse: A German parse.
        verb: The clause's topmost verb.
        follows_speech: Whether it reports the speech before it, and so must have a speaker.
    """
    group = verbs.group_below(parse, verb)
    heads = sorted(
        head
        for member in group
        for head in parse.children[member]
        if parse.deps[head] in _LABELS and parse.tags[head] in NOMINAL_TAGS
    )
    if not heads:
        return
    for head in heads[1:]:
        if _repeats_phrase(parse, head):
            parse.deps[head] = "mo"
            heads.remove(head)
    cases = {head: possible_cases(parse, head) for head in heads}
    if len(heads) <= _MOST_PHRASES and not _is_plainly_right(parse, group, cases):
        _Clause(parse, group, cases, follows_speech).relabel()


def _is_plainly_right(parse: Parse, group: list[int], cases: dict[int, tuple[str, ...]]) -> bool:
    """Whether nothing is left to weigh, which saves most clauses the search.

    That is so where each phrase shows the case of its label, but for one object beside a subject.
    """
    unsure = [head for head, possible in cases.items() if possible != (parse.deps[head],)]
    if not unsure:
        return True
    labels = [parse.deps[head] for head in cases]
    return (
        len(unsure) == 1
        and sorted(labels) == [ACCUSATIVE, NOMINATIVE]
        and parse.deps[unsure[0]] == ACCUSATIVE
        and cases[unsure[0]] == (NOMINATIVE, ACCUSATIVE)
        and parse.lemmas[group[-1]] not in valency.COPULAS
    )


class _Clause:
    def __init__(
        self,
        parse: Parse,
        group: list[int],
        cases: dict[int, tuple[str, ...]],
        follows_speech: bool,
    ) -> None:
        self.parse = parse
        self.top, self.main = group[0], group[-1]
        self.lemma = verbs.full_lemma(parse, self.main)
        self.is_finite = verbs.is_finite(parse, self.top)
        self.takes_no_accusative = valency.takes_no_accusative(self.lemma) or self._is_passive(
            group
        )
        self.has_subject = True if follows_speech else self._expects_subject(list(cases))
        self.phrases = [self._phrase(head, possible) for head, possible in cases.items()]

    def relabel(self) -> None:
        parsed = tuple(phrase.parsed_role for phrase in self.phrases)
        is_possible = all(phrase.parsed_role in phrase.possible_roles for phrase in self.phrases)
        if is_possible and self._cost(parsed) <= 1:  # no change could be cheaper
            return
        best = min(product(*(phrase.possible_roles for phrase in self.phrases)), key=self._cost)
        for phrase, role in zip(self.phrases, best, strict=True):
            if role != phrase.parsed_role:
                governor = self.top if role in (NOMINATIVE, _PLACEHOLDER) else self.main
                self.parse.attach(phrase.head, governor, role)

    def _phrase(self, head: int, roles: tuple[str, ...]) -> _Phrase:
        parse = self.parse
        word, label = parse.lower[head], parse.deps[head]
        if word == "ihr":
            roles = self._roles_of_ihr(head)
        if NOMINATIVE in roles and self.lemma in ("sein", "werden"):
            roles = tuple(role for role in roles if role != ACCUSATIVE)
        if NOMINATIVE in roles and self._can_be_predicate(head):
            roles += (_PREDICATE,)
        if label == _STRAY and word not in ONLY_NOMINATIVE:
            roles += (_STRAY,)
        if word == "es" and head == self.top - 1 and self.takes_no_accusative:
            roles += (_PLACEHOLDER,)
        return _Phrase(head, NOMINATIVE if label == _IMPERSONAL else label, roles)

    def _can_be_predicate(self, head: int) -> bool:
        if self.lemma in valency.COPULAS:
            return True
        governor = self.parse.lemmas[self.parse.heads[head]]
        is_plausible = governor in valency.COPULAS or governor in valency.TWO_ACCUSATIVES
        return self.parse.deps[head] == _PREDICATE and is_plausible

    def _roles_of_ihr(self, pronoun: int) -> tuple[str, ...]:
        """ "Ihr" is "you" only with a verb such as "habt", and otherwise "to her"."""
        parse = self.parse
        form = parse.lower[self.top]
        if not self.is_finite or not form.endswith(("t", "seid")) or form in ("hat", "ist"):
            return (DATIVE,)
        return (NOMINATIVE, DATIVE)

    def _is_passive(self, group: list[int]) -> bool:
        if len(group) == 1 or not self.parse.tags[self.main].endswith("PP"):
            return False
        return self.parse.lemmas[group[-2]] == "werden"

    def _expects_subject(self, heads: list[int]) -> bool | None:
        """Whether one of the phrases should be the subject. None if that is open."""
        parse, verb = self.parse, self.top
        if not self.is_finite:
            return None
        if any(subject not in heads for subject in parse.dependents(verb, NOMINATIVE)):
            return None  # a clause is the subject
        if verbs.continues_clause(parse, verb):
            return False
        if verbs.may_be_imperative(parse, verb):
            # "Gehe" is a subjunctive too, as in "er sagte, sie gehe".
            return None if parse.lower[verb].endswith("e") and heads[0] < verb else False
        opens_clause = parse.children[verb][0] > verb or not parse.words[verb - 1].isalpha()
        if opens_clause:
            is_condition = parse.lower[verb].startswith(("hätte", "würde"))  # "hätte ihn der Wolf"
            return True if is_condition and parse.deps[verb] != "cj" else None
        if parse.deps[verb] == "cj" and heads[-1] < verb and not parse.dependents(verb, "cp"):
            # What is new, as in "und ein Bein gebrochen hatte", is seldom the subject.
            is_new = parse.lower[parse.subtree(heads[0])[0]] in _INDEFINITE_OPENERS
            has_haben = parse.lemmas[verb] == "haben" and not self.takes_no_accusative
            is_transitive = has_haben or valency.needs_object(self.lemma)
            return False if is_new and is_transitive and len(heads) == 1 else None
        return True

    def _cost(self, roles: tuple[str, ...]) -> float:
        assigned = list(zip(self.phrases, roles, strict=True))
        changes = sum(role != phrase.parsed_role for phrase, role in assigned)
        places = [_USUAL_ORDER[role] for role in roles]
        subjects = [phrase.head for phrase, role in assigned if role == NOMINATIVE]
        order_cost = _UNUSUAL_ORDER * (places != sorted(places))
        cost = changes + order_cost + self._subject_cost(subjects) + self._object_cost(roles)
        if subjects and ACCUSATIVE in roles:
            direct_object = self.phrases[roles.index(ACCUSATIVE)].head
            cost += _SWAPPED_PERSON_AND_THING * self._are_swapped(subjects[0], direct_object)
        return cost

    def _are_swapped(self, subject: int, direct_object: int) -> bool:
        """Whether this reads as "the money found the widow"."""
        parse = self.parse
        if self.lemma not in valency.DONE_BY_PERSONS or not is_thing(parse, subject):
            return False
        is_bare_noun = parse.tags[direct_object] == "NN" and not parse.children[direct_object]
        return not is_bare_noun and not is_thing(parse, direct_object)

    def _follows_pronoun(self, subject: int) -> bool:
        """Of two personal pronouns side by side, the subject is the first: "daß ihr sie stört"."""
        return self.parse.tags[subject - 1 : subject + 1] == ["PPER", "PPER"] and any(
            phrase.head == subject - 1 and NOMINATIVE in phrase.possible_roles
            for phrase in self.phrases
        )

    def _subject_cost(self, subjects: list[int]) -> float:
        if not subjects:
            return _MISSING_SUBJECT if self.has_subject else 0.0
        cost = _SECOND_SUBJECT * (len(subjects) - 1)
        cost += _LATE_PRONOUN_SUBJECT * self._follows_pronoun(subjects[0])
        if self.has_subject is False:
            cost += _UNWANTED_PHRASE
        # A copula may agree with its predicate, as in "es waren Räuber".
        if self.is_finite and self.lemma != "sein":
            is_plural = is_plural_phrase(self.parse, subjects[0])
            if is_plural is not None and is_plural != verbs.is_plural(self.parse, self.top):
                cost += _DISAGREEMENT
        return cost

    def _object_cost(self, roles: tuple[str, ...]) -> float:
        accusatives, datives = roles.count(ACCUSATIVE), roles.count(DATIVE)
        most_accusatives = 2 if self.lemma in valency.TWO_ACCUSATIVES else 1
        if self.takes_no_accusative and not self._is_reflexive_motion():
            most_accusatives = 0
        has_room_for_dative = (
            accusatives
            or self.takes_no_accusative
            or valency.takes_lone_dative(self.lemma)
            or self.parse.dependents(self.main, "oc")
        )
        unwanted = max(accusatives - most_accusatives, 0)
        unwanted += max(datives - 1, 0) if has_room_for_dative else datives
        unwanted += roles.count(_STRAY)
        if _PLACEHOLDER in roles and NOMINATIVE not in roles:
            unwanted += 1
        return _UNWANTED_PHRASE * unwanted

    def _is_reflexive_motion(self) -> bool:
        """Whether this is like "schlich sich hinein", where "sich" is an accusative after all."""
        has_reflexive = any(self.parse.lower[phrase.head] == "sich" for phrase in self.phrases)
        return has_reflexive and self.lemma not in valency.DATIVE_ONLY


def _repeats_phrase(parse: Parse, token: int) -> bool:
    """Whether this is "alle" in "sie gingen alle" or "er rief sie alle"."""
    is_quantifier = parse.lower[token] in ("alle", "beide", "jeder")
    if not is_quantifier:
        return False
    is_second_subject = token in parse.dependents(parse.heads[token], NOMINATIVE)[1:]
    follows_pronoun = parse.tags[token - 1] in ("PPER", "PRF")
    return is_second_subject or (follows_pronoun and parse.lower[token] != "jeder")
