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

{# With `customer`, that feature counts the pairs. #}
{% macro negative__store(job, results, search) %}
    {% if job.options.customer %}{% do return(results) %}{% endif %}
    {% set db, singles, lists, parts = job.db, search.levels[0], search.coded_baskets.table, [] %}
    {% set n_pairs = sqlassoc.fetch_row(db, "size up the pairs", sqlassoc.list_totals(lists, 1, none)).n_pairs | int %}
    {% set n_groups = [n_pairs, search.n_codes ** 2 // 2] | min %}
    {% set at_level_1 = dict(search, levels=[singles], lists=sqlassoc.new_lists(lists, [])) %}
    {% for pairs in sqlassoc.batches_of_pairs(db, at_level_1, 1, n_pairs, n_groups) %}
        {% do parts.append(sqlassoc.work_table(db, "count all pairs", sqlassoc.stored_pairs(pairs, singles.table))) %}
    {% endfor %}
    {% set pair_data = sqlassoc.all_of(sqlassoc.together(parts) ~ " as pairs") %}
    {% do return(dict(results, tables=dict(results.tables, pair_data=pair_data))) %}
{% endmacro %}

{# Yields the counted pairs whose items are both frequent, by their ids: (a, b, support_count). #}
{% macro stored_pairs(pairs, singles) -%}
select cast(a as integer) as a, cast(b as integer) as b, cast(support_count as bigint) as support_count
from ({{ pairs }}) as pairs
where a in (select id from {{ singles }} as items) and b in (select id from {{ singles }} as items)
{%- endmacro %}
