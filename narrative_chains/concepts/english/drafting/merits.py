"""What the words of a statement tell about its worth as a main concept."""

from collections.abc import Collection

from extraction.parse import Parse
from narrative_chains.concepts.english.drafting import words
from narrative_chains.concepts.english.drafting.clauses import Cut
from narrative_chains.concepts.english.drafting.naming import THIRD_PERSON
from narrative_chains.concepts.english.drafting.statement import Trait
from narrative_chains.concepts.english.drafting.voices import FIRST_PERSON, SECOND_PERSON
from narrative_chains.concepts.english.vocabulary import VERB_PARTICLES

_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
_AUXILIARIES = ("aux", "auxpass", "neg")
_PRONOUNS = {*THIRD_PERSON, *FIRST_PERSON, *SECOND_PERSON, *words.PLURAL_SPEAKERS}
# A clinician can mend a pronoun, and can only delete a comment on the story.
_FITNESS_WITHOUT_A_NAME, _FITNESS_OF_A_COMMENT = 0.3, 0.1
_SHORTEST_SENTENCE = 5  # tokens


def is_fragment(parse: Parse, verb: int, tokens: Collection[int]) -> bool:
    """Return whether these tokens lack what their verb needs, as "they went" and "she said" do."""
    if not parse.tags[verb].startswith("VB"):
        return False
    rest = [child for child in parse.children[verb] if child in tokens and child > verb]
    rest = [child for child in rest if parse.deps[child] not in (*_AUXILIARIES, "punct", "cc")]
    lemma = parse.lemmas[verb]
    if any(parse.deps[child] not in ("prt", "advmod", "npadvmod") for child in rest):
        last = max(tokens)
        return parse.tags[last] in ("IN", "TO", "CC") and parse.lower[last] in ("like", "to", "and")
    if parse.dependents(verb, "auxpass"):  # "the gate was locked"
        return False
    if lemma == "be" or lemma in parse.language.speech.verbs:
        return True
    if rest:  # "ran away" tells something, and "turned round" does not
        particles = {parse.lower[child] for child in rest}
        is_particle = all(parse.deps[child] == "prt" for child in rest)
        is_idle = is_particle or particles <= VERB_PARTICLES - {"away", "back"}
        return is_idle and lemma in words.LIGHT_VERBS | words.GESTURES
    return lemma not in words.CHANGES or lemma in words.LIGHT_VERBS


def is_vague(parse: Parse, cut: Cut) -> bool:
    """Return whether a cut is small talk, a comment, or leans on words that it lacks."""
    is_holding_the_floor = (
        parse.lower[cut.subject] in FIRST_PERSON | SECOND_PERSON
        and parse.lemmas[cut.verb] in words.FLOOR_VERBS
        and parse.tags[cut.verb] != "VBD"
        and not any(parse.tags[aux] == "VBD" for aux in parse.dependents(cut.verb, "aux"))
    )
    is_introduction = parse.lower[cut.subject] == "name"
    is_maxim = parse.lower[cut.subject] == "people" and parse.tags[cut.verb] in ("VBP", "VB")
    if is_holding_the_floor or is_introduction or is_maxim:
        return True
    if _is_comment(parse, cut.verb, cut.subject) or _has_torn_subject(parse, cut):
        return True
    return any(_points_elsewhere(parse, token) for token in (*cut.tokens, *cut.role))


def _has_torn_subject(parse: Parse, cut: Cut) -> bool:
    """Whether a subject lost its article, or the first of the names in "two men, A and B"."""
    start = cut.tokens[0]
    is_bare = parse.tags[cut.subject] == "NN" and not parse.dependents(cut.subject, "det", "poss")
    has_lost_article = is_bare and parse.lower[max(start - 1, 0)] in words.POINTING
    is_split = parse.dependents(cut.subject, "appos") and parse.dependents(cut.subject, "conj")
    return has_lost_article or bool(is_split and parse.tags[cut.subject] == "NNS")


def _points_elsewhere(parse: Parse, token: int) -> bool:
    word = parse.lower[token]
    is_we = word in words.PLURAL_SPEAKERS and parse.tags[token] == "PRP"
    if is_we or word in words.VAGUE:
        return True
    is_pointing = parse.tags[token] in ("DT", "RB") and parse.deps[token] not in ("det", "expl")
    return is_pointing and word in words.POINTING


def _is_comment(parse: Parse, verb: int, subject: int) -> bool:
    nouns = [subject, *parse.dependents(verb, "attr")]
    if parse.lemmas[verb] in ("share", "recount"):
        nouns += parse.dependents(verb, "dobj")
    return parse.lemmas[verb] in words.COMMENTING_VERBS or any(
        parse.lemmas[noun] in words.ABOUT_THE_TELLING for noun in nouns
    )


def traits(parse: Parse, cut: Cut) -> frozenset[Trait]:
    """Return what a cut's words tell about its place in the plot."""
    verb = cut.verb
    predicates = {parse.lemmas[token] for token in (verb, *parse.dependents(verb, "acomp"))}
    links = {parse.lower[token] for token in parse.dependents(verb, "mark", "advmod")}
    is_progressive = any(
        parse.tags[one] == "VBG" for one in (verb, *parse.dependents(verb, "auxpass"))
    )
    is_done = not is_progressive and not parse.dependents(verb, "neg")
    is_setting = bool(links & {"when", "while", "as", "before"}) and verb < parse.heads[verb]
    holds = {
        Trait.CHANGE: bool(predicates & words.CHANGES) and is_done,
        Trait.TURN: _follows_turn(parse, cut),
        Trait.INNER_LIFE: bool(predicates & words.FEELINGS_AND_WISHES),
        Trait.IDENTITY: bool(cut.role or (predicates == {"be"} and parse.dependents(verb, "attr"))),
        Trait.BACKGROUND: is_progressive or is_setting,
        Trait.GESTURE: bool(predicates & words.GESTURES),
        Trait.REPORTED: cut.speaker is not None,
        Trait.SHORTENED: cut.is_shortened,
    }
    return frozenset(trait for trait, is_there in holds.items() if is_there)


def _follows_turn(parse: Parse, cut: Cut) -> bool:
    """Whether the two words before the subject, or one before the verb, announce a turn."""
    start = cut.tokens[0]
    before = [*parse.lower[max(start - 4, 0) : start], parse.lower[cut.verb - 1]]
    opening = f" {' '.join(before)} "
    return any(f" {phrase} " in opening for phrase in words.TURNING_WORDS)


def fitness(parse: Parse) -> float:
    """Return how well a parsed statement would serve as a concept, from 0 to 1.

    A fragment gets 0. A statement that needs its context, or is about the telling and not about
    the events, gets little.
    """
    verb = next((token for token, head in enumerate(parse.heads) if head == token), None)
    subjects = [] if verb is None else parse.dependents(verb, *_SUBJECTS)
    if verb is None or not subjects:
        # A longer one may be a sentence that parses as a noun phrase: "the slipper fit Anna".
        return _FITNESS_OF_A_COMMENT if len(parse) >= _SHORTEST_SENTENCE else 0.0
    if _is_comment(parse, verb, subjects[0]):
        return _FITNESS_OF_A_COMMENT
    opening = parse.subtree(subjects[0])[0]
    is_unnamed = parse.lower[opening] in _PRONOUNS or _points_elsewhere(parse, opening)
    needs_more = is_unnamed or parse.lemmas[verb] in words.LIGHT_VERBS
    if needs_more and is_fragment(parse, verb, range(len(parse))):
        return 0.0
    objects = parse.dependents(verb, "dobj", "dative")
    has_unnamed_object = any(parse.lower[token] in ("him", "her", "them") for token in objects)
    return _FITNESS_WITHOUT_A_NAME if is_unnamed or has_unnamed_object else 1.0
