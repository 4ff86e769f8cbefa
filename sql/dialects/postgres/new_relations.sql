{# Access to a relation that a run did not have before. It gets what its peers, the run's other tables
   or its other views, all have in common. access.sql describes the entries of `before`. #}

{# Guards a new relation like its peers, and fills `access` with the owner and grants that it is to have. #}
{% macro postgres__admit(run, result, before, access) -%}
{%- set earlier = [] -%}
{%- for name, state in before.items() if "is_adopted" not in run.owned[name] -%}
    {%- do earlier.append(state) -%}
{%- endfor -%}
{%- if earlier -%}
    {%- set peers = earlier | selectattr("is_view", "eq", result.kind == "view") | list or earlier -%}
    {%- set owners = peers | map(attribute="owner") | unique(case_sensitive=true) | list -%}
    {%- do access.update(owner=owners[0] if owners | length == 1 and peers[0].may_alter else none, grants=[]) -%}
    {%- if result.kind == "view" %}{% do sqlassoc.postgres__copy_security_options(run, result, peers) %}{% endif -%}
    {%- if earlier | selectattr("has_row_security") | list -%}
        {%- do sqlassoc.postgres__close_off(run, result) -%}
    {%- else -%}
        {%- set views = [] -%}
        {%- if result.kind == "table" %}{% do sqlassoc.postgres__views_over(run, result, earlier, views) %}{% endif -%}
        {%- do sqlassoc.postgres__common_grants(peers, views, access.grants) -%}
    {%- endif -%}
{%- endif -%}
{%- endmacro %}

{% macro postgres__copy_security_options(run, view, peers) -%}
{%- for option in sqlassoc.postgres__security_options().split() if peers | selectattr(option) | list -%}
    {%- do sqlassoc.run_statement(run, "guard " ~ view.name,
        "alter view " ~ sqlassoc.relation(run, view.name) ~ " set (" ~ option ~ " = true)") -%}
{%- endfor -%}
{%- endmacro %}

{# The policies of other tables do not say which rows of a new relation a role may see. #}
{% macro postgres__close_off(run, result) -%}
{%- if result.kind == "table" -%}
    {%- do sqlassoc.run_statement(run, "guard " ~ result.name,
        "alter table " ~ sqlassoc.relation(run, result.name) ~ " enable row level security") -%}
{%- endif -%}
{%- do run.setdefault("notes", []).append("The run has row security, so the new " ~ result.kind ~ " "
    ~ sqlassoc.shown(result.name) ~ " is granted to no one. Give it the grants"
    ~ (" and policies" if result.kind == "table" else "") ~ " that it needs.") -%}
{%- endmacro %}

{# Adds to `views` the earlier views that now read a new table, or all of them if none does. #}
{% macro postgres__views_over(run, table, earlier, views) -%}
{%- set readers = [] -%}
{%- for result in run.results if result.kind == "view" and sqlassoc.relation(run, table.name) in result.query -%}
    {%- do readers.append(result.name) -%}
{%- endfor -%}
{%- set all_views = earlier | selectattr("is_view") | list -%}
{%- do views.extend(all_views | selectattr("name", "in", readers) | list or all_views) -%}
{%- endmacro %}

{# Adds to `grants` each privilege that a role has on all the `peers`, if it can also read all the `views`. #}
{% macro postgres__common_grants(peers, views, grants) -%}
{%- set candidates = [] -%}
{%- for peer in peers -%}
    {%- for grant in peer.grants if [grant.grantee, grant.privilege] not in candidates -%}
        {%- do candidates.append([grant.grantee, grant.privilege]) -%}
    {%- endfor -%}
{%- endfor -%}
{%- for grantee, privilege in candidates
    if sqlassoc.postgres__holds(peers, grantee, privilege) and sqlassoc.postgres__holds(views, grantee, "SELECT") -%}
    {%- do grants.append({"column_name": none, "privilege": privilege, "grantee": grantee, "delegate": none,
        "is_grantable": sqlassoc.postgres__holds(peers, grantee, privilege, with_grant_option=true) != ""}) -%}
{%- endfor -%}
{%- endmacro %}

{# Yields something if a role has a privilege on the whole of each of the relations. #}
{% macro postgres__holds(relations, grantee, privilege, with_grant_option=false) -%}
{%- set held = [] -%}
{%- for relation in relations -%}
    {%- for grant in relation.grants if grant.column_name is none and grant.privilege == privilege
        and grant.grantee in [grantee, "public"] and (grant.is_grantable or not with_grant_option) -%}
        {%- do held.append(relation.name) -%}
        {%- break -%}
    {%- endfor -%}
{%- endfor -%}
{{ "yes" if held | length == relations | length }}
{%- endmacro %}
