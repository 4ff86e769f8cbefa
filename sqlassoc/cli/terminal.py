"""What the commands print. Users' text goes out as plain text: no markup, no control characters."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from rich import box
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
from rich.table import Table

from sqlassoc.run import Run
from sqlassoc.text import printable


def _console(stderr: bool = False) -> Console:
    console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 10_000  # a pipe has no edge to wrap at
    return console


def say(text: str = "", style: str = "") -> None:
    _console().print(printable(text, keep="\n"), style=style, soft_wrap=True)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Print text to the left and numbers to the right."""
    rows = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True)
    for index, header in enumerate(headers):
        is_text = any(isinstance(row[index], str | list | bool) for row in rows)
        justify: Any = "left" if is_text else "right"
        table.add_column(header, justify=justify, overflow="fold", no_wrap=not is_text)
    for row in rows:
        table.add_row(*map(_cell, row))
    _console().print(table)


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return printable(f"[{', '.join(map(str, value))}]")
    if isinstance(value, int | float):
        return format(
            value, "," if isinstance(value, int) else ".2e" if 0 < abs(value) < 5e-4 else ",.3f"
        )
    return "" if value is None else printable(str(value))


def print_measures(measures: Sequence[dict[str, Any]], in_full: bool) -> None:
    if not measures:
        say("No measure matches.")
    elif in_full:
        for measure in measures:
            say(measure["name"], style="bold")
            has = ", ".join(key for key, value in measure.items() if value is True)
            texts = {k: v for k, v in measure.items() if isinstance(v, str) and k != "name"}
            for key, text in (texts | {"properties": has or "none"}).items():
                say(f"  {key:<16} {text}")
    else:
        columns = ["name", "formula", "range", "at_independence"]
        print_table(columns, ([measure[column] for column in columns] for measure in measures))


def print_comparison(run: Run) -> None:
    say(f"Spearman's correlation of the ranks, by min_count ({run.name}_agreement)", style="bold")
    rows = [row for row in run.rows("agreement") if row["measure_a"] < row["measure_b"]]
    by = run.options["by"] or []
    _print_by_threshold(rows, [*by, "measure_a", "measure_b"], "spearman")
    if run.options["negative"]:
        say(f"\nShare of the pairs removed, by min_count ({run.name}_pruning)", style="bold")
        _print_by_threshold(run.rows("pruning"), [*by, "correlation"], "share_removed")


def _print_by_threshold(rows: Sequence[dict[str, Any]], keys: list[str], value: str) -> None:
    thresholds = sorted({row["min_count"] for row in rows})
    lines: dict[tuple[str, ...], dict[int, float]] = {}
    for row in rows:
        lines.setdefault(tuple(str(row[key]) for key in keys), {})[row["min_count"]] = row[value]
    print_table(
        [*keys, *(f"{count:,}" for count in thresholds)],
        ([*key, *map(line.get, thresholds)] for key, line in sorted(lines.items())),
    )


def print_runs(runs: Sequence[Run]) -> None:
    if not runs:
        say("No runs in this schema. Make one with: sqlassoc mine")
        return
    counts = ["n_baskets", "min_count", "n_itemsets", "n_rules"]
    print_table(
        ["name", "source", "baskets", "min_count", "itemsets", "rules", "finished (UTC)"],
        (
            [run.name, run.source, *(getattr(run, n) for n in counts), f"{run.finished_at:%F %R}"]
            for run in runs
        ),
    )


class _Forward(logging.Handler):
    def __init__(self, level: int, receive: Callable[[str], object]) -> None:
        super().__init__()
        self.addFilter(lambda record: record.levelno == level)
        self._receive = receive

    def emit(self, record: logging.LogRecord) -> None:
        self._receive(printable(record.getMessage(), keep="\n\t"))


@contextmanager
def progress(show_sql: bool) -> Iterator[None]:
    """Show the log on standard error: the stage on a terminal, and every statement if asked."""
    console = _console(stderr=True)
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    bar = Progress(*columns, console=console, transient=True)
    task = bar.add_task("Connecting")
    log = logging.getLogger("sqlassoc")
    with ExitStack() as stack:
        if console.is_terminal:
            stack.enter_context(bar)
        stack.callback(log.setLevel, log.level)
        log.setLevel(logging.DEBUG if show_sql else logging.INFO)
        for handler in (
            _Forward(logging.INFO, lambda text: bar.update(task, description=text)),
            _Forward(logging.DEBUG, lambda text: console.out(text + "\n")),
        ):
            log.addHandler(handler)
            stack.callback(log.removeHandler, handler)
        yield
