"""What a run says of itself, in a terminal or a notebook."""

import html
from typing import TYPE_CHECKING

from sqlassoc.macros import common_macros
from sqlassoc.text import printable

if TYPE_CHECKING:
    from sqlassoc.run import Run


def facts(run: Run) -> dict[str, str]:
    title = {"Run": f"{run.name}, from {run.source}, in {run.seconds:.2f} s"}
    if "read_as" in run.options:
        title = {"Read": run.options["read_as"]} | title
    if run.kind != "rules":
        return title | {"Rows" if run.kind == "crosstab" else "Baskets": f"{run.n_baskets:,}"}
    case = "visit" if run.options.get("within") else "basket"
    lengths = ", ".join(f"{n:,} of {length}" for length, n in run.itemsets_by_length.items())
    return title | {
        f"{case.capitalize()}s": f"{run.n_baskets:,}",
        "Threshold": _threshold(run, case),
        "Itemsets": f"{run.n_itemsets:,}" + (f" (by length: {lengths})" if lengths else ""),
        "Rules": f"{run.n_rules:,}",
    }


def _threshold(run: Run, case: str) -> str:
    count = f"{run.min_count:,} {case}{'' if run.min_count == 1 else 's'}"
    if "based_on" in run.options:
        return f"{count}, when {run.options['based_on']} was mined"
    share = f" ({100 * run.min_count / run.n_baskets:.3g}%)" if run.n_baskets else ""
    if run.options["by"]:
        share = f" or more in each {', '.join(run.options['by'])}"
    is_given = common_macros().has_threshold(run.options)
    return count + share + ("" if is_given else ", chosen from the data")


def as_text(run: Run) -> str:
    lines = [f"{label:<10} {text}" for label, text in facts(run).items()] + run.notes
    return "\n".join(map(printable, lines))


def as_html(run: Run) -> str:
    rows = "".join(
        f'<tr><th>{label}</th><td style="text-align:left">{html.escape(text)}</td></tr>'
        for label, text in [*facts(run).items(), *(("Note", note) for note in run.notes)]
    )
    return f"<table>{rows}</table><pre>{html.escape(run.suggested_query())}</pre>"
