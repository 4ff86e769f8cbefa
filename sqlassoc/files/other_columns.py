"""Tells the columns that hold items from an index, an id or a count, where `item` does not say."""

import re
from itertools import chain

from sqlassoc.errors import SourceError
from sqlassoc.files import words
from sqlassoc.files.lines import filled
from sqlassoc.files.table import Table

FEWEST_IN_SEQUENCE = 4
"""Fewer rows may well start with the items 1, 2 and 3."""
FEWEST_ALL_DIFFERENT = 20
"""Fewer rows may well all start with another item."""

_INDEX_NAMES = ("Unnamed: 0", "__index_level_0__")  # what pandas leaves of its index
_NUMBERED = re.compile(r"(\D*)\d+")
_DATE = re.compile(r"\d+[-./ ]\w+[-./ ]\d+([ T,]+\d+:.*)?|\w+ \d+, \d{4}")

Sample = dict[str, list[str]]


def without_other_columns(table: Table) -> list[str]:
    """Drop the columns that cannot hold items, and list the rest. Refuses those that may or may not."""
    columns, layout = table.item_columns(), table.request.layout
    if len(columns) < 2:
        return columns
    sample = {
        name: ["" if cell in words.MISSING else cell for cell in cells]
        for name, cells in table.sample(columns).items()
    }
    others = {name: "an index" for name in columns if _is_index(table, name, sample[name])}
    blank = [name for name in columns if words.POSITION.fullmatch(name) and not any(sample[name])]
    rest = {name: cells for name, cells in sample.items() if name not in [*others, *blank]}
    if layout == "list":
        others |= _beside_lists(rest)
    elif layout == "wide":
        others |= _beside_cells(rest)
    elif layout == "onehot":
        others |= _beside_truths(rest, table.request["exclude"] or [])
    table.notes += [f"{name} left out as {kind}" for name, kind in others.items()]
    table.rewrite({}, dropped=[*others, *(blank if layout == "list" and rest else [])])
    return table.item_columns()


def _is_index(table: Table, name: str, cells: list[str]) -> bool:
    is_unnamed = name == "column1" and any(filled(body.header.cells[1:]) for body in table.bodies)
    if not (is_unnamed or name in _INDEX_NAMES):
        return False
    return _are_different(cells) or all(map(str.isdigit, cells))


def _are_different(cells: list[str]) -> bool:
    return len(set(filled(cells))) == len(cells) > 1


def _stem(cells: list[str]) -> str | None:
    """Give what stands before the number in all cells, as T does in T1 and T2."""
    stems = {found[1] if (found := _NUMBERED.fullmatch(cell)) else None for cell in cells}
    return stems.pop() if len(stems) == 1 else None


def _are_all(pattern: re.Pattern[str], cells: list[str]) -> bool:
    return any(cells) and all(map(pattern.fullmatch, filled(cells)))


def _beside_lists(sample: Sample) -> dict[str, str]:
    name, cells = next(iter(sample.items()), ("", []))
    is_id = words.ID_NAME.fullmatch(name) or (
        words.POSITION.fullmatch(name) and _stem(cells) is not None
    )
    return {name: "an id"} if len(sample) == 2 and is_id and _are_different(cells) else {}


def _beside_cells(sample: Sample) -> dict[str, str]:
    """Look at the columns of a wide table: outside its numbered ones, or else up to the first of items."""
    series = words.numbered_series([name for name in sample if not words.POSITION.fullmatch(name)])
    found: dict[str, str] = {}
    for name in [name for name in sample if name not in series][: len(sample) - 1]:
        others = series or [other for other in sample if other != name and other not in found]
        if kind := _kind_beside_cells(
            name, sample[name], [sample[other] for other in others], bool(series)
        ):
            found[name] = kind
        elif words.POSITION.fullmatch(name):
            break
    return found


def _kind_beside_cells(
    name: str, cells: list[str], others: list[list[str]], are_named: bool
) -> str | None:
    items = filled(chain(*others))
    stem = _stem(cells)
    are_like_items = 2 * sum(_stem([item]) == stem for item in items) >= len(items)
    counts = [str(len(filled(row))) for row in zip(*others, strict=True)]
    if cells == counts and cells and (are_named or not are_like_items or len(set(cells)) > 1):
        return "a count of items"
    is_apart = stem is not None and (are_named or not are_like_items)
    if _are_different(cells) and (is_apart or words.ID_NAME.fullmatch(name)):
        return "an id"
    if _are_all(_DATE, cells) and not _are_all(_DATE, items):
        return "dates"
    has_words = 2 * sum(bool(words.NUMBER.fullmatch(item)) for item in items) < len(items)
    is_numbers = _are_all(words.NUMBER, cells) and (are_named or has_words)
    if is_numbers and are_named and not words.ID_NAME.fullmatch(name):
        return "numbers"
    if is_numbers or (stem is not None and _could_be_ids(cells, items)):
        raise _doubt(name, "ids or other numbers", "name the columns of items with item")
    return None


def _could_be_ids(cells: list[str], items: list[str]) -> bool:
    if not _are_different(cells):
        return False
    numbers = sorted(int(re.sub(r"\D", "", cell)) for cell in cells)
    if numbers[-1] - numbers[0] == len(cells) - 1:
        return len(cells) >= FEWEST_IN_SEQUENCE
    return len(cells) >= FEWEST_ALL_DIFFERENT and 2 * len(set(items)) < len(items)


def _beside_truths(sample: Sample, excluded: list[str]) -> dict[str, str]:
    odd = {
        name: cells for name, cells in sample.items() if not all(map(words.is_truth, set(cells)))
    }
    found = {}
    for name, cells in odd.items():
        is_named_id = words.ID_NAME.fullmatch(name)
        # A count of an item is 0 in some baskets. An id may be 0 once.
        has_no_zeros = all(re.search(r"[^0.,]", cell) for cell in cells) or _are_different(cells)
        is_rare = len(sample) > 2 * len(odd) or name == next(iter(sample))
        stands_out = is_rare and len(cells) >= FEWEST_IN_SEQUENCE
        if name in excluded:
            found[name] = "excluded"
        elif _are_different(cells) and (is_named_id or _stem(cells)):
            found[name] = "an id"
        elif _are_all(_DATE, cells):
            found[name] = "dates"
        elif has_no_zeros and (is_named_id or stands_out) and _are_all(words.NUMBER, cells):
            raise _doubt(
                name, "ids or amounts", "name it in exclude, or the columns of items with item"
            )
    return found


def _doubt(name: str, kind: str, remedy: str) -> SourceError:
    return SourceError(
        f"The column {name!r} seems to hold {kind}, not items."
        f" If it identifies the basket, set basket={name!r}. Otherwise {remedy}."
    )
