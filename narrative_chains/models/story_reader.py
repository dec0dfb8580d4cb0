"""The strongest model: each event reads all the chains around it, and never its own verb.

Events are read through attention but never updated by it, so no verb can travel back to its own
event. One pass therefore trains on every event of a passage at once, not on one masked verb.
Entities have no labels: attention sees directly which participants two events share.
"""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from narrative_chains.data.splits import SPLITS
from narrative_chains.data.vocabulary import Vocabulary
from narrative_chains.data.windows import (
    FIRST_OF_EACH_ROLE,
    IOBJECT_WORD,
    NO_ENTITY,
    ChainData,
    Context,
    Windows,
    by_role,
    combination,
)
from narrative_chains.models.base import Positions, VectorModel, Vectors, radius_of
from narrative_chains.models.cosine_output import CosineOutput, cosine_logits, cosine_loss
from narrative_chains.models.layers import check_heads, feed_forward_block, join_heads, split_heads
from narrative_chains.models.losses import Loss
from narrative_chains.models.relations import FEATURES, Relations
from narrative_chains.ranges import Count, Share

_HIDDEN_SCORE = -1e4  # finite, so that an event which can see nothing gets no NaN
_HIGHEST_COPY_SCORE = 20  # its exponential still sums safely
_FRAME_KINDS = 2**7  # a frame is told by at most seven flags
_QUESTION_MARGIN = 3  # the events that a question has to each side in its chain
_STOP_VERB_BONUS = 0.5  # their log prior over that of the commonest other verb, as a first guess
# Initial spreads, which give an event's verb more weight than its frame.
_VERB_SPREAD = 0.7
_FRAME_SPREAD = 0.3
# One table of offsets serves input and output, at scales that suit each one's projection.
_INPUT_OFFSET_SCALE = 2.0
_OUTPUT_OFFSET_SCALE = 0.5


@dataclass(frozen=True)
class Passages(Windows):
    """Runs of consecutive events, all of which are predicted at once.

    Attributes:
        scopes: [batch, events] equal for events that may read each other.
        counted: [batch, events] the events whose loss counts.
    """

    scopes: Tensor
    counted: Tensor


class _Read(NamedTuple):
    """What is known after the asked events have read their context."""

    states: Tensor  # [batch, asked, width]
    events: Tensor  # [batch, context, width]
    verbs: Tensor  # [batch, context]
    relations: Tensor  # [batch, asked, context, FEATURES]
    visible: Tensor  # [batch, asked, context]


class Reading(nn.Module):
    """Attention whose scores and values both depend on the relation between two events."""

    def __init__(self, width: int, heads: int, hidden: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.dropout = nn.Dropout(dropout)
        self.query = nn.Linear(width, width)
        self.key_value = nn.Linear(width, 2 * width)
        self.relation_query = nn.Linear(width, heads * FEATURES)
        nn.init.normal_(self.relation_query.bias, std=1.0)  # each head starts with its own taste
        self.output = nn.Linear(width + heads * FEATURES, width)
        self.feed_forward = feed_forward_block(width, hidden)

    def forward(self, states: Tensor, events: Tensor, relations: Tensor, visible: Tensor) -> Tensor:
        """Return the asked events' new states. The shapes are those of `_Read`."""
        normed = self.norm(states)
        keys, values = split_heads(self.key_value(events), 2 * self.heads).chunk(2, dim=1)
        queries = split_heads(self.query(normed), self.heads) * keys.shape[-1] ** -0.5
        relation_queries = self.relation_query(normed).unflatten(-1, (self.heads, -1))
        # [batch, asked, heads, context]
        scores = relation_queries @ relations.mT + (queries @ keys.mT).transpose(1, 2)
        visible = visible[:, :, None]
        # The second factor empties the rows of an event that can see nothing.
        weights = (scores + ~visible * _HIDDEN_SCORE).softmax(-1) * visible
        read_events = join_heads(weights.transpose(1, 2) @ values)
        read_relations = (weights @ relations).flatten(2)
        states = states + self.dropout(self.output(torch.cat([read_events, read_relations], -1)))
        result: Tensor = states + self.dropout(self.feed_forward(states))
        return result


class StoryReader(VectorModel):
    """Predicts a verb from the events around it in the document.

    Args:
        vocabulary: What the ids stand for.
        vectors: Their static vectors.
        window: How many events it reads, the masked one included.
        width: The length of an event's state.
        layers: How often an event reads its context.
        heads: The attention heads of each layer.
        feed_forward: The hidden width of each layer.
        dropout: The share of activations dropped in training.
        other_chains: Whether it reads other protagonists' events too.
        copy: Whether it can point at verbs of the context, which makes them likelier.
        offsets: Whether it learns a correction to the static vector of each verb that it reads.
        entities: Whether it reads which participants two events share.
        surface_forms: Whether it reads the participants' head words.
        iobject_words: Whether it reads the indirect object's even without the others.
        hide_frames: The share of training events that are asked for without their frame.
        hide_future: The share that see only the earlier events of their chain.
        cosine_output: Whether a `CosineOutput` replaces the classification layer. A run sets this
            from its loss.
    """

    log_prior_with_stop_verbs: Tensor

    def __init__(
        self,
        vocabulary: Vocabulary,
        vectors: Vectors,
        *,
        window: Count = 65,
        width: Count = 128,
        layers: Count = 2,
        heads: Count = 4,
        feed_forward: Count = 256,
        dropout: Share = 0.05,
        other_chains: bool = True,
        copy: bool = True,
        offsets: bool = True,
        entities: bool = True,
        surface_forms: bool = False,
        iobject_words: bool = False,
        hide_frames: Share = 0.2,
        hide_future: Share = 0.05,
        cosine_output: bool = False,
    ) -> None:
        super().__init__(vocabulary, vectors)
        check_heads(width, heads)
        self.context = Context(radius_of(window), whole_document=True)
        self.other_chains = other_chains
        self.hide_frames = hide_frames
        self.hide_future = hide_future
        self.relations = Relations(entities)
        # Stop verbs are predicted in training too: it costs nothing and teaches the same lessons.
        stop_priors = self.log_prior.max().repeat(len(vocabulary.stop_verbs)) + _STOP_VERB_BONUS
        log_prior = torch.cat([self.log_prior, stop_priors])
        self.register_buffer("log_prior_with_stop_verbs", log_prior, persistent=False)

        self.verb_in = nn.Linear(self.dimensions, width, bias=False)
        self.cosine_output = None
        if cosine_output:
            self.cosine_output = CosineOutput(vocabulary.blank, self.dimensions, width)
        else:
            self.verb_out = nn.Linear(self.dimensions, width, bias=False)
            self.bias = nn.Parameter(log_prior.clone())
        nn.init.normal_(self.verb_in.weight, std=_VERB_SPREAD)
        self.offsets = nn.Parameter(torch.zeros(vocabulary.blank + 1, width)) if offsets else None
        self.preposition = nn.Embedding(len(vocabulary.prepositions), width)
        self.frame = nn.Embedding(_FRAME_KINDS, width)
        self.asked = nn.Embedding(_FRAME_KINDS, width)
        self.event = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, width), nn.GELU(), nn.Linear(width, width)
        )
        for table in (self.preposition, self.frame, self.asked):
            nn.init.normal_(table.weight, std=_FRAME_SPREAD)
        self.layers = nn.ModuleList(
            Reading(width, heads, feed_forward, dropout) for _ in range(layers)
        )
        self.norm = nn.LayerNorm(width)
        self.pointer = nn.Linear(width, width + FEATURES) if copy else None
        self.reads_iobject_word = surface_forms or iobject_words
        self.iobject_word = nn.Linear(self.dimensions, width) if self.reads_iobject_word else None
        self.other_words = nn.Linear(2 * self.dimensions, width) if surface_forms else None

    def embed(self, windows: Windows) -> Tensor:
        return self._read_middle(windows).states[:, 0]

    def score(self, windows: Windows, candidates: Tensor) -> Tensor:
        return self._logits(self._read_middle(windows))[:, 0].gather(1, candidates)

    def examples(self, data: ChainData, positions: Positions) -> Tensor:
        """Cut the training events into passages, which may run across documents.

        Returns:
            [passages, 2, window]: the events, and whether the loss of each counts. It does for
            the training positions and for stop verbs. The other events are only read.
        """
        is_asked = torch.zeros_like(data.negated)
        is_asked[data.members[positions(data, min(self.context.radius, _QUESTION_MARGIN))]] = True
        events = torch.nonzero(data.event_splits == SPLITS["train"])[:, 0].int()
        length = min(2 * self.context.radius + 1, len(events))
        passages = events[: len(events) // length * length].view(-1, length)
        passages = passages[is_asked[passages].any(1)]
        is_stop_verb = data.verbs[passages] >= len(self.vocabulary.verbs)
        return torch.stack([passages, (is_asked[passages] | is_stop_verb).int()], dim=1)

    def cut(self, data: ChainData, examples: Tensor) -> Passages:
        events, counted = examples.unbind(1)
        columns = vars(data.events(events))
        return Passages(**columns, scopes=data.scopes[events], counted=counted.bool())

    def window_loss(self, windows: Windows, objective: Loss) -> Tensor:
        assert isinstance(windows, Passages)
        chance = torch.rand(windows.verbs.shape, device=windows.verbs.device)
        read = self._read_all(
            windows, windows.scopes, chance < self.hide_frames, chance > 1 - self.hide_future
        )
        answers, counted = windows.verbs.flatten(), windows.counted.flatten()
        if self.cosine_output is None:
            return objective(self._logits(read).flatten(0, 1), answers, self._static, counted)
        targets = self.cosine_output.targets(self._static)
        return cosine_loss(
            objective,
            self._output_vectors(read, targets).flatten(0, 1),
            answers,
            targets=targets,
            static=self._static,
            log_prior=self.log_prior_with_stop_verbs,
            counted=counted,
        )

    def predict_all(
        self, passages: Windows, scopes: Tensor, hide_frames: Tensor, hide_future: Tensor
    ) -> Tensor:
        """Predict every event of the passages, each from the others alone.

        Args:
            passages: With nothing masked.
            scopes: [batch, events] equal for events that may read each other.
            hide_frames: [batch, events] the events that are asked for without their frame.
            hide_future: [batch, events] those that see only the earlier events of their chain.

        Returns:
            [batch, events, verbs and stop verbs] logits.
        """
        return self._logits(self._read_all(passages, scopes, hide_frames, hide_future))

    @property
    def _static(self) -> Tensor:
        """The static vectors of the verbs and the stop verbs."""
        return self.verb_vectors[: self.vocabulary.blank]

    def _read_middle(self, windows: Windows) -> _Read:
        return self._read(windows.narrowed(0), windows, windows.present[:, None])

    def _read_all(
        self, passages: Windows, scopes: Tensor, hide_frames: Tensor, hide_future: Tensor
    ) -> _Read:
        is_earlier = passages.places[:, None] < passages.places[:, :, None]
        is_no_stop_verb = (passages.verbs < len(self.vocabulary.verbs))[:, None]
        has_protagonist = passages.entities[:, None] == passages.protagonists[:, :, None, None]
        is_chains_past = is_earlier & is_no_stop_verb & has_protagonist.any(-1)
        is_same_scope = scopes[:, :, None] == scopes[:, None]
        visible = is_same_scope & (is_chains_past | ~hide_future[..., None])
        return self._read(passages.without_frames(hide_frames), passages, visible)

    def _read(self, asked: Windows, context: Windows, visible: Tensor) -> _Read:
        relations, in_chain = self.relations(asked, context, visible)
        visible = visible & (context.places[:, None] != asked.places[:, :, None])
        if not self.other_chains:
            visible = visible & in_chain
        events = self._context_events(context)
        states = self._questions(asked)
        for layer in self.layers:
            states = layer(states, events, relations, visible)
        return _Read(self.norm(states), events, context.verbs, relations, visible)

    def _context_events(self, context: Windows) -> Tensor:
        # An event's own protagonist differs between training and questions, so it is left out here.
        flags = [by_role(context.entities != NO_ENTITY), context.negated[..., None]]
        frames = combination(torch.cat([*flags, _is_reflexive(context)], dim=-1))
        events = F.embedding(context.verbs, self._verb_table(self.verb_in, _INPUT_OFFSET_SCALE))
        events = events + self.frame(frames) + self.preposition(context.prepositions)
        if self.iobject_word is not None:
            events = events + self.iobject_word(self.word_vectors[context.words[..., IOBJECT_WORD]])
        if self.other_words is not None:
            words = self.word_vectors[context.words[..., :IOBJECT_WORD]]
            events = events + self.other_words(words.flatten(2))
        return F.layer_norm(events + self.event(events), events.shape[-1:])

    def _questions(self, asked: Windows) -> Tensor:
        """The first states of the asked events, from no more than a masked event keeps."""
        frames = combination(torch.cat([asked.roles().flatten(2), _is_reflexive(asked)], dim=-1))
        states: Tensor = self.asked(frames) + self.preposition(asked.prepositions)
        if self.iobject_word is not None:
            states = states + self.iobject_word(self.word_vectors[asked.words[..., IOBJECT_WORD]])
        return states

    def _verb_table(self, projection: nn.Linear, offset_scale: float) -> Tensor:
        table: Tensor = projection(self.verb_vectors)
        return table if self.offsets is None else table + offset_scale * self.offsets

    def _logits(self, read: _Read) -> Tensor:
        if self.cosine_output is not None:
            targets = self.cosine_output.targets(self._static)
            outputs = self._output_vectors(read, targets)
            return cosine_logits(outputs, targets, self.log_prior_with_stop_verbs)
        weights = self._verb_table(self.verb_out, _OUTPUT_OFFSET_SCALE)[: self.vocabulary.blank]
        logits = F.linear(read.states, weights, self.bias)
        if self.pointer is None:
            return logits
        odds, can_copy = self._copy_odds(read, self.pointer)
        # A verb's bonus grows with the sum over its occurrences, and is shared out among them.
        is_same_verb = (read.verbs[:, :, None] == read.verbs[:, None]).float()
        occurrences = (can_copy.float() @ is_same_verb).clamp(min=1)
        bonus = (odds @ is_same_verb).log1p() * can_copy / occurrences
        columns = self._without_blanks(read.verbs)[:, None].expand_as(bonus)
        return logits.scatter_add(-1, columns, bonus.to(logits.dtype))

    def _output_vectors(self, read: _Read, targets: Tensor) -> Tensor:
        """[batch, asked, width]: the state, moved toward the targets of the verbs pointed at."""
        outputs = read.states * read.states.shape[-1] ** -0.5  # about as long as a target
        if self.pointer is None:
            return outputs
        odds, _ = self._copy_odds(read, self.pointer)
        weights = odds / (1 + odds.sum(-1, keepdim=True))  # the 1 is for pointing at nothing
        return outputs + weights @ F.embedding(self._without_blanks(read.verbs), targets)

    def _copy_odds(self, read: _Read, pointer: nn.Linear) -> tuple[Tensor, Tensor]:
        """[batch, asked, context] the odds that an event's verb comes again, and where it can."""
        width = read.states.shape[-1]
        content_queries, relation_queries = pointer(read.states).split([width, FEATURES], dim=-1)
        by_content = content_queries @ read.events.mT * width**-0.5
        by_relation = (read.relations @ relation_queries[..., None])[..., 0]
        can_copy = read.visible & (read.verbs != self.vocabulary.blank)[:, None]
        scores = (by_content + by_relation).float().clamp(max=_HIGHEST_COPY_SCORE)
        return scores.exp() * can_copy, can_copy

    def _without_blanks(self, verbs: Tensor) -> Tensor:
        """A blank has no row in the output. Any other will do, since its odds are zero."""
        return verbs.clamp(max=self.vocabulary.blank - 1)


def _is_reflexive(events: Windows) -> Tensor:
    """[batch, events, 1] whether the subject is also the object or the indirect object."""
    subject, direct_object, iobject = events.entities[..., FIRST_OF_EACH_ROLE].split(1, dim=-1)
    return (subject != NO_ENTITY) & ((subject == direct_object) | (subject == iobject))
