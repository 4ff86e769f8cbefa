{# Who owns a run's relations and who may use them. Default privileges apply to a run's first
   relations only: after that, PostgreSQL would hand them back to roles that had them revoked. #}

{# The options of a view that decide whose rights it reads with, and what it may give away. #}
{% macro postgres__security_options() %}{% do return(["security_invoker", "security_barrier"]) %}{% endmacro %}

{# Returns each relation's entry of `postgres__states` with its `grants`, by name. #}
{% macro postgres__access(db, names) %}
    {% set states, access = sqlassoc.postgres__states(db, names), {} %}
    {% set grants = sqlassoc.fetch_rows(db, "read grants", sqlassoc.postgres__grants(db, names)) if names else [] %}
    {% for name, state in states.items() %}
        {% do access.update({name: dict(state, grants=grants | selectattr("relation", "eq", name) | list)}) %}
    {% endfor %}
    {% do return(access) %}
{% endmacro %}

{# Yields (relation, column_name, privilege, grantee, is_grantable, delegate, may_be_delegate), in an order
   in which they can be granted. The delegate is the role that gave the grant, unless that is the owner. #}
{% macro postgres__grants(db, names) -%}
select relname as relation, attname as column_name, privilege_type as privilege,
    case when grantee = 0 then 'public' else cast(cast(grantee as regrole) as text) end as grantee, is_grantable,
    cast(cast(nullif(grantor, relowner) as regrole) as text) as delegate,
    pg_has_role(session_user, grantor, 'member') as may_be_delegate
from ({{ sqlassoc.postgres__classes(db, names) }}) as classes
cross join lateral (
    select 0 as attnum, cast(null as name) as attname, coalesce(relacl, acldefault('r', relowner)) as acl
    union all
    select attnum, attname, attacl from pg_attribute where attrelid = classes.oid and not attisdropped
) as lists
cross join aclexplode(acl) with ordinality
order by attnum, ordinality
{%- endmacro %}

{# Gives the relations that were just created the owners and grants that `before` calls for. Returns notes. #}
{% macro postgres__restore_access(db, plan, created, before) %}
    {% set wanted, notes = {}, [] %}
    {% for relation in created %}
        {% set access = before.get(relation.name) or sqlassoc.postgres__admit(db, plan, relation, before) %}
        {% if access %}
            {% do wanted.update({relation.name: access}) %}
            {% do notes.extend(access.get("notes", [])) %}
        {% endif %}
    {% endfor %}
    {% for name, access in wanted.items() if access.owner %}
        {% set statement = "alter table " ~ sqlassoc.relation(db, name) ~ " owner to " ~ access.owner %}
        {% do sqlassoc.run_statement(db, "keep the owner of " ~ name, statement) %}
    {% endfor %}
    {% set described = sqlassoc.dialect("describe_relations", db, wanted | list) if wanted else {} %}
    {% for name, now in sqlassoc.postgres__access(db, wanted | list).items() %}
        {% set grants = wanted[name].grants | selectattr("column_name", "in", [none] + described[name].columns)
            | list %}
        {% if name not in before %}
            {% set owners_grants = now.grants | selectattr("grantee", "eq", now.owner) | list %}
            {% set grants = owners_grants + grants | rejectattr("grantee", "eq", now.owner) | list %}
        {% endif %}
        {% if grants != now.grants %}{% do sqlassoc.postgres__set_grants(db, now, grants) %}{% endif %}
    {% endfor %}
    {% do return(notes) %}
{% endmacro %}

{# Replaces the grants of a relation that was just created. `state` is its entry of `postgres__access`. #}
{% macro postgres__set_grants(db, state, grants) -%}
{%- set relation = sqlassoc.relation(db, state.name) -%}
{%- set holders = [state.owner] + state.grants | map(attribute="grantee") | list -%}
{%- set statements = ["revoke all on " ~ relation ~ " from " ~ holders | unique(case_sensitive=true) | join(", ")] -%}
{%- for grant in grants -%}
    {%- set statement -%}
    grant {{ grant.privilege }} {{ "(" ~ sqlassoc.identifier(grant.column_name) ~ ")" if grant.column_name }}
    on {{ relation }} to {{ grant.grantee }} {{ "with grant option" if grant.is_grantable }}
    {%- endset -%}
    {%- do statements.append(sqlassoc.postgres__as_delegate(db, grant, statement) if grant.delegate else statement) -%}
{%- endfor -%}
{%- do sqlassoc.dialect("run_statements", db, "keep the grants on " ~ state.name, statements) -%}
{%- endmacro %}

{# Yields a grant as given by the role that first gave it. Given by the owner, it would outlive a
   revoke from that role. #}
{% macro postgres__as_delegate(db, grant, statement) -%}
{%- if not grant.may_be_delegate -%}
    {%- do sqlassoc.fail("conflict", sqlassoc.shown(grant.relation) ~ " must be recreated, but this role cannot give"
        ~ " back the grant from " ~ grant.delegate ~ " to " ~ grant.grantee ~ ". Nothing was changed."
        ~ " Have the owner give that grant instead, or mine as a member of " ~ grant.delegate ~ ".") -%}
{%- endif -%}
{%- set role = sqlassoc.current_setting(db, "role").value -%}
set local role {{ grant.delegate }};
{{ statement }};
{{ sqlassoc.postgres__set("role", role) }}
{%- endmacro %}
