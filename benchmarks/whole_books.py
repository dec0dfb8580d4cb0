"""How well whole books are read: their speakers, names and mentions.

python benchmarks/whole_books.py BOOKS/en/*.json.xz --lang en --quality fast

The extractor gets a book's text and nothing else. In the order given, the first, third and so on
are the half that the design was tuned on.
"""

import argparse
import json
import lzma
from collections import Counter
from pathlib import Path
from statistics import mean

from extraction.coref.builtin import QUALITIES
from extraction.extractor import Extractor
from extraction.scoring.books import (
    Book,
    Verdict,
    book_scores,
    calibration_error,
    mention_verdicts,
    speaker_verdicts,
)

PARTS = {"all": slice(None), "tuning half": slice(0, None, 2), "other half": slice(1, None, 2)}


def show(name: str, scores: dict[str, float]) -> None:
    print(json.dumps({"book": name} | {k: round(v, 1) for k, v in scores.items()}), flush=True)


def commonest_share(book: Book) -> float:
    """Return the score for giving all quotations to the character who has the most."""
    speakers = Counter(quote["speaker"] for quote in book["quotes"])
    return 100 * max(speakers.values()) / speakers.total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", type=Path, nargs="+")
    parser.add_argument("--lang", required=True)
    parser.add_argument("--quality", choices=QUALITIES, default="fast")
    parser.add_argument("--parse-cache", type=Path)
    options = parser.parse_args()
    extractor = Extractor(options.lang, quality=options.quality, parse_cache=options.parse_cache)
    rows = []
    verdicts: dict[str, list[list[Verdict]]] = {"speaker": [], "mention": []}
    for path in options.books:
        book = json.loads(lzma.decompress(path.read_bytes()))
        story = extractor.extract(book["text"])
        rows.append(book_scores(book, story) | {"speakers_baseline": commonest_share(book)})
        verdicts["speaker"].append(speaker_verdicts(book, story))
        verdicts["mention"].append(mention_verdicts(book, story))
        show(path.name.partition(".")[0], rows[-1])
    for name, part in PARTS.items():
        if rows[part]:
            scores = {key: mean(row[key] for row in rows[part]) for key in rows[0]}
            for kind, by_book in verdicts.items():
                if pooled := [verdict for book in by_book[part] for verdict in book]:
                    scores[f"{kind}_calibration_error"] = calibration_error(pooled)
            show(name, scores)


if __name__ == "__main__":
    main()
