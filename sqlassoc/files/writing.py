"""Saves a run's rules, or other rows of it, to a file."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from sqlassoc.engines import connect
from sqlassoc.errors import OptionError
from sqlassoc.files import workbook
from sqlassoc.files.output import check_folder, check_replaceable, replacing
from sqlassoc.files.reading import column_types
from sqlassoc.records import Place
from sqlassoc.session import Session

if TYPE_CHECKING:
    from sqlassoc.run import Run

FORMATS = ("csv", "tsv", "parquet", "json", "jsonl", "xlsx")
FLAT_FORMATS = ("csv", "tsv", "xlsx")  # which have no lists


def format_of(path: Path) -> str:
    if (suffix := path.suffix[1:].lower()) not in FORMATS:
        raise OptionError(f"output must end in .{', .'.join(FORMATS)}, not {path.name!r}.")
    check_folder(path)
    return suffix


def save_query(session: Session, run: Run, query: str, path: Path, by_phi: bool = False) -> None:
    """Write a query's rows, in a transaction that the caller has open.

    Args:
        by_phi: Whether they are rules that are still to be put in order.
    """
    kind = format_of(path)
    check_replaceable(session, run, path)
    with replacing(path) as written, ExitStack() as stack:
        duck = session
        if session.engine != "duckdb":
            duck = stack.enter_context(connect(":memory:"))
            scratch = written.with_name("rows")
            query = _bring_over(session, duck, run._place, query, scratch, kind in FLAT_FORMATS)
        types = column_types(duck, query)
        if by_phi:
            query = duck.macros.ordered_rules(query, types)
        if kind in FLAT_FORMATS:
            query = duck.macros.flat_rules(query, types, for_sheet=kind == "xlsx")
        else:
            query = duck.macros.nested_rules(query, types, kind)
        if kind == "xlsx":
            columns, rows = duck.execute("read the rows", query)
            workbook.check_fits(len(rows))
            workbook.write_workbook(columns, rows, written)
        else:
            duck.execute(f"write {path}", duck.macros.copy_to_file(query, str(written), kind))


def _bring_over(
    session: Session, duck: Session, place: Place, query: str, scratch: Path, is_flat: bool
) -> str:
    """Copy another engine's rows to a scratch file. Returns the query that reads them in DuckDB."""
    relation = session.macros.query_source(query)["table"]
    with scratch.open("w", encoding="utf-8") as file:
        columns = session.macros.dialect("describe_export", session.db(place), relation)
        lines = _values(session, session.macros.exported_lines(relation, columns))
        file.writelines(f"{line}\n" for line in lines)
    columns = duck.macros.with_decimals_settled(duck.db(), str(scratch), columns, is_flat)
    return str(duck.macros.imported_rules(str(scratch), columns))


def _values(session: Session, query: str) -> Iterator[str]:
    """Read a query of one column, a batch at a time if the engine has cursors."""
    if not (opening := session.macros.dialect("open_cursor", query)):
        yield from (value for (value,) in session.execute("read the rules", query).rows)
        return
    session.execute("read the rules", opening)
    while batch := session.execute("read the rules", session.macros.dialect("next_batch")).rows:
        yield from (value for (value,) in batch)
    session.execute("read the rules", session.macros.dialect("close_cursor"))
