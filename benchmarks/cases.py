"""What is raced: a data set, a threshold, and perhaps a length limit."""

import math
from fractions import Fraction
from typing import NamedTuple


class Case(NamedTuple):
    data: str
    support: str
    max_length: int | None = None
    confidence: float = 0

    def __str__(self):
        return (
            f"{self.data} {self.support}"
            + (" pairs" if self.max_length == 2 else "")
            + (f" conf {self.confidence}" if self.confidence else "")
        )

    def min_count(self, n_baskets):
        return math.ceil(Fraction(self.support) * n_baskets)


SUITES = {
    "main": [
        Case("groceries", "0.01"),
        Case("groceries", "0.0005"),
        Case("retail", "0.002"),
        Case("retail", "0.0002"),
        Case("T10I4D100K", "0.005"),
        Case("T10I4D100K", "0.0005"),
        Case("online_retail", "0.02"),
        Case("online_retail", "0.0075"),
        Case("chess", "0.7"),
        Case("chess", "0.5"),
        Case("mushroom", "0.2"),
        Case("mushroom", "0.1"),
        Case("connect", "0.9"),
        Case("connect", "0.8"),
        Case("skewed_1M", "0.001"),
        Case("skewed_10M", "0.001"),
        Case("skewed_10M", "0.0001"),
    ],
    "pairs": [
        Case("retail", "0.0002", 2),
        Case("T10I4D100K", "0.0005", 2),
        Case("online_retail", "0.002", 2),
        Case("skewed_10M", "0.0001", 2),
    ],
    "keys": [
        Case("skewed_10M_text", "0.001"),
        Case("skewed_10M_uuid", "0.001"),
        Case("skewed_10M_shuffled", "0.001"),
    ],
    "huge": [Case("skewed_100M", "0.001")],
    "shapes": [
        Case("long_5M", "0.005"),
        Case("flat_5M", "0.0002"),
        Case("short_10M", "0.0002"),
        Case("weekly_10M", "0.005"),
    ],
    # Nothing is tuned on these.
    "held-out": [
        Case("kiosk_10M", "0.0001"),
        Case("market_10M", "0.001"),
        Case("web_10M_shuffled_text", "0.0005"),
    ],
}

SPARK_CASES = [
    Case("retail", "0.0002"),
    Case("chess", "0.6"),
    Case("skewed_10M", "0.001"),
    Case("skewed_50M", "0.001"),
]
