"""Pretrained models give on a GPU what they give on the CPU.

GPU nodes often have no network, so these are the real architectures with random weights.
"""

import string

import numpy as np
import pytest
import torch
import transformers
from safetensors.numpy import save_file

from extraction.coref import encoder
from extraction.pretrained import Entailment, SentenceEncoder
from extraction.pretrained.entailment import LABELS
from extraction.pretrained.likelihoods import Filling, log_likelihoods
from narrative_chains.concepts.scoring.elements import coder

pytestmark = pytest.mark.cuda

TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", *string.ascii_lowercase]
TOKENS += [f"##{letter}" for letter in string.ascii_lowercase]
WIDTH = 32
SIZES = {
    "hidden_size": WIDTH,
    "intermediate_size": WIDTH,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
    "initializer_range": 0.2,  # so that different texts get clearly different results
}
TEXTS = ["The fox praised the crow.", "Rain.", "The crow sang and let the cheese fall. " * 4]


def save(folder, kind, **settings):
    torch.manual_seed(0)
    kind(kind.config_class(vocab_size=len(TOKENS), **settings)).save_pretrained(folder)
    vocabulary = {token: number for number, token in enumerate(TOKENS)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    return str(folder)


def assert_same_on_both(compute, tolerance=1e-3):
    on_cpu = compute("cpu")
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    on_gpu = compute("cuda")
    assert torch.cuda.max_memory_allocated() > before
    np.testing.assert_allclose(on_gpu, on_cpu, atol=tolerance, rtol=tolerance)


def random_matrices(shapes):
    chance = np.random.default_rng(0)
    return {key: chance.normal(0, 0.2, shape).astype(np.float32) for key, shape in shapes.items()}


@pytest.fixture(scope="module")
def deberta(tmp_path_factory):
    return save(
        tmp_path_factory.mktemp("deberta"),
        transformers.DebertaV2ForSequenceClassification,
        id2label=dict(enumerate(LABELS)),
        relative_attention=True,
        position_buckets=256,
        pos_att_type=["p2c", "c2p"],
        pooler_hidden_size=WIDTH,
        **SIZES,
    )


def test_sentences(tmp_path):
    name = save(tmp_path, transformers.BertModel, **SIZES)

    def vectors_and_states(device):
        model = SentenceEncoder(name, device=device)
        return np.concatenate([model(TEXTS), *(one.states for one in model.token_states(TEXTS))])

    assert_same_on_both(vectors_and_states)


def test_entailment(deberta):
    pairs = [(text, "The crow sang.") for text in TEXTS]
    assert_same_on_both(lambda device: Entailment(deberta, device=device)(pairs))


def test_the_coder(deberta, tmp_path):
    layer = "encoder.encoder.layer.1.attention.self.query_proj"
    shapes = {f"{layer}.down": (WIDTH, 2), f"{layer}.up": (2, WIDTH)}
    shapes |= {"heads.codes.weight": (3 * WIDTH, 5), "heads.codes.bias": 5}
    shapes |= {"heads.marks.weight": (WIDTH, 3), "heads.marks.bias": 3}
    save_file(random_matrices(shapes), tmp_path / coder.WEIGHTS.name)
    questions = [coder.Question(text, ("The crow", "sang")) for text in TEXTS]

    def chances(device):
        answers = coder.Coder(deberta, device, tmp_path)(questions)
        return [[*answer.codes, *answer.marks.flat] for answer in answers]

    assert_same_on_both(chances)


def test_the_accurate_readers_states(tmp_path, monkeypatch):
    sizes = SIZES | {"hidden_size": encoder.STATE_WIDTH, "initializer_range": 0.02}
    name = save(tmp_path, transformers.XLMRobertaModel, pad_token_id=0, **sizes)
    monkeypatch.setattr(encoder, "ENCODER", name)
    layer = "encoder.encoder.layer.1.output.dense"
    weights = random_matrices(
        {f"{layer}.down": (WIDTH, 2), f"{layer}.up": (2, encoder.STATE_WIDTH)}
    )
    weights |= {"states.mean": np.zeros(1), "states.deviation": np.ones(1)}
    windows = [
        encoder.Window([2, 8, 9, 40, 3], np.array([-1, 0, 1, 1, -1]), range(2)),
        encoder.Window([2, 12, 3], np.array([-1, 2, -1]), range(2, 3)),
    ]

    def states(device):
        return encoder.Encoder(weights, device)._states(np.arange(3), windows, 3).vectors

    assert_same_on_both(states, tolerance=0.1)  # a CPU may compute in bfloat16


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("GPT2LMHeadModel", {"n_embd": WIDTH, "n_layer": 1, "n_head": 2}),
        ("T5ForConditionalGeneration", {"d_model": WIDTH, "decoder_start_token_id": 0}),
    ],
)
def test_likelihoods(tmp_path, kind, settings):
    name = save(tmp_path, getattr(transformers, kind), **settings)
    fillings = [Filling("A ", verb, " B.") for verb in ("see", "overwhelm")]
    assert_same_on_both(lambda device: log_likelihoods(name, fillings, torch.device(device)), 0.02)
