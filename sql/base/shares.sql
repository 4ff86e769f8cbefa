{# Some engines run a statement of ours in one process. A heavy step is then split into shares, which are queries
   that between them yield its rows, and which the engine runs side by side. #}

{# Fewer rows than this are gone through before another process has started. #}
{% macro rows_worth_sharing() %}{% do return(100000) %}{% endmacro %}

{# Returns into how many shares to split a step that goes through about `n_rows` rows. #}
{% macro shares_for(db, n_rows) %}
    {% set is_worth_it = db.steps is none and n_rows >= sqlassoc.rows_worth_sharing() %}
    {% do return(sqlassoc.dialect("processes", db) if is_worth_it else 1) %}
{% endmacro %}

{# Returns a query of the rows of all the shares. They may read only work tables. #}
{% macro side_by_side(db, shares) %}
    {% do return(sqlassoc.dialect("side_by_side", db, shares) if shares[1:] else shares[0]) %}
{% endmacro %}

{# Yields a relation of those rows of another whose `number`, an expression, falls to one of n shares. #}
{% macro share_of(relation, number, share, n_shares) -%}
{%- if n_shares == 1 -%}{{ relation }}
{%- else -%}(select * from {{ relation }} as whole where {{ sqlassoc.is_in_share(number, share, n_shares) }})
{%- endif -%}
{%- endmacro %}

{# Returns all n such relations. #}
{% macro shares_of(relation, number, n_shares) %}
    {% set shares = [] %}
    {% for share in range(n_shares) %}
        {% do shares.append(sqlassoc.share_of(relation, number, share, n_shares)) %}
    {% endfor %}
    {% do return(shares) %}
{% endmacro %}

{# A condition that a number falls to a share. It must not be negative.
   A planner would expect the bare comparison to keep almost no row. #}
{% macro is_in_share(number, share, n_shares) -%}
case {{ number }} % {{ n_shares }} when {{ share }} then true else false end
{%- endmacro %}
