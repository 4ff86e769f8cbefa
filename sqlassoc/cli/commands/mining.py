"""The commands that start from a source."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import sqlassoc
from sqlassoc.cli import terminal
from sqlassoc.cli.demo import show_demo
from sqlassoc.cli.flags import given, option_flags, show_sql_flag
from sqlassoc.cli.group import main
from sqlassoc.cli.output import check_output, output_flag, save_rules
from sqlassoc.cli.summary import print_summary
from sqlassoc.files.reading import has_file_ending
from sqlassoc.text import printable


@main.command()
@click.argument("places", nargs=-1, required=True, metavar="[DB] SOURCE")
@option_flags("mining_options")
@output_flag
@show_sql_flag
def mine(places: list[str], output: Path | None, show_sql: bool, **flags: Any) -> None:
    """Find the rules in a table or a file, and store them in DB.

    A basket is one order, and an item is one thing in it. The rule "gin -> tonic" says that baskets
    with gin, its left side or antecedent, tend to hold tonic, its right side or consequent.

    Most sources need only --basket and --item. sqlassoc chooses from the data how many baskets a
    rule needs, unless you give --min-support or --min-count.

    Without DB, a file is mined in memory. SOURCE may be a quoted glob, or - for standard input.
    """
    _mine(sqlassoc.mine, places, output, show_sql, flags)


@main.command()
@click.argument("places", nargs=-1, required=True, metavar="[DB] SOURCE")
@option_flags("sequence_options")
@output_flag
@show_sql_flag
def sequences(places: list[str], output: Path | None, show_sql: bool, **flags: Any) -> None:
    """Find what the customers in SOURCE buy next.

    It needs --customer, --time and --item, and stores the rules as views in DB. Where an option
    speaks of baskets, it means visits.
    """
    _mine(sqlassoc.sequences, places, output, show_sql, flags)


def _mine(
    miner: Callable[..., sqlassoc.Run],
    places: list[str],
    output: Path | None,
    show_sql: bool,
    flags: dict[str, Any],
) -> None:
    *db, source = places
    if db[1:] or any(map(has_file_ending, db)):
        raise click.UsageError("Give one SOURCE. For several files, put their glob in quotes.")
    if output:
        check_output(output, source)
    with terminal.progress(show_sql):
        run = miner(db[0] if db else None, source, **given(flags))
    print_summary(run, is_stored=bool(db))
    save_rules(run, output)


@main.command()
@click.argument("db")
@click.argument("source")
@option_flags("one_query_options", takes_files=False)
def sql(db: str, source: str, **flags: Any) -> None:
    """Print one read-only query that finds the rules in SOURCE.

    SOURCE is a table or a view. You must give --min-support or --min-count.
    """
    query = sqlassoc.sql(db, source, **given(flags))
    # Anywhere but on a terminal it must stay as it is, to mean the same.
    click.echo(printable(query, keep="\n") if sys.stdout.isatty() else query, color=True)


@main.command()
@click.argument("db")
@click.argument("source")
@option_flags("crosstab_options")
@show_sql_flag
def crosstab(db: str, source: str, show_sql: bool, **flags: Any) -> None:
    """Test whether two columns of SOURCE are related."""
    with terminal.progress(show_sql):
        run = sqlassoc.crosstab(db, source, **given(flags))
    print_summary(run)


@main.command()
@click.argument("db", default="demo.duckdb")
@show_sql_flag
def demo(db: str, show_sql: bool) -> None:
    """Make a small shop, mine it, and explain the result.

    The shop goes into DB, which is demo.duckdb by default.
    """
    show_demo(db, show_sql)
