"""Reads what a Spark catalogue holds."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from sqlassoc.errors import DatabaseError
from sqlassoc.records import Db, Place
from sqlassoc.session import Session

_BOOKKEEPING = re.compile(r"sqlassoc_(runs|relations|lease)(_[0-9a-f]+)*")


class Description(NamedTuple):
    columns: list[str]
    commented_columns: list[str]
    text: str
    """A view's query. A table has none."""
    home: str
    """The `catalog.schema` in which a view looks up names that have no schema."""


class Objects:
    """Answers are read by position, as Databricks gives their columns other names."""

    def __init__(self, session: Session) -> None:
        self._session, self._macros = session, session.macros

    def schemas(self, catalog: str) -> list[str]:
        query = self._macros.spark__show("schemas", self._macros.identifier(catalog))
        rows = self._session.execute("list schemas", query).rows
        return [row[0].strip("`").lower() for row in rows]

    def listed(self, kind: str, namespace: str) -> list[tuple[str, str, bool]]:
        """List `tables`, which include the views, or `views`, as (schema, name, is_temporary)."""
        rows = self._session.execute(f"list {kind}", self._macros.spark__show(kind, namespace)).rows
        return [(row[0], row[1], row[2]) for row in rows]

    def names(self, kind: str, db: Db) -> list[str]:
        """List the lasting `tables` or `views` of the run's schema."""
        if not db["schema_exists"] and db["schema"] not in self.schemas(db["database"]):
            return []
        listed = self.listed(kind, db["namespace"])
        return [name for _, name, is_temporary in listed if not is_temporary]

    def describe(self, place: Place, name: str) -> Description:
        query = self._macros.spark__describe(self._macros.relation(place, name))
        rows = self._session.execute(f"describe {name}", query).rows
        columns = list(takewhile(lambda row: row[1], rows))
        details = {row[0]: row[1] for row in rows[len(columns) :]}
        return Description(
            columns=[row[0] for row in columns],
            commented_columns=[row[0] for row in columns if row[2]],
            text=details.get("View Text", ""),
            home=details.get("View Catalog and Namespace", "").replace("`", "").lower(),
        )

    def text(self, db: Db, view: str) -> str | None:
        """Give the query of a view of the run's schema, if there is such a view."""
        return self.describe(db, view).text if view.lower() in self.names("views", db) else None

    def dependents(self, db: Db, names: list[str], own: Iterable[str]) -> list[dict[str, str]]:
        """Find the views that read any of a run's relations `names`, other than its `own`.

        Spark does not track this, so it is read off the text of every view in sight.
        """
        catalog, schema = db["database"].lower(), db["schema"]
        use = re.compile(
            r"(?:\b(?:from|join|table|identifier)\b|,)[\s(']*"
            rf"(?:(?:([\w-]+)\s*\.\s*)?(\w+)\s*\.\s*)?(?:{'|'.join(map(re.escape, names))})\b",
            re.IGNORECASE,
        )
        found = []
        for place, view, description in self._others_views(db, own):
            home = description.home or f"{place['database']}.{place['schema']}"
            home_catalog, _, home_schema = home.partition(".")
            text = description.text.replace("`", "").lower()
            # A comment may stand before a name, but a literal may also look like a comment.
            uncommented = re.sub(r"--[^\n]*|/\*.*?\*/", " ", text, flags=re.DOTALL)
            places_read = {
                (its_catalog or home_catalog, its_schema or home_schema)
                for its_catalog, its_schema in use.findall(text) + use.findall(uncommented)
            }
            if (catalog, schema) in places_read:
                prefix = "" if place["database"] == catalog else f"{place['database']}."
                found.append({"schema": prefix + place["schema"], "name": view})
        return found

    def _others_views(self, db: Db, own: Iterable[str]) -> Iterator[tuple[Place, str, Description]]:
        """What the user may not list or describe is passed over."""
        own = {name.lower() for name in own}
        for place in self._places(db):
            is_ours = (place["database"], place["schema"]) == (
                db["database"].lower(),
                db["schema"],
            )
            views = []
            with suppress(DatabaseError):
                views = self.names("views", place)
            for view in views:
                if not (_BOOKKEEPING.fullmatch(view) or (is_ours and view in own)):
                    with suppress(DatabaseError):
                        yield place, view, self.describe(place, view)

    def _places(self, db: Db) -> Iterator[Db]:
        rows = self._session.execute("list catalogues", self._macros.spark__show("catalogs")).rows
        for catalog in sorted({db["database"].lower(), *(row[0].lower() for row in rows)}):
            schemas = []
            with suppress(DatabaseError):
                schemas = self.schemas(catalog)
            for schema in schemas:
                if schema != "information_schema":
                    namespace = self._macros.spark__namespace(catalog, schema)
                    yield self._session.db(
                        Place(database=catalog, schema=schema, namespace=namespace)
                    )
