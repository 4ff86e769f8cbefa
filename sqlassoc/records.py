"""The fields that Python reads of the macros' records. `sql/base/records.sql` describes them all."""

from typing import Any, TypedDict

type Row = dict[str, Any]
type Options = dict[str, Any]
type Opaque = dict[str, Any]
"""A record that Python only passes from one macro to the next."""


class Place(TypedDict):
    database: str
    schema: str
    namespace: str


class Db(Place):
    schema_exists: bool
    revision: str | None
    pending_revisions: list[str]
    reads_only: bool
    run_name: str | None
    steps: list[tuple[str, str, str]] | None
    work_tables: list[str]
    after_commit: list[str]


class Relation(TypedDict):
    """An entry of a plan."""

    name: str
    suffix: str
    kind: str
    action: str
    query: str | None
    arguments: list[Any]


class Plan(TypedDict):
    name: str
    relations: list[Relation]
    owned: dict[str, Row]
    obsolete: list[str]


class Job(TypedDict):
    db: Db
    options: Options
    plan: Plan


class Level(TypedDict):
    size: int


class Search(TypedDict):
    levels: list[Level]
    lists: Opaque | None


class Results(TypedDict):
    tables: dict[str, str]
    notes: list[str]
    retry: Opaque | None


class StoredRun(TypedDict):
    options: Options
    tables: dict[str, str]
    record: Row
