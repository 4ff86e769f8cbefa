"""The commands. Each calls the function of the same name, and prints what it returns."""

import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

import sqlassoc
from sqlassoc.cli import terminal
from sqlassoc.cli.about import print_about
from sqlassoc.cli.demo import show_demo
from sqlassoc.cli.flags import PAIRS, REPEAT, given, option_flags
from sqlassoc.cli.links import HEADINGS, print_links
from sqlassoc.cli.summary import print_summary
from sqlassoc.files.output import is_among
from sqlassoc.files.reading import has_file_ending
from sqlassoc.files.writing import format_of
from sqlassoc.macros import common_macros
from sqlassoc.selecting import read_ids, save_ids
from sqlassoc.text import printable

PROPERTY = click.Choice([entry["name"] for entry in common_macros().properties()])
IDS_SHOWN = 20
SIDE: dict[str, Any] = {"multiple": True, "required": True, "metavar": "ITEM"}

output_flag = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="Save the rules to this file. Its ending picks CSV, TSV, Parquet, JSON or xlsx.",
)
schema_flag = click.option("--schema", help="The schema to use. By default, the current schema.")
segment_flag = click.option(
    "--segment",
    help="For a run mined with --by: which segment to use, such as store=north.",
    **PAIRS,
)
show_sql_flag = click.option(
    "--show-sql", is_flag=True, help="Print each SQL statement and how long it took."
)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(
            sys.stdout, io.TextIOWrapper
        ):  # not every terminal has an arrow, or every item
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except sqlassoc.Error as error:
            raise click.ClickException(printable(str(error), keep="\n")) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sqlassoc")
def main() -> None:
    """Find out which items are bought together, inside your database.

    New here? Run `sqlassoc demo`. Then `mine` your own table, which stores a run: a set of views
    under one NAME. Most other commands read such a run.

    DB is a DuckDB file, or a URL like postgresql://user@host/database or sc://host:15002.
    """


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
        _check_output(output, source)
    with terminal.progress(show_sql):
        run = miner(db[0] if db else None, source, **given(flags))
    print_summary(run, is_stored=bool(db))
    _save(run, output)


def _check_output(output: Path, source: str | None) -> None:
    format_of(output)
    if source and is_among(output, source):
        raise click.UsageError("--output would overwrite the source. Give it another name.")


def _save(run: sqlassoc.Run, output: Path | None, **chosen: Any) -> None:
    if output:
        run.save(output, **chosen)
        terminal.say(f"\nSaved {'the chosen' if chosen else f'{run.n_rules:,}'} rules to {output}.")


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
@schema_flag
def runs(db: str, schema: str | None) -> None:
    """List the runs stored in DB."""
    terminal.print_runs(sqlassoc.runs(db, schema=schema))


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
    _save(run, output, **chosen)


def _selection_command(what: str, summary: str) -> None:
    @main.command(what, help=summary)
    @click.argument("db")
    @click.argument("name", default="assoc")
    @click.option(
        "--source", help="The table or file to look in. By default, the one that was mined."
    )
    @click.option("-o", "--output", type=click.Path(path_type=Path), help="Save the ids to a file.")
    @option_flags("stored_selection_options")
    def command(db: str, name: str, source: str | None, output: Path | None, **flags: Any) -> None:
        run = sqlassoc.load(db, name, schema=flags["schema"])
        if output:
            _check_output(output, source)
            save_ids(run, what, source, given(flags), output)
            terminal.say(f"Saved the {what} to {output}.")
            return
        columns, rows = read_ids(run, what, source, given(flags))
        terminal.print_table(columns, ([str(cell) for cell in row] for row in rows[:IDS_SHOWN]))
        more = " Use --output to save them all." if rows[IDS_SHOWN:] else ""
        terminal.say(f"\n{what.capitalize()} found: {len(rows):,}.{more}")


_selection_command("baskets", "List the baskets that hold all of --has and none of --lacks.")
_selection_command("customers", "List the customers who bought all of --has and none of --lacks.")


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
@click.argument("name")
@schema_flag
def drop(db: str, name: str, schema: str | None) -> None:
    """Drop the tables and views of the run NAME."""
    sqlassoc.drop(db, name, schema=schema)
    terminal.say(f"Dropped {name}.")


@main.command()
@click.argument("db")
@click.argument("name")
@click.argument("source")
@option_flags("stored_evaluation_options")
@show_sql_flag
def evaluate(db: str, name: str, source: str, show_sql: bool, **flags: Any) -> None:
    """Check whether the rules of the run NAME hold on other baskets.

    It counts each rule on the baskets of SOURCE, and stores the result as the run --into.
    """
    with terminal.progress(show_sql):
        run = sqlassoc.evaluate(db, name, source, **given(flags))
    print_summary(run)


@main.command()
@click.argument("db")
@click.argument("name")
@click.argument("baskets")
@option_flags("stored_recommendation_options")
@show_sql_flag
def recommend(db: str, name: str, baskets: str, show_sql: bool, **flags: Any) -> None:
    """Recommend items to add to each basket of the table BASKETS.

    It uses the rules of the run NAME, and stores the offers in the table --into.
    """
    with terminal.progress(show_sql):
        run = sqlassoc.recommend(db, name, baskets, **given(flags))
    print_summary(run)


@main.command()
@click.argument("db")
@click.argument("name")
@click.argument("items", nargs=-1, required=True)
@option_flags("ranking_options", takes_files=False)
@segment_flag
@schema_flag
def offer(db: str, name: str, items: list[str], schema: str | None, **flags: Any) -> None:
    """Recommend items to add to one basket of ITEMS.

    It uses the rules of the run NAME.
    """
    offers = sqlassoc.load(db, name, schema=schema).recommend(items, **given(flags))
    terminal.print_table(
        ["rank", "item", "score", "because of"],
        (
            [o["rank"], str(o["item"]), o["score"], ", ".join(map(str, o["antecedent"]))]
            for o in offers
        ),
    )


@main.command()
@click.argument("db")
@click.argument("name")
@click.argument("baskets")
@option_flags("hit_rate_options")
def hit_rate(db: str, name: str, baskets: str, **flags: Any) -> None:
    """Test how good the recommendations of the run NAME are.

    It hides one item of each basket in BASKETS, and shows how often that item is recommended. The
    baseline is how often it is among the best sellers.
    """
    rates = sqlassoc.hit_rate(db, name, baskets, **given(flags))
    terminal.print_table(list(rates), [list(rates.values())])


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
