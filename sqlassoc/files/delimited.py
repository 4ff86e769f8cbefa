"""Readies delimited text for DuckDB's parser: a copy in UTF-8, without the header and the footer."""

import csv
import gzip
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import IO, Any

from sqlassoc.errors import OptionError, SourceError
from sqlassoc.files import words
from sqlassoc.files.first_line import is_table_of_lists
from sqlassoc.files.header import Header, find_header
from sqlassoc.files.lines import SAMPLE_LINES, Row, cells_of, filled
from sqlassoc.files.request import Request, folded

BLOCK_CHARACTERS = 1 << 16  # stays in the processor's cache, which makes the copy a third faster
FOOTER_BYTES = 1 << 16  # holds a row of totals under 10,000 columns
SPACES = frozenset(" \t\n")
"""What may pad a cell. The space stands for all of Unicode's."""

_ALL_BUT_QUOTES_AND_LINE_ENDS = bytes(set(range(256)) - set(b'"\n'))
_TOTAL = re.compile(rf"({words.TOTAL}):?", re.IGNORECASE)
# The end of Markdown's fence, and the counts that psql and SQL Server print.
_FOOTER = re.compile(r"```|\(\d+ rows?( affected)?\)")


@dataclass
class Body:
    """The rows below a file's header."""

    source: str
    copy: Path
    header: Header
    names: list[str]
    spaces: set[str]
    """Those of `SPACES` that may pad a cell. Trimming is slow, so a file without any is spared it."""
    n_footer_rows: int
    is_one_list: bool
    """Whether the cells of a row are the items of a single list."""
    sheet: str | None = None
    """Its name, if the workbook has several."""

    def line_of(self, column: str, cell: str) -> int | None:
        """Find the file's first line with a certain cell."""
        if column not in self.names:
            return None
        place = self.names.index(column)
        with self.copy.open(encoding="utf-8", newline="\n") as file, suppress(csv.Error):
            reader = csv.reader(file, delimiter=self.header.delimiter, skipinitialspace=True)
            for row in reader:
                if cell in map(str.strip, row[place : place + 1]):
                    return self.header.n_lines + reader.line_num
        return None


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
    except LookupError as error:
        if "encoding" not in str(error):
            raise
        raise OptionError(f"encoding must be one that Python knows, not {encoding!r}.") from None
    except (OSError, EOFError) as error:
        raise SourceError(f"Could not read {path}: {error}") from None


def first_lines(text: IO[str], request: Request) -> list[str]:
    lines = list(map(_tidied, islice(text, SAMPLE_LINES + (request["header"] or 0))))
    _check_is_not_another_format(lines)
    return lines


def _tidied(text: str) -> str:
    """Compose accents, and drop the padding of fixed-width exports and the marks of joined files."""
    return unicodedata.normalize("NFC", text.replace("\0", "").replace("\ufeff", ""))


def _check_is_not_another_format(lines: list[str]) -> None:
    for number, line in enumerate(lines, start=1):
        if re.match(r"(?i)@relation\s", line):
            raise SourceError(
                "This is an ARFF file, which sqlassoc does not read. Save it as CSV in Weka, and"
                " mine that with layout='categorical', or with layout='onehot' if its cells are t and ?."
            )
        if re.match(r"@(ITEM=|CONVERTED_FROM_)", line):
            raise SourceError(
                f"Line {number} is one of SPMF's @ lines, which sqlassoc does not read. Remove them, and"
                " mine the numbers below with layout='list' and separator=' '."
            )


def copy_rest(text: IO[str], start: list[str], target: Path) -> set[str]:
    """Write some lines and the rest of the text to a file. Returns which of `SPACES` may pad a cell."""
    spaces = set()
    with target.open("wb") as file:
        block = "".join(start) + _next_block(text)
        while block:
            data = block.encode()
            file.write(data)
            if " " in block or not block.isascii():
                spaces.add(" ")
            if "\t" in block:
                spaces.add("\t")
            if '"' in block and _leaves_a_quote_open(data):
                spaces.add("\n")
            block = _next_block(text)
    return spaces


def _next_block(text: IO[str]) -> str:
    return _tidied(text.read(BLOCK_CHARACTERS) + text.readline())


def _leaves_a_quote_open(lines: bytes) -> bool:
    return b'"' in lines.translate(None, _ALL_BUT_QUOTES_AND_LINE_ENDS).replace(b'""', b"")


def read_text(source: str, lines: list[str], rest: IO[str], request: Request, copy: Path) -> Body:
    return copy_body(source, find_header(lines, request), lines, rest, request, copy)


def copy_body(
    source: str, header: Header, lines: list[str], rest: IO[str], request: Request, copy: Path
) -> Body:
    delimiter, below = header.delimiter, lines[header.n_lines :]
    spaces = copy_rest(rest, below, copy) - {delimiter}
    if "\n" in spaces:
        _check_quotes_close(copy, header)
    is_one_list = request.layout == "list" and _is_one_list(header, below, request)
    names = list(header.cells)
    if request.layout == "wide" or is_one_list or not names:  # rows may be longer than the first
        with copy.open(encoding="utf-8", newline="\n") as file:
            width = max((line.count(delimiter) + 1 for line in file), default=1)
        names += [""] * (width - len(names))
    names = distinct_names(names, request)
    n_footer_rows = _cut_footer(copy, delimiter, names, request)
    return Body(source, copy, header, names, spaces, n_footer_rows, is_one_list)


def _is_one_list(header: Header, lines: list[str], request: Request) -> bool:
    separator = request["separator"] or ""
    if (
        filled(header.cells[1:])
        or request.names("basket", "by")
        or header.delimiter != separator.strip(" ")
    ):
        return False
    rows = [cells_of(line, header.delimiter) for line in lines]
    return not is_table_of_lists(rows, header.delimiter, separator)


def _check_quotes_close(copy: Path, header: Header) -> None:
    """DuckDB reads cells that span lines in one thread, and then drops all after an open quote."""
    with copy.open(encoding="utf-8", newline="\n") as file:
        reader = csv.reader(file, delimiter=header.delimiter, skipinitialspace=True, strict=True)
        while True:
            n_read = reader.line_num
            try:
                next(reader)
            except StopIteration:
                return
            except csv.Error as error:
                # DuckDB judges what follows a closing quote on the same line. It takes a space.
                if reader.line_num > n_read + 1 or "expected after" not in str(error):
                    raise SourceError(
                        f"Line {header.n_lines + n_read + 1} opens a quote that does not close at the end"
                        " of its cell. Mend that line: inside quotes, a quote is written twice."
                    ) from None


def distinct_names(names: list[str], request: Request) -> list[str]:
    found: dict[str, str] = {}
    for number, name in enumerate(names, start=1):
        if name.lower() in found and folded(name) in request.mentioned:
            raise SourceError(
                f"Two columns are called {name!r}. Rename one, or set header=0, name the columns"
                " column1, column2 and so on, and leave out the header with where."
            )
        name = name or f"column{number}"
        while name.lower() in found:
            name += f"_{number}"
        found[name.lower()] = name
    return list(found.values())


def _cut_footer(copy: Path, delimiter: str, names: list[str], request: Request) -> int:
    """Take rows of totals and the like off the end of the copy. Returns how many there were."""
    size = copy.stat().st_size
    with copy.open("rb") as file:
        file.seek(max(0, size - FOOTER_BYTES))
        lines = file.readlines()
    rows = [cells_of(line.decode(errors="replace"), delimiter) for line in lines]
    n_cut = 0
    while rows[1:]:
        row = rows.pop()
        if filled(row) and not _is_footer(row, rows[-1], names, request):
            break
        n_cut += bool(filled(row))
        size -= len(lines.pop())
    os.truncate(copy, size)
    return n_cut


def _is_footer(row: Row, above: Row, names: list[str], request: Request) -> bool:
    label, *others = filled(row)
    if not others and _FOOTER.fullmatch(label):
        return True
    cells = {folded(name): cell for name, cell in zip(names, row, strict=False) if cell}
    has_basket = any(folded(name) in cells for name in request.names("basket"))
    is_item = not request["item"] or label in (cells.get(folded(n)) for n in request.names("item"))
    if not _TOTAL.fullmatch(label):  # a remark, such as "Printed on 3 May"
        return not others and not filled(above) and " " in label and not is_item
    if label in above or not all(map(words.NUMBER.fullmatch, others)):
        return False
    # A product may be called Total.
    if request.layout == "long":
        return not (is_item and has_basket)
    is_basket = label in (cells.get(folded(name)) for name in request.names("basket"))
    return is_basket or not is_item or (bool(others) and not has_basket)
