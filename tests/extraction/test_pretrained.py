import os
import socket
import subprocess
import sys

import numpy as np
import pytest
import torch

from extraction import cache as cache_module
from extraction.cache import Cache
from extraction.errors import InputError
from extraction.pretrained import (
    Entailment,
    SentenceEncoder,
    batches_by_length,
    choose_device,
    load_encoder,
    load_tokenizer,
    revisions,
)
from extraction.pretrained.loading import load_sentence_model
from extraction.pretrained.sources import PINNED_REVISIONS

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
TEXTS = ["The fox praised the crow.", "Rain.", "The crow sang and let the cheese fall. " * 50]
CPU = torch.device("cpu")


def test_batched_vectors_are_the_librarys_own():
    expected = [load_sentence_model(SMALL, CPU, False).encode(text) for text in TEXTS]
    assert np.allclose(SentenceEncoder(SMALL, device="cpu")(TEXTS), expected, atol=1e-5)


@pytest.mark.parametrize("include_prompt", [True, False])
def test_a_models_default_prompt_is_used(tmp_path, include_prompt):
    from sentence_transformers import SentenceTransformer

    prompt = {"prompts": {"story": "Find a like story: "}, "default_prompt_name": "story"}
    model = SentenceTransformer(SMALL, revision=PINNED_REVISIONS[SMALL], device="cpu", **prompt)
    model.set_pooling_include_prompt(include_prompt)
    model.save(str(tmp_path), create_model_card=False)
    encoder = SentenceEncoder(str(tmp_path), device="cpu")
    assert np.allclose(encoder(TEXTS), model.encode(TEXTS), atol=1e-5)
    assert encoder.token_states(["Rain."])[0].ends.tolist() == [4, 5]
    assert encoder.most_tokens == model.max_seq_length - 5


@pytest.mark.slow
def test_a_cached_model_is_loaded_without_asking_the_hub():
    SentenceEncoder(SMALL, device="cpu")(["Rain."])
    program = f"""
from extraction.pretrained import *
SentenceEncoder({SMALL!r})(["Rain."]), load_tokenizer({SMALL!r}), load_encoder({SMALL!r})
"""
    with socket.create_server(("127.0.0.1", 0)) as hub:
        address = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}", "no_proxy": "*"}
        command = [sys.executable, "-c", program]
        subprocess.run(command, env=os.environ | address, check=True, timeout=120)
        hub.setblocking(False)
        with pytest.raises(BlockingIOError):
            hub.accept()


def test_a_gpu_whose_driver_is_too_old_is_not_chosen(monkeypatch):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert choose_device("auto").type != "cuda"


def test_no_text_is_encoded_twice():
    encoder, batch_sizes = SentenceEncoder(SMALL, device="cpu"), []
    with load_sentence_model(SMALL, CPU, False).register_forward_pre_hook(
        lambda _, inputs: batch_sizes.append(len(inputs[0]["input_ids"]))
    ):
        tokens = encoder.token_states(["Rain.", "Rain."])[1]
        encoder(TEXTS + TEXTS)
        encoder(TEXTS)
    assert batch_sizes == [1, 2]
    assert (tokens.states.shape, tokens.ends.tolist()) == ((2, 384), [4, 5])


def test_batches_hold_every_input_once_and_little_padding():
    lengths = np.random.default_rng(0).integers(1, 300, size=500).tolist()
    batches = batches_by_length([*lengths, 5000], CPU)
    assert batches[0] == [500]
    assert sorted(position for batch in batches[1:] for position in batch) == list(range(500))
    assert sum(len(batch) * lengths[batch[0]] for batch in batches[1:]) < 1.05 * sum(lengths)


def test_a_folder_is_known_by_its_contents(tmp_path):
    encoder = load_encoder(SMALL, "cpu")
    for folder in ("a", "moved", "changed"):
        if folder == "changed":
            encoder.embeddings.LayerNorm.bias.data += 1
        encoder.save_pretrained(tmp_path / folder)
        load_tokenizer(SMALL).save_pretrained(tmp_path / folder)
    folders = [str(tmp_path / folder) for folder in ("a", "moved", "changed")]
    pinned, first, moved, changed = revisions(SMALL, *folders).values()
    assert pinned == PINNED_REVISIONS[SMALL]
    assert first == moved != changed
    cache = Cache()
    hub, same, other = (SentenceEncoder(name, cache)(["Rain."]) for name in (SMALL, *folders[1:]))
    assert np.allclose(hub, same, atol=1e-5) and not np.allclose(hub, other, atol=1e-3)


def test_the_wrong_model_is_named(tmp_path):
    with pytest.raises(InputError, match="could not be loaded"):
        SentenceEncoder(str(tmp_path))(["Rain."])
    with pytest.raises(InputError, match="could not be loaded"):
        SentenceEncoder(str(tmp_path / "absent"))(["Rain."])
    with pytest.raises(InputError, match="lacks the labels"):
        Entailment(SMALL)([("It rains.", "It is wet.")])


@pytest.mark.parametrize(("name", "cause"), [("cuda:99", "no such GPU"), ("tpu", "unknown device")])
def test_an_absent_device_is_named(name, cause):
    with pytest.raises(InputError, match=cause):
        choose_device(name)


def test_a_cache_in_memory_forgets_its_oldest(monkeypatch):
    monkeypatch.setattr(cache_module, "MOST_RESULTS_IN_MEMORY", 2)
    cache = Cache()
    for request in "abc":
        assert cache.fetch(request, request.encode) == request.encode()
    assert [cache.get(request) for request in "abc"] == [None, b"b", b"c"]
