"""Turns what the user passed as `source` into something that SQL can select from."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import ClauseElement, TextClause

from sqlassoc.engines import is_spark
from sqlassoc.errors import OptionError, SourceError
from sqlassoc.files.reading import has_file_ending, is_path
from sqlassoc.files.staging import staged
from sqlassoc.records import Db, Opaque, Options
from sqlassoc.schema_map import mapped_table
from sqlassoc.selectables import as_sql
from sqlassoc.session import Session

type Source = str | os.PathLike[str] | ClauseElement | Any
"""Any stands for the data frames of libraries that we do not depend on."""


def brings_rows(source: Source) -> bool:
    """Whether the source lies outside the database, which may then be a new one."""
    return is_path(source) or not isinstance(source, str | ClauseElement)


@contextmanager
def open_source(
    session: Session, db: Db, source: Source, given: Options, has_tables: bool, base: Opaque | None
) -> Iterator[tuple[Opaque, Options]]:
    """Yield the macros' record of the source, and the options with what reading it has settled.

    `base` is the stored run that is applied to the source, if any.
    """
    macros, options = session.macros, {"layout": "long"} | given
    if options.get("hierarchy") and "based_on" not in options:
        options["hierarchy"] = mapped_table(session.schema_map, options["hierarchy"])
    is_name = isinstance(source, str) and has_tables and not is_path(source)
    is_frame = is_spark(source, "DataFrame")
    _check_engine_takes(session, source, is_name, is_frame)
    if not (is_name or is_frame or isinstance(source, ClauseElement)):
        known_items: list[str] = []
        if base:
            options = macros.with_file_options_of(base, options)
            known_items = macros.spellings_of_run(db, base) if options["merge_spellings"] else []
        with staged(session, source, options, known_items) as copy:
            yield macros.staged_source(copy._asdict()), copy.options
        return

    for option in macros.file_options():
        if options.get(option["name"]) is not None:
            raise OptionError(f"{option['name']} is for files, but the source is a table or query.")
    if is_frame:
        with _temporary_view(source) as view:
            yield macros.query_source(macros.all_of(view), "(DataFrame)"), options
    elif isinstance(source, ClauseElement):
        yield macros.query_source(as_sql(session, source)), options
    else:
        name = mapped_table(session.schema_map, str(source))
        sought = "file, table or view" if has_file_ending(name) else "table or view"
        yield macros.table_source(db, name, sought), options


def _check_engine_takes(session: Session, source: Source, is_name: bool, is_frame: bool) -> None:
    if not session.takes_files and not (is_name or is_frame or isinstance(source, TextClause)):
        kind = "a path" if is_path(source) else type(source).__name__
        raise SourceError(
            f"source must be a table, a Spark data frame or text(), not {kind}."
            " A file, a list or a SQLAlchemy select is not available on Spark:"
            " use spark.read or spark.createDataFrame."
        )
    if is_frame and session.takes_files:
        raise SourceError("source is a Spark data frame, so db must be its SparkSession.")


@contextmanager
def _temporary_view(frame: Any) -> Iterator[str]:
    view = f"sqlassoc_source_{uuid.uuid4().hex}"
    # Dropping a view of the frame itself would take it out of the caller's cache.
    frame.where("true").createTempView(view)
    try:
        yield view
    finally:
        frame.sparkSession.catalog.dropTempView(view)
