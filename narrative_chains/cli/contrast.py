from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Option

from extraction.outputs import check_outputs
from narrative_chains.cli.console import AsJson, Force, Page, Real, Store, print_json
from narrative_chains.cli.corpus_options import Plot, Where
from narrative_chains.report.wording import aligned, counted

if TYPE_CHECKING:
    from narrative_chains.corpus.contrast.results import Contrast, Difference, SideVerb


def contrast(
    store: Store,
    by: Annotated[
        str, Option(help="gender, or a column such as genre. Numbers and dates give a trend.")
    ],
    where: Where = None,
    real: Real = False,
    top: Annotated[int, Option(min=1, help="How many verbs to list for each side.")] = 10,
    examples: Annotated[int, Option(min=0, help="Sentences for each, in JSON and the page.")] = 5,
    page: Page = None,
    plot: Plot = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Set groups side by side: how much they are mentioned, act and speak, and their verbs.

    The 95% intervals resample whole documents, or books.
    """
    from extraction.store import ChainStore
    from narrative_chains.corpus import contrast_by

    check_outputs([page, plot], [store], force)
    if plot:
        from narrative_chains.report import plots

        plots.check_plot_name(plot)
    chains = ChainStore(store, where)
    examples = examples if page or as_json else 0
    result = contrast_by(chains, by, real=real, top=top, examples=examples)
    if page:
        from narrative_chains.report.corpus import write_contrast_page

        write_contrast_page(page, chains, result)
    if plot:
        plots.save_plot(plots.contrast_plot(result), plot)
    if as_json:
        print_json(asdict(result))
    else:
        print(*_lines(result), *(f"Wrote {file}" for file in (page, plot) if file), sep="\n")


def _lines(result: "Contrast") -> list[str]:
    from narrative_chains.report.contrast_wording import conclusions, method_notes, unclassified

    is_pair = len(result.sides) == 2 and result.kind != "trend"
    lines = aligned(_pair_rows(result)) if is_pair else aligned(_side_rows(result))
    for side in result.sides:
        lines += ["", f"Typical of {side.name} ({counted(side.counts['documents'], 'document')})"]
        lines += [f"  does       {_verbs(side.does)}", f"  undergoes  {_verbs(side.undergoes)}"]
    notes = [unclassified(result), *method_notes(result, "*"), "--html shows the sentences."]
    return [*lines, "", *conclusions(result), "", *notes]


def _pair_rows(result: "Contrast") -> list[list[str]]:
    from narrative_chains.report.contrast_wording import with_interval

    rows = [["", *(side.name for side in result.sides), "difference"]]
    for key, label in result.measures.items():
        rates = [
            with_interval(side.rates[key]) if key in side.rates else "" for side in result.sides
        ]
        rows.append([label, *rates, _change(result.sides[0].differences.get(key))])
    return rows


def _side_rows(result: "Contrast") -> list[list[str]]:
    from narrative_chains.report.contrast_wording import with_interval

    rows = []
    for key, label in result.measures.items():
        if trend := result.trends.get(key):
            rows.append([label, "", f"{_change(trend)} for each {trend.step:g} of {result.by}"])
        else:
            rows.append([label, "", "against the others" if key != "mention_share" else ""])
        for side in result.sides:
            if key in side.rates:
                rate, change = with_interval(side.rates[key]), _change(side.differences.get(key))
                rows.append([f"  {side.name}", rate, change])
    return rows


def _change(figure: "Difference | None") -> str:
    from narrative_chains.report.contrast_wording import with_interval

    return f"{with_interval(figure, signed=True)}{' *' * figure.is_finding}" if figure else ""


def _verbs(verbs: list["SideVerb"]) -> str:
    return ", ".join(f"{each.verb}{'*' * each.difference.is_finding}" for each in verbs)
