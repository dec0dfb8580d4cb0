"""The app's pages, and the reports inside the app's frame."""

from collections.abc import Mapping
from typing import Any

from fastapi.responses import HTMLResponse
from jinja2 import ChoiceLoader, PackageLoader

from extraction.provenance import VERSION, provenance
from narrative_chains.app.guards import LARGEST_UPLOAD_MB, TOO_LARGE
from narrative_chains.report.page import TEMPLATES as REPORTS

_LOADERS = [PackageLoader("narrative_chains.app"), PackageLoader("narrative_chains.report")]
_TEMPLATES = REPORTS.overlay(loader=ChoiceLoader(_LOADERS))

Trail = Mapping[str, str]
"""The pages above a page: each one's title, by its path."""


def compile_templates() -> None:
    """Compile all templates now, so that the first page of a kind is as quick as the later ones."""
    for templates in (REPORTS, _TEMPLATES):
        for name in templates.list_templates():
            templates.get_template(name)


def page(
    template: str, title: str, trail: Trail | None = None, above: str = "", **values: Any
) -> HTMLResponse:
    """Fill one of the app's templates, which extend those of the reports. See `framed`."""
    html = fragment(template, title=title, version=VERSION, made_with=provenance(), **values)
    return framed(html, trail, above)


def fragment(template: str, **values: Any) -> str:
    """Fill a template that is a part of a page."""
    return _TEMPLATES.get_template(template).render(values)


def framed(html: str, trail: Trail | None = None, above: str = "") -> HTMLResponse:
    """Give a whole page the app's bar, style and script.

    Args:
        html: A page that extends `base.html`. Users' text in it is escaped, and so holds no tag.
        trail: The way back from it.
        above: A `fragment` to put before its content.
    """
    head = fragment("frame_head.html")
    bar = fragment(
        "frame_bar.html", trail=trail or {}, limit=LARGEST_UPLOAD_MB, too_large=TOO_LARGE
    )
    html = html.replace("</head>", f"{head}</head>", 1)
    return HTMLResponse(html.replace("<body>", f"<body>{bar}{above}", 1))
