"""evaluate, recommend and hit_rate, against brute force."""

import hashlib
import itertools
import math
import statistics
from random import Random

import numpy
import pytest
from statsmodels.stats.contingency_tables import StratifiedTable, Table2x2
from statsmodels.stats.proportion import proportion_confint

import sqlassoc
from tests.public_data import load_groceries
from tests.scoring import score
from tests.stores import (
    COLUMNS,
    SCORES,
    baskets_by_segment,
    cells_of,
    keyed,
    load,
    random_options,
    random_rows,
    spent,
)


def table(baskets, antecedent, consequent):
    sides = [(set(antecedent) <= set(basket), set(consequent) <= set(basket)) for basket in baskets]
    return tuple(sides.count(cell) for cell in itertools.product([True, False], repeat=2))


def check_adjustment(row, strata, *rule):
    tables = [numpy.reshape(table(baskets, *rule), (2, 2)) for baskets in strata if baskets[1:]]
    if sum(t[0, 1] * t[1, 0] for t in tables):
        reference = StratifiedTable(tables)
        assert row["mh_odds_ratio"] == pytest.approx(reference.oddsratio_pooled)
        assert row["mh_p"] == pytest.approx(reference.test_null_odds().pvalue, abs=1e-7)


def mine_and_load_others(db, random):
    options = random_options(random)
    load(db, random_rows(random))
    run = db.mine(**options)
    others = [row for row in random_rows(random) if row[2] != "f" and row[0] != "south"]
    db.load(others, COLUMNS, "others")
    return run, options, others


@pytest.mark.parametrize("seed", range(8))
def test_evaluate(db, seed):
    random = Random(seed)
    _, options, others = mine_and_load_others(db, random)
    by, by_size = random.choice([None, "store"]), random.choice([False, True])
    run = sqlassoc.evaluate(db.url, "assoc", "others", into="later", by=by, by_basket_size=by_size)

    segments = baskets_by_segment(others, {**options, "by": by or options.get("by")})
    before, after = keyed(db, "assoc_contingency"), keyed(db, "later_measures")
    copies = {key: [key[0]] if "by" in options else list(segments) for key in before}
    assert {key: cells_of(row) for key, row in after.items()} == {
        (s, *key[1:]): table(segments.get(s, []), *key[1:]) for key in before for s in copies[key]
    }
    assert run.n_rules == len(after)
    for (segment, *rule), row in keyed(db, "later_changes").items():
        assert (
            row["support_count_before"] == before[segment if "by" in options else "", *rule]["f11"]
        )
        assert row["phi_after"] == pytest.approx(after[segment, *rule]["phi"])
    for (segment, *rule), row in keyed(db, "later_rules").items() if "value" in options else ():
        assert row["consequent_value"] == spent(segments.get(segment, []), rule[1], *rule)
    db("select * from later_itemsets; select * from later_significance")

    assert ("later_adjusted" in db.relations()) == bool(by or by_size)
    adjusted = keyed(db, "later_adjusted") if by or by_size else {}
    assert not adjusted or adjusted.keys() == before.keys()
    for key, row in adjusted.items():
        strata = {}
        for segment in copies[key]:
            for basket in segments.get(segment, []):
                strata.setdefault(
                    (segment, by_size and len(set(basket) - {*key[1], *key[2]})), []
                ).append(basket)
        check_adjustment(row, strata.values(), *key[1:])


def test_adjusting_long_rules_for_basket_size(db):
    random = Random(3)
    baskets = [random.sample("abcdefgh", random.randint(1, 8)) for _ in range(60)]
    db.load_baskets(baskets)
    db.mine(min_count=9, max_length=5, max_consequent=None)
    sqlassoc.evaluate(db.url, "assoc", "lines", into="later", by_basket_size=True)

    rows = db.dicts("select * from later_adjusted order by rule_id limit 150")
    assert {len(row["consequent"]) for row in rows} == {1, 2, 3, 4}
    for row in rows:
        rule, strata = (row["antecedent"], row["consequent"]), {}
        for basket in baskets:
            strata.setdefault(len(set(basket) - {*rule[0], *rule[1]}), []).append(basket)
        f11, f10, f01, f00 = table(baskets, *rule)
        assert row["odds_ratio"] == pytest.approx(
            f11 * f00 / (f10 * f01) if f10 * f01 else math.inf
        )
        check_adjustment(row, strata.values(), *rule)


def test_too_many_long_itemsets_to_adjust(duck):
    duck.load_baskets([range(17)], "integer")
    duck.mine(min_count=1)
    with pytest.raises(sqlassoc.LimitError, match=r"by_basket_size .* lower max_length"):
        sqlassoc.evaluate(duck.url, "assoc", "lines", into="later", by_basket_size=True)


def test_simpsons_paradox(db):
    cells = {"one": (1, 9, 4, 30), "two": (98, 72, 50, 36)}
    baskets = [
        (s, items)
        for s in cells
        for items, n in zip(["XY", "X", "Y", "z"], cells[s], strict=True)
        for _ in range(n)
    ]
    db.load(
        [(s, number, item, 1, "") for number, (s, items) in enumerate(baskets) for item in items],
        COLUMNS,
    )
    db.mine(min_count=1)
    sqlassoc.evaluate(db.url, "assoc", "lines", into="stores", by="store")
    sqlassoc.drop(db.url, "assoc")
    row = db.rule("X", "Y", "stores_adjusted")
    assert (round(row["odds_ratio"], 2), row["is_reversed"]) == (1.49, True)
    assert db("select distinct correlation from stores_phi") == [("negative",)]


def test_groceries_holdout_and_basket_size(db, shared):
    load_groceries(db, shared)
    db.mine(min_count=5, min_confidence=0.1, where="basket % 2 = 1")
    sqlassoc.evaluate(db.url, "assoc", "lines", into="even", where="basket % 2 = 0")
    lifts = db(
        "select lift_before, coalesce(lift_after, 0) from even_changes order by lift_before desc, rule limit 100"
    )
    assert [statistics.median(column) for column in zip(*lifts, strict=True)] == pytest.approx(
        [27, 5], abs=1
    )

    db.mine(min_count=20, max_length=2)
    sqlassoc.evaluate(db.url, "assoc", "lines", into="sized", by_basket_size=True)
    rolls = db.rule(["rolls/buns"], ["whole milk"], "sized_adjusted")
    assert (rolls["odds_ratio"], rolls["mh_odds_ratio"]) == (
        pytest.approx(1.38, abs=0.01),
        pytest.approx(1, abs=0.06),
    )
    assert db.rule(["ham"], ["processed cheese"], "sized_adjusted")[
        "mh_odds_ratio"
    ] == pytest.approx(4, abs=1)


def test_bounds(db):
    tables = [(150, 50, 650, 150), (3, 1, 7, 900), (20, 50, 50, 880)]
    names = [
        f"{name}_{side}"
        for name in ("confidence", "odds_ratio", "lift")
        for side in ("low", "high")
    ]
    for cells, found in score(db, tables, names).items():
        p = numpy.array(cells) / sum(cells)
        slopes = (
            numpy.array([1 / p[0], 0, 0, 0])
            - [1, 1, 0, 0] / (p[0] + p[1])
            - [1, 0, 1, 0] / (p[0] + p[2])
        )
        error = 1.959964 * numpy.sqrt(
            slopes @ (numpy.diag(p) - numpy.outer(p, p)) @ slopes / sum(cells)
        )
        assert list(found.values()) == pytest.approx(
            [
                *proportion_confint(cells[0], cells[0] + cells[1], method="wilson"),
                *Table2x2(numpy.reshape(cells, (2, 2))).oddsratio_confint(),
                *p[0] / (p[0] + p[1]) / (p[0] + p[2]) * numpy.exp([-error, error]),
            ]
        )


def offers(rules, segment, basket, k, rank_by):
    matching = sorted(
        (-SCORES[rank_by](*cells_of(row)), -row["f11"], item, antecedent)
        for (own, antecedent, consequent), row in rules.items()
        for item in consequent
        if own == segment and set(antecedent) <= set(basket) and item not in basket
    )
    best = {}
    for value, _, item, antecedent in matching:
        best.setdefault(item, (item, len(best) + 1, -value, list(antecedent)))
    return list(best.values())[:k]


@pytest.mark.parametrize("seed", range(7))
def test_recommend(db, seed):
    random = Random(100 + seed)
    run, options, others = mine_and_load_others(db, random)
    asked = {"k": random.randint(1, 3), "rank_by": random.choice(list(SCORES))}
    sqlassoc.recommend(db.url, "assoc", "others", into="next", **asked)
    rules, kept = (
        keyed(db, "assoc_contingency"),
        {n: options[n] for n in ("by", "hierarchy") if n in options},
    )

    def offered(rows):
        [(segment, [basket])] = baskets_by_segment(rows, kept).items()
        return offers(rules, segment, basket, **asked)

    baskets = {
        number: list(rows) for number, rows in itertools.groupby(others, key=lambda row: row[1])
    }
    assert db('select basket, item, "rank", score, antecedent from next order by 1, 3') == [
        (number, *offer) for number, rows in baskets.items() for offer in offered(rows)
    ]
    for rows in random.sample(list(baskets.values()), 3):
        segment = {"store": rows[0][0]} if "by" in options else None
        found = run.recommend([row[2] for row in rows if row[2]], segment=segment, **asked)
        assert [tuple(offer.values()) for offer in found] == offered(rows)

    singles = [
        r
        for r in db.dicts("select * from assoc_itemsets where length = 1")
        if ":" not in r["items"][0]
    ]
    singles.sort(key=lambda row: (-row["support_count"], row["items"]))
    hits = []
    for number, rows in baskets.items():
        if len(items := {row[2] for row in rows} - {None}) > 1:
            hidden = min(
                items, key=lambda item: hashlib.md5(f"{number} {item}".encode()).hexdigest()
            )
            sellers = [r["items"][0] for r in singles if r.get("store", rows[0][0]) == rows[0][0]]
            found = [offer[0] for offer in offered([row for row in rows if row[2] != hidden])]
            hits.append(
                (
                    hidden in found,
                    hidden in [s for s in sellers if s == hidden or s not in items][: asked["k"]],
                )
            )
    rates = sqlassoc.hit_rate(db.url, "assoc", "others", **asked)
    assert list(rates.values()) == pytest.approx([len(hits), *numpy.mean(hits, axis=0)])


def test_refusals(db):
    db.mine("ab", min_count=1)
    db.load_baskets([[1]], "integer", "numbers")
    for call, name, source, into, message in [
        (sqlassoc.evaluate, "asoc", "lines", "x", "Did you mean 'assoc'"),
        (sqlassoc.evaluate, "assoc", "lines", "assoc", "into must differ"),
        (sqlassoc.evaluate, "assoc", "numbers", "x", "of type text, but"),
        (sqlassoc.recommend, "assoc", "lines", "numbers", "did not make it"),
    ]:
        with pytest.raises(sqlassoc.Error, match=message):
            call(db.url, name, source, into=into)
    assert db("select * from numbers") == [(0, 1)]
