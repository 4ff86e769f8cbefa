"""Shows the first rows, and the options that most likely fit them, where those are missing."""

import shlex
from itertools import pairwise, zip_longest
from typing import Any

from sqlassoc.errors import OptionError, SourceError
from sqlassoc.files import first_line, header, words
from sqlassoc.files.lines import Row, cells_of, filled
from sqlassoc.files.request import Request, folded
from sqlassoc.text import printable

SHOWN_ROWS = 5
SHOWN_CHARACTERS = 100  # of a row, to fit a terminal
SEPARATORS = [",", ";", "|"]

Guess = dict[str, Any]


def missing_option(request: Request) -> str | None:
    """Say what a source in the long layout lacks."""
    if request.is_crosstab or request.layout != "long":
        return None
    if not request["basket"]:
        return "basket needs a value: the column that identifies a basket. If each row is a whole basket, set layout."
    return None if request["item"] else NO_ITEM


NO_ITEM = "item needs a value: the one column that holds the items. If the items are in several columns, set layout."
NO_SEPARATOR = "separator is needed: say what stands between the items of a list."


def check_lines(path: str, lines: list[str], request: Request) -> None:
    """Help before text is parsed, since ragged lines would not pass for the long layout."""
    if problem := missing_option(request):
        header.check_is_not_empty(lines)
        is_literals = words.LIST_LITERAL.fullmatch(lines[-1].strip())
        delimiter = header.WHOLE_LINE if is_literals else header.delimiter_of(lines, request)
        raise help_with(problem, [cells_of(line, delimiter) for line in lines], path, request)


def help_with(problem: str, rows: list[Row], path: str | None, request: Request) -> OptionError:
    """Make the error for a source's first rows, which may start with a header. A frame has no path."""
    shown = [printable(" | ".join(row))[:SHOWN_CHARACTERS] for row in rows if filled(row)]
    guess = _guess([row for row in rows if filled(row)], request)
    if path is None:
        call = ", ".join(f"{name}={value!r}" for name, value in guess.items())
        command = f"sqlassoc.mine(db, source, {call})"
    else:
        guess |= {"encoding": request["encoding"]} if request["encoding"] else {}
        flags = [
            word
            for name, value in guess.items()
            for part in (value if isinstance(value, list) else [value])
            for word in (f"--{name}", str(part))
        ]
        command = shlex.join(["sqlassoc", "mine", path, *flags])
    lines = [problem, "The first rows are:", *(f"  {row}" for row in shown[:SHOWN_ROWS])]
    return OptionError(
        "\n".join([*lines, "This most likely fits them:", f"  {printable(command)}"])
    )


def _guess(rows: list[Row], request: Request) -> Guess:
    start = first_line.table_start(rows) if _is_table(rows) else 0
    first, below = rows[start], rows[start + 1 :]
    if all(len(filled(row)) == 1 for row in rows):
        return {"layout": "list"} | (
            _list_form([filled(row)[0] for row in rows[1:] or rows], " ") or {}
        )
    if _has_wide_header(first, below):
        return {"layout": "wide"}

    has_header = _is_table(rows) and _is_header(first, below)
    cells = zip_longest(*(below if has_header else rows), fillvalue="")
    names = first if has_header else []
    columns = {
        "".join(names[place : place + 1]) or f"column{place + 1}": list(column)
        for place, column in enumerate(cells)
    }
    no_header = {} if has_header else {"header": 0}
    for name, column in columns.items():
        if (form := _list_form(filled(column))) is not None and len(filled(column)) > len(
            column
        ) / 2:
            return {"layout": "list", "item": name} | form | no_header
    others = [name for name, column in columns.items() if not all(map(words.is_truth, column))]
    if has_header and len(columns) - len(others) > max(1, len(others)):
        return {"layout": "onehot"} | ({"basket": others} if others else {})
    if not _is_table(rows) or _share_values(list(columns.values())):
        return {"layout": "wide"}
    basket = request["basket"] or _basket_column(columns)
    if not basket:
        return {"layout": "categorical"} | no_header
    taken = set(map(folded, [basket] if isinstance(basket, str) else basket))
    rest = {name: column for name, column in columns.items() if folded(name) not in taken}
    return {"basket": basket, "item": request["item"] or _item_column(rest or columns)} | no_header


def _is_table(rows: list[Row]) -> bool:
    """Whether the rows are of one length, but for a title and totals."""
    lengths = [len(row) for row in rows[len(rows) // 4 :]]
    return lengths.count(max(lengths)) > 0.9 * len(lengths)


def _has_wide_header(first: Row, below: list[Row]) -> bool:
    is_onehot = all(words.is_truth(cell) for row in below for cell in row[1:])
    try:
        return (
            not is_onehot
            and bool(words.numbered_series(first))
            and first_line.is_wide_header(first, below)
        )
    except SourceError:  # it is wide, with or without a header
        return True


def _is_header(first: Row, below: list[Row]) -> bool:
    if words.numbered_series(first) or first == ["", "0"]:
        return True
    cells_below = {cell for row in below if row != first for cell in filled(row)}
    is_data = any(
        words.NUMBER.fullmatch(cell) or words.LIST_LITERAL.fullmatch(cell) for cell in first
    )
    return not is_data and _list_form(first[-1:]) is None and cells_below.isdisjoint(first)


def _list_form(cells: list[str], *more_separators: str) -> Guess | None:
    """Give the options for a column of lists, or None if it holds none."""
    if cells and all(map(words.LIST_LITERAL.fullmatch, cells)):
        return {}
    texts = (
        cells if more_separators else [cell for cell in cells if not words.NUMBER.fullmatch(cell)]
    )
    for separator in [*SEPARATORS, *more_separators]:
        # A few names of products hold a comma.
        if 2 * sum(separator in text for text in texts) >= max(1, len(cells)):
            return {"separator": separator}
    return None


def _share_values(columns: list[list[str]]) -> bool:
    """Whether the last columns draw on the same items. Those of a table hold different things."""
    texts = [{cell for cell in column if not words.is_truth(cell)} for column in columns]
    texts = [{cell for cell in column if not words.NUMBER.fullmatch(cell)} for column in texts]
    pairs = [(one, other) for one, other in pairwise(texts) if one and other]
    return bool(pairs) and 2 * sum(not one.isdisjoint(other) for one, other in pairs) > len(pairs)


def _basket_column(columns: dict[str, list[str]]) -> str | None:
    """A basket's rows repeat its id, mostly one after another."""
    repeating = {name: cells for name, cells in columns.items() if len(set(cells)) < len(cells)}
    named = [
        n for n in repeating if words.ID_NAME.fullmatch(n) and not words.ITEM_NAME.fullmatch(n)
    ]
    grouped = [
        name
        for name, cells in repeating.items()
        if sum(one != other for one, other in pairwise(cells)) == len(set(cells)) - 1
        and any(character.isdigit() for character in cells[0])
    ]
    both = [name for name in named if name in grouped]
    return max(both or named or grouped, key=lambda name: len(set(columns[name])), default=None)


def _item_column(columns: dict[str, list[str]]) -> str:
    def likelihood(name: str) -> tuple[bool, bool, int]:
        has_words = any(character.isalpha() for cell in columns[name] for character in cell)
        return bool(words.ITEM_NAME.fullmatch(name)), has_words, len(set(columns[name]))

    return max(columns, key=likelihood)
