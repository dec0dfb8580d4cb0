"""Question files: exported, answered by our models and by others', and scored."""

import json

import pyarrow as pa
import pytest
import torch

from narrative_chains import InputError, compare_runs, evaluate, export_questions, score_predictions
from narrative_chains.evaluation.benchmark.evaluator import QuestionFileEvaluator
from narrative_chains.evaluation.benchmark.files import read_questions
from narrative_chains.evaluation.cloze import ClozeEvaluator
from narrative_chains.evaluation.questions import PROTOCOLS

NYT_QUESTION = """\
Entity:
1
E<the thief>

Context:
stole / steal / verb_pos=(0,2) / type=normal / subj=entity-1 / obj=1@comma@000 / iobj=from,entity-0
gave+up / give+up / verb_pos=(1,1) / type=normal / subj=entity-1 / obj=None / iobj=None
chased / chase / verb_pos=(2,1) / type=normal / subj=entity-0 / obj=entity-1 / iobj=None

Choices:
was / be / verb_pos=(4,1) / type=predicative / subj=entity-1 / obj=tall / iobj=None
caught / catch / verb_pos=(3,1) / type=normal / subj=entity-0 / obj=entity-1 / iobj=None
kissed / kiss / verb_pos=(9,1) / type=normal / subj=entity-1 / obj=entity-0 / iobj=None

Target:
1

Document:
NYT_ENG_1

Entities:
0: category=None // gender=male // genderProb=0.9 // number=singular // numberProb=0.9 // \
mentions=(20,27);Mr. Lee;0;1;2;0;(24,27) / (40,42);he;0;2;1;2;(40,42) // type=person
1: category=None // gender=male // genderProb=0.5 // number=singular // numberProb=0.9 // \
mentions=(0,9);The thief;0;0;2;0;(4,9)

Events:
stole / steal / verb_pos=(0,2) / type=normal / subj=entity-1 / obj=1@comma@000 / iobj=from,entity-0
"""


def write_lines(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def exported(command, small_run, tmp_path_factory):
    path = tmp_path_factory.mktemp("questions") / "Fragen für alle.jsonl"
    command("questions", "export", small_run, "--max-questions", 60, "--out", path)
    return path


@pytest.fixture
def lines(exported):
    return list(map(json.loads, exported.read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_a_file_asks_exactly_what_the_chains_do(
    make, data, vocabulary, small_run, tmp_path, protocol
):
    path = tmp_path / "questions.jsonl.gz"
    export_questions(small_run, path, protocol=protocol, max_questions=20)
    on_file = QuestionFileEvaluator(path)
    on_chains = ClozeEvaluator(data, vocabulary, protocols=[protocol], max_questions=20)
    for name in ("story_reader", "transformer", "pmi"):
        trained = make(name)
        on_file(trained), on_chains(trained)
        for read, drawn in zip(on_file.predictions, on_chains.predictions[-20:], strict=True):
            assert read == drawn | {"scores": pytest.approx(drawn["scores"], abs=1e-3)}


def test_the_same_export_gives_the_same_bytes(exported, small_run, lines, tmp_path):
    torch.seed()
    file = export_questions(small_run, tmp_path / "again.jsonl", max_questions=60)
    assert (tmp_path / "again.jsonl").read_bytes() == exported.read_bytes()
    assert {line["checksum"] for line in lines} == {file.checksum}
    assert {line["answer"] for line in lines} == set(range(5))
    assert [event["verb"] is None for event in lines[0]["context"]] == [0, 0, 0, 1, 0, 0, 0]


def test_anybodys_predictions_stand_side_by_side(command, exported, small_run, lines, tmp_path):
    systems = {
        "guess": lambda line: {"scores": [0.0] * 5},
        "oracle": lambda line: {"choice": line["choices"][line["answer"]]},
        "first": lambda line: {"choice": 0},
    }
    files = [
        write_lines(tmp_path / f"{name}.jsonl", [{"id": x["id"]} | system(x) for x in lines[::-1]])
        for name, system in systems.items()
    ]
    guess, oracle, first = json.loads(
        command("questions", "score", exported, *files, "--json").stdout
    )
    assert (guess["accuracy"], oracle["accuracy"], oracle["best"]) == (20, 100, True)
    assert first["accuracy"] == pytest.approx(100 * sum(not x["answer"] for x in lines) / 60)
    assert (guess["difference"], guess["difference_interval"]) == (-80, [-80, -80])
    assert "None is best" in command("questions", "score", exported, files[0], files[2]).stdout

    metrics = evaluate(f"run={small_run}", f"data.path={exported}", f"out={tmp_path / 'ours'}")
    for ours in score_predictions(exported, [tmp_path / "ours", small_run]):
        assert ours.accuracy == pytest.approx(metrics["mcnc/accuracy"])
        assert ours.interval[0] == pytest.approx(metrics["mcnc/accuracy_low"])
        assert ours.checksum == metrics["data/checksum"]
    evaluate("run=en", f"data.path={exported}", f"out={tmp_path / 'starter'}")
    ours, starter = compare_runs(tmp_path)
    assert ours.is_best and starter.difference.high < 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: rows[1:], "no prediction for 1 of the 60"),
        (lambda rows: [*rows, rows[0]], "line 61.*predicted before"),
        (lambda rows: [*rows, {"id": 7, "choice": 0}], 'no question has the id "7"'),
        (lambda rows: [rows[0] | {"choice": 5}], "position from 0 to 4"),
        (lambda rows: [rows[0] | {"choice": True}], "position from 0 to 4"),
        (lambda rows: [{"id": rows[0]["id"], "scores": [1, 2]}], "must be 5 numbers"),
        (lambda rows: [{"id": rows[0]["id"], "answer": 1}], 'needs an "id", and a "choice"'),
    ],
)
def test_bad_predictions_are_refused(exported, lines, tmp_path, change, message):
    rows = change([{"id": line["id"], "choice": 0} for line in lines])
    with pytest.raises(InputError, match=message):
        score_predictions(exported, write_lines(tmp_path / "mine.jsonl", rows))


def test_a_changed_file_is_refused_unless_it_claims_no_checksum(lines, tmp_path):
    path = tmp_path / "questions.jsonl"
    assert read_questions(write_lines(path, lines[::-1])).checksum == lines[0]["checksum"]
    for changed in (lines[1:], [lines[0] | {"answer": (lines[0]["answer"] + 1) % 5}, *lines[1:]]):
        with pytest.raises(InputError, match="does not match its checksum"):
            read_questions(write_lines(path, changed))
    with pytest.raises(InputError, match=r"line 1: not a question \(answer must be a position"):
        read_questions(write_lines(path, [lines[0] | {"answer": 5}]))
    own = [line | {"checksum": None} for line in lines[:9]]
    assert read_questions(write_lines(path, own)).checksum != lines[0]["checksum"]


def test_questions_about_a_models_training_texts_are_left_out(exported, lines, make):
    trained = make("pmi")
    trained.training_texts = pa.array(lines[0]["text_hashes"])
    metrics = QuestionFileEvaluator(exported)(trained)
    others = [line for line in lines if line["document"] != lines[0]["document"]]
    assert (metrics["data/left_out_as_trained_on"], metrics["mcnc/questions"]) == (1, len(others))


def test_granroth_wilding_and_clarks_files(small_run, tmp_path):
    (folder := tmp_path / "nyt").mkdir()
    (folder / "question0007.txt").write_text(NYT_QUESTION, encoding="utf-8", newline="\r\n")
    [question] = read_questions(folder).questions
    steal, give_up, chase, gap = question.context
    assert (question.choices, question.answer) == (["be", "catch", "kiss"], 1)
    assert (steal.subjects, steal.preposition, give_up.verb) == (["A"], "from", "give_up")
    assert steal.words == {"subject": "thief", "object": "1,000", "iobject": "lee"}
    assert (chase.subjects, chase.objects, gap.subjects) == ([steal.iobject], ["A"], [])

    metrics = evaluate(f"run={small_run}", f"data.path={folder}", f"out={tmp_path / 'out'}")
    assert (metrics["nyt/pmi_baseline"], metrics["nyt/unknown_answer_share"]) == (100, 0)
    mine = write_lines(tmp_path / "mine.jsonl", [{"id": "question0007", "choice": 1}])
    assert score_predictions(folder, mine)[0].accuracy == 100
    (folder / "question0008.txt").write_text(NYT_QUESTION[:300], encoding="utf-8")
    with pytest.raises(InputError, match=r'question0008\.txt has nothing under "Choices:"'):
        read_questions(folder)
