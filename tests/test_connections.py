"""What the caller opened stays open and as it was, transaction included."""

import pandas
import pytest
from sqlalchemy import create_engine, text

import sqlassoc

pytestmark = pytest.mark.not_on_spark("connections and transactions")

OPTIONS = {"basket": "basket", "item": "item", "min_count": 1}
SETTINGS = {
    "duckdb": "select name, value from duckdb_settings()",
    "postgres": "select name, setting from pg_settings",
}


@pytest.fixture
def engine(db):
    db.load_baskets("abc, a")
    url = (
        f"duckdb:///{db.url}" if db.engine == "duckdb" else db.url.replace("://", "+psycopg://", 1)
    )
    if db.engine == "duckdb":
        db.connection.close()  # the dialect opens the file with other settings
    engine = create_engine(url)
    yield engine
    engine.dispose()


def test_engine(engine):
    sqlassoc.mine(engine, "lines", **OPTIONS)
    with engine.connect() as connection:
        assert connection.scalar(text("select count(*) from assoc_rules")) == 9


def test_idle_connection_is_left_idle_and_the_results_are_committed(db, engine):
    with engine.connect() as connection:
        sqlassoc.mine(connection, "lines", **OPTIONS)
        assert not connection.in_transaction()
        connection.execute(text("delete from lines"))
        connection.rollback()
        assert connection.scalar(text("select count(*) from lines")) == 4
        assert connection.scalar(text("select count(*) from assoc_rules")) == 9


@pytest.mark.parametrize("commits", [True, False])
def test_the_callers_transaction_decides(db, engine, commits):
    with engine.connect() as connection:
        connection.execute(text("insert into lines values (9, 'z')"))
        settings = connection.execute(text(SETTINGS[db.engine])).all()
        assert sqlassoc.mine(connection, "lines", **OPTIONS).n_baskets == 3
        assert connection.execute(text(SETTINGS[db.engine])).all() == settings
        connection.commit() if commits else connection.rollback()
        assert connection.scalar(text("select count(*) from lines")) == 4 + commits
    assert len(sqlassoc.runs(engine)) == commits


@pytest.mark.parametrize("mistake", [{"item": "itme"}, {"max_itemsets": 4}, {"where": "nope > 1"}])
def test_a_failure_leaves_the_callers_transaction_usable(db, engine, mistake):
    with engine.connect() as connection:
        connection.execute(text("insert into lines values (9, 'z')"))
        settings = connection.execute(text(SETTINGS[db.engine])).all()
        with pytest.raises(sqlassoc.Error):
            sqlassoc.mine(connection, "lines", **{**OPTIONS, **mistake})
        connection.commit()
        assert connection.scalar(text("select count(*) from lines")) == 5
        assert connection.execute(text(SETTINGS[db.engine])).all() == settings
        names = connection.scalars(text("select table_name from information_schema.tables"))
        assert not [name for name in names if "sqlassoc_work" in name]


def test_an_error_that_aborts_a_duckdb_transaction_says_so(duck):
    duck.load_baskets("ab")
    duck("begin")
    with pytest.raises(sqlassoc.DatabaseError, match="aborted the transaction"):
        sqlassoc.mine(duck.connection, "lines", **OPTIONS, where="cast(item as integer) > 0")


def test_autocommit_connection_is_still_all_or_nothing(postgres):
    postgres.mine("ab", min_count=1)
    before = postgres.relations()
    engine = create_engine(postgres.url.replace("://", "+psycopg://"), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.execute(text("insert into lines values (0, 'c')"))
        with pytest.raises(sqlassoc.LimitError):
            sqlassoc.mine(connection, "lines", **OPTIONS, max_itemsets=3)
        assert postgres.relations() == before
        sqlassoc.mine(connection, "lines", **OPTIONS)
        assert len(postgres.tables()) == 9
    engine.dispose()


def test_duckdb_connection_with_a_frame_a_transaction_and_odd_settings(duck):
    duck(
        "set default_order = 'desc'; set integer_division = true; set default_null_order = 'nulls_first'"
    )
    duck.connection.register("frame", pandas.DataFrame({"basket": [1, 1, 2], "item": list("aba")}))
    duck("begin")
    sqlassoc.mine(duck.connection, "frame", **OPTIONS)
    assert duck.itemsets() == {("a",): 2, ("b",): 1, ("a", "b"): 1}
    assert duck.rule("a", "b")["confidence"] == 0.5
    duck("rollback")
    assert duck.relations() == {"frame"}


def test_memory_lasts_as_long_as_the_run():
    source = text("select 1 as basket, unnest([1, 2]) as item")
    assert len(sqlassoc.mine(":memory:", source, **OPTIONS).frame()) == 2


def test_memory_limit_and_threads_last_for_the_run(db):
    names = (
        ["memory_limit", "threads"]
        if db.engine == "duckdb"
        else ["work_mem", "max_parallel_workers_per_gather"]
    )
    settings = " || ' ' || ".join(f"current_setting('{name}')" for name in names)
    before = db.value(f"select {settings}")
    source = text(f"select 1 as basket, {settings} as item")
    sqlassoc.mine(db.url, source, **OPTIONS, memory_limit="256MiB", threads=1)
    assert db.itemsets() == {("256.0 MiB 1" if db.engine == "duckdb" else "32MB 0",): 1}
    assert db.value(f"select {settings}") == before


def test_a_borrowed_duckdb_keeps_its_own_limits(duck):
    duck("set threads = 3")
    run = sqlassoc.mine(
        duck.connection,
        text("select 1 basket, current_setting('threads') item"),
        **OPTIONS,
        threads=1,
    )
    assert duck.itemsets() == {(3,): 1}
    assert "threads was not applied" in repr(run)


def test_baskets_gathered_in_parts_count_the_same(duck):
    duck(
        "create table lines as select n % 500001 as basket, n % 7 + n // 900000 as item from range(2400000) as t(n)"
    )
    duck.mine(min_count=1)
    whole = duck.tables()
    duck.mine(min_count=1, memory_limit="200MB")
    assert duck.tables() == whole != {}
