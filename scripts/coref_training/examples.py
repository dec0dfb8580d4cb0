"""Read the training texts, and say for each of our mentions which entity it should be in."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, takewhile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from extraction.coref import Span
from extraction.coref.groundwork import NONE
from extraction.coref.mentions import Mentions
from extraction.documents.conll import AnnotatedText, read_annotated
from extraction.languages.reference_terms import Form
from extraction.parse import Parse
from extraction.parsing.parser import Parser
from extraction.scoring.coref import align
from extraction.weights import Bools, Ints

LABELLED = Path(__file__).parent.with_name("coref_data")
# The texts of these genres of GUM may not be used commercially, so nothing is trained on them.
NON_COMMERCIAL = re.compile("GUM_(fiction|essay|letter|podcast|whow)_")
# The plays' labels are noisy and their speakers' names missing, so a little of each is enough.
_WORDS_OF_A_PLAY = 3000
_MARK = re.compile(r"\{(\d+)\}")
_NEAR_A_GROUP = 12  # mentions


class Text(NamedTuple):
    """A text or its sentences, with a corpus's own labels or the entity at each word's offset."""

    corpus: str
    lang: str
    words: str | list[list[str]]
    labels: AnnotatedText | dict[int, int]

    def parsed_by(self, parser: Parser) -> Parse:
        """Return its parse."""
        words = self.words
        return parser.parse(words) if isinstance(words, str) else parser.parse_words(words)


@dataclass
class Example:
    """A text's mentions with the right answers.

    Attributes:
        corpus: The name of its source.
        mentions: Our mentions.
        entity: [mentions] the right entity, or NONE for a mention that belongs to none.
        is_taught: [mentions] whether the labels say what the mention points back to.
        is_hidden: [mentions] whether they fail to say if others point back to it.
    """

    corpus: str
    mentions: Mentions
    entity: Ints
    is_taught: Bools
    is_hidden: Bools


def corpus_texts(folder: Path) -> Iterator[Text]:
    """Yield the training parts of LitBank, GUM and GerDraCor, which `folder` holds."""
    for corpus, lang in {"litbank": "en", "gum": "en", "gerdracor": "de"}.items():
        for file in sorted((folder / corpus / "train").iterdir()):
            if NON_COMMERCIAL.match(file.name):
                continue
            for gold in read_annotated(file, lang):
                sentences = gold.sentences
                if corpus == "gerdracor":
                    starts = accumulate(map(len, sentences), initial=0)
                    count = len(list(takewhile(lambda start: start <= _WORDS_OF_A_PLAY, starts)))
                    sentences = sentences[:count]
                yield Text(corpus, lang, sentences, gold)


def labelled_texts(tales: Mapping[str, str]) -> Iterator[Text]:
    """Yield the model-labelled texts. `tales` holds the text of each Grimm tale by its id."""
    labels = tale_labels()
    for tale in sorted(labels.keys() & tales.keys()):
        yield Text("grimm", "de", tales[tale], labels[tale])
    for file in sorted(LABELLED.glob("*/*.txt")):
        yield Text("written", file.parent.name, *without_marks(file.read_text(encoding="utf-8")))


def tale_labels() -> dict[str, dict[int, int]]:
    """Return for each labelled tale the entity at each offset."""
    tales = json.loads((LABELLED / "grimm.json").read_text(encoding="utf-8"))
    return {
        tale: {offset: number for number, offsets in enumerate(entities) for offset in offsets}
        for tale, entities in tales.items()
    }


def without_marks(marked: str) -> tuple[str, dict[int, int]]:
    """Return the plain text, and the entity at the offset of each marked word's last letter."""
    parts = _MARK.split(marked)
    pieces, numbers = parts[::2], parts[1::2]
    ends = accumulate(map(len, pieces))
    return "".join(pieces), {end - 1: int(n) for end, n in zip(ends, numbers, strict=False)}


def example_of(text: Text, mentions: Mentions) -> Example:
    """Label the mentions of a text, with an eye to what its source leaves out."""
    if isinstance(text.labels, AnnotatedText):
        entity = corpus_entities(text.labels, mentions)
    else:
        entity = _entities_by_offset(text.labels, mentions)
    is_taught, is_hidden = np.ones(len(mentions), dtype=bool), np.zeros(len(mentions), dtype=bool)
    if text.corpus == "litbank":  # things are not annotated
        is_taught = (entity != NONE) | (mentions.kind[:, 0] > 0.7)
    elif text.corpus == "gerdracor":  # without the speakers' names, "ich" cannot be learned
        is_taught = mentions.form < Form.I
    elif text.corpus != "gum":  # coordinations are not marked, so "they" after one seems new
        is_hidden = mentions.form == Form.GROUP
        follows_group = np.convolve(is_hidden, np.ones(_NEAR_A_GROUP))[: len(mentions)] > 0
        is_first = np.zeros(len(mentions), dtype=bool)
        is_first[np.unique(entity, return_index=True)[1]] = True
        is_taught = ~is_hidden & ~(follows_group & is_first & ~mentions.is_noun)
    return Example(text.corpus, mentions, entity, is_taught, is_hidden)


def corpus_entities(gold: AnnotatedText, mentions: Mentions) -> Ints:
    """Return the number of each mention's gold cluster, or NONE."""
    parse = mentions.text
    entity_of = {
        Span(start, end, parse.span_head(start, end)): number
        for number, cluster in enumerate(gold.clusters)
        for start, end in cluster
        if end <= len(parse)
    }
    spans = [Span(one.start, one.end, one.head) for one in mentions.candidates]
    matches = align(entity_of, spans)
    return np.array([entity_of[matches[span]] if span in matches else NONE for span in spans])


def _entities_by_offset(entity_at: Mapping[int, int], mentions: Mentions) -> Ints:
    parse = mentions.text
    tokens = np.searchsorted(parse.starts, list(entity_at), side="right") - 1
    by_token = dict(zip(tokens.tolist(), entity_at.values(), strict=True))
    entities = []
    for one in mentions.candidates:
        marked_words = (one.head, *(one.name.tokens if one.name else ()))
        entity = next((by_token[word] for word in marked_words if word in by_token), NONE)
        entities.append(NONE if one.form == Form.GROUP else entity)
    return np.array(entities)
