"""The views that judge an itemset or a rule against others, checked by brute force."""

import itertools
import math
from fractions import Fraction
from random import Random

import numpy
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests

import sqlassoc
from sqlassoc.macros import macros_for
from tests import oracle


def mine_random(db, seed, **options):
    random = Random(seed)
    baskets = oracle.random_baskets(random, "abcdefg")
    options |= {
        "min_count": random.randint(1, 4),
        "min_confidence": random.choice([0, 0.5]),
        "max_length": random.choice([None, 3]),
        "max_consequent": random.choice([1, None]),
    }
    db.mine(baskets, **options)
    counts = oracle.itemsets(baskets, options["min_count"], options["max_length"])
    return baskets, counts | {(): len(baskets)}, options


def by_rule(db, view):
    rows = db.dicts(f"select * from assoc_{view}")
    return {(tuple(row["antecedent"]), tuple(row["consequent"])): row for row in rows}


def joined(*sides):
    return tuple(sorted(itertools.chain(*sides)))


def one_shorter(items):
    return list(itertools.combinations(items, len(items) - 1))


@pytest.mark.parametrize("seed", range(6))
def test_itemset_columns(db, seed):
    _, counts, _ = mine_random(db, seed)
    rows = db.dicts("select * from assoc_itemsets")
    assert len(rows) == len(counts) - 1
    for row in rows:
        items, n = tuple(row["items"]), counts[()]
        supersets = [count for other, count in counts.items() if set(items) < set(other)]
        singles = [counts[item,] for item in items]
        assert row["is_closed"] == (counts[items] not in supersets)
        assert row["is_maximal"] == (not supersets)
        assert row["is_generator"] == all(counts[s] > counts[items] for s in one_shorter(items))
        assert row["all_confidence"] == counts[items] / max(singles)
        assert row["cross_support_ratio"] == min(singles) / max(singles)
        assert row["lift"] == pytest.approx(counts[items] / n / math.prod(s / n for s in singles))


def be_patient(monkeypatch, interval):
    """Decide whether PostgreSQL looks up a rule's subsets, or goes through the whole run."""
    monkeypatch.setattr(macros_for("postgres"), "patience_for_each_itemset", lambda: interval)


@pytest.mark.parametrize("seed", range(6))
def test_rules_against_shorter_ones(db, seed, monkeypatch):
    be_patient(monkeypatch, "1 hour" if seed % 2 else "0")
    _, counts, _ = mine_random(db, seed)
    rows = by_rule(db, "measures")
    assert rows.keys() == db.tables().keys()
    for (antecedent, consequent), row in rows.items():
        own, *shorter = (
            (
                counts[joined(subset, consequent)],
                Fraction(counts[joined(subset, consequent)], counts[subset]),
            )
            for subset in reversed([(), *oracle.subsets(antecedent)])
        )
        best = max(confidence for _, confidence in shorter)
        assert row["is_redundant"] == (best >= own[1])
        assert row["has_equivalent"] == (own in shorter)
        assert row["improvement"] == pytest.approx(float(own[1] - best))
        assert row["lift_increase"] == pytest.approx(float(own[1] / best))


def test_redundancy_cases(db):
    db.mine("abcd×2, ab, c×3", min_count=2)
    assert db.rule("abc", "d", "assoc_measures")["is_redundant"]
    db.mine("tc×150, t×50, c×650, z×150", min_count=1)
    assert db.rule("t", "c", "assoc_measures")["is_redundant"]
    db.mine("abc×3", min_count=1)
    assert db("select items from assoc_itemsets where is_closed or is_maximal") == [(list("abc"),)]
    assert set(db.tables().values()) == {(3, 0, 0, 0)}


def check_adjusted(rows, n_tests, n_families=1):
    """The rules that were searched but not stored count as tests that found nothing."""
    assert rows
    p_values = [row["fisher_p"] for row in rows] + [1] * (n_tests - len(rows))
    for ours, theirs in [("bonferroni", "bonferroni"), ("holm", "holm"), ("bh", "fdr_bh")]:
        expected = multipletests(p_values, method=theirs)[1][: len(rows)] * n_families
        assert [row[f"p_{ours}"] for row in rows] == pytest.approx(
            expected.clip(max=1), rel=1e-9, abs=0
        )


def load_noise(db, seed, planted=0):
    """20,000 baskets of 600 independent items. `planted` more hold the items 0 and 1."""
    baskets, items = (numpy.random.default_rng(seed).random((20_000, 600)) < 0.006).nonzero()
    rows = list(zip(baskets.tolist(), items.tolist(), strict=True))
    rows += [(basket, None) for basket in range(20_000)]
    rows += [(basket, item) for basket in range(planted) for item in (0, 1)]
    db.load(rows, "basket integer, item integer")


def findings(db, name="assoc"):
    passes = "least(p_bonferroni, p_holm, p_bh) < 0.05 or is_productive"
    return sorted(db(f"select antecedent, consequent from {name}_significance where {passes}"))


@pytest.mark.parametrize("seed", range(2))
def test_noise_yields_no_finding(db, seed):
    load_noise(db, seed)
    assert db.mine(min_count=5).n_rules > 200
    assert findings(db) == []
    sqlassoc.evaluate(db.url, "assoc", "lines", into="same")
    assert findings(db, "same") == []


def test_a_planted_pair_is_found_among_noise(db):
    load_noise(db, 0, planted=20)
    db.mine(min_count=5)
    assert findings(db) == [([0], [1]), ([1], [0])]


@pytest.mark.parametrize(
    ("named", "n_searched"),
    [
        ({"consequent": "b"}, 4),
        ({"antecedent": "a"}, 4),
        ({"antecedent": "a", "consequent": "b"}, 1),
    ],
)
def test_named_items_narrow_the_search(db, named, n_searched):
    db.mine("ab×9, a×2, b×2, c×9, d×9, e", min_count=2, **named)
    check_adjusted(db.dicts("select * from assoc_significance"), n_searched)


def test_on_other_baskets_only_the_rules_are_tests(db):
    db.mine("abc×9, ab×9, c×9, de×9, f", min_count=2)
    db.load_baskets("abc×3, ab×7, c×8, de×4, d×9", table="others")
    run = sqlassoc.evaluate(db.url, "assoc", "others", into="later")
    check_adjusted(run.rows("significance"), run.n_rules)


def test_significance(db):
    db.mine(
        "abc×40, ab×3, ac×25, bc×20, a×30, b×30, de×30, d×4, c×9, z×60, y",
        min_count=2,
        max_consequent=2,
    )
    counts, rows = db.itemsets() | {(): 252}, by_rule(db, "significance")
    for length, n_searched in {2: math.comb(7, 2) * 2, 3: math.comb(7, 3) * 6}.items():
        family = [row for rule, row in rows.items() if len(joined(*rule)) == length]
        check_adjusted(family, n_searched, n_families=2)

    def gain(antecedent, consequent, shorter):
        both, left = counts[joined(antecedent, consequent)], counts[antecedent]
        without = counts[joined(shorter, consequent)] - both
        table = [[both, left - both], [without, counts[shorter] - left - without]]
        return stats.fisher_exact(table, alternative="greater").pvalue

    level = 0.05 / (math.comb(7, 2) * 2 + math.comb(7, 3) * 6)
    expected = {rule: max(gain(*rule, s) for s in one_shorter(rule[0])) <= level for rule in rows}
    assert {rule: row["is_productive"] for rule, row in rows.items()} == expected
    assert len(set(expected.values())) == 2


@pytest.mark.parametrize("seed", range(6))
def test_negative_rules(db, seed):
    baskets, counts, options = mine_random(db, seed, negative=True)

    def table(left, right, not_left=False, not_right=False):
        sides = [
            (not_left != (set(left) <= set(b)), not_right != (set(right) <= set(b)))
            for b in baskets
        ]
        return tuple(sides.count(cell) for cell in itertools.product([True, False], repeat=2))

    singles = sorted(items for items in counts if len(items) == 1)
    assert sorted(db("select item_a, item_b, f11, f10, f01, f00 from assoc_pairs")) == [
        (*a, *b, *table(a, b)) for a, b in itertools.combinations(singles, 2)
    ]
    candidates = [
        (list(left), list(right), *form, *table(left, right, *form))
        for left, right in {*itertools.permutations(singles, 2), *db.tables()}
        for form in [(False, True), (True, False), (True, True)]
    ]
    columns = "antecedent, consequent, antecedent_negated, consequent_negated, f11, f10, f01, f00"
    assert sorted(db(f"select {columns} from assoc_negative_rules")) == sorted(
        row
        for row in candidates
        if row[4] >= max(options["min_count"], options["min_confidence"] * (row[4] + row[5]))
    )


def test_negative_cases(db):
    db.mine("a×50, B×50", min_count=10, negative=True)
    assert db("select item_a, item_b, f11, phi from assoc_pairs") == [("B", "a", 0, -1)]
    negated = """select support, confidence, lift from assoc_negative_rules
                 where antecedent = array['X'] and consequent = array['Y']"""
    db.mine("XY×15, X×5, Y×75, z×5", min_count=1, negative=True)
    assert db(f"{negated} and not consequent_negated")[0][1] == 0.9375
    db.mine("XY×2000, X×1000, Y×1750, z×250", min_count=1, negative=True)
    assert db(f"{negated} and not antecedent_negated") == [pytest.approx((0.2, 1 / 3, 4 / 3))]
    db.mine(min_count=1)
    assert not {"assoc_pairs", "assoc_pair_data", "assoc_negative_rules"} & db.relations()


def test_own_measures(db):
    db.mine("ab×3, a×4, c", min_count=1, measures={"Odd name%": "f11 / (f11 + f10) -- a note"})
    db("create view mine as select lift from assoc_measures")
    db.mine(min_count=1, measures={"Odd name%": "f11 / n", "second": "f00"})
    row = db.rule("a", "b", "assoc_measures")
    assert (row["Odd name%"], row["second"]) == (3 / 8, 1)
    with pytest.raises(sqlassoc.ConflictError, match="mine"):
        db.mine(min_count=1)


@pytest.mark.parametrize(
    ("measures", "message"),
    [
        ({"Lift": "f11"}, "'Lift' is taken"),
        ({"x": "f12"}, "(?s)measure 'x'.*f12"),
        (["x"], "must be a mapping"),
    ],
)
def test_bad_own_measures(db, measures, message):
    with pytest.raises(sqlassoc.Error, match=message):
        db.mine("ab", measures=measures)
    assert db.relations() == {"lines"}


def test_compare(db):
    names = ["phi", "confidence", "conviction", "improvement", "own"]
    options = {"min_count": 2, "negative": True, "measures": {"own": "f10 - f01"}}
    db.mine(oracle.random_baskets(Random(4)), **options)
    sqlassoc.compare(db.url, "assoc", measures=names)
    db.mine(oracle.random_baskets(Random(5)), **options)  # the views follow the run

    rules = [r for r in db.dicts("select * from assoc_measures") if None not in map(r.get, names)]
    rows = db.dicts("select * from assoc_agreement")
    assert len({row["min_count"] for row in rows}) > 2
    assert len([row for row in rows if row["min_count"] == 2]) == 20
    for row in rows:
        kept = [rule for rule in rules if rule["f11"] >= row["min_count"]]
        expected = stats.spearmanr(
            *([rule[row[side]] for rule in kept] for side in ("measure_a", "measure_b"))
        )
        assert row["spearman"] == pytest.approx(expected.statistic)

    pairs = db.dicts("select *, sign(f11 * f00 - f10 * f01) as sign from assoc_pairs")
    rows = db.dicts("select * from assoc_pruning")
    assert sum(row["n_pairs"] for row in rows if row["min_count"] == 2) == len(pairs)
    for row in rows:
        sign = ["negative", "independent", "positive"].index(row["correlation"]) - 1
        removed = [pair["f11"] < row["min_count"] for pair in pairs if pair["sign"] == sign]
        assert row["share_removed"] == sum(removed) / len(removed)

    db.mine(min_count=2)
    assert "assoc_pruning" not in db.relations()
    assert db.value("select count(*) from assoc_agreement where min_count = 2") == 12


@pytest.mark.parametrize(
    ("measures", "message"),
    [
        (["phi", "IS"], "called 'cosine'"),
        (["phi", "lfit"], "mean 'lift'"),
        (["phi"], "two or more"),
        ("phi", "list"),
    ],
)
def test_compare_refuses(db, measures, message):
    db.mine("ab", min_count=1)
    with pytest.raises(sqlassoc.OptionError, match=message):
        sqlassoc.compare(db.url, "assoc", measures)


def test_both_ways_to_shorter_rules_agree_where_counts_are_zero(postgres, monkeypatch):
    postgres.mine("abcd×3, abc×2, ab, bd×2, c", min_count=1, max_consequent=None)
    postgres.load([(1, "a"), (1, "b"), (1, "c"), (2, "a"), (2, "b"), (3, "b")], table="others")
    found = []
    for interval in ["1 hour", "0"]:
        be_patient(monkeypatch, interval)
        sqlassoc.evaluate(postgres.url, "assoc", "others", into="later")
        query = (
            "select rule, improvement, lift_increase, is_redundant from later_measures order by 1"
        )
        found.append(postgres(query))
    assert found[0] == found[1]
    assert ("a, b → c", 0, 1, True) in found[0]
    assert ("a, d → b", None, None, None) in found[0]


@pytest.mark.parametrize(
    ("view", "columns"),
    [("measures", "*"), ("significance", "fisher_p, p_bonferroni, is_productive")],
)
def test_one_rule_does_not_go_through_the_whole_run(postgres, view, columns, monkeypatch):
    be_patient(monkeypatch, "1 hour")
    postgres.mine("abcdefghijkl×2, ab", min_count=1)
    query = f"explain analyze select {columns} from assoc_{view} where antecedent = '{{a,b}}'"
    executed = [line for (line,) in postgres(query) if "actual" in line or "JIT" in line]
    costly = ["Recursive Union", "HashAggregate", "GroupAggregate", "JIT"]
    assert not [line for line in executed if any(node in line for node in costly)]
