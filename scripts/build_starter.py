"""Rebuild the starter data from the ELTeC novels: make starter NOVELS=FOLDER

FOLDER holds de_novels/ and en_novels/, as JSON Lines with one chapter a line and its novel as
`group`. Each step keeps its result under --work, so an interrupted build goes on.
"""

import argparse
import json
import shutil
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pyarrow as pa

from extraction import store
from extraction.documents.reader import read_all
from extraction.documents.records import ReadOptions
from extraction.events import Chain, Event, Mention, Story
from extraction.files import write_json
from extraction.store.corpus import extract_corpus
from narrative_chains.data.splits import SPLITS_FILE
from narrative_chains.embeddings.fit import fit_embeddings
from narrative_chains.experiments.evaluate import evaluate
from narrative_chains.experiments.train import train
from narrative_chains.messages import friendly_errors
from narrative_chains.models.trained import TrainedModel
from narrative_chains.report.card import write_card
from narrative_chains.starter import STARTER
from narrative_chains.training.folder import RunFolder

CHAIN_BYTES = 7_500_000  # for each language
MOST_WORDS = 5_000_000  # that are extracted, since the chains of more would not fit
EXPERIMENTS = {"de": "german_best", "en": "english_best"}
STEPS = ("vectors", "chains", "model")
TEST_NOVELS, DEV_NOVELS = 10, 5
# Who wrote several of ELTeC-deu's novels, from its metadata. An English id ends in its author.
GERMAN_AUTHORS = Path(__file__).with_name("german_authors.json")


def write_first_novels(novels: Path, lang: str, out: Path) -> None:
    """Copy as many whole novels as have MOST_WORDS together into one file of JSON Lines."""
    words = 0
    with out.open("w", encoding="utf-8") as file:
        for _, group in groupby(read_all([novels], ReadOptions(lang)), key=lambda one: one.group):
            chapters = list(group)
            words += sum(len(chapter.text.split()) for chapter in chapters)
            if words > MOST_WORDS:
                break
            for chapter in chapters:
                record = {"id": chapter.id, "group": chapter.group, "text": chapter.text}
                file.write(json.dumps(record) + "\n")


def slimmed(story: Story) -> Story:
    """Keep what cloze models read: the events in chains, and of their offsets only the verbs'."""
    kept = sorted({position for chain in story.chains for position in chain.events})
    new_position = {old: new for new, old in enumerate(kept)}
    # Small numbers compress well, so entities are counted anew, the protagonists first.
    numbers = {chain.protagonist: number for number, chain in enumerate(story.chains)}

    def slim_mention(mention: Mention) -> Mention:
        return Mention(numbers.setdefault(mention.entity, len(numbers)), mention.head, -1, -1)

    def slim_event(event: Event) -> Event:
        return replace(
            event,
            subjects=tuple(map(slim_mention, event.subjects)),
            objects=tuple(map(slim_mention, event.objects)),
            iobject=event.iobject and slim_mention(event.iobject),
            speaker=None,
            sentence=None,
        )

    def slim_chain(chain: Chain) -> Chain:
        events = tuple(new_position[position] for position in chain.events)
        return replace(chain, protagonist=numbers[chain.protagonist], events=events)

    return replace(
        story,
        events=tuple(slim_event(story.events[position]) for position in kept),
        chains=tuple(map(slim_chain, story.chains)),
        text=None,
        sentences=None,
        quotes=None,
        characters=None,
        mentions=None,
    )


def held_out_novels(table: pa.Table) -> dict[str, list[str]]:
    """Choose dev and test among the novels whose author has no other in the table.

    The shortest are taken, so that many books cost little of the training text.
    """
    by_author = json.loads(GERMAN_AUTHORS.read_text(encoding="utf-8"))
    german = {novel: author for author, novels in by_author.items() for novel in novels}
    lengths = Counter[str]()
    for novel, words in zip(table["group"].to_pylist(), table["words"].to_pylist(), strict=True):
        lengths[novel] += words
    author_of = {novel: german.get(novel, novel.rpartition("_")[2]) for novel in lengths}
    novels_by = Counter(author_of.values())
    lone = [novel for novel in lengths if novels_by[author_of[novel]] == 1]
    chosen = sorted(lone, key=lengths.__getitem__)[: TEST_NOVELS + DEV_NOVELS]
    dev = chosen[1 :: (TEST_NOVELS + DEV_NOVELS) // DEV_NOVELS]
    return {"dev": dev, "test": [novel for novel in chosen if novel not in dev]}


def pack_chains(whole: store.ChainStore, out: Path) -> None:
    """Write as many whole novels as fit into CHAIN_BYTES."""
    by_novel = groupby(whole, key=lambda story: story.group)
    novels = [store.to_table(map(slimmed, chapters)) for _, chapters in by_novel]
    count = len(novels)
    with tempfile.TemporaryDirectory() as scratch:
        shard = store.shard_path(Path(scratch), 0)
        while True:
            table = pa.concat_tables(novels[:count])
            store.write_shard(shard, table, None, level=19)
            if (size := shard.stat().st_size) <= CHAIN_BYTES:
                break
            count = min(count - 1, round(count * CHAIN_BYTES / size))
        summary = {"shards": 1, "counts": store.count(table) | {"skipped": 0}, "skipped": []}
        write_json(Path(scratch) / store.MANIFEST, whole.manifest | summary)
        write_json(Path(scratch) / SPLITS_FILE, held_out_novels(table))
        _install(Path(scratch), out)
    print(f"{out}: {count} of {len(novels)} novels, {size / 1e6:.1f} MB")


def _install(source: Path, target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(source, target)
    target.chmod(0o755)


def build(lang: str, novels: Path, work: Path, steps: list[str], parses: Path) -> None:
    out = STARTER / lang
    if "vectors" in steps:
        if not (vectors := work / f"{lang}_vectors").exists():
            fit_embeddings(
                [novels], vectors, ReadOptions(lang), dimensions=64, vocabulary_size=10_000
            )
        _install(vectors, out / "bpemb_novels")
    if "chains" in steps:
        work.mkdir(parents=True, exist_ok=True)
        write_first_novels(novels, lang, first := work / f"{lang}_novels.jsonl")
        whole = extract_corpus(
            first, work / f"{lang}_novels", lang, keep_text=False, parse_cache=parses
        )
        pack_chains(whole, out / "chains")
    if "model" in steps:
        settings = f"experiment={EXPERIMENTS[lang]}", "embeddings=bpemb_novels", "logger=csv"
        trained = TrainedModel.load(train(*settings, f"run_dir={work / f'{lang}_run'}"))
        shutil.rmtree(out / "model", ignore_errors=True)
        trained.save(out / "model", compact=True)
        scores = RunFolder(work / f"{lang}_scores")
        metrics = evaluate(f"run={lang}", f"out={scores.path}")  # as stored, in half precision
        write_card(out / "model", trained, metrics, scores.config()["evaluator"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("novels", type=Path)
    parser.add_argument("--work", type=Path, default=Path("runs/starter"))
    parser.add_argument("--parse-cache", type=Path, default=Path("runs/parses"))
    parser.add_argument("--lang", nargs="+", choices=EXPERIMENTS, default=list(EXPERIMENTS))
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=list(STEPS))
    options = parser.parse_args()
    with friendly_errors():
        for lang in options.lang:
            build(
                lang,
                options.novels / f"{lang}_novels",
                options.work,
                options.steps,
                options.parse_cache,
            )


if __name__ == "__main__":
    main()
