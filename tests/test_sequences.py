"""Next purchases, against brute force."""

from collections import defaultdict
from datetime import date, timedelta
from random import Random
from statistics import median

import numpy as np
import pytest

import sqlassoc
from tests import oracle
from tests.commands import cli

TYPES = "who integer, day date, item text"
COLUMNS = {"customer": "who", "time": "day", "item": "item"}


def purchases(seed):
    random = Random(seed)
    rows = [
        (who, date(2026, 1, 1) + timedelta(random.randrange(40)), item)
        for who in range(8)
        for _ in range(random.randint(1, 25))
        for item in [random.choice(["a", "B", "c", "d", None])]
    ]
    return rows + [(who, day, "a") for who, day, _ in rows[::3]] + [(None, date(2026, 1, 9), "a")]


def brute_force(rows, within, min_count, new_only=False, max_length=None):
    """Each rule's four cells, its number of customers and its median days."""
    visits, last = defaultdict(set), max(day for _, day, _ in rows)
    for who, day, item in rows:
        if who is not None:
            visits[who, day] |= {item} - {None}
    cases = []
    for (who, day), now in visits.items():
        own = sorted((when, items) for (other, when), items in visits.items() if other == who)
        known = set().union(*(items for when, items in own if when <= day and new_only))
        days = {}
        for when, items in own:
            for item in items - known if day < when <= day + within else ():
                days.setdefault(item, (when - day).days)
        cases += [(who, now, days)] if day + within <= last else []
    rules = {}
    longest = max_length and max_length - 1
    for left in {subset for _, now, _ in cases for subset in oracle.subsets(now, longest)}:
        for right in {item for _, _, days in cases for item in days}:
            sides = [(set(left) <= now, right in days) for _, now, days in cases]
            cells = [sides.count((a, c)) for a in (True, False) for c in (True, False)]
            both = [
                (who, days[right]) for who, now, days in cases if set(left) <= now and right in days
            ]
            if len(both) >= min_count:
                buyers, waits = zip(*both, strict=True)
                rules[left, (right,)] = *cells, len(set(buyers)), median(waits)
    return len(cases), rules


def found(run):
    cells = {(*row["antecedent"], "→", *row["consequent"]): row for row in run.rows("contingency")}
    return run.n_baskets, {
        (tuple(row["antecedent"]), tuple(row["consequent"])): (
            *map(
                cells[*row["antecedent"], "→", *row["consequent"]].get, ["f11", "f10", "f01", "f00"]
            ),
            row["n_customers"],
            pytest.approx(row["median_days"]),
        )
        for row in run.rows()
    }


@pytest.mark.parametrize(("seed", "new_only"), [(0, False), (1, False), (2, True)])
def test_against_brute_force(db, seed, new_only):
    rows = purchases(seed)
    db.load(rows, TYPES)
    options = {"within": "1 week", "min_count": 2, "new_only": new_only}
    run = sqlassoc.sequences(db.url, "lines", **COLUMNS, **options)
    wanted = brute_force(rows, timedelta(7), 2, new_only)
    assert found(run) == wanted
    assert any(len(left) > 1 for left, _ in wanted[1]) or new_only
    assert run.notes == ["Skipped 1 row with a NULL customer or time."]


def test_the_views_tell_an_item_now_from_the_same_item_next(db):
    rows = purchases(0)
    db.load(rows, TYPES)
    run = sqlassoc.sequences(db.url, "lines", **COLUMNS, within="7 days", min_count=1)
    _, rules = brute_force(rows, timedelta(7), 1)
    for row in run.rows("measures"):
        left, right = tuple(row["antecedent"]), tuple(row["consequent"])
        shorter = [rules[part, right] for part in oracle.subsets(left, len(left)) if part != left]
        usual = (row["f11"] + row["f01"]) / run.n_baskets
        best = max([usual, *(f11 / (f11 + f10) for f11, f10, *_ in shorter)])
        assert row["improvement"] == pytest.approx(row["confidence"] - best)
        assert row["is_redundant"] == (best >= row["confidence"])
    singles = [row for row in run.rows("itemsets") if row["items"] == ["a"]]
    assert sorted(row["ends_with_next"] for row in singles) == [False, True]
    assert len(run.rows("significance")) == len(rules)


def test_constraints_and_labels(db):
    rows = purchases(3)
    db.load([(*row, row[2] and row[2] * 2) for row in rows], f"{TYPES}, title text")
    options = {"antecedent": "a", "consequent": ["a", "B"], "exclude": "d", "min_customers": 3}
    run = sqlassoc.sequences(
        db.url, "lines", **COLUMNS, **options, within="10 days", min_count=2, label="title"
    )
    n_cases, rules = brute_force(
        [(*row[:2], row[2] if row[2] != "d" else None) for row in rows], timedelta(10), 2
    )
    wanted = {k: v for k, v in rules.items() if "a" in k[0] and k[1] != ("c",) and v[4] >= 3}
    assert found(run) == (n_cases, wanted)
    assert "aa → BB" in {row["rule"] for row in run.rows()}


@pytest.mark.parametrize(
    ("within", "later", "n_rules"),
    [
        ("1 month", "2026-02-28 10:00:00", 1),
        ("1 month", "2026-02-28 10:00:01", 0),
        ("90 minutes", "2026-01-31 11:30:00", 1),
        ("90 minutes", "2026-01-31 10:00:00", 0),
    ],
)
def test_the_window_holds_its_end_and_not_its_start(db, within, later, n_rules):
    rows = [(1, "2026-01-31 10:00:00", 5), (1, later, 6), (2, "2027-01-01 00:00:00", 7)]
    db.load(rows, "who integer, day text, item integer", "written")
    db("create table lines as select who, cast(day as timestamp) as day, item from written")
    run = sqlassoc.sequences(db.url, "lines", **COLUMNS, within=within, min_count=1)
    assert [row["rule"] for row in run.rows()] == ["5 → 6"] * n_rules


def test_only_the_planted_purchase_holds_among_regulars(duck):
    random, rows = np.random.default_rng(0), []
    for who in range(400):
        favourites = random.choice(range(2, 40), 3, replace=False).tolist()
        for day in random.choice(
            365, min(300, int(random.lognormal(2.5, 1)) + 1), replace=False
        ).tolist():
            items = [*random.choice(40, 2).tolist(), int(random.choice(favourites))]
            rows += [(who, date(2026, 1, 1) + timedelta(day), item) for item in items]
            if 0 in items and random.random() < 0.7:
                rows.append((who, date(2026, 1, 6) + timedelta(day), 99))
    duck.load(rows, "who integer, day date, item integer")
    run = sqlassoc.sequences(
        duck.url, "lines", **COLUMNS, within="7 days", min_count=20, max_length=2
    )

    def passing(test):
        rows = run.rows("significance", where=f"{test} and antecedent <> consequent")
        return {row["rule"] for row in rows}

    assert passing("is_productive") == passing("p_holm < 0.05") == {"0 → 99"}
    assert len(passing(f"fisher_p < 0.05 / {run.n_rules}")) > 10
    assert run.rows(where="rule = '0 → 99'")[0]["median_days"] == 5


def test_a_file_from_the_command_line(tmp_path):
    path = tmp_path / "lines.csv"
    lines = [f"{who};13.01.2026;printer\n{who};23.01.2026;ink\n" for who in range(30)]
    lines += [f"{who};13.01.2026;tea\n{who};30.06.2026;tea\n" for who in range(30, 90)]
    path.write_text("who;day;item\n" + "".join(lines))
    flags = [f"--{option}={column}" for option, column in COLUMNS.items()]
    shown = cli("sequences", path, *flags).stdout
    assert "After a visit with printer, customers buy ink within 28 days" in shown
    assert "usually after 10 days" in shown


def test_refusals_and_empty_results(duck):
    duck.load(purchases(0), TYPES)

    def sequences(**options):
        return sqlassoc.sequences(duck.url, "lines", **COLUMNS | options)

    with pytest.raises(sqlassoc.OptionError, match="such as '28 days'"):
        sequences(within=28)
    with pytest.raises(sqlassoc.SourceError, match="must hold dates or timestamps"):
        sequences(time="who", customer="day")
    with pytest.raises(sqlassoc.LimitError, match="Shorten within"):
        sequences(max_pairs=10)
    assert "No visit lies 1 year or more before" in sequences(within="1 Year").notes[-1]
    assert sequences(min_count=10**6).n_rules == 0
    with pytest.raises(sqlassoc.OptionError, match="holds next purchases"):
        sqlassoc.evaluate(duck.url, "assoc", "lines", into="later")
    with pytest.raises(sqlassoc.NotFoundError, match="holds next purchases"):
        sequences().shortlist()
