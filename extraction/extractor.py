"""One text in, its events, chains, quotes and characters out."""

import hashlib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from extraction.analysis import Analysis
from extraction.coref import Resolver, Span, clusters_of
from extraction.coref.builtin import QUALITIES, FastResolver, builtin_resolver
from extraction.coref.corrections import CastTable, enforce
from extraction.coref.entities import Entities
from extraction.coref.external import SpanGroups, Stanza
from extraction.coref.groundwork import Groundwork
from extraction.coref.meaning import Meaning
from extraction.coref.plays import label_tokens, pinned_labels, spoken_parts
from extraction.coref.speakers import find_roles, follow_roles
from extraction.documents.records import LONGEST_DOCUMENT, TOO_LONG, Document
from extraction.errors import InputError
from extraction.events import Chain, Character, Event, Mention, Quote, Sentence, Story
from extraction.parse import Parse
from extraction.parsing.parser import Parser
from extraction.realis import find_real

__all__ = ["EVENT_CHOICES", "Analysis", "Extractor", "make_resolver", "text_hash"]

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
        if isinstance(coref, str):
            coref = make_resolver(coref, self.parser, quality, device)
        self.resolver = coref

    def extract(self, document: str | Document) -> Story:
        """Read one text.

        Args:
            document: The text, or a `Document` with its id. A document that brings its own
                words and coreference keeps them.

        Returns:
            The story, whose offsets count the characters of the text as it was given.
        """
        if isinstance(document, str):
            document = Document("", document)
        if document.annotation is None:
            parse, clusters = self._parse(document.text), None
        else:
            parse = self.parser.parse_words(document.annotation.sentences, text=document.text)
            given = document.annotation.clusters
            clusters = clusters_of(parse, given) if given else None
        analysis = self._analyse(document, parse, clusters, keeps_pronouns=clusters is not None)
        return self.story_of(document, analysis)

    def analyse(self, text: str) -> Analysis:
        """Parse a text, and return its clauses, entities and quotes by token."""
        return self.analyse_parse(self._parse(text))

    def analyse_parse(self, parse: Parse, clusters: list[list[Span]] | None = None) -> Analysis:
        """Return the clauses, entities and quotes of a text that is parsed already.

        Args:
            parse: The parse, with its repairs.
            clusters: What a resolver made of this parse, if one has run already.
        """
        return self._analyse(Document("", parse.text), parse, clusters)

    def story_of(self, document: Document, analysis: Analysis) -> Story:
        """Turn the analysis of a document, which counts tokens, into its story."""
        parse = analysis.parse
        events = _events(analysis, find_real(analysis.realis_features, analysis.verb_states))
        chains = self._chains(events)
        cast = analysis.characters(protagonists=chains)
        name_of = {character.entity: character.name for character in cast}
        return Story(
            doc_id=document.id,
            group=document.group,
            text_hash=text_hash(document.text),
            words=len(document.text.split()),
            events=events,
            chains=tuple(Chain(entity, name_of[entity], chains[entity]) for entity in chains),
            text=document.text,
            sentences=_sentences(parse),
            quotes=tuple(
                Quote(parse.starts[quote.start], parse.ends[quote.end - 1], speaker)
                for quote, speaker in zip(analysis.quotes, analysis.speakers, strict=True)
            ),
            characters=tuple(cast),
            mentions=_mentions_of_cast(analysis, cast),
        )

    def _parse(self, text: str) -> Parse:
        if len(text) > LONGEST_DOCUMENT:
            raise InputError(TOO_LONG)
        return self.parser.parse(text)

    def _analyse(
        self,
        document: Document,
        parse: Parse,
        clusters: list[list[Span]] | None,
        keeps_pronouns: bool = False,
    ) -> Analysis:
        """With `keeps_pronouns`, no pronoun leaves its cluster, whoever speaks."""
        pinned = pinned_labels(parse, document.speeches)
        if self.cast is not None:
            pinned |= self.cast.pins(document.id, parse)
        groundwork, context = Groundwork(parse), None
        if isinstance(self.resolver, FastResolver):  # the built-in ones let pronouns follow a pin
            context = self.resolver.read_context(groundwork)
            if clusters is None:
                clusters = self.resolver.clusters(groundwork, context, pinned)
        elif clusters is None:
            clusters = self.resolver.resolve(parse)
        entities = Entities(groundwork, clusters, self.meaning.person_chance)
        enforce(pinned, entities)

        if document.speeches:
            quotes, roles = spoken_parts(document.speeches, entities)
        else:
            quotes = groundwork.quotes
            roles = find_roles(quotes, entities)
        if not keeps_pronouns:
            follow_roles(quotes, roles, entities)
            entities.link_groups()

        labels = label_tokens(parse, document.speeches)
        clauses = parse.language.clauses(parse, True) if self.adjectives else groundwork.clauses
        clauses = [clause for clause in clauses if clause.verb not in labels]
        entities.add_participants(clauses)
        speakers = entities.successors(speaker for speaker, _ in roles)
        return Analysis(parse, clauses, quotes, entities, speakers, context)

    @cached_property
    def meaning(self) -> Meaning:
        """What the pipeline's word vectors say of nouns."""
        if isinstance(self.resolver, FastResolver):  # it has looked most words up already
            return self.resolver.meaning
        return Meaning(self.parser.nlp)

    def _chains(self, events: Sequence[Event]) -> dict[int, tuple[int, ...]]:
        """Return the positions of each protagonist's events."""
        positions_of = defaultdict(list)
        for position, event in enumerate(events):
            if event.real or self.events == "all":
                for entity in dict.fromkeys(mention.entity for mention in event.mentions):
                    positions_of[entity].append(position)
        return {
            entity: tuple(positions)
            for entity, positions in positions_of.items()
            if len(positions) >= self.min_length
        }


def make_resolver(
    name: str, parser: Parser, quality: str = "fast", device: str | None = None
) -> Resolver:
    """Return the coreference resolver that `--coref` names.

    Args:
        name: "builtin", "stanza", or the name or folder of a spaCy pipeline with coreference.
        parser: The parser whose parses it will be given.
        quality: Which built-in resolver, "fast" or "accurate".
        device: Where the accurate one runs. None takes the best there is.
    """
    if name == "builtin":
        return builtin_resolver(parser, quality, device)
    return Stanza(parser.lang) if name == "stanza" else SpanGroups(name)


def text_hash(text: str) -> str:
    """Return a hash that is equal for copies that differ only in case, spacing or punctuation."""
    letters = re.sub(r"\W+", "", unicodedata.normalize("NFKC", text).casefold())
    return hashlib.sha256(letters.encode()).hexdigest()[:16]


def _check_choice(flag: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InputError(f'unknown {flag} "{value}". Choose {" or ".join(choices)}.')


def _mentions(analysis: Analysis, heads: Iterable[int]) -> tuple[Mention, ...]:
    parse = analysis.parse
    mentions = []
    for head in heads:
        word = parse.language.naming_word(parse, head)
        for entity in analysis.referents(head):
            mentions.append(
                Mention(entity, parse.words[word], parse.starts[word], parse.ends[word])
            )
    return tuple(mentions)


def _mentions_of_cast(analysis: Analysis, cast: Iterable[Character]) -> tuple[Mention, ...]:
    in_cast = {character.entity for character in cast}
    heads = (
        head for head in analysis.entity_of if not in_cast.isdisjoint(analysis.referents(head))
    )
    mentions = (mention for mention in _mentions(analysis, heads) if mention.entity in in_cast)
    return tuple(sorted(mentions, key=lambda mention: mention.start))


def _events(analysis: Analysis, real: Sequence[bool]) -> tuple[Event, ...]:
    parse = analysis.parse
    speaker_at = {
        token: speaker
        for quote, speaker in zip(analysis.quotes, analysis.speakers, strict=True)
        for token in quote.tokens
    }
    return tuple(
        Event(
            verb=clause.lemma,
            start=parse.starts[clause.verb],
            end=parse.ends[clause.verb],
            subjects=_mentions(analysis, clause.subjects),
            objects=_mentions(analysis, clause.objects),
            iobject=_indirect_object(analysis, clause.iobject),
            preposition=clause.preposition,
            negated=clause.negated,
            real=is_real,
            speaker=speaker_at.get(clause.verb),
            sentence=parse.sentences[clause.verb],
        )
        for clause, is_real in zip(analysis.clauses, real, strict=True)
    )


def _indirect_object(analysis: Analysis, head: int | None) -> Mention | None:
    """An event has only one, so "to them" is a mention of the group and not of its members."""
    if head is None:
        return None
    return replace(_mentions(analysis, [head])[0], entity=analysis.entity_of[head])


def _sentences(parse: Parse) -> tuple[Sentence, ...]:
    start_of: dict[int, int] = {}
    for sentence, start in zip(parse.sentences, parse.starts, strict=True):
        start_of.setdefault(sentence, start)
    end_of = dict(zip(parse.sentences, parse.ends, strict=True))
    return tuple(Sentence(start, end_of[sentence]) for sentence, start in start_of.items())
