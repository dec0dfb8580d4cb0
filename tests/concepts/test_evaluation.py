import json

import pytest

from extraction.errors import InputError
from narrative_chains.concepts.evaluation.agreement import agreement
from narrative_chains.concepts.evaluation.content_units import read_content_units

GOLD = ["Marta was a nurse.", "Tom offered his boat.", "Oskar recovered.", "Marta got a scarf."]
# By prompt and sample, the gold concepts that it says.
SAID = {("a", 0): [0, 1], ("a", 1): [0], ("b", 0): [2], ("b", 1): [2]}


@pytest.fixture
def folder(saved, story):
    generations, verdicts = [], []
    for (prompt, sample), places in SAID.items():
        key, said = (
            {"story": "ferry", "prompt": prompt, "sample": sample},
            [GOLD[n] for n in places],
        )
        generations.append({**key, "statements": said, "response": f"Here is a list:\n{said[0]}"})
        verdicts.append({**key, "supported": {n + 1: int(n in places) for n in range(4)}})
    saved("generations.jsonl", "\n".join(map(json.dumps, generations)))
    saved("verdicts.jsonl", "\n".join(map(json.dumps, verdicts)))
    saved("gold/ferry.json", json.dumps(dict(enumerate(GOLD, 1))))
    return saved("stories/ferry.txt", story).parent.parent


def figures(section):
    return {
        (row["method"], row["setting"]): (row["recall"], row["yield"]) for row in section["rows"]
    }


def test_agreement_is_corrected_for_chance():
    labels, verdicts = [True, True, False, False] * 2, [True, True, True, False] * 2
    found = agreement(labels, verdicts, stories=list("aaaabbbb"))
    assert found == {"verdicts": 8, "kappa": 0.5, "kappa_interval": [0.5, 0.5], "accuracy": 0.75}


def test_the_halves_of_the_content_units_share_no_list(shared_data):
    folder = shared_data / "concepts/content_units"
    dev, test = (read_content_units(folder, split, per_list=1) for split in ("dev", "test"))
    assert len({summary.source for summary in dev + test}) == len(dev + test) == 140
    assert test == read_content_units(folder, "test", per_list=2)[::2]


def test_recorded_verdicts_give_recall_yield_union_and_distances(concepts, folder):
    found = json.loads(concepts("evaluate", folder, "--judge", "recorded", "--json").stdout)
    assert figures(found["recorded"]) == {
        ("a", None): (0.375, 6),
        ("b", None): (0.25, 2),
        ("theoretical union", None): (0.75, 16),
    }
    distances = {(p["first"], p["second"]): p["distance"] for p in found["recorded"]["jaccard"]}
    assert distances == {("a", "a"): 0.5, ("b", "b"): 0, ("a", "b"): 1}


@pytest.mark.slow
def test_the_local_judge_measures_every_method(concepts, folder):
    settings = "--delta", 0, "--delta", 4, "--max-words", 10, "--draws", 1
    printed = concepts("evaluate", folder, *settings, "--out", folder / "out").stdout
    judged = json.loads((folder / "out/metrics.json").read_text(encoding="utf-8"))["judged"]
    found = figures(judged)
    assert judged["agreement"]["kappa_here"] == 1
    assert found["empirical union", None] == (0.75, 16)
    assert found["paper's selection", 0] == found["ranked selection", 10] == (0.75, 10)
    assert found["paper's selection", 4][0] == found["first sentences", 10][0] == 0.25
    assert found["a, first sample, decomposed", None] == (0.5, 8)
    assert found["a, first sample, not decomposed", None] == (0.25, 4)
    assert 0 < found["salient clauses", 10][1] <= 10 and found["random sentences", 10][1] <= 10
    assert "ranked selection, 10 words" in printed
    assert "data:image/svg" in (folder / "out/report.html").read_text(encoding="utf-8")
    assert (folder / "out/curve.png").read_bytes().startswith(b"\x89PNG")


def test_a_server_can_both_generate_and_judge(concepts, folder, server):
    verdicts = json.dumps([{"claim": n, "supported": n < 3} for n in range(1, 5)])
    usual = server.usual
    server.usual = lambda request: verdicts if request["model"] == "judge" else usual
    writer = "--server", server.url, "--model", "writer", "--samples", 1
    judge = "--judge", "llm", "--judge-server", server.url, "--judge-model", "judge"
    result = concepts("evaluate", folder, *writer, *judge, "--only", "prompts", "--json")
    found = figures(json.loads(result.stdout)["judged"])
    assert len(found) == 7 + 1 and found["one_plot_point", None] == (0.5, 8)


@pytest.mark.parametrize("name", ["metrics.json", "report.html", "curve.png"])
def test_a_users_file_in_the_folder_of_results_is_kept(concepts, folder, tmp_path_factory, name):
    path = tmp_path_factory.mktemp("results") / name
    path.write_text("mine", encoding="utf-8")
    with pytest.raises(InputError, match=f"{name} exists, and is not"):
        concepts("evaluate", folder, "--judge", "recorded", "--out", path.parent)
    assert path.read_text(encoding="utf-8") == "mine"


def test_verdicts_must_fit_the_gold_checklist(concepts, folder, saved):
    saved("gold/ferry.json", json.dumps(GOLD[:3]))
    with pytest.raises(InputError, match="line 1, needs 0 or 1 for concepts 1 to 3"):
        concepts("evaluate", folder, "--judge", "recorded")


def test_bats_verdicts_give_the_papers_recalls(concepts, shared_data):
    result = concepts("evaluate", shared_data / "concepts/bats", "--judge", "recorded", "--json")
    found = figures(json.loads(result.stdout)["recorded"])
    prompts = "five_finger", "story_grammar", "help_me_understand"
    assert [round(found[prompt, None][0], 2) for prompt in prompts] == [0.68, 0.59, 0.66]
