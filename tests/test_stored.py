"""Stored runs keep opening: from the first format, and after a dump and restore.

The dumps in stored/ are of format 0001, and are never made again.
"""

import subprocess
from pathlib import Path

import pytest

import sqlassoc
from tests import oracle
from tests.databases import baskets_of
from tests.server import find_programs

pytestmark = pytest.mark.not_on_spark("these dumps")

BASKETS = "abc×3, ab×2, ad, d"
STORED = Path(__file__).parent / "stored"


def fill(db):
    db.mine(BASKETS, name="shop", min_count=1, negative=True)
    sqlassoc.compare(db.url, "shop", ["lift", "phi"])


def dump(db, folder):
    if db.engine == "duckdb":
        db(f"export database '{folder}'")
        load = folder / "load.sql"
        load.write_text(load.read_text().replace(f"{folder}/", ""))
    else:
        folder.mkdir()
        command = [find_programs() / "pg_dump", "--inserts", "--no-owner", db.url]
        lines = subprocess.check_output(command, text=True).splitlines(keepends=True)
        (folder / "dump.sql").write_text(
            "".join(line for line in lines if line.strip() and not line.startswith(("\\", "--")))
        )


def restore(db, folder):
    db(
        f"import database '{folder}'"
        if db.engine == "duckdb"
        else (folder / "dump.sql").read_text() + "reset all"
    )


def check_whole(db):
    counts = oracle.itemsets(baskets_of(BASKETS))
    run = sqlassoc.load(db.url, "shop")
    assert (run.n_baskets, db.itemsets("shop"), db.tables("shop")) == (
        7,
        counts,
        oracle.tables(counts, 7),
    )
    assert all(run.rows(name[5:]) for name in db.relations() if name.startswith("shop_"))
    assert run.recommend(["a"], k=1)[0]["item"] == "b"
    assert db.mine(name="shop", min_count=2).n_rules == 9

    db.mine(schema="fresh")
    assert db("select * from sqlassoc_measures order by name") == db(
        "select * from fresh.sqlassoc_measures order by name"
    )


def test_first_format(db):
    restore(db, STORED / db.engine)
    check_whole(db)


def test_dump_and_restore(db, tmp_path):
    fill(db)
    dump(db, tmp_path / "dump")
    sqlassoc.drop(db.url, "shop")
    for table in db.relations():
        db(f"drop table {table}")
    restore(db, tmp_path / "dump")
    check_whole(db)
