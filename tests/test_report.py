"""The page, driven in Chromium. Every test also fails on a console message or a network request."""

import json
import re
import shutil
from random import Random

import duckdb
import pytest
from playwright.sync_api import expect, sync_playwright

import sqlassoc
from sqlassoc.report import page as writer
from sqlassoc.report import reader
from tests import oracle
from tests.commands import cli
from tests.conftest import require


@pytest.fixture(scope="module")
def browser():
    program = require(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    context, complaints = browser.new_context(), []
    context.set_default_timeout(20_000)
    context.on("console", lambda message: complaints.append(message.text))
    context.on("weberror", lambda error: complaints.append(str(error.error)))
    context.on("dialog", lambda dialog: (complaints.append("alert"), dialog.dismiss()))
    context.on("request", lambda r: r.url.startswith("file:") or complaints.append(r.url))

    def open_page(path, width=1280):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(path.as_uri())
        page.wait_for_selector("body[data-drawn], body:not(:has(#data))")
        return page

    yield open_page
    context.close()
    assert complaints == []


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    """The demo shop's page, and a way to count its rules."""
    folder = tmp_path_factory.mktemp("shop")
    cli("demo", folder / "shop.duckdb")
    with duckdb.connect(folder / "shop.duckdb") as db:
        options = {"basket": "order_id", "item": "product", "min_support": 0.01, "negative": True}
        sqlassoc.mine(db, "demo_order_lines", name="shop", **options).report(folder / "shop.html")
        yield folder / "shop.html", lambda sql: db.execute(sql).fetchall()


def written(run, folder):
    run.report(folder / "report.html")
    return folder / "report.html"


def data_of(path):
    return json.loads(re.search('json">(.*?)</script>', path.read_text(encoding="utf-8"))[1])


def table(page):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return page.eval_on_selector_all("#rules tbody tr", cells)


def expect_count(page, query, condition):
    [(found, total)] = query(f"select count(*) filter ({condition}), count(*) from shop_measures")
    assert found
    expect(page.locator("#count")).to_have_text(f"{found:,} of {total:,} rules")


def holds(item):
    return f"list_contains(antecedent || consequent, '{item}')"


def test_it_opens_with_the_answer(visit, shop):
    page = visit(shop[0])
    assert "5,200 baskets from demo_order_lines" in page.inner_text("#mined")
    assert page.locator("#strongest b").all_inner_texts() == [
        "gin", "tonic", "tomato sauce", "pasta", "jam", "bread",
    ]  # fmt: skip
    assert "gin hold tonic 27 times as often as baskets overall" in page.inner_text("#strongest")
    first = page.locator("#misleading li").first.inner_text()
    assert first.startswith("75% of baskets with tea hold coffee, but so do 83% of all baskets.")
    substitutes = set(page.locator("#substitutes b").all_inner_texts())
    assert substitutes == {"butter", "margarine", "cola", "lemonade", "tea", "coffee"}
    assert page.locator("#part").count() == 0


def test_the_table_sorts_searches_and_filters(visit, shop):
    path, query = shop
    page = visit(path)
    page.click("#rules th >> text=Lift")
    page.click("#more")
    shown = table(page)
    rules = {
        rule: cells
        for rule, *cells in query("""select rule, format('{:,}', support_count), printf('%.1f%%', 100 * confidence),
            printf('%.2f', lift), printf('%.3f', phi), printf('%.3f', cosine) from shop_rules order by lift desc""")
    }
    assert len(shown) == 62
    assert [row[3] for row in shown] == [cells[2] for cells in rules.values()][:62]
    assert all(rules[rule] == cells for rule, *cells in shown)

    page.fill("#search", "TEA, mil")
    expect_count(page, query, f"{holds('tea')} and {holds('milk')}")
    page.select_option("#measure", "conviction")
    page.fill("#most", "1")
    page.select_option("#measure", "support_count")
    page.fill("#least", "70")
    limits = "conviction <= 1 and support_count >= 70"
    expect_count(page, query, f"{holds('tea')} and {holds('milk')} and {limits}")
    page.click("#chips >> text=conviction to 1")
    expect_count(page, query, f"{holds('tea')} and {holds('milk')} and support_count >= 70")
    page.click("#reset")
    page.check("#sound")
    productive = "select (antecedent, consequent) from shop_significance where is_productive"
    expect_count(page, query, f"not is_redundant and (antecedent, consequent) in ({productive})")


def test_selecting_in_one_chart_narrows_the_others(visit, shop):
    path, query = shop
    page = visit(path)
    items = page.locator("#network .mark-text text")
    page.click("#network text >> text=gin")
    expect_count(page, query, holds("gin"))
    expect(items.filter(has_text="pasta")).to_have_count(0)
    assert page.locator("#heatmap .mark-rect path[opacity='0.12']").count() > 100

    page.click("#reset")
    cells = page.locator("#heatmap .role-mark.mark-rect path")
    pairs = cells.evaluate_all("cells => cells.map(cell => cell.__data__.datum)")
    place = [(pair["a"], pair["b"]) for pair in pairs].index(("butter", "margarine"))
    [(lift,)] = query(
        "select lift from shop_pairs where (item_a, item_b) = ('butter', 'margarine')"
    )
    red, _, blue = map(int, re.findall(r"\d+", cells.nth(place).get_attribute("fill")))
    assert (pairs[place]["lift"], red > blue) == (lift, True)
    cells.nth([(pair["a"], pair["b"]) for pair in pairs].index(("tea", "coffee"))).click()
    expect_count(page, query, f"{holds('tea')} and {holds('coffee')}")

    page.click("#reset")
    page.select_option("#colour", "odds_ratio")
    page.locator("#scatter").scroll_into_view_if_needed()
    box = page.locator("#scatter canvas").bounding_box()
    page.mouse.move(box["x"] + box["width"] * 0.6, box["y"] + box["height"] * 0.5)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 20, box["y"] - 20, steps=4)
    page.mouse.up()
    expect(page.locator("#chips")).to_contain_text("selected area")
    rows = table(page)
    assert rows
    assert all(int(row[1].replace(",", "")) > 300 and float(row[2][:-1]) > 45 for row in rows)
    expect(items.filter(has_text="gin")).to_have_count(0)
    page.click("#chips button")
    expect_count(page, query, "true")


@pytest.mark.parametrize("width", [360, 1280])
def test_one_rule_by_keyboard(visit, shop, width):
    path, query = shop
    page = visit(path, width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    for key in ["Tab"] * 4 + ["Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#sentence")).to_contain_text("Baskets with tea hold coffee")
    [(a, b, c, d, n)] = query(
        "select f11, f10, f01, f00, n from shop_contingency where (antecedent, consequent) = (['tea'], ['coffee'])"
    )
    assert page.locator("#observed td").all_inner_texts() == [f"{f:,}" for f in (a, b, c, d)]
    assert page.locator("#expected td").all_inner_texts() == [
        f"{row * column / n:,.1f}" for row in (a + b, c + d) for column in (a + c, b + d)
    ]
    [rule] = query(page.inner_text("#sql"))
    assert list(map(float, page.locator("#three dd").all_inner_texts())) == pytest.approx(
        rule[5:8], abs=5e-3
    )
    expect(page.locator("#mosaic .role-mark.mark-rect path")).to_have_count(4)
    page.keyboard.press("Escape")
    assert "tea" in page.evaluate("document.activeElement.textContent")


def test_users_text_stays_text(db, visit, tmp_path):
    items = [
        "<script>",
        "</script>",
        "<!--",
        "<img src=x onerror=alert(1)>",
        "__proto__",
        "\"'\\{{ 1 }}",
    ]
    baskets = [items[:2]] * 30 + [items[2:4]] * 30 + [items[4:]] * 30
    rows = [(n, item, "a</select><h1>") for n, basket in enumerate(baskets) for item in basket]
    rows += [(0, item, "constructor") for item in items[:2]]
    db.load(rows, "basket integer, item text, shop text")
    run = db.mine(min_count=1, by="shop", measures={"constructor": "f11 + 1"})
    sqlassoc.compare(db.url, "assoc", ["lift", "constructor"])
    page = visit(written(run, tmp_path))
    assert set(page.locator("#strongest b").all_inner_texts()) == set(items)
    assert set(page.locator("#network .role-mark text").all_text_contents()) >= set(items[:3])
    page.locator("#heatmap .role-mark.mark-rect path").nth(2).hover()
    expect(page.locator("#vg-tooltip-element")).to_contain_text("lift")
    page.select_option("#measure", "constructor")
    assert {row[-1] for row in table(page)} == {"31", "2"}
    for rule in page.locator("#strongest button").all():
        rule.click()
        assert len(db(page.inner_text("#sql"))) == 1
        page.keyboard.press("Escape")
    assert (page.locator("img").count(), page.locator("h1").count()) == (0, 1)


def test_segments_holdout_and_agreement(db, visit, tmp_path):
    together, apart = ["ab"] * 20 + ["c"] * 20, ["ab"] * 5 + ["a", "b"] * 15 + ["c"] * 6
    rows = [
        (n, item, shop)
        for shop, baskets in {"north": together + ["ac"] * 3, "south": apart}.items()
        for n, basket in enumerate(baskets)
        for item in basket
    ]
    db.load(rows, "basket integer, item text, shop text")
    run = db.mine(min_count=1, by="shop")
    assert "holdout" not in data_of(written(run, tmp_path))["charts"]
    later = sqlassoc.evaluate(db.url, "assoc", "lines", into="later", where="basket >= 10")
    sqlassoc.compare(db.url, "assoc", ["lift", "confidence", "improvement"])
    cli("report", db.url, "assoc", "-o", tmp_path / "report.html")

    page, data = visit(tmp_path / "report.html"), data_of(tmp_path / "report.html")
    assert "Of the 2 rules with the highest phi when mined, 2 still" in page.inner_text("#held")
    lifts = {(r["shop"], r["rule"]): r["lift"] for r in run.rows()}
    assert {row["segment"] for row in data["segments"]} == {"north", "south"}
    assert all(row["lift"] == lifts[row["segment"], row["rule"]] for row in data["segments"])
    assert {(r["measure_a"], r["measure_b"]): r["spearman"] for r in data["agreement"]} == {
        (r["measure_a"], r["measure_b"]): r["spearman"]
        for r in run.rows("agreement")
        if (r["shop"], r["min_count"]) == ("north", 1)
    }
    for chart in ("segments", "holdout", "agreement"):
        assert page.locator(f"#{chart} .role-mark path").count() > 1
    page.select_option("#segment", label="south")
    assert [row[0] for row in table(page)] == ["south: a → b", "south: b → a"]
    assert "counted again" in visit(written(later, tmp_path)).inner_text("#mined")
    assert "holdout" not in data_of(written(db.mine(min_count=1, by="shop"), tmp_path))["charts"]


@pytest.mark.parametrize("seed", range(3))
def test_a_part_is_judged_as_in_the_whole_run(db, seed, tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MOST_RULES", 40)
    baskets = oracle.random_baskets(Random(seed), "abcdefg") * 20 + [list("xy")] * 50
    run = db.mine(baskets, min_count=1, max_consequent=2, min_confidence=0.2)
    path = written(run, tmp_path)
    data = data_of(path)
    assert f"holds 40 of the {run.n_rules:,} rules" in path.read_text(encoding="utf-8")
    assert sum(cell["n_rules"] for cell in data["density"]) == run.n_rules

    def by_rule(relation):
        return {str([r["antecedent"], r["consequent"]]): r for r in run.rows(relation)}

    measures, tests = by_rule("measures"), by_rule("significance")
    for rule in data["rules"]:
        sides = [rule["tiles"][side].split(", ") for side in ("left", "right")]
        row, test = (rows[str(sides)] for rows in (measures, tests))
        values = [float("nan" if value is None else value) for value in rule["values"]]
        exact = [float("nan") if row[name] is None else row[name] for name in data["measures"]]
        assert values == pytest.approx(exact, rel=1e-5, abs=0, nan_ok=True)
        assert rule["sound"] == (test["is_productive"] and not row["is_redundant"])
    phis = sorted((row["phi"] for row in measures.values() if row["phi"]), reverse=True)
    column = data["measures"].index("phi")
    assert [rule["values"][column] for rule in data["rules"][:8]] == pytest.approx(phis[:8], 1e-5)


def test_long_items_cannot_swell_the_page(duck, tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "BYTES_FOR_RULES", 200_000)
    run = duck.mine([[letter + "<" * 2000 for letter in "abcde"], ["z"]], min_count=1)
    rules = data_of(written(run, tmp_path))["rules"]
    assert 0 < len(rules) < run.n_rules
    assert len(json.dumps(rules).replace("<", "\\u003c")) < 201_000


@pytest.mark.parametrize(
    ("baskets", "text"), [([], "no rules"), ("ab", "No rule is beyond chance")]
)
def test_runs_with_little_to_show(db, visit, tmp_path, baskets, text):
    assert text in visit(written(db.mine(baskets, min_count=1), tmp_path)).inner_text("main")


def test_bad_requests_harm_nothing(duck, tmp_path):
    run = duck.mine("ab", min_count=1)
    assert "must end in .html" in cli("report", duck.url, "-o", duck.url, exits=1).stderr
    assert "no folder" in cli("report", duck.url, "-o", tmp_path / "a/b.html", exits=1).stderr
    table = sqlassoc.crosstab(duck.url, "lines", row="basket", column="item", name="cells")
    with pytest.raises(sqlassoc.NotFoundError, match="no run of rules 'cells'"):
        table.report(tmp_path / "a.html")
    with duck.released(), duckdb.connect(duck.url, read_only=True) as read_only:
        assert len(data_of(written(sqlassoc.load(read_only), tmp_path))["rules"]) == run.n_rules
