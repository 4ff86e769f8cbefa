"""Brings a schema's catalogue up to date, with the Alembic revisions in `migrations/`."""

import threading
from functools import cache

from sqlalchemy.exc import DBAPIError

from sqlassoc.engines import duckdb_dialect
from sqlassoc.errors import DatabaseError
from sqlassoc.macros import data_folder
from sqlassoc.records import Db
from sqlassoc.session import DriverSession, Session, reason

# Alembic keeps its context in a global, and DuckDB has no lock to take in SQL.
_upgrading = threading.Lock()


@cache
def _teach_alembic_duckdb() -> None:
    from alembic.ddl.impl import DefaultImpl

    class DuckDBImpl(DefaultImpl):
        __dialect__ = duckdb_dialect.NAME


def upgrade_catalogue(session: Session, db: Db) -> Db:
    """Apply the pending revisions, and list the measures that are new. Returns `db` after that."""
    if not session.macros.needs_upgrade(db):
        return db
    with _upgrading, session.transaction(db):
        db = session.macros.begin_upgrade(db)
        if not isinstance(session, DriverSession):
            session.macros.dialect("apply_revisions", db)
        elif db["pending_revisions"]:
            _run_alembic(session, db)
        upgraded: Db = session.macros.finish_upgrade(db)
    return upgraded


def _run_alembic(session: DriverSession, db: Db) -> None:
    # Alembic is slow to import, and most runs find the catalogue up to date.
    from alembic import command
    from alembic.config import Config

    _teach_alembic_duckdb()
    if not session.connection.in_transaction():
        session.connection.begin()  # sends nothing, but keeps Alembic from committing
    config = Config(attributes={"session": session, "db": db})
    config.set_main_option("script_location", str(data_folder("migrations")).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
    except DBAPIError as error:
        message = f"Could not set up the catalogue: {reason(error.orig)}"
        raise DatabaseError(message, error.statement) from None
