import os
import shutil
import uuid
from pathlib import Path

import psycopg
import pytest

from tests import reach
from tests.databases import DuckDB, Postgres
from tests.dbt_projects import dbt, example, installed, project  # noqa: F401
from tests.server import find_programs, postgres_server


def require(found, name):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


@pytest.fixture(scope="session")
def server():
    require(find_programs(), "PostgreSQL")
    with postgres_server("fsync=off", "statement_timeout=60s") as running:
        yield running


@pytest.fixture
def postgres(server):
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server.url(), autocommit=True) as admin:
        # ICU's order is not the code points', so nothing can lean on the database's collation.
        icu = "template template0 locale_provider icu icu_locale 'en'" * (
            admin.info.server_version >= 150000
        )
        admin.execute(f"create database {name} {icu}")
        database = Postgres(server.url(name))
        yield database
        database.connection.close()
        admin.execute(f"drop database {name} with (force)")


@pytest.fixture
def duck(tmp_path):
    database = DuckDB(str(tmp_path / "shop.duckdb"))
    yield database
    database.connection.close()


@pytest.fixture(scope="session")
def spark_server(tmp_path_factory):
    require(shutil.which("java"), "Java")
    from tests.spark import start_server

    session = start_server(tmp_path_factory.mktemp("spark"))
    yield session
    session.stop()


@pytest.fixture
def spark(spark_server):
    from tests.spark import Spark

    database = Spark(spark_server)
    yield database
    database.empty()


def pytest_addoption(parser):
    parser.addoption("--all-spark", action="store_true", help="Run every test that can on Spark.")


def pytest_configure(config):
    reach.begin()


def pytest_sessionfinish(session, exitstatus):
    reach.note_own_calls()
    config = session.config
    if hasattr(config, "workerinput"):
        return
    unreached = reach.end(with_spark=config.option.all_spark)
    is_whole = config.args == config.getini("testpaths") and not config.option.keyword
    if unreached and is_whole and os.environ.get("CI"):
        print(f"\nNo test reaches these macros: {', '.join(unreached)}")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(config, items):
    """A run takes seconds on Spark, so by default it gets only the first case of the marked tests."""
    taken = set()

    def is_wanted(item):
        if item.get_closest_marker("slow_on_spark"):
            return config.option.all_spark
        if not hasattr(item, "callspec") or item.callspec.params.get("db") != "spark":
            return True
        if item.get_closest_marker("not_on_spark"):
            return False
        is_first = item.function not in taken
        taken.add(item.function)
        return config.option.all_spark or (is_first and item.get_closest_marker("quick_on_spark"))

    items[:] = filter(is_wanted, items)
    # One worker takes them all, since Spark is slow to start and to warm up.
    for item in items:
        is_shared = hasattr(item, "callspec") and item.callspec.params.get("db") == "spark"
        if (is_shared or "spark" in item.fixturenames) and not config.option.all_spark:
            item.add_marker(pytest.mark.xdist_group("spark"))


@pytest.fixture(params=["duck", "postgres", "spark"])
def db(request):
    """An empty database on each engine."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def shared():
    if "SQLASSOC_SHARED" not in os.environ:
        pytest.skip("SQLASSOC_SHARED is not set")
    return Path(os.environ["SQLASSOC_SHARED"])
