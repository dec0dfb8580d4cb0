"""German."""

from typing import TYPE_CHECKING

from extraction.languages.de.clitics import split_clitics
from extraction.languages.de.grammar import GermanGrammar
from extraction.languages.de.lemmas import known_infinitive
from extraction.languages.de.meanings import GermanMeanings
from extraction.languages.de.modality import GermanModality
from extraction.languages.de.names import GermanNames
from extraction.languages.de.orthography import GermanOrthography
from extraction.languages.de.referring import GermanReferring
from extraction.languages.de.repairs import mend
from extraction.languages.de.similarity import GermanSimilarity
from extraction.languages.de.speech import GermanSpeech
from extraction.languages.language import Language
from extraction.parse import Parse

if TYPE_CHECKING:
    import spacy


class German(Language):
    """German, as spaCy parses it: STTS tags and TIGER trees."""

    code = "de"
    name = "German"
    pipeline = "de_core_news_md"
    tag_attribute = "TAG"
    stop_verbs = frozenset("sein haben sagen gehen kommen sehen machen lassen geben wissen".split())
    negations = frozenset({"nicht", "nie"})

    grammar = GermanGrammar
    referring = GermanReferring()
    speech = GermanSpeech()
    modality = GermanModality()
    names = GermanNames()
    similarity = GermanSimilarity()
    orthography = GermanOrthography()
    meanings = GermanMeanings()

    name_tags = frozenset({"NE"})
    common_noun_tags = frozenset({"NN"})
    pronoun_tags = frozenset("PPER PRF PPOSAT PPOSS PDS PIS PRELS PRELAT PWS".split())
    full_verb_tags = frozenset("VVFIN VVIMP VVINF VVIZU VVPP".split())
    auxiliary_tags = frozenset("VAFIN VAIMP VAINF VAPP VMFIN VMINF VMPP".split())
    adjective_tags = frozenset({"ADJA", "ADJD"})
    leading_preposition_tags = frozenset({"APPR", "APPRART"})
    subject_labels = ("sb",)
    object_labels = ("oa", "oa2", "da", "og")

    def tokenise(self, nlp: "spacy.Language", text: str) -> "spacy.tokens.Doc":
        return split_clitics(nlp.make_doc(text), text)

    def infinitive(self, verb: str) -> str:
        return known_infinitive(verb.lower()) or verb.lower()

    def particle_verb(self, lemma: str, particle: str) -> str:
        # Treebanks have some lemmas with their particle and some without.
        return particle + lemma.removeprefix(particle)

    def mend(self, parse: Parse) -> None:
        mend(parse)

    def is_reflexive(self, parse: Parse, token: int) -> bool:
        return parse.lower[token] == "sich"
