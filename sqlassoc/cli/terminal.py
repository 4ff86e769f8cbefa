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

MEASURE_TITLES = {"lift": "lift", "phi": "phi", "cosine": "IS"}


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
        is_text = any(isinstance(row[index], str) for row in rows)
        justify: Any = "left" if is_text else "right"
        table.add_column(header, justify=justify, overflow="fold", no_wrap=not is_text)
    for row in rows:
        table.add_row(*map(_cell, row))
    _console().print(table)


def _cell(value: Any) -> str:
    if isinstance(value, int | float):
        return f"{value:,}" if isinstance(value, int) else f"{value:,.3f}"
    return "" if value is None else printable(str(value))


def rule_text(rule: dict[str, Any]) -> str:
    return " → ".join(", ".join(map(str, rule[side])) for side in ("antecedent", "consequent"))


def print_summary(run: Run) -> None:
    say(repr(run))
    for measure, title in MEASURE_TITLES.items() if run.n_rules else ():
        say()
        print_table(
            [f"Best by {title}", "baskets", "confidence", *MEASURE_TITLES.values()],
            (
                [rule_text(rule), *map(rule.get, ["support_count", "confidence", *MEASURE_TITLES])]
                for rule in run.best(measure, 4)
            ),
        )
    if run.n_rules:
        say("\nTry next:", style="bold")
        say(run.suggested_query())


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
