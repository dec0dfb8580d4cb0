"""Fit the weights of the fast and the accurate reader.

python scripts/train_coref.py DATA

DATA holds coref/{litbank,gum,gerdracor}/train and corpora/{de_tales,de_novels,en_novels}.

accurate  The encoder's top layers and the networks on them, from the labelled texts and from the
          speech tags of the novels.
fast      Small networks, from the same and from what the accurate reader makes of novels and tales.

Each step writes its weights, so a run can go on with --steps fast.
"""

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np
from safetensors.numpy import save_file

from coref_training.blocks import Size
from coref_training.examples import Example, corpus_texts, example_of, labelled_texts, tale_labels
from coref_training.novels import RESERVED_TALES, novel_passages
from coref_training.ranking import Batch, Questions, fit_ranker
from coref_training.speaking import fit_speakers
from coref_training.tuning import tune
from extraction.coref.builtin import BuiltinResolver
from extraction.coref.encoder import Encoder
from extraction.coref.entities import Entities, entities_of
from extraction.coref.groundwork import NONE, Groundwork
from extraction.coref.mentions import Mentions
from extraction.coref.networks import Weights
from extraction.documents.reader import read_all
from extraction.documents.records import ReadOptions
from extraction.parsing.meaning import Meaning
from extraction.parsing.parser import Parser
from extraction.progress import progress
from extraction.reading import lay_groundwork
from extraction.weights import FOLDER, load_weights
from optimising import Arrays, arrays_of

Item = TypeVar("Item")
STEPS = ("accurate", "fast")
FAST_RANKER = Size(item=64, match=16, pair=64, mix=32)
ACCURATE_RANKER = Size(item=128, match=96, pair=128, mix=64)
SPEAKERS = Size(item=32, match=32, pair=96, mix=48)
# In words, of each novel. There are twice as many German novels as English ones.
PASSAGE_WORDS = {"en": 30_000, "de": 16_000}
TAUGHT_WORDS = {"en": 4000, "de": 2000}
SCENES = 700  # of the novels, on which the encoder learns speakers


@dataclass
class Training:
    """The data, each part read when a step first needs it. `share` shrinks all of it."""

    data: Path
    out: Path
    parse_cache: Path | None
    share: float
    device: str | None

    def accurate(self) -> None:
        """Fit the accurate reader."""
        ranker = fit_ranker(_batches(self.examples), ACCURATE_RANKER, epochs=3)
        dialogue = self._resolved(arrays_of(ranker, "ranker"))
        speakers = fit_speakers(dialogue, SPEAKERS, draws=4)
        scenes = round(SCENES * self.share)
        weights = tune(
            ranker, speakers, self.examples, dialogue, epochs=3, scenes=scenes, device=self.device
        )
        self._write("accurate", weights)

    def fast(self) -> None:
        """Fit the fast reader to the labels and to the accurate reader's entities."""
        batches = _batches([*self.examples, *self._taught()])
        weights = arrays_of(fit_ranker(batches, FAST_RANKER, epochs=5), "ranker")
        weights |= arrays_of(fit_speakers(self._resolved(weights), SPEAKERS, draws=4), "speakers")
        self._write("fast", weights)

    def _taught(self) -> Iterator[Example]:
        teacher = load_weights("accurate", self.out)
        encoder = Encoder(teacher, self.device)
        for text in progress(list(self._unlabelled(TAUGHT_WORDS)), "Teaching", unit=" texts"):
            resolver = BuiltinResolver([teacher], self.meanings[text.lang], "teacher")
            clusters = resolver.resolve(text.with_states(encoder.read(text)))
            mentions = Mentions(text, self.meanings[text.lang])
            entity_of = {span[:3]: n for n, cluster in enumerate(clusters) for span in cluster}
            spans = ((one.start, one.end, one.head) for one in mentions.candidates)
            entities = np.array([entity_of.get(span, NONE) for span in spans])
            everything = np.ones(len(mentions), dtype=bool)
            yield Example("taught", mentions, entities, everything, ~everything)

    @cached_property
    def parsers(self) -> dict[str, Parser]:
        """The parser of each language."""
        return {lang: Parser(lang, cache=self.parse_cache) for lang in PASSAGE_WORDS}

    @cached_property
    def meanings(self) -> dict[str, Meaning]:
        """The word vectors of each language."""
        return {lang: Meaning(parser) for lang, parser in self.parsers.items()}

    @cached_property
    def tales(self) -> dict[str, str]:
        """The Grimms' tales by their id."""
        tales = read_all([self.data / "corpora" / "de_tales"], ReadOptions("de"))
        return {tale.id: tale.text for tale in tales}

    @cached_property
    def examples(self) -> list[Example]:
        """The labelled texts."""
        texts = self._some([*corpus_texts(self.data / "coref"), *labelled_texts(self.tales)])
        examples = []
        for text in progress(texts, "Reading labels", unit=" texts"):
            meaning = self.meanings[text.lang]
            groundwork = lay_groundwork(text.parsed_by(self.parsers[text.lang]), meaning)
            examples.append(example_of(text, Mentions(groundwork, meaning)))
        return examples

    @cached_property
    def passages(self) -> list[Groundwork]:
        """The novels and tales whose tags teach speakers."""
        return [text for text in self._unlabelled(PASSAGE_WORDS) if text.quotes]

    def _unlabelled(self, words: dict[str, int]) -> Iterator[Groundwork]:
        not_free = (*RESERVED_TALES, *tale_labels())
        texts = [("de", text) for tale, text in self.tales.items() if not tale.startswith(not_free)]
        for lang, length in words.items():
            novels = self.data / "corpora" / f"{lang}_novels"
            texts += [(lang, passage) for passage in novel_passages(novels, lang, length)]
        for lang, text in progress(self._some(texts), "Reading novels", unit=" texts"):
            yield lay_groundwork(self.parsers[lang].parse(text), self.meanings[lang])

    def _some(self, items: list[Item]) -> list[Item]:
        return items[:: round(1 / self.share)]

    def _resolved(self, weights: Weights) -> list[Entities]:
        resolvers = {
            lang: BuiltinResolver([weights], meaning, "") for lang, meaning in self.meanings.items()
        }
        return [
            entities_of(text, resolvers[text.lang].resolve(text))
            for text in progress(self.passages, "Resolving", unit=" texts")
        ]

    def _write(self, quality: str, weights: Arrays) -> None:
        halved = {name: values.astype(np.float16) for name, values in weights.items()}
        save_file(halved, self.out / f"{quality}.safetensors")


def _batches(examples: Iterable[Example]) -> list[Batch]:
    return [batch for example in examples for batch in Questions(example).batches()]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)
    parser.add_argument("--out", type=Path, default=FOLDER)
    parser.add_argument("--parse-cache", type=Path)
    parser.add_argument("--share", type=float, default=1, help="of the data, for a trial")
    parser.add_argument("--device", help="of the encoder")
    options = parser.parse_args()
    training = Training(
        options.data, options.out, options.parse_cache, options.share, options.device
    )
    for step in options.steps:
        getattr(training, step)()


if __name__ == "__main__":
    main()
