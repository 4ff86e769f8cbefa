"""The rows that the charts read of one rule in a notebook. web/charts.js makes the same on the page."""

import json
import math
from typing import Any

from sqlassoc.records import Row
from sqlassoc.report.explanation import Explanation
from sqlassoc.report.shown import ShownRule

PLOTTED = ("support_count", "support", "confidence", "lift", "phi")


def point(rule: ShownRule) -> Row:
    """For the scatter and the network. The measure that colours it is added as `value`."""
    told = rule.explanation
    return {name: json_number(rule.measures[name]) for name in PLOTTED} | {
        "rule": ": ".join(filter(None, [told.segment, told.rule])),
        "names": told.antecedent + told.consequent,
    }


def segment_cell(rule: ShownRule, place: int) -> Row:
    told = rule.explanation
    counts = {"support_count": told.observed[0], "lift": told.lift, "phi": told.phi}
    return {"rule": told.rule, "place": place, "segment": told.segment} | counts


def tiles(told: Explanation) -> Row:
    """For the mosaic."""
    cells: Row = dict(zip(("f11", "f10", "f01", "f00"), told.observed, strict=True))
    return cells | {"left": ", ".join(told.antecedent), "right": ", ".join(told.consequent)}


def json_number(value: float | None) -> Any:
    """Six digits. JSON has no Infinity, so that is text."""
    if value is None or isinstance(value, int):
        return value
    if math.isnan(value):
        return None
    return float(f"{value:.6g}") if math.isfinite(value) else json.dumps(value)
