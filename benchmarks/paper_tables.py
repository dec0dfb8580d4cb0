"""Train the paper's ablations and our models on news, and write their results as Markdown tables.

Each row is a sweep of train.py over its seeds. A finished run is never repeated, so the same
command goes on after an interruption, and trains again only what new chains or settings change.
"""

import argparse
import json
import statistics
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from extraction.files import write_json, write_text
from extraction.store import ChainStore
from narrative_chains.experiments import train
from narrative_chains.experiments.overrides import compose
from narrative_chains.experiments.plan import plan
from narrative_chains.messages import friendly_errors
from narrative_chains.report.figures import markdown_table, mean_and_spread
from narrative_chains.training.folder import RunFolder

ENGLISH = "experiment=ablation"
GERMAN = "experiment=ablation lang=de"
# The authors' model at their width, for two epochs in place of their hundred.
AUTHORS = (
    "embeddings=spacy_lg data.batch_size=64 trainer.max_epochs=2 evaluator.max_questions=5000 "
    "evaluator.open_vocabulary_questions=0 evaluator.silhouette_sample=0"
)
COUNTING_NAMES = "lang=en model=names evaluator.max_questions=500"  # as english_t5_names
BEST = {"de": "experiment=german_best", "en": "experiment=english_best"}

# The heading of each column, and its key in metrics.json.
CLOZE_COLUMNS = {
    "raw": "mcnc/raw_accuracy",
    "`mcnc`": "mcnc/accuracy",
    "strongest baseline": "mcnc/strongest_baseline",
    "frame only": "mcnc/frame_baseline",
    "`mcnc_context`": "mcnc_context/accuracy",
    "PMI": "mcnc_context/pmi_baseline",
}
# Likewise for the correlation with SemEval-2022's ratings, by the similarity method.
SEMEVAL_COLUMNS = {"SemEval": "model"}
ORDER_COLUMNS = {"shuffled": "model_shuffled", "no entities": "model_no_entities"}


@dataclass(frozen=True)
class Row:
    """One setting.

    Attributes:
        label: What the table calls it.
        overrides: For train.py, with spaces between them.
        published: The paper's accuracy for it, on their corpus.
        init_from: The overrides of the run whose layers it starts from.
        store: Its chains, if they are not the starter's.
    """

    label: str
    overrides: str
    published: float | None = None
    init_from: str | None = None
    store: Path | None = None


@dataclass(frozen=True)
class Table:
    """Rows that are read together.

    Attributes:
        title: Its heading.
        rows: The settings.
        seeds: How many runs each has.
        columns: Keys of metrics.json, by their headings.
        methods: Similarity methods for SemEval, by their headings.
        by_epoch: A key of the history, which then gets a column for each epoch.
    """

    title: str
    rows: list[Row]
    seeds: int = 3
    columns: dict[str, str] = field(default_factory=CLOZE_COLUMNS.copy)
    methods: dict[str, str] = field(default_factory=SEMEVAL_COLUMNS.copy)
    by_epoch: str | None = None


def all_tables(vectors: Sequence[str], news: Sequence[Path]) -> dict[str, Table]:
    """Return the tables by name, given further word vectors and stores of news."""
    english, german = Row("English", ENGLISH, 49.06), Row("German", GERMAN, 30.66)
    entropy = Row("cross-entropy", f"{ENGLISH} loss=cross_entropy")
    published_vectors = {"fasttext": 31.23, "muse": 25.04, "bpemb_multi_large": 30.19}
    # Novels mostly say "he" and "she", so the name shortcut is looked for in news if there is any.
    english_news = next((store for store in news if ChainStore(store).lang == "en"), None)
    return {
        "losses": Table(
            "Losses",
            [
                Row("cosine", ENGLISH),
                Row("both", f"{ENGLISH} loss=sum"),
                entropy,
                Row("cosine with a margin", f"{ENGLISH} loss=cosine_margin"),
                Row("contrastive", f"{ENGLISH} loss=contrastive"),
            ],
        ),
        "authors": Table(
            "The authors' model under each loss (Table 3, whose two labels may be crossed)",
            [
                Row(label, f"experiment=paper/table3_{name} {AUTHORS}", figure, store=english_news)
                for label, name, figure in (
                    ("cosine", "full", 52.00),
                    ("cross-entropy", "classification", 25.04),
                    ("both", "both_losses", 48.29),
                )
            ],
            seeds=1,
            columns={"raw on dev": "dev/mcnc/raw_accuracy"} | CLOZE_COLUMNS,
            methods={},
        ),
        "vectors": Table(
            "Word vectors, in German (Table 2)",
            [Row("spacy_lg", GERMAN)]
            + [
                Row(name, f"{GERMAN} embeddings={name}", published_vectors.get(name))
                for name in ("spacy_md", "bpemb_novels", *vectors)
            ],
        ),
        "surface_forms": Table(
            "Surface forms, order and entities (Tables 4 and 5)",
            [
                english,
                Row("English, surface forms", f"{ENGLISH} model.surface_forms=true"),
                german,
                Row("German, surface forms", f"{GERMAN} model.surface_forms=true", 50.89),
            ],
            methods=SEMEVAL_COLUMNS | ORDER_COLUMNS,
        ),
        "min_length": Table(
            "Minimum chain length (section 4.1)",
            [Row("9", ENGLISH, 50.21), _min_length(5, 49.08), _min_length(3, 48.48)],
        ),
        "transfer": Table(
            "Layers from the other language",
            [
                english,
                Row("English from German", ENGLISH, init_from=GERMAN),
                german,
                Row("German from English", GERMAN, init_from=ENGLISH),
            ],
        ),
        "frames": Table(
            "Training with a fifth of the frames hidden",
            [
                Row("cosine", ENGLISH),
                Row("cosine, hidden", f"{ENGLISH} model.hide_frames=0.2"),
                entropy,
                Row("the same, hidden", f"{entropy.overrides} model.hide_frames=0.2"),
            ],
        ),
        "silhouette": Table(
            "Silhouette on dev by epoch (Figure 3)",
            [Row("English", ENGLISH), Row("German", GERMAN), entropy],
            columns={},
            methods={},
            by_epoch="dev/silhouette",
        ),
        "names": Table(
            "The name shortcut (Table 4, with whole events as choices)",
            [
                Row(
                    "T5 with surface forms",
                    "experiment=english_t5_names",
                    92.33,
                    store=english_news,
                ),
                Row("counting names", COUNTING_NAMES, store=english_news),
            ],
            seeds=1,
            columns=CLOZE_COLUMNS | {"`mcnc_event`": "mcnc_event/accuracy"},
            methods={},
        ),
        "news": Table(
            "The best models on news",
            [Row(store.name, BEST[ChainStore(store).lang], store=store) for store in news],
            seeds=1,
        ),
    }


def _min_length(events: int, published: float) -> Row:
    lengths = f"data.min_chain_length={events} evaluator.min_chain_length={events}"
    return Row(str(events), f"{ENGLISH} {lengths} data.pad_edges=true", published)


class Tables:
    """Trains what a table lacks, and fills it in.

    Args:
        out: The folder of all runs.
        common: Overrides for every run.
        semeval: The folder of SemEval-2022's rated pairs, if there is one.
        most_seeds: A limit on the runs of each row.
    """

    def __init__(
        self, out: Path, common: Sequence[str], semeval: Path | None, most_seeds: int
    ) -> None:
        self.out = out.absolute()
        self.common = ["logger=csv", *common]
        self.semeval = semeval
        self.most_seeds = most_seeds

    def markdown(self, table: Table) -> str:
        """Return the table under its heading, with the mean and the spread over the seeds."""
        seeds = min(table.seeds, self.most_seeds)
        rows = [self._cells(table, row, self._runs(row, seeds)) for row in table.rows]
        lines = [list(rows[0]), *(list(cells.values()) for cells in rows)]
        return f"## {table.title}\n\n{markdown_table(lines)}\n"

    def _runs(self, row: Row, seeds: int) -> list[RunFolder]:
        overrides = [*row.overrides.split(), *self.common]
        if row.store:
            overrides.append(f"data.path={row.store}")
        if row.init_from:
            overrides.append(f"init_from={self._runs(Row('', row.init_from), 1)[0].path}")
        runs = [self._folder([*overrides, f"seed={seed}"]) for seed in range(seeds)]
        if missing := [str(seed) for seed, run in enumerate(runs) if run.status != "finished"]:
            with redirect_stdout(sys.stderr):
                train.main(["-m", *overrides, f"seed={','.join(missing)}", f"run_dir={self.out}"])
        return runs

    def _folder(self, overrides: list[str]) -> RunFolder:
        # A sweep names its folders after the overrides as Hydra spells them.
        overrides = [one.replace("=true", "=True").replace("=false", "=False") for one in overrides]
        composed, choices = compose("train", overrides)
        return RunFolder(Path(plan(composed, overrides, choices, self.out)["run_dir"]))

    def _cells(self, table: Table, row: Row, runs: list[RunFolder]) -> dict[str, str]:
        cells = {"setting": row.label, "vectors": runs[0].metrics()["embeddings"] or "–"}
        if any(each.published for each in table.rows):
            cells["paper"] = f"{row.published:.2f}" if row.published else ""
        for heading, key in table.columns.items():
            cells[heading] = _pooled([run.metrics().get(key) for run in runs], digits=1)
        for heading, method in table.methods.items() if self.semeval else ():
            cells[heading] = _pooled([self._correlation(run, method) for run in runs], digits=1)
        if table.by_epoch:
            for epochs in zip(*(run.history() for run in runs), strict=False):
                values = [epoch[table.by_epoch] for epoch in epochs]
                cells[f"epoch {epochs[0]['epoch']:.0f}"] = _pooled(values, digits=3)
        return cells

    def _correlation(self, run: RunFolder, method: str) -> float | None:
        """Pearson's r with the ratings of narrative similarity, which is kept beside the run."""
        from narrative_chains.models.trained import TrainedModel

        stored = self.out / "semeval" / f"{run.path.name}.{method}.json"
        if not stored.exists():
            trained = TrainedModel.load(run.path, with_baselines=False)
            evaluator = _semeval(self.semeval, trained.lang)
            evaluator.methods = [method]
            write_json(stored, evaluator(trained))
        correlation: float | None = json.loads(stored.read_bytes())[f"{method}/narrative/pearson"]
        return correlation


@cache
def _semeval(path: Path, lang: str) -> Any:
    """One evaluator serves all models of a language, so that the texts are read only once."""
    from narrative_chains.evaluation.similarity.evaluators import SemEval2022

    return SemEval2022(str(path), lang)


def _pooled(values: Sequence[float | None], digits: int) -> str:
    known = [value for value in values if value is not None]
    spread = statistics.stdev(known) if len(known) > 1 else None
    return mean_and_spread(statistics.fmean(known) if known else None, spread, digits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", help="for every run, such as debug=quick")
    parser.add_argument("--out", type=Path, default=Path("runs/tables"))
    parser.add_argument("--tables", nargs="+", choices=all_tables([], []), help="by default all")
    parser.add_argument("--seeds", type=int, default=3, help="at most so many for each row")
    parser.add_argument("--semeval", type=Path, help="the folder of SemEval-2022's pairs.csv")
    parser.add_argument("--news", type=Path, nargs="+", default=[], help="chain stores")
    parser.add_argument("--vectors", nargs="+", default=[], help="such as fasttext and muse")
    options = parser.parse_args()
    with friendly_errors():
        tables = all_tables(options.vectors, options.news)
        maker = Tables(options.out, options.overrides, options.semeval, options.seeds)
        for name in options.tables or tables:
            if tables[name].rows:
                text = maker.markdown(tables[name])
                write_text(options.out / f"{name}.md", text)
                print(text, flush=True)


if __name__ == "__main__":
    main()
