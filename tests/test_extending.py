"""What it takes to add a measure or an option, and what a mistake in a macro then shows."""

import traceback

import jinja2
import pytest
from sqlalchemy import text

import sqlassoc
from sqlassoc.macros import common_macros, data_folder, macros_for
from tests.dumps import STORED, restore
from tests.generated import OPTION_TYPES, option_types

pytestmark = pytest.mark.not_on_spark("these dumps")

SURPLUS = {"name": "surplus", "value": "f11 - f10", "range": "-n..n", "at_independence": "varies"}


def extend(monkeypatch, catalogue, entry):
    entries = [*getattr(common_macros(), catalogue)(), entry]
    for engine in ("duckdb", "postgres"):
        monkeypatch.setattr(macros_for(engine), catalogue, lambda: entries)


def test_a_new_measure_is_one_entry(db, monkeypatch):
    restore(db, STORED / db.engine)
    extend(monkeypatch, "measures", SURPLUS)
    for _ in range(2):
        db.mine("ab×3, a", name="shop", min_count=1)
    assert db.rule("a", "b", "shop_measures")["surplus"] == 2
    assert db("select formula from sqlassoc_measures where name = 'surplus'") == [("f11 - f10",)]
    assert db("select * from sqlassoc_version") == [("0001",)]


@pytest.mark.parametrize(("carried_to", "expected"), [([], None), (["evaluate"], 7)])
def test_a_new_option_is_carried_only_where_it_says(duck, monkeypatch, carried_to, expected):
    option = {"name": "patience", "kind": "count", "default": None, "optional": True, "help": "."}
    extend(monkeypatch, "mining_options", option | {"carried_to": carried_to})
    duck.mine("ab", min_count=1, patience=7)
    later = sqlassoc.evaluate(duck.url, "assoc", "lines", into="later")
    offers = sqlassoc.recommend(duck.url, "assoc", "lines", into="offers")
    assert (later.options["patience"], offers.options["patience"]) == (expected, None)


def test_the_option_types_are_current():
    assert OPTION_TYPES.read_text() == option_types(), "run: python -m tests.generated"


def test_an_error_in_a_macro_shows_its_file_line_and_name():
    with pytest.raises(jinja2.UndefinedError) as raised:
        common_macros().shown_segment({})
    path = data_folder("sql") / "base/segments.sql"
    lines = path.read_text().splitlines()
    line = next(number for number, text in enumerate(lines, start=1) if "options.by" in text)
    shown = "".join(traceback.format_exception(raised.value))
    assert f'File "{path}", line {line},' in shown
    assert f"In the macro segment_columns, at sql/base/segments.sql:{line}" in shown


def test_a_database_error_carries_its_statement_without_passwords(db):
    source = text("select nope, 'postgresql://me:hunter2@host/db' as place")
    with pytest.raises(sqlassoc.DatabaseError) as raised:
        sqlassoc.mine(db.url, source, basket="nope", item="place")
    assert "select nope, 'postgresql://me:***@host/db'" in raised.value.statement


def test_dbt_is_refused_on_another_engine():
    with pytest.raises(sqlassoc.OptionError, match="not on spark"):
        macros_for("spark").dialect("model_schema", "catalog", "schema")
