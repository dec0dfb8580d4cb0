"""English words in a clinic's transcripts."""

import re

# SALT's names for the endings that are spelled -s: third person, possessive.
_SALT_ENDINGS = {"3s": "s", "z": "'s", "h's": "'s", "d's": "'s", "h'd": "'d", "d'd": "'d"}
# One syllable that ends in one short vowel and one consonant, as "drop" does.
_ENDINGS_WITH_A_VOWEL = ("ed", "en", "ing")
_DOUBLES_ITS_CONSONANT = re.compile(r"(?:qu|[^aeiou])*[aeiou][bdgklmnprt]", re.IGNORECASE)

CHAT_CODE = "eng"
FILLERS = r"u+[hm]+|e+r+m*|a+h+|e+h+|h+m+|m+h+m*|mm+"
NOT_FILLERS = "ER|err"


def _words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


# Speakers' labels, in lower case.
PATIENTS = _words(
    "p par participant patient pt client pwa subject child chi interviewee respondent response"
)
EXAMINERS = _words(
    """e inv investigator examiner exa ex clinician cli therapist pathologist slp slt interviewer
    int researcher experimenter tester assessor prompt doctor dr nurse teacher student spouse
    partner caregiver wife husband carer interpreter"""
)
ROLES = PATIENTS | EXAMINERS | _words("speaker spk unknown")
# A patient may say one of these alone, so only a colon makes it a label.
ALSO_SPEECH = _words("p e ex child doctor dr nurse teacher student partner wife husband")
# What may stand alone in brackets and is no speaker, by how it begins.
SOUNDS = (
    r"(?:long |short )?pause|laugh|sigh|cough|point|gestur|nod|shrug|unintelligible|inaudible"
    r"|unclear|silen|no response|clears|writes|music|applause|crosstalk|blank"
)

# Labels of a fact about the recording, of a note, and of the retelling itself.
FACTS = _words(
    """name date id age sex gender dob birth task title session time duration diagnosis aphasia
    severity transcriber transcribed location site setting file recording recorded stimulus mrn
    language onset test visit group code participants speakers"""
)
NOTES = _words(
    """note notes comment comments remark remarks observation observations impression impressions
    summary instructions target targets gloss keywords"""
)
BODIES = _words("transcript transcription story retelling sample")

# The headings of a table's columns.
SPEAKER_COLUMNS = _words("speaker who name role person")
WORDS_COLUMNS = _words("words text utterance utterances speech said transcript transcription")
START_COLUMNS = _words("time start timestamp begin onset")
NUMBER_COLUMNS = _words("# no nr number line turn end")


def inflect(stem: str, morpheme: str) -> str:
    """Apply the spelling rules for regular endings: "drop/ed" is "dropped"."""
    ending = _SALT_ENDINGS.get(morpheme.lower(), morpheme.lower())
    if ending == "'s" and morpheme.lower() == "z" and stem.endswith("s"):
        return f"{stem}'"
    if ending in ("s", "ed") and re.search(r"[^aeiou]y$", stem):
        return stem[:-1] + {"s": "ies", "ed": "ied"}[ending]
    if ending == "s" and (stem in ("go", "do") or stem.endswith(("s", "x", "z", "ch", "sh"))):
        return f"{stem}es"
    if ending == "ing" and stem.endswith("ie"):
        return f"{stem[:-2]}ying"
    if ending == "ing" and (stem == "be" or stem.endswith("ee")):
        return stem + ending
    if ending in _ENDINGS_WITH_A_VOWEL:
        if _DOUBLES_ITS_CONSONANT.fullmatch(stem):
            return stem + stem[-1] + ending
        return stem.removesuffix("e") + ending
    return stem + ending
