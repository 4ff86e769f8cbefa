{# Counting a level: the pairs in the lists of each prefix. itemsets.sql describes the lists. #}

{# Yields each list once for each of its codes: (prefix, weight, list, a, place). #}
{% macro occurrences(lists, strata=[]) -%}
{{ sqlassoc.dialect("each_element", lists ~ " as lists", (strata + ["prefix", "weight", "list"]) | join(", "), "list", "a", "place") }}
{%- endmacro %}

{# Joins each list with itself. Yields one row per pair of its codes, b < a: (prefix, weight, a, b). #}
{% macro list_pairs(lists, conditions) -%}
{{ sqlassoc.dialect("each_element", "(" ~ sqlassoc.occurrences(lists) ~ ") as occurrences", "prefix, weight, a",
    sqlassoc.dialect("before", "list", "place"), "b") }}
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

{# Yields what `frequent_pairs` would, without pairing up the lists of `size` codes or more. Together
   they weigh less than min_count, so each frequent pair shows in the shorter lists too. #}
{% macro frequent_pairs_around_giants(lists, size, giant_weight, conditions, min_count) -%}
{%- set length = sqlassoc.dialect("length", "list") -%}
with candidates as (
    {{ sqlassoc.frequent_pairs(sqlassoc.list_pairs(
        "(select * from " ~ lists ~ " as lists where " ~ length ~ " < " ~ size ~ ")", conditions), min_count - giant_weight) }}
),
giants as (
    {{ sqlassoc.dialect("each_element",
        "(select row_number() over (order by prefix, list, weight) as giant, * from " ~ lists ~ " as lists where " ~ length ~ " >= " ~ size ~ ") as long_lists",
        "giant, prefix, weight", "list", "code") }}
)
select candidates.prefix, a, b, candidates.support_count + coalesce(sum(with_b.weight), 0) as support_count
from candidates
left join giants as with_a on with_a.prefix = candidates.prefix and with_a.code = a
left join giants as with_b on with_b.giant = with_a.giant and with_b.code = b
group by candidates.prefix, a, b, candidates.support_count
having candidates.support_count + coalesce(sum(with_b.weight), 0) >= {{ min_count }}
{%- endmacro %}

{# Yields the longest sizes of list, longest first: (size, n_lists, weight). #}
{% macro longest_lists(lists) -%}
select {{ sqlassoc.dialect("length", "list") }} as size, count(*) as n_lists, sum(weight) as weight
from {{ lists }} as lists
group by 1
order by 1 desc
limit 100
{%- endmacro %}

{# Yields how many pairs of a level's itemsets have the same parent: (n). They are the next level's candidates. #}
{% macro sibling_pairs(level) -%}
select coalesce(sum(n_children * (n_children - 1)), 0) / 2 as n
from (select count(*) as n_children from {{ level }} as itemsets group by parent) as families
{%- endmacro %}
