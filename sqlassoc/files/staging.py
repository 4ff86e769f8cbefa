"""Holds a file's or a frame's rows in a temporary table for the length of a run."""

import os
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from sqlassoc.engines import connect
from sqlassoc.errors import DatabaseError, SourceError
from sqlassoc.files import reading
from sqlassoc.files.long_names import short_names, with_short_names
from sqlassoc.files.output import fingerprints
from sqlassoc.files.reading import column_types
from sqlassoc.session import Session


class Staged(NamedTuple):
    table: str
    name: str
    """What the catalogue calls the source."""
    is_file: bool
    short_names: dict[str, str]
    """The table's stand-ins for column names that the engine would cut."""
    options: dict[str, Any]
    """The options, with what reading has settled. They are stored with the run."""


@contextmanager
def staged(session: Session, source: Any, given: dict[str, Any]) -> Iterator[Staged]:
    table, options = f"sqlassoc_source_{uuid.uuid4().hex}", dict(given)
    stand_ins: dict[str, str] = {}
    is_file = isinstance(source, str | os.PathLike)
    name = os.fspath(source) if is_file else f"({type(source).__name__})"
    try:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            duck = (
                session if session.engine == "duckdb" else stack.enter_context(connect(":memory:"))
            )
            tuned = stack.enter_context(duck.tuned_for("reading"))
            try:
                if is_file:
                    _load_files(duck, name, options, table, folder)
                    _remember_files(name, options)
                else:
                    if reading.has_mixed_objects(source):
                        duck.macros.type_by_all_rows(tuned, len(source))
                    query = reading.object_query(duck, source, options, folder / "rows")
                    stack.callback(
                        duck.execute, "forget the frame", duck.macros.forget_frame(reading.FRAME)
                    )
                    duck.execute(f"read {name}", duck.macros.create_staged(table, [query]))
            except DatabaseError as error:
                raise SourceError(_explained(error)) from None
            if duck is not session:
                stand_ins = _shorten_names(duck, options, table)
                _copy_over(duck, session, table, folder / "copy")
        yield Staged(table, name, is_file, stand_ins, options)
    finally:
        with suppress(DatabaseError):
            session.execute("drop the source's copy", session.macros.drop_staged(table))


def _load_files(
    duck: Session, pattern: str, options: dict[str, Any], table: str, folder: Path
) -> None:
    if not (paths := reading.paths_of(pattern)):
        raise SourceError(f"There is no file {pattern!r}.")
    named = {name.strip().lower() for name in reading.named_columns(options)}
    where = (options["where"] or "").lower()
    amount = (options.get("value") or "").lower()
    queries = []
    for number, path in enumerate(paths):
        query, marks = reading.file_query(duck, path, options, folder / str(number))
        types = column_types(duck, query, f"read {path}")
        wanted = [
            name for name in types if name.lower() in named | {amount} or name.lower() in where
        ]
        # With a name that is missing, all the columns are needed to suggest another.
        is_enough = (
            options.get("item")
            and options["layout"] == "long"
            and named <= set(map(str.lower, wanted))
        )
        queries.append(
            duck.macros.cleaned_rows(query, types, wanted if is_enough else list(types), marks)
        )
    duck.execute(f"read {pattern}", duck.macros.create_staged(table, queries))

    # Identifiers stay text. What is summed, cut or compared is read as what all its values are.
    identifiers = named - {amount}
    keys = {name.strip().lower() for key in ("basket", "by") for name in options.get(key) or []}
    bins = options.get("bins")
    for name, kind in column_types(duck, duck.macros.all_of(table)).items():
        is_cut = bins and (name.lower() in map(str.lower, bins) if isinstance(bins, dict) else True)
        is_used = name.lower() not in identifiers and options["layout"] == "long"
        if kind == "VARCHAR" and name.lower() not in keys and (is_cut or is_used):
            [found] = duck.rows(f"read {name!r}", duck.macros.type_of_text(table, name))
            if found["type"] == "double" or (found["type"] and is_used):
                duck.execute(f"read {name!r}", duck.macros.retype(table, name, found["type"]))


def _remember_files(pattern: str, options: dict[str, Any]) -> None:
    """Record what `save` and `report` must not overwrite. An evaluation adds to its run's."""
    found = [mark for path in reading.paths_of(pattern) for mark in fingerprints(path)]
    options["source_files"] = sorted({*found, *options.get("source_files", [])})


def _shorten_names(duck: Session, options: dict[str, Any], table: str) -> dict[str, str]:
    names = short_names(column_types(duck, duck.macros.all_of(table)))
    for name, short in names.items():
        duck.execute(f"read {name!r}", duck.macros.rename_column(table, name, short))
    if options["where"]:
        options["where"] = with_short_names(options["where"], names)
    return names


def _copy_over(duck: Session, session: Session, table: str, scratch: Path) -> None:
    types = column_types(duck, duck.macros.all_of(table))
    duck.execute("export the source", duck.macros.json_lines(table, types, str(scratch)))
    session.execute("copy the source in", session.macros.create_staged_copy(table, types))
    with scratch.open(encoding="utf-8", newline="\n") as file:
        while lines := list(islice(file, 50_000)):
            session.execute("copy the source in", session.macros.fill_staged_copy(table, lines))


def _explained(error: DatabaseError) -> str:
    """DuckDB's advice names its own options, which are not ours."""
    text, advice, _ = str(error).partition("Possible ")
    hint = " Lines are counted from below the header. Mend that line, or set delimiter or header."
    return text.strip() + (hint if advice else "")
