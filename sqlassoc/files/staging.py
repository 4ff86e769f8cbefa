"""Holds a file's or a frame's rows in a temporary table for the length of a run."""

import os
import re
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from sqlassoc.engines import connect
from sqlassoc.engines.postgres import PostgresSession
from sqlassoc.errors import DatabaseError, SourceError
from sqlassoc.files import first_try, frames, layouts, reading, summary
from sqlassoc.files.columns import type_columns
from sqlassoc.files.delimited import Body
from sqlassoc.files.long_names import short_names
from sqlassoc.files.output import fingerprints
from sqlassoc.files.request import Request
from sqlassoc.files.stray_rows import leave_out_stray_rows
from sqlassoc.files.table import Table
from sqlassoc.session import Session


class Staged(NamedTuple):
    table: str
    name: str
    """What the catalogue calls the source."""
    short_names: dict[str, str]
    """The table's stand-ins for column names that the engine would cut."""
    options: dict[str, Any]
    """The options, with what reading has settled. They are stored with the run."""
    condition: str | None
    """`where`, as it applies to the table."""
    own_columns: list[str]
    """The columns that only the condition reads."""
    arrays: str | None
    """The column with each row's items, if it has taken the place of the source's columns."""


@contextmanager
def staged(
    session: Session, source: Any, given: dict[str, Any], known_items: Sequence[str] = ()
) -> Iterator[Staged]:
    """Stage a source. With `merge_spellings`, the spellings of `known_items` win."""
    name, request = f"sqlassoc_source_{uuid.uuid4().hex}", Request(dict(given), session.engine)
    stand_ins: dict[str, str] = {}
    try:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            is_duckdb = session.engine == "duckdb"
            duck = session if is_duckdb else stack.enter_context(connect(":memory:"))
            tuned = stack.enter_context(duck.tuned_for("reading"))
            try:
                if isinstance(source, str | os.PathLike):
                    table = _load_files(duck, os.fspath(source), request, name, folder)
                else:
                    frame = frames.readable(source, request)
                    if frames.has_mixed_objects(frame):
                        duck.macros.type_by_all_rows(tuned, len(frame))
                    table = _load_object(duck, frame, request, name, folder)
                condition = _prepare(table, known_items)
            except DatabaseError as error:
                raise SourceError(str(error)) from None
            if isinstance(session, PostgresSession):
                stand_ins = _copy_over(table, session, folder / "copy")
        title = table.path or f"({type(source).__name__})"
        arrays = layouts.ITEMS if layouts.ITEMS in table.types else None
        yield Staged(name, title, stand_ins, request.options, condition, table.own_columns, arrays)
    finally:
        with suppress(DatabaseError):
            session.execute("drop the source's copy", session.macros.drop_staged(name))


def _load_files(duck: Session, pattern: str, request: Request, name: str, folder: Path) -> Table:
    if not (paths := reading.paths_of(pattern)):
        raise SourceError(f"There is no file {pattern!r}.")
    files = [
        reading.read_file(duck, path, request, folder / str(n)) for n, path in enumerate(paths)
    ]
    bodies = [file.body for file in files if file.body]
    try:
        duck.execute(
            f"read {pattern}", duck.macros.create_staged(name, [file.query for file in files])
        )
    except DatabaseError as error:
        raise SourceError(_explained(str(error), bodies)) from None
    # What `save` and `report` must not overwrite. An evaluation adds to its run's.
    marks = {mark for path in paths for mark in fingerprints(path)}
    request.options["source_files"] = sorted({*marks, *(request["source_files"] or [])})
    return Table(duck, name, request, pattern, bodies)


def _explained(message: str, bodies: list[Body]) -> str:
    """DuckDB counts the lines of our copy, and its advice names its own options."""
    text, advice, settings = message.partition("Possible ")
    above = sum(body.header.n_lines for body in bodies if f"{body.copy}\n" in settings)
    text = re.sub(r"(?<=on Line: )\d+", lambda line: str(int(line[0]) + above), text)
    return text.strip() + (" Mend that line, or set delimiter or header." if advice else "")


def _load_object(duck: Session, source: Any, request: Request, name: str, folder: Path) -> Table:
    try:
        query = frames.object_query(duck, source, request, folder / "rows")
        duck.execute(f"read ({type(source).__name__})", duck.macros.create_staged(name, [query]))
    finally:
        with suppress(DatabaseError):
            duck.execute("forget the frame", duck.macros.forget_frame(frames.FRAME))
    return Table(duck, name, request, None)


def _prepare(table: Table, known_items: Sequence[str]) -> str | None:
    """Make the table that of a clean source, and say what that took. Returns the condition for it."""
    request = table.request
    if problem := first_try.missing_option(request):
        raise layouts.help_with(table, problem)
    lacks_a_column = not all(map(table.find, request.required))
    if lacks_a_column or set(table.columns("item")) & set(table.columns("basket", "by")):
        return None  # the run's own checks explain these

    n_rows = table.count() + sum(body.n_footer_rows for body in table.bodies)
    left_out = leave_out_stray_rows(table)
    condition = type_columns(table)
    layouts.gather_items(table)
    if request["merge_spellings"]:
        _merge_spellings(table, known_items)
    if table.path:
        request.options["read_as"] = summary.describe(table, n_rows, left_out)
    elif table.notes:
        request.options["read_as"] = "; ".join(table.notes)
    return condition


def _merge_spellings(table: Table, known_items: Sequence[str]) -> None:
    texts = [c for c in summary.item_columns(table) if table.types[c["name"]].startswith("VARCHAR")]
    table.rewrite(
        {c["name"]: table.macros.merged_spellings(table.name, c, known_items) for c in texts}
    )
    table.notes.append("spellings merged")


def _copy_over(table: Table, session: PostgresSession, scratch: Path) -> dict[str, str]:
    """Make the same table on PostgreSQL. Returns its stand-ins for long names."""
    stand_ins, step = short_names(table.types), "copy the source in"
    types = {stand_ins.get(name, name): kind for name, kind in table.types.items()}
    writing = table.macros.write_for_postgres(table.name, table.types, str(scratch))
    table.duck.execute("export the source", writing)
    session.execute(step, session.macros.postgres__create_loaded(table.name, types))
    with scratch.open(encoding="utf-8", newline="") as rows:
        session.copy_in(step, session.macros.postgres__load(table.name), rows)
    return stand_ins
