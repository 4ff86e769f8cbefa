"""Saves one sample in each layout and in many forms, and mines each. Run it to try them all."""

import csv
import io
import json
import random
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

import duckdb
import openpyxl

import sqlassoc
from tests import oracle

PRICES = {"milk": 2.55, "Ben's jam": 1204.75, "café": 0.5, "green tea": 12.0}
WHERE = "day >= '2011-01-01' and spend > 9.5"
LAYOUTS = ["long", "list", "wide", "onehot", "categorical"]


def make_orders():
    chance = random.Random(0)
    return [
        {
            "order": 101 + number,
            "day": datetime(2010, 11, 15, 9) + timedelta(days=11 * number, minutes=number),
            "store": ["007", "7"][number % 2],
            "spend": [100.25, 1204.75, 8.5, 10.0, None, 35.5, 2000.0][number % 7],
            "items": chance.sample(list(PRICES), chance.randint(1, 3)),
        }
        for number in range(24)
    ]


ORDERS = make_orders()


def table_of(layout):
    """Give the header, the rows and the options of a layout."""
    keys = ["order", "day", "store", "spend"]
    if layout == "long":
        names = ["product", "price"]
        rests = [[[item, PRICES[item]] for item in order["items"]] for order in ORDERS]
    elif layout == "list":
        names, rests = ["products"], [[[order["items"]]] for order in ORDERS]
    elif layout == "wide":
        names = ["Item1", "Item2", "Item3"]
        rests = [[[*order["items"], None, None][:3]] for order in ORDERS]
    elif layout == "onehot":
        names = list(PRICES)
        rests = [[[item in order["items"] for item in PRICES]] for order in ORDERS]
    else:
        names = ["first", "last"]
        rests = [[[order["items"][0], order["items"][-1]]] for order in ORDERS]
    rows = [
        [*map(order.get, keys), *rest]
        for order, some in zip(ORDERS, rests, strict=True)
        for rest in some
    ]
    options = {"layout": layout, "basket": "order", "by": "store", "where": WHERE, "min_count": 1}
    own = {
        "long": {"item": "product", "value": "price"},
        "list": {"item": "products", "separator": "|"},
        "wide": {},
    }
    return keys + names, rows, options | own.get(layout, {"item": names})


def expected(layout):
    """Give the counts of the itemsets by store, and the values of the one-item consequents."""
    counts, values = {}, Counter()
    for store in ("007", "7"):
        baskets = [
            order["items"]
            for order in ORDERS
            if order["store"] == store and order["day"].year > 2010 and (order["spend"] or 0) > 9.5
        ]
        if layout == "categorical":
            baskets = [[f"first={items[0]}", f"last={items[-1]}"] for items in baskets]
        counts |= {(store, items): n for items, n in oracle.itemsets(baskets).items()}
    for (store, items), n in counts.items() if layout == "long" else []:
        for item in items if items[1:] else []:
            values[store, items, item] = round(n * PRICES[item], 2)
    return counts, dict(values)


def result_of(run):
    [store] = run.options["by"]
    counts = {(r[store], tuple(r["items"])): r["support_count"] for r in run.rows("itemsets")}
    values = {}
    for rule in run.rows() if run.options["value"] else []:
        items = tuple(sorted(rule["antecedent"] + rule["consequent"]))
        values[rule[store], items, *rule["consequent"]] = round(rule["consequent_value"], 2)
    return counts, values


@dataclass
class Form:
    """A way of saving. In a workbook, a kind of cell that has no style keeps its type."""

    cells: dict = field(default_factory=dict)
    reshape: object = lambda header, rows: [header, *rows]
    dialect: dict = field(default_factory=dict)
    encoding: str = "utf-8"
    prefix: str = ""
    options: dict = field(default_factory=dict)
    endings: tuple = ("csv", "xlsx")
    layouts: tuple = tuple(LAYOUTS)


def dates(pattern, **rest):
    return Form({datetime: lambda day: day.strftime(pattern)}, **rest)


def numbers(pattern, marks=",.", **rest):
    swapped = str.maketrans(",.", marks)
    return Form({float: lambda number: pattern.format(number).translate(swapped)}, **rest)


def missing(word):
    return Form({type(None): lambda _: word})


def lists(style):
    return Form({list: style}, options={"separator": None}, layouts=("list",))


def truths(yes, no):
    return Form({bool: lambda cell: yes if cell else no}, layouts=("onehot",))


def text(**rest):
    return Form(endings=("csv",), **rest)


def shaped(reshape, **rest):
    return Form(reshape=reshape, **rest)


def blank(header):
    return [""] * len(header)


SEMICOLONS = {"delimiter": ";"}
FORMS = {
    "plain": Form(),
    "dates 15.03.2011": dates("%d.%m.%Y"),
    "dates 15/03/2011": dates("%d/%m/%Y"),
    "dates 15-03-11": dates("%d-%m-%y"),
    "dates 3/15/2011 9:00": Form(
        {datetime: lambda d: f"{d.month}/{d.day}/{d.year} {d.hour}:{d:%M}"}
    ),
    "dates 03/15/11 09:00:00 AM": dates("%m/%d/%y %I:%M:%S %p"),
    "dates 15 Mar 2011": dates("%d %b %Y"),
    "dates 15-Mar-11": dates("%d-%b-%y"),
    "dates March 15, 2011": dates("%B %d, %Y"),
    "dates 2011/03/15": dates("%Y/%m/%d"),
    "dates 2011-03-15T09:00:00Z": dates("%Y-%m-%dT%H:%M:%SZ"),
    "dates 20110315": dates("%Y%m%d", layouts=("long", "list", "onehot", "categorical")),
    "numbers 1204,75": numbers("{}", ".,", dialect=SEMICOLONS),
    "numbers 1.204,75 €": numbers("{:,.2f} €", ".,", dialect=SEMICOLONS),
    "numbers 1 204,75": numbers("{:,.2f}", "\u202f,", dialect=SEMICOLONS),
    "numbers 1'204.75": numbers("{:,.2f}", "'.", dialect=SEMICOLONS),
    "numbers 1,204.75": numbers("{:,.2f}"),
    "numbers $1,204.75": numbers(" ${:,.2f} "),
    "numbers 1.2E+03": numbers("{:E}"),
    **{f"missing {word}": missing(word) for word in ("NA", "nan", "NULL", "\\N", "#N/A")},
    "lists of Python": lists(repr),
    "lists of JSON": lists(json.dumps),
    "lists of PostgreSQL": lists(
        lambda items: "{" + ",".join(f'"{i}"' if " " in i else i for i in items) + "}"
    ),
    "lists of NumPy": lists(lambda items: "[" + " ".join(map(repr, items)) + "]"),
    "sets": lists(lambda items: repr(frozenset(items))),
    "tuples": lists(lambda items: repr(tuple(items))),
    "no-break spaces": Form({list: "\xa0|\xa0".join}, layouts=("list",)),
    **{
        f"one-hot {yes} and {no}": truths(yes, no)
        for yes, no in [(1, 0), ("1.0", "0.0"), ("t", "?"), ("x", ""), ("TRUE", "FALSE"), (2, "NA")]
    },
    "padded cells": Form({str: lambda cell: f"\xa0{cell} "}),
    "title": shaped(lambda header, rows: [["Sales, by order"], [], header, *rows]),
    "details": shaped(lambda header, rows: [["Shop", "North"], ["Year", 2011], [], header, *rows]),
    "groups of columns": shaped(
        lambda header, rows: [["Sale", "", "", "", "Goods"], header, *rows]
    ),
    "capitals": shaped(
        lambda header, rows: [[name.upper() for name in header[:4]] + header[4:], *rows]
    ),
    "totals": shaped(
        lambda header, rows: [header, *rows, ["Total", "", "", 3.5, *blank(header[4:])]]
    ),
    "remark": shaped(lambda header, rows: [header, *rows, [], ["Printed on 3 May"]]),
    "header again": shaped(lambda header, rows: [header, *rows[:9], header, *rows[9:]]),
    "no basket": shaped(lambda header, rows: [header, *rows, *(["NULL", *r[1:]] for r in rows)]),
    "blank rows": shaped(
        lambda header, rows: [header, *rows[:3], blank(header), [], *rows[3:], []]
    ),
    "index": shaped(lambda header, rows: [["", *header], *([n, *r] for n, r in enumerate(rows))]),
    "margin": shaped(lambda header, rows: [[], ["", *header], *(["", *row] for row in rows)]),
    "empty last column": shaped(lambda header, rows: [[*row, ""] for row in [header, *rows]]),
    "semicolons": text(dialect=SEMICOLONS, prefix="sep=;\r\n"),
    "tabs in UTF-16": text(dialect={"delimiter": "\t"}, encoding="utf-16"),
    "byte-order mark": text(encoding="utf-8-sig"),
    "cp1252": text(encoding="cp1252", options={"encoding": "cp1252"}),
    "all in quotes": text(dialect={"quoting": csv.QUOTE_ALL}),
    "old Mac": text(dialect={"lineterminator": "\r"}),
    "decomposed": Form({str: lambda cell: cell.replace("é", "e\u0301")}),
}


def save(path, layout, form):
    """Write a layout in a form. Returns the options that mine it."""
    header, rows, options = table_of(layout)
    styles = {list: "|".join} | form.cells
    rows = [[styles.get(type(cell), lambda same: same)(cell) for cell in row] for row in rows]
    lines = form.reshape(header, rows)
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for line in lines:
            book.active.append([None if cell == "" else cell for cell in line])
        book.save(path)
    else:
        content = io.StringIO()
        csv.writer(content, **form.dialect).writerows(lines)
        path.write_bytes((form.prefix + content.getvalue()).encode(form.encoding))
    return options | form.options


def cases():
    return [
        (name, layout, ending)
        for name, form in FORMS.items()
        for layout in form.layouts
        for ending in form.endings
    ]


def mined(db, folder, name, layout, ending):
    path = folder / f"sample.{ending}"
    return result_of(sqlassoc.mine(db, path, **save(path, layout, FORMS[name])))


def sweep(words):
    """Mine the cases that have all the words, and print those that go wrong."""
    outcomes = Counter(dict.fromkeys(["same", "different", "refused", "crashed"], 0))
    with tempfile.TemporaryDirectory() as folder, duckdb.connect() as db:
        for case in (case for case in cases() if all(word in " ".join(case) for word in words)):
            try:
                is_same = mined(db, Path(folder), *case) == expected(case[1])
                outcome, reason = "same" if is_same else "different", ""
            except Exception as error:
                outcome = "refused" if isinstance(error, sqlassoc.Error) else "crashed"
                reason = repr(error)
            outcomes[outcome] += 1
            if outcome != "same":
                print(outcome, *case, reason, flush=True)
    print(", ".join(f"{count} {outcome}" for outcome, count in outcomes.items()))
    return outcomes["same"] == outcomes.total()


if __name__ == "__main__":
    sys.exit(not sweep(sys.argv[1:]))
