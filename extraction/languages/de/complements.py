"""Mend what belongs to a German verb: its particle, its participle and its infinitive."""

from extraction.languages.de import valency, verbs
from extraction.languages.de.lemmas import AUXILIARIES, PARTICLES, VerbForm, verb_form
from extraction.languages.de.roles import NOMINAL_TAGS
from extraction.parse import Parse

# In "fing an zu weinen" the particle stands before the infinitive, and not at the clause's end.
_PARTICLES_BEFORE_INFINITIVE = {
    "fangen": "an",
    "heben": "an",
    "hören": "auf",
    "haben": "vor",
    "nehmen": "vor",
    "schlagen": "vor",
    "geben": "vor",
}
_PLAIN_PARTICLES = frozenset(word for word in PARTICLES if not word.startswith("da"))
_TAKE_PLAIN_INFINITIVE = frozenset({"lassen", "sehen", "hören", "heißen"})


def mend_complements(parse: Parse, verb: int) -> None:
    """Run those repairs that the verb's form and its dependents call for, in place."""
    if parse.deps[verb] in ("oc", "pd"):
        _form_under_auxiliary(parse, verb)
    if parse.lemmas[verb] in _PARTICLES_BEFORE_INFINITIVE and verbs.is_finite(parse, verb):
        _particle_before_infinitive(parse, verb)
    labels = {parse.deps[child] for child in parse.children[verb]}
    if "svp" not in labels and verbs.is_finite(parse, verb):
        _stray_particle(parse, verb)
    if "oc" in labels:
        _doer_of_infinitive(parse, verb)
        _object_of_infinitive(parse, verb)


def _form_under_auxiliary(parse: Parse, verb: int) -> None:
    """In "hat er dir erzählt", the last verb is a participle, whatever the tagger says."""
    auxiliary = parse.heads[verb]
    auxiliary_lemma = parse.lemmas[auxiliary]
    takes_non_finite = auxiliary_lemma in AUXILIARIES or auxiliary_lemma == "lassen"
    if not takes_non_finite or not verbs.is_verb(parse, auxiliary):
        return
    if verbs.is_finite(parse, verb) and parse.dependents(verb, "sb", "cp"):
        return
    form = verb_form(parse.lower[verb])
    verb_class = parse.tags[verb][:2]
    takes_participle = auxiliary_lemma in ("haben", "sein", "werden")
    is_infinitive = VerbForm.INFINITIVE in form
    follows_infinitive = parse.tags[verb - 1].endswith("INF")  # "hat lesen wollen"
    if auxiliary_lemma == "werden" and is_infinitive and not verbs.is_finite(parse, verb):
        return  # "wird vergessen" may be a future or a passive
    if takes_participle and VerbForm.PARTICIPLE in form and not parse.dependents(verb, "pm"):
        parse.tags[verb] = verb_class + "PP"
    elif is_infinitive and (auxiliary_lemma not in ("haben", "sein") or follows_infinitive):
        parse.tags[verb] = verb_class + "INF"
    parse.lemmas[verb] = verbs.checked_lemma(parse, verb) or parse.lemmas[verb]


def _stray_particle(parse: Parse, verb: int) -> None:
    """Give a verb the particle that was taken for a preposition or hung elsewhere."""
    for token in range(verb + 1, len(parse)):
        if parse.tags[token].startswith(("$", "KON", "V")):
            return
        word = parse.lower[token]
        if word not in _PLAIN_PARTICLES or not parse.in_one_sentence(verb, token):
            continue
        ends_clause = parse.tags[token + 1 : token + 2] in (["$."], ["$,"], ["KON"])
        is_particle = parse.tags[token] in ("PTKVZ", "APPR")
        if is_particle and ends_clause and parse.tags[verb].startswith("VV"):
            if not parse.children[token]:
                parse.attach(token, verb, "svp")
            return


def _particle_before_infinitive(parse: Parse, verb: int) -> None:
    """In "fing an zu weinen", the parser takes "an" or "zu" for a preposition."""
    for token in range(verb + 1, len(parse)):
        if parse.lower[token] == _PARTICLES_BEFORE_INFINITIVE[parse.lemmas[verb]]:
            infinitive = _infinitive_after(parse, token)
            if infinitive is not None and parse.in_one_sentence(verb, token):
                _part_from_infinitive(parse, verb, token, infinitive)
            return
        if parse.tags[token].startswith(("$", "V")):
            return


def _infinitive_after(parse: Parse, particle: int) -> int | None:
    """Return "backen" for the "an" of "fängt an das Brot zu backen", with or without a comma."""
    start = particle + 2 if parse.words[particle + 1 : particle + 2] == [","] else particle + 1
    for token in range(start, len(parse)):
        tag = parse.tags[token]
        if not parse.in_one_sentence(particle, token):
            break
        if tag == "VVIZU" or (tag.startswith("V") and parse.lower[token - 1] == "zu"):
            return token
        if tag.startswith(("$", "V")):
            break
    return None


def _part_from_infinitive(parse: Parse, verb: int, particle: int, infinitive: int) -> None:
    # In "hat vor dem Haus zu warten", "vor" is a preposition after all.
    has_dative = any("Case=Dat" in parse.morphs[child] for child in parse.children[particle])
    if has_dative and parse.lemmas[verb] not in ("fangen", "heben"):
        return
    parse.attach(infinitive, verb, "oc")
    if parse.lower[infinitive - 1] == "zu":
        parse.attach(infinitive - 1, infinitive, "pm")
    for other_particle in parse.dependents(verb, "svp"):
        parse.deps[other_particle] = "mo"
    for noun in parse.dependents(infinitive, "sb"):  # an infinitive has no subject of its own
        if noun < particle:
            parse.attach(noun, verb, "sb")
        else:
            parse.deps[noun] = "oa" if parse.words[noun].istitle() else "mo"
    phrase = list(parse.children[particle])
    nouns = [word for word in phrase if parse.tags[word] in NOMINAL_TAGS]
    for word in phrase:
        if nouns and word < nouns[-1] and word not in nouns:
            parse.attach(word, min(noun for noun in nouns if noun > word), "nk")
        else:
            parse.attach(word, infinitive, "oa" if word in nouns else "mo")
    parse.attach(particle, verb, "svp")
    parse.tags[particle] = "PTKVZ"


def _doer_of_infinitive(parse: Parse, verb: int) -> None:
    """In "sah einen Mann liegen", the man is the object of "sah", since nobody is lain."""
    if parse.lemmas[verb] not in _TAKE_PLAIN_INFINITIVE or parse.dependents(verb, "oa"):
        return
    for infinitive in parse.dependents(verb, "oc"):
        if parse.tags[infinitive] in ("VVINF", "VVFIN") and not parse.dependents(infinitive, "sb"):
            objects = parse.dependents(infinitive, "oa")
            has_spare = len(objects) > 1 or valency.takes_no_accusative(parse.lemmas[infinitive])
            # Only "lassen" often leaves the doer out, as in "ließ den Koch rufen".
            is_plain = parse.tags[infinitive] == "VVINF" and parse.lower[infinitive - 1] != "zu"
            needs_doer = is_plain and parse.lemmas[verb] != "lassen"
            if objects and (has_spare or needs_doer):
                parse.attach(objects[0], verb, "oa")


def _object_of_infinitive(parse: Parse, verb: int) -> None:
    """In "wie er sie zu essen pflegt", "sie" is what is eaten."""
    objects = parse.dependents(verb, "oa")
    if not objects or parse.lemmas[verb] not in valency.SUBJECT_CONTROL:
        return
    for infinitive in parse.dependents(verb, "oc"):
        has_zu = parse.tags[infinitive] == "VVIZU" or parse.dependents(infinitive, "pm")
        is_in_same_stretch = "," not in parse.words[objects[0] : infinitive]
        if has_zu and is_in_same_stretch and not parse.dependents(infinitive, "oa"):
            parse.attach(objects[0], infinitive, "oa")
            return
