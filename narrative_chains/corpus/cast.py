"""One document's cast: what each character does and undergoes, and who does what to whom."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import TypedDict

from narrative_chains.corpus.reading import Reading, acted_on, entities_of
from narrative_chains.corpus.stores import StoreLike, open_store, story_in
from narrative_chains.corpus.tables import RelationRow, character_rows, relation_rows


class Deed(TypedDict):
    """An event of one character. `side` is "does" or "undergoes", and `verb` as it is counted."""

    event: int
    side: str
    verb: str
    real: bool | None
    section: str | None
    sentence: str | None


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
        events: The events behind `does` and `undergoes`, in text order.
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
    events: list[Deed]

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

    def by_verb(self) -> dict[str, list[RelationRow]]:
        """Return the events behind each of the `verbs`."""
        events = defaultdict(list)
        for row in self.events:
            events[_verb_with_preposition(row)].append(row)
        return events


@dataclass(frozen=True)
class Cast:
    """Who appears in one document, and what they do to one another.

    Attributes:
        doc_id: The document's id.
        characters: The persons and then the things, the most often mentioned first.
        relations: The relations among the persons, those with the most events first.
        real: Whether only what happens in the story was counted.
    """

    doc_id: str
    characters: list[CastMember]
    relations: list[Relation]
    real: bool = False

    @property
    def persons(self) -> list[CastMember]:
        """The characters that are not known to be things."""
        return [member for member in self.characters if member.is_person is not False]


def cast_of(store: StoreLike, doc_id: str | None = None, *, real: bool = False) -> Cast:
    """Describe one document's characters.

    Args:
        store: A chain store or its folder.
        doc_id: The document's id. A store of one document needs none.
        real: Whether only what happens in the story counts, and no wishes, orders or questions.

    Returns:
        The characters, and who does what to whom among the persons.
    """
    store = open_store(store, real)
    reading = Reading(story_in(store, doc_id), number_namesakes=True)
    return Cast(reading.story.doc_id, _members(reading, real), _relations(reading, real), real)


def verb_label(verb: str, negated: bool) -> str:
    """Return a verb as it is counted: what is denied is not the same as what is done."""
    return f"not {verb}" if negated else verb


def _members(reading: Reading, real: bool) -> list[CastMember]:
    deeds: dict[int, list[Deed]] = defaultdict(list)
    for position, event in enumerate(reading.story.events):
        if event.real or not real:
            verb, section = verb_label(event.verb, event.negated), reading.section_at(event.start)
            sentence = reading.text_of(reading.sentence_around(event))
            sides = dict.fromkeys(entities_of(event.subjects), "does")
            for entity, side in (sides | dict.fromkeys(acted_on(event), "undergoes")).items():
                deed = Deed(
                    event=position,
                    side=side,
                    verb=verb,
                    real=event.real,
                    section=section,
                    sentence=sentence,
                )
                deeds[entity].append(deed)

    def verbs(entity: int, side: str) -> dict[str, int]:
        own = Counter(deed["verb"] for deed in deeds[entity] if deed["side"] == side)
        return dict(own.most_common())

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
            verbs(entity, "does"),
            verbs(entity, "undergoes"),
            row_of[entity]["gender"],
            row_of[entity]["is_narrator"],
            row_of[entity]["words_spoken"],
            deeds[entity],
        )
        for entity, name in reading.names.items()
    ]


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
