"""Which objects German verbs take. It decides where a phrase does not show its case."""

from functools import lru_cache

from extraction.languages.de.lemmas import PARTICLES

COPULAS = frozenset({"sein", "werden", "bleiben", "heißen", "scheinen"})
TWO_ACCUSATIVES = frozenset("lehren nennen heißen fragen kosten schelten lassen".split())
# Their one object is a dative.
DATIVE_ONLY = frozenset(
    "anstehen antworten auffallen ausweichen begegnen behagen beistehen bevorstehen danken "
    "dienen drohen einfallen entfliehen entgehen entkommen entlaufen entsprechen "
    "erscheinen fehlen folgen gebühren gefallen gehorchen gehören gelingen genügen "
    "geschehen gleichen glücken gratulieren grauen helfen lauschen missfallen nachgeben "
    "nahen nützen passen passieren schaden schmecken schmeicheln trauen trotzen "
    "unterliegen vertrauen widerfahren widersprechen widerstehen winken zuhören zuschauen "
    "zusehen zustimmen zustoßen zürnen ähneln".split()
)
# They can have a dative and no accusative, since a clause or nothing may stand for that.
ADDRESSING = frozenset(
    "anbieten aufmachen befehlen berichten bieten empfehlen entgegnen erklären erlauben "
    "erwidern erzählen geben gebieten gestatten gestehen glauben klagen melden mitteilen "
    "raten sagen schreiben schwören tun verbieten vergeben verraten versichern versprechen "
    "verzeihen vorschlagen vorwerfen wünschen zeigen zurufen öffnen".split()
)
# Verbs of motion, with any particle. Their perfect takes "sein".
_MOTION = frozenset(
    "eilen fallen fliegen fliehen fließen gehen gleiten hüpfen klettern kommen kriechen "
    "laufen reisen reiten rennen rollen rutschen schleichen schreiten schwimmen sinken "
    "springen steigen wachsen wandern".split()
)
# Other changes of place or state, whose perfect takes "sein" too.
_CHANGE = frozenset(
    "anlangen aufstehen aufwachen bleiben einschlafen eintreten entstehen erscheinen "
    "ertrinken erwachen fahren gelangen gelingen geraten geschehen heimkehren passieren "
    "scheitern sterben stürzen treten umkehren vergehen verhungern verschwinden werden "
    "zurückkehren".split()
)
_STATE = frozenset(
    "bellen blühen brummen brüllen glänzen herrschen heulen hungern hängen jammern klingen "
    "klopfen krähen lachen leben leuchten liegen lächeln rauschen ruhen schlafen "
    "schnarchen schweigen seufzen sitzen stehen warten weinen wohnen zittern".split()
)
# Their subject also does what their infinitive says: "er versprach ihr zu kommen".
SUBJECT_CONTROL = frozenset(
    "anbieten anfangen aufhören beginnen brauchen drohen geloben glauben hoffen meinen "
    "pflegen scheinen schwören suchen vergessen versprechen versuchen wagen wissen".split()
)
# After "lassen" these have no doer: in "er ließ den Koch rufen", someone calls the cook.
_DONE_TO_OTHERS = frozenset(
    "bauen begraben binden bitten braten bringen fangen fragen führen hinrichten holen "
    "kleiden köpfen laden legen machen nähen rufen schicken schlachten schlagen schließen "
    "schneiden setzen sperren stellen suchen tragen töten verbrennen verhaften weben "
    "werfen öffnen".split()
)
# Their subject is a person or an animal, so in "das Geld fand die Witwe" it is not the money.
DONE_BY_PERSONS = frozenset(
    "anzünden aufmachen aufschließen backen bauen behalten bekommen bemerken besitzen bewachen "
    "bezahlen braten brauchen bringen decken erblicken erfahren erhalten ernten erzählen essen "
    "finden flicken fressen geben gewinnen glauben holen hören hüten kaufen kennen kochen legen "
    "lesen lieben merken nehmen nähen pflanzen pflücken putzen reichen sagen sammeln schenken "
    "schicken schließen schreiben sehen singen spinnen stecken stehlen stellen stricken suchen "
    "tragen trinken vergessen verkaufen verlieren verstecken verstehen waschen weben werfen "
    "wissen wollen zerbrechen zumachen öffnen".split()
)


@lru_cache(maxsize=20_000)
def takes_no_accusative(lemma: str) -> bool:
    """Return whether the verb is one that has no accusative object, or hardly ever."""
    if lemma in ("treten", "fahren", "rollen", "stürzen"):  # these can be done to others too
        return False
    return lemma in DATIVE_ONLY or lemma in _STATE or has_perfect_with_sein(lemma)


@lru_cache(maxsize=20_000)
def has_perfect_with_sein(lemma: str) -> bool:
    """Return whether "ist" with the verb's participle is a perfect, and not a passive of state."""
    return lemma in _CHANGE or bool(_bases(lemma) & _MOTION)


@lru_cache(maxsize=20_000)
def takes_lone_dative(lemma: str) -> bool:
    """Return whether the verb can have a dative without an accusative, as "nachsehen" can."""
    is_directed = lemma.startswith(("nach", "zu", "entgegen", "bei", "vor"))
    return is_directed or lemma in ADDRESSING or lemma in COPULAS or takes_no_accusative(lemma)


def is_done_to_others(lemma: str) -> bool:
    """Return whether, after "lassen", the accusative is this verb's object and not its doer."""
    return bool(_bases(lemma) & _DONE_TO_OTHERS)


@lru_cache(maxsize=20_000)
def needs_object(lemma: str) -> bool:
    """Return whether the verb is known to have an accusative object nearly always."""
    if takes_no_accusative(lemma) or lemma in ("beginnen", "beten", "beben", "betteln"):
        return False
    return lemma.startswith("be") or is_done_to_others(lemma)


def _bases(lemma: str) -> set[str]:
    """Return the verb and what is left without a particle. "Überfallen" is no kind of falling."""
    return {lemma.removeprefix(particle) for particle in PARTICLES if particle != "über"}
