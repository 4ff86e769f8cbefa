"""Leases tell other sessions who is at work on a run, and who has its lock.

A lease is a view, `sqlassoc_lease_<key>_<token>`. The key stands for a run's name, and the token
for one call. A thread renews it, so a lease that has lapsed belongs to a call that was killed.
"""

import os
import random
import re
import threading
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import NamedTuple

from sqlassoc.engines.spark_store.objects import Objects
from sqlassoc.errors import ConflictError, DatabaseError, OptionError
from sqlassoc.records import Db
from sqlassoc.session import Session

RENEWAL_SECONDS = 15
LAPSE_SECONDS = 120
# A holder stops trusting its lock well before the others do.
TRUST_SECONDS = 90
# Long enough for the lock of a killed call to lapse.
WAIT_SECONDS = LAPSE_SECONDS + 30

_NAME = re.compile(r"sqlassoc_lease_([0-9a-f]{12})_([0-9a-f]{8})")
_TEXT = re.compile(r"select '(\w+)' as process, (\d+) as renewed_at, (true|false) as has_lock")
_UNSUPPORTED = re.compile(r"not support|unsupported|missing_catalog_ability", re.IGNORECASE)

_INTERPRETER = uuid.uuid4().hex
_threads_by_token: dict[str, int] = {}
"""The calls of this process that are under way. Its other leases need not lapse to be dead."""


def _process() -> str:
    return f"{_INTERPRETER}_{os.getpid()}"  # a forked child inherits the first half


class Lease(NamedTuple):
    key: str
    token: str
    has_lock: bool


class Leases:
    """The leases of one call."""

    def __init__(self, session: Session, db: Db) -> None:
        self.token = uuid.uuid4().hex[:8]
        self._session, self._macros, self._db = session, session.macros, db
        self._objects = Objects(session)
        self._renewed_at: dict[str, float] = {}
        self._locks: Counter[str] = Counter()
        self._has_lapsed = False
        self._writing, self._ended = threading.RLock(), threading.Event()

    def now(self) -> int:
        """Give the time by Spark's clock, since the clients' clocks may differ."""
        return int(time.time() + self._clock_offset)

    @cached_property
    def _clock_offset(self) -> float:
        [(now,)] = self._session.execute("read the clock", self._macros.spark__clock()).rows
        return float(now) - time.time()

    def take(self, key: str) -> None:
        """Keep other calls from dropping this call's tables, and the tables of the run `key`."""
        if key in self._renewed_at:
            return
        if self.token not in _threads_by_token:
            _threads_by_token[self.token] = threading.get_ident()
            threading.Thread(target=self._keep_renewing, daemon=True).start()
        self._write(key)

    def lock(self, key: str) -> None:
        """Wait to be the only one who may change the run `key`. Locks nest."""
        self.take(key)
        deadline = time.monotonic() + WAIT_SECONDS
        self._locks[key] += 1
        while self._locks[key] == 1:
            # Each claims first and looks second, so two can never both see no rival.
            self._write(key)
            views = self._objects.names("views", self._db)
            rivals = [lease for lease in self.others(views, key) if lease.has_lock]
            if not rivals:
                return
            self.unlock(key)
            is_own_thread = _threads_by_token.get(rivals[0].token) == threading.get_ident()
            if is_own_thread or time.monotonic() > deadline:
                raise ConflictError(
                    f"Another call is storing or dropping results in the schema "
                    f"{self._db['schema']!r} that this one needs. Try again when it has finished."
                )
            time.sleep(random.uniform(0.2, 2))  # at random, so that two do not keep colliding
            self._locks[key] += 1

    def unlock(self, key: str) -> None:
        if self._locks[key]:
            self._locks[key] -= 1
            if not self._locks[key]:
                self._write(key)

    @contextmanager
    def locked(self, key: str) -> Iterator[None]:
        self.lock(key)
        yield  # after a failure the lock is kept for putting things back
        self.unlock(key)

    def check_locks(self) -> None:
        """Fail if another call may have taken over a lock of ours."""
        with self._writing:
            if self._has_lapsed or any(map(self._is_overdue, +self._locks)):
                raise ConflictError(
                    f"This call was out of touch with Spark for over {TRUST_SECONDS} s while it "
                    "stored its results, so another may have taken over. Run it again."
                )

    def others(self, views: list[str], key: str | None = None) -> list[Lease]:
        """Give other calls' live leases among some views, and drop the dead ones."""
        live = []
        for match in filter(None, map(_NAME.fullmatch, views)):
            view, its_key, token = match[0], match[1], match[2]
            if token == self.token or key not in (None, its_key):
                continue
            try:
                state = _TEXT.fullmatch(self._objects.describe(self._db, view).text)
            except DatabaseError:
                if view not in self._objects.names("views", self._db):
                    continue  # it has just ended
                live.append(Lease(its_key, token, has_lock=True))  # unreadable: assume the most
                continue
            if state is None:
                continue  # a view of the user's
            is_ours = state[1] == _process()
            is_recent = self.now() - int(state[2]) < LAPSE_SECONDS
            if token in _threads_by_token if is_ours else is_recent:
                live.append(Lease(its_key, token, has_lock=state[3] == "true"))
            else:
                self._drop(view)
        return live

    def end(self) -> None:
        try:
            with self._writing:
                self._ended.set()
                for key in self._renewed_at:
                    self._drop(self._view(key))
        finally:
            _threads_by_token.pop(self.token, None)

    def _view(self, key: str) -> str:
        return f"sqlassoc_lease_{key}_{self.token}"

    def _is_overdue(self, key: str) -> bool:
        return time.time() - self._renewed_at[key] > TRUST_SECONDS

    def _drop(self, view: str) -> None:
        statement = self._macros.spark__drop_view(self._macros.relation(self._db, view))
        with suppress(DatabaseError):
            self._session.execute("end a lease", statement)

    def _write(self, key: str) -> None:
        with self._writing:
            started, exists = time.time(), key in self._renewed_at
            view = self._macros.relation(self._db, self._view(key))
            query = self._macros.spark__lease(_process(), self.now(), self._locks[key] > 0)
            try:
                statement = self._macros.spark__write_view(view, query, exists)
                self._session.execute("renew a lease" if exists else "take a lease", statement)
            except DatabaseError as error:
                # Every call that stores anything creates and alters a lease first.
                if not _UNSUPPORTED.search(str(error)):
                    raise
                raise OptionError(
                    f"The catalogue {self._db['database']!r} cannot create views or run "
                    "`alter view ... as`, by which results are replaced. Iceberg's catalogues "
                    "cannot. Give a schema of another catalogue, such as "
                    f"schema='spark_catalog.default'; the source may stay where it is. {error}"
                ) from None
            self._renewed_at[key] = started

    def _keep_renewing(self) -> None:
        while not self._ended.wait(RENEWAL_SECONDS):
            with self._writing:
                if self._ended.is_set():
                    return
                for key in list(self._renewed_at):
                    self._has_lapsed |= self._locks[key] > 0 and self._is_overdue(key)
                    # A failure shows in the call's own next statement, or as a lapse.
                    with suppress(Exception):
                        self._write(key)
