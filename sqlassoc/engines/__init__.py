"""Opens or borrows a connection to whatever the user passed as `db`."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any

from duckdb import DuckDBPyConnection
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from sqlassoc.engines import duckdb, duckdb_files, postgres
from sqlassoc.errors import DatabaseError, OptionError
from sqlassoc.schema_map import taken_from
from sqlassoc.session import Session, reason

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

type Database = (
    str | os.PathLike[str] | URL | Engine | Connection | DuckDBPyConnection | SparkSession
)


def lasting(db: Database) -> Database:
    """Give a database that can be connected to again: memory lasts only as long as a connection."""
    path, settings = _duckdb_file(db) or (None, {})
    return duckdb_files.in_memory(settings) if path == duckdb_files.MEMORY else db


@contextmanager
def connect(db: Database, *, create: bool = False, reads_only: bool = False) -> Iterator[Session]:
    """Yield a session, and afterwards close only what was opened here.

    Args:
        create: Whether to make a DuckDB file that is not there.
        reads_only: A promise to store nothing, so that a DuckDB file can be shared with other
            processes, and a read-only `db` will do.
    """
    with ExitStack() as stack:
        if is_spark(db, "SparkSession") or _is_spark_url(db):
            yield stack.enter_context(_spark_session(db))
            return
        if file := _duckdb_file(db):
            opening = duckdb_files.open_file(*file, create=create, reads_only=reads_only)
            db = stack.enter_context(opening)
        elif url := _as_url(db):
            db = _postgres_engine(url)
        if isinstance(db, Engine):
            db = stack.enter_context(_connection(db))

        if isinstance(db, DuckDBPyConnection):
            yield stack.enter_context(duckdb.borrow(db))
        elif not isinstance(db, Connection):
            raise OptionError(
                "db must be a DuckDB file, a URL, a SQLAlchemy Engine or Connection, "
                f"a DuckDB connection or a SparkSession, not {type(db).__name__}."
            )
        else:
            schema_map = stack.enter_context(taken_from(db))
            session = stack.enter_context(_borrow(db, reads_only))
            session.schema_map = schema_map
            yield session


def _borrow(connection: Connection, reads_only: bool) -> AbstractContextManager[Session]:
    if connection.closed:
        raise OptionError("db is a closed connection. Pass an open one.")
    if connection.dialect.name == "duckdb":
        return duckdb.borrow(connection.connection.dbapi_connection)
    if connection.dialect.name == "postgresql":
        return postgres.borrow(connection, reads_only)
    raise _unsupported(connection.dialect.name)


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


def _is_spark_url(db: Database) -> bool:
    return isinstance(db, str) and db.startswith("sc://")


def _as_url(db: Database) -> URL | None:
    if not (isinstance(db, URL) or (isinstance(db, str) and "://" in db)) or _is_spark_url(db):
        return None
    try:
        url = make_url(db)
    except ArgumentError, ValueError:
        url = None
    if url is None or "@" in (url.host or "") + (url.database or "" if url.host else ""):
        raise OptionError(
            "db is not a URL like postgresql://user@host:5432/database. "
            "In a password, write @ as %40."
        )
    return url


def _duckdb_file(db: Database) -> tuple[str, duckdb_files.Settings] | None:
    """Give the path and the settings, if `db` is a path or a DuckDB URL."""
    if isinstance(db, os.PathLike) or (isinstance(db, str) and "://" not in db):
        return os.fspath(db), {}
    url = _as_url(db)
    if url is None or url.get_backend_name() != "duckdb":
        return None
    if url.host or url.port or url.username or url.password:
        raise OptionError(
            "db names a host or a user, which a DuckDB file does not have. "
            "Write three slashes before its path, as in duckdb:///shop.duckdb."
        )
    settings: dict[str, str] = {}
    for name, values in url.normalized_query.items():
        if name.lower() in settings or values[1:]:
            raise OptionError(f"db sets {name} more than once. Keep one.")
        settings[name.lower()] = values[0]
    return url.database or duckdb_files.MEMORY, settings


def _postgres_engine(url: URL) -> Engine:
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise _unsupported(url.get_backend_name())
    driver = url.drivername.partition("+")[2] or "psycopg"
    postgres.check_driver(driver)
    # The server converts from its own encoding, so that any text can be sent and read.
    query = {"client_encoding": "utf8", **url.query}
    try:
        url = url.set(drivername=f"postgresql+{driver}", query=query)
        return create_engine(url, poolclass=NullPool)
    except ArgumentError as error:
        raise OptionError(f"db is a URL that SQLAlchemy refuses: {error.args[0]}") from None
    except ImportError:
        raise DatabaseError(
            f"The driver {driver} is missing. Install sqlassoc with its postgres extra, "
            "and start the URL with postgresql://."
        ) from None


def _connection(engine: Engine) -> Connection:
    if engine.dialect.name == "postgresql":
        postgres.check_driver(engine.dialect.driver)
    try:
        return engine.connect()
    except TypeError as error:
        if "bytes-like" not in str(error):
            raise
        # In that encoding psycopg gives bytes for text, even for the server's version.
        raise DatabaseError(
            "Could not connect, as the client encoding is SQL_ASCII. Add client_encoding=utf8"
            " to the URL, or the encoding that the database's text is in."
        ) from None
    except DBAPIError as error:
        raise DatabaseError(f"Could not connect: {reason(error.orig)}") from None


def _unsupported(name: str) -> OptionError:
    return OptionError(
        f"db is a {name} database, but sqlassoc runs on DuckDB, PostgreSQL and Spark."
    )
