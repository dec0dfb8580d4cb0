import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from narrative_chains.cli.console import AsJson, Force, print_json


def runs(
    folders: Annotated[list[Path], Argument(help="Folders that hold runs, at any depth.")],
    metric: Annotated[list[str] | None, Option(help="A key of metrics.json. Repeatable.")] = None,
    html: Annotated[Path | None, Option(help="By default runs.html in the first folder.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Compare runs and evaluations: spread over seeds, paired differences, and curves."""
    from extraction.outputs import check_output
    from narrative_chains.report.runs import markdown, sections, write_comparison
    from narrative_chains.training.comparison import METRICS_SHOWN, check_metrics, compare_runs

    groups = compare_runs(folders)
    page = html or folders[0] / "runs.html"
    check_output(page, folders, force)
    check_metrics(groups, metric or [])
    tables = sections(groups, metric)
    if as_json:
        always = metric or METRICS_SHOWN
        print_json(
            [group.row([*always, *table.metrics]) for table in tables for group in table.groups]
        )
    else:
        print(markdown(tables))
    write_comparison(page, tables)
    print(f"Curves: {page}", file=sys.stderr)
