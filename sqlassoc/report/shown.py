"""A rule or a pair as a report holds it, and how to choose among them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlassoc.records import Row
from sqlassoc.report.explanation import Explanation

NEARLY_ALWAYS_PHI = 0.7


@dataclass(eq=False)
class ShownRule:
    explanation: Explanation
    row: Row
    measures: dict[str, float | None] = field(default_factory=dict)
    """All of them, for a rule that the table lists."""
    known: dict[str, Any] = field(default_factory=dict)
    """What else the run knows of it, by the part of the run that does."""

    @property
    def items(self) -> set[str]:
        return {*self.explanation.antecedent, *self.explanation.consequent}

    @property
    def length(self) -> int:
        return len(self.row["antecedent"]) + len(self.row["consequent"])

    @property
    def key(self) -> tuple[int, str]:
        return self.row["segment"], sides_key(self.row)

    @property
    def is_sound(self) -> bool:
        return bool(self.row.get("is_productive") and not self.row["is_redundant"])


def sides_key(row: Row, keys: Iterable[str] = ()) -> str:
    """Tell a rule by its items and some `by` keys. As text, since not every item can be hashed."""
    return repr([list(row["antecedent"]), list(row["consequent"]), *(row[key] for key in keys)])


def side_ids(row: Row) -> tuple[int, int]:
    return row["antecedent_id"], row["consequent_id"]


def strongest_first(rules: Iterable[ShownRule]) -> list[ShownRule]:
    """By phi, which is the same both ways round; the likelier way comes first."""

    def weakness(rule: ShownRule) -> tuple[float, float, str]:
        phi = rule.explanation.phi
        return (
            2 if phi is None else -phi,
            -rule.explanation.confidence,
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
        if len(r.items) == 2 and (r.explanation.phi or 0) >= NEARLY_ALWAYS_PHI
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
