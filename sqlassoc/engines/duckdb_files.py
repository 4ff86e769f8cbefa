"""Opens DuckDB files, read-only where that will do."""

import os
import threading
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress

import duckdb
from duckdb import DuckDBPyConnection

from sqlassoc.errors import DatabaseError, Error, NotFoundError, OptionError

MEMORY = ":memory:"

type Settings = Mapping[str, str]
"""DuckDB's settings, from the query of a URL."""

# A process has a file open in one mode at a time, so our writers and readers take turns to open it.
_turns = threading.Condition()
_readers: list[tuple[str, int]] = []  # the file and the thread
_waiting_writers: list[str] = []


def in_memory(settings: Settings) -> DuckDBPyConnection:
    with _explaining(MEMORY, settings):
        return _connect(MEMORY, settings)


def open_file(
    path: str, settings: Settings, *, create: bool, reads_only: bool
) -> AbstractContextManager[DuckDBPyConnection]:
    if path == MEMORY:
        return in_memory(settings)
    path = os.path.expanduser(path)
    if not (create or os.path.exists(path)):
        raise NotFoundError(
            f"There is no DuckDB file {path!r}. Give its path, or a URL like postgresql://host/db."
        )
    mode = settings.get("access_mode", "automatic").lower()
    if reads_only and mode in ("automatic", "read_only"):
        return _open_to_read(path, settings)
    if mode == "read_only":
        raise OptionError(
            "db has access_mode=read_only, but this call writes. Nothing was changed."
            " To allow it, leave that setting out."
        )
    return _open_to_write(path, settings)


@contextmanager
def _open_to_read(path: str, settings: Settings) -> Iterator[DuckDBPyConnection]:
    file = os.path.realpath(path)
    reader = (file, threading.get_ident())
    others = {name: value for name, value in settings.items() if name != "access_mode"}
    with _turns, _explaining(path, settings):
        # A thread that is reading already goes on, as the writers are waiting for it.
        _turns.wait_for(lambda: file not in _waiting_writers or reader in _readers)
        try:
            connection = _connect(path, others, read_only=True)
            _readers.append(reader)
            is_read_only = True
        except duckdb.ConnectionException:  # this process has it open to write
            connection, is_read_only = _connect(path, others), False
    try:
        with connection:
            yield connection
    finally:
        if is_read_only:
            with _turns:
                _readers.remove(reader)
                _turns.notify_all()


def _open_to_write(path: str, settings: Settings) -> DuckDBPyConnection:
    file = os.path.realpath(path)
    with _turns, _explaining(path, settings):
        _waiting_writers.append(file)
        try:
            _turns.wait_for(lambda: all(read != file for read, _ in _readers))
        finally:
            _waiting_writers.remove(file)
            _turns.notify_all()
        if not os.path.exists(path):
            # By default DuckDB 2 makes files that a 1.5 client, such as a BI driver, cannot open.
            # The file keeps its version, whereas the setting would shut out plain connections.
            _connect(path, {"storage_compatibility_version": "v1.5.0", **settings}).close()
        return _connect(path, settings)


def _connect(path: str, settings: Settings, read_only: bool = False) -> DuckDBPyConnection:
    connection = duckdb.connect(path, read_only=read_only, config=dict(settings))
    with suppress(duckdb.InvalidInputException):  # the configuration may be locked
        connection.execute("set enable_progress_bar = false")
    return connection


@contextmanager
def _explaining(path: str, settings: Settings) -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        raise _explained(path, settings, error) from None


def _explained(path: str, settings: Settings, error: duckdb.Error) -> Error:
    message = str(error)
    if "Could not set lock on file" in message or "File is already open in" in message:
        return DatabaseError(
            f"Another process has {path!r} open, and DuckDB lets either one write or several read. "
            f"Close it there and try again. ({message})"
        )
    if "different configuration" in message:
        return DatabaseError(
            f"This process has {path!r} open already, read-only or with other settings. "
            "Pass that connection as db, or close it first."
        )
    if "Corrupt database" in message or "Could not read enough bytes" in message:
        return DatabaseError(f"The file {path!r} is corrupt. Restore it from a backup. ({message})")
    if settings and isinstance(error, duckdb.ProgrammingError | duckdb.NotSupportedError):
        return OptionError(
            f"db sets {', '.join(settings)}, and DuckDB refuses that: {message.rstrip('.')}. "
            "Mend the URL, or open a connection yourself and pass that."
        )
    return DatabaseError(f"Could not open {path!r} as a DuckDB database: {message}")
