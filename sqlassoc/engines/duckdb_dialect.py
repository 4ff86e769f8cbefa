"""Just enough of a SQLAlchemy dialect to run text and Alembic on a borrowed DuckDB connection.

The published dialects can roll back a transaction that the caller has open. This one never
begins, commits, rolls back or closes anything, and leaves the `duckdb://` scheme to them.
"""

from typing import Any

import duckdb
from sqlalchemy import Connection, StaticPool, create_engine
from sqlalchemy.dialects import registry
from sqlalchemy.engine.default import DefaultDialect

NAME = "sqlassoc_duckdb"


class _Borrowed:
    """Its own cursor: DuckDB's `cursor()` is a new connection, without the temporary tables."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)

    def cursor(self) -> _Borrowed:
        return self

    def _leave_alone(self) -> None:
        pass

    commit = rollback = close = _leave_alone


class DuckDBDialect(DefaultDialect):
    name = NAME
    supports_statement_cache = False
    supports_sane_rowcount = False
    postfetch_lastrowid = False
    default_paramstyle = "qmark"

    @classmethod
    def import_dbapi(cls) -> Any:
        return duckdb

    def has_table(
        self, connection: Connection, table_name: str, schema: str | None = None, **_: Any
    ) -> bool:
        # Alembic asks only about the version table, which the catalogue has already looked for.
        return bool(connection.info["has_version_table"])


registry.register(NAME, __name__, DuckDBDialect.__name__)


def wrap(connection: Any) -> Connection:
    borrowed = _Borrowed(connection)
    return create_engine(f"{NAME}://", creator=lambda: borrowed, poolclass=StaticPool).connect()
