"""Reads the findings from a stored run's views. `sql/report/findings.sql` has the queries."""

from collections.abc import Iterator

from sqlassoc.findings import words
from sqlassoc.records import Db, Row, StoredRun
from sqlassoc.session import Session

MOST_OF_A_KIND = 5


class Findings:
    def __init__(self, session: Session, db: Db, run: StoredRun) -> None:
        self._session, self._macros, self._db, self._run = session, session.macros, db, run
        self._options = run["options"]
        self._relations = self._macros.relation_records(db, self._options["name"])

    def has(self, view: str) -> bool:
        """A run of an earlier release may lack a view that its options would give."""
        return f"{self._options['name']}_{view}" in self._relations

    def of_rule(self, rule: Row) -> list[str]:
        """Give the sentences on a row of `described_rules`."""
        sentences: list[str] = []
        if self._options.get("within"):
            sentences += map(words.wait, self._rows_of(rule, "rules"))
        if self.has("differences"):
            rows = self._rows_of(rule, "differences", in_own_segment=False)
            sentences += map(self._difference, rows)
        if self.has("trends"):
            sentences += map(self._trend, self._rows_of(rule, "trends"))
        return sentences

    def differing(self) -> list[str]:
        """Give a sentence for each of the pairs that differ most surely between segments."""
        rows = self._surest("differing_pairs")
        return [f"{_pair(row)}. {self._difference(row)}" for row in rows]

    def changing(self) -> list[str]:
        """The same for those that change over time."""
        sentences = []
        for row in self._surest("changing_pairs"):
            segment = words.segment_name({name: row[name] for name in self._options["by"] or []})
            sentences.append(f"{_pair(row)}{segment and f' in {segment}'}. {self._trend(row)}")
        return sentences

    def next_purchases(self) -> list[Row]:
        query = self._macros.sure_next_purchases(self._run, MOST_OF_A_KIND)
        return self._session.rows("read the next purchases", query)

    def _surest(self, macro: str) -> Iterator[Row]:
        query = getattr(self._macros, macro)(self._db, self._run, 2 * MOST_OF_A_KIND)
        pairs: set[frozenset[str]] = set()
        for row in self._session.rows("read the findings", query):
            pair = frozenset(map(repr, row["antecedent"] + row["consequent"]))
            if pair not in pairs and len(pairs) < MOST_OF_A_KIND:
                pairs.add(pair)
                yield row

    def _difference(self, row: Row) -> str:
        segments = self._rows_of(row, "segments", in_own_segment=False) if row["differs"] else []
        return words.difference(row["differs"], segments, self._options["by"])

    def _trend(self, row: Row) -> str:
        return words.trend(row, self._options["period"])

    def _rows_of(self, rule: Row, view: str, in_own_segment: bool = True) -> list[Row]:
        query = self._macros.rows_of_rule(self._db, self._run, view, rule, in_own_segment)
        return self._session.rows(f"read the rule's {view}", query)


def _pair(row: Row) -> str:
    return str(row["rule"]).replace(" → ", " + ", 1)
