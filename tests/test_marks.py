"""Someone else's relation under one of our names, even with our columns."""

import pytest

import sqlassoc
from tests.dumps import STORED, restore

pytestmark = pytest.mark.not_on_spark("these marks; see test_spark.py")


def replace_view(db, view):
    db(f"create table saved as select * from {view}")
    db(f"create or replace view {view} as select * from saved")


def narrow_view(db, view):
    if db.engine == "duckdb":
        text = db.value(f"select sql from duckdb_views() where view_name = '{view}'")
        query = text.partition(" AS ")[2]
    else:
        query = db.value(f"select pg_get_viewdef('{view}')")
    db(f"create or replace view {view} as select * from ({query.strip()[:-1]}) as v where lift > 0")


def replace_table(db, table):
    if db.engine == "duckdb":
        db(f"create or replace table {table} as select * from {table}")
    else:
        db(f"""create table saved (like {table} including all); insert into saved table {table};
            drop table {table} cascade; alter table saved rename to {table}""")


@pytest.mark.parametrize(
    ("replace", "relation"),
    [(replace_view, "rules"), (narrow_view, "rules"), (replace_table, "rule_data")],
)
def test_a_lookalike_is_left_alone_and_named(db, replace, relation):
    run = db.mine("ab", min_count=1)
    replace(db, f"assoc_{relation}")
    db.load_baskets("xyz")
    for action in [
        lambda: db.mine(min_count=1),
        lambda: db.mine(min_count=1, label="item"),
        lambda: sqlassoc.drop(db.url, "assoc"),
        lambda: sqlassoc.compare(db.url),
        run.rows,
    ]:
        with pytest.raises(sqlassoc.ConflictError, match=f"'assoc_{relation}'.*did not make"):
            action()
    assert db.value(f"select count(*) from assoc_{relation}") == 2

    db(f"alter {'view' if relation == 'rules' else 'table'} assoc_{relation} rename to my_own")
    assert len(db.mine(min_count=1).rows()) == 9


def test_other_relations_are_still_read(db):
    run = db.mine("ab", min_count=1)
    replace_view(db, "assoc_lift")
    assert len(run.rows()) == 2
    with pytest.raises(sqlassoc.ConflictError, match="assoc_lift"):
        run.rows("lift")


def test_a_lookalike_table_is_not_applied_or_refilled(db):
    db.mine("ab, a", min_count=1)
    offers = sqlassoc.recommend(db.url, "assoc", "lines", into="offers")
    replace_table(db, "offers")
    for action in [
        lambda: offers.rows("recommendations"),
        lambda: sqlassoc.recommend(db.url, "assoc", "lines", into="offers"),
    ]:
        with pytest.raises(sqlassoc.ConflictError, match="'offers'"):
            action()
    replace_table(db, "assoc_rule_data")
    with pytest.raises(sqlassoc.ConflictError, match="'assoc_rule_data'"):
        sqlassoc.evaluate(db.url, "assoc", "lines", into="later")


def test_a_released_run_knows_its_views_and_gains_marks(db):
    restore(db, STORED / db.engine)
    replace_view(db, "shop_lift")
    with pytest.raises(sqlassoc.ConflictError, match="'shop_lift'"):
        sqlassoc.load(db.url, "shop").rows("lift")
    db("drop view shop_lift; drop table saved")
    db.mine(name="shop", min_count=1, negative=True)
    replace_table(db, "shop_total_data")
    with pytest.raises(sqlassoc.ConflictError, match="'shop_total_data'"):
        sqlassoc.drop(db.url, "shop")


@pytest.mark.parametrize("table", ["sqlassoc_runs", "sqlassoc_relations"])
def test_a_table_that_took_the_catalogues_name_is_left_alone(db, table):
    db.mine("ab", min_count=1)
    db(f"drop table {table}; create table {table} as select 'assoc' as name, 'assoc' as run")
    with pytest.raises(sqlassoc.ConflictError, match=table):
        db.mine(min_count=1)
    assert db(f"select * from {table}") == [("assoc", "assoc")]
