"""Saved rules hold the stored values, on every engine, and saving harms no other file."""

import csv
import json
import os
import stat
import subprocess
import sys
from datetime import UTC, date, datetime, time
from decimal import Decimal
from uuid import UUID

import openpyxl
import pyarrow.parquet
import pytest
from click.testing import CliRunner
from openpyxl.utils.escape import unescape

import sqlassoc
from sqlassoc.cli import main

OPTIONS = {"basket": "basket", "item": "item", "min_count": 1}
ORDERS = "basket,item\n1,a\n1,b\n2,a\n"
FORMATS = ["csv", "tsv", "json", "jsonl", "parquet", "xlsx"]
UUIDS = ["A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11", "B0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11"]
MOMENTS = [datetime(2020, 1, 2, 3, 4, 5, 123456), datetime(2020, 1, 2, 3, 4, 5, 123457)]
# Two items of a type, in ascending order.
PAIRS = {
    "clock text": ("text", ["10:30", "10:30:00"]),
    "UUID text": ("text", UUIDS),
    "bigint": ("bigint", [2**62, 2**62 + 1]),
    "decimal": ("decimal(5, 2)", [Decimal("1.50"), Decimal("2.00")]),
    "wide decimal": ("decimal(30, 2)", [Decimal(f"{10**20}.0{n}") for n in (1, 2)]),
    "double": ("double precision", [0.1, float("inf")]),
    "date": ("date", [date(2020, 1, 2), date(2020, 2, 1)]),
    "time": ("time", [time(9), time(10, 30)]),
    "timestamp": ("timestamp", MOMENTS),
    "timestamptz": ("timestamptz", [moment.replace(tzinfo=UTC) for moment in MOMENTS]),
    "uuid": ("uuid", [UUID(text) for text in UUIDS]),
    "bytes": ("bytea", [b"\x00a", b"\xff"]),
    "boolean": ("boolean", [False, True]),
}


def mine_pair(db, kind, items, **options):
    """Both items are also segments, so that the type is saved in lists and alone."""
    rows = [(1, item, shop) for item in items for shop in items]
    db.load(rows, f"basket integer, item {kind}, shop {kind}")
    return db.mine(by="shop", **{"min_count": 1} | options)


def read_back(path):
    """The header and the rows of a saved file. JSON's numbers keep their spelling."""
    if path.suffix == ".parquet":
        table = pyarrow.parquet.read_table(path)
        return table.column_names, table.to_pylist()
    if path.suffix in (".json", ".jsonl"):
        text = path.read_text()
        listed = text if path.suffix == ".json" else f"[{','.join(text.splitlines())}]"
        return None, json.loads(listed, parse_float=str)
    if path.suffix == ".xlsx":
        header, *rows = openpyxl.load_workbook(path).active.values
    else:
        with path.open(newline="") as file:
            header, *rows = csv.reader(file, delimiter="," if path.suffix == ".csv" else "\t")
    return list(header), [dict(zip(header, row, strict=True)) for row in rows]


def saved(run, path):
    """Without the text and the id of a rule, which the engine's view spells."""
    run.save(path)
    header, rows = read_back(path)
    return header, sorted((row | {"rule": None, "rule_id": None} for row in rows), key=repr)


def check_values(run, items, path):
    _, rows = saved(run, path)
    found = {(row["shop"], *row["antecedent"], *row["consequent"]) for row in rows}
    assert found == {(shop, *rule) for shop in items for rule in (items, items[::-1])}


@pytest.mark.parametrize("pair", PAIRS)
def test_postgres_saves_what_duckdb_does(duck, postgres, tmp_path, pair):
    ours, theirs = (mine_pair(db, *PAIRS[pair]) for db in (duck, postgres))
    check_values(theirs, PAIRS[pair][1], tmp_path / "rules.parquet")
    for ending in FORMATS:
        path = tmp_path / f"rules.{ending}"
        assert saved(theirs, path) == saved(ours, path)


def test_spark_saves_its_values(spark, tmp_path):
    columns = {
        "clock": ("'10:30'", "10:30"),
        "code": (f"'{UUIDS[0]}'", UUIDS[0]),
        "price": (f"{10**20}.10", Decimal(f"{10**20}.10")),
        "bytes": ("x'00ff'", b"\x00\xff"),
        "day": ("date '2020-01-02'", date(2020, 1, 2)),
        "moment": (f"timestamp '{MOMENTS[0]}+02:00'", MOMENTS[0].replace(hour=1, tzinfo=UTC)),
        "endless": ("double('inf')", float("inf")),
    }
    selected = ", ".join(f"{sql} as {name}" for name, (sql, _) in columns.items())
    frame = spark.url.sql(f"select 1 as basket, explode(array(1.50, 2.25)) as item, {selected}")
    run = sqlassoc.mine(spark.url, frame, **OPTIONS, by=list(columns))
    _, [rule, _] = saved(run, tmp_path / "rules.parquet")
    assert {name: rule[name] for name in columns} == {n: value for n, (_, value) in columns.items()}
    assert (rule["antecedent"], rule["confidence"], rule["phi"]) == ([Decimal("1.50")], 1, None)
    assert saved(run, tmp_path / "rules.csv")[1][0]["antecedent"] == "1.50"


def test_no_rules_keep_the_header(db, tmp_path):
    run = db.mine("a, b", min_count=1)
    header = [column.name for column in run.table().columns]
    for ending in FORMATS:
        assert saved(run, tmp_path / f"rules.{ending}") == (
            None if "json" in ending else header,
            [],
        )


@pytest.mark.parametrize("items", [["102", "102.5"], ["1" * 50, "NaN"]])
def test_numerics_of_no_fixed_scale(postgres, tmp_path, items):
    run = mine_pair(postgres, "numeric", items)
    assert {row["antecedent"] for row in saved(run, tmp_path / "rules.csv")[1]} == set(items)
    expected = items if "NaN" in items else list(map(Decimal, items))
    check_values(run, expected, tmp_path / "rules.parquet")


def test_postgres_is_read_in_batches(postgres, tmp_path, caplog):
    run = postgres.mine([range(14)], min_count=1)
    with caplog.at_level("DEBUG", "sqlassoc.sql"):
        run.save(tmp_path / "rules.parquet")
    assert pyarrow.parquet.read_metadata(tmp_path / "rules.parquet").num_rows == 14 * (2**13 - 1)
    assert caplog.text.count("\nfetch ") > 2


def test_128_bit_integers_stay_distinct_in_parquet(duck, tmp_path):
    items = [str(2**126), str(2**126 + 1)]
    check_values(mine_pair(duck, "hugeint", items), items, tmp_path / "rules.parquet")


@pytest.mark.not_on_spark("only DuckDB writes the sheet")
def test_a_sheet_shows_values_as_they_are(db, tmp_path):
    plain = ["a\u3000b", "a\u200cb", "1\u202f000", " a\n"]
    coded = ["a\x1fb\r", "_x0041_"]
    shops = [1234567890123456789, 7]
    rows = [(1, item, shop) for item in plain + coded for shop in shops]
    db.load(rows, "basket integer, item text, shop bigint")
    _, rules = saved(db.mine(by="shop", min_count=1, max_length=2), tmp_path / "rules.xlsx")
    cells = {rule["antecedent"] for rule in rules}
    assert cells > set(plain)
    assert set(map(unescape, cells)) == {*plain, *coded}  # as a spreadsheet decodes them
    assert {rule["shop"] for rule in rules} == {"1234567890123456789", 7}


def test_a_cell_is_not_cut_short(tmp_path):
    run = sqlassoc.mine(None, [["a" * 40_000, "b"]], min_count=1)
    with pytest.raises(sqlassoc.LimitError, match="A cell holds"):
        run.save(tmp_path / "rules.xlsx")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("method", "name"), [("save", "rules.csv"), ("report", "page.html")])
def test_a_replaced_file_keeps_its_access_and_links(tmp_path, method, name):
    write = getattr(sqlassoc.mine(None, [["tea", "milk"]], min_count=1), method)
    file, link = tmp_path / name, tmp_path / f"latest_{name}"
    link.symlink_to(file)
    for path in (file, link):
        file.write_text("old")
        file.chmod(0o600)
        if os.geteuid() == 0:
            os.chown(file, 1234, 5678)
        before = file.stat()
        write(path)
        after = file.stat()
        assert stat.S_IMODE(after.st_mode) == 0o600
        assert (after.st_uid, after.st_gid) == (before.st_uid, before.st_gid)
        assert link.is_symlink()
        assert "milk" in file.read_text()


@pytest.mark.not_on_spark("files as the source")
@pytest.mark.parametrize("source", ["orders.csv", "*.csv"])
def test_the_source_is_never_overwritten(db, tmp_path, monkeypatch, source):
    (shop := tmp_path / "shop").mkdir()
    (shop / "orders.csv").write_text(ORDERS)
    monkeypatch.chdir(shop)
    run = sqlassoc.mine(db.url, source, **OPTIONS)
    with pytest.raises(sqlassoc.OptionError, match="the run's source"):
        run.save("orders.csv")
    for _ in range(2):
        run.save("rules.csv")  # though the glob would match it now

    monkeypatch.chdir(tmp_path)
    for _ in range(2):
        run.save("orders.csv")  # another file of the same name
    shop = shop.rename("moved")
    (tmp_path / "page.html").symlink_to(shop / "orders.csv")
    for command, output in {"show": "moved/orders.csv", "report": "page.html"}.items():
        result = CliRunner().invoke(main, [command, db.url, "--output", output])
        assert (result.exit_code, "the run's source" in result.output) == (1, True)
    assert (shop / "orders.csv").read_text() == ORDERS


def test_a_changed_source_and_an_evaluations_are_kept(duck, tmp_path):
    files = [tmp_path / "orders.csv", tmp_path / "later.csv"]
    for file in files:
        file.write_text(ORDERS)
    sqlassoc.mine(duck.url, files[0], **OPTIONS)
    evaluation = sqlassoc.evaluate(duck.url, "assoc", files[1], into="later")
    for file in files:
        file.write_text(ORDERS + "3,c\n")
        with pytest.raises(sqlassoc.OptionError, match="the run's source"):
            evaluation.save(file)


def test_a_run_that_recorded_only_its_sources_name(duck, tmp_path):
    (tmp_path / "orders.csv").write_text(ORDERS)
    duck.mine("ab")
    duck("update sqlassoc_runs set source = '../ord*.csv'")
    with pytest.raises(sqlassoc.OptionError, match="the run's source"):
        sqlassoc.load(duck.url).save(tmp_path / "orders.csv")


def test_a_source_on_standard_input_is_kept(tmp_path):
    (source := tmp_path / "orders.csv").write_text(ORDERS)
    command = [sys.executable, "-m", "sqlassoc", "mine", "-", "--basket=basket", "--item=item"]
    with source.open() as file:
        result = subprocess.run(
            [*command, "-o", source], stdin=file, capture_output=True, text=True
        )
    assert "the run's source" in result.stderr
    assert source.read_text() == ORDERS


def test_the_database_is_never_overwritten(tmp_path):
    database = tmp_path / "shop.html"
    run = sqlassoc.mine(database, [["tea", "milk"]], min_count=1)
    (link := tmp_path / "rules.csv").symlink_to(database)
    for write, path in [(run.report, database), (run.save, link)]:
        with pytest.raises(sqlassoc.OptionError, match="the run's database"):
            write(path)
    assert sqlassoc.load(database).n_rules == 2
