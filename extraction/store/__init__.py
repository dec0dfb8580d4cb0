"""The chain store: a folder of Parquet shards, one row a document, and a manifest.

`ChainStore` reads one, and `extraction.store.corpus.extract_corpus` makes one from texts.
"""

from extraction.store.chain_store import MANIFEST, UNFINISHED, ChainStore
from extraction.store.rows import FORMAT_VERSION, SCHEMA, conform, count, to_stories, to_table
from extraction.store.shards import shard_path, write_shard

__all__ = [
    "FORMAT_VERSION",
    "MANIFEST",
    "SCHEMA",
    "UNFINISHED",
    "ChainStore",
    "conform",
    "count",
    "shard_path",
    "to_stories",
    "to_table",
    "write_shard",
]
