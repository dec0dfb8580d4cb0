"""The client and the cache, against a server on loopback that fails on purpose."""

import json
import logging
import socket
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from extraction.errors import InputError
from narrative_chains.concepts import ServerModel
from narrative_chains.concepts.drafting.asking import Asker, Question
from narrative_chains.concepts.drafting.language_models import BadReply
from narrative_chains.concepts.drafting.prompts import load_strategy
from narrative_chains.concepts.drafting.replies import read_statements
from narrative_chains.concepts.drafting.samples import draw_samples
from narrative_chains.concepts.scoring.judges import Case, LanguageModelJudge, read_verdicts

USUAL = ["Marta was a nurse.", "Tom offered his boat."]
KEY = "sk-made-up-for-this-test"


def ask(server, count=1, **options):
    questions = [Question("List them.", read_statements, 0.67, n) for n in range(count)]
    return Asker(ServerModel(server.url, "small", **options), 100).ask(questions, "Asking")


def draw(server, count=5):
    asker = Asker(ServerModel(server.url, "small", concurrency=1))
    return draw_samples("s", "A story.", asker, [load_strategy("five_ws")], count=count)


def test_five_samples_are_drawn_one_a_request_and_decomposed(server):
    server.script = [f"Here are the main concepts:\n1. Marta rowed {n} miles." for n in range(5)]
    samples, failures = draw(server)
    sampling, splitting = server.requests[:5], server.requests[5:]
    assert [list(sample.statements) for sample in samples] == [USUAL] * 5 and not failures
    assert {request["temperature"] for request in sampling} == {0.67}
    assert len({request["seed"] for request in sampling}) == 5
    assert not any("n" in request for request in server.requests)
    notes = splitting[0]["messages"][0]["content"]
    assert "Marta rowed 0 miles." in notes and "Here are" not in notes


@pytest.mark.parametrize(
    "fault",
    [
        (503, "busy"),
        (429, "{}"),
        (200, "<html>a proxy's page</html>"),
        (200, '{"choices": []}'),
        (200, '{"choices": [{"message": {"content": null}, "finish_reason": "stop"}]}'),
        "",
        "<think>Let me see what happens",
        "Here are the main concepts:",
        "I'm sorry, but I can't help with that.",
    ],
)
def test_a_bad_answer_is_asked_again(server, fault):
    server.script = [fault]
    assert ask(server) == [USUAL]
    assert len(server.requests) == 2


def test_a_cut_off_reply_is_asked_again_with_more_room(server):
    server.script = [server.completion("- Marta was a nurse.\n- Tom off", "length")]
    assert ask(server) == [USUAL]
    assert [request["max_tokens"] for request in server.requests] == [100, 200]


def refusal(message):
    return 400, json.dumps({"error": {"message": message, "type": "invalid_request_error"}})


def test_a_reasoning_model_gets_only_the_settings_that_it_takes(server):
    def reasoning_model(request):
        if "max_tokens" in request:
            return refusal("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
        if "temperature" in request:
            return refusal("Unsupported value: 'temperature' does not support 0.67.")
        return usual

    usual, server.usual = server.usual, reasoning_model
    assert ask(server, 3, concurrency=1) == [USUAL] * 3
    assert len(server.requests) == 2 + 3
    assert server.requests[-1]["max_completion_tokens"] > 100 and "seed" in server.requests[-1]


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content", "content"])
def test_a_thinking_model_gets_room_for_its_thoughts(server, field):
    message = {"role": "assistant", "content": ""} | {field: "<think>Let me see"}
    cut_off = 200, json.dumps({"choices": [{"message": message, "finish_reason": "length"}]})
    usual = server.usual
    server.usual = lambda sent: cut_off if sent["max_tokens"] < 5000 else usual
    assert ask(server, 3, concurrency=1) == [USUAL] * 3
    assert len(server.requests) == 1 + 3


def test_a_refused_seed_is_left_out(server):
    error = {"code": 400, "message": 'Invalid JSON payload received. Unknown name "seed".'}
    usual = server.usual
    server.usual = lambda sent: (400, json.dumps([{"error": error}])) if "seed" in sent else usual
    assert ask(server, 4) == [USUAL] * 4
    assert server.requests[-1]["temperature"] == 0.67 and server.requests[-1]["max_tokens"] == 100


def test_a_limit_that_is_too_large_is_not_taken_for_a_refused_setting(server):
    server.usual = refusal("'max_tokens' is too large: 100.")
    with pytest.raises(InputError, match="too large"):
        ask(server)
    assert len(server.requests) == 1


@pytest.mark.parametrize("ending", ["error", "abort", "insufficient_system_resource"])
def test_a_reply_that_the_server_broke_off_is_asked_again(server, ending):
    server.script = [server.completion("- Marta was a", ending), server.completion(USUAL[0], "eos")]
    assert ask(server) == [USUAL[:1]]


@pytest.mark.parametrize(
    ("tokens_read", "is_whole"), [(1026, False), (4096, False), (4700, True), (0, True)]
)
def test_a_prompt_that_the_server_shortened_is_an_error(server, tokens_read, is_whole):
    server.usual = server.completion("Done.", usage={"prompt_tokens": tokens_read})
    model, prompt = ServerModel(server.url, "small"), "Marta rowed home. " * 1200
    if is_whole:
        assert model.complete(prompt, 0, 100, seed=0) == "Done."
    else:
        with pytest.raises(InputError, match="longer context"):
            model.complete(prompt, 0, 100, seed=0)


@pytest.mark.parametrize("words", [900, 1024, 1499, 1501, 1800])
def test_ollama_must_read_all_of_a_prompt_whatever_its_context(server, words):
    def ollama(request):
        tokens = 2 * len(request["messages"][0]["content"].split())
        usage = {"prompt_tokens": min(tokens, 3000)}
        return server.completion("Done.", usage=usage, system_fingerprint="fp_ollama")

    server.usual = ollama
    model, prompt = ServerModel(server.url, "small"), "Marta " * words
    if words < 1500:
        with ThreadPoolExecutor() as pool:
            assert set(pool.map(partial(model.complete, prompt, 0, 100), range(3))) == {"Done."}
        assert sorted(request["max_tokens"] for request in server.requests) == [1, 100, 100, 100]
    else:
        with pytest.raises(InputError, match="read only 3,000 tokens"):
            model.complete(prompt, 0, 100, seed=0)


def test_reasoning_is_no_part_of_a_reply(server):
    server.usual = "<think>\n- The user wants a list.\n</think>\n- Marta was a nurse."
    assert ask(server) == [["Marta was a nurse."]]


def test_a_sample_that_stays_bad_is_reported(server):
    server.script = [""] * 3
    samples, failures = draw(server, count=2)
    assert [sample.sample for sample in samples] == [1]
    assert failures == ["five_ws, sample 1, was left out: the reply was empty."]


def test_no_usable_reply_is_an_error_and_is_not_cached(server):
    usual, server.usual = server.usual, server.completion("- Marta was", "length")
    with pytest.raises(InputError, match=r"no usable reply.*cut off"):
        draw(server)
    server.usual = usual
    assert len(draw(server)[0]) == 5


def test_requests_run_at_once(server):
    together = threading.Barrier(4, timeout=10)
    server.usual = lambda _: f"- Marta rowed {together.wait()} miles."
    answers = ask(server, 4, concurrency=4, retries=0)
    assert sorted(answers) == [[f"Marta rowed {n} miles."] for n in range(4)]


def test_an_interrupted_run_pays_nothing_twice(server):
    usual = server.usual
    server.script, server.usual = [usual] * 3, (500, "down")
    with pytest.raises(InputError, match="answered 500: down"):
        ask(server, 5, concurrency=1, retries=0)
    server.usual, server.requests = usual, []
    assert ask(server, 5) == ask(server, 5) == [USUAL] * 5
    assert len(server.requests) == 2


def test_a_kept_reply_that_no_longer_reads_is_asked_again(server):
    server.script = ["Nothing."]
    Asker(ServerModel(server.url, "small")).ask([Question("List them.", str, 0.67)], "Asking")
    assert ask(server) == [USUAL]


def test_a_slow_server_times_out(server):
    server.usual = lambda _: time.sleep(1) or "Too late."
    with pytest.raises(InputError, match=r"did not answer in 0\.1 s"):
        ask(server, timeout=0.1, retries=0)


def test_a_server_that_is_not_running_is_named(server):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        server.url = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
        with pytest.raises(InputError, match="could not be reached"):
            ask(server, retries=0)


@pytest.mark.parametrize("status", [400, 401])
def test_the_key_reaches_only_the_server(server, status, monkeypatch, caplog, own_cache):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    server.script, server.usual = [server.usual], (status, f'{{"error": "bad key {KEY}"}}')
    with pytest.raises(InputError) as error:
        ask(server, 2, concurrency=1)
    assert server.keys[0] == f"Bearer {KEY}"
    model = ServerModel(server.url, "small")
    shown = [*traceback.format_exception(error.value), caplog.text, repr(model), model.name]
    assert KEY not in "".join(shown)
    assert KEY.encode() not in (own_cache / "replies.sqlite").read_bytes()


def test_a_key_in_the_address_is_refused_without_being_shown(server):
    with pytest.raises(InputError, match="no password or query") as error:
        ServerModel(f"{server.url}?key={KEY}", "small")
    assert KEY not in str(error.value)


def test_the_judge_reads_long_lists_in_batches(server):
    def verdicts(request):
        prompt = request["messages"][0]["content"]
        page, claims = (
            prompt.split(f"<{part}>\n")[1].split(f"\n</{part}>")[0].splitlines()
            for part in ("statements", "claims")
        )
        sizes.append((len(page), len(claims)))
        marks = (line.split(" ", 1)[1] in page for line in claims)
        return "\n".join(f'{{"claim": {n}, "supported": "{m}"}}' for n, m in enumerate(marks, 1))

    sizes, server.usual = [], verdicts
    statements = [f"Fact {n} holds." for n in range(130)]
    claims = [f"Fact {n} holds." for n in range(3, 175, 7)]
    judge = LanguageModelJudge(Asker(ServerModel(server.url, "small")))
    found = judge.supported([Case(statements, claims), Case([], claims[:2])])
    assert found == [[claim in statements for claim in claims], [False, False]]
    assert max(sizes) == (60, 10)


def test_a_judge_that_gives_no_verdicts_is_an_error(server):
    judge = LanguageModelJudge(Asker(ServerModel(server.url, "small")))
    with pytest.raises(InputError, match="could not judge"):
        judge.supported([Case(USUAL, USUAL)])


def test_verdicts_must_cover_each_claim_once():
    first, second = '{"claim": 1, "supported": true}', '{"claim": "2", "supported": "No"}'
    assert read_verdicts(f"Sure!\n```json\n[{second}, {first}]\n```", 2) == [True, False]
    for reply in (first, f"{first} {first}", f"[{first}, {second[:-6]}"):
        with pytest.raises(BadReply):
            read_verdicts(reply, 2)
