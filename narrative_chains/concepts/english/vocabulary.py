"""The English words that the scoring of retellings must know by heart."""

from extraction.languages.reference_terms import by_word


def _words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


_FAMILIAR_WORDS = {
    "mother": "mom mum mommy mummy mama momma",
    "father": "dad daddy papa",
    "grandmother": "grandma granny gran nana",
    "grandfather": "grandpa granddad grandad",
    "stepmother": "stepmom stepmum",
    "child": "kid youngster",
    "man": "guy fellow fella gentleman",
    "woman": "lady gal",
    "boy": "lad",
    "dog": "doggy doggie puppy pup",
    "cat": "kitty kitten",
    "police": "cop policeman",
    "firefighter": "fireman",
    "neighbor": "neighbour",
    "picture": "photo photograph",
    "television": "tv",
    "refrigerator": "fridge",
    "bicycle": "bike",
    "airplane": "plane aeroplane",
    "someone": "somebody",
    "in": "into",
    "on": "onto upon",
    "out": "outside outdoors",
}
PLAIN_WORD = by_word(_FAMILIAR_WORDS)

# Most nouns in -er are people ("farmer"), but not these.
THINGS_LIKE_PERSONS = _words(
    """water letter paper ladder dinner supper butter hamburger burger flower river corner
    tower weather winter summer computer sweater counter drawer hammer number order answer matter
    center shower finger shoulder newspaper beer pepper cover power danger trailer container
    freezer toaster mower feather shelter chapter disaster murder thunder poster platter saucer
    diaper cracker sticker folder stroller list fist wrist mist"""
)
GROUPS = _words("people family couple police crowd crew team class everyone everybody department")
# Words for people that a speaker may use for a name or a role, much as a pronoun.
GENERAL_PERSONS = _words("man woman boy girl child person people")
GENERAL_VERBS = _words(
    """get have do go come take put make give want try start begin keep say tell think look see
    use like need know seem let"""
)
# What two do together, so that "Anna met Tom" says the same as "Tom met Anna".
MUTUAL_VERBS = _words(
    "marry meet dance talk speak live play fight argue kiss hug date reunite collide agree fit"
)

PERSON_PRONOUNS = _words("he him his she her")
THING_PRONOUNS = _words("it its this that")
PLURAL_PRONOUNS = _words("they them their these those 'em")
SPEAKER_PRONOUNS = _words("i me we us you")
VAGUE = _words(
    """thing thingy thingie thingamajig thingamabob whatchamacallit whatsit doohickey stuff
    something somebody someone somewhere anything everything whatever whatnot place one ones"""
)
NEGATIONS = _words("not n't never cannot nobody neither")
# Words that fill speech without adding to what is told.
EMPTY = _words(
    """oh well okay ok yeah yes yep no so then just really actually also too very now here there
    all again still even maybe probably kinda sorta anyway alright gonna gon na wanna quite pretty
    always usually already finally along"""
)
ADVERBIAL_PARTICLES = _words("up down off out over away around no")
# These change what a verb means, though the parser often takes them for mere adverbs.
VERB_PARTICLES = ADVERBIAL_PARTICLES - {"no"} | _words("apart aside back round in on open shut")
PARTICLES = ADVERBIAL_PARTICLES | _words("in into on onto through under after at to with for from")
LINKS = _words("and but so then because 'cause cause when while until or if where")
DETERMINERS = _words("the a an his her their its my your our some this that")
