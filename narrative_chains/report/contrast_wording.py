"""What the page, the plot and the terminal say of a contrast."""

from narrative_chains.corpus.contrast.resampling import FEWEST_UNITS
from narrative_chains.corpus.contrast.results import Contrast, Estimate
from narrative_chains.report.wording import counted


def with_interval(figure: Estimate, signed: bool = False) -> str:
    """Return such as "30.6 (25.0 to 36.7)". A narrow interval near 0 gets a second decimal."""
    is_small = figure.interval and max(map(abs, figure.interval)) < 1
    style = f"{'+' if signed else ''}.{2 if is_small else 1}f"
    if figure.interval is None:
        return format(figure.value, style)
    low, high = figure.interval
    return f"{figure.value:{style}} ({low:{style}} to {high:{style}})"


def unclassified(contrast: Contrast) -> str:
    """Return a sentence on how much a contrast could not put on any side."""
    shares = contrast.unclassified

    def listed(*keys: str) -> str:
        names = {key: key.removesuffix("_without_gender").replace("_", " ") for key in keys}
        return ", ".join(f"{shares[key]:.1f}% of the {names[key]}" for key in keys if key in shares)

    if contrast.kind == "gender":
        return (
            f"Left out, with no known gender: {listed('characters', 'mentions', 'words_spoken')}."
        )
    sentence = f"Left out, with no {contrast.by}: {listed('documents', 'words')}."
    if no_gender := listed("mentions_without_gender", "words_spoken_without_gender"):
        sentence += f" Women's shares leave out, with no known gender: {no_gender}."
    return sentence


def conclusions(contrast: Contrast) -> list[str]:
    """Return the findings, or else a sentence on why there is none."""
    differences = [figure for side in contrast.sides for figure in side.differences.values()]
    if not any(figure.interval for figure in (*contrast.trends.values(), *differences)):
        return [f"There are too few {contrast.unit}s to tell a difference from chance."]
    return contrast.findings or ["No rate differs by more than chance would explain."]


def intervals_note(contrast: Contrast) -> str:
    """Return a sentence on where the intervals come from."""
    if not any(rate.interval for side in contrast.sides for rate in side.rates.values()):
        return f"Intervals need {FEWEST_UNITS} {contrast.unit}s on a side."
    return f"The 95% intervals resample {counted(contrast.unit_count, contrast.unit)}."


def method_notes(contrast: Contrast, mark: str) -> list[str]:
    """Return what a reader must know of the intervals, and of the `mark` that a finding has."""
    return [
        f"{intervals_note(contrast)} They do not cover the extractor's errors.",
        f"{mark} marks a finding. Chance alone gives one in at most one contrast of twenty.",
    ]
