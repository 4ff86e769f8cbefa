"""Mining again after the source's types, or the database around the run, have changed."""

from decimal import Decimal

import pytest

import sqlassoc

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
