"""German events, from spaCy's TIGER trees, where the finite auxiliary heads the clause."""

from extraction.languages.de import relatives, valency, verbs
from extraction.languages.de.lemmas import AUXILIARIES, MODALS
from extraction.languages.de.roles import NOMINAL_TAGS
from extraction.languages.de.shared_subjects import verb_with_same_subject
from extraction.languages.grammar import (
    REACH,
    Argument,
    Clause,
    Grammar,
    Oblique,
    build_clause,
    understood,
)

_CONTRACTED_PREPOSITIONS = {
    "am": "an", "ans": "an", "aufs": "auf", "beim": "bei", "durchs": "durch", "fürs": "für",
    "im": "in", "ins": "in", "ums": "um", "vom": "von", "vors": "vor", "zum": "zu", "zur": "zu",
    "übers": "über", "unters": "unter", "unterm": "unter", "hinters": "hinter",
}  # fmt: skip
_PLACES = frozenset({"da", "dort", "hier", "wo", "daheim", "draußen", "fort", "weg"})
_NEGATIVE_WORDS = frozenset(
    "nie niemals nimmer nimmermehr keineswegs nichts niemand keiner weder".split()
)
_POSTURES = frozenset({"stehen", "liegen", "sitzen", "hängen", "bleiben"})


class GermanGrammar(Grammar):
    """Reads clauses off trees that `repairs.mend` has corrected."""

    def verb_clause(self, verb: int) -> Clause | None:
        parse = self.parse
        lemma = verbs.checked_lemma(parse, verb)
        if not lemma or (lemma in AUXILIARIES and not self._stands_alone(verb, lemma)):
            return None
        group = verbs.group_above(parse, verb)
        # The parser hangs arguments on any verb of "hat ... sehen wollen". Those on an
        # auxiliary belong to the first of the verbs that share it.
        governors = group if verbs.first_conjunct(parse, verb) == verb else [verb]
        subjects = self._subjects(verb)
        objects = self.arguments(self._dependents(governors, "oa", "oa2", "og"))
        agent_phrase = None
        datives = self.arguments(self._dependents(governors, "da"))
        if self._is_passive(verb, group) or (not objects and self._is_ordered_done(verb)):
            agent_phrase = self._agent_phrase(governors)
            objects = subjects + objects
            subjects = [] if agent_phrase is None else self._nouns_after(agent_phrase)
        elif lemma == "werden":  # what someone turns into
            objects += understood(self.arguments(self._dependents(governors, "pd")))
        elif not objects:
            objects = understood(self._shared_objects(verb))
        return build_clause(
            verb,
            verbs.full_lemma(parse, verb),
            subjects=subjects,
            objects=objects,
            datives=datives,
            oblique=self._oblique(governors, agent_phrase),
            negated=self._is_negated(governors),
        )

    def adjective_clause(self, adjective: int) -> Clause | None:
        parse = self.parse
        predicate = verbs.first_conjunct(parse, adjective)
        if parse.tags[adjective] != "ADJD" or parse.deps[predicate] != "pd":
            return None
        copula = parse.heads[predicate]
        return build_clause(
            adjective,
            parse.lower[adjective],
            subjects=self._subjects(copula),
            oblique=self._oblique([adjective], None),
            negated=self._is_negated([adjective, *verbs.group_above(parse, copula)]),
        )

    def conjuncts(self, token: int) -> list[int]:
        members = [token]
        for member in members:
            members += self.parse.dependents(member, "cj", "cd")
        return [token, *(member for member in members[1:] if self.parse.deps[member] != "cd")]

    def is_nominal(self, token: int) -> bool:
        return self.parse.tags[token] in NOMINAL_TAGS

    def antecedents(self, token: int) -> list[int]:
        return relatives.antecedents(self.parse, token)

    def _dependents(self, governors: list[int], *labels: str) -> list[int]:
        if len(governors) == 1:
            return self.parse.dependents(governors[0], *labels)
        return [child for verb in governors for child in self.parse.dependents(verb, *labels)]

    def _stands_alone(self, verb: int, lemma: str) -> bool:
        """Whether an auxiliary is a full verb here: "hat Geld", "ist in Rom", "ward ein Prinz"."""
        parse = self.parse
        if verbs.supported_verb(parse, verb) is not None:
            return False
        if lemma == "werden":
            return parse.lower[verb] != "worden" and not parse.dependents(verb, "oc")
        if lemma == "haben" and parse.dependents(verb, "oa"):
            complements = parse.dependents(verb, "oc")
            return all(verbs.is_finite(parse, complement) for complement in complements)
        if parse.dependents(verb, "pd", "oc"):
            return False
        if lemma == "sein":
            return any(
                parse.tags[modifier].startswith("APPR") or parse.lower[modifier] in _PLACES
                for modifier in parse.dependents(verb, "mo")
            )
        return lemma in MODALS

    def _subjects(self, verb: int, reach: int = REACH) -> list[Argument]:
        """Return the grammatical subjects, looking to other clauses where there are none."""
        parse = self.parse
        group = verbs.group_above(parse, verb)
        top = group[-1]
        # "ep" is the "es" of "es regnet".
        subjects = self._dependents(group, "sb") or parse.dependents(top, "ep")
        if nouns := [noun for noun in subjects if self.is_nominal(noun)]:
            return self.arguments(nouns[:1])
        if not reach:
            return []
        if verbs.is_finite(parse, top) or parse.deps[top] == "cj":
            earlier_verb = verb_with_same_subject(parse, top, self.quotation_marks)
            return [] if earlier_verb is None else self._subjects(earlier_verb, reach - 1)
        if parse.tags[top].endswith(("INF", "IZU")) and parse.deps[top] in ("oc", "mo", "re"):
            return understood(self._controllers(top, reach - 1))
        if self._describes_subject(top):
            return understood(self._subjects(parse.heads[top], reach - 1))
        return []

    def _describes_subject(self, verb: int) -> bool:
        """Whether this is the participle of "kam geflogen" or "lag begraben"."""
        parse = self.parse
        governor = parse.lemmas[parse.heads[verb]]
        is_complement = parse.tags[verb] == "VVPP" and parse.deps[verb] in ("oc", "mo", "pd")
        return is_complement and (governor == "kommen" or governor in _POSTURES)

    def _controllers(self, infinitive: int, reach: int) -> list[Argument]:
        """Return who does what the infinitive says: "ihn" in "sie bat ihn zu gehen"."""
        parse = self.parse
        governor = parse.heads[infinitive]
        for _ in range(2):  # "den Wunsch, zu gehen", "daran, zu gehen", "bereit, zu gehen"
            if not verbs.is_verb(parse, governor):
                governor = parse.heads[governor]
        if not verbs.is_verb(parse, governor):
            return []
        if self.quotation_marks.separate(infinitive, governor):
            return []
        is_purpose = parse.deps[infinitive] == "mo"
        if not is_purpose and verbs.full_lemma(parse, governor) not in valency.SUBJECT_CONTROL:
            for candidate in parse.dependents(governor, "oa", "da"):
                is_person = parse.lower[candidate] not in ("es", "sich")
                if is_person and candidate != parse.heads[infinitive]:
                    return self.arguments([candidate])
        # In "er ließ ein Haus bauen", others build it.
        is_order = parse.lemmas[governor] == "lassen" and not parse.dependents(governor, "oa")
        return [] if is_order and not is_purpose else self._subjects(governor, reach)

    def _shared_objects(self, verb: int) -> list[Argument]:
        """Return the ducks for "braten" in "er wollte die Enten fangen und braten"."""
        parse = self.parse
        if parse.deps[verb] != "cj" or verbs.is_finite(parse, verb) or parse.dependents(verb, "oc"):
            return []
        conjunction = parse.heads[verb]
        if parse.deps[conjunction] != "cd" or not valency.needs_object(parse.lemmas[verb]):
            return []
        objects = parse.dependents(parse.heads[conjunction], "oa")
        return self.arguments([noun for noun in objects if parse.tags[noun] != "PRF"])

    def _is_passive(self, verb: int, group: list[int]) -> bool:
        parse = self.parse
        if len(group) < 2:
            governor = parse.lemmas[parse.heads[verb]]
            has_posture = self._describes_subject(verb) and governor in _POSTURES
            return has_posture and not valency.has_perfect_with_sein(parse.lemmas[verb])
        auxiliary = parse.lemmas[group[1]]
        if not parse.tags[verb].endswith("PP"):  # "ist nicht zu retten"
            has_zu = parse.tags[verb] == "VVIZU" or bool(parse.dependents(verb, "pm"))
            is_alone = not parse.dependents(verb, "oa") and not parse.dependents(group[1], "pd")
            return auxiliary == "sein" and has_zu and is_alone
        lemma = parse.lemmas[verb]
        if auxiliary == "sein":  # "ist gefangen" is a passive, "ist gekommen" is not
            is_state = (
                parse.deps[verbs.first_conjunct(parse, verb)] == "pd"
                or parse.dependents(verb, "sbp")
                or valency.needs_object(lemma)
            )
            return bool(is_state) and not valency.has_perfect_with_sein(lemma)
        return auxiliary == "werden" and lemma != "werden"

    def _is_ordered_done(self, verb: int) -> bool:
        """Whether this is "rufen" in "er ließ den Koch rufen", where the cook calls nobody."""
        parse = self.parse
        governor = parse.heads[verb]
        return (
            parse.deps[verb] == "oc"
            and parse.lemmas[governor] == "lassen"
            and bool(parse.dependents(governor, "oa"))
            and valency.is_done_to_others(parse.lemmas[verb])
        )

    def _agent_phrase(self, governors: list[int]) -> int | None:
        """Return the preposition of a passive's agent."""
        for phrase in self._dependents(governors, "sbp", "mo", "op"):
            if self.parse.deps[phrase] == "sbp" or self.parse.lower[phrase] in ("von", "vom"):
                return phrase
        return None

    def _nouns_after(self, preposition: int) -> list[Argument]:
        nouns = [noun for noun in self.parse.dependents(preposition, "nk") if self.is_nominal(noun)]
        return self.arguments(nouns[:1])

    def _oblique(self, governors: list[int], agent_phrase: int | None) -> Oblique | None:
        """Choose one prepositional object: one that the verb demands, a pronoun, or the last."""
        parse = self.parse
        best_rank, best = None, None
        for phrase in self._dependents(governors, "op", "mo", "cvc"):
            preposition = parse.lower[phrase]
            is_preposition = parse.tags[phrase].startswith("APPR") and preposition.isalpha()
            if phrase == agent_phrase or not is_preposition:
                continue
            for noun in self._nouns_after(phrase)[:1]:
                rank = (parse.deps[phrase] == "op", parse.tags[noun.token] == "PPER", phrase)
                if best_rank is None or rank > best_rank:
                    plain_preposition = _CONTRACTED_PREPOSITIONS.get(preposition, preposition)
                    best_rank, best = rank, Oblique(plain_preposition, noun.token)
        return best

    def _is_negated(self, governors: list[int]) -> bool:
        parse = self.parse
        for child in (child for verb in governors for child in parse.children[verb]):
            word = parse.lower[child]
            if parse.deps[child] == "dep":  # it belongs to the speech that the verb reports
                continue
            if word == "nicht" and parse.lower[child + 1 : child + 2] != ["nur"]:
                return True
            if word in _NEGATIVE_WORDS:
                return True
            if parse.deps[child] in ("sb", "oa"):
                determiners = parse.dependents(child, "nk", "cd")
                if any(parse.lower[word].startswith(("kein", "weder")) for word in determiners):
                    return True
        return False
