{# What people have attached to our relations on PostgreSQL. store/attachments.sql describes the rows. #}

{# A refill loses nothing, and replacing a view only its options. #}
{% macro postgres__attachments(db, relations, has_new_segments) -%}
{%- set remade = relations | selectattr("action", "eq", "create") | map(attribute="name") | list -%}
{%- set replaced = relations | selectattr("action", "eq", "replace") | map(attribute="name") | list -%}
{%- set parts = [sqlassoc.postgres__options()] -%}
{%- if remade -%}
    {%- do parts.extend([sqlassoc.postgres__table_settings(), sqlassoc.postgres__column_settings(),
        sqlassoc.postgres__indexes(), sqlassoc.postgres__policies(has_new_segments),
        sqlassoc.postgres__other_attachments()]) -%}
{%- endif -%}
{%- set query -%}
with changed as (
    select *, format('%I.%I', nspname, relname) as target, case relkind when 'v' then 'view' else 'table' end as kind
    from ({{ sqlassoc.postgres__classes(db, remade + replaced) }}) as classes
),
remade as (select * from changed where relname in ({{ sqlassoc.literals(remade or [none]) }}))
select *
from (({{ parts | join(")\nunion all\n(") }})) as attachments (relation, what, column_name, statement, turn)
order by turn
{%- endset -%}
{%- do return(sqlassoc.fetch_rows(db, "read what is attached", query if remade or replaced else "")) -%}
{%- endmacro %}

{# In the parts below, turn 2 is for statements that need what turn 1 makes. #}

{% macro postgres__options() -%}
select relname, 'the option ' || option_name, cast(null as name),
    format('alter %s %s set (%s = %L)', kind, target, option_name, option_value), 1
from changed
cross join pg_options_to_table(reloptions || array(
    select 'toast.' || unnest(toast.reloptions) from pg_class as toast where toast.oid = changed.reltoastrelid
))
{%- endmacro %}

{% macro postgres__table_settings() -%}
select relname, what, null, statement, 1
from remade
left join pg_tablespace on pg_tablespace.oid = reltablespace
cross join obj_description(remade.oid, 'pg_class') as remark
cross join lateral (values
    (remark is not null, 'the comment', format('comment on %s %s is %L', kind, target, remark)),
    (relrowsecurity, 'row security', format('alter table %s enable row level security', target)),
    (relforcerowsecurity, 'row security', format('alter table %s force row level security', target)),
    (spcname is not null, 'the tablespace', format('alter table %s set tablespace %s', target, quote_ident(spcname)))
) as settings (is_set, what, statement)
where is_set
{%- endmacro %}

{% macro postgres__column_settings() -%}
select relname, what || ' of ' || attname, attname, statement, 1
from remade
join pg_attribute on attrelid = remade.oid and attnum > 0 and not attisdropped
cross join col_description(remade.oid, attnum) as remark
cross join format('alter table %s alter column %I', target, attname) as alteration
cross join lateral (values
    (remark is not null, 'the comment', format('comment on column %s.%I is %L', target, attname, remark)),
    (attnotnull, 'NOT NULL', alteration || ' set not null'),
    (attstattarget >= 0, 'the statistics target', alteration || ' set statistics ' || attstattarget),
    (attoptions is not null, 'the options', alteration || ' set (' || array_to_string(attoptions, ', ') || ')')
) as settings (is_set, what, statement)
where is_set
{%- endmacro %}

{# Our own indexes are there again by then, under the names that they had. #}
{% macro postgres__indexes() -%}
select remade.relname, 'the index ' || index.relname, null, statement, turn
from remade
join pg_index on indrelid = remade.oid
join pg_class as index on index.oid = indexrelid
cross join obj_description(indexrelid, 'pg_class') as remark
cross join lateral (values
    (true, regexp_replace(pg_get_indexdef(indexrelid), 'INDEX', 'INDEX IF NOT EXISTS'), 1),
    (remark is not null, format('comment on index %I.%I is %L', nspname, index.relname, remark), 2),
    (indisclustered, format('alter table %s cluster on %I', target, index.relname), 2),
    (indisreplident, format('alter table %s replica identity using index %I', target, index.relname), 2)
) as settings (is_set, statement, turn)
where is_set
{%- endmacro %}

{# With another `by`, the columns by_1, by_2 and so on hold other things, and a policy would guard the wrong rows. #}
{% macro postgres__policies(has_new_segments) -%}
select relname, 'the policy ' || polname, null, {{ "null" if has_new_segments else "statement" }}, turn
from remade
join pg_policy on polrelid = remade.oid
join pg_policies on (schemaname, tablename, policyname) = (nspname, relname, polname)
cross join obj_description(pg_policy.oid, 'pg_policy') as remark
cross join lateral (values
    (true, format('create policy %I on %s as %s for %s to %s %s %s', polname, target, permissive, cmd,
        (select string_agg(quote_ident(role), ', ') from unnest(roles) as role),
        'using (' || qual || ')', 'with check (' || with_check || ')'), 1),
    (remark is not null, format('comment on policy %I on %s is %L', polname, target, remark), 2)
) as settings (is_set, statement, turn)
where is_set
{%- endmacro %}

{# All else that would go with the relation: triggers, constraints, rules, defaults, places in publications. #}
{% macro postgres__other_attachments() -%}
select distinct relname, 'the ' || pg_describe_object(classid, objid, 0), cast(null as name), cast(null as text), 1
from remade
join pg_depend on refclassid = cast('pg_class' as regclass) and refobjid = remade.oid and deptype = 'a'
where (classid, objid) not in (
    select tableoid, oid from pg_policy
    union all
    select tableoid, oid from pg_class where relkind = 'i'
    union all
    select tableoid, oid from pg_constraint where contype = 'n'
    union all
    select tableoid, oid from pg_rewrite where rulename = '{{ sqlassoc.postgres__table_mark() }}'
)
union all
select relname, 'the parent ' || cast(cast(inhparent as regclass) as text), null, null, 1
from remade
join pg_inherits on inhrelid = remade.oid
union all
select relname, 'the security label of ' || provider, null, null, 1
from remade
join pg_seclabel on classoid = cast('pg_class' as regclass) and objoid = remade.oid
{%- endmacro %}
