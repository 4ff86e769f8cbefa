"""An item stays the same item between the source, the stored run and an option."""

import datetime
import hashlib
import uuid
from decimal import Decimal

import pytest

import sqlassoc

NO_SUCH_TYPE = pytest.mark.not_on_spark("the type")


@pytest.fixture(params=["collation", "citext"])
def caseless(db, request):
    """A text type that takes Tea and tea for the same."""
    if request.param == "citext":
        if db.engine != "postgres":
            pytest.skip("only PostgreSQL has citext")
        db("create extension citext")
        return "citext"
    if db.engine == "postgres":
        db(
            "create collation nocase (provider = icu, locale = 'und-u-ks-level2', deterministic = false)"
        )
    return f"text collate {'utf8_lcase' if db.engine == 'spark' else 'nocase'}"


def load_tea_and_milk(db, item_type, table="lines", spellings=(str.lower, str.title)):
    rows = [(n, spellings[n % 2](item), 2) for n in range(10) for item in ("tea", "milk")]
    db.load([*rows, (10, "jam", 2)], f"basket integer, item {item_type}, paid integer", table)


def test_spellings_of_one_item(db, caseless):
    load_tea_and_milk(db, caseless)
    run = db.mine(min_count=2, value="paid", antecedent="TEA", negative=True)
    assert db.tables() == {(("Tea",), ("Milk",)): (10, 0, 0, 1)}
    assert db.value("select consequent_value from assoc_rules") == 20
    assert [offer["item"] for offer in run.recommend(["TEA"])] == ["Milk"]
    assert run.recommend(["TEA", "milk"]) == []

    load_tea_and_milk(db, caseless, "others", (str.lower, str.upper))
    sqlassoc.evaluate(db.url, "assoc", "others", into="later")
    assert db.tables("later") == db.tables()


def test_spellings_in_other_baskets(db, caseless):
    load_tea_and_milk(db, caseless)
    run = db.mine(min_count=2)
    assert run.explain("tea", "MILK").observed == (10, 0, 0, 1)
    for item_type in (caseless, "text"):
        load_tea_and_milk(db, item_type, "others", (str.lower, str.upper))
        rates = sqlassoc.hit_rate(db.url, "assoc", "others", k=1)
        assert (rates["n_baskets"], rates["hit_rate"]) == (10, 1)
        offers = sqlassoc.recommend(db.url, "assoc", "others", into="next")
        assert offers.rows("recommendations") == []


def test_spellings_with_a_hierarchy(db, caseless):
    load_tea_and_milk(db, caseless)
    db.load([("TEA", "drinks"), ("COLA", "drinks")], "item text, aisle text", "aisles")
    run = db.mine(min_count=2, hierarchy="aisles")
    assert db.itemsets()["Milk", "aisle:drinks"] == db.itemsets()["Milk", "Tea"] == 10
    assert [offer["item"] for offer in run.recommend(["cola"])] == ["Milk"]


NOON = datetime.datetime(2020, 1, 1, 12, 0, 0, 500000)
TYPED_ITEMS = [
    ("decimal(10, 2)", Decimal("1.50"), Decimal("20.00")),
    ("decimal(25, 2)", Decimal("12345678901234567890.10"), Decimal("12345678901234567890.20")),
    ("boolean", True, False),
    ("real", 0.1, 2.0),
    ("double precision", 1e20, 3.0),
    ("timestamp", NOON, NOON.replace(microsecond=0)),
    ("bytea", b"\x00\xff", b"ab"),
    ("char(5)", "ab", "abc"),
    pytest.param("timestamptz", NOON, NOON.replace(hour=1), marks=NO_SUCH_TYPE),
    pytest.param("time", NOON.time(), datetime.time(9, 30), marks=NO_SUCH_TYPE),
    pytest.param("interval", datetime.timedelta(1, 5), datetime.timedelta(2), marks=NO_SUCH_TYPE),
    pytest.param("uuid", uuid.UUID(int=10), uuid.UUID(int=11), marks=NO_SUCH_TYPE),
]


@pytest.mark.parametrize(("item_type", "one", "other"), TYPED_ITEMS, ids=str)
def test_items_are_found_as_the_driver_returns_them(db, item_type, one, other):
    db.load_baskets([[one], [other], [one, other], [one, other]], item_type)
    one, other = (db.value(f"select item from lines where basket = {n}") for n in (0, 1))
    run = db.mine(min_count=1, consequent=other, negative=True)
    [rule] = run.rows()
    assert [[offer["item"]] for offer in run.recommend([one])] == [rule["consequent"]]
    assert run.recommend([other, "no such item"]) == []
    assert {str(row["consequent"]) for row in run.rows("negative_rules")} == {
        str(rule["consequent"])
    }
    told = run.explain(one, other)
    assert told.observed == (2, 1, 1, 0)
    assert len(db(told.sql)) == 1
    assert db.mine(min_count=1, exclude=[one]).n_itemsets == 1


def test_rule_ids_are_distinct_and_stay(db):
    items = ["a", "b", "a\x1fb", "\x1f", "", "b\x1f", "a\x1eb"]
    run = db.mine([items], min_count=1, max_length=4)
    assert db.value("select count(distinct rule_id) from assoc_rules") == run.n_rules
    halves = [hashlib.md5(side.encode()).hexdigest()[:16] for side in ("a\x1fb", "")]
    assert db.rule("ab", [""])["rule_id"] == "".join(halves)


def test_a_hierarchy_with_two_parents_is_refused(db):
    aisles = [("a", "x", "top"), ("a", "x", "top"), ("a", None, "top"), ("b", "y", "top")]
    db.load(aisles, "item text, aisle text, area text", "aisles")
    assert db.mine("ab, a", min_count=1, hierarchy="aisles").n_itemsets == 9
    db.insert("aisles", [("b", "x", "top")])
    with pytest.raises(sqlassoc.SourceError, match="'b' is in 'aisle:x' and 'aisle:y'"):
        db.mine(min_count=1, hierarchy="aisles")


@pytest.mark.parametrize(
    ("item_type", "key_type"),
    [
        ("integer", "decimal(10, 1)"),
        ("decimal(10, 2)", "integer"),
        ("double precision", "decimal(10, 3)"),
        ("text", "double precision"),
    ],
)
def test_a_hierarchy_keyed_by_another_type(db, item_type, key_type):
    db(f"""create table lines as select basket, cast(item as {item_type}) as item
           from (values (1, 10), (1, 2), (2, 10), (2, 3)) as t (basket, item)""")
    db(f"""create table aisles as select cast(item as {key_type}) as item, aisle
           from (values (10, 'x'), (2, 'y'), (3, 'y'), (40, 'x')) as t (item, aisle)""")
    run = db.mine(min_count=2, hierarchy="aisles")
    assert db.itemsets()["aisle:x", "aisle:y"] == 2
    assert [offer["item"] for offer in run.recommend([40])] == ["aisle:y"]

    db(f"""create table others as select 1 as basket, cast(item as {item_type}) as item
           from (values (40), (2)) as t (item)""")
    sqlassoc.evaluate(db.url, "assoc", "others", into="later")
    assert db.itemsets("later")["aisle:x", "aisle:y"] == 1


def test_equal_numbers_are_one_item_with_a_hierarchy(postgres):
    postgres.load_baskets([["1.5", "2"], ["1.50", "2"], ["1.50", "2.0"]], "numeric")
    postgres.load([("1.500", "x")], "item numeric, aisle text", "aisles")
    postgres.mine(min_count=1, hierarchy="aisles", exclude=[2])
    assert postgres.itemsets() == {("1.50",): 3, ("aisle:x",): 3}


@pytest.mark.parametrize(
    ("baskets", "message"),
    [("cd", "holds none of the source's items, such as 'c'"), ([["a", "aisle:x"]], "'aisle:x'")],
)
def test_a_hierarchy_that_does_not_fit_is_refused(db, baskets, message):
    db.load([("a", "x")], "item text, aisle text", "aisles")
    with pytest.raises(sqlassoc.SourceError, match=message):
        db.mine(baskets, min_count=1, hierarchy="aisles")


@pytest.mark.parametrize("item_type", ["money", "bit(2)", "json"])
def test_types_that_cannot_be_items_are_refused_by_name(postgres, item_type):
    postgres.load_baskets([["10", "11"]], item_type)
    with pytest.raises(sqlassoc.SourceError, match=f"of type {item_type[:3]}.*Cast it"):
        postgres.mine(min_count=1)


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ({"layout": "list", "item": "tags", "separator": "|"}, {("a", "b"): 3}),
        ({"layout": "wide", "item": ["x", "y"]}, {("no", "yes"): 3}),
        ({"layout": "categorical", "item": ["x", "y"]}, {("x=yes", "y=no"): 3}),
        ({"layout": "onehot", "item": ["x", "z"]}, {("x", "z"): 3}),
    ],
    ids=["list", "wide", "categorical", "onehot"],
)
def test_layouts_with_any_collation(db, caseless, layout, expected):
    rows = [("a|b", "yes", "no", "x")] * 2 + [("A|B", "YES", "NO", "X")]
    db.load(rows, f"tags {caseless}, x {caseless}, y {caseless}, z text")
    sqlassoc.mine(db.url, "lines", min_count=1, **layout)
    assert {items: n for items, n in db.itemsets().items() if items[1:]} == expected
