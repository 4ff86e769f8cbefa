"""Prints links."""

from collections.abc import Sequence

from sqlassoc.cli.terminal import print_table, say
from sqlassoc.errors import NotFoundError
from sqlassoc.records import Row
from sqlassoc.run import Run

HEADINGS = {"complement": "Bought together", "substitute": "Bought instead"}
COLUMNS = {
    "f11": "baskets",
    "expected_count": "expected",
    "adjusted_lift": "adjusted lift",
    "lift": "lift",
    "n_customers": "customers",
    "excess_value": "extra value",
}
# How many rows of each kind a summary has room for.
COMPLEMENTS, SUBSTITUTES, TURNED_DOWN = 8, 4, 3


def print_links(run: Run, heading: str, links: Sequence[Row], with_verdict: bool = False) -> None:
    columns = {name: title for name, title in COLUMNS.items() if name in links[0]}
    if with_verdict:
        columns["verdict"] = "because of"
    print_table(
        [heading, *columns.values()],
        ([_pair(run, link), *(_rounded(link[name]) for name in columns)] for link in links),
    )


def print_overview(run: Run) -> None:
    """The links that hold, and a few that only seem to."""
    try:
        with run._links() as links:
            counts, listed = links.overview(COMPLEMENTS, SUBSTITUTES, TURNED_DOWN)
    except NotFoundError as no_links:
        say(f"\n{no_links}")
        return
    if not counts:
        return
    say(f"\n{_tally(counts)}", style="bold")
    for kind, heading in HEADINGS.items():
        if rows := [link for link in listed if link["verdict"] == kind]:
            say()
            print_links(run, heading, rows)
    if turned_down := [link for link in listed if link["verdict"] not in HEADINGS]:
        say()
        print_links(run, "High lift, but turned down", turned_down, with_verdict=True)


def _tally(counts: dict[str, int]) -> str:
    found = [
        f"{counts[kind]:,} {kind}{'' if counts[kind] == 1 else 's'}"
        for kind in HEADINGS
        if kind in counts
    ]
    pairs = f"{sum(counts.values()):,} pair{'' if sum(counts.values()) == 1 else 's'}"
    return f"Links that hold, of {pairs}: {' and '.join(found) or 'none'}"


def _pair(run: Run, link: Row) -> str:
    segment = "".join(f"{link[column]}: " for column in run.options["by"] or [])
    return f"{segment}{link['label_a']} + {link['label_b']}"


def _rounded(value: object) -> object:
    """From a hundred up, decimals only clutter the table."""
    return round(value) if isinstance(value, float) and 100 <= abs(value) < float("inf") else value
