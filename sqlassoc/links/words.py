"""A link's verdict in plain words."""

from sqlassoc.records import Row
from sqlassoc.report.words import amount, counted, how_often, share

TITLES = {
    "complement": "A complement.",
    "substitute": "A substitute.",
    "few customers": "Turned down: few customers.",
    "basket size": "Turned down: basket size.",
    "weak": "Too weak to act on.",
}


TURNED_DOWN = ("few customers", "basket size")


def verdict(link: Row) -> str:
    return f"{TITLES[link['verdict']]} {reason(link)}"


def reason(link: Row) -> str:
    together = f"They are together in {link['f11']:,} basket{'' if link['f11'] == 1 else 's'}"
    expected = f"baskets of the same sizes would give {amount(link['expected_count'])}"
    if link["verdict"] == "few customers":
        return f"{together}, where {expected}. But {_buyers(link)}"
    if link["verdict"] == "basket size":
        seems = "high" if link["lift"] > 1 else "low"
        return (
            f"{together}, and {expected}. Among so many pairs, that gap may be chance or too small"
            f" to matter. The rest of the {seems} lift of {amount(link['lift'])} comes from the"
            " size of the baskets that they are bought in."
        )
    if link["verdict"] == "weak":
        return f"{together}, and {expected}. That gap may be chance or too small to matter."
    return (
        f"{together}, where {expected}. Neither chance nor the size of the baskets explains that."
    )


def brief_reason(link: Row) -> str:
    """The same for a reader who knows no statistics."""
    together = f"Together in {counted(link['f11'], 'basket')}"
    if link["verdict"] == "few customers":
        return f"{together}, but {_buyers(link)}"
    expected = amount(link["expected_count"])
    if link["verdict"] == "basket size":
        rest = " The rest may be luck." if link["f11"] > link["expected_count"] else ""
        return (
            f"{together}, {how_often(link['lift'])} you would expect. But they are bought in big"
            f" baskets, where chance alone would give {expected}.{rest}"
        )
    return f"{together}, where chance would give {expected}."


def money(link: Row, column: str) -> str:
    """Put `excess_value` in words. `column` names the amounts, whose currency is not known."""
    if (value := link.get("excess_value")) is None:
        return ""
    than = "more" if value >= 0 else "less"
    return f"Worth about {amount(abs(value))} {than} in “{column}” than chance would give."


def _buyers(link: Row) -> str:
    if link["n_customers"] == 1:
        return "all of those are one customer's."
    return (
        f"those are the baskets of only {link['n_customers']:,} customers, and"
        f" {share(link['top_customer_share'])} of them are one customer's."
    )
