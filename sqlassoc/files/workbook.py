"""Writes rows to a sheet, so that a spreadsheet shows each value as it is."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from sqlassoc.errors import LimitError

SHEET_ROWS = 1_048_575  # below the header
CELL_CHARACTERS = 32_767
NUMBER_DIGITS = 15  # a spreadsheet rounds a number to these
# In characters. Longer text wraps, and a header also needs room for its filter's button.
WIDEST_COLUMN, FILTER_BUTTON = 70, 5

# What XML cannot carry is written as _x001F_, and so is a "_" that would seem to start such a code.
_NEEDS_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


class Column(NamedTuple):
    title: str
    number_format: str


class Sheet(NamedTuple):
    title: str
    columns: list[Column]
    rows: list[list[Any]]


def check_fits(n_rules: int) -> None:
    if n_rules > SHEET_ROWS:
        raise LimitError(
            f"A sheet holds {SHEET_ROWS:,} rules, not {n_rules:,}. Save as CSV or Parquet."
        )


def write_workbook(columns: list[str], rows: Iterable[Sequence[Any]], path: Path) -> None:
    """Write one plain sheet of rules, as many as it holds."""
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    sheet = book.create_sheet("rules")
    try:
        for row in chain([columns], rows):
            sheet.append([value if _is_plain(value) else _cell(sheet, value) for value in row])
    finally:
        book.save(path)  # which also removes openpyxl's own scratch file


def write_sheets(sheets: Iterable[Sheet], path: Path) -> None:
    """Write sheets for people to read, with frozen headers, filters and number formats."""
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    try:
        for sheet in sheets:
            _fill(book.create_sheet(sheet.title), sheet)
    finally:
        book.save(path)


def _fill(page: Any, sheet: Sheet) -> None:
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    for place, column in enumerate(sheet.columns):
        texts = (row[place] for row in sheet.rows if isinstance(row[place], str))
        width = max([len(column.title) + FILTER_BUTTON, *(len(text) + 2 for text in texts)])
        page.column_dimensions[get_column_letter(place + 1)].width = min(width, WIDEST_COLUMN)
    page.freeze_panes = "A2"
    page.auto_filter.ref = f"A1:{get_column_letter(len(sheet.columns))}{len(sheet.rows) + 1}"

    header = [_cell(page, column.title) for column in sheet.columns]
    for cell in header:
        cell.font = Font(bold=True)
    page.append(header)
    wrapped = Alignment(wrap_text=True, vertical="top")
    for row in sheet.rows:
        cells = [_cell(page, value) for value in row]
        for cell, column in zip(cells, sheet.columns, strict=True):
            cell.number_format, cell.alignment = column.number_format, wrapped
        page.append(cells)


def _cell(sheet: Any, value: Any) -> Any:
    from openpyxl.cell import WriteOnlyCell

    if _is_plain(value):
        return WriteOnlyCell(sheet, value)
    cell = WriteOnlyCell(sheet, _as_sheet_text(str(value)))
    cell.data_type = "s"  # or =1+1 would be a formula
    return cell


def _is_plain(value: Any) -> bool:
    return value is None or _is_sheet_number(value)


def _is_sheet_number(value: Any) -> bool:
    if isinstance(value, int):
        return len(str(abs(value))) <= NUMBER_DIGITS
    return isinstance(value, float) and math.isfinite(value)


def _as_sheet_text(text: str) -> str:
    text = _NEEDS_CODE.sub(lambda match: f"_x{ord(match[0]):04X}_", text)
    if len(text) > CELL_CHARACTERS:
        raise LimitError(
            f"A cell holds {CELL_CHARACTERS:,} characters, but {text[:20]!r}… has {len(text):,}."
            " Save as CSV or Parquet."
        )
    return text
