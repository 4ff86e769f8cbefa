"""Finds the one rule, or the segment, that a user names."""

from collections.abc import Mapping
from typing import Any

from sqlassoc.errors import NotFoundError, OptionError
from sqlassoc.records import Row, StoredRun
from sqlassoc.session import Session

MOST_SEGMENTS_NAMED = 12


class Finder:
    def __init__(self, session: Session, run: StoredRun) -> None:
        self._session, self._macros, self._run = session, session.macros, run

    def rule(self, sides: Mapping[str, list[Any]], segment_values: Mapping[str, Any]) -> Row:
        """Give the rule with an `antecedent` and a `consequent`, whose items may be labels."""
        segment, stored_sides = self.segment(segment_values), []
        for side, names in sides.items():
            if not names:
                self._macros.refuse_option(side, names, "one item or more")
            items = [self.item(side, self._macros.item_name(name), segment) for name in names]
            stored_sides.append(list(dict.fromkeys(items)))
        query = self._macros.named_rule(self._run, segment, *stored_sides)
        if found := self._session.rows("find the rule", query):
            return found[0]
        rule = " → ".join(", ".join(map(str, names)) for names in sides.values())
        raise NotFoundError(
            f"The run {self._run['options']['name']!r} has no rule {rule}."
            " Its items are seldom together, or an option left it out. Mine with a lower"
            " min_support or min_confidence, or a higher max_length or max_consequent."
        )

    def segment(self, values: Mapping[str, Any]) -> int:
        """Give the number of the segment with these values of the `by` columns."""
        self._macros.check_segment(self._run, values)
        query = self._macros.segment_with(self._run, values)
        if found := self._session.rows("find the segment", query):
            return int(found[0]["segment"])
        query = self._macros.largest_segments(self._run, MOST_SEGMENTS_NAMED)
        largest = self._macros.listed(
            [str(row["by_1"]) for row in self._session.rows("list segments", query)]
        )
        hint = f" The largest are {largest}." if largest else ""
        raise NotFoundError(f"The run has no segment {dict(values)!r}.{hint}")

    def item(self, side: str, name: str, segment: int) -> Any:
        """Give the frequent item that a name means: itself, or else the only one with that label."""
        query = self._macros.items_called(self._run, segment, name)
        found = self._session.rows(f"find the items of {side}", query)
        found = [row for row in found if row["is_item"]] or found
        if not found:
            query = self._macros.labels_to_suggest(self._run, segment)
            labels = [row["label"] for row in self._session.rows("list items", query)]
            hint = self._macros.did_you_mean(name, labels)
            raise NotFoundError(
                f"{side}: the run has no frequent item {name!r}."
                + (hint or " Check its spelling, or mine with a lower threshold.")
            )
        if found[1:]:
            items = self._macros.listed([row["name"] for row in found])
            raise OptionError(f"{side}: the label {name!r} belongs to {items}. Name one of those.")
        return found[0]["item"]
