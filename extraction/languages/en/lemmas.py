"""English verb lemmas that spaCy's rules miss: contracted, old, and mistagged forms."""

from functools import lru_cache

import simplemma

from extraction.languages.reference_terms import by_word

_ODD_FORMS = by_word(
    {
        "be": "'s 'm 're art wast wert",
        "have": "'d 've hath hast hadst",
        "do": "doth dost didst",
        "say": "saith quoth",
        "go": "gon",
        "sing": "singing",
        "spring": "springing",
        "swing": "swinging",
        "speak": "spake",
    }
)
# The irregular pasts that are no common verb's base form, though the tagger may take them for one.
IRREGULAR_PASTS = dict(
    pair.split(":")
    for pair in """
    arose:arise ate:eat awoke:awake bade:bid became:become befell:befall began:begin begot:beget
    beheld:behold bent:bend besought:beseech bit:bite bled:bleed blew:blow bought:buy bred:breed
    broke:break brought:bring built:build burnt:burn came:come caught:catch chose:choose
    clung:cling crept:creep dealt:deal drank:drink dreamt:dream drew:draw drove:drive dug:dig
    dwelt:dwell fed:feed felt:feel fled:flee flew:fly flung:fling forbade:forbid foresaw:foresee
    foretold:foretell forgave:forgive forgot:forget forsook:forsake fought:fight froze:freeze
    gave:give girt:gird got:get grew:grow heard:hear held:hold hid:hide hung:hang kept:keep
    knelt:kneel knew:know laid:lay leant:lean leapt:leap learnt:learn led:lead left:leave lent:lend
    lit:light lost:lose made:make meant:mean met:meet mistook:mistake overcame:overcome
    overheard:overhear overthrew:overthrow overtook:overtake paid:pay partook:partake ran:run
    rang:ring rode:ride rose:rise said:say sang:sing sank:sink sat:sit sent:send shod:shoe
    shone:shine shook:shake shot:shoot shrank:shrink slept:sleep slew:slay slid:slide slung:sling
    slunk:slink smelt:smell smote:smite sold:sell sought:seek spat:spit sped:speed spelt:spell
    spent:spend spilt:spill spoilt:spoil spoke:speak sprang:spring spun:spin stank:stink
    stole:steal stood:stand strode:stride strove:strive struck:strike strung:string stuck:stick
    stung:sting swam:swim swept:sweep swore:swear swung:swing taught:teach thought:think
    threw:throw throve:thrive told:tell took:take tore:tear trod:tread understood:understand
    undertook:undertake underwent:undergo undid:undo upheld:uphold went:go wept:weep
    withdrew:withdraw withheld:withhold withstood:withstand woke:wake won:win wore:wear wove:weave
    wrote:write wrung:wring
    """.split()
)
_OLD_ENDINGS = ("eth", "est", "'d")  # "giveth", "knowest", "play'd"


@lru_cache(maxsize=100_000)
def verb_lemma(form: str, guess: str) -> str:
    """Find the lemma of a word that is tagged as a verb.

    Args:
        form: The word in lower case.
        guess: The lemma that spaCy's rules gave it.

    Returns:
        The lemma in lower case.
    """
    guess = guess.lower()
    if form in _ODD_FORMS:
        return _ODD_FORMS[form]
    if guess != form:
        return guess
    return IRREGULAR_PASTS.get(form) or old_form_lemma(form) or guess


def old_form_lemma(form: str) -> str | None:
    """Return the lemma of a form such as "giveth" or "knowest", and None for any other word."""
    if not form.endswith(_OLD_ENDINGS) or _is_verb(form):  # "rest" and "protest" are not old
        return None
    stem = form.removesuffix("'d") if form.endswith("'d") else form[:-3]
    for ending in ("ing", "ed"):
        if len(stem) > 1 and _is_verb(lemma := simplemma.lemmatize(stem + ending, "en")):
            return lemma
    return None


def _is_verb(word: str) -> bool:
    participles = {word + "ing", word.removesuffix("e") + "ing", word + word[-1] + "ing"}
    return any(simplemma.lemmatize(form, "en") == word for form in participles)
