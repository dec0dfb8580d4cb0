"""A statement without the details that a retelling may lack and still be complete."""

from extraction.parse import Parse
from narrative_chains.concepts.english.drafting.words import BOUND_PREPOSITIONS, TIMES


def gist(parse: Parse) -> str:
    """Return a parsed statement without its times, manners and means.

    Those are not essential: "the key fitted" tells all of "the key fitted perfectly".
    """
    verbs = [token for token, tag in enumerate(parse.tags) if tag.startswith("VB")]
    details = {
        token
        for verb in verbs
        for child in parse.children[verb]
        if child > verb and _is_detail(parse, child, verb)
        for token in parse.subtree(child)
    }
    pieces = [
        parse.text[parse.ends[token - 1] if token else 0 : parse.ends[token]]
        for token in range(len(parse))
        if token not in details
    ]
    return "".join(pieces).replace(",.", ".")


def _is_detail(parse: Parse, token: int, verb: int) -> bool:
    """Whether a verb's dependent only tells when, how or by what means."""
    dep = parse.deps[token]
    if dep == "advmod":
        return parse.lower[token].endswith("ly") and parse.lower[token + 1 : token + 2] != ["ever"]
    if dep == "npadvmod":
        return parse.lemmas[token].lower() in TIMES
    if dep == "advcl":  # "..., resting her hand on his shoulder"
        return parse.words[parse.subtree(token)[0] - 1] == ","
    if dep != "prep" or parse.lower[token] in BOUND_PREPOSITIONS:
        return False
    earlier = [other for other in parse.dependents(verb, "dobj", "prep") if verb < other < token]
    is_time = any(parse.lemmas[noun].lower() in TIMES for noun in parse.dependents(token, "pobj"))
    is_means = parse.lower[token] == "with" and bool(parse.dependents(verb, "dobj"))
    is_further = any(parse.deps[other] == "prep" for other in earlier)
    return bool(earlier) and (is_time or is_means or is_further)
