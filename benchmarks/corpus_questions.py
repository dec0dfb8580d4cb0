"""Time the questions to a corpus: python benchmarks/corpus_questions.py STORE --words 16e6 160e6

STORE holds English news or German tales. It is grown to each size by copies of its shards under new
ids, with made-up years, and every command runs as a process of its own, its start included. It
prints a line of JSON for each, and `within_target` where there is one: 3 s and 2 GB at 16M words,
and as many times that question's time as a larger store is larger. Needs Linux or macOS.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import pyarrow as pa

from extraction import store
from extraction.files import write_json
from extraction.store.metadata import update_metadata

WORDS = {
    "en": {"name": "police", "first": "arrest", "then": "charge", "tell": "tell", "say": "say"},
    "de": {"name": "König", "first": "rufen", "then": "bringen", "tell": "fragen", "say": "sagen"},
}
QUESTIONS = {
    "contrast": ["contrast", "--by", "gender"],
    "contrast_json": ["contrast", "--by", "gender", "--json"],
    "contrast_trend": ["contrast", "--by", "year"],
    "contrast_where": ["contrast", "--by", "gender", "--where", "year<1850"],
    "find": ["find", "(A, {first}, B) (_, {then}, B)"],
    "find_common": ["find", "(A, {tell}, B) (A, {say}, _)"],
    "find_names": ["find", "({name}, {first}, A) (_, {then}, A)"],
    "find_similar": ["find", "({name}, {first}, A) (_, {then}, A)", "--similar"],
    "find_json": ["find", "(A, {first}, B) (_, {then}, B)", "--json"],
    "characters": ["characters"],
    "characters_name": ["characters", "--name", "{name}"],
    "characters_name_json": ["characters", "--name", "{name}", "--json"],
    "characters_doc": ["characters", "--doc", "{last_id}"],
    "schemas": ["schemas", "--json"],
}
_WITHOUT_TARGET = ("find_similar", "schemas")
_MOST_SECONDS, _MOST_GIGABYTES = 3, 2
_MAXRSS_IN_A_GIGABYTE = 1e9 if sys.platform == "darwin" else 1e6


def grow(source: store.ChainStore, words: float, folder: Path) -> store.ChainStore:
    """Write a store of about so many words, or of the source's if that has more."""
    copies = max(round(words / source.manifest["counts"]["words"]), 1)
    counts: Counter[str] = Counter()
    years: dict[str, str] = {}
    for shard, table in enumerate(source.tables()):
        shard_counts = store.count(table)
        for copy in range(copies):
            path = store.shard_path(folder, copy * source.shard_count + shard)
            store.write_shard(path, renamed := _renamed(table, f"-{copy}"), None)
            for doc_id in renamed["doc_id"].to_pylist():
                years[doc_id] = str(1800 + len(years) % 100)
            counts.update(shard_counts)
    sizes = {"shards": copies * source.shard_count, "counts": counts}
    write_json(folder / store.MANIFEST, source.manifest | sizes)
    update_metadata(folder, {"year": years})
    return store.ChainStore(folder)


def _renamed(table: pa.Table, suffix: str) -> pa.Table:
    """The hash changes too, or `schemas` would pass over the documents as copies."""
    for column in ("doc_id", "text_hash"):
        values = pa.array([value + suffix for value in table[column].to_pylist()])
        table = table.set_column(table.column_names.index(column), column, values)
    return table


def measure(question: list[str], corpus: store.ChainStore, runs: int) -> dict[str, float]:
    """Return the least seconds, CPU seconds and peak memory of some runs of one command."""
    last_id = corpus.table(corpus.shard_count - 1, ["doc_id"])["doc_id"][-1].as_py()
    name, *options = (word.format(last_id=last_id, **WORDS[corpus.lang]) for word in question)
    command = [Path(sys.executable).with_name("narrative-chains"), name, corpus.path, *options]
    least = dict.fromkeys(["seconds", "cpu_seconds", "peak_gb"], math.inf)
    for _ in range(runs):
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)  # type: ignore[arg-type]
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{name} failed")
        figures = {
            "seconds": time.perf_counter() - started,
            "cpu_seconds": usage.ru_utime + usage.ru_stime,
            "peak_gb": usage.ru_maxrss / _MAXRSS_IN_A_GIGABYTE,
        }
        least = {key: min(least[key], round(figure, 2)) for key, figure in figures.items()}
    return least


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", type=store.ChainStore)
    parser.add_argument("--words", type=float, nargs="+", default=[16e6, 160e6])
    parser.add_argument("--questions", nargs="+", choices=QUESTIONS, default=list(QUESTIONS))
    parser.add_argument("--runs", type=int, default=1)
    options = parser.parse_args()
    first: dict[str, tuple[float, int]] = {}
    for words in options.words:
        with tempfile.TemporaryDirectory() as folder:
            corpus = grow(options.store, words, Path(folder))
            for name in options.questions:
                size = corpus.counts["words"]
                figures = measure(QUESTIONS[name], corpus, options.runs)
                if name in first:
                    seconds, smaller = first[name]
                    is_met = figures["seconds"] <= seconds * size / smaller
                else:
                    first[name] = figures["seconds"], size
                    is_met = figures["seconds"] <= _MOST_SECONDS
                    is_met &= figures["peak_gb"] <= _MOST_GIGABYTES
                verdict = {} if name in _WITHOUT_TARGET else {"within_target": is_met}
                print(json.dumps({"question": name, "words": size} | figures | verdict), flush=True)


if __name__ == "__main__":
    main()
