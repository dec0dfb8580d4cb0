"""Make one phrase of "Käthe von Rienäcker", whose "von" the parser may hang on the verb."""

from extraction.languages.de import verbs
from extraction.parse import Parse

_PARTICLES = frozenset({"von", "van", "zu"})
_NOUN_TAGS = ("NE", "NN")
_TITLES = frozenset("Herr Herrn Frau Fräulein Baron Baronin Graf Gräfin Freiherr".split())


def join_names(parse: Parse) -> None:
    """Hang each particle on the name before it, in place.

    "Sie grüßte Lene von Botho" has two people, so the text must show somewhere that the last word
    is a surname: by a title, or by a place where only one phrase can stand.
    """
    candidates = [
        (particle, surname)
        for particle, word in enumerate(parse.words)
        if word in _PARTICLES and (surname := _surname_after(parse, particle)) is not None
    ]
    surnames = {
        tuple(parse.words[particle : surname + 1])
        for particle, surname in candidates
        if _is_one_phrase(parse, particle, surname)
    }
    for particle, surname in candidates:
        first = particle - 1
        is_joined = all(parse.deps[word] == "pnc" for word in range(first, surname))
        if is_joined or tuple(parse.words[particle : surname + 1]) not in surnames:
            continue
        if first < parse.heads[first] <= surname:
            parse.attach(first, parse.heads[surname], parse.deps[surname])
        parse.attach(particle, first, "mnr")
        parse.tags[particle] = "APPR"
        for word in range(particle + 1, surname + 1):
            parse.attach(word, particle, "nk")


def _surname_after(parse: Parse, particle: int) -> int | None:
    """Return the noun after a particle that follows a name or a title."""
    first = particle - 1
    surname = particle + 2 if parse.words[particle + 1 : particle + 2] == ["der"] else particle + 1
    if surname >= len(parse) or not parse.in_one_sentence(first, surname):
        return None
    follows_name = parse.tags[first] == "NE" or parse.words[first] in _TITLES
    return surname if follows_name and parse.tags[surname] in _NOUN_TAGS else None


def _is_one_phrase(parse: Parse, particle: int, surname: int) -> bool:
    """Whether a title is part of it, or it is all that stands before a main clause's verb."""
    first = particle - 1
    opens_clause = first == 0 or parse.words[first - 1] in '.!?:;"'
    if opens_clause and surname + 1 < len(parse) and verbs.is_finite(parse, surname + 1):
        return True
    # "Er nahm die Frau von Hans mit" has an article.
    has_title = parse.words[first] in _TITLES and not parse.dependents(first, "nk")
    return (has_title or parse.deps[particle] == "pnc") and parse.words[particle] != "zu"
