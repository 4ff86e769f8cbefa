"""Reads a column of text as the numbers, dates or times that its use calls for."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlassoc.files import words
from sqlassoc.files.condition import Use
from sqlassoc.files.table import Table

MOSTLY = 0.75
"""A column in which more than this share of the cells fit a reading is meant to be read so."""

_NAMED_MONTHS = [
    *(
        f"%d{mark}{month}{mark}{year}"
        for mark in " -"
        for month in ("%b", "%B")
        for year in ("%y", "%Y")
    ),
    *(f"{month} %d{comma} %Y" for month in ("%b", "%B") for comma in (",", "")),
    *("%d. %b %Y", "%d. %B %Y", "%d%b%Y", "%A, %B %d, %Y", "%A, %d %B %Y"),
]
_NOUNS = {
    Use.NUMBER: "a number",
    Use.DATE: "a date",
    Use.CLOCK: "a time",
    Use.TRUTH: "true or false",
}
_REMEDIES = {
    Use.NUMBER: "Mend that cell, or empty it.",
    Use.DATE: "Mend that cell, or set date_format, such as to '%d.%m.%Y'."
    " A spreadsheet's count of days must be saved as a date.",
}


class Reading(NamedTuple):
    use: Use
    sql: str
    note: str = ""
    """For the summary, if it is not the plainest of its kind."""


class Misfit(NamedTuple):
    share: float
    reading: Reading
    cell: str


def reading_for(table: Table, column: str, uses: list[Use], option: str) -> Reading | None:
    """Find the reading that all of a column's cells fit.

    With one use, the column must have a reading. With several, or for bins, it may be text.
    """
    misfits: list[Misfit] = []
    for rivals in (rivals for use in uses for rivals in _readings(table, use)):
        sqls, baskets = [reading.sql for reading in rivals], table.columns("basket")
        fit = table.row(
            table.macros.fit_of_readings(table.name, column, sqls, words.MISSING, baskets)
        )
        fitting = [
            reading for reading, n_bad in zip(rivals, fit["n_bad"], strict=True) if not n_bad
        ]
        if fitting[1:] and fit["disputed"]:
            _check_is_settled(table, column, fit["disputed"], fitting[0].use, option)
            return fitting[0]
        if fitting and fitting[0].use is Use.NUMBER and fit["has_long_integers"]:
            return Reading(Use.NUMBER, table.macros.long_integer_reading())
        if fitting:
            return fitting[0]
        shares = (n_bad / fit["n_rows"] for n_bad in fit["n_bad"])
        misfits += map(Misfit, shares, rivals, fit["bad_cells"], strict=True)

    best = min(misfits, key=lambda misfit: misfit.share)
    may_be_text = len(uses) > 1 or option == "bins"
    if may_be_text and 1 - best.share <= MOSTLY:
        return None
    use = best.reading.use
    problem = f"which is not {_NOUNS[use]}{' like the others' if best.share < 1 else ''}. "
    problem += _REMEDIES.get(use, "Mend that cell.")
    if option == "where":
        problem += " To compare the column as it is written, cast it to text in where."
    elif may_be_text:
        problem += " To leave the column uncut, give bins by column."
    raise table.refusal(option, column, best.cell, problem)


def _readings(table: Table, use: Use) -> Iterator[list[Reading]]:
    """Yield the readings for a use, the likeliest first. Those in one list may both fit a cell."""
    macros = table.macros
    if use is Use.NUMBER:
        notes = {".": "", ",": "with a decimal comma"}
        marks = [table.request["decimal"]] if table.request["decimal"] else list(notes)
        yield [Reading(use, macros.number_reading(mark), notes[mark]) for mark in marks]
    elif use is Use.CLOCK:
        yield [Reading(use, macros.clock_reading())]
    elif use is Use.TRUTH:
        yield [Reading(use, macros.truth_reading(words.YES, words.NO, words.MISSING))]
    elif given := table.request["date_format"]:
        yield [Reading(use, macros.given_date_reading(given), f"as {given}")]
    else:
        yield [Reading(use, macros.iso_date_reading())]
        orders = {"day first": ("%d", "%m"), "month first": ("%m", "%d")}
        yield [
            Reading(use, macros.date_reading(_formats(*parts)), n) for n, parts in orders.items()
        ]
        yield [Reading(use, macros.date_reading([*_NAMED_MONTHS, "%Y.%m.%d", "%Y%m%d"]))]


def _formats(first: str, second: str) -> list[str]:
    # %Y would also take a year of two digits, and leave it in the first century.
    return [mark.join([first, second, year]) for mark in "/.-" for year in ("%y", "%Y")]


def _check_is_settled(table: Table, column: str, cell: str, use: Use, option: str) -> None:
    """Refuse a column that two readings fit, unless custom decides for the first."""
    if use is Use.DATE:
        mark = next(character for character in cell if character in "/.-")
        year = "%Y" if cell.split(mark)[2][:4].isdigit() and cell.split(mark)[2][3:] else "%y"
        day_first, month_first = (
            mark.join([*parts, year]) for parts in (("%d", "%m"), ("%m", "%d"))
        )
        problem = (
            "and all its dates could have the day first or the month first."
            f" Set date_format to {day_first!r} or {month_first!r}."
        )
        raise table.refusal(option, column, cell, problem)
    # Spreadsheets put semicolons between cells where the comma is the decimal mark.
    if "," in cell or any(body.header.delimiter == ";" for body in table.bodies):
        problem = "whose mark could stand before decimals or between thousands. Set decimal to '.' or ','."
        raise table.refusal(option, column, cell, problem)
