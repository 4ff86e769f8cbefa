"""The commands that read a stored run."""

from pathlib import Path
from typing import Any

import click

import sqlassoc
from sqlassoc.cli import terminal
from sqlassoc.cli.about import print_about
from sqlassoc.cli.flags import REPEAT, given, option_flags, schema_flag, segment_flag
from sqlassoc.cli.group import main
from sqlassoc.cli.links import HEADINGS, print_links
from sqlassoc.cli.output import output_flag, save_rules
from sqlassoc.cli.summary import print_summary

SIDE: dict[str, Any] = {"multiple": True, "required": True, "metavar": "ITEM"}


@main.command()
@click.argument("db")
@click.argument("name", default="assoc")
@click.option("--item", help="Show what goes with this item, what it avoids, and its longer rules.")
@segment_flag
@schema_flag
@output_flag
@option_flags("reading_options", takes_files=False)
def show(
    db: str,
    name: str,
    item: str | None,
    segment: dict[str, str],
    schema: str | None,
    output: Path | None,
    **flags: Any,
) -> None:
    """Show the best rules of the run NAME, or all about one item.

    --where, --order-by and --limit choose the rules that --output saves.
    """
    run, chosen = sqlassoc.load(db, name, schema=schema), given(flags)
    if chosen and not output:
        raise click.UsageError("--where, --order-by and --limit need --output.")
    if item is None:
        print_summary(run)
    else:
        print_about(run, run.about(item, segment))
    save_rules(run, output, **chosen)


@main.command()
@click.argument("db")
@click.argument("name", default="assoc")
@option_flags("shortlist_options", takes_files=False)
@click.option("-o", "--output", help="Write the complements and the substitutes to this xlsx file.")
@schema_flag
def shortlist(db: str, name: str, output: str | None, schema: str | None, **flags: Any) -> None:
    """List the pairs of the run NAME that are worth acting on."""
    run, asked = sqlassoc.load(db, name, schema=schema), given(flags)
    kind = asked.get("kind", "complement")
    if links := run.shortlist(**asked):
        print_links(run, HEADINGS[kind], links)
    else:
        may_be_rare = kind == "substitute" and not run.options["negative"]
        hint = " Mine with --negative to judge the rare pairs too." if may_be_rare else ""
        terminal.say(f"No pair is surely a {kind}.{hint}")
    if output:
        asked.pop("kind", None)
        run.save_shortlist(output, **asked)
        terminal.say(f"\nWrote {output}.")


@main.command()
@click.argument("db")
@click.argument("name", default="assoc")
@click.option("-o", "--output", default="report.html", help="The page to write.", show_default=True)
@schema_flag
def report(db: str, name: str, output: str, schema: str | None) -> None:
    """Write one self-contained HTML page about the run NAME."""
    sqlassoc.load(db, name, schema=schema).report(output)
    terminal.say(f"Wrote {output}. Open it in a browser.")


@main.command()
@click.argument("db")
@click.argument("name", default="assoc")
@click.option("--antecedent", help=f"An item on the rule's left. {REPEAT}", **SIDE)
@click.option("--consequent", help=f"An item on the rule's right. {REPEAT}", **SIDE)
@segment_flag
@schema_flag
def explain(db: str, name: str, schema: str | None, **rule: Any) -> None:
    """Explain one rule of the run NAME, and compare it with chance."""
    terminal.say(repr(sqlassoc.load(db, name, schema=schema).explain(**rule)))


@main.command()
@click.argument("db")
@click.argument("name", default="assoc")
@click.option("--measures", multiple=True, help="The measures to compare, such as lift,phi,cosine.")
@schema_flag
def compare(db: str, name: str, measures: list[str], schema: str | None) -> None:
    """Show how far different measures agree on the best rules.

    It compares how they rank the rules of the run NAME, and stores that as a view.
    """
    names = [measure.strip() for listed in measures for measure in listed.split(",")]
    terminal.print_comparison(sqlassoc.compare(db, name, names or None, schema=schema))
