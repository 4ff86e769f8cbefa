"""Runs rendered SQL on one connection."""

import logging
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from decimal import Decimal
from typing import Any, ClassVar, NamedTuple

from sqlalchemy import Connection

from sqlassoc.errors import DatabaseError, Error, without_passwords
from sqlassoc.macros import macros_for
from sqlassoc.records import Db, Place
from sqlassoc.schema_map import SchemaMap, mapped_schema

statement_log = logging.getLogger("sqlassoc.sql")


class Result(NamedTuple):
    columns: list[str]
    rows: Sequence[Sequence[Any]]


class Session(ABC):
    """A connection, the macros for its engine, and that engine's way with transactions."""

    engine: ClassVar[str]
    takes_files: ClassVar[bool] = True
    """Whether a source may be a file, a list or another library's data frame."""
    errors: tuple[type[Exception], ...]

    def __init__(self) -> None:
        self.macros = macros_for(self.engine)
        self.schema_map: SchemaMap = {}

    def db(self, place: Place | None = None, **fields: Any) -> Db:
        """Give the record by which macros reach this session."""
        db: Db = self.macros.new_db(self) | (place or {}) | fields
        return db

    def sqlalchemy_schema(self, place: Place) -> str:
        return place["schema"]

    def mapped_schema(self, schema: str | None) -> str | None:
        return mapped_schema(self.schema_map, schema)

    @contextmanager
    def tuned_for(self, stage: str) -> Iterator[Db]:
        """Tune the engine for a block. Yields the `db` on which macros may change more settings."""
        db = self.db()
        try:
            self.macros.tune(db, stage)
            yield db
        finally:
            self.macros.restore_settings(db)

    @abstractmethod
    def transaction(self, db: Db) -> AbstractContextManager[None]:
        """Make a block all or nothing, inside the caller's transaction if one is open."""

    @abstractmethod
    def _fetch(self, sql: str) -> Result: ...

    def execute(self, step: str, sql: str) -> Result:
        """Run the statements of a step. A dialect renders none for a step it does not need."""
        if not sql.strip():
            return Result([], [])
        with self._step(step, sql):
            return self._fetch(sql)

    @contextmanager
    def _step(self, step: str, sql: str) -> Iterator[None]:
        """Log a step's statement, and turn the engine's error into one of ours."""
        started = time.perf_counter()
        try:
            yield
        except self.errors as error:
            explained = self._explain(step, self._reason(error))
            if isinstance(explained, DatabaseError):
                explained.statement = without_passwords(sql)
            raise explained from None
        finally:
            if statement_log.isEnabledFor(logging.DEBUG):
                seconds = time.perf_counter() - started
                statement_log.debug("-- %s (%.3f s)\n%s;", step, seconds, without_passwords(sql))

    def _reason(self, error: Exception) -> str:
        return reason(error)

    def _explain(self, step: str, message: str) -> Error:
        return DatabaseError(f"Could not {step}: {message}")

    def rows(self, step: str, sql: str) -> list[dict[str, Any]]:
        columns, rows = self.execute(step, sql)
        return [dict(zip(columns, map(_whole, row), strict=True)) for row in rows]


class DriverSession(Session):
    """A session on a SQLAlchemy connection."""

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self.connection, self.errors = connection, (connection.dialect.loaded_dbapi.Error,)

    def _fetch(self, sql: str) -> Result:
        # On the driver's own cursor: SQLAlchemy would answer Ctrl-C by closing the connection,
        # and the caller's transaction with it.
        with closing(self.connection.connection.cursor()) as cursor:
            return self._send(cursor, sql)

    def _send(self, cursor: Any, sql: str, **options: Any) -> Result:
        cursor.execute(sql, **options)
        columns = [column[0] for column in cursor.description or []]
        return Result(columns, cursor.fetchall() if columns else [])


def _whole(value: Any) -> Any:
    # PostgreSQL sums bigints as numeric.
    return int(value) if isinstance(value, Decimal) and value == int(value) else value


def reason(error: BaseException | None) -> str:
    """An engine's message without its excerpt of the statement, which may hold a password."""
    return re.sub(r"\n+LINE \d+:.*\n *\^+", "", str(error)).strip()
