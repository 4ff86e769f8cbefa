"""What people attach to a run's relations is kept through a re-run, or the refusal names it."""

import pytest

import sqlassoc

pytestmark = pytest.mark.not_on_spark("indexes and triggers")

RERUNS = [{}, {"measures": {"own": "f11"}}, {"value": "basket"}, {}]


def comments(db, relation):
    if db.engine == "duckdb":
        query = f"""select comment from duckdb_tables() where table_name = '{relation}'
            union all select comment from duckdb_views() where view_name = '{relation}'
            union all select comment from duckdb_columns() where table_name = '{relation}'"""
    else:
        query = f"select description from pg_description where objoid = '{relation}'::regclass"
    return sorted(text for (text,) in db(query) if text)


def indexes(db):
    if db.engine == "duckdb":
        return sorted(db("select sql, comment from duckdb_indexes()"), key=str)
    return db("""select indexdef, obj_description(quote_ident(indexname)::regclass)
        from pg_indexes where schemaname = 'public' order by 1""")


def test_comments_and_indexes_are_kept(db):
    db.mine("ab", min_count=1)
    db("""comment on table assoc_rule_data is 'it''s 5%'; comment on view assoc_measures is 'all';
        comment on column assoc_rule_data.itemset_id is 'id'; comment on column assoc_measures.phi is 'φ';
        alter table assoc_rule_data alter consequent_id set not null;
        create index "My (index)" on assoc_rule_data (consequent_id, (support_count + 1));
        comment on index "My (index)" is 'fast'; create unique index one on assoc_total_data (segment)""")
    before = indexes(db)
    for options in RERUNS:
        db.mine(min_count=1, **options)
        assert comments(db, "assoc_rule_data") == ["id", "it's 5%"]
        assert comments(db, "assoc_measures") == ["all", "φ"]
        assert indexes(db) == before
        assert db("""select column_name from information_schema.columns
            where table_name = 'assoc_rule_data' and is_nullable = 'NO'""") == [("consequent_id",)]


def test_a_comment_goes_with_its_column_but_an_index_is_named(db):
    db.mine("ab", min_count=1, by="basket")
    db("comment on column assoc_total_data.by_1 is 'store'")
    db("create index by_store on assoc_total_data (by_1)")
    with pytest.raises(sqlassoc.Error, match="index by_store on assoc_total_data"):
        db.mine(min_count=1)
    assert comments(db, "assoc_total_data") == ["store"]
    db("drop index by_store")
    db.mine(min_count=1)
    assert comments(db, "assoc_total_data") == []


def test_compare_keeps_comments_and_options(db):
    db.mine("ab", min_count=1)
    sqlassoc.compare(db.url)
    db("comment on column assoc_agreement.spearman is 'rho'")
    if db.engine == "postgres":
        db("alter view assoc_agreement set (security_barrier)")
    sqlassoc.compare(db.url, measures=["lift", "phi"])
    assert comments(db, "assoc_agreement") == ["rho"]
    if db.engine == "postgres":
        options = db.value("select reloptions from pg_class where relname = 'assoc_agreement'")
        assert options == ["security_barrier=true"]


def test_a_key_is_kept_and_a_trigger_named_on_duckdb(duck):
    duck.mine("ab", min_count=1)
    duck("alter table assoc_itemset_data add primary key (id)")
    duck.mine(min_count=1)
    assert ("PRIMARY KEY(id)",) in duck("select constraint_text from duckdb_constraints()")
    if duck.value("select version()").startswith("v1."):
        return
    duck("""create table audit (n integer); create trigger watch after insert on assoc_rule_data
        for each statement insert into audit values (1)""")
    with pytest.raises(
        sqlassoc.ConflictError, match="'assoc_rule_data' would lose the trigger watch"
    ):
        duck.mine(min_count=1)


def test_what_cannot_be_put_back_is_named_on_postgres(postgres):
    postgres.mine("ab", min_count=1)
    postgres("""create trigger watch before update on assoc_rule_data
            for each row execute function suppress_redundant_updates_trigger();
        alter table assoc_total_data add constraint some_baskets check (n > 0);
        create publication feed for table assoc_itemset_data""")
    assert postgres.mine("xyz", min_count=1).n_rules == 9
    with pytest.raises(sqlassoc.ConflictError, match=r"feed.*watch.*some_baskets"):
        postgres.mine(min_count=1, label="item")
    sqlassoc.drop(postgres.url, "assoc")


def test_a_function_of_a_views_rows_is_named(postgres):
    postgres.mine("ab", min_count=1)
    postgres("create function best() returns setof assoc_rules as 'table assoc_rules' language sql")
    with pytest.raises(sqlassoc.ConflictError, match=r"best\(\)"):
        postgres.mine(min_count=1, label="item")
