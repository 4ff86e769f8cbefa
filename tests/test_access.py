"""On PostgreSQL, a re-run leaves who may do what as it was."""

import uuid

import psycopg
import pytest

import sqlassoc
from tests.dumps import STORED, restore

OPTIONS = {"basket": "basket", "item": "item", "min_count": 1}


@pytest.fixture
def role(postgres):
    def create():
        name = f"role_{uuid.uuid4().hex}"
        postgres(f"create role {name} login; grant usage, create on schema public to {name}")
        return name

    return create


def mine_as(db, role, **options):
    return sqlassoc.mine(db.url.replace("postgres@", f"{role}@"), "lines", **OPTIONS, **options)


def read_as(db, role, query):
    with psycopg.connect(db.url, user=role) as connection:
        return connection.execute(query).fetchall()


def results(db, name="assoc"):
    return {relation for relation in db.relations() if relation.startswith(f"{name}_")}


def readable(db, role, name="assoc"):
    query = "select has_any_column_privilege('{}', '{}', 'select')"
    return {relation for relation in results(db, name) if db.value(query.format(role, relation))}


def access(db):
    rows = db("""select relname, relowner::regrole::text, reloptions, relrowsecurity, relforcerowsecurity,
            array(select unnest(coalesce(relacl, acldefault('r', relowner)))::text order by 1),
            array(select attname || attacl::text from pg_attribute where attrelid = oid and attacl is not null)
        from pg_class where relname like 'assoc%' and relkind in ('r', 'v')""")
    return {name: rest for name, *rest in rows}


def needs_security_invoker(db):
    if db.connection.info.server_version < 150000:
        pytest.skip("security_invoker came with PostgreSQL 15")


@pytest.mark.parametrize("revoked_from", ["all", "rules"])
def test_default_privileges_do_not_undo_a_revoke(postgres, role, revoked_from):
    analyst = role()
    postgres(f"alter default privileges grant select on tables to {analyst}")
    postgres.mine("ab", min_count=1)
    assert readable(postgres, analyst) == results(postgres)
    revoked = results(postgres) if revoked_from == "all" else {"assoc_rules"}
    postgres(f"revoke all on {', '.join(revoked)} from {analyst}")
    allowed = results(postgres) - revoked
    # With negative, the links view reads one more table, which goes with that view.
    behind_links = {"assoc_pair_data"} if allowed else set()
    for options, gained in [({"label": "item"}, set()), ({"negative": True}, behind_links)]:
        postgres.mine(min_count=1, **options)
        sqlassoc.compare(postgres.url)
        assert readable(postgres, analyst) == allowed | gained


def test_new_relations_go_to_those_who_read_all_the_others(postgres, role):
    whole, views_only, partly, owner = role(), role(), role(), role()
    postgres.mine("ab", min_count=1)
    for relation in results(postgres):
        postgres(f"alter table {relation} owner to {owner}; grant select on {relation} to {whole}")
        if not relation.endswith("_data"):
            postgres(f"grant select on {relation} to {views_only} with grant option")
    postgres(f"grant select on assoc_rules to {partly}")
    postgres.mine(min_count=1, negative=True)
    sqlassoc.compare(postgres.url)
    assert readable(postgres, whole) == results(postgres)
    assert readable(postgres, views_only) == {r for r in results(postgres) if r[-5:] != "_data"}
    assert readable(postgres, partly) == {"assoc_rules"}
    assert {owner for owner, *_ in access(postgres).values()} == {owner}
    assert access(postgres)["assoc_pairs"] == access(postgres)["assoc_lift"]
    assert read_as(postgres, views_only, "select count(*) from assoc_pairs") == [(1,)]


def test_owners_and_grants_of_every_sort_are_kept(postgres, role):
    owner, lead, analyst = role(), role(), role()
    postgres.mine("ab", min_count=1)
    postgres(f"""alter table assoc_rule_data owner to {owner}; revoke truncate on assoc_rule_data from {owner};
        grant select on assoc_rules to {lead} with grant option; grant select (phi) on assoc_phi to {analyst};
        set role {lead}; grant select on assoc_rules to {analyst}; reset role;
        alter table assoc_itemset_data set (fillfactor = 70);
        alter default privileges grant all on tables to public""")
    before = access(postgres)
    postgres.mine(min_count=1, label="item")
    assert access(postgres) == before
    postgres(f"revoke select on assoc_rules from {lead} cascade")
    assert readable(postgres, analyst) == {"assoc_phi"}


def test_a_grant_that_the_miner_cannot_give_back_is_named(postgres, role):
    miner, lead, analyst = role(), role(), role()
    postgres.load_baskets("ab")
    postgres(f"grant select on lines to {miner}")
    mine_as(postgres, miner)
    postgres(f"""grant select on assoc_rules to {lead} with grant option;
        set role {lead}; grant select on assoc_rules to {analyst}; reset role""")
    mine_as(postgres, miner)
    with pytest.raises(sqlassoc.ConflictError, match=f"'assoc_rules'.*from {lead} to {analyst}"):
        mine_as(postgres, miner, label="item")


def test_row_security_and_view_options_are_kept(postgres, role):
    needs_security_invoker(postgres)
    analyst = role()
    postgres.mine("ab, xy", min_count=1, by="basket")
    postgres(f"""grant select on all tables in schema public to {analyst};
        alter table assoc_itemset_data enable row level security;
        alter table assoc_rule_data enable row level security;
        create policy first_store on assoc_itemset_data for select to {analyst} using (by_1 = 0);
        create policy seen on assoc_rule_data using (itemset_id in (select id from assoc_itemset_data));
        alter view assoc_measures set (security_invoker, security_barrier)""")
    before, policies = access(postgres), postgres("table pg_policies order by 3")
    for options in [{"measures": {"own": "f11"}}, {"value": "basket"}, {}]:
        postgres.mine(min_count=1, by="basket", **options)
        assert {name: access(postgres)[name] for name in before} == before
        assert postgres("table pg_policies order by 3") == policies
        assert readable(postgres, analyst) == set(before)
        assert read_as(postgres, analyst, "select basket from assoc_measures") == [(0,), (0,)]

    run = postgres.mine(min_count=1, by="basket", negative=True)
    assert readable(postgres, analyst) == set(before)
    assert any("'assoc_pair_data' is granted to no one" in note for note in run.notes)
    with pytest.raises(sqlassoc.ConflictError, match="the policy first_store"):
        postgres.mine(min_count=1)
    sqlassoc.drop(postgres.url, "assoc")


def test_a_policy_does_not_hide_old_rows_from_a_refill(postgres, role):
    miner, other = role(), role()
    postgres.load_baskets("abc")
    postgres(f"grant select on lines to {miner}")
    mine_as(postgres, miner)
    postgres("""alter table assoc_rule_data enable row level security, force row level security;
        create policy nothing on assoc_rule_data using (false) with check (true)""")
    before = access(postgres)
    mine_as(postgres, miner)
    assert (postgres.value("select count(*) from assoc_rule_data"), access(postgres)) == (9, before)
    postgres(f"grant all on all tables in schema public to {other}")
    with pytest.raises(sqlassoc.ConflictError, match="Row security on 'assoc_rule_data'"):
        mine_as(postgres, other)


def test_a_role_with_grants_alone_can_mine_again(postgres, role):
    other = role()
    postgres.mine("ab", min_count=1)
    postgres.load_baskets("xyz")
    postgres(f"grant all on all tables in schema public to {other}")
    assert len(mine_as(postgres, other).rows()) == 9


def test_a_released_run_keeps_its_access_when_it_gains_a_table(postgres, role):
    needs_security_invoker(postgres)
    analyst, revoked = role(), role()
    restore(postgres, STORED / "postgres")
    postgres(f"""grant select on all tables in schema public to {analyst};
        revoke all on shop_lift from {analyst}; alter view shop_significance set (security_invoker);
        alter default privileges grant select on tables to {revoked}""")
    run = postgres.mine(name="shop", min_count=1, negative=True)
    assert readable(postgres, revoked, "shop") == set()
    # One view was withheld, so the new view is too.
    withheld = {"shop_lift", "shop_links", "shop_size_data", "shop_neighbours"}
    withheld |= {"shop_run", "shop_run_data"}
    assert readable(postgres, analyst, "shop") == results(postgres, "shop") - withheld
    assert len(read_as(postgres, analyst, "table shop_significance")) == run.n_rules
