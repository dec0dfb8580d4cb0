"""`narrative-chains concepts transcribe`"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from extraction.errors import InputError
from extraction.outputs import check_output
from narrative_chains.cli.console import AsJson, Device, Force, print_json

SpeechModel = Annotated[
    str | None,
    Option(help="A Whisper model's hub name or folder. [default: openai/whisper-small.en]"),
]


def transcribe(
    recording: Annotated[Path, Argument(help="An English audio or video file of up to an hour.")],
    out: Annotated[
        Path | None, Option(help="The .cha file to write. By default beside the recording.")
    ] = None,
    model: SpeechModel = None,
    device: Device = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Draft a recording's transcript as CHAT, on this machine, for a clinician to correct."""
    from narrative_chains.concepts.recordings import drafts

    out = out or recording.parent / f"{recording.stem}.cha"
    if out.suffix.lower() != ".cha":
        raise InputError(f"{out} must end in .cha.")
    check_output(out, [recording], force)
    lines = drafts.transcribe(recording, model or drafts.SPEECH_MODEL, device)
    drafts.save_draft(out, lines, recording)
    if as_json:
        print_json({"file": str(out), "utterances": list(map(asdict, lines))})
        return
    print(f"The draft is {out}. {drafts.DRAFT_CAUTION}")
    print("It can be scored once every *UNK has become *PAR or *INV.")
