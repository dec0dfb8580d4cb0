"""What an index's `index.json` says: how its vectors were made, and which stories it lists."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from extraction.errors import InputError
from extraction.files import read_versioned, write_json

FORMAT_VERSION = 2
MANIFEST = "index.json"


class Entry(NamedTuple):
    """A story in an index.

    Attributes:
        id: The user's own id.
        key: The hash of its text, under which its vector is kept.
        opening: Its first words.
    """

    id: str
    key: str
    opening: str


@dataclass
class Manifest:
    """An index without its vectors.

    Attributes:
        lang: A language's code, or "multi".
        aspect: "plot" or "overall".
        recipe: The number of the vectors' recipe.
        encoder: The hub name or folder of the user's own encoder, or None for the defaults.
        provenance: The version of this package and of each model when vectors were last added.
        documents: The stories.
        columns: What else is known of them, such as their author: a value for each story.
    """

    lang: str
    aspect: str
    recipe: int
    encoder: str | None = None
    provenance: dict[str, str] = field(default_factory=dict)
    documents: list[Entry] = field(default_factory=list)
    columns: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        """Read the manifest of an index of any format so far."""
        content = read_versioned(folder / MANIFEST, FORMAT_VERSION)
        del content["format_version"]
        try:
            manifest = cls(**content)
            manifest.documents = [Entry(*entry) for entry in content["documents"]]
        except (TypeError, KeyError) as error:
            raise InputError(f"{folder / MANIFEST} is damaged. Restore it from a copy.") from error
        return manifest

    def write(self, folder: Path) -> None:
        """Write it atomically."""
        write_json(folder / MANIFEST, {"format_version": FORMAT_VERSION, **vars(self)})
