"""Gives a chart of the report its data, for a notebook."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from sqlassoc.errors import NotFoundError, OptionError
from sqlassoc.macros import common_macros
from sqlassoc.records import Row
from sqlassoc.report import charts
from sqlassoc.report.chart_rows import json_number, point, segment_cell, tiles
from sqlassoc.report.holdout import evaluations, latest_holdout
from sqlassoc.report.reader import Items, Reader

if TYPE_CHECKING:
    from sqlassoc.run import Run

WIDTH = 700  # of a notebook's cell
NEEDS = {
    "segments": "Mine it with by.",
    "holdout": "Call evaluate on it first.",
    "agreement": "Call compare on it first.",
}


def plot(
    run: Run,
    kind: str,
    color: str = "lift",
    antecedent: Items = None,
    consequent: Items = None,
    segment: Mapping[str, Any] | None = None,
) -> Any:
    if kind not in charts.KINDS:
        raise OptionError(f"kind must be one of {', '.join(charts.KINDS)}, not {kind!r}.")
    if color not in (run.options.get("measures") or {}):
        common_macros().measure_named(color)
    data, title = {}, ""
    with run._reading() as reader:
        if kind in ("scatter", "network"):
            data["rules"] = [
                point(rule) | {"value": json_number(rule.measures[color])} for rule in reader.rules
            ]
            if len(reader.rules) < (n_rules := reader.run["record"]["n_rules"]):
                title = f"{len(reader.rules):,} of the {n_rules:,} rules"
            data["density"] = reader.density() if title else []
        elif kind == "heatmap":
            number = reader.segment_number(segment)
            data["pairs"], title = (
                reader.heatmaps([number])[0][number],
                reader.segments.get(number, ""),
            )
        elif kind == "mosaic":
            data["rule"] = [tiles(reader.explain(antecedent, consequent, segment))]
        else:
            data[kind] = _section(reader, kind)
    chart = charts.draw(kind, WIDTH, data)
    if kind == "scatter":
        chart.layer[1].encoding.color["title"] = color
    return chart.properties(datasets=data, title=title)


def _section(reader: Reader, kind: str) -> list[Row]:
    if kind == "holdout":
        holdout = latest_holdout(reader) or next(evaluations(reader), None)
        rows = holdout.strongest() if holdout else []
    elif kind == "segments":
        rows = [
            segment_cell(rule, place)
            for place, in_segments in enumerate(reader.across_segments())
            for rule in in_segments
        ]
    else:
        rows = reader.agreement()
    if not rows:
        raise NotFoundError(f"The run has no {kind} to plot. {NEEDS[kind]}")
    return rows
