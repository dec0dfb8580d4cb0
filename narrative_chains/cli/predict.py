import os
import re
from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from extraction.errors import InputError
from narrative_chains.cli.console import AsJson, Device, Encoding, Quality, print_json
from narrative_chains.cli.experiments import ConfigDir, Model

# One word, or words with an ending such as ".txt".
_FILE_NAME = re.compile(r"\S*|.*\.[A-Za-z]\w{1,8}")


def predict(
    model: Model,
    chain: Annotated[
        str, Argument(help='Events such as "(A, kill, B) (C, _, A)", some sentences, or a file.')
    ],
    choices: Annotated[str, Option(help="Rank only these verbs: arrest,marry,thank")] = "",
    top: Annotated[int, Option(min=1, help="How many verbs to list.")] = 10,
    protagonist: Annotated[str | None, Option(help="Whose next event, for a text.")] = None,
    quality: Quality = "accurate",
    device: Device = None,
    encoding: Encoding = None,
    config_dir: ConfigDir = None,
    as_json: AsJson = False,
) -> None:
    """Rank verbs for the _ in a chain, or for what comes next in a text."""
    from narrative_chains.prediction.notation import is_notation, parse_chain

    # Unlike Path.exists, this takes a text that is too long for a file's name.
    is_path = os.path.exists(chain)  # noqa: PTH110
    text = _read(chain, encoding) if is_path else chain
    is_chain = is_notation(text, strictly=is_path)
    if is_chain:
        parse_chain(text)  # a typing mistake should not wait for the model
    elif not is_path and _FILE_NAME.fullmatch(chain.strip()):
        raise InputError(
            f'"{chain}" is neither an event nor an existing file. Give a file, a sentence, or '
            'events as (subject, verb, object): "(A, kill, B) (C, _, A)".'
        )

    from narrative_chains.prediction.predictor import Predictor

    predictor = Predictor(model, quality=quality, device=device)
    verbs = [verb for verb in choices.split(",") if verb.strip()]
    if is_chain:
        ranked = predictor.fill(text, verbs, top)
    else:
        ranked = predictor.next_in(text, verbs, top, protagonist)
    if as_json:
        print_json(list(map(asdict, ranked)))
    else:
        print("\n".join(f"{row.probability:7.2%}  {row.verb}" for row in ranked))


def _read(path: str, encoding: str | None) -> str:
    from extraction.documents.reader import read_story

    return read_story(path, encoding=encoding).text
