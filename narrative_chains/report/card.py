"""The model card: a README.md that says what a model learned from, and how well it does."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from extraction.files import write_text
from extraction.languages import get_language
from narrative_chains.models.classes import stored_name
from narrative_chains.models.trained import TrainedModel
from narrative_chains.report.figures import PROTOCOLS, figure, markdown_table
from narrative_chains.report.scores import with_interval
from narrative_chains.training.folder import as_yaml

_COLUMNS = {
    "raw": "raw_accuracy",
    "strongest baseline": "strongest_baseline",
    "frame only": "frame_baseline",
    "PMI": "pmi_baseline",
    "questions": "questions",
    "books or documents": "groups",
}


def write_card(
    folder: Path, trained: TrainedModel, metrics: Mapping[str, Any], evaluator: Mapping[str, Any]
) -> None:
    """Write the card. It names no path and no document, so that it can be published.

    Args:
        folder: The model's.
        trained: The model.
        metrics: Its figures on the test split.
        evaluator: The settings under which they were taken.
    """
    header = {"language": trained.lang, "library_name": "narrative-chains"}
    vocabulary = trained.model.vocabulary
    chains = Path(trained.data_path).name if trained.data_path else "the starter chains"
    data = {
        "Chains": f"{chains}, fingerprint `{trained.data_fingerprint}`",
        "Training split": f"{sum(vocabulary.counts):,} places in chains",
        "Verbs": f"{len(vocabulary.verbs):,}, besides {', '.join(vocabulary.stop_verbs) or 'none'}",
        "Split and vocabulary": _code(vars(trained.preparation)),
        "Word vectors": trained.embeddings or "none",
        "Made with": _code({Path(name).name: each for name, each in trained.provenance.items()}),
    }
    protocols = [name for name in PROTOCOLS if metrics.get(f"{name}/questions")]
    table = [["protocol", "accuracy (95% interval)", *_COLUMNS]]
    for name in protocols:
        accuracy = (metrics[f"{name}/accuracy{part}"] for part in ("", "_low", "_high"))
        cells = (figure(metrics[f"{name}/{key}"], 1) for key in _COLUMNS.values())
        table.append([f"`{name}`", with_interval(*accuracy), *cells])
    asked = {key: value for key, value in evaluator.items() if key != "_target_"}
    paragraphs = [
        f"---\n{as_yaml(header | {'tags': ['narrative-cloze']})}---",
        f"# A narrative-cloze model for {get_language(trained.lang).name}",
        f"It guesses the hidden verb in a chain of events. It is a "
        f"`{stored_name(type(trained.model))}`, whose settings are in `config.json`.",
        '```sh\nnarrative-chains predict MODEL "(A, VERB, B) (B, _, A)"\n```',
        "`MODEL` is this folder, or its name on the Hugging Face Hub.",
        "## Data",
        "\n".join(f"- {label}: {text}" for label, text in data.items()),
        "`vocabulary.json` holds words and names from the training texts. The texts' hashes are "
        "stored too, and keep them out of every evaluation of this model.",
        "## Results on the test split",
        markdown_table(table),
        "Each question has five verbs to choose from, so chance is 20. The distractors are drawn "
        "by their training frequency. The accuracy and the baselines subtract the multiple of the "
        "log verb prior that was best on dev, and *raw* subtracts none.",
        "\n".join(f"- `{name}`: {PROTOCOLS[name]}" for name in protocols),
        f"The questions' settings: {_code(asked)}",
    ]
    write_text(folder / "README.md", "\n\n".join(paragraphs) + "\n")


def _code(settings: Mapping[str, Any]) -> str:
    return ", ".join(f"`{key}={json.dumps(value)}`" for key, value in settings.items()).replace(
        '"', ""
    )
