"""Small inputs with the trigger of a bug report or a real file. Their answers are model-labelled.

A place in a text is a word or a name, and "He#2" is the second "He".
"""

import json
import re
from pathlib import Path

import pytest

from extraction.documents.reader import read_story

FOLDER = Path(__file__).with_name("files") / "field"
CASES = list(map(json.loads, (FOLDER / "cases.jsonl").read_text(encoding="utf-8").splitlines()))

# These are read wrongly by one of the qualities or by both.
MISSED = {"action-beat-1", "action-beat-2", "nickname-in-marks-3", "nickname-in-marks-4"}
MARKED = [
    pytest.param(case, id=case["id"], marks=[pytest.mark.xfail] * (case["id"] in MISSED))
    for case in CASES
]


def words(text):
    return re.findall(r"\w+", text.lower())


def entity_at(story, place):
    word, _, nth = place.partition("#")
    span = list(re.finditer(rf"\b{re.escape(word)}\b", story.text))[int(nth or 1) - 1].span()
    mentions = (*story.mentions, *(one for event in story.events for one in event.mentions))
    inside = [mention for mention in mentions if mention.start in range(*span)]
    return max(inside, key=lambda mention: mention.start).entity


def has(word, mentions):
    return word is None or word.lower() in [mention.head.lower() for mention in mentions]


@pytest.mark.parametrize("case", MARKED)
def test_field_case(readers, case):
    source = case.get("text") or read_story(
        FOLDER.with_name("stories") / case["file"], case["lang"]
    )
    story = readers[case["lang"]].extract(source)
    for subject, verb, object_ in case.get("events", []):
        events = [event for event in story.events if event.verb == verb]
        assert any(has(subject, e.subjects) and has(object_, e.objects) for e in events)
    assert {event.verb for event in story.events}.isdisjoint(case.get("no_verbs", []))
    for places in case.get("same", []):
        assert len({entity_at(story, place) for place in places}) == 1
    for places in case.get("apart", []):
        assert len({entity_at(story, place) for place in places}) == len(places)
    for place, verb in case.get("acts", []):
        actors = {one.entity for e in story.events if e.verb == verb for one in e.subjects}
        assert entity_at(story, place) in actors
    if "speakers" in case:
        for quote, word in zip(story.quotes, case["speakers"], strict=True):
            assert has(word, [one for one in story.mentions if one.entity == quote.speaker])
    if "quoted" in case:
        said = [words(story.text[quote.start : quote.end]) for quote in story.quotes]
        assert [[one[0], one[-1]] for one in said] == [words(" ".join(q)) for q in case["quoted"]]
