"""Types each column for its use. Identifiers stay text, so `where` gets columns of its own."""

import re
from functools import cache, partial

from sqlassoc.errors import OptionError
from sqlassoc.files import words
from sqlassoc.files.condition import Mention, Use
from sqlassoc.files.long_names import NAME_BYTES
from sqlassoc.files.table import Table
from sqlassoc.files.values import Reading, reading_for

_IDENTIFIERS = ("basket", "item", "by", "customer", "label", "category", "row", "column")
_ANY_ORDER = [Use.NUMBER, Use.DATE, Use.CLOCK]
_PLURALS = {
    Use.NUMBER: "numbers",
    Use.DATE: "dates",
    Use.CLOCK: "times",
    Use.TRUTH: "true or false",
}


def type_columns(table: Table) -> str | None:
    """Type the columns of `value`, `bins`, `time` and `where`. Returns the condition for the result."""
    typed = _amounts(table) | _times(table)
    compared: dict[str, str] = {}
    replacements = {}
    read = cache(partial(_reading_in_where, table))
    for mention in table.request.condition.mentions:
        if not (column := table.find(mention.name)):
            continue
        cell = table.macros.staged_cell(column)
        sql = cell
        if table.is_text(column) and mention.use is Use.PRESENCE:
            sql = _without_missing(table, column)
        elif _is_read(table, column, mention.use) and (reading := read(column, mention.use)):
            _check_dates_are_iso(mention, reading)
            sql = _as_read(table, column, reading)
        # The other layouts take their columns apart.
        stays = table.request.layout == "long" and column not in typed
        if sql != cell or not stays or len(column.encode()) > NAME_BYTES:
            column = compared.setdefault(sql, f"sqlassoc_where_{len(compared) + 1}")
        replacements[mention] = table.macros.identifier(column)
    table.rewrite(typed | {name: sql for sql, name in compared.items()})
    table.own_columns += compared.values()
    return table.request.condition.with_columns(replacements)


def _is_read(table: Table, column: str, use: Use) -> bool:
    """A frame's category is text too, but keeps its own order."""
    is_category = table.types[column].startswith("ENUM")
    return table.is_text(column) or (is_category and use in _ANY_ORDER)


def _amounts(table: Table) -> dict[str, str]:
    """Give the SQL of the columns that are summed or cut."""
    bins, keys = table.request["bins"], table.columns("basket", "by", "customer")
    wanted = dict.fromkeys(table.columns("value"), "value")
    if table.request.layout == "categorical" and isinstance(bins, dict):
        wanted |= {name: f"bins of {name}" for name in table.columns("bins")}
    elif table.request.layout == "categorical" and bins:
        wanted |= dict.fromkeys(table.item_columns(), "bins")
    return {
        column: _as_read(table, column, reading)
        for column, option in wanted.items()
        if table.is_text(column) and column not in keys
        if (reading := reading_for(table, column, [Use.NUMBER], option))
    }


def _times(table: Table) -> dict[str, str]:
    return {
        column: _as_read(table, column, reading)
        for column in table.columns("time")
        if _is_read(table, column, Use.DATE)
        if (reading := reading_for(table, column, [Use.DATE], "time"))
    }


def _reading_in_where(table: Table, column: str, use: Use) -> Reading | None:
    is_identifier = column in table.columns(*_IDENTIFIERS)
    if use is Use.TEXT or (use is Use.UNKNOWN and is_identifier):
        return None
    return reading_for(
        table, column, _ANY_ORDER if use in (Use.ORDER, Use.UNKNOWN) else [use], "where"
    )


def _as_read(table: Table, column: str, reading: Reading) -> str:
    note = f"{column} read as {_PLURALS[reading.use]}, {reading.note}"
    if reading.note and note not in table.notes:
        table.notes.append(note)
    return str(table.macros.read_column(table.name, column, reading.sql))


def _without_missing(table: Table, column: str) -> str:
    """Among numbers, dates and codes, NA is a missing value. Among words it is one of them."""
    macros = table.macros
    has_missing = table.count(macros.is_one_of(column, words.MISSING))
    if has_missing and not table.count(macros.is_like_but_not(column, r"\D*", words.MISSING)):
        return str(macros.null_if_one_of(column, words.MISSING))
    return str(macros.staged_cell(column))


def _check_dates_are_iso(mention: Mention, reading: Reading) -> None:
    for text in mention.texts if reading.use is Use.DATE else []:
        if not re.match(r"\d{4}[-/]\d+[-/]\d", text):
            raise OptionError(
                f"where compares the dates of {mention.name!r} with {text!r}."
                " Write that date as year, month and day, like '2011-03-15'."
            )
