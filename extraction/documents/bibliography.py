"""The title, author and date that a TEI header or an EPUB package gives for its work."""

from lxml import etree

# Where a TEI header dates the work, best first. Its own <publicationStmt> dates only the file.
_TEI_DATES = (
    "{*}teiHeader//{*}sourceDesc//{*}bibl[@type='firstEdition']//{*}date",
    "{*}standOff//{*}event[@type='print']",
    "{*}teiHeader//{*}creation//{*}date",
    "{*}teiHeader//{*}sourceDesc//{*}date",
)
_EVENT, _ROLE = "{http://www.idpf.org/2007/opf}event", "{http://www.idpf.org/2007/opf}role"


def tei_metadata(work: etree._Element) -> dict[str, str]:
    """Return what the header of a <TEI> element has of "title", "author" and "date"."""
    statement = "{*}teiHeader/{*}fileDesc/{*}titleStmt/"
    titles = work.findall(statement + "{*}title[@type='main']")
    titles += work.findall(statement + "{*}title")
    dates = [date for path in _TEI_DATES for date in work.findall(path)]
    return _described(
        titles=[_text(title) for title in titles],
        authors=[_person(author) for author in work.findall(statement + "{*}author")],
        dates=[date.get("when") or _text(date) for date in dates],
    )


def epub_metadata(package: etree._Element) -> dict[str, str]:
    """Return what an EPUB's package file has of "title", "author" and "date"."""
    creators = package.findall("{*}metadata//{*}creator")
    dates = package.findall("{*}metadata//{*}date")
    return _described(
        titles=[_text(title) for title in package.findall("{*}metadata//{*}title")],
        authors=[_text(creator) for creator in creators if creator.get(_ROLE, "aut") == "aut"],
        dates=[
            _text(date).partition("T")[0]  # without the time of day
            for event in ("original-publication", "creation", "publication")
            for date in dates
            if date.get(_EVENT, "publication") == event
        ],
    )


def _described(titles: list[str], authors: list[str], dates: list[str]) -> dict[str, str]:
    """The first title and date count, and all authors."""
    metadata = {
        "title": next(filter(None, titles), ""),
        "author": "; ".join(filter(None, authors)),
        "date": next(filter(None, dates), ""),
    }
    return {name: value for name, value in metadata.items() if value}


def _person(author: etree._Element) -> str:
    """An <author> may also hold a pseudonym and catalogue numbers."""
    name = next(author.iter("{*}persName", "{*}name"), author)
    tags = ("forename", "nameLink", "surname")
    parts = [_text(part) for tag in tags for part in name.findall("{*}" + tag)]
    return " ".join(parts) or _text(name)


def _text(element: etree._Element) -> str:
    written = element.xpath(".//text()[not(ancestor::*[local-name() = 'idno'])]")
    return " ".join("".join(written).split())
