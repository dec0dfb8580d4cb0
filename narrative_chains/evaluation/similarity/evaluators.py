"""One evaluator for each kind of data. All of them take any of the methods."""

import io
import json
import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from extraction.documents.gutenberg import without_boilerplate
from extraction.documents.reader import read_all
from extraction.documents.records import Document, ReadOptions
from extraction.errors import InputError
from narrative_chains.evaluation import Metrics
from narrative_chains.evaluation.similarity import datasets, renaming
from narrative_chains.evaluation.similarity.datasets import TextOrChains
from narrative_chains.evaluation.similarity.intervals import estimates, mean
from narrative_chains.evaluation.similarity.methods import (
    METHODS,
    MODEL_METHODS,
    RERANKED,
    Collection,
    MethodSettings,
)
from narrative_chains.evaluation.similarity.ranking import retrieval_figures, wins
from narrative_chains.evaluation.similarity.scorers import Scorer
from narrative_chains.evaluation.statistics import Values, partial_pearson, pearson, spearman
from narrative_chains.models.trained import TrainedModel
from narrative_chains.ranges import Count
from narrative_chains.stories.language_choice import languages_of, survey_stories
from narrative_chains.stories.shards import text_key

log = logging.getLogger(__name__)

_WIDEST_SUBMISSION = 8192  # that SemEval-2026 accepts
_RENAMED_WORDS = 300
_STEADY_COSINE = 0.97


class SimilarityEvaluator(ABC):
    """Reads its data when built, and scores every method on it when called.

    Args:
        path: The data.
        lang: The stories' language, or "multi" to read each in its own.
        methods: Some of `METHODS`. By default the cloze model that it is called with, or without
            one `usual_methods`.
        word_vectors: For the word methods: "fasttext", "spacy_md", "spacy_lg", or a file.
        encoding: That of the data. By default it is recognised.
        articles: Where the texts are, for the SemEval tasks.
        limit: The most stories that `Renaming` takes.
        text_column: The column of the texts, for `Retrieval`.
        label_column: That of their labels.
        encoder: A story_encoder run, or a model's name or folder, for the story vectors.
        device: Where the encoders run and the scores are computed.
    """

    usual_methods: tuple[str, ...] = ("plot", "overall", "chains", "tfidf")
    known_methods: tuple[str, ...] = METHODS

    def __init__(
        self,
        path: str | None,
        lang: str | None,
        methods: Sequence[str] | None = None,
        word_vectors: str = "fasttext",
        encoding: str | None = None,
        articles: str | None = None,
        limit: Count = 200,
        text_column: str = "text",
        label_column: str = "label",
        encoder: str | None = None,
        device: str = "auto",
    ) -> None:
        if not lang:
            raise InputError("say which language the stories have: lang=de, lang=en or lang=multi.")
        location = Path(path).expanduser() if path else self.default_path(lang)
        if not location:
            raise InputError("say where the data is: evaluator.path=PATH.")
        if unknown := set(methods or ()) - set(self.known_methods):
            choices = ", ".join(self.known_methods)
            raise InputError(f'unknown method "{min(unknown)}". Choose from: {choices}.')
        languages_of(lang)  # refuses an unknown one
        self.path = location
        self.articles = Path(articles).expanduser() if articles else None
        self.lang = lang
        self.methods = methods
        self.encoding = encoding
        self.limit = limit
        self.text_column = text_column
        self.label_column = label_column
        self.settings = MethodSettings(lang, word_vectors, encoder, device)
        self.trained: TrainedModel | None = None
        self.collection = Collection(self.read(), self.settings)
        texts = dict.fromkeys(text for text in self.collection.stories if isinstance(text, str))
        if texts:
            numbered = enumerate(texts, 1)
            survey_stories((Document(f"text {number}", text) for number, text in numbered), lang)

    @staticmethod
    def default_path(lang: str | None) -> Path | None:
        """Return the data that comes with the package for this language, if there is any."""
        return None

    @abstractmethod
    def read(self) -> Sequence[TextOrChains]:
        """Read the data, and return the stories that are to be compared."""

    @abstractmethod
    def measure(self, scorers: Mapping[str, Scorer]) -> Metrics:
        """Return the figures, given each method as applied to the stories that `read` returned."""

    def __call__(self, trained: TrainedModel | None = None) -> Metrics:
        """Return METHOD/FIGURE, times 100, each with its interval, and the data's counts."""
        has_texts = isinstance(self.collection.stories[0], str)
        usual = ("model",) if trained else self.usual_methods if has_texts else ("chains",)
        methods = self.methods or usual
        if set(methods) & set(MODEL_METHODS) and (not trained or trained.lang != self.lang):
            raise InputError(f'the model methods need a model for "{self.lang}": run=MODEL.')
        self.trained = trained
        return self.measure({method: self.collection.scorer(method, trained) for method in methods})

    def provenance(self) -> dict[str, str]:
        """Return the version of each pretrained model behind the figures, by its name."""
        return self.collection.provenance()

    def against_first(self, scorers: Mapping[str, Scorer], size: int) -> dict[str, Values]:
        """For stories in groups of `size`, return [groups, size - 1] the first against the rest."""
        firsts = range(0, len(self.collection.stories), size)
        return {
            method: np.array(
                [scorer.scores(first, np.s_[first + 1 : first + size]) for first in firsts]
            )
            for method, scorer in scorers.items()
        }


class Pairs(SimilarityEvaluator):
    """Correlation with ratings, over all pairs and over those with chains on both sides."""

    def read(self) -> Sequence[TextOrChains]:
        self.pairs = self.read_pairs()
        return [story for pair in self.pairs for story in (pair.first, pair.second)]

    def read_pairs(self) -> list[datasets.Pair]:
        """Read the rated pairs."""
        return datasets.read_pairs(self.path, self.encoding)

    def measure(self, scorers: Mapping[str, Scorer]) -> Metrics:
        scores = {name: each[:, 0] for name, each in self.against_first(scorers, 2).items()}
        stories = self.collection.stories
        has_text = [not isinstance(story, str) or bool(story.strip()) for story in stories]
        has_chains = [bool(story.chains) for story in self.collection.chains]
        both_have_text = np.reshape(has_text, (-1, 2)).all(axis=1)
        both_have_chains = np.reshape(has_chains, (-1, 2)).all(axis=1)
        metrics: Metrics = {
            "pairs": len(self.pairs),
            "pairs_without_text": int((~both_have_text).sum()),
            "pairs_without_chains": int((~both_have_chains).sum()),
        }
        for prefix, kept in (("", np.ones_like(both_have_chains)), ("nonempty/", both_have_chains)):
            kept_scores = {method: values[kept] for method, values in scores.items()}
            ratings = {
                name: np.array([pair.ratings[name] for pair in self.pairs])[kept]
                for name in self.pairs[0].ratings
            }
            for name, rated in ratings.items():
                metrics |= estimates(f"{prefix}{name}/pearson", pearson, kept_scores, rated)
                metrics |= estimates(f"{prefix}{name}/spearman", spearman, kept_scores, rated)
            if "narrative" in ratings:
                both = ratings["narrative"], ratings["entities"]
                name = f"{prefix}narrative/partial"
                metrics |= estimates(name, partial_pearson, kept_scores, *both)
        return metrics


class SemEval2022(Pairs):
    """The rated news pairs of SemEval-2022's Task 8."""

    def read_pairs(self) -> list[datasets.Pair]:
        return datasets.read_semeval2022(self.path, self.articles, self.lang)


class Triples(SimilarityEvaluator):
    """Which of two stories is closer to the anchor? Triples without a label are only predicted."""

    def read(self) -> Sequence[TextOrChains]:
        self.triples = datasets.read_triples(self.path, self.encoding)
        return [text for triple in self.triples for text in (triple.anchor, triple.a, triple.b)]

    def measure(self, scorers: Mapping[str, Scorer]) -> Metrics:
        scores = self.against_first(scorers, 3)
        self.margins = {method: each[:, 0] - each[:, 1] for method, each in scores.items()}
        is_labelled = np.array([triple.a_is_closer is not None for triple in self.triples])
        signs = np.array([1 if triple.a_is_closer else -1 for triple in self.triples])
        right = {method: wins(each * signs)[is_labelled] for method, each in self.margins.items()}
        anchors = [triple.anchor for triple in self.triples if triple.a_is_closer is not None]
        counts: Metrics = {"triples": len(self.triples), "labelled": len(anchors)}
        return counts | estimates("accuracy", mean, right, clusters=list(map(text_key, anchors)))

    def files(self) -> dict[str, bytes]:
        """Return the first method's answers, as a file by its name."""
        lines = []
        for triple, margin in zip(self.triples, next(iter(self.margins.values())), strict=True):
            texts = {"anchor_text": triple.anchor, "text_a": triple.a, "text_b": triple.b}
            lines.append(json.dumps(texts | {"text_a_is_closer": bool(margin > 0)}) + "\n")
        return {"track_a.jsonl": "".join(lines).encode()}


class SemEval2026(Triples):
    """SemEval-2026's Task 4. `articles` is track B's file, by default the one beside track A's."""

    def read(self) -> Sequence[TextOrChains]:
        texts = super().read()
        beside = self.path.with_name(self.path.name.replace("track_a", "track_b"))
        track_b = self.articles or (beside if beside != self.path and beside.is_file() else None)
        if track_b:
            documents = read_all([track_b], ReadOptions("", self.encoding))
            self.track_b: Sequence[TextOrChains] = [document.text for document in documents]
        else:
            log.warning(
                "warning: track_b.npy will hold the triples' stories, in the order in which they "
                "first appear. For a submission, give track B's file as evaluator.articles."
            )
            self.track_b = list(dict.fromkeys(texts))
        return texts

    def files(self) -> dict[str, bytes]:
        """Return both tracks' submissions, by the first method. Track B has a row for each line."""
        method = next(iter(self.margins))
        vectors = Collection(self.track_b, self.settings).scorer(method, self.trained).vectors()
        if vectors.shape[1] > _WIDEST_SUBMISSION:
            message = "warning: the task accepts at most %d numbers a story. Use plot."
            log.warning(message, _WIDEST_SUBMISSION)
        content = io.BytesIO()
        np.save(content, vectors)
        return super().files() | {"track_b.npy": content.getvalue()}


class Retrieval(SimilarityEvaluator):
    """Do stories of one label, such as the versions of a tale, find each other?

    Each is searched for among all the others. The first method, TF-IDF by default, is the one that
    the differences refer to.
    """

    usual_methods = ("tfidf", "plot", RERANKED, "overall")
    known_methods = (*METHODS, RERANKED)

    def read(self) -> Sequence[TextOrChains]:
        self.data = datasets.read_labelled(
            self.path, self.text_column, self.label_column, self.encoding
        )
        return self.data.texts

    def measure(self, scorers: Mapping[str, Scorer]) -> Metrics:
        counts: Metrics = {"stories": len(self.data.texts), "queries": len(self.data.queries)}
        return counts | retrieval_figures(self.data, scorers)


class Remakes(SimilarityEvaluator):
    """Is the nearest plot a remake? Asked of the plots as they are, and with other names."""

    known_methods = Retrieval.known_methods

    def read(self) -> Sequence[TextOrChains]:
        self.films = datasets.read_remakes(self.path)
        self.renamed = Collection(renaming.renamed(self.films.texts, self.lang), self.settings)
        return self.films.texts

    def measure(self, scorers: Mapping[str, Scorer]) -> Metrics:
        counts: Metrics = {"plots": len(self.films.texts), "queries": len(self.films.queries)}
        renamed = {method: self.renamed.scorer(method, self.trained) for method in scorers}
        as_they_are = retrieval_figures(self.films, scorers)
        return counts | as_they_are | retrieval_figures(self.films, renamed, "renamed/")


class Renaming(SimilarityEvaluator):
    """Is a renamed story nearer to its original than another story that has the original's names?

    It takes the first 300 words of up to `limit` documents, spread evenly, if they have names.
    """

    def read(self) -> Sequence[TextOrChains]:
        documents = read_all([self.path], ReadOptions("", self.encoding))
        step = max(len(documents) // self.limit, 1)
        texts = [without_boilerplate(document.text) for document in documents[::step]]
        openings = [renaming.opening(text, _RENAMED_WORDS) for text in texts[: self.limit]]
        with_names = zip(openings, renaming.find_names(openings, self.lang), strict=True)
        named = [(text, names) for text, names in with_names if names]
        if len(named) < 2:
            raise InputError(f"{self.path} has fewer than two stories with names. Give more.")
        others = named[len(named) // 2 :] + named[: len(named) // 2]
        twins = renaming.renamed([text for text, _ in named], self.lang)
        return [
            story
            for (text, names), twin, other in zip(named, twins, others, strict=True)
            for story in (text, twin, renaming.with_names(*other, names, self.lang))
        ]

    def measure(self, scorers: Mapping[str, Scorer]) -> Metrics:
        scores = self.against_first(scorers, 3)
        twins = {method: each[:, 0] for method, each in scores.items()}
        nearer = {method: wins(each[:, 0] - each[:, 1]) for method, each in scores.items()}
        steady = {method: (each >= _STEADY_COSINE).astype(float) for method, each in twins.items()}
        metrics: Metrics = {"stories": len(self.collection.stories) // 3}
        metrics |= estimates("nearer", mean, nearer)
        metrics |= estimates("cosine", mean, twins)
        return metrics | estimates("cosine_from_97", mean, steady)
