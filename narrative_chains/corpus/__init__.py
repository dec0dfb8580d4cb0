"""Questions to a chain store: contrasts, characters, dialogue, time, event search and schemas.

Each function takes a `ChainStore` or its folder, and reads a few shards at a time.
`ChainStore(folder, where="year<1850")` narrows any of them to some of the documents.
"""

from narrative_chains.corpus.cast import cast_of
from narrative_chains.corpus.contrast import contrast_by
from narrative_chains.corpus.dialogue import dialogue_of
from narrative_chains.corpus.graphml import write_graphml
from narrative_chains.corpus.overview import commonest_names, summarise
from narrative_chains.corpus.profiles import profile_characters
from narrative_chains.corpus.schemas import find_schemas, measure_schemas
from narrative_chains.corpus.search import find_events
from narrative_chains.corpus.tables import export_conllu, export_table, table_rows
from narrative_chains.corpus.timeline import timeline_of

__all__ = [
    "cast_of",
    "commonest_names",
    "contrast_by",
    "dialogue_of",
    "export_conllu",
    "export_table",
    "find_events",
    "find_schemas",
    "measure_schemas",
    "profile_characters",
    "summarise",
    "table_rows",
    "timeline_of",
    "write_graphml",
]
