{# Apriori: the frequent itemsets of each length are found from those one item shorter.

   Items are codes, which rise from the commonest item. A level is a table of the itemsets of one length:
   (id, parent, code, support_count). An itemset is its parent plus the item `code`, which is lower than all of the
   parent's. Level 1's parent is -1, the empty itemset.

   A level is counted from lists: (prefix, list, weight). They are the baskets that hold the itemset `prefix`, cut
   down to the codes that can still extend it. `weight` baskets have the same list. The first lists are the whole
   baskets, with the prefix -1. Two codes a and b in a list are `weight` baskets that hold prefix + a + b. #}

{# Returns a new search, with the frequent items as its only level. #}
{% macro count_first_level(job, baskets, thresholds) %}
    {% set search = sqlassoc.begin_search(job, baskets, thresholds) %}
    {% set by_size = sqlassoc.counts_by_size(search.coded_baskets.table) %}
    {% set search = dict(search, by_size=sqlassoc.small_table(job.db, "count by size", by_size)) %}
    {% set items = sqlassoc.frequent_items(search.by_size, search.thresholds.min_count, search.count_type) %}
    {% do return(sqlassoc.with_first_level(job, search, items)) %}
{% endmacro %}

{# Returns the search with one more level, and with the lists for the level after that. #}
{% macro count_next_level(job, search) %}
    {% set search = sqlassoc.count_level(job, search) %}
    {% do return(sqlassoc.with_next_lists(job, search, sqlassoc.project_level(job, search))) %}
{% endmacro %}

{# The plan is `frequent_pairs(list_pairs(lists))`, or a few queries that give the same rows faster. #}
{% macro count_level(job, search) %}
    {% set plan = sqlassoc.counting_plan(job, search) %}
    {% set now = namespace(search=dict(search, levels=search.levels + [sqlassoc.new_level([], 0, 0)])) %}
    {% for pairs in plan %}
        {% set parents, min_count = now.search.levels[-2], now.search.thresholds.min_count %}
        {% set itemsets = sqlassoc.extended_itemsets(pairs, parents.table, min_count) %}
        {% set now.search = sqlassoc.with_itemsets(job, now.search, itemsets) %}
    {% endfor %}
    {% do return(now.search) %}
{% endmacro %}

{# Returns a table of the `projected_lists`, or none if no longer itemset can be frequent. #}
{% macro project_level(job, search) %}
    {% if not sqlassoc.may_grow(job, search) %}{% do return(none) %}{% endif %}
    {% set parents, children = search.levels[-2:] %}
    {% set form = sqlassoc.projection_plan(search) %}
    {% set lists = sqlassoc.shared_projection(job.db, search, parents, children, form) %}
    {% do return(sqlassoc.work_table(job.db, "project level " ~ search.levels | length, lists)) %}
{% endmacro %}

{# Yields level 1, from the `counts_by_size`. An item's id is its code. #}
{% macro frequent_items(by_size, min_count, count_type) -%}
select code as id, -1 as parent, code, cast(sum(n_baskets) as {{ count_type }}) as support_count
from {{ by_size }} as by_size
where code >= 0
group by code
having sum(n_baskets) >= {{ min_count }}
{%- endmacro %}

{# Yields each list once for each of its codes but the first `skipped`: (the columns `kept`, prefix, weight, list, a,
   place). A share of the work takes only the codes of its `span`: see plans.sql. #}
{% macro occurrences(lists, kept=[], skipped=0, span=none) -%}
{{ sqlassoc.dialect("each_code", lists, (kept + ["prefix", "weight", "list"]) | join(", "), skipped, span) }}
{%- endmacro %}

{# Joins each list with itself. Yields one row per pair of its codes, b < a: (the columns `kept`, prefix,
   weight, a, b). #}
{% macro list_pairs(lists, conditions, kept=[], span=none) -%}
{%- set occurrences = "(" ~ sqlassoc.occurrences(lists, kept, skipped=1, span=span) ~ ") as occurrences" -%}
{%- set lower_codes = sqlassoc.dialect("before", "list", "place") -%}
{{ sqlassoc.dialect("each_element", occurrences, (kept + ["prefix", "weight", "a"]) | join(", "), lower_codes, "b") }}
{%- if conditions %}
where {{ conditions | join(" and ") }}
{%- endif %}
{%- endmacro %}

{# Yields the frequent pairs of each prefix: (prefix, a, b, support_count). #}
{% macro frequent_pairs(pairs, min_count) -%}
select prefix, a, b, {{ sqlassoc.dialect("total", "weight") }} as support_count
from ({{ pairs }}) as pairs
group by prefix, a, b
having {{ sqlassoc.dialect("total", "weight") }} >= {{ min_count }}
{%- endmacro %}

{# Yields the itemsets prefix + a + b: (parent, code, support_count). `parents` holds prefix + a. #}
{% macro extended_itemsets(frequent_pairs, parents, min_count) -%}
select parents.id as parent, cast(counted.b as integer) as code, counted.support_count
from ({{ frequent_pairs }}) as counted
join {{ parents }} as parents on parents.parent = counted.prefix and parents.code = counted.a
where counted.support_count >= {{ min_count }}
{%- endmacro %}

{# Yields the lists of the next level, whose prefixes are the itemsets of `parents`. A list keeps only the codes that
   extend its prefix to an itemset of `children`: that is Apriori's pruning. Equal lists are then merged.
   Once level 2 is counted, for example, `parents` is level 1, `children` level 2, and the lists are for level 3.
   `list_form` in plans.sql describes the form. #}
{% macro projected_lists(lists, parents, children, form) -%}
{%- set kept = form.strata | join(", ") ~ (", " if form.strata else "") -%}
{%- set lower_codes = sqlassoc.dialect("possible_extensions", "list", "place", "highest") -%}
select {{ kept }}prefix, list,
    cast({{ "sum(weight)" if form.merges else "weight" }} as {{ form.weight_type }}) as weight
from (
    select {{ sqlassoc.dialect("small_side", "masks") }}{{ kept }}masks.id as prefix, weight,
        {{ sqlassoc.dialect("marked", lower_codes, "mask", form.bit) }} as list
    from ({{ sqlassoc.occurrences(lists, form.strata, form.shortest) }}) as occurrences
    join ({{ sqlassoc.extension_masks(parents, children, form) }}) as masks
        on masks.parent = occurrences.prefix and masks.a = occurrences.a
    where {{ sqlassoc.dialect("element", "list", form.shortest) }} <= highest
    {{ sqlassoc.dialect("filter_barrier") }}
) as projected
where {{ sqlassoc.dialect("length", "list") }} >= {{ form.shortest }}
{{ "group by " ~ kept ~ "prefix, list" if form.merges }}
{{ "order by prefix" if form.is_ordered }}
{%- endmacro %}

{# Yields each parent with a mask, which has a bit set for the code of each of its children:
   (id, parent, a, mask, highest). The last is the highest of those codes. #}
{% macro extension_masks(parents, children, form) -%}
select parents.id, parents.parent, parents.code as a, mask, highest
from (
    select parent, {{ sqlassoc.dialect("mask_of", form.bit, form.mask_width) }} as mask, max(code) as highest
    from {{ children }} as children
    group by parent
    having count(*) >= {{ form.shortest }}
) as extensions
join {{ parents }} as parents on parents.id = extensions.parent
{%- endmacro %}
