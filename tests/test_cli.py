import pytest

from tests.commands import cli


def mine(db, *flags, exits=0):
    return cli("mine", db.url, "lines", "--basket", "basket", "--item", "item", *flags, exits=exits)


def test_mine_list_show_and_drop(db):
    db.load_baskets("abc×3, ab, d")
    result = mine(db, "--name", "shop", "--min-support", 0.6, "--max-consequent", "none")
    assert result.stderr == ""
    for text in [
        "3 baskets (60%)",
        "3 of 1, 3 of 2, 1 of 3",
        "Best by lift",
        "Best by phi",
        "Best by IS",
    ]:
        assert text in result.stdout
    assert len(db(result.stdout.partition("Try next:")[2])) == 12
    assert cli("show", db.url, "shop").stdout == result.stdout
    assert "shop" in cli("runs", db.url).stdout
    cli("drop", db.url, "shop")
    assert "No runs" in cli("runs", db.url).stdout


def test_show_sql_prints_statements_that_carry_their_time(db):
    db.load_baskets("ab")
    statements = mine(db, "--min-count", 1, "--show-sql").stderr
    assert "-- count level 2 (0." in statements
    assert "group by prefix, a, b" in statements


@pytest.mark.parametrize("value", ["5", "5%", "nan"])
def test_an_error_is_one_message(db, value):
    db.load_baskets("ab")
    result = mine(db, "--min-support", value, exits=1)
    assert result.stderr.startswith("Error: min_support must be")
    assert result.stdout == ""


def test_items_cannot_drive_the_terminal(db):
    db.load_baskets([["\x1b[2J\r", "[red]:smile:[/red]"]])
    output = mine(db, "--min-count", 1).stdout
    assert "\\x1b[2J\\r → [red]:smile:[/red]" in output
    assert "\x1b" not in output


def test_demo_shows_what_was_planted(db):
    cli("demo", db.url)
    assert "75% of the orders with tea hold coffee" in cli("demo", db.url).stdout
    assert db.rule(["tea"], ["coffee"], "demo_lift")["correlation"] == "negative"
    assert db.rule(["gin"], ["tonic"], "demo_rules")["phi"] > 0.7
    assert db.rule(["butter"], ["margarine"], "demo_rules")["lift"] < 0.2


@pytest.mark.parametrize(
    "columns",
    ["order_id integer, product text, quantity integer", "order_id text, sku text, price integer"],
)
def test_demo_refuses_a_users_table_of_its_name(db, columns):
    db.load([(1, "tea", 1), (1, "coffee", 1)], columns, "demo_order_lines")
    assert "'demo_order_lines' already exists" in cli("demo", db.url, exits=1).stderr
    assert db.relations() == {"demo_order_lines"}
    assert db.value("select count(*) from demo_order_lines") == 2


def test_demo_refuses_to_replace_a_users_run(db):
    db.mine("ab", name="demo", min_count=1)
    assert "would replace your run 'demo'" in cli("demo", db.url, exits=1).stderr
    assert len(db.tables("demo")) == 2
    assert "demo_order_lines" not in db.relations()


def test_the_demos_shop_is_that_of_the_first_release(duck):
    """The demo knows its shop by the rows, so other ordinary orders would disown the shops already made."""
    cli("demo", duck.url)
    lines = "concat_ws(',', order_id, product, quantity), ';' order by order_id, product"
    duck("""create or replace table demo_order_lines as
        select order_id, product, quantity from demo_order_lines where order_id <= 5000""")
    digest = duck.value(f"select md5(string_agg({lines})) from demo_order_lines")
    assert digest == "34b57cb7469e763caf2288e685b253cc"
    assert "75% of the orders with tea" in cli("demo", duck.url).stdout


def test_measures_lists_filters_and_describes():
    assert len(cli("measures").stdout.splitlines()) > 58
    listed = cli("measures", "--has", "null_invariant", "--lacks", "is_symmetric").stdout.split()
    assert "confidence" in listed
    assert not {"cosine", "conviction"} & set(listed)
    assert "Yule (1900)" in cli("measures", "oddsRatio").stdout


def test_own_measures_compare_install_and_crosstab(db):
    db.load_baskets("abc×3, ab×2, d×3, ad")
    mine(
        db,
        "--min-count",
        1,
        "--negative",
        "--measures",
        "tied=case when f10 = f01 then 1 else 0 end",
    )
    assert db.rule("a", "b", "assoc_measures")["tied"] == 0
    output = cli("compare", db.url, "--measures", "lift,phi", "--measures", "tied").stdout
    assert "tied" in output
    assert "negative" in output
    if db.engine != "spark":
        cli("install", db.url)
        assert db.value("select assoc_phi(150, 50, 650, 150)") == -0.0625
    assert (
        "cramers_v"
        in cli("crosstab", db.url, "lines", "--row", "basket", "--column", "item").stdout
    )


def test_evaluate_recommend_offer_and_hit_rate(db):
    db.load_baskets("abc×3, ab×2, d×3, ad")
    mine(db, "--top-k", 50, "--exclude", "d", "--consequent", "c", "--consequent", "b")
    assert (
        "when assoc was mined"
        in cli("evaluate", db.url, "assoc", "lines", "--into", "later", "--by-basket-size").stdout
    )
    assert len(db("select * from later_adjusted")) == 6
    assert (
        len(
            db(
                cli(
                    "recommend", db.url, "assoc", "lines", "--into", "next", "--k", 1
                ).stdout.partition("next:")[2]
            )
        )
        == 3
    )
    assert cli("offer", db.url, "assoc", "a", "b").stdout.split()[-5:] == [
        "1",
        "c",
        "0.600",
        "a,",
        "b",
    ]
    assert "baseline_hit_rate" in cli("hit-rate", db.url, "assoc", "lines").stdout
