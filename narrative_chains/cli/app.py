"""`narrative-chains app`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from narrative_chains.cli.concepts_transcribe import SpeechModel
from narrative_chains.cli.console import Device


def open_app(
    folder: Annotated[
        Path, Argument(help="Where your work is kept. It is made if need be.")
    ] = Path("workspace"),
    port: Annotated[int, Option(min=0, max=65535, help="0 takes a free one.")] = 8470,
    browser: Annotated[bool, Option(help="Open the address in a browser.")] = True,
    speech_model: SpeechModel = None,
    device: Device = None,
) -> None:
    """Correct books, audit corpora and assess patients in a browser, on this computer only."""
    from narrative_chains.app.server import serve

    serve(folder, port, browser=browser, speech_model=speech_model, device=device)
