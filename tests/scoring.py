"""Scoring 2x2 tables in the database."""

import sqlassoc
from sqlassoc.macros import common_macros, macros_for

CELLS = ["f11", "f10", "f01", "f00"]


MEASURES = {
    m["name"]: m for m in common_macros().described_measures() if m["is_symmetric"] is not None
}


def score(db, tables, names=MEASURES):
    """The named measures of each table, by its cells."""
    db.load(set(tables), ", ".join(f"{cell} bigint" for cell in CELLS), "counts")
    if db.engine == "spark":  # which has the views' SQL, but no functions
        query = macros_for("spark").with_measures("counts", CELLS, list(names))
    else:
        sqlassoc.install(db.url)
        columns = ", ".join(f"assoc_{name}(f11, f10, f01, f00)" for name in names)
        query = f"select *, {columns} from counts"
    return {row[:4]: dict(zip(names, row[4:], strict=True)) for row in db(query)}
