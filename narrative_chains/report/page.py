"""Fill an HTML template. Every value is escaped, so users' text stays text."""

import base64
import io
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from extraction.files import write_text
from extraction.provenance import VERSION, provenance
from narrative_chains.report.wording import counted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

TEMPLATES = Environment(
    loader=PackageLoader("narrative_chains.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters["counted"] = counted


def write_page(
    path: Path, template: str, *, models: Mapping[str, str] | None = None, **values: Any
) -> None:
    """Write a page that needs no other file, and whose foot says what made it.

    Args:
        path: The file to write.
        template: A file in `templates/` that extends `base.html`.
        models: The version or revision of each model behind the page, by the model's name. A
            stored result's provenance can be passed as it is.
        **values: What the template shows. Every page has a `title`.
    """
    page = TEMPLATES.get_template(template).render(
        version=VERSION, made_with=provenance(models), **values
    )
    write_text(path, page)


def image_source(figure: "Figure") -> str:
    """Return the figure as the `src` of an <img>, so that the page needs no other file."""
    image = io.BytesIO()
    figure.savefig(image, format="svg", bbox_inches="tight")
    return "data:image/svg+xml;base64," + base64.b64encode(image.getvalue()).decode()
