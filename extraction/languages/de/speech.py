"""How German marks direct speech, and who speaks."""

from extraction.languages.de.lemmas import known_infinitive
from extraction.languages.speech import Speech
from extraction.parse import Parse


class GermanSpeech(Speech):
    """The German marks and words of direct speech. A separable verb is listed by its base."""

    opening_marks = "„‚»›`"
    closing_marks = "“‘”’«‹"
    reply_verbs = frozenset("antworten erwidern entgegnen versetzen unterbrechen".split())
    resuming_verbs = frozenset("fahren fügen setzen wiederholen schließen".split())
    sound_verbs = frozenset("seufzen lachen schluchzen stöhnen".split())
    thought_verbs = frozenset("denken überlegen sinnen".split())
    addressing_verbs = frozenset(
        "fragen antworten erwidern entgegnen bitten sagen befehlen unterbrechen versichern "
        "warnen trösten rufen".split()
    )
    verbs = (reply_verbs | sound_verbs | thought_verbs | addressing_verbs) | frozenset(
        "flüstern meinen sprechen schreien murmeln bemerken fahren erklären betonen beginnen "
        "wiederholen schreiben erzählen fügen berichten stammeln äußern singen "
        "brummen knurren brüllen jammern klagen stottern hauchen zischen "
        "kreischen flehen mahnen schelten spotten bestätigen behaupten gestehen "
        "werfen wenden setzen schließen höhnen scherzen raunen lispeln wimmern grollen".split()
    )
    addressee_prepositions = frozenset({"zu", "zum", "zur"})
    address_words = frozenset("mein meine du ihr o oh ach ei lieb liebe lieber liebes".split())
    exclamations = frozenset(
        "gott himmel herrgott donnerwetter teufel unsinn dank danke tag morgen abend nacht hilfe "
        "verzeihung pardon achtung ach ei o oh ah ja nein na nu he heda pfui adieu bitte komm "
        "warte geh sieh hör schau wart gottlob ade hu huhu hei heisa holla hallo juchhe "
        "au ha".split()
    )
    word_for_voice = "stimme"
    # The polite "Ihr" for one hearer has a capital.
    plural_you = frozenset("ihr euch euer eure eurem euren eurer eures".split())
    subordinator_labels = ("cp",)

    def verb_lemma(self, parse: Parse, token: int) -> str:
        # The pipeline's lemmatiser knows few of the past forms that tags are written in.
        return known_infinitive(parse.lower[token]) or parse.lemmas[token]
