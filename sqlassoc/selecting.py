"""Finds the baskets behind a rule, and the customers to target."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlassoc.errors import SourceError
from sqlassoc.files.output import fingerprints
from sqlassoc.files.reading import paths_of
from sqlassoc.files.writing import save_query
from sqlassoc.jobs import BASKETS, CUSTOMERS, open_job
from sqlassoc.run import Run
from sqlassoc.session import Result, Session
from sqlassoc.sources import Source

KINDS = {"baskets": BASKETS, "customers": CUSTOMERS}


def read_ids(run: Run, what: str, source: Source | None, options: Mapping[str, Any]) -> Result:
    with _ids(run, what, source, options) as (session, query):
        return session.execute(f"find the {what}", query)


def save_ids(
    run: Run, what: str, source: Source | None, options: Mapping[str, Any], path: Path
) -> None:
    with _ids(run, what, source, options) as (session, query):
        save_query(session, run, query, path)


@contextmanager
def _ids(
    run: Run, what: str, source: Source | None, given: Mapping[str, Any]
) -> Iterator[tuple[Session, str]]:
    # An empty list asks for nothing.
    options = {name: value for name, value in given.items() if not _is_empty_list(value)}
    options["schema"] = run.options["schema"]
    if source is None:
        source = _own_source(run)
        conditions = [run.options["where"], options.get("where")]
        options["where"] = " and ".join(f"(\n{sql}\n)" for sql in conditions if sql) or None
    with open_job(KINDS[what], run._db, source, options, run.name) as work:
        yield work.session, work.macros.selected_ids(work.job)


def _is_empty_list(value: object) -> bool:
    return isinstance(value, list | tuple | set | frozenset) and not value


def _own_source(run: Run) -> str:
    """A file counts only if it is still the one that was mined, or stands in its place."""
    is_named = not run.source.startswith(("(", "model."))  # a query, a frame or a dbt model
    if "read_as" in run.options and is_named:
        paths = [path for path in paths_of(run.source) if os.path.isfile(path)]
        mined = run.options.get("source_files", [])
        is_named = bool(paths) and all(fingerprints(path).intersection(mined) for path in paths)
    if not is_named:
        raise SourceError(
            f"The run {run.name!r} was mined from {run.source}, which cannot be read again from here."
            " Give source: the table, query or file that holds the baskets."
        )
    return run.source
