import networkx
import pytest

from extraction.store.corpus import extract_corpus
from narrative_chains.corpus import dialogue_of, timeline_of

TALK = """Anna met Tom at the gate.

"Tom," said Anna, "open the gate for me."

"I have lost the key, Anna," said Tom.

"Then find it, Tom," said Anna.
"""
PLAY = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>
<sp><speaker>Anna</speaker><p>Open the gate.</p><stage>She knocks.</stage><p>Open it now.</p></sp>
<sp><speaker>Tom</speaker><p>I have lost the key.</p></sp></body></text></TEI>"""


@pytest.fixture(scope="module")
def talks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("talks")
    (folder / "talk.txt").write_text(TALK, encoding="utf-8")
    (folder / "play.xml").write_text(PLAY, encoding="utf-8")
    return extract_corpus(sorted(folder.iterdir()), folder / "store", "en")


def test_an_interrupted_speech_is_one_turn(talks, answer, tmp_path):
    dialogue = answer("dialogue", talks.path, "--doc", "talk", "--graphml", tmp_path / "a.graphml")
    assert [[one[key] for key in ("name", "turns", "words")] for one in dialogue["speakers"]] == [
        ["Anna", 2, 10],
        ["Tom", 1, 6],
    ]
    assert dialogue["turns"][0]["text"] == 'Tom," said Anna, "open the gate for me.'
    graph = networkx.read_graphml(tmp_path / "a.graphml")
    graph = networkx.relabel_nodes(graph, dict(graph.nodes(data="label")))
    assert graph["Anna"]["Tom"] == {"weight": 2, "words": 10} and graph["Tom"]["Anna"]["words"] == 6
    assert graph.nodes["Anna"] == {"label": "Anna", "gender": "female", "turns": 2, "words": 10}


def test_a_stage_direction_does_not_end_a_turn(talks):
    turns = dialogue_of(talks, "play").turns
    assert [(turn.speaker, len(turn.parts)) for turn in turns] == [("Anna", 2), ("Tom", 1)]


def test_a_turn_counts_for_its_likeliest_addressee(novel, command):
    dialogue = dialogue_of(novel)
    assert [(each.speaker, each.addressee, each.turns) for each in dialogue.exchanges] == [
        ("Wolf", "Anna", 1)
    ]
    assert [(each.name, each.turns, each.addressed) for each in dialogue.speakers] == [
        ("Mother", 1, 0),
        ("Wolf", 1, 0),
        ("Anna", 0, 1),
    ]
    assert "Wolf -> Anna" in command("dialogue", novel).stdout


def test_a_timeline_counts_by_section_and_being_talked_of_is_not_being_present(novel, answer):
    timeline = answer("timeline", novel, "--name", "girl", "--name", "wolf")
    assert [section["title"] for section in timeline["sections"]] == ["I", "I (2)"]
    anna, wolf = timeline["characters"]
    assert (anna["mentions"], anna["acts"], anna["acted_on"]) == ([1, 5], [1, 3], [1, 2])
    assert (anna["share_of_acts"], anna["agency"]) == ([50, 37.5], [50, 60])
    assert (wolf["words_spoken"], wolf["agency"]) == ([0, 3], [None, 50])
    assert timeline_of(novel, names="Anna", real=True).characters[0].acts == [0, 3]


def test_a_text_without_sections_is_cut_into_equal_parts(tales, command, tmp_path):
    timeline = timeline_of(tales, "hood")
    assert not timeline.has_sections and len(timeline.sections) == 10
    assert sum(timeline.characters[0].acts) == 4
    command("timeline", tales, "--doc", "hood", "--plot", tmp_path / "time.pdf")
    assert (tmp_path / "time.pdf").read_bytes().startswith(b"%PDF")


def test_a_document_without_persons_or_speech_says_so(tales, command, tmp_path):
    for name, sentence in {"dialogue": "No direct speech", "timeline": "No person"}.items():
        page = tmp_path / f"{name}.html"
        assert sentence in command(name, tales, "--doc", "blank", "--html", page).stdout
        assert sentence in page.read_text(encoding="utf-8")


def test_a_bad_question_is_refused(tales, refusal):
    assert 'has 5 documents. Choose one, as with --doc "hood"' in refusal("dialogue", tales)
    assert "main persons: Anna, Wolf" in refusal("timeline", tales, "--doc", "hood", "--name", "Bo")
