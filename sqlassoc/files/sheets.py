"""Reads a sheet of a workbook as delimited text."""

import csv
import io
import posixpath
import re
import zipfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from sqlassoc.errors import SourceError
from sqlassoc.files import delimited, first_try
from sqlassoc.files.delimited import Body
from sqlassoc.files.header import WHOLE_LINE, Header, find_header
from sqlassoc.files.lines import SAMPLE_LINES
from sqlassoc.files.request import Request

XML_BLOCK_BYTES = 1 << 22

# calamine gives such a cell as an empty one. A formula whose result is empty text has t="str".
_FORMULA_WITHOUT_VALUE = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str"[^>]*><f[^>]*(?:/>|>[^<]*</f>)<v)[^>]*>'
    rb"<f[^>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>"
)

Cells = list[Any]


def read_workbook(path: str, request: Request, copy: Path) -> Body:
    """Read the first sheet that has the named columns. Hidden sheets come last."""
    # The sheet is written with a delimiter that its cells do not hold, so a list stays one cell.
    request = Request(request.options | {"delimiter": WHOLE_LINE}, request.engine)
    refusals = []
    try:
        with CalamineWorkbook.from_path(path) as book, ThreadPoolExecutor(1) as worker:
            sheets = [
                sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet
            ]
            for found in sorted(
                sheets, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible
            ):
                formulas = worker.submit(_formulas_without_values, path, found.name)
                sheet = book.get_sheet_by_name(found.name, load_merged_cells=True)
                if sheets[1:] and sheet.width < 2 and request.layout != "list":
                    continue  # notes, as a table has several columns
                try:
                    body = _read_sheet(path, sheet, request, copy)
                except SourceError as refusal:
                    refusals.append(refusal)
                    continue
                _check_formulas(formulas.result(), body, request)
                return replace(body, sheet=found.name) if sheets[1:] else body
    except (OSError, CalamineError, zipfile.BadZipFile) as error:
        raise SourceError(f"Could not read {path} as a workbook: {error}") from None
    raise refusals[0] if refusals else SourceError(f"No sheet of {path} has several columns.")


def _read_sheet(path: str, sheet: CalamineSheet, request: Request, copy: Path) -> Body:
    rows = _rows(sheet)
    lines = delimited.first_lines(_as_text(islice(rows, SAMPLE_LINES), WHOLE_LINE), request)
    first_try.check_lines(path, lines, request)
    header = find_header(lines, request)
    rest = _as_text(_without_unread_cells(rows, header, request), header.delimiter)
    return delimited.copy_body(path, header, lines, rest, request, copy)


def _rows(sheet: CalamineSheet) -> Iterator[Cells]:
    """Yield the rows from the cell A1. A cell that is merged downwards fills its rows."""
    if not sheet.start:
        return
    margin = [""] * sheet.start[1]
    merged: dict[int, list[int]] = {}
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or []:
        for number in range(top + 1, bottom + 1):
            merged.setdefault(number, []).append(column)
    above: Cells = []
    rows: Iterator[Cells] = sheet.iter_rows(preserve_errors=True)
    for number, cells in enumerate(rows):
        row = margin + cells
        for place in merged.get(number, ()):
            if place < len(row):
                row[place] = above[place]
        yield row
        above = row


def _without_unread_cells(
    rows: Iterable[Cells], header: Header, request: Request
) -> Iterable[Cells]:
    """Blank the cells that the run does not read, as making text of them takes most of the time."""
    names = delimited.distinct_names(header.cells, request)
    places = [place for place, name in enumerate(names) if request.reads(name)]
    if len(places) in (0, len(names)):
        return rows

    def blanked(row: Cells) -> Cells:
        kept: Cells = [""] * (places[-1] + 1)
        for place in places:
            if row[place] == "":  # so the other cells tell whether the row is blank, or a total
                return row
            kept[place] = row[place]
        return kept

    return map(blanked, rows)


def _as_text(rows: Iterable[Cells], delimiter: str) -> io.StringIO:
    text = io.StringIO(newline=None)
    csv.writer(text, delimiter=delimiter).writerows(map(_as_shown, row) for row in rows)
    text.seek(0)
    return text


def _as_shown(cell: Any) -> Any:
    if type(cell) is float:
        return int(cell) if cell.is_integer() else cell
    return cell.value if type(cell) is CellError else cell


def _formulas_without_values(path: str, sheet: str) -> list[tuple[str, int]]:
    """List such cells, as their column's letters and their row's number."""
    found = []
    with zipfile.ZipFile(path) as book, book.open(_part_of(book, sheet)) as part:
        rest = b""
        while block := part.read(XML_BLOCK_BYTES):
            rows, _, rest = (rest + block).rpartition(b"row>")
            if b"<f" in rows:
                found += _FORMULA_WITHOUT_VALUE.findall(rows)
    return [(letters.decode(), int(number)) for letters, number in found]


def _part_of(book: zipfile.ZipFile, sheet: str) -> str:
    sheets = ElementTree.fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    [attributes] = [entry.attrib for entry in sheets if entry.get("name") == sheet]
    [key] = [value for name, value in attributes.items() if name.endswith("}id")]
    links = ElementTree.fromstring(book.read("xl/_rels/workbook.xml.rels"))
    [target] = [link.attrib["Target"] for link in links if link.get("Id") == key]
    return posixpath.join("/xl", target).lstrip("/")


def _check_formulas(cells: list[tuple[str, int]], body: Body, request: Request) -> None:
    if not cells:
        return
    from openpyxl.utils import get_column_letter

    names = {get_column_letter(place): name for place, name in enumerate(body.names, start=1)}
    last = body.header.n_lines + body.copy.read_bytes().count(b"\n")
    for letters, number in cells:
        is_data = number > body.header.n_lines and (number <= last or not body.n_footer_rows)
        if is_data and request.reads(names.get(letters, "")):
            raise SourceError(
                f"The cell {letters}{number} of {body.source} holds a formula but not its result."
                " Open the workbook in a spreadsheet and save it, which stores the results."
            )
