"""One rule in the terminal, and the charts in a notebook."""

import json
import re

import pytest
import vl_convert

import sqlassoc
from sqlassoc.report import words
from tests.commands import cli

TEA = [["tea", "coffee"]] * 150 + [["tea"]] * 50 + [["coffee"]] * 650 + [["water"]] * 150


def test_tea_and_coffee(db):
    db.mine(TEA, min_count=1)
    text = cli("explain", db.url, "assoc", "--antecedent", "tea", "--consequent", "coffee").stdout
    assert "Baskets with tea hold coffee 6.2% less often than baskets overall." in text
    assert "150 of 200 such baskets (75%), against 80% of all." in text
    assert re.findall(r"(\d+) \(([\d.]+)\)", text) == [
        ("150", "160.0"), ("50", "40.0"), ("650", "640.0"), ("150", "160.0"),
    ]  # fmt: skip
    assert "lift 0.938   phi -0.062   IS 0.375" in text
    assert "IS is high only because the items are common" in text
    [rule] = db.dicts(text[text.index("select") :])
    assert (rule["antecedent"], rule["consequent"]) == (["tea"], ["coffee"])


def test_items_in_any_order_by_label_and_in_a_segment(db):
    shops = {"north": [[1, 2, 3]] * 2 + [[1, 2], [4]], "south": [[1, 2, 3], [3]]}
    rows = [
        (number, item, {1: "it's", 2: "b", 3: "c", 4: "c"}[item], shop)
        for shop, baskets in shops.items()
        for number, basket in enumerate(baskets)
        for item in basket
    ]
    db.load(rows, "basket integer, item bigint, name text, shop text")
    run = db.mine(min_count=1, label="name", by="shop")
    told = run.explain(["b", 1, "b"], 3, {"shop": "north"})
    assert told.observed == (2, 1, 0, 1)
    assert told.sentence.startswith("In north, baskets with it's and b hold c (3) 33% more")
    assert told.evidence.endswith("against 50% of all in north.")
    assert [rule["support_count"] for rule in db.dicts(told.sql)] == [2]
    assert run.explain([2, 1], "c", {"shop": "south"}).observed == (1, 0, 1, 0)

    for arguments, message in [
        ((1, "c", {"shop": "north"}), "the label 'c' belongs to '3', '4'"),
        ((1, 2), "segment must be a value for each of"),
        ((1, 2, {"shop": "west"}), "The largest are 'north', 'south'"),
        (("its", 2, {"shop": "north"}), 'Did you mean "it\'s"'),
        ((1, 4, {"shop": "north"}), "has no rule 1 → 4"),
        (([], 4, {"shop": "north"}), "antecedent must be one item or more"),
    ]:
        with pytest.raises(sqlassoc.Error, match=message):
            run.explain(*arguments)


def test_a_shorter_rule_that_does_as_well_is_named(db):
    run = db.mine("abcz×8, abc×2, abz×5, ab×5, acz×5, ac×5, az×30, b×9, c×9, y×200", min_count=1)
    told = run.explain(list("ab"), "z")
    assert told.warning.endswith("but the shorter rule a → z already gives 80%.")
    assert "strong link" not in repr(told)
    # No rule with one item less does as well as this one, but a → z does.
    assert "a → z already" in run.explain(list("abc"), "z").warning
    assert run.explain("a", "z").warning == ""


def test_rules_that_an_evaluation_never_saw(duck):
    duck.mine("ab, c", min_count=1)
    later = sqlassoc.evaluate(duck.url, "assoc", "lines", into="later", where="item <> 'a'")
    assert later.explain("a", "b").sentence == "Baskets never hold a."
    assert later.explain("b", "a").sentence == "Baskets with b never hold a."


def test_items_cannot_drive_the_terminal(duck):
    told = duck.mine([["\x1b[2J\n", "<b>"], ["c"]], min_count=1).explain("\x1b[2J\n", "<b>")
    assert "\x1b" not in repr(told)
    assert "<b>" not in told._repr_html_()


@pytest.mark.parametrize(
    ("lift", "phi", "cosine", "reading"),
    [
        (1.017, 0.232, 0.946, "IS is high only .* weak link"),
        (4.082, 0.232, 0.286, "Lift is high because"),
        (1.225, 0.524, 0.857, "Lift looks modest"),
        (9, 0.8, 0.8, "agree on a strong link"),
        (1.2, 0.02, 0.05, "agree on a weak link"),
        (1.95, 0.13, 0.23, "meet 1.9 times as often as chance"),
        (0.45, -0.09, 0.06, "meet 55% less often than chance"),
        (0.95, -0.01, 0.06, "little or no link"),
        (0, -0.1, 0, "never meet"),
        (1, None, 0.5, "in every basket"),
    ],
)
def test_reading_of_the_measures(lift, phi, cosine, reading):
    assert re.search(reading, words.reading_of_measures(lift, phi, cosine))


def test_numbers_in_words():
    shares = [0, 0.0000123, 0.034, 0.75, 0.9996, 1]
    assert list(map(words.share, shares)) == ["0%", "0.0012%", "3.4%", "75%", "99.9%", "100%"]
    assert list(map(words.amount, [0, 7.07, 3, 9.96, 1234.5])) == ["0", "7.1", "3", "10", "1,234"]


def test_each_chart_draws_by_itself(db):
    baskets = [["tea", "milk"]] * 6 + [["tea"], ["gin", "tonic"], ["gin", "tonic", "tea"], ["soap"]]
    rows = [(n, item, shop) for shop in "AB" for n, b in enumerate(baskets) for item in b]
    db.load(rows, "basket integer, item text, shop text")
    run = db.mine(min_count=1, by="shop")
    for kind, remedy in {"holdout": "evaluate", "agreement": "compare", "pie": "scatter"}.items():
        with pytest.raises(sqlassoc.Error, match=remedy):
            run.plot(kind)
    with pytest.raises(sqlassoc.OptionError, match="Did you mean 'lift'"):
        run.plot(color="lyft")

    sqlassoc.evaluate(db.url, "assoc", "lines", into="again")
    sqlassoc.compare(db.url, "assoc")
    one = {"antecedent": "gin", "consequent": "tonic", "segment": {"shop": "B"}}
    for kind, choices, text in [
        ("scatter", {"color": "conviction"}, "∞"),
        ("network", {}, "tonic"),
        ("heatmap", {"segment": {"shop": "B"}}, "soap"),
        ("mosaic", one, "with tonic"),
        ("segments", {}, "→ tonic"),
        ("holdout", {}, "Phi when mined"),
        ("agreement", {}, "kulczynski"),
    ]:
        spec = json.dumps(run.plot(kind, **choices).to_dict(), allow_nan=False)
        assert text in vl_convert.vegalite_to_svg(spec), kind
