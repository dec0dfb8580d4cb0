"""Score the extractor on annotated files. It is given their words and sentence breaks only."""

from collections.abc import Iterable
from pathlib import Path

from extraction.coref import Span
from extraction.coref.groundwork import Groundwork
from extraction.documents.conll import AnnotatedText, read_annotated
from extraction.documents.foreign import warn_if_foreign
from extraction.documents.reader import find_files
from extraction.documents.text import named_causes, naming
from extraction.errors import InputError
from extraction.extractor import Extractor
from extraction.languages.reference_terms import Form, Kind
from extraction.progress import progress
from extraction.scoring.attribution import b_cubed, has_main_character, participant_labels
from extraction.scoring.coref import conll_scores, matched_clusters
from extraction.scoring.events import event_scores
from extraction.scoring.running_text import running_text

ENTITIES = ("auto", "all", "ace")
_FILE_TYPES = (".conll", ".conllu", ".v4_gold_conll", ".gold_conll")


def score_files(
    paths: Iterable[str | Path],
    extractor: Extractor,
    entities: str = "auto",
    encoding: str | None = None,
) -> dict[str, float | str]:
    """Score coreference where the files have entities, and events where they have trees.

    Args:
        paths: CoNLL-2012, CoNLL-U or PCC files, or folders of them.
        extractor: What is scored.
        entities: What the gold data marks. "ace" is for data with only people, places,
            organisations and vehicles, and "all" for any other. "auto" chooses "ace" for LitBank,
            whose document ids end in "_brat".
        encoding: The files' encoding. None tells UTF-8, UTF-16 and Windows-1252 apart.

    Returns:
        Scores from 0 to 100, such as `conll_f1`, `attribution_f1` and `event_f1`, with the number
        of `documents` and `words`.
    """
    if entities not in ENTITIES:
        raise InputError(f'unknown --entities "{entities}". Choose from: {", ".join(ENTITIES)}.')
    lang = extractor.parser.lang
    texts = _read(paths, lang, encoding)
    if entities == "auto":
        entities = "ace" if all(text.id.endswith("_brat") for text in texts) else "all"
    has_entities = any(text.spans for text in texts)

    all_clusters, ace_clusters, participants, clauses = [], [], [], []
    for text in progress(texts, desc="Scoring", unit=" documents"):
        parse = extractor.parser.parse_words(text.sentences)
        if any(word_class != "_" for word_class in text.pos):  # events need universal trees
            clauses.append((text, parse.language.clauses(parse)))
        if has_entities:
            analysis = extractor.analyse_parse(parse)
            clusters = analysis.clusters
            all_clusters.append(matched_clusters(text, parse, clusters))
            if entities == "ace":
                clusters = without_things(analysis.parse, clusters)
                ace_clusters.append(matched_clusters(text, parse, clusters))
        if has_main_character(text):
            story = extractor.extract(running_text(text.sentences).text)
            participants.append(participant_labels(text, story))

    scores: dict[str, float | str] = {}
    if has_entities:
        scores |= conll_scores(ace_clusters or all_clusters)
        scores["entities"] = entities
        scores["conll_f1_all_entities"] = conll_scores(all_clusters)["conll_f1"]
        scores |= b_cubed(participants, "attribution")
        scores["attribution_participants"] = sum(map(len, participants))
    if clauses:
        scores |= event_scores(clauses, lang)
    return scores | {"documents": len(texts), "words": sum(text.length for text in texts)}


def without_things(text: Groundwork, clusters: list[list[Span]]) -> list[list[Span]]:
    """Drop the entities that our own classifier takes for things. Gold data has no say in it."""

    def is_thing(cluster: list[Span]) -> bool:
        heads = [span.head for span in cluster if span.head in text.candidate_at]
        if not text.cast.member_at.keys().isdisjoint(heads):
            return False
        mentions = [text.candidate_at[head] for head in heads]
        votes = Kind(*map(sum, zip(*(one.kind for one in mentions), strict=True)))
        if not any(votes):  # unknown names, and a "they" without a noun, are mostly people
            return not {one.form for one in mentions} <= {Form.NAME, Form.THEY}
        return votes.other > sum(votes) / 2

    return [cluster for cluster in clusters if not is_thing(cluster)]


def _read(paths: Iterable[str | Path], lang: str, encoding: str | None) -> list[AnnotatedText]:
    texts = []
    for file, _ in find_files(paths, _FILE_TYPES):
        with naming(file), named_causes(encoding):
            texts += read_annotated(file, lang, encoding)
    # One warning is enough for a corpus of hundreds of files.
    if texts:
        warn_if_foreign(
            max(texts, key=lambda text: text.length).running_text, lang, "the gold data"
        )
    if not any(text.spans or text.heads for text in texts):
        raise InputError("these files have neither coreference nor trees. Give annotated ones.")
    return texts
