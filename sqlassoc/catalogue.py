"""Lists, opens and drops stored runs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from sqlassoc.engines import Database, connect
from sqlassoc.errors import NotFoundError, OptionError
from sqlassoc.macros import State
from sqlassoc.migrate import upgrade_catalogue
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
    db: Database, schema: str | None, *, create: bool = False, reads_only: bool = False
) -> Iterator[tuple[Session, State]]:
    """Connect and find a schema's catalogue, without creating one."""
    if not isinstance(schema, str | None):
        raise OptionError(f"schema must be text, not {schema!r}.")
    with connect(db, create=create, reads_only=reads_only) as session:
        place: State = {"session": session}
        session.macros.open_catalogue(place, schema)
        if place["revision"] and not reads_only:
            upgrade_catalogue(session, place)
        is_outdated = place["revision"] and place["pending_revisions"]
        if not is_outdated:
            yield session, place
            return
    with opened(db, schema) as upgraded:
        yield upgraded


def read_run(db: Database, session: Session, place: State, name: str) -> Run:
    if not isinstance(name, str):
        raise OptionError(f"name must be text, not {name!r}.")
    if found := _read_runs(db, session, place, name):
        return found[0]
    names = [run.name for run in _read_runs(db, session, place)]
    raise NotFoundError(
        f"There is no run {name!r} in the schema {place['schema']!r}."
        + (session.macros.did_you_mean(name, names) or f" Its runs: {', '.join(names) or 'none'}.")
    )


def _read_runs(db: Database, session: Session, place: State, name: str | None = None) -> list[Run]:
    if place["revision"] is None:
        return []
    rows = session.rows("read the catalogue", session.macros.catalogue_rows(place, name))
    for row in rows:
        row.update({key: json.loads(row[key]) for key in ("options", "notes")})
        row["itemsets_by_length"] = dict(enumerate(json.loads(row["itemsets_by_length"]), start=1))
    location = {key: place[key] for key in ("database", "schema", "namespace")}
    return [Run(**row, _db=db, _place=location) for row in rows]
