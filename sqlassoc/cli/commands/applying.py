"""The commands that apply a stored run to baskets."""

from pathlib import Path
from typing import Any

import click

import sqlassoc
from sqlassoc.cli import terminal
from sqlassoc.cli.flags import given, option_flags, schema_flag, segment_flag, show_sql_flag
from sqlassoc.cli.group import main
from sqlassoc.cli.output import check_output
from sqlassoc.cli.summary import print_summary
from sqlassoc.selecting import read_ids, save_ids

IDS_SHOWN = 20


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
            check_output(output, source)
            save_ids(run, what, source, given(flags), output)
            terminal.say(f"Saved the {what} to {output}.")
            return
        columns, rows = read_ids(run, what, source, given(flags))
        terminal.print_table(columns, ([str(cell) for cell in row] for row in rows[:IDS_SHOWN]))
        more = " Use --output to save them all." if rows[IDS_SHOWN:] else ""
        terminal.say(f"\n{what.capitalize()} found: {len(rows):,}.{more}")


_selection_command("baskets", "List the baskets that hold all of --has and none of --lacks.")
_selection_command("customers", "List the customers who bought all of --has and none of --lacks.")
