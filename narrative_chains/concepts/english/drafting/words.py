"""The English words that tell a main concept from a remark."""

from functools import cache
from pathlib import Path

from extraction.parse import Parse


def _words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


# Adverbs that tie a clause to its neighbours or stress it, and add nothing once it stands alone.
FILLERS = _words(
    """so then just really actually also now well even ever already however yet still too though
    eventually finally later soon meanwhile suddenly basically either definitely anyway"""
)
VAGUE = _words(
    "thing things stuff whatever everything something anything somehow bunch former latter"
)
# These point to a place or a thing outside the statement.
POINTING = _words("this that these those here there")
PLURAL_SPEAKERS = _words("we us our ours ourselves")
TIMES = _words(
    """time moment minute hour day week month year morning afternoon evening night midnight noon
    dawn while spring summer autumn winter monday tuesday wednesday thursday friday saturday sunday
    o'clock"""
)
# Without what follows these, a verb means something else: "turned a pumpkin", "thinks of her".
BOUND_PREPOSITIONS = _words("into as to of past out off from")

FEELINGS_AND_WISHES = _words(
    """want wish hope need long dream decide determine refuse feel love hate like fear worry miss
    regret trust cry afraid scared angry furious sad happy proud glad grateful ashamed lonely
    jealous nervous anxious surprised shocked relieved upset emotional sorry"""
)
# Verbs after which someone is better or worse off, has something or lacks it, or knows more.
CHANGES = _words(
    """appear arrive vanish disappear escape flee return meet marry divorce die kill murder drown
    wound injure attack eat swallow bite destroy burn break tear crash sink fall collapse
    lose find discover recognise recognize realise realize learn steal rob catch trap capture
    arrest imprison banish free release rescue save help heal cure recover survive mend
    repair fix give grant offer bring send receive win earn inherit buy sell pay reward
    invite order demand forbid warn promise agree decide refuse forgive apologise apologize blame
    accuse betray trick punish thank become change turn transform fit succeed fail graduate hire
    quit found build leave abandon search"""
)
# What someone does in passing, which retellers seldom mention.
GESTURES = _words(
    "look glance stare smile frown nod shake shrug sigh wave sit stand wait lean dress pause"
)
# These say nothing without an object, a place or a manner.
LIGHT_VERBS = _words(
    """be have do go come get make take give put say tell ask answer know think see hear look seem
    happen start begin stop end move turn try want need like feel mean remember walk run climb
    cross reach pop keep let use call agree refuse"""
)
# With "I", these are how a speaker holds the floor: "I mean", "I don't know why".
FLOOR_VERBS = _words("mean guess suppose say know")
# These make a statement one about the story or its broadcast, and not about what happens in it.
ABOUT_THE_TELLING = _words(
    "story narrative tale theme protagonist storyteller episode scene program programme tonight"
)
COMMENTING_VERBS = _words("highlight emphasise emphasize showcase explore revolve illustrate")
TURNING_WORDS = (
    *("suddenly", "finally", "eventually", "but", "until", "instead"),
    *("at last", "in the end", "one day", "one night", "one morning", "one evening"),
)

_COMPLEMENTS = ("dobj", "dative", "attr", "acomp", "oprd", "agent", "prep", "xcomp", "ccomp")


def is_bare(parse: Parse, verb: int) -> bool:
    """Return whether a verb has no object or other complement."""
    return not parse.dependents(verb, *_COMPLEMENTS)


def synonyms(word: str) -> list[str]:
    """Return what retellers say in the place of a word, in the same form."""
    return [other for other in _synonyms().get(word, ()) if other != word]


@cache
def _synonyms() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("synonyms.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(": ") for line in lines if not line.startswith("#"))
    return {word: others.split(", ") for words, others in rows for word in words.split(", ")}
