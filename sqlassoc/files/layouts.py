"""Makes an array of each row's items, for the layouts in which a row is a basket."""

import re

from sqlassoc.errors import SourceError
from sqlassoc.files import first_try, words
from sqlassoc.files.delimited import SPACES
from sqlassoc.files.lines import filled
from sqlassoc.files.other_columns import without_other_columns
from sqlassoc.files.table import Table

ITEMS = "sqlassoc_items"
"""The column of arrays that takes the place of a wide or a one-hot table's."""

_NUMERIC_OR_BOOLEAN = re.compile(r"\w*INT(EGER)?|DOUBLE|FLOAT|DECIMAL\(.*\)|BOOLEAN")


def gather_items(table: Table) -> None:
    layout = table.request.layout
    if layout == "long":
        return
    columns = table.columns("item") or without_other_columns(table)
    if layout == "list":
        _split_lists(table, columns)
    elif layout == "wide" and columns:
        _gather_cells(table, columns)
    elif layout == "onehot" and columns:
        _gather_names(table, columns)


def help_with(table: Table, problem: str) -> Exception:
    names = [name for name in table.types if name not in table.own_columns]
    rows = [list(row) for row in zip(*table.sample(names).values(), strict=True)]
    has_header = not table.bodies or table.bodies[0].header.cells
    return first_try.help_with(
        problem, [names, *rows] if has_header else rows, table.path, table.request
    )


def _split_lists(table: Table, columns: list[str]) -> None:
    if len(columns) != 1:
        raise help_with(table, first_try.NO_ITEM)
    [column], macros, separator = columns, table.macros, table.request["separator"]
    if not table.is_text(column):
        return
    cells = [
        cell.strip() for cell in filled(table.sample(columns)[column]) if cell not in words.MISSING
    ]
    are_literals = 2 * sum(bool(words.LIST_LITERAL.fullmatch(cell)) for cell in cells) > len(cells)
    if are_literals and (reading := _literal_reading(table, column)):
        items = macros.read_column(table.name, column, reading)
    elif not separator:
        raise help_with(table, first_try.NO_SEPARATOR)
    elif table.path:
        _check_lists_lack_ids(table, column, [cell.split(separator) for cell in cells])
        items = macros.split_items(column, separator, words.MISSING)
    else:
        return
    # JSON may spell an accent as an escape, which only now shows.
    tidied = macros.tidied_cell(items, "VARCHAR[]", SPACES, is_composed=not are_literals)
    table.rewrite({column: tidied if table.path else items})


def _check_lists_lack_ids(table: Table, column: str, lists: list[list[str]]) -> None:
    firsts = [items[0].strip() for items in lists]
    others = filled(item.strip() for items in lists for item in items[1:])
    are_ids = len(set(firsts)) == len(firsts) > 1 and all(map(str.isdigit, firsts))
    if are_ids and others and not any(map(str.isdigit, others)):
        raise SourceError(
            f"Each list in the column {column!r} starts with a different number, which seems to be an id."
            f" To leave it out, set layout='wide' and delimiter={table.request['separator']!r}."
        )


def _literal_reading(table: Table, column: str) -> str | None:
    """Give the reading of cells like ['a', 'b'], unless they only look so, as (a),(b) does."""
    macros, baskets = table.macros, table.columns("basket")
    reading = str(macros.literal_reading(table.request["separator"]))
    fit = table.row(macros.fit_of_readings(table.name, column, [reading], words.MISSING, baskets))
    [n_bad], [cell] = fit["n_bad"], fit["bad_cells"]
    if n_bad and words.LIST_LITERAL.fullmatch(cell) and table.request["separator"]:
        return None
    if n_bad:
        problem = "which is not a list in brackets like the others. Mend that cell."
        raise table.refusal("item", column, cell, problem)
    return reading


def _gather_cells(table: Table, columns: list[str]) -> None:
    if not all(map(table.is_text, columns)):  # the run knows how numbers and text mix
        return
    _check_cells_are_items(table, columns)
    items = table.macros.cells_without_padding(columns, words.MISSING)
    table.rewrite({ITEMS: items}, dropped=columns)


def _check_cells_are_items(table: Table, columns: list[str]) -> None:
    used = {name: cells for name, cells in table.sample(columns).items() if any(cells)}
    for name, cells in used.items():
        # An unquoted list is cut at its commas, so its first cell has only the opening bracket.
        opened = [cell for cell in cells if re.match(r"[\[{(]['\"]|[\[{][^\]}]*([\]}]?)$", cell)]
        joined = [cell for cell in cells if len(used) == 1 and re.search(r"[,;|\t ]", cell)]
        if 2 * len(opened or joined) > len(filled(cells)):
            problem = "which looks like a whole list, not one item. Set layout='list'" + (
                "." if opened else ", and separator to what stands between the items."
            )
            raise table.refusal("layout", name, (opened or joined)[0], problem)


def _gather_names(table: Table, columns: list[str]) -> None:
    macros = table.macros
    others = [name for name in columns if _NUMERIC_OR_BOOLEAN.fullmatch(table.types[name])]
    texts = [name for name in columns if name not in others]
    table.rewrite({name: macros.cell_as_text(name) for name in texts if not table.is_text(name)})
    truth = macros.truth_reading(words.YES, words.NO, words.MISSING)
    baskets = table.columns("basket")
    query = macros.unreadable_onehot_cell(table.name, texts, truth, words.MISSING, baskets)
    if texts and (bad := table.row(query)):
        raise SourceError(
            f"A one-hot cell must be a number, true or false, but {table.place_of(bad['name'], bad['cell'])}."
            " Mend such cells. If the column is not an item, name it in basket, by or exclude."
        )
    table.rewrite({ITEMS: macros.names_present(texts, others, truth)}, dropped=columns)
