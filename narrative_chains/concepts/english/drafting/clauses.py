"""Find the clauses that a story tells as so, and the words that each needs."""

from collections.abc import Iterator
from dataclasses import dataclass

from extraction.parse import Parse
from narrative_chains.concepts.english.drafting.naming import is_calling
from narrative_chains.concepts.english.drafting.voices import FIRST_PERSON, Voices
from narrative_chains.concepts.english.drafting.words import (
    BOUND_PREPOSITIONS,
    FEELINGS_AND_WISHES,
    FILLERS,
    VAGUE,
    is_bare,
)

_SUBJECTS = ("nsubj", "nsubjpass", "expl")
_NEVER_KEPT = ("cc", "mark", "intj", "parataxis", "discourse", "dep", "punct", "preconj", "meta")
_COORDINATED = ("conj", "dep")  # the parser gives up on a verb that only a comma joins
_FINITE_TAGS = frozenset({"VBD", "VBP", "VBZ", "MD"})
# A clause under one of these is told as a fact. Under "if" or "so that" it is not.
_FACTUAL = frozenset("when after before because since while although though as once".split())
# In tokens. A longer phrase before the subject sets a scene, and is left out.
_LONGEST_OPENING = 4
# In tokens. A longer statement is offered in a shortened form too.
_LONGEST_UNSHORTENED = 12


@dataclass(frozen=True, slots=True)
class Cut:
    """The words of one statement.

    Attributes:
        verb: The head of its clause.
        subject: The head of its subject.
        tokens: Its words, in the order in which they are to stand.
        role: Where the story only sets two nouns side by side, as in "his aunt, Abby": the words
            that follow "is".
        speaker: For what a character only says, the subject of the quote's tag.
        is_shortened: Whether details were left out.
    """

    verb: int
    subject: int
    tokens: tuple[int, ...]
    role: tuple[int, ...] = ()
    speaker: int | None = None
    is_shortened: bool = False


class Clauses:
    """Iterates over a story's clauses, each in full and perhaps in a shortened form too.

    Args:
        parse: The story.
        voices: Its speakers.
    """

    def __init__(self, parse: Parse, voices: Voices) -> None:
        self._parse, self._voices = parse, voices
        self._speech_verbs = parse.language.speech.verbs
        self._questions = {
            self._place(token) for token, word in enumerate(parse.words) if word == "?"
        }

    def __iter__(self) -> Iterator[Cut]:
        for token in range(len(self._parse)):
            if self._place(token) in self._questions:
                continue
            if self._is_asserted(token):
                yield from self._cuts(token)
            elif self._voices.is_told(token):
                yield from self._apposition(token)

    def _place(self, token: int) -> tuple[int, int | None]:
        """Return a token's sentence and quote. The words around a quoted question ask nothing."""
        quote = self._voices.quote_at(token)
        return self._parse.sentences[token], quote.start if quote else None

    def _finite_tag(self, verb: int) -> str | None:
        parse = self._parse
        if not parse.tags[verb].startswith("VB"):
            return None
        auxiliaries = parse.dependents(verb, "aux", "auxpass")
        is_main = parse.heads[verb] == verb and parse.dependents(verb, *_SUBJECTS)
        if parse.tags[verb] == "VB" and is_main and not auxiliaries:
            return "VBD"  # the tagger takes a rare past tense, such as "forgave", for a base form
        tags = (parse.tags[token] for token in (*auxiliaries, verb))
        return next((tag for tag in tags if tag in _FINITE_TAGS), None)

    def _is_asserted(self, verb: int) -> bool:
        """Whether a token heads a clause that its speaker tells as so."""
        parse = self._parse
        while True:
            dep, head = parse.deps[verb], parse.heads[verb]
            links = {parse.lower[token] for token in parse.dependents(verb, "mark", "advmod")}
            # The parser may hang "if" on the main verb, when it misses the condition's own.
            if not self._finite_tag(verb) or links & {"if", "unless", "whether"}:
                return False
            if head == verb or self._voices.quote_at(verb) is not self._voices.quote_at(head):
                return True
            if dep == "relcl":
                return self._relative_subject(verb) is not None
            if dep == "ccomp":  # the first of two clauses that only a comma joins
                return verb < head and parse.lemmas[head] not in self._speech_verbs
            if dep == "advcl":
                # In "she will leave when he comes", he has not come.
                if not links & _FACTUAL or self._finite_tag(head) == "MD":
                    return False
            elif dep not in _COORDINATED or self._is_alternative(verb):
                return False
            elif parse.deps[head] == "xcomp":  # in "had to leave and Tom cried", it joins "had"
                head = parse.heads[head]
            verb = head

    def _is_alternative(self, verb: int) -> bool:
        """Whether a conjunct follows "or", or shares a subject but not a tense with its head."""
        parse = self._parse
        head = parse.heads[verb]
        if any(parse.lower[link] in ("or", "nor") for link in parse.dependents(head, "cc")):
            return True
        if parse.dependents(verb, *_SUBJECTS, "aux", "auxpass"):
            return False
        return self._finite_tag(verb) != self._finite_tag(head)

    def _relative_subject(self, verb: int) -> int | None:
        """Return the noun of "Tom, who left". In "a man who leaves", nobody need have left."""
        parse = self._parse
        noun = parse.heads[verb]
        subjects = parse.dependents(verb, *_SUBJECTS)
        # A "which" may stand for the whole clause before it.
        is_relative = any(parse.lower[subject] == "who" for subject in subjects) or (
            parse.tags[verb] == "VBD" and any(parse.lower[one] == "which" for one in subjects)
        )
        is_aside = parse.tags[noun] == "NNP" or parse.words[parse.subtree(verb)[0] - 1] == ","
        return noun if is_relative and is_aside and parse.tags[noun].startswith("NN") else None

    def _subject(self, verb: int) -> int | None:
        parse = self._parse
        while parse.deps[verb] in _COORDINATED and not parse.dependents(verb, *_SUBJECTS):
            verb = parse.heads[verb]
        if parse.deps[verb] == "relcl":
            return self._relative_subject(verb)
        subjects = parse.dependents(verb, *_SUBJECTS)
        return subjects[-1] if subjects and subjects[-1] < verb else None

    def _cuts(self, verb: int) -> Iterator[Cut]:
        subject = self._subject(verb)
        if subject is None or self._is_tag(verb):
            return
        speaker = None
        if quote := self._voices.quote_at(verb):
            if quote.speaker is None or any(verb in inner for inner in quote.inner):
                return
            if not self._voices.is_told(verb) and not self._is_own_feeling(verb, subject):
                speaker = quote.speaker
        in_full = self._tokens(verb, subject, brief=False)
        yield Cut(verb, subject, in_full, speaker=speaker)
        in_brief = self._tokens(verb, subject, brief=True)
        if len(in_full) > _LONGEST_UNSHORTENED and in_brief != in_full:
            yield Cut(verb, subject, in_brief, speaker=speaker, is_shortened=True)

    def _is_tag(self, verb: int) -> bool:
        """Whether a verb only introduces a quote, as "said" and "was like" do."""
        parse, quote_at = self._parse, self._voices.quote_at
        return any(
            quote_at(token) not in (None, quote_at(verb))
            for child in parse.children[verb]
            if parse.deps[child] not in ("conj", "advcl", "punct")
            for token in parse.subtree(child)
        )

    def _is_own_feeling(self, verb: int, subject: int) -> bool:
        """A character who says "I love the sea" is taken at her word."""
        parse = self._parse
        predicates = {parse.lemmas[token] for token in (verb, *parse.dependents(verb, "acomp"))}
        return parse.lower[subject] in FIRST_PERSON and bool(predicates & FEELINGS_AND_WISHES)

    def _tokens(self, verb: int, subject: int, brief: bool) -> tuple[int, ...]:
        parse = self._parse
        kept = {verb}
        for child in parse.children[verb]:
            if self._belongs(child, verb, subject, brief):
                kept.update(self._phrase(child, brief))
        # A comma or an "and" stays between two words that stay.
        for link in parse.dependents(verb, "punct", "cc"):
            if (parse.words[link] == "," or parse.deps[link] == "cc") and {
                link - 1,
                link + 1,
            } <= kept:
                kept.add(link)
        # "In 1995, she left" becomes "She left in 1995".
        has_own_subject = parse.heads[subject] == verb
        opening = sorted(token for token in kept if token < subject and has_own_subject)
        rest = sorted(kept.difference(opening))
        return (*self._subject_phrase(subject, verb, brief), *rest, *opening)

    def _subject_phrase(self, subject: int, verb: int, brief: bool) -> list[int]:
        parse = self._parse
        if parse.heads[verb] == subject:  # the "Tom" of "her brother Tom and Anna, who left"
            return [token for token in self._phrase(subject, True) if token <= subject]
        descriptions = parse.dependents(subject, "relcl", "acl") if brief else []
        left_out = {token for clause in descriptions for token in parse.subtree(clause)}
        return [token for token in self._phrase(subject, brief) if token not in left_out]

    def _belongs(self, child: int, verb: int, subject: int, brief: bool) -> bool:
        """Whether a verb's dependent is part of what its statement says of the subject."""
        parse = self._parse
        dep = parse.deps[child]
        if dep in (*_SUBJECTS, *_NEVER_KEPT, "relcl") or parse.tags[child] == "WRB":
            return False
        if self._is_filler(child):
            return False
        if dep == "conj":
            return not brief and self._goes_with_its_head(child)
        if dep in ("ccomp", "advcl") and self._is_asserted(child):
            if self._is_tag(child):
                return False
            # A reason is worth keeping with what it explains, and a state needs its time.
            links = {parse.lower[link] for link in parse.dependents(child, "mark", "advmod")}
            is_time_of_state = "when" in links and parse.lemmas[verb] == "be"
            return is_time_of_state or ("because" in links and not brief and child > verb)
        if dep == "ccomp" and parse.dependents(verb, "attr"):
            return False  # a sentence that runs on without a stop
        if self._is_relative_time(child):
            return False
        if dep == "advcl" and self._finite_tag(child):
            return True  # a condition, without which the rest would be untrue
        if child < subject and parse.heads[subject] == verb:
            return not brief and self._is_place_or_date(child)
        if dep in ("advcl", "npadvmod"):
            return not brief or is_bare(parse, verb) or parse.lower[child] == "home"
        earlier = [other for other in parse.dependents(verb, "prep") if verb < other < child]
        is_detail = dep == "prep" and earlier and parse.lower[child] not in BOUND_PREPOSITIONS
        return not (brief and is_detail)

    def _is_relative_time(self, token: int) -> bool:
        """Whether a phrase is like "that day" or "at the time", which need the story."""
        parse = self._parse
        phrase = " ".join(parse.lower[word] for word in parse.subtree(token))
        is_pointing = parse.deps[token] == "npadvmod" and phrase.startswith(("that ", "this "))
        return is_pointing or phrase in ("at the time", "at one point", "on the way")

    def _goes_with_its_head(self, conjunct: int) -> bool:
        """Whether a second verb is too little alone, as in "sat by the fire and cried"."""
        parse = self._parse
        if parse.dependents(conjunct, *_SUBJECTS) or not parse.tags[conjunct].startswith("VB"):
            return False
        follows_and = parse.lower[conjunct - 1] == "and"
        return follows_and and (is_bare(parse, conjunct) or not self._finite_tag(conjunct))

    def _is_place_or_date(self, token: int) -> bool:
        """Whether an opening phrase is like "At the ball", and not like "At last"."""
        parse = self._parse
        is_short = len(parse.subtree(token)) <= _LONGEST_OPENING
        nouns = parse.dependents(token, "pobj")
        has_noun = any(parse.tags[noun].startswith(("NN", "CD")) for noun in nouns)
        return is_short and has_noun and parse.lower[token] in ("at", "in", "on")

    def _is_filler(self, token: int) -> bool:
        parse = self._parse
        head = parse.heads[token]
        if parse.deps[token] == "conj":  # "... and stuff"
            return parse.lower[token] in VAGUE and not parse.children[token]
        if parse.lower[token] in ("here", "there") and parse.deps[token] == "advmod":
            return bool(parse.dependents(head, "dobj")) and parse.lemmas[head] not in (
                "put",
                "leave",
            )
        if parse.deps[token] != "advmod" or parse.lower[token] not in FILLERS:
            return False
        # "Too big" is more than "big".
        is_degree = parse.lower[token] in ("too", "so") and not parse.tags[head].startswith("VB")
        is_idiom = parse.lower[token : token + 2] == ["ever", "after"]
        return not is_degree and not is_idiom and not parse.children[token]

    def _phrase(self, head: int, brief: bool) -> list[int]:
        """Return a subtree without its asides, and without clauses that stand on their own."""
        parse = self._parse
        kept = [head]
        for token in kept:
            kept += [child for child in parse.children[token] if not self._is_aside(child, brief)]
        kept.sort()
        while kept[-1] != head and parse.deps[kept[-1]] in ("cc", "punct"):
            kept.pop()
        return kept

    def _is_aside(self, token: int, brief: bool) -> bool:
        parse = self._parse
        dep = parse.deps[token]
        if dep in ("appos", "intj", "parataxis") or self._is_filler(token):
            return True
        if dep in ("relcl", "conj") and self._is_asserted(token):
            return True
        follows_comma = parse.words[parse.subtree(token)[0] - 1] == ","
        if dep in ("relcl", "acl", "prep", "ccomp") and follows_comma:
            return True
        is_detail = dep == "advcl" and not self._finite_tag(token)
        return brief and is_detail

    def _apposition(self, token: int) -> Iterator[Cut]:
        """The aside in "his aunt, Abby" says that Abby is his aunt."""
        parse = self._parse
        if self._is_title(token):
            name = parse.heads[token]
            who = tuple(word for word in self._phrase(name, True) if token < word <= name)
            yield Cut(token, name, who, role=tuple(parse.subtree(token)))
        if parse.deps[token] != "appos":
            return
        name, role = sorted([token, parse.heads[token]], key=lambda one: parse.tags[one] != "NNP")
        is_exclamation = parse.dependents(name, "poss", "intj")  # "Oh my God, my turn"
        is_role = parse.tags[role] == "NN" and parse.dependents(role, "det", "poss")
        if parse.tags[name] == "NNP" and is_role and not is_exclamation:
            who, what = (
                tuple(word for word in self._phrase(head, True) if word <= head)
                for head in (name, role)
            )
            yield Cut(token, name, who, role=what)

    def _is_title(self, token: int) -> bool:
        """Whether this is the calling in "diver Anna Berg", which says that she is a diver."""
        parse = self._parse
        name = parse.heads[token]
        is_role = parse.tags[token] == "NN" and is_calling(parse.lower[token])
        is_before_name = parse.deps[token] == "compound" and parse.tags[name] == "NNP"
        return is_role and is_before_name and parse.tags[token + 1] == "NNP"
