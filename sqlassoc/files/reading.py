"""Turns a file into a query that DuckDB can run."""

import glob
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import IO, NamedTuple

from sqlassoc.errors import SourceError
from sqlassoc.files import delimited, first_try
from sqlassoc.files.delimited import SPACES, Body
from sqlassoc.files.request import Request, folded
from sqlassoc.session import Session

_ENDING = re.compile(
    r"\.(csv|tsv|txt|dat|arff|parquet|json|jsonl|ndjson|xlsx|xlsm)(\.gz)?$", re.IGNORECASE
)
_GUESSED_FROM_TEXT = ("TIME", "UUID", "DATE", "TIMESTAMP", "TIMESTAMP WITH TIME ZONE")


class File(NamedTuple):
    query: str
    body: Body | None = None
    """For delimited text and workbooks."""


def has_file_ending(name: str) -> bool:
    return bool(_ENDING.search(name))


def is_path(source: object) -> bool:
    """A name like `raw.json` is a table, unless there is such a file."""
    if not isinstance(source, str):
        return isinstance(source, os.PathLike)
    looks_like_one = source == "-" or "/" in source or has_file_ending(source)
    return bool(looks_like_one and paths_of(source))


def paths_of(pattern: str) -> list[str]:
    pattern = os.path.expanduser(pattern)
    return (
        [pattern]
        if pattern == "-" or os.path.exists(pattern)
        else sorted(glob.glob(pattern, recursive=True))
    )


def read_file(duck: Session, path: str, request: Request, scratch: Path) -> File:
    """Give the query for the tidied rows of one file. FIMI sets the layout."""
    ending = _ENDING.search(path)
    kind = ending[1].lower() if ending else "csv"
    if kind == "parquet":
        return _tidied(duck, duck.macros.parquet_rows(glob.escape(path)), path, request)
    if kind.startswith("xls"):
        from sqlassoc.files.sheets import read_workbook

        body = read_workbook(path, request, scratch)
    else:
        with delimited.decoded(path, request["encoding"]) as text:
            if kind == "dat":
                return _fimi_file(duck, text, request, scratch)
            if "json" in kind:
                delimited.copy_rest(text, [], scratch)
                return _tidied(duck, _json_query(duck, path, request, str(scratch)), path, request)
            lines = delimited.first_lines(text, request)
            first_try.check_lines(path, lines, request)
            body = delimited.read_text(path, lines, text, request, scratch)
    spans_lines = "\n" in body.spaces
    query = duck.macros.delimited_rows(
        str(body.copy), body.header.delimiter, body.names, spans_lines
    )
    if body.is_one_list:
        query = duck.macros.rows_as_lists(query, body.names, request["separator"])
        body = replace(body, names=body.names[:1])
    return _tidied(duck, query, path, request, body)


def _tidied(
    duck: Session, query: str, path: str, request: Request, body: Body | None = None
) -> File:
    types = (
        dict.fromkeys(body.names, "VARCHAR") if body else column_types(duck, query, f"read {path}")
    )
    # With a name that is missing, all the columns are needed to suggest another.
    has_all = set(map(folded, request.required)) <= set(map(folded, types))
    keeps_all = not has_all or first_try.missing_option(request)
    wanted = [name for name in types if keeps_all or request.reads(name)]
    spaces = body.spaces if body else SPACES
    return File(duck.macros.tidied_rows(query, types, wanted, spaces, is_composed=bool(body)), body)


def _fimi_file(duck: Session, text: IO[str], request: Request, scratch: Path) -> File:
    lines = delimited.first_lines(text, request)
    for number, line in enumerate(lines, start=1):
        if not re.fullmatch(r"[-\d\s]*", line):
            raise SourceError(
                f"A .dat file holds whole numbers with spaces between them, but line {number} is"
                f" {line.strip()[:100]!r}. For other text, give the file another ending."
            )
    delimited.copy_rest(text, lines, scratch)
    request.options.update(layout="list", item=None)
    return File(duck.macros.fimi_rows(str(scratch)))


def _json_query(duck: Session, path: str, request: Request, copy: str) -> str:
    """Take DuckDB's guesses at the types, but for those that would rewrite or merge values."""
    step, guessed = f"read {path}", duck.macros.guessed_json_rows(copy)
    named = set(map(folded, request.required))
    all_are_items = request.layout != "long" and not request["item"]
    types = column_types(duck, guessed, step)
    as_text = {}
    for name, kind in types.items():
        element = kind.removesuffix("[]")
        if element == "DOUBLE":
            is_text = duck.rows(step, duck.macros.has_long_integer(copy, name))[0]["found"]
        elif element in _GUESSED_FROM_TEXT:  # which only `where` has a use for
            is_text = all_are_items or folded(name) in named
        else:
            is_text = element == "JSON"  # values of several kinds
        if is_text:
            as_text[name] = kind.replace(element, "VARCHAR")
    return str(duck.macros.typed_json_rows(copy, types | as_text) if as_text else guessed)


def column_types(duck: Session, query: str, step: str = "read the columns") -> dict[str, str]:
    return {row["name"]: row["type"] for row in duck.rows(step, duck.macros.described(query))}
