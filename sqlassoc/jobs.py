"""What every kind of job needs around it: a connection, checks, a catalogue and a transaction."""

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import URL

from sqlassoc.catalogue import read_run
from sqlassoc.engines import Database, connect, lasting
from sqlassoc.macros import Macros, common_macros
from sqlassoc.migrate import upgrade_catalogue
from sqlassoc.options import checked_options
from sqlassoc.records import Job
from sqlassoc.run import Run
from sqlassoc.session import Session
from sqlassoc.sources import Source, brings_rows, open_source

log = logging.getLogger("sqlassoc")


class Kind(NamedTuple):
    options: str
    """The macro that declares its options."""
    check: str
    """The macro that makes its checks and returns the job."""
    use: str | None = None
    """If it applies a stored run, what the options' `carried_to` calls it."""
    reads_only: bool = False
    completion: str | None = None
    """A macro that makes the job's full options of those that were given."""


MINING = Kind("mining_options", "check_mining")
SEQUENCES = Kind("sequence_options", "check_mining", completion="as_mining_options")
CROSSTAB = Kind("crosstab_options", "check_crosstab")
EVALUATION = Kind("stored_evaluation_options", "check_evaluation", "evaluate")
RECOMMENDATION = Kind("stored_recommendation_options", "check_recommendation", "recommend")
HIT_RATE = Kind("hit_rate_options", "check_recommendation", "recommend", reads_only=True)
BASKETS = Kind("stored_selection_options", "check_baskets", "evaluate", reads_only=True)
CUSTOMERS = Kind("stored_selection_options", "check_customers", "evaluate", reads_only=True)


@dataclass
class OpenJob:
    job: Job
    _database: Database
    session: Session
    notes: list[str] = field(default_factory=list)

    @property
    def macros(self) -> Macros:
        return self.session.macros

    def stored_run(self) -> Run:
        """Read back what the job has stored."""
        run = read_run(self._database, self.session, self.job["db"], self.job["options"]["name"])
        self.notes = run.notes
        return run


@contextmanager
def open_job(
    kind: Kind,
    database: Database | None,
    source: Source,
    given: Mapping[str, Any],
    base_name: str | None = None,
) -> Iterator[OpenJob]:
    """Check all that can be checked without a write, and then yield the job in its transaction."""
    options = checked_options(given, kind.options)
    if kind.completion:
        options = getattr(common_macros(), kind.completion)(options)
    is_ours = isinstance(database, str | os.PathLike | URL | None)
    lasting_database = lasting(":memory:" if database is None else database)
    may_create = kind.use is None and brings_rows(source)
    with connect(lasting_database, create=may_create, reads_only=kind.reads_only) as session:
        macros = session.macros
        options["schema"] = session.mapped_schema(options["schema"])
        db = session.db(is_ours=is_ours, reads_only=kind.reads_only)
        db = macros.open_schema(db, options["schema"])
        base, applied = None, []
        if kind.use:
            base = macros.load_run(db, base_name)
            applied = [base, options]
            options = macros.applied_options(kind.use, base["options"], options)

        has_tables = database is not None
        with open_source(session, db, source, options, has_tables, base) as (found, options):
            job = getattr(macros, kind.check)(db, options, found, *applied)
            job = job | {"db": upgrade_catalogue(session, job["db"])}
            work = OpenJob(job, lasting_database, session)
            with session.transaction(job["db"]):
                yield work
    for note in work.notes:
        log.warning(note)
