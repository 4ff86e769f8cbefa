"""Gives a chart of the report its data, for a notebook."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from sqlassoc.errors import NotFoundError, OptionError
from sqlassoc.macros import common_macros
from sqlassoc.report import charts
from sqlassoc.report.charts import FAR
from sqlassoc.report.explanation import Explanation
from sqlassoc.report.reader import Items, Reader, Row, ShownRule

if TYPE_CHECKING:
    from sqlassoc.run import Run

PLOTTED = ("support_count", "support", "confidence", "lift", "phi")
NEEDS = {
    "segments": "Mine it with by.",
    "holdout": "Call evaluate on it first.",
    "agreement": "Call compare on it first.",
}


def plot(
    run: "Run",
    kind: str,
    color: str = "lift",
    antecedent: Items = None,
    consequent: Items = None,
    segment: Mapping[str, Any] | None = None,
) -> Any:
    if kind not in charts.KINDS:
        raise OptionError(f"kind must be one of {', '.join(charts.KINDS)}, not {kind!r}.")
    if color not in (run.options.get("measures") or {}):
        common_macros().find_formulas({}, [color])
    data, title = {}, ""
    with run._reading() as reader:
        if kind in ("scatter", "network"):
            data["rules"] = [_point(rule, color) for rule in reader.rules]
            if len(reader.rules) < reader.run["n_rules"]:
                title = f"{len(reader.rules):,} of the {reader.run['n_rules']:,} rules"
            data["density"] = reader.density() if title else []
        elif kind == "heatmap":
            number = reader.segment_number(segment)
            data["pairs"], title = reader.heatmap(number), reader.segments.get(number, "")
        elif kind == "mosaic":
            data["rule"] = [_tiles(reader.explain(antecedent, consequent, segment))]
        else:
            data[kind] = _section(reader, kind)
    chart = charts.draw(kind, 700, data)
    if kind == "scatter":
        chart.layer[1].encoding.color["title"] = color
    return chart.properties(datasets=data, title=title)


def _section(reader: Reader, kind: str) -> list[Row]:
    if kind == "holdout":
        rows = reader.holdout()[1]
    else:
        rows = reader.across_segments() if kind == "segments" else reader.agreement()
    if not rows:
        raise NotFoundError(f"The run has no {kind} to plot. {NEEDS[kind]}")
    return rows


def _point(rule: ShownRule, color: str) -> Row:
    told, value = rule.explanation, rule.measures[color]
    return {name: rule.measures[name] for name in PLOTTED} | {
        "rule": ": ".join(filter(None, [told.segment, told.rule])),
        "names": told.antecedent + told.consequent,
        "value": None if value is None or math.isnan(value) else min(max(value, -FAR), FAR),
    }


def _tiles(told: Explanation) -> Row:
    cells = dict(zip(("f11", "f10", "f01", "f00"), told.observed, strict=True))
    return cells | {"left": ", ".join(told.antecedent), "right": ", ".join(told.consequent)}
