"""English words in a clinic's transcripts."""

import re

# SALT's names for the endings that are spelled -s: third person, possessive.
_SALT_ENDINGS = {"3s": "s", "z": "'s", "h's": "'s", "d's": "'s", "h'd": "'d", "d'd": "'d"}
# One syllable that ends in one short vowel and one consonant, as "drop" does.
_DOUBLES_ITS_CONSONANT = re.compile(r"(?:qu|[^aeiou])*[aeiou][bdgklmnprt]", re.IGNORECASE)


class Transcripts:
    """Fillers, speaker labels and the spelling of endings in English."""

    chat_code = "eng"
    fillers = ("u+[hm]+", "e+r+m*", "a+h+", "e+h+", "h+m+", "m+h+m*", "mm+")
    not_fillers = frozenset({"ER", "err"})
    remarks = (
        "(?:long |short )?pause", "laugh", "sigh", "cough", "point", "gestur", "nod", "shrug",
        "unintelligible", "inaudible", "unclear", "silence", "no response", "clears", "writes",
    )  # fmt: skip
    patient_labels = frozenset(
        "p par participant patient pt client pwa subject child chi interviewee respondent".split()
    )
    examiner_labels = frozenset(
        """e inv investigator examiner exa ex clinician cli therapist slp slt interviewer int
        researcher experimenter tester assessor doctor dr student spouse partner caregiver
        wife husband carer interpreter""".split()
    )
    neutral_labels = frozenset("speaker spk unknown".split())
    header_labels = frozenset(
        """name date id age sex gender dob birth task title session time duration
        diagnosis aphasia severity transcriber transcribed location
        site setting note notes comment comments file recording recorded stimulus prompt
        instructions mrn language onset test visit group code participants speakers
        keywords""".split()
    )
    body_labels = frozenset("transcript transcription story retelling response sample".split())

    def inflect(self, stem: str, morpheme: str) -> str:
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
        if ending in ("ed", "en", "ing"):
            if _DOUBLES_ITS_CONSONANT.fullmatch(stem):
                return stem + stem[-1] + ending
            return stem.removesuffix("e") + ending
        return stem + ending
