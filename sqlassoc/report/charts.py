"""The charts, in Vega-Lite. Each reads named data: a notebook gets it inline, and the page feeds it.

Blue against orange, and viridis, stay apart for colour-blind readers.
"""

from typing import Any

import altair as alt

BLUE, ORANGE, GREY, INK = "#2166ac", "#c2570c", "#d5d9de", "#1d2733"
NETWORK_ITEMS = 24
SIGNED = [-1, -0.5, 0, 0.5, 1]
FAR = 1e99  # stands for Infinity, which the scales cannot take


def _chart(data: str) -> alt.Chart:
    return alt.Chart(alt.NamedData(data))


def _tip(field: str, form: str, title: str | None = None) -> alt.Tooltip:
    return alt.Tooltip(f"{field}:Q", format=form, title=title or field)


BASKETS, LIFT, PHI = _tip("support_count", ",", "baskets"), _tip("lift", ".2f"), _tip("phi", ".3f")


def styled(chart: Any, width: int | str, description: str) -> Any:
    fit = alt.AutoSizeParams(type="fit-x", contains="padding", resize=True)
    return (
        chart.properties(width=width, autosize=fit, description=description)
        .configure(font="system-ui, sans-serif")
        .configure_view(stroke=None)
        .configure_axis(labelFontSize=12, titleFontSize=12, gridColor="#eef0f3", labelColor=INK)
        .configure_legend(orient="top", labelFontSize=11, titleFontSize=12, titleLimit=320)
    )


def scatter() -> Any:
    """Reads `rules` with the colouring measure as `value`, and `density` for the rules not shown."""
    x_scale = alt.Scale(type="log", nice=False, padding=10)
    x_axis = alt.Axis(format=".2~%", labelOverlap="greedy", labelSeparation=8, tickCount=6)
    backdrop = (
        _chart("density")
        .mark_rect(color=GREY, aria=False)
        .encode(
            alt.X("support_from:Q", scale=x_scale, axis=x_axis, title="Support: share of baskets"),
            alt.Y("confidence_from:Q", title="Confidence").axis(format="%", tickCount=5),
            x2="support_to",
            y2="confidence_to",
            opacity=alt.Opacity("n_rules:Q", legend=None).scale(type="log", range=[0.35, 1]),
            tooltip=[_tip("n_rules", ",", "rules here")],
        )
    )
    colour = (
        alt.Color("range:O", title="lift", sort=alt.EncodingSortField("fifth", "min"))
        .scale(scheme=alt.SchemeParams(name="viridis", extent=[0.92, 0.05]))
        .legend(columns=3, symbolOpacity=1)
    )
    end = "(abs(datum.{0}) >= {1} ? (datum.{0} < 0 ? '−∞' : '∞') : format(datum.{0}, '.3~g'))"
    points = (
        _chart("rules")
        .transform_filter("datum.support > 0")
        # By fifths, as a few extreme values would leave all others one colour.
        .transform_calculate(is_known="isValid(datum.value)")
        .transform_calculate(value=f"datum.is_known ? clamp(+datum.value, -{FAR}, {FAR}) : null")
        .transform_window(below="cume_dist()", sort=[{"field": "value"}], groupby=["is_known"])
        .transform_calculate(fifth="datum.is_known ? ceil(5 * datum.below) : 0")
        .transform_joinaggregate(low="min(value)", high="max(value)", groupby=["fifth"])
        .transform_calculate(
            range=f"datum.is_known ? {end.format('low', FAR)} + ' to ' + {end.format('high', FAR)} : 'undefined'"
        )
        .mark_circle(size=42, opacity=0.85, stroke="#0006", strokeWidth=0.4, aria=False)
        .encode(
            alt.X("support:Q", scale=x_scale),
            alt.Y("confidence:Q"),
            color=colour,
            tooltip=["rule:N", BASKETS, _tip("confidence", ".1%"), LIFT, PHI],
        )
        .add_params(alt.selection_interval(name="brush", encodings=["x", "y"], zoom=False))
    )
    return alt.layer(backdrop, points, height=400)


def _keyed(name: str, place: str | None = None) -> str:
    """A name after its place. Vega groups by the keys of an object, where `constructor` is taken."""
    return f"pad({f'datum.{place}' if place else 0}, 3, '0', 'left') + datum.{name}"


UNKEYED = "slice(datum.value, 3)"


def network() -> Any:
    """Reads `rules`. Items stand in a column, where long names stay legible, and arcs join them."""
    ends = (
        _chart("rules")
        .transform_filter("length(datum.names) == 2 && datum.phi > 0")
        # Chi-squared is n times phi squared, and below 3.84 a link is noise.
        .transform_filter("datum.support_count / datum.support * pow(datum.phi, 2) > 3.84")
        .transform_calculate(
            a="datum.names[datum.names[0] < datum.names[1] ? 0 : 1]",
            b="datum.names[datum.names[0] < datum.names[1] ? 1 : 0]",
        )
        .transform_aggregate(phi="max(phi)", lift="max(lift)", groupby=["a", "b"])
        .transform_window(link="row_number()", sort=[alt.SortField("phi", "descending")])
        .transform_filter("datum.link <= 40")
        .transform_fold(["a", "b"], as_=["end", "item"])
        .transform_calculate(key=_keyed("item"))
        # An item stands by the first of its partners, which keeps groups together.
        .transform_joinaggregate(first="min(link)", groupby=["key"])
        .transform_window(entry="dense_rank()", sort=[{"field": "first"}, {"field": "item"}])
        .transform_joinaggregate(last="max(entry)", group="min(first)", groupby=["link"])
        .transform_filter(f"datum.last <= {NETWORK_ITEMS}")
        .transform_joinaggregate(group="min(group)", groupby=["key"])
        .transform_window(
            place="dense_rank()", sort=[{"field": "group"}, {"field": "first"}, {"field": "item"}]
        )
    )
    x = alt.X("x:Q", axis=None).scale(domain=[-1.25, 1], nice=False)
    y = alt.Y("place:Q", axis=None).scale(domain=[NETWORK_ITEMS + 0.5, 0.5], nice=False)
    arcs = (
        ends.transform_aggregate(
            top="min(place)", bottom="max(place)", groupby=["link", "a", "b", "phi", "lift"]
        )
        .transform_calculate(step="sequence(0, 25)")
        .transform_flatten(["step"])
        .transform_calculate(
            x=f"sin(PI * datum.step / 24) * sqrt((datum.bottom - datum.top) / {NETWORK_ITEMS})",
            place="datum.top + (datum.bottom - datum.top) * (1 - cos(PI * datum.step / 24)) / 2",
        )
        .mark_line(color=BLUE, opacity=0.6, aria=False)
        .encode(
            x,
            y,
            order="step:Q",
            detail="link:N",
            strokeWidth=alt.StrokeWidth("phi:Q")
            .scale(range=[0.5, 5])
            .legend(tickCount=3, symbolType="stroke", symbolStrokeColor=BLUE),
            tooltip=[alt.Tooltip("a:N", title="item"), alt.Tooltip("b:N", title="with"), LIFT, PHI],
        )
    )
    nodes = (
        ends.transform_aggregate(groupby=["item", "place"], links="count()")
        .transform_calculate(x="0")
        .encode(x, y, tooltip=["item:N", "links:Q"])
    )
    names = nodes.mark_text(
        align="right", dx=-10, fontSize=12, color=INK, cursor="pointer",
        limit=alt.expr("width * 0.55 - 12"),
    )  # fmt: skip
    dots = nodes.mark_circle(size=80, opacity=1, color=INK, cursor="pointer", aria=False)
    return alt.layer(arcs, dots, names.encode(text="item:N"), height=455)


def _cells(chart: alt.Chart, field: str, title: str, ticks: list[float], scale: str) -> Any:
    """Colour from orange through white, at the middle tick, to blue."""
    ends = [ticks[0], ticks[len(ticks) // 2], ticks[-1]]
    colour = (
        alt.Color("shade:Q", title=title)
        .scale(alt.Scale(type=scale, domain=ends, range=[ORANGE, "#fff", BLUE], interpolate="lab"))  # type: ignore[arg-type]
        .legend(values=ticks, format="~g", gradientLength=170, gradientThickness=10)
    )
    return (
        chart.transform_filter(f"isValid(datum.{field})")
        .transform_calculate(shade=f"clamp(datum.{field}, {ticks[0]}, {ticks[-1]})")
        .mark_rect(stroke="#e6e9ed", aria=False)
        .encode(color=colour)
    )


def _names(field: str, room: str = "150", **axis: Any) -> dict[str, Any]:
    axis.setdefault("labelExpr", UNKEYED)
    plain = alt.Axis(ticks=False, domain=False, labelLimit=alt.expr(room), labelPadding=6, **axis)
    return {"shorthand": f"{field}:N", "title": None, "axis": plain}


def _room(share: float) -> str:
    return f"(containerSize()[0] || 700) * {share}"


def heatmap() -> Any:
    """Reads `pairs`. The page sets is_faded on those that no selected rule holds."""
    base = (
        _chart("pairs")
        .transform_calculate(row=_keyed("a", "a_place"), column=_keyed("b", "b_place"))
        .encode(
            alt.X(**_names("column", "280", labelAngle=-90, labelFontSize=11)),
            alt.Y(**_names("row", _room(0.42), labelFontSize=11)),
            opacity=alt.when("datum.is_faded").then(alt.value(0.12)).otherwise(alt.value(1)),
        )
    )
    names = [alt.Tooltip("a:N", title="item"), alt.Tooltip("b:N", title="with")]
    unknown = base.mark_circle(size=8, color="#8a929c", aria=False).encode(tooltip=names)
    cells = _cells(base, "lift", "Lift (1 is chance)", [0.25, 0.5, 1, 2, 4], "log")
    return alt.layer(unknown, cells.encode(tooltip=[*names, BASKETS, LIFT, PHI]), height=380)


def mosaic() -> Any:
    """Reads `rule`, one row. Widths are the shares with and without the antecedent."""
    rule = _chart("rule").transform_calculate(
        n="datum.f11 + datum.f10 + datum.f01 + datum.f00",
        edge="clamp((datum.f11 + datum.f10) / datum.n, 0.03, 0.97)",
        usual="(datum.f11 + datum.f01) / datum.n",
    )
    tiles = (
        rule.transform_fold(["f11", "f10", "f01", "f00"], as_=["cell", "baskets"])
        .transform_calculate(
            has_left="datum.cell[1] == '1'",
            has_right="datum.cell[2] == '1'",
            share="datum.has_left ? datum.f11 / (datum.f11 + datum.f10) : datum.f01 / (datum.f01 + datum.f00)",
            x="datum.has_left ? 0 : datum.edge",
            x2="datum.has_left ? datum.edge : 1",
            y="datum.has_right ? 0 : datum.share",
            y2="datum.has_right ? datum.share : 1",
            side="datum.has_right ? 'with ' + datum.right : 'without'",
        )
        .mark_rect(stroke="white", strokeWidth=0.75, aria=False)
        .encode(
            alt.X("x:Q", axis=None).scale(domain=[0, 1]),
            alt.Y("y:Q", title=None).scale(domain=[0, 1]).axis(format="%", tickCount=4, grid=False),
            x2="x2",
            y2="y2",
            color=alt.Color("side:N", title=None).scale(range=[BLUE, GREY]).legend(labelLimit=220),
            tooltip=[_tip("baskets", ",")],
        )
    )
    usual = rule.mark_rule(strokeDash=[5, 4], color=INK, strokeWidth=1.5).encode(y="usual:Q")
    below: dict[str, Any] = {"y": alt.expr("height + 13"), "fontSize": 12, "color": INK}
    left = rule.transform_calculate(name="'with ' + datum.left").mark_text(
        x=0, align="left", limit=alt.expr("width - 60"), **below
    )
    right = rule.mark_text(x="width", align="right", text="without", **below)
    return alt.layer(tiles, usual, left.encode(text="name:N"), right, height=190)


def _numbers(base: alt.Chart, field: str, form: str, is_dark: str) -> Any:
    return base.mark_text(
        fontSize=alt.expr("bandwidth('x') < 20 ? 0 : min(11, bandwidth('x') / 2.4)")
    ).encode(
        text=alt.Text(f"{field}:Q", format=form),
        color=alt.when(is_dark).then(alt.value("white")).otherwise(alt.value(INK)),
    )


def segments() -> Any:
    """Reads `segments`."""
    two_lines = f"split(replace({UNKEYED}, ' → ', '\\n→ '), '\\n')"
    base = (
        _chart("segments")
        .transform_calculate(row=_keyed("rule", "place"), column=_keyed("segment"))
        .encode(
            alt.X(**_names("column", labelAngle=-40)),
            alt.Y(**_names("row", _room(0.5), labelExpr=two_lines, labelOffset=-7)),
            tooltip=["rule:N", "segment:N", BASKETS, LIFT, PHI],
        )
    )
    numbers = _numbers(base, "lift", ".2~r", "abs(datum.phi) > 0.75")
    return alt.layer(_cells(base, "phi", "Phi", SIGNED, "linear"), numbers)


def holdout() -> Any:
    """Reads `holdout`. A rule with a side that is no longer bought has no phi, and is drawn at 0."""
    base = _chart("holdout").transform_calculate(
        height="isValid(datum.phi) ? datum.phi : 0", result="datum.has_failed ? 'failed' : 'held'"
    )
    results = ["held", "failed"]
    diagonal = base.mark_line(color=INK, strokeDash=[5, 4], strokeWidth=1, aria=False).encode(
        alt.X("phi_before:Q", title="Phi when mined").scale(zero=False).axis(tickCount=5),
        alt.Y("phi_before:Q", title="Phi on the other baskets").axis(tickCount=5),
    )
    points = base.mark_point(filled=True, opacity=0.7, size=55, aria=False).encode(
        x="phi_before:Q",
        y="height:Q",
        color=alt.Color("result:N", title=None).scale(domain=results, range=[BLUE, ORANGE]),
        shape=alt.Shape("result:N", title=None).scale(domain=results, range=["circle", "cross"]),
        tooltip=["rule:N", "outcome:N", _tip("lift_before", ".2f", "lift when mined"), BASKETS],
    )
    return alt.layer(diagonal, points, height=300)


def agreement() -> Any:
    """Reads `agreement`."""
    keyed = {"row": _keyed("measure_a"), "column": _keyed("measure_b")}
    base = (
        _chart("agreement")
        .transform_calculate(**keyed)
        .encode(
            alt.X(**_names("column", labelAngle=-40)),
            alt.Y(**_names("row")),
            tooltip=["measure_a:N", "measure_b:N", _tip("spearman", ".3f")],
        )
    )
    cells = _cells(base, "spearman", "Rank correlation", SIGNED, "linear")
    numbers = _numbers(base, "spearman", ".2f", "abs(datum.spearman) > 0.75")
    return alt.layer(cells, numbers)


KINDS = {
    "scatter": (scatter, "Each rule by its support and confidence"),
    "network": (network, "The items of the strongest two-item rules, joined by arcs"),
    "heatmap": (heatmap, "The lift of each two of the commonest items"),
    "mosaic": (mosaic, "The consequent's share of the baskets with and without the antecedent"),
    "segments": (segments, "The lift of the strongest rules in each segment"),
    "holdout": (holdout, "The phi of the strongest rules when mined, and on other baskets"),
    "agreement": (agreement, "How alike each two measures rank the rules"),
}
LINES = {"segments": ("place", 36), "agreement": ("measure_a", 28)}


def draw(kind: str, width: int | str, data: dict[str, Any]) -> Any:
    make, description = KINDS[kind]
    chart = make()
    if kind in LINES:
        field, step = LINES[kind]
        chart.height = step * len({row[field] for row in data[kind]})
    return styled(chart, width, description)
