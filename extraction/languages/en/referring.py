"""How English refers to people and things: pronouns, noun phrases, agreement."""

from extraction.languages.en.beings import BEINGS
from extraction.languages.en.first_names import FIRST_NAMES
from extraction.languages.en.pet_names import PET_NAMES
from extraction.languages.reference_terms import Agreement, Being, Form, Role, Sex, by_word
from extraction.languages.referring import Referring
from extraction.parse import Parse


class EnglishReferring(Referring):
    """Reads Penn Treebank tags and ClearNLP labels."""

    has_grammatical_gender = False
    links_general_nouns = True
    pronouns = by_word(
        {
            Form.I: "i me my mine myself",
            Form.WE: "we us our ours ourselves 's",
            Form.YOU: "you your yours yourself yourselves thou thee thy thine thyself ye ya",
            Form.HE: "he him his himself",
            Form.SHE: "she her hers herself",
            Form.IT: "it its itself",
            Form.THEY: "they them their theirs themselves 'em em",
            Form.THAT: "this that these those",
        }
    )
    determiners = by_word(
        {
            Form.DEFINITE: "the",
            Form.INDEFINITE: "a an another",
            Form.DEMONSTRATIVE: "this that these those",
            Form.QUANTIFIED: "no any some every each many several few such what which",
        }
    )
    titles = by_word(
        {
            Sex.MALE: "mr sir lord master king prince duke count earl baron uncle father brother "
            "monsieur don herr mister signor m squire",
            Sex.FEMALE: "mrs ms miss lady madam madame dame queen princess duchess countess aunt "
            "mother sister mademoiselle frau fräulein signora signorina mme mlle",
            Sex.UNKNOWN: "dr doctor prof professor captain colonel major general president "
            "senator sen rep gov governor judge justice minister secretary st rev reverend "
            "inspector lieutenant sergeant admiral",
        }
    )
    ranks = by_word(
        {
            "mr": "mr mister monsieur m signor herr",
            "mrs": "mrs madame mme signora frau",
            "miss": "miss mademoiselle mlle signorina fräulein",
            "dr": "dr doctor",
        }
        | {rank: rank for rank in "sir lord lady captain colonel major general admiral".split()}
    )
    married_ranks = frozenset({"mrs", "lady"})
    ages = by_word({"old": "old elder", "young": "young younger"})
    pet_names = PET_NAMES
    pet_endings = ("", "y", "ie", "ey")
    first_names = FIRST_NAMES
    beings = BEINGS
    contrasts = frozenset(
        "other first second third fourth last next new eld elder eldest older oldest younger "
        "youngest middle false true real".split()
    )
    asking_verbs = frozenset("ask inquire enquire beg order command bid advise warn".split())
    kin_prefixes = ("step", "grand", "great", "god", "half", "foster")
    copulas = frozenset({"be"})
    naming_verbs = frozenset({"call", "name", "christen", "nickname"})
    word_for_name = "name"
    roles = by_word(
        {
            Role.SUBJECT: "nsubj nsubjpass",
            Role.OBJECT: "dobj dative",
            Role.OBLIQUE: "pobj",
            Role.POSSESSOR: "poss",
            Role.APPOSITION: "appos",
            Role.PREDICATE: "attr oprd",
            Role.CONJUNCT: "conj",
            Role.MODIFIER: "compound nmod",
            Role.ADDRESS: "npadvmod",
            Role.EXPLETIVE: "expl",
        }
    )
    pronoun_tags = frozenset({"PRP", "PRP$"})
    headless_tags = frozenset({"DT", "CD"})
    modifier_tags = frozenset("JJ JJR JJS NN NNS NNP NNPS CD VBN VBG".split())
    name_labels = ("compound", "nmod")
    outer_labels = frozenset({"conj", "cc", "appos", "punct", "advmod", "preconj"})
    clause_labels = ("ccomp", "xcomp", "advcl")

    def being(self, lemma: str) -> tuple[Being, Sex]:
        return super().being(lemma.rpartition("-")[2])

    def is_inside_phrase(self, parse: Parse, token: int) -> bool:
        return parse.deps[token] in (*self.name_labels, "amod")

    def noun_agreement(self, parse: Parse, token: int) -> Agreement:
        if parse.language.is_adjective(parse, token):
            return Agreement.ANY
        return Agreement.PLURAL if parse.tags[token] in ("NNS", "NNPS") else Agreement.SINGULAR

    def read_pronoun(self, parse: Parse, token: int) -> tuple[Form, Agreement] | None:
        if parse.lower[token] in self.pronouns:
            return super().read_pronoun(parse, token)
        return Form.OTHER, Agreement.ANY
