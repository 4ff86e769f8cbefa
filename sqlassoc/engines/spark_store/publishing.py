"""Replaces a run's results. `sql/dialects/spark/publishing.sql` describes what is stored."""

import json
from contextlib import suppress
from typing import Any

from sqlassoc.engines.spark_store import generations
from sqlassoc.engines.spark_store.generations import Pointer
from sqlassoc.engines.spark_store.leases import Leases
from sqlassoc.engines.spark_store.objects import Objects
from sqlassoc.engines.spark_store.views import CATALOGUE, Views
from sqlassoc.errors import ConflictError, DatabaseError, NotFoundError
from sqlassoc.macros import State
from sqlassoc.session import Session

Relation = dict[str, Any]

_RECORD_COLUMNS = ("relation", "run", "kind", "column_names", "definition_hash", "arguments")


class Store:
    """What one call does to a schema's runs.

    A run has its name's lock while it plans and while it publishes. In between it has only a
    lease, so a second run of the name, a report or a drop can go ahead.
    """

    def __init__(self, session: Session, run: State) -> None:
        self._session, self._macros, self._run = session, session.macros, run
        self._objects = Objects(session)
        self.leases = Leases(session, run)
        self.views = Views(session, run, self.leases)
        self._before_mining: State | None = None
        self._unfinished: list[Relation] = []

    def lock(self, key: str) -> None:
        try:
            self.leases.take(key)
        except DatabaseError:
            if "is_elsewhere" in self._run:
                return  # a role that may only read can still have a rule explained
            raise
        self.leases.lock(key)

    def lock_catalogue(self) -> None:
        self.leases.lock(CATALOGUE)

    def pin(self, name: str) -> str:
        """Give a run's generation, whose tables then stay until this call ends."""
        key = self._macros.spark__key(name)
        with suppress(DatabaseError):  # as in `lock`
            self.leases.take(key)
        generation = current_generation(self._session, self._run, name)
        self.leases.unlock(key)
        return generation

    def end_planning(self, run: State, name: str) -> None:
        self._check_column_comments(run, [result["name"] for result in _changed(run)])
        if self._before_mining is None:
            self._before_mining = run | {"options": dict(run["options"])}
            generations.sweep(self._session, run, self.leases, name)
        self.leases.unlock(self._macros.spark__key(name))

    def publish(self, sizes: list[int]) -> None:
        run, name = self._run, self._run["options"]["name"]
        tables = self._write_tables()
        self.leases.lock(self._macros.spark__key(name))
        self._plan_again_if_needed(name)
        changed, gone = _changed(run), _gone(run)
        if changed or gone:
            self._mark_unfinished(changed + [{"name": view} for view in gone])

        old_pointer = self._objects.text(run, self._macros.spark__own("runs", name))
        if old_pointer and any(run["owned"][old]["kind"] == "table" for old in run["obsolete"]):
            self._hold_on_old_tables([result["name"] for result in changed] + gone, old_pointer)
        self._switch(sizes, tables, Pointer.parse(old_pointer))

        for view in gone:
            self.views.put(view, None)
        for result in changed:
            query = result["query"] or self._macros.spark__table_view(run, name, result["name"])
            self.views.put(result["name"], query)
        if changed or gone:
            self._macros.record_relations(run, name, run["results"])
        for table in tables.values():
            run["work_tables"].remove(table)
        self.views.keep()
        self.leases.unlock(self._macros.spark__key(name))

    def register_view(self, result: Relation) -> None:
        self._check_column_comments(self._run, [result["name"]])
        self._mark_unfinished([result])
        self.views.put(result["name"], result["query"])

    def forget(self, name: str) -> None:
        self.views.put_member("runs", name, None)
        self.views.keep()
        generations.sweep(self._session, self._run, self.leases, name)

    def _write_tables(self) -> dict[str, str]:
        run, tables = self._run, {}
        for result in run["results"]:
            if result["kind"] == "table":
                suffix = result["suffix"]
                tables[suffix] = self._macros.spark__data_table(run, run["token"], suffix)
                run["work_tables"].append(tables[suffix])
                query = self._macros.spark__create_work_table(tables[suffix], run["stored"][suffix])
                self._session.execute(f"store {result['name']}", query)
        return tables

    def _plan_again_if_needed(self, name: str) -> None:
        """Another call or the user may have changed the views since mining began."""
        run = self._run
        if not (_changed(run) or _gone(run)):
            query = self._macros.recorded_relations(run, name)
            records = self._session.rows("read the run's relations", query)
            now = {record["relation"]: record["definition_hash"] for record in records}
            if now == {view: record["definition_hash"] for view, record in run["owned"].items()}:
                return
        plan = dict(self._before_mining or run)
        self._macros.plan_results(plan)
        run.update({part: plan[part] for part in ("results", "obsolete", "owned", "described")})

    def _mark_unfinished(self, relations: list[Relation]) -> None:
        """Claim views that are about to change, so that the next run mends them after a kill."""
        self._unfinished += relations
        name = self._run["options"]["name"]
        records = {view: dict(record) for view, record in self._run["owned"].items()}
        for relation in self._unfinished:
            new = {"relation": relation["name"], "run": name, "kind": relation.get("kind")}
            new |= {"column_names": "[]", "definition_hash": "", "arguments": "[]"}
            record = records.setdefault(relation["name"], new)
            record["definition_hash"] = "unfinished"
            if "arguments" in relation:
                record["arguments"] = json.dumps(relation["arguments"])
        rows = [[record[column] for column in _RECORD_COLUMNS] for record in records.values()]
        self._macros.spark__store_relations(self._run, name, rows)

    def _hold_on_old_tables(self, views: list[str], old_pointer: str) -> None:
        """Have views that could not read the new tables read the old ones by name."""
        for view in views:
            if view in self._run["owned"]:
                text = self._run["described"][view].text
                self.views.put(view, self._macros.spark__held_view(text, old_pointer))

    def _switch(self, sizes: list[int], tables: dict[str, str], old: Pointer | None) -> None:
        record: dict[str, Any] = {}
        self._macros.describe_record(self._run, sizes, record)
        now = self.leases.now()
        retired = old.in_grace(now) | {old.generation: now} if old else {}
        pointer = self._macros.spark__pointer(self._run, record, tables, retired)
        self.views.put_member("runs", record["name"], pointer)

    def _check_column_comments(self, run: State, views: list[str]) -> None:
        commented = [
            f"{view}.{column}"
            for view in views
            if view in run["owned"]
            for column in run["described"][view].commented_columns
        ]
        if commented:
            raise ConflictError(
                "Spark would lose the comments on these columns, as their views must be altered: "
                f"{', '.join(commented)}. Nothing was changed. "
                "Remove the comments, or mine under another name."
            )


def current_generation(session: Session, run: State, name: str) -> str:
    pointer = Pointer.parse(Objects(session).text(run, session.macros.spark__own("runs", name)))
    if pointer is None:
        raise NotFoundError(f"The run {name!r} has just been dropped. Mine it again.")
    return pointer.generation


def _changed(run: State) -> list[Relation]:
    return [result for result in run["results"] if result["action"] != "keep"]


def _gone(run: State) -> list[str]:
    wanted = {result["name"] for result in run["results"]}
    return [name for name in run["obsolete"] if name not in wanted]
