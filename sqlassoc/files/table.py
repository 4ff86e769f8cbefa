"""A source's rows in DuckDB, while they are being made ready."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlassoc.errors import SourceError
from sqlassoc.files.delimited import Body
from sqlassoc.files.lines import SAMPLE_LINES
from sqlassoc.files.reading import column_types
from sqlassoc.files.request import Request, folded
from sqlassoc.session import Session

SHOWN_CHARACTERS = 60  # of a cell in a message


@dataclass
class Table:
    duck: Session
    name: str
    request: Request
    path: str | None
    """None for a frame."""
    bodies: list[Body] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What the summary says of the choices that were made in reading."""
    own_columns: list[str] = field(default_factory=list)
    """Columns that we added, which are not the source's."""

    def __post_init__(self) -> None:
        self.macros = self.duck.macros
        self.types = column_types(self.duck, self.macros.all_of(self.name))

    def columns(self, *options: str) -> list[str]:
        """List the columns that some options name, in the source's spelling."""
        return [found for name in self.request.names(*options) if (found := self.find(name))]

    def find(self, name: str) -> str | None:
        if name in self.types:
            return name
        return next((column for column in self.types if folded(column) == folded(name)), None)

    def is_text(self, column: str) -> bool:
        return self.types[column] == "VARCHAR"

    def item_columns(self) -> list[str]:
        taken = {*self.columns("basket", "by", "customer"), *self.own_columns}
        return self.columns("item") or [name for name in self.types if name not in taken]

    def count(self, condition: str = "true") -> int:
        return int(self.row(self.macros.staged_count(self.name, condition))["n_rows"])

    def row(self, query: str) -> dict[str, Any]:
        """Give a query's first row, or an empty one."""
        return next(iter(self.duck.rows("read the source", query)), {})

    def sample(self, columns: list[str]) -> dict[str, list[str]]:
        """Give the cells of the first rows as text, by column."""
        query = self.macros.staged_sample(self.name, columns, SAMPLE_LINES)
        rows = self.duck.execute("read the source", query).rows
        return {name: [row[place] for row in rows] for place, name in enumerate(columns)}

    def rewrite(
        self, changed: Mapping[str, str], dropped: Iterable[str] = (), without: str | None = None
    ) -> None:
        """Change or add columns by their SQL, drop others, and leave out the rows that meet a condition."""
        gone = set(dropped)
        if changed or gone or without:
            kept = {name: self.macros.staged_cell(name) for name in self.types if name not in gone}
            statement = self.macros.rewrite_staged(self.name, kept | dict(changed), without)
            self.duck.execute("read the source", statement)
            self.types = column_types(self.duck, self.macros.all_of(self.name))

    def place_of(self, column: str, cell: str) -> str:
        """Say where a cell is, and what it holds."""
        shown = f"the column {column!r} holds {cell[:SHOWN_CHARACTERS]!r}"
        for body in self.bodies:
            if line := body.line_of(column, cell):
                return f"{shown} on line {line:,}" + (
                    f" of {body.source}" if self.bodies[1:] else ""
                )
        return shown

    def refusal(self, option: str, column: str, cell: str, problem: str) -> SourceError:
        return SourceError(f"{option}: {self.place_of(column, cell)}, {problem}")
