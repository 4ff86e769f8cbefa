import os
import uuid
from pathlib import Path

import psycopg
import pytest

from tests.databases import DuckDB, Postgres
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


@pytest.fixture(params=["duck", "postgres"])
def db(request):
    """An empty database on each engine."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def shared():
    if "SQLASSOC_SHARED" not in os.environ:
        pytest.skip("SQLASSOC_SHARED is not set")
    return Path(os.environ["SQLASSOC_SHARED"])
