"""How a run's rules fared on other baskets. `sql/report/holdout.sql` has the queries."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from sqlassoc.records import Db, Row, StoredRun
from sqlassoc.report.reader import Reader
from sqlassoc.report.shown import sides_key
from sqlassoc.report.words import amount, counted, share

MOST_HELD_OUT = 500
FAILURES = ("No longer bought", "Never together", "Reversed")


@dataclass(frozen=True)
class Holdout:
    reader: Reader
    run: StoredRun
    keys: list[str]
    """The `by` keys of the run that was mined."""

    @property
    def has_other_baskets(self) -> bool:
        query = self.reader.macros.any_rarer_rule(self.run, self.keys, self.reader.scope.length)
        return bool(self.reader.rows("compare the baskets", query))

    def strongest(self) -> list[Row]:
        """The chart's rows, for the rules that were strongest when mined."""
        reader, points = self.reader, []
        longest = reader.scope.length
        query = reader.macros.strongest_held_out(self.run, self.keys, longest, MOST_HELD_OUT)
        for row in reader.rows("read the holdout", query):
            sides = (reader.names(row[s], row[f"{s}_labels"]) for s in ("antecedent", "consequent"))
            points.append(
                {name: row[name] for name in ("lift_before", "phi_before", "lift", "phi")}
                | {
                    "rule": " → ".join(map(", ".join, sides)),
                    "segment": reader.segment_name(row),
                    "support_count": row["f11"],
                    "outcome": outcome(row),
                    "has_failed": outcome(row) in FAILURES,
                }
            )
        return points

    def of_rules(self, db: Db, part: StoredRun) -> dict[str, Row]:
        """Give a row for each rule of a part of the run, by its `sides_key`."""
        reader, macros = self.reader, self.reader.macros
        alike = macros.rules_like(self.run, "rule_data", part, self.keys)
        later = macros.with_only(db, self.run, "rule_data", alike)
        query = macros.held_out_rules(later, self.keys, reader.scope.length)
        rows = reader.rows("read the holdout", macros.with_steps(db, query))
        by_rule = {sides_key(row, self.keys): row for row in rows}
        if self.keys == later["options"]["by"]:
            query = macros.with_steps(db, macros.changed_rules(later))
            for row in reader.rows("test the changes", query):
                by_rule[sides_key(row, self.keys)]["differs"] = True
        return by_rule


def evaluations(reader: Reader) -> Iterator[Holdout]:
    """The run itself if it is an evaluation, or else those since it was mined, the latest first."""
    macros, own = reader.macros, reader.run["record"]
    records = [record for record in macros.run_records(reader.db) if record["kind"] == "rules"]
    options = {record["name"]: json.loads(record["options"]) for record in records}
    if base := reader.run["options"].get("based_on"):
        keys = macros.segment_keys(reader.run["options"])
        n_keys = len(options[base].get("by") or []) if base in options else len(keys)
        yield Holdout(reader, reader.run, keys[:n_keys])
        return
    for record in sorted(records, key=lambda record: record["finished_at"], reverse=True):
        is_since = record["finished_at"] >= own["finished_at"]
        if is_since and options[record["name"]].get("based_on") == own["name"]:
            run = macros.load_run(reader.db, record["name"])
            yield Holdout(reader, run, macros.segment_keys(reader.run["options"]))


def latest_holdout(reader: Reader) -> Holdout | None:
    return next((found for found in evaluations(reader) if found.has_other_baskets), None)


def outcome(row: Row) -> str:
    if row["lift"] is None:
        return "No longer bought"
    was = row["lift_before"] or 0
    if was > 1 and not row["f11"]:
        return "Never together"
    if was > 1 >= row["lift"] or was < 1 < row["lift"]:
        return "Reversed"
    return "Changed" if row.get("differs") else "Held"


def sentences(row: Row, name: str) -> list[str]:
    """Put a rule's row in words. `name` is the evaluation's."""
    meaning = {
        "No longer bought": "one side is in none of its baskets",
        "Never together": "both sides are bought there, but never together",
        "Reversed": "the link is gone there, or points the other way",
        "Changed": "the link points the same way there, but its strength has surely changed",
        "Held": "the link points the same way there",
    }[outcome(row)]
    return [
        f"{outcome(row)} in {name}: {meaning}.",
        f"When mined: {_figures(row['f11_before'], row['f10_before'], row['lift_before'])}",
        f"In {name}: {_figures(row['f11'], row['f10'], row['lift'])}",
    ]


def _figures(f11: int, f10: int, lift: float | None) -> str:
    part = f"{f11:,} of {counted(f11 + f10, 'basket')}"
    return (
        f"{part}." if lift is None else f"{part} ({share(f11 / (f11 + f10))}), lift {amount(lift)}."
    )
