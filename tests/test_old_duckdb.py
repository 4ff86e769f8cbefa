"""The oldest DuckDB that we support, in a process of its own. `scripts/test` installs it."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import duckdb
import pytest

import sqlassoc
from tests.conftest import require

FOLDER = Path(__file__).parents[1] / ".venv/duckdb-1.5"
OPTIONS = {"min_count": 2, "negative": True}

READ = """
with duckdb.connect(path, read_only=True) as connection:
    result = {query: connection.execute(query).fetchall() for query in given}
"""
MINE = f"""
import sqlassoc
result = sqlassoc.mine(path, given, **{OPTIONS}).n_rules
"""


def on_old_duckdb(program, path, given):
    """Run a program that reads `path` and `given`, and return its `result`."""
    require(FOLDER.is_dir(), "DuckDB 1.5")
    lines = [
        "import duckdb, pickle, sys",
        "assert duckdb.__version__.startswith('1.5.')",
        "path, given = pickle.load(sys.stdin.buffer)",
        program,
        "pickle.dump(result, sys.stdout.buffer)",
    ]
    search_path = os.pathsep.join([str(FOLDER), os.environ.get("PYTHONPATH", "")])
    output = subprocess.check_output(
        [sys.executable, "-c", "\n".join(lines)],
        input=pickle.dumps((path, given)),
        env=os.environ | {"PYTHONPATH": search_path},
    )
    return pickle.loads(output)


def baskets():
    """Common items and rare ones, so that the rules' series differ in length."""
    random = Random(1)
    chances = dict(zip("abcdefg", [0.9, 0.5, 0.4, 0.2, 0.1, 0.03, 0.01], strict=True))
    return [[item for item, p in chances.items() if random.random() < p] for _ in range(2000)]


def read(path, queries):
    with duckdb.connect(path) as connection:
        return {query: connection.execute(query).fetchall() for query in queries}


def all_views(path):
    [views] = read(path, ["select view_name from duckdb_views() where not internal"]).values()
    assert ("assoc_measures",) in views
    return [f"select * from {view} order by all" for (view,) in views]


def assert_alike(found, expected):
    for query, rows in expected.items():
        assert len(found[query]) == len(rows), query
        for found_row, row in zip(found[query], rows, strict=True):
            close = [pytest.approx(v, rel=1e-9) if isinstance(v, float) else v for v in row]
            assert list(found_row) == close, query


def test_it_opens_a_new_file_and_reads_every_view_and_function_alike(tmp_path):
    path = str(tmp_path / "new.duckdb")
    sqlassoc.mine(path, baskets(), **OPTIONS)
    *measures, miner = sqlassoc.install(path)
    calls = ", ".join(f"{name}(f11, f10, f01, f00)" for name in measures)
    queries = [*all_views(path), f"select {calls} from assoc_contingency order by f11, f10, f01"]
    queries.append(f"from {miner}('select i % 7, i % 3 from range(12) t(i)', 0.1) order by all")
    assert_alike(on_old_duckdb(READ, path, queries), read(path, queries))


def test_it_gives_fishers_p_in_a_file_of_its_own(tmp_path):
    from scipy.stats import fisher_exact

    path = str(tmp_path / "old.duckdb")
    on_old_duckdb("result = duckdb.connect(path).close()", path, None)
    sqlassoc.mine(path, baskets(), **OPTIONS)
    query = "select f11, f10, f01, f00, fisher_p from assoc_measures"
    for f11, f10, f01, f00, p in on_old_duckdb(READ, path, [query])[query]:
        assert p == pytest.approx(fisher_exact([[f11, f10], [f01, f00]], "greater").pvalue)


def test_it_mines_alike(tmp_path):
    old, new = str(tmp_path / "old.duckdb"), str(tmp_path / "new.duckdb")
    assert on_old_duckdb(MINE, old, baskets()) == sqlassoc.mine(new, baskets(), **OPTIONS).n_rules
    queries = [query for query in all_views(new) if "assoc_run " not in query]  # which has the time
    assert_alike(on_old_duckdb(READ, old, queries), read(new, queries))


def test_it_is_refused_the_first_releases_views_until_they_are_mined_again(tmp_path):
    program = """
import sqlassoc
with duckdb.connect(path) as connection:
    connection.execute(f"import database '{given}'")
try:
    refusal = sqlassoc.load(path, "shop").rows("measures")
except sqlassoc.ConflictError as error:
    refusal = str(error)
run = sqlassoc.mine(path, "lines", basket="basket", item="item", name="shop", min_count=1)
result = refusal, run.rows("measures")
"""
    stored = str(Path(__file__).parent / "stored/duckdb")
    refusal, rows = on_old_duckdb(program, str(tmp_path / "old.duckdb"), stored)
    assert "Mine it again, or read it with DuckDB 2" in refusal
    # Of 7 baskets, 6 hold a and 5 of those b: 6 of the 21 ways to place the b's do that.
    [row] = [row for row in rows if (row["antecedent"], row["consequent"]) == (["a"], ["b"])]
    assert row["fisher_p"] == pytest.approx(6 / 21)
