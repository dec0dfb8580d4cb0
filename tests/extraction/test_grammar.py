"""Events are written "verb subjects/objects/indirect object", with "!" for negation."""

from pathlib import Path

import pytest

from extraction.extractor import Extractor
from extraction.languages.de.lemmas import infinitive
from extraction.languages.de.spelling import modern_german

FILES = Path(__file__).with_name("files")


def events(extractor, text):
    def short(event):
        roles = ["+".join(m.head for m in role) for role in (event.subjects, event.objects)]
        indirect = [event.preposition, event.iobject and event.iobject.head]
        roles.append(" ".join(filter(None, indirect)))
        return f"{'!' * event.negated}{event.verb} {'/'.join(roles)}".rstrip("/ ")

    return [short(event) for event in extractor.extract(text).events]


def clauses(parse):
    """The same notation, without the cost of coreference."""

    def short(clause):
        nouns = (clause.subjects, clause.objects)
        roles = ["+".join(parse.words[token] for token in role) for role in nouns]
        indirect = [clause.preposition, clause.iobject is not None and parse.words[clause.iobject]]
        roles.append(" ".join(filter(None, indirect)))
        return f"{'!' * clause.negated}{clause.lemma} {'/'.join(roles)}".rstrip("/ ")

    return [short(clause) for clause in parse.language.clauses(parse)]


ENGLISH = {
    "The thief was arrested by the police.": ["arrest police/thief"],
    "The thief was arrested and taken to prison.": ["arrest /thief", "take /thief/to prison"],
    "Anna opened the door and left.": ["open Anna/door", "leave Anna"],
    "Anna and Tom bought bread and milk.": ["buy Anna+Tom/bread+milk"],
    "I met the woman who wrote the book.": ["meet I/woman", "write woman/book"],
    "The man she loved died.": ["love she/man", "die man"],
    "Anna tried to open the door.": ["try Anna", "open Anna/door"],
    "Anna told Tom to leave.": ["tell Anna//Tom", "leave Tom"],
    "Anna promised to come.": ["promise Anna", "come Anna"],
    "She must have been reading the letter.": ["read She/letter"],
    "He is going to sell the house.": ["sell He/house"],
    "You ought to know the answer.": ["know You/answer"],
    "He did not answer.": ["!answer He"],
    "He never saw her.": ["!see He/her"],
    "She gave up her plan.": ["give_up She/plan"],
    "She gave him the key.": ["give She/key/him"],
    "She gave the key to Tom.": ["give She/key/to Tom"],
    "She was sad.": [],
    '"Fake News!" shouts our president.': ["shout president"],
    '"They shut me out!" added Alick.': ["shut_out They/me", "add Alick"],
    "The captain aban-\ndoned the ship and fol-\nlowed the crew.": [
        "abandon captain/ship",
        "follow captain/crew",
    ],
    "Martha _hated_ the captain. _She_ burned his letters.": [
        "hate Martha/captain",
        "burn She/letters",
    ],
}
GERMAN = {
    "Der Dieb wurde von der Polizei verhaftet.": ["verhaften Polizei/Dieb"],
    "Anna öffnete die Tür und ging.": ["öffnen Anna/Tür", "gehen Anna"],
    "Der Vater und die Mutter kauften Brot und Milch.": ["kaufen Vater+Mutter/Brot+Milch"],
    "Ich kenne den Mann, der das Buch schrieb.": ["kennen Ich/Mann", "schreiben Mann/Buch"],
    "Er sah die Tochter des Königs, die einen Kranz trug.": [
        "sehen Er/Tochter",
        "tragen Tochter/Kranz",
    ],
    "Er versuchte, die Tür aufzumachen.": ["versuchen Er", "aufmachen Er/Tür"],
    "Sie bat ihn, das Fenster zu schließen.": ["bitten Sie/ihn", "schließen ihn/Fenster"],
    "Er steht früh auf.": ["aufstehen Er"],
    "Er hat den Brief lesen wollen.": ["lesen Er/Brief"],
    "Ich weiß, dass er den Hund gefüttert hat.": ["wissen Ich", "füttern er/Hund"],
    "Sie gab dem Kind einen Apfel.": ["geben Sie/Apfel/Kind"],
    "Er freute sich.": ["freuen Er/sich"],
    "Er kam nicht.": ["!kommen Er"],
    "Er hat kein Geld.": ["!haben Er/Geld"],
    "Er war traurig.": [],
    "Er that es und öffnete die Thür.": ["tun Er/es", "öffnen Er/Tür"],
    '"Und jetzt?" fragte Frau Ehrenberg langsam.': ["fragen Ehrenberg"],
    "Hat er dir was von ihr erzählt?": ["erzählen er/was/dir"],
    "Du mußt einen bestimmten Verdacht haben.": ["haben Du/Verdacht"],
    "Ich glaub, daß große Gedanken so überraschend sind.": ["glauben Ich"],
    "Der Ko\u0364nig o\u0364ffnete den Brief.": ["öffnen König/Brief"],
}


@pytest.mark.parametrize(("text", "expected"), ENGLISH.items())
def test_english_events(extractors, text, expected):
    assert events(extractors["en"], text) == expected


@pytest.mark.parametrize(("text", "expected"), GERMAN.items())
def test_german_events(extractors, text, expected):
    assert events(extractors["de"], text) == expected


def sentences_of_tales(lang):
    for line in (FILES / f"events_{lang}.txt").read_text(encoding="utf-8").splitlines():
        if " => " in line:
            text, expected = line.split(" => ")
            yield pytest.param(lang, text, expected.split(" | "), id=text)


TALES = [*sentences_of_tales("de"), *sentences_of_tales("en")]


@pytest.mark.parametrize(("lang", "text", "expected"), TALES)
def test_the_grammar_of_tales(extractors, lang, text, expected):
    parse = extractors[lang].parser.parse(text)
    assert clauses(parse) == expected
    parse.language.mend(parse)
    assert clauses(parse) == expected


@pytest.mark.parametrize("lang", ["de", "en"])
def test_repairs_leave_trees(extractors, lang):
    text = " ".join(case.values[1] for case in sentences_of_tales(lang))
    parse = extractors[lang].parser.parse(text)
    roots = [token for token, head in enumerate(parse.heads) if token == head]
    assert sorted(word for root in roots for word in parse.subtree(root)) == list(range(len(parse)))
    assert [parse.sentences[head] for head in parse.heads] == parse.sentences
    assert set(parse.sentences) == set(range(parse.sentences[-1] + 1))


@pytest.mark.parametrize(("text", "clitic"), [("Sie nahm's mit.", "'s"), ("Sie nahms mit.", "s")])
def test_a_clitic_keeps_its_offsets(extractors, text, clitic):
    [event] = extractors["de"].extract(text).events
    [thing] = event.objects
    assert (text[event.start : event.end], text[thing.start : thing.end]) == ("nahm", clitic)


def test_predicative_adjectives_are_an_option():
    assert events(Extractor("en", adjectives=True), "She was not sad.") == ["!sad She"]
    assert events(Extractor("de", adjectives=True), "Er war traurig.") == ["traurig Er"]


def test_a_reflexive_is_its_subject(extractors):
    [event] = extractors["de"].extract("Der Hund schüttelte sich.").events
    assert event.objects[0].entity == event.subjects[0].entity


@pytest.mark.parametrize(
    ("form", "guess", "expected"),
    [
        ("frug", "frug", "fragen"),
        ("starrte", "starrn", "starren"),
        ("atmen", "atmen", "atmen"),
        ("rüttelte", "rüttelen", "rütteln"),
        ("hießen", "hießen", "heißen"),
        ("gefällt", "fällen", "gefallen"),
        ("geht's", "geht's", "gehen"),
        ("gerieth", "gerieth", "geraten"),
        ("zugeflüstert", "zugeflüstert", "zuflüstern"),
        ("hinauszugehen", "hinauszugehen", "hinausgehen"),
        ("ertrunken", "ertrunken", "ertrinken"),
        ("weggefahren", "weggefahren", "wegfahren"),
        ("gestrichen", "streichen", "streichen"),
        ("spann", "spannen", "spinnen"),
        ("spannen", "spannen", "spannen"),
        ("riefen", "rufen", "rufen"),
        ("suchten", "suchen", "suchen"),
        ("aussah", "aussehen", "aussehen"),
        ("hatte", "haben", "haben"),
        ("heiser", "heiser", ""),
    ],
)
def test_german_lemmas_are_repaired(form, guess, expected):
    assert infinitive(form, guess, False) == expected


def test_only_old_spellings_change():
    old = ["Thür", "gethan", "Muth", "seyn", "studirte", "giebt", "Hülfe", "Ueberfall"]
    new = ["Tür", "getan", "Mut", "sein", "studierte", "gibt", "Hilfe", "Überfall"]
    assert list(map(modern_german, old)) == new
    modern = ["Theater", "Thron", "Rathaus", "Viren", "Mathematik", "Thomas", "Apotheke", "wirt"]
    assert list(map(modern_german, modern)) == modern


def test_a_word_that_the_parser_took_for_a_conjunction_is_still_its_own_first_conjunct(extractors):
    parse = extractors["de"].parser.parse("Er lief der armen Eva nach.")
    eva = parse.words.index("Eva")
    parse.deps[eva] = "cd"
    assert parse.language.conjuncts(parse, eva) == [eva]
