from pathlib import Path

import pytest

from extraction.documents.conll import read_annotated
from extraction.documents.reader import read_all, read_story
from extraction.documents.records import ReadOptions

FILES = Path(__file__).with_name("files")


def tei(body, header="", name=""):
    return (
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0" {name}><teiHeader>{header}</teiHeader>'
        f"<text><body>{body}</body></text></TEI>"
    )


@pytest.fixture
def read(tmp_path):
    def read(content, name="a.xml"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return read_all(tmp_path / name, ReadOptions("de"))

    return read


def tokens(text, between=""):
    tags = (("w" if token[-1].isalpha() else "pc", token) for token in text.split())
    return between.join(f"<{tag}>{token}</{tag}>" for tag, token in tags)


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (
            'Er ver-\n<lb break="no"/>\n kaufte das Haus <lb break="no"/> tor',
            "Er verkaufte das Haustor",
        ),
        ("Ein-<lb/>und Ausgang<lb/>in Baden-<lb/>Baden", "Ein- und Ausgang in Baden-Baden"),
        (
            'ent-<lb/>\n<fw type="catch">fernt</fw><lb/>\n<pb n="2"/>\n<note>x</note>fernt',
            "entfernt",
        ),
        ("Er ver-<lb/>kaufte es dem Koͤ-<lb/>nig", "Er verkaufte es dem Koͤnig"),
        ("<hi>ver¬</hi><lb/><hi>kauft</hi> Hau<pb/>s", "verkauft Haus"),
        ("Kö<choice>\n<orig>ny</orig>\n<reg>ni</reg>\n</choice>g", "König"),
        ("<choice><unclear>Hand</unclear><unclear>Hund</unclear></choice>", "Hand"),
        ("<app><rdg>Hand</rdg><lem>Hund</lem></app> <app><rdg>lief</rdg></app>", "Hund lief"),
        ("Er sah<gap><desc>Tinte verwischt</desc></gap>den Wirt", "Er sah […] den Wirt"),
        ("<s>Er kam.</s><s>Sie ging.</s>", "Er kam. Sie ging."),
        (f"<s>{tokens('Er rief : » Komm ! «')}</s><s>{tokens('Ja .')}</s>", "Er rief: »Komm!« Ja."),
        (tokens("„ Nimm 's “ , rief ( er ) .", "\n  "), "„Nimm's“, rief (er)."),
        ('<w join="right">A</w>\n<pc>!</pc><w>ver-<lb/>\nkauft</w><pc>!</pc>', "A! verkauft !"),
        (
            "Er ging<pb/>nach Hau<pb/>se.<cb/>Dann<pb/>, so<pb/>Hans",
            "Er ging nach Hause. Dann, so Hans",
        ),
        ("<said>Komm <q>her</q>, </said> rief er.", "“Komm ‘her’,” rief er."),
        ('»<q>Ja</q>«, <said>»Nein«</said> <said direct="false">so</said>', "»Ja«, »Nein« so"),
        ("<lg><l>Er kam</l><l>und ging.</l></lg>", "Er kam und ging."),
    ],
)
def test_tei_as_the_archives_write_it(read, body, text):
    assert read(tei(f"<p>{body}</p>"))[0].text == text


def test_the_verbs_that_tei_splits_are_whole(extractors):
    story = extractors["de"].extract(read_story(FILES / "tei_hyphen.xml", "de"))
    assert [event.verb for event in story.events] == ["verkaufen", "bezahlen"]


def test_a_nested_work_is_read_once(read):
    inner = tei("<p>Eins</p>", name='xml:id="one"') + tei("<p>Zwei</p>", name='xml:id="two"')
    documents = read(f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/>{inner}</TEI>')
    assert [(document.id, document.text) for document in documents] == [
        ("one", "Eins"),
        ("two", "Zwei"),
    ]


def test_a_play_says_who_speaks(read):
    body = """<sp who="#p"><speaker>DER PRINZ</speaker>.<stage>leise</stage><p>Ich lese.</p>
    <p>Nein! <stage>Er klingelt.</stage> Ich gehe.</p></sp>
    <sp who="#d1"><speaker>DIENER.</speaker><l>Ich komme.</l></sp>
    <sp who="#d2"><speaker>DIENER.</speaker><p>Ich auch.</p></sp>
    <sp who="#d1 #d2"><speaker>Beide.</speaker><p>Wir gehen.</p></sp>
    <sp><speaker>Der Prinz.</speaker><p>Gut.</p></sp>"""
    [play] = read(tei(body, '<person xml:id="p"><persName>Hettore</persName></person>'))
    assert [
        (s.label and play.text[slice(*s.label)], s.speakers, play.text[s.start : s.end])
        for s in play.speeches
    ] == [
        ("DER PRINZ", ("Hettore",), "Ich lese.\n\nNein!"),
        (None, ("Hettore",), "Ich gehe."),
        ("DIENER.", ("Diener",), "Ich komme."),
        ("DIENER.", ("Diener (2)",), "Ich auch."),
        ("Beide.", ("Diener", "Diener (2)"), "Wir gehen."),
        ("Der Prinz.", ("Hettore",), "Gut."),
    ]


@pytest.mark.parametrize(
    ("number", "lang", "acts"),
    [
        (1, "de", {("HANS", "holen"), ("WIRT", "öffnen")}),
        (2, "en", {("OWEN", "lift"), ("RUTH", "unlock")}),
    ],
)
def test_a_direction_after_a_speakers_name_has_it_as_its_subject(extractors, number, lang, acts):
    play = read_story(FILES / f"stories/stage-direction-after-speaker-{number}.xml", lang)
    story = extractors[lang].extract(play)
    assert acts <= {(play.text[s.start : s.end], e.verb) for e in story.events for s in e.subjects}
    assert all(play.text[s.start : s.end].startswith("I") for s in play.speeches)


def test_teis_divisions_are_the_sections(read):
    body = """<head>Sagen</head><div><head>Teil 1</head>
    <div><head>I</head><head>Der Brunnen</head><lg><head>Lied</head><l>La.</l></lg></div>
    <div type="chapter" n="II"><p>Er grub.</p></div></div>"""
    [story] = read(tei(body))
    assert [(s.title, story.text[s.start : s.end].split()[-1]) for s in story.sections] == [
        ("I Der Brunnen", "La."),
        ("II", "grub."),
    ]


def conll_u(fields, *tokens):
    rows = (token.split() for token in tokens)
    lines = (f"{n}\t{word}\t_\t_\t_\t_\t_\t_\t_\t{misc}" for n, word, misc in rows)
    return f"# global.Entity = {fields}\n" + "\n".join(lines) + "\n\n"


@pytest.mark.parametrize("closing", ["7)", "person-7)"])
def test_conll_u_has_the_fields_that_it_declares(tmp_path, closing):
    tokens = ["1 Die Entity=(person-7", f"2 Magd Entity={closing}", "3 Tom Entity=(person-8)"]
    (tmp_path / "a.conllu").write_text(conll_u("entity-GRP", *tokens))
    [text] = read_annotated(tmp_path / "a.conllu", "de")
    assert (text.spans, set(text.kinds.values())) == ({"7": [(0, 2)], "8": [(2, 3)]}, {"person"})


def test_conll_u_keeps_its_spacing_and_the_mentions_at_empty_nodes(tmp_path):
    tokens = [
        *("0.1 er Entity=(e1)", "1 Geh SpaceAfter=No", "2 , _", "2.1 die Entity=(e2"),
        *("3 Magd Entity=e2)", "4-5 ins SpaceAfter=No", "4 in _", "5 das _", "6 ! _"),
    ]
    (tmp_path / "a.conllu").write_text(conll_u("eid", *tokens))
    [text] = read_annotated(tmp_path / "a.conllu", "de")
    assert (text.running_text, text.clusters) == ("Geh, Magd ins!", [[(2, 3)]])
    [closed_on_empty] = read_annotated(FILES / "empty_node.conllu", "en")
    assert closed_on_empty.spans["e4"] == [(7, 8), (9, 10)]


def test_offsets_point_into_the_text_that_conll_u_spells(extractors, read):
    words = [
        "1 Ida SpaceAfter=No",
        "2 , _",
        "3 die _",
        "4 Magd SpaceAfter=No",
        "5 , _",
        "6 lachte _",
    ]
    [document] = read(conll_u("eid", *words), "a.conllu")
    [event] = extractors["de"].extract(document).events
    assert document.text == "Ida, die Magd, lachte"
    assert document.text[event.start : event.end] == "lachte"
