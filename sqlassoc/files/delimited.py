"""Readies a text file or a workbook for DuckDB's parser: UTF-8, and the header taken off."""

import csv
import gzip
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO, Any

from sqlassoc.errors import OptionError, SourceError
from sqlassoc.macros import common_macros

HEADER_WITHIN = 100  # lines
# What makes a file slower to read. "é" stands for all that is not ASCII.
MARKS = frozenset('" \t\0é')


@dataclass
class Body:
    """The rows below a header."""

    path: Path
    delimiter: str
    names: list[str]
    marks: set[str]


@contextmanager
def decoded(path: str, encoding: str | None) -> Iterator[IO[str]]:
    """Open a file, or standard input for "-". A byte-order mark decides, or else it is UTF-8."""
    try:
        opener: Any = gzip.open if path.lower().endswith(".gz") else open
        stream: Any = sys.stdin.buffer if path == "-" else opener(path, "rb")
        with io.BufferedReader(stream) as raw:
            encoding = encoding or json.detect_encoding(raw.peek(4)[:4])
            yield io.TextIOWrapper(
                raw, "utf-8-sig" if encoding.lower() in ("utf-8", "utf8") else encoding
            )
    except UnicodeError as error:
        raise SourceError(
            f"{path} is not {encoding} text ({error}). Set encoding, such as to cp1252 for a file from Windows."
        ) from None
    except LookupError:
        raise OptionError(f"encoding must be one that Python knows, not {encoding!r}.") from None
    except (OSError, EOFError) as error:
        raise SourceError(f"Could not read {path}: {error}") from None


def copy_rest(text: IO[str], start: list[str], target: Path) -> set[str]:
    """Write some lines and the rest of the text to a file. Returns which of `MARKS` it holds."""
    marks, block = set(), "".join(start) + text.read(1 << 20)
    with target.open("w", encoding="utf-8", newline="") as file:
        while block:
            marks |= {
                mark for mark in MARKS if mark in block or (mark == "é" and not block.isascii())
            }
            file.write(block)
            block = text.read(1 << 20)
    return marks


def read_text(text: IO[str], named: list[str], options: dict[str, Any], target: Path) -> Body:
    lines = list(islice(text, max(HEADER_WITHIN, options["header"] or 0)))
    skipped, delimiter, names = _find_header(lines, named, options)
    marks = copy_rest(text, lines[skipped:], target)
    if '"' in marks:
        # A blank row, unless a quote is still open. DuckDB would drop all after that one in silence.
        with target.open("a", encoding="utf-8", newline="") as file:
            file.write('\n" \xa0"\n')
        marks.add(" ")
    if options["layout"] == "wide" or not names:  # rows may be longer than the first
        with target.open(encoding="utf-8") as file:
            width = max((line.count(delimiter) + 1 for line in file), default=1)
        names += [""] * (width - len(names))
    return Body(target, delimiter, _distinct(names, named), marks)


def read_workbook(path: str, named: list[str], options: dict[str, Any], target: Path) -> Body:
    """Read the first sheet that has the named columns."""
    import openpyxl

    try:
        with open(path, "rb") as file:
            sheets = openpyxl.load_workbook(
                io.BytesIO(file.read()), read_only=True, data_only=True
            ).worksheets
    except (OSError, KeyError, zipfile.BadZipFile) as error:
        raise SourceError(f"Could not read {path} as a workbook: {error}") from None
    refusals = []
    for sheet in sheets:
        sheet.reset_dimensions()
        text = io.StringIO(newline=None)
        csv.writer(text).writerows(map(_as_shown, row) for row in sheet.values)
        text.seek(0)
        try:
            return read_text(text, named, options | {"delimiter": ","}, target)
        except SourceError as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _as_shown(cell: Any) -> Any:
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _find_header(
    lines: list[str], named: list[str], options: dict[str, Any]
) -> tuple[int, str, list[str]]:
    """The header is the line that holds the named columns. Returns its number, delimiter and cells."""

    def split(sample: str) -> tuple[str, list[str]]:
        delimiter = options["delimiter"] or _sniff(sample)
        delimiter = "\t" if delimiter in ("tab", "\\t") else delimiter
        if len(delimiter) != 1:
            raise OptionError(f"delimiter must be one character, or tab, not {delimiter!r}.")
        cells = next(
            csv.reader(
                [sample.partition("\n")[0][:100_000]], delimiter=delimiter, skipinitialspace=True
            )
        )
        return delimiter, [cell.strip() for cell in cells]

    header = options["header"]
    if header == 0 or (header is None and not named and options["layout"] == "wide"):
        hint = int(bool(lines and re.fullmatch(r"sep=.\n", lines[0])))  # Excel's
        return hint, split("".join(lines[hint:]))[0], []
    if header:
        return header, *split("".join(lines[header - 1 : header]))

    # With no names to go by, a title is a line with one cell filled.
    filled = [
        line
        for line in lines
        if len(re.findall(r"[^,;\t|\s][^,;\t|]*", line)) > 1 and not line.startswith("#")
    ]
    for number, line in enumerate(lines, start=1):
        if (
            all(name.strip().lower() in line.lower() for name in named)
            if named
            else line in (filled or lines)
        ):
            delimiter, cells = split(line)
            if {name.strip().lower() for name in named} <= {cell.lower() for cell in cells}:
                return number, delimiter, cells
    cells = split((filled or lines or [""])[0])[1]
    missing = next(
        (name for name in named if name.strip().lower() not in map(str.lower, cells)), None
    )
    if not lines or missing is None:
        raise SourceError("The file is empty.")
    raise SourceError(
        f"No line in the first {HEADER_WITHIN} has the column {missing!r}."
        + (
            common_macros().did_you_mean(missing, cells)
            or f" The first holds {str(cells[:20])[1:-1][:300]}."
        )
        + " If the file has no header, set header=0 and name the columns column1, column2 and so on."
    )


def _sniff(sample: str) -> str:
    from clevercsv import Detector

    dialect = Detector().detect(
        sample[:20_000].replace("\0", ""), delimiters=[",", ";", "\t", "|"], method="consistency"
    )
    return (dialect and dialect.delimiter) or ","


def _distinct(names: list[str], named: list[str]) -> list[str]:
    found: dict[str, str] = {}
    for number, name in enumerate(names, start=1):
        if name.lower() in found and name.lower() in (n.strip().lower() for n in named):
            raise SourceError(
                f"Two columns are called {name!r}. Rename one, or set header=0, name the columns"
                " column1, column2 and so on, and leave out the header with where."
            )
        name = (
            f"column{number}" if not name else f"{name}_{number}" if name.lower() in found else name
        )
        found[name.lower()] = name
    return list(found.values())
