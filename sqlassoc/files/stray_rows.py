"""Leaves out the rows of a file that belong to no basket."""

from sqlassoc.files import words
from sqlassoc.files.table import Table

# Among codes such as EMEA and DE, NA is North America or Namibia.
_CODE = "[A-Z]{2,5}"


def leave_out_stray_rows(table: Table) -> dict[str, int]:
    """Returns how many rows there were of each kind. Those with no basket stay, for the run to skip."""
    macros, baskets = table.macros, table.columns("basket")
    n_repeated = _remove(table, macros.repeats_a_header(_headers(table)))
    n_totals = sum(body.n_footer_rows for body in table.bodies)
    if table.bodies and baskets and table.request.layout == "long":
        n_totals += _remove(
            table, macros.is_subtotal(baskets, table.columns("item")[0], words.TOTAL)
        )

    for name in filter(table.is_text, baskets if table.bodies else []):
        if table.count(macros.is_one_of(name, words.MISSING)):
            has_codes = table.count(macros.is_like_but_not(name, _CODE, words.MISSING))
            missing = [word for word in words.MISSING if word != "NA" or not has_codes]
            table.rewrite({name: macros.null_if_one_of(name, missing)})
    return {
        "with the header again": n_repeated,
        "of totals or remarks": n_totals,
        "with no basket": table.count(macros.lacks_a_basket(baskets)),
    }


def _headers(table: Table) -> list[dict[str, str]]:
    found: list[dict[str, str]] = []
    for body in table.bodies:
        cells = zip(map(table.find, body.names), body.header.cells, strict=False)
        header = {name: cell for name, cell in cells if name and cell}
        # pandas numbers its columns, and a row of data may hold the same numbers.
        is_like_data = all(map(str.isdigit, header.values())) and table.request.layout != "wide"
        if header and not is_like_data and header not in found:
            found.append(header)
    return found


def _remove(table: Table, condition: str) -> int:
    n_rows = table.count(condition) if condition else 0
    if n_rows:
        table.rewrite({}, without=condition)
    return n_rows
