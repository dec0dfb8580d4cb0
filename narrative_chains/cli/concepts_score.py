"""`narrative-chains concepts score`, `review` and `edit`: the commands around the page."""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from narrative_chains.cli import concepts_options as options
from narrative_chains.cli.console import AsJson, Device, Encoding, Force, Page, print_json

if TYPE_CHECKING:
    from narrative_chains.concepts import Checklist
    from narrative_chains.concepts.scoring.norms import Norms
    from narrative_chains.concepts.scoring.results import ConceptScore, RetellingScore

_LINE_WIDTH = 100
# For more retellings than this, the terminal gets each one's totals without its concepts.
_MOST_SHOWN_IN_FULL = 5
_DISCOURSE = {
    "words": "{} words",
    "words_per_minute": "{:.0f} a minute",
    "utterance_length": "{:.1f} an utterance",
    "mattr": "MATTR {:.2f}",
    "core_lexicon": "core lexicon {:.0%}",
}
_CHECKLIST = "JSON, a table (.csv, .xlsx, .ods), or a text or document with one concept a line."

Speaker = Annotated[
    str | None,
    Option(help="Whose words count. [default: the patient, if the labels show who that is]"),
]
Gem = Annotated[str | None, Option(help="The task in a CHAT file, as after @G.")]
Story = Annotated[Path | None, Option(help="The story, to show beside the checklist.")]
Out = Annotated[Path | None, Option(help="Save every code as .json, .csv or .xlsx.")]
Summary = Annotated[Path | None, Option(help="Save one row a retelling as .csv or .xlsx.")]
NormsTable = Annotated[
    Path | None,
    Option("--norms", help="Your reference table, for percentiles: a row for each person."),
]
Duration = Annotated[
    str | None,
    Option(
        help="How long the retelling took (125 or 2:05), or a table with the columns retelling "
        "and duration. [default: from the time marks]"
    ),
]
Lexicon = Annotated[
    Path | None,
    Option(help="A list of core words, one a line. [default: that of a derived checklist]"),
]


def score(
    retellings: Annotated[
        list[Path],
        Argument(help="Transcripts (CHAT, SALT, text, Word, PDF, subtitles), or folders of them."),
    ],
    checklist: Annotated[Path, Option(help=_CHECKLIST)],
    speaker: Speaker = None,
    gem: Gem = None,
    patient: Annotated[str | None, Option(help="The patient's name or number.")] = None,
    date: Annotated[
        datetime | None, Option(formats=["%Y-%m-%d"], help="The day of the assessment.")
    ] = None,
    duration: Duration = None,
    lexicon: Lexicon = None,
    norms: NormsTable = None,
    out: Out = None,
    summary: Summary = None,
    html: Page = None,
    story: Story = None,
    lang: options.English = "en",
    device: Device = None,
    encoding: Encoding = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Suggest AC/AI/IC/II/AB codes for retellings, for a clinician to confirm or correct.

    The suggestions have not been validated for clinical use.
    """
    from narrative_chains import concepts
    from narrative_chains.concepts.scoring.texts import require_language

    require_language(lang)
    outputs = _Outputs(out, summary, html, as_json)
    other_inputs = [checklist, story, norms, duration, lexicon]
    outputs.check([*retellings, *other_inputs], force)
    main_concepts = _read_checklist(checklist, story, encoding)
    reference = _read_norms(norms, len(main_concepts.concepts), encoding)
    words = concepts.read_lexicon(lexicon, encoding) if lexicon else main_concepts.lexicon
    transcripts, left_out = concepts.read_retellings(
        retellings, speaker, gem, encoding, lang, ignore=[*other_inputs, out, summary, html]
    )
    if duration:
        transcripts = concepts.with_durations(transcripts, duration, encoding)
    scores = concepts.score(main_concepts, concepts.with_lexicon(transcripts, words), device=device)
    day = date.date().isoformat() if date else None
    scores = [replace(one, patient=patient, date=day) for one in scores]
    outputs.write(checklist.stem, main_concepts, scores, reference, left_out)


def review(
    scores: Annotated[Path, Argument(help="Scores from `concepts score --out` or from the page.")],
    checklist: Annotated[
        Path | None, Option(help="Their checklist, to show its alternatives and its story.")
    ] = None,
    duration: Duration = None,
    lexicon: Lexicon = None,
    norms: NormsTable = None,
    out: Out = None,
    summary: Summary = None,
    html: Page = None,
    story: Story = None,
    encoding: Encoding = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Open saved scores again: as a page, as a summary, or against norms. No code changes."""
    from narrative_chains.concepts import read_lexicon, read_scores, with_durations, with_lexicon
    from narrative_chains.concepts.scoring.score_files import checklist_of

    outputs = _Outputs(out, summary, html, as_json)
    outputs.check([scores, checklist, story, norms, duration, lexicon], force)
    saved = read_scores(scores, encoding)
    main_concepts = checklist_of(
        saved, _read_checklist(checklist, None, encoding) if checklist else None
    )
    retellings = [one.retelling for one in saved]
    if duration:
        retellings = with_durations(retellings, duration, encoding)
    if words := read_lexicon(lexicon, encoding) if lexicon else main_concepts.lexicon:
        retellings = with_lexicon(retellings, words)
    saved = [replace(one, retelling=new) for one, new in zip(saved, retellings, strict=True)]
    reference = _read_norms(norms, len(main_concepts.concepts), encoding)
    name = scores.stem.removesuffix("-scores")
    outputs.write(name, _with_story(main_concepts, story, encoding), saved, reference, {})


def edit(
    checklist: Annotated[Path, Argument(help=_CHECKLIST)],
    html: Annotated[Path, Option(help="The page to write.")],
    story: Story = None,
    encoding: Encoding = None,
    force: Force = False,
) -> None:
    """Write the page in which to edit a checklist that you already have."""
    from narrative_chains.report.concepts import write_review

    _Outputs(html=html).check([checklist, story], force)
    write_review(html, checklist.stem, _read_checklist(checklist, story, encoding))
    print(f"Open {html} in a browser.")


@dataclass(frozen=True, slots=True)
class _Outputs:
    out: Path | None = None
    summary: Path | None = None
    html: Path | None = None
    as_json: bool = False

    def check(self, inputs: Sequence[str | Path | None], force: bool) -> None:
        from extraction.outputs import check_outputs
        from narrative_chains.concepts.checklists.checklist import check_ending
        from narrative_chains.concepts.scoring import score_files

        if self.out:
            check_ending(self.out, score_files.SCORE_FORMATS)
        if self.summary:
            check_ending(self.summary, score_files.SUMMARY_FORMATS)
        check_outputs([self.out, self.summary, self.html], inputs, force)

    def write(
        self,
        name: str,
        checklist: "Checklist",
        scores: "Sequence[RetellingScore]",
        norms: "Norms | None",
        left_out: Mapping[str, str],
    ) -> None:
        from narrative_chains.concepts import save_scores, save_summary
        from narrative_chains.concepts.scoring.score_files import score_as_json
        from narrative_chains.report.concepts import write_review

        if self.out:
            save_scores(self.out, scores, norms)
        if self.summary:
            save_summary(self.summary, scores, norms, left_out)
        if self.html:
            write_review(self.html, name, checklist, scores, norms, left_out.values())
        if self.as_json:
            print_json([score_as_json(one, norms) for one in scores])
            return
        is_saved = bool(self.out or self.html or self.summary)
        _print_scores(scores, norms, in_full=len(scores) <= _MOST_SHOWN_IN_FULL or not is_saved)
        if left_out:
            print(f"Scored {len(scores)}, and left out {len(left_out)}: {', '.join(left_out)}")


def _read_checklist(checklist: Path, story: Path | None, encoding: str | None) -> "Checklist":
    from narrative_chains.concepts import read_checklist

    return _with_story(read_checklist(checklist, encoding), story, encoding)


def _with_story(checklist: "Checklist", story: Path | None, encoding: str | None) -> "Checklist":
    from extraction.documents.reader import read_story
    from narrative_chains.concepts.checklists.files import with_story
    from narrative_chains.concepts.english import LANG

    if not story:
        return checklist
    return with_story(checklist, read_story(story, LANG, encoding).text)


def _read_norms(path: Path | None, concepts: int, encoding: str | None) -> "Norms | None":
    from narrative_chains.concepts import read_norms

    if not path:
        return None
    norms = read_norms(path, encoding)
    norms.check_fits(concepts)
    return norms


def _print_scores(scores: "Sequence[RetellingScore]", norms: "Norms | None", in_full: bool) -> None:
    from narrative_chains.concepts.scoring.results import CAUTION

    for one in scores:
        speaker = f" ({one.retelling.speaker})" if one.retelling.speaker else ""
        if one.composite is None:
            print(f"{one.retelling.name}{speaker}: no composite, as a concept has no code")
        else:
            print(f"{one.retelling.name}{speaker}: composite {one.composite} of {one.maximum}")
            _print_measures(one, norms)
        if in_full:
            for number, concept in enumerate(one.concepts, 1):
                _print_concept(number, concept)
        print()
    if not all(concept.is_settled for one in scores for concept in one.concepts):
        print(textwrap.fill(f"{CAUTION} Review those marked ? first.", _LINE_WIDTH))


def _print_measures(score: "RetellingScore", norms: "Norms | None") -> None:
    from narrative_chains.concepts.scoring.score_files import all_measures

    measures = all_measures(score)
    counts = ", ".join(f"{count} {code}" for code, count in score.counts.items())
    figures = [counts, f"Kong's composite {measures['kong_composite']}"]
    if score.retelling.duration:
        figures.append(f"{measures['concepts_per_minute']:g} attempts a minute")
    if score.order is not None:
        figures.append(f"order {score.order:.2f}")
    print(f"     {'; '.join(figures)}")
    known = {
        text: measures[name] for name, text in _DISCOURSE.items() if measures[name] is not None
    }
    if known:
        print(f"     {'; '.join(text.format(value) for text, value in known.items())}")
    if norms:
        ranks = [
            f"{name} {'below the table' if rank is None else f'{rank:g}'}"
            for name, rank in norms.percentiles(measures).items()
            if measures[name] is not None
        ]
        print(f"     percentiles in {norms.description}: {', '.join(ranks)}")


def _print_concept(number: int, concept: "ConceptScore") -> None:
    print(f"{number:3}. {concept.code or '--'}{'?' if concept.is_doubtful else ' '} {concept.text}")
    if not concept.present:
        return
    if concept.evidence:
        print(f"           said: {concept.evidence}")
    for mark in ("inaccurate", "absent"):
        if elements := [element.text for element in concept.elements if element.mark == mark]:
            print(f"           {mark}: {' | '.join(elements)}")
