"""Stored runs keep opening: from the first format, and after a dump and restore.

The dumps in stored/ are of format 0001, and are never made again.
"""

import subprocess
import uuid
from collections import Counter
from contextlib import contextmanager

import duckdb
import pytest

import sqlassoc
from tests import oracle
from tests.databases import baskets_of
from tests.dumps import STORED, restore
from tests.server import find_programs

pytestmark = pytest.mark.not_on_spark("these dumps")

BASKETS = "abc×3, ab×2, ad, d"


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


# The examples in stored/options/: what `fill_with_options` leaves with release 0.1.0.

STORES = {"north": baskets_of("abc×3, ab×2, ad, d"), "south": baskets_of("ac×2, bcd×2, cd")}
LATER = {"north": baskets_of("ab×2, ac, bd"), "south": baskets_of("bcd, a×2")}
AISLES = {"a": "fruit", "b": "fruit", "c": "dairy"}
PRICES = {"a": 1, "b": 10, "c": 100, "d": 1000}
COMMON = {"basket": "basket", "item": "item", "min_count": 2}
MINED = {
    "stores": COMMON | {"by": "store", "label": "title", "value": "amount"},
    "grouped": COMMON | {"hierarchy": "aisles"},
}


def fill_with_options(db):
    for table, stores in {"sales": STORES, "new_sales": LATER}.items():
        rows = [
            (store, f"{store}{number}", item, item.upper(), PRICES[item])
            for store, baskets in stores.items()
            for number, basket in enumerate(baskets)
            for item in basket
        ]
        db.load(rows, "store text, basket text, item text, title text, amount integer", table)
    db.load(AISLES.items(), "item text, aisle text", "aisles")
    make_runs(db)


def make_runs(db):
    for name, options in MINED.items():
        sqlassoc.mine(db.url, "sales", name=name, **options)
    apply_runs(db)
    sqlassoc.crosstab(db.url, "sales", row="store", column="item", name="grid")


def apply_runs(db):
    sqlassoc.evaluate(db.url, "stores", "new_sales", into="later")
    sqlassoc.recommend(db.url, "stores", "new_sales", into="offers", k=4)


def rules_of(baskets):
    return oracle.tables(oracle.itemsets(baskets, min_count=2), len(baskets))


def table_of(antecedent, consequent, baskets):
    cells = Counter((set(antecedent) <= set(b), set(consequent) <= set(b)) for b in baskets)
    return cells[True, True], cells[True, False], cells[False, True], cells[False, False]


def read_tables(run, *keys):
    return {
        (*(row[key] for key in keys), tuple(row["antecedent"]), tuple(row["consequent"])): tuple(
            row[cell] for cell in ("f11", "f10", "f01", "f00")
        )
        for row in run.rows("contingency")
    }


def check_segments(run, stores):
    """The rules of STORES, with their counts, labels and amounts in `stores`."""
    tables = {
        (store, *rule): table_of(*rule, baskets)
        for store, baskets in stores.items()
        for rule in rules_of(STORES[store])
    }
    assert read_tables(run, "store") == tables
    for rule in run.rows("rules"):
        for side in ("antecedent", "consequent"):
            assert rule[f"{side}_labels"] == [item.upper() for item in rule[side]]
            price = sum(PRICES[item] for item in rule[side])
            assert (rule[f"{side}_value"] or 0) == rule["support_count"] * price


def check_categories(run):
    parents = {item: f"aisle:{aisle}" for item, aisle in AISLES.items()}
    baskets = [
        basket + [parents[item] for item in basket if item in parents]
        for baskets in STORES.values()
        for basket in baskets
    ]
    counts = {
        items: count
        for items, count in oracle.itemsets(baskets, min_count=2).items()
        if not any(parents.get(item) in items for item in items)
    }
    assert read_tables(run) == oracle.tables(counts, len(baskets))


def check_offers(run):
    scores = {}
    for store, baskets in LATER.items():
        for (antecedent, (item,)), (f11, f10, _, _) in rules_of(STORES[store]).items():
            for number, basket in enumerate(baskets):
                if set(antecedent) <= set(basket) and item not in basket:
                    key = f"{store}{number}", item
                    scores[key] = max(scores.get(key, 0), f11 / (f11 + f10))
    rows = run.rows("recommendations")
    assert {(row["basket"], row["item"]): row["score"] for row in rows} == pytest.approx(scores)


def check_runs(database):
    runs = {run.name: run for run in sqlassoc.runs(database)}
    check_segments(runs["stores"], STORES)
    check_segments(runs["later"], LATER)
    check_categories(runs["grouped"])
    check_offers(runs["offers"])
    cells = {
        (row["row_value"], row["column_value"]): row["observed"]
        for row in runs["grid"].rows("cells")
    }
    assert cells == Counter(
        (store, item) for store, baskets in STORES.items() for basket in baskets for item in basket
    )
    assert runs["stores"].recommend(["a"], k=1, segment={"store": "south"})[0]["item"] == "c"
    assert len(runs["later"].rows("changes")) == runs["stores"].n_rules
    return runs


@pytest.fixture
def released(db):
    restore(db, STORED / "options" / db.engine)
    return db


@contextmanager
def reader(db):
    """A way into the database that has no right to write."""
    if db.engine == "duckdb":
        with db.released(), duckdb.connect(db.url, read_only=True) as connection:
            yield connection
    else:
        role = f"reader_{uuid.uuid4().hex}"
        db(f"create role {role} login; grant select on all tables in schema public to {role}")
        yield db.url.replace("postgres@", f"{role}@")


def test_released_runs_open_whole(released):
    runs = check_runs(released.url)
    for relation in released.relations():
        name, _, suffix = relation.partition("_")
        if name in runs and suffix and not suffix.endswith("_data"):
            assert runs[name].rows(suffix)


def test_released_runs_open_with_no_right_to_write(released, tmp_path):
    with reader(released) as database:
        stores = check_runs(database)["stores"]
        stores.save(tmp_path / "rules.jsonl")
        stores.report(tmp_path / "stores.html")
    assert len((tmp_path / "rules.jsonl").read_text().splitlines()) == stores.n_rules


def test_released_runs_are_mined_again_under_a_users_view(released):
    read = [
        "stores_rules",
        "stores_significance",
        "grouped_rules",
        "later_changes",
        "offers",
        "grid_cells",
    ]
    for relation in read:
        released(f"create view my_{relation} as select * from {relation}")

    def sizes():
        return [released.value(f"select count(*) from my_{relation}") for relation in read]

    before = sizes()
    make_runs(released)
    check_runs(released.url)
    assert sizes() == before


def test_released_runs_are_applied(released):
    apply_runs(released)
    check_runs(released.url)
    check_categories(sqlassoc.evaluate(released.url, "grouped", "sales", into="same"))
    assert sqlassoc.hit_rate(released.url, "stores", "new_sales")["n_baskets"] == 5


def test_released_runs_are_reported_on_and_dropped(released, tmp_path):
    for name in MINED:
        sqlassoc.load(released.url, name).report(tmp_path / "page.html")
        assert name in (tmp_path / "page.html").read_text()
    for name in ("later", "offers", "grid", *MINED):
        sqlassoc.drop(released.url, name)
    left = {name for name in released.relations() if not name.startswith("sqlassoc_")}
    assert left == {"sales", "new_sales", "aisles"}
