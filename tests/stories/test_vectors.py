import json
import logging
from pathlib import Path

import numpy as np
import pytest

from narrative_chains import InputError, StoryVectors
from narrative_chains.stories.passages import cut
from narrative_chains.stories.recipes import Blocks, assemble
from narrative_chains.stories.roles import role_weights
from narrative_chains.stories.vectors import SparseStoryVectors

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
RELEASED_INDEX = Path(__file__).parents[1] / "format_1/index"


@pytest.mark.parametrize("lang", ["de", pytest.param("en", marks=pytest.mark.slow)])
def test_plot_ignores_names_and_overall_does_not(tales, lang):
    texts = list(tales[lang].values())
    plot, overall = (StoryVectors.shared(lang).embed(texts, a) for a in ("plot", "overall"))
    _, renamed, retold, storm = plot @ plot[0]
    assert renamed > 0.97 > retold > storm
    assert overall[0] @ overall[1] < renamed
    assert plot.shape == overall.shape == (4, 2048)
    assert np.allclose(np.linalg.norm(overall, axis=1), 1, atol=1e-5)


@pytest.mark.slow
def test_recipe_1_gives_the_vectors_that_the_first_release_stored(tales):
    from narrative_chains import StoryIndex

    stored = StoryIndex(RELEASED_INDEX, "en").vectors.whole()
    texts = [tales["en"]["fox"], tales["en"]["storm"]]
    vectors = SparseStoryVectors("en").embed(texts, "plot")
    assert vectors.shape == (2, 17_152)
    assert ((vectors * stored).sum(axis=1) > 0.998).all()  # bfloat16 moves the third place


def test_an_empty_text_keeps_its_row_and_neighbours_change_nothing(tales):
    text, other = tales["de"]["fox"], tales["de"]["storm"] * 2
    rows = StoryVectors("de").embed(["", text, " \n", "...", other], "plot")
    assert not rows[[0, 2, 3]].any()
    alone = StoryVectors.shared("de").embed(["\ufeff" + text.replace(". ", ".  ")], "plot")[0]
    assert rows[1] @ alone > 0.999


def test_the_end_of_a_long_text_counts(tales):
    vectors, start = StoryVectors.shared("de"), " ".join([tales["de"]["fox"]] * 4)
    readings = [vectors.read(f"{start} {tales['de'][end]}") for end in ("storm", "retold")]
    first, second = vectors.encode(readings, "course")
    assert len(first.passages) > 1
    assert not np.allclose(first.vector, second.vector, atol=1e-3)


@pytest.mark.parametrize("every", [1, 7, 1000])
@pytest.mark.parametrize("total", [0, 1, 50, 51, 333])
def test_passages_cover_every_token_once(total, every):
    parts = cut([n % every == every - 1 for n in range(total)], 50)
    assert [n for part in parts for n in part] == list(range(total))
    assert all(0 < len(part) <= 50 for part in parts)


def test_roles_hold_who_does_what_in_order_and_only_what_happens():
    def roles(text):
        return set(role_weights(StoryVectors.shared("de").read(text)))

    told = roles("Der Jäger fing den Wolf. Der Wolf heulte.")
    assert {"jäger does fangen", "suffers fangen, then does heulen"} <= told
    assert told.isdisjoint(roles("Der Wolf fing den Jäger. Der Wolf sang."))
    assert not roles("Der Jäger wollte den Wolf fangen. Der Wolf heulte nicht.")


def test_plot_tells_apart_stories_that_are_equal_but_for_who_does_what():
    texts = ["Martha schlug Robert. Robert weinte.", "Martha schlug Robert. Martha weinte."]
    first, second = StoryVectors.shared("de").embed(texts, "plot")
    assert first @ second < 0.95


def test_roles_weigh_less_in_a_long_story():
    def cosine(stems):
        course, words = np.ones(8, np.float32), {f"word {n}": 1.0 for n in range(stems)}
        first, second = (
            assemble(
                Blocks({"course": course}, {"words": words, "roles": {role: 1}}, course), "plot", 2
            )
            for role in ("wolf does eat", "wolf suffers eat")
        )
        return first @ second

    assert cosine(20) == pytest.approx(0.9, abs=0.02)
    assert cosine(200) > 0.97


def test_multi_finds_the_translation(tales):
    names = ["fox", "retold", "storm"]
    texts = [tales[lang][name] for lang in ("en", "de") for name in names]
    vectors = StoryVectors.shared("multi")
    assert [vectors.read(text).language.code for text in texts] == ["en"] * 3 + ["de"] * 3
    rows = vectors.embed(texts, "plot")
    assert (rows @ rows.T - np.eye(6)).argmax(axis=1).tolist() == [3, 4, 5, 0, 1, 2]


def test_another_encoder_is_used_and_named(tales):
    vectors = StoryVectors("en", encoder=MULTILINGUAL)
    fox, _, retold, storm = vectors.embed(list(tales["en"].values()), "plot")
    assert fox @ retold > fox @ storm
    assert [name for name in vectors.provenance("plot") if "/" in name] == [
        f"{MULTILINGUAL}@{vectors.provenance('plot')[vectors.encoder_of('course').name]}"
    ]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"lang": "de", "encoder": "/no/such/folder"}, "could not be loaded"),
        ({"lang": "de", "encoder": RELEASED_INDEX.with_name("run")}, "without a story encoder"),
        ({"lang": "de", "device": "abacus"}, "unknown device"),
    ],
)
def test_bad_settings_are_named_at_once(settings, message):
    with pytest.raises(InputError, match=message):
        StoryVectors(**settings)


def test_embed_keeps_the_order_and_warns_of_another_language(tales, tmp_path, command, caplog):
    texts = [tales["de"]["storm"], "", " ".join(tales["en"].values())]
    (table := tmp_path / "t.jsonl").write_text("\n".join(json.dumps({"text": t}) for t in texts))
    with caplog.at_level(logging.WARNING):
        done = command("embed", table, "--lang", "de", "--out", tmp_path / "v.npy", "--json")
    assert "do not look like German" in done.stderr + caplog.text
    assert json.loads(done.stdout)["shape"] == [3, 2048]
    rows = np.load(tmp_path / "v.npy")
    assert rows[0] @ StoryVectors.shared("de").embed(texts[:1])[0] > 0.999
    assert not rows[1].any()
    assert command("embed", table, "--lang", "de", "--out", table, check=False).returncode
    assert table.read_text().startswith('{"text"')
