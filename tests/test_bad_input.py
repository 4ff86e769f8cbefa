"""Bad input gets an error that names the cause and the remedy, and changes nothing."""

from decimal import Decimal

import numpy
import pytest
from sqlalchemy import create_engine, text

import sqlassoc


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_support": 0}, "min_support must be .*above 0.*use min_count"),
        ({"min_support": 1.5}, "min_support must be .*at most 1"),
        ({"min_support": 5}, "min_support .*For 5%, write 0.05"),
        ({"min_support": float("nan")}, "min_support must be .*not nan"),
        ({"min_support": "0.1"}, "min_support must be a number"),
        ({"min_support": True}, "min_support must be a number"),
        ({"min_confidence": 80}, "min_confidence .*write 0.8"),
        ({"min_confidence": None}, "min_confidence needs a value"),
        ({"min_count": 0.01}, "min_count .*use min_support"),
        ({"min_count": 2.5}, "min_count must be a whole number"),
        ({"min_count": float("inf")}, "min_count must be a whole number"),
        ({"max_length": 0}, "max_length must be a whole number"),
        ({"max_consequent": -1}, "max_consequent must be a whole number"),
        ({"min_suport": 0.1}, "no option 'min_suport'. Did you mean 'min_support'"),
        ({"item": "itme"}, "item: .*no column 'itme'. Did you mean 'item'"),
        (
            {"basket": ["basket", "zzz"]},
            "basket: .*no column 'zzz'. Its columns are 'basket', 'item'",
        ),
        ({"basket": []}, "basket must be a column name"),
        ({"basket": None}, "basket needs a value"),
        ({"basket": "item"}, "both name the column 'item'"),
        ({"where": "quantity > 0"}, "(?s)where.*quantity"),
        ({"where": "cast(item as integer) > 0"}, "(?i)convert|invalid.input"),
        ({"memory_limit": "2"}, "memory_limit must be a size"),
        ({"name": ""}, "name must be text"),
        ({"name": "é" * 23}, "at most 45 bytes"),
        ({"name": "sqlassoc"}, "prefix of the catalogue"),
        ({"schema": "s" * 64}, "at most 63 bytes"),
    ],
)
def test_bad_options(db, options, message):
    db.mine("ab×2, a", min_count=1)
    before = (
        db.tables(),
        db.relations(),
        db("select * from lines"),
        db("select * from sqlassoc_runs"),
    )
    with pytest.raises(sqlassoc.Error, match=message):
        db.mine(**options)
    assert before == (
        db.tables(),
        db.relations(),
        db("select * from lines"),
        db("select * from sqlassoc_runs"),
    )


def test_numbers_of_other_types(db):
    run = db.mine(
        "ab×7, c×93", min_support=Decimal("0.07"), max_length=numpy.int64(2), max_rules=1e6
    )
    assert (run.min_count, run.n_rules) == (7, 2)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("line", "Did you mean 'lines'"),
        ("zzz", "holds lines"),
        (7, "not int"),
        (text("select :x"), "'x'"),
    ],
)
def test_bad_source_writes_nothing(db, source, message):
    db.load_baskets("ab")
    with pytest.raises(sqlassoc.SourceError, match=message):
        sqlassoc.mine(db.url, source, basket="basket", item="item")
    assert db.relations() == {"lines"}


def test_missing_file_is_not_created(tmp_path):
    with pytest.raises(sqlassoc.Error, match="no DuckDB file"):
        sqlassoc.runs(tmp_path / "typo.duckdb")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("other", ["sqlite://", create_engine("sqlite://"), 7])
def test_other_databases_are_refused(other):
    with pytest.raises(sqlassoc.OptionError, match="DuckDB"):
        sqlassoc.runs(other)


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:hunter2@/shop?host={missing}",
        "postgresql://ann@/shop?host={missing}&password=hunter2",
        "postgresql://ann:x@hunter2@/shop?host={missing}",
        "postgresql://ann:hunter2@:port/shop?host={missing}",
        "postgresql:/ann:hunter2@/shop",
        "host={missing} password=hunter2",
    ],
)
def test_errors_hold_no_password(url, tmp_path):
    with pytest.raises(sqlassoc.Error) as refusal:
        sqlassoc.runs(url.format(missing=tmp_path / "missing"))
    assert "hunter2" not in str(refusal.value)
    assert refusal.value.__cause__ is None
