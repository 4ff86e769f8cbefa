{# What makes DuckDB faster, and keeps it within its memory. standard_tuning.sql describes most. #}

{# A perfect hash table is an array. The threshold lets it have 2^23 cells. #}
{% macro duckdb__tuning(stage) %}
    {% do return({
        "reading": {"preserve_insertion_order": "false"},
        "sieving": {"perfect_ht_threshold": "23"},
    }.get(stage, {})) %}
{% endmacro %}

{% macro duckdb__counts_in_arrays() %}{% do return(true) %}{% endmacro %}
{% macro duckdb__counts_faster_in_order() %}{% do return(true) %}{% endmacro %}

{# The cell of a number in an array. The unsigned remainder tells the engine the range. #}
{% macro duckdb__array_cell(number, n_cells) -%}
cast({{ number }} as uinteger) % {{ n_cells }}
{%- endmacro %}

{# One thread scans each 122,880 rows of a table, but a materialized query is shared out finely. That is not worth
   a copy for under `few` rows, nor for over `many`, which make enough scans as they are. #}
{% macro duckdb__spread(relation, n_rows, few=4000, many=700000) -%}
{%- if few < n_rows < many -%}(with spread as materialized (from {{ relation }}) from spread)
{%- else -%}{{ relation }}
{%- endif -%}
{%- endmacro %}

{# The aggregate that gathers baskets cannot spill to disk. #}
{% macro duckdb__rows_at_once(db) %}
    {% set bytes_a_row, most_rows = 100, 25000000 %} {# The last keeps any source under 2 GB. #}
    {% set limit = sqlassoc.size_in_bytes(sqlassoc.current_setting(db, "memory_limit").value) %}
    {% do return([limit // bytes_a_row, most_rows] | min if limit else most_rows) %}
{% endmacro %}

{# A condition that puts each basket in one of n parts. #}
{% macro duckdb__is_in_part(keys, types, part, n_parts) -%}
hash({{ keys | join(", ") }}, 1) % {{ n_parts }} = {{ part }}
{%- endmacro %}

{# Returns the `settings` for the options memory_limit and threads, which are `wanted` by name, and `notes` for the
   user. They hold for a whole database, so one that the caller opened keeps its own. #}
{% macro duckdb__resource_limits(db, wanted) %}
    {% set settings, notes = {}, [] %}
    {% for name, value in wanted.items() if value is not none %}
        {% if not db.is_ours %}
            {% do notes.append(name ~ " was not applied, as sqlassoc did not open this DuckDB database."
                ~ " Set it on the connection.") %}
        {% elif sqlassoc.current_setting(db, name).is_locked %}
            {% do sqlassoc.fail("option", name ~ " cannot be applied, as db has lock_configuration set."
                ~ " Leave it out, or set it before the configuration is locked.") %}
        {% else %}
            {% do settings.update({name: value | string}) %}
        {% endif %}
    {% endfor %}
    {% do return({"settings": settings, "notes": notes}) %}
{% endmacro %}
