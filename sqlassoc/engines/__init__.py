"""Opens or borrows a connection to whatever the user passed as `db`."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, TypeAlias

from duckdb import DuckDBPyConnection
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from sqlassoc.engines import duckdb
from sqlassoc.engines.postgres import PostgresSession
from sqlassoc.errors import DatabaseError, OptionError
from sqlassoc.session import Session, reason

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

Database: TypeAlias = (
    "str | os.PathLike[str] | URL | Engine | Connection | DuckDBPyConnection | SparkSession"
)


def lasting(db: Database) -> Database:
    """Give a database that can be connected to again: memory lasts only as long as a connection."""
    return duckdb.open_file(db) if isinstance(db, str) and db == ":memory:" else db


@contextmanager
def connect(db: Database, *, create: bool = False) -> Iterator[Session]:
    """Yield a session, and afterwards close only what was opened here."""
    with ExitStack() as stack:
        if is_spark(db, "SparkSession") or (isinstance(db, str) and db.startswith("sc://")):
            yield stack.enter_context(_spark_session(db))
            return
        if isinstance(db, URL) or (isinstance(db, str) and "://" in db):
            db = _from_url(db)
        if isinstance(db, str | os.PathLike):
            db = stack.enter_context(duckdb.open_file(os.fspath(db), create=create))
        if isinstance(db, Engine):
            db = stack.enter_context(_connection(db))

        if isinstance(db, DuckDBPyConnection):
            yield stack.enter_context(duckdb.borrow(db))
        elif not isinstance(db, Connection):
            raise OptionError(
                "db must be a DuckDB file, a URL, a SQLAlchemy Engine or Connection, "
                f"a DuckDB connection or a SparkSession, not {type(db).__name__}."
            )
        elif db.closed:
            raise OptionError("db is a closed connection. Pass an open one.")
        elif db.dialect.name == "duckdb":
            yield stack.enter_context(duckdb.borrow(db.connection.dbapi_connection))
        elif db.dialect.name == "postgresql":
            yield stack.enter_context(PostgresSession(db).borrowed())
        else:
            raise _unsupported(db.dialect.name)


def is_spark(value: Any, kind: str) -> bool:
    """Without importing pyspark, which is slow and may not be there."""
    return any(
        c.__name__ == kind and c.__module__.startswith("pyspark.") for c in type(value).__mro__
    )


def _spark_session(db: Any) -> AbstractContextManager[Session]:
    try:
        from sqlassoc.engines import spark
    except ImportError:
        raise DatabaseError("Spark needs pyspark. Install sqlassoc with its spark extra.") from None
    return spark.open_url(db) if isinstance(db, str) else nullcontext(spark.SparkSqlSession(db))


def _from_url(text: str | URL) -> str | Engine:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url is None or "@" in (url.host or "") + (url.database or "" if url.host else ""):
        raise OptionError(
            "db is not a URL like postgresql://user@host:5432/database. "
            "In a password, write @ as %40."
        )
    if url.get_backend_name() == "duckdb":
        return url.database or ":memory:"
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise _unsupported(url.get_backend_name())
    driver = url.drivername.partition("+")[2] or "psycopg"
    try:
        return create_engine(url.set(drivername=f"postgresql+{driver}"), poolclass=NullPool)
    except (ImportError, ArgumentError):
        raise DatabaseError(
            f"The driver {driver} is missing. Install sqlassoc with its postgres extra, "
            "and start the URL with postgresql://."
        ) from None


def _connection(engine: Engine) -> Connection:
    try:
        return engine.connect()
    except DBAPIError as error:
        raise DatabaseError(f"Could not connect: {reason(error.orig)}") from None


def _unsupported(name: str) -> OptionError:
    return OptionError(
        f"db is a {name} database, but sqlassoc runs on DuckDB, PostgreSQL and Spark."
    )
