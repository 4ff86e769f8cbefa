"""The sentences. Each `lift` here is within one segment or period."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from sqlassoc.records import Row
from sqlassoc.report.words import amount, labels, listed

ENOUGH_BASKETS = 5
"""With fewer, both seen and expected, a segment's lift is mostly luck."""

TRENDS = {
    "growing": "The link is growing.",
    "fading": "The link is fading.",
    "seasonal": "The link comes and goes.",
    "steady": "The link is steady over time, as far as the data can tell.",
}


def segment_name(values: Mapping[str, Any]) -> str:
    """Name a segment by its `by` columns. France speaks for itself, but 7 does not."""
    return ", ".join(
        labels([value])[0]
        if isinstance(value, str) and value[:1].isalpha()
        else f"{column} {labels([value])[0]}"
        for column, value in values.items()
    )


def period_name(first_day: date, period: str) -> str:
    day = f"{first_day.day} {first_day:%B %Y}"
    return {
        "day": day,
        "week": f"the week of {day}",
        "month": f"{first_day:%B %Y}",
        "quarter": f"Q{(first_day.month + 2) // 3} {first_day.year}",
        "year": str(first_day.year),
    }[period]


def trend(row: Row, period: str) -> str:
    """Put a row of `<name>_trends` in words."""
    if row["trend"] == "steady":
        return TRENDS["steady"]
    peak = f"{'on' if period == 'day' else 'in'} {period_name(row['peak_period'], period)}"
    return f"{TRENDS[row['trend']]} It was strongest {peak}, with a lift of {amount(row['peak_lift'])}."


def difference(differs: bool, segments: Sequence[Row], by: Sequence[str]) -> str:
    """Put a rule's rows of `<name>_segments` in words."""
    if not differs:
        return f"The link is the same in every {listed(by)}, as far as the data can tell."
    known = [row for row in segments if row["lift"] is not None]
    solid = [row for row in known if max(row["f11"], _expected(row)) >= ENOUGH_BASKETS]
    if not known[1:]:
        return f"The link differs by {listed(by)}."
    ranked = sorted(solid if solid[1:] else known, key=lambda row: row["lift"])
    highest, lowest = (
        f"{amount(row['lift'])} in {segment_name({column: row[column] for column in by})}"
        for row in (ranked[-1], ranked[0])
    )
    return f"The link differs by {listed(by)}: its lift is {highest}, and {lowest}."


def _expected(row: Row) -> float:
    return float((row["f11"] + row["f10"]) * (row["f11"] + row["f01"]) / row["n"])


def wait(row: Row) -> str:
    """Put a next purchase's `n_customers` and `median_days` in words."""
    days = row["median_days"]
    number, unit = (amount(days), "day") if days >= 1 else (amount(24 * days), "hour")
    customers = f"{row['n_customers']:,} customer{'' if row['n_customers'] == 1 else 's'}"
    return f"{customers} did so, usually after {number} {unit}{'' if number == '1' else 's'}."
