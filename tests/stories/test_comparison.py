import html
import json
from itertools import combinations
from pathlib import Path
from textwrap import fill

import numpy as np
import pytest

import narrative_chains
from extraction.pretrained import SentenceEncoder
from narrative_chains import InputError, StoryVectors, compare
from narrative_chains.stories.alignment import align


def example(name):
    path = Path(narrative_chains.__file__).parent / "examples" / f"{name}.txt"
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("seed", range(10))
def test_alignment_is_the_best_of_all(seed):
    gains = np.random.default_rng(seed).normal(size=(4, 5)).astype(np.float32)
    best = max(
        gains[rows, columns].sum()
        for size in range(1, 5)
        for rows in combinations(range(4), size)
        for columns in combinations(range(5), size)
    )
    assert sum(gains[pair] for pair in align(gains)) == pytest.approx(best)


def test_events_match_in_other_words(tales):
    a, b = tales["de"]["fox"], tales["de"]["retold"]
    result = compare(a, b, "de", quality="fast")
    verbs = {(a[m.a.start : m.a.end], b[m.b.start : m.b.end]) for m in result.alignment}
    assert {("glaubte", "vertraute"), ("verlor", "verlor")} <= verbs
    first, second = StoryVectors.shared("de").embed([a, b], "plot")
    assert result.plot == pytest.approx(first @ second, abs=1e-4)
    assert compare(a, "Regen.", "de", quality="fast").alignment == []
    with pytest.raises(InputError, match="second story is empty"):
        compare(a, " ", "de")


@pytest.mark.slow
def test_the_accurate_reader_is_the_default_and_leaves_the_scores_alone(tales):
    texts = tales["de"]["fox"], tales["de"]["retold"]
    accurate, fast = compare(*texts, "de"), compare(*texts, "de", quality="fast")
    assert accurate.provenance["coreference (de)"] != fast.provenance["coreference (de)"]
    assert (accurate.plot, accurate.overall) == (fast.plot, fast.overall)
    assert accurate.alignment


def test_characters_correspond_across_languages(tales):
    result = compare(tales["en"]["fox"], tales["de"]["renamed"], "multi", quality="fast")
    pairs = {(pair.a, pair.b) for pair in result.characters}
    assert pairs == {("Martha", "Helene"), ("Robert", "Viktor")}
    assert result.episodes


def test_unrelated_tales_have_almost_no_matches():
    result = compare(example("de/speck"), example("de/nachtzug"), "de", quality="fast")
    assert len(result.alignment) + len(result.episodes) <= 1
    assert not result.characters


def test_no_passage_is_encoded_twice(tales, monkeypatch):
    encoded, run = [], SentenceEncoder._run

    def counting(encoder, texts):
        encoded.extend((encoder.name, text) for text in texts)
        return run(encoder, texts)

    monkeypatch.setattr(SentenceEncoder, "_run", counting)
    compare(tales["de"]["fox"] + " Ende.", tales["de"]["storm"] + " Ende.", "de", quality="fast")
    assert len(encoded) == len(set(encoded)) >= 4


def test_a_tale_equals_its_copy_as_a_web_page(tales, tmp_path, command):
    text = tales["de"]["fox"]
    (plain := tmp_path / "a.txt").write_text(text, encoding="cp1252")
    (page := tmp_path / "a.html").write_text(f'<p class="x">{html.escape(text)}</p>', "utf-8")
    arguments = "compare", plain, page, "--lang", "de", "--quality", "fast"
    result = json.loads(command(*arguments, "--json").stdout)
    assert min(result["plot"], result["overall"]) > 0.999
    assert "Martha = Martha" in command(*arguments).stdout
    assert command(*arguments, "--html", page, check=False).returncode
    assert page.read_text("utf-8").startswith('<p class="x">')


@pytest.mark.slow
def test_the_page_brings_both_places_into_view(tmp_path, command, browser):
    text = example("de/speck") + " <b>fett</b>"
    wrapped = "\n\n".join(fill(paragraph, 70) for paragraph in text.split("\n\n"))
    files = [tmp_path / folder / "tale.txt" for folder in ("one", "two")]
    for file, content in zip(files, (text, wrapped), strict=True):
        file.parent.mkdir()
        file.write_text(content, encoding="utf-8")
    command("compare", *files, "--lang", "de", "--quality", "fast", "--html", tmp_path / "p.html")
    page = browser.new_page(viewport={"width": 900, "height": 400})
    page.goto((tmp_path / "p.html").as_uri())
    assert page.locator("h1").inner_text() == "one/tale.txt and two/tale.txt"
    plain, flowing = page.locator(".text").all_text_contents()
    assert plain.endswith("<b>fett</b>")
    assert flowing.count("\n") == 2 * text.count("\n\n")
    page.locator("tr[data-event]").last.click()
    marks = page.locator("mark.chosen").all()
    assert len(marks) == 2
    assert all(0 <= mark.bounding_box()["y"] < 400 for mark in marks)
