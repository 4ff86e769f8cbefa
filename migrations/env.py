"""Run by `sqlassoc.migrate`, inside its transaction and under its lock."""

from alembic import context
from sqlalchemy import quoted_name

session, run = (context.config.attributes[key] for key in ("session", "run"))
session.connection.info["has_version_table"] = run["revision"] is not None
is_duckdb = session.engine == "duckdb"

context.configure(
    connection=session.connection,
    version_table="sqlassoc_version",
    # DuckDB's namespace has two parts, quoted already.
    version_table_schema=quoted_name(run["namespace"], quote=False) if is_duckdb else run["schema"],
)
context.run_migrations(
    apply=lambda macro: session.execute(
        "upgrade the catalogue", getattr(session.macros, macro)(run["namespace"])
    )
)
