import sys
from types import SimpleNamespace

import pytest
import spacy
from spacy.language import Language

from extraction.coref import Span
from extraction.coref.builtin import QUALITIES
from extraction.coref.external import SpanGroups, Stanza
from extraction.errors import InputError
from extraction.extractor import Extractor

TEXT = "Anna lost a key. The dog barked. Then she found a coin and she smiled."


def anna_and_she(words):
    return [n for n, word in enumerate(words) if word in ("Anna", "she")]


@Language.component("anna_is_she")
def anna_is_she(doc):
    doc.spans["coref_clusters_1"] = [doc[n : n + 1] for n in anna_and_she(t.text for t in doc)]
    doc.spans["coref_clusters_2"] = [doc[:1]] if len(doc) else []
    doc.spans["other_spans"] = [doc[:1], doc[:2]] if len(doc) > 1 else []
    return doc


def stanza_document(sentences):
    """Stanza's own objects, as its coreference processor leaves them."""
    from stanza import Document
    from stanza.models.coref.coref_chain import CorefChain, CorefMention

    document = Document([[{"id": n, "text": w} for n, w in enumerate(s, 1)] for s in sentences])
    mentions = [
        CorefMention(number, word, word + 1)
        for number, sentence in enumerate(sentences)
        for word in anna_and_she(sentence)
    ]
    document.coref = [CorefChain(0, mentions, "Anna", 0)] if mentions else []
    return document


@pytest.fixture(
    scope="module", params=[*QUALITIES, "spacy", pytest.param("stanza", marks=pytest.mark.slow)]
)
def resolver(request, tmp_path_factory):
    if request.param in QUALITIES:
        return Extractor("en", quality=request.param).resolver
    if request.param == "stanza":
        pytest.importorskip("stanza")
        stanza = Stanza("en")
        stanza.pipeline = stanza_document
        return stanza
    nlp = spacy.blank("en")
    nlp.add_pipe("anna_is_she")
    nlp.to_disk(folder := tmp_path_factory.mktemp("pipeline"))
    return SpanGroups(str(folder))


def test_resolver_contract(resolver):
    quality = "accurate" if "accurate" in resolver.version else "fast"
    extractor = Extractor("en", quality=quality, coref=resolver)
    parse = extractor.analyse(TEXT).parse
    clusters = resolver.resolve(parse)
    assert [[parse.words[span.head] for span in c] for c in clusters] == [["Anna", "she", "she"]]
    assert all(s.start <= s.head < s.end <= len(parse) for c in clusters for s in c)
    assert all(cluster == sorted(cluster) for cluster in clusters)
    assert resolver.resolve(parse) == clusters
    assert all(0 < span.confidence <= 1 for cluster in clusters for span in cluster)
    assert [resolver.resolve(extractor.analyse(text).parse) for text in ("", "Oh!")] == [[], []]
    story = extractor.extract(TEXT)
    assert [e.verb for e in story.events_of(story.chains[0])] == ["lose", "find", "smile"]


class EverybodyIsOne:
    version = "1"

    def resolve(self, parse):
        self.given = parse
        return [[Span(one.start, one.end, one.head) for one in parse.candidates]]


def test_an_outside_resolver_gets_the_cast_and_cannot_fuse_it():
    resolver = EverybodyIsOne()
    text = 'Mr. Dale came. He sat. Mrs. Dale left. She wept.\n\n"I know," said Mr. Dale.'
    story = Extractor("en", coref=resolver).extract(text)
    assert (len(resolver.given.cast.members), len(resolver.given.quotes)) == (2, 1)
    counts = [(character.name, character.mention_count) for character in story.characters]
    assert counts == [("Mr. Dale", 4), ("Mrs. Dale", 2)]


def test_a_pipeline_without_coreference_is_refused(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(InputError, match="no coreference component"):
        Extractor("en", coref=str(tmp_path))


def test_missing_stanza_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza", None)
    with pytest.raises(InputError, match=r"\.\[stanza\]"):
        Extractor("en", coref="stanza")


def test_missing_stanza_weights_get_a_message(monkeypatch):
    def unreachable(*_, **__):
        raise ConnectionError("no route")

    fake = SimpleNamespace(Pipeline=unreachable, __version__="1")
    monkeypatch.setitem(sys.modules, "stanza", fake)
    with pytest.raises(InputError, match="could not be loaded"):
        Extractor("en", coref="stanza").extract(TEXT)
