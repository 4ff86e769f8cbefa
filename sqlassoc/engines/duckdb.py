"""Transactions on DuckDB."""

import re
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import Any, Self

from sqlalchemy import Connection, quoted_name

from sqlassoc.engines.duckdb_dialect import wrap
from sqlassoc.errors import ConflictError, DatabaseError, Error
from sqlassoc.records import Db, Place
from sqlassoc.session import DriverSession, Result

_FILLS_A_TABLE = re.compile(r"\s*create (temp |or replace )?table ")


class DuckDBSession(DriverSession):
    engine = "duckdb"

    def __init__(self, connection: Connection, worker: Executor) -> None:
        super().__init__(connection)
        self._worker = worker

    @contextmanager
    def borrowed(self) -> Iterator[Self]:
        """Find out whether the caller has a transaction open, and shield it from mistakes in SQL."""
        query = self.macros.dialect("transaction_id")
        first, second = (self.rows("check for a transaction", query) for _ in range(2))
        self._joins = first == second
        shield = self.db()
        self.macros.dialect("keep_identifier_case", shield)
        if self._joins:
            self.macros.dialect("forgive_syntax_errors", shield)
        try:
            yield self
        except DatabaseError as error:
            if self._joins and not self._attempt(lambda: self.execute("go on", query)):
                raise DatabaseError(
                    f"{error}\nDuckDB has aborted the transaction that you had open. Roll it back.",
                    error.statement,
                ) from None
            raise
        finally:
            self._attempt(lambda: self.macros.restore_settings(shield))

    @contextmanager
    def transaction(self, db: Db) -> Iterator[None]:
        if not self._joins:
            self.execute("begin", "begin")
        try:
            yield
            if not self._joins:
                self.execute("commit", "commit")
        except BaseException:
            # There are no savepoints, and settings do not roll back.
            if self._joins:
                self._attempt(lambda: self.macros.discard(db, db["work_tables"]))
            else:
                self._attempt(lambda: self.execute("roll back", "rollback"))
            self._attempt(lambda: self.macros.restore_settings(db))
            raise

    def sqlalchemy_schema(self, place: Place) -> str:
        return quoted_name(place["namespace"], quote=False)  # it has two parts, quoted already

    def _send(self, cursor: Any, sql: str, **options: Any) -> Result:
        if not _FILLS_A_TABLE.match(sql):
            return super()._send(cursor, sql)
        # These take long, and a thread inside DuckDB may not notice Ctrl-C, so this one only waits.
        statement = self._worker.submit(super()._send, cursor, sql)
        try:
            return statement.result()
        finally:
            while not statement.done():
                cursor.interrupt()
                wait([statement], timeout=0.05)

    def _explain(self, step: str, message: str) -> Error:
        if message.startswith("TransactionContext") and re.search(
            "(?i)conflict|constraint", message
        ):
            return ConflictError(
                f"Could not {step}, as another run of that name was at work. Nothing was changed. Try again."
            )
        return super()._explain(step, message)

    def _attempt(self, action: Callable[[], object]) -> bool:
        """Tidy up without hiding the error that is on its way."""
        try:
            action()
        except DatabaseError:
            return False
        return True


@contextmanager
def borrow(connection: Any) -> Iterator[DuckDBSession]:
    with (
        wrap(connection) as wrapped,
        ThreadPoolExecutor(1) as worker,
        DuckDBSession(wrapped, worker).borrowed() as session,
    ):
        yield session
