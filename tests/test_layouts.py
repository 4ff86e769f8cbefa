"""Each layout gives the baskets that the long one would."""

import pytest

import sqlassoc
from tests import oracle
from tests.steps import after_step

BASKETS = [["a", "b"], ["a", "b", "c"], [], ["c"]]
SHAPES = {
    "array": (
        "tags text[]",
        [(["a", "b", None],), (list("abca"),), ([],), (["c"],)],
        {"layout": "list"},
    ),
    "split": (
        "tags text",
        [("a||b",), ("a|b|c|",), (None,), ("c",)],
        {"layout": "list", "separator": "|"},
    ),
    "wide": (
        "x text, y varchar(3), z text",
        [("a", None, "b"), ("c", "b", "a"), (None, None, None), ("c", "c", None)],
        {"layout": "wide"},
    ),
    "onehot": (
        "a boolean, b integer, c text",
        [(True, 2, "no"), (True, 1, " TRUE"), (False, 0, "0.0"), (None, -1, "3")],
        {"layout": "onehot"},
    ),
}


def mine(db, **options):
    return sqlassoc.mine(db.url, "lines", min_count=1, **options)


@pytest.mark.parametrize("shape", SHAPES)
def test_layout(db, shape):
    columns, rows, options = SHAPES[shape]
    db(f"create table lines ({columns})")
    db.insert("lines", rows)
    assert mine(db, **options).n_baskets == 4
    assert db.itemsets() == oracle.itemsets(BASKETS)
    sqlassoc.evaluate(db.url, "assoc", "lines", into="again")
    assert db.tables("again") == db.tables()


def test_rows_of_one_basket_merge_and_types_stay(db):
    db.load(
        [(1, "n", 1, 2), (1, "n", 3, None), (2, "s", 1, 9), (None, "s", 1, 1)],
        "id integer, shop text, x integer, y integer",
    )
    run = mine(db, layout="wide", basket="id", by="shop", where="x < 9")
    assert (run.n_baskets, run.n_skipped_rows) == (2, 1)
    assert sorted(db("select shop, items from assoc_itemsets where is_maximal")) == [
        ("n", [1, 2, 3]),
        ("s", [1, 9]),
    ]


def test_categorical_with_bins(db):
    rows = [(age, age % 2 == 0, float(age % 2), None if age > 20 else "x") for age in range(20, 28)]
    db.load(rows, "age integer, even boolean, odd double precision, note text")
    mine(db, layout="categorical", bins=2, max_length=1)
    expected = {
        "age=under 24": 4,
        "age=24 and over": 4,
        "even=true": 4,
        "even=false": 4,
        "odd=0": 4,
        "odd=1": 4,
        "note=x": 1,
    }
    assert db.itemsets() == {(item,): count for item, count in expected.items()}
    sqlassoc.evaluate(db.url, "assoc", "lines", into="young", where="age < 23")
    assert db.itemsets("young")["age=under 24",] == 3

    mine(db, layout="categorical", item="age", bins={"AGE": [26, 21.5]})
    assert db.itemsets() == {
        ("age=under 21.5",): 2,
        ("age=21.5 to under 26",): 4,
        ("age=26 and over",): 2,
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"layout": "tall"}, "one of long, list"),
        ({"layout": "list", "item": "item"}, "separator is needed"),
        ({"layout": "list", "separator": ","}, "item needs a value"),
        ({"layout": "wide", "bins": 3}, "bins needs layout='categorical'"),
        ({"layout": "categorical", "bins": {"item": 3}}, "only numbers"),
        ({"layout": "categorical", "bins": 1}, "from 2 to 1,000"),
        ({"layout": "onehot"}, "one-hot cells must be .*: a"),
        ({"layout": "wide", "encoding": "utf-8"}, "is for files"),
    ],
)
def test_refusals(db, options, message):
    db.load_baskets("ab")
    with pytest.raises(sqlassoc.Error, match=message):
        mine(db, **options)


@pytest.mark.not_on_spark("updates")
def test_bins_are_cut_on_the_rows_that_are_mined(db):
    db.load([(age,) for age in range(10)], "age integer")
    with after_step("cut 'age'", lambda: db("update lines set age = age + 100")):
        mine(db, layout="categorical", bins=2)
    assert db.itemsets() == {("age=under 5",): 5, ("age=5 and over",): 5}


@pytest.mark.not_on_spark("enums")
def test_a_type_is_not_numeric_by_its_name_alone(db):
    db("create type cereal as enum ('real', 'v1.0')")
    db.load([("real",), ("v1.0",), ("v1.0",)], "kind cereal")
    mine(db, layout="categorical", bins=2)
    assert db.itemsets() == {("kind=real",): 1, ("kind=v1.0",): 2}
