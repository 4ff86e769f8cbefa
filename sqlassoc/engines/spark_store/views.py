"""Changes views, and can put them back."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from sqlassoc.engines.spark_store.leases import Leases
from sqlassoc.engines.spark_store.objects import Objects
from sqlassoc.records import Db
from sqlassoc.session import Session

CATALOGUE = "0" * 12
"""The key of the lock on the views that all runs of a schema share."""


class Views:
    """The changes that one call makes to views."""

    def __init__(self, session: Session, db: Db, leases: Leases) -> None:
        self._session, self._macros, self._db = session, session.macros, db
        self._objects, self._leases = Objects(session), leases
        self._undo: list[Callable[[], None]] = []

    def put(self, name: str, query: str | None) -> None:
        """Create a view, alter it, or drop it if there is no query."""
        self.put_all({name: query})

    def put_all(self, queries: Mapping[str, str | None]) -> None:
        """The same for several in order, with one look at what the schema holds."""
        existing = self._objects.names("views", self._db) if queries else []
        for name, query in queries.items():
            exists = name.lower() in existing
            before = self._objects.describe(self._db, name).text if exists else None
            self._undo.append(partial(self._put_back, name, before))
            self._change(f"{'register' if query else 'drop'} {name}", name, before, query)

    def put_member(self, kind: str, name: str, query: str | None) -> None:
        """The same for the run's member of `sqlassoc_runs` or `sqlassoc_relations`."""
        member = self._macros.spark__own(kind, name)
        before = self._objects.text(self._db, member)
        self._undo.append(partial(self._put_member_back, kind, member, before))
        step = f"{'register' if query else 'drop'} {member}"
        self._change_member(step, kind, member, before, query)

    def keep(self) -> None:
        self._undo.clear()

    def undo(self) -> None:
        """Go back step by step, so that the views read if this too is cut short."""
        while self._undo:
            self._undo.pop()()

    def _put_back(self, name: str, query: str | None) -> None:
        self._change("put a view back", name, self._objects.text(self._db, name), query)

    def _put_member_back(self, kind: str, member: str, query: str | None) -> None:
        current = self._objects.text(self._db, member)
        self._change_member("put a view back", kind, member, current, query)

    def _change_member(
        self, step: str, kind: str, member: str, before: str | None, after: str | None
    ) -> None:
        if after is None:
            with self._leases.locked(CATALOGUE):
                self._unite(kind, leaving=member)
                self._change(step, member, before, None)
            return
        self._change(step, member, before, after)
        if member not in self._objects.describe(self._db, f"sqlassoc_{kind}").text:
            with self._leases.locked(CATALOGUE):
                self._unite(kind)

    def _unite(self, kind: str, leaving: str | None = None) -> None:
        name = f"sqlassoc_{kind}"
        members = [
            view
            for view in sorted(self._objects.names("views", self._db))
            if view != leaving and re.fullmatch(name + "_[0-9a-f]{12}", view)
        ]
        self._write(f"register {name}", name, self._macros.spark__union(self._db, kind, members))

    def _change(self, step: str, name: str, before: str | None, after: str | None) -> None:
        if after is None:
            self._leases.check_locks()
            view = self._macros.relation(self._db, name)
            self._session.execute(step, self._macros.spark__drop_view(view) if before else "")
        elif after != before:
            self._write(step, name, after, exists=before is not None)

    def _write(self, step: str, name: str, query: str, exists: bool = True) -> None:
        self._leases.check_locks()
        view = self._macros.relation(self._db, name)
        self._session.execute(step, self._macros.spark__write_view(view, query, exists))
