"""Files as people save them, frames, and rules saved to files."""

import csv
import gzip
import json

import duckdb
import openpyxl
import pandas
import polars
import pyarrow
import pytest
from click.testing import CliRunner

import sqlassoc
from sqlassoc.cli import main
from tests import oracle
from tests.commands import cli

pytestmark = pytest.mark.not_on_spark("files as the source")

ROWS = [
    ("007", "1.10", 2),
    ("007", "NA", 1),
    ("7", "1.1", 1),
    ("7", "café, large", 3),
    ("7", "null", 1),
    ("8", "NA", 1),
]
EXPECTED = oracle.itemsets([["1.10", "NA"], ["1.1", "café, large", "null"], ["NA"]])
OPTIONS = {"basket": "order", "item": "product", "min_count": 1}
HEADER = ("order", "product", "quantity")


def text(delimiter=",", header=HEADER, pad=""):
    cells = [
        [f'"{cell}"' if "," in str(cell) else f"{pad}{cell}{pad}" for cell in row]
        for row in [header, *ROWS]
    ]
    return "".join(delimiter.join(row) + "\n" for row in cells)


SAVED = {
    "clean.csv": text().encode(),
    "semicolons.CSV": text(";").encode(),
    "tabs.tsv.gz": gzip.compress(text("\t").encode()),
    "excel.csv": b"\xef\xbb\xbfsep=;\r\n" + text(";").replace("\n", "\r\n").encode(),
    "unicode.txt": text("\t").encode("utf-16"),
    "big-endian.txt": ("\ufeff" + text("\t")).encode("utf-16-be"),
    "old-mac.csv": text().replace("\n", "\r").encode(),
    "gaps.csv": text().replace("\n7", "\n\n,,\n  \r\n7").encode(),
    "title.csv": ("Each order, by product\n\n" + text()).encode(),
    "shouting.csv": text(header=(" ORDER", "Product ", "n"), pad=" ").encode(),
    "decomposed.csv": text().replace("é", "e\u0301").replace("NA", "NA\0").encode(),
    "lines.jsonl": "".join(
        json.dumps(dict(zip(HEADER, row, strict=True))) + "\n" for row in ROWS
    ).encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_ways_of_saving(db, tmp_path, name):
    (tmp_path / name).write_bytes(SAVED[name])
    run = sqlassoc.mine(db.url, tmp_path / name, **OPTIONS)
    assert (run.n_baskets, run.n_skipped_rows, db.itemsets()) == (3, 0, EXPECTED)


def test_workbook_parquet_glob_and_frames(db, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    for row in [["Orders"], [], HEADER, *ROWS]:
        (book["Data"] if "Data" in book else book.create_sheet("Data")).append(row)
    book.save(tmp_path / "orders.xlsx")
    frame = pandas.DataFrame(ROWS, columns=HEADER)
    frame.to_parquet(tmp_path / "orders.parquet")
    frame[:3].to_csv(tmp_path / "part-1.csv", index=False)
    frame[3:].iloc[:, ::-1].to_csv(tmp_path / "part-2.csv", index=False, sep=";")
    arrow = pyarrow.Table.from_pandas(frame)
    files = [str(tmp_path / name) for name in ("orders.xlsx", "orders.parquet", "part-*.csv")]
    for source in [*files, frame, arrow, polars.from_arrow(arrow), duckdb.connect().from_df(frame)]:
        sqlassoc.mine(db.url, source, **OPTIONS, where="quantity > 0", value="quantity")
        assert db.itemsets() == EXPECTED
        assert db.rule(["1.1"], ["café, large"])["consequent_value"] == 3


@pytest.mark.parametrize("baskets", [[[3, 10], [10], []], [("a", " b"), {"a"}, [None]]])
def test_list_of_lists(db, baskets):
    assert sqlassoc.mine(db.url, baskets, min_count=1).n_baskets == 3
    assert db.itemsets() == oracle.itemsets(
        [[item for item in basket if item] for basket in baskets]
    )


@pytest.mark.parametrize(
    ("name", "content", "options", "baskets"),
    [
        ("a.dat", "1 10 \n\n10\t2\r\n", {}, [[1, 10], [10, 2]]),
        ("a.csv", "sep=;\na\0\nb; c ;;a\n;\n", {"layout": "wide"}, ["a", "abc"]),
        ("a.csv", "Survey\na,b\nTRUE,0\n1,2\nno,\n", {"layout": "onehot"}, ["a", "ab", ""]),
        (
            "a.csv",
            'id,tags\n1,"a, b"\n2,\n',
            {"layout": "list", "item": "tags", "separator": ","},
            ["ab", ""],
        ),
        (
            "a.csv",
            "k,n\n07,1\nx,2.5\n",
            {"layout": "categorical", "bins": {"n": [2]}},
            [["k=07", "n=under 2"], ["k=x", "n=2 and over"]],
        ),
        (
            "a.csv",
            "1:é\n1:b\n",
            {"basket": "column1", "item": "column2", "header": 0, "delimiter": ":"},
            ["éb"],
        ),
    ],
)
def test_layouts_of_files(db, tmp_path, name, content, options, baskets):
    (tmp_path / name).write_text(content)
    assert sqlassoc.mine(db.url, tmp_path / name, min_count=1, **options).n_baskets == len(baskets)
    assert db.itemsets() == oracle.itemsets(baskets)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (text().encode("cp1252"), "Set encoding"),
        (text(header=("order", "product", "Product")).encode(), "Two columns are called 'Product'"),
        (text(header=("order", "prodcut", "n")).encode(), "Did you mean 'prodcut'"),
        (text().encode() + b"9,tea,1,green\n", "9,tea,1,green"),
        (text().encode() + b'9,"tea,1\n10,milk,1\n', "(?i)quote"),
        (b"", "No line|empty"),
    ],
)
def test_ambiguous_files_are_refused(tmp_path, content, message):
    (tmp_path / "orders.csv").write_bytes(content)
    with pytest.raises(sqlassoc.SourceError, match=message):
        sqlassoc.mine(None, tmp_path / "orders.csv", **OPTIONS)


def test_standard_input_with_an_encoding(tmp_path):
    arguments = [
        "mine",
        "-",
        "--basket",
        "order",
        "--item",
        "product",
        "--min-count",
        "1",
        "--encoding",
        "cp1252",
    ]
    result = CliRunner().invoke(
        main, arguments, input=text().encode("cp1252"), catch_exceptions=False
    )
    assert "café, large" in result.stdout


@pytest.mark.parametrize(
    ("name", "options", "n_baskets", "n_items"),
    [
        ("as_saved/Market_Basket_Optimisation.csv", {"layout": "wide"}, 7501, 119),
        ("as_saved/BreadBasket_DMS.csv.gz", {"basket": "transaction", "item": "item"}, 9531, 95),
        (
            "as_saved/Groceries_dataset.csv.gz",
            {"basket": ["Member_number", "Date"], "item": "itemDescription"},
            14963,
            167,
        ),
        ("online_retail.csv.gz", {"basket": "InvoiceNo", "item": "StockCode"}, 25900, 4070),
        ("fimi/chess.dat.gz", {}, 3196, 75),
    ],
)
def test_public_files(shared, name, options, n_baskets, n_items):
    run = sqlassoc.mine(None, shared / "data" / name, min_count=1, max_length=1, **options)
    assert (run.n_baskets, run.n_itemsets) == (n_baskets, n_items)


def test_saved_rules_keep_formulas_as_text(db, tmp_path):
    run = db.mine([["=1+1", "b"], ["b"], ["c"]], min_count=1)
    for ending in ["csv", "parquet", "json", "xlsx"]:
        run.save(tmp_path / f"rules.{ending}")
    with open(tmp_path / "rules.csv") as file:
        assert {(row["antecedent"], row["lift"]) for row in csv.DictReader(file)} == {
            ("'=1+1", "1.5"),
            ("b", "1.5"),
        }
    cells = openpyxl.load_workbook(tmp_path / "rules.xlsx").active["A"]
    assert {(cell.value, cell.data_type) for cell in cells[1:]} == {("=1+1", "s"), ("b", "s")}
    assert sorted(
        row["antecedent"] for row in json.loads((tmp_path / "rules.json").read_text())
    ) == [["=1+1"], ["b"]]
    assert pandas.read_parquet(tmp_path / "rules.parquet")["lift"].tolist() == [1.5, 1.5]


def test_output_never_overwrites_the_source(tmp_path):
    (source := tmp_path / "orders.csv").write_text(text())
    cli("mine", source, "--basket", "order", "--item", "product", "--output", source, exits=2)
    assert source.read_text() == text()


def test_mlxtend_frame(db):
    frame = db.mine("ab×3, a, c", min_count=1).to_mlxtend()
    [rule] = frame[frame["antecedents"] == {"a"}].to_dict("records")
    assert (rule.pop("antecedents"), rule.pop("consequents")) == ({"a"}, {"b"})
    assert rule == pytest.approx(
        {
            "antecedent support": 0.8, "consequent support": 0.6,
            "support": 0.6, "confidence": 0.75, "lift": 1.25, "representativity": 1, "leverage": 0.12,
            "conviction": 1.6, "zhangs_metric": 1, "jaccard": 0.75, "certainty": 0.375, "kulczynski": 0.875,
        }
    )  # fmt: skip


def test_bins_leave_baskets_and_segments_as_text(db, tmp_path):
    (tmp_path / "a.csv").write_text("id,shop,n\n01,07,1\n1,07,2\n2,7,3\n")
    sqlassoc.mine(
        db.url,
        tmp_path / "a.csv",
        layout="categorical",
        basket="id",
        by="shop",
        bins=2,
        min_count=1,
    )
    assert db("select shop, sum(support_count) from assoc_itemsets group by 1 order by 1") == [
        ("07", 2),
        ("7", 1),
    ]
