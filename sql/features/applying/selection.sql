{# The baskets behind a rule, and the customers to target: those that hold all of the items `has` and none of `lacks`.
   The job reads its source as an evaluation would, and is one query that writes nothing. #}

{% macro check_baskets(db, options, source, base, given) %}
    {% do return(sqlassoc.check_selection(db, dict(options, customer=none), source, base)) %}
{% endmacro %}

{# A customer who bought an item in a bulk basket has still bought it. #}
{% macro check_customers(db, options, source, base, given) %}
    {% if not options.customer %}
        {% do sqlassoc.fail("option", "The run " ~ sqlassoc.shown(base.options.name) ~ " has no customers."
            ~ " Give customer, the column that says who bought each basket.") %}
    {% endif %}
    {% do return(sqlassoc.check_selection(db, dict(options, max_basket_size=none, by=none), source, base)) %}
{% endmacro %}

{% macro check_selection(db, options, source, base) %}
    {% set job = sqlassoc.begin_job(dict(db, steps=[]), "selection", dict(options, value=none, exclude=none), source) %}
    {% do return(sqlassoc.check_application(job, base)) %}
{% endmacro %}

{# Returns the query of the ids, in order and under the source's own column names. A basket's id includes its segment.
   Where the source has no basket column, it is the number of the row. #}
{% macro selected_ids(job) %}
    {% set options, columns = job.options, {} %}
    {% set keys = sqlassoc.segment_keys(options) + job.input.basket_keys %}
    {% set baskets = sqlassoc.read_other_baskets(job) %}
    {% set rows = sqlassoc.counted_rows(job, baskets, baskets.rows, keys) %}
    {% if options.customer %}
        {% do columns.update(customer=sqlassoc.source_column(job.source, "customer", options.customer)) %}
    {% else %}
        {% do columns.update(zip(keys, (options.by or []) + (options.basket or ["basket"]))) %}
    {% endif %}
    {% set known = job.input.basket_keys + (["customer"] if options.customer else []) %}
    {% set has, lacks = sqlassoc.item_tests(job, rows, "has"), sqlassoc.item_tests(job, rows, "lacks") %}
    {% do return(sqlassoc.with_steps(job.db, sqlassoc.ids_by_items(rows, columns, known, has, lacks))) %}
{% endmacro %}

{# Returns a condition on `item` for each name in an option, which may also be a label of the run. Fails for a name that
   neither the run nor the rows know: a misspelt `lacks` would select everyone. #}
{% macro item_tests(job, rows, option) %}
    {% set tests, unknown = [], [] %}
    {% for name in job.options[option] or [] %}
        {% set found = sqlassoc.fetch_rows(job.db, "find the items of " ~ option,
            sqlassoc.items_called(job.base, none, name)) %}
        {% set labelled = [] if found | selectattr("is_item") | list else found | map(attribute="name") | list %}
        {% do tests.append(sqlassoc.is_named(job.item, labelled | unique(case_sensitive=true) | list or [name])) %}
        {% if not found %}{% do unknown.append(name) %}{% endif %}
    {% endfor %}
    {% do sqlassoc.check_items_exist(job, rows, option, unknown) %}
    {% do return(tests) %}
{% endmacro %}

{# Yields the `columns`, by our names for them, of the groups of rows that meet each condition of `has` somewhere, and
   none of `lacks`. The columns `known` must not be NULL. #}
{% macro ids_by_items(rows, columns, known, has, lacks) -%}
select {% for ours, theirs in columns.items() -%}
    {{ ours }} as {{ sqlassoc.identifier(theirs) }}{{ ", " if not loop.last }}
{%- endfor %}
from {{ rows }} as source_rows
where {{ sqlassoc.has_basket(known) }} {{ "and (" ~ (has + lacks) | join(" or ") ~ ")" if has }}
group by {% for ours in columns %}source_rows.{{ ours }}{{ ", " if not loop.last }}{% endfor %}
having true
{%- for test in has %}
    and count(case when {{ test }} then 1 end) > 0
{%- endfor %}
{%- for test in lacks %}
    and count(case when {{ test }} then 1 end) = 0
{%- endfor %}
order by {% for ours in columns %}{{ loop.index }} asc nulls last{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}
