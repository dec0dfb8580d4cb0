"""Find the verb whose subject a German verb shares, as "ging" does in "er kam und ging".

In the long sentences of stories the parser often joins the wrong verbs, so word order and
agreement decide, and the tree only where they do not.
"""

from collections.abc import Iterator

from extraction.languages.de import verbs
from extraction.languages.quotation_marks import QuotationMarks
from extraction.parse import Parse

_FARTHEST_SHARED_SUBJECT = 80  # tokens


def verb_with_same_subject(parse: Parse, verb: int, marks: QuotationMarks) -> int | None:
    """Find the earlier verb to which a verb with no subject of its own is joined.

    Args:
        parse: A mended German parse.
        verb: The topmost verb of its clause.
        marks: The edges of direct speech, across which nothing is shared.

    Returns:
        The earlier verb, or None if there is none, as for an order.
    """
    conjunct = _parsed_conjunct(parse, verb)
    if conjunct is not None and marks.separate(verb, conjunct):
        conjunct = None
    if not verbs.is_finite(parse, verb):
        return conjunct
    if verbs.may_be_imperative(parse, verb):
        return conjunct if conjunct is not None and _has_ich(parse, conjunct) else None
    earlier_verbs = _agreeing_verbs_before(parse, verb, marks)
    if verb == 0 or parse.tags[verb - 1] not in ("KON", "$,", "$("):
        # A verb that comes last, as in "und ihn verschluckte", goes on with a subordinate clause.
        is_last = verbs.ends_clause(parse, verb)
        nearest = next(earlier_verbs, None) if is_last and conjunct is not None else None
        return nearest if nearest is not None and verbs.is_subordinate(parse, nearest) else conjunct
    if not _is_statement(parse, verb):
        return conjunct
    fitting = (earlier for earlier in earlier_verbs if _can_go_on(parse, earlier, verb, conjunct))
    return next(fitting, conjunct)


def _agreeing_verbs_before(parse: Parse, verb: int, marks: QuotationMarks) -> Iterator[int]:
    """Yield the paragraph's earlier verbs that could have the same subject, nearest first."""
    for earlier in reversed(range(max(verb - _FARTHEST_SHARED_SUBJECT, 0), verb)):
        if parse.paragraphs[earlier] != parse.paragraphs[verb]:
            return
        if _agree(parse, earlier, verb) and not marks.separate(earlier, verb):
            yield earlier


def _parsed_conjunct(parse: Parse, verb: int) -> int | None:
    if parse.deps[verb] != "cj":
        return None
    head = parse.heads[verb]
    return parse.heads[head] if parse.deps[head] == "cd" else head


def _has_ich(parse: Parse, verb: int) -> bool:
    """Whether the verb, or the first of its conjuncts, has the subject "ich"."""
    first = verbs.first_conjunct(parse, verb)
    subjects = parse.dependents(verb, "sb") or parse.dependents(first, "sb")
    return any(parse.lower[subject] == "ich" for subject in subjects)


def _is_statement(parse: Parse, verb: int) -> bool:
    """A present such as "geht" may be an order, and a past or an auxiliary is none."""
    is_joined = parse.tags[verb - 1] == "KON"
    return verbs.is_past(parse, verb) or (is_joined and parse.tags[verb] in ("VAFIN", "VMFIN"))


def _agree(parse: Parse, earlier: int, verb: int) -> bool:
    if not verbs.is_finite(parse, earlier):
        return False
    return verbs.is_plural(parse, earlier) == verbs.is_plural(parse, verb)


def _can_go_on(parse: Parse, earlier: int, verb: int, conjunct: int | None) -> bool:
    """Whether the verb can continue the earlier one's clause. The parser's choice needs less."""
    is_past = verbs.is_past(parse, verb)
    if verbs.is_subordinate(parse, earlier):
        # Speech also has "wenn einer kommt und will hinüber".
        return verbs.ends_clause(parse, verb) or (earlier == verb - 2 and not is_past)
    if earlier == conjunct:
        return True
    # "Es war dunkel" only interrupts the tale.
    is_aside = parse.lemmas[earlier] == "sein" and any(
        parse.lower[subject] in ("es", "das") for subject in parse.dependents(earlier, "sb", "ep")
    )
    return conjunct is None or (verbs.is_past(parse, earlier) == is_past and not is_aside)
