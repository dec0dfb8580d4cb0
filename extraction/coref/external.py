"""Other people's resolvers, run on our words so that their mentions fit our parse."""

from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING, Any

from extraction.coref import Span, clusters_of
from extraction.errors import InputError
from extraction.parse import Parse
from extraction.parsing.pipelines import locate_pipeline

if TYPE_CHECKING:
    from spacy.language import Language

_WITHOUT_COREFERENCE = set(
    "tok2vec transformer tagger morphologizer parser lemmatizer attribute_ruler ner senter".split()
)


class SpanGroups:
    """A spaCy pipeline that writes one `coref_clusters_*` span group for each entity.

    Args:
        pipeline: The name of an installed pipeline, or its folder.
    """

    def __init__(self, pipeline: str) -> None:
        import spacy

        self._nlp: Language = spacy.load(locate_pipeline(pipeline))
        if _WITHOUT_COREFERENCE.issuperset(self._nlp.pipe_names):
            raise InputError(
                f"the pipeline {pipeline} has no coreference component. Name one that writes "
                "coref_clusters_* span groups, or leave --coref out."
            )
        self.version = f"spacy:{self._nlp.meta['name']}-{self._nlp.meta['version']}"

    def resolve(self, parse: Parse) -> list[list[Span]]:
        """Return the entities with two mentions or more, each in text order."""
        from spacy.tokens import Doc

        spaces = [parse.text[end : end + 1].isspace() for end in parse.ends]
        doc = self._nlp(Doc(self._nlp.vocab, words=parse.words, spaces=spaces))
        groups = (group for name, group in doc.spans.items() if name.startswith("coref_clusters_"))
        return clusters_of(parse, [[(span.start, span.end) for span in group] for group in groups])


class Stanza:
    """Stanza's neural resolver. Its weights are downloaded on first use.

    Args:
        lang: The language's code.
    """

    def __init__(self, lang: str) -> None:
        try:
            import stanza
        except ImportError:
            raise InputError(
                'Stanza is not installed. In the project\'s folder: pip install ".[stanza]"'
            ) from None
        self._lang = lang
        self.version = f"stanza-{stanza.__version__}"

    @cached_property
    def pipeline(self) -> Any:
        """Stanza's pipeline, which is loaded when it is first needed."""
        import stanza

        try:
            return stanza.Pipeline(
                self._lang, processors="tokenize,coref", tokenize_pretokenized=True
            )
        except (OSError, ValueError) as error:
            raise InputError(
                f"Stanza's coreference model could not be loaded ({error}). "
                "Check the network, or leave --coref out."
            ) from error

    def resolve(self, parse: Parse) -> list[list[Span]]:
        """Return the entities with two mentions or more, each in text order."""
        if not len(parse):
            return []
        tokens_by_sentence = groupby(range(len(parse)), key=parse.sentences.__getitem__)
        sentences = [list(tokens) for _, tokens in tokens_by_sentence]
        document = self.pipeline([[parse.words[token] for token in tokens] for tokens in sentences])
        clusters = []
        for chain in document.coref:
            spans = []
            for mention in chain.mentions:
                if isinstance(mention.start_word, int):  # a dropped pronoun has no word
                    first = sentences[mention.sentence][0]
                    spans.append((first + mention.start_word, first + mention.end_word))
            clusters.append(spans)
        return clusters_of(parse, clusters)
