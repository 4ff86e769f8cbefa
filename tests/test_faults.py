"""Whatever stops a run, the old results are whole or the new ones are."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psycopg
import pytest
from sqlalchemy import create_engine, text

import sqlassoc
from tests.databases import Postgres
from tests.server import postgres_server
from tests.soak import load_shop, results, soak
from tests.steps import after_step

pytestmark = pytest.mark.not_on_spark("transactions; see test_spark.py")


@pytest.fixture(autouse=True)
def ctrl_c_works():
    """A shell has its background jobs ignore Ctrl-C, and their children inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


ENDLESS = {
    "duckdb": "(select sum(hash(n)) from range(1000000000000) t(n)) > 0",
    "postgres": "pg_sleep(50) is not null",
}


@contextmanager
def nothing_changes(db):
    load_shop(db)
    db.mine(min_count=40)
    before = results(db), db.relations()
    yield
    assert (results(db), db.relations()) == before
    assert db.mine(min_count=25).n_rules == results(db)[0][0] > before[0][0][0]


def test_sigkill(db):
    assert soak(db, 4).total() == 4


def test_ctrl_c_cancels_the_statement(db):
    command = [
        sys.executable,
        "-m",
        "sqlassoc",
        "mine",
        db.url,
        "lines",
        "--basket",
        "basket",
        "--item",
        "item",
    ]
    command += ["--where", ENDLESS[db.engine], "--show-sql"]
    with (
        nothing_changes(db),
        db.released(),
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run,
    ):
        next(line for line in run.stderr if line.startswith("-- change setting"))
        time.sleep(0.5)
        run.send_signal(signal.SIGINT)
        try:
            output = run.communicate(timeout=30)[1]
        finally:
            run.kill()
        assert (run.returncode, "Traceback" in output, "Aborted" in output) == (1, False, True)
        if db.engine == "postgres":
            assert (
                db(
                    "select 1 from pg_stat_activity where wait_event = 'PgSleep' and datname = current_database()"
                )
                == []
            )


def test_ctrl_c_leaves_the_callers_transaction(postgres):
    postgres.load_baskets("ab")
    engine = create_engine(postgres.url.replace("://", "+psycopg://"))
    with engine.connect() as connection:
        connection.execute(text("insert into lines values (5, 'z')"))
        with (
            pytest.raises(KeyboardInterrupt),
            after_step("code items", lambda: os.kill(os.getpid(), signal.SIGINT)),
        ):
            sqlassoc.mine(connection, "lines", basket="basket", item="item", min_count=1)
        connection.commit()
    engine.dispose()
    assert postgres.value("select count(*) from lines") == 3


@pytest.mark.parametrize("step", ["count level 3", "store assoc_rule_data"])
def test_terminated_backend(postgres, step):
    others = "select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid() and backend_type = 'client backend'"  # noqa: E501
    with (
        nothing_changes(postgres),
        pytest.raises(sqlassoc.DatabaseError),
        after_step(step, lambda: postgres(others)),
    ):
        postgres.mine(min_count=25)


@pytest.mark.parametrize(
    ("settings", "where", "message"),
    [
        ("statement_timeout=300", ENDLESS["postgres"], "statement timeout"),
        ("temp_file_limit=0 -c work_mem=64", None, "temp_file_limit"),
    ],
)
def test_server_limits(postgres, settings, where, message):
    url = f"{postgres.url}&options=-c {settings}"
    with nothing_changes(postgres), pytest.raises(sqlassoc.DatabaseError, match=message):
        sqlassoc.mine(url, "lines", basket="basket", item="item", min_count=25, where=where)


def test_full_temporary_space(duck):
    with nothing_changes(duck):
        duck("set memory_limit = '60MB'; set max_temp_directory_size = '1MB'")
        huge = text(
            "select n // 9 as basket, cast(hash(n) % 50 as integer) as item from range(30000000) t(n)"
        )
        with pytest.raises(sqlassoc.DatabaseError, match="Memory"):
            sqlassoc.mine(duck.connection, huge, basket="basket", item="item", min_count=25)
        duck("reset memory_limit; set max_temp_directory_size = '1GB'")


def test_full_disk(duck):
    """The file may not grow, so the commit fails."""
    script = """
import os, resource, sys, sqlassoc
resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
try:
    sqlassoc.mine(sys.argv[1], "lines", basket="basket", item="item", min_count=25)
except sqlassoc.DatabaseError as error:
    print(error)
"""
    with nothing_changes(duck), duck.released():
        assert "too large" in subprocess.check_output(
            [sys.executable, "-c", script, duck.url], text=True
        )


@pytest.mark.usefixtures("server")
def test_server_crash_during_and_after_a_run():
    with postgres_server() as server:
        db = Postgres(server.url())

        def restart():
            server.start()
            db.connection = psycopg.connect(db.url, autocommit=True)

        with nothing_changes(db):
            with (
                pytest.raises(sqlassoc.DatabaseError),
                after_step("store assoc_rule_data", server.stop),
            ):
                db.mine(min_count=25)
            restart()
        stored = results(db)
        server.stop()
        restart()
        assert results(db) == stored
