"""The names and values of a file or a frame reach a run as they are."""

import csv
import json
from datetime import time
from decimal import Decimal

import duckdb
import pandas
import pytest

import sqlassoc
from tests import oracle

pytestmark = pytest.mark.not_on_spark("files as the source")

# 64 bytes in fewer letters, so these differ only past what PostgreSQL keeps of a name.
STEM = "é" * 32
FIRST, SECOND, THIRD = (f"{STEM}_{word}" for word in ("first", "second", "third"))


def write_csv(path, rows):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def test_long_names_are_items(db, tmp_path):
    header, rows = [FIRST, SECOND, 'Say "' + "x" * 70], [(1, 1, 1), (1, 0, 1), (0, 1, 0)]
    baskets = [[name for name, cell in zip(header, row, strict=True) if cell] for row in rows]
    file = write_csv(tmp_path / "survey.csv", [header, *rows])
    for source in (file, pandas.DataFrame(rows, columns=header)):
        sqlassoc.mine(db.url, source, layout="onehot", min_count=1)
        assert db.itemsets() == oracle.itemsets(baskets)


def test_long_names_in_options(db, tmp_path):
    rows = [(1, "a", 5), (1, "b", 7), (2, "a", 9), (2, FIRST, 11), (3, "c", 0)]
    file = write_csv(tmp_path / "lines.csv", [(FIRST, SECOND, THIRD), *rows])
    where = f"""{THIRD} > 0 /* it's */ and "{SECOND}" <> '{FIRST}'"""
    options = {"basket": FIRST, "item": SECOND, "value": THIRD, "where": where}
    run = sqlassoc.mine(db.url, file, min_count=1, **options)
    assert (run.options["basket"], db.itemsets()) == ([FIRST], oracle.itemsets(["ab", "a"]))

    sqlassoc.evaluate(db.url, "assoc", file, into="later")
    assert db.rule("a", "b", "later_rules")["consequent_value"] == 7
    [offer] = sqlassoc.recommend(db.url, "assoc", file, into="offers").rows("recommendations")
    assert offer["item"] == "b"
    cells = sqlassoc.crosstab(db.url, file, row=FIRST, column=SECOND).rows("cells")
    assert {cell["column_value"] for cell in cells} == {"a", "b", "c", FIRST}


@pytest.mark.parametrize("bins", [2, [3]])
def test_long_names_in_bins(db, tmp_path, bins):
    file = write_csv(tmp_path / "people.csv", [(FIRST, SECOND), *(("x", n) for n in range(1, 5))])
    sqlassoc.mine(db.url, file, layout="categorical", bins={SECOND: bins}, min_count=1)
    baskets = [[f"{FIRST}=x", f"{SECOND}={span}"] for span in ("under 3", "3 and over")] * 2
    assert db.itemsets() == oracle.itemsets(baskets)
    sqlassoc.evaluate(db.url, "assoc", file, into="later")
    assert db.tables("later") == db.tables()


UUID_TEXT = "A0EEBC99-9C0B-4EF8-BB6D-6BB9BD380A11"
LONG_IDS = [10**20 + 1, 10**20 + 2]


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (["10:30", "10:30:00"], None),
        ([UUID_TEXT, UUID_TEXT.lower()], None),
        (["2020-01-02T03:04:05Z", "2020-01-02T04:04:05+01:00"], None),
        ([7, "tea"], ["7", "tea"]),
        (LONG_IDS, list(map(str, LONG_IDS))),
        ([2**53 + 1, 0.5], [str(2**53 + 1), "0.5"]),
        ([9, 10], None),
        ([0.5, 2], None),
    ],
)
def test_json_identifiers(db, tmp_path, items, expected):
    lines = [{"id": number, "item": item} for number in LONG_IDS for item in items]
    (tmp_path / "long.jsonl").write_text("\n".join(map(json.dumps, lines)))
    (tmp_path / "list.json").write_text(json.dumps([{"items": items}] * 2))
    (tmp_path / "bare.json").write_text(json.dumps([items] * 2))
    (tmp_path / "wide.json").write_text(
        json.dumps([{"a": a, "b": b} for a, b in (items, items[::-1])])
    )
    for name, options in {
        "long.jsonl": {"basket": "id", "item": "item"},
        "list.json": {"layout": "list"},
        "bare.json": {"layout": "list"},
        "wide.json": {"layout": "wide"},
    }.items():
        assert sqlassoc.mine(db.url, tmp_path / name, min_count=1, **options).n_baskets == 2
        assert db.itemsets() == oracle.itemsets([expected or items] * 2)


def test_json_times_and_amounts_still_compare_and_add(db, tmp_path):
    lines = [
        {"id": 1, "item": "a", "clock": "9:30", "amount": 1},
        {"id": 1, "item": "b", "clock": "10:30", "amount": "2.5"},
        {"id": 1, "item": "c", "clock": "11:30", "amount": 1},
    ]
    (file := tmp_path / "lines.json").write_text(json.dumps(lines))
    options = {"basket": "id", "item": "item", "value": "amount", "where": "clock < '11:00'"}
    assert sqlassoc.mine(db.url, file, min_count=1, **options).n_rules == 2
    assert db.rule("a", "b")["consequent_value"] == 2.5


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        ("0.1::double, 'inf'::double", [0.1, float("inf")]),
        ("'\\x00a'::blob, '\\xff'::blob", [b"\x00a", b"\xff"]),
        ("time '09:00', time '10:30'", [time(9), time(10, 30)]),
        (f"{LONG_IDS[0]}::hugeint, {LONG_IDS[1]}::hugeint", LONG_IDS),
    ],
)
def test_a_relations_items_keep_their_type(db, items, expected):
    other = duckdb.connect()
    rows = other.sql(f"select 1 as id, unnest([{items}]) as item, 'nan'::double as unused")
    sqlassoc.mine(db.url, rows, basket="id", item="item", min_count=1)
    assert db.itemsets() == oracle.itemsets([expected])
    sqlassoc.mine(db.url, other.sql(f"select [{items}] as items"), layout="list", min_count=1)
    assert db.itemsets() == oracle.itemsets([expected])


@pytest.mark.parametrize(
    ("usual", "odd", "expected"),
    [
        (7, "007", {"7", "007"}),
        (2, 1.5, {2, 1.5}),
        (Decimal("1.3"), Decimal("1.25"), {Decimal("1.3"), Decimal("1.25")}),
    ],
)
def test_one_odd_object_in_a_long_frame(db, usual, odd, expected):
    items = pandas.Series([usual] * 5001 + [odd] + [usual] * 5000, dtype=object)
    frame = pandas.DataFrame({"id": 1, "item": items})
    run = sqlassoc.mine(db.url, frame, basket="id", item="item", min_count=1, max_length=1)
    assert {row["items"][0] for row in run.rows("itemsets")} == expected


@pytest.mark.parametrize("number", [int, Decimal])
def test_long_numbers_in_lists(db, number):
    sqlassoc.mine(db.url, [list(map(number, LONG_IDS))], min_count=1)
    assert db.itemsets() == oracle.itemsets([map(str, LONG_IDS)])


def test_equal_decimals_in_lists_are_one_item(duck):
    sqlassoc.mine(duck.url, [[Decimal("1.50")], [Decimal("1.5")]], min_count=1)
    assert duck.itemsets() == {("1.5",): 2}
