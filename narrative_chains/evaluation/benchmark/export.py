"""Freeze the questions that an evaluation would ask."""

import logging
from collections.abc import Iterator
from pathlib import Path

from extraction.errors import InputError
from extraction.outputs import check_output
from extraction.progress import progress
from extraction.store.released import letter
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import IOBJECT, NO_ENTITY, OBJECTS, SUBJECTS, Context, Windows
from narrative_chains.evaluation.benchmark.files import QuestionFile, write_questions
from narrative_chains.evaluation.benchmark.questions import ROLES, Question, ShownEvent
from narrative_chains.evaluation.held_out import chains_for, held_out, warnings_for
from narrative_chains.evaluation.questions import Questions, ask, protocol_named
from narrative_chains.models.trained import TrainedModel

log = logging.getLogger(__name__)

_SURROUNDINGS = Context(32, whole_document=True)  # what `story_reader` reads
_MIN_CHAIN_LENGTH = 9


def export_questions(
    model: str | Path,
    out: str | Path,
    *,
    data: str | Path | None = None,
    split: str = "test",
    protocol: str = "mcnc",
    max_questions: int = 2000,
    seed: int = 0,
    force: bool = False,
) -> QuestionFile:
    """Write a question file. It holds the first of the questions that `evaluate` asks.

    Args:
        model: A run folder, a hub name, or "de" or "en". Its verbs are asked for, its counts draw
            the distractors, and its training texts are left out.
        out: A file of JSON Lines. With the further ending .gz or .xz it is compressed.
        data: Chains. By default the model's own.
        split: "dev", "test" or "all".
        protocol: "mcnc", "mcnc_context" or "next_event".
        max_questions: How many at most.
        seed: Fixes the questions and their choices.
        force: Whether to replace a file that is not as it was last written.

    Returns:
        The `questions`, and their `checksum`.
    """
    out = Path(out).expanduser()
    shown = protocol_named(protocol)
    check_output(out, [data], force)
    trained = TrainedModel.load(model, with_baselines=False)
    chains = held_out(trained, chains_for(trained, data), split)
    for warning in warnings_for(chains.left_out):
        log.warning("warning: %s", warning)
    vocabulary = trained.model.vocabulary
    drawn = ask(chains.data, vocabulary, shown, split, _MIN_CHAIN_LENGTH, max_questions, seed)
    if not drawn:
        raise InputError(
            f"no chain in the {split} split has {_MIN_CHAIN_LENGTH} known verbs besides the stop "
            "verbs. Extract more or longer texts."
        )
    spelled = _spelled_out(drawn, trained.lang)
    questions = list(progress(spelled, "Exporting", total=len(drawn), delay=5, leave=False))
    return QuestionFile(questions, write_questions(out, questions))


def _spelled_out(drawn: Questions, lang: str) -> Iterator[Question]:
    protocol, vocabulary, data = drawn.protocol, drawn.vocabulary, drawn.data
    hashes = data.catalogue["hashes"].take(data.documents(drawn.positions).numpy()).to_pylist()
    for row, heading in enumerate(drawn.headings):
        position = drawn.positions[row : row + 1]
        letters: dict[int, str] = {}
        chain = protocol.show(data, position, Context(protocol.before))
        context, surroundings = _events(chain, vocabulary, letters), []
        if protocol.after:
            document = protocol.show(data, position, _SURROUNDINGS)
            surroundings = _events(document, vocabulary, letters)
        yield Question.model_validate(
            heading._asdict()
            | {
                "protocol": protocol.name,
                "lang": lang,
                "context": context,
                "counts": [vocabulary.counts[verb] for verb in drawn.candidates[row].tolist()],
                "text_hashes": hashes[row],
                "surroundings": surroundings,
            }
        )


def _events(window: Windows, vocabulary: Vocabulary, letters: dict[int, str]) -> list[ShownEvent]:
    """Spell out one window. `letters` names the entities, and gains those that are new."""
    columns = {name: column[0].tolist() for name, column in vars(window).items()}
    verbs = [*vocabulary.verbs, *vocabulary.stop_verbs, None]

    def lettered(entities: list[int]) -> list[str]:
        present = (entity for entity in entities if entity != NO_ENTITY)
        return [letters.setdefault(entity, letter(len(letters))) for entity in present]

    lettered([columns["protagonists"][window.middle]])
    events = []
    for column in window.present[0].nonzero()[:, 0].tolist():
        entities, words = columns["entities"][column], columns["words"][column]
        event = ShownEvent(
            verb=verbs[columns["verbs"][column]],
            place=columns["places"][column] - columns["places"][window.middle],
            subjects=lettered(entities[SUBJECTS]),
            objects=lettered(entities[OBJECTS]),
            iobject=next(iter(lettered(entities[IOBJECT])), None),
            preposition=vocabulary.prepositions[columns["prepositions"][column]] or None,
            negated=columns["negated"][column],
            words={
                role: vocabulary.words[word]
                for role, word in zip(ROLES, words, strict=True)
                if word
            },
        )
        events.append(event)
    return events
