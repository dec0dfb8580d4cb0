"""Transcripts in CHAT, the format of TalkBank and AphasiaBank."""

import re
from collections.abc import Iterator

from extraction.errors import InputError
from extraction.languages import Language
from narrative_chains.concepts.english import transcripts as english
from narrative_chains.concepts.lines import Line
from narrative_chains.concepts.scoring.transcripts.turns import Transcript, Turn, label_key

DRAFT_MARK = "A machine's draft."

_MAIN_TIER = re.compile(r"\s*\*[\w'-]+:(?!\*)")
_ENTRY = re.compile(r"\s*(?:[*%][\w'-]+:|@[A-Z])")
_CONTINUATION = re.compile(r"\s++(?![*%]|[A-Z]\w*:\s)")
# Milliseconds between two U+0015, which editors show as bullets and some drop.
_TIME_MARK = re.compile(r"[\x15•·]?(?:%\w+:\"[^\"]*\"_)?(?<![^\W_])(\d+)_(\d+)-?[\x15•·]?")
_EXCLUDED = re.compile(r"\[\+ ?exc\]")
_REPEATED_SOUNDS = re.compile(r"↫[^↫]*↫")
# The manual's marks for voice quality, tempo, pitch, stress and overlap. None is a part of a word.
_VOICE_MARKS = re.compile("[°∆Δ∇⁎⁇§∬∮▁▔◉☺♋ΫἩ⁑↑↓↻≠∙∾⤆⤇⇗↗→↘⇘↖↙←∞≈≋≡ˈˌ“”]|[⌈⌉⌊⌋][2-9]?")
_WORD_WITH_TARGET = re.compile(
    r"(?P<said><[^<>]*>|[^\s<>\[\]]+)(?P<between>(?:\s*\[[?!*][^\]]*\])*)"
    r"\s*\[(?P<colons>::?)\s*(?P<meant>[^\]]*)\](?P<codes>(?:\s*\[[?!*][^\]]*\])*)"
)
_ERROR_CODE = re.compile(r"\[\*[^\]]*\]")
_STAND_IN = "wordwithtarget"


def is_chat(lines: list[Line]) -> bool:
    """Return whether a text has a line such as "*PAR: ..."."""
    return any(_MAIN_TIER.match(line.text) for line in lines)


def read_chat(lines: list[Line], gem: str | None, language: Language) -> Transcript:
    """Read a CHAT transcript.

    Args:
        lines: The file's lines.
        gem: The task to keep, as a @G or @Bg header names it, with any gems nested in it. It may
            be left out if the transcript has one task.
        language: The language that the transcript must be in.

    Returns:
        A turn for each main tier of the task that is not excluded with [+ exc]. The speakers are
        those of the whole file, so that an examiner who speaks alone in a gem stays the examiner.
    """
    entries = _entries(lines)
    _check_language(entries, language)
    tiers = list(_tiers_with_gems(entries))
    if not tiers:
        raise InputError("it has no CHAT utterances such as *PAR:. Name plain text .txt.")
    if any(name == "@Comment" and text.startswith(DRAFT_MARK) for name, text in entries):
        _refuse_unheard(tiers)
    task = _choose_gem([gems for _, _, gems in tiers], gem)

    turns, stretch = [], 0
    for speaker, tier, gems in tiers:
        if task and task not in map(label_key, gems):
            stretch += 1
        elif not _EXCLUDED.search(tier):
            turns.append(_turn(speaker, tier, stretch))
    speakers = {speaker: () for speaker, _, _ in tiers} | _participants(entries)
    warnings = []
    if not gem and stretch:
        warnings.append(f"only its one gem is scored, and not the {stretch} utterances outside it.")
    return Transcript(turns, speakers, is_segmented=True, warnings=tuple(warnings))


def _refuse_unheard(tiers: list[tuple[str, str, list[str]]]) -> None:
    if unheard := [tier for speaker, tier, _ in tiers if speaker == "UNK"]:
        raise InputError(
            f'it is a machine\'s draft, and "{_TIME_MARK.sub("", unheard[0])[:60].strip()}" is '
            "still marked *UNK. Hear each such line, correct it, and mark it *PAR or *INV."
        )


def _entries(lines: list[Line]) -> list[tuple[str, str]]:
    """Return each header or tier as its name and its text, with continuation lines joined."""
    entries: list[str] = []
    for line in lines:
        if _ENTRY.match(line.text):
            entries.append(line.text)
        elif entries and _CONTINUATION.match(line.text):
            entries[-1] += line.text
        elif any(_MAIN_TIER.match(one.text) for one in lines):
            raise line.refusal(
                'is not CHAT. Begin it with "*PAR:" or "@Comment:", or with a tab if it goes on '
                "from the line above."
            )
    parts = (entry.partition(":") for entry in entries)
    return [(name.strip(), " ".join(text.split())) for name, _, text in parts]


def _check_language(entries: list[tuple[str, str]], language: Language) -> None:
    expected = english.CHAT_CODE
    for name, languages in entries:
        if name == "@Languages" and languages and not languages.startswith(expected):
            raise InputError(
                f"it is in {languages}, and main concepts are for {language.name} ({expected}) "
                "only."
            )


def _participants(entries: list[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    """Return each declared speaker's name and role, from "PAR Mary Participant, INV ..."."""
    declared = ",".join(text for name, text in entries if name == "@Participants")
    participants = (participant.split() for participant in declared.split(","))
    return {words[0]: tuple(words[1:]) for words in participants if words}


def _tiers_with_gems(entries: list[tuple[str, str]]) -> Iterator[tuple[str, str, list[str]]]:
    """Yield each main tier's speaker and text, and the gems that are open, outermost first.

    A @Bg gem lasts to the @Eg of its name, and may hold or overlap others. A @G gem lasts to the
    next @G, or to the end of a @Bg gem that it began in.
    """
    open_gems: list[tuple[str, str]] = []  # the header that began each, and its name
    for header, text in entries:
        if header == "@G":
            open_gems = [gem for gem in open_gems if gem[0] != "@G"] + [(header, text)]
        elif header == "@Bg":
            open_gems.append((header, text))
        elif header == "@Eg":
            open_gems = _without_ended(open_gems, text)
        elif header.startswith("*"):
            yield header[1:], text, [name for _, name in open_gems if name]


def _without_ended(open_gems: list[tuple[str, str]], ended: str) -> list[tuple[str, str]]:
    for place in reversed(range(len(open_gems))):
        if not ended or label_key(open_gems[place][1]) == label_key(ended):
            return open_gems[:place] + [gem for gem in open_gems[place + 1 :] if gem[0] != "@G"]
    raise InputError(f'"@Eg: {ended}" ends a gem that has not begun. Check its spelling.')


def _choose_gem(gems_of_tiers: list[list[str]], wanted: str | None) -> str | None:
    """Return the key of the gem to keep, or None to keep the whole transcript."""
    names = {label_key(name): name for gems in gems_of_tiers for name in gems}
    choices = ", ".join(names.values())
    if wanted:
        if label_key(wanted) not in names:
            raise InputError(f'it has no gem "{wanted}". It has: {choices or "none"}.')
        return label_key(wanted)
    outermost = {label_key(gems[0]) for gems in gems_of_tiers if gems}
    if len(outermost) > 1:
        raise InputError(f"it holds several tasks. Choose one with --gem: {choices}.")
    return next(iter(outermost), None)


def _turn(speaker: str, tier: str, stretch: int) -> Turn:
    words = _spoken_words(_TIME_MARK.sub(" ", tier))
    if not (times := _TIME_MARK.findall(tier)):
        return Turn(speaker, words, stretch=stretch)
    return Turn(speaker, words, int(times[0][0]) / 1000, int(times[-1][1]) / 1000, stretch)


def _spoken_words(tier: str) -> str:
    """Return a main tier's words, without retracings, fragments, gestures and other codes."""
    import pylangacq

    if tier.count("[") != tier.count("]"):
        raise InputError(f'a bracket in "{tier[:60].strip()}" is not closed. Correct that line.')

    # pylangacq would put each target in its word's place, so a stand-in carries both past it.
    with_targets: list[str] = []

    def stand_in(match: re.Match[str]) -> str:
        if match["said"].startswith(("&", "0")):  # not a word, or not said
            return match["said"]
        with_targets.append(_word_with_target(match))
        return f"{_STAND_IN}{len(with_targets) - 1}"

    unmarked = _VOICE_MARKS.sub("", _REPEATED_SOUNDS.sub("", tier))
    # Tiers are read one by one: a %mor line that does not align would lose the utterance.
    line = f"*PAR:\t{_WORD_WITH_TARGET.sub(stand_in, unmarked)}\n"
    try:
        parsed = pylangacq.CHAT.from_strs([line], parallel=False, strict=False)
    except ValueError as error:
        raise InputError(f'"{tier[:60]}" is not valid CHAT ({error}).') from error
    spoken = " ".join(_spelled(word) for word in parsed.words() if re.match(r"['’]?\w", word))
    return re.sub(rf"{_STAND_IN}(\d+)", lambda match: with_targets[int(match[1])], spoken)


def _word_with_target(match: re.Match[str]) -> str:
    """Write a word, its target and its error codes as they would stand in plain text."""
    said = _spelled(re.sub(r"@(?!n\b)\S*|[<>]", "", match["said"]))
    codes = _ERROR_CODE.findall(match["between"] + match["codes"])
    return " ".join([said, f"[{match['colons']} {_spelled(match['meant'])}]", *codes])


def _spelled(word: str) -> str:
    """Drop the marks for drawls, pauses and omitted sounds, and part a compound's words."""
    return re.sub(r"[+_]", " ", re.sub(r"[:^()‡„]", "", word)).strip()
