"""Fetches what a report shows. `sql/report/` picks and aggregates it."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import permutations
from typing import Any, NamedTuple

from sqlassoc.errors import NotFoundError
from sqlassoc.findings.reading import Findings
from sqlassoc.findings.words import segment_name, wait
from sqlassoc.links.reading import Links
from sqlassoc.links.words import TURNED_DOWN, verdict
from sqlassoc.records import Db, Place, Row, StoredRun
from sqlassoc.report import words
from sqlassoc.report.explanation import Explanation, Shorter
from sqlassoc.report.finding import Finder
from sqlassoc.report.shown import ShownRule, side_ids, sides_key, strongest_first, varied
from sqlassoc.session import Session

type Items = Iterable[Any] | Any

# What a page has room for.
MOST_RULES = 6000
MOST_SEGMENTS = 12
RULES_ACROSS_SEGMENTS = 12
HEATMAP_ITEMS = 20

# What is judged in a second or two.
MOST_RULES_IN_SCOPE = 300_000
MOST_RULES_COMPARED = 50_000


class Scope(NamedTuple):
    """The rules that a report picks from."""

    segments: list[int]
    length: int
    n_rules: int


@contextmanager
def reading(session: Session, place: Place, name: str) -> Iterator[Reader]:
    """Yield a reader that sees one state of the run throughout."""
    db = session.db(place, reads_only=True, run_name=name)
    with session.transaction(db):
        db = session.macros.with_revision(db)
        yield Reader(session, db, session.macros.hold_run(db, name))
        session.macros.clean_up(db)


class Reader:
    def __init__(self, session: Session, db: Db, run: StoredRun) -> None:
        self._session, self.macros, self.db, self.run = session, session.macros, db, run
        self._by = self.macros.segment_columns(run["options"])
        query = self.macros.largest_segments(run, MOST_SEGMENTS)
        self.segment_rows = self.rows("list segments", query)
        self.segments = {row["segment"]: self.segment_name(row) for row in self.segment_rows}
        self._finder = Finder(session, run)

    def explain(
        self, antecedent: Items, consequent: Items, segment: Mapping[str, Any] | None
    ) -> Explanation:
        sides = {"antecedent": _as_list(antecedent), "consequent": _as_list(consequent)}
        row = self._finder.rule(sides, dict(segment or {}))
        rule = self._with_sql(row)
        self.add_shorter_rules([rule])
        told = replace(rule.explanation, findings=tuple(self.findings.of_rule(row)))
        if self.run["options"].get("within"):
            return told
        try:
            link = Links(self._session, self.db, self.run["options"]).of_rule(self.run, row)
        except NotFoundError as no_links:
            return replace(told, verdict=str(no_links))
        return with_link(told, link) if link else told

    def _with_sql(self, row: Row) -> ShownRule:
        rule = self.shown(row)
        rule.explanation = replace(rule.explanation, sql=self.macros.rule_query(self.run, row))
        return rule

    @cached_property
    def findings(self) -> Findings:
        return Findings(self._session, self.db, self.run)

    def next_purchases(self) -> list[Explanation]:
        """The strongest of those that are sure."""
        rows = self.findings.next_purchases()
        return [replace(self._with_sql(row).explanation, findings=(wait(row),)) for row in rows]

    @cached_property
    def rules(self) -> list[ShownRule]:
        """The rules to show, in the order in which to keep them."""
        built_in = [measure["name"] for measure in self.macros.measures()]
        names = [*built_in, *(self.run["options"]["measures"] or {})]
        db, part = self._narrowed(
            self.macros.picked_rules(self.run, self.scope, MOST_RULES), self.scope.length
        )
        query = self.macros.with_steps(db, self.macros.reported_rules(part, names))
        shown = []
        for row in self.rows("pick the rules", self.macros.in_turn(query)):
            measures = {name: row.pop(f"measure_{number}") for number, name in enumerate(names)}
            shown.append(self.shown(row, measures))
        return shown

    def add_shorter_rules(self, rules: list[ShownRule]) -> None:
        """Give each rule with several items on the left the best rule with fewer."""
        by_ids = {side_ids(rule.row): rule for rule in rules if rule.row["antecedent"][1:]}
        if not by_ids:
            return
        longest = max(rule.length for rule in by_ids.values())
        db, part = self._narrowed(self.macros.given_rules(self.run, list(by_ids)), longest)
        query = self.macros.shorter_rules(db, part, longest)
        for row in self.rows("find shorter rules", self.macros.with_steps(db, query)):
            rule = by_ids[side_ids(row)]
            shorter = Shorter(self.names(row["items"], row["labels"]), row["confidence"])
            rule.explanation = replace(rule.explanation, shorter=shorter)
            rule.known["shorter"] = row["items"]

    @cached_property
    def survey(self) -> list[Row]:
        """How many rules of each length lie in each cell of a grid of support and confidence."""
        supports = [row["min_count"] / row["n"] for row in self.segment_rows if row["n"]]
        least_support = min([*supports, 0.5])  # so that the grid is never a single line
        query = self.macros.rule_density(self.run, list(self.segments), least_support)
        return self.rows("survey the rules", query)

    @cached_property
    def scope(self) -> Scope:
        """On dense data the long rules are too many to judge, and only vary the short ones."""
        by_length: Counter[int] = Counter()
        for cell in self.survey:
            by_length[cell["length"]] += cell["n_rules"]
        longest, n_rules = 2, 0
        for length in sorted(by_length):
            if n_rules and n_rules + by_length[length] > MOST_RULES_IN_SCOPE:
                break
            longest, n_rules = length, n_rules + by_length[length]
        return Scope(list(self.segments), longest, n_rules)

    def density(self) -> list[Row]:
        """The survey, for all lengths together."""
        edges = ("support_from", "support_to", "confidence_from", "confidence_to")
        counts: Counter[tuple[float, ...]] = Counter()
        for row in self.survey:
            if row["support_from"] is not None:
                counts[tuple(row[edge] for edge in edges)] += row["n_rules"]
        return [dict(zip(edges, cell, strict=True), n_rules=n) for cell, n in counts.items()]

    def segment_number(self, values: Mapping[str, Any] | None) -> int:
        """The segment with these values, or else the largest."""
        return self._finder.segment(dict(values)) if values else next(iter(self.segments), 0)

    def heatmaps(self, segments: list[int]) -> tuple[dict[int, list[Row]], list[ShownRule]]:
        """Each two of each segment's commonest items as cells, and those that were counted as rules."""
        query = self.macros.commonest_items(self.run, segments, HEATMAP_ITEMS)
        items = self.rows("list items", query)
        query = self.macros.pairs_among(self.run, [item["id"] for item in items])
        pairs = {side_ids(row): row for row in self.rows("read the pairs", query)}
        cells: dict[int, list[Row]] = {segment: [] for segment in segments}
        for x, y in permutations(items, 2):
            if x["segment"] == y["segment"]:
                a, b = self.names(x["items"] + y["items"], x["labels"] + y["labels"])
                cell = {"a": a, "b": b, "a_place": x["place"], "b_place": y["place"]}
                if pair := pairs.get((x["id"], y["id"])):
                    cell |= {"support_count": pair["f11"], "lift": pair["lift"], "phi": pair["phi"]}
                cells[x["segment"]].append(cell)
        return cells, [self.shown(row) for row in pairs.values()]

    def across_segments(self) -> list[list[ShownRule]]:
        """The strongest rules of any segment, each in all the segments where it was counted."""
        if not self.run["options"]["by"]:
            return []
        ranked = sorted(strongest_first(self.rules), key=lambda rule: not rule.is_sound)
        chosen = varied(ranked, RULES_ACROSS_SEGMENTS)
        sides = [(rule.row["antecedent"], rule.row["consequent"]) for rule in chosen]
        # A run with too many counts has the view, but no rows in it.
        for is_compared in [True, False] if self.findings.has("segments") else [False]:
            query = self.macros.rules_across_segments(
                self.run, list(self.segments), sides, is_compared
            )
            if rows := self.rows("compare segments", query):
                break
        return [
            [self.shown(row) for row in rows if sides_key(row) == sides_key(rule.row)]
            for rule in chosen
        ]

    def agreement(self) -> list[Row]:
        """If the run was compared, the agreement in its largest segment, at its own threshold."""
        name = self.run["options"]["name"]
        compared = self.macros.relation_records(self.db, name).get(f"{name}_agreement")
        if not (compared and self.segment_rows):
            return []
        [names] = json.loads(compared["arguments"])
        largest, one_in = self.segment_rows[0], self.scope.n_rules // MOST_RULES_COMPARED + 1
        sample = self.macros.sampled_rules(self.run, self.scope, largest["segment"], one_in)
        db, part = self._narrowed(sample, self.scope.length)
        query = self.macros.agreement_at(part, names, largest["min_count"])
        return self.rows("compare measures", self.macros.with_steps(db, query))

    def db_with_steps(self) -> Db:
        """If the engine can compute a step of a query once, work tables become such steps."""
        db = self.db.copy()
        db["steps"] = [] if self.macros.dialect("materialized") else None
        return db

    def _narrowed(self, rules: str, longest: int) -> tuple[Db, StoredRun]:
        """Give a run of some rules and only the itemsets that they need, and the `db` of its steps.

        The views' queries then judge those rules as they would in the whole run.
        """
        macros, db = self.macros, self.db_with_steps()
        rule_data, longer, levels = macros.work_table(db, "pick rules", rules), None, []
        for length in range(longest, 0, -1):
            query = macros.needed_itemsets(self.run, rule_data, length, longer)
            levels.append(longer := macros.work_table(db, "list subsets", query))
        itemset_data = macros.work_table(db, "gather subsets", macros.all_levels(levels))
        part = self.run.copy()
        part["tables"] = part["tables"] | {
            "rule_data": rule_data,
            "itemset_data": itemset_data,
            "indexed_itemsets": self.run["tables"]["itemset_data"],
        }
        return db, part

    def rows(self, step: str, query: str) -> list[Row]:
        return self._session.rows(step, query)

    def names(self, items: Iterable[Any], labels: Iterable[Any]) -> list[str]:
        """Give the labels, with the item itself beside one that several items have."""
        return [
            f"{name} ({words.labels([item])[0]})" if repr(item) in self._sharing_a_label else name
            for item, name in zip(items, words.labels(labels), strict=True)
        ]

    @cached_property
    def _sharing_a_label(self) -> set[str]:
        if not self.run["options"]["label"]:
            return set()
        query = self.macros.items_sharing_a_label(self.run)
        return {repr(row["item"]) for row in self.rows("compare labels", query)}

    def segment_name(self, row: Row) -> str:
        return segment_name({name: row[key] for key, name in self._by if key in row})

    def shown(self, row: Row, measures: dict[str, float | None] | None = None) -> ShownRule:
        """`row` has the `rule_columns`, and lift, phi and cosine unless `measures` do."""
        scores = measures or row
        told = Explanation(
            self.names(row["antecedent"], row["antecedent_labels"]),
            self.names(row["consequent"], row["consequent_labels"]),
            self.segment_name(row),
            (row["f11"], row["f10"], row["f01"], row["f00"]),
            scores["lift"],
            scores["phi"],
            scores["cosine"],
            sql="",
            within=self.run["options"].get("within", ""),
            is_new_only=self.run["options"].get("new_only", False),
        )
        return ShownRule(told, row, measures or {})


def with_link(told: Explanation, link: Row) -> Explanation:
    return replace(told, verdict=verdict(link), is_turned_down=link["verdict"] in TURNED_DOWN)


def _as_list(items: Items) -> list[Any]:
    is_several = isinstance(items, Iterable) and not isinstance(items, str | bytes)
    return list(items) if is_several else [] if items is None else [items]
