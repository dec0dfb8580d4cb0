"""A cast's or a dialogue's network as GraphML."""

import re
from pathlib import Path
from typing import Any

from extraction.files import atomic
from extraction.outputs import check_output
from extraction.provenance import VERSION
from narrative_chains.corpus.cast import Cast
from narrative_chains.corpus.dialogue import Dialogue

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_graphml(cast: Cast | Dialogue, path: str | Path, *, force: bool = False) -> None:
    """Write persons and what goes on between them as a directed network, for Gephi or Cytoscape.

    Args:
        cast: From `cast_of`: a node has a `label`, a `gender` and its `mentions`, and an edge a
            `weight`, its commonest verb as `label`, and all `verbs`. Or from `dialogue_of`: a node
            has a `label`, a `gender`, `turns` and `words`, and an edge its turns as `weight`, and
            `words`.
        path: The file, which by custom ends in .graphml.
        force: Whether to replace a file that is not as this package last wrote it.
    """
    import networkx

    check_output(path, force=force)
    graph = networkx.DiGraph(made_with=f"narrative-chains {VERSION}")
    if isinstance(cast, Cast):
        for member in cast.persons:
            values = _known(label=member.name, gender=member.gender, mentions=member.mention_count)
            graph.add_node(member.entity, **values)
        for relation in cast.relations:
            verbs = list(relation.verbs)
            values = _known(weight=float(relation.count), label=verbs[0], verbs=", ".join(verbs))
            graph.add_edge(relation.subject_entity, relation.object_entity, **values)
    else:
        for one in cast.speakers:
            values = _known(label=one.name, gender=one.gender, turns=one.turns, words=one.words)
            if one.entity is not None:
                graph.add_node(one.entity, **values)
        for exchange in cast.exchanges:
            values = _known(weight=float(exchange.turns), words=exchange.words)
            graph.add_edge(exchange.speaker_entity, exchange.addressee_entity, **values)
    with atomic(Path(path)) as scratch:
        networkx.write_graphml(graph, scratch)


def _known(**values: Any) -> dict[str, Any]:
    """GraphML has no null, and XML no control characters."""
    return {
        name: _NOT_IN_XML.sub(" ", value) if isinstance(value, str) else value
        for name, value in values.items()
        if value is not None
    }
