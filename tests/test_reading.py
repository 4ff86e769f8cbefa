"""Untidy files and frames give the clean result, or an error that names the cause.

Most cases look at the staged table, which takes a tenth of the time of a run.
"""

import re
import shlex

import duckdb
import numpy
import openpyxl
import pandas
import pytest
from click.testing import CliRunner

import sqlassoc
from sqlassoc.cli import main
from sqlassoc.engines import connect
from sqlassoc.files.staging import staged
from tests import oracle, saved_forms

pytestmark = pytest.mark.not_on_spark("files as the source")

LONG = {"basket": "id", "item": "item"}
LIST, WIDE, ONEHOT = ({"layout": layout} for layout in ("list", "wide", "onehot"))


@pytest.fixture(scope="module")
def session():
    with connect(duckdb.connect()) as opened:
        yield opened


@pytest.fixture
def file(tmp_path):
    def write(content, name="a.csv"):
        """A ¶ stands for a line end."""
        (tmp_path / name).write_text(content.replace("¶", "\n") + "\n", encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def read(session, file):
    def read(source, column=None, **options):
        """Give a column of the rows that meet `where`, or else each row's items, in order."""
        source = file(source) if isinstance(source, str) else source
        with staged(session, source, {"layout": "long"} | options) as copy:
            query = f"select * from {copy.table} where {copy.condition or 'true'}"
            rows = session.rows("read", query)
        if column:
            return sorted(row[column] for row in rows if row[column] is not None)
        arrays = (next(c for c in row.values() if isinstance(c, list | None)) for row in rows)
        return sorted(sorted(filter(None, items or [])) for items in arrays)

    return read


def lines_with(cells, delimiter=","):
    """Give a long file whose items a, b, c and so on have these cells as x."""
    rows = [["id", "item", "x"], *(["1", chr(97 + n), cell] for n, cell in enumerate(cells))]
    return "¶".join(delimiter.join(row) for row in rows)


@pytest.mark.parametrize(
    ("name", "layout", "ending"),
    [
        ("numbers 1.204,75 €", "long", "csv"),
        ("lists of JSON", "list", "csv"),
        ("missing NA", "wide", "xlsx"),
        ("dates 15.03.2011", "onehot", "csv"),
        ("totals", "categorical", "xlsx"),
    ],
)
def test_a_sample_of_saved_forms(db, tmp_path, name, layout, ending):
    assert saved_forms.mined(db.url, tmp_path, name, layout, ending) == saved_forms.expected(layout)


@pytest.mark.parametrize(
    ("cells", "where", "items"),
    [
        (["15.03.2011", "20.12.2010"], "x >= '2011-01-01'", "a"),
        (["15/03/2011", "02/12/2010", "NA"], "x between '2010-12-02' and '2011-01-01'", "b"),
        (["3/15/2011 9:00", "3/15/2011 1:00 PM"], "x > timestamp '2011-03-15 12:00'", "b"),
        (["15 Mar 2011", "2 December 2010"], "year(x) = 2010", "b"),
        (["15/03/11", "20/12/10"], "x + interval 30 day > '2011-04-01'", "a"),
        (["01.01.2011", "02.02.2010"], "x::date = '2011-01-01'", "a"),
        (["15.03.2011", "20.12.2010"], "x like '20.%' or x >= '2011-01-01'", "ab"),
        (["9:30", "10:30"], "x < '10:00'", "a"),
        (["007", "7"], "x = '007'", "a"),
        (["007", "7", "8"], "x in (7)", "ab"),
        (["9", "10"], "x > '9'", "b"),
        (["12345678901234567890", "12345678901234567891"], "x = 12345678901234567891", "b"),
        (["1", "NA", "NULL"], "x is not null", "a"),
        (["EU", "NA"], "x is not null", "ab"),
        (["yes", "no"], "x", "a"),
        (["soon", "3"], "try_cast(x as int) = 3", "b"),
        (["soon", "3"], "item <> 'x > 1' /* x > 1 */", "ab"),
    ],
)
def test_where_reads_a_column_as_its_use_calls_for(read, cells, where, items):
    assert read(lines_with(cells), "item", **LONG, where=where) == list(items)


@pytest.mark.parametrize(
    ("cells", "delimiter", "options", "numbers"),
    [
        (["2,55", "1.204,75", "NA"], ";", {}, [2.55, 1204.75]),
        (['"1,204.75"', "$2.55", "(3.00)", "4-"], ",", {}, [-4, -3, 2.55, 1204.75]),
        (["1.204", "3"], ",", {}, [1.204, 3]),
        (["1.204", "3"], ";", {"decimal": ","}, [3, 1204]),
        (['"1,204"', "3"], ",", {"decimal": "."}, [3, 1204]),
    ],
)
def test_amounts(read, cells, delimiter, options, numbers):
    assert read(lines_with(cells, delimiter), "x", **LONG, value="x", **options) == numbers


def test_date_format_settles_the_order(read):
    content, where = lines_with(["01/02/2011 9:00", "02/01/2011"]), "x >= '2011-02-01'"
    assert read(content, "item", **LONG, where=where, date_format="%d/%m/%Y") == ["a"]
    assert read(content, "item", **LONG, where=where, date_format="%m/%d/%Y") == ["b"]


@pytest.mark.parametrize(
    ("content", "options", "baskets"),
    [
        ("items¶\"['a', 'b']\"¶[]", LIST, ["", "ab"]),
        (',0¶0,"[""a"",""b""]"¶1,"{a, NULL}"', LIST, ["a", "ab"]),
        ("['a', 'b']¶[np.str_('c'), nan]", LIST | {"separator": ","}, ["ab", "c"]),
        (
            "{Ben's,Tom's}¶[\"caf\\u00e9\", 'a\\xa0\"b']",
            LIST,
            [["Ben's", "Tom's"], ['a\xa0"b', "café"]],
        ),
        ("1 3 4¶2 3 5¶1 2", LIST | {"separator": " "}, ["12", "134", "235"]),
        ('"a,b"¶"b,c"', LIST | {"separator": ","}, ["ab", "bc"]),
        ("a¶a,\xa0b,¶b,c", LIST | {"separator": ","}, ["a", "ab", "bc"]),
        ("Products¶a;b¶c", LIST | {"separator": ";"}, ["ab", "c"]),
        ("stuff¶a,b¶c", LIST | {"separator": ",", "item": "stuff"}, ["ab", "c"]),
        ('T1,"a,b"¶T2,c', LIST | {"separator": ","}, ["ab", "c"]),
        ("(a),(b)¶(c)", LIST | {"separator": ","}, [["(a)", "(b)"], ["(c)"]]),
        ("Item1,Item2,Item3¶a,b,¶c,NA,nan", WIDE, ["ab", "c"]),
        ("Sales¶¶,0,1¶0,a,b¶1,c,¶Total,2,1", WIDE, ["ab", "c"]),
        ("I1,I2¶I2,I3", WIDE, [["I1", "I2"], ["I2", "I3"]]),
        ("0,1,2¶1,2", WIDE, ["012", "12"]),
        ("T1,a,b¶T2,c", WIDE, ["ab", "c"]),
        ("17,2,a,b¶19,1,c", WIDE, ["ab", "c"]),
        ("Item(s),Item 1,Item 2¶2,a,b¶1,c,", WIDE, ["ab", "c"]),
        ("a,b¶Total", WIDE, [["Total"], "ab"]),
        (",a,b¶0,1,0¶1,1,1", ONEHOT, ["a", "ab"]),
        ("0,1¶1,0¶0,1", ONEHOT, ["0", "1"]),
        ("# From the till¶a,b¶b", WIDE, ["ab", "b"]),
        ("TransactionID,a,b¶7,t,?¶8,NA,t", ONEHOT, ["a", "b"]),
        ("Shop,North¶¶a,b,c¶1,0,2¶0,1,0", ONEHOT, ["ac", "b"]),
        ('"a¶z",b¶1,0¶0,1', ONEHOT, [["a z"], "b"]),
        ("shop,a,b¶x1,1,0¶south,0,1", ONEHOT | {"exclude": ["shop"]}, ["a", "b"]),
    ],
)
def test_rows_that_are_baskets(read, content, options, baskets):
    assert read(content, **options) == list(map(list, baskets))


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (
            lines_with(["01/02/2011"]),
            LONG | {"where": "x > '2011-01-01'"},
            "line 2.*'%d/%m/%Y' or '%m/%d/%Y'",
        ),
        (
            lines_with(["15/02/2011", "soon"]),
            LONG | {"where": "x > '2011-01-01'"},
            "'soon' on line 3",
        ),
        (lines_with(["15.02.2011"]), LONG | {"where": "x > '01.01.2011'"}, "like '2011-03-15'"),
        (lines_with(["1"]), LONG | {"where": "x >"}, "where is not a SQL condition"),
        (
            "Sales¶¶" + lines_with(["1", '"¶2"', "ca. 3"]),
            LONG | {"value": "x"},
            "'ca. 3' on line 7",
        ),
        (lines_with(['"1,204"']), LONG | {"value": "x"}, "'1,204' on line 2.*Set decimal"),
        (lines_with(["1.204"], ";"), LONG | {"value": "x"}, "'1.204' on line 2.*Set decimal"),
        (
            lines_with([*"1234", "x"]),
            {"layout": "categorical", "bins": 2},
            "'x' on line 6.*bins by",
        ),
        ('Sales¶id,item¶1,a¶2,"b¶3,c', LONG, "Line 4 opens a quote"),
        ("Sales¶id,item¶1,a¶2,b,c", LONG, "Line: 4"),
        ("things¶a,b", LIST | {"separator": ","}, "'things', could be a header.*header=0"),
        ("items¶['a']¶['b']¶['c', 'd", LIST, "on line 4, which is not a list"),
        ('"a,b"¶"b,c"', WIDE, "whole list.*layout='list'"),
        ("['a', 'b']¶['c']", WIDE, "whole list.*layout='list'"),
        ("order,first,second¶1,a,b¶2,b,", WIDE, "Line 1 could be a header"),
        ("Ware,Zugabe" + "¶a,b" * 20, WIDE, "Line 1 could be a header"),
        ("gekaufte Waren" + "¶a b" * 20, LIST | {"separator": " "}, "Line 1 could be a header"),
        ("1,a,b¶2,c", LIST | {"separator": ","}, "seems to be an id"),
        (",,¶,,", WIDE, "empty"),
        ("0,1¶5,6¶7,", WIDE, "Line 1 could be a header"),
        ("1,7,8¶2,7¶3,8¶4,9", WIDE, "basket='column1'"),
        ("Sales¶¶a,b¶b", WIDE, "title.*header=2"),
        ("a,b¶1,0¶0,WAHR", ONEHOT, "column 'b' holds 'WAHR' on line 3"),
        ("a;b¶1,0;0,0", ONEHOT, "column 'a' holds '1,0' on line 2"),
        ("spend,a¶5,1¶7,0¶5,1¶9,1", ONEHOT, "'spend' seems to hold ids or amounts"),
        ("1,0,1¶1,0,0¶0,1,1", ONEHOT, "Line 1 looks like a row of data"),
        ("@CONVERTED_FROM_TEXT¶@ITEM=1=tea¶1 2", LIST | {"separator": " "}, "SPMF"),
        ("% Weka¶@relation shop¶@attribute a {t}¶@data¶t", ONEHOT, "ARFF"),
    ],
)
def test_files_that_read_two_ways_are_refused(read, content, options, message):
    with pytest.raises(sqlassoc.Error, match=message):
        read(content, **options)


def test_stray_rows_are_left_out_and_counted(file):
    content = (
        "Sales¶id,item,n¶B1,tea,1¶B1,Milk,1¶B1 Total,,2¶id,item,n¶B2,tea,1¶B2,milk,1¶B3,milk,1"
        "¶B3,tea,1¶B4,tea,1¶NULL,tea,1¶\\N,jam,1¶Total,,9"
    )
    run = sqlassoc.mine(None, file(content), **LONG, min_count=1)
    assert (run.n_baskets, run.n_skipped_rows) == (4, 2)
    assert repr(run).splitlines()[0] == (
        "Read       header on line 2; 12 rows, left out 1 with the header again, 2 of totals or remarks,"
        " 2 with no basket; 3 different items, most often 'tea', 'milk', 'Milk';"
        " 1 spelt in several ways ('milk' and 'Milk'), which merge_spellings would merge"
    )


def test_what_only_looks_like_a_stray_row_stays(read):
    assert read("item,id¶a,1¶Total,2", "item", **LONG) == ["Total", "a"]
    assert read('id,item¶1,7" pan¶2,"a" ', "item", **LONG) == ['7" pan', "a"]
    assert read("id,item¶EU,a¶NA,b", "id", **LONG) == ["EU", "NA"]
    assert read("id,item¶1,NA¶NA,b", "id", **LONG) == ["1"]


def test_spellings_merge_as_in_the_run_that_is_evaluated(db, file):
    mined = file("id,item¶1,Milk¶1,102¶2,Milk¶2,102.0¶3,milk")
    sqlassoc.mine(db.url, mined, **LONG, merge_spellings=True, min_count=1)
    assert db.itemsets() == {("102",): 2, ("Milk",): 3, ("102", "Milk"): 2}
    sqlassoc.evaluate(db.url, "assoc", file("milk,102.0¶MILK", "b.csv"), into="later", **WIDE)
    assert db.tables("later")[("102",), ("Milk",)] == (1, 0, 1, 0)
    db.load_baskets([["Milk", "102"]])
    on_table = sqlassoc.evaluate(db.url, "assoc", "lines", into="third", basket="basket")
    assert "Read" not in on_table.facts()


def test_an_evaluation_reads_numbers_as_its_run_did(duck, file):
    source = file(lines_with(["1.204", "2.000"], ";"))
    sqlassoc.mine(duck.url, source, **LONG, value="x", decimal=",", min_count=1)
    sqlassoc.evaluate(duck.url, "assoc", source, into="later")
    assert duck.rule("a", "b", "later_rules")["consequent_value"] == 2000


def test_a_compared_column_stays_text_as_a_segment(db, file):
    source = file("Id,Item,Store¶1,a,007¶2,a,7¶3,a,10")
    sqlassoc.mine(db.url, source, **LONG, by="store", where="Store < 8 and Item = 'a'", min_count=1)
    assert sorted(db('select "Store" from assoc_itemsets')) == [("007",), ("7",)]


def test_workbooks(read, tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
    rows = [[], [None, "id", "item", "x"], [None, 1, "a", 2], [None, None, 102, "=D3*2"]]
    for row in [*rows, [None, "Total", None, "=SUM(D3:D4)"]]:
        book.active.append(row)
    book.active.merge_cells("B3:B4")
    book.save(path)
    assert read(path, "id", **LONG) == ["1", "1"]
    with pytest.raises(sqlassoc.SourceError, match=r"cell D4 .* formula"):
        read(path, "x", **LONG, value="x")
    book.active["D4"] = "#DIV/0!"
    book.save(path)
    with pytest.raises(sqlassoc.SourceError, match="'#DIV/0!' on line 4"):
        read(path, "x", **LONG, value="x")
    book.active["D4"] = 2.5
    book.save(path)
    assert read(path, "x", **LONG, value="x") == [2, 2.5]
    book.active.delete_rows(5)
    book.create_sheet("Notes", 0).append(["Exported in May"])
    book.save(path)
    assert read(path, "x", layout="categorical") == ["2", "2.5"]


@pytest.mark.parametrize(
    ("content", "options", "flags"),
    [
        ("day,order,qty,name¶5,1,2,tea¶5,1,1,jam¶6,2,1,tea", [], "--basket order --item name"),
        ("1,tea¶1,jam¶2,tea", [], "--basket column1 --item column2 --header 0"),
        ("tea,jam,milk¶jam¶milk,tea", [], "--layout wide"),
        ("id,tea,jam¶1,1,0¶2,1,1", [], "--layout onehot --basket id"),
        (
            'id,day,goods¶1,Mon,"a;b"¶2,Tue,"b;c"',
            ["--layout", "list"],
            "--layout list --item goods --separator ';'",
        ),
        ("1 3 4¶2 3", ["--layout", "list"], "--layout list --separator ' '"),
        ("size,colour¶big,red¶small,blue¶big,blue", [], "--layout categorical"),
    ],
)
def test_the_first_try_gets_a_command(file, content, options, flags):
    source = str(file(content))
    lines = CliRunner().invoke(main, ["mine", source, *options]).output.splitlines()
    assert lines[-1].strip() == f"sqlassoc mine {shlex.quote(source)} {flags}"
    assert re.split(r"\W+", lines[2].strip()) == re.split(r"\W+", content.split("¶")[0])


def test_the_first_try_on_a_frame_gets_a_call():
    frame = pandas.DataFrame({"product": list("aba")}, index=pandas.Index([1, 1, 2], name="order"))
    with pytest.raises(sqlassoc.OptionError, match="basket='order', item='product'"):
        sqlassoc.mine(None, frame)


def test_frames_and_collections(read):
    lines = pandas.DataFrame({"id": [1, 1, 2], "item": list("aba")})
    onehot = pandas.crosstab(lines["id"], lines["item"]).astype(bool)
    grouped = lines.groupby("id")["item"]
    for source, options in [
        (onehot.astype(pandas.SparseDtype(bool, False)), ONEHOT),
        (onehot.reset_index(), ONEHOT),
        (grouped.apply(list), {}),
        (grouped.apply(set), {"basket": ["id"]}),
        (grouped.unique(), {}),
        (grouped.apply(list).astype(str).to_frame(), LIST),
        ({7: {"a", "b"}, 8: ["a", numpy.nan]}, {}),
        ((basket for basket in (["a", "b"], ["a"])), {}),
    ]:
        assert read(source, **options) == [["a"], ["a", "b"]]
    assert read(lines.set_index("id"), "id", **LONG) == [1, 1, 2]
    assert read(lines.set_index("id")["item"], "id", **LONG) == [1, 1, 2]
    dated = lines.assign(day=pandas.Categorical(["15.03.2011", "20.12.2010", "01.04.2011"]))
    assert read(dated, "id", **LONG, where="day >= '2011-01-01'") == [1, 2]
    for source in (grouped, {"a": "b"}, numpy.eye(2)):
        with pytest.raises(sqlassoc.SourceError, match="source must be"):
            read(source)


def test_ranges_that_pandas_cut(db):
    frame = pandas.DataFrame({"age": pandas.cut([20, 25, 50, numpy.nan], [0, 30, 60])})
    sqlassoc.mine(db.url, frame, layout="categorical", min_count=1)
    assert db.itemsets() == {("age=(0, 30]",): 2, ("age=(30, 60]",): 1}


def test_more_columns_than_postgres_allows(postgres, file):
    names = [f"item {number}" for number in range(1698)] + ["a\\b {c}", "NULL"]
    rows = [names, ["1"] + ["0"] * 1697 + ["1", "1"], ["0"] * 1699 + ["1"]]
    sqlassoc.mine(postgres.url, file("¶".join(map(",".join, rows))), **ONEHOT, min_count=1)
    assert postgres.itemsets() == oracle.itemsets([["item 0", *names[-2:]], ["NULL"]])


@pytest.mark.parametrize("driver", ["psycopg", "psycopg2"])
def test_text_is_copied_to_postgres_unchanged(postgres, driver):
    items = ["", "\\.", "\\N", 'a "b",\r\nc', "é"]
    url = re.sub(r"^[\w+]+", f"postgresql+{driver}", postgres.url)
    frame = pandas.DataFrame({"id": range(6), "item": [*items, None]})
    sqlassoc.mine(url, frame, **LONG, min_count=1)
    assert postgres.itemsets() == {(item,): 1 for item in items}
