import csv
import json
import zipfile
from pathlib import Path

import pytest

from extraction.errors import InputError
from narrative_chains.concepts import Checklist, Concept, read_checklist
from narrative_chains.concepts.checklists.checklist import Passage

A, B = "Marta, a nurse, lives on an island.", "Tom offered his boat."
CHECKLIST = Checklist(
    (
        Concept(A, 0.8, Passage("Marta", 2, 7), ("Marta", "lives"), (("she", "the nurse"),)),
        Concept("=1+1 is Tom's sum"),
    ),
    "a test",
    "A Marta story",
)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.txt", f"{A}\n\n{B}"),
        ("titled.txt", f"The ferry\n\n{A}\n{B}"),
        ("titled.csv", f'Main concepts for the ferry\n"{A}"\n{B}\n'),
        ("total.csv", f'MC,Statement\n1,"{A}"\n2,{B}\n,Total\n'),
        ("notepad.txt", f"\ufeff{A}\r\n{B}\r\n"),
        ("numbered.txt", f"The ferry\n1. {A}\n2) {B}\n"),
        ("pasted.txt", f"•\t{A}\n•\tTom offered\nhis\u00a0boat.\n"),
        ("printed.txt", f"# Generator: any\nMC1: {A}\nMC2: {B}\n"),
        ("bats.json", json.dumps({"10": f"{B} ", "9": A})),
        ("list.json", json.dumps([A, {"text": B}])),
        ("comma.csv", f'number,text\n1,"{A}"\n2,{B}\n'),
        ("excel.csv", f"\ufeffThe ferry;\r\n;\r\nNo;Main concept\r\n1;{A}\r\n2;{B}\r\n;\r\n"),
        ("tabs.tsv", f"1\t{A}\n2\t{B}\n"),
        ("wrapped.csv", f'text\n"{A}"\n"Tom offered\nhis boat."\n'),
        ("column.csv", f'"{A}"\n{B}\n'),
    ],
)
def test_a_checklist_reads_the_same_however_it_was_saved(saved, name, content):
    assert read_checklist(saved(name, content)).texts == [A, B]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.txt", "\n", "0 concepts"),
        ("story.txt", "word " * 200, "not the story"),
        ("mixed.txt", f"1. {A}\n{B}\n3. {A}", "no number or bullet"),
        ("first.txt", "Tom left\n2. Tom came", "no number or bullet"),
        ("again.txt", f"1. {A}\n1. Marta\n2. lives", "out of turn"),
        ("flat.txt", f"1. {A}\n2. lives\n3. {B}", "may be an element"),
        ("capitals.txt", f"• {B}\n• Tom\n• His boat", "may be an element"),
        ("null.json", '[{"text": "Tom left"}, {"text": 3}]', "concepts 2 text: .* string"),
        ("deep.md", f"1. {B}\n   - Tom\n     - he", "third level"),
        ("parts.txt", f"1. Setting\n   a. {A}\n2. Ending\n   a. {B}", "one level"),
        ("parts.csv", f'text\n"{A}"\nEnding\n{B}', "may be a heading"),
        ("skipped.csv", f"no,text\n1,{B}\n,Tom left\n3,{B}", "may be a heading"),
        ("wrapped.txt", "1. Tom offered\n   his boat\n2. Tom left", "may be an element"),
        ("cut.json", '{"1": "Tom', "not valid JSON"),
        ("twice.json", '{"1": "Tom left", "1": "Tom came"}', "stands twice"),
        ("newer.json", '{"format_version": 99, "concepts": []}', "Upgrade"),
        ("unquoted.csv", f"number,text\n1,{A}\n", "line 2: 4 cells"),
        ("other.csv", f"id,sentence\n1,{B}\n", "id, sentence"),
        ("gap.csv", f"number,text\n1,\n2,{B}\n", "line 2 has nothing"),
        ("old.doc", "text", "old Word file"),
        ("scores.json", '[{"retelling": "a.txt", "concepts": []}]', "concepts review"),
        ("short.csv", f"text,elements,alternatives\n{B},Tom | boat,he\n", "2 elements and 1 lists"),
        ("flat.json", '[{"text": "A b", "elements": ["A", "b"], "alternatives": ["c"]}]', "each"),
        ("stray.json", '[{"text": "A b", "alternatives": {"c": ["d"]}}]', "none of its"),
    ],
)
def test_a_doubtful_checklist_is_refused_with_the_cause(saved, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read_checklist(saved(name, content))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_the_usual_encodings_need_no_option(saved, encoding):
    path = saved("windows.txt", "Zoë’s café closed.", encoding)
    assert read_checklist(path).texts == ["Zoë’s café closed."]


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx", "txt"])
def test_a_saved_checklist_reads_back(tmp_path, ending):
    CHECKLIST.save(path := tmp_path / f"list.{ending}")
    checklist = read_checklist(path)
    assert checklist.texts == CHECKLIST.texts and not checklist.warnings
    assert ending == "xlsx" or "a test" in path.read_text(encoding="utf-8")
    assert ending == "txt" or checklist.concepts[0].essentials == CHECKLIST.concepts[0].essentials
    assert ending != "json" or (checklist == CHECKLIST and checklist.provenance["narrative-chains"])


def test_a_word_file_holds_a_list_or_a_table(word_file):
    rows = [
        ("No", "Main concept", "Elements"),
        ("1", A, ""),
        ("2", B, "Tom / he"),
        ("", "", "boat"),
    ]
    assert read_checklist(word_file("list.docx", "The ferry", A, B)).texts == [A, B]
    assert read_checklist(word_file("table.docx", "The ferry", rows)).concepts == (
        Concept(A),
        Concept(B, elements=("Tom / he", "boat")),
    )


@pytest.mark.parametrize(
    ("name", "elements"),
    [
        ("auto_multilevel.docx", [("the girl", "threw", "the stick"), ("the dog", "ran")]),
        ("list.md", [("the girl", "threw"), ()]),
        ("sect.csv", [(), ()]),
        ("altenter.xlsx", [("the girl", "threw", "the stick")]),
    ],
)
def test_levels_headings_and_line_breaks_are_structure(files, name, elements):
    checklist = read_checklist(files / "checklists" / name)
    assert checklist.texts == ["The girl threw the stick.", "The dog ran."][: len(elements)]
    assert [concept.elements for concept in checklist.concepts] == elements


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_a_comma_within_an_alternative_stays_there(tmp_path, ending):
    concept = Concept(B, elements=("Tom", "boat"), alternatives=(("Tom, her son",), ("a, b", "c")))
    Checklist((concept,)).save(path := tmp_path / f"list.{ending}")
    assert read_checklist(path).concepts == (concept,)


def test_an_opendocument_list_has_levels(tmp_path):
    content = (
        '<d xmlns="urn:text"><body><text><h>The ferry</h><list><list-item>'
        f"<p>{B}<note><p>A footnote.</p></note></p><list><list-item><p>Tom</p></list-item>"
        "<list-item><p>his<s/><span>boat</span></p></list-item></list></list-item>"
        f"<list-item><p>{A}</p></list-item></list></text></body></d>"
    )
    with zipfile.ZipFile(tmp_path / "a.odt", "w") as package:
        package.writestr("content.xml", content)
    concepts = read_checklist(tmp_path / "a.odt").concepts
    assert concepts == (Concept(B, elements=("Tom", "his boat")), Concept(A))


def with_elements(elements, **more):
    return json.dumps([{"text": B, "elements": elements, **more}])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("slash.json", with_elements(["Tom / he / the man", "his boat / a ride"])),
        (
            "a.json",
            with_elements(["Tom", "his boat"], alternatives=[["he", "the man"], ["a ride"]]),
        ),
        (
            "by_element.json",
            with_elements(
                ["Tom", "his boat"], alternatives={"his boat": ["a ride"], "tom": "he / the man"}
            ),
        ),
        (
            "objects.json",
            with_elements(
                [{"text": "Tom", "alternatives": ["he", "the man"]}, ["his boat", "a ride"]]
            ),
        ),
        ("one_row.csv", f"text,elements,alternatives\n{B},Tom | his boat,he / the man | a ride"),
        ("rows.csv", f"Concept;Element;Alternatives\n{B};Tom;he, the man\n;his boat;a ride"),
        (
            "columns.csv",
            f"Concept,Element 1,Alternatives 1,Element 2,Alternatives 2,Element 3\n"
            f"{B},Tom,he; the man,his boat,a ride,",
        ),
        ("table.txt", f"The ferry\nConcept\tElements\n{B}\tTom / he / the man | his boat / a ride"),
        ("cell.csv", f'text,elements,alternatives\n{B},"Tom\nhis boat","he, the man\na ride"'),
        ("in_cell.csv", f'no,text\n1,"{B}\n- Tom / he / the man\n- his boat / a ride"'),
        ("bullets.txt", f"- {B}\n  - Tom / he / the man\n  - his boat / a ride"),
        ("decimal.txt", f"1. {B}\n1.1 Tom / he / the man\n1.2 his boat / a ride"),
        ("indented.txt", f"{B}\n\tTom / he / the man\n\this boat / a ride"),
        ("list.html", f"<ol><li>{B}<ol><li>Tom / he / the man<li>his boat / a ride</ol></ol>"),
        ("list.txt", f"1. {B}\n   a. Tom / he / the man\n   b. his boat / a ride"),
    ],
)
def test_alternatives_have_a_place_in_every_layout(saved, name, content):
    checklist = read_checklist(saved(name, content))
    [concept] = checklist.concepts
    wordings = [element.wordings for element in concept.essentials]
    assert wordings == [("Tom", "he", "the man"), ("his boat", "a ride")]
    assert concept.text == B and not checklist.warnings


@pytest.mark.parametrize(
    ("name", "content", "warning"),
    [
        ("a.json", with_elements(["Tom"], alternative=["he"]), 'Did you mean "alternatives"'),
        ("a.json", with_elements([{"text": "Tom", "also": ["he"]}]), '"also" of an element'),
        ("a.json", json.dumps({"title": "The ferry", "1": B}), '"title" of the checklist'),
        ("a.csv", f"text,Synonyms\n{B},he", 'the column "Synonyms"'),
        ("a.txt", f"The ferry\n{B}", '"The ferry" was read as a title'),
        ("a.txt", "Der Junge ist krank und sie hat ein Boot.", "German"),
    ],
)
def test_nothing_is_dropped_in_silence(saved, caplog, name, content, warning):
    [kept] = read_checklist(saved(name, content)).warnings
    assert warning in kept and warning in caplog.text


def test_a_checklist_of_format_2_opens_whole():
    path = Path(__file__).parents[1] / "format_2" / "checklist" / "checklist.json"
    stored = json.loads(path.read_text(encoding="utf-8"))
    assert stored["concepts"][0]["alternatives"]
    assert json.loads(json.dumps(read_checklist(path).as_json())) == stored


def test_no_cell_runs_as_a_formula(tmp_path):
    CHECKLIST.save(tmp_path / "list.csv")
    with (tmp_path / "list.csv").open(encoding="utf-8-sig", newline="") as table:
        assert list(csv.DictReader(table))[1]["text"] == "'=1+1 is Tom's sum"
