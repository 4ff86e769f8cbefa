{# negative: the count of every pair of frequent items, however rare. views/negative.sql reads them. #}

{% macro negative__counted(job, search) %}
    {% set n_items, limit = search.levels[0].size, job.options.max_rules %}
    {% if sqlassoc.choose(n_items, 2) // (search.thresholds.n_segments or 1) > limit %}
        {% do sqlassoc.fail("limit",
            "With negative, the " ~ sqlassoc.number(n_items) ~ " frequent items make more than "
            ~ sqlassoc.number(limit) ~ " pairs (max_rules), so nothing was stored."
            ~ " Raise the threshold (min_support or min_count), or raise max_rules.") %}
    {% endif %}
    {% do return(search) %}
{% endmacro %}

{% macro negative__store(job, results, search) %}
    {% do return(dict(results, tables=dict(results.tables, pair_data=sqlassoc.stored_pairs(search)))) %}
{% endmacro %}

{# Yields each two frequent items that some basket holds, by their ids: (a, b, support_count). #}
{% macro stored_pairs(search) -%}
{%- set frequent = " in (select id from " ~ search.levels[0].table ~ " as items)" -%}
select cast(a as integer) as a, cast(b as integer) as b, cast(support_count as bigint) as support_count
from ({{ sqlassoc.frequent_pairs(sqlassoc.list_pairs(search.coded_baskets.table, ["a" ~ frequent]), 1) }}) as pairs
where b{{ frequent }}
{%- endmacro %}
