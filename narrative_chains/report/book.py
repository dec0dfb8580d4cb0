"""The pages about one document: its cast, its dialogue, and its course from start to end."""

from collections import defaultdict
from pathlib import Path

from extraction.events import Section
from extraction.store import ChainStore
from narrative_chains.corpus.cast import Cast
from narrative_chains.corpus.dialogue import Dialogue, turns_of
from narrative_chains.corpus.reading import Reading
from narrative_chains.corpus.timeline import Timeline, appearances
from narrative_chains.report.corpus_page import write_corpus_page
from narrative_chains.report.evidence import Evidence
from narrative_chains.report.network import Link, draw_network
from narrative_chains.report.page import image_source


def write_cast_page(path: Path, store: ChainStore, cast: Cast) -> None:
    """Write the page for a document's cast, from `cast_of` on this store."""
    evidence = _evidence(store, cast.doc_id)
    reading = evidence.reading
    mentions, turns = defaultdict(list), defaultdict(list)
    for mention in reading.story.mentions or ():
        mentions[mention.entity].append(mention)
    for turn in turns_of(reading):
        turns[turn.speaker_entity].append(turn)
    links = []
    for relation in cast.relations:
        title = f"{relation.subject} → {relation.object}"
        listed = evidence.events(title, (row["event"] for row in relation.events))
        ends = relation.subject_entity, relation.object_entity
        links.append(Link(*ends, relation.count, next(iter(relation.verbs)), title, listed))
    write_corpus_page(
        path,
        "cast.html",
        store,
        title=f"The cast of {cast.doc_id}",
        options={"real": cast.real},
        cast=cast,
        mentions=mentions,
        turns=turns,
        links=links,
        network=draw_network(reading.names, links),
        evidence=evidence,
    )


def write_dialogue_page(path: Path, store: ChainStore, dialogue: Dialogue) -> None:
    """Write the page for the result of `dialogue_of` on this store."""
    evidence = _evidence(store, dialogue.doc_id)
    spoken, heard, between = defaultdict(list), defaultdict(list), defaultdict(list)
    for turn in dialogue.turns:
        spoken[turn.speaker_entity].append(turn)
        heard[turn.addressee_entity].append(turn)
        between[turn.speaker_entity, turn.addressee_entity].append(turn)
    links = []
    for exchange in dialogue.exchanges:
        title = f"{exchange.speaker} to {exchange.addressee}"
        ends = exchange.speaker_entity, exchange.addressee_entity
        listed = evidence.turns(title, between[ends])
        links.append(Link(*ends, exchange.turns, str(exchange.turns), title, listed))
    write_corpus_page(
        path,
        "dialogue.html",
        store,
        title=f"Dialogue in {dialogue.doc_id}",
        needs="turns and addressees",
        dialogue=dialogue,
        spoken=spoken,
        heard=heard,
        links=links,
        network=draw_network(evidence.reading.names, links),
        evidence=evidence,
    )


def write_timeline_page(path: Path, store: ChainStore, timeline: Timeline) -> None:
    """Write the page for the result of `timeline_of` on this store."""
    from narrative_chains.report.plots import timeline_plot

    evidence = _evidence(store, timeline.doc_id)
    sections = [Section(each.title, each.start, each.end) for each in timeline.sections]
    write_corpus_page(
        path,
        "timeline.html",
        store,
        title=f"{timeline.doc_id} from start to end",
        options={"real": timeline.real},
        needs="sections",
        timeline=timeline,
        appearances=appearances(evidence.reading, sections, timeline.real),
        plot=image_source(timeline_plot(timeline)) if timeline.characters else None,
        evidence=evidence,
    )


def _evidence(store: ChainStore, doc_id: str) -> Evidence:
    return Evidence(Reading(store.story(doc_id), number_namesakes=True))
