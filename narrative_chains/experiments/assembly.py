"""Build a job's chains, model and evaluators from its config."""

import inspect
import logging
from collections.abc import Mapping
from typing import Any

import pyarrow as pa
import torch

from extraction.errors import InputError
from extraction.provenance import provenance
from narrative_chains.data.catalogue import training_hashes
from narrative_chains.data.datamodule import ChainDataModule
from narrative_chains.data.prepare import Preparation
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import ChainData
from narrative_chains.evaluation import Evaluator, Metrics
from narrative_chains.evaluation.cloze import ClozeEvaluator
from narrative_chains.evaluation.held_out import training_texts
from narrative_chains.experiments.settings import (
    GIVEN_TO_EVALUATORS,
    Config,
    build,
    checked,
    settings_of,
    target,
)
from narrative_chains.models.base import ClozeModel, VectorModel, Vectors
from narrative_chains.models.losses import Loss
from narrative_chains.models.trained import TrainedModel, baselines

log = logging.getLogger(__name__)

_LEAST_KNOWN_SHARE = 0.5  # of the verbs; below it the vectors are probably not the ones meant


def build_chains(config: Config) -> ChainDataModule:
    """Return the chains, prepared as the section `data` says."""
    preparation = settings_of(Preparation, config["data"])
    loading = {
        key: value
        for key, value in config["data"].items()
        if key not in (*preparation, "fingerprint")
    }
    chains: ChainDataModule = build(
        "data",
        loading,
        ChainDataModule,
        lang=config["lang"],
        seed=config["seed"],
        preparation=build("data", preparation, Preparation),
    )
    return chains


def build_model(config: Config, chains: ChainDataModule, objective: Loss) -> TrainedModel:
    """Return the model on the chains' device, with the output that `objective` needs.

    The baselines are counted, and so is whatever the model counts.
    """
    kind = target(config["model"])
    if not (isinstance(kind, type) and issubclass(kind, ClozeModel)):
        raise InputError(f"{config['model']['_target_']} must be a subclass of ClozeModel.")
    settings = checked("model", config["model"], kind)
    if objective.judges_vector and "cosine_output" in inspect.signature(kind).parameters:
        settings["cosine_output"] = True
    vectors = {"vectors": _vectors(config, chains, kind)} if issubclass(kind, VectorModel) else {}
    torch.manual_seed(config["seed"])
    model = kind(chains.vocabulary, **vectors, **settings)
    texts = training_hashes(chains.data.catalogue)
    if config["init_from"]:
        earlier = TrainedModel.load(config["init_from"], with_baselines=False)
        model.transfer_from(earlier.model)
        if (earlier_texts := training_texts(earlier)) is not None:
            texts = pa.concat_arrays([texts, earlier_texts]).unique()
    model.to(chains.data.device)
    model.fit_counts(chains.data, chains.data.positions("train", 1))
    return TrainedModel(
        model,
        baselines(chains.vocabulary, chains.data, model.reads_iobject_word),
        lang=config["lang"],
        settings=settings,
        preparation=chains.preparation,
        data_path=chains.source.stored_path,
        data_fingerprint=chains.source.fingerprint,
        embeddings=config["choices"]["embeddings"],
        provenance=provenance(chains.source.models | model.provenance()),
        training_texts=texts,
    )


def build_cloze_evaluator(
    config: Config, data: ChainData, vocabulary: Vocabulary, split: str, **changes: Any
) -> ClozeEvaluator:
    """Return the section `evaluator` for one split, with `changes` to its settings."""
    if target(config["evaluator"]) is not ClozeEvaluator:
        raise InputError(
            "training is steered by evaluator=mcnc. Add another beside it like this: "
            "+evaluator@also.news=semeval2022 also.news.path=FOLDER"
        )
    evaluator: ClozeEvaluator = build(
        "evaluator",
        config["evaluator"] | changes,
        data=data,
        vocabulary=vocabulary,
        split=split,
        choose_scoring=split == "dev",
    )
    return evaluator


def wants_chains(node: Config) -> bool:
    """Return whether the evaluator that a section names has a parameter for chains."""
    return bool(inspect.signature(target(node)).parameters.keys() & set(GIVEN_TO_EVALUATORS))


def build_evaluator(
    section: str, node: Config, data: ChainData, vocabulary: Vocabulary, split: str
) -> Any:
    """Return the evaluator of a section, which is given what it has parameters for."""
    parameters = inspect.signature(target(node)).parameters
    offered = zip(GIVEN_TO_EVALUATORS, (data, vocabulary, split), strict=True)
    return build(section, node, **{name: value for name, value in offered if name in parameters})


def joined(first: Evaluator, others: Mapping[str, Evaluator]) -> Evaluator:
    """Return an evaluator that also gives the figures of `others`, each under its name."""

    def evaluate(trained: TrainedModel) -> Metrics:
        metrics = first(trained)
        for name, other in others.items():
            metrics |= {f"{name}/{key}": value for key, value in other(trained).items()}
        return metrics

    return evaluate


def _vectors(config: Config, chains: ChainDataModule, kind: type[ClozeModel]) -> Vectors:
    switches = (config["model"].get(key) for key in ("surface_forms", "iobject_words"))
    reads_words = kind.reads_iobject_word or any(switches)
    source = build("embeddings", config["embeddings"])
    vectors = Vectors.embed(chains.vocabulary, source, reads_words, config["center_embeddings"])
    known, verbs = int(vectors.verbs.any(1).sum()), chains.vocabulary.blank
    if known < _LEAST_KNOWN_SHARE * verbs:
        message = "warning: the word vectors know only %d of the %d verbs. Are they for lang=%s?"
        log.warning(message, known, verbs, config["lang"])
    return vectors
