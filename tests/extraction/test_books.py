import json
from functools import partial

from extraction.documents.folders import list_files
from extraction.documents.reader import read_documents
from extraction.documents.records import BadRecord, Document, ReadOptions, Speech
from extraction.events import Section
from extraction.store import ChainStore
from extraction.store.books import Books


def books_of(*records):
    return list(Books(lambda: records).records())


def chapters_of(book):
    return {title: book.text[start:end] for title, start, end in book.sections}


def test_a_group_is_one_book_wherever_its_rows_stand():
    alone, bad = Document("alone", "Rain.", line=2), BadRecord("in.jsonl", 3, "broken")
    records = books_of(
        Document("z", "Anna came.", "emma", line=1),
        alone,
        bad,
        Document("x", "Tom sang.", "tom", line=4),
        Document("a", "She left.", "emma", line=5),
    )
    assert records[:2] == [alone, bad]
    tom, emma = records[2:]
    assert (emma.id, emma.group, emma.text) == ("emma", "emma", "Anna came.\n\nShe left.")
    assert chapters_of(emma) == {"z": "Anna came.", "a": "She left."}
    assert (tom.id, chapters_of(tom)) == ("tom", {"x": "Tom sang."})


def test_speeches_keep_their_words():
    [play] = books_of(
        Document("1", "ANNA Hello.", "play", speeches=(Speech(5, 11, ("Anna",), (0, 4)),)),
        Document("2", "TOM Bye.", "play", speeches=(Speech(4, 8, ("Tom",), (0, 3)),)),
    )
    assert [
        (play.text[slice(*speech.label)], play.text[speech.start : speech.end])
        for speech in play.speeches
    ] == [("ANNA", "Hello."), ("TOM", "Bye.")]


def test_a_folder_of_chapters_is_a_book_in_the_order_of_their_numbers(tmp_path):
    for name in ("emma/chapter 10", "emma/Chapter 2", "emma/chapter 1", "other/tale"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.txt").write_text(f"This is {name}.")
    read = partial(read_documents, list_files(tmp_path), ReadOptions("en"))
    emma, tale = Books(read).records()
    assert (emma.id, tale.id) == ("emma", "other/tale")
    assert list(chapters_of(emma)) == ["emma/chapter 1", "emma/Chapter 2", "emma/chapter 10"]


def test_a_folder_of_whole_novels_is_not_one_book(caplog):
    sections = Section("I", 0, 5), Section("II", 6, 11)
    novels = [
        Document(name, "Rain. Snow.", file=f"{name}.epub", sections=sections) for name in "ab"
    ]
    novels.append(Document("c", "Hail.", file="c.txt"))
    assert books_of(*novels) == novels
    assert "joins nothing" in caplog.text


def test_the_first_volumes_licence_does_not_end_the_book(extractors):
    marked = (
        "*** START OF THE PROJECT GUTENBERG EBOOK X ***\n\n{}\n\n*** END OF THE PROJECT GUTENBERG"
    )
    volumes = [Document(text, marked.format(text), "x") for text in ("Anna sang.", "Tom wept.")]
    [book] = books_of(*volumes)
    assert [event.verb for event in extractors["en"].extract(book).events] == ["sing", "weep"]


def test_a_book_has_one_cast(tmp_path, command):
    chapters = ["Anna found a letter. She read it.", "Anna opened the door. She left."]
    rows = [json.dumps({"group": "emma", "text": text}) for text in chapters]
    (tmp_path / "in.jsonl").write_text("\n".join(rows))
    extract = "extract", tmp_path / "in.jsonl", "--lang", "en", "--out", tmp_path / "store"
    command(*extract, "--books")
    [story] = ChainStore(tmp_path / "store")
    assert story.doc_id == "emma"
    assert [(chain.name, len(chain.events)) for chain in story.chains] == [("Anna", 4)]
    assert "settings (books)" in command(*extract, check=False).stderr
