"""English events, from spaCy's ClearNLP trees."""

from extraction.languages.en import relatives
from extraction.languages.grammar import (
    REACH,
    Argument,
    Clause,
    Grammar,
    Oblique,
    build_clause,
    understood,
)

# A verb with one of these labels is an auxiliary, or serves as another word class.
_NOT_EVENTS = frozenset("aux auxpass amod acomp compound nmod prep intj mark advmod".split())
_NEGATIVE_WORDS = frozenset({"no", "nobody", "nothing", "none", "neither"})
# "The day she left" has no gap for an object.
_ADVERBIAL_NOUNS = frozenset(
    "time day night moment year morning way reason place minute instant".split()
)
# "He promised her to come": here the one who comes is not the object.
_SUBJECT_CONTROL = frozenset("promise spend use vow swear offer threaten waste".split())
# "He told her to come": she is the one addressed, like a dative.
_ADDRESSING = frozenset(
    "tell ask allow urge convince persuade inform warn teach remind assure advise promise "
    "permit instruct encourage order show notify beg forbid command entreat implore".split()
)
# "He left it hanging": a participle right after their object describes that object.
_DESCRIBING = frozenset("leave find meet keep catch see hear watch discover send set".split())
# In "it was glad to go" someone goes, and in "it was easy to go" nobody does.
_STATES_OF_MIND = frozenset(
    "able about afraid anxious eager glad happy ready sorry unable unwilling willing".split()
)
# "He went and fetched it": these do not share the next verb's object.
_INTRANSITIVE = frozenset("go come turn try stop smile rise run sit stand laugh enter".split())
_FORMS_OF_BE = frozenset("am is are was were be been being".split())
# "She is gone" and "he's been" only look passive.
_PERFECT_WITH_BE = frozenset({"gone", "come", "been", "got", "become", "arrived"})


class EnglishGrammar(Grammar):
    """Reads clauses off trees that `repairs.mend` has corrected."""

    def verb_clause(self, verb: int) -> Clause | None:
        parse = self.parse
        if parse.tags[verb] == "MD" or parse.deps[verb] in _NOT_EVENTS or self._is_semi_modal(verb):
            return None
        lemma = parse.lemmas[verb]
        if lemma == "be":
            return self._existence(verb)
        subjects = self._subjects(verb)
        objects, datives = self._objects_and_datives(verb)
        if self._is_passive(verb):
            phrases = parse.dependents(verb, "agent")
            agents = [noun for phrase in phrases for noun in parse.dependents(phrase, "pobj")]
            objects = subjects + objects
            subjects = self.arguments(agents)
        elif not objects and not datives:
            objects = understood(self._missing_objects(verb))
        if particles := parse.dependents(verb, "prt"):
            lemma = parse.language.particle_verb(lemma, parse.lower[particles[0]])
        return build_clause(
            verb,
            lemma,
            subjects=subjects,
            objects=objects,
            datives=datives,
            oblique=self._oblique(verb),
            negated=self._is_negated(verb),
        )

    def adjective_clause(self, adjective: int) -> Clause | None:
        parse = self.parse
        predicate = adjective
        for _ in range(REACH):
            if parse.deps[predicate] == "conj":
                predicate = parse.heads[predicate]
        if parse.deps[predicate] != "acomp":
            return None
        copula = parse.heads[predicate]
        return build_clause(
            adjective,
            parse.lower[adjective],
            subjects=self._subjects(copula),
            oblique=self._oblique(adjective),
            negated=self._is_negated(copula),
        )

    def is_predicate_adjective(self, token: int) -> bool:
        tag = self.parse.tags[token]
        return tag.startswith("JJ") or (tag.startswith("V") and self.parse.deps[token] == "acomp")

    def is_nominal(self, token: int) -> bool:
        return self.parse.tags[token] in relatives.NOMINAL_TAGS

    def antecedents(self, token: int) -> list[int]:
        return relatives.antecedents(self.parse, token)

    def _existence(self, verb: int) -> Clause | None:
        """ "Be" is an event only in "there was a king"."""
        if not self.parse.dependents(verb, "expl"):
            return None
        subjects = self.arguments(self.parse.dependents(verb, "attr", "nsubj"))
        return build_clause(verb, "be", subjects=subjects, negated=self._is_negated(verb))

    def _is_semi_modal(self, verb: int) -> bool:
        """Whether this is "going to", "have to" or "used to" before the main verb."""
        parse = self.parse
        return (
            (parse.lower[verb] in ("going", "gon", "used") or parse.lemmas[verb] == "have")
            and not parse.dependents(verb, "dobj", "auxpass")
            and any(parse.dependents(main, "aux") for main in parse.dependents(verb, "xcomp"))
        )

    def _subjects(self, verb: int, reach: int = REACH) -> list[Argument]:
        """Return the grammatical subjects, looking to the governing clause where there are none."""
        parse = self.parse
        if stated_subjects := parse.dependents(verb, "nsubj", "nsubjpass"):
            subjects = self.arguments(stated_subjects[-1:])
            return understood(subjects) if self._is_small_clause(verb) else subjects
        label, governor = parse.deps[verb], parse.heads[verb]
        if not reach or governor == verb or parse.dependents(verb, "csubj", "csubjpass", "expl"):
            return []
        if self.quotation_marks.separate(verb, governor):
            return []
        if label == "conj":
            return self._subjects(governor, reach - 1)
        if label in ("acl", "relcl") and parse.tags[verb] in ("VBG", "VBN"):
            return understood(self.arguments([governor])[:1])
        if label in ("xcomp", "advcl", "oprd", "acomp", "pcomp"):
            return understood(self._controllers(verb, reach - 1))
        return []

    def _controllers(self, verb: int, reach: int) -> list[Argument]:
        """Return who does what a verb without tense says: "him" in "she asked him to go"."""
        parse = self.parse
        governor = parse.heads[verb]
        if parse.deps[verb] == "pcomp":  # "by singing"
            governor = parse.heads[governor]
        if parse.deps[governor] == "acomp":  # "was glad to sing"
            governor = parse.heads[governor]
        if not parse.language.is_verb(parse, governor):
            return []
        lemma = parse.lemmas[governor]
        is_request = lemma in _ADDRESSING and parse.lower[verb - 1] == "to"
        is_complement = parse.deps[verb] in ("xcomp", "oprd") or is_request
        objects = parse.dependents(governor, "dobj", "dative")
        describes_object = lemma in _DESCRIBING and objects[:1] == [verb - 1]
        if (is_complement or describes_object) and objects and lemma not in _SUBJECT_CONTROL:
            return self.arguments(objects[:1])
        subjects = self._subjects(governor, reach)
        is_infinitive = parse.lower[verb - 1] == "to"
        if lemma == "be" and is_infinitive and parse.lower[verb - 2] not in _STATES_OF_MIND:
            return [subject for subject in subjects if parse.lower[subject.token] != "it"]
        return subjects

    def _is_small_clause(self, verb: int) -> bool:
        """Whether the verb's subject is also the object above, as in "let him go"."""
        parse = self.parse
        governor = parse.heads[verb]
        if parse.deps[verb] != "ccomp" or verb < governor or parse.dependents(verb, "mark"):
            return False
        first_verb = min([verb, *parse.dependents(verb, "aux", "auxpass")])
        has_tense = parse.tags[first_verb] in ("VBD", "VBP", "VBZ", "MD")
        subject = min([verb, *parse.dependents(verb, "nsubj", "nsubjpass")])
        return not has_tense and not self.quotation_marks.separate(subject, governor)

    def _objects_and_datives(self, verb: int) -> tuple[list[Argument], list[Argument]]:
        parse = self.parse
        direct_objects = parse.dependents(verb, "dobj")
        objects = self.arguments(direct_objects)
        for complement in parse.dependents(verb, "ccomp"):
            if self._is_small_clause(complement):
                objects += self.arguments(parse.dependents(complement, "nsubj", "nsubjpass"))
        datives = self.arguments(parse.dependents(verb, "dative"))
        if parse.lemmas[verb] in _ADDRESSING and not datives:
            if len(objects) == len(direct_objects) == 2:  # "told her a story"
                return objects[1:], objects[:1]
            if parse.dependents(verb, "ccomp", "xcomp"):
                return [], objects
        return objects, datives

    def _missing_objects(self, verb: int) -> list[Argument]:
        """Find the object of "the man she loved", and the shared one in "washed and fed it"."""
        parse = self.parse
        if parse.lemmas[verb] == "become":  # what someone turns into
            return self.arguments(parse.dependents(verb, "attr"))
        if parse.deps[verb] == "relcl" and self._has_object_gap(verb):
            return self.arguments([parse.heads[verb]])[:1]
        if parse.lemmas[verb] in _INTRANSITIVE:
            return []
        next_verb = verb + 2
        is_pair = next_verb in parse.dependents(verb, "conj") and parse.deps[verb + 1] == "cc"
        if is_pair and parse.tags[next_verb] == parse.tags[verb]:
            return self.arguments(parse.dependents(next_verb, "dobj"))
        return []

    def _has_object_gap(self, verb: int) -> bool:
        parse = self.parse
        if parse.lemmas[parse.heads[verb]] in _ADVERBIAL_NOUNS:
            return False
        opening = [
            word for first in parse.children[verb][:1] for word in (first, *parse.children[first])
        ]
        has_pronoun = any(parse.tags[word].startswith("W") for word in opening)
        # The gap is elsewhere in "the man she spoke to" and "the man she wanted to see".
        is_stranded = any(not parse.children[prep] for prep in parse.dependents(verb, "prep"))
        return not (has_pronoun or is_stranded or parse.dependents(verb, "ccomp", "xcomp"))

    def _is_passive(self, verb: int) -> bool:
        parse = self.parse
        for _ in range(REACH):
            if self._has_sign_of_passive(verb):
                is_participle = parse.tags[verb] in ("VBN", "VBD")
                return is_participle and parse.lower[verb] not in _PERFECT_WITH_BE
            if parse.tags[verb] != "VBN" or parse.dependents(verb, "aux", "dobj"):
                return False
            if parse.deps[verb] != "conj" or parse.dependents(verb, "nsubj"):
                return parse.deps[verb] in ("acl", "advcl", "oprd") or self._is_small_clause(verb)
            verb = parse.heads[verb]  # "was caught and taken"
        return False

    def _has_sign_of_passive(self, verb: int) -> bool:
        parse = self.parse
        if parse.dependents(verb, "auxpass", "nsubjpass"):
            return True
        auxiliaries = parse.dependents(verb, "aux")
        if auxiliaries and parse.lower[auxiliaries[-1]] in _FORMS_OF_BE:  # "is for ever locked"
            return parse.tags[verb] == "VBN" and not parse.dependents(verb, "dobj")
        # In "he went out and climbed down by the ladder", the ladder is no agent.
        if not parse.dependents(verb, "agent") or parse.dependents(verb, "dobj"):
            return False
        first = parse.heads[verb]
        is_joined_to_past = parse.lower[verb - 1] == "and" and parse.tags[first] == "VBD"
        return not is_joined_to_past or parse.lemmas[first] == "be"

    def _oblique(self, verb: int) -> Oblique | None:
        """Choose one prepositional object: the first after the verb, a person if there is one."""
        parse = self.parse
        obliques = [
            Oblique(parse.lower[preposition], self.antecedents(noun)[0])
            for preposition in parse.dependents(verb, "prep", "dative")
            for noun in parse.dependents(preposition, "pobj")
            if self.is_nominal(noun) and parse.lower[preposition].isalpha()
        ]

        def rank(oblique: Oblique) -> tuple[bool, bool, int]:
            is_pronoun = parse.tags[oblique.token] == "PRP"
            return is_pronoun, oblique.token > verb, -abs(oblique.token - verb)

        return max(obliques, key=rank, default=None)

    def _is_negated(self, verb: int) -> bool:
        parse = self.parse
        governor = parse.heads[verb]
        if self._has_not(verb):
            return True
        if parse.deps[verb] == "xcomp" and self._is_semi_modal(governor):
            return self._has_not(governor)
        if parse.deps[verb] == "conj" and verb:  # "did not eat or drink", "nor laughed"
            conjunction = parse.lower[verb - 1]
            if conjunction == "nor" or (conjunction == "or" and self._has_not(governor)):
                return True
        if verb and parse.lower[verb - 1] == "neither":
            return True
        nouns = parse.dependents(verb, "nsubj", "nsubjpass", "dobj", "attr")
        words = [
            word for noun in nouns for word in (noun, *parse.dependents(noun, "det", "preconj"))
        ]
        return any(parse.lower[word] in _NEGATIVE_WORDS for word in words)

    def _has_not(self, verb: int) -> bool:
        negations = self.parse.dependents(verb, "neg")
        return any(self.parse.lower[word + 1 : word + 2] != ["only"] for word in negations)
