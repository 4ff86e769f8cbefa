"""Writes a run's shortlist as a workbook that needs no further explaining."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sqlassoc.files.workbook import Column, Sheet, write_sheets
from sqlassoc.links.reading import Links
from sqlassoc.links.words import reason
from sqlassoc.records import Options, Row


class Field(NamedTuple):
    title: str
    number_format: str
    meaning: str


COUNT, RATIO, TEXT = "#,##0", "#,##0.00", "General"
FIELDS = {
    "label_a": Field("Product A", TEXT, "One product of the pair. Their order means nothing."),
    "label_b": Field("Product B", TEXT, "The other product."),
    "category_a": Field("Category A", TEXT, "The category of product A."),
    "category_b": Field("Category B", TEXT, "The category of product B."),
    "f11": Field("Baskets", COUNT, "How many baskets hold both products."),
    "expected_count": Field(
        "Expected",
        "#,##0.0",
        "How many would, if the products were unrelated but were bought in baskets of the same sizes.",
    ),
    "excess_count": Field("Extra baskets", COUNT, "Baskets less Expected."),
    "excess_value": Field(
        "Extra value", COUNT, "The money spent on the two products in those extra baskets."
    ),
    "adjusted_lift": Field("Times expected", RATIO, "Baskets divided by Expected. 1 is no link."),
    "adjusted_lift_low": Field(
        "At least",
        RATIO,
        "The least that Times expected could truly be, allowing for chance among all pairs.",
    ),
    "adjusted_lift_high": Field("At most", RATIO, "The most that it could truly be."),
    "adjusted_phi": Field(
        "Strength",
        "0.000",
        "From −1, if the products never meet, to 1, if they always do. It is phi, less what the "
        "size of the baskets explains.",
    ),
    "lift": Field(
        "Plain lift",
        RATIO,
        "The usual measure. It takes all baskets to be of one size, so big baskets inflate it.",
    ),
    "n_customers": Field("Customers", COUNT, "How many different customers bought the pair."),
    "top_customer_share": Field(
        "Top customer", "0%", "The share of the pair's baskets that its best customer bought."
    ),
    "item_a": Field("Code A", TEXT, "The code of product A."),
    "item_b": Field("Code B", TEXT, "The code of product B."),
}
WHY = {
    "verdict": Field("Verdict", TEXT, "What the pair lacks: see Why."),
    "why": Field("Why", TEXT, "Why the pair was turned down, though its plain lift is high."),
}
SHEETS = {
    "Complements": "Pairs that are surely bought together at least 1.25 times as often as expected.",
    "Substitutes": "Pairs that are surely bought together at most 0.8 times as often as expected.",
    "Turned down": "Pairs with a high plain lift that big baskets or a few customers explain.",
}
ONLY_FREQUENT = (
    " Only pairs that are still often bought together were counted. To count all, mine with"
    " negative."
)


def write_handout(links: Links, options: Options, given: Mapping[str, Any], path: Path) -> None:
    fields = _fields(links.columns, options)
    turned_down = [link | {"why": reason(link)} for link in links.turned_down(given)]
    sheets = [
        _sheet("Complements", fields, links.shortlist({**given, "kind": "complement"})),
        _sheet("Substitutes", fields, links.shortlist({**given, "kind": "substitute"})),
        _sheet("Turned down", _with_why(fields), turned_down),
        _key(_with_why(fields), options),
    ]
    write_sheets(sheets, path)


def _fields(columns: Sequence[str], options: Options) -> dict[str, Field]:
    """Without labels, a product's name is its code."""
    segments = {name: Field(name, TEXT, "The segment judged.") for name in options["by"] or []}
    hidden = () if options["label"] else ("item_a", "item_b")
    return segments | {n: field for n, field in FIELDS.items() if n in columns and n not in hidden}


def _with_why(fields: dict[str, Field]) -> dict[str, Field]:
    names = list(fields)
    first = names[: names.index("label_b") + 1]
    return {name: fields[name] for name in first} | WHY | fields


def _sheet(title: str, fields: dict[str, Field], links: list[Row]) -> Sheet:
    columns = [Column(field.title, field.number_format) for field in fields.values()]
    return Sheet(title, columns, [[link[name] for name in fields] for link in links])


def _key(fields: dict[str, Field], options: Options) -> Sheet:
    sheets = dict(SHEETS)
    if not options["negative"]:
        sheets["Substitutes"] += ONLY_FREQUENT
    rows = [[f"The sheet {title}", meaning] for title, meaning in sheets.items()]
    rows += [[field.title, field.meaning] for field in fields.values()]
    return Sheet("Columns", [Column("Name", TEXT), Column("Meaning", TEXT)], rows)
