"""A stored run: its counts, and the way to its relations."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Unpack

import sqlalchemy

from sqlassoc import summary
from sqlassoc.engines import Database, connect
from sqlassoc.errors import Error, NotFoundError, OptionError
from sqlassoc.files.output import check_folder, check_replaceable, replacing
from sqlassoc.files.workbook import check_fits
from sqlassoc.files.writing import format_of, save_query
from sqlassoc.links.about import About
from sqlassoc.links.handout import write_handout
from sqlassoc.links.reading import Links
from sqlassoc.macros import common_macros
from sqlassoc.option_types import SelectionOptions
from sqlassoc.options import plain
from sqlassoc.records import Place
from sqlassoc.report import needing_charts
from sqlassoc.report.explanation import Explanation
from sqlassoc.report.reader import Items, Reader, reading
from sqlassoc.session import Result, Session

if TYPE_CHECKING:
    import altair
    import pandas

    from sqlassoc.sources import Source

type Order = str | Sequence[str] | None
type Ranking = Literal["adjusted_phi", "excess_count", "excess_value"]
type Categories = Literal["across", "within"] | None


@dataclass(frozen=True, repr=False, eq=False)
class Run:
    """A stored run. Its fields are a row of `sqlassoc_runs`, and its methods read its views."""

    name: str
    kind: str
    source: str
    options: dict[str, Any]
    item_type: str | None
    n_baskets: int
    n_skipped_rows: int
    min_count: int
    n_itemsets: int
    n_rules: int
    itemsets_by_length: dict[int, int]
    notes: list[str]
    finished_at: datetime
    seconds: float
    version: str
    _db: Database
    _place: Place

    @property
    def schema(self) -> str:
        return self._place["schema"]

    def table(self, relation: str = "rules") -> sqlalchemy.TableClause:
        """Give `<name>_<relation>` as a SQLAlchemy selectable."""
        with self._connect() as session:
            records = session.macros.check_relations(session.db(self._place), self.name, relation)
            if relation == "links" and records:
                session.macros.check_has_links(self.options, records)
            schema = session.sqlalchemy_schema(self._place)
        columns = {
            name[len(self.name) + 1 :] or self.kind: json.loads(record["column_names"])
            for name, record in records.items()
        }
        if relation not in columns:
            raise NotFoundError(
                f"The run {self.name!r} has no relation {relation!r}. "
                f"It has: {', '.join(sorted(columns)) or 'none, as it was dropped'}."
            )
        return sqlalchemy.table(
            self.name if self.kind == relation == "recommendations" else f"{self.name}_{relation}",
            *map(sqlalchemy.column, columns[relation]),
            schema=schema,
        )

    def frame(
        self,
        relation: str = "rules",
        *,
        where: str | None = None,
        order_by: Order = None,
        limit: int | None = None,
    ) -> "pandas.DataFrame":
        """Read `<name>_<relation>` into a pandas data frame.

        Args:
            where: A SQL condition on its columns, such as "lift > 2".
            order_by: A SQL ordering, such as "phi desc", or a list of them.
            limit: The most rows to read.
        """
        return _frame(self._read(relation, where, order_by, limit))

    def to_mlxtend(self) -> "pandas.DataFrame":
        """Read the rules as mlxtend's `association_rules` gives them, with frozensets of items."""
        with self._connect() as session:
            query = session.macros.mlxtend_rules(self._place, self.options)
            frame = _frame(session.execute("read the rules", query))
        for side in ("antecedents", "consequents"):
            frame[side] = frame[side].map(frozenset)
        return frame

    def save(
        self,
        path: str | os.PathLike[str],
        relation: str = "rules",
        *,
        where: str | None = None,
        order_by: Order = None,
        limit: int | None = None,
    ) -> None:
        """Write `<name>_<relation>` to a CSV, TSV, Parquet, JSON, JSON Lines or xlsx file.

        The other arguments are as for `frame`. Unless `order_by` is given, rules are sorted by phi.
        """
        path, by_phi = Path(path), relation == "rules" and not order_by
        if format_of(path) == "xlsx" and relation == "rules" and not where and limit is None:
            check_fits(self.n_rules)
        if by_phi and limit is not None:
            order_by = common_macros().order_of_saved_rules()
        name = self.table(relation).name
        with self._connect() as session, session.transaction(session.db(self._place)):
            query = self._query(session, name, where, order_by, limit)
            save_query(session, self, query, path, by_phi)

    def rows(
        self,
        relation: str = "rules",
        *,
        where: str | None = None,
        order_by: Order = None,
        limit: int | None = None,
    ) -> list[dict[str, Any]]:
        """Read `<name>_<relation>` into a list of dicts. The other arguments are as for `frame`."""
        columns, rows = self._read(relation, where, order_by, limit)
        return [dict(zip(columns, row, strict=True)) for row in rows]

    def _read(self, relation: str, where: str | None, order_by: Order, limit: int | None) -> Result:
        name = self.table(relation).name
        with self._connect() as session:
            query = self._query(session, name, where, order_by, limit)
            return session.execute(f"read {name}", query)

    def _query(
        self, session: Session, name: str, where: str | None, order_by: Order, limit: int | None
    ) -> str:
        asked = {"where": where, "order_by": order_by or None, "limit": limit}
        return str(session.macros.rows_asked_for(self._place, name, plain(asked)))

    def baskets(
        self,
        has: Items = (),
        lacks: Items = (),
        source: "Source | None" = None,
        **options: Unpack[SelectionOptions],
    ) -> "pandas.DataFrame":
        """Give the ids of the baskets that hold all the items of `has` and none of `lacks`.

        Args:
            source: As for `mine`. By default, the source that was mined, with the run's `where`.
            options: A further `where`, and the source's columns if their names are not the run's.
        """
        return self._ids("baskets", source, {"has": has, "lacks": lacks, **options})

    def customers(
        self,
        has: Items = (),
        lacks: Items = (),
        source: "Source | None" = None,
        **options: Unpack[SelectionOptions],
    ) -> "pandas.DataFrame":
        """Give the ids of the customers who have bought each item of `has` and none of `lacks`.

        The items may be in different baskets. The other arguments are as for `baskets`.
        """
        return self._ids("customers", source, {"has": has, "lacks": lacks, **options})

    def _ids(self, what: str, source: "Source | None", given: dict[str, Any]) -> "pandas.DataFrame":
        from sqlassoc.selecting import read_ids  # which opens jobs, and those return runs

        return _frame(read_ids(self, what, source, given))

    def about(self, item: Any, segment: Mapping[str, Any] | None = None) -> About:
        """Gather what goes with one item, what it avoids, and its longer rules."""
        with self._links() as links:
            return links.about(item, segment or {})

    def best(self, measure: str = "phi", limit: int = 10) -> list[dict[str, Any]]:
        """Read the strongest rules by a measure, from `<name>_rules` or else `<name>_measures`."""
        with self._connect() as session:
            query = session.macros.best_rules(self._place, self.options, measure, int(limit))
            return session.rows(f"rank by {measure}", query)

    def shortlist(
        self,
        k: int = 20,
        kind: Literal["complement", "substitute"] = "complement",
        rank_by: Ranking = "adjusted_phi",
        categories: Categories = None,
    ) -> list[dict[str, Any]]:
        """Read the rows of `<name>_links` that are worth acting on, the best first.

        Args:
            k: The most pairs to list.
            kind: "complement" for items bought together, "substitute" for items bought instead.
            rank_by: "adjusted_phi" puts the strongest links first, "excess_count" those with the
                most baskets beyond chance, and "excess_value" those with the most money in them.
            categories: For a run with `category`, "across" keeps the pairs whose items are in
                different categories, and "within" keeps those in the same one.
        """
        with self._links() as links:
            return links.shortlist(
                {"k": k, "kind": kind, "rank_by": rank_by, "categories": categories}
            )

    def save_shortlist(
        self,
        path: str | os.PathLike[str],
        k: int = 20,
        rank_by: Ranking = "adjusted_phi",
        categories: Categories = None,
    ) -> None:
        """Write the complements, the substitutes and the pairs turned down to an xlsx workbook."""
        path, given = Path(path), {"k": k, "rank_by": rank_by, "categories": categories}
        if path.suffix.lower() != ".xlsx":
            raise OptionError(f"output must end in .xlsx, not {path.name!r}.")
        check_folder(path)
        with self._connect() as session:
            check_replaceable(session, self, path)
        with self._links() as links, replacing(path) as written:
            write_handout(links, self.options, given, written)

    def recommend(
        self,
        items: Iterable[Any],
        k: int = 5,
        rank_by: str = "confidence",
        segment: Mapping[str, Any] | None = None,
    ) -> list[dict[str, Any]]:
        """Recommend up to `k` items to add to the basket `items`.

        A run with `by` also needs the basket's `segment`, such as {"store": "north"}.
        """
        basket = [items] if isinstance(items, str) else list(items)
        given = plain({"basket": basket, "k": k, "rank_by": rank_by, "segment": segment or {}})
        with self._connect() as session:
            run = session.macros.stored_run(self._place, self.options, self.item_type)
            return session.rows("recommend", session.macros.one_basket_query(run, given))

    def report(self, path: str | os.PathLike[str]) -> None:
        """Write one self-contained HTML page about the run. Needs the `report` extra."""
        with needing_charts():
            from sqlassoc.report.page import write_page
        write_page(self, Path(path))

    def plot(self, kind: str = "scatter", **choices: Any) -> "altair.TopLevelMixin":
        """Give one of the report's charts, for a notebook. Needs the `report` extra.

        Args:
            kind: scatter, network, heatmap, mosaic, segments, holdout or agreement.
            color: The measure that colours the scatter. Lift unless given.
            antecedent, consequent: The rule of the mosaic.
            segment: For a run with `by`, the segment of the heatmap or mosaic, as column: value.
        """
        with needing_charts():
            from sqlassoc.report.plotting import plot
        chart: altair.TopLevelMixin = plot(self, kind, **choices)
        return chart

    def explain(
        self, antecedent: Items, consequent: Items, segment: Mapping[str, Any] | None = None
    ) -> Explanation:
        """Explain one rule: its counts, the counts that chance would give, and its measures."""
        with self._reading() as reader:
            return reader.explain(antecedent, consequent, segment)

    @contextmanager
    def _connect(self) -> Iterator[Session]:
        with connect(self._db, reads_only=True) as session:
            session.macros.dialect("check_views_compute_right", session.db(self._place), self.name)
            yield session

    @contextmanager
    def _links(self) -> Iterator[Links]:
        with self._connect() as session:
            db = session.db(self._place, reads_only=True)
            with session.transaction(db):
                session.macros.tune(db, "reading")
                yield Links(session, db, self.options)
                session.macros.restore_settings(db)

    @contextmanager
    def _reading(self) -> Iterator[Reader]:
        with self._connect() as session, reading(session, self._place, self.name) as reader:
            yield reader

    def facts(self) -> dict[str, str]:
        """The lines of the run's summary."""
        return summary.facts(self)

    def suggested_query(self) -> str:
        return common_macros().suggested_query(self.kind, self.name, self.options["schema"])

    def __repr__(self) -> str:
        return summary.as_text(self)

    def _repr_html_(self) -> str:
        return summary.as_html(self)


def _frame(result: Result) -> "pandas.DataFrame":
    try:
        import pandas
    except ImportError:
        raise Error("A data frame needs pandas. Install it with: pip install pandas") from None
    return pandas.DataFrame(result.rows, columns=result.columns)
