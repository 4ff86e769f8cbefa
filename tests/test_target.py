"""`target`: rules that predict one column of a categorical source."""

from random import Random

import pytest

import sqlassoc
from tests import oracle

TYPES = "married text, region text, owner text"


def mine(db, **options):
    return sqlassoc.mine(db.url, "people", layout="categorical", **options)


def people(n):
    random = Random(4)
    choices = [["yes", "no", None], "nesw", ["yes", "no", None]]
    return [tuple(map(random.choice, choices)) for _ in range(n)]


def test_only_those_who_answered_count(db):
    rows = people(80)
    db.load(rows, TYPES, "people")
    run = mine(db, target="OWNER", min_count=2)
    baskets = [
        [
            f"{name}={value}"
            for name, value in zip(["married", "region", "owner"], row, strict=True)
            if value
        ]
        for row in rows
        if row[2]
    ]
    wanted = {
        rule: cells
        for rule, cells in oracle.tables(oracle.itemsets(baskets, 2), len(baskets)).items()
        if rule[1][0].startswith("owner=")
    }
    assert (run.n_baskets, db.tables()) == (len(baskets), wanted)
    sqlassoc.evaluate(db.url, "assoc", "people", into="again")
    assert db.tables("again") == wanted


def test_a_numeric_target_in_ranges(duck):
    rows = [("a", 1.0), ("a", 2.0), ("b", 8.0), ("b", 9.0), ("b", None), ("b", float("nan"))]
    duck.load(rows, "kind text, age double", "people")
    run = mine(duck, target="age", item="kind", bins={"age": [5]}, min_count=1, negative=True)
    assert run.n_baskets == 4
    assert {rule["rule"] for rule in run.rows()} == {
        "kind=a → age=under 5",
        "kind=b → age=5 and over",
    }
    assert {row["consequent"][0][:4] for row in run.rows("negative_rules")} == {"age="}


def test_an_empty_cell_of_a_file_is_no_answer(tmp_path):
    path = tmp_path / "people.csv"
    path.write_text("married,owner\nyes,yes\nyes,\nno,no\n")
    run = sqlassoc.mine(None, path, layout="categorical", target="owner", min_count=1)
    assert (run.n_baskets, run.n_rules) == (2, 2)


@pytest.mark.parametrize(("n", "least"), [(40, 5), (400, 10)])
def test_a_chosen_threshold_keeps_out_flukes(duck, n, least):
    duck.load(people(n), TYPES, "people")
    assert mine(duck, target="owner").min_count == least


def test_no_one_answered(duck):
    duck.load([("yes", "n", None)], TYPES, "people")
    assert mine(duck, target="owner").n_rules == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"target": "ownr"}, "Did you mean 'owner'"),
        ({"target": "owner", "by": "owner"}, "another option has taken"),
        ({"target": "owner", "consequent": "region=n"}, "a value of the target"),
        ({"target": "owner", "max_consequent": 2}, "1 when target is given"),
    ],
)
def test_what_does_not_fit_a_target_is_refused(duck, options, message):
    duck.load(people(5), TYPES, "people")
    with pytest.raises(sqlassoc.Error, match=message):
        mine(duck, **options)
