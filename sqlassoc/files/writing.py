"""Saves a run's rules to a file."""

import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from sqlassoc.engines import connect
from sqlassoc.errors import Error, LimitError, OptionError
from sqlassoc.files.staging import column_types
from sqlassoc.macros import State
from sqlassoc.session import Session
from sqlassoc.text import printable

FORMATS = ("csv", "tsv", "parquet", "json", "jsonl", "xlsx")
SHEET_ROWS = 1_048_575


def format_of(path: Path) -> str:
    if (suffix := path.suffix[1:].lower()) not in FORMATS:
        raise OptionError(f"output must end in .{', .'.join(FORMATS)}, not {path.name!r}.")
    check_folder(path)
    return suffix


def check_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise OptionError(f"output: there is no folder {str(path.parent)!r}.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path in a scratch folder that then replaces the target, so a failure leaves the old file."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            written = Path(folder, f"output{path.suffix.lower()}")
            yield written
            os.replace(written, path)
    except OSError as error:
        raise Error(f"Could not write {path}: {error.strerror}") from None


def save_rules(session: Session, place: State, view: str, n_rules: int, path: Path) -> None:
    if (kind := format_of(path)) == "xlsx" and n_rules > SHEET_ROWS:
        raise LimitError(
            f"A sheet holds {SHEET_ROWS:,} rules, not {n_rules:,}. Save as CSV or Parquet."
        )
    with replacing(path) as written, ExitStack() as stack:
        duck, query = session, session.macros.all_rows(place, view)
        if session.engine != "duckdb":
            duck, scratch = stack.enter_context(connect(":memory:")), written.with_name("rules")
            _, lines = session.execute("read the rules", session.macros.rules_as_json(place, view))
            scratch.write_text("".join(f"{line}\n" for (line,) in lines), encoding="utf-8")
            query = duck.macros.json_rows(str(scratch))
        types = column_types(duck, query)
        query = duck.macros.ordered_rules(query, types)
        if kind in ("csv", "tsv", "xlsx"):
            query = duck.macros.flat_rules(query, types, guarded=kind != "xlsx")
        if kind == "xlsx":
            _write_workbook(*duck.execute("read the rules", query), written)
        else:
            duck.execute(f"write {path}", duck.macros.copy_to_file(query, str(written), kind))


def _write_workbook(columns: list[str], rows: Iterable[Sequence[Any]], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("rules")

    def as_cell(value: Any) -> Any:
        if value is None or isinstance(value, int | float):
            return value
        cell = WriteOnlyCell(sheet, printable(str(value), keep="\n\t\xa0"))
        cell.data_type = "s"  # or =1+1 would be a formula
        return cell

    for row in [columns, *rows]:
        sheet.append([as_cell(value) for value in row])
    book.save(path)
