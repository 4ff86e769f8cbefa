"""Counts and rules in plain words."""

from collections.abc import Iterable, Sequence
from typing import Any

LONGEST_LABEL = 120
STRONG_PHI = HIGH_IS = 0.3
NOTABLE_LIFT = 1.25
"""Within this many times of chance, either way, the sides meet only 'a little' more or less often."""


def labels(items: Iterable[Any]) -> list[str]:
    texts = ("(none)" if item is None else str(item).strip() for item in items)
    return [_cut(text) for text in texts]


def _cut(text: str) -> str:
    """In the middle, as long names often differ only at the end."""
    half = LONGEST_LABEL // 2
    return text if len(text) <= LONGEST_LABEL else f"{text[: half - 1]}…{text[-half:]}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def share(value: float) -> str:
    """Two digits, but never 100% for what is not all."""
    if 0.995 <= value < 1:
        return f"{min(value, 0.999):.1%}"
    return f"{value:.0%}" if value >= 0.095 or not value else f"{_two_digits(100 * value)}%"


def amount(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 9.95 else _two_digits(value)


def _two_digits(value: float) -> str:
    return f"{float(f'{value:.2g}'):f}".rstrip("0").rstrip(".")


def how_often(lift: float) -> str:
    """Completes 'Baskets with tea hold coffee … baskets overall'."""
    if lift >= 1.5:
        return f"{amount(lift)} times as often as"
    if abs(lift - 1) < 0.005:
        return "as often as" if lift == 1 else "about as often as"
    return f"{share(abs(lift - 1))} {'more' if lift > 1 else 'less'} often than"


def reading_of_measures(lift: float | None, phi: float | None, cosine: float | None) -> str:
    """Say why lift, phi and IS tell different stories of one rule, or that they agree."""
    if lift is None or phi is None or cosine is None:
        return "One side is in every basket or in none, so there is nothing to compare it with."
    is_strong = phi >= STRONG_PHI
    if cosine >= HIGH_IS and lift < 1.5 and not is_strong:
        verdict = {1: "only a weak link", 0: "no link", -1: "that each makes the other less likely"}
        return (
            "IS is high only because the items are common: it does not allow for chance."
            f" Lift and phi do, and show {verdict[(phi > 0) - (phi < 0)]}."
        )
    if lift == 0:
        return "They agree: the two sides never meet."
    if lift * NOTABLE_LIFT < 1:
        return f"They agree: the two sides meet {how_often(lift)} chance would have it."
    if phi <= 0:
        return f"They agree on little or no link: the sides meet {how_often(lift)} chance would have it."
    if lift >= 2 and not is_strong:
        return (
            "Lift is high because chance alone would seldom bring these items together."
            " Phi and IS are lower because most baskets with one side still lack the other."
        )
    if lift < 2 and is_strong:
        return (
            "Lift looks modest only because an item this common cannot become many times likelier."
            " Phi and IS show a strong link."
        )
    if is_strong:
        return "They agree on a strong link: the sides meet far more often than expected, in many of their baskets."
    if lift >= NOTABLE_LIFT:
        return (
            f"The sides meet {how_often(lift)} chance would have it."
            " Phi is low because most baskets with one side still lack the other."
        )
    return "They agree on a weak link: the sides meet a little more often than expected, in few of their baskets."
