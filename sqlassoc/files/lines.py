"""The first lines of delimited text, as rows of cells."""

import csv
from collections.abc import Iterable

HEADER_WITHIN = 100  # lines
SAMPLE_LINES = 1000
"""Enough for most items of the first line to occur again, if it is a basket."""
TITLE_WITHIN = 10  # lines. A blank line further down is a gap in the data.

Row = list[str]


def cells_of(line: str, delimiter: str) -> Row:
    cut = line[: csv.field_size_limit()].rstrip("\n")
    return [
        cell.strip() for cell in next(csv.reader([cut], delimiter=delimiter, skipinitialspace=True))
    ]


def filled(row: Iterable[str]) -> Row:
    return [cell for cell in row if cell]
