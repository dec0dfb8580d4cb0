import gzip
import sys
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

from extraction.documents.records import ReadOptions
from extraction.errors import InputError
from narrative_chains.embeddings import lookup
from narrative_chains.embeddings.bpemb import BPEmb, novels
from narrative_chains.embeddings.download import Unavailable
from narrative_chains.embeddings.fasttext import FastText
from narrative_chains.embeddings.fit import fit_embeddings
from narrative_chains.embeddings.spacy_vectors import SpacyVectors
from narrative_chains.embeddings.text_vectors import Muse

VEC = "3 2\ngive 1 0\nup 0 1\nBär 2 2\n"


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vectors")
    (folder / "text.txt").write_text(
        "They give up the boat and find the way to the house.\n\n" * 200
    )
    for kind in ("bpemb", "fasttext"):
        texts, options = [folder / "text.txt"], ReadOptions("en")
        fit_embeddings(
            texts, folder / kind, options, kind=kind, dimensions=8, vocabulary_size=100, epochs=1
        )
    return folder


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A publisher's site on loopback, and an empty cache."""
    monkeypatch.setenv("NARRATIVE_CHAINS_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("NARRATIVE_CHAINS_NO_DOWNLOAD")
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    )
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


SOURCES = {
    "bpemb_novels": lambda _: novels("en"),
    "bpemb": lambda folder: BPEmb("en", path=str(folder / "bpemb")),
    "fasttext.bin": lambda folder: FastText("en", str(folder / "fasttext/fasttext.bin")),
    "fasttext.vec": lambda folder: FastText("en", str(folder / "fasttext/fasttext.vec")),
    "muse": lambda folder: Muse("en", str(folder / "fasttext/fasttext.vec")),
    "spacy": lambda _: SpacyVectors("en", "md"),
}


@pytest.mark.parametrize("name", SOURCES)
def test_the_contract_of_word_embeddings(name, fitted):
    source = SOURCES[name](fitted)
    assert {file.is_file() for file in source.files()} == {True}
    give, up, give_up, find, odd = matrix = lookup(source, ["give", "up", "give_up", "find", "☃☃"])
    assert matrix.dtype == np.float32 and np.isfinite(odd).all()
    assert give.any() and not np.allclose(give, find)
    np.testing.assert_allclose(give_up, (give + up) / 2, atol=1e-6)
    np.testing.assert_array_equal(source.vectors(["find"])[0], find)


def test_spacys_vectors_are_read_as_spacy_reads_them():
    from extraction.parsing.pipelines import load_pipeline

    words, vocabulary = (
        ["gehen", "überraschen", "wiederherstellen", "zu"],
        load_pipeline("de_core_news_md").vocab,
    )
    np.testing.assert_array_equal(
        SpacyVectors("de", "md").vectors(words), [vocabulary[w].vector for w in words]
    )


def test_only_the_needed_vectors_are_cached(tmp_path, monkeypatch):
    (tmp_path / "words.vec").write_bytes(VEC.replace("\n", "\r\n").encode("utf-8-sig"))
    source = Muse("de", str(tmp_path / "words.vec"))
    assert lookup(source, ["bär", "unknown"]).tolist() == [[2, 2], [0, 0]]
    monkeypatch.setattr(Muse, "vectors", None)
    assert lookup(source, ["bär", "unknown"]).tolist() == [[2, 2], [0, 0]]


@pytest.mark.parametrize(
    "content",
    [
        "3 2\ngive up 5 5\ngive 1 0\nup 0 1\n",  # a key with a space
        "give 1 0\nup 0 1\n. . . 3 3\n",  # GloVe has no first line
        "give up 5 5\ngive\t1\t0\nup 0 1 \n\n",
    ],
)
def test_phrases_and_glove_files_are_read(tmp_path, content):
    (tmp_path / "words.txt").write_text(content)
    source = FastText("en", str(tmp_path / "words.txt"))
    assert source.vectors(["give", "up"]).tolist() == [[1, 0], [0, 1]]


def test_a_line_with_too_few_numbers_is_named(tmp_path):
    (tmp_path / "words.vec").write_text("2 3\ngive 1 0 2\nup 0 1")
    with pytest.raises(InputError, match='"up" does not end in 3 numbers'):
        FastText("en", str(tmp_path / "words.vec")).vectors(["up"])


def test_bpemb_is_downloaded_once(site, tmp_path, fitted):
    model, vectors = BPEmb("en", path=str(fitted / "bpemb")).files()
    (folder := tmp_path / "en").mkdir()
    (served := folder / "en.wiki.bpe.vs100.model").write_bytes(model.read_bytes())
    with tarfile.open(folder / "en.wiki.bpe.vs100.d8.w2v.bin.tar.gz", "w:gz") as archive:
        archive.add(vectors, "data/en/en.wiki.bpe.vs100.d8.w2v.bin")
    source = BPEmb("en", 100, 8, site=site)
    np.testing.assert_array_equal(
        source.vectors(["give"]), SOURCES["bpemb"](fitted).vectors(["give"])
    )
    served.unlink()
    assert source.files()[0].read_bytes() == model.read_bytes()


def test_fasttext_and_muse_are_downloaded(site, tmp_path):
    (tmp_path / "cc.en.300.vec.gz").write_bytes(gzip.compress(VEC.encode()))
    (tmp_path / "wiki.multi.en.vec").write_bytes(VEC.encode())
    for source in (FastText("en", format="vec", site=site), Muse("en", site=site)):
        assert source.vectors(["up"]).tolist() == [[0, 1]]


def test_no_model_is_fetched_that_could_not_be_read(site, tmp_path, monkeypatch):
    (tmp_path / "cc.en.300.bin.gz").write_bytes(gzip.compress(b"model"))
    monkeypatch.setitem(sys.modules, "fasttext", None)
    with pytest.raises(InputError, match="needs the fasttext package"):
        FastText("en", site=site).files()
    assert not (tmp_path / "cache").exists()


def test_a_failed_download_leaves_nothing(site, tmp_path, monkeypatch):
    (tmp_path / "cc.en.300.vec.gz").write_bytes(gzip.compress(VEC.encode())[:-12])
    for source in (FastText("en", format="vec", site=site), Muse("en", site=site)):
        with pytest.raises(Unavailable, match="could not be fetched"):
            source.files()
    assert not [
        file for file in (tmp_path / "cache/embeddings").iterdir() if file.suffix != ".lock"
    ]
    monkeypatch.setenv("NARRATIVE_CHAINS_NO_DOWNLOAD", "1")
    with pytest.raises(Unavailable, match="NARRATIVE_CHAINS_NO_DOWNLOAD"):
        Muse("en", site=site).files()


def test_a_vec_named_bin_and_the_reverse_are_explained(tmp_path, fitted):
    (tmp_path / "list.bin").write_text(VEC, encoding="utf-8")
    with pytest.raises(InputError, match=r"name it \.vec"):
        FastText("en", str(tmp_path / "list.bin")).vectors(["up"])
    (tmp_path / "model.vec").write_bytes((fitted / "fasttext/fasttext.bin").read_bytes()[:5000])
    with pytest.raises(InputError, match=r"must end in \.bin"):
        FastText("en", str(tmp_path / "model.vec")).vectors(["up"])


def test_the_publishers_own_files_load(shared_data):
    folder = shared_data / "embeddings"
    bpemb = BPEmb("en", path=str(next(folder.rglob("*.model")).parent)).vectors(["arrest"])
    assert bpemb.shape == (1, 25) and bpemb.any()
    muse = next(folder.rglob("*.vec"))
    word, *numbers = muse.read_text(encoding="utf-8").splitlines()[20].split()
    np.testing.assert_allclose(
        Muse("en", str(muse)).vectors([word])[0], np.array(numbers, float), rtol=1e-6
    )
    toy = next(file for file in folder.rglob("*.bin") if "w2v" not in file.name)
    assert FastText("en", str(toy)).vectors(["unheard-of"]).any()
