"""Storing, replacing, listing and dropping runs, beside users' own objects."""

import shutil

import duckdb
import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import column, func, select, table, text

import sqlassoc
from sqlassoc.macros import common_macros, data_folder

CATALOGUE = {"sqlassoc_runs", "sqlassoc_relations", "sqlassoc_version", "sqlassoc_measures"}


def test_list_load_and_drop(db):
    assert sqlassoc.runs(db.url) == []
    assert db.relations() == set()
    mined = db.mine("ab×2, c", name="shop", min_count=1)
    db.mine(name="other", min_count=2)
    assert [run.name for run in sqlassoc.runs(db.url)] == ["other", "shop"]
    loaded = sqlassoc.load(db.url, "shop")
    assert repr(loaded) == repr(mined)
    assert (loaded.n_baskets, loaded.min_count, loaded.n_itemsets, loaded.n_rules) == (3, 1, 4, 2)
    with pytest.raises(sqlassoc.NotFoundError, match="Did you mean 'shop'"):
        sqlassoc.load(db.url, "shops")

    sqlassoc.drop(db.url, "shop")
    assert len(db.tables("other")) == 2
    sqlassoc.drop(db.url, "other")
    assert db.relations() == CATALOGUE | {"lines"}
    with pytest.raises(sqlassoc.NotFoundError):
        sqlassoc.drop(db.url, "shop")


def test_run_hands_out_relations(db):
    run = db.mine("ab×2, a", min_count=1, name="b" if db.engine == "spark" else "<b>")
    rules = run.table("rules")
    query = select(func.min(rules.c.confidence)).compile(compile_kwargs={"literal_binds": True})
    assert db.value(str(query)) == 2 / 3
    assert sorted(run.frame("itemsets")["items"]) == [["a"], ["a", "b"], ["b"]]
    assert run.best("confidence", 1)[0]["antecedent"] == ["b"]
    assert "<b>" not in run._repr_html_()
    assert len(db(run.suggested_query())) == 2
    with pytest.raises(sqlassoc.NotFoundError, match="itemsets"):
        run.table("itemset")


@pytest.mark.not_on_spark("such names, and selects; see test_spark.py")
def test_sources(db):
    db("create schema sales")
    db.load_baskets("ab, a%", table='sales."Order.Lines"')
    db('create view seen as select * from sales."Order.Lines"')
    seen = table("seen", column("basket"), column("item"))
    for source in [
        "seen",
        "SEEN",
        f"{db.schema}.seen",
        'sales."Order.Lines"',
        "sales.Order.Lines",
        seen,
        select(seen).where(seen.c.item.in_(["a", "b", "%", "\\"])),
        select(seen).subquery(),
        text("select * from seen where item like '%' ;"),
        text("select * from seen where item <> :item").bindparams(item="it's"),
    ]:
        run = sqlassoc.mine(db.url, source, basket="Basket", item="ITEM", min_count=1)
        assert (run.n_itemsets, run.n_rules) == (5, 4), source


@pytest.mark.parametrize(
    ("name", "schema"),
    [
        ("shop", "mart"),
        pytest.param(
            'My "run" 50% {{ x }} :y', "it's \\ 5%", marks=pytest.mark.not_on_spark("such names")
        ),
    ],
)
def test_name_and_schema(db, name, schema):
    db.mine("ab", min_count=1, name=name, schema=schema)
    run = db.mine("ab, ac", min_count=1, name=name, schema=schema)
    assert len(db(run.suggested_query())) == len(run.frame()) == 4
    assert sqlassoc.runs(db.url) == []
    sqlassoc.drop(db.url, name, schema=schema)
    assert db.relations() == CATALOGUE | {"lines"}


def test_results_outlive_the_source(db):
    db.mine("ab", min_count=1)
    db("drop table lines")
    assert len(db.tables()) == 2


@pytest.mark.quick_on_spark
def test_dependent_views_survive_a_new_run(db):
    db.mine("ab", min_count=1)
    db("create view mine as select antecedent, lift from assoc_rules")
    db.mine("xyz", min_count=1, max_consequent=None)
    assert db.value("select count(*) from mine") == 12


def test_a_new_item_type_names_the_dependent_views(db):
    db.mine("ab", min_count=1)
    db.mine(min_count=1, schema="elsewhere")
    db("create view elsewhere.unrelated as select * from elsewhere.assoc_phi")
    reader = "default.reader" if db.engine == "spark" else "elsewhere.reader"
    db(f"create view {reader} as select p.phi from (select 1) as one, {db.schema}.assoc_phi as p")
    db.load_baskets([[1, 2]], "integer")
    for change in (lambda: db.mine(min_count=1), lambda: sqlassoc.drop(db.url, "assoc")):
        with pytest.raises(sqlassoc.ConflictError, match=rf"results: '{reader}'\. "):
            change()
        assert db.itemsets()["a", "b"] == 1
    db(f"drop view {reader}")
    db.mine(min_count=1)
    assert db.itemsets()[1, 2] == 1


def test_grants_survive(postgres):
    postgres.mine("ab", min_count=1)
    postgres("grant select on assoc_rules to public; grant select (phi) on assoc_phi to pg_monitor")
    for item_type in ["text", "integer"]:
        postgres.load_baskets([["1", "2"]], item_type)
        postgres.mine(min_count=1)
        assert postgres("""select has_table_privilege('public', 'assoc_rules', 'select'),
            has_column_privilege('pg_monitor', 'assoc_phi', 'phi', 'select'),
            has_table_privilege('pg_monitor', 'assoc_phi', 'select')""") == [(True, True, False)]


@pytest.mark.parametrize("taken", ["shop_rules", "shop_rule_data", "sqlassoc_runs"])
def test_a_users_table_is_never_overwritten(db, taken):
    db(f"create table {taken} as select 42 as answer")
    with pytest.raises(sqlassoc.ConflictError, match=taken):
        db.mine("ab", name="shop", min_count=1)
    assert db(f"select * from {taken}") == [(42,)]


@pytest.mark.parametrize("kind", ["table", "view"])
def test_an_object_that_took_a_views_name_is_left_alone(db, kind):
    db.mine("ab", min_count=1)
    db(f"drop view assoc_lift; create {kind} assoc_lift as select 42 as answer")
    with pytest.raises(sqlassoc.ConflictError, match="assoc_lift"):
        db.mine(min_count=1)
    sqlassoc.drop(db.url, "assoc")
    assert db("select * from assoc_lift") == [(42,)]


def test_a_dropped_view_comes_back(db):
    db.mine("ab", min_count=1)
    db("drop view assoc_lift")
    db.mine(min_count=1)
    assert db.value("select count(*) from assoc_lift") == 2


def test_names_that_differ_by_case_clash_on_duckdb(duck):
    duck.mine("ab", name="shop", min_count=1)
    with pytest.raises(sqlassoc.ConflictError, match="belongs to the run 'shop'"):
        duck.mine(name="Shop", min_count=1)


def test_a_users_alembic_version_is_untouched(db):
    db("create table alembic_version as select 'abc' as version_num")
    db.mine("ab", min_count=1)
    assert db("select * from alembic_version") == [("abc",)]
    assert db("select * from sqlassoc_version") == [(common_macros().revisions()[-1],)]


def test_alembic_and_the_macros_list_the_same_revisions():
    scripts = ScriptDirectory(str(data_folder("migrations"))).walk_revisions()
    assert [script.revision for script in scripts][::-1] == common_macros().revisions()


def test_a_newer_catalogue_is_refused(db):
    db.mine("ab", min_count=1)
    db(
        "alter view `sqlassoc_version` as select '9999' as version_num"
        if db.engine == "spark"
        else "update sqlassoc_version set version_num = '9999'"
    )
    with pytest.raises(sqlassoc.ConflictError, match="Upgrade sqlassoc"):
        sqlassoc.runs(db.url)


def test_a_duckdb_file_may_be_renamed_even_like_a_schema(duck, tmp_path):
    duck.mine("ab", min_count=1, schema="mart")
    duck.connection.close()
    moved = shutil.move(duck.url, tmp_path / "mart.duckdb")
    assert len(sqlassoc.load(moved, schema="mart").frame()) == 2
    assert sqlassoc.mine(moved, "lines", basket="basket", item="item", schema="mart").n_rules == 2
    with duckdb.connect() as other:
        other.execute(f"attach '{moved}' as archive (read_only)")
        assert len(sqlassoc.load(other, schema="archive.mart").frame()) == 2


def test_an_evaluation_replaces_only_an_evaluation(db):
    db.mine("ab", min_count=1)
    db.mine("xyz", min_count=1, name="other")
    with pytest.raises(sqlassoc.ConflictError, match="the mined run 'other'"):
        sqlassoc.evaluate(db.url, "assoc", "lines", into="other")
    assert len(db.tables("other")) == 9
    sqlassoc.evaluate(db.url, "assoc", "lines", into="later")
    assert sqlassoc.evaluate(db.url, "other", "lines", into="later").n_rules == 9


def test_options_that_add_tables_come_and_go(db):
    db.load([("a", "x"), ("b", "y")], "item text, category text", "tree")
    db.mine("ab, a, b", min_count=1, negative=True, hierarchy="tree")
    sqlassoc.compare(db.url)
    db("create view reader as select * from assoc_pairs")
    db.mine(min_count=1, negative=True)
    assert "assoc_ancestor_data" not in db.relations()
    assert db.value("select count(*) from reader") == 1
    db("drop view reader")
    for options in [{"negative": True, "hierarchy": "tree"}, {"hierarchy": "tree"}, {}]:
        run = db.mine(min_count=1, **options)
        assert len(run.rows()) == run.n_rules > 0
