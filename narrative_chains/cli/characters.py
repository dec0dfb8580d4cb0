from dataclasses import asdict
from itertools import islice, zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from extraction.errors import InputError
from extraction.outputs import check_outputs
from narrative_chains.cli.console import AsJson, Force, Page, Real, Store, print_json
from narrative_chains.cli.corpus_options import Where
from narrative_chains.report.wording import counted

if TYPE_CHECKING:
    from narrative_chains.corpus.cast import Cast
    from narrative_chains.corpus.profiles import Profile, TypicalVerb

_VERBS_ON_A_LINE = 6
_VERBS_QUOTED = 3
_COLUMN_WIDTH = 48


def characters(
    store: Store,
    doc: Annotated[str | None, Option(help="Show this document's cast.")] = None,
    name: Annotated[
        list[str] | None,
        Option(help="Show what is typical of this name. Give it twice to compare two."),
    ] = None,
    where: Where = None,
    real: Real = False,
    top: Annotated[int, Option(min=1, help="How many verbs, names or characters to list.")] = 15,
    examples: Annotated[int, Option(min=0, help="The most sentences for a verb of a name.")] = 10,
    graphml: Annotated[Path | None, Option(help="With --doc, write the network for Gephi.")] = None,
    page: Page = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Show one document's cast, or what characters of one name do across the corpus.

    Without --doc or --name, list the commonest names.
    """
    from extraction.store import ChainStore
    from narrative_chains import corpus

    if page:
        from narrative_chains.report import corpus as pages
    if doc is not None and name:
        raise InputError("--doc shows one document and --name the whole corpus. Choose one.")
    check_outputs([page, graphml], [store], force)
    chains = ChainStore(store, where)
    if graphml and (name or (doc is None and len(chains) > 1)):
        raise InputError("--graphml writes one document's network. Choose it with --doc.")
    result: Any
    if doc is not None or graphml:
        cast = corpus.cast_of(chains, doc, real=real)
        result, lines = asdict(cast) if as_json else None, _cast_lines(cast, top)
        if page:
            pages.write_cast_page(page, chains, cast)
        if graphml:
            corpus.write_graphml(cast, graphml, force=force)
    elif name:
        if not (page or as_json):
            examples = min(examples, 1)
        profiles = corpus.profile_characters(chains, name, real=real, top=top, examples=examples)
        result, lines = [asdict(profile) for profile in profiles], _profile_lines(profiles)
        if page:
            pages.write_profiles_page(page, chains, profiles)
    else:
        result = corpus.commonest_names(chains, top)
        lines = _name_lines(result)
        if page:
            pages.write_names_page(page, chains, result)
    if as_json:
        print_json(result)
    else:
        print(*lines, *(f"Wrote {file}" for file in (page, graphml) if file), sep="\n")


def _cast_lines(cast: "Cast", top: int) -> list[str]:
    lines = []
    for member in cast.persons[:top]:
        other_names = _commonest(dict.fromkeys(member.other_names, 1))
        also = f" (also {other_names})" if other_names else ""
        mentions = "" if member.mention_count is None else f", mentions: {member.mention_count}"
        description = f", {member.description}" if member.description else ""
        speech = f", words spoken: {member.words_spoken}" if member.words_spoken else ""
        lines.append(f"{member.name}{also}{description}{mentions}{speech}")
        for side, verbs in (("does", member.does), ("undergoes", member.undergoes)):
            if verbs:
                lines.append(f"  {side:11}{_commonest(verbs)}")
    if cast.relations:
        lines.append("\nWho does what to whom")
    for relation in cast.relations[:top]:
        lines.append(f"  {relation.subject} -> {relation.object}: {_commonest(relation.verbs)}")
    return lines or [f"No person was found in {cast.doc_id}."]


def _commonest(verbs: dict[str, int]) -> str:
    shown = islice(verbs.items(), _VERBS_ON_A_LINE)
    listed = ", ".join(verb if count == 1 else f"{verb} {count}" for verb, count in shown)
    return f"{listed}, ..." if len(verbs) > _VERBS_ON_A_LINE else listed


def _profile_lines(profiles: list["Profile"]) -> list[str]:
    from narrative_chains.report.passages import event_lines

    titles = [
        [
            f"{each.name}: {counted(each.characters, 'character')} in "
            f"{counted(each.documents, 'document')}"
        ]
        for each in profiles
    ]
    does = [_verb_lines("Does", each.does) for each in profiles]
    undergoes = [_verb_lines("Undergoes", each.undergoes) for each in profiles]
    lines = []
    for columns in (titles, does, undergoes):
        for cells in zip_longest(*columns, fillvalue=""):
            lines.append("   ".join(cell.ljust(_COLUMN_WIDTH) for cell in cells).rstrip())
        lines.append("")
    for profile in profiles:
        typical = [*profile.does[:_VERBS_QUOTED], *profile.undergoes[:_VERBS_QUOTED]]
        if events := [event for verb in typical for event in verb.examples[:1]]:
            lines += [f"{profile.name}, for example", *event_lines(events, with_document=True), ""]
    return [
        *lines,
        "Below a z of 2 it may be chance. --html shows the sentences behind each figure.",
    ]


def _verb_lines(heading: str, verbs: list["TypicalVerb"]) -> list[str]:
    lines = [f"{heading:19}{'count':>6}{'others':>8}{'log-odds':>9}{'z':>6}"]
    for each in verbs:
        figures = f"{each.count:>6}{each.other_count:>8}{each.log_odds:>9.2f}{each.z:>6.1f}"
        lines.append(f"  {each.verb:17}{figures}")
    return lines


def _name_lines(names: list[dict[str, Any]]) -> list[str]:
    lines = [f"{'Name':24}{'documents':>10}{'characters':>12}"]
    lines += [f"{row['name']:24}{row['documents']:>10,}{row['characters']:>12,}" for row in names]
    return [*lines, "", "--name shows what is typical of one, and --doc one document's cast."]
