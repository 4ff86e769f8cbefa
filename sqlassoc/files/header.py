"""Finds the header and the delimiter of delimited text, from its first lines."""

import re
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NoReturn

from sqlassoc.errors import OptionError, SourceError
from sqlassoc.files import words
from sqlassoc.files.first_line import unnamed_header
from sqlassoc.files.lines import HEADER_WITHIN, TITLE_WITHIN, Row, cells_of, filled
from sqlassoc.files.request import Request, folded
from sqlassoc.macros import common_macros

SNIFFED_CHARACTERS = 20_000  # more would make the sniffer slower than a small run
DELIMITERS = [",", ";", "\t", "|"]
WHOLE_LINE = "\x1f"
"""A delimiter that no text holds."""

# Excel's hint at the delimiter, the fence around code in Markdown, and a comment.
_PREAMBLE = re.compile(r"(sep=.|```\w*|# .*)\s*")
_ENDS_IN_QUOTES = re.compile(r'(^|[,;\t|\x1f])"[^"]*$')


@dataclass
class Header:
    delimiter: str
    n_lines: int
    """The lines above the data: any title, and the header."""
    cells: Row = field(default_factory=list)
    """Empty if there is no header."""


def find_header(lines: list[str], request: Request) -> Header:
    start = len(list(takewhile(_PREAMBLE.fullmatch, lines)))
    check_is_not_empty(lines[start:])
    given = request["header"]
    if given == 0:
        return Header(_body_delimiter(lines[start:], request), start)
    if given:
        header = _header_at(lines, given - 1, request)
    elif names := _names_to_find(lines, request):
        header = _header_with(names, lines, request)
    else:
        delimiter = _body_delimiter(lines[start:], request)
        rows = [cells_of(_record_at(lines, index)[0], delimiter) for index in range(len(lines))]
        index = unnamed_header(rows, start, delimiter, request)
        if index is None:
            return Header(delimiter, start)
        return _header_at(lines, index, request, delimiter)
    if request.layout == "list" and len(header.cells) == 1:
        header.delimiter = _body_delimiter(lines[header.n_lines :], request, is_one_column=True)
    return header


def check_is_not_empty(lines: list[str]) -> None:
    if not any(re.search(r'[^\s,;|"]', line) for line in lines):
        raise SourceError("The file is empty.")


def delimiter_of(lines: list[str], request: Request) -> str:
    given = request["delimiter"]
    if given in ("tab", "\\t"):
        return "\t"
    if given and len(given) != 1:
        raise OptionError(f"delimiter must be one character, or tab, not {given!r}.")
    return given or _sniff("".join(lines))


def _sniff(sample: str) -> str:
    if not any(delimiter in sample for delimiter in DELIMITERS if delimiter != ","):
        return ","
    from clevercsv import Detector  # slow to import

    dialect = Detector().detect(
        sample[:SNIFFED_CHARACTERS], delimiters=DELIMITERS, method="consistency"
    )
    return (dialect and dialect.delimiter) or ","


def _header_at(lines: list[str], index: int, request: Request, delimiter: str = "") -> Header:
    text, n_lines = _record_at(lines, index)
    delimiter = delimiter or delimiter_of([text], request)
    return Header(delimiter, index + n_lines, cells_of(text, delimiter))


def _record_at(lines: list[str], index: int) -> tuple[str, int]:
    """Give a row as one line, and how many it took. A name that is wrapped in a sheet takes several."""
    first, *following = lines[index : index + TITLE_WITHIN] or [""]
    text = first
    if _ENDS_IN_QUOTES.search(first) and first.count('"') % 2:
        for n_lines, line in enumerate(following, start=2):
            text = text.rstrip("\n") + " " + line
            if not text.count('"') % 2:
                return text, n_lines
    return first, 1


def _names_to_find(lines: list[str], request: Request) -> list[str]:
    """Give the names that mark the header. A file without one has column1 too, and `where` may read that."""
    if names := [name for name in request.required if not words.POSITION.fullmatch(name)]:
        return names
    cells = set(map(folded, re.split(r'[,;\t|\x1f"\n]', "".join(lines[:HEADER_WITHIN]))))
    return [name for name in request.required + request.condition.names if folded(name) in cells][
        :1
    ]


def _header_with(names: list[str], lines: list[str], request: Request) -> Header:
    wanted = set(map(folded, names))
    for index, line in enumerate(lines[:HEADER_WITHIN]):
        text = line.lower().replace('""', '"')
        if all(name in text for name in wanted) or (index < TITLE_WITHIN and line.count('"') % 2):
            header = _header_at(lines, index, request)
            if wanted <= set(map(folded, header.cells)):
                return header
    _refuse_missing(names, lines, request)


def _refuse_missing(names: list[str], lines: list[str], request: Request) -> NoReturn:
    delimiter = delimiter_of(lines[:HEADER_WITHIN], request)
    rows = [cells_of(line, delimiter) for line in lines[:HEADER_WITHIN]]
    wanted = set(map(folded, names))
    cells = max(rows, key=lambda row: (len(wanted & set(map(folded, row))), len(filled(row)) > 1))
    missing = next((name for name in names if folded(name) not in map(folded, cells)), names[0])
    hint = common_macros().did_you_mean(missing, cells)
    raise SourceError(
        f"No line in the first {HEADER_WITHIN} has the column {missing!r}."
        + (hint or f" The likeliest header holds {str(cells[:20])[1:-1][:300]}.")
        + " If the file has no header, set header=0 and name the columns column1, column2 and so on."
    )


def _body_delimiter(lines: list[str], request: Request, is_one_column: bool = False) -> str:
    if request.layout != "list" or request["delimiter"]:
        return delimiter_of(lines, request)
    # A sniffer would take what stands between a list's items for what stands between columns.
    last = [line for line in lines if line.strip()][-TITLE_WITHIN:]
    if any(words.LIST_LITERAL.fullmatch(line.strip()) for line in last):
        return WHOLE_LINE
    separator = (request["separator"] or "").strip(" ")
    for delimiter in [] if is_one_column else DELIMITERS:
        widths = [len(cells_of(line, delimiter)) for line in last]
        if delimiter != separator and 1 not in widths[len(widths) // 2 :]:
            return delimiter
    return separator if separator in DELIMITERS else WHOLE_LINE
