"""Runs beside writers, readers and other runs, with few privileges, and through a pool."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url, text

import sqlassoc
from tests.soak import THRESHOLDS, load_shop, results
from tests.steps import after_step

pytestmark = pytest.mark.not_on_spark("locks and grants")

OPTIONS = {"basket": "basket", "item": "item", "min_count": 1}


@pytest.mark.parametrize("step", ["count baskets", "code items", "code baskets"])
def test_a_run_sees_one_snapshot(db, step):
    db.mine("abc×3, ab, c", min_count=1)
    before = db.tables()
    with after_step(
        step,
        lambda: db(
            "delete from lines where item = 'a'; insert into lines values (9, 'b'), (9, 'c')"
        ),
    ):
        db.mine(min_count=1)
    assert db.tables() == before


def test_readers_see_whole_runs_while_they_change(db):
    load_shop(db)
    whole = []
    for threshold in THRESHOLDS:
        db.mine(min_count=threshold)
        whole.append(results(db))
    with ThreadPoolExecutor() as pool:
        runs = pool.submit(lambda: [db.mine(min_count=threshold) for threshold in THRESHOLDS * 2])
        while not runs.done():
            assert results(db) in whole
        runs.result()


def test_a_reader_is_not_blocked_and_keeps_its_snapshot(db):
    db.mine("abc", min_count=1)
    before = db.tables()
    db(
        "begin"
        if db.engine == "duckdb"
        else "begin isolation level repeatable read; set local lock_timeout = 100"
    )
    assert db.tables() == before
    seen = []
    with after_step("record the run", lambda: seen.append(db.tables())):
        assert db.mine(min_count=1, max_consequent=None).n_rules == 12
    assert [*seen, db.tables()] == [before, before]
    db("commit")
    assert len(db.tables()) == 12


def test_a_change_of_shape_does_not_wait_behind_a_reader(postgres):
    postgres.mine("ab", min_count=1)
    postgres("begin; select * from assoc_measures")
    with pytest.raises(sqlassoc.ConflictError, match="holds a lock"):
        postgres.mine(min_count=1, measures={"own": "f11"})


def test_eight_processes_or_threads_on_a_fresh_schema(db):
    db.load_baskets("abc")
    script = f"import sys, sqlassoc; sqlassoc.mine(sys.argv[1], 'lines', name=sys.argv[2], schema='new', **{OPTIONS})"

    def run(number):
        if db.engine == "duckdb":  # one process has a DuckDB file at a time
            return db.mine(min_count=1, name=f"run{number}", schema="new")
        return subprocess.run([sys.executable, "-c", script, db.url, f"run{number}"], check=True)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(run, range(8)))
    assert [stored.n_rules for stored in sqlassoc.runs(db.url, schema="new")] == [9] * 8


def test_runs_of_one_name_queue_or_are_refused(db):
    load_shop(db)
    with ThreadPoolExecutor(4) as pool:
        errors = [
            run.exception() for run in [pool.submit(db.mine, min_count=t) for t in THRESHOLDS * 2]
        ]
    assert None in errors
    assert all(
        error is None or (db.engine == "duckdb" and "another run" in str(error)) for error in errors
    ), errors
    [(n_rules, *_, recorded)] = results(db)
    assert n_rules == recorded


def test_a_file_that_another_process_holds(duck):
    result = subprocess.run(
        [sys.executable, "-m", "sqlassoc", "runs", duck.url], capture_output=True, text=True
    )
    assert result.stderr.startswith("Error: Another process has")


def test_least_privilege(postgres):
    postgres.load_baskets("abc×2, a")
    database = make_url(postgres.url).database
    role = f"miner_{database}"
    postgres(f"""create role {role} login; create schema mart; revoke temp on database {database} from public;
        revoke create on schema public from public; grant select on lines to {role}; grant usage, create on schema mart to {role}""")  # noqa: E501
    url, place = postgres.url.replace("postgres@", f"{role}@"), {"schema": "mart"}
    for _ in range(2):
        sqlassoc.mine(
            url, "lines", **OPTIONS, **place, negative=True, memory_limit="1GB", threads=2
        )
    sqlassoc.evaluate(url, "assoc", "lines", into="again", by_basket_size=True, **place)
    sqlassoc.recommend(url, "assoc", "lines", into="next", **place)
    sqlassoc.crosstab(url, "lines", row="basket", column="item", **place)
    sqlassoc.compare(url, **place)
    sqlassoc.install(url, **place)
    sqlassoc.drop(url, "again", **place)
    assert len(sqlassoc.runs(url, **place)) == 3
    assert (
        postgres(
            "select relname from pg_class where relnamespace = 'mart'::regnamespace and relacl is not null"
        )
        == []
    )


def test_a_read_only_duckdb_source(duck, tmp_path):
    duck(
        f"attach '{tmp_path}/orders.duckdb' as orders; create table orders.lines as select 1 basket, 2 item"
    )
    duck(f"detach orders; attach '{tmp_path}/orders.duckdb' as orders (read_only)")
    assert sqlassoc.mine(duck.connection, "orders.lines", **OPTIONS).n_itemsets == 1


def test_through_pgbouncer_in_transaction_mode(postgres, server):
    if not (program := shutil.which("pgbouncer")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PgBouncer is not installed")
    postgres.load_baskets("abcdefg")
    config = Path(server.folder) / "pool.ini"
    config.write_text(
        f"[databases]\n* = host={server.folder} user=postgres\n[pgbouncer]\nlisten_port = 6432\nauth_type = any\n"
        f"unix_socket_dir = {server.folder}\npool_mode = transaction\ndefault_pool_size = 1\n"
    )
    url, settings = f"{postgres.url}&port=6432", "select name, setting from pg_settings"
    with subprocess.Popen([program, "-q", config], user=server.user) as pool:
        try:
            while pool.poll() is None and not (config.parent / ".s.PGSQL.6432").exists():
                time.sleep(0.05)
            with psycopg.connect(url, autocommit=True) as client:
                before = client.execute(settings).fetchall()
                assert [sqlassoc.mine(url, "lines", **OPTIONS).n_itemsets for _ in range(2)] == [
                    127,
                    127,
                ]
                assert client.execute(settings).fetchall() == before
                assert client.execute("select * from pg_prepared_statements").fetchall() == []
        finally:
            pool.kill()


def test_passwords_are_kept_nowhere(postgres, caplog):
    caplog.set_level("DEBUG", "sqlassoc")
    source = text("select 1 as basket, 'a' as item where 'host=x password=hunter2' <> ''")
    run = sqlassoc.mine(postgres.url.replace("postgres@", "postgres:hunter2@"), source, **OPTIONS)
    assert "copy the source" in caplog.text
    assert (
        "hunter2"
        not in f"{caplog.text} {run!r} {run._repr_html_()} {postgres('select * from sqlassoc_runs')}"
    )
