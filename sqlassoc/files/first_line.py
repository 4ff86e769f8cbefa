"""Tells a header from a title or a basket, where the options name no column that it would hold."""

import re
from collections import Counter
from itertools import chain

from sqlassoc.errors import SourceError
from sqlassoc.files import words
from sqlassoc.files.lines import HEADER_WITHIN, TITLE_WITHIN, Row, filled
from sqlassoc.files.request import Request

ONE_LONE_BASKET_IN = 20
"""If fewer baskets than this share no item with another, a first line that shares none is suspect."""

_SET_HEADER = "If line {0} is the header, set header={0}. If the file has none, set header=0."


def unnamed_header(rows: list[Row], start: int, delimiter: str, request: Request) -> int | None:
    """Find the index of the header, if there is one."""
    if request.layout == "wide":
        return _wide_header(rows, start)
    if request.layout == "list":
        return _list_header(rows, start, delimiter, request)
    index = table_start(rows, start)
    if not looks_like_header(rows[index], rows[index + 1 :]):
        raise SourceError(
            f"Line {index + 1} looks like a row of data, not a header. "
            + _SET_HEADER.format(index + 1)
        )
    return index


def table_start(rows: list[Row], start: int = 0) -> int:
    """Find the first row of a table of several columns, below any title."""
    is_text = [bool(filled(row)) and not row[0].startswith("#") for row in rows]
    sizes = [len(filled(row)) * text for row, text in zip(rows, is_text, strict=True)]
    # Details of an export, such as "Date,2024-01-31", stand above a blank line and are narrower.
    for gap in range(start + 1, min(TITLE_WITHIN, len(rows) - 1)):
        if not sizes[gap] and max(sizes[start:gap]) < sizes[gap + 1]:
            start = gap + 1
    tops = range(start, min(HEADER_WITHIN, len(rows)))
    wide = (
        i
        for i in tops
        if sizes[i] > 1 or (sizes[i] and not rows[i][0] and _is_first_index(rows, i))
    )
    index = next(wide, next((i for i in tops if sizes[i]), start))
    # Names of groups of columns stand above the columns' own, with gaps between them.
    has_gaps = sizes[index + 1 :] and sizes[index] + (not rows[index][0]) < sizes[index + 1]
    is_names = has_gaps and not any(map(words.NUMBER.fullmatch, rows[index + 1]))
    return (
        index + 1 if is_names and looks_like_header(rows[index + 1], rows[index + 2 :]) else index
    )


def _is_first_index(rows: list[Row], index: int) -> bool:
    """Whether the next row starts as the index of a pandas or R frame does."""
    return any(row[:1] in (["0"], ["1"]) for row in rows[index + 1 : index + 2])


def looks_like_header(row: Row, below: list[Row]) -> bool:
    """A row is data if most of its cells occur again further down their columns."""
    if words.numbered_series(row) and not all(map(words.is_truth, row)):
        return True
    others = [other for other in below if other != row]
    repeated = [
        place
        for place, cell in enumerate(row)
        if cell and any(cell in other[place : place + 1] for other in others)
    ]
    return 2 * len(repeated) <= len(filled(row))


def _wide_header(rows: list[Row], start: int) -> int | None:
    for index, row in enumerate(rows[start:TITLE_WITHIN], start):
        is_top = not any(len(filled(above)) > 2 for above in rows[start:index])
        if is_top and is_wide_header(row, rows[index + 1 :], index):
            return index
    _check_no_title(rows, start)
    _check_starts_with_basket(rows, start)
    return None


def is_wide_header(row: Row, below: list[Row], index: int = 0) -> bool:
    cells = set(chain.from_iterable(filled(other) for other in below if other != row))
    series = words.numbered_series(row)
    if not series:
        return _are_names(row) and cells.isdisjoint(row)
    stem = series[0].rstrip("0123456789")
    item_cells = (
        cell for other in below if other != row for cell in other[row.index(series[0]) :][1:]
    )
    if not any(re.fullmatch(rf"{re.escape(stem)}\d+(\.0)?", cell) for cell in item_cells):
        return bool(cells) and (not stem or cells.isdisjoint(series))
    # The items are like these names. pandas counts from 0, and pads every row to the full width.
    if series[0] != "0" or any(len(other) != len(row) for other in below if other):
        return False
    if not row[0]:  # over its index
        return True
    raise SourceError(
        f"Line {index + 1} could be a header or a basket of the items 0, 1 and so on. "
        + _SET_HEADER.format(index + 1)
    )


def _are_names(row: Row) -> bool:
    names = [
        words.ITEM_NAME.fullmatch(cell) or words.ID_NAME.fullmatch(cell) for cell in filled(row)
    ]
    return bool(names) and all(names) and any(len(cell) > 2 for cell in row)


def _check_no_title(rows: list[Row], start: int) -> None:
    """A title cannot be told from baskets, but a lone blank line below it gives it away."""
    last = max(index for index, row in enumerate(rows) if filled(row))
    gaps = [index for index in range(start + 1, last) if not filled(rows[index])]
    if gaps and gaps[-1] < TITLE_WITHIN:
        above = set(filled(chain.from_iterable(rows[start : gaps[-1]])))
        if above and above.isdisjoint(chain.from_iterable(rows[gaps[-1] :])):
            raise SourceError(
                f"The text above the blank line {gaps[-1] + 1} could be a title or baskets."
                f" To start below that line, set header={gaps[-1] + 1}. To read all lines, set header=0."
            )


def _check_starts_with_basket(rows: list[Row], start: int) -> None:
    """A header in any language shares no cell with the other lines, where baskets nearly all do."""
    index = next(index for index in range(start, len(rows)) if filled(rows[index]))
    first, *below = (set(filled(row)) for row in rows[index:] if filled(row))
    counts = Counter(chain.from_iterable(below))
    if not below or not first.isdisjoint(counts) or all(map(str.isdigit, first)):
        return
    n_lone = sum(all(counts[item] == 1 for item in basket) for basket in below)
    stands_out = (n_lone + 1) * ONE_LONE_BASKET_IN <= len(below)
    if stands_out or any(_are_names([cell]) for cell in first):
        raise SourceError(
            f"Line {index + 1} could be a header, as no other line holds any of its items. "
            + _SET_HEADER.format(index + 1)
        )


def _list_header(rows: list[Row], start: int, delimiter: str, request: Request) -> int | None:
    separator = request["separator"]
    if is_table_of_lists(rows, delimiter, separator):
        index = table_start(rows, start)
        is_data = any(_is_list(cell, separator) for cell in rows[index]) or (
            rows[index][0].isdigit() and not words.numbered_series(rows[index])
        )
        return None if is_data and not _are_names(rows[index]) else index

    lists = [_pieces(row, separator) for row in rows]
    for index in range(start, min(TITLE_WITHIN, len(rows))):
        is_top = index == start or not filled(rows[index - 1])
        if is_top and _are_names(rows[index]) and rows[index][0] not in chain(*lists[index + 1 :]):
            return index
    _check_no_title(lists, start)
    index = next(index for index in range(start, len(rows)) if lists[index])
    first, below = lists[index], list(chain(*lists[index + 1 :]))
    if not below or words.LIST_LITERAL.fullmatch(first[0]):
        return None
    if words.LIST_LITERAL.fullmatch(below[0]):
        return index
    if all(item.isdigit() for item in below) and first != ["0"]:
        return None if all(item.isdigit() for item in first) else index
    if not separator:
        return None
    if first[1:] or first[0] in below:
        _check_starts_with_basket(lists, start)
        return None
    if first == ["0"] and not any(item.isdigit() for item in below):  # pandas' name for a Series
        return index
    raise SourceError(
        f"Line {index + 1}, {first[0]!r}, could be a header or a basket of one item. "
        + _SET_HEADER.format(index + 1)
    )


def is_table_of_lists(rows: list[Row], delimiter: str, separator: str | None) -> bool:
    """Whether there are columns beside the lists. If not, a line's cells are the items of one list."""
    several = [row for row in rows if len(filled(row)) > 1]
    if delimiter != (separator or "").strip(" "):
        return bool(several)
    return any(_is_list(cell, delimiter) for row in several for cell in row)


def _is_list(cell: str, separator: str | None) -> bool:
    return bool(words.LIST_LITERAL.fullmatch(cell) or (separator and separator in cell))


def _pieces(row: Row, separator: str | None) -> Row:
    if not separator or any(map(words.LIST_LITERAL.fullmatch, row)):
        return filled(row)
    return filled(piece.strip() for cell in row for piece in cell.split(separator))
