"""Replaces a run's results. `sql/dialects/spark/publishing.sql` describes what is stored."""

import json
from contextlib import suppress

from sqlassoc.engines.spark_store import generations
from sqlassoc.engines.spark_store.generations import Pointer
from sqlassoc.engines.spark_store.leases import Leases
from sqlassoc.engines.spark_store.objects import Objects
from sqlassoc.engines.spark_store.views import CATALOGUE, Views
from sqlassoc.errors import ConflictError, DatabaseError, NotFoundError
from sqlassoc.records import Db, Job, Plan, Relation, Results, Row
from sqlassoc.session import Session

_RECORD_COLUMNS = ("relation", "run", "kind", "column_names", "definition_hash", "arguments")


class Store:
    """What one call does to a schema's runs.

    A run has its name's lock while it plans and while it publishes. In between it has only a
    lease, so a second run of the name, a report or a drop can go ahead.
    """

    def __init__(self, session: Session, db: Db) -> None:
        self._session, self._macros, self._db = session, session.macros, db
        self._objects = Objects(session)
        self.leases = Leases(session, db)
        self.views = Views(session, db, self.leases)
        self._has_swept = False
        self._unfinished: dict[str, Relation] = {}

    def lock(self, key: str) -> None:
        try:
            self.leases.take(key)
        except DatabaseError:
            if self._db["reads_only"]:
                return  # a role that may only read can still have a rule explained
            raise
        self.leases.lock(key)

    def lock_catalogue(self) -> None:
        self.leases.lock(CATALOGUE)

    def pin(self, name: str) -> str:
        """Give a run's generation, whose tables then stay until this call ends."""
        key = self._macros.name_key(name)
        with suppress(DatabaseError):  # as in `lock`
            self.leases.take(key)
        generation = current_generation(self._session, self._db, name)
        self.leases.unlock(key)
        return generation

    def end_planning(self, plan: Plan) -> None:
        _check_column_comments(plan, _changed(plan))
        if not self._has_swept:
            self._has_swept = True
            generations.sweep(self._session, self._db, self.leases, plan["name"], plan["owned"])
        self.leases.unlock(self._macros.name_key(plan["name"]))

    def publish(self, job: Job, results: Results) -> Row:
        name = job["plan"]["name"]
        tables = self._write_tables(job["plan"], results)
        self.leases.lock(self._macros.name_key(name))
        plan = self._current_plan(job)
        changed, gone = _changed(plan), _gone(plan)
        if changed or gone:
            self._mark_unfinished(plan, changed, gone)

        old_pointer = self._objects.text(self._db, self._macros.spark__own("runs", name))
        if old_pointer and any(plan["owned"][old]["kind"] == "table" for old in plan["obsolete"]):
            views = [relation["name"] for relation in changed] + gone
            self._hold_on_old_tables(plan, views, old_pointer)
        self._switch(self._macros.run_record(job, results), tables, Pointer.parse(old_pointer))

        queries: dict[str, str | None] = dict.fromkeys(gone)
        for relation in changed:
            over_table = self._macros.spark__table_view(self._db, name, relation["name"])
            queries[relation["name"]] = relation["query"] or over_table
        self.views.put_all(queries)
        if changed or gone:
            self._macros.record_relations(self._db, name, plan["relations"])
        for table in tables.values():
            self._db["work_tables"].remove(table)
        self.views.keep()
        self.leases.unlock(self._macros.name_key(name))
        return {"relations": plan["relations"], "notes": results["notes"], "dropped_views": []}

    def register_view(self, plan: Plan, view: Relation) -> None:
        _check_column_comments(plan, [view])
        self._mark_unfinished(plan, [view], gone=[])
        self.views.put(view["name"], view["query"])

    def forget(self, name: str, owned: dict[str, Row]) -> None:
        self.views.put_member("runs", name, None)
        self.views.keep()
        generations.sweep(self._session, self._db, self.leases, name, owned)

    def _write_tables(self, plan: Plan, results: Results) -> dict[str, str]:
        """Until the switch they are work tables, which a failure drops."""
        tables = {}
        for relation in plan["relations"]:
            if relation["kind"] == "table":
                suffix = relation["suffix"]
                table = self._macros.spark__data_table(
                    self._db, plan["name"], self.leases.token, suffix
                )
                tables[suffix] = table
                self._db["work_tables"].append(table)
                query = self._macros.spark__create_work_table(table, results["tables"][suffix])
                self._session.execute(f"store {relation['name']}", query)
        return tables

    def _current_plan(self, job: Job) -> Plan:
        """Another call or the user may have changed the views since mining began."""
        plan = job["plan"]
        if not (_changed(plan) or _gone(plan)):
            records = self._macros.relation_records(self._db, plan["name"])
            if _hashes(records) == _hashes(plan["owned"]):
                return plan
        planned_again: Job = self._macros.with_plan(job)
        return planned_again["plan"]

    def _mark_unfinished(self, plan: Plan, changed: list[Relation], gone: list[str]) -> None:
        """Claim views that are about to change, so that the next run mends them after a kill."""
        self._unfinished |= {relation["name"]: relation for relation in changed}
        records = {view: dict(record) for view, record in plan["owned"].items()}
        for view, relation in self._unfinished.items():
            new = {"relation": view, "run": plan["name"], "kind": relation["kind"]}
            record = records.setdefault(view, new | {"column_names": "[]"})
            record["arguments"] = json.dumps(relation["arguments"])
        for view in [*self._unfinished, *gone]:
            records[view]["definition_hash"] = "unfinished"
        rows = [[record[column] for column in _RECORD_COLUMNS] for record in records.values()]
        self._macros.spark__store_relations(self._db, plan["name"], rows)

    def _hold_on_old_tables(self, plan: Plan, views: list[str], old_pointer: str) -> None:
        """Have views that could not read the new tables read the old ones by name."""
        texts = {view: plan["owned"][view]["text"] for view in views if view in plan["owned"]}
        held = self._macros.spark__held_view
        self.views.put_all({view: held(text, old_pointer) for view, text in texts.items()})

    def _switch(self, record: Row, tables: dict[str, str], old: Pointer | None) -> None:
        now = self.leases.now()
        retired = old.in_grace(now) | {old.generation: now} if old else {}
        pointer = self._macros.spark__pointer(self.leases.token, record, tables, retired)
        self.views.put_member("runs", record["name"], pointer)


def current_generation(session: Session, db: Db, name: str) -> str:
    pointer = Pointer.parse(Objects(session).text(db, session.macros.spark__own("runs", name)))
    if pointer is None:
        raise NotFoundError(f"The run {name!r} has just been dropped. Mine it again.")
    return pointer.generation


def _check_column_comments(plan: Plan, views: list[Relation]) -> None:
    commented = [
        f"{view['name']}.{column}"
        for view in views
        if view["name"] in plan["owned"]
        for column in plan["owned"][view["name"]]["commented_columns"]
    ]
    if commented:
        raise ConflictError(
            "Spark would lose the comments on these columns, as their views must be altered: "
            f"{', '.join(commented)}. Nothing was changed. "
            "Remove the comments, or mine under another name."
        )


def _hashes(records: dict[str, Row]) -> dict[str, str]:
    return {view: record["definition_hash"] for view, record in records.items()}


def _changed(plan: Plan) -> list[Relation]:
    return [relation for relation in plan["relations"] if relation["action"] != "keep"]


def _gone(plan: Plan) -> list[str]:
    wanted = {relation["name"] for relation in plan["relations"]}
    return [name for name in plan["obsolete"] if name not in wanted]
