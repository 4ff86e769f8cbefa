"""Fetches what a report shows. `sql/report/` picks and aggregates it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from sqlassoc.macros import State
from sqlassoc.report import words
from sqlassoc.report.explanation import Explanation
from sqlassoc.session import Session

Row: TypeAlias = dict[str, Any]
Items: TypeAlias = Iterable[Any] | Any

MOST_RULES = 3000
MOST_HELD_OUT = 500
HEATMAP_ITEMS = 20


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
        is_high = (self.measures["confidence"] or 0) >= 0.5
        return is_high and bool(self.row["is_redundant"]) and not self.row["misleads"]


@contextmanager
def reading(session: Session, place: State, name: str) -> Iterator["Reader"]:
    """Yield a reader that sees one state of the run throughout."""
    run = place | {"session": session, "settings": {}, "work_tables": []}
    with session.transaction(run):
        session.macros.open_report(run, name)
        yield Reader(session, run)
        session.macros.clean_up(run)


class Reader:
    def __init__(self, session: Session, run: State) -> None:
        self._session, self._macros, self.run = session, session.macros, run
        self.segments = {row["segment"]: self._segment_name(row) for row in run["segment_rows"]}

    def explain(
        self, antecedent: Items, consequent: Items, segment: Mapping[str, Any] | None
    ) -> Explanation:
        given = {"antecedent": _as_list(antecedent), "consequent": _as_list(consequent)}
        row: Row = {}
        self._macros.find_rule(self.run, given | {"segment": dict(segment or {})}, row)
        return self._explanation(row, row)

    @cached_property
    def rules(self) -> list[ShownRule]:
        """The rules to show, in the order in which to keep them."""
        self.survey()
        names: list[str] = []
        query = self._macros.reported_rules(self.run, MOST_RULES, names)
        shown = []
        for row in self._rows("pick the rules", query):
            measures = {name: row.pop(f"measure_{number}") for number, name in enumerate(names)}
            shown.append(ShownRule(self._explanation(row, measures), measures, row))
        return shown

    def survey(self) -> None:
        if "density" not in self.run:
            self._macros.survey_rules(self.run)

    def density(self) -> list[Row]:
        """How many rules lie in each cell of a grid of support and confidence."""
        self.survey()
        edges = ("support_from", "support_to", "confidence_from", "confidence_to")
        counts: Counter[tuple[float, ...]] = Counter()
        for row in self.run["density"]:
            if row["support_from"] is not None:
                counts[tuple(row[edge] for edge in edges)] += row["n_rules"]
        return [dict(zip(edges, cell, strict=True), n_rules=n) for cell, n in counts.items()]

    def segment_number(self, values: Mapping[str, Any] | None) -> int:
        """The segment with these values, or else the largest."""
        if not values:
            return next(iter(self.segments), 0)
        return int(self._macros.find_segment(self.run, dict(values)))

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
        rows = self._rows("find substitutes", self._macros.substitutes(self.run, 200))
        return [ShownRule(self._explanation(row, row), {"phi": row["phi"]}, row) for row in rows]

    def across_segments(self) -> list[Row]:
        """The strongest rules of any segment, in each segment."""
        if not self.run["by"]:
            return []
        ranked = sorted(strongest_first(self.rules), key=lambda rule: not rule.is_sound)
        sides = [(rule.row["antecedent"], rule.row["consequent"]) for rule in varied(ranked, 12)]
        return [
            {
                "rule": _rule_text(row),
                "place": sides.index((row["antecedent"], row["consequent"])),
                "segment": self.segments[row["segment"]],
                "support_count": row["f11"],
                "lift": row["lift"],
                "phi": row["phi"],
            }
            for row in self._rows(
                "compare segments", self._macros.rules_across_segments(self.run, sides)
            )
        ]

    def holdout(self) -> tuple[Row, list[Row]]:
        """The record of the run's evaluation, and the rules that were strongest when mined."""
        self.survey()
        holdout: State = {}
        self._macros.find_holdout(self.run, holdout)
        if not holdout:
            return {}, []
        query = self._macros.holdout_rules(holdout, self.run["shown_length"], MOST_HELD_OUT)
        measures = ("lift_before", "phi_before", "lift", "phi", "support_count")
        return holdout["record"], [
            {"rule": _rule_text(row), "segment": self._segment_name(row, holdout)}
            | {name: row[name] for name in measures}
            for row in self._rows("read the holdout", query)
        ]

    def agreement(self) -> list[Row]:
        self.survey()
        return self._rows("compare measures", self._macros.reported_agreement(self.run))

    def _rows(self, step: str, query: str) -> list[Row]:
        return self._session.rows(step, query)

    def _segment_name(self, row: Row, run: State | None = None) -> str:
        by = (run or self.run)["by"]
        # France speaks for itself, but 7 does not.
        return ", ".join(
            words.labels([row[key]])[0]
            if isinstance(row[key], str) and row[key][:1].isalpha()
            else f"{name} {words.labels([row[key]])[0]}"
            for key, name in by
        )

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
    close = [r.items for r in rules if len(r.items) == 2 and (r.measures["phi"] or 0) >= 0.7]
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
