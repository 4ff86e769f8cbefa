{# Where the source must be copied, a row for each basket is quicker to write than a row for each item. It also tells
   the baskets' sizes, and gives them numbers, which are quicker to group by than their own keys. #}

{# Returns the job with an input that reads such a copy, if the run needs nothing but the items of each basket. #}
{% macro with_packed_input(job) %}
    {% if not sqlassoc.can_pack(job) %}{% do return(job) %}{% endif %}
    {% set input = job.input %}
    {% set lead = sqlassoc.dialect("quick_sort_key", input.basket_keys, sqlassoc.types_of_keys(job)) %}
    {% set query = sqlassoc.packed_baskets(input.rows, input.basket_keys, lead) %}
    {% set packed = sqlassoc.work_table(job.db, "copy the source", query) %}
    {% set keys = ["basket_1"] %}
    {% set rows = sqlassoc.dialect("each_element", packed ~ " as packed", "basket_1", "items", "item") %}
    {% do return(dict(job, input=dict(input, rows=rows, basket_keys=keys, other_columns=keys, packed=packed))) %}
{% endmacro %}

{# A list would lose the scale of a decimal item or the precision of a time. Items with several spellings, and bulk
   baskets, are dealt with in a copy of their own. #}
{% macro can_pack(job) %}
    {% set is_plain_item = job.item.name in ["smallint", "integer", "bigint", "uuid"]
        or (job.item.in_source.name in ["text", "character varying"] and not job.item.in_source.collation) %}
    {% set needs_rows = job.input.other_columns != job.input.basket_keys or job.options.max_basket_size
        or sqlassoc.has_trait(job, "reads_basket_keys") %}
    {% do return(sqlassoc.dialect("packs_baskets") and is_plain_item and not needs_rows) %}
{% endmacro %}

{# Yields one row per basket: (basket_1, size, items). The first is its number, and its size is its number of rows.
   Rows without a basket have no number, and their items are left out. Sorting the rows is faster than a hash table of
   lists, and holds only one list at a time. They are sorted by the expression `lead`, and then by their keys. #}
{% macro packed_baskets(rows, keys, lead) -%}
{%- set order = ((["leading_key"] if lead else []) + keys) | join(", ") -%}
select case when has_basket then row_number() over () end as basket_1, size, items
from (
    select {{ sqlassoc.has_basket(keys) }} as has_basket, count(*) as size,
        array_agg(item) filter (where {{ sqlassoc.has_basket(keys) }}) as items
    from (
        select * {{- ", " ~ lead ~ " as leading_key" if lead }} from ({{ rows }}) as source_rows order by {{ order }}
    ) as sorted
    group by {{ order }}
) as baskets
{%- endmacro %}

{# Yields what `basket_sizes` would. #}
{% macro packed_sizes(packed) -%}
select basket_1 is not null as has_basket, size, count(*) as n_baskets
from {{ packed }} as packed
group by 1, size
{%- endmacro %}
