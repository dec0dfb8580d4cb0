"""Rank verbs for one gap."""

import difflib
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import torch

from extraction.errors import InputError
from extraction.events import Chain, Event, Story
from extraction.pretrained import choose_device
from narrative_chains.data.prepare import encode_stories
from narrative_chains.data.windows import Windows
from narrative_chains.models.trained import TrainedModel
from narrative_chains.prediction.notation import GAP, parse_chain, verb_lemmas

if TYPE_CHECKING:
    from extraction.extractor import Extractor

log = logging.getLogger(__name__)

_CANDIDATES_AT_ONCE = 1000
_MOST_WORDS_LISTED = 10


@dataclass(frozen=True)
class Prediction:
    """A verb's lemma, and its probability among the verbs that were ranked."""

    verb: str
    probability: float


class Predictor:
    """Asks a trained cloze model for verbs.

    Args:
        model: A run folder, a model's name on the Hugging Face Hub, or "de" or "en" for a starter
            model.
        quality: How `next_in` finds out who is who, as for `Extractor`.
        device: Where the models run: "cpu", "cuda", "cuda:N" or "mps". By default the best.
    """

    def __init__(
        self,
        model: str | Path,
        *,
        quality: Literal["fast", "accurate"] = "accurate",
        device: str | None = None,
    ) -> None:
        self._quality = quality
        self._device = choose_device(device)
        trained = TrainedModel.load(model, with_baselines=False).to(self._device)
        self._model = trained.model
        self._lang = trained.lang
        self._vocabulary = trained.model.vocabulary
        self._known_verbs = {*self._vocabulary.verbs, *self._vocabulary.stop_verbs}
        self._ids = {verb: number for number, verb in enumerate(self._vocabulary.verbs)}

    def fill(self, chain: str, choices: Sequence[str] = (), top: int = 10) -> list[Prediction]:
        """Rank verbs for the gap in a typed chain.

        Args:
            chain: Such as "(A, kill, B) (C, _, A)". Verbs may be inflected.
            choices: The verbs to rank, whose probabilities then sum to one. By default all.
            top: How many to return if there are no `choices`.

        Returns:
            The likeliest first.

        Raises:
            InputError: If the chain has other events, but the model can read none of them.
        """
        story = parse_chain(chain)
        lemmas = self._lemmas([event.verb for event in story.events if event.verb != GAP])
        events = [replace(event, verb=lemmas.get(event.verb, GAP)) for event in story.events]
        gap = next(event for event in events if event.verb == GAP)
        window = self._window(replace(story, events=tuple(events)), hide_frame=not gap.mentions)
        unknown = [verb for verb in lemmas.values() if verb not in self._known_verbs]
        if lemmas and self._lacks_context(window):
            cause = self._why_unusable((unknown or list(lemmas.values()))[0])
            raise InputError(f"no event is left to predict from: {cause}")
        for verb in unknown:
            log.warning("warning: %s Its event is left out.", self._why_unusable(verb))
        return self._rank(window, choices, top)

    def next_in(
        self, text: str, choices: Sequence[str] = (), top: int = 10, protagonist: str | None = None
    ) -> list[Prediction]:
        """Rank verbs for a character's next event after a text.

        Args:
            text: A sentence or a story, in the model's language.
            choices: As for `fill`.
            top: As for `fill`.
            protagonist: A part of the character's name. By default whoever has most events.

        Returns:
            The likeliest first.

        Raises:
            InputError: If the text has no event that the model can read.
        """
        from extraction.documents.foreign import other_language

        if re.search(rf"(?<!\S){GAP}(?![^\s.,;!?])", text):
            raise InputError(
                "a text cannot have a gap: its protagonist's next verb is predicted. For a gap, "
                'write events as (subject, verb, object): "(A, kill, B) (C, _, A)".'
            )
        if language := other_language(text, self._lang):
            message = 'warning: the text does not look like "%s", the model\'s language, but %s.'
            log.warning(message, self._lang, language)
        story = self._extractor.extract(text)
        chain = self._chain_of(story, protagonist)
        longer = replace(chain, events=(*chain.events, len(story.events)))
        others = (other for other in story.chains if other is not chain)
        events = (*story.events, Event(GAP, start=-1, end=-1))
        window = self._window(replace(story, events=events, chains=(longer, *others)), True)
        verbs = [event.verb for event in story.events_of(chain)]
        if self._lacks_context(window):
            raise InputError(f"no event is left to predict from: {self._why_unusable(verbs[-1])}")
        if unknown := [verb for verb in dict.fromkeys(verbs) if verb not in self._known_verbs]:
            listed = ", ".join(unknown[-_MOST_WORDS_LISTED:])
            log.warning("warning: verbs that the model does not know are left out: %s.", listed)
        latest = ", ".join(verbs[-_MOST_WORDS_LISTED:])
        log.info("What comes next for %s, after %d event(s): %s", chain.name, len(verbs), latest)
        return self._rank(window, choices, top)

    @cached_property
    def _extractor(self) -> "Extractor":
        from extraction.extractor import Extractor

        return Extractor(self._lang, min_length=1, quality=self._quality, device=str(self._device))

    def _chain_of(self, story: Story, protagonist: str | None) -> Chain:
        chains = sorted(story.chains, key=lambda chain: -len(chain.events))
        if not chains:
            raise InputError(f'the text has no events. Is its language "{self._lang}"?')
        wanted = (protagonist or "").casefold()
        for chain in chains:
            if wanted in chain.name.casefold():
                return chain
        names = ", ".join(chain.name for chain in chains[:_MOST_WORDS_LISTED])
        raise InputError(f'the text has no protagonist "{protagonist}". It has: {names}.')

    def _lemmas(self, verbs: Sequence[str]) -> dict[str, str]:
        """Return the model's lemma for each typed verb, or the verb itself if it has none.

        "found" and "saw" are infinitives too. They stay so unless another verb is inflected.
        """
        if self._known_verbs.issuperset(verbs):
            return {verb: verb for verb in verbs}
        readings = {
            verb: [lemma for lemma in verb_lemmas(verb, self._lang) if lemma in self._known_verbs]
            for verb in verbs
        }
        is_inflected = any(lemmas and verb not in lemmas for verb, lemmas in readings.items())
        lemmas = {}
        for verb, known in readings.items():
            lemmas[verb] = (known[-1] if is_inflected else known[0]) if known else verb
            if lemmas[verb] != verb:
                log.info('Reading "%s" as "%s"', verb.replace("_", " "), lemmas[verb])
        return lemmas

    def _window(self, story: Story, hide_frame: bool) -> Windows:
        """Cut the masked window around the gap, which is in the story's first chain."""
        verbs = [event.verb for event in story.events_of(story.chains[0])]
        position = sum(verb in self._ids for verb in verbs[: verbs.index(GAP)])
        # Any known verb holds the gap's place until it is masked.
        stand_in = self._vocabulary.verbs[0]
        events = [
            replace(event, verb=stand_in) if event.verb == GAP else event for event in story.events
        ]
        data = encode_stories([replace(story, events=tuple(events))], self._vocabulary)
        positions = torch.tensor([position], device=self._device)
        window = data.to(self._device).windows(positions, self._model.context).masked(data.blank)
        return window.without_frames(window.is_middle) if hide_frame else window

    def _lacks_context(self, window: Windows) -> bool:
        reads_context = self._model.context.radius > 0
        return reads_context and not (window.present & ~window.is_middle).any()

    @torch.no_grad()
    def _rank(self, window: Windows, choices: Sequence[str], top: int) -> list[Prediction]:
        typed = ["_".join(choice.lower().split()) for choice in choices]
        verbs = list(dict.fromkeys(self._lemmas(typed).values())) or self._vocabulary.verbs
        if unusable := [verb for verb in verbs if verb not in self._ids]:
            raise InputError(self._why_unusable(unusable[0]))
        candidates = torch.tensor([[self._ids[verb] for verb in verbs]], device=self._device)
        parts = candidates.split(_CANDIDATES_AT_ONCE, dim=1)
        scores = torch.cat([self._model.score(window, part)[0] for part in parts])
        predictions = map(Prediction, verbs, scores.softmax(0).tolist())
        ranked = sorted(predictions, key=lambda prediction: -prediction.probability)
        return ranked if choices else ranked[:top]

    def _why_unusable(self, verb: str) -> str:
        if verb in self._vocabulary.stop_verbs:
            return f'"{verb}" is one of the model\'s stop verbs, which are too common to count.'
        close = difflib.get_close_matches(verb, sorted(self._known_verbs - {verb}), cutoff=0.75)
        remedy = (
            f"Did you mean {' or '.join(close)}?" if close else f'Is its language "{self._lang}"?'
        )
        return f'the model does not know the verb "{verb}". {remedy}'
