"""Restoring dumps, such as those of released runs in stored/."""

from pathlib import Path

STORED = Path(__file__).parent / "stored"


def restore(db, folder):
    db(
        f"import database '{folder}'"
        if db.engine == "duckdb"
        else (folder / "dump.sql").read_text() + "reset all"
    )
