"""Turns what the user passed as `source` into something that SQL can select from."""

import os
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeAlias

from sqlalchemy import ClauseElement, TextClause

from sqlassoc.engines import is_spark
from sqlassoc.errors import OptionError, SourceError
from sqlassoc.files.reading import is_path
from sqlassoc.files.staging import staged
from sqlassoc.macros import State
from sqlassoc.schema_map import mapped_table
from sqlassoc.selectables import as_sql
from sqlassoc.session import Session

Source: TypeAlias = str | os.PathLike[str] | ClauseElement | Any
"""Any stands for the data frames of libraries that we do not depend on."""


@contextmanager
def using_source(session: Session, run: State, source: Source, has_tables: bool) -> Iterator[None]:
    options = run["options"]
    options["schema"] = session.mapped_schema(options["schema"])
    if options.get("hierarchy"):
        options["hierarchy"] = _real_table(session, run, options["hierarchy"])
    is_name = isinstance(source, str) and has_tables and not is_path(source)
    is_frame = is_spark(source, "DataFrame")
    if session.engine == "spark" and not (is_name or is_frame or isinstance(source, TextClause)):
        kind = "a path" if is_path(source) else type(source).__name__
        raise SourceError(
            f"source must be a table, a Spark data frame or text(), not {kind}."
            " A file, a list or a SQLAlchemy select is not available on Spark:"
            " use spark.read or spark.createDataFrame."
        )
    if is_frame and session.engine != "spark":
        raise SourceError("source is a Spark data frame, so db must be its SparkSession.")
    if not (is_name or is_frame or isinstance(source, ClauseElement)):
        with staged(session, source, options) as copy:
            session.macros.use_table(run, copy.table)
            run.update(source_name=copy.name, is_file=copy.is_file, short_names=copy.short_names)
            options.update(copy.options)
            yield
        return
    for option in session.macros.entries("file_options"):
        if options[option["name"]] is not None:
            raise OptionError(f"{option['name']} is for files, but the source is a table or query.")
    with ExitStack() as stack:
        if is_frame:
            view = stack.enter_context(_temporary_view(source))
            session.macros.use_query(run, session.macros.all_of(view), "(DataFrame)")
        elif isinstance(source, ClauseElement):
            session.macros.use_query(run, as_sql(session, source))
        else:
            session.macros.use_table(run, _real_table(session, run, str(source)))
        yield


def _real_table(session: Session, run: State, name: str) -> str:
    name = mapped_table(session.schema_map, name)
    session.macros.dialect("check_table_is_in_reach", run, name)
    return name


@contextmanager
def _temporary_view(frame: Any) -> Iterator[str]:
    view = f"sqlassoc_source_{uuid.uuid4().hex}"
    # Dropping a view of the frame itself would take it out of the caller's cache.
    frame.where("true").createTempView(view)
    try:
        yield view
    finally:
        frame.sparkSession.catalog.dropTempView(view)
