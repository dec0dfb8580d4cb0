"""One document's cast: what each character does and undergoes, and who does what to whom."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from extraction.events import Event
from extraction.files import atomic
from extraction.outputs import check_output
from extraction.provenance import VERSION
from narrative_chains.corpus.reading import Reading, entities_of
from narrative_chains.corpus.stores import StoreLike, open_store
from narrative_chains.corpus.tables import RelationRow, character_rows, relation_rows

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class CastMember:
    """A character of one document. What an earlier format does not record is None.

    Attributes:
        entity: Its number in the document.
        name: Its name. The second character of one name is "name (2)".
        other_names: The other names and nouns for it.
        is_person: Whether it acts as a person.
        mention_count: How often it is mentioned.
        quote_count: How often it speaks.
        does: The verbs that it is the subject of, with their counts, commonest first.
        undergoes: Those that it is the object or the dative of.
        gender: "female" or "male", as the text speaks of it, or None.
        is_narrator: Whether it is the "I" of the narration.
        words_spoken: The number of words in its direct speech.
    """

    entity: int
    name: str
    other_names: list[str]
    is_person: bool | None
    mention_count: int | None
    quote_count: int | None
    does: dict[str, int]
    undergoes: dict[str, int]
    gender: str | None
    is_narrator: bool | None
    words_spoken: int | None

    @property
    def description(self) -> str:
        """Its gender and whether it narrates, such as "female, narrator". It may be empty."""
        return ", ".join(filter(None, [self.gender, "narrator" if self.is_narrator else None]))


@dataclass(frozen=True)
class Relation:
    """All that one person does to another.

    Attributes:
        subject: The name of the one who acts.
        object: The name of the other.
        subject_entity: The number of the one who acts.
        object_entity: The number of the other.
        count: The number of events.
        verbs: Their verbs, with any preposition, and with their counts, commonest first.
        events: The events, as in the table of relations.
    """

    subject: str
    object: str
    subject_entity: int
    object_entity: int
    count: int
    verbs: dict[str, int]
    events: list[RelationRow]


@dataclass(frozen=True)
class Cast:
    """Who appears in one document, and what they do to one another.

    Attributes:
        doc_id: The document's id.
        characters: The persons and then the things, the most often mentioned first.
        relations: The relations among the persons, those with the most events first.
    """

    doc_id: str
    characters: list[CastMember]
    relations: list[Relation]

    @property
    def persons(self) -> list[CastMember]:
        """The characters that are not known to be things."""
        return [member for member in self.characters if member.is_person is not False]


def cast_of(store: StoreLike, doc_id: str, *, real: bool = False) -> Cast:
    """Describe one document's characters.

    Args:
        store: A chain store or its folder.
        doc_id: The document's id.
        real: Whether only what happens in the story counts, and no wishes, orders or questions.

    Returns:
        The characters, and who does what to whom among the persons.
    """
    store = open_store(store, real)
    reading = Reading(store.story(doc_id), number_namesakes=True)
    return Cast(reading.story.doc_id, _members(reading, real), _relations(reading, real))


def write_graphml(cast: Cast, path: str | Path, *, force: bool = False) -> None:
    """Write a cast's persons and relations as a directed network, for Gephi or Cytoscape.

    Args:
        cast: From `cast_of`.
        path: The file, which by custom ends in .graphml. A node has a `label` and its `mentions`.
            An edge has a `weight`, its commonest verb as `label`, and all `verbs`.
        force: Whether to replace a file that is not as this package last wrote it.
    """
    import networkx

    check_output(path, force=force)
    graph = networkx.DiGraph(made_with=f"narrative-chains {VERSION}")
    for member in cast.persons:
        mentions = {} if member.mention_count is None else {"mentions": member.mention_count}
        graph.add_node(member.entity, label=_for_xml(member.name), **mentions)
    for relation in cast.relations:
        verbs = [_for_xml(verb) for verb in relation.verbs]
        ends = relation.subject_entity, relation.object_entity
        graph.add_edge(*ends, weight=float(relation.count), label=verbs[0], verbs=", ".join(verbs))
    with atomic(Path(path)) as scratch:
        networkx.write_graphml(graph, scratch)


def verb_label(verb: str, negated: bool) -> str:
    """Return a verb as it is counted: what is denied is not the same as what is done."""
    return f"not {verb}" if negated else verb


def _members(reading: Reading, real: bool) -> list[CastMember]:
    does: dict[int, Counter[str]] = defaultdict(Counter)
    undergoes: dict[int, Counter[str]] = defaultdict(Counter)
    for event in reading.story.events:
        if event.real or not real:
            verb = verb_label(event.verb, event.negated)
            for entity in entities_of(event.subjects):
                does[entity][verb] += 1
            for entity in _acted_on(event):
                undergoes[entity][verb] += 1
    row_of = {row["entity"]: row for row in character_rows(reading)}
    other_names = {each.entity: each.other_names for each in reading.story.characters or ()}
    return [
        CastMember(
            entity,
            name,
            list(other_names.get(entity, ())),
            row_of[entity]["is_person"],
            row_of[entity]["mention_count"],
            row_of[entity]["quote_count"],
            dict(does[entity].most_common()),
            dict(undergoes[entity].most_common()),
            row_of[entity]["gender"],
            row_of[entity]["is_narrator"],
            row_of[entity]["words_spoken"],
        )
        for entity, name in reading.names.items()
    ]


def _acted_on(event: Event) -> set[int]:
    """The objects and the dative. One who sits himself down has nothing done to him."""
    dative = [event.iobject] if event.iobject and not event.preposition else []
    return set(entities_of([*event.objects, *dative])) - set(entities_of(event.subjects))


def _relations(reading: Reading, real: bool) -> list[Relation]:
    persons, names = set(reading.persons), reading.names
    rows_by_pair = defaultdict(list)
    for row in relation_rows(reading):
        pair = row["subject_entity"], row["object_entity"]
        if persons.issuperset(pair) and (row["real"] or not real):
            rows_by_pair[pair].append(row)
    relations = []
    for (subject, other), rows in rows_by_pair.items():
        verbs = dict(Counter(map(_verb_with_preposition, rows)).most_common())
        relations.append(
            Relation(names[subject], names[other], subject, other, len(rows), verbs, rows)
        )
    return sorted(relations, key=lambda relation: -relation.count)


def _verb_with_preposition(row: RelationRow) -> str:
    return f"{verb_label(row['verb'], row['negated'])} {row['preposition'] or ''}".strip()


def _for_xml(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)
