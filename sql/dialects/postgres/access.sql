{# Who owns a run's relations and who may use them. Default privileges apply to a run's first
   relations only: after that, PostgreSQL would hand them back to roles that had them revoked. #}

{# The options of a view that decide whose rights it reads with, and what it may give away. #}
{% macro postgres__security_options() %}security_invoker security_barrier{% endmacro %}

{# Fills `access` with each relation's entry of `postgres__read_states`, and its `grants`. #}
{% macro postgres__read_access(run, names, access) -%}
{%- do sqlassoc.postgres__read_states(run, names, access) -%}
{%- set grants = sqlassoc.fetch_rows(run, "read grants", sqlassoc.postgres__grants(run, names)) if names else [] -%}
{%- for name, state in access.items() -%}
    {%- do state.update(grants=grants | selectattr("relation", "eq", name) | list) -%}
{%- endfor -%}
{%- endmacro %}

{# Yields (relation, column_name, privilege, grantee, is_grantable, delegate, may_be_delegate), in an order
   in which they can be granted. The delegate is the role that gave the grant, unless that is the owner. #}
{% macro postgres__grants(run, names) -%}
select relname as relation, attname as column_name, privilege_type as privilege,
    case when grantee = 0 then 'public' else cast(cast(grantee as regrole) as text) end as grantee, is_grantable,
    cast(cast(nullif(grantor, relowner) as regrole) as text) as delegate,
    pg_has_role(session_user, grantor, 'member') as may_be_delegate
from ({{ sqlassoc.postgres__classes(run, names) }}) as classes
cross join lateral (
    select 0 as attnum, cast(null as name) as attname, coalesce(relacl, acldefault('r', relowner)) as acl
    union all
    select attnum, attname, attacl from pg_attribute where attrelid = classes.oid and not attisdropped
) as lists
cross join aclexplode(acl) with ordinality
order by attnum, ordinality
{%- endmacro %}

{# Gives the results that were just created the owners and grants that `before` calls for. #}
{% macro postgres__restore_access(run, results, before) -%}
{%- set names, wanted, now, columns = results | map(attribute="name") | list, {}, {}, {} -%}
{%- for result in results -%}
    {%- set access = dict(before.get(result.name, {})) -%}
    {%- if not access %}{% do sqlassoc.postgres__admit(run, result, before, access) %}{% endif -%}
    {%- if access.get("owner") -%}
        {%- do sqlassoc.run_statement(run, "keep the owner of " ~ result.name,
            "alter table " ~ sqlassoc.relation(run, result.name) ~ " owner to " ~ access.owner) -%}
    {%- endif -%}
    {%- do wanted.update({result.name: access}) -%}
{%- endfor -%}
{%- do sqlassoc.postgres__read_access(run, names, now) -%}
{%- do sqlassoc.read_columns(run, names, columns) -%}
{%- for name in names if wanted[name] -%}
    {%- set grants = wanted[name].grants | selectattr("column_name", "in", [none] + columns[name]) | list -%}
    {%- if name not in before -%}
        {%- set owners_grants = now[name].grants | selectattr("grantee", "eq", now[name].owner) | list -%}
        {%- set grants = owners_grants + grants | rejectattr("grantee", "eq", now[name].owner) | list -%}
    {%- endif -%}
    {%- if grants != now[name].grants %}{% do sqlassoc.postgres__set_grants(run, now[name], grants) %}{% endif -%}
{%- endfor -%}
{%- endmacro %}

{# Replaces the grants of a relation that was just created. `state` is its entry of `postgres__read_access`. #}
{% macro postgres__set_grants(run, state, grants) -%}
{%- set relation = sqlassoc.relation(run, state.name) -%}
{%- set holders = [state.owner] + state.grants | map(attribute="grantee") | list -%}
{%- set statements = ["revoke all on " ~ relation ~ " from " ~ holders | unique(case_sensitive=true) | join(", ")] -%}
{%- for grant in grants -%}
    {%- set statement -%}
    grant {{ grant.privilege }} {{ "(" ~ sqlassoc.identifier(grant.column_name) ~ ")" if grant.column_name }}
    on {{ relation }} to {{ grant.grantee }} {{ "with grant option" if grant.is_grantable }}
    {%- endset -%}
    {%- do statements.append(sqlassoc.postgres__as_delegate(run, grant, statement) if grant.delegate else statement) -%}
{%- endfor -%}
{%- do sqlassoc.dialect("run_statements", run, "keep the grants on " ~ state.name, statements) -%}
{%- endmacro %}

{# Yields a grant as given by the role that first gave it. Given by the owner, it would outlive a
   revoke from that role. #}
{% macro postgres__as_delegate(run, grant, statement) -%}
{%- if not grant.may_be_delegate -%}
    {%- do sqlassoc.fail("conflict", sqlassoc.shown(grant.relation) ~ " must be made anew, but this role cannot give"
        ~ " back the grant from " ~ grant.delegate ~ " to " ~ grant.grantee ~ ". Nothing was changed."
        ~ " Have the owner give that grant instead, or mine as a member of " ~ grant.delegate ~ ".") -%}
{%- endif -%}
{%- set role = sqlassoc.fetch_rows(run, "read setting", sqlassoc.postgres__setting("role"))[0].value -%}
set local role {{ grant.delegate }};
{{ statement }};
{{ sqlassoc.postgres__set("role", role) }}
{%- endmacro %}
