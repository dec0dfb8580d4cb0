import string
from copy import deepcopy
from functools import cache

import pytest
import torch

from narrative_chains.data.prepare import Preparation, prepare
from narrative_chains.data.source import ChainSource
from narrative_chains.embeddings.bpemb import novels
from narrative_chains.experiments.overrides import compose
from narrative_chains.experiments.plan import CONF
from narrative_chains.experiments.settings import target
from narrative_chains.models.base import VectorModel, Vectors
from narrative_chains.models.trained import TrainedModel, baselines

SMALL = {"width": 16, "feed_forward": 16, "layers": 2, "subwords": 300, "surface_forms": True}
# The models of conf/model that other tasks train.
NOT_CLOZE = {"story_head"}


@pytest.fixture(scope="session")
def prepared(scripted_store):
    return prepare(ChainSource.open(scripted_store, "en"), Preparation())


@pytest.fixture(scope="session")
def data(prepared):
    return prepared[0]


@pytest.fixture(scope="session")
def vocabulary(prepared):
    return prepared[1]


@pytest.fixture(scope="session")
def tiny_language_model(tmp_path_factory):
    """A GPT-2 of random weights, which reads one character at a time."""
    from transformers import GPT2Config, GPT2LMHeadModel, GPT2Tokenizer

    tokens = ["<|endoftext|>", "Ġ", *string.ascii_letters, *".&"]
    tokenizer = GPT2Tokenizer(vocab={token: n for n, token in enumerate(tokens)}, merges=[])
    sizes = {"n_embd": 8, "n_layer": 1, "n_head": 1, "bos_token_id": 0, "eos_token_id": 0}
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("gpt2")
    for part in (tokenizer, GPT2LMHeadModel(GPT2Config(vocab_size=len(tokens), **sizes))):
        part.save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def make(data, vocabulary, tiny_language_model):
    """Build a model of conf/model at a small size, with some settings changed."""
    vectors = Vectors.embed(vocabulary, novels("en"), words=True, center=True)
    small = SMALL | {"name": str(tiny_language_model)}
    counted = baselines(vocabulary, data)
    section_of = cache(lambda name: compose("train", [f"model={name}"])[0].model)

    def build(option, **changes):
        section = section_of(option)
        kind = target(section)
        keys = section.keys() - {"_target_", "needs_embeddings"}
        settings = {key: small.get(key, section[key]) for key in keys} | changes
        torch.manual_seed(0)
        arguments = [vectors] if issubclass(kind, VectorModel) else []
        model = kind(vocabulary, *arguments, **settings)
        model.fit_counts(data, data.positions("train", 1))
        return TrainedModel(model.eval(), deepcopy(counted), "en", settings, Preparation())

    return build


@pytest.fixture(
    scope="session", params=sorted({path.stem for path in CONF.glob("model/*.yaml")} - NOT_CLOZE)
)
def trained(request, make):
    """Each model of conf/model. One that is meant for cosines has that output."""
    changes = {"cosine_output": True} if request.param == "frozen_reader" else {}
    return make(request.param, **changes)
