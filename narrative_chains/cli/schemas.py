from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from extraction.outputs import check_output
from narrative_chains.cli.console import AsJson, Force, Page, Real, Store, print_json
from narrative_chains.cli.corpus_options import Where

if TYPE_CHECKING:
    from narrative_chains.corpus.schemas import Schema


def schemas(
    store: Store,
    top: Annotated[int, Option(min=1, help="The most schemas to find.")] = 20,
    examples: Annotated[int, Option(min=0, help="Passages for each, in JSON and the page.")] = 3,
    where: Where = None,
    real: Real = False,
    measure: Annotated[
        bool,
        Option("--measure", help="Say how much of unseen documents such schemas cover."),
    ] = False,
    page: Page = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Find narrative schemas: sequences of events that recur, with the same roles.

    With --measure, --json prints {"schemas", "coverage"} in place of the list of schemas.
    """
    from extraction.store import ChainStore
    from narrative_chains.corpus import find_schemas, measure_schemas

    check_output(page, [store], force)
    chains = ChainStore(store, where)
    coverage = measure_schemas(chains, top=top, real=real) if measure else None
    induced = find_schemas(chains, top=top, examples=examples, real=real)
    if page:
        from narrative_chains.report.corpus import write_schemas_page

        write_schemas_page(page, chains, induced, coverage, real)
    if as_json:
        listed = [asdict(schema) for schema in induced]
        print_json({"schemas": listed, "coverage": coverage} if coverage else listed)
        return
    for number, schema in enumerate(induced, 1):
        _print_schema(number, schema)
    if not induced:
        print("No sequence recurs beyond chance. Schemas need many documents: split long ones.")
    if coverage:
        _print_coverage(coverage)
    if page:
        print(f"The page is {page}")


def _print_schema(number: int, schema: "Schema") -> None:
    from narrative_chains.report.passages import event_lines

    print(f"{number}. {schema.pattern}")
    for letter, fillers in schema.roles.items():
        if fillers:
            print(f"   {letter}: {', '.join(fillers)}")
    print(f"   In {schema.support:,} documents", end="")
    for passage in schema.examples[:1]:
        print(f", such as {passage.doc_id}:", *event_lines(passage.events), sep="\n", end="")
    print("\n")


def _print_coverage(coverage: dict[str, Any]) -> None:
    from narrative_chains.report.corpus import COVERAGE_ROWS

    heading = f"Coverage of {coverage['unseen_documents']:,} unseen documents"
    print(f"{heading:40}{'schemas':>8}{'documents':>11}{'events':>9}")
    for key, label in COVERAGE_ROWS.items():
        row = coverage[key]
        print(f"{label:40}{row['schema_count']:>8}{row['documents']:>10.1f}%{row['events']:>8.2f}%")
