{# Splitting the baskets by a hash of their keys, so that each can be dealt with whole in one slice. #}

{# Returns the conditions that split about `n_rows` rows into `n_parts` parts, which are taken one after another.
   Each part is a list with a condition for each of its shares. The condition is none if there is only one slice. #}
{% macro basket_slices(job, n_rows, n_parts=1) %}
    {% set keys, n_shares = job.input.basket_keys, sqlassoc.shares_for(job.db, n_rows) %}
    {% if n_parts * n_shares == 1 %}{% do return([[none]]) %}{% endif %}
    {% set types, conditions = sqlassoc.types_of_keys(job), [] %}
    {% if n_shares > 1 and (types | selectattr("is_nested") | list or types | rejectattr("can_hash") | list) %}
        {% do return([[none]]) %}
    {% endif %}
    {% for slice in range(n_parts * n_shares) %}
        {% do conditions.append(sqlassoc.dialect("is_in_part", keys, types, slice, n_parts * n_shares)) %}
    {% endfor %}
    {% do return(conditions | batch(n_shares) | list) %}
{% endmacro %}

{% macro types_of_keys(job) %}
    {% set rows, types = "(" ~ job.input.rows ~ ") as source_rows", [] %}
    {% for key in job.input.basket_keys %}
        {% do types.append(sqlassoc.dialect("column_type", job.db, "read the type of basket", rows, key)) %}
    {% endfor %}
    {% do return(types) %}
{% endmacro %}
