"""The page of one run or evaluation."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from narrative_chains.evaluation.predictions import Prediction, breakdown
from narrative_chains.report.curves import Curve, learning_curves
from narrative_chains.report.figures import PROTOCOLS, figure, with_intervals
from narrative_chains.report.page import image_source, write_page
from narrative_chains.training.folder import History, as_yaml


def write_run_report(
    path: Path,
    config: Mapping[str, Any],
    metrics: Mapping[str, Any],
    history: History,
    examples: list[dict[str, Any]],
    warnings: Sequence[str] = (),
    predictions: Sequence[Prediction] = (),
) -> None:
    """Write the page.

    Args:
        path: Its file.
        config: The settings, with the name and the provenance.
        metrics: The final figures.
        history: The figures by epoch, if there was training.
        examples: What `ClozeEvaluator.examples` returned.
        warnings: What a reader must know before trusting the figures.
        predictions: The model's, by which its errors are broken down.
    """
    write_page(
        path,
        "run.html",
        models=config["provenance"],
        title=config["name"],
        warnings=warnings,
        metrics=metrics,
        rows=with_intervals(metrics),
        split=config["data"].get("split", "test"),
        protocols={
            name: text for name, text in PROTOCOLS.items() if metrics.get(f"{name}/questions")
        },
        published=config.get("published"),
        command=config["command"],
        curves=image_source(learning_curves([Curve(history)])) if history else None,
        seconds=history[-1]["train/seconds"] if history else None,
        examples=examples,
        breakdown=breakdown(predictions),
        config=as_yaml(config),
        figure=figure,
    )
