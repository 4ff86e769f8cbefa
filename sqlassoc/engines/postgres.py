"""Transactions on PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

from sqlassoc.errors import ConflictError, DatabaseError, Error
from sqlassoc.macros import State
from sqlassoc.session import DriverSession, Result

_IDLE = 0  # libpq's PQTRANS_IDLE


class PostgresSession(DriverSession):
    engine = "postgres"

    @contextmanager
    def borrowed(self) -> Iterator[Self]:
        """Take charge of transactions, unless the caller has one open."""
        driver: Any = self.connection.connection.dbapi_connection
        self._joins = driver.info.transaction_status != _IDLE or (
            self.connection.in_transaction() and not driver.autocommit
        )
        if self._joins:
            with self.transaction({}):  # so that a failed check does not abort theirs
                yield self
            return
        was_autocommit, was_begun = driver.autocommit, self.connection.in_transaction()
        driver.autocommit = True
        try:
            yield self
        finally:
            if driver.closed:
                self.connection.invalidate()
            else:
                driver.autocommit = was_autocommit
            if not was_begun:
                self.connection.rollback()  # only SQLAlchemy's own record: nothing is open

    def _send(self, cursor: Any, sql: str, **options: Any) -> Result:
        # psycopg 3 prepares a statement that repeats, which a transaction pool does not survive.
        if self.connection.dialect.driver == "psycopg":
            options["prepare"] = False
        return super()._send(cursor, sql, **options)

    def _explain(self, step: str, message: str) -> Error:
        if "lock timeout" in message:
            return ConflictError(
                f"Could not {step}, as another session holds a lock on it. Nothing was changed. Try again later."
            )
        return super()._explain(step, message)

    @contextmanager
    def transaction(self, run: State) -> Iterator[None]:
        # After waiting for a lock, a run must see what its holder committed.
        begin, commit, roll_back = (
            ("savepoint sqlassoc", "release sqlassoc", "rollback to sqlassoc; release sqlassoc")
            if self._joins
            else ("begin isolation level read committed", "commit", "rollback")
        )
        self.execute("begin", begin)
        try:
            yield
        except BaseException:
            with suppress(DatabaseError):  # the connection may be gone
                self.execute("roll back", roll_back)
            raise
        self.execute("commit", commit)
