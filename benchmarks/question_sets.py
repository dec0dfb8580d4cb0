"""Set all our models and baselines side by side on the frozen questions of each language.

A set is exported from the starter model if it is not there yet. Every model is trained on the
starter chains. A finished run is never repeated, so the same command goes on after an interruption.
"""

import argparse
import sys
from contextlib import redirect_stdout
from pathlib import Path

from extraction.files import write_text
from narrative_chains import evaluate, export_questions, score_predictions, train
from narrative_chains.messages import friendly_errors
from narrative_chains.report.figures import markdown_table
from narrative_chains.report.scores import with_interval
from narrative_chains.training.folder import RunFolder

LANGUAGES = {"en": "english", "de": "german"}
LANGUAGE_MODELS = (
    "distilbert/distilgpt2",
    "google/flan-t5-small",
    "HuggingFaceTB/SmolLM2-135M-Instruct",
)
VECTORS = "embeddings=bpemb_novels"
# A run needs dev to choose its scoring. Only the experiments' own figures are reported elsewhere.
SHORT = "evaluator.protocols=[mcnc] evaluator.open_vocabulary_questions=0"


def systems(lang: str) -> dict[str, str]:
    """Return the overrides of each run, by its label."""
    name = LANGUAGES[lang]
    experiments = {
        f"{name}_bpemb": f"experiment={name}_bpemb {VECTORS}",
        f"{name}_t5": f"experiment={name}_t5",
    }
    others = {
        "transformer_small": f"model=transformer_small loss=cross_entropy {VECTORS}",
        "event_composition": f"model=event_composition {VECTORS}",
        "frame_and_word": "model=frame model.iobject_words=true",
    }
    for model in ("frequency", "repeat", "bigram", "pmi", "frame"):
        others[model] = f"model={model}"
    for model in LANGUAGE_MODELS if lang == "en" else ():  # they know little German
        others[model] = f"model=language_model model.name={model} evaluator.max_questions=300"
    return experiments | {label: f"{overrides} {SHORT}" for label, overrides in others.items()}


def table(lang: str, questions: Path, out: Path, only: list[str], common: list[str]) -> str:
    """Return the Markdown table of one language."""
    runs = {"the starter model": lang}
    for label, overrides in systems(lang).items():
        if not only or label in only:
            folder = out / lang / label.rpartition("/")[2]
            settings = *overrides.split(), *common, "logger=csv", f"lang={lang}"
            runs[label] = str(train(*settings, f"run_dir={folder}"))
    answers = {label: out / f"{lang}_answers" / Path(run).name for label, run in runs.items()}
    for label, folder in answers.items():
        if not (folder / "metrics.json").exists():
            evaluate(f"run={runs[label]}", f"data.path={questions}", f"out={folder}")
    scores = dict(zip(answers, score_predictions(questions, answers.values()), strict=True))
    lines = [["system", "`mcnc` (95% interval)", "against the first, paired"]]
    for label, score in sorted(scores.items(), key=lambda item: -item[1].accuracy):
        difference = with_interval(score.difference, *score.difference_interval, sign="+")
        lines.append([label, with_interval(score.accuracy, *score.interval), difference])
    lines[1][2] = ""
    starter = RunFolder(answers["the starter model"]).metrics()
    return (
        f"{questions.name}: {starter['mcnc/questions']:,} questions from {starter['mcnc/groups']} "
        f"books, checksum {starter['data/checksum']}. Frame with PMI has "
        f"{starter['mcnc/frame_pmi_baseline']:.1f}.\n\n{markdown_table(lines)}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("overrides", nargs="*", help="for every run, such as debug=quick")
    parser.add_argument("--lang", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--only", nargs="+", default=[], help="systems, such as pmi and frame")
    parser.add_argument("--sets", type=Path, default=Path(__file__).with_name("question_sets"))
    parser.add_argument("--out", type=Path, default=Path("runs/question_sets"))
    options = parser.parse_args()
    with friendly_errors():
        for lang in options.lang:
            with redirect_stdout(sys.stderr):
                if not (questions := options.sets / f"{lang}.jsonl.xz").exists():
                    export_questions(lang, questions)
                text = table(lang, questions, options.out, options.only, options.overrides)
            write_text(options.out / f"{lang}.md", text)
            print(text, flush=True)


if __name__ == "__main__":
    main()
