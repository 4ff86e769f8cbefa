"""A setting of the caller's engine, URL or connection is honoured, or refused by name."""

import duckdb
import pytest
from sqlalchemy import (
    BigInteger,
    Column,
    Float,
    Integer,
    MetaData,
    NullPool,
    Numeric,
    Table,
    Text,
    cast,
    column,
    create_engine,
    func,
    select,
    table,
    text,
)

import sqlassoc

pytestmark = pytest.mark.not_on_spark("SQLAlchemy engines")

OPTIONS = {"basket": "basket", "item": "item", "min_count": 1}
DRIVERS = ["psycopg", "psycopg2"]


def engine_of(db, driver="psycopg", **options):
    if db.engine == "duckdb":
        db.connection.close()  # the dialect opens the file with other settings
        return create_engine(f"duckdb:///{db.url}", poolclass=NullPool, **options)
    return create_engine(db.url.replace("://", f"+{driver}://"), poolclass=NullPool, **options)


def items_of(run):
    return {row["items"][0] for row in run.rows("itemsets") if len(row["items"]) == 1}


@pytest.mark.parametrize("kind", [BigInteger, None])
def test_floor_division_makes_baskets_of_hours(db, kind):
    db.load([(ts, "a") for ts in (0, 10, 3599, 3600, 7000)], "ts bigint, item text")
    lines = table("lines", column("ts", kind), column("item"))
    source = select((lines.c.ts // 3600).label("basket"), lines.c.item)
    assert sqlassoc.mine(db.url, source, **OPTIONS).n_baskets == 2


N = column("n", BigInteger)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ((N * 10**17 + 10) // 10 - N * 10**16, 1),
        (cast(N, Float) // 2, 3),
        (N / 2, 3.5),
        (N / cast(0.0625, Numeric(5, 4)), 112),
        (func.round(N / column("small", Numeric)), 17500),
        (cast(N + 2**24, Float), 2**24 + 7),
        (column("word", Text).regexp_match("E", flags="i"), True),
        (~column("word", Text).regexp_match("e"), False),
    ],
)
def test_an_expression_has_one_value_on_each_engine(db, expression, expected):
    db.load([(7, 0.0004, "tea")], "n bigint, small numeric(5, 4), word text")
    source = select(N.label("basket"), expression.label("item")).select_from(table("lines"))
    assert items_of(sqlassoc.mine(db.url, source, **OPTIONS)) == {expected}


def test_backslashes_in_a_selectable_survive_the_old_string_syntax(postgres):
    url = f"{postgres.url}&options=-cstandard_conforming_strings%3Doff"
    source = select(cast(1, Integer).label("basket"), cast("a\\b", Text).label("item"))
    assert items_of(sqlassoc.mine(url, source, **OPTIONS)) == {"a\\b"}


@pytest.fixture
def tenants(db):
    """The default schema, ann and bob each have lines and aisles of their own."""
    for schema in [db.schema, "ann", "bob"]:
        db(f"create schema if not exists {schema}")
        db.load([(1, schema)], table=f"{schema}.lines")
        db.load([(schema, f"{schema}'s")], "item text, aisle text", f"{schema}.aisles")
    return engine_of(db)


def lines_in(schema):
    return Table(
        "lines", MetaData(), Column("basket", Integer), Column("item", Text), schema=schema
    )


@pytest.mark.parametrize("key", [None, "tenant"])
def test_a_schema_map_moves_the_source_and_the_results(db, tenants, key):
    prefix = f"{key}." if key else ""
    for tenant, other in [("ann", "bob"), ("bob", "ann")]:
        # A name is mapped once, though the map knows what it becomes.
        engine = tenants.execution_options(schema_translate_map={key: tenant, tenant: other})
        for source in [lines_in(key), select(lines_in(key)), f"{prefix}lines"]:
            run = sqlassoc.mine(engine, source, **OPTIONS, schema=key)
            assert (run.schema, items_of(run)) == (tenant, {tenant})
        assert f"{tenant}.assoc_rules" in run.suggested_query()
        with engine.connect() as connection:
            assert len(connection.execute(select(run.table("itemsets"))).all()) == 1
        run = sqlassoc.mine(
            engine, f"{prefix}lines", **OPTIONS, schema=key, name="g", hierarchy=f"{prefix}aisles"
        )
        assert any(f"{tenant}'s" in item for item in items_of(run))
        sqlassoc.drop(engine, "g", schema=key)
    assert items_of(sqlassoc.load(tenants, schema="ann")) == {"ann"}
    assert sqlassoc.runs(tenants) == []


def test_a_schema_map_on_a_connection_or_a_select(db, tenants):
    schema_map = {"tenant": "ann", "shared": None}
    with tenants.connect() as connection:
        connection.execution_options(schema_translate_map=schema_map)
        for source, item in [
            ('"tenant"."lines"', "ann"),
            ("TENANT.lines", "ann"),
            ("bob.lines", "bob"),
            ("shared.lines", db.schema),
            (lines_in("shared"), db.schema),
        ]:
            assert items_of(sqlassoc.mine(connection, source, **OPTIONS)) == {item}
        assert connection.get_execution_options()["schema_translate_map"] == schema_map
    source = select(lines_in(None)).execution_options(schema_translate_map={None: "bob"})
    assert items_of(sqlassoc.mine(tenants, source, **OPTIONS)) == {"bob"}


@pytest.mark.parametrize("driver", DRIVERS)
def test_a_read_only_engine_reads_and_refuses_to_write(postgres, driver):
    postgres.mine("ab×2, c", min_count=1)
    engine = engine_of(postgres, driver).execution_options(postgresql_readonly=True)
    with pytest.raises(sqlassoc.OptionError, match="postgresql_readonly"):
        sqlassoc.drop(engine, "assoc")
    with pytest.raises(sqlassoc.OptionError, match="postgresql_readonly"):
        sqlassoc.mine(engine, "lines", **OPTIONS)
    run = sqlassoc.load(engine)
    assert len(run.rows()) == 2
    assert run.explain("a", "b").antecedent


def test_a_read_only_postgres_url_refuses_to_write(postgres):
    postgres.mine("ab", min_count=1)
    url = f"{postgres.url}&options=-cdefault_transaction_read_only%3Don"
    with pytest.raises(sqlassoc.DatabaseError, match="read-only"):
        sqlassoc.drop(url, "assoc")
    assert sqlassoc.load(url).n_rules == 2


LEVEL = text("select 1 as basket, current_setting('transaction_isolation') as item")


@pytest.mark.parametrize("driver", DRIVERS)
@pytest.mark.parametrize("level", ["read committed", "repeatable read", "serializable"])
def test_an_engines_isolation_level_holds(postgres, driver, level):
    engine = engine_of(postgres, driver, isolation_level=level.upper())
    assert items_of(sqlassoc.mine(engine, LEVEL, **OPTIONS)) == {level}


def test_a_urls_isolation_level_holds_but_not_the_servers_default(postgres):
    name = postgres.value("select current_database()")
    postgres(f"alter database {name} set default_transaction_isolation = 'repeatable read'")
    assert items_of(sqlassoc.mine(postgres.url, LEVEL, **OPTIONS)) == {"read committed"}
    url = f"{postgres.url}&options=-cdefault_transaction_isolation%3Dserializable"
    assert items_of(sqlassoc.mine(url, LEVEL, **OPTIONS)) == {"serializable"}


@pytest.mark.parametrize("setting", ["nope=1", "plugin=nope", "sslpassword=hunter2&nope=1"])
def test_an_unknown_setting_of_a_postgres_url_is_named(postgres, setting):
    with pytest.raises(sqlassoc.Error, match="nope") as refusal:
        sqlassoc.runs(f"{postgres.url}&{setting}")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("key", ["sslpassword", "s3_secret_access_key", "http_proxy_password"])
def test_the_secrets_among_a_urls_settings_are_masked(key, tmp_path):
    with pytest.raises(sqlassoc.NotFoundError) as refusal:
        sqlassoc.runs(f"{tmp_path}/missing?{key}=hunter2")
    assert "hunter2" not in str(refusal.value)


def test_pg8000_is_refused_by_name(postgres, server):
    name = postgres.value("select current_database()")
    url = f"postgresql+pg8000://postgres@/{name}?unix_sock={server.folder}/.s.PGSQL.5432"
    engine = create_engine(url, poolclass=NullPool)
    with engine.connect() as connection:
        for db in [url, engine, connection]:
            with pytest.raises(sqlassoc.OptionError, match=r"driver pg8000.*postgresql\+psycopg"):
                sqlassoc.runs(db)


@pytest.mark.parametrize("in_transaction", [False, True])
def test_a_locked_duckdb_configuration(duck, in_transaction):
    duck.load_baskets("ab×2, c")
    duck("set lock_configuration = true")
    if in_transaction:
        duck("begin")
    db = duck.connection if in_transaction else duck.url
    assert sqlassoc.mine(db, "lines", **OPTIONS).explain("a", "b").antecedent
    assert sqlassoc.mine(db, [["a", "b"]], name="listed", min_count=1).n_rules == 2
    with pytest.raises(sqlassoc.OptionError, match=r"threads .* lock_configuration"):
        duck.mine(threads=1)


needs_duckdb_2 = pytest.mark.skipif(duckdb.__version__ < "2", reason="new in DuckDB 2")


@pytest.mark.parametrize("case", ["false", pytest.param("uppercase", marks=needs_duckdb_2)])
def test_duckdb_may_fold_the_case_of_names(duck, case):
    duck.load([(1, "a", "x"), (1, "b", "x")], '"Order" integer, "Item" text, "Shop" text')
    duck(f"set preserve_identifier_case = '{case}'")
    before = duck("select current_setting('preserve_identifier_case')")
    options = {"basket": "Order", "item": "Item", "by": "Shop", "min_count": 1, "name": "Mixed"}
    for _ in range(2):
        run = sqlassoc.mine(duck.connection, "lines", **options)
    assert [(row["Shop"], row["confidence"]) for row in run.rows()] == [("x", 1)] * 2
    assert duck.value('select sum(confidence) from "Mixed_measures"') == 2
    sqlassoc.drop(duck.connection, "Mixed")
    assert duck("select current_setting('preserve_identifier_case')") == before


@needs_duckdb_2
def test_upper_case_names_that_are_locked_are_refused_by_name(duck):
    duck("set preserve_identifier_case = 'uppercase'; set lock_configuration = true")
    with pytest.raises(sqlassoc.OptionError, match="preserve_identifier_case"):
        sqlassoc.runs(duck.connection)


@needs_duckdb_2
def test_nested_schemas_are_refused_by_name_and_not_taken_for_others(duck):
    duck("create schema eu; create schema eu.sales")
    duck.load([(1, "nested")], table="eu.sales.lines")
    duck.load([(1, "top")])
    for name in ["eu.sales.lines", 'shop."eu".sales.lines']:
        with pytest.raises(sqlassoc.SourceError, match=r"nested schema 'eu\.sales'"):
            sqlassoc.mine(duck.url, name, **OPTIONS)
    for schema in ["eu.sales", "shop.eu.sales"]:
        with pytest.raises(sqlassoc.OptionError, match=r"'eu\.sales' is a nested schema"):
            duck.mine(schema=schema)
    with pytest.raises(sqlassoc.SourceError, match="There is no table"):
        sqlassoc.mine(duck.url, "sales.lines", **OPTIONS)

    duck("create table eu.sales.assoc_rules as select 1 as mine")
    source = text("select * from eu.sales.lines")
    for _ in range(2):
        assert items_of(sqlassoc.mine(duck.url, source, **OPTIONS, schema="sales")) == {"nested"}

    duck("use eu.sales")
    with pytest.raises(sqlassoc.OptionError, match="is a nested schema"):
        sqlassoc.mine(duck.connection, "lines", **OPTIONS)
    with pytest.raises(sqlassoc.SourceError, match="nested schema"):
        sqlassoc.mine(duck.connection, "lines", **OPTIONS, schema="main")
