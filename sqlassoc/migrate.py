"""Brings a schema's catalogue up to date, with the Alembic revisions in `migrations/`."""

import threading
from functools import cache

from sqlalchemy.exc import DBAPIError

from sqlassoc.engines import duckdb_dialect
from sqlassoc.errors import DatabaseError
from sqlassoc.macros import State, data_folder
from sqlassoc.session import DriverSession, Session, reason

# Alembic keeps its context in a global, and DuckDB has no lock to take in SQL.
_upgrading = threading.Lock()


@cache
def _teach_alembic_duckdb() -> None:
    from alembic.ddl.impl import DefaultImpl

    class DuckDBImpl(DefaultImpl):
        __dialect__ = duckdb_dialect.NAME


def upgrade_catalogue(session: Session, run: State) -> None:
    if not run["pending_revisions"]:
        return
    if not isinstance(session, DriverSession):
        with _upgrading, session.transaction(run):
            session.macros.begin_upgrade(run)
            session.macros.dialect("upgrade", run)
            session.macros.read_revision(run)
        return
    # Alembic is slow to import, and most runs find the catalogue up to date.
    from alembic import command
    from alembic.config import Config

    with _upgrading, session.transaction(run):
        _teach_alembic_duckdb()
        session.macros.begin_upgrade(run)
        if not session.connection.in_transaction():
            session.connection.begin()  # sends nothing, but keeps Alembic from committing
        config = Config(attributes={"session": session, "run": run})
        config.set_main_option("script_location", str(data_folder("migrations")).replace("%", "%%"))
        try:
            command.upgrade(config, "head")
            session.macros.read_revision(run)
        except DBAPIError as error:
            raise DatabaseError(f"Could not set up the catalogue: {reason(error.orig)}") from None
