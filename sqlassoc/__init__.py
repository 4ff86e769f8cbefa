"""Association analysis that runs inside DuckDB, PostgreSQL and Spark."""

from sqlassoc.analysis import compare, crosstab, install
from sqlassoc.applying import evaluate, hit_rate, recommend
from sqlassoc.catalogue import drop, load, runs
from sqlassoc.errors import (
    ConflictError,
    DatabaseError,
    Error,
    LimitError,
    NotFoundError,
    OptionError,
    SourceError,
)
from sqlassoc.mining import mine, sequences
from sqlassoc.one_query import sql
from sqlassoc.run import Run

__all__ = [
    "ConflictError",
    "DatabaseError",
    "Error",
    "LimitError",
    "NotFoundError",
    "OptionError",
    "Run",
    "SourceError",
    "compare",
    "crosstab",
    "drop",
    "evaluate",
    "hit_rate",
    "install",
    "load",
    "mine",
    "recommend",
    "runs",
    "sequences",
    "sql",
]
