import json
from itertools import combinations

import numpy as np
import pytest

from narrative_chains import InputError, StoryIndex, StoryVectors, compare
from narrative_chains.stories.alignment import align
from narrative_chains.stories.encoder import cut
from narrative_chains.stories.words import WORD_COLUMNS


@pytest.mark.parametrize("lang", ["de", pytest.param("en", marks=pytest.mark.slow)])
def test_plot_ignores_names_and_overall_does_not(tales, lang):
    texts = list(tales[lang].values())
    plot, overall = (StoryVectors.shared(lang).embed(texts, a) for a in ("plot", "overall"))
    _, renamed, retold, storm = plot @ plot[0]
    assert renamed > 0.97 > retold > storm
    assert overall[0] @ overall[1] < renamed
    assert np.allclose(np.linalg.norm(overall, axis=1), 1, atol=1e-5)


def test_an_empty_text_keeps_its_row_and_neighbours_change_nothing(tales):
    vectors, text = StoryVectors.shared("de"), tales["de"]["fox"]
    rows = vectors.embed(["", text, " \n"])
    assert not rows[[0, 2]].any()
    assert np.array_equal(rows[1], vectors.embed([text])[0])
    assert np.array_equal(rows[1], vectors.embed(["\ufeff" + text.replace(". ", ".  ")])[0])


def test_the_end_of_a_long_text_counts(tales):
    vectors, start = StoryVectors.shared("de"), " ".join([tales["de"]["fox"]] * 10)
    first, second = (
        vectors.block(vectors.read(f"{start} {tales['de'][end]}"), "course")
        for end in ("storm", "retold")
    )
    assert not np.allclose(first, second, atol=1e-3)


@pytest.mark.parametrize("every", [1, 7, 1000])
@pytest.mark.parametrize("total", [0, 1, 50, 51, 333])
def test_passages_cover_every_token_once(total, every):
    parts = cut([n % every == every - 1 for n in range(total)], 50)
    assert [n for part in parts for n in range(total)[part]] == list(range(total))
    assert all(0 < part.stop - part.start <= 50 for part in parts)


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


def test_compare_matches_events_told_in_other_words(tales):
    a, b = tales["de"]["fox"], tales["de"]["retold"]
    matches = compare(a, b, "de").alignment
    verbs = {(a[m.a.start : m.a.end], b[m.b.start : m.b.end]) for m in matches}
    assert {("glaubte", "vertraute"), ("verlor", "verlor")} <= verbs
    assert compare(a, "Regen.", "de").alignment == []
    with pytest.raises(InputError, match="second story is empty"):
        compare(a, " ", "de")


def test_an_index_adds_only_what_is_new(tales, tale_folder, tmp_path):
    query = tales["de"]["fox"]
    (tale_folder / "fox.txt").unlink()
    assert StoryIndex(tmp_path / "index", "de").update(tale_folder) == 3
    (tale_folder / "renamed.txt").unlink()
    (tale_folder / "storm.txt").write_text("Es regnete den ganzen Tag.")
    index = StoryIndex(tmp_path / "index", "de")
    assert [hit.id for hit in index.search(query)] == ["renamed", "retold", "storm"]
    assert index.update(tale_folder) == 1
    hits = index.search(query)
    assert [hit.id for hit in hits] == ["retold", "storm"]
    assert hits[0].score == pytest.approx(compare(query, tales["de"]["retold"], "de").plot, 1e-4)
    with pytest.raises(InputError, match='has the aspect "plot"'):
        StoryIndex(tmp_path / "index", "de", "overall")
    with pytest.raises(InputError, match="is not an index"):
        StoryIndex(tale_folder, "de")


@pytest.mark.parametrize(("count", "top"), [(2, 10), (5, 100), (257, 3), (600, 40)])
def test_pairs_are_the_best_of_all(tmp_path, count, top):
    generator = np.random.default_rng(count)
    vectors = generator.normal(size=(count, WORD_COLUMNS + 8)).astype(np.float32)
    vectors[:, 8:] *= generator.random((count, WORD_COLUMNS)) < 0.01
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    keys = [f"{n:024x}" for n in range(count)]
    index = StoryIndex(tmp_path, "de")
    index.store(keys[::-1], vectors[::-1])
    index.list_documents([(f"story {n}", key, "") for n, key in enumerate(keys)])
    scores = vectors @ vectors.T
    best = sorted(combinations(range(count), 2), key=lambda pair: -scores[pair])[:top]
    found = index.pairs(top)
    assert [(p.a, p.b) for p in found] == [(f"story {a}", f"story {b}") for a, b in best]
    assert [p.score for p in found] == pytest.approx([scores[pair] for pair in best], abs=1e-3)
    index.list_documents(index.documents[:1])
    with pytest.raises(InputError, match="only one story"):
        index.pairs()


@pytest.mark.slow
def test_search_without_a_query_shows_the_closest_pairs(tale_folder, tmp_path, cli, browser):
    (tale_folder / "renamed.txt").rename(tale_folder / "a&amp;b.txt")
    page = tmp_path / "pairs.html"
    arguments = "--in", tale_folder, "--index", tmp_path / "index", "--html", page
    pairs = json.loads(cli("search", *arguments, "--lang", "de", "--json").stdout)
    assert (len(pairs), pairs[0]["a"], pairs[0]["b"]) == (6, "a&amp;b", "fox")
    shown = browser.new_page()
    shown.goto(page.as_uri())
    assert shown.locator("td").nth(2).inner_text().startswith("a&amp;b\nHelene fand")


@pytest.mark.slow
def test_the_three_commands(tales, tale_folder, tmp_path, cli):
    def run(*arguments):
        return json.loads(cli(*arguments, "--lang", "de", "--json", cwd=tmp_path).stdout)

    lines = (json.dumps({"text": text}) + "\n" for text in tales["de"].values())
    (tmp_path / "tales.jsonl").write_text("".join(lines))
    run("embed", "tales.jsonl", "--out", "v.npy", "--aspect", "plot")
    vectors = np.load(tmp_path / "v.npy")
    fox, retold = tale_folder / "fox.txt", tale_folder / "retold.txt"
    assert run("compare", fox, retold)["plot"] == pytest.approx(vectors[0] @ vectors[2], abs=0.01)
    hits = run("search", retold, "--in", tale_folder, "--index", "index", "--html", "hits.html")
    assert (hits[0]["id"], hits[-1]["id"]) == ("retold", "storm")
    assert "data:image/svg" in (tmp_path / "hits.html").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_page_pairs_events_and_keeps_text_as_text(tales, tmp_path, browser):
    from narrative_chains.report.stories import write_comparison_page

    texts = tales["de"]["fox"] + " <b>fett</b>", tales["de"]["retold"]
    write_comparison_page(tmp_path / "page.html", ["<i>a", "b"], texts, compare(*texts, "de"))
    page = browser.new_page()
    page.goto((tmp_path / "page.html").as_uri())
    assert page.locator(".text").all_text_contents() == list(texts)
    page.locator("mark", has_text="glaubte").click()
    assert page.locator("mark.chosen").all_text_contents() == ["glaubte", "vertraute"]
