"""Gathers all that the page shows, with a fixed number of queries however many rules there are."""

from collections import defaultdict
from collections.abc import Iterable

from sqlassoc.findings.words import period_name
from sqlassoc.records import Row
from sqlassoc.report.holdout import evaluations, latest_holdout
from sqlassoc.report.reader import Reader, with_link
from sqlassoc.report.shown import ShownRule, side_ids, sides_key

# What a page has room for.
MOST_ITEMS = 30_000
MOST_PERIODS = 36
ROOM_FOR_LINKS = {"of_an_item": 5, "of_all_items": 18_000, "of_a_list": 200}


class Gathered:
    """`rules` has each rule and pair once, those of the table first. Their `known` is filled in."""

    def __init__(self, reader: Reader) -> None:
        self.reader, self._macros, self._run = reader, reader.macros, reader.run
        self._db = reader.db_with_steps()
        self.rules = {rule.key: rule for rule in reader.rules}
        segments = list(reader.segments)
        query = self._macros.items_with_rule_counts(self._run, segments, MOST_ITEMS)
        self.items = reader.rows("count each item's rules", query)
        self.across = [self._add(rules) for rules in reader.across_segments()]
        self.heatmaps: dict[int, list[Row]] = {}
        if not self._run["options"].get("within"):
            self.heatmaps, pairs = reader.heatmaps(segments)
            self._add(pairs)
        self.lists: dict[str, list[ShownRule]] = defaultdict(list)
        if reader.findings.has("links"):
            self._add_links()
        self.holdout = latest_holdout(reader)
        self.recount = None if self.holdout else next(evaluations(reader), None)
        """An evaluation on what may be the run's own baskets."""
        self.periods: dict[int, str] = {}
        self.n_periods = 0
        self._add_evidence()

    def _add(self, rules: Iterable[ShownRule]) -> list[ShownRule]:
        return [self.rules.setdefault(rule.key, rule) for rule in rules]

    def _with_ids(self) -> list[ShownRule]:
        return [rule for rule in self.rules.values() if None not in side_ids(rule.row)]

    def _add_links(self) -> None:
        reader, db = self.reader, self.reader.db_with_steps()
        ids = [side_ids(rule.row) for rule in self._with_ids() if rule.length == 2]
        query = self._macros.reported_links(
            db, self._run, list(reader.segments), ids, ROOM_FOR_LINKS
        )
        rows = reader.rows("read the links", self._macros.with_steps(db, query))
        for row in sorted(rows, key=lambda row: (row["place"], side_ids(row), row["list_name"])):
            key = row["segment"], sides_key(row)
            rule = self.rules[key] = self.rules.get(key) or reader.shown(row)
            if "link" not in rule.known:
                rule.known["link"], rule.explanation = row, with_link(rule.explanation, row)
            self.lists[row["list_name"]].append(rule)

    def _add_evidence(self) -> None:
        macros, has = self._macros, self.reader.findings.has
        rules = self._with_ids()
        self.reader.add_shorter_rules(rules)
        by_ids = {side_ids(rule.row): rule for rule in rules}
        given = macros.given_rules(self._run, list(by_ids))
        part = macros.with_only(self._db, self._run, "rule_data", given)
        for row in self._rows("read the rules' facts", macros.facts_of_rules(part)):
            by_ids[side_ids(row)].known["stored"] = row
        keys = macros.segment_keys(self._run["options"])
        if has("trends"):
            query = macros.latest_periods(self._run, MOST_PERIODS)
            for row in self.reader.rows("list periods", query):
                name = period_name(row["first_day"], self._run["options"]["period"])
                self.periods[row["stratum"]], self.n_periods = name, row["n_periods"]
            self._attach("periods", macros.rules_by_period(part, list(self.periods)), keys)
            self._attach("trend", macros.trends_view(part), keys)
        if has("differences"):
            alike = macros.rules_like(self._run, "common_data", part, [])
            common = macros.with_only(self._db, self._run, "common_data", alike)
            self._attach(
                "segments", macros.rules_by_segment(common, list(self.reader.segments)), []
            )
            self._attach("difference", macros.differences_view(common), [])
        if self.holdout:
            self._attach_rows("later", self.holdout.of_rules(self._db, part), self.holdout.keys)

    def _rows(self, step: str, query: str) -> list[Row]:
        return self.reader.rows(step, self._macros.with_steps(self._db, query))

    def _attach(self, name: str, query: str, keys: list[str]) -> None:
        rows = self._rows(f"read the rules' {name}", query)
        self._attach_rows(name, {sides_key(row, keys): row for row in rows}, keys)

    def _attach_rows(self, name: str, rows: dict[str, Row], keys: list[str]) -> None:
        for rule in self.rules.values():
            if row := rows.get(sides_key(rule.row, keys)):
                rule.known[name] = row
