"""Steps through the Apriori levels. `sql/stages/run.sql` says what each stage does."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, ClauseElement

from sqlassoc.catalogue import read_run
from sqlassoc.engines import Database, connect, lasting
from sqlassoc.files.reading import is_path
from sqlassoc.macros import State, common_macros
from sqlassoc.migrate import upgrade_catalogue
from sqlassoc.options import documents_options, plain
from sqlassoc.run import Run
from sqlassoc.sources import Source, using_source

log = logging.getLogger("sqlassoc")


@documents_options("options")
def mine(db: "Database | None", source: Source, **options: Any) -> Run:
    """Mine association rules inside a database, and store them there as views.

    Args:
        db: A DuckDB file, a URL, a SQLAlchemy Engine or Connection, a DuckDB connection,
            a SparkSession, or None for memory.
        source: A table or view name, a SQLAlchemy selectable, a path, a data frame or a list of
            lists. It is only read.
    """
    with new_run(db, source, options, "options", "check_run") as run:
        macros = run["session"].macros
        log.info("Reading baskets")
        macros.start_run(run)
        while run["lists"]:
            log.info("Counting level %d (%s)", len(run["levels"]) + 1, _found(run))
            macros.count_next_level(run)
        log.info("Storing rules (%s)", _found(run))
        macros.finish_run(run)
    result: Run = run["result"]
    return result


@contextmanager
def new_run(
    db: "Database | None",
    source: Source,
    options: dict[str, Any],
    declarations: str,
    check: str,
    base: str | None = None,
) -> Iterator[State]:
    """Check everything, then yield a run's state in its transaction. Its `result` is set last.

    `base` names the stored run that this one applies.
    """
    run: State = {"owns_database": isinstance(db, str | os.PathLike | URL | None)}
    common_macros().check_options(run, plain(options), declarations, "file_options")
    database = lasting(":memory:" if db is None else db)
    brings_rows = base is None and (is_path(source) or not isinstance(source, str | ClauseElement))
    with connect(
        database, create=brings_rows, reads_only=declarations == "hit_rate_options"
    ) as session:
        run["session"] = session
        session.macros.open_catalogue(run, run["options"]["schema"])
        if base is not None:
            session.macros.open_base(run, base)
        run["options"].setdefault("layout", "long")
        with using_source(session, run, source, has_tables=db is not None):
            getattr(session.macros, check)(run)
            upgrade_catalogue(session, run)
            with session.transaction(run):
                yield run
                run["result"] = read_run(database, session, run, run["options"]["name"])
    for note in run.get("notes", []):
        log.warning(note)


def _found(run: State) -> str:
    return f"{sum(level['size'] for level in run['levels']):,} itemsets so far"
