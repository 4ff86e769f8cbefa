"""All that a run knows of one item."""

from dataclasses import dataclass
from typing import Any

from sqlassoc.records import Row


@dataclass(frozen=True)
class About:
    item: Any
    label: str
    support_count: int
    """How many baskets hold it."""
    n_baskets: int
    neighbours: list[Row]
    """Its rows of `<name>_neighbours`."""
    substitutes: list[Row]
    """The rows of `<name>_links` in which it avoids another item, the strongest first."""
    longer_rules: list[Row]
    """Its best productive rules of three items or more by phi, one for each set of items."""
