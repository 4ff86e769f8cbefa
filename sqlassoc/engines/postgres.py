"""Transactions and encodings on PostgreSQL."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO, Any, Self

from sqlalchemy import Connection

from sqlassoc.errors import ConflictError, DatabaseError, Error, OptionError
from sqlassoc.records import Db
from sqlassoc.session import DriverSession, Result

_IDLE = 0  # libpq's PQTRANS_IDLE
_COPY_CHARACTERS = 1 << 17  # psycopg cuts larger blocks to this size

# The drivers that we support, and each one's numbers for the levels above read committed.
_ISOLATION_LEVELS = {
    "psycopg": {3: "repeatable read", 4: "serializable"},
    "psycopg2": {2: "repeatable read", 3: "serializable"},
}

_UNCONVERTIBLE = re.compile(
    r'sequence (?P<bytes>(0x\w\w )+)in encoding "UTF8" has no equivalent in encoding "(?P<target>\w+)"'
)
_MISENCODED = "the database holds text that is not in the connection's encoding"


class PostgresSession(DriverSession):
    engine = "postgres"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        dialect: Any = connection.dialect
        driver: Any = connection.connection.dbapi_connection
        self._driver = driver
        # The driver applies these only to transactions that it begins, and we begin our own.
        self.is_read_only = bool(dialect.get_readonly(driver))
        self._is_deferrable = bool(dialect.get_deferrable(driver))
        self._isolation = _ISOLATION_LEVELS[dialect.driver].get(driver.isolation_level)

    @contextmanager
    def borrowed(self) -> Iterator[Self]:
        """Take charge of transactions, unless the caller has one open."""
        driver = self._driver
        self._joins = driver.info.transaction_status != _IDLE or (
            self.connection.in_transaction() and not driver.autocommit
        )
        if self._joins:
            with self.transaction(self.db()):  # so that a failed check does not abort theirs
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

    @contextmanager
    def _step(self, step: str, sql: str) -> Iterator[None]:
        try:
            with super()._step(step, sql):
                yield
        except UnicodeEncodeError as error:
            cause = _lacking(error)
        except UnicodeDecodeError:
            cause = _MISENCODED
        else:
            return
        raise DatabaseError(str(self._encoding_error(step, cause)), sql)

    def copy_in(self, step: str, sql: str, rows: IO[str]) -> None:
        """Run a `copy … from stdin` on some text, which the driver puts in the connection's encoding."""
        with self._step(step, sql), self._driver.cursor() as cursor:
            if self.connection.dialect.driver == "psycopg2":
                self._copy_with_psycopg2(cursor, sql, rows)
                return
            with cursor.copy(sql) as copy:
                while block := rows.read(_COPY_CHARACTERS):
                    copy.write(block)

    def _copy_with_psycopg2(self, cursor: Any, sql: str, rows: IO[str]) -> None:
        # Left to encode the text itself, this driver would not tell which character failed.
        encodings = self.connection.dialect.loaded_dbapi.extensions.encodings
        with TemporaryFile("w+", encoding=encodings[self._driver.encoding], newline="") as encoded:
            shutil.copyfileobj(rows, encoded)
            encoded.seek(0)
            cursor.copy_expert(sql, encoded.buffer, _COPY_CHARACTERS)

    def _encoding_error(self, step: str, cause: str) -> DatabaseError:
        server = self._driver.info.parameter_status("server_encoding")
        client = self._driver.info.parameter_status("client_encoding")
        if server == "SQL_ASCII":
            remedy = "Set client_encoding in the URL to the encoding that its text is in."
        elif server != "UTF8":
            remedy = "Leave that text out, or use a database in UTF8."
        elif client != "UTF8":
            remedy = "Connect with client_encoding=utf8."
        else:
            remedy = "Leave that text out."
        return DatabaseError(
            f"Could not {step}, as {cause}. "
            f"The database is in {server} and the connection in {client}. {remedy}"
        )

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
        if "could not serialize access" in message:
            return ConflictError(
                f"Could not {step}, as another session changed the same rows, which the connection's"
                " isolation level forbids. Nothing was changed. Try again, or use READ COMMITTED."
            )
        if found := _UNCONVERTIBLE.search(message):
            character = bytes.fromhex(found["bytes"].replace("0x", "")).decode(errors="replace")
            cause = f"the encoding {found['target']} has no {character!r}"
            return self._encoding_error(step, cause)
        if "invalid byte sequence for encoding" in message:
            return self._encoding_error(step, _MISENCODED)
        return super()._explain(step, message)

    @contextmanager
    def transaction(self, db: Db) -> Iterator[None]:
        begin, commit, roll_back = (
            ("savepoint sqlassoc", "release sqlassoc", "rollback to sqlassoc; release sqlassoc")
            if self._joins
            else (self._begin(db), "commit", "rollback")
        )
        self.execute("begin", begin)
        try:
            yield
        except BaseException:
            with suppress(DatabaseError):  # the connection may be gone
                self.execute("roll back", roll_back)
            raise
        self.execute("commit", commit)
        if not self._joins:
            with suppress(Error):  # the results are stored, whatever happens here
                for statement in db["after_commit"]:
                    self.execute("tidy up", statement)

    def _begin(self, db: Db) -> str:
        modes = self._isolation, self.is_read_only, self._is_deferrable
        return str(self.macros.dialect("begin", db, *modes))


def _lacking(error: UnicodeEncodeError) -> str:
    return f"the connection's encoding has no {error.object[error.start]!r}"


def check_driver(driver: str) -> None:
    if driver not in _ISOLATION_LEVELS:
        raise OptionError(
            f"db uses the driver {driver}, but sqlassoc needs psycopg or psycopg2. Install sqlassoc"
            " with its postgres extra, and start the URL with postgresql+psycopg://."
        )


@contextmanager
def borrow(connection: Connection, reads_only: bool) -> Iterator[PostgresSession]:
    check_driver(connection.dialect.driver)
    session = PostgresSession(connection)
    if session.is_read_only and not reads_only:
        raise OptionError(
            "db has postgresql_readonly set, but this call writes. Nothing was changed."
            " To allow it, pass an engine or connection without that option."
        )
    with session.borrowed():
        yield session
