"""How English marks direct speech, and who speaks."""

from extraction.languages.speech import Speech


class EnglishSpeech(Speech):
    """The English words of direct speech."""

    reply_verbs = frozenset("answer reply respond retort rejoin return interrupt object".split())
    resuming_verbs = frozenset("add continue resume pursue repeat conclude persist".split())
    sound_verbs = frozenset("sigh laugh groan moan sob gasp chuckle sneer grunt pant".split())
    thought_verbs = frozenset("think reflect muse wonder".split())
    addressing_verbs = frozenset(
        "ask answer tell beg assure warn remind inform address entreat implore urge".split()
    )
    verbs = (reply_verbs | sound_verbs | thought_verbs | addressing_verbs) | frozenset(
        "say speak quoth cry exclaim add continue whisper shout murmur mutter remark observe call "
        "begin repeat declare insist explain suggest demand inquire enquire write note argue tweet "
        "resume scream shriek yell roar growl grumble stammer snap "
        "sing plead protest agree admit announce interpose pursue persist ejaculate falter "
        "hiss croak bellow mumble command conclude comment state assent "
        "breathe blurt drawl wail whimper whine squeak splutter stutter "
        "remonstrate expostulate propose echo amend venture confess".split()
    )
    addressee_prepositions = frozenset({"to", "unto"})
    particles = frozenset("in out up on back".split())
    address_words = frozenset("my you thou ye o oh ah dear".split())
    exclamations = frozenset(
        "god heaven heavens goodness gracious nonsense thanks pray alas hush mercy pooh morning "
        "evening night day bye farewell hello hullo yes no nay ay aye eh ha oh ah o well why "
        "please pardon faith look come stop help today tomorrow yesterday".split()
    )
    word_for_voice = "voice"
    plural_you = frozenset({"yourselves"})
