"""Applies SQLAlchemy's `schema_translate_map` to names given as text.

The map keeps tenants apart, so it must move a run's source and its results alike.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from sqlalchemy import Connection

type SchemaMap = Mapping[str | None, str | None]
"""The schemas that names stand for. The key None is for names without a schema."""

# One part of a name, quoted or not.
_PART = r'"(?:[^"]|"")*"|[^".]+'


@contextmanager
def taken_from(connection: Connection) -> Iterator[SchemaMap]:
    """Yield the connection's map. It goes without meanwhile, or Alembic would map names again."""
    if not (given := connection.get_execution_options().get("schema_translate_map")):
        yield {}
        return
    connection.execution_options(schema_translate_map=None)
    try:
        yield {name: real or connection.dialect.default_schema_name for name, real in given.items()}
    finally:
        connection.execution_options(schema_translate_map=given)


def mapped_schema(schema_map: SchemaMap, schema: str | None) -> str | None:
    """Like all our names, a schema matches in another letter case if none matches exactly."""
    if schema in schema_map or schema is None:
        return schema_map.get(schema)
    alike = (real for name, real in schema_map.items() if name and name.lower() == schema.lower())
    return next(alike, schema)


def mapped_table(schema_map: SchemaMap, name: str) -> str:
    """Map `table` or `schema.table`. A name with its database too is taken as written."""
    parts = re.fullmatch(rf"(?:({_PART})\.)?({_PART})", name)
    if not parts:
        return name
    schema, table = parts.groups()
    if schema and schema.startswith('"'):
        schema = schema[1:-1].replace('""', '"')
    real = mapped_schema(schema_map, schema)
    if real == schema:
        return name
    return f"{real}.{table}" if real else table
