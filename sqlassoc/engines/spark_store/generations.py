"""Which tables of a schema are still needed, and dropping the rest."""

import re
from contextlib import suppress
from typing import NamedTuple

from sqlassoc.engines.spark_store.leases import Leases
from sqlassoc.engines.spark_store.objects import Objects
from sqlassoc.errors import DatabaseError
from sqlassoc.records import Db, Row
from sqlassoc.session import Session

# A user's own query takes no lease, so replaced tables are kept this long for it to finish.
GRACE_SECONDS = 3600

_POINTER = re.compile(r"select 'record' as part, '(\w+)' as generation,(?: '([^']*)' as retired)?")
_WORK_TABLE = re.compile(r"sqlassoc_work_[0-9a-f]{12}_\d+_(?P<token>[0-9a-f]{8})")
_DATA_TABLE = re.compile(
    r"sqlassoc_data_(?P<key>[0-9a-f]{12})_(?P<token>[0-9a-f]{8})_(?P<suffix>\w*)"
)


class Pointer(NamedTuple):
    generation: str
    retired: dict[str, int]
    """When each earlier generation was replaced."""

    @classmethod
    def parse(cls, text: str | None) -> Pointer | None:
        if not (match := _POINTER.match(text or "")):
            return None
        entries = (entry.split(":") for entry in (match[2] or "").split())
        return cls(match[1], {generation: int(time) for generation, time in entries})

    def in_grace(self, now: int) -> dict[str, int]:
        return {token: time for token, time in self.retired.items() if now - time < GRACE_SECONDS}


def sweep(session: Session, db: Db, leases: Leases, name: str, owned: dict[str, Row]) -> None:
    """Drop what killed calls left in the schema, and the old generations of the locked `name`."""
    macros, objects = session.macros, Objects(session)
    # In this order: a call takes its lease before it makes a table, and ends it last.
    tables = objects.names("tables", db)
    views = objects.names("views", db)
    others = leases.others(views)
    live_tokens = {leases.token, *(lease.token for lease in others)}
    leased_keys = {lease.key for lease in others}
    own_key = macros.name_key(name)
    needed = _needed_generations(session, db, leases, name, views, owned)
    suffixes = {
        relation["suffix"]
        for kind in ("rules", "crosstab", "recommendations")
        for relation in macros.relations_of(kind)
        if relation["kind"] == "table"
    }

    def is_left_over(table: str) -> bool:
        if work := _WORK_TABLE.fullmatch(table):
            return work["token"] not in live_tokens
        data = _DATA_TABLE.fullmatch(table)
        if not data or data["suffix"] not in suffixes:
            return False
        if data["token"] in live_tokens or data["key"] in leased_keys:
            return False
        if data["key"] == own_key:
            return data["token"] not in needed
        return f"sqlassoc_runs_{data['key']}" not in views

    for table in filter(is_left_over, sorted(set(tables) - set(views))):
        # It may be another role's, and then its owner's next run drops it.
        with suppress(DatabaseError):
            statement = macros.spark__drop_work_table(macros.relation(db, table))
            session.execute("drop old tables", statement)


def _needed_generations(
    session: Session, db: Db, leases: Leases, name: str, views: list[str], owned: dict[str, Row]
) -> set[str]:
    view = session.macros.spark__own("runs", name)
    pointer = Pointer.parse(Objects(session).describe(db, view).text) if view in views else None
    if pointer is None:
        return set()
    # A killed change of shape leaves views that read an earlier generation by name.
    texts = " ".join(record["text"] for record in owned.values())
    named = {table["token"] for table in _DATA_TABLE.finditer(texts)}
    return {pointer.generation, *pointer.in_grace(leases.now()), *named}
