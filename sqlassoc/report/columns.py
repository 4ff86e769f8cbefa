"""What the page's table can show, sort by and filter by."""

from typing import Any

from sqlassoc.macros import common_macros
from sqlassoc.report.shown import ShownRule

# name: (title, format, meaning). A name with a space cannot be that of a user's measure.
EXPLAINED = {
    "support_count": ("Baskets", "count", "How many baskets hold both sides of the rule."),
    "confidence": ("Confidence", "percent", "The share of the baskets with the left side that also have the right."),
    "lift": ("Lift", "ratio", "How many times as often the sides meet as they would by chance. 1 is no link."),
    "phi": ("Phi", "fraction", "The strength of the link, from −1 (never together) through 0 (none) to 1 (always)."),
    "cosine": ("IS", "fraction", "How much the sides overlap, from 0 to 1. It does not allow for chance."),
    "support": ("Support", "percent", "The share of all baskets that hold both sides."),
    "n customers": ("Customers", "count", "How many different customers the rule holds for."),
    "money spent": ("Money", "count", "What was spent on the rule's items in the baskets that hold them all."),
    "median days": ("Days", "ratio", "The usual number of days until the next purchase."),
    "later baskets": ("Later baskets", "count", "How many of the evaluation's baskets hold both sides."),
    "later lift": ("Later lift", "ratio", "The lift on the evaluation's baskets."),
    "earlier lift": ("Lift when mined", "ratio", "The lift on the baskets that were mined."),
}  # fmt: skip
ON_REQUEST = ("cosine", "support")


def values(rule: ShownRule, is_evaluation: bool) -> dict[str, float | None]:
    stored, found = rule.known["stored"], dict(rule.measures)
    for name in ("n_customers", "median_days"):
        if name in stored:
            found[name.replace("_", " ")] = stored[name]
    if "antecedent_value" in stored:
        found["money spent"] = stored["antecedent_value"] + stored["consequent_value"]
    if (later := rule.known.get("later")) and is_evaluation:
        found["earlier lift"] = later["lift_before"]
    elif later:
        found |= {"later baskets": later["f11"], "later lift": later["lift"]}
    return found


def described(names: list[str], is_of_visits: bool) -> list[dict[str, Any]]:
    """Describe the columns, the explained ones first."""
    catalogue = {measure["name"]: measure for measure in common_macros().measures()}
    columns = []
    for name in [*filter(names.__contains__, EXPLAINED), *sorted(set(names) - set(EXPLAINED))]:
        meaning = "A measure of this run's own."
        if measure := catalogue.get(name):
            meaning = (
                f"The column {name}, which runs from {measure['range'].replace('..', ' to ')}."
            )
        title, form, meaning = EXPLAINED.get(name, (name.replace("_", " "), "plain", meaning))
        if is_of_visits:
            title, meaning = title.replace("Basket", "Visit"), meaning.replace("basket", "visit")
        columns.append(
            {
                "name": name,
                "title": title,
                "form": form,
                "meaning": meaning,
                "is_explained": name in EXPLAINED,
                "is_shown": name in EXPLAINED and name not in ON_REQUEST,
                "lower_is_stronger": "lower_is_stronger" in (measure or {}),
            }
        )
    return columns
