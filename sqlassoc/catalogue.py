"""Lists, opens and drops stored runs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from sqlassoc.engines import Database, connect
from sqlassoc.errors import OptionError
from sqlassoc.migrate import upgrade_catalogue
from sqlassoc.records import Db, Place
from sqlassoc.run import Run
from sqlassoc.session import Session


def runs(db: Database, *, schema: str | None = None) -> list[Run]:
    """List the runs stored in a schema, by name."""
    with opened(db, schema, reads_only=True) as (session, place):
        return _read_runs(db, session, place)


def load(db: Database, name: str = "assoc", *, schema: str | None = None) -> Run:
    """Open a stored run."""
    with opened(db, schema, reads_only=True) as (session, place):
        return read_run(db, session, place, name)


def drop(db: Database, name: str, *, schema: str | None = None) -> None:
    """Drop a run's tables and views. Refuses while other views read them."""
    with opened(db, schema) as (session, place):
        read_run(db, session, place, name)
        with session.transaction(place):
            session.macros.drop_run(place, name)


@contextmanager
def opened(
    database: Database, schema: str | None, *, create: bool = False, reads_only: bool = False
) -> Iterator[tuple[Session, Db]]:
    """Connect and find a schema's catalogue, without creating one."""
    if not isinstance(schema, str | None):
        raise OptionError(f"schema must be text, not {schema!r}.")
    with connect(database, create=create, reads_only=reads_only) as session:
        db = session.db(reads_only=reads_only)
        db = session.macros.open_schema(db, session.mapped_schema(schema))
        if db["revision"] and not reads_only:
            db = upgrade_catalogue(session, db)
        is_outdated = db["revision"] and db["pending_revisions"]
        if not is_outdated:
            yield session, db
            return
    with opened(database, schema) as upgraded:
        yield upgraded


def read_run(database: Database, session: Session, db: Db, name: str) -> Run:
    if not isinstance(name, str):
        raise OptionError(f"name must be text, not {name!r}.")
    if not (found := _read_runs(database, session, db, name)):
        names = [run.name for run in _read_runs(database, session, db)]
        session.macros.refuse_unknown_run(db, "run", name, names)
    return found[0]


def _read_runs(database: Database, session: Session, db: Db, name: str | None = None) -> list[Run]:
    if db["revision"] is None:
        return []
    rows = session.macros.run_records(db, name)
    for row in rows:
        row.update({key: json.loads(row[key]) for key in ("options", "notes")})
        row["itemsets_by_length"] = dict(enumerate(json.loads(row["itemsets_by_length"]), start=1))
    place = Place(database=db["database"], schema=db["schema"], namespace=db["namespace"])
    return [Run(**row, _db=database, _place=place) for row in rows]
