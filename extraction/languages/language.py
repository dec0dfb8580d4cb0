"""The one interface to all that differs between languages."""

from typing import TYPE_CHECKING

from extraction.languages.grammar import Clause, Grammar
from extraction.languages.meanings import Meanings
from extraction.languages.modality import Modality
from extraction.languages.names import Names
from extraction.languages.orthography import Orthography
from extraction.languages.referring import Referring
from extraction.languages.similarity import Similarity
from extraction.languages.speech import Speech
from extraction.languages.universal import UniversalGrammar
from extraction.parse import Parse

if TYPE_CHECKING:
    import spacy


class Language:
    """A language. A subclass sets `code`, `name` and `pipeline`, and may leave the rest.

    The defaults read Universal Dependencies, which most spaCy pipelines write, and know no word
    of any language. The questions take a parse and the position of a token in it.

    Attributes:
        code: What users give as `lang`. It is also the `lang` of the spaCy pipelines.
        name: The language's name in English, for messages.
        pipeline: The default spaCy pipeline: the name of a package, or a folder.
        tag_attribute: Which of spaCy's attributes becomes `Parse.tags`: "POS" for the universal
            word classes, or "TAG" for the treebank's own.
        skipped_components: The pipeline's components that are not run over the text.
        stop_verbs: Lemmas so common that they say little about a plot. Cloze models do not read
            them: they count the commonest verbs of their own training data.
        negations: The words that deny a verb where users type an event, as in "(A, not go)".
        grammar: Reads clauses off a parse.
        referring: Pronouns, noun phrases and agreement, for coreference.
        speech: Quotation marks and verbs of speaking.
        modality: What marks an event as only wished, ordered, asked or supposed.
        names: Tells names from other words.
        similarity: The encoders and word lists for comparing stories.
        orthography: Old spellings, and the words by which the language is recognised.
        meanings: Pronouns, plurals, synonyms and opposites, for searching a corpus.
    """

    code: str
    name: str
    pipeline: str
    tag_attribute = "POS"
    skipped_components: tuple[str, ...] = ()
    stop_verbs: frozenset[str] = frozenset()
    negations: frozenset[str] = frozenset()

    grammar: type[Grammar] = UniversalGrammar
    referring: Referring = Referring()
    speech: Speech = Speech()
    modality: Modality = Modality()
    names: Names = Names()
    similarity: Similarity = Similarity()
    orthography: Orthography = Orthography()
    meanings: Meanings = Meanings()

    name_tags = frozenset({"PROPN"})
    common_noun_tags = frozenset({"NOUN"})
    pronoun_tags = frozenset({"PRON"})
    full_verb_tags = frozenset({"VERB"})
    auxiliary_tags = frozenset({"AUX"})
    adjective_tags = frozenset({"ADJ"})
    # Prepositions that the treebank's coreference data counts as part of a mention.
    leading_preposition_tags: frozenset[str] = frozenset()
    subject_labels: tuple[str, ...] = ("nsubj", "nsubj:pass")
    object_labels: tuple[str, ...] = ("obj", "iobj")

    def pipeline_of_size(self, size: str) -> str:
        """Return the name of the default pipeline's sibling of the size "sm", "md" or "lg".

        The static word vectors of a language are those of its "md" or "lg" pipeline. A pipeline
        whose name has no size is returned as it is.
        """
        family, _, default_size = self.pipeline.rpartition("_")
        return f"{family}_{size}" if default_size in ("sm", "md", "lg") else self.pipeline

    def tokenise(self, nlp: "spacy.Language", text: str) -> "spacy.tokens.Doc":
        """Return the text split into the tokens that the pipeline `nlp` is to parse."""
        return nlp.make_doc(text)

    def lemma(self, nlp: "spacy.Language", word: str, tag: str) -> str:
        """Return the lemma of a word with this tag, for which the pipeline `nlp` gave none."""
        return word if tag in self.name_tags else word.lower()

    def infinitive(self, verb: str) -> str:
        """Return the lemma that events have for a verb form on its own, such as a typed one."""
        return verb.lower()

    def particle_verb(self, lemma: str, particle: str) -> str:
        """Return the one lemma of a verb and its particle, such as "give_up"."""
        return f"{lemma}_{particle}"

    def mend(self, parse: Parse) -> None:
        """Correct the parser's typical mistakes, in place. A second call does no harm."""

    def clauses(self, parse: Parse, adjectives: bool = False) -> list[Clause]:
        """Find who does what to whom.

        Args:
            parse: A parsed text.
            adjectives: Whether "she was sad" is a clause too.

        Returns:
            The clauses that are events, in text order.
        """
        return self.grammar(parse).clauses(adjectives)

    def is_name(self, parse: Parse, token: int) -> bool:
        """Return whether the token is tagged as a proper name. `names` weighs more evidence."""
        return parse.tags[token] in self.name_tags

    def is_noun(self, parse: Parse, token: int) -> bool:
        """Return whether the token is a common noun or a name."""
        return parse.tags[token] in self.common_noun_tags or self.is_name(parse, token)

    def is_pronoun(self, parse: Parse, token: int) -> bool:
        """Return whether the token is a pronoun of any kind, possessives included."""
        return parse.tags[token] in self.pronoun_tags

    def is_reflexive(self, parse: Parse, token: int) -> bool:
        """Return whether the token can only mean its clause's subject, as "herself" does."""
        return "Reflex=Yes" in parse.morphs[token]

    def is_verb(self, parse: Parse, token: int) -> bool:
        """Return whether the token is a verb of any kind, auxiliaries and modals included."""
        return parse.tags[token] in self.auxiliary_tags or self.is_full_verb(parse, token)

    def is_full_verb(self, parse: Parse, token: int) -> bool:
        """Return whether the token is a verb whose tag is not that of an auxiliary or modal."""
        return parse.tags[token] in self.full_verb_tags

    def is_adjective(self, parse: Parse, token: int) -> bool:
        """Return whether the token is an adjective."""
        return parse.tags[token] in self.adjective_tags

    def subjects_of(self, parse: Parse, verb: int) -> list[int]:
        """Return the grammatical subjects that hang on this verb itself, passive ones included."""
        return parse.dependents(verb, *self.subject_labels)

    def objects_of(self, parse: Parse, verb: int) -> list[int]:
        """Return the objects without a preposition that hang on this verb, datives included."""
        return parse.dependents(verb, *self.object_labels)

    def conjuncts(self, parse: Parse, token: int) -> list[int]:
        """Return the token and those coordinated after it: Paul and Greta, given Paul."""
        return self.grammar(parse).conjuncts(token)
