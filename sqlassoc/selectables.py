"""Writes a SQLAlchemy selectable out as SQL for the engine in use."""

from typing import Any

from sqlalchemy import (
    BinaryExpression,
    ClauseElement,
    Executable,
    FromClause,
    Integer,
    literal,
    select,
)
from sqlalchemy.dialects.postgresql.base import PGCompiler, PGDialect, PGTypeCompiler
from sqlalchemy.exc import SQLAlchemyError

from sqlassoc.errors import SourceError
from sqlassoc.session import DriverSession, Session


class _DuckDBCompiler(PGCompiler):
    """DuckDB reads PostgreSQL's syntax, but these operators mean something else there."""

    def visit_truediv_binary(self, binary: BinaryExpression[Any], operator: Any, **kw: Any) -> str:
        left, right = self._operands(binary, kw)
        return f"{left} / CAST({right} AS DOUBLE)"

    def visit_floordiv_binary(self, binary: BinaryExpression[Any], operator: Any, **kw: Any) -> str:
        # DuckDB's // is PostgreSQL's /: it drops the remainder only between integers.
        left, right = self._operands(binary, kw)
        are_integers = all(isinstance(side.type, Integer) for side in (binary.left, binary.right))
        return f"{left} // {right}" if are_integers else f"FLOOR({left} // {right})"

    def visit_regexp_match_op_binary(
        self, binary: BinaryExpression[Any], operator: Any, **kw: Any
    ) -> str:
        # In DuckDB 1.5, ~ must match the whole text.
        flags = self.process(literal(binary.modifiers["flags"] or ""), **kw)
        return f"regexp_matches({', '.join(self._operands(binary, kw))}, {flags})"

    def visit_not_regexp_match_op_binary(
        self, binary: BinaryExpression[Any], operator: Any, **kw: Any
    ) -> str:
        return f"(NOT {self.visit_regexp_match_op_binary(binary, operator, **kw)})"

    def _operands(self, binary: BinaryExpression[Any], kw: dict[str, Any]) -> tuple[str, str]:
        return self.process(binary.left, **kw), self.process(binary.right, **kw)


class _DuckDBTypeCompiler(PGTypeCompiler):
    def visit_float(self, type_: Any, **kw: Any) -> str:
        """A plain FLOAT has eight bytes in PostgreSQL, and four in DuckDB."""
        return "DOUBLE" if type_.precision is None else f"FLOAT({type_.precision})"


class _DuckDBDialect(PGDialect):
    name = "duckdb"
    statement_compiler = _DuckDBCompiler
    type_compiler_cls = _DuckDBTypeCompiler


def as_sql(session: Session, source: ClauseElement) -> str:
    # Named parameters leave each % as it is.
    kind = _DuckDBDialect if session.engine == "duckdb" else PGDialect
    dialect = kind(paramstyle="named")  # type: ignore[no-untyped-call]
    dialect._backslash_escapes = (
        session.engine == "postgres"
        and isinstance(session, DriverSession)
        and getattr(session.connection.dialect, "_backslash_escapes", False)
    )
    query = select(source) if isinstance(source, FromClause) else source
    own_options = query.get_execution_options() if isinstance(query, Executable) else {}
    schema_map = session.schema_map or own_options.get("schema_translate_map")
    try:
        query.compile(dialect=dialect).construct_params()  # fails on a parameter with no value
        compiled = query.compile(
            dialect=dialect,
            schema_translate_map=schema_map,
            render_schema_translate=bool(schema_map),
            compile_kwargs={"literal_binds": True},
        )
    except SQLAlchemyError as error:
        raise SourceError(f"source cannot be written out as SQL: {error.args[0]}") from None
    return str(compiled)
