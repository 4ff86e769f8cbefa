"""The page, as a reader uses it."""

import csv
import json
import re
from datetime import date
from random import Random

import duckdb
import pytest
from playwright.sync_api import expect

import sqlassoc
from sqlassoc.report import packing, reader
from tests import oracle, pages
from tests.commands import cli
from tests.databases import baskets_of
from tests.pages import cells, data_of, drag_over_top_right, drawn, written

browser, visit = pages.browser, pages.visit
PHONE = 360


class Shop:
    """The demo shop's pages, and its database."""

    def __init__(self, db, folder):
        self.query = lambda sql: db.execute(sql).fetchall()
        lines = {"source": "demo_order_lines", "item": "product", "min_count": 25}
        orders = lines | {"basket": "order_id"}
        who = {"customer": "customer_id", "time": "ordered_on"}
        run = sqlassoc.mine(
            db, **orders, **who, value="paid", negative=True, max_length=3, name="shop"
        )
        sqlassoc.evaluate(db, "shop", "demo_order_lines", into="same")
        self.path = written(run, folder)
        stores = sqlassoc.mine(db, **orders, by="store", max_length=2, name="stores")
        self.stores = written(stores, folder)
        self.next = written(sqlassoc.sequences(db, **lines, **who, max_length=2), folder)

    def expect_count(self, page, condition):
        [(found, total)] = self.query(
            f"select count(*) filter ({condition}), count(*) from shop_measures"
        )
        assert found
        expect(page.locator("#count")).to_have_text(f"{found:,} of {total:,} rules")


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    cli("demo", folder / "shop.duckdb")
    with duckdb.connect(folder / "shop.duckdb") as db:
        yield Shop(db, folder)


def holds(item):
    return f"list_contains(antecedent || consequent, '{item}')"


def pairs_in(page, section):
    texts = page.locator(f"{section} li a").all_text_contents()
    return [set(re.split(r" \+ | or | → ", text)) for text in texts]


def test_it_opens_with_what_to_act_on(visit, shop):
    page = visit(shop.path, width=PHONE)
    for section, verdict, sign in [
        ("#complements", "complement", "-"),
        ("#substitutes", "substitute", ""),
    ]:
        links = f"from shop_links where verdict = '{verdict}' order by {sign}adjusted_phi"
        expected = [set(pair) for pair in shop.query(f"select item_a, item_b {links}")]
        assert pairs_in(page, section) == expected != []
    first = page.locator("#complements li").first.bounding_box()
    assert first["y"] + first["height"] < 640
    assert not re.search(r"(?i)\b(lift|phi|confidence|support)\b", page.inner_text("#shortlist"))
    misleading = page.text_content("#misleading")
    assert "with tea hold coffee, but so do" in misleading
    assert "big baskets" in misleading
    assert "one customer's" in misleading
    assert {"chocolate", "milk"} in pairs_in(page, "#changing")
    assert "No basket was left out for its size." in page.inner_text("#about")
    assert page.locator("#later").count() == 0
    assert "No rule is rarer in same" in page.inner_text("#about")


def test_the_table_sorts_searches_and_filters(visit, shop):
    page = visit(shop.path)
    page.click("#rules th >> text=Lift")
    page.click("#more")
    rules = {
        rule: figures
        for rule, *figures in shop.query("""select rule, format('{:,}', support_count),
            printf('%.2f', lift), format('{:,}', n_customers) from shop_rules order by lift desc""")
    }
    shown = cells(page)
    assert [row[3] for row in shown] == [figures[1] for figures in rules.values()][:62]
    assert all(rules[row[0]] == [row[1], row[3], row[5]] for row in shown)

    page.fill("#search", "TEA, mil")
    both = f"{holds('tea')} and {holds('milk')}"
    shop.expect_count(page, both)
    page.select_option("#measure", "conviction")
    page.fill("#most", "1")
    page.select_option("#measure", "confidence")
    page.fill("#least", "50")
    assert "From (%)" in page.inner_text("#filters")
    shop.expect_count(page, f"{both} and conviction <= 1 and confidence >= 0.5")
    page.click("#chips >> text=conviction to 1")
    shop.expect_count(page, f"{both} and confidence >= 0.5")
    page.click("#reset")
    page.select_option("#show", "Substitute")
    assert "butter → margarine" in [row[0] for row in cells(page)]
    main = page.locator("#measure optgroup").first.locator("option").all_text_contents()
    assert main == page.locator("#terms dt").all_text_contents()


def test_a_products_view(visit, shop):
    page = visit(shop.path)
    page.click("#network text >> text=gin")
    shop.expect_count(page, holds("gin"))
    assert page.locator("#partners a").first.inner_text() == "tonic"
    assert drawn(page).locator("#heatmap .mark-rect path[opacity='0.12']").count() > 100
    page.fill("#search", "butter")
    [(n,)] = shop.query(f"select count(*) from shop_rules where {holds('butter')}")
    assert f"holds {n} of its {n} rules" in page.inner_text("#facts")
    page.click("#avoided >> text=margarine")
    assert page.inner_text("#verdict p").startswith("A substitute.")


def test_every_product_is_covered_before_variants_of_the_top_rule(
    duck, visit, tmp_path, monkeypatch
):
    monkeypatch.setattr(reader, "MOST_RULES", 40)
    run = duck.mine(
        "abcdefg×90, pq×4, p×9, rs×3, s×9, xyz×40, xy×2, xz×60, yz×60, x×60, y×60, z×400",
        min_count=3,
    )
    page = visit(written(run, tmp_path), "#q=p")
    assert page.locator("#partners a").all_inner_texts() == ["q"]
    assert f"holds 40 of the {run.n_rules:,} rules" in page.inner_text("#part")
    listed = {
        rule["left"][0] for rule in data_of(tmp_path / "assoc.html")["rules"] if "values" in rule
    }
    assert listed == set("abcdefgpqrsxyz")
    page.fill("#search", "x")
    expect(page.locator("#longer a")).to_have_count(1)


def test_a_rules_view_has_all_that_the_run_knows(visit, shop):
    page = visit(shop.path, "#if=gin&then=tonic")
    is_it = "where rule = 'gin → tonic'"
    [(customers, value, lift)] = shop.query(
        f"select n_customers, consequent_value, lift from shop_rules {is_it}"
    )
    assert page.inner_text("#verdict p").startswith("A complement.")
    assert f"Bought by {customers} customers" in page.inner_text("#customers")
    assert f"{value:,.0f} for tonic" in page.inner_text("#money")
    assert page.locator("#three b").first.inner_text() == f"{lift:.2f}"
    periods = shop.query(f"select period, f11, f11 + f10 from shop_periods {is_it} order by period")
    assert [row[:2] for row in cells(page, "#by-period tr")[1:]] == [
        [f"{month:%B %Y}", f"{both} of {left}"] for month, both, left in periods
    ]
    [(a, b, c, d)] = shop.query(f"select f11, f10, f01, f00 from shop_measures {is_it}")
    totalled = (a, b, a + b, c, d, c + d, a + c, b + d, n := a + b + c + d)
    assert page.locator("#observed td").all_inner_texts() == [f"{f:,}" for f in totalled]
    assert page.locator("#expected td").first.inner_text() == f"{(a + b) * (a + c) / n:.1f}"
    assert len(shop.query(page.inner_text("#sql"))) == 1
    page.locator("#mosaic .role-mark.mark-rect path").last.hover()
    expect(page.locator("dialog #tip")).to_have_text(f"baskets: {d:,}")

    page.click("#close")
    padded = page.locator("#misleading li", has_text="shorter rule").first
    page.evaluate("address => location.hash = address", padded.locator("a").get_attribute("href"))
    expect(page.locator("#warning")).to_contain_text("already gives")
    assert "strong link" not in page.inner_text("#reading")
    assert page.inner_text("#verdict a") in page.inner_text("#warning")

    page.click("#close")
    tiles = page.locator("#heatmap .role-mark.mark-rect path")
    pairs = tiles.evaluate_all("tiles => tiles.map(tile => tile.__data__.datum)")
    rarest = min(pairs, key=lambda pair: pair["support_count"])
    tiles.nth(pairs.index(rarest)).click()
    assert f"Baskets with {rarest['a']}" in page.inner_text("#sentence")
    assert "under the threshold of 25" in page.inner_text("#verdict")


def test_it_can_be_passed_on(visit, shop, tmp_path):
    page = visit(shop.path)
    page.locator("#search").press_sequentially("gin")
    page.fill("#least", "3")
    wanted = f"{holds('gin')} and lift >= 3"
    page.locator("#rules tbody a").first.click()
    sentence = page.inner_text("#sentence")
    other = visit(shop.path, "#" + page.url.partition("#")[2])
    assert (other.inner_text("#sentence"), other.input_value("#least")) == (sentence, "3")
    shop.expect_count(other, wanted)

    other.emulate_media(media="print")
    expect(other.locator("main")).to_be_hidden()
    box = "box => [getComputedStyle(box).position, box.scrollHeight - box.clientHeight]"
    assert other.eval_on_selector("dialog", box) == ["absolute", 0]
    assert len(re.findall(rb"/Type /Page\b", other.pdf())) <= 2

    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    with page.expect_download() as download:
        page.click("#download")
    with open(download.value.path(), encoding="utf-8-sig") as file:
        saved = {
            f"{r['antecedent']} → {r['consequent']}": float(r["lift"]) for r in csv.DictReader(file)
        }
    assert saved == pytest.approx(
        dict(shop.query(f"select rule, lift from shop_rules where {wanted}")), 1e-5
    )
    page.goto("about:blank")
    page.go_back()
    shop.expect_count(page, wanted)
    assert page.input_value("#least") == "3"
    page.go_back()
    shop.expect_count(page, holds("gin"))
    page.go_back()
    shop.expect_count(page, "true")
    assert (page.input_value("#search"), page.input_value("#least")) == ("", "")

    page.locator("#complements li p").first.click(click_count=3)
    assert page.evaluate("getSelection().toString()").startswith("Together in")
    page.goto(shop.path.as_uri() + "#if=nothing&sort=__proto__&area=x&from.lift=y&segment=z")
    expect(page.locator("#missing")).to_be_visible()
    shop.expect_count(page, "true")


def test_by_keyboard_and_on_a_phone(visit, shop):
    page = visit(shop.path, "#measure=conviction", PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE
    added = page.locator("#rules td[data-title=conviction]").first.bounding_box()
    assert added["x"] + added["width"] <= PHONE
    names = page.locator("#heatmap text, #network text").all_text_contents()
    assert not any("…" in name for name in names)
    page.locator("#rules tbody a").last.focus()
    is_on_top = """() => { const box = document.activeElement.getClientRects()[0];
        return document.elementFromPoint(box.x + 2, box.y + box.height / 2) === document.activeElement }"""
    for _ in range(11):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate(is_on_top)
    page.keyboard.press("Enter")
    page.locator("#sql").scroll_into_view_if_needed()
    expect(page.locator("#close")).to_be_in_viewport()
    page.keyboard.press("Escape")
    page.wait_for_url("**#measure=conviction")
    assert page.evaluate("document.activeElement.textContent") == cells(page)[0][0]


def test_a_selected_area_is_kept_until_it_is_cleared(visit, shop):
    page = visit(shop.stores)
    everything = page.inner_text("#count")
    page.fill("#least", "1.05")
    before = page.inner_text("#count")
    drag_over_top_right(page)
    selected = page.inner_text("#count")
    assert selected != before
    assert min(float(row[2][:-1]) for row in cells(page)) > 40
    page.select_option("#colour", "odds_ratio")
    page.select_option("#segment", "south")
    page.fill("#search", "no such thing")
    assert drawn(page).inner_text("#count").startswith("0 of")
    page.fill("#search", "")
    page.select_option("#segment", "")
    assert drawn(page).inner_text("#count") == selected
    page.click("#reset")
    assert drawn(page).inner_text("#count") == everything

    assert pairs_in(page, "#differing") == [{"apples", "cheese"}]
    page.click("#differing a")
    assert "The link differs by store" in page.inner_text("#difference")


def test_next_purchases_have_their_own_sentences(visit, shop):
    page = visit(shop.next, "#q=printer")
    assert pairs_in(page, "#next") == [{"printer", "printer ink"}]
    assert page.locator("#partners a").first.inner_text() == "printer ink"
    page.click("#next a")
    [(n,)] = shop.query("select n_customers from assoc_rules where rule = 'printer → printer ink'")
    assert f"{n} customers did so, usually after" in page.inner_text("#customers")
    assert "basket" not in page.inner_text("dialog").lower()


LABELS = {
    "a": "CIGARETTES",
    "b": "CIGARETTES",
    "c": "LUNCH BAG  BLACK",
    "h": "ham",
    "m": "hamburger meat",
}


def test_labels_and_segments_on_each_engine(db, visit, tmp_path, request):
    shops = {
        "north": "ab×40, ch×30, abc×6, cm×120, hm×9, m×20",
        "south": "ab×3, ac×20, bh×20, cm×20",
    }
    rows = [
        (900_000 + n, f"85{item.upper()}", LABELS[item], shop, 2, date(2026, 1 + n % 2, 1))
        for shop, spec in shops.items()
        for n, basket in enumerate(baskets_of(spec))
        for item in basket
    ]
    db.load(rows, "basket integer, item text, name text, shop text, paid integer, sold date")
    is_quick = db.engine == "spark" and not request.config.option.all_spark
    slow = {} if is_quick else {"value": "paid", "time": "sold"}
    run = db.mine(
        min_count=5,
        max_length=2 if is_quick else None,
        by="shop",
        label="name",
        where="paid < 777777",
        **slow,
    )
    page = visit(path := written(run, tmp_path))
    assert not re.search("900001|777777", page.inner_text("body") + json.dumps(data_of(path)))
    assert pairs_in(page, "#complements").count({"CIGARETTES (85A)", "CIGARETTES (85B)"}) == 1
    for text, name in {
        "lunch bag black": "LUNCH BAG BLACK",
        "85m": "hamburger meat",
        "ham": "ham",
    }.items():
        page.fill("#search", text)
        assert page.inner_text("#product h3").startswith(f"{name} 85")
    assert all(re.search(r"\bham\b", row[0]) for row in cells(page))
    page.click("#suggestions >> text=hamburger meat")
    assert "In 149 of 225 baskets in north" in page.inner_text("#facts")

    assert "threshold 5" in page.inner_text("#across")
    page.locator("#across td.under a").first.click()
    assert (
        page.inner_text("#evidence") == "3 of 23 such baskets (13%), against 37% of all in south."
    )
    assert [row[1] for row in cells(page, "#by-segment tr")[1:]] == ["46 of 46", "3 of 23"]
    page.click("#by-segment >> text=north")
    assert page.inner_text("#verdict p").startswith("A complement.")
    if is_quick:
        return
    assert "adds up to 92" in page.inner_text("#money")
    assert [row[1] for row in cells(page, "#by-period tr")[1:]] == ["23 of 23"] * 2


def test_failures_on_other_baskets_stand_out(db, visit, tmp_path):
    db.mine("ab×30, cd×30, ef×30, gh×30, ij×30, a×7, c×3", min_count=5)
    db.load_baskets(
        "ab×20, c×9, d×9, e×9, gh, g×40, h×40, ij×30, i×30, j×30, z×300", table="autumn"
    )
    later = sqlassoc.evaluate(db.url, "assoc", "autumn", into="later")
    sqlassoc.compare(db.url, "assoc", ["lift", "confidence"])
    cli("report", db.url, "assoc", "-o", tmp_path / "report.html")
    page = visit(tmp_path / "report.html", "#show=failed")
    assert "4 held" in page.inner_text("#held")
    assert page.locator("#holdout .role-mark.mark-symbol path").count() == 10
    assert page.locator("#agreement .role-mark path").count() > 1
    assert {row[0][0]: row[-1] for row in cells(page)} == dict.fromkeys(
        "cd", "Never together"
    ) | dict.fromkeys("ef", "No longer bought") | dict.fromkeys("gh", "Reversed")
    page.click("#rules >> text=c → d")
    assert "In later: 0 of 9 baskets" in page.inner_text("#outcome .alarm")
    if db.engine == "duckdb":
        assert "counted again" in visit(written(later, tmp_path)).inner_text("#mined")
        assert data_of(written(db.mine(min_count=5), tmp_path))["holdout"] == []


def test_users_text_stays_text(duck, visit, tmp_path):
    items = [
        "<script>",
        "</script>",
        "=1+1 &in=#",
        "<img src=x onerror=alert(1)>",
        "__proto__",
        "\"'\\{{ 1 }}",
    ]
    baskets = [items[:2]] * 60 + [items[2:4]] * 60 + [items[4:]] * 60
    rows = [(n, item, "a</select><h1>") for n, basket in enumerate(baskets) for item in basket]
    rows += [(0, item, "constructor") for item in items[:2]]
    duck.load(rows, "basket integer, item text, shop text")
    run = duck.mine(min_count=1, by="shop", measures={"constructor": "f11 + 1"})
    page = visit(written(run, tmp_path), "#measure=constructor")
    assert set().union(*pairs_in(page, "#complements")) == set(items)
    assert set(page.locator("#network .role-mark text").all_text_contents()) >= set(items[:3])
    page.locator("#heatmap .role-mark.mark-rect path").nth(2).hover()
    expect(page.locator("#tip")).to_contain_text("lift")
    assert {row[-2] for row in cells(page)} == {"61", "2"}
    for rule in page.locator("#complements a").all():
        rule.click()
        assert len(duck(page.inner_text("#sql"))) == 1
        page.click("#close")
    assert (page.locator("img").count(), page.locator("h1").count()) == (0, 1)
    with page.expect_download() as download:
        page.click("#download")
    with open(download.value.path(), encoding="utf-8-sig") as file:
        saved = {row["antecedent"] for row in csv.DictReader(file)}
    assert saved == set(items) - {items[2]} | {f"'{items[2]}"}


def test_a_part_is_judged_as_in_the_whole_run(db, tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "MOST_RULES", 80)
    baskets = oracle.random_baskets(Random(1), "abcdefg") * 20 + [list("xy")] * 50
    run = db.mine(baskets, min_count=1, max_consequent=2, min_confidence=0.2)
    data = data_of(written(run, tmp_path))
    assert sum(cell["n_rules"] for cell in data["density"]) == run.n_rules

    def by_rule(relation):
        return {str([r["antecedent"], r["consequent"]]): r for r in run.rows(relation)}

    measures, tests = by_rule("measures"), by_rule("significance")
    names = [column["name"] for column in data["columns"]]
    listed = [rule for rule in data["rules"] if "values" in rule]
    assert len(listed) == 80
    for rule in listed:
        row, test = (rows[str([rule["left"], rule["right"]])] for rows in (measures, tests))
        values = [float("nan" if value is None else value) for value in rule["values"]]
        exact = [float("nan") if row[name] is None else row[name] for name in names]
        assert values == pytest.approx(exact, rel=1e-5, abs=0, nan_ok=True)
        assert ("is_sound" in rule) == (test["is_productive"] and not row["is_redundant"])
    phis = sorted((row["phi"] for row in measures.values() if row["phi"]), reverse=True)
    assert [rule["scores"][1] for rule in listed[:4]] == pytest.approx(phis[:4], 1e-5)


def test_long_items_cannot_swell_the_page(duck, tmp_path, monkeypatch):
    monkeypatch.setattr(packing, "MOST_UNPACKED_BYTES", 200_000)
    run = duck.mine([["<" * 1000 + letter + "<" * 1000 for letter in "abcde"], ["z"]], min_count=1)
    data = data_of(written(run, tmp_path))
    assert 0 < sum("values" in rule for rule in data["rules"]) < run.n_rules
    assert len(json.dumps(data, separators=(",", ":"))) <= 200_000
    assert len(data["names"]) >= 5


@pytest.mark.parametrize(("baskets", "text"), [([], "no rules"), ("ab", "No pair is surely")])
def test_runs_with_little_to_show(duck, visit, tmp_path, baskets, text):
    assert text in visit(written(duck.mine(baskets, min_count=1), tmp_path)).inner_text("main")


def test_bad_requests_harm_nothing(duck, tmp_path):
    run = duck.mine("ab", min_count=1)
    assert "must end in .html" in cli("report", duck.url, "-o", duck.url, exits=1).stderr
    assert "no folder" in cli("report", duck.url, "-o", tmp_path / "a/b.html", exits=1).stderr
    table = sqlassoc.crosstab(duck.url, "lines", row="basket", column="item", name="cells")
    with pytest.raises(sqlassoc.NotFoundError, match="no run of rules 'cells'"):
        table.report(tmp_path / "a.html")
    with duck.released(), duckdb.connect(duck.url, read_only=True) as read_only:
        assert len(data_of(written(sqlassoc.load(read_only), tmp_path))["rules"]) == run.n_rules
