"""`sql` and `assoc_mine` give the rows of `mine`, and only read."""

from pathlib import Path
from random import Random

import duckdb
import psycopg
import pytest
from sqlalchemy import text

import sqlassoc
from tests import oracle
from tests.commands import cli
from tests.server import postgres_server

pytestmark = pytest.mark.not_on_spark("one query")

COLUMNS = {"basket": "basket", "item": "item"}
ITEMS = ["a", "B", "c", "é", "it's", "x'); drop table lines; --", "Z"]
FAILURES = (duckdb.Error, psycopg.Error)


def load_shop(db, seed=0):
    random = Random(seed)
    rows = [
        (basket, item, item and f"the {item}", basket % 2)
        for basket in range(60)
        for item in [*random.choices(ITEMS, k=random.randint(0, 7)), None]
    ]
    db.load([*rows, (None, "a", "a", 0)], "basket integer, item text, title text, store integer")


def rows_of(db, query):
    return sorted(map(repr, db.dicts(query)))


@pytest.mark.parametrize(
    "options",
    [
        {"min_count": 3},
        {"min_support": 0.1, "max_length": 2, "where": "item <> 'Z' -- no zeds"},
        {"min_count": 2, "max_length": 5, "max_consequent": None, "min_confidence": 0.4},
        {"min_support": 0.1, "by": "store", "label": "title", "max_basket_size": 4},
        {"min_count": 2, "antecedent": ITEMS[-2], "consequent": ["a", "é"], "exclude": "c"},
    ],
    ids=lambda options: ",".join(options),
)
def test_the_select_gives_the_rows_of_mine(db, options):
    load_shop(db)
    query = sqlassoc.sql(db.url, "lines", **COLUMNS, **options)
    assert db.relations() == {"lines"}
    db.mine(**{"max_length": 3} | options)
    assert rows_of(db, query) == rows_of(db, "select * from assoc_rules") != []


def test_the_select_follows_the_data(db):
    db.load_baskets("ab×2")
    source = text("select basket as o, item as p from lines")
    query = sqlassoc.sql(db.url, source, basket="o", item="p", min_support=0.2)
    baskets = oracle.random_baskets(Random(1), "abcde")
    db.load_baskets(baskets)
    db.mine(min_support=0.2, max_length=3)
    assert rows_of(db, query) == rows_of(db, "select * from assoc_rules") != []
    db("delete from lines")
    assert db(query) == []


def test_the_command_prints_named_and_commented_steps(db):
    db.load([("a;b",), ("a;b;c",)], "items text")
    flags = ["--layout", "list", "--separator", ";", "--min-count", "2"]
    query = cli("sql", db.url, "lines", *flags).stdout
    assert query.count("\n-- ") == query.count(" as materialized (") + 1 > 10
    assert "_count_level_2 as" in query
    assert sorted(row["rule"] for row in db.dicts(query)) == ["a → b", "b → a"]


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("lines", {}, "Give min_support or min_count"),
        ("lines", {"min_count": 1, "value": "paid"}, "no option 'value'"),
        ("lines", {"min_count": 1, "max_length": 11}, "from 1 to 10"),
        ("lines", {"min_count": 1, "exclude": "aa"}, "no item 'aa'"),
        ([["a", "b"]], {"min_count": 1}, "must be a table"),
    ],
)
def test_what_one_query_cannot_do_is_refused(duck, source, options, message):
    duck.load_baskets("ab")
    with pytest.raises(sqlassoc.Error, match=message):
        sqlassoc.sql(duck.url, source, **COLUMNS, **options)


def test_spark_refuses_by_name(spark):
    spark.load_baskets("ab")
    with pytest.raises(sqlassoc.OptionError, match="sql is not available on Spark"):
        sqlassoc.sql(spark.url, "lines", **COLUMNS, min_count=1)


@pytest.mark.parametrize(("item_type", "max_length"), [("text", 1), ("text", 3), ("integer", 5)])
def test_the_function_gives_the_rows_of_mine(db, item_type, max_length):
    items = ITEMS if item_type == "text" else [2, 10, 33, 100, 7, 5]
    db.load_baskets(oracle.random_baskets(Random(3), items) + [items] * 6, item_type)
    sqlassoc.install(db.url)
    db.mine(min_support=0.1, max_length=max_length)
    columns = "cast(antecedent as text[]) as a, cast(consequent as text[]) as c, support_count,"
    columns += " support, confidence, lift, phi, cosine, rule, rule_id"
    mined = f"assoc_mine('select basket, item, 1 as more from lines; ', 0.1, {max_length})"
    found = rows_of(db, f"select {columns} from {mined}")
    assert found == rows_of(db, f"select {columns} from assoc_rules")
    assert bool(found) == (max_length > 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("0, 3", "min_support must be above 0"),
        ("null, 3", "min_support must be above 0"),
        ("5, 3", "at most 1"),
        ("0.1, 6", "max_length must be a whole number from 1 to 5"),
        ("0.1, 0", "max_length must be"),
    ],
)
def test_the_function_refuses_by_name(db, arguments, message):
    db.load_baskets("ab")
    sqlassoc.install(db.url)
    with pytest.raises(FAILURES, match=message):
        db(f"select count(*) from assoc_mine('select basket, item from lines', {arguments})")


def test_too_low_a_threshold_fails_before_counting(db):
    db.load_baskets([range(500)], "integer")
    sqlassoc.install(db.url)
    query = sqlassoc.sql(db.url, "lines", **COLUMNS, min_count=1, max_itemsets=1000)
    with pytest.raises(FAILURES, match="too low for itemsets of 2 items"):
        db(query)
    with pytest.raises(FAILURES, match=r"too low for itemsets of 3 items.*Raise min_support"):
        db("select * from assoc_mine('select basket, item from lines', 0.5, 3)")


def test_a_read_only_duckdb_file(duck):
    duck.load_baskets("ab×2")
    sqlassoc.install(duck.url)
    with duck.released(), duckdb.connect(duck.url, read_only=True) as reader:
        query = sqlassoc.sql(reader, "lines", **COLUMNS, min_count=1)
        assert len(reader.execute(query).fetchall()) == 2
        assert len(reader.execute("from assoc_mine('from lines', 0.5)").fetchall()) == 2


def test_the_function_has_only_the_callers_rights(postgres):
    postgres.load_baskets("ab×2")
    postgres.load_baskets("cd×2", table="secret")
    sqlassoc.install(postgres.url)
    role = postgres.value("select current_database()")
    postgres(f"create role {role}; grant select, delete on lines to {role}; set role {role}")
    assert postgres.value("select count(*) from assoc_mine('table lines', 0.5)") == 2
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        postgres("select * from assoc_mine('table secret', 0.5)")
    with pytest.raises(psycopg.Error):
        postgres("select * from assoc_mine('delete from lines returning *', 0.5)")
    assert postgres.value("select count(*) from lines") == 4


def test_items_that_the_function_cannot_compare_are_refused(postgres):
    postgres("create extension citext")
    postgres.load_baskets([["Tea", "milk"], ["tea", "milk"]], "citext")
    sqlassoc.install(postgres.url)
    with pytest.raises(psycopg.Error, match="Cast it to text"):
        postgres("select * from assoc_mine('table lines', 0.5)")


def test_a_hot_standby():
    with postgres_server("fsync=off") as server:
        with psycopg.connect(server.url(), autocommit=True) as primary:
            primary.execute("create table lines as select 1 as basket, unnest(array[1, 2]) as item")
        sqlassoc.install(server.url())
        server.run("pg_ctl", "-D", "data", "stop")
        Path(server.folder, "data/standby.signal").touch()
        server.start()
        with psycopg.connect(server.url()) as standby:
            assert standby.execute("select pg_is_in_recovery()").fetchone() == (True,)
            query = sqlassoc.sql(server.url(), "lines", **COLUMNS, min_count=1)
            for select in (query, "select * from assoc_mine('table lines', 0.5)"):
                assert len(standby.execute(select).fetchall()) == 2
