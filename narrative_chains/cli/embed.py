"""`narrative-chains embed`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from narrative_chains.cli.console import (
    AsJson,
    Aspect,
    Device,
    Encoding,
    Force,
    TextColumn,
    print_json,
)
from narrative_chains.cli.story_options import Encoder, StoryLanguage


def embed(
    paths: Annotated[list[Path], Argument(help="Files or folders of stories.")],
    lang: StoryLanguage,
    out: Annotated[Path, Option(help="The .npy file to write.")],
    aspect: Aspect = "overall",
    encoder: Encoder = None,
    device: Device = None,
    text_column: TextColumn = "text",
    encoding: Encoding = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write one vector for each story, in order. The product of two is their cosine."""
    import numpy as np

    from extraction.documents.reader import read_all
    from extraction.documents.records import ReadOptions
    from extraction.errors import InputError
    from extraction.files import atomic
    from extraction.outputs import check_output
    from narrative_chains.stories.language_choice import single_language, survey_stories

    check_output(out, paths, force)
    if out.suffix != ".npy":
        raise InputError(f"--out is {out}. Name a file that ends in .npy.")
    documents = read_all(paths, ReadOptions(single_language(lang) or "", encoding, text_column))
    survey_stories(documents, lang)

    from narrative_chains.stories.vectors import StoryVectors

    embedder = StoryVectors(lang, cache=True, encoder=encoder, device=device)
    with atomic(out) as scratch:
        vectors = embedder.embed([document.text for document in documents], aspect)
        np.save(scratch, vectors)
    if as_json:
        ids = [document.id for document in documents]
        made_with = {"recipe": embedder.recipe, "provenance": embedder.provenance(aspect)}
        print_json({"out": str(out), "shape": vectors.shape, "ids": ids, **made_with})
    else:
        count, width = vectors.shape
        print(f"{count:,} {aspect} vectors of {width:,} numbers are in {out}")
