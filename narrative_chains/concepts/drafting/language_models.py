"""Chat models behind one interface: an OpenAI-compatible server, or `transformers` in process."""

import os
import re
import threading
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol
from urllib.parse import urlsplit

from extraction.errors import InputError
from extraction.pretrained import load_chat_model

KEY_VARIABLE = "OPENAI_API_KEY"

# The settings that a reply can do without. OpenAI's reasoning models refuse the first two, and
# Gemini the last.
_DISPENSABLE = ("max_tokens", "temperature", "seed")
# A reasoning model's hidden thoughts count against its limit, and would use up a reply's.
_REASONING_TOKENS = 16_000
# Servers name a natural end in several ways ("stop", "eos", "end_turn"), so the others are listed.
_BROKEN_ENDINGS = (
    *("error", "abort", "aborted", "cancelled", "insufficient_system_resource"),
    *("content_filter", "repetition", "tool_calls", "function_call"),
)
_CUT_OFF_ENDINGS = ("length", "model_length")
_SMALLEST_CONTEXT = 32  # tokens; a lower count is a placeholder, from a server that does not count
_LONGEST_QUOTATION = 300  # characters of a server's error message


class BadReply(Exception):
    """A reply that can't be used, though another try may do better."""


class CutOff(BadReply):
    """A reply that ended at its limit of tokens."""

    def __init__(self, max_tokens: int) -> None:
        super().__init__(f"the reply was cut off at {max_tokens} tokens (see --max-tokens)")


class LanguageModel(Protocol):
    """What drafting and judging need of a chat model."""

    @property
    def name(self) -> str:
        """Tells models apart in outputs and in the cache, so it holds no secret."""

    @property
    def concurrency(self) -> int:
        """How many prompts it may be given at once."""

    def complete(self, prompt: str, temperature: float, max_tokens: int, seed: int) -> str:
        """Return a finished reply to a prompt.

        Args:
            prompt: The user's message.
            temperature: Of sampling; 0 takes the likeliest token each time.
            max_tokens: The most tokens that the reply may have.
            seed: Of sampling, for models that take one.

        Raises:
            BadReply: If another try may do better.
            InputError: If no try will.
        """


@dataclass
class ServerModel:
    """A model on vLLM, llama.cpp, Ollama or a hosted service. The key is in OPENAI_API_KEY.

    A setting that the server refuses by name, such as the seed, is left out from then on.

    Args:
        url: The server's OpenAI-compatible address, such as http://localhost:11434/v1.
        model: The model's name there.
        concurrency: How many requests to send at a time.
        timeout: Seconds to wait for one reply.
        retries: How often to repeat a request after a time-out or a server's error.
    """

    url: str
    model: str
    concurrency: int = 4
    timeout: float = 300
    retries: int = 4

    def __post_init__(self) -> None:
        import openai

        _check_address(self.url)
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{KEY_VARIABLE} holds characters that no key has. Copy it again.")
        self._refused: set[str] = set()
        self._thinks = False
        self._longest_read = 0  # characters of a prompt that is known to fit
        self._probing = threading.Lock()
        self._client = openai.OpenAI(
            base_url=self.url,
            api_key=self._key or "none",
            timeout=self.timeout,
            max_retries=self.retries,
        )

    @property
    def name(self) -> str:
        """The model and its address."""
        return f"{self.model} at {self.url.rstrip('/')}"

    def complete(self, prompt: str, temperature: float, max_tokens: int, seed: int) -> str:
        """Return a finished reply, as `LanguageModel.complete` describes."""
        import openai

        limit = max_tokens + (_REASONING_TOKENS if self._thinks else 0)
        settings = {"temperature": temperature, "max_tokens": limit, "seed": seed}
        try:
            answer = self._request(prompt, settings)
            self._check_prompt_was_read(prompt, answer)
            choice = answer.choices[0]
            reply, ending = choice.message.content or "", str(choice.finish_reason).lower()
        except openai.APIError as error:
            # Not chained: servers quote a wrong key, and a traceback would show it.
            raise InputError(self._explain(error)) from None
        except (ValueError, TypeError, AttributeError, LookupError):
            reply = None
        if not isinstance(reply, str):
            raise BadReply("the server's answer was not a chat completion (see --server)")
        if ending in _CUT_OFF_ENDINGS:
            if limit == max_tokens and _has_thoughts(choice.message):
                self._thinks = True
                return self.complete(prompt, temperature, max_tokens, seed)
            raise CutOff(max_tokens)
        if ending in _BROKEN_ENDINGS:
            raise BadReply(f'the server broke off the reply, and gave "{ending}" as the reason')
        return reply

    def _request(self, prompt: str, settings: dict[str, Any]) -> Any:
        import openai

        while True:
            sent = {name: value for name, value in settings.items() if name not in self._refused}
            if "max_tokens" not in sent:
                sent["max_completion_tokens"] = settings["max_tokens"] + _REASONING_TOKENS
            try:
                # One sample a request, because Ollama ignores `n` and llama.cpp caps it.
                return self._client.chat.completions.create(
                    model=self.model, messages=[{"role": "user", "content": prompt}], **sent
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                refused = _refused_settings(error.response.text) & set(sent)
                if not refused:
                    raise
                self._refused.update(refused)

    def _check_prompt_was_read(self, prompt: str, answer: Any) -> None:
        """Ollama shortens a prompt to its context in silence. Only its count of tokens shows it."""
        tokens_read, words = _tokens_read(answer), len(prompt.split())
        if tokens_read < _SMALLEST_CONTEXT:
            return
        # A proxy may hide Ollama's name, but most contexts are a power of two.
        may_be_full = answer.system_fingerprint == "fp_ollama" or tokens_read.bit_count() == 1
        if tokens_read < words or (may_be_full and not self._has_room(prompt, tokens_read)):
            raise InputError(
                f"{self.name} read only {tokens_read:,} tokens of a prompt of {words:,} words, so "
                "it missed a part of the story. Give the model a longer context (for Ollama, set "
                "OLLAMA_CONTEXT_LENGTH), or take the story part by part."
            )

    def _has_room(self, prompt: str, tokens_read: int) -> bool:
        """Whether the server would read more tokens of a longer prompt."""
        with self._probing:  # one answer serves all samples of a prompt
            if len(prompt) > self._longest_read:
                to_longer = self._request(f"{prompt} And so on.", {"max_tokens": 1})
                if _tokens_read(to_longer) <= tokens_read:
                    return False
                self._longest_read = len(prompt)
        return True

    def _explain(self, error: Exception) -> str:
        import openai

        if isinstance(error, openai.APITimeoutError):
            problem = (
                f"did not answer in {self.timeout:g} s. Raise --timeout or lower --concurrency."
            )
        elif not isinstance(error, openai.APIStatusError):
            problem = "could not be reached. Check --server, and that it is running."
        elif error.status_code in (401, 403):
            # Some quote a part of the key, which no replacement would find.
            problem = f"refused access ({error.status_code}). Set its key in {KEY_VARIABLE}."
        else:
            message = error.response.text
            if self._key:
                message = message.replace(self._key, "***")
            message = " ".join(message.split())[:_LONGEST_QUOTATION]
            problem = f"answered {error.status_code}: {message}"
            if error.status_code == 404:
                problem += " Check --model, and that --server ends in /v1."
        return f"{self.name} {problem} Replies so far are kept for the next run."


def _check_address(url: str) -> None:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise InputError("--server must be an address such as http://localhost:11434/v1.")
    if parts.username is not None or parts.query:
        raise InputError(f"--server takes no password or query. Put a key in {KEY_VARIABLE}.")


def _tokens_read(answer: Any) -> int:
    count = getattr(answer.usage, "prompt_tokens", None)
    return count if isinstance(count, int) else 0


def _has_thoughts(message: Any) -> bool:
    """Ollama, vLLM and llama.cpp count them against `max_tokens`, wherever they put them."""
    apart = getattr(message, "reasoning", None) or getattr(message, "reasoning_content", None)
    return bool(apart) or "<think>" in (message.content or "")


def _refused_settings(message: str) -> set[str]:
    """Return the settings that an error calls unsupported. A mere "too large" refuses none."""
    if not re.search(r"unsupported|not support|unknown|unrecognized|not permitted", message, re.I):
        return set()
    return {name for name in _DISPENSABLE if re.search(rf"\b{name}\b", message)}


@dataclass
class LocalModel:
    """An instruction-tuned model that runs in this process.

    Args:
        model: A name on the Hugging Face Hub, or a folder.
        device: "cpu", "cuda" or "mps". By default the fastest one present.
    """

    model: str
    device: str | None = None
    concurrency = 1

    @property
    def name(self) -> str:
        """The model's name, marked as local."""
        return f"{self.model} (local)"

    @cached_property
    def _model_and_tokenizer(self) -> tuple[Any, Any]:
        return load_chat_model(self.model, self.device)

    def complete(self, prompt: str, temperature: float, max_tokens: int, seed: int) -> str:
        """Return a finished reply, as `LanguageModel.complete` describes."""
        import torch

        model, tokenizer = self._model_and_tokenizer
        inputs = tokenizer.apply_chat_template(
            [{"role": "user", "content": prompt}],
            add_generation_prompt=True,
            return_dict=True,
            return_tensors="pt",
        ).to(model.device)
        length = inputs["input_ids"].shape[1]
        context = getattr(model.config, "max_position_embeddings", length + max_tokens)
        if length >= context:
            raise InputError(
                f"the prompt has {length} tokens and {self.model} reads {context}. "
                "Shorten the story or choose another model."
            )
        room = min(max_tokens, context - length)
        sampling = {"temperature": temperature} if temperature else {}
        with torch.random.fork_rng():
            torch.manual_seed(seed)
            output = model.generate(
                **inputs, max_new_tokens=room, do_sample=bool(temperature), **sampling
            )
        if output.shape[1] - length >= room:
            raise CutOff(room)
        return str(tokenizer.decode(output[0, length:], skip_special_tokens=True))
