"""Mend the mistakes that an English parser trained on news makes most often in stories."""

import simplemma

from extraction.languages.en.lemmas import IRREGULAR_PASTS, old_form_lemma, verb_lemma
from extraction.languages.en.missed_names import recover_names
from extraction.languages.quotation_marks import QuotationMarks
from extraction.parse import Parse

_SUBJECT_LABELS = ("nsubj", "nsubjpass")
_NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS", "PRP", "CD", "JJS"})
_BEFORE_NOUN = frozenset({"DT", "JJ", "JJR", "PRP$", "PDT"})
_WITHIN_PHRASE = frozenset({"compound", "poss", "nmod", "amod", "nummod"})
_LONGEST_SPEAKER = 8  # tokens
_SUBJECT_PRONOUNS = frozenset({"i", "he", "she", "we", "they", "thou"})
_OBJECT_PRONOUNS = frozenset({"me", "him", "her", "us", "them", "it", "thee"})
# Their subject may follow them: "in the wood lived a witch", "out jumped the frog".
_INVERTING_VERBS = frozenset(
    "appear arise arrive come creep crawl dwell emerge enter exist fall flow fly follow gallop go "
    "grow hang hop jump leap lie live march occur pop remain ride rise roll run rush sit sleep "
    "spring stand step swim trot tumble walk".split()
)
_TAGS_WITH_PARTICLE = frozenset(
    "went on, put in, broke in, chimed in, cut in, struck in, cried out, called out, burst out, "
    "blurted out, spoke up".split(", ")
)
_THOU_AUXILIARIES = frozenset({"hast", "hadst", "dost", "didst", "wilt", "shalt", "canst"})


def mend(parse: Parse) -> None:
    """Change tags, lemmas, labels and heads in place."""
    recover_names(parse)
    marks = QuotationMarks(parse)
    for verb, lacks_speaker in marks.words_after_speech():
        if _reports_speech(parse, verb, lacks_speaker):
            _speaker_after_verb(parse, verb, marks)
    for verb in marks.verbs_before_speech():
        marks.release_quoted_words(verb, ("dobj", "dative"))
    for token, tag in enumerate(parse.tags):
        if tag.startswith("VB"):
            parse.lemmas[token] = verb_lemma(parse.lower[token], parse.lemmas[token])
            if tag in ("VBD", "VBZ", "VBP"):
                _subject_after_verb(parse, token)
        elif tag == "NN" and parse.words[token] in IRREGULAR_PASTS:
            _past_as_noun(parse, token)
        elif parse.lower[token] == "thou":
            _thou(parse, token)


def _reports_speech(parse: Parse, verb: int, lacks_speaker: bool) -> bool:
    word, tag = parse.lower[verb], parse.tags[verb]
    if tag == "VBG" or word.endswith("ing"):
        return False
    if parse.words[verb].istitle() and (tag == "NNS" or parse.deps[verb] == "advcl"):
        return False  # "Cries rang out", "Asked her name, she wept"
    is_inflected = word.endswith(("ed", "s")) or tag in ("VBD", "VBZ") or word == "quoth"
    lemma = _lemma_as_verb(parse, verb)
    if lemma in parse.language.speech.verbs:
        return is_inflected or lacks_speaker
    looks_like_verb = tag in ("VBD", "VBZ") or (word.endswith("ed") and lemma != word)
    return lacks_speaker and looks_like_verb and lemma not in ("be", "have", "do")


def _lemma_as_verb(parse: Parse, token: int) -> str:
    word = parse.lower[token]
    is_tagged_right = parse.tags[token] in ("VBD", "VBZ", "VBN")
    return verb_lemma(
        word, parse.lemmas[token] if is_tagged_right else simplemma.lemmatize(word, "en")
    )


def _speaker_after_verb(parse: Parse, verb: int, marks: QuotationMarks) -> None:
    """In `"Come," growled the sailor`, the sailor is the subject and not the object."""
    subjects = parse.dependents(verb, *_SUBJECT_LABELS)
    # The subject stands before the whole quotation in `The film, "Up", tells a story`.
    if any(subject < verb and not marks.separate(subject, verb) for subject in subjects):
        return
    speaker = next((subject for subject in subjects if subject > verb), None)
    has_particle = " ".join(parse.lower[verb : verb + 2]) in _TAGS_WITH_PARTICLE
    if speaker is None or marks.separate(speaker, verb):
        speaker = _phrase_after(parse, verb + 1 if has_particle else verb)
    if speaker is None:
        return
    if has_particle:
        parse.attach(verb + 1, verb, "prt")
    parse.lemmas[verb] = _lemma_as_verb(parse, verb)
    if parse.tags[verb] not in ("VBD", "VBZ"):
        parse.tags[verb] = "VBZ" if parse.lower[verb].endswith("s") else "VBD"
    parse.attach(speaker, verb, "nsubj")
    if parse.deps[verb] in ("amod", "compound", "nmod", "prep", "acl", "dobj", "nsubj"):
        parse.deps[verb] = "parataxis"
    marks.release_quoted_words(verb, (*_SUBJECT_LABELS, "dobj", "neg"))


def _phrase_after(parse: Parse, verb: int) -> int | None:
    """Return the head of the noun phrase right after the verb, if it could be a subject."""
    noun = verb + 1
    while noun < len(parse) - 1 and parse.tags[noun] in _BEFORE_NOUN:
        noun += 1
    if noun == len(parse):
        return None
    latest = verb + _LONGEST_SPEAKER
    while parse.deps[noun] in _WITHIN_PHRASE and noun < parse.heads[noun] < latest:
        noun = parse.heads[noun]
    ends_in_adjective = noun > verb + 1 and parse.tags[noun - 1] == "JJ"  # "said the other"
    if parse.tags[noun] not in _NOUN_TAGS and ends_in_adjective:
        noun -= 1
    elif parse.tags[noun] not in _NOUN_TAGS or parse.lower[noun] in _OBJECT_PRONOUNS:
        return None
    return noun if parse.sentences[noun] == parse.sentences[verb] else None


def _subject_after_verb(parse: Parse, verb: int) -> None:
    """In "there lived a king" and "says he", what follows the verb is its subject."""
    followers = [noun for noun in parse.dependents(verb, "dobj", "attr") if noun > verb]
    if not followers or parse.lemmas[verb] == "be":
        return
    subjects = parse.dependents(verb, *_SUBJECT_LABELS)
    if any(parse.tags[subject] not in ("RB", "RP", "IN", "EX") for subject in subjects):
        return
    openers = [child for child in parse.children[verb] if child < verb]
    opener_labels = {parse.deps[opener] for opener in openers}
    # "He sat down and then ran a mile" has its subject in the clause before.
    is_inverted = "expl" in opener_labels or (
        parse.deps[verb] != "conj" and opener_labels & {"advmod", "prep", "prt", "nsubj"}
    )
    can_invert = (
        parse.lemmas[verb] in _INVERTING_VERBS or parse.lemmas[verb] in parse.language.speech.verbs
    )
    # "Now go your way" is an order.
    is_narrated = parse.tags[verb] != "VBP" or "expl" in opener_labels
    is_subject_pronoun = parse.lower[followers[0]] in _SUBJECT_PRONOUNS
    if is_subject_pronoun or (is_inverted and can_invert and is_narrated):
        for adverb in subjects:
            parse.deps[adverb] = "advmod"
        parse.deps[followers[0]] = "nsubj"


def _past_as_noun(parse: Parse, verb: int) -> None:
    """In "the horse trod on it", there is no "horse trod", for the sentence has no other verb."""
    subject = verb - 1
    if parse.deps[verb] != "ROOT" or subject not in parse.dependents(verb, "compound", "nsubj"):
        return
    if any(parse.tags[word] in ("VBD", "VBZ", "VBP") for word in parse.children[verb]):
        return
    parse.tags[verb], parse.lemmas[verb] = "VBD", IRREGULAR_PASTS[parse.words[verb]]
    parse.deps[subject] = "nsubj"
    for word in parse.dependents(verb, "det", "poss", "amod", "compound"):
        parse.attach(word, subject, parse.deps[word])


def _thou(parse: Parse, pronoun: int) -> None:
    """The tagger knows neither "thou" nor its verbs, as in "thou hast" and "knowest thou"."""
    parse.tags[pronoun] = "PRP"
    for neighbour in (pronoun + 1, pronoun - 1):
        if (
            not 0 <= neighbour < len(parse)
            or parse.sentences[neighbour] != parse.sentences[pronoun]
        ):
            continue
        word, verb = parse.lower[neighbour], parse.heads[neighbour]
        if word in _THOU_AUXILIARIES:
            if parse.tags[verb].startswith("VB") and parse.deps[neighbour] in ("nsubj", "aux"):
                parse.tags[neighbour] = "VBP" if word[0] in "hd" else "MD"
                parse.deps[neighbour] = "aux"
                parse.attach(pronoun, verb, "nsubj")
            return
        if word.endswith("est") and (lemma := old_form_lemma(word)):
            parse.tags[neighbour], parse.lemmas[neighbour] = "VBP", lemma
            for child in parse.dependents(pronoun, "npadvmod", "appos", "dobj"):
                parse.attach(child, neighbour, "dobj")
            parse.attach(pronoun, neighbour, "nsubj")
            return
