"""Writes rows to a sheet, so that a spreadsheet shows each value as it is."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from sqlassoc.errors import LimitError

SHEET_ROWS = 1_048_575  # below the header
CELL_CHARACTERS = 32_767
NUMBER_DIGITS = 15  # a spreadsheet rounds a number to these

# What XML cannot carry is written as _x001F_, and so is a "_" that would seem to start such a code.
_NEEDS_CODE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def check_fits(n_rules: int) -> None:
    if n_rules > SHEET_ROWS:
        raise LimitError(
            f"A sheet holds {SHEET_ROWS:,} rules, not {n_rules:,}. Save as CSV or Parquet."
        )


def write_workbook(columns: list[str], rows: Iterable[Sequence[Any]], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    book = Workbook(write_only=True)
    sheet = book.create_sheet("rules")

    def as_cell(value: Any) -> Any:
        if value is None or _is_sheet_number(value):
            return value
        cell = WriteOnlyCell(sheet, _as_sheet_text(str(value)))
        cell.data_type = "s"  # or =1+1 would be a formula
        return cell

    try:
        for row in chain([columns], rows):
            sheet.append([as_cell(value) for value in row])
    finally:
        book.save(path)  # which also removes openpyxl's own scratch file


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
