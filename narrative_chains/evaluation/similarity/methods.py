"""The ways to score two stories: our story vectors, two baselines, and the first paper's."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, compress

import numpy as np
import torch

from extraction.documents.gutenberg import without_boilerplate
from extraction.errors import InputError
from extraction.events import Story
from extraction.languages import Language, get_language
from extraction.pretrained import choose_device
from extraction.progress import progress
from narrative_chains.data.prepare import encode_stories
from narrative_chains.embeddings import Matrix, WordEmbeddings, lookup
from narrative_chains.embeddings.fasttext import FastText
from narrative_chains.embeddings.spacy_vectors import SpacyVectors
from narrative_chains.evaluation.similarity.datasets import TextOrChains
from narrative_chains.evaluation.similarity.scorers import Bags, Reranked, Scorer, TfIdf, Vectors
from narrative_chains.models.story_states import story_states
from narrative_chains.models.trained import TrainedModel
from narrative_chains.stories.language_choice import MULTI
from narrative_chains.stories.reading import Reading
from narrative_chains.stories.vectors import Embedded, StoryVectors
from narrative_chains.stories.words import sparse_vector, stem_weights

WORD_METHODS = ("all_words", "all_verbs", "chain_verbs", "chain_mean")
MODEL_METHODS = ("model", "model_shuffled", "model_no_entities")
METHODS = ("plot", "overall", "chains", "tfidf", "sentence_encoder", *WORD_METHODS, *MODEL_METHODS)
RERANKED = "reranked"  # ranks a collection, and so cannot score a single pair


@dataclass(frozen=True)
class MethodSettings:
    """What the methods are run with.

    Attributes:
        lang: A language's code, or "multi".
        word_vectors: For the word methods: "fasttext", "spacy_md", "spacy_lg", or a file.
        encoder: That of the story vectors, or None for the defaults.
        device: Where the encoders run and the scores are computed.
    """

    lang: str
    word_vectors: str
    encoder: str | None
    device: str


class Collection:
    """Stories as every method sees them. What needs no cloze model is worked out once.

    Args:
        stories: Texts, or the chains of texts that are not public.
        settings: What the methods are run with.
    """

    def __init__(self, stories: Sequence[TextOrChains], settings: MethodSettings) -> None:
        self.stories = stories
        self._settings = settings
        self._device = choose_device(settings.device)
        self._scorers: dict[str, Scorer] = {}
        self._embedded: dict[str, list[Embedded]] = {}

    def scorer(self, method: str, trained: TrainedModel | None = None) -> Scorer:
        """Apply one of `METHODS`. Those in `MODEL_METHODS` need a `trained` cloze model."""
        if trained and method in MODEL_METHODS:
            return self._model_states(trained, method)
        if method not in self._scorers:
            self._scorers[method] = self._apply(method)
        return self._scorers[method]

    def provenance(self) -> dict[str, str]:
        """Return the version of each model behind the story vectors that have been made."""
        versions = (self._embedder.provenance(aspect) for aspect in self._embedded)
        return {name: version for each in versions for name, version in each.items()}

    @property
    def chains(self) -> list[Story]:
        """Each story's events and chains."""
        return [story for story, _, _ in self._extracted]

    @cached_property
    def _extracted(self) -> list[tuple[Story, Language, list[str]]]:
        """Each story with its language, and the words of its chains."""
        extracted = []
        for story in progress(self.stories, "Extracting", delay=2, leave=False):
            if isinstance(story, Story):
                # Released chains have no text by which names could be told from other words.
                extracted.append((story, get_language(self._settings.lang), _verbs(story)))
            else:
                reading = self._embedder.read(story)
                words = _verbs(reading.story) + _participants_without_names(reading)
                extracted.append((reading.story, reading.language, words))
        return extracted

    @cached_property
    def _embedder(self) -> StoryVectors:
        settings = self._settings
        return StoryVectors(
            settings.lang,
            cache=True,
            encoder=settings.encoder,
            device=settings.device,
        )

    def _apply(self, method: str) -> Scorer:
        if method in WORD_METHODS:
            return self._word_vectors(method)
        if method == "tfidf":
            return TfIdf([without_boilerplate(text) for text in self._texts(method)])
        if method == RERANKED:
            return Reranked(self._story_vectors("plot"), self._device)
        if method == "chains":
            rows = [
                sparse_vector(stem_weights(words, language.similarity))
                for _, language, words in self._extracted
            ]
        elif method == "sentence_encoder":
            rows = self._plain_encoding()
        else:
            rows = [story.vector for story in self._story_vectors(method)]
        return Vectors(torch.from_numpy(np.array(rows)).to(self._device))

    def _texts(self, method: str) -> list[str]:
        texts = [story for story in self.stories if isinstance(story, str)]
        if len(texts) < len(self.stories):
            raise InputError(
                f'"{method}" needs texts, and released pairs hold only chains. Set '
                "evaluator.methods to some of chains, chain_verbs, chain_mean and model."
            )
        return texts

    def _story_vectors(self, aspect: str) -> list[Embedded]:
        if aspect not in self._embedded:
            texts = self._texts(aspect)
            self._embedded[aspect] = list(self._embedder.embed_stories(texts, aspect))
        return self._embedded[aspect]

    def _plain_encoding(self) -> list[Matrix]:
        """The paper's baseline, which reads only as much of a text as the model takes at once."""
        texts = [without_boilerplate(text) for text in self._texts("sentence_encoder")]
        rows = self._embedder.encoder_of("opening")(texts)
        return [row * bool(text.strip()) for row, text in zip(rows, texts, strict=True)]

    def _word_vectors(self, method: str) -> Bags:
        """Each story is a list of items, and an item is the sum of its words' vectors."""
        source = self._word_embeddings()
        stories: list[list[list[str]]]
        if method == "chain_mean":
            stories = [_verbs_by_chain(story) for story in self.chains]
        elif method == "chain_verbs":
            verbs_of = (chain.from_iterable(_verbs_by_chain(story)) for story in self.chains)
            stories = [[[verb] for verb in verbs] for verbs in verbs_of]
        else:
            readings = map(self._embedder.read, self._texts(method))
            words_of = (_words(reading, only_verbs=method == "all_verbs") for reading in readings)
            stories = [[[word] for word in words] for words in words_of]
        # The full stop gives the vectors' width even where no story has a word.
        words = sorted({word for story in stories for item in story for word in item} | {"."})
        vector_of = dict(zip(words, lookup(source, words), strict=True))
        bags = []
        for story in stories:
            sums = [sum(vector_of[word] for word in item) for item in story]
            bag = np.array(sums, dtype=np.float32).reshape(len(story), len(vector_of["."]))
            bags.append(torch.from_numpy(bag).to(self._device))
        return Bags(bags)

    def _word_embeddings(self) -> WordEmbeddings:
        lang, name = self._settings.lang, self._settings.word_vectors
        if lang == MULTI:
            raise InputError("word vectors are of one language. Name it as lang.")
        if name in ("spacy_md", "spacy_lg"):
            return SpacyVectors(lang, name.removeprefix("spacy_"))
        return FastText(lang, None if name == "fasttext" else name)

    def _model_states(self, trained: TrainedModel, method: str) -> Vectors:
        """As in the paper: the mean over a story's chains of the mean over their windows."""
        stories = list(map(_shuffled, self.chains)) if method == "model_shuffled" else self.chains
        knows_documents = any(story.words for story in stories)
        data = encode_stories(stories, trained.model.vocabulary, knows_documents)
        data = data.to(trained.model.log_prior.device)
        entities = method != "model_no_entities"
        states = story_states(trained.model, data, len(stories), entities=entities)
        return Vectors(torch.zeros(len(stories), 1) if states is None else states)


def _verbs(story: Story) -> list[str]:
    """Those of the events with participants, without a particle."""
    return [event.verb.partition("_")[0] for event in story.events if event.mentions]


def _verbs_by_chain(story: Story) -> list[list[str]]:
    return [[event.verb for event in story.events_of(each)] for each in story.chains]


def _participants_without_names(reading: Reading) -> list[str]:
    name_starts = set(compress(reading.parse.starts, reading.masked.is_name))
    mentions = (mention for event in reading.story.events for mention in event.mentions)
    return [mention.head for mention in mentions if mention.start not in name_starts]


def _words(reading: Reading, only_verbs: bool) -> list[str]:
    parse, language = reading.parse, reading.language
    if only_verbs:
        return [
            word for token, word in enumerate(parse.words) if language.is_full_verb(parse, token)
        ]
    return [word for word in parse.words if word[0].isalnum()]


def _shuffled(story: Story) -> Story:
    order = random.Random(0).sample(range(len(story.events)), len(story.events))
    new_position = {old: new for new, old in enumerate(order)}
    chains = tuple(
        replace(each, events=tuple(sorted(new_position[old] for old in each.events)))
        for each in story.chains
    )
    return replace(story, events=tuple(story.events[old] for old in order), chains=chains)
