"""CoNLL F1 with predicted mentions, head matching and no singletons, as in the CRAC tasks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import chain

import numpy as np
from scipy.optimize import linear_sum_assignment

from extraction.coref import Span
from extraction.documents.conll import AnnotatedText
from extraction.parse import Parse, span_head

Clusters = Sequence[set[Hashable]]

_METRICS = ("muc", "b3", "ceaf_e")


def head_finder(text: AnnotatedText, parse: Parse) -> Callable[[int, int], int]:
    """Return what gives the head of a span [start, end): the gold tree, or else our parse."""
    return partial(span_head, text.heads, parse.words) if text.heads else parse.span_head


def align(gold: Iterable[Span], predicted: Iterable[Span]) -> dict[Span, Span]:
    """Pair mentions one to one, by their head and then by the closest edges.

    Returns:
        The gold mention of each predicted one that has a match.
    """
    gold_by_head = defaultdict(list)
    for span in gold:
        gold_by_head[span.head].append(span)
    closest_first = sorted(
        (abs(span.start - gold_span.start) + abs(span.end - gold_span.end), span, gold_span)
        for span in predicted
        for gold_span in gold_by_head[span.head]
    )
    matches: dict[Span, Span] = {}
    taken = set()
    for _, span, gold_span in closest_first:
        if span not in matches and gold_span not in taken:
            matches[span] = gold_span
            taken.add(gold_span)
    return matches


def matched_clusters(
    text: AnnotatedText, parse: Parse, predicted: list[list[Span]]
) -> tuple[Clusters, Clusters]:
    """Prepare one document for `conll_scores`.

    Args:
        text: The gold document.
        parse: Our parse of its words.
        predicted: Our clusters.

    Returns:
        The gold clusters and ours, in which mentions that match are equal.
    """
    head_of = head_finder(text, parse)

    def with_head(start: int, end: int) -> Span:
        return Span(start, end, head_of(start, end))

    gold = [[with_head(*span) for span in spans] for spans in text.clusters if len(spans) > 1]
    if text.heads:
        predicted = [[with_head(span.start, span.end) for span in spans] for spans in predicted]
    matches = align(chain.from_iterable(gold), chain.from_iterable(predicted))
    matched: Clusters = [
        {matches.get(span, ("extra", span)) for span in spans} for spans in predicted
    ]
    return [set(spans) for spans in gold], matched


def conll_scores(documents: Iterable[tuple[Clusters, Clusters]]) -> dict[str, float]:
    """Score clusters, pooling the counts of all documents as the reference scorer does.

    Args:
        documents: The gold clusters and ours, for each document.

    Returns:
        `conll_f1`, and the precision, recall and F1 of MUC, B³ and CEAF-e, from 0 to 100.
    """
    counts = np.zeros((len(_METRICS), 2, 2))
    for gold, predicted in documents:
        counts += _counts(gold, predicted)
    shares = 100 * counts[..., 0] / np.maximum(counts[..., 1], 1)
    scores: dict[str, float] = {}
    for metric, (recall, precision) in zip(_METRICS, shares.tolist(), strict=True):
        f1 = 2 * recall * precision / (recall + precision or 1)
        scores |= {f"{metric}_precision": precision, f"{metric}_recall": recall, f"{metric}_f1": f1}
    conll_f1 = sum(scores[f"{metric}_f1"] for metric in _METRICS) / len(_METRICS)
    return {"conll_f1": conll_f1, **scores}


def _counts(gold: Clusters, predicted: Clusters) -> np.ndarray:
    """Return [metric, recall or precision, numerator or denominator]."""
    cluster_of = {
        mention: number for number, cluster in enumerate(predicted) for mention in cluster
    }
    shared = np.zeros((len(gold), len(predicted)))  # the mentions that two clusters have in common
    for row, cluster in enumerate(gold):
        columns = Counter(cluster_of[mention] for mention in cluster if mention in cluster_of)
        shared[row, list(columns)] = list(columns.values())
    gold_sizes = np.array([len(cluster) for cluster in gold])
    predicted_sizes = np.array([len(cluster) for cluster in predicted])

    right_links = (shared - 1).clip(0).sum()
    muc = [[right_links, (sizes - 1).sum()] for sizes in (gold_sizes, predicted_sizes)]
    b_cubed = [
        [((shared**2).sum(axis=1) / gold_sizes).sum(), gold_sizes.sum()],
        [((shared**2).sum(axis=0) / predicted_sizes).sum(), predicted_sizes.sum()],
    ]
    similarity = 2 * shared / np.add.outer(gold_sizes, predicted_sizes)
    best_pairing = similarity[linear_sum_assignment(similarity, maximize=True)].sum()
    ceaf_e = [[best_pairing, len(gold)], [best_pairing, len(predicted)]]
    return np.array([muc, b_cubed, ceaf_e])
