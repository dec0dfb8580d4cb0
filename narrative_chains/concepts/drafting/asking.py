"""Put many questions to a language model: at once, again after a bad reply, and never twice."""

import re
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event
from typing import Generic, TypeVar

from extraction.cache import Cache
from extraction.progress import progress
from narrative_chains.concepts.drafting.language_models import BadReply, CutOff, LanguageModel

Answer = TypeVar("Answer")
_ATTEMPTS = 3
_REASONING = re.compile(r"\A.*</think>|\A\s*<think>.*", re.DOTALL)


@dataclass(frozen=True)
class Question(Generic[Answer]):
    """One prompt for a language model.

    Args:
        prompt: Its text.
        read: Turns a reply into an answer, and raises BadReply if it cannot.
        temperature: Of sampling.
        sample: Tells apart the replies that are wanted to one prompt.
    """

    prompt: str
    read: Callable[[str], Answer]
    temperature: float = 0.0
    sample: int = 0


@dataclass
class Asker:
    """Asks a language model.

    Args:
        model: The model.
        max_tokens: The length of a reply, which is doubled once for one that is cut off.
        cache: Keeps the replies that could be read. By default the user's cache folder does.
    """

    model: LanguageModel
    max_tokens: int = 1024
    cache: Cache = field(default_factory=lambda: Cache.named("replies"))

    def ask(self, questions: Sequence[Question[Answer]], task: str) -> list[Answer | BadReply]:
        """Return each question's answer, or why it has none. `task` labels the progress bar."""
        distinct = {self._key(question): question for question in questions}
        stopped = Event()
        with ThreadPoolExecutor(self.model.concurrency) as pool:
            jobs = {key: pool.submit(self._answer, q, stopped) for key, q in distinct.items()}
            try:
                done = as_completed(jobs.values())
                for job in progress(done, total=len(jobs), desc=task, delay=1, leave=False):
                    job.result()
            finally:
                stopped.set()
        return [jobs[self._key(question)].result() for question in questions]

    def _key(self, question: Question[Answer]) -> tuple[str, str, float, int]:
        return self.model.name, question.prompt, question.temperature, question.sample

    def _answer(self, question: Question[Answer], stopped: Event) -> Answer | BadReply:
        if (kept := self.cache.get(self._key(question))) is not None:
            with suppress(BadReply):  # a cached reply that cannot be read is asked for again
                return question.read(kept.decode())
        max_tokens, temperature = self.max_tokens, question.temperature
        problem = BadReply("the run was stopped")
        for attempt in range(_ATTEMPTS):
            if stopped.is_set():
                break
            try:
                seed = question.sample * _ATTEMPTS + attempt
                reply = self.model.complete(question.prompt, temperature, max_tokens, seed)
                reply = _REASONING.sub("", reply).strip()
                if not reply:
                    raise BadReply("the reply was empty")
                answer = question.read(reply)
            except BadReply as error:
                problem = error
                if isinstance(error, CutOff) and attempt == 0:
                    max_tokens *= 2
                else:
                    # At temperature 0 the same reply would come again.
                    temperature = max(temperature, 0.3)
            else:
                self.cache.put([(self._key(question), reply.encode(errors="replace"))])
                return answer
        return problem
