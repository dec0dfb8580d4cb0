"""Stories written event by event, so that no test of a question depends on the extractor.

A line is "subject verb object", and may go on with an indirect object and a preposition before
it. "she=Anna" is a word for the entity Anna, "they=Anna+Tom" one for both, and "_" nobody. The
verb may have "not-" before it, or "?" after it if it is not real. "Anna:" opens her direct speech.
An entity with a capital letter is a person, and "#2" tells it from another of its name.
"""

import random
from collections import Counter, defaultdict
from dataclasses import replace

from extraction import store
from extraction.events import Chain, Character, Event, Mention, Quote, Sentence, Story
from extraction.files import write_json
from extraction.store.metadata import update_metadata

PRONOUNS = {"he", "him", "himself", "she", "her", "it", "they", "I", "you"}

TALES = {
    "hood": """
        Mother warn girl=Anna; Mother: you=Anna open? door; she=Anna meet Wolf;
        Wolf: I=Wolf eat? you=Anna; she=Anna open gate=door; beast=Wolf devour her=Anna;
        Hunter shoot him=Wolf; he=Hunter give cake to her=Anna; they=Anna+Hunter sing _
    """,
    "kids": """
        Goat warn Kid; Kid not-open door; Wolf knock _ at door; Wolf#2 howl _; Kid open door;
        Wolf devour Kid; Wolf wash himself=Wolf; Goat help _ Kid
    """,
    "blank": "",
    "miller": "Tom open door; Miller warn Tom; Ben open door; Miller sing _; Tom sing _",
    "tower": """
        King forbid tower Anna; King sing _; Wolves howl _; Wolves devour sheep; Anna unlock gate;
        Anna close gate
    """,
}
TRIAL = "Police arrest {0}; Police charge {0}; {0} plead _; Judge sentence {0}"
VOYAGE = "{0} board ship; {0} sail ship; {0} anchor ship"


class _Writer:
    def __init__(self):
        self.text = ""
        self.entities = {}
        self.events, self.sentences, self.quotes, self.mentions = [], [], [], []

    def entity(self, name):
        return self.entities.setdefault(name, len(self.entities))

    def word(self, word):
        self.text += f"{word} "
        return len(self.text) - len(word) - 1, len(self.text) - 1

    def participant(self, written):
        if written == "_":
            return ()
        word, _, names = written.partition("=")
        head = word.partition("#")[0]
        span = self.word(head)
        mentions = [Mention(self.entity(name), head, *span) for name in (names or word).split("+")]
        self.mentions += mentions
        return tuple(mentions)

    def line(self, line):
        words, start = line.split(), len(self.text)
        speaker = self.entity(words.pop(0)[:-1]) if words[0].endswith(":") else None
        subject, written_verb, direct, *indirect = words
        verb = written_verb.removeprefix("not-").removesuffix("?")
        negated, real = written_verb.startswith("not-"), verb == written_verb
        subjects, span, objects = (
            self.participant(subject),
            self.word(verb),
            self.participant(direct),
        )
        preposition = indirect[0] if len(indirect) == 2 else None
        if preposition:
            self.word(preposition)
        iobject = self.participant(indirect[-1])[0] if indirect else None
        marks = negated, real, speaker, len(self.sentences)
        self.events.append(Event(verb, *span, subjects, objects, iobject, preposition, *marks))
        self.text = f"{self.text[:-1]}.\n"
        self.sentences.append(Sentence(start, len(self.text) - 1))
        if speaker is not None:
            turn, spoken = len(self.quotes), len(self.text[start:].split())
            self.quotes.append(Quote(*self.sentences[-1], speaker, turn=turn, words=spoken))

    def characters(self):
        words = defaultdict(list)
        for mention in self.mentions:
            words[mention.entity].append(mention.head)
        for label, entity in self.entities.items():
            name = label.partition("#")[0]
            others = Counter(word for word in words[entity] if word not in {name, *PRONOUNS})
            if name[0].isupper() or len(words[entity]) > 1:
                yield Character(entity, name, tuple(others), name[0].isupper(), len(words[entity]))

    def chain(self, character):
        positions = [
            position
            for position, event in enumerate(self.events)
            if character.entity in [mention.entity for mention in event.mentions]
        ]
        return Chain(character.entity, character.name, tuple(positions))


def scripted(doc_id, script):
    """Return the story that a script tells. Its lines are parted by semicolons."""
    writer = _Writer()
    for line in filter(str.strip, script.split(";")):
        writer.line(line)
    cast = sorted(writer.characters(), key=lambda character: -character.mention_count)
    in_cast = {character.entity for character in cast}
    return Story(
        doc_id,
        None,
        f"hash of {doc_id}",
        len(writer.text.split()),
        tuple(writer.events),
        tuple(chain for chain in map(writer.chain, cast) if len(chain.events) > 1),
        writer.text,
        tuple(writer.sentences),
        tuple(writer.quotes),
        tuple(cast),
        tuple(mention for mention in writer.mentions if mention.entity in in_cast),
    )


def store_of(folder, stories, lang="en", in_a_shard=2):
    """Write stories as a store of several shards, and return its folder."""
    shards = [stories[first : first + in_a_shard] for first in range(0, len(stories), in_a_shard)]
    for number, shard in enumerate(shards):
        store.write_shard(store.shard_path(folder, number), store.to_table(shard), None)
    manifest = {
        "format_version": store.FORMAT_VERSION,
        "lang": lang,
        "shards": len(shards),
        "counts": store.count(store.to_table(stories)),
        "settings": {"keep_text": stories[0].text is not None},
    }
    write_json(folder / store.MANIFEST, manifest)
    return folder


def corpus_of(folder, plots, document_count=120):
    """Each document has one of the plots, in among events that happen by chance."""
    chance, stories = random.Random(0), []
    for number in range(document_count):
        hero = chance.choice(["Thief", "Thief", "Clerk"])
        lines = []
        for line in plots[number % len(plots)].format(hero).split(";"):
            others = chance.choices([hero, "Anna", "Tom"], k=2)
            lines += [line, *(f"{other} verb{chance.randrange(40)} _" for other in others)]
        stories.append(scripted(f"story {number}", ";".join(lines)))
    return store_of(folder, stories, in_a_shard=50)


def with_genders(story):
    """Anna and Mother are women, and Tom, Wolf and Hunter are men."""
    genders = {
        "Anna": "female",
        "Mother": "female",
        "Tom": "male",
        "Wolf": "male",
        "Hunter": "male",
    }
    cast = (replace(each, gender=genders.get(each.name)) for each in story.characters)
    return replace(story, characters=tuple(cast))


def with_columns(folder, **columns):
    """Give a store's documents these values, in their order."""
    ids = store.ChainStore(folder).columns["doc_id"].values
    values = {name: dict(zip(ids, map(str, some), strict=True)) for name, some in columns.items()}
    update_metadata(folder, values)
    return folder
