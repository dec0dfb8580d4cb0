"""Read stories: one from a file, or all that are under the paths that a user names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from extraction.documents.folders import InputFile, Paths, list_files
from extraction.documents.foreign import warn_if_foreign
from extraction.documents.kinds import describe_ending
from extraction.documents.records import (
    LONGEST_DOCUMENT,
    TOO_LONG,
    BadRecord,
    Document,
    LeftOut,
    NoStory,
    ReadOptions,
    Record,
)
from extraction.documents.rows import Row, find_column, no_such_column
from extraction.documents.survey import no_text, warn_of_skipped
from extraction.documents.tables import GRID_TYPES, TABLE_TYPES, NoSuchColumn, table_rows
from extraction.documents.text import (
    COMPRESSION,
    File,
    check_encoding,
    decode,
    existing_file,
    file_type,
    named_causes,
)
from extraction.errors import InputError

Reader = Callable[[File, ReadOptions], Iterator[Record]]

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def read_story(path: str | Path, lang: str | None = None, encoding: str | None = None) -> Document:
    """Read the one story that a file holds, in any format that `extract` reads.

    Args:
        path: The file. One with an unknown ending is read as plain text.
        lang: The code of the language that it should be in. Another language gets a warning.
        encoding: The encoding of a text file. None tells UTF-8, UTF-16 and Windows-1252 apart.

    Returns:
        The story. Its `text` may be empty, and is what offsets point into.

    Raises:
        InputError: With the file and the cause, if it cannot be read or holds several stories.
    """
    story = read_one(path, ReadOptions(lang or "", encoding))
    if lang:
        warn_if_foreign(story.text, lang, str(path))
    return story


def read_one(path: str | Path, options: ReadOptions) -> Document:
    """Do as `read_story` does, with any options and whatever the language."""
    file = existing_file(path)
    check_encoding(options.encoding)
    reader = READERS.get(file_type(file))
    if reader is None and (what_it_is := describe_ending(file_type(file))):
        raise InputError(f"{file}: {what_it_is}")
    if file_type(file) == ".zip":
        stories = read_all(file, options)
    else:
        stories = _strictly(_read_file(file, _stem(file.name), reader or _read_plain, options))
    if len(stories) > 1:
        raise InputError(f"{file} holds {len(stories):,} stories. Give a file with one.")
    return stories[0]


def read_documents(files: Iterable[InputFile], options: ReadOptions) -> Iterator[Record]:
    """Read a corpus of any size.

    Args:
        files: What `list_files` found.
        options: How to read them.

    Yields:
        Every document in order, or in its place a `BadRecord` with the reason why it is left out.
    """
    check_encoding(options.encoding)
    files = [InputFile(*entry) for entry in files]
    if options.keep_columns and not any(file_type(entry.file) in TABLE_TYPES for entry in files):
        raise InputError(
            "--keep-columns names columns of a table, and none of these files is one. "
            "Give a table about the files with --metadata."
        )
    for (file, _, left_out), name in zip(files, _document_names(files), strict=True):
        if left_out or file_type(file) not in READERS:
            yield LeftOut(str(file), None, left_out or _why_not_read(file, READERS))
        else:
            yield from _read_file(file, name, READERS[file_type(file)], options)


def read_all(paths: Paths, options: ReadOptions) -> list[Document]:
    """Read documents whose order or number matters, so that a damaged record is an error.

    Args:
        paths: Files, folders and zip archives. Files that are no stories get a warning.
        options: How to read them.
    """
    return _strictly(read_documents(list_files(paths), options))


def find_files(paths: Paths, types: Iterable[str]) -> list[tuple[File, str]]:
    """List the files with these endings, each with its name, and warn of all the others."""
    types = list(types)
    wanted: list[tuple[File, str]] = []
    others: list[BadRecord] = []
    for file, name, left_out in list_files(paths):
        if left_out or file_type(file) not in types:
            others.append(LeftOut(str(file), None, left_out or _why_not_read(file, types)))
        else:
            wanted.append((file, name))
    if not wanted:
        raise no_text(others)
    warn_of_skipped(others)
    return wanted


def _why_not_read(file: File, types: Iterable[str]) -> str:
    unknown = f"this type of file is not read. Give files of these types: {' '.join(types)}."
    return describe_ending(file_type(file)) or unknown


def _strictly(records: Iterable[Record]) -> list[Document]:
    documents: list[Document] = []
    left_out: list[BadRecord] = []
    for record in records:
        if isinstance(record, LeftOut):
            left_out.append(record)
        elif isinstance(record, BadRecord):
            raise InputError(str(record))
        else:
            documents.append(record)
    if not documents:
        raise no_text(left_out)
    warn_of_skipped(left_out)
    return documents


def _stem(name: str) -> str:
    unpacked = COMPRESSION.sub("", name)
    return unpacked.removesuffix(Path(unpacked).suffix)


def _document_names(files: list[InputFile]) -> Iterator[str]:
    """Of "tale.txt" and "tale.pdf" side by side, the second keeps its ending in its id."""
    stories = [entry for entry in files if file_type(entry.file) in _ONE_STORY_A_FILE]
    endings = Counter(stem for stem, _ in {(_stem(e.name), file_type(e.file)) for e in stories})
    for file, name, _ in files:
        has_twin = file_type(file) in _ONE_STORY_A_FILE and endings[_stem(name)] > 1
        yield name if has_twin and file_type(file) != ".txt" else _stem(name)


def _read_file(file: File, name: str, reader: Reader, options: ReadOptions) -> Iterator[Record]:
    try:
        with named_causes(options.encoding):
            for record in reader(file, options):
                yield _named(record, name) if isinstance(record, Document) else record
    except NoStory as error:
        yield LeftOut(str(file), None, str(error))
    except InputError as error:
        yield BadRecord(str(file), None, str(error))


def _named(document: Document, name: str) -> Record:
    if len(document.text) > LONGEST_DOCUMENT:
        return BadRecord(document.file, document.line, TOO_LONG)
    place = ":".join(str(part) for part in (name, document.sheet, document.line) if part)
    # JSON and file names can hold halves of characters, which Parquet and UTF-8 cannot.
    return replace(
        document,
        id=_HALF_A_CHARACTER.sub("\ufffd", document.id or place),
        text=_HALF_A_CHARACTER.sub("\ufffd", document.text),
    )


def _read_plain(file: File, options: ReadOptions) -> Iterator[Record]:
    yield Document("", decode(file, options.encoding), file=str(file))


def _read_table(file: File, options: ReadOptions) -> Iterator[Record]:
    columns: dict[str, None] = {}  # JSON records need not all have the same keys
    try:
        for row in table_rows(file, [options.text_column], options.encoding):
            if isinstance(row, Row):
                columns |= dict.fromkeys(row.cells)
            yield _document_in(row, options) if isinstance(row, Row) else row
    except NoSuchColumn as error:
        by_number = ", by its number if the table has no header" * (file_type(file) in GRID_TYPES)
        raise InputError(f"{error} Choose one with --text-column{by_number}.") from error
    for name in options.keep_columns:
        if columns and find_column(name, list(columns)) is None:
            raise InputError(f"{no_such_column(name, columns)} Choose others with --keep-columns.")


def _document_in(row: Row, options: ReadOptions) -> Record:
    chosen = {"text": options.text_column, "id": options.id_column, "group": options.group_column}
    for flag, column in chosen.items():
        if column and find_column(column, list(row.cells)) is None:
            cause = f"{no_such_column(column, row.cells)} Choose one with --{flag}-column."
            return BadRecord(row.file, row.line, cause)
    text = row.get(options.text_column)
    if not isinstance(text, str):
        held = "null" if text is None else type(text).__name__
        cause = f'"{options.text_column}" holds {held} instead of text'
        return BadRecord(row.file, row.line, cause)

    def label(column: str) -> str:
        value = row.get(column)
        return "" if value is None else _HALF_A_CHARACTER.sub("\ufffd", str(value).strip())

    return Document(
        id=label(options.id_column or "id"),
        text=text,
        group=label(options.group_column or "group") or None,
        file=row.file,
        line=row.line,
        cells=row.cells if options.keep_cells else None,
        sheet=row.sheet,
        metadata={name: label(name) for name in options.keep_columns},
    )


def _on_demand(module: str, function: str) -> Reader:
    """A format's library is imported only when a file needs it."""

    def read(file: File, options: ReadOptions) -> Iterator[Record]:
        reader: Reader = getattr(import_module(f"extraction.documents.{module}"), function)
        return reader(file, options)

    return read


_ONE_STORY_A_FILE: dict[str, Reader] = {
    ".txt": _read_plain,
    ".md": _on_demand("web", "read_markdown"),
    ".docx": _on_demand("office", "read_docx"),
    ".odt": _on_demand("office", "read_odt"),
    ".rtf": _on_demand("office", "read_rtf"),
    ".pdf": _on_demand("pdf", "read_pdf"),
    ".epub": _on_demand("epub", "read_epub"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), _on_demand("web", "read_html")),
    **dict.fromkeys((".xml", ".tei"), _on_demand("tei", "read_tei")),
}
READERS: dict[str, Reader] = {
    **_ONE_STORY_A_FILE,
    **dict.fromkeys(TABLE_TYPES, _read_table),
    **dict.fromkeys((".conllu", ".conll"), _on_demand("conll", "read_conllu")),
}
