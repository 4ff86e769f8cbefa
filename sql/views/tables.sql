{# What a run stores: integer counts, and each itemset's items once. #}

{# Yields one row: (segment, n, min_count, min_confidence, n_possible_rules).
   The last counts the rules over all items, up to the longest length found. #}
{% macro stored_totals(run) -%}
{%- set possible = [] -%}
{%- for length in range(2, run.levels | length + 1) -%}
    {%- do possible.append(sqlassoc.choose(run.n_items, length) | int * sqlassoc.rules_per_itemset(run, length) | int) -%}
{%- endfor -%}
select 0 as segment, cast({{ run.n_baskets }} as bigint) as n, cast({{ run.min_count }} as bigint) as min_count,
    {{ sqlassoc.dialect("double", "'" ~ run.options.min_confidence ~ "'") }} as min_confidence,
    {{ sqlassoc.dialect("double", "'" ~ [possible | sum or 1, 10 ** 300] | min ~ "'") }} as n_possible_rules
{%- endmacro %}

{# Yields one row per itemset: (id, segment, items, length, support_count, n). #}
{% macro stored_itemsets(run) -%}
{%- for level in run.levels -%}
select id, 0 as segment, items, {{ loop.index }} as length, cast(support_count as bigint) as support_count,
    cast({{ run.n_baskets }} as bigint) as n
from {{ level.labelled }} as itemsets
{{ "union all\n" if not loop.last }}
{%- endfor -%}
{%- endmacro %}

{# Yields one row per rule: (itemset_id, antecedent_id, consequent_id, support_count). #}
{% macro stored_rules(run) -%}
{%- if run.rule_parts -%}
select itemset_id, antecedent_id, consequent_id, cast(support_count as bigint) as support_count
from {{ sqlassoc.together(run.rule_parts) }} as rules
{%- else -%}
select 0 as itemset_id, 0 as antecedent_id, 0 as consequent_id, cast(0 as bigint) as support_count where false
{%- endif -%}
{%- endmacro %}

{# Yields each two frequent items that some basket holds, by their ids: (a, b, support_count). #}
{% macro stored_pairs(run) -%}
{%- set frequent = " in (select id from " ~ run.levels[0].table ~ " as items)" -%}
select a, b, cast(support_count as bigint) as support_count
from ({{ sqlassoc.frequent_pairs(sqlassoc.list_pairs(run.baskets, "a" ~ frequent), 1) }}) as pairs
where b{{ frequent }}
{%- endmacro %}
