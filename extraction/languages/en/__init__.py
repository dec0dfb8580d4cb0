"""English."""

from typing import TYPE_CHECKING

from extraction.languages.en.grammar import EnglishGrammar
from extraction.languages.en.meanings import EnglishMeanings
from extraction.languages.en.modality import EnglishModality
from extraction.languages.en.names import EnglishNames
from extraction.languages.en.orthography import EnglishOrthography
from extraction.languages.en.referring import EnglishReferring
from extraction.languages.en.repairs import mend
from extraction.languages.en.similarity import EnglishSimilarity
from extraction.languages.en.speech import EnglishSpeech
from extraction.languages.language import Language
from extraction.parse import Parse

if TYPE_CHECKING:
    import spacy


class English(Language):
    """English, as spaCy parses it: Penn Treebank tags and ClearNLP trees."""

    code = "en"
    name = "English"
    pipeline = "en_core_web_md"
    tag_attribute = "TAG"
    # These take as long as the parser, and give the same lemma to every occurrence of a word and
    # tag, so `lemma` runs them once for each.
    skipped_components = ("attribute_ruler", "lemmatizer")
    stop_verbs = frozenset("be have do say go come see make take know".split())
    negations = frozenset({"not", "never"})

    grammar = EnglishGrammar
    referring = EnglishReferring()
    speech = EnglishSpeech()
    modality = EnglishModality()
    names = EnglishNames()
    similarity = EnglishSimilarity()
    orthography = EnglishOrthography()
    meanings = EnglishMeanings()

    name_tags = frozenset({"NNP", "NNPS"})
    common_noun_tags = frozenset({"NN", "NNS"})
    pronoun_tags = frozenset({"PRP", "PRP$", "WP", "WP$"})
    full_verb_tags = frozenset("VB VBD VBG VBN VBP VBZ".split())
    auxiliary_tags = frozenset({"MD"})
    adjective_tags = frozenset({"JJ", "JJR", "JJS"})
    subject_labels = ("nsubj", "nsubjpass")
    object_labels = ("dobj", "dative")

    def lemma(self, nlp: "spacy.Language", word: str, tag: str) -> str:
        from spacy.tokens import Doc

        if tag not in self.full_verb_tags and tag != "NNS":
            return super().lemma(nlp, word, tag)
        doc = Doc(nlp.vocab, words=[word], tags=[tag])
        for component in self.skipped_components:
            if nlp.has_pipe(component):
                doc = nlp.get_pipe(component)(doc)
        return doc[0].lemma_ or word.lower()

    def infinitive(self, verb: str) -> str:
        import simplemma

        form, *particles = verb.lower().replace("_", " ").split() or [""]
        return "_".join([form and simplemma.lemmatize(form, "en"), *particles])

    def mend(self, parse: Parse) -> None:
        mend(parse)

    def is_reflexive(self, parse: Parse, token: int) -> bool:
        return self.is_pronoun(parse, token) and parse.lower[token].endswith(("self", "selves"))
