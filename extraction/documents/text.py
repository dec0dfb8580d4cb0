"""Open users' files, compressed or not, as bytes or text."""

import codecs
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, TextIO

from extraction.documents.kinds import describe
from extraction.documents.records import LONGEST_DOCUMENT, TOO_LONG, NoStory
from extraction.errors import InputError

File = Path | zipfile.Path

COMPRESSION = re.compile(r"\.(gz|bz2|xz|zst)$", re.IGNORECASE)
# Bytes that did not decode.
UNDECODED = re.compile("[\udc80-\udcff]")

# For formats that are read whole, such as .docx or .pdf. Pictures make such files large.
LARGEST_FILE_MB = 200
# For the XML that such a file unpacks to, which takes many times its size in memory.
LARGEST_MARKUP_MB = 50
MB = 1_000_000

_READ_ERRORS = (OSError, EOFError, lzma.LZMAError, zlib.error, zipfile.BadZipFile)


def file_type(file: File) -> str:
    """Return the file's ending in lower case, such as ".csv" for "Tales.CSV.gz"."""
    return Path(COMPRESSION.sub("", file.name)).suffix.lower()


def existing_file(path: str | Path) -> Path:
    """Return the path, or raise an InputError if there is no file."""
    if Path(path).is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    if not Path(path).is_file():
        raise InputError(f"{path} is not a file. Check the path.")
    return Path(path)


def open_bytes(file: File) -> IO[bytes]:
    """Open a file, and unpack it if its name ends in .gz, .bz2, .xz or .zst."""
    from smart_open.compression import compression_wrapper  # which takes a fifth of a second

    stream: IO[bytes] = compression_wrapper(file.open("rb"), "rb", filename=file.name.lower())
    return stream


def read_bytes(file: File, most_mb: int = LARGEST_FILE_MB) -> bytes:
    """Return a file's unpacked content, or raise an InputError if it is over `most_mb` MB."""
    with open_bytes(file) as stream:
        content = stream.read(most_mb * MB + 1)
    if len(content) > most_mb * MB:
        raise InputError(f"the file is larger than the limit of {most_mb} MB. Split it.")
    return content


def open_text(file: File, encoding: str | None = None) -> TextIO:
    """Open a file as text.

    Args:
        file: The file, which may be compressed.
        encoding: Its encoding. By default that of its byte-order mark, else UTF-8 if all of it is
            valid as that, else Windows-1252.

    Returns:
        A stream in which bad bytes match `UNDECODED`, so that one bad record does not end the file.
    """
    with open_bytes(file) as stream:
        opening = stream.read(16)
    if what_it_is := describe(opening):
        raise NoStory(what_it_is)
    codec = check_encoding(encoding or _usual_encoding(file, opening))
    if "\0" in opening.decode(codec, errors="ignore")[:4]:  # as in UTF-16 without its mark
        raise InputError(wrong_encoding(encoding))
    return io.TextIOWrapper(open_bytes(file), codec, errors="surrogateescape")


def lines_of(streams: Iterable[IO[str]], longest: int) -> Iterator[str]:
    """Yield the streams' lines, or raise an InputError at one of `longest` characters."""
    for stream in streams:
        while line := stream.readline(longest):
            if len(line) == longest:
                raise InputError(TOO_LONG)
            yield line


def read_text(path: str | Path, encoding: str | None = None) -> str:
    """Read a whole text file as it is, such as a prompt. For a story, use `read_story`.

    Args:
        path: The file, which may be compressed.
        encoding: Its encoding. None tells UTF-8, UTF-16 with its mark and Windows-1252 apart.

    Raises:
        InputError: With the file's name and the cause, if it is no text or too long.
    """
    file = existing_file(path)
    with naming(file), named_causes(encoding):
        return decode(file, encoding)


def decode(file: File, encoding: str | None, longest: int = LONGEST_DOCUMENT) -> str:
    """Return a file's text of at most `longest` characters. Errors do not name the file."""
    with open_text(file, encoding) as stream:
        text = stream.read(longest + 1)
    if len(text) > longest:
        too_large = f"the file is larger than the limit of {longest // MB} MB. Split it."
        raise InputError(TOO_LONG if longest == LONGEST_DOCUMENT else too_large)
    if UNDECODED.search(text):
        raise InputError(wrong_encoding(encoding))
    return text


def check_encoding(encoding: str | None) -> str:
    """Return the codec to read an encoding with. That of UTF-8 drops a byte-order mark."""
    try:
        "".encode(encoding or "utf-8")  # refuses codecs such as base64, which give no text
        name = codecs.lookup(encoding or "utf-8").name
    except LookupError:
        raise InputError(
            f'unknown --encoding "{encoding}". Usual ones are utf-8, cp1252 and utf-16.'
        ) from None
    return "utf-8-sig" if name == "utf-8" else name


def wrong_encoding(encoding: str | None) -> str:
    """Return the message for bytes that do not decode."""
    if encoding:
        return f"the text is not {encoding.upper()}. Name another --encoding, or leave it out."
    return (
        "the text is not wholly UTF-8, UTF-16 with its mark, or Windows-1252. Save it as UTF-8, "
        "or name its encoding with --encoding, such as mac-roman or utf-16-le."
    )


@contextmanager
def named_causes(encoding: str | None = None) -> Iterator[None]:
    """Turn what can go wrong in reading a file with this encoding into an InputError."""
    try:
        yield
    except UnicodeError:
        raise InputError(wrong_encoding(encoding)) from None
    except Exception as error:
        # Which package raises ZstdError depends on the versions of Python and smart_open.
        if not isinstance(error, _READ_ERRORS) and type(error).__name__ != "ZstdError":
            raise
        raise InputError(f"the file cannot be read to its end ({error})") from error


@contextmanager
def naming(file: File) -> Iterator[None]:
    """Put the file's name before the message of an InputError."""
    try:
        yield
    except InputError as error:
        error.args = (f"{file}: {error}",)
        raise


def _usual_encoding(file: File, opening: bytes) -> str:
    if opening.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # The file may be larger than memory. If it breaks off, reading it will say so.
    with io.TextIOWrapper(open_bytes(file), "utf-8") as stream, suppress(EOFError):
        try:
            while not opening.startswith(codecs.BOM_UTF8) and stream.read(MB):
                pass
        except UnicodeDecodeError:
            return "cp1252"
    return "utf-8"
