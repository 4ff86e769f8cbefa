"""Finds the header and the delimiter of delimited text, from its first lines."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, takewhile
from typing import NoReturn

from sqlassoc.errors import OptionError, SourceError
from sqlassoc.files import words
from sqlassoc.files.request import Request, folded
from sqlassoc.macros import common_macros

HEADER_WITHIN = 100  # lines
SAMPLE_LINES = 1000
"""Enough for most items of the first line to occur again, if it is a basket."""
TITLE_WITHIN = 10  # lines. A blank line further down is a gap in the data.
ONE_LONE_BASKET_IN = 20
"""If fewer baskets than this share no item with another, a first line that shares none is suspect."""
SNIFFED_CHARACTERS = 20_000  # more would make the sniffer slower than a small run
DELIMITERS = [",", ";", "\t", "|"]
WHOLE_LINE = "\x1f"
"""A delimiter that no text holds."""

# Excel's hint at the delimiter, the fence around code in Markdown, and a comment.
_PREAMBLE = re.compile(r"(sep=.|```\w*|# .*)\s*")
_ENDS_IN_QUOTES = re.compile(r'(^|[,;\t|\x1f])"[^"]*$')
_SET_HEADER = "If line {0} is the header, set header={0}. If the file has none, set header=0."

Row = list[str]


@dataclass
class Header:
    delimiter: str
    n_lines: int
    """The lines above the data: any title, and the header."""
    cells: Row = field(default_factory=list)
    """Empty if there is no header."""


def find_header(lines: list[str], request: Request) -> Header:
    start = len(list(takewhile(_PREAMBLE.fullmatch, lines)))
    check_is_not_empty(lines[start:])
    given = request["header"]
    if given == 0:
        return Header(_body_delimiter(lines[start:], request), start)
    if given:
        header = _header_at(lines, given - 1, request)
    elif names := _names_to_find(lines, request):
        header = _header_with(names, lines, request)
    else:
        delimiter = _body_delimiter(lines[start:], request)
        rows = [cells_of(_record_at(lines, index)[0], delimiter) for index in range(len(lines))]
        index = _unnamed_header(rows, start, delimiter, request)
        if index is None:
            return Header(delimiter, start)
        return _header_at(lines, index, request, delimiter)
    if request.layout == "list" and len(header.cells) == 1:
        header.delimiter = _body_delimiter(lines[header.n_lines :], request, is_one_column=True)
    return header


def check_is_not_empty(lines: list[str]) -> None:
    if not any(re.search(r'[^\s,;|"]', line) for line in lines):
        raise SourceError("The file is empty.")


def cells_of(line: str, delimiter: str) -> Row:
    cut = line[: csv.field_size_limit()].rstrip("\n")
    return [
        cell.strip() for cell in next(csv.reader([cut], delimiter=delimiter, skipinitialspace=True))
    ]


def filled(row: Iterable[str]) -> Row:
    return [cell for cell in row if cell]


def delimiter_of(lines: list[str], request: Request) -> str:
    given = request["delimiter"]
    if given in ("tab", "\\t"):
        return "\t"
    if given and len(given) != 1:
        raise OptionError(f"delimiter must be one character, or tab, not {given!r}.")
    return given or _sniff("".join(lines))


def _sniff(sample: str) -> str:
    if not any(delimiter in sample for delimiter in DELIMITERS if delimiter != ","):
        return ","
    from clevercsv import Detector  # slow to import

    dialect = Detector().detect(
        sample[:SNIFFED_CHARACTERS], delimiters=DELIMITERS, method="consistency"
    )
    return (dialect and dialect.delimiter) or ","


def _header_at(lines: list[str], index: int, request: Request, delimiter: str = "") -> Header:
    text, n_lines = _record_at(lines, index)
    delimiter = delimiter or delimiter_of([text], request)
    return Header(delimiter, index + n_lines, cells_of(text, delimiter))


def _record_at(lines: list[str], index: int) -> tuple[str, int]:
    """Give a row as one line, and how many it took. A name that is wrapped in a sheet takes several."""
    first, *following = lines[index : index + TITLE_WITHIN] or [""]
    text = first
    if _ENDS_IN_QUOTES.search(first) and first.count('"') % 2:
        for n_lines, line in enumerate(following, start=2):
            text = text.rstrip("\n") + " " + line
            if not text.count('"') % 2:
                return text, n_lines
    return first, 1


def _names_to_find(lines: list[str], request: Request) -> list[str]:
    """Give the names that mark the header. A file without one has column1 too, and `where` may read that."""
    if names := [name for name in request.required if not words.POSITION.fullmatch(name)]:
        return names
    cells = set(map(folded, re.split(r'[,;\t|\x1f"\n]', "".join(lines[:HEADER_WITHIN]))))
    return [name for name in request.required + request.condition.names if folded(name) in cells][
        :1
    ]


def _header_with(names: list[str], lines: list[str], request: Request) -> Header:
    wanted = set(map(folded, names))
    for index, line in enumerate(lines[:HEADER_WITHIN]):
        text = line.lower().replace('""', '"')
        if all(name in text for name in wanted) or (index < TITLE_WITHIN and line.count('"') % 2):
            header = _header_at(lines, index, request)
            if wanted <= set(map(folded, header.cells)):
                return header
    _refuse_missing(names, lines, request)


def _refuse_missing(names: list[str], lines: list[str], request: Request) -> NoReturn:
    delimiter = delimiter_of(lines[:HEADER_WITHIN], request)
    rows = [cells_of(line, delimiter) for line in lines[:HEADER_WITHIN]]
    wanted = set(map(folded, names))
    cells = max(rows, key=lambda row: (len(wanted & set(map(folded, row))), len(filled(row)) > 1))
    missing = next((name for name in names if folded(name) not in map(folded, cells)), names[0])
    hint = common_macros().did_you_mean(missing, cells)
    raise SourceError(
        f"No line in the first {HEADER_WITHIN} has the column {missing!r}."
        + (hint or f" The likeliest header holds {str(cells[:20])[1:-1][:300]}.")
        + " If the file has no header, set header=0 and name the columns column1, column2 and so on."
    )


def _body_delimiter(lines: list[str], request: Request, is_one_column: bool = False) -> str:
    if request.layout != "list" or request["delimiter"]:
        return delimiter_of(lines, request)
    # A sniffer would take what stands between a list's items for what stands between columns.
    last = [line for line in lines if line.strip()][-TITLE_WITHIN:]
    if any(words.LIST_LITERAL.fullmatch(line.strip()) for line in last):
        return WHOLE_LINE
    separator = (request["separator"] or "").strip(" ")
    for delimiter in [] if is_one_column else DELIMITERS:
        widths = [len(cells_of(line, delimiter)) for line in last]
        if delimiter != separator and 1 not in widths[len(widths) // 2 :]:
            return delimiter
    return separator if separator in DELIMITERS else WHOLE_LINE


def _unnamed_header(rows: list[Row], start: int, delimiter: str, request: Request) -> int | None:
    """Find the index of the header where the options name no column that it would hold."""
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
