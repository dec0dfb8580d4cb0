"""Time embedding tales."""

import argparse
import json
import time
from pathlib import Path

from narrative_chains import StoryVectors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tales", type=Path, help='JSON Lines with the key "text"')
    parser.add_argument("--lang", required=True)
    parser.add_argument("--aspect", default="plot")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--encoder", help="in place of the defaults")
    options = parser.parse_args()
    lines = options.tales.read_text(encoding="utf-8").split("\n")[: options.count]
    texts = [json.loads(line)["text"] for line in lines if line]
    settings = {"encoder": options.encoder} if options.encoder else {}
    vectors = StoryVectors(options.lang, **settings)
    vectors.embed(["This loads the models."], options.aspect)
    started = time.perf_counter()
    vectors.embed(texts, options.aspect)
    seconds = time.perf_counter() - started
    words = sum(len(text.split()) for text in texts)
    print(json.dumps({"tales": len(texts), "seconds": seconds, "words_per_s": words / seconds}))


if __name__ == "__main__":
    main()
