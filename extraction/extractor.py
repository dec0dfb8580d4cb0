"""One text in, its events, chains, quotes and characters out."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from extraction.analysis import Analysis
from extraction.cast.pins import Pins
from extraction.cast.table import CastTable
from extraction.coref import Resolver, Span, clusters_of
from extraction.coref.builtin import QUALITIES, BuiltinResolver
from extraction.coref.encoder import Encoder
from extraction.coref.external import SpanGroups, Stanza
from extraction.coref.networks import part_of
from extraction.documents.records import LONGEST_DOCUMENT, TOO_LONG, Document
from extraction.documents.screenplays import find_speeches
from extraction.errors import InputError
from extraction.events import Story
from extraction.parse import Parse
from extraction.parsing.meaning import Meaning
from extraction.parsing.parser import Parser
from extraction.reading import conclude, lay_groundwork
from extraction.speech.plays import label_tokens
from extraction.stories import story_of
from extraction.weights import load_weights

EVENT_CHOICES = ("all", "real")


class Extractor:
    """Finds the events, chains, quotes and characters of texts in one language.

    Args:
        lang: The language's code, "de" or "en".
        quality: "fast" reads at nearly the parser's speed. "accurate" runs a pretrained encoder,
            which is downloaded on first use.
        events: "all" builds chains from every event, and "real" only from those that happen in
            the story. `Story.events` holds all events either way.
        min_length: The fewest events that a chain has.
        adjectives: Whether "she was sad" is an event.
        pipeline: A spaCy pipeline's name or folder, in place of the language's default.
        coref: "builtin", "stanza", a spaCy pipeline with coreference, or a `Resolver`.
        cast: A table with the columns `doc_id`, `name` and `character`, which says which names are
            one character and which are not.
        device: Where the encoder runs, such as "cpu" or "cuda". None takes the best there is.
        parse_cache: A folder that keeps each text's parse.

    Example:
        >>> story = Extractor("en", min_length=2).extract("Anna found a letter. She read it.")
        >>> [str(event) for event in story.events_of(story.chains[0])]
        ['(Anna, find, letter)', '(She, read, it)']
    """

    def __init__(
        self,
        lang: str,
        *,
        quality: str = "fast",
        events: str = "all",
        min_length: int = 3,
        adjectives: bool = False,
        pipeline: str | None = None,
        coref: str | Resolver = "builtin",
        cast: str | Path | None = None,
        device: str | None = None,
        parse_cache: str | Path | None = None,
    ) -> None:
        if min_length < 1:
            raise InputError(f"--min-length is {min_length}, and a chain has at least 1 event.")
        _check_choice("--quality", quality, QUALITIES)
        _check_choice("--events", events, EVENT_CHOICES)
        self.quality = quality
        self.events = events
        self.min_length = min_length
        self.adjectives = adjectives
        self.cast = None if cast is None else CastTable.read(cast)
        self.parser = Parser(lang, pipeline, Path(parse_cache) if parse_cache else None)
        self.meaning = Meaning(self.parser)
        # The fast networks help the accurate ones: together they are better than either alone.
        self._weights = [load_weights(one) for one in dict.fromkeys((quality, "fast"))]
        self._speaker_networks = [part_of(weights, "speakers") for weights in self._weights]
        self._encoder = Encoder(self._weights[0], device) if quality == "accurate" else None
        self.resolver = self.make_resolver(coref) if isinstance(coref, str) else coref

    def make_resolver(self, name: str) -> Resolver:
        """Return the resolver that `--coref` names: "builtin", "stanza" or a spaCy pipeline."""
        if name == "builtin":
            encoder = f" ({self._encoder.version})" if self._encoder else ""
            return BuiltinResolver(
                self._weights, self.meaning, f"builtin-3-{self.quality}{encoder}"
            )
        return Stanza(self.parser.lang) if name == "stanza" else SpanGroups(name)

    def extract(self, document: str | Document, pins: Pins | None = None) -> Story:
        """Read one text.

        Args:
            document: The text, or a `Document` with its id. A document that brings its own
                words and coreference keeps them.
            pins: Mentions and speakers that are known. The rest is decided around them.

        Returns:
            The story, whose offsets count the characters of the text as it was given.
        """
        if isinstance(document, str):
            document = Document("", document)
        if document.annotation is None:
            parse = self._parse(document.text)
        else:
            parse = self.parser.parse_words(document.annotation.sentences, text=document.text)
        return self.story_of(document, self._analyse(document, parse, pins=pins))

    def analyse(self, text: str) -> Analysis:
        """Parse a text, and return its clauses, entities and quotes by token."""
        return self.analyse_parse(self._parse(text))

    def analyse_parse(self, parse: Parse, clusters: list[list[Span]] | None = None) -> Analysis:
        """Return the clauses, entities and quotes of a text that is parsed already.

        Args:
            parse: The parse, with its repairs.
            clusters: What a resolver made of this parse, if one has run already.
        """
        return self._analyse(Document("", parse.text), parse, clusters=clusters)

    def story_of(self, document: Document, analysis: Analysis) -> Story:
        """Turn the analysis of a document, which counts tokens, into its story."""
        return story_of(document, analysis, self.min_length, only_real=self.events == "real")

    def _parse(self, text: str) -> Parse:
        if len(text) > LONGEST_DOCUMENT:
            raise InputError(TOO_LONG)
        return self.parser.parse(text)

    def _analyse(
        self,
        document: Document,
        parse: Parse,
        *,
        clusters: list[list[Span]] | None = None,
        pins: Pins | None = None,
    ) -> Analysis:
        document = replace(document, speeches=document.speeches or find_speeches(document.text))
        text = lay_groundwork(parse, self.meaning, document, self.cast, pins)
        labels = label_tokens(parse, document.speeches)
        clauses = parse.language.clauses(parse, True) if self.adjectives else text.clauses
        clauses = [clause for clause in clauses if clause.verb not in labels]
        if self._encoder:
            text = text.with_states(self._encoder.read(text, [clause.verb for clause in clauses]))
        if document.annotation and document.has_coreference:
            clusters = clusters_of(parse, document.annotation.clusters)
        elif clusters is None:
            clusters = self.resolver.resolve(text)
        return conclude(text, clusters, clauses, self._speaker_networks, document.has_coreference)


def _check_choice(flag: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InputError(f'unknown {flag} "{value}". Choose {" or ".join(choices)}.')
