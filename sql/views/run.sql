{# What a reader of one run may know of it, without the catalogue. #}

{% macro run_view(run) -%}
{{ sqlassoc.all_of(run.tables.run_data) }}
{%- endmacro %}

{# Yields the one row of run_data. `record` is the run's row of sqlassoc_runs. #}
{% macro stored_facts(options, record) -%}
{%- set double = sqlassoc.dialect("double_type") -%}
{%- set facts = [
    ("name", record.name, sqlassoc.dialect("text_type")),
    ("finished_at", record.finished_at, sqlassoc.dialect("timestamp_type")),
    ("n_baskets", record.n_baskets, "bigint"),
    ("min_count", record.min_count, "bigint"),
    ("min_support", options.min_support, double),
    ("min_confidence", options.min_confidence, double),
    ("max_length", options.max_length, "bigint"),
    ("n_itemsets", record.n_itemsets, "bigint"),
    ("n_rules", record.n_rules, "bigint"),
] -%}
select {% for name, value, type in facts -%}
    cast({{ sqlassoc.literal(none if value is none else value | string) }} as {{ type }}) as {{ name }}
    {{- ",\n    " if not loop.last }}
{%- endfor %}
{%- endmacro %}
