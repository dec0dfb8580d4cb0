"""Run a spaCy pipeline over texts, in small batches, with an optional cache on disk."""

import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from extraction.cache import Cache
from extraction.documents.cleaning import CleanText, clean
from extraction.errors import InputError
from extraction.languages import get_language
from extraction.parse import Parse
from extraction.parsing.pipelines import load_pipeline

if TYPE_CHECKING:
    import spacy
    from spacy.tokens import Doc

# Larger batches are no faster, and the parser's memory grows with them.
_BATCH_CHARACTERS = 20_000
# Raise it when the same text is split into other tokens, so that cached parses are passed over.
_TOKENISATION = 3


class Parser:
    """Parses texts of one language. The pipeline is loaded when it is first needed.

    Args:
        lang: The language's code, such as "de".
        pipeline: A spaCy pipeline's name or folder, in place of the language's default.
        cache: A folder that keeps each text's parse.

    Attributes:
        language: The `Language` with that code.
    """

    def __init__(self, lang: str, pipeline: str | None = None, cache: Path | None = None) -> None:
        self.language = get_language(lang)
        self.lang = lang
        self.pipeline = pipeline or self.language.pipeline
        self.cache = cache
        self._lemma = lru_cache(maxsize=100_000)(self._missing_lemma)

    @cached_property
    def nlp(self) -> "spacy.Language":
        """The spaCy pipeline."""
        nlp = load_pipeline(self.pipeline)
        if nlp.lang != self.lang:
            raise InputError(
                f'the pipeline {self.pipeline} is for "{nlp.lang}", not "{self.lang}". '
                "Change --lang or --pipeline."
            )
        if not nlp.has_pipe("parser"):
            raise InputError(f"the pipeline {self.pipeline} has no parser. Choose one that has.")
        _multiply_with_numpy(nlp)
        return nlp

    @property
    def version(self) -> str:
        """The pipeline's name and version, such as "de_core_news_md-3.8.0"."""
        return f"{self.nlp.lang}_{self.nlp.meta['name']}-{self.nlp.meta['version']}"

    def parse(self, text: str, *, mend: bool = True) -> Parse:
        """Parse a running text.

        Args:
            text: The text as the user saved it. It is cleaned first.
            mend: Whether to apply the language's repairs.

        Returns:
            The parse, with offsets into `text`.
        """
        cleaned = clean(text, self.lang)
        parse = self._cached_parse(cleaned) if self.cache else self._fresh_parse(cleaned)
        parse.starts = cleaned.original(np.array(parse.starts, dtype=np.int64)).tolist()
        parse.ends = cleaned.original(np.array(parse.ends, dtype=np.int64), are_ends=True).tolist()
        parse.text = text
        if mend:
            self.language.mend(parse)
        return parse

    def parse_words(
        self, sentences: Sequence[Sequence[str]], *, text: str | None = None, mend: bool = True
    ) -> Parse:
        """Parse a text that is already split, as annotated corpora are.

        Args:
            sentences: The words of each sentence.
            text: The same words with their spacing. By default they are joined by spaces.
            mend: Whether to apply the language's repairs.

        Returns:
            The parse, with one token a word and with offsets into `text`.
        """
        parse = Parse(self.language)
        for doc in self._annotate(map(self._sentence_doc, sentences)):
            self._append(parse, doc, paragraph=0, offset=0)
        parse.written = [word for sentence in sentences for word in sentence]
        parse.text = " ".join(parse.written) if text is None else text
        end = 0
        for token, word in enumerate(parse.written):
            start = parse.text.index(word, end)
            end = start + len(word)
            parse.starts[token], parse.ends[token] = start, end
        if mend:
            self.language.mend(parse)
        return parse

    def _sentence_doc(self, sentence: Sequence[str]) -> "Doc":
        from spacy.tokens import Doc

        # A Doc cannot hold an empty word, which is what cleaning leaves of an invisible one.
        words = [clean(word, self.lang).text.strip() or "_" for word in sentence]
        is_first: list[bool | int | None] = [position == 0 for position in range(len(words))]
        return Doc(self.nlp.vocab, words=words, sent_starts=is_first)

    def _fresh_parse(self, cleaned: CleanText) -> Parse:
        passages = list(cleaned.passages())
        docs = self._annotate(self.language.tokenise(self.nlp, text) for _, _, text in passages)
        parse = Parse(self.language)
        for (paragraph, offset, _), doc in zip(passages, docs, strict=True):
            self._append(parse, doc, paragraph, offset)
        return parse

    @cached_property
    def _parses(self) -> Cache:
        assert self.cache is not None
        return Cache(self.cache / "parses.sqlite")

    def _cached_parse(self, cleaned: CleanText) -> Parse:
        """The cache holds parses before their repairs, so new rules need no new parsing."""

        def packed_parse() -> bytes:
            parse = self._fresh_parse(cleaned)
            columns = {field.name: getattr(parse, field.name) for field in fields(parse)}
            del columns["language"]
            return zlib.compress(json.dumps(columns).encode(), level=1)

        packed = self._parses.fetch([self.version, _TOKENISATION, cleaned.text], packed_parse)
        return Parse(self.language, **json.loads(zlib.decompress(packed)))

    def _annotate(self, docs: Iterable["Doc"]) -> Iterator["Doc"]:
        skipped = self.language.skipped_components
        for batch in _batches(docs):
            yield from self.nlp.pipe(batch, batch_size=len(batch), disable=skipped)

    def _append(self, parse: Parse, doc: "Doc", paragraph: int, offset: int) -> None:
        """Add the tokens of an annotated Doc that starts at the character `offset`."""
        strings = self.nlp.vocab.strings
        hashes = doc.to_array(["ORTH", "LEMMA", self.language.tag_attribute, "MORPH", "DEP"])
        words, lemmas, tags, morphs, deps = (
            [strings[key] for key in column] for column in hashes.T.tolist()
        )
        numbers = doc.to_array(["HEAD", "SENT_START", "IDX"]).astype(np.int64)
        steps_to_head, opens_sentence, characters_before = numbers.T
        tokens = len(parse) + np.arange(len(doc))
        last_sentence = parse.sentences[-1] if parse.sentences else -1
        starts = (offset + characters_before).tolist()

        parse.words += words
        parse.lemmas += [
            lemma or self._lemma(word, tag)
            for lemma, word, tag in zip(lemmas, words, tags, strict=True)
        ]
        parse.tags += tags
        parse.morphs += morphs
        parse.heads += (tokens + steps_to_head).tolist()
        parse.deps += deps
        parse.sentences += (last_sentence + np.cumsum(opens_sentence == 1)).tolist()
        parse.paragraphs += [paragraph] * len(doc)
        parse.starts += starts
        parse.ends += [start + len(word) for start, word in zip(starts, words, strict=True)]

    def _missing_lemma(self, word: str, tag: str) -> str:
        return self.language.lemma(self.nlp, word, tag)


def _batches(docs: Iterable["Doc"]) -> Iterator[list["Doc"]]:
    batch: list[Doc] = []
    characters = 0
    for doc in docs:
        batch.append(doc)
        characters += doc[-1].idx
        if characters >= _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def _multiply_with_numpy(nlp: "spacy.Language") -> None:
    """NumPy's BLAS multiplies between two and three times as fast as the one that thinc brings."""
    from thinc.api import Model, NumpyOps

    for _, component in nlp.pipeline:
        model = getattr(component, "model", None)
        for layer in model.walk() if isinstance(model, Model) else ():
            if isinstance(layer.ops, NumpyOps):
                layer.ops = NumpyOps(use_blis=False)
