"""PostgreSQL databases that are not in UTF8."""

import uuid

import psycopg
import pytest
from sqlalchemy import NullPool, create_engine

import sqlassoc
from tests.databases import Postgres

ENCODINGS = ["LATIN1", "WIN1252", "SQL_ASCII"]
OPTIONS = {"basket": "basket", "item": "item", "min_count": 1}


@pytest.fixture
def legacy(server, encoding):
    """Its own connection is in UTF8, and its `url` leaves the encoding open."""
    name = f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server.url(), autocommit=True) as admin:
        admin.execute(f"create database {name} template template0 encoding '{encoding}'")
        database = Postgres(f"{server.url(name)}&client_encoding=utf8")
        database.url = server.url(name)
        database.load_baskets([["café", "thé"], ["café", "thé"], ["eau"]])
        yield database
        database.connection.close()
        admin.execute(f"drop database {name} with (force)")


def engine_of(legacy, driver="psycopg", query=""):
    return create_engine(legacy.url.replace("://", f"+{driver}://") + query, poolclass=NullPool)


def check_run(run):
    assert sorted(row["rule"] for row in run.rows()) == ["café -> thé", "thé -> café"]
    assert run.recommend(["café"])[0]["item"] == "thé"


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_everything_works_by_url(legacy, tmp_path):
    run = sqlassoc.mine(legacy.url, "lines", **OPTIONS, name="été", negative=True)
    check_run(run)
    assert all(
        run.rows(name[4:]) is not None for name in legacy.relations() if name.startswith("été_")
    )
    assert "café" in repr(run.explain("café", "thé"))
    run.save(tmp_path / "rules.csv")
    assert "café -> thé" in (tmp_path / "rules.csv").read_text(encoding="utf-8")
    run.report(tmp_path / "report.html")
    check_run(sqlassoc.evaluate(legacy.url, "été", "lines", into="later"))
    check_run(sqlassoc.mine(legacy.url, [["café", "thé"]], name="listed", min_count=1))
    sqlassoc.compare(legacy.url, "été")
    sqlassoc.install(legacy.url)
    sqlassoc.crosstab(legacy.url, "lines", row="basket", column="item", name="grid")
    sqlassoc.drop(legacy.url, "été")


@pytest.mark.parametrize("driver", ["psycopg", "psycopg2"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_borrowed_connection_keeps_its_encoding(legacy, encoding, driver):
    query = "&client_encoding=utf8" if encoding == "SQL_ASCII" else ""
    with engine_of(legacy, driver, query).connect() as connection:
        before = connection.exec_driver_sql("show client_encoding").scalar()
        check_run(sqlassoc.mine(connection, "lines", **OPTIONS))
        assert connection.exec_driver_sql("show client_encoding").scalar() == before


@pytest.mark.parametrize("encoding", ["LATIN1", "WIN1252"])
def test_text_that_the_database_cannot_hold_is_named(legacy, encoding):
    for target in [legacy.url, engine_of(legacy), engine_of(legacy, "psycopg2")]:
        with pytest.raises(sqlassoc.DatabaseError, match=f"'茶'.* database is in {encoding}"):
            sqlassoc.mine(target, "lines", **OPTIONS, exclude=["茶"])
        with pytest.raises(sqlassoc.Error, match=f"'茶'.* database is in {encoding}"):
            sqlassoc.mine(target, [["茶", "thé"]], min_count=1)
    assert sqlassoc.runs(legacy.url) == []


@pytest.mark.parametrize("encoding", ["SQL_ASCII"])
def test_sql_ascii_may_need_to_be_told_its_encoding(legacy):
    legacy(r"update lines set item = E'caf\xe9' where item like 'caf%'")
    legacy(r"update lines set item = E'th\xe9' where item like 'th%'")
    for target in [legacy.url, engine_of(legacy), engine_of(legacy, "psycopg2")]:
        with pytest.raises(sqlassoc.DatabaseError, match=r"SQL_ASCII.* client_encoding"):
            sqlassoc.mine(target, "lines", **OPTIONS).rows()
    check_run(sqlassoc.mine(f"{legacy.url}&client_encoding=latin1", "lines", **OPTIONS))


@pytest.mark.parametrize("encoding", ["UTF8"])
def test_a_narrow_connection_to_a_unicode_database_gets_a_remedy(legacy):
    run = sqlassoc.mine(engine_of(legacy, query="&client_encoding=latin1"), "lines", **OPTIONS)
    with pytest.raises(sqlassoc.DatabaseError, match="Connect with client_encoding=utf8"):
        run.rows()
