"""Files and transactions on DuckDB."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import duckdb

from sqlassoc.engines.duckdb_dialect import wrap
from sqlassoc.errors import DatabaseError, NotFoundError
from sqlassoc.macros import State
from sqlassoc.session import Session


class DuckDBSession(Session):
    engine = "duckdb"

    def _in_transaction(self) -> bool:
        query = self.macros.dialect("transaction_id")
        first, second = (self.rows("check for a transaction", query) for _ in range(2))
        return first == second

    @contextmanager
    def transaction(self, run: State) -> Iterator[None]:
        is_ours = not self._in_transaction()
        if is_ours:
            self.execute("begin", "begin")
        try:
            yield
            if is_ours:
                self.execute("commit", "commit")
        except BaseException:
            if self.connection.invalidated:  # SQLAlchemy's answer to Ctrl-C
                self.connection.rollback()
            # There are no savepoints, and settings do not roll back. The first error matters most.
            with suppress(DatabaseError):
                if is_ours:
                    self.execute("roll back", "rollback")
                else:
                    self.macros.discard(run, run["work_tables"])
            with suppress(DatabaseError):
                self.macros.restore_settings(run)
            raise


@contextmanager
def borrow(connection: Any) -> Iterator[DuckDBSession]:
    with wrap(connection) as wrapped:
        yield DuckDBSession(wrapped)


def open_file(path: str, *, create: bool = False) -> duckdb.DuckDBPyConnection:
    path = os.path.expanduser(path)
    if not (create or path == ":memory:" or os.path.exists(path)):
        raise NotFoundError(
            f"There is no DuckDB file {path!r}. Give its path, or a URL like postgresql://host/db."
        )
    try:
        return duckdb.connect(path)
    except duckdb.Error as error:
        if "lock" in str(error):
            raise DatabaseError(
                f"Another process has {path!r} open, and DuckDB lets only one write. "
                f"Close it there and try again. ({error})"
            ) from None
        raise DatabaseError(f"Could not open {path!r} as a DuckDB database: {error}") from None
