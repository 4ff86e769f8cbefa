"""The measures of one 2x2 table, through the SQL functions."""

import itertools
import math
from fractions import Fraction
from random import Random

import mpmath
import pytest

import sqlassoc
from sqlassoc.macros import common_macros
from tests.public_data import read_csv
from tests.scoring import CELLS, MEASURES, score


def close(value):
    return None if value in ("", None) else pytest.approx(float(value), rel=1e-9, abs=1e-300)


@pytest.mark.quick_on_spark
def test_expected_tables(db, shared):
    expected = {
        tuple(int(row[c]) for c in CELLS): row
        for row in read_csv(shared / "reference/expected_tables.csv")
    }
    names = [
        name
        for name in next(iter(expected.values()))
        if name not in ["name", *CELLS, "improvement", "lift_increase"]
    ]
    assert len(names) == 56
    for cells, found in score(db, expected, names).items():
        assert found == {name: close(expected[cells][name]) for name in names}, cells


@pytest.mark.quick_on_spark
def test_any_table_gives_a_value_in_range_or_null(db):
    random = Random(1)
    sizes = [0, 0, 1, 2, 19, 20, 1000, 10**5]
    tables = list(itertools.product([0, 1, 3], repeat=4))
    tables += [tuple(random.choices(sizes, k=4)) for _ in range(200)]
    tables += itertools.permutations([0, 3, 1000, 10**15])
    tables += [(10**10, 1, 0, 10**10), (2, 10**10, 10**10, 1)]
    for cells, found in score(db, tables).items():
        for name, value in found.items():
            low, high = MEASURES[name]["range"].split(" ")[0].replace("..n", "..inf").split("..")
            if value is not None and (cells[0] or name != "standardized_lift"):
                assert float(low) - 1e-3 <= value <= float(high) + 1e-3, (cells, name, value)
            assert value is None or not math.isnan(value)


@pytest.mark.not_on_spark("install")
def test_constants_sums_and_nulls_as_arguments(db):
    sqlassoc.install(db.url)
    for name in MEASURES:
        db(f"select assoc_{name}(0, 0, 0, 0), assoc_{name}(5, 0, 0, 5), assoc_{name}(0, 5, 5, 0)")
    db.load([(100, 50), (50, 0)], "f10 bigint, f11 integer", "counts")
    assert db("select assoc_phi(sum(f10), sum(f11), 650, 150) from counts") == [(-0.0625,)]
    assert db("select assoc_fisher_p(sum(f10), sum(f11), 650, 150) from counts") == [
        (close(0.9793895002083551),)
    ]
    assert db("select assoc_all_confidence(1, null, 1, 1), assoc_fisher_p(1, 1, 1, null)") == [
        (None, None)
    ]
    assert db(
        "select assoc_conviction(2, 0, 0, 2), assoc_odds_ratio(2, 0, 0, 2), assoc_conviction(1, 0, 2, 0)"
    ) == [(math.inf, math.inf, None)]


@pytest.mark.not_on_spark("install")
def test_install_leaves_a_users_function_alone(db):
    body = "as 7" if db.engine == "duckdb" else "returns integer return 7"
    db(f"create function assoc_lift() {body}")
    with pytest.raises(sqlassoc.ConflictError, match="assoc_lift"):
        sqlassoc.install(db.url)
    assert db.value("select assoc_lift()") == 7


def test_exact_tests_equal_exact_fractions(db):
    random = Random(2)
    tables = [
        tuple(random.randrange(random.choice([3, 30, 300])) for _ in CELLS) for _ in range(200)
    ]
    tables += [
        (87, 677, 2426, 6645),
        (87, 2426, 677, 6645),
        (1, 0, 0, 99),
        (1, 0, 10**8, 1),
        (2, 1, 1, 10**8),
    ]
    names = [
        "fisher_p",
        "fisher_p_negative",
        "hyper_confidence",
        "hyper_lift",
        "chi_squared",
        "chi_squared_p",
    ]
    for (f11, f10, f01, f00), found in score(db, tables, names).items():
        r1, c1, c0 = f11 + f10, f11 + f01, f10 + f00
        ways = [math.comb(c1, k) * math.comb(c0, r1 - k) for k in range(r1 + 1)]
        total = sum(ways)
        q = next(
            k for k, below in enumerate(itertools.accumulate(ways)) if 100 * below >= 99 * total
        )
        chi_squared = found.pop("chi_squared")
        assert found == {
            "fisher_p": close(Fraction(sum(ways[f11:]), total)),
            "fisher_p_negative": close(Fraction(sum(ways[: f11 + 1]), total)),
            "hyper_confidence": close(Fraction(sum(ways[:f11]), total)),
            "hyper_lift": close(f11 / q if q else math.inf if f11 else None),
            "chi_squared_p": close(
                chi_squared if chi_squared is None else math.erfc(math.sqrt(chi_squared / 2))
            ),
        }, (f11, f10, f01, f00)


@pytest.mark.quick_on_spark
def test_far_tails_at_100_million_baskets(db):
    n, r1, c1 = 10**8, 40_000_000, 30_000_000
    tables = [
        (k, r1 - k, c1 - k, n - r1 - c1 + k)
        for k in (12_000_000 + d for d in (-60_000, -9, 0, 2000, 70_000))
    ]
    for (k, *_), found in score(db, tables, ["fisher_p", "fisher_p_negative"]).items():
        assert found["fisher_p"] == close(exact_tail(k, n, r1, c1, 1))
        assert found["fisher_p_negative"] == close(exact_tail(k, n, r1, c1, -1))


def exact_tail(k, n, r1, c1, step):
    """By 40-digit arithmetic, summed until the terms no longer matter."""
    with mpmath.workdps(40):
        if (k - r1 * c1 // n) * step < -20_000:
            return 1
        term = mpmath.binomial(c1, k) * mpmath.binomial(n - c1, r1 - k) / mpmath.binomial(n, r1)
        term, terms = float(term), []
    while term > 1e-18 * (terms[0] if terms else 0):
        terms.append(term)
        cells = k, r1 - k, c1 - k, n - r1 - c1 + k
        falling, rising = (cells[1:3], cells[::3])[::step]
        term *= math.prod(falling) / math.prod(cell + 1 for cell in rising)
        k += step
    return math.fsum(terms)


def properties_found(db):
    """Which properties no table of a grid disproves, by measure."""
    grid = list(itertools.product([2, 3, 9, 20, 400], repeat=4))
    independent = [
        (a * c, a * d, b * c, b * d) for a, b, c, d in itertools.product([1, 2, 7], repeat=4)
    ]
    equal = {
        "is_symmetric": [(t, (t[0], t[2], t[1], t[3])) for t in grid],
        "inversion_invariant": [(t, t[::-1]) for t in grid],
        "null_invariant": [(t, (*t[:3], t[3] + 11)) for t in grid],
        "scaling_invariant": [(t, (6 * t[0], 2 * t[1], 3 * t[2], t[3])) for t in grid],
        "fixed_at_independence": list(itertools.pairwise(independent)),
    }
    rising = {
        "rises_with_support": [(t, (t[0] + 1, t[1] - 1, t[2] - 1, t[3] + 1)) for t in grid],
        "falls_with_margins": [
            ((t[0], t[1] + i, t[2] + 1 - i, t[3] - 1), t) for t in grid for i in (0, 1)
        ],
    }
    values = score(db, [t for pairs in (equal | rising).values() for pair in pairs for t in pair])

    def rises(name, low, high):
        # A probability near 0 or 1 runs out of digits.
        is_probability = name.startswith(("fisher", "hyper_confidence"))
        return high > low or (is_probability and high == pytest.approx(round(low), abs=1e-12))

    return {
        name: [
            p for p, pairs in equal.items()
            if all(math.isclose(values[a][name], values[b][name], rel_tol=1e-9, abs_tol=1e-12) for a, b in pairs)
        ]
        + [p for p, pairs in rising.items() if all(rises(name, values[a][name], values[b][name]) for a, b in pairs)]
        for name in MEASURES
    }  # fmt: skip


def test_declared_properties_hold_and_the_others_do_not(duck):
    properties = [p["name"] for p in common_macros().properties()]
    duck.mine("ab", min_count=1)
    declared = {
        row["name"]: [p for p in properties if row[p]]
        for row in duck.dicts("select * from sqlassoc_measures where is_symmetric is not null")
    }
    assert declared == properties_found(duck)


def test_properties_agree_with_the_reference(shared):
    columns = ["fixed_at_independence", "rises_with_support", "falls_with_margins", "is_symmetric"]
    columns += ["scaling_invariant", None, "inversion_invariant", "null_invariant"]
    text = (shared / "reference/measures.md").read_text().split("| O4 |\n")[1].split("\n\n")[0]
    rows = [
        [cell.strip(" `") for cell in line.strip("|").split("|")] for line in text.splitlines()[1:]
    ]
    assert len(rows) == 21
    for name, *marks in rows:
        expected = {p: mark.startswith("Y") for p, mark in zip(columns, marks, strict=True) if p}
        assert {p: MEASURES[name][p] for p in expected} == expected, name
