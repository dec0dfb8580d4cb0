"""`narrative-chains concepts derive`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from narrative_chains.cli.concepts_score import Duration, Gem, Speaker, Story
from narrative_chains.cli.console import AsJson, Device, Encoding, Force, Page, Quality, print_json


def derive(
    retellings: Annotated[
        list[Path], Argument(help="Healthy speakers' transcripts of one story, or folders of them.")
    ],
    share: Annotated[
        float,
        Option(
            help="Of the speakers who must say a concept. [default: a third]", show_default=False
        ),
    ] = 1 / 3,
    out: Annotated[Path | None, Option(help="Save it as .json, .xlsx, .csv or .txt.")] = None,
    norms: Annotated[
        Path | None, Option(help="Save the speakers' own scores as .csv or .xlsx, for norms.")
    ] = None,
    html: Page = None,
    story: Story = None,
    speaker: Speaker = None,
    gem: Gem = None,
    duration: Duration = None,
    quality: Quality = "accurate",
    device: Device = None,
    encoding: Encoding = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Build a checklist, a core lexicon and norms from healthy speakers' retellings."""
    from extraction.documents.reader import read_story
    from extraction.outputs import check_outputs
    from narrative_chains import concepts
    from narrative_chains.concepts.checklists.checklist import FORMATS, check_ending
    from narrative_chains.concepts.checklists.files import with_story
    from narrative_chains.concepts.scoring.score_files import SUMMARY_FORMATS
    from narrative_chains.report.concepts import write_review

    for path, endings in ((out, FORMATS), (norms, SUMMARY_FORMATS)):
        if path:
            check_ending(path, endings)
    check_outputs([out, norms, html], [*retellings, story, duration], force)
    text = read_story(story, encoding=encoding).text if story else None
    transcripts, left_out = concepts.read_retellings(
        retellings, speaker, gem, encoding, ignore=[story, duration, out, norms, html]
    )
    if duration:
        transcripts = concepts.with_durations(transcripts, duration, encoding)
    derivation = concepts.derive(transcripts, share, quality=quality, device=device)
    checklist = with_story(derivation.checklist, text) if text else derivation.checklist

    if out:
        checklist.save(out)
    if html:
        write_review(html, (out or html).stem, checklist, left_out=left_out.values())
    if norms:
        concepts.save_summary(norms, derivation.left_out_scores())
    if as_json:
        print_json(checklist.as_json())
        return
    print(f"A draft for a clinician to edit, {checklist.generator}\n")
    for number, concept in enumerate(checklist.concepts, 1):
        elements = (" / ".join(element.wordings) for element in concept.essentials)
        print(f"{number:3}. {concept.support:4.0%}  {concept.text}\n{'':11}{' | '.join(elements)}")
    print(f"\nCore lexicon: {', '.join(checklist.lexicon)}")
