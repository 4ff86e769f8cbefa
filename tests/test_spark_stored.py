"""Runs that release 0.1.0 stored on Spark keep working.

stored/spark/dump.jsonl has a line for each table and view of that release, and is never made
again. `shop` was mined from `lines` with OPTIONS, and `later` evaluates it where `basket > 1`.
"""

import json
from pathlib import Path

import pytest

import sqlassoc
from tests import oracle
from tests.spark import meanwhile

DUMP = Path(__file__).parent / "stored/spark/dump.jsonl"
OPTIONS = {"by": "shop", "label": "title", "value": "paid", "hierarchy": "aisles", "max_length": 2}
BASKETS = {"north": ["abc", "abc", "ab", "ad"], "south": ["ac", "ac", "bd"]}
LATER_BASKETS = BASKETS | {"north": BASKETS["north"][1:]}
AISLES = {"a": "aisle:x", "b": "aisle:y", "c": "aisle:y"}
PRICES = {"a": 1, "b": 2, "c": 3, "d": 4}


def restore(spark):
    for stored in map(json.loads, DUMP.read_text(encoding="utf-8").splitlines()):
        if "view" in stored:
            spark.url.sql(f"create view {stored['view']} as\n{stored['text']}")
        else:
            spark.url.sql(f"create table {stored['table']} ({stored['columns']})")
            spark.insert(stored["table"], stored["rows"])


def expected_tables(shops):
    tables = {}
    for shop, baskets in shops.items():
        with_aisles = [[*basket, *filter(None, map(AISLES.get, basket))] for basket in baskets]
        counts = oracle.itemsets(with_aisles, max_length=2)
        for ((left,), (right,)), cells in oracle.tables(counts, len(baskets)).items():
            if AISLES.get(left) != right and AISLES.get(right) != left:
                tables[shop, left, right] = cells
    return tables


def stored_tables(run):
    return {
        (row["shop"], *row["antecedent"], *row["consequent"]): tuple(
            row[cell] for cell in ("f11", "f10", "f01", "f00")
        )
        for row in run.rows("contingency")
    }


def test_a_released_run_and_its_evaluation(spark, tmp_path):
    restore(spark)
    shop, later = sqlassoc.load(spark.url, "shop"), sqlassoc.load(spark.url, "later")
    assert stored_tables(shop) == expected_tables(BASKETS)
    assert stored_tables(later) == expected_tables(LATER_BASKETS)
    assert all(shop.rows(name[5:]) for name in spark.relations() if name.startswith("shop_"))
    assert len(later.rows("changes")) == shop.n_rules
    rule = spark.rule("a", "b", "shop_rules")
    assert (rule["rule"], rule["consequent_value"]) == ("A → B", 3 * PRICES["b"])

    shop.report(tmp_path / "shop.html")


@pytest.mark.slow_on_spark
def test_a_released_run_is_replaced_beside_its_evaluation(spark, monkeypatch):
    restore(spark)

    def mine_again_and_drop():
        again = spark.mine(name="shop", min_count=1, where="basket > 1", **OPTIONS)
        assert stored_tables(again) == expected_tables(LATER_BASKETS)
        sqlassoc.drop(spark.url, "shop")

    # The evaluation goes on reading the tables that it began with.
    with meanwhile(monkeypatch, "match segments", mine_again_and_drop):
        later = sqlassoc.evaluate(spark.url, "shop", "lines", into="later")
    assert stored_tables(later) == expected_tables(BASKETS)

    sqlassoc.drop(spark.url, "later")
    catalogue = {"sqlassoc_runs", "sqlassoc_relations", "sqlassoc_measures", "sqlassoc_version"}
    assert spark.everything() == catalogue | {"lines", "aisles"}
