"""A trained model with all that it needs: safetensors, JSON settings and a vocabulary."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

import pyarrow as pa
import pyarrow.parquet as pq
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from extraction.errors import InputError
from extraction.files import atomic, read_versioned, write_json
from narrative_chains.data.prepare import Preparation, prepare
from narrative_chains.data.source import ChainSource
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import ChainData
from narrative_chains.models import places
from narrative_chains.models.base import ClozeModel, VectorModel, Vectors
from narrative_chains.models.classes import model_class, stored_name
from narrative_chains.models.counts import PMI, Frame, Frequency
from narrative_chains.starter import STARTER

_PLAIN_FIELDS = (
    "lang",
    "data_path",
    "data_fingerprint",
    "embeddings",
    "prior_weights",
    "provenance",
)


def baselines(
    vocabulary: Vocabulary, data: ChainData | None = None, iobject_words: bool = False
) -> nn.ModuleDict:
    """Return the models that stand beside every accuracy, by name.

    Args:
        vocabulary: That of the model which they are compared with.
        data: They are counted on its training split, and put on its device. Without it they are
            empty.
        iobject_words: Whether the frame includes the indirect object's word.
    """
    counting_models = {
        "frequency": Frequency(vocabulary),
        "frame": Frame(vocabulary, iobject_words=iobject_words),
        "pmi": PMI(vocabulary),
    }
    if data is not None:
        for model in counting_models.values():
            model.to(data.device).fit_counts(data, data.positions("train", 1))
    return nn.ModuleDict(counting_models)


@dataclass
class TrainedModel:
    """A cloze model with its baselines and its origin.

    Attributes:
        model: The model itself.
        baselines: What `baselines` returns.
        lang: The code of its language.
        settings: The arguments that `model` was built with, after the vocabulary and vectors.
        preparation: How its chains were split.
        data_path: Where those were. None for the starter chains.
        embeddings: The name of its static vectors, if it has any.
        prior_weights: How much of the log prior to subtract, by "PROTOCOL/SCORER".
        data_fingerprint: The `ChainSource.fingerprint` of its chains, if it was recorded.
        provenance: The versions of the package and of the models that made it.
        training_texts: The hashes of the texts that it learned from. Format 1 did not record them.
    """

    model: ClozeModel
    baselines: nn.ModuleDict
    lang: str
    settings: dict[str, Any]
    preparation: Preparation
    data_path: str | None = None
    embeddings: str | None = None
    prior_weights: dict[str, float] = field(default_factory=dict)
    data_fingerprint: str | None = None
    provenance: dict[str, str] = field(default_factory=dict)
    training_texts: pa.Array | None = None

    def to(self, device: torch.device) -> Self:
        """Move the model and its baselines to `device`, in place."""
        self.model.to(device)
        self.baselines.to(device)
        return self

    def save(self, folder: Path, compact: bool = False) -> None:
        """Write a new folder that loads on any machine.

        Args:
            folder: It must not exist yet.
            compact: For the starter models: half precision, and no stored baselines.
        """
        config = {
            "format_version": places.FORMAT_VERSION,
            "class": stored_name(type(self.model)),
            "settings": self.model.settings_to_store(self.settings),
            "preparation": asdict(self.preparation),
            **{name: getattr(self, name) for name in _PLAIN_FIELDS},
        }
        with atomic(folder) as scratch:
            write_json(scratch / places.CONFIG, config)
            self.model.vocabulary.save(scratch / places.VOCABULARY)
            _save_weights(self.model, scratch / places.WEIGHTS, half=compact)
            if not compact:
                _save_weights(self.baselines, scratch / places.BASELINES, half=False)
            if self.training_texts is not None:
                texts = pa.table({"text_hash": self.training_texts})
                pq.write_table(texts, scratch / places.TRAINING_TEXTS, compression="zstd")

    @classmethod
    def load(cls, run: str | Path, with_baselines: bool = True) -> "TrainedModel":
        """Load a model onto the CPU, in evaluation mode.

        Args:
            run: A run folder, its model folder, a model's name on the Hugging Face Hub, or a
                language's code for its starter model.
            with_baselines: Without them it loads faster, but cannot be evaluated.
        """
        folder = places.model_folder(run)
        config = read_versioned(folder / places.CONFIG, places.FORMAT_VERSION)
        try:
            if config["format_version"] == 1:
                _upgrade(config)
            vocabulary = Vocabulary.load(folder / places.VOCABULARY)
            preparation = Preparation(**config["preparation"])
            model = _rebuilt(config, vocabulary, load_file(folder / places.WEIGHTS))
            counted = nn.ModuleDict()
            if with_baselines and folder.is_relative_to(STARTER):
                data, _ = prepare(ChainSource.open(None, config["lang"]), preparation, vocabulary)
                counted = baselines(vocabulary, data, model.reads_iobject_word)
            elif with_baselines:
                counts = load_file(folder / places.BASELINES)
                counted = baselines(vocabulary, iobject_words="frame.word.counts" in counts)
                counted.load_state_dict(counts)
            plain = {name: config[name] for name in _PLAIN_FIELDS if name in config}
            if (texts := folder / places.TRAINING_TEXTS).exists():
                plain["training_texts"] = pq.ParquetFile(texts).read()[0].combine_chunks()
        except (OSError, SafetensorError, ValueError, KeyError, TypeError, RuntimeError) as error:
            cause = str(error).partition("\n")[0]
            raise InputError(
                f"the model in {folder} is damaged ({cause}). Restore it from a copy."
            ) from error
        return cls(model, counted, settings=config["settings"], preparation=preparation, **plain)


def _upgrade(config: dict[str, Any]) -> None:
    """Format 1 split every corpus by rank, and did not join the frame with PMI."""
    config["preparation"]["fixed_split_from"] = None
    weights = config["prior_weights"]
    for key in [key for key in weights if key.endswith("/pmi")]:
        weights[key.replace("/pmi", "/frame_pmi")] = weights[key]


def _save_weights(module: nn.Module, path: Path, half: bool) -> None:
    weights = {}
    for name, weight in module.state_dict().items():
        copy = weight.detach().cpu().clone()  # safetensors refuses tensors that share memory
        weights[name] = copy.half() if half and copy.is_floating_point() else copy
    path.write_bytes(save(weights))


def _rebuilt(
    config: dict[str, Any], vocabulary: Vocabulary, weights: dict[str, Tensor]
) -> ClozeModel:
    kind = model_class(config["class"])
    arguments = dict(config["settings"])
    if issubclass(kind, VectorModel):
        tables = (weights[f"{name}_vectors"].float() for name in ("verb", "preposition", "word"))
        arguments["vectors"] = Vectors(*tables)
    model: ClozeModel = kind(vocabulary, **arguments)
    model.load_state_dict(weights)
    return model.eval()
