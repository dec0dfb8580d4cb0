"""How alike two stories are, and what in them corresponds."""

from dataclasses import dataclass, field
from pathlib import Path

from extraction.errors import InputError
from extraction.pretrained import revisions
from narrative_chains.stories.language_choice import check_language, similarity_of
from narrative_chains.stories.matching import (
    Counterparts,
    Episode,
    Match,
    match_characters,
    match_episodes,
    match_events,
)
from narrative_chains.stories.parts import cut_up
from narrative_chains.stories.reading import Reader, has_words
from narrative_chains.stories.vectors import StoryVectors


@dataclass(frozen=True)
class Comparison:
    """What `compare` finds. Episodes and events are in the order of both stories.

    Attributes:
        plot: The cosine of the `plot` vectors: is it the same course of events?
        overall: That of the `overall` vectors: is it the same story?
        alignment: The events that match, one to one.
        episodes: The stretches that tell the same.
        characters: Who in one story is who in the other.
        provenance: The version of this package and of each model that took part.
    """

    plot: float
    overall: float
    alignment: list[Match]
    episodes: list[Episode] = field(default_factory=list)
    characters: list[Counterparts] = field(default_factory=list)
    provenance: dict[str, str] = field(default_factory=dict)


def compare(
    a: str,
    b: str,
    lang: str,
    *,
    quality: str = "accurate",
    encoder: str | Path | None = None,
    device: str | None = None,
) -> Comparison:
    """Compare two stories.

    Args:
        a: The text of one.
        b: The text of the other.
        lang: "de" or "en", or "multi" to read each in its own language.
        quality: How well characters are told apart: "accurate" or "fast". The two scores do not
            depend on it.
        encoder: That of the two scores, as for `StoryVectors`. What matches does not depend on it.
        device: Where the models run. By default the fastest device that there is.

    Example:
        >>> result = compare("A fox praised a crow.", "A beggar flattered a widow.", "en")
        >>> matches = [(match.a.event, match.b.event) for match in result.alignment]
    """
    for name, text in (("the first story", a), ("the second story", b)):
        if not has_words(text):
            raise InputError(f"{name} is empty. Check the file.")
        check_language(text, lang, name)
    vectors = StoryVectors.shared(lang, encoder, device)
    read = vectors.read if quality == "fast" else Reader.shared(lang, quality, device)
    readings = read(a), read(b)
    # The scores are those of `embed` and `search`, which always read fast.
    fast_readings = readings if read is vectors.read else (vectors.read(a), vectors.read(b))

    # The parts come first: where one encoder serves both, the scores find their passages cached.
    aligner = similarity_of(lang).aligner
    aligning_encoder = vectors.encoder(aligner.encoder)
    first, second = cut_up(readings, aligning_encoder)
    episodes = match_episodes(first, second, aligner)
    events = match_events(first, second, aligner)

    def cosine(aspect: str) -> float:
        story_a, story_b = vectors.embed_readings(fast_readings, aspect)
        return float((story_a.vector @ story_b.vector).clip(-1, 1))

    models = revisions(aligner.encoder) | read.pipelines() | read.resolvers()
    return Comparison(
        plot=cosine("plot"),
        overall=cosine("overall"),
        alignment=[pair.as_match() for pair in events],
        episodes=episodes,
        characters=match_characters(first, second, episodes, events, aligning_encoder),
        provenance=vectors.provenance("overall") | models,
    )
