"""How a language marks direct speech, and who speaks."""

from extraction.parse import Parse


class Speech:
    """The marks and words of direct speech. A tag is the narrator's "said the wolf".

    Without any word lists, quotes are still found, and a tag's subject is their speaker.

    Attributes:
        opening_marks: The marks that open a quote, where a text's spacing does not tell.
        closing_marks: Those that close one.
        verbs: The lemmas of the verbs in tags. The next five are among them.
        reply_verbs: Those that show a change of speaker, such as "answer".
        resuming_verbs: Those that show none, such as "continue".
        sound_verbs: Those that need no words, such as "sigh".
        thought_verbs: Those of words that nobody hears, such as "think".
        addressing_verbs: Those whose object is the one spoken to, such as "ask".
        addressee_prepositions: What stands before the one spoken to, as in "said to her".
        particles: What completes a tag's verb before its subject, as in "put in Jo".
        address_words: What may stand in a form of address beside nouns and adjectives, such as
            "my" in "my dear child". In lower case.
        exclamations: Nouns that are called out and address nobody, such as "nonsense". In lower
            case.
        word_for_voice: The noun of "said a voice", which names nobody. In lower case.
        plural_you: The forms of "you" that only several hearers get, as written.
        subordinator_labels: The dependency labels of words such as "that" and "when".
    """

    opening_marks = "“‘«‹`"
    closing_marks = "”’»›"
    verbs: frozenset[str] = frozenset()
    reply_verbs: frozenset[str] = frozenset()
    resuming_verbs: frozenset[str] = frozenset()
    sound_verbs: frozenset[str] = frozenset()
    thought_verbs: frozenset[str] = frozenset()
    addressing_verbs: frozenset[str] = frozenset()
    addressee_prepositions: frozenset[str] = frozenset()
    particles: frozenset[str] = frozenset()
    address_words: frozenset[str] = frozenset()
    exclamations: frozenset[str] = frozenset()
    word_for_voice = ""
    plural_you: frozenset[str] = frozenset()
    subordinator_labels: tuple[str, ...] = ("mark",)

    def verb_lemma(self, parse: Parse, token: int) -> str:
        """Return the form under which the lists would hold this token, if it is a verb."""
        return parse.lemmas[token].lower()
