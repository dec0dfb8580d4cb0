"""Mend the mistakes that a German parser trained on news makes most often in stories."""

from extraction.languages.de import verbs
from extraction.languages.de.complements import mend_complements
from extraction.languages.de.lemmas import VerbForm, verb_form
from extraction.languages.de.missed_verbs import recover_verbs
from extraction.languages.de.name_particles import join_names
from extraction.languages.de.noun_phrases import ARGUMENT_LABELS, mend_arguments, mend_nouns
from extraction.languages.de.roles import NOMINAL_TAGS, assign_roles
from extraction.languages.quotation_marks import QuotationMarks
from extraction.parse import Parse

_TAG_OF_SURE_FORM = {
    VerbForm.FINITE | VerbForm.PAST: "VVFIN",
    VerbForm.ZU_INFINITIVE: "VVIZU",
    VerbForm.PARTICIPLE: "VVPP",
}


def mend(parse: Parse) -> None:
    """Change tags, lemmas, labels and heads in place: words, then trees, and last the roles."""
    recover_verbs(parse)
    mend_nouns(parse)
    join_names(parse)
    all_verbs = [token for token, tag in enumerate(parse.tags) if tag.startswith("V")]
    for verb in all_verbs:
        _mend_form(parse, verb)
    for verb in all_verbs:
        mend_complements(parse, verb)
        mend_arguments(parse, verb)
    reporting_verbs = _release_speech(parse)
    for verb in all_verbs:
        is_supported = parse.deps[verb] in ("oc", "pd") and len(verbs.group_above(parse, verb)) > 1
        if not is_supported:
            assign_roles(parse, verb, follows_speech=verb in reporting_verbs)


def _mend_form(parse: Parse, verb: int) -> None:
    form = verb_form(parse.lower[verb])
    if parse.tags[verb].startswith("VV"):
        parse.tags[verb] = _TAG_OF_SURE_FORM.get(form, parse.tags[verb])
    parse.lemmas[verb] = verbs.checked_lemma(parse, verb) or parse.lemmas[verb]


def _release_speech(parse: Parse) -> set[int]:
    """Part verbs from the words of the speech beside them. Return those that report it."""
    marks = QuotationMarks(parse)
    reporting_verbs = set()
    for verb, lacks_speaker in marks.words_after_speech():
        may_be_order = parse.words[verb].istitle() and not verbs.is_past(parse, verb)
        if may_be_order or not verbs.is_finite(parse, verb):
            continue
        reports_speech = lacks_speaker or parse.lemmas[verb] in parse.language.speech.verbs
        if reports_speech and _attach_speaker(parse, verb):
            reporting_verbs.add(verb)
            marks.release_quoted_words(verb, (*ARGUMENT_LABELS, "ng", "svp"))
    for verb in marks.verbs_before_speech():
        marks.release_quoted_words(verb, ("oa", "da"))
    return reporting_verbs


def _attach_speaker(parse: Parse, verb: int) -> bool:
    """Hang the phrase after the verb on it, and return whether there is one."""
    if any(subject > verb for subject in parse.dependents(verb, "sb")):
        return True
    noun = verb + 1
    while noun < len(parse) and parse.tags[noun] in ("ART", "ADJA", "PPOSAT", "PDAT"):
        noun += 1
    if noun == len(parse) or parse.tags[noun] not in NOMINAL_TAGS:
        return False
    if parse.deps[noun] == "pnc":
        noun = parse.heads[noun]
    is_argument = parse.heads[noun] == verb and parse.deps[noun] in ARGUMENT_LABELS
    if not is_argument and parse.in_one_sentence(verb, noun):
        parse.attach(noun, verb, "sb")
    return True
