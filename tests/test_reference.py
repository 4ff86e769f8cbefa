"""Groceries, row for row against R's arules."""

from random import Random

import pytest

from tests.public_data import load_groceries, read_csv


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


# arules gets these wrong, or gives them on another scale or in another form.
DEPARTURES = {"collective_strength", "causal_support", "causal_confidence", "least_contradiction"}
DEPARTURES |= {"improvement", "lift_increase", "standardized_lift", "j_measure"}


def test_groceries_measures_and_significance(db, shared):
    load_groceries(db, shared)
    db.mine(min_count=50, min_confidence=0.1)
    rules = {
        (items_of(row["antecedent"]), items_of(row["consequent"])): row
        for row in read_csv(shared / "reference/arules_groceries_rules.csv.gz")
    }
    theirs_by_ours = {
        row["name"]: alias
        for row in db.dicts("select * from sqlassoc_measures")
        for alias in [row["name"], *(row["aliases"] or "").split(", ")]
        if alias in next(iter(rules.values())) and row["name"] not in DEPARTURES
    }
    assert len(theirs_by_ours) >= 38
    for ours in db.dicts("select * from assoc_measures"):
        theirs = rules[tuple(ours["antecedent"]), tuple(ours["consequent"])]
        for name, alias in theirs_by_ours.items():
            # arules cancels digits near independence.
            assert ours[name] == pytest.approx(float(theirs[alias]), rel=1e-9, abs=1e-14), name
    assert db.value("select count(*) from assoc_measures where is_redundant") == 102

    for ours in db.dicts("select * from assoc_significance"):
        theirs = rules[tuple(ours["antecedent"]), tuple(ours["consequent"])]
        # arules allows only for the rules that were stored, so it passes all of ours and more.
        for method in ["bonferroni", "holm", "bh"]:
            assert ours[f"p_{method}"] > 0.01 or theirs[f"is_significant_{method}"] == "true"
    assert db.rule(["root vegetables"], ["whole milk"], "assoc_significance")["p_holm"] < 1e-40

    itemsets = {
        items_of(r["itemset"]): r
        for r in read_csv(shared / "reference/arules_groceries_itemsets.csv.gz")
    }
    for ours in db.dicts("select * from assoc_itemsets"):
        theirs = itemsets[tuple(ours["items"])]
        assert ours["is_maximal"] == (theirs["is_maximal"] == "true")
        assert ours["lift"] == pytest.approx(float(theirs["lift"]), rel=1e-9)
        assert ours["cross_support_ratio"] == pytest.approx(float(theirs["crossSupportRatio"]))
        assert ours["all_confidence"] == pytest.approx(
            float(theirs["allConfidence"]) if ours["length"] > 1 else 1
        )


@pytest.mark.parametrize(
    ("min_count", "expected"),
    [(10, (13_492, 13_464, 7_794, 13_464)), (5, (49_580, 46_267, 22_725, 46_575))],
)
def test_groceries_flags(db, shared, min_count, expected):
    load_groceries(db, shared)
    db.mine(min_count=min_count)
    flags = ", ".join(
        f"count(*) filter (where is_{flag})" for flag in ["closed", "maximal", "generator"]
    )
    assert db(f"select count(*), {flags} from assoc_itemsets") == [expected]


def test_groceries_pairs(db, shared):
    load_groceries(db, shared)
    db.mine(min_count=1, max_length=2, negative=True)
    assert db("select count(*), count(*) filter (where f11 = 0) from assoc_pairs") == [
        (14_196, 4_560)
    ]


def test_productive_rules_vanish_when_items_are_dealt_at_random(db, shared):
    load_groceries(db, shared)
    productive = "select count(*) from assoc_significance where is_productive"
    assert db.mine(min_count=10, min_confidence=0.1).n_rules == 32_783
    assert db.value(productive) == 146

    random, baskets = Random(0), range(9835)
    counts = db("select item, count(*) from lines group by item order by item")
    db.load((basket, item) for item, count in counts for basket in random.sample(baskets, count))
    assert db.mine(min_count=10, min_confidence=0.1).n_rules > 1000
    assert db.value(productive) == 0
