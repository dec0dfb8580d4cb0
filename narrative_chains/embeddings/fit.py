"""Fit fastText or BPEmb-format vectors on one's own texts."""

import io
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import sentencepiece
from gensim.models import FastText, KeyedVectors, Word2Vec
from gensim.models.callbacks import CallbackAny2Vec
from gensim.models.fasttext import save_facebook_model

from extraction.documents.cleaning import clean
from extraction.documents.folders import list_files
from extraction.documents.reader import read_documents
from extraction.documents.records import Document, ReadOptions, Record
from extraction.documents.survey import survey, without_empty
from extraction.errors import InputError
from extraction.files import atomic
from extraction.languages import get_language
from extraction.outputs import check_new_folder
from extraction.progress import progress

# fastText's own defaults: skip-gram, which suits rare words, and its thinning of common ones.
_SKIP_GRAM = {"sg": 1, "sample": 1e-4}
_FASTTEXT_MIN_COUNT = 3
_FASTTEXT_BUCKETS = 200_000  # a tenth of its default, which would make every model 800 MB
_MOST_PASSAGES_FOR_SUBWORDS = 1_000_000
_LONGEST_PASSAGE_BYTES = 16_000


def fit_embeddings(
    paths: Iterable[str | Path],
    out: Path,
    options: ReadOptions,
    *,
    kind: str = "bpemb",
    dimensions: int = 100,
    vocabulary_size: int = 10_000,
    epochs: int = 5,
    workers: int = 2,
) -> Path:
    """Fit static word vectors.

    Args:
        paths: Files and folders, in any format that `extract` reads.
        out: A new folder for the vectors.
        options: The texts' language, and how to read them.
        kind: "bpemb" or "fasttext".
        dimensions: The vectors' length.
        vocabulary_size: How many subwords, for "bpemb".
        epochs: How many passes over the texts.
        workers: How many threads.

    Returns:
        What `embeddings.path` should be.
    """
    if kind not in ("bpemb", "fasttext"):
        raise InputError(f'unknown --kind "{kind}". Choose bpemb or fasttext.')
    check_new_folder(out)
    lang = get_language(options.lang).code
    files = list_files(paths)
    survey(without_empty(read_documents(files, options)), lang)
    settings = _SKIP_GRAM | {"vector_size": dimensions, "epochs": epochs, "workers": workers}
    with atomic(out) as folder, tempfile.TemporaryDirectory() as scratch:
        folder.mkdir()
        text = Path(scratch) / "text"
        _write_words(read_documents(files, options), lang, text)
        try:
            if kind == "bpemb":
                _fit_bpemb(text, folder / f"{lang}.bpe", vocabulary_size, settings)
            else:
                _fit_fasttext(text, folder, settings)
        except RuntimeError as error:  # how both libraries refuse too little text
            raise InputError(
                f"no vectors could be fitted ({error}). Give more text, or a larger "
                "--vocabulary-size."
            ) from error
    return out if kind == "bpemb" else out / "fasttext.bin"


class _EpochProgress(CallbackAny2Vec):
    def __init__(self, epochs: int) -> None:
        self.bar = progress(desc="Fitting", total=epochs, unit=" epochs")

    def on_epoch_end(self, model: Any) -> None:
        self.bar.update()

    def on_train_end(self, model: Any) -> None:
        self.bar.close()


def _write_words(records: Iterable[Record], lang: str, path: Path) -> None:
    """One passage a line: in lower case, with 0 for any digit, as BPEmb treats a query."""
    with path.open("w", encoding="utf-8") as lines:
        for record in progress(records, "Cleaning", unit=" documents", delay=2):
            if isinstance(record, Document):
                for _, _, passage in clean(record.text, lang).passages():
                    words = re.findall(r"\w+", re.sub(r"\d", "0", passage.lower()))
                    print(*words, file=lines)


def _fit_fasttext(text: Path, folder: Path, settings: dict[str, Any]) -> None:
    model = FastText(
        corpus_file=str(text),
        min_count=_FASTTEXT_MIN_COUNT,
        bucket=_FASTTEXT_BUCKETS,
        callbacks=[_EpochProgress(settings["epochs"])],
        **settings,
    )
    save_facebook_model(model, str(folder / "fasttext.bin"))
    model.wv.save_word2vec_format(str(folder / "fasttext.vec"))


def _fit_bpemb(text: Path, stem: Path, size: int, settings: dict[str, Any]) -> None:
    subword_model = _fit_subwords(text, size)
    Path(f"{stem}.model").write_bytes(subword_model)
    splitter = sentencepiece.SentencePieceProcessor(model_proto=subword_model)
    subword_text = text.with_name("subwords")
    with text.open(encoding="utf-8") as lines, subword_text.open("w", encoding="utf-8") as output:
        for line in lines:
            print(*splitter.encode(line.strip(), out_type=str), file=output)
    callbacks = [_EpochProgress(settings["epochs"])]
    fitted = Word2Vec(
        corpus_file=str(subword_text), min_count=1, callbacks=callbacks, **settings
    ).wv
    # BPEmb's files list all subwords, in the order of their ids.
    subwords = [splitter.id_to_piece(number) for number in range(len(splitter))]
    zeros = np.zeros(fitted.vector_size)
    rows = [fitted[subword] if fitted.has_index_for(subword) else zeros for subword in subwords]
    vectors = KeyedVectors(fitted.vector_size)
    vectors.add_vectors(subwords, rows)
    vectors.save_word2vec_format(f"{stem}.d{fitted.vector_size}.w2v.bin", binary=True)


def _fit_subwords(text: Path, size: int) -> bytes:
    model = io.BytesIO()
    with text.open(encoding="utf-8") as lines:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=map(str.strip, lines),
            model_writer=model,
            model_type="bpe",
            vocab_size=size,
            hard_vocab_limit=False,
            input_sentence_size=_MOST_PASSAGES_FOR_SUBWORDS,
            max_sentence_length=_LONGEST_PASSAGE_BYTES,
            normalization_rule_name="identity",
            minloglevel=2,  # errors only
        )
    return model.getvalue()
