"""The paper's T5 baseline: events as text, span corruption, and candidates by their likelihood."""

from dataclasses import replace
from typing import Annotated, Any

import torch
from torch import Tensor
from torch.nn import functional as F

from extraction.errors import InputError
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import (
    IOBJECT,
    NO_ENTITY,
    OBJECTS,
    SUBJECTS,
    ChainData,
    Context,
    Windows,
)
from narrative_chains.models import t5_tokens
from narrative_chains.models.base import ClozeModel, radius_of
from narrative_chains.models.layers import check_heads
from narrative_chains.models.losses import Loss
from narrative_chains.models.t5_start import (
    TokenPrior,
    prepare_attention,
    prepare_context_heads,
    previous_tokens,
    quieten_words,
    relative_rates,
)
from narrative_chains.models.t5_tokens import (
    COMMA,
    END,
    FIRST_LETTER,
    FIRST_SENTINEL,
    OPENING,
    PAD,
    corrupted,
    packed,
    packing_order,
)
from narrative_chains.ranges import Count, Range, Share

# A word of more tokens is cut off. A pretrained tokenizer was not fitted to these words.
_PIECES = 3
_PRETRAINED_PIECES = 5
# Pretrained weights then move by about a thousandth a step, as T5's authors fine-tune them.
_PRETRAINED_RATE = 2**-6
# Most words come in few batches, and their vectors start near zero, so they take long steps.
_QUIET_WORDS_RATE = 32.0
_TOKENS_AT_ONCE = 2048  # whose logits are held when candidates are scored
_WINDOWS_TO_COUNT, _WINDOWS_COUNTED_AT_ONCE = 500_000, 4096


class T5(ClozeModel):
    """An event reads `( A source , give , to C , B reporter`. The `loss` settings do not apply.

    Args:
        vocabulary: What the ids stand for.
        window: How many events it reads, the masked one included.
        width: The length of a token's state.
        layers: How many the encoder has, and the decoder.
        heads: The attention heads of each layer.
        feed_forward: The hidden width of each layer.
        dropout: The share of activations dropped in training.
        subwords: The size of the tokenizer, which is fitted to the vocabulary.
        surface_forms: Whether it reads the participants' head words.
        noise: The share of tokens in random spans.
        cloze_share: The share of training windows that lose their middle verb or event instead of
            random spans, as the questions do.
        event_share: The share of those that lose the whole event.
        hide_context: The share of those in turn that lose all other events too. Above 0, a whole
            event's score is how much the context raises its likelihood.
        hide_frames: The share of the windows that lose a verb which also lose its frame.
        token_prior: Whether the logits start from counts of the training targets. Without them a
            T5 from random weights stays at chance for its first thousands of steps.
        pretrained: A T5 to start from: a name on the Hugging Face Hub, or a folder. It brings its
            own tokenizer and sizes, in place of the five settings for them.
        architecture: What `settings_to_store` keeps of a pretrained T5.
    """

    ranks_all_verbs = False
    has_fixed_shapes = False
    marks: Tensor
    verb_pieces: Tensor
    preposition_pieces: Tensor
    word_pieces: Tensor

    def __init__(
        self,
        vocabulary: Vocabulary,
        *,
        window: Count = 7,
        width: Count = 256,
        layers: Count = 4,
        heads: Count = 4,
        feed_forward: Count = 1024,
        dropout: Share = 0.1,
        subwords: Annotated[int, Range(100)] = 8000,
        surface_forms: bool = False,
        noise: Share = 0.15,
        cloze_share: Share = 0.0,
        event_share: Share = 0.5,
        hide_context: Share = 0.0,
        hide_frames: Share = 0.0,
        token_prior: bool = False,
        pretrained: str | None = None,
        architecture: dict[str, Any] | None = None,
    ) -> None:
        from transformers import T5Config, T5ForConditionalGeneration

        super().__init__(vocabulary)
        self.context = Context(radius_of(window))
        self.surface_forms = self.reads_iobject_word = surface_forms
        self.noise = noise
        self.cloze_share = cloze_share
        self.event_share = event_share
        self.hide_context = hide_context
        self.hide_frames = hide_frames
        self.pretrained = pretrained
        word_lists = {
            "verb": [*vocabulary.verbs, *vocabulary.stop_verbs, ""],
            "preposition": vocabulary.prepositions,
            "word": vocabulary.words if surface_forms else [""],
        }
        tokenise: t5_tokens.Tokenise | None = None
        if architecture:  # the stored weights follow, with the words' tokens among them
            self.t5 = T5ForConditionalGeneration(T5Config.from_dict(dict(architecture["config"])))
            marks = architecture["marks"]
        elif pretrained:
            self.t5, tokenizer = _load_pretrained(pretrained, dropout)
            tokenise, marks = t5_tokens.adapt_tokenizer(tokenizer)
        else:
            check_heads(width, heads)
            tokenise, marks = t5_tokens.train_tokenizer(list(word_lists.values()), subwords)
            sizes = {
                "vocab_size": subwords,
                "d_model": width,
                "d_kv": width // heads,
                "d_ff": feed_forward,
                "num_layers": layers,
                "num_heads": heads,
                "dropout_rate": dropout,
                "attn_implementation": "eager",  # faster on a CPU, with biases that are trained
            }
            self.t5 = T5ForConditionalGeneration(T5Config.from_dict(sizes))
            prepare_attention(self.t5)
            prepare_context_heads(self.t5, torch.tensor(marks))
        self.register_buffer("marks", torch.tensor(marks), persistent=False)
        self.token_prior: TokenPrior | None = None
        if token_prior and not pretrained:
            self.token_prior = TokenPrior(subwords, self.marks)
            quieten_words(self.t5, self.marks)
        for kind, words in word_lists.items():
            ids = tokenise(words) if tokenise else [[] for _ in words]
            table = t5_tokens.piece_table(ids, _PRETRAINED_PIECES if pretrained else _PIECES)
            # A tokenizer keeps all letters of its alphabet, even if that exceeds its size.
            self.register_buffer(f"{kind}_pieces", table.clamp(max=self.t5.config.vocab_size - 1))

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        question = self._question(windows, whole_event=False)
        return self._log_likelihoods(question, self.verb_pieces[candidates])

    def score_events(self, windows: Windows, candidates: list[Windows]) -> Tensor:
        """Score whole events for the gap.

        Args:
            windows: With the middle event masked.
            candidates: One batch of unmasked windows for each choice, which is their middle event.

        Returns:
            [batch, candidates].
        """
        events = [self._text(choice)[0][:, choice.middle] for choice in candidates]
        answers = torch.stack(events, dim=1)
        scores = self._log_likelihoods(self._question(windows, whole_event=True), answers)
        if not self.hide_context:
            return scores
        # Otherwise short and common events would win, although the choices are all real events.
        alone = windows.only(windows.is_middle, self.vocabulary.blank)
        return scores - self._log_likelihoods(self._question(alone, whole_event=True), answers)

    def embed(self, windows: Windows) -> Tensor:
        question = self._question(windows, whole_event=False)
        is_gap = question == self.marks[FIRST_SENTINEL]
        return (self._encoded(question) * is_gap[..., None]).sum(1)

    def fit_counts(self, data: ChainData, positions: Tensor) -> None:
        if self.token_prior is not None:
            sample = positions[:: 1 + len(positions) // _WINDOWS_TO_COUNT]
            batches = (self.cut(data, part) for part in sample.split(_WINDOWS_COUNTED_AT_ONCE))
            self.token_prior.fit(self._corrupted(windows)[1] for windows in batches)

    def window_loss(self, windows: Windows, objective: Loss) -> Tensor:
        question, labels = self._corrupted(windows)
        states = self._decoded(self._encoded(question), question, labels)
        is_token = labels != PAD
        logits = self._logits(states[is_token], previous_tokens(labels)[is_token])
        return F.cross_entropy(logits, labels[is_token])

    def rate_factors(self) -> dict[str, float]:
        factors = relative_rates(self.t5, self.t5.config.d_model)
        if self.token_prior is not None:
            factors["shared.weight"] = _QUIET_WORDS_RATE
        overall = _PRETRAINED_RATE if self.pretrained else 1.0
        names = (name for name, _ in self.t5.named_parameters())
        return {f"t5.{name}": overall * factors.get(name, 1.0) for name in names}

    def settings_to_store(self, settings: dict[str, Any]) -> dict[str, Any]:
        if not self.pretrained:
            return settings
        architecture = {"config": self.t5.config.to_diff_dict(), "marks": self.marks.tolist()}
        return settings | {"architecture": architecture}

    def provenance(self) -> dict[str, str]:
        from extraction.pretrained import revisions

        return revisions(self.pretrained) if self.pretrained else {}

    @property
    def _sentinels(self) -> Tensor:
        return self.marks[FIRST_SENTINEL:FIRST_LETTER]

    def _text(self, windows: Windows) -> tuple[Tensor, Tensor]:
        """Return tokens [batch, events, slots] with padding inside, and [slots] the verb's."""
        labels = windows.labels()
        letters = torch.where(labels == NO_ENTITY, PAD, self.marks[FIRST_LETTER + labels])
        word_ids = windows.words if self.surface_forms else torch.zeros_like(windows.words)
        subject, direct_object, iobject = self.word_pieces[word_ids].unbind(2)
        opening = torch.where(windows.present[..., None], self.marks[OPENING], PAD)
        comma = torch.where(windows.present[..., None], self.marks[COMMA], PAD)
        preposition = self.preposition_pieces[windows.prepositions]

        before = torch.cat([opening, letters[..., SUBJECTS], subject, comma], dim=-1)
        verb = self.verb_pieces[windows.verbs]
        after = [comma, preposition, letters[..., IOBJECT], iobject]
        after += [comma, letters[..., OBJECTS], direct_object]
        tokens = torch.cat([before, verb, *after], dim=-1)
        is_verb = torch.zeros(tokens.shape[-1], dtype=torch.bool, device=tokens.device)
        is_verb[before.shape[-1] : before.shape[-1] + verb.shape[-1]] = True
        return tokens, is_verb

    def _corrupted(self, windows: Windows) -> tuple[Tensor, Tensor]:
        """Return a training input and its target, both [batch, tokens]."""
        chances = torch.rand(4, len(windows), 1, device=windows.verbs.device)
        is_cloze = chances[0] < self.cloze_share
        lacks_event = is_cloze & (chances[1] < self.event_share)
        lacks_context = lacks_event & (chances[2] < self.hide_context)
        windows = windows.only(windows.is_middle | ~lacks_context, self.vocabulary.blank)
        # A question for a verb has lost some of its event's words too.
        lacks_verb = (is_cloze & ~lacks_event)[..., None]
        fewer_words = windows.masked(self.vocabulary.blank).words
        windows = replace(windows, words=torch.where(lacks_verb, fewer_words, windows.words))
        lacks_frame = lacks_verb[..., 0] & (chances[3] < self.hide_frames)
        windows = windows.without_frames(windows.is_middle & lacks_frame)

        tokens, is_verb = self._text(windows)
        gap = windows.is_middle[..., None] & (is_verb | lacks_event[..., None])
        order = packing_order(tokens.flatten(1))
        tokens = tokens.flatten(1).gather(1, order)
        gap = gap.flatten(1).gather(1, order)
        noise = torch.where(is_cloze, gap, t5_tokens.random_spans(tokens, self.noise))
        return corrupted(tokens, noise & (tokens != PAD), self._sentinels)

    def _question(self, windows: Windows, whole_event: bool) -> Tensor:
        """[batch, tokens] with a sentinel in place of the middle verb or event."""
        tokens, is_verb = self._text(windows)
        gap = (windows.is_middle[..., None] & (is_verb | whole_event)).expand_as(tokens)
        return corrupted(tokens.flatten(1), gap.flatten(1), self._sentinels)[0]

    def _encoded(self, question: Tensor) -> Tensor:
        states: Tensor = self.t5.encoder(input_ids=question, attention_mask=question != PAD)[0]
        return states

    def _decoded(self, encoded: Tensor, question: Tensor, labels: Tensor) -> Tensor:
        """[batch, labels, width] what `lm_head` turns into the logits for each label."""
        states: Tensor = self.t5.decoder(
            input_ids=previous_tokens(labels),
            encoder_hidden_states=encoded,
            encoder_attention_mask=question != PAD,
            use_cache=False,
        )[0]
        return states * states.shape[-1] ** -0.5

    def _logits(self, states: Tensor, previous: Tensor) -> Tensor:
        """[places, tokens] for the decoder's states [places, width] and its input there."""
        logits: Tensor = self.t5.lm_head(states)
        return logits if self.token_prior is None else logits + self.token_prior(previous)

    def _log_likelihoods(self, question: Tensor, answers: Tensor) -> Tensor:
        """Score answers [batch, candidates, slots] to questions [batch, tokens]."""
        batch, candidates, _ = answers.shape
        answers = answers.flatten(0, 1)
        sentinel = self.marks[FIRST_SENTINEL].expand(len(answers), 1)
        labels = packed(torch.cat([sentinel, answers, torch.full_like(sentinel, END)], dim=1))
        encoded = self._encoded(question).repeat_interleave(candidates, dim=0)
        states = self._decoded(encoded, question.repeat_interleave(candidates, dim=0), labels)

        is_scored = (labels != PAD) & (labels != sentinel)
        columns = (states, previous_tokens(labels), labels)
        parts = zip(*(column[is_scored].split(_TOKENS_AT_ONCE) for column in columns), strict=True)
        scores = torch.zeros(labels.shape, device=labels.device)
        scores[is_scored] = torch.cat([self._token_scores(*part) for part in parts])
        return scores.sum(1).view(batch, candidates)

    def _token_scores(self, states: Tensor, previous: Tensor, labels: Tensor) -> Tensor:
        log_probabilities = self._logits(states, previous).float().log_softmax(-1)
        scores = log_probabilities.gather(1, labels[:, None])[:, 0]
        # A span also ends where the next begins. Without its end, "work" would include "work_out".
        next_span = log_probabilities[:, self.marks[FIRST_SENTINEL + 1]]
        return torch.where(labels == END, torch.logaddexp(scores, next_span), scores)


def _load_pretrained(name: str, dropout: float) -> tuple[Any, Any]:
    from transformers import AutoConfig, T5ForConditionalGeneration

    from extraction.pretrained import load_tokenizer
    from extraction.pretrained.sources import loading, locate

    source, revision = locate(name)
    with loading(name):
        config = AutoConfig.from_pretrained(source, revision=revision, dropout_rate=dropout)
        if config.model_type != "t5" or not config.scale_decoder_outputs:
            raise InputError(
                f'model.pretrained is "{name}", which is not a T5 of the first design. Choose one '
                "such as google-t5/t5-small."
            )
        tokenizer = load_tokenizer(name)
        model = T5ForConditionalGeneration.from_pretrained(
            source, revision=revision or "main", config=config, dtype="float32"
        )
    return model.train(), tokenizer
