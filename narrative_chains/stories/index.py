"""A stored collection of story vectors, which grows by what is new."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from filelock import FileLock

from extraction.documents.folders import Paths, list_files
from extraction.documents.gutenberg import without_boilerplate
from extraction.documents.ids import match_id, normal_id
from extraction.documents.reader import read_documents
from extraction.documents.records import Document, LeftOut, ReadOptions, Record
from extraction.errors import InputError
from extraction.outputs import check_new_folder
from extraction.pretrained import revision_of
from extraction.progress import progress
from narrative_chains.embeddings import Matrix
from narrative_chains.stories import reranking
from narrative_chains.stories.columns import as_columns, asked_for, labels_of
from narrative_chains.stories.heads import full_name
from narrative_chains.stories.language_choice import (
    check_language,
    languages_of,
    single_language,
    survey_stories,
)
from narrative_chains.stories.manifest import MANIFEST, Entry, Manifest
from narrative_chains.stories.pairs import closest_pairs
from narrative_chains.stories.reading import has_words
from narrative_chains.stories.recipes import COMPACT_RECIPE, SPARSE_RECIPE, check_aspect
from narrative_chains.stories.shards import Shards, VectorTable, text_key
from narrative_chains.stories.vectors import Embedded, SparseStoryVectors, StoryVectors, in_groups

_OPENING_CHARACTERS = 160


@dataclass(frozen=True)
class Hit:
    """A story that is like the query.

    Attributes:
        id: The story's id.
        score: What the hits are ordered by: the score after re-ranking, or else the cosine.
        opening: Its first words.
        cosine: The cosine of its vector and the query's.
    """

    id: str
    score: float
    opening: str
    cosine: float | None = None


@dataclass(frozen=True)
class Pair:
    """Two stories that are alike.

    Attributes:
        a: The id of one.
        b: The id of the other.
        score: Their cosine.
        positions: Their positions in the index's `documents`.
    """

    a: str
    b: str
    score: float
    positions: tuple[int, int]


class StoryIndex:
    """Opens an index of stories, or starts one.

    Args:
        folder: Where it is kept.
        lang: "de" or "en", or "multi" to read each story and query in its own language.
        aspect: "plot" or "overall", as for `StoryVectors.embed`.
        encoder: As for `StoryVectors`. By default the index's own.
        device: Where the encoders run. By default the fastest device that there is.

    Example:
        >>> index = StoryIndex("index", "en")
        >>> added = index.update("examples/en")
        >>> hits = index.search("A girl opens the door that she was told to leave shut.", top=3)
    """

    def __init__(
        self,
        folder: str | Path,
        lang: str,
        aspect: str = "plot",
        *,
        encoder: str | Path | None = None,
        device: str | None = None,
    ) -> None:
        self.folder = Path(folder)
        self.lang = lang
        self.aspect = check_aspect(aspect)
        self._device = device
        if (self.folder / MANIFEST).exists():
            self.manifest = Manifest.read(self.folder)
            self._check_settings({"lang": lang, "aspect": aspect})
            if encoder:
                self._find_encoder_at(full_name(encoder))
        else:
            check_new_folder(self.folder, "an index")
            languages_of(lang)  # refuses an unknown one
            name = full_name(encoder) if encoder else None
            self.manifest = Manifest(lang, aspect, COMPACT_RECIPE, name)
        self.shards = Shards(self.folder, self.manifest.recipe)

    @property
    def documents(self) -> list[Entry]:
        """The stories, in the order in which they were read."""
        return self.manifest.documents

    def update(
        self,
        paths: Paths,
        *,
        encoding: str | None = None,
        text_column: str = "text",
        id_column: str | None = None,
        columns: Sequence[str] = (),
    ) -> int:
        """Make the index list the stories under `paths`, and no others.

        Args:
            paths: Files, folders and zip archives, of any kind that `extract` reads.
            encoding: That of the text files. By default it is recognised.
            text_column: The column or key of the text, in tables.
            id_column: That of the id. By default "id", if there is one.
            columns: The further columns to store, by which the map can be coloured. No others are.

        Returns:
            How many texts had to be embedded. An interruption loses at most 64 of them.
        """
        files = [entry for entry in list_files(paths) if not self._holds(str(entry.file))]
        code = single_language(self.lang) or ""
        options = ReadOptions(code, encoding, text_column, id_column, keep_cells=True)
        survey_stories(map(_unless_empty, read_documents(files, options)), self.lang)

        def stories() -> Iterator[Document]:
            records = map(_unless_empty, read_documents(files, options))
            return (record for record in records if isinstance(record, Document))

        entries, labels = [], []
        for story in stories():
            entries.append(entry_of(story.id, story.text))
            labels.append(labels_of(story, options, self.lang))
        kept = asked_for(as_columns(labels), columns)
        missing = {entry.key for entry in entries if entry.key not in self.shards}
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / ".lock"):
            if missing:
                self._add(stories(), missing)
            if (entries, kept) != (self.documents, self.manifest.columns):
                self.list_documents(entries, kept)
        return len(missing)

    def list_documents(
        self, entries: list[Entry], columns: dict[str, list[str]] | None = None
    ) -> None:
        """Store which of the stories in the shards the index lists, and their further columns."""
        self.manifest.documents, self.manifest.columns = entries, columns or {}
        self.manifest.write(self.folder)
        vars(self).pop("vectors", None)

    def search(self, text: str, top: int = 10, *, rerank: bool | None = None) -> list[Hit]:
        """Find the stories that are most like a text.

        Args:
            text: The query: a story, or a summary of one.
            top: How many to return.
            rerank: Whether to score the best hundred again, by the order of their passages and by
                their own neighbours. That finds more of a tale's distant versions. By default it
                is done in a `plot` index of recipe 2 that has 20 stories or more.

        Returns:
            The hits, best first. For a story of the index itself, use `like`.
        """
        return list(self.ranking(self.embed_query(text), top, rerank=rerank).values())

    def like(self, doc_id: str, top: int = 10, *, rerank: bool | None = None) -> list[Hit]:
        """Find the stories that are most like one of the index's own.

        Args:
            doc_id: Its id, in any letter case.
            top: How many to return.
            rerank: As for `search`.

        Returns:
            The hits, best first. The story itself is not among them.
        """
        position = self.position_of(doc_id)
        return list(self.ranking(self.story(position), top, [position], rerank=rerank).values())

    def pairs(self, top: int = 10, *, exact: bool = False) -> list[Pair]:
        """Find the pairs of stories that are most alike.

        Args:
            top: How many to return.
            exact: Whether to compare all with all even above 20,000 stories, which is slow.

        Returns:
            The pairs, best first.
        """
        _check_top(top)
        if len(self.vectors) < 2:
            raise InputError("there is only one story, and so no pair. Name more with --in.")
        return [
            Pair(self.documents[a].id, self.documents[b].id, score, (a, b))
            for (a, b), score in closest_pairs(self.vectors, top, exact)
        ]

    def nearest(self, vector: Matrix, top: int = 10) -> list[Hit]:
        """Return the `top` stories nearest to a vector of the index's own recipe and aspect."""
        query = Embedded(vector, passages=np.zeros((0, 0), np.float32))
        return list(self.ranking(query, top, rerank=False).values())

    def embed_query(self, text: str) -> Embedded:
        """Embed a text as the index's stories were."""
        if not has_words(text):
            raise InputError("the query is empty. Check the file.")
        check_language(text, self.lang, "the query")
        return self._embedder.embed_readings([self._embedder.read(text)], self.aspect)[0]

    def ranking(
        self,
        query: Embedded,
        top: int,
        without: Collection[int] = (),
        *,
        rerank: bool | None = None,
    ) -> dict[int, Hit]:
        """Return the best hits by their positions, best first, leaving out those in `without`."""
        _check_top(top)
        has_passages = self.manifest.recipe != SPARSE_RECIPE
        if rerank is None:
            is_large = len(self.documents) >= reranking.FEWEST_STORIES
            rerank = has_passages and is_large and self.aspect == "plot"
        if rerank and not has_passages:
            raise InputError("an index of recipe 1 cannot re-rank. Choose a new --index.")
        if len(query.vector) != self.vectors.width:
            raise InputError(f"the vector is not of this index's recipe {self.manifest.recipe}.")
        cosines = self.vectors.cosines_with(query.vector)
        count = max(top, reranking.CANDIDATES) if rerank else top
        nearest = np.argsort(-cosines, kind="stable")[: count + len(without)].tolist()
        positions = [position for position in nearest if position not in without][:count]
        scores = cosines[positions]
        if rerank and positions:
            scores = reranking.rerank(query, [self.story(position) for position in positions])
        hits = {}
        for rank in np.argsort(-scores, kind="stable")[:top]:
            position = positions[rank]
            doc_id, _, opening = self.documents[position]
            hits[position] = Hit(doc_id, float(scores[rank]), opening, float(cosines[position]))
        return hits

    def position_of(self, doc_id: str) -> int:
        """Return where `documents` has this id, whatever its letter case or Unicode form."""
        ids = [entry.id for entry in self.documents]
        if (stored_id := match_id(doc_id, ids)) is None:
            raise InputError(f'the index has no story "{doc_id}". It has: {", ".join(ids[:5])} ...')
        return ids.index(stored_id)

    def positions_of_file(self, path: Path, text: str) -> list[int]:
        """Return where `documents` has this very file: its text, under its name."""
        key = entry_of(path.name, text).key
        names = {normal_id(path.name), normal_id(path.name).partition(".")[0], normal_id(path.stem)}
        return [
            position
            for position, entry in enumerate(self.documents)
            if entry.key == key and normal_id(entry.id).rpartition("/")[2] in names
        ]

    def story(self, position: int) -> Embedded:
        """Return the stored vectors of the story at this position in `documents`."""
        vector = self.vectors[[position]].whole()[0]
        return Embedded(vector, self.shards.passages(self.documents[position].key))

    @cached_property
    def vectors(self) -> VectorTable:
        """A row for each of `documents`."""
        if not self.documents:
            raise InputError(f"the index {self.folder} is empty. Name the stories with --in.")
        if not all(entry.key in self.shards for entry in self.documents):
            raise InputError(f"the index {self.folder} lacks vectors. Name its stories with --in.")
        return self.shards.table([entry.key for entry in self.documents])

    @cached_property
    def _embedder(self) -> StoryVectors:
        encoder = self.manifest.encoder
        if encoder and Path(encoder).is_absolute():
            if not Path(encoder).is_dir():
                raise InputError(
                    f"the index's encoder is no longer at {encoder}. Give its place with --encoder."
                )
            if self.manifest.provenance:
                self._find_encoder_at(encoder)  # it may have been trained on since
        kind = SparseStoryVectors if self.manifest.recipe == SPARSE_RECIPE else StoryVectors
        return kind.shared(self.lang, encoder, self._device)

    def _add(self, stories: Iterator[Document], missing: Collection[str]) -> None:
        def new_texts() -> Iterator[tuple[str, str]]:
            waiting = set(missing)
            for story in stories:
                if (key := entry_of(story.id, story.text).key) in waiting:
                    waiting.remove(key)
                    yield key, story.text

        embedder = self._embedder
        with progress(None, "Indexing", total=len(missing), unit=" stories", delay=2) as bar:
            for group in in_groups(new_texts(), lambda keyed: len(keyed[1])):
                readings = [embedder.read(text) for _, text in group]
                embedded = embedder.embed_readings(readings, self.aspect)
                # The manifest comes first, so that no shard is ever without its recipe.
                made_with = self.manifest.provenance | embedder.provenance(self.aspect)
                if made_with != self.manifest.provenance:
                    self.manifest.provenance = made_with
                    self.manifest.write(self.folder)
                self.shards.write([key for key, _ in group], embedded)
                bar.update(len(group))

    def _check_settings(self, asked: dict[str, object]) -> None:
        for name, value in asked.items():
            if (stored := getattr(self.manifest, name)) != value:
                raise InputError(
                    f'the index {self.folder} has the {name} "{stored}", not "{value}". '
                    "Ask for that, or choose another --index."
                )

    def _find_encoder_at(self, name: str) -> None:
        """Accept any name or folder that has the weights which the index was made with."""
        manifest = self.manifest
        if manifest.provenance.get(manifest.encoder or "") != revision_of(name):
            made_with = manifest.encoder or "the default encoders"
            raise InputError(
                f"the index {self.folder} was made with {made_with}, and {name} has other "
                "weights. Choose another --index, or leave out --encoder."
            )
        manifest.provenance[name] = manifest.provenance.pop(manifest.encoder or "")
        manifest.encoder = name

    def _holds(self, file: str) -> bool:
        return Path(file).resolve().is_relative_to(self.folder.resolve())


def entry_of(doc_id: str, text: str) -> Entry:
    """Return how an index lists a story."""
    story = without_boilerplate(text)
    return Entry(doc_id, text_key(story), " ".join(story[:_OPENING_CHARACTERS].split()))


def _unless_empty(record: Record) -> Record:
    if isinstance(record, Document) and not has_words(record.text):
        return LeftOut(record.file, record.line, "it is empty.")
    return record


def _check_top(top: int) -> None:
    if top < 1:
        raise InputError(f"top is {top}. Ask for 1 or more.")
