import json
import shutil
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from narrative_chains import InputError, StoryIndex, StoryVectors
from narrative_chains.stories import pairs
from narrative_chains.stories.manifest import Entry, Manifest
from narrative_chains.stories.recipes import unit
from narrative_chains.stories.reranking import ordered_similarity, rerank
from narrative_chains.stories.shards import VectorTable
from narrative_chains.stories.vectors import Embedded
from narrative_chains.stories.words import SPARSE_COLUMNS

TESTS = Path(__file__).parents[1]


def random_vectors(count, width, seed=0):
    return unit(np.random.default_rng(seed).normal(size=(count, width)).astype(np.float32))


def index_of(folder, vectors, recipe=2, columns=None):
    """An index of the stories "story 0", "story 1" and so on, each with one passage."""
    Manifest("de", "plot", recipe).write(folder)
    index = StoryIndex(folder, "de")
    keys = [f"{number:024x}" for number in range(len(vectors))]
    index.shards.write(keys[::-1], [Embedded(row, unit(row[None, :8])) for row in vectors[::-1]])
    entries = [Entry(f"story {number}", key, "Es war") for number, key in enumerate(keys)]
    index.list_documents(entries, columns)
    return index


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
    first, second = StoryVectors.shared("de").embed([query, tales["de"]["retold"]], "plot")
    assert hits[0].score == pytest.approx(first @ second, abs=1e-4)
    assert [hit.id for hit in index.like("RETOLD")] == ["storm"]
    with pytest.raises(InputError, match='has the aspect "plot"'):
        StoryIndex(tmp_path / "index", "de", "overall")
    with pytest.raises(InputError, match="is not an index"):
        StoryIndex(tale_folder, "de")


@pytest.mark.slow
def test_an_index_of_recipe_1_grows(tales, tmp_path):
    folder = shutil.copytree(TESTS / "format_1/index", tmp_path / "index")
    (stories := tmp_path / "stories").mkdir()
    for name in ("fox", "storm", "retold"):
        (stories / f"{name}.txt").write_text(tales["en"][name])
    assert StoryIndex(folder, "en").update(stories) == 1
    index = StoryIndex(folder, "en")
    assert [hit.id for hit in index.like("retold")] == ["fox", "storm"]
    assert index.vectors.width == 17_152
    with pytest.raises(InputError, match="cannot re-rank"):
        index.like("fox", rerank=True)


def test_an_index_of_format_2_answers_without_its_texts(tales):
    index = StoryIndex(TESTS / "format_2/index", "de")
    hits = index.search(tales["de"]["fox"], rerank=True)
    assert [hit.id for hit in hits] == ["fox", "storm"]
    assert hits[0].cosine > 0.97
    assert index.manifest.columns == {"type": ["fable", "voyage"]}


@pytest.mark.parametrize(
    ("count", "top", "recipe"), [(2, 10, 2), (5, 100, 1), (257, 3, 1), (600, 40, 2)]
)
def test_pairs_are_the_best_of_all(tmp_path, count, top, recipe):
    vectors = random_vectors(count, 16)
    if recipe == 1:
        vectors = np.insert(vectors, [12] * (SPARSE_COLUMNS - 4), 0, axis=1)
    index = index_of(tmp_path, vectors, recipe)
    scores = vectors @ vectors.T
    best = sorted(combinations(range(count), 2), key=lambda pair: -scores[pair])[:top]
    found = index.pairs(top)
    assert [(p.a, p.b) for p in found] == [(f"story {a}", f"story {b}") for a, b in best]
    assert [p.score for p in found] == pytest.approx([scores[pair] for pair in best], abs=1e-3)
    index.list_documents(index.documents[:1])
    with pytest.raises(InputError, match="only one story"):
        index.pairs()


def test_approximate_pairs_are_nearly_the_exact_ones(monkeypatch):
    monkeypatch.setattr(pairs, "MOST_COMPARED_EXACTLY", 100)
    table = VectorTable(random_vectors(2000, 32))
    exact, approximate = (dict(pairs.closest_pairs(table, 100, exact)) for exact in (True, False))
    assert len(exact.keys() & approximate.keys()) >= 95


def test_passages_count_only_in_their_order():
    passages = np.eye(4, dtype=np.float32)
    story, backwards = (Embedded(passages[0], rows) for rows in (passages, passages[::-1]))
    assert ordered_similarity(story, story) == 1
    assert ordered_similarity(story, backwards) == 0.25


def test_a_larger_collection_is_reranked_unless_that_is_turned_off(tmp_path):
    index = index_of(tmp_path, random_vectors(30, 16))
    reranked, plain = index.like("story 0", 29), index.like("story 0", 29, rerank=False)
    assert all(hit.score == hit.cosine for hit in plain)
    assert [hit.id for hit in reranked] != [hit.id for hit in plain]
    assert {(hit.id, hit.cosine) for hit in reranked} == {(hit.id, hit.cosine) for hit in plain}
    assert [hit.score for hit in reranked] == sorted((hit.score for hit in reranked), reverse=True)


def test_search_names_what_it_leaves_out_and_spares_the_query(
    tale_folder, tmp_path, command, caplog
):
    (tale_folder / "leer.txt").write_text("")
    (tale_folder / "lied.wav").write_bytes(b"RIFF")
    (tale_folder / "Thumbs.db").write_bytes(b"\0")
    query = tale_folder / "retold.txt"
    arguments = "search", query, "--in", tale_folder, "--index", tmp_path / "index", "--lang", "de"
    done = command(*arguments, "--json")
    ids = [hit["id"] for hit in json.loads(done.stdout)]
    assert (set(ids[:2]), ids[2:]) == ({"fox", "renamed"}, ["storm"])
    messages = done.stderr + caplog.text
    assert "leer.txt" in messages and "lied.wav" in messages and "Thumbs" not in messages
    assert command(*arguments, "--html", query, check=False).returncode
    assert query.read_text(encoding="utf-8").startswith("Eine Witwe")


def test_only_the_columns_that_are_asked_for_leave_the_table(tales, tmp_path, command):
    rows = [
        {"id": name, "text": text, "patient": "Jo Smith", "Site": "Leeds"}
        for name, text in tales["de"].items()
    ]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "more.csv").write_text("id,decade,diagnosis\nfox,1990s,Broca")
    page, manifest = tmp_path / "map.html", tmp_path / "index/index.json"
    search = "search", "--in", tmp_path / "in.jsonl", "--index", manifest.parent, "--lang", "de"

    def values_written(*options):
        command(*search, "--html", page, *options)
        written = page.read_text("utf-8") + manifest.read_text("utf-8")
        return {value for value in ("Jo Smith", "Leeds", "1990s", "Broca") if value in written}

    assert values_written() == set()
    chosen = "--colour-by", "site", "--colour-by", "decade"
    assert values_written(*chosen, "--metadata", tmp_path / "more.csv") == {"Leeds", "1990s"}
    assert values_written() == set()
    refusal = command(*search, "--html", page, "--colour-by", "age", check=False).stderr
    assert "patient, Site" in refusal
    (tmp_path / "more.csv").write_text("id,decade\nfox,1990s\nfox,1980s")
    twice = "--html", page, "--metadata", tmp_path / "more.csv"
    assert 'has "fox" too' in command(*search, *twice, check=False).stderr


def test_a_page_shows_a_stored_column_only_on_request(tmp_path, command):
    index_of(tmp_path / "index", random_vectors(2, 16), columns={"patient": ["Jo Smith", "Al"]})
    command(
        "search", "--index", tmp_path / "index", "--lang", "de", "--html", tmp_path / "map.html"
    )
    assert "Jo Smith" not in (tmp_path / "map.html").read_text("utf-8")


@pytest.mark.slow
def test_the_map_can_be_explored(tmp_path, command, browser):
    columns = {"author": ["Grimm", "<i>Hauff</i>"] * 30}
    index_of(tmp_path / "index", random_vectors(60, 16), columns=columns)
    options = "--html", tmp_path / "map.html", "--colour-by", "Author", "--like", "story 7"
    command("search", "--index", tmp_path / "index", "--lang", "de", *options)
    page, errors = browser.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((tmp_path / "map.html").as_uri())
    assert "<i>Hauff</i> (30)" in page.locator("#legend").inner_text()
    boxes = [label.bounding_box() for label in page.locator("#map text").all()]
    assert len(boxes) > 20
    assert not any(
        abs(a["y"] - b["y"]) < 12 and a["x"] < b["x"] + b["width"] and b["x"] < a["x"] + a["width"]
        for a, b in combinations(boxes, 2)
    )

    query = page.locator("circle.query")
    query.hover()
    assert page.locator("#tip h3").inner_text() == "story 7"
    query.click()
    assert page.locator("#panel li").count() == 8
    before = query.get_attribute("cx")
    page.locator("#zoom-in").click()
    assert query.get_attribute("cx") != before
    page.locator("#find").fill("STORY 5")
    assert page.locator("circle:not(.faded)").count() == 11
    assert not errors


def test_of_two_equally_near_stories_the_one_in_a_crowd_ranks_lower():
    axes = np.eye(64, dtype=np.float32)
    query, lone, crowded = axes[0], unit(axes[0] + axes[1]), unit(axes[0] + axes[2])
    crowd = unit(2 * axes[2] + axes[3:9])
    vectors = [query, lone, crowded, *crowd, *axes[10:50]]
    first, *others = (Embedded(vector, axes[:1]) for vector in vectors)
    scores = rerank(first, others)
    assert scores.argmax() == 0
    assert scores[0] > scores[1] + 0.1
