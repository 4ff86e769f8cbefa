"""The group that holds the commands. Each calls the function of its name, and prints the result."""

import io
import sys
from typing import Any

import click

import sqlassoc
from sqlassoc.text import printable


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        # Not every terminal has an arrow, or every item.
        if isinstance(sys.stdout, io.TextIOWrapper):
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
