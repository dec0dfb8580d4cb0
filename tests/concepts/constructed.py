"""Scores that are written down here, so that the tests of tables and the page load no model."""

from narrative_chains.concepts import Checklist, Concept, Retelling
from narrative_chains.concepts.checklists.checklist import locate
from narrative_chains.concepts.scoring.results import ConceptScore, ElementScore, RetellingScore
from narrative_chains.concepts.scoring.retellings import Utterance

MARKUP = '=Tom wrote </script><b id="bold">"hi"</b> & <!-- left.'
TEXTS = ["Marta was a nurse.", "Oskar fell ill.", MARKUP]
ELEMENTS = [("Marta", "a nurse"), ("Oskar", "fell ill"), ("Tom", "wrote")]
STORY = f"🙂 {' '.join(TEXTS)}"
CHECKLIST = Checklist(
    tuple(
        Concept(text, 0.5, locate(text, STORY, 0), elements, (("she",),) if "Marta" in text else ())
        for text, elements in zip(TEXTS, ELEMENTS, strict=True)
    ),
    "a test",
    STORY,
)
SAID = ("a nurf [: nurse]", "boy sick", MARKUP)
MARKS = {
    "AC": ("accurate", "accurate"),
    "AI": ("accurate", "absent"),
    "IC": ("accurate", "inaccurate"),
    "II": ("inaccurate", "absent"),
    "AB": ("absent", "absent"),
}


def scored(name, codes, places=(0, 1, 2), duration=None, checklist=CHECKLIST, said=SAID):
    """A retelling with these codes, whose evidence stands at `places`. The last is least sure."""
    retelling = Retelling(name, tuple(Utterance(text, text) for text in said), duration=duration)
    concepts = []
    for number, (concept, code) in enumerate(zip(checklist.concepts, codes.split(), strict=True)):
        elements = list(map(ElementScore, concept.elements, MARKS[code]))
        certainty = (0.97, 0.6, 0.4)[number % 3]
        evidence = [places[number]]
        concepts.append(
            ConceptScore.from_marks(concept.text, elements, retelling, evidence, 0.5, certainty)
        )
    return RetellingScore(retelling, tuple(concepts))
