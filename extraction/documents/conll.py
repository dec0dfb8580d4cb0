"""Annotated corpora: CoNLL-U with `Entity=`, and CoNLL-2012 with its PCC dialect."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import conllu
from conllu.exceptions import ParseException

from extraction.documents.records import Annotation, Document, ReadOptions
from extraction.documents.text import MB, File, decode
from extraction.errors import InputError
from extraction.languages import orthography_of

LARGEST_CONLL_MB = 1000
# What `Entity=` holds in a file that declares no `global.Entity`.
_USUAL_FIELDS = ["eid", "etype", "head", "other"]
_UD_BRACKET = re.compile(r"(\()?([^()]+)(\))?")
_CONLL_BRACKET = re.compile(r"(\()?(\d+)(\))?")
_ENTITY = re.compile(r"(?:^|\|)Entity=([^|]+)")
# A mention in several parts is marked "e5[1/2]", "e5[2/2]". Its first part stands for it.
_LATER_PART = re.compile(r"\[(?!1/)\d+/\d+]")
_AT_HYPHEN = re.compile(r"\w-|-\w")


class _Bracket(NamedTuple):
    opens: bool
    closes: bool
    entity: str
    kind: str = ""


class _Word(NamedTuple):
    """A word as the parser splits them, and the numbers of the CoNLL-U tokens that make it up."""

    form: str
    tokens: list[int]
    has_space_after: bool


@dataclass
class AnnotatedText:
    """Words with gold coreference and, from CoNLL-U, gold trees. All positions count words.

    Attributes:
        id: The document's id in its file, which may be empty.
        sentences: The words of each sentence.
        spans: The [start, end) of each mention, by its entity's id.
        kinds: The type of each mention, such as "person", or "" if the file has none.
        heads: For each word the position of its head, or its own if it is a root.
        deps: Each word's dependency label.
        pos: Each word's universal part of speech.
        lemmas: Each word's lemma.
        length: The number of words.
        unspaced: The words after which the text has no space.
    """

    id: str
    sentences: list[list[str]] = field(default_factory=list)
    spans: dict[str, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    kinds: dict[tuple[int, int], str] = field(default_factory=dict)
    heads: list[int] = field(default_factory=list)
    deps: list[str] = field(default_factory=list)
    pos: list[str] = field(default_factory=list)
    lemmas: list[str] = field(default_factory=list)
    length: int = 0
    unspaced: set[int] = field(default_factory=set)
    _open: dict[str, list[tuple[int, str]]] = field(default_factory=lambda: defaultdict(list))

    @property
    def clusters(self) -> list[list[tuple[int, int]]]:
        """For each entity, its mentions in text order."""
        return [sorted(set(spans)) for spans in self.spans.values()]

    @property
    def running_text(self) -> str:
        """The words, with a space after each unless the file says `SpaceAfter=No`."""
        words = enumerate(word for sentence in self.sentences for word in sentence)
        spaced = (word if place in self.unspaced else f"{word} " for place, word in words)
        return "".join(spaced).removesuffix(" ")

    def _mark(self, bracket: _Bracket, start: int, end: int) -> None:
        """Apply a bracket on the words [start, end), which are none for an empty node.

        A bracket that never finds its partner is dropped, and so is a mention without words.
        """
        if bracket.opens:
            self._open[bracket.entity].append((start, bracket.kind))
        if bracket.closes and self._open[bracket.entity]:
            first, kind = self._open[bracket.entity].pop()
            if first < end:
                self.spans[bracket.entity].append((first, end))
                self.kinds[first, end] = kind


def read_annotated(file: File, lang: str, encoding: str | None = None) -> list[AnnotatedText]:
    """Read the documents of a CoNLL-U or CoNLL-2012 file.

    Args:
        file: The file, whose content tells the format.
        lang: The code of its language, which decides whether "E-Mail" is one word.
        encoding: Its encoding, or None to tell it from the file.
    """
    content = decode(file, encoding, LARGEST_CONLL_MB * MB)
    is_2012 = re.search(r"^# ?begin document", content, re.MULTILINE)
    texts = _conll_2012(content) if is_2012 else _conll_u(content, lang)
    return [text for text in texts if text.sentences]


def read_conllu(file: File, options: ReadOptions) -> Iterator[Document]:
    """Yield documents that keep the file's words, and its coreference if it has any."""
    texts = read_annotated(file, options.lang, options.encoding)
    if not texts:
        yield Document("", "", file=str(file))
    for number, text in enumerate(texts, 1):
        yield Document(
            id=text.id,
            text=text.running_text,
            file=str(file),
            line=number if len(texts) > 1 else None,
            annotation=Annotation(text.sentences, text.clusters),
        )


def _conll_2012(content: str) -> list[AnnotatedText]:
    texts = [AnnotatedText("")]
    sentence: list[str] = []
    for number, line in enumerate([*content.split("\n"), ""], 1):
        text = texts[-1]
        if not line.strip() or line.startswith("#"):
            if sentence:
                text.sentences.append(sentence)
                sentence = []
            if begin := re.match(r"# ?begin document \(?([^)]*)", line):
                texts.append(AnnotatedText(begin[1].strip("_")))
            continue
        cells = line.split("\t") if "\t" in line else line.split()
        if len(cells) < 5:
            raise InputError(f"line {number} has {len(cells)} columns; CoNLL-2012 has at least 5.")
        is_pcc = cells[0].isdigit() and not cells[2].isdigit()  # no document and part columns
        sentence.append(cells[1 if is_pcc else 3])
        for opens, entity, closes in _CONLL_BRACKET.findall(cells[-1]):
            text._mark(_Bracket(bool(opens), bool(closes), entity), text.length, text.length + 1)
        text.length += 1
    return texts


def _conll_u(content: str, lang: str) -> list[AnnotatedText]:
    try:
        sentences = conllu.parse(content, field_parsers={"misc": lambda cells, i: cells[i]})
    except ParseException as error:
        raise InputError(f"neither CoNLL-U nor CoNLL-2012 ({error})") from error
    joins_compounds = orthography_of(lang).hyphenated_word_is_one_token
    texts, fields = [AnnotatedText("")], _USUAL_FIELDS
    for sentence in sentences:
        if "newdoc id" in sentence.metadata or "newdoc" in sentence.metadata:
            texts.append(AnnotatedText(sentence.metadata.get("newdoc id") or ""))
        if declared := sentence.metadata.get("global.Entity"):
            fields = _declared_fields(declared)
        if any("misc" not in token for token in sentence if isinstance(token["id"], int)):
            raise InputError(
                f'a line of "{sentence[0].get("form")} ..." has fewer than 10 columns.'
            )
        if words := _written_words(sentence, joins_compounds):
            _add_mentions(texts[-1], sentence, words, fields)
            _add_words(texts[-1], sentence, words)
    return texts


def _declared_fields(declared: str) -> list[str]:
    """GUM calls the entity's id "GRP", and its older releases call the type "entity"."""
    newer_names = {"GRP": "eid", "entity": "etype"}
    fields = [newer_names.get(name, name) for name in declared.strip().split("-")]
    if "eid" not in fields:
        raise InputError(f'"global.Entity = {declared}" names no id. It needs "eid" or "GRP".')
    return fields


def _brackets(misc: str, fields: list[str]) -> Iterator[_Bracket]:
    annotation = _ENTITY.search(misc)
    for opens, label, closes in _UD_BRACKET.findall(annotation[1] if annotation else ""):
        values = dict(zip(fields, label.split("-"), strict=False))
        entity = values.get("eid", label)  # a closing bracket may have the id alone
        if not _LATER_PART.search(entity):
            kind = values.get("etype", "")
            yield _Bracket(bool(opens), bool(closes), entity.partition("[")[0], kind)


def _add_mentions(
    text: AnnotatedText, sentence: conllu.TokenList, words: list[_Word], fields: list[str]
) -> None:
    position = _positions(text, words)
    end = text.length
    for token in sentence:
        is_word = token["id"] in position
        start = position[token["id"]] if is_word else end
        end = start + 1 if is_word else end
        for bracket in _brackets(token.get("misc", ""), fields):
            text._mark(bracket, start, end)


def _add_words(text: AnnotatedText, sentence: conllu.TokenList, words: list[_Word]) -> None:
    tokens = {token["id"]: token for token in sentence}
    position = _positions(text, words)
    for place, word in enumerate(words, text.length):
        parts = [tokens[number] for number in word.tokens]
        top = next((part for part in parts if part["head"] not in word.tokens), parts[0])
        text.heads.append(position.get(top["head"], place))
        text.deps.append(top["deprel"])
        text.pos.append(top["upos"])
        text.lemmas.append(top["lemma"])
        if not word.has_space_after:
            text.unspaced.add(place)
    text.sentences.append([word.form for word in words])
    text.length += len(words)


def _positions(text: AnnotatedText, words: list[_Word]) -> dict[int, int]:
    """Where in the text each token of the next sentence will stand."""
    return {token: place for place, word in enumerate(words, text.length) for token in word.tokens}


def _written_words(sentence: conllu.TokenList, joins_compounds: bool) -> list[_Word]:
    """Group the tokens as spaCy would: German "zum" and "E-Mail" are one word each."""
    words: list[_Word] = []
    for word in _unfused(sentence):
        touches = bool(words) and not words[-1].has_space_after
        if joins_compounds and touches and _AT_HYPHEN.match(words[-1].form[-1:] + word.form[:1]):
            first = words.pop()
            word = _Word(first.form + word.form, first.tokens + word.tokens, word.has_space_after)
        words.append(word)
    return words


def _unfused(sentence: conllu.TokenList) -> Iterator[_Word]:
    """A multiword token is one word unless it is its parts side by side, as "don't" is."""
    tokens = {token["id"]: token for token in sentence if isinstance(token["id"], int)}
    ranges = [token for token in sentence if isinstance(token["id"], tuple)]
    fused_at = {token["id"][0]: token for token in ranges if token["id"][1] == "-"}
    last_read = 0
    for number, token in tokens.items():
        if number <= last_read:
            continue
        whole = fused_at.get(number, token)
        last_read = whole["id"][2] if number in fused_at else number
        parts = [part for part in range(number, last_read + 1) if part in tokens]
        miscs = whole.get("misc", "") + tokens[parts[-1]]["misc"]
        has_space_after = "SpaceAfter=No" not in miscs
        if "".join(tokens[part]["form"] for part in parts) != whole["form"]:
            yield _Word(whole["form"], parts, has_space_after)
            continue
        for part in parts:
            yield _Word(tokens[part]["form"], [part], has_space_after and part == parts[-1])
