"""The commands. Each calls the function of the same name, and prints what it returns."""

from typing import Any

import click

import sqlassoc
from sqlassoc.cli import terminal
from sqlassoc.cli.demo import show_demo
from sqlassoc.cli.flags import given, option_flags
from sqlassoc.text import printable

schema_flag = click.option("--schema", help="The schema of the runs. The current one unless given.")
show_sql_flag = click.option("--show-sql", is_flag=True, help="Print each statement with its time.")


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except sqlassoc.Error as error:
            raise click.ClickException(printable(str(error), keep="\n")) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sqlassoc")
def main() -> None:
    """Association analysis inside your database.

    DB is a DuckDB file or a URL like postgresql://user@host/database.
    """


@main.command()
@click.argument("db")
@click.argument("source")
@option_flags()
@show_sql_flag
def mine(db: str, source: str, show_sql: bool, **flags: Any) -> None:
    """Mine the table or view SOURCE, and store the rules as views in DB."""
    with terminal.progress(show_sql):
        run = sqlassoc.mine(db, source, **given(flags))
    terminal.print_summary(run)


@main.command()
@click.argument("db")
@schema_flag
def runs(db: str, schema: str | None) -> None:
    """List the runs stored in DB."""
    terminal.print_runs(sqlassoc.runs(db, schema=schema))


@main.command()
@click.argument("db")
@click.argument("name", default="assoc")
@schema_flag
def show(db: str, name: str, schema: str | None) -> None:
    """Show the summary and the best rules of the run NAME."""
    terminal.print_summary(sqlassoc.load(db, name, schema=schema))


@main.command()
@click.argument("db")
@click.argument("name")
@schema_flag
def drop(db: str, name: str, schema: str | None) -> None:
    """Drop the tables and views of the run NAME."""
    sqlassoc.drop(db, name, schema=schema)
    terminal.say(f"Dropped {name}.")


@main.command()
@click.argument("db", default="demo.duckdb")
@show_sql_flag
def demo(db: str, show_sql: bool) -> None:
    """Make a small shop in DB (demo.duckdb), mine it, and show why confidence misleads."""
    show_demo(db, show_sql)
