"""Fit the tables and probes that say whether a noun means a person, and of which sex.

python scripts/fit_meaning.py CORPORA   # holds gum/train and litbank/train

English words are labelled by GUM's entity types and by the pronouns that refer to them. German
ones come from the model-labelled list german_nouns.json.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from sklearn.linear_model import LogisticRegression
from wordfreq import top_n_list

from coref_training.examples import NON_COMMERCIAL
from extraction.coref import Span
from extraction.documents.conll import AnnotatedText, read_annotated
from extraction.languages.reference_terms import Form, Kind
from extraction.parsing.meaning import SEXES, Meaning, apply_probe, telling_words, word_keys
from extraction.parsing.names import find_names
from extraction.parsing.parser import Parser
from extraction.progress import progress
from extraction.scoring.coref import align
from extraction.weights import FOLDER, Floats

KINDS = Kind._fields
PERSON, THING = KINDS.index("person"), KINDS.index("other")
TABLE_WORDS = 80_000
# The inverse strength of the regressions' penalty. The English labels are noisier.
TABLE_FREEDOM, PROBE_FREEDOM = 30, {"en": 10, "de": 30}

Labels = dict[str, dict[str, int]]  # for "kind" and for "sex", the class of each word


def english_labels(texts: Iterable[AnnotatedText]) -> Labels:
    """Give each word the class that most of its mentions have."""
    parser = Parser("en")
    kinds: dict[str, Counter[int]] = defaultdict(Counter)
    sexes: dict[str, Counter[int]] = defaultdict(Counter)
    for text in texts:
        parse = parser.parse_words(text.sentences)
        entity_of = {
            Span(*span, parse.span_head(*span)): number
            for number, cluster in enumerate(text.clusters)
            for span in cluster
        }
        candidates = parse.language.referring.candidates(parse, find_names(parse))
        candidate_of = {Span(one.start, one.end, one.head): one for one in candidates}
        matches = [
            (candidate_of[ours], gold) for ours, gold in align(entity_of, candidate_of).items()
        ]
        forms = Counter((entity_of[gold], candidate.form) for candidate, gold in matches)
        for candidate, gold in matches:
            if candidate.form >= Form.GROUP:
                continue
            kind_word, sex_word = telling_words(candidate, parse.words[candidate.head])
            if kind := text.kinds[gold.start, gold.end]:
                kinds[kind_word][KINDS.index(kind) if kind in KINDS else THING] += 1
            as_he, as_she = (forms[entity_of[gold], form] for form in (Form.HE, Form.SHE))
            is_surname = candidate.noun and len(candidate.names) == 1
            if as_he != as_she and not is_surname:
                sexes[sex_word][SEXES.index("male" if as_he > as_she else "female")] += 1
    return {
        probe: {word: counts.most_common(1)[0][0] for word, counts in votes.items()}
        for probe, votes in (("kind", kinds), ("sex", sexes))
    }


def german_labels() -> Labels:
    """Read the list of German nouns."""
    lists = json.loads(Path(__file__).with_name("german_nouns.json").read_text(encoding="utf-8"))
    kinds = dict.fromkeys(SEXES, PERSON) | {kind: number for number, kind in enumerate(KINDS)}
    return {
        "kind": {word: kind for name, kind in kinds.items() for word in lists[name].split()},
        "sex": {word: sex for sex, name in enumerate(SEXES) for word in lists[name].split()},
    }


def fit_probe(meaning: Meaning, labels: dict[str, int], freedom: float) -> Floats:
    """Return weights for `apply_probe`."""
    vectors, classes = meaning.vectors(list(labels)), np.array(list(labels.values()))
    is_known = vectors.any(1)
    model = LogisticRegression(C=freedom, max_iter=500).fit(vectors[is_known], classes[is_known])
    weights = np.vstack([model.coef_.T, model.intercept_])
    if weights.shape[1] == 1:  # two classes get one column
        weights = np.hstack([-weights / 2, weights / 2])
    return np.ascontiguousarray(weights, dtype=np.float32)


def word_table(large: Parser, labels: Labels) -> dict[str, np.ndarray]:
    """Fit probes on a large pipeline's vectors, and apply them to its commonest words."""
    lang, language = large.lang, large.language
    nlp = large.nlp
    if language.referring.capitalises_nouns:  # the German vectors are in order of frequency
        rows = nlp.vocab.vectors.key2row
        ranked = (nlp.vocab.strings[key] for key in sorted(rows, key=rows.__getitem__))
        nouns = [word for word in ranked if word.istitle()]
    else:
        nouns = [
            form for word in top_n_list(lang, TABLE_WORDS) for form in (word, word.capitalize())
        ]
    known = (word for word in nouns if word.isalpha() and nlp.vocab.has_vector(word))
    words = list(islice(known, TABLE_WORDS))
    keys, order = np.unique(word_keys(words), return_index=True)
    meaning = Meaning(large, weights={})
    vectors = meaning.vectors(words)[order]
    table: dict[str, np.ndarray] = {f"words.{lang}": keys}
    for probe, classes in labels.items():
        shares = apply_probe(fit_probe(meaning, classes, TABLE_FREEDOM), vectors)
        table[f"words.{lang}.{probe}"] = (255 * shares).round().astype(np.uint8)
    return table


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("corpora", type=Path)
    arguments.add_argument("--size", default="lg", help="of the pipelines that fill the tables")
    arguments.add_argument("--out", type=Path, default=FOLDER)
    options = arguments.parse_args()
    folder = options.corpora
    files = [file for name in ("gum", "litbank") for file in (folder / name / "train").iterdir()]
    files = [file for file in files if not NON_COMMERCIAL.match(file.name)]
    texts = (
        text for file in progress(sorted(files), "Parsing") for text in read_annotated(file, "en")
    )
    weights: dict[str, np.ndarray] = {}
    for lang, labels in {"en": english_labels(texts), "de": german_labels()}.items():
        parser = Parser(lang)
        weights |= word_table(Parser(lang, parser.language.pipeline_of_size(options.size)), labels)
        meaning = Meaning(parser, weights={})
        for probe, classes in labels.items():
            weights[f"{probe}.{lang}"] = fit_probe(meaning, classes, PROBE_FREEDOM[lang])
    save_file(weights, options.out / "meaning.safetensors")


if __name__ == "__main__":
    main()
