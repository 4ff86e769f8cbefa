"""Run by `sqlassoc.migrate`, inside its transaction and under its lock."""

from alembic import context

session, db = (context.config.attributes[key] for key in ("session", "db"))
session.connection.info["has_version_table"] = db["revision"] is not None

context.configure(
    connection=session.connection,
    version_table="sqlassoc_version",
    version_table_schema=session.sqlalchemy_schema(db),
)
context.run_migrations(
    apply=lambda macro: session.execute(
        "upgrade the catalogue", getattr(session.macros, macro)(db["namespace"])
    )
)
