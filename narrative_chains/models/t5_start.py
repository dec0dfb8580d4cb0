"""What a small T5 needs in order to learn within a few thousand steps.

T5's initial weights were made for Adafactor and for hundreds of thousands of steps. Three things
keep it at chance before then:

- The weights range in scale from 0.01 to 1. Adafactor's steps follow each weight's scale, while
  Adam's are all alike.
- It knows word order only through attention biases that start near zero, so at first it reads a
  bag of tokens, in which it cannot tell the masked event's frame from any other.
- Its output has no bias. To learn which tokens are common, it makes its states nearly the same for
  every input, and then has little left to tell inputs apart by.
"""

import math
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from narrative_chains.models.t5_tokens import END, PAD

# Where the encoder's heads look, and how fast attention falls to either side of that, in logits a
# token. Next to a verb there are only commas: its subject, preposition and objects lie beyond them.
_STEPS_AND_SLOPES = ((-2, 2.0), (2, 3.0), (3, 2.0), (4, 1.0))
_FARTHEST = -6.0  # the logit of a token that a head does not look at
_MATCH_LOGIT = 12.0  # what a cross-attention head at first gives the token that it is looking at
_NOISE_SCALE = 0.25  # of the layers that at first add nothing but noise
_WORD_SCALE = 0.1  # of the words' vectors, whose random values would show in every output
_OWN_EVENT = 3  # the tokens to each side of a verb that are mostly its own frame
_MARKNESS = 0.5  # what all marks' vectors share, against the length of one
_COPY_GAIN = 2.0  # of what the heads that read the context pass on
_UNSEEN_COUNT = 0.01


@torch.no_grad()
def prepare_attention(t5: Any) -> None:
    """Start a randomly initialised `T5ForConditionalGeneration` with useful habits of attention.

    Four of the encoder's heads look at nearby tokens. The decoder's cross-attention finds its own
    token in the input, such as a sentinel, and copies what it reads.
    """
    biases = t5.encoder.block[0].layer[0].SelfAttention.relative_attention_bias.weight
    biases_by_side = biases.view(2, -1, biases.shape[1])  # [left or right, distance, heads]
    distances = torch.arange(biases_by_side.shape[1])
    biases.fill_(_FARTHEST)
    for head, (step, slope) in enumerate(_STEPS_AND_SLOPES[: biases.shape[1]]):
        logits = -slope * (distances - abs(step)).abs()
        biases_by_side[int(step > 0), :, head] = logits.clamp(min=_FARTHEST)
    for block in t5.decoder.block:
        attention = block.layer[1].EncDecAttention
        attention.q.weight.copy_(attention.k.weight * _MATCH_LOGIT / t5.config.d_kv)
        attention.o.weight.copy_(nn.init.orthogonal_(attention.v.weight).T)
        block.layer[0].SelfAttention.o.weight.mul_(_NOISE_SCALE)
    for block in (*t5.encoder.block, *t5.decoder.block):
        block.layer[-1].DenseReluDense.wo.weight.mul_(_NOISE_SCALE)


@torch.no_grad()
def prepare_context_heads(t5: Any, marks: Tensor) -> None:
    """Let the heads that the frame does not need start by copying the other events' words.

    All marks get one direction in common. In the first layer, these heads lead a mark, such as a
    sentinel, away from the tokens that have it.
    """
    width, head_width = t5.config.d_model, t5.config.d_kv
    attention = t5.encoder.block[0].layer[0].SelfAttention
    biases = attention.relative_attention_bias.weight
    far = biases.view(2, -1, biases.shape[1])[..., len(_STEPS_AND_SLOPES) :]
    far[:, _OWN_EVENT + 1 :] = 0.0

    vectors, markness = t5.shared.weight, F.normalize(torch.randn(width), dim=0)
    vectors -= (vectors @ markness)[:, None] * markness
    vectors[marks] += _MARKNESS * math.sqrt(width) * markness
    rows = slice(len(_STEPS_AND_SLOPES) * head_width, None)
    attention.q.weight[rows] *= _NOISE_SCALE
    attention.q.weight[rows][::head_width] = _FARTHEST / _MARKNESS**2 / width * markness
    attention.k.weight[rows][::head_width] = markness
    if len(values := attention.v.weight[rows]):
        attention.o.weight[:, rows] = _COPY_GAIN * nn.init.orthogonal_(values).T


@torch.no_grad()
def quieten_words(t5: Any, marks: Tensor) -> None:
    """Shrink the vectors of all tokens but the marks, so that the first outputs are the prior."""
    scales = torch.full((t5.config.vocab_size, 1), _WORD_SCALE)
    scales[marks] = scales[[PAD, END]] = 1.0
    t5.shared.weight.mul_(scales)


def relative_rates(t5: nn.Module, width: int) -> dict[str, float]:
    """Return a multiple of the learning rate for each matrix, by which steps follow its scale.

    An ordinary layer of this `width` gets 1. The multiples are powers of two, so that few groups
    of parameters are needed.
    """
    factors = {}
    for name, weight in t5.named_parameters():
        if weight.ndim > 1:
            scale = float(weight.detach().square().mean().sqrt())
            factors[name] = 2.0 ** round(math.log2(scale * math.sqrt(width)))
    return factors


class TokenPrior(nn.Module):
    """How often each token follows each mark in the targets, as a fixed bias of the logits.

    Args:
        tokens: The size of the tokenizer.
        marks: The ids of the marks. All tokens that are pieces of words count as one more mark.
    """

    row_of: Tensor
    log_shares: Tensor

    def __init__(self, tokens: int, marks: Tensor) -> None:
        super().__init__()
        known = F.pad(marks, (1, 0), value=PAD)  # which a target starts from
        row_of = torch.full((tokens,), len(known))
        row_of[known] = torch.arange(len(known))
        self.register_buffer("row_of", row_of, persistent=False)
        self.register_buffer("log_shares", torch.zeros(len(known) + 1, tokens))

    def fit(self, targets: Iterable[Tensor]) -> None:
        """Count batches of targets [batch, tokens]."""
        counts = torch.full_like(self.log_shares, _UNSEEN_COUNT)
        for labels in targets:
            is_token = labels != PAD
            places = self.row_of[previous_tokens(labels)][is_token], labels[is_token]
            counts.index_put_(places, counts.new_ones(()), accumulate=True)
        self.log_shares.copy_((counts / counts.sum(1, keepdim=True)).log())

    def forward(self, previous: Tensor) -> Tensor:
        """Return [places, tokens] for the tokens [places] that come before."""
        return self.log_shares[self.row_of[previous]]


def previous_tokens(labels: Tensor) -> Tensor:
    """Return the decoder's input for targets [batch, tokens]."""
    return F.pad(labels, (1, -1), value=PAD)
