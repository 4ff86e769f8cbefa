"""Turns files, frames and lists into queries that DuckDB can run."""

import glob
import json
import os
import re
from collections.abc import Iterable, Set
from decimal import MAX_PREC, Context, Decimal
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyRelation

from sqlassoc.errors import SourceError
from sqlassoc.files import delimited
from sqlassoc.options import plain
from sqlassoc.session import DriverSession, Session

_SUFFIX = re.compile(r"\.(csv|tsv|txt|dat|parquet|json|jsonl|ndjson|xlsx)(\.gz)?$", re.IGNORECASE)
_GUESSED_FROM_TEXT = ("TIME", "UUID", "DATE", "TIMESTAMP", "TIMESTAMP WITH TIME ZONE")
# Parquet would hold these as doubles, or cut them to milliseconds.
_LOSSY_IN_PARQUET = re.compile(r"(U?HUGEINT|INTERVAL)(\[\])?")
_BIGINT = range(-(2**63), 2**63)
FRAME = "sqlassoc_frame"


def is_path(source: object) -> bool:
    """A name like `raw.json` is a table, unless there is such a file."""
    if not isinstance(source, str):
        return isinstance(source, os.PathLike)
    looks_like_one = source == "-" or "/" in source or _SUFFIX.search(source)
    return bool(looks_like_one and paths_of(source))


def has_file_ending(name: str) -> bool:
    return bool(_SUFFIX.search(name))


def paths_of(pattern: str) -> list[str]:
    pattern = os.path.expanduser(pattern)
    return (
        [pattern]
        if pattern == "-" or os.path.exists(pattern)
        else sorted(glob.glob(pattern, recursive=True))
    )


def named_columns(options: dict[str, Any]) -> list[str]:
    # What an evaluation takes over from its run need not be in the file.
    singles = ("row", "column") if "based_on" in options else ("row", "column", "label", "value")
    listed = [name for option in ("basket", "item", "by") for name in options.get(option) or []]
    listed += list(options["bins"]) if isinstance(options.get("bins"), dict) else []
    return listed + [options[option] for option in singles if options.get(option)]


def file_query(
    duck: Session, path: str, options: dict[str, Any], scratch: Path
) -> tuple[str, Set[str]]:
    """Give the query that reads one file, and the `MARKS` that it may hold. FIMI sets the layout."""
    suffix = _SUFFIX.search(path)
    kind = suffix[1].lower() if suffix else "csv"
    if kind == "parquet":
        return duck.macros.parquet_rows(glob.escape(path)), delimited.MARKS
    if kind == "xlsx":
        body = delimited.read_workbook(path, named_columns(options), options, scratch)
    else:
        with delimited.decoded(path, options["encoding"]) as text:
            if "json" in kind or kind == "dat":
                delimited.copy_rest(text, [], scratch)
                if kind == "dat":
                    options.update(layout="list", item=None)
                    return duck.macros.fimi_rows(str(scratch)), delimited.MARKS
                return _json_query(duck, path, options, str(scratch)), delimited.MARKS
            body = delimited.read_text(text, named_columns(options), options, scratch)
    query = duck.macros.delimited_rows(
        str(body.path), body.delimiter, body.names, '"' in body.marks
    )
    return query, body.marks - {body.delimiter} if '"' not in body.marks else body.marks


def _json_query(duck: Session, path: str, options: dict[str, Any], copy: str) -> str:
    """Take DuckDB's guesses at the types, but for those that would rewrite or merge values."""
    step, guessed = f"read {path}", duck.macros.guessed_json_rows(copy)
    named = {name.strip().lower() for name in named_columns(options)}
    all_are_items = options["layout"] != "long" and not options.get("item")
    types = column_types(duck, guessed, step)
    as_text = {}
    for name, kind in types.items():
        element = kind.removesuffix("[]")
        if element == "DOUBLE":
            is_text = duck.rows(step, duck.macros.has_long_integer(copy, name))[0]["found"]
        elif element in _GUESSED_FROM_TEXT:  # which only `where` has a use for
            is_text = all_are_items or name.strip().lower() in named
        else:
            is_text = element == "JSON"  # values of several kinds
        if is_text:
            as_text[name] = kind.replace(element, "VARCHAR")
    return duck.macros.typed_json_rows(copy, types | as_text) if as_text else guessed


def column_types(duck: Session, query: str, step: str = "read the columns") -> dict[str, str]:
    return {row["name"]: row["type"] for row in duck.rows(step, duck.macros.described(query))}


def object_query(duck: Session, source: Any, options: dict[str, Any], scratch: Path) -> str:
    """Give the query that reads a frame, a DuckDB relation, or baskets as lists, which set the layout."""
    if isinstance(source, DuckDBPyRelation):  # it may belong to another connection
        types = dict(zip(source.columns, map(str, source.types), strict=True))
        if lossy := {
            name: kind for name, kind in types.items() if _LOSSY_IN_PARQUET.fullmatch(kind)
        }:
            source = source.project(duck.macros.all_with_casts(lossy, as_text=True))
        source.to_parquet(str(scratch))
        return duck.macros.recast_rows(duck.macros.parquet_rows(str(scratch)), lossy)
    if type(source).__module__.partition(".")[0] in ("pandas", "polars", "pyarrow") and hasattr(
        source, "columns"
    ):
        assert isinstance(duck, DriverSession)
        driver: Any = duck.connection.connection.dbapi_connection
        driver.register(FRAME, source)
        return duck.macros.all_of(FRAME)
    baskets: list[Any] = list(source) if isinstance(source, list | tuple) else [None]
    if not all(
        isinstance(basket, Iterable) and not isinstance(basket, str | dict) for basket in baskets
    ):
        raise SourceError(
            "source must be a table's name, a SQLAlchemy selectable, a path, a data frame or a list of lists, "
            f"not {type(source).__name__}."
        )
    baskets = [
        [item for item in plain(list(basket)) if item is not None and item == item]
        for basket in baskets
    ]
    items = [item for basket in baskets for item in basket]
    are_integers = bool(items) and all(type(item) is int and item in _BIGINT for item in items)
    as_item: Any = int if are_integers else _as_text
    scratch.write_text(
        "".join(json.dumps({"items": list(map(as_item, b))}) + "\n" for b in baskets)
    )
    options.update(layout="list", item=None)
    return duck.macros.list_rows(str(scratch), are_integers)


def _as_text(item: Any) -> str:
    """Equal decimals get the same text: a float's, unless that would round them."""
    if not isinstance(item, Decimal):
        return str(item)
    short = str(float(item))
    return short if Decimal(short) == item else format(item.normalize(Context(MAX_PREC)), "f")


def has_mixed_objects(source: Any) -> bool:
    """Whether a pandas frame has a column of Python objects that are not all text."""
    if type(source).__module__.partition(".")[0] != "pandas" or not hasattr(source, "columns"):
        return False
    from pandas.api.types import infer_dtype

    columns = (column for _, column in source.items() if column.dtype == object)
    return any(infer_dtype(column) != "string" for column in columns)
