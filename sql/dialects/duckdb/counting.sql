{# DuckDB's forms of the expressions that counting needs. #}

{# Adds to `settings` those that hold from a stage on: reading, counting, storing or ddl. #}
{% macro duckdb__tuning(settings, stage) -%}
{%- if stage == "reading" %}{% do settings.update(preserve_insertion_order="false") %}{% endif -%}
{%- endmacro %}

{% macro duckdb__length(list) -%}
len({{ list }})
{%- endmacro %}

{# Aggregates codes into an ascending list, for `without_repeats` to finish.
   Sorting afterwards is far faster than `list(… order by …)`. #}
{% macro duckdb__ascending_list(code) -%}
list_sort(list({{ code }}), 'ASC')
{%- endmacro %}

{% macro duckdb__without_repeats(list) -%}
list_filter({{ list }}, lambda code, place: place = 1 or code <> {{ list }}[place - 1])
{%- endmacro %}

{# Aggregates bit positions below `width` into a mask. #}
{% macro duckdb__mask_of(position, width) -%}
bitstring_agg({{ position }}, 0, {{ width - 1 }})
{%- endmacro %}

{# The codes of a list whose bit is set in a mask. `position` is an expression over `code`. #}
{% macro duckdb__marked(list, mask, position) -%}
list_filter({{ list }}, lambda code: get_bit({{ mask }}, {{ position }}) = 1)
{%- endmacro %}

{# An item as results show it. Going through bytes sheds the column's collation. #}
{% macro duckdb__text_label(item) -%}
decode(encode({{ item }}))
{%- endmacro %}

{% macro duckdb__by_code_point(text) -%}
{{ text }} collate "binary"
{%- endmacro %}

{# A sorted array with one more element, which `collated` gives with the collation to sort by.
   Two filters take half the time of list_sort. #}
{% macro duckdb__insert_sorted(array, element, collated) -%}
list_concat(list_filter({{ array }}, lambda other: other < {{ collated }}), [{{ element }}],
    list_filter({{ array }}, lambda other: other > {{ collated }}))
{%- endmacro %}

{# An integer type that holds the product of two counts. #}
{% macro duckdb__wide_integer(value) -%}
cast({{ value }} as hugeint)
{%- endmacro %}

{% macro duckdb__counts_in_arrays() %}yes{% endmacro %}
{% macro duckdb__counts_faster_in_order() %}yes{% endmacro %}

{# Integers would be summed in 128 bits. A double is faster, and exact up to 2^53 baskets. #}
{% macro duckdb__total(count) -%}
sum(cast({{ count }} as double))
{%- endmacro %}

{# One thread scans each 122,880 rows of a table, but a materialized query is shared out finely. #}
{% macro duckdb__spread(relation, n_rows) -%}
{%- if 4000 < n_rows < 700000 -%}(with spread as materialized (from {{ relation }}) from spread)
{%- else -%}{{ relation }}
{%- endif -%}
{%- endmacro %}

{# Adds to `settings` those for the options memory_limit and threads. They hold for a whole
   database, so one that the caller opened keeps its own. #}
{% macro duckdb__resource_limits(run, settings) -%}
{%- for name in ["memory_limit", "threads"] if run.options[name] is not none -%}
    {%- if not run.get("owns_database") -%}
        {%- do run.setdefault("ignored", {}).update({name: run.options[name] | string}) -%}
    {%- elif sqlassoc.fetch_rows(run, "read setting", sqlassoc.duckdb__setting(name))[0].is_locked -%}
        {%- do sqlassoc.fail("option", name ~ " cannot be applied, as db has lock_configuration set."
            ~ " Leave it out, or set it before the configuration is locked.") -%}
    {%- else -%}
        {%- do settings.update({name: run.options[name] | string}) -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}

{# Yields how many source rows to gather into baskets at once: that aggregate cannot spill to disk. #}
{% macro duckdb__rows_at_once(run) -%}
{%- set limit = sqlassoc.fetch_rows(run, "read setting", sqlassoc.duckdb__setting("memory_limit"))[0].value -%}
{{ [(sqlassoc.size_in_bytes(limit) or 10 ** 12) | int // 100, 25000000] | min }}
{%- endmacro %}
