"""Says how a file was understood. The line is stored with the run, so it names no basket."""

from typing import Any

from sqlassoc.files.layouts import ITEMS
from sqlassoc.files.table import SHOWN_CHARACTERS, Table

N_SHOWN = 3  # items, to keep it a line


def item_columns(table: Table) -> list[dict[str, Any]]:
    """Describe the columns of items for `sql/files/items.sql`."""
    if table.request.is_crosstab:
        return []
    is_categorical = table.request.layout == "categorical"
    return [
        {
            "name": name,
            "is_list": table.types[name].endswith("[]"),
            "prefix": f"{name}=" * is_categorical,
        }
        for name in ([ITEMS] if ITEMS in table.types else table.item_columns())
    ]


def describe(table: Table, n_rows: int, left_out: dict[str, int]) -> str:
    kinds = ", ".join(f"{count:,} {kind}" for kind, count in left_out.items() if count)
    rows = f"{_counted(n_rows, 'row')}, " + (f"left out {kinds}" if kinds else "none left out")
    return "; ".join([*_header(table), rows, *_items(table), *table.notes])


def _header(table: Table) -> list[str]:
    headers = [body.header for body in table.bodies]
    places = {f"header on line {h.n_lines}" if any(h.cells) else "no header" for h in headers}
    files = [_counted(len(headers), "file")] if headers[1:] else []
    sheets = {f"sheet {body.sheet!r}" for body in table.bodies if body.sheet}
    return files + sorted(sheets) + sorted(places)


def _items(table: Table) -> list[str]:
    macros, bins = table.macros, table.request["bins"]
    columns = item_columns(table)
    # The run finds the ranges, so they cannot be counted here.
    cut = [c for c in columns if bins and not table.is_text(c["name"])]
    columns = [column for column in columns if column not in cut]
    parts = [f"{_counted(len(cut), 'column')} of numbers"] if cut else []
    if not columns:
        return parts
    items = macros.staged_items(table.name, columns, table.columns("basket"))
    facts = table.row(macros.item_facts(items, N_SHOWN))
    commonest = f", most often {_listed(facts['commonest'], ', ')}" if facts["commonest"] else ""
    parts.insert(0, _counted(facts["n_items"], "different item") + commonest)
    if n_alike := facts["n_spelt_alike"]:
        examples = ", ".join(
            _listed(spellings[:N_SHOWN], " and ") for spellings in facts["spelt_alike"]
        )
        parts.append(
            f"{n_alike:,} spelt in several ways ({examples}), which merge_spellings would merge"
        )
    return parts


def _listed(items: list[str], between: str) -> str:
    return between.join(repr(item[:SHOWN_CHARACTERS]) for item in items)


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
