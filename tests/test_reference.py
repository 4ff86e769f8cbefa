"""Groceries, row for row against R's arules."""

import csv
import gzip

import pytest


def read_csv(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", newline="") as file:
        return list(csv.DictReader(file))


def load_groceries(db, shared):
    db.load((int(row["basket"]), row["item"]) for row in read_csv(shared / "data/groceries.csv"))


def items_of(text):
    return tuple(sorted(text.split("|")))


def test_groceries(db, shared):
    load_groceries(db, shared)
    db.mine(min_count=50, min_confidence=0.1)

    itemsets = read_csv(shared / "reference/arules_groceries_itemsets.csv.gz")
    assert db.itemsets() == {items_of(row["itemset"]): int(row["count"]) for row in itemsets}

    rules = {
        (items_of(row["antecedent"]), items_of(row["consequent"])): row
        for row in read_csv(shared / "reference/arules_groceries_rules.csv.gz")
    }
    cells = ["f11", "f10", "f01", "f00"]
    assert db.tables() == {key: tuple(int(row[c]) for c in cells) for key, row in rules.items()}
    for ours in db.dicts("select * from assoc_rules"):
        theirs = rules[tuple(ours["antecedent"]), tuple(ours["consequent"])]
        for measure in ["support", "confidence", "lift", "phi", "cosine"]:
            assert ours[measure] == pytest.approx(float(theirs[measure]), rel=1e-9)
