{# Access to a relation that a run did not have before. It gets what its peers, the run's other tables
   or its other views, all have in common. access.sql describes the entries of `before`. #}

{# Guards a new relation like its peers. Returns the `owner` and `grants` that it is to have, with `notes` for the
   user, or none if the run had no relation of its own. #}
{% macro postgres__admit(db, plan, relation, before) %}
    {% set earlier = [] %}
    {% for name, state in before.items() if not plan.owned[name].is_adopted %}
        {% do earlier.append(state) %}
    {% endfor %}
    {% if not earlier %}{% do return(none) %}{% endif %}
    {% set peers = earlier | selectattr("is_view", "eq", relation.kind == "view") | list or earlier %}
    {% set owners = peers | map(attribute="owner") | unique(case_sensitive=true) | list %}
    {% set owner = owners[0] if owners | length == 1 and peers[0].may_alter else none %}
    {% if relation.kind == "view" %}{% do sqlassoc.postgres__copy_security_options(db, relation, peers) %}{% endif %}
    {% if earlier | selectattr("has_row_security") | list %}
        {% do return({"owner": owner, "grants": [], "notes": [sqlassoc.postgres__close_off(db, relation)]}) %}
    {% endif %}
    {% set views = sqlassoc.postgres__views_over(plan, relation, earlier) if relation.kind == "table" else [] %}
    {% do return({"owner": owner, "grants": sqlassoc.postgres__common_grants(peers, views), "notes": []}) %}
{% endmacro %}

{% macro postgres__copy_security_options(db, view, peers) %}
    {% for option in sqlassoc.postgres__security_options() if peers | selectattr(option) | list %}
        {% set statement = "alter view " ~ sqlassoc.relation(db, view.name) ~ " set (" ~ option ~ " = true)" %}
        {% do sqlassoc.run_statement(db, "guard " ~ view.name, statement) %}
    {% endfor %}
{% endmacro %}

{# The policies of other tables do not say which rows of a new relation a role may see. Returns a note on that. #}
{% macro postgres__close_off(db, relation) %}
    {% if relation.kind == "table" %}
        {% set statement = "alter table " ~ sqlassoc.relation(db, relation.name) ~ " enable row level security" %}
        {% do sqlassoc.run_statement(db, "guard " ~ relation.name, statement) %}
    {% endif %}
    {% do return("The run has row security, so the new " ~ relation.kind ~ " " ~ sqlassoc.shown(relation.name)
        ~ " is granted to no one. Give it the grants" ~ (" and policies" if relation.kind == "table" else "")
        ~ " that it needs.") %}
{% endmacro %}

{# Returns the earlier views that now read a new table, or all of them if none does. #}
{% macro postgres__views_over(plan, table, earlier) %}
    {% set readers = [] %}
    {% for view in plan.relations if view.kind == "view" and table.suffix in view.reads %}
        {% do readers.append(view.name) %}
    {% endfor %}
    {% set views = earlier | selectattr("is_view") | list %}
    {% do return(views | selectattr("name", "in", readers) | list or views) %}
{% endmacro %}

{# Returns each privilege that a role has on all the `peers`, if it can also read all the `views`. #}
{% macro postgres__common_grants(peers, views) %}
    {% set candidates, grants = [], [] %}
    {% for peer in peers %}
        {% for grant in peer.grants if [grant.grantee, grant.privilege] not in candidates %}
            {% do candidates.append([grant.grantee, grant.privilege]) %}
        {% endfor %}
    {% endfor %}
    {% for grantee, privilege in candidates
        if sqlassoc.postgres__holds(peers, grantee, privilege) and sqlassoc.postgres__holds(views, grantee, "SELECT") %}
        {% do grants.append({"column_name": none, "privilege": privilege, "grantee": grantee, "delegate": none,
            "is_grantable": sqlassoc.postgres__holds(peers, grantee, privilege, with_grant_option=true)}) %}
    {% endfor %}
    {% do return(grants) %}
{% endmacro %}

{# Returns whether a role has a privilege on the whole of each of the relations. #}
{% macro postgres__holds(relations, grantee, privilege, with_grant_option=false) %}
    {% for relation in relations %}
        {% set held = relation.grants | selectattr("column_name", "none") | selectattr("privilege", "eq", privilege)
            | selectattr("grantee", "in", [grantee, "public"]) | list %}
        {% if not (held | selectattr("is_grantable") | list if with_grant_option else held) %}
            {% do return(false) %}
        {% endif %}
    {% endfor %}
    {% do return(true) %}
{% endmacro %}
