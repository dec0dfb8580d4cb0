"""How English marks what is only wished, ordered, asked or supposed."""

from extraction.languages.modality import (
    MOST_CONJUNCTS,
    Link,
    Modality,
    Tense,
    VerbUse,
    crosses_mark,
)
from extraction.parse import Parse

_LINKS = {
    "ccomp": Link.COMPLEMENT,
    "xcomp": Link.COMPLEMENT,
    "oprd": Link.COMPLEMENT,
    "csubj": Link.COMPLEMENT,
    "advcl": Link.ADVERBIAL,
    "pcomp": Link.ADVERBIAL,
    "relcl": Link.RELATIVE,
    "acl": Link.RELATIVE,
}
_CONDITIONS = frozenset("if unless provided supposing".split())
_SUPPOSING = _CONDITIONS | {"whether", "lest"}
_HABITUAL = frozenset(
    "always often usually sometimes generally seldom rarely frequently whenever wherever ever "
    "occasionally daily constantly commonly habitually".split()
)
_FUTURE_NOUNS = ("tomorrow", "morrow")
# "After leaving" happens, and "without leaving" or "afraid of leaving" do not.
_ASSERTING_PREPOSITIONS = frozenset("after on upon by in before while since at with".split())
_ARCHAIC_MODALS = frozenset("wilt shalt canst wouldst shouldst couldst mayst mayest ll".split())
_PERFECT_AUXILIARIES = frozenset("have has had having 've 'd hath hast hadst".split())


class EnglishModality(Modality):
    """Reads Penn Treebank tags and ClearNLP trees, where auxiliaries hang on their verb."""

    implying_verbs = frozenset(
        "begin start commence continue proceed manage contrive happen chance hasten venture "
        "keep go_on make let help force compel oblige cause see hear watch feel find notice "
        "observe behold".split()
    )
    doubting_verbs = frozenset(
        "think believe suppose hope fear wish want imagine fancy dream expect suspect doubt guess "
        "wonder ask pretend deny seem appear order command demand beg pray suggest propose insist "
        "promise intend plan try like love hate avoid consider mind prefer afraid".split()
    )
    state_verbs = frozenset(
        "be have know seem appear belong contain consist own possess resemble mean matter live "
        "dwell exist remain lie depend lack need want wish like love hate dislike prefer believe "
        "suppose hope expect fear care mind deserve require suit cost wear keep hang use concern "
        "involve include surround cover stretch extend regard consider understand intend "
        "enjoy admire owe serve afford last stand sit".split()
    )

    def use(self, parse: Parse, verb: int) -> VerbUse:
        if parse.deps[verb] == "acomp":  # "she was sad"
            verb = parse.heads[verb]
        opener, carrier = _first_conjuncts(parse, verb)
        auxiliaries = parse.dependents(carrier, "aux", "auxpass")
        tense = _tense(parse, carrier, auxiliaries)
        link = _LINKS.get(parse.deps[opener], Link.MAIN)
        modifiers = {parse.lower[child] for child in parse.children[verb]}
        is_supposed = (
            any(_is_modal(parse, auxiliary) for auxiliary in auxiliaries)
            or _is_in_supposing_clause(parse, opener)
            or any(_is_condition(parse, clause) for clause in parse.dependents(opener, "advcl"))
            or (tense is Tense.PRESENT and not modifiers.isdisjoint(_FUTURE_NOUNS))
            or _is_imperative(parse, carrier, auxiliaries)
        )
        governor = None if link is Link.MAIN else parse.heads[opener]
        return VerbUse(tense, link, governor, is_supposed, not modifiers.isdisjoint(_HABITUAL))


def _first_conjuncts(parse: Parse, verb: int) -> tuple[int, int]:
    """Return the verbs whose conjunction and whose auxiliaries this one shares."""
    opener = carrier = verb
    for _ in range(MOST_CONJUNCTS):
        if parse.deps[opener] != "conj" or parse.dependents(opener, "nsubj", "nsubjpass"):
            break
        if crosses_mark(parse, parse.heads[opener], opener):
            break
        has_own_form = parse.tags[opener] in ("VBD", "VBZ") or parse.dependents(
            opener, "aux", "auxpass"
        )
        if carrier == opener and not has_own_form:
            carrier = parse.heads[opener]
        opener = parse.heads[opener]
    return opener, carrier


def _tense(parse: Parse, verb: int, auxiliaries: list[int]) -> Tense:
    first = auxiliaries[0] if auxiliaries else verb
    tag = parse.tags[first]
    has_subject = bool(parse.dependents(verb, "nsubj", "nsubjpass"))
    if tag == "TO" or (tag == "VB" and not (has_subject and parse.deps[verb] != "ccomp")):
        return Tense.INFINITIVE
    if auxiliaries and parse.lower[first] in _PERFECT_AUXILIARIES:
        return Tense.PERFECT
    if tag == "VBD" or (tag == "VBN" and parse.deps[verb] in ("ROOT", "conj")):
        return Tense.PAST
    return Tense.PARTICIPLE if tag in ("VBG", "VBN") else Tense.PRESENT


def _is_modal(parse: Parse, auxiliary: int) -> bool:
    return parse.tags[auxiliary] == "MD" or parse.lower[auxiliary] in _ARCHAIC_MODALS


def _is_condition(parse: Parse, verb: int) -> bool:
    marks = [parse.lower[mark] for mark in parse.dependents(verb, "mark")]
    return "as" not in marks and not _CONDITIONS.isdisjoint(marks)


def _is_in_supposing_clause(parse: Parse, verb: int) -> bool:
    if parse.deps[verb] == "pcomp":
        return parse.lower[parse.heads[verb]] not in _ASSERTING_PREPOSITIONS
    marks = {parse.lower[mark] for mark in parse.dependents(verb, "mark")}
    if not marks.isdisjoint(_SUPPOSING) or {"as", "though"} <= marks:
        return True
    first_two = [parse.deps[child] for child in parse.children[verb][:2]]
    return parse.deps[verb] == "advcl" and first_two == ["aux", "nsubj"]  # "had he come"


def _is_imperative(parse: Parse, verb: int, auxiliaries: list[int]) -> bool:
    if parse.tags[verb] not in ("VB", "VBP") or parse.deps[verb] not in ("ROOT", "ccomp"):
        return False
    has_subject = bool(parse.dependents(verb, "nsubj", "nsubjpass", "csubj", "expl"))
    return not has_subject and all(parse.lower[auxiliary] == "do" for auxiliary in auxiliaries)
