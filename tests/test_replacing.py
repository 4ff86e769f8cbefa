"""Mining again after the source's types, or the database around the run, have changed."""

from decimal import Decimal

import psycopg
import pytest
from sqlalchemy import NullPool, create_engine

import sqlassoc
from tests.dumps import STORED, restore

pytestmark = pytest.mark.not_on_spark("its tables are made anew for each run")

WIDENINGS = [
    ("numeric(3,0)", [1, 2], "numeric(5,2)", [Decimal("1.25"), Decimal("1.40")]),
    ("varchar(2)", ["uk", "de"], "varchar(20)", ["France", "Ireland"]),
]


def load_values(db, type_name, values):
    """One basket for each value, with the items a and b."""
    rows = [(number, item, value) for number, value in enumerate(values) for item in "ab"]
    db.load(rows, f"basket integer, item text, varied {type_name}")


@pytest.mark.parametrize(("narrow", "before", "wide", "after"), WIDENINGS)
def test_a_widened_column_gives_the_new_values(db, narrow, before, wide, after):
    def column(run, relation, name):
        return sorted({row[name] for row in run.rows(relation)})

    for type_name, values in [(narrow, before), (wide, after)]:
        load_values(db, type_name, values)
        segmented = db.mine(min_count=1, by="varied", name="segmented")
        db.mine(min_count=1, item="varied", max_length=1, name="singles")
        db.mine("ab", min_count=1, name="plain")
        load_values(db, type_name, values)
        db("delete from lines where item = 'b'")
        offers = sqlassoc.recommend(db.url, "plain", "lines", basket="varied", into="offers")
        table = sqlassoc.crosstab(db.url, "lines", row="varied", column="item", name="crossed")
    assert column(segmented, "rules", "varied") == after
    assert sorted(db.itemsets("singles")) == [(value,) for value in after]
    assert column(offers, "recommendations", "varied") == after
    assert column(table, "cells", "row_value") == after


def test_a_new_collation_is_taken(postgres):
    for type_name in ["text", 'text collate "C"']:
        load_values(postgres, type_name, ["a", "B"])
        postgres.mine(min_count=1, by="varied")
    assert postgres.value("select min(varied) from assoc_rules") == "B"


def test_a_widened_column_names_the_dependent_views(postgres):
    load_values(postgres, "varchar(2)", ["uk"])
    postgres.mine(min_count=1, by="varied")
    postgres("create view reader as select * from assoc_rules")
    load_values(postgres, "varchar(20)", ["France"])
    with pytest.raises(sqlassoc.ConflictError, match=r"column types.*'public\.reader'"):
        postgres.mine(min_count=1, by="varied")
    assert postgres("select distinct varied from reader") == [("uk",)]


@pytest.mark.parametrize("item_type", ["numeric(5,2)", "varchar(3)", "char(3)", "smallint"])
def test_other_data_of_the_same_types_keeps_dependent_views(postgres, item_type):
    postgres.load_baskets([[1, 2, 3], [1, 2], [1]], item_type)
    options = {"label": "item", "value": "basket", "negative": True}
    postgres.mine(min_count=3, **options)
    postgres("create view reader as select * from assoc_rules")
    for min_count, n_rules in [(1, 9), (4, 0), (2, 2), (3, 0)]:
        postgres.mine(min_count=min_count, **options)
        assert postgres.value("select count(*) from reader") == n_rules


@pytest.mark.parametrize("view", ["rules", "pairs"])
def test_a_snapshot_from_before_a_new_shape_gets_an_error(postgres, view):
    postgres.mine("ab", min_count=1, negative=True)
    postgres("begin isolation level repeatable read; select 1")
    postgres.mine(min_count=1, negative=True, label="item")
    with pytest.raises(psycopg.Error, match="Start a new transaction"):
        postgres(f"select count(*) from assoc_{view}")
    postgres("rollback")
    assert postgres.value(f"select count(*) from assoc_{view}") > 0


def test_a_snapshot_from_before_a_new_table_gets_no_empty_rows(postgres):
    postgres.mine("ab", min_count=1)
    sqlassoc.crosstab(postgres.url, "lines", row="basket", column="item", name="grid")
    url = postgres.url.replace("postgresql:", "postgresql+psycopg:")
    engine = create_engine(url, isolation_level="REPEATABLE READ", poolclass=NullPool)
    with engine.connect() as old:
        old.exec_driver_sql("select 1")
        postgres.mine("xyz", min_count=1, negative=True)
        sqlassoc.crosstab(postgres.url, "lines", row="item", column="basket", name="grid")
        assert len(sqlassoc.load(old).rows()) == 2
        with pytest.raises(sqlassoc.ConflictError, match="Start a new transaction"):
            sqlassoc.load(old, "grid").rows("cells")


@pytest.mark.parametrize("is_released", [False, True])
def test_a_publication_of_all_tables(postgres, is_released):
    if is_released:
        restore(postgres, STORED / "postgres")
    postgres("create publication capture for all tables")
    for baskets, n_rules in [("ab", 2), ("xyz", 9)]:
        postgres.mine(baskets, name="shop", min_count=1, negative=True)
        sqlassoc.compare(postgres.url, "shop")
        later = sqlassoc.evaluate(postgres.url, "shop", "lines", into="later")
        sqlassoc.recommend(postgres.url, "shop", "lines", into="offers")
        sqlassoc.crosstab(postgres.url, "lines", row="basket", column="item")
        assert len(postgres.tables("shop")) == len(later.rows()) == n_rules
    for run in sqlassoc.runs(postgres.url):
        sqlassoc.drop(postgres.url, run.name)
    assert sqlassoc.runs(postgres.url) == []


def test_mining_again_reuses_the_space_of_the_old_rows(postgres):
    def mined_size():
        postgres.mine(min_count=1)
        return postgres.value("select pg_total_relation_size('assoc_rule_data')")

    postgres.load([(1, item) for item in range(9)], "basket integer, item integer")
    sizes = [mined_size() for _ in range(8)]
    assert sizes[-1] < 4 * sizes[0]
