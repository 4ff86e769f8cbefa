"""Turns what was gathered into the data of the page's script, within the page's room."""

import base64
import gzip
import hashlib
import json
from typing import Any, NamedTuple

from sqlassoc.report import columns, holdout, telling, words
from sqlassoc.report.chart_rows import json_number
from sqlassoc.report.gathering import Gathered
from sqlassoc.report.shown import ShownRule, strongest_first

MOST_PACKED_BYTES = 7_500_000  # with the chart library and the sections, under 10 MB
MOST_UNPACKED_BYTES = 30_000_000  # which a browser reads in about half a second
LONGEST_SQL = 5000
QUICK_COMPRESSION = 4


class Packed(NamedTuple):
    text: str
    n_rules: int
    """How many rules the table has."""
    is_cut: bool


def code(item: Any) -> str:
    """An item as the address names it. One too long to show whole is told apart by a digest."""
    text = str(item)
    if len(text) <= words.LONGEST_LABEL:
        return text
    return f"{words.labels([text])[0]} {hashlib.sha256(text.encode()).hexdigest()[:8]}"


class Packer:
    def __init__(self, gathered: Gathered) -> None:
        self._gathered, self._reader = gathered, gathered.reader
        self._options = self._reader.run["options"]
        self._lists = {name: set(gathered.lists[name]) for name in ("partner", "avoided")}
        self._values = {
            rule: columns.values(rule, "based_on" in self._options) for rule in self._reader.rules
        }
        names = list({name: None for values in self._values.values() for name in values})
        self.columns = columns.described(names, bool(self._options.get("within")))

    def pack(self, pinned: list[ShownRule], more: dict[str, Any]) -> Packed:
        """If all is too much, drop the last items, rules and pairs, but none that is `pinned`."""
        written = {rule: self._rule(rule) for rule in self._gathered.rules.values()}
        table = self._reader.rules
        for rule in {*table, *pinned}:  # which takes too long for all the partners
            if "stored" in rule.known:
                sql = self._reader.macros.rule_query(self._reader.run, rule.row)
                written[rule]["sql"] = sql if len(sql) <= LONGEST_SQL else ""
        pairs = [rule for rule in written if not rule.measures]
        part = 1.0
        while True:
            kept = {*pinned, *_first(table, part), *_first(pairs, part)}
            rules = strongest_first(rule for rule in written if rule in kept)
            data = more | self._items(rules, part) | {"rules": [written[rule] for rule in rules]}
            plain = json.dumps(data, separators=(",", ":"), allow_nan=False).encode()
            text = base64.b64encode(gzip.compress(plain, QUICK_COMPRESSION, mtime=0)).decode()
            excess = max(len(text) / MOST_PACKED_BYTES, len(plain) / MOST_UNPACKED_BYTES)
            if excess <= 1 or len(kept) == len(set(pinned)):
                return Packed(text, sum(bool(rule.measures) for rule in rules), part < 1)
            part *= 0.9 / excess

    def _items(self, rules: list[ShownRule], part: float) -> dict[str, Any]:
        """Each item's name, and for each segment its baskets, its rules, and its lists of codes."""
        names, counts = {}, []
        for row in _first(self._gathered.items, part):
            [item], [name] = row["items"], self._reader.names(row["items"], row["labels"])
            names[code(item)] = name
            counts.append([code(item), row["segment"], row["support_count"], row["n_rules"]])
        for rule in rules:
            told, items = rule.explanation, [*rule.row["antecedent"], *rule.row["consequent"]]
            names.update(zip(map(code, items), told.antecedent + told.consequent, strict=True))
        return {"names": list(names.items()), "counts": counts, "columns": self.columns}

    def _rule(self, rule: ShownRule) -> dict[str, Any]:
        told, known, reader = rule.explanation, rule.known, self._reader
        fields = {
            "segment": rule.row["segment"],
            "left": [code(item) for item in rule.row["antecedent"]],
            "right": [code(item) for item in rule.row["consequent"]],
            "cells": told.observed,
            "scores": [json_number(score) for score in (told.lift, told.phi, told.cosine)],
            "list": next((name for name, rules in self._lists.items() if rule in rules), ""),
            "tag": telling.tag(rule),
            "is_sound": rule.is_sound,
            "is_stored": "stored" in known,
            "sentence": told.sentence,
            "evidence": told.evidence,
            "warning": told.warning,
            "reading": told.reading,
            "verdict": telling.verdict(rule),
            "customers": telling.customers(rule),
            "money": telling.spending(rule, self._options["value"]),
            "difference": telling.difference(rule, reader),
            "trend": telling.trend(rule, reader),
            "shorter": [code(item) for item in known.get("shorter", [])],
        }
        fields |= {k: telling.series(known[k]) for k in ("segments", "periods") if k in known}
        if values := self._values.get(rule):
            fields["values"] = [json_number(values.get(c["name"])) for c in self.columns]
        if (later := known.get("later")) and self._gathered.holdout:
            fields["outcome"] = holdout.outcome(later)
            fields["has_failed"] = fields["outcome"] in holdout.FAILURES
            fields["later"] = holdout.sentences(later, self._gathered.holdout.run["record"]["name"])
        return {name: value for name, value in fields.items() if value or name == "segment"}


def _first(things: list[Any], part: float) -> list[Any]:
    return things[: int(len(things) * part)]
