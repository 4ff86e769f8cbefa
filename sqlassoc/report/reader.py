"""Fetches what a report shows. `sql/report/` picks and aggregates it."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from sqlassoc.errors import NotFoundError
from sqlassoc.findings.reading import Findings
from sqlassoc.findings.words import segment_name, wait
from sqlassoc.links.reading import Links
from sqlassoc.links.words import verdict
from sqlassoc.macros import common_macros
from sqlassoc.records import Db, Place, Row, StoredRun
from sqlassoc.report import words
from sqlassoc.report.explanation import Explanation
from sqlassoc.report.finding import Finder
from sqlassoc.session import Session

Items: TypeAlias = Iterable[Any] | Any

# What a page has room for.
MOST_RULES = 3000
MOST_HELD_OUT = 500
MOST_SUBSTITUTES = 200
MOST_SEGMENTS = 12
RULES_ACROSS_SEGMENTS = 12
HEATMAP_ITEMS = 20

# What is judged in a second or two.
MOST_RULES_IN_SCOPE = 300_000
MOST_RULES_COMPARED = 50_000

NEARLY_ALWAYS_PHI = 0.7


@dataclass(frozen=True)
class ShownRule:
    explanation: Explanation
    measures: dict[str, float | None]
    row: Row

    @property
    def items(self) -> set[str]:
        return {*self.explanation.antecedent, *self.explanation.consequent}

    @property
    def is_sound(self) -> bool:
        return bool(self.row["is_productive"] and not self.row["is_redundant"])

    @property
    def is_padded(self) -> bool:
        """Its confidence is high, but a shorter rule has as much."""
        is_high = (self.measures["confidence"] or 0) >= common_macros().high_confidence()
        return is_high and bool(self.row["is_redundant"]) and not self.row["misleads"]


class Scope(NamedTuple):
    """The rules that a report picks from."""

    segments: list[int]
    length: int
    n_rules: int


@contextmanager
def reading(session: Session, place: Place, name: str) -> Iterator["Reader"]:
    """Yield a reader that sees one state of the run throughout."""
    db = session.db(place, reads_only=True, run_name=name)
    with session.transaction(db):
        db = session.macros.with_revision(db)
        yield Reader(session, db, session.macros.hold_run(db, name))
        session.macros.clean_up(db)


class Reader:
    def __init__(self, session: Session, db: Db, run: StoredRun) -> None:
        self._session, self._macros, self._db, self.run = session, session.macros, db, run
        query = self._macros.largest_segments(run, MOST_SEGMENTS)
        self.segment_rows = self._rows("list segments", query)
        self.segments = {row["segment"]: self._segment_name(row) for row in self.segment_rows}
        self._finder = Finder(session, run)

    def explain(
        self, antecedent: Items, consequent: Items, segment: Mapping[str, Any] | None
    ) -> Explanation:
        sides = {"antecedent": _as_list(antecedent), "consequent": _as_list(consequent)}
        row = self._finder.rule(sides, dict(segment or {}))
        found = tuple(self.findings.of_rule(row))
        return replace(self._explanation(row, row), verdict=self._verdict(row), findings=found)

    @cached_property
    def findings(self) -> Findings:
        return Findings(self._session, self._db, self.run)

    def next_purchases(self) -> list[Explanation]:
        """The strongest of those that are sure."""
        rows = self.findings.next_purchases()
        return [replace(self._explanation(row, row), findings=(wait(row),)) for row in rows]

    def _verdict(self, rule: Row) -> str:
        if self.run["options"].get("within"):
            return ""
        try:
            link = Links(self._session, self._db, self.run["options"]).of_rule(self.run, rule)
        except NotFoundError as no_links:
            return str(no_links)
        return verdict(link) if link else ""

    @cached_property
    def rules(self) -> list[ShownRule]:
        """The rules to show, in the order in which to keep them."""
        built_in = [measure["name"] for measure in self._macros.measures()]
        names = [*built_in, *(self.run["options"]["measures"] or {})]
        db, part = self._narrowed(self._macros.picked_rules(self.run, self.scope, MOST_RULES))
        query = self._macros.with_steps(db, self._macros.reported_rules(part, names))
        shown = []
        for row in self._rows("pick the rules", self._macros.in_turn(query)):
            measures = {name: row.pop(f"measure_{number}") for number, name in enumerate(names)}
            shown.append(ShownRule(self._explanation(row, measures), measures, row))
        return shown

    @cached_property
    def survey(self) -> list[Row]:
        """How many rules of each length lie in each cell of a grid of support and confidence."""
        supports = [row["min_count"] / row["n"] for row in self.segment_rows if row["n"]]
        least_support = min([*supports, 0.5])  # so that the grid is never a single line
        query = self._macros.rule_density(self.run, list(self.segments), least_support)
        return self._rows("survey the rules", query)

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

    def heatmap(self, segment: int) -> list[Row]:
        """Each two of the commonest items. A pair that was not counted has no measures."""
        query = self._macros.commonest_items(self.run, segment, HEATMAP_ITEMS)
        names = {r["id"]: words.labels(r["labels"])[0] for r in self._rows("list items", query)}
        pairs = self._rows("read the pairs", self._macros.pairs_among(self.run, list(names)))
        known = {(pair.pop("x_id"), pair.pop("y_id")): pair for pair in pairs}
        return [
            {"a": names[x], "b": names[y], "a_place": i, "b_place": j, **known.get((x, y), {})}
            for i, x in enumerate(names)
            for j, y in enumerate(names)
            if x != y
        ]

    def substitutes(self) -> list[ShownRule]:
        if not self.run["options"]["negative"]:
            return []
        query = self._macros.substitutes(self.run, list(self.segments), MOST_SUBSTITUTES)
        rows = self._rows("find substitutes", query)
        return [ShownRule(self._explanation(row, row), {"phi": row["phi"]}, row) for row in rows]

    def across_segments(self) -> list[Row]:
        """The strongest rules of any segment, in each segment."""
        if not self.run["options"]["by"]:
            return []
        ranked = sorted(strongest_first(self.rules), key=lambda rule: not rule.is_sound)
        chosen = varied(ranked, RULES_ACROSS_SEGMENTS)
        sides = [(rule.row["antecedent"], rule.row["consequent"]) for rule in chosen]
        query = self._macros.rules_across_segments(self.run, list(self.segments), sides)
        return [
            {
                "rule": _rule_text(row),
                "place": sides.index((row["antecedent"], row["consequent"])),
                "segment": self.segments[row["segment"]],
                "support_count": row["f11"],
                "lift": row["lift"],
                "phi": row["phi"],
            }
            for row in self._rows("compare segments", query)
        ]

    def holdout(self) -> tuple[Row, list[Row]]:
        """The record of the run's evaluation, and the rules that were strongest when mined."""
        if not (holdout := self._latest_evaluation()):
            return {}, []
        query = self._macros.holdout_rules(holdout, self.scope.length, MOST_HELD_OUT)
        measures = ("lift_before", "phi_before", "lift", "phi", "support_count")
        return holdout["record"], [
            {"rule": _rule_text(row), "segment": self._segment_name(row, holdout)}
            | {name: row[name] for name in measures}
            for row in self._rows("read the holdout", query)
        ]

    def agreement(self) -> list[Row]:
        """If the run was compared, the agreement in its largest segment, at its own threshold."""
        name = self.run["options"]["name"]
        compared = self._macros.relation_records(self._db, name).get(f"{name}_agreement")
        if not (compared and self.segment_rows):
            return []
        [names] = json.loads(compared["arguments"])
        largest, one_in = self.segment_rows[0], self.scope.n_rules // MOST_RULES_COMPARED + 1
        sample = self._macros.sampled_rules(self.run, self.scope, largest["segment"], one_in)
        db, part = self._narrowed(sample)
        query = self._macros.agreement_at(part, names, largest["min_count"])
        return self._rows("compare measures", self._macros.with_steps(db, query))

    def _latest_evaluation(self) -> StoredRun | None:
        """The run itself if it is an evaluation, or else its latest one since it was mined."""
        if "based_on" in self.run["options"]:
            return self.run
        own = self.run["record"]
        evaluations = [
            record
            for record in self._macros.run_records(self._db)
            if record["kind"] == "rules"
            and json.loads(record["options"]).get("based_on") == own["name"]
            and record["finished_at"] >= own["finished_at"]
        ]
        latest = max(evaluations, key=lambda record: record["finished_at"], default=None)
        return self._macros.load_run(self._db, latest["name"]) if latest else None

    def _narrowed(self, rules: str) -> tuple[Db, StoredRun]:
        """Give a run of some rules and only the itemsets that they need, and the `db` of its steps.

        The views' queries then judge those rules as they would in the whole run. If the engine
        can compute a step of a query once, nothing is written.
        """
        macros, db = self._macros, self._db.copy()
        db["steps"] = [] if macros.dialect("materialized") else None
        rule_data, longer, levels = macros.work_table(db, "pick rules", rules), None, []
        for length in range(self.scope.length, 0, -1):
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

    def _rows(self, step: str, query: str) -> list[Row]:
        return self._session.rows(step, query)

    def _segment_name(self, row: Row, run: StoredRun | None = None) -> str:
        by = self._macros.segment_columns((run or self.run)["options"])
        return segment_name({name: row[key] for key, name in by})

    def _explanation(self, row: Row, measures: Mapping[str, Any]) -> Explanation:
        return Explanation(
            words.labels(row["antecedent_labels"]),
            words.labels(row["consequent_labels"]),
            self._segment_name(row),
            (row["f11"], row["f10"], row["f01"], row["f00"]),
            measures["lift"],
            measures["phi"],
            measures["cosine"],
            self._macros.rule_query(self.run, row),
            within=self.run["options"].get("within", ""),
            is_new_only=self.run["options"].get("new_only", False),
        )


def strongest_first(rules: Iterable[ShownRule]) -> list[ShownRule]:
    """By phi, which is the same both ways round; the likelier way comes first."""

    def weakness(rule: ShownRule) -> tuple[float, float, str]:
        phi = rule.measures["phi"]
        return (
            2 if phi is None else -phi,
            -(rule.measures["confidence"] or 0),
            rule.explanation.rule,
        )

    return sorted(rules, key=weakness)


def varied(rules: list[ShownRule], most: int) -> list[ShownRule]:
    """Skip the rules that repeat two items of an earlier one, or name an item a third time.

    Items that nearly always come together, such as the parts of a set, count as one another.
    """
    close = [
        r.items
        for r in rules
        if len(r.items) == 2 and (r.measures["phi"] or 0) >= NEARLY_ALWAYS_PHI
    ]
    kept: list[tuple[ShownRule, set[str]]] = []
    for rule in rules:
        if len(kept) == most:
            break
        shared = [rule.items & earlier for _, earlier in kept]
        times = Counter(item for common in shared for item in common)
        if all(len(common) < 2 for common in shared) and all(n < 2 for n in times.values()):
            kept.append((rule, rule.items.union(*(pair for pair in close if pair & rule.items))))
    return [rule for rule, _ in kept]


def _rule_text(row: Row) -> str:
    sides = (words.labels(row[f"{side}_labels"]) for side in ("antecedent", "consequent"))
    return " → ".join(", ".join(side) for side in sides)


def _as_list(items: Items) -> list[Any]:
    is_several = isinstance(items, Iterable) and not isinstance(items, str | bytes)
    return list(items) if is_several else [] if items is None else [items]
