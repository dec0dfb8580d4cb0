"""Find the names that the tagger took for other words, as it takes "Dolly" for an adverb."""

from extraction.parse import Parse

_SUSPECT_TAGS = frozenset("RB JJ UH MD VB VBP FW".split())
_FINITE_TAGS = ("VBD", "VBZ", "MD")
_LOOSE_LABELS = ("advmod", "npadvmod", "acomp", "oprd", "intj", "xcomp", "pcomp", "amod", "dep")


def recover_names(parse: Parse) -> None:
    """Retag each word that the text uses as a name elsewhere, and give it its role, in place."""
    capitalised = [token for token, word in enumerate(parse.words) if word.istitle()]
    names = _names(parse, capitalised)
    for token in capitalised:
        if parse.tags[token] not in _SUSPECT_TAGS or parse.words[token] not in names:
            continue
        if (verb := _verb_without_subject(parse, token)) is not None:
            parse.attach(token, verb, "nsubj")
        elif not _follows_small_word(parse, token) or parse.heads[token] > token:
            continue  # "Will you come?", "the Long Room"
        elif parse.heads[token] == token - 1 and parse.deps[token] in _LOOSE_LABELS:
            parse.deps[token] = "dobj" if parse.language.is_verb(parse, token - 1) else "pobj"
        parse.tags[token], parse.lemmas[token] = "NNP", parse.words[token]


def _names(parse: Parse, capitalised: list[int]) -> set[str]:
    """Return the words that have a capital inside a sentence, and head a phrase there."""
    vocabulary = set(parse.words)

    def is_name(token: int) -> bool:
        if not _follows_small_word(parse, token) or parse.deps[token] in ("compound", "amod"):
            return False
        if parse.tags[token] in ("NNP", "NN"):
            return True
        # Verse has capitals on any word, and "he is English" has one on an adjective.
        is_speaker = parse.lemmas[token - 1] in parse.language.speech.verbs
        is_adjective = parse.tags[token] == "JJ" and not is_speaker
        return not is_adjective and parse.lower[token] not in vocabulary

    return {parse.words[token] for token in capitalised if is_name(token)}


def _follows_small_word(parse: Parse, token: int) -> bool:
    return parse.in_one_sentence(token - 1, token) and parse.words[token - 1].islower()


def _verb_without_subject(parse: Parse, name: int) -> int | None:
    """Return the main verb if a finite verb follows the name and has no other subject."""
    verb = name + 1
    if verb == len(parse) or not parse.in_one_sentence(name, verb):
        return None
    if parse.tags[verb] not in _FINITE_TAGS:
        return None
    if parse.deps[verb] in ("aux", "auxpass"):
        verb = parse.heads[verb]
    return verb if parse.dependents(verb, "nsubj", "nsubjpass") in ([], [name]) else None
