"""Where and when a rule differs: counts against brute force, and tests against statsmodels."""

import re
from collections import defaultdict
from datetime import date, timedelta
from random import Random

import numpy as np
import pytest
from scipy.stats import chi2
from statsmodels.stats.contingency_tables import StratifiedTable

import sqlassoc
from sqlassoc.macros import macros_for
from tests import shops
from tests.commands import cli

TYPES = "basket integer, item text, store text, sold date"


def random_shop(db, seed=0):
    """Gives each basket as (items, store, date)."""
    random, baskets = Random(seed), []
    for _ in range(300):
        store = random.choice(["north", "south", "south", None])
        day = date(2026, 1, 1) + timedelta(random.randrange(120))
        items = {item for item in "abcD" if random.random() < 0.4}
        items |= {"e"} if (store == "north" and "a" in items) or random.random() < 0.03 else set()
        baskets.append((items, store, day))
    rows = [
        (number, item, store, day + timedelta(40 * bool(item)))
        for number, (items, store, day) in enumerate(baskets)
        for item in [None, *items]
    ]
    db.load(rows, TYPES)
    return baskets


def cells(baskets, antecedent, consequent):
    pairs = [(set(antecedent) <= items, set(consequent) <= items) for items in baskets]
    return tuple(pairs.count((a, c)) for a in (True, False) for c in (True, False))


def p_equal(tables):
    """Breslow and Day's test over the tables that have an odds ratio, or None."""
    tables = [np.reshape(table, (2, 2)) for table in tables]
    tables = [t for t in tables if t.sum(axis=0).all() and t.sum(axis=1).all()]
    if len(tables) < 2 or not all(sum(t[0, i] * t[1, 1 - i] for t in tables) for i in (0, 1)):
        return None
    return pytest.approx(StratifiedTable(tables).test_equal_odds().pvalue, rel=1e-6, abs=1e-12)


def by_rule(rows, key):
    found = defaultdict(dict)
    for row in rows:
        rule = tuple(row["antecedent"]), tuple(row["consequent"])
        found[rule][row[key]] = row["f11"], row["f10"], row["f01"], row["f00"]
    return found


def lift(f11, f10, f01, f00):
    return f11 * (f11 + f10 + f01 + f00) / ((f11 + f10) * (f11 + f01))


def test_segments_and_periods(db):
    baskets = random_shop(db)
    run = db.mine(min_count=9, by="store", time="sold", max_length=3)
    stores = {store: [b[0] for b in baskets if b[1] == store] for store in ("north", "south", None)}
    found = by_rule(run.rows("contingency"), "store")
    wanted = {rule: {s: cells(stores[s], *rule) for s in stores} for rule in found}
    assert by_rule(run.rows("segments"), "store") == wanted != found

    differences = run.rows("differences")
    assert len(differences) == len(wanted)
    for row in differences:
        tables = wanted[tuple(row["antecedent"]), tuple(row["consequent"])]
        lifts = {s or "NULL": lift(*t) for s, t in tables.items() if t[0] + t[1] and t[0] + t[2]}
        assert row["p_equal"] == p_equal(tables.values())
        for end, pick in [("highest", max), ("lowest", min)]:
            assert row[f"{end}_lift"] == pytest.approx(pick(lifts.values()))
            assert row[f"{end}_lift"] == pytest.approx(lifts[row[f"{end}_segment"]])

    months = defaultdict(list)
    for items, store, day in baskets:
        months[day.replace(day=1)] += [items] if store == "south" else []
    south = {rule for rule in found if "south" in found[rule]}
    wanted = {rule: {month: cells(months[month], *rule) for month in months} for rule in south}
    assert by_rule(run.rows("periods", where="store = 'south'"), "period") == wanted
    trends = run.rows("trends", where="store = 'south'")
    assert len(trends) == len(south)
    for row in trends:
        tables = wanted[tuple(row["antecedent"]), tuple(row["consequent"])]
        assert row["p_equal"] == p_equal(tables.values())


def test_changes_test_before_against_after(db):
    before = [items for items, _, _ in random_shop(db)]
    db.mine(min_count=9, max_length=2)
    after = [items for items, _, _ in random_shop(db, seed=1)] + [{"b", "c"}] * 100 + [set()] * 200
    db.load_baskets(after)
    rows = sqlassoc.evaluate(db.url, "assoc", "lines", into="later").rows("changes")
    for row in rows:
        sides = row["antecedent"], row["consequent"]
        assert row["p_equal"] == p_equal([cells(before, *sides), cells(after, *sides)])
    assert {"b → c", "c → b"} <= {row["rule"] for row in rows if row["differs"]}
    assert not all(row["differs"] for row in rows)


def test_the_tail_of_chi_squared(db):
    dfs = [1, 2, 3, 4, 11, 50, 365, 5001]
    cases = [(df * times, df) for df in dfs for times in (0, 1e-9, 0.3, 0.99, 1.0, 1.2, 3, 40, 1e6)]
    db.load(cases, "misfit double precision, df integer", "cases")
    tail = macros_for(db.engine).chi_squared_tail("misfit", "df")
    for x, df, p in db.connection.execute(f"select misfit, df, {tail} from cases").fetchall():
        assert p == pytest.approx(chi2.sf(x, df), rel=1e-8, abs=1e-300)


@pytest.mark.parametrize(
    ("period", "first_days"),
    [
        ("day", [date(2025, 12, 31), date(2026, 1, 4), date(2026, 5, 5)]),
        ("week", [date(2025, 12, 29), date(2026, 5, 4)]),
        ("quarter", [date(2025, 10, 1), date(2026, 1, 1), date(2026, 4, 1)]),
        ("year", [date(2025, 1, 1), date(2026, 1, 1)]),
    ],
)
def test_periods_are_cut_in_utc(db, period, first_days, monkeypatch):
    monkeypatch.setenv("PGTZ", "Asia/Tokyo")
    times = ["2026-01-01 00:30:00+01", "2026-01-04 23:59:59+00", "2026-05-05 12:00:00+00", None]
    rows = [(number, item, time) for number, time in enumerate(times) for item in "ab"]
    db.load(rows, "basket integer, item text, sold text", "written")
    db("create table lines as select basket, item, cast(sold as timestamptz) as sold from written")
    run = db.mine(min_count=1, time="sold", period=period)
    assert sorted({row["period"] for row in run.rows("periods")}) == first_days
    assert run.notes == ["Left 1 basket with no time out of the periods."]


def test_times_in_a_file_and_in_a_column_of_text(duck, tmp_path):
    path = tmp_path / "lines.csv"
    path.write_text("basket;item;day\n1;a;31.01.2026\n1;b;31.01.2026\n2;a;01.02.2026\n")
    run = sqlassoc.mine(None, path, basket="basket", item="item", time="Day", min_count=1)
    assert {row["period"] for row in run.rows("periods")} == {date(2026, 1, 1), date(2026, 2, 1)}
    duck.load([(1, "a", "2026-01-01")], "basket integer, item text, day text")
    with pytest.raises(sqlassoc.SourceError, match="must hold dates or timestamps"):
        duck.mine(time="day")
    with pytest.raises(sqlassoc.OptionError, match="period needs time"):
        duck.mine(period="week")


def test_too_many_counts(duck):
    random_shop(duck)
    with pytest.raises(sqlassoc.LimitError, match="Take a longer period"):
        duck.mine(min_count=9, time="sold", period="day", max_matches=100)
    run = duck.mine(min_count=9, by="store", max_matches=10)
    assert (run.n_rules > 0, run.rows("differences")) == (True, [])
    assert "The segments were not compared" in run.notes[0]


def flagged(rows, column):
    return {tuple(sorted(row["antecedent"] + row["consequent"])): row[column] for row in rows}


@pytest.mark.parametrize("seed", [0, 1])
def test_planted_changes_get_their_labels_and_nothing_else_does(duck, seed):
    duck.load(shops.changing_shop(seed), shops.CHANGING_TYPES)
    options = {"min_count": 10, "max_length": 2, "customer": "customer"}
    run = duck.mine(time="sold", **options)
    assert run.n_rules > 1000
    moving = run.rows("trends", where="trend <> 'steady'")
    assert flagged(moving, "trend") == {
        shops.GROWING: "growing",
        shops.FADING: "fading",
        shops.ONE_MONTH: "seasonal",
    }
    assert flagged(moving, "peak_period")[shops.ONE_MONTH] == date(2026, 12, 1)
    differing = duck.mine(by="store", **options).rows("differences", where="differs")
    assert flagged(differing, "highest_segment") == {shops.ONE_STORE: "2"}


def test_one_household_passes_for_a_difference_only_without_customer(duck):
    duck.load(shops.changing_shop(0), shops.CHANGING_TYPES)
    rows = duck.mine(min_count=10, max_length=2, by="store").rows("differences", where="differs")
    assert set(flagged(rows, "differs")) == {shops.ONE_STORE, shops.ONE_HOUSEHOLD}


def test_the_demo_shop_has_one_of_each_to_find(duck):
    with duck.released():
        cli("demo", duck.url)
        source = [duck.url, "demo_order_lines", "--item", "product", "--customer", "customer_id"]
        source += ["--min-count", "10"]
        by_store = cli("mine", *source, "--basket", "order_id", "--by", "store").stdout
        rule = ["--antecedent", "apples", "--consequent", "cheese", "--segment", "store=south"]
        explained = cli("explain", duck.url, *rule).stdout
        source += ["--time", "ordered_on"]
        over_time = cli("mine", *source, "--basket", "order_id", "--name", "time").stdout
        bought_next = cli("sequences", *source, "--name", "next").stdout

    def section(text, heading):
        return text.partition(heading + "\n")[2].partition("\n\n")[0].splitlines()

    [differs] = section(by_store, "Where links differ")
    assert re.match(
        r"apples \+ cheese\. The link differs by store: its lift is \S+ in north", differs
    )
    assert differs.partition(". ")[2] in explained
    [grows] = section(over_time, "When links change")
    assert grows.startswith("chocolate + milk. The link is growing. It was strongest in")
    [follows] = section(bought_next, "Bought next")
    assert follows.startswith(
        "After a visit with printer, customers buy printer ink within 28 days"
    )
