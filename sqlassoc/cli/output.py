"""The flag --output, which saves a run's rules."""

from pathlib import Path
from typing import Any

import click

import sqlassoc
from sqlassoc.cli import terminal
from sqlassoc.files.output import is_among
from sqlassoc.files.writing import format_of

output_flag = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    help="Save the rules to this file. Its ending picks CSV, TSV, Parquet, JSON or xlsx.",
)


def check_output(output: Path, source: str | None) -> None:
    format_of(output)
    if source and is_among(output, source):
        raise click.UsageError("--output would overwrite the source. Give it another name.")


def save_rules(run: sqlassoc.Run, output: Path | None, **chosen: Any) -> None:
    if output:
        run.save(output, **chosen)
        terminal.say(f"\nSaved {'the chosen' if chosen else f'{run.n_rules:,}'} rules to {output}.")
