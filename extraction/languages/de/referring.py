"""How German refers to people and things: pronouns, noun phrases, agreement."""

from extraction.languages.de.beings import BEINGS, being
from extraction.languages.de.pet_names import PET_NAMES
from extraction.languages.reference_terms import Agreement, Being, Form, Role, Sex, by_word
from extraction.languages.referring import Referring, agreement_of
from extraction.parse import Parse

_DEMONSTRATIVE_FORMS = {
    Agreement.MASCULINE: Form.HE,
    Agreement.FEMININE: Form.SHE,
    Agreement.PLURAL: Form.THEY,
}
_HE_OR_IT = Agreement.MASCULINE | Agreement.NEUTER
_SHE_OR_THEY = Agreement.FEMININE | Agreement.PLURAL
_BEFORE_A_CAPITAL = frozenset(".!?:\"'")


def _inflected(stems: str) -> str:
    endings = ("", "e", "em", "en", "er", "es")
    return " ".join(stem + ending for stem in stems.split() for ending in endings)


class GermanReferring(Referring):
    """Reads STTS tags and TIGER labels."""

    capitalises_nouns = True
    reflexive_after_preposition = True
    pronouns = by_word(
        {
            Form.I: "ich mich mir " + _inflected("mein"),
            Form.WE: "wir uns " + _inflected("unser unsr"),
            Form.YOU: "du dich dir euch euer " + _inflected("dein eur"),
            Form.HE: "er ihn ihm " + _inflected("sein"),
            Form.SHE: "sie " + _inflected("ihr"),
            Form.IT: "es 's s",
            Form.THEY: "ihnen",
        }
    )
    determiners = by_word(
        {
            Form.DEFINITE: "der die das dem den des am ans beim im ins vom zum zur aufs",
            Form.INDEFINITE: _inflected("ein"),
            Form.DEMONSTRATIVE: _inflected("dies jen"),
            Form.QUANTIFIED: _inflected("kein jed viel manch einig solch welch"),
        }
    )
    titles = by_word(
        {
            Sex.MALE: "herr herrn könig prinz herzog graf fürst freiherr baron onkel vater bruder "
            "meister kaiser mr sir lord monsieur don",
            Sex.FEMALE: "frau fräulein königin prinzessin herzogin gräfin fürstin baronin tante "
            "mutter schwester kaiserin mrs miss lady frl madame mademoiselle generalin majorin "
            "professorin pastorin präsidentin",
            Sex.UNKNOWN: "dr doktor prof professor major general senator minister st pastor oberst "
            "leutnant rittmeister präsident kanzler",
        }
    )
    ranks = by_word(
        {
            "herr": "herr herrn mr monsieur",
            "frau": "frau mrs madame",
            "fräulein": "fräulein frl miss mademoiselle",
        }
    )
    married_ranks = frozenset({"frau"})
    ages = by_word({"alt": "alt", "jung": "jung"})
    pet_names = PET_NAMES
    pet_endings = ("", "chen", "ken", "lein", "el", "i", "e")
    neuter_endings = ("chen", "lein", "el")
    name_endings = ("s", "ns", "ens", "n")
    beings = BEINGS
    contrasts = frozenset(
        _inflected(
            "ander andr erst zweit dritt viert letzt nächst neu älter ältest jünger jüngst "
            "mittler falsch recht wahr"
        ).split()
    )
    kin_prefixes = ("stief", "groß", "gross", "urgroß", "schwieger", "enkel", "halb", "pflege")
    case_endings = ("s", "es", "e", "n", "en")
    asking_verbs = frozenset("fragen bitten befehlen gebieten heißen raten warnen".split())
    copulas = frozenset({"sein", "werden"})
    naming_verbs = frozenset({"nennen", "taufen"})
    name_bearing_verbs = frozenset({"heißen"})
    word_for_name = "name"
    roles = by_word(
        {
            Role.SUBJECT: "sb",
            Role.OBJECT: "oa oa2 da og",
            Role.OBLIQUE: "nk",
            Role.POSSESSOR: "ag",
            Role.APPOSITION: "app",
            Role.PREDICATE: "pd",
            Role.CONJUNCT: "cj",
            Role.ADDRESS: "vo",
            Role.EXPLETIVE: "ep ph",
        }
    )
    pronoun_tags = frozenset({"PPER", "PPOSAT", "PRF", "PDS"})
    headless_tags = frozenset({"PIS"})
    modifier_tags = frozenset({"ADJA", "ADJD", "CARD", "NN"})
    name_labels = ("pnc", "nk")
    outer_labels = frozenset({"cd", "cj", "app", "punct", "mo", "par"})
    clause_labels = ("re", "oc")

    def being(self, lemma: str) -> tuple[Being, Sex]:
        return being(lemma)

    def role(self, parse: Parse, token: int) -> Role:
        return Role.POSSESSOR if parse.tags[token] == "PPOSAT" else super().role(parse, token)

    def is_inside_phrase(self, parse: Parse, token: int) -> bool:
        if parse.deps[token] == "nk":
            return parse.language.is_noun(parse, parse.heads[token])
        return parse.deps[token] == "pnc"

    def noun_form(self, parse: Parse, token: int) -> Form:
        form = super().noun_form(parse, token)
        has_fused_article = parse.tags[parse.heads[token]] == "APPRART"  # "zum König"
        return Form.DEFINITE if form == Form.BARE and has_fused_article else form

    def read_pronoun(self, parse: Parse, token: int) -> tuple[Form, Agreement] | None:
        word = parse.lower[token]
        if word in ("sich", "man", "einander"):
            return None
        if parse.tags[token] == "PDS":
            agreement = agreement_of(parse.morphs[token])
            if agreement in _DEMONSTRATIVE_FORMS:
                return _DEMONSTRATIVE_FORMS[agreement], agreement
            return Form.THAT, Agreement.NEUTER
        form = self.pronouns.get(word)
        if form is None:
            return Form.OTHER, agreement_of(parse.morphs[token])
        if form in (Form.SHE, Form.THEY):
            return _read_sie(parse, token, form)
        if form == Form.HE and word not in ("er", "ihn"):
            return form, _HE_OR_IT
        return super().read_pronoun(parse, token)

    def means_hearer_in_speech(self, parse: Parse, token: int) -> bool:
        return parse.words[token] in ("Sie", "Ihnen")


def _read_sie(parse: Parse, token: int, form: Form) -> tuple[Form, Agreement]:
    """Tell she, they and the polite you apart, as far as capitals and the verb allow."""
    is_subject = parse.deps[token] == "sb"
    is_ihr = parse.lower[token] == "ihr"
    has_polite_capital = parse.words[token][0].isupper() and not _opens_sentence(parse, token)
    if has_polite_capital or (is_subject and is_ihr):
        return Form.YOU, Agreement.ANY
    verb_features = parse.morphs[parse.heads[token]] if is_subject else ""
    if form == Form.THEY or "Number=Plur" in verb_features:
        return Form.THEY, Agreement.PLURAL
    is_singular = "Number=Sing" in verb_features or (is_ihr and parse.tags[token] == "PPER")
    return Form.SHE, Agreement.FEMININE if is_singular else _SHE_OR_THEY


def _opens_sentence(parse: Parse, token: int) -> bool:
    if token == 0 or parse.words[token - 1] in _BEFORE_A_CAPITAL:
        return True
    return parse.sentences[token - 1] != parse.sentences[token]
