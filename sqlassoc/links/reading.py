"""Reads a stored run's links. `sql/features/shortlist.sql` picks and ranks them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlassoc.links.about import About
from sqlassoc.options import checked_options, plain
from sqlassoc.records import Db, Options, Row, StoredRun
from sqlassoc.report.finding import Finder
from sqlassoc.session import Session

MOST_ABOUT_AN_ITEM = 10


class Overview(NamedTuple):
    counts: dict[str, int]
    """How many links have each verdict."""
    listed: list[Row]
    """The first complements, substitutes and links that were turned down, each kind in order."""


class Links:
    """Fails at once if the run has none."""

    def __init__(self, session: Session, db: Db, options: Options) -> None:
        self._session, self._macros, self._options = session, session.macros, options
        self._db = db
        self._records = self._macros.check_relations(db, options["name"], "links")
        self._macros.check_has_links(options, self._records)
        self._view = self._macros.stored_links(db, options["name"], self._records)

    @property
    def columns(self) -> list[str]:
        return self._view["columns"]

    def shortlist(self, given: Mapping[str, Any]) -> list[Row]:
        query = self._macros.shortlisted_links(self._view, self._options, self._checked(given))
        return self._session.rows("read the shortlist", query)

    def turned_down(self, given: Mapping[str, Any]) -> list[Row]:
        query = self._macros.turned_down_links(self._view, self._options, self._checked(given))
        return self._session.rows("read the links that were turned down", query)

    def overview(self, n_complements: int, n_substitutes: int, n_turned_down: int) -> Overview:
        query = self._macros.overview_of_links(
            self._view,
            self._options,
            self._checked({"kind": "complement", "k": n_complements}),
            self._checked({"kind": "substitute", "k": n_substitutes}),
            self._checked({"k": n_turned_down}),
        )
        rows = self._session.rows("read the best links", query)
        counts = {row["sqlassoc_verdict"]: row["sqlassoc_n_links"] for row in rows}
        return Overview(counts, [row for row in rows if row["verdict"]])

    def of_rule(self, run: StoredRun, rule: Row) -> Row | None:
        """Give the link between the two items of a rule, if it has just two."""
        if len(rule["antecedent"]) + len(rule["consequent"]) > 2:
            return None
        query = self._macros.link_of_rule(self._view, run, rule)
        return next(iter(self._session.rows("read the link", query)), None)

    def about(self, name: Any, segment_values: Mapping[str, Any]) -> About:
        macros, rows = self._macros, self._session.rows
        run = macros.load_run(macros.with_revision(self._db), self._options["name"])
        finder = Finder(self._session, run)
        segment = finder.segment(segment_values)
        item = finder.item("item", macros.item_name(plain(name)), segment)
        [single] = rows("read the item", macros.single_item(run, segment, item))
        substitutes = macros.substitutes_of_item(self._view, run, single, MOST_ABOUT_AN_ITEM)
        longer = macros.longer_rules_of_item(run, single, MOST_ABOUT_AN_ITEM)
        return About(
            item,
            single["label"],
            single["support_count"],
            single["n"],
            rows("read its neighbours", macros.neighbours_of_item(self._db, run, single)),
            rows("read its substitutes", substitutes),
            rows("read its longer rules", longer),
        )

    def _checked(self, given: Mapping[str, Any]) -> Options:
        asked = checked_options(given, "shortlist_options", takes_files=False)
        self._macros.check_shortlist(self._options, self._records, asked)
        return asked
