"""The commands about what a schema holds, and about the measures."""

import click

import sqlassoc
from sqlassoc.cli import terminal
from sqlassoc.cli.flags import schema_flag
from sqlassoc.cli.group import main
from sqlassoc.macros import common_macros

PROPERTY = click.Choice([entry["name"] for entry in common_macros().properties()])


@main.command()
@click.argument("db")
@schema_flag
def runs(db: str, schema: str | None) -> None:
    """List the runs stored in DB."""
    terminal.print_runs(sqlassoc.runs(db, schema=schema))


@main.command()
@click.argument("db")
@click.argument("name")
@schema_flag
def drop(db: str, name: str, schema: str | None) -> None:
    """Drop the tables and views of the run NAME."""
    sqlassoc.drop(db, name, schema=schema)
    terminal.say(f"Dropped {name}.")


@main.command()
@click.argument("db")
@schema_flag
def install(db: str, schema: str | None) -> None:
    """Register SQL functions for mining and scoring in DB.

    They are assoc_mine, and assoc_<measure> for each measure.
    """
    names = sqlassoc.install(db, schema=schema)
    terminal.say(f"Registered {len(names)} functions. Try: select assoc_phi(150, 50, 650, 150);")


@main.command()
@click.argument("names", nargs=-1)
@click.option("--has", type=PROPERTY, multiple=True, help="List only measures with this property.")
@click.option("--lacks", type=PROPERTY, multiple=True, help="List only measures without it.")
def measures(names: list[str], has: list[str], lacks: list[str]) -> None:
    """List the measures that can score a rule.

    With NAMES, it describes each measure whose name or alias contains one of them.
    """
    found = [
        measure
        for measure in common_macros().described_measures()
        if all(measure[p] for p in has) and all(measure[p] is False for p in lacks)
        if not names
        or any(n.lower() in f"{measure['name']} {measure['aliases'] or ''}".lower() for n in names)
    ]
    terminal.print_measures(found, in_full=bool(names))
