import itertools
import math
from random import Random

import numpy
import pytest
from scipy import stats
from statsmodels.stats.contingency_tables import Table

import sqlassoc

COLUMNS = 'a integer, "row" text'


def crosstab(db, **options):
    run = sqlassoc.crosstab(db.url, "lines", row="a", column="row", name="x", **options)
    return run, run.rows("summary")[0]


@pytest.mark.parametrize(
    ("n_rows", "n_columns", "pull"), [(2, 2, 0.1), (3, 4, 0), (4, 4, 0.9), (12, 20, 0.1)]
)
def test_against_scipy(db, n_rows, n_columns, pull):
    random = Random(n_rows)
    rows = [random.randrange(n_rows) for _ in range(400)]
    records = [
        (a, chr(85 + (a if random.random() < pull else random.randrange(n_columns)))) for a in rows
    ]
    db.load([*records, (None, "U"), (1, None)], COLUMNS)
    run, summary = crosstab(db, ordinal=True)

    (row_values, column_values), observed = stats.contingency.crosstab(*zip(*records, strict=True))
    test = stats.chi2_contingency(observed, correction=False)
    signs = [
        numpy.sign((a - b) * (ord(x) - ord(y)))
        for (a, x), (b, y) in itertools.combinations(records, 2)
    ]
    entropies = [
        stats.entropy(part, base=2) for part in (observed.sum(0), observed.sum(1), observed.ravel())
    ]
    assert (run.n_baskets, run.n_skipped_rows) == (400, 2)
    assert summary == pytest.approx(
        {
            "n": 400,
            "chi_squared": test.statistic,
            "df": test.dof,
            "chi_squared_p": test.pvalue,
            "cramers_v": stats.contingency.association(observed),
            "mutual_information": entropies[0] + entropies[1] - entropies[2],
            "goodman_kruskal_lambda": (observed.max(1).sum() - observed.sum(0).max())
            / (400 - observed.sum(0).max()),
            "gamma": sum(signs) / numpy.abs(signs).sum(),
            "tau_b": stats.kendalltau(rows, [ord(x) for _, x in records]).statistic,
        },
        rel=1e-9,
        abs=1e-300,
    )
    residuals = Table(observed, shift_zeros=False).standardized_resids
    cells = {
        (row.pop("row_value"), row.pop("column_value")): list(row.values())
        for row in run.rows("cells")
    }
    assert cells == {
        (a, x): pytest.approx(
            [observed[i, j], e := test.expected_freq[i, j], observed[i, j] / e, residuals[i, j]]
        )
        for (i, a), (j, x) in itertools.product(enumerate(row_values), enumerate(column_values))
    }


@pytest.mark.parametrize("records", [[], [(1, "a")], [(1, "a"), (1, "b")]])
def test_degenerate_tables(db, records):
    db.load(records, COLUMNS)
    _, summary = crosstab(db, ordinal=True)
    assert (summary["chi_squared"], summary["df"], summary["chi_squared_p"], summary["tau_b"]) == (
        0,
        0,
        1,
        None,
    )
    assert not any(isinstance(value, float) and math.isnan(value) for value in summary.values())


def test_it_is_replaced_and_dropped_like_a_run_but_never_replaces_rules(db):
    db.load([(1, "a"), (2, "b")], COLUMNS)
    assert "gamma" in crosstab(db, ordinal=True)[1]
    assert "gamma" not in crosstab(db)[1]
    sqlassoc.drop(db.url, "x")
    db.mine(basket="a", item="row", name="x", min_count=1)
    with pytest.raises(sqlassoc.ConflictError, match="holds rules"):
        crosstab(db)
    assert len(db.itemsets("x")) == 2
