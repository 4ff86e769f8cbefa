{# Rules are read off a table of edges, one for each way to drop one item from an itemset:
   (itemset, support_count, dropped, subset), and subset_count where confidence is to be tested. #}

{# Yields the edges of a level, from the level before it and that level's edges (none for level 1).
   Dropping the last item gives the parent. Dropping another gives a child of the parent without it. #}
{% macro subset_edges(level, shorter, shorter_edges, with_counts) -%}
select itemsets.id as itemset, itemsets.support_count, itemsets.code as dropped,
    itemsets.parent as subset {{- ", subsets.support_count as subset_count" if with_counts }}
from {{ level }} as itemsets
{{ "join " ~ shorter ~ " as subsets on subsets.id = itemsets.parent" if with_counts }}
union all
select itemsets.id, itemsets.support_count, edges.dropped, subsets.id {{- ", subsets.support_count" if with_counts }}
from {{ level }} as itemsets
join {{ shorter_edges or "(select id as itemset, code as dropped, parent as subset from " ~ shorter ~ " as items)" }} as edges
    on edges.itemset = itemsets.parent
join {{ shorter }} as subsets on subsets.parent = edges.subset and subsets.code = itemsets.code
{%- endmacro %}

{# Comparing the rounded quotient agrees with the views, and keeps 3 in 4 at 0.75 and 7 in 100 at 0.07. #}
{% macro reaches_share(part, whole, share) -%}
{{ sqlassoc.dialect("double", part) }} / {{ whole }} >= {{ sqlassoc.dialect("double", "'" ~ share ~ "'") }}
{%- endmacro %}

{# Yields the rules with one item on the right:
   (itemset_id, antecedent_id, consequent_id, support_count, last_moved). #}
{% macro single_consequent_rules(edges, min_confidence) -%}
select itemset as itemset_id, subset as antecedent_id, dropped as consequent_id, support_count, dropped as last_moved
from {{ edges }} as edges
{%- if min_confidence %}
where {{ sqlassoc.reaches_share("support_count", "subset_count", min_confidence) }}
{%- endif %}
{%- endmacro %}

{# Yields the rules that move one more item to the right of `rules`, in falling order of code so
   that each is made once. Moving never raises confidence, so only rules that passed are extended. #}
{% macro longer_consequent_rules(rules, antecedent_edges, consequents, min_confidence) -%}
select rules.itemset_id, edges.subset as antecedent_id, consequents.id as consequent_id, rules.support_count,
    edges.dropped as last_moved
from {{ rules }} as rules
join {{ antecedent_edges }} as edges
    on edges.itemset = rules.antecedent_id and edges.dropped < rules.last_moved
join {{ consequents }} as consequents
    on consequents.parent = rules.consequent_id and consequents.code = edges.dropped
{%- if min_confidence %}
where {{ sqlassoc.reaches_share("rules.support_count", "edges.subset_count", min_confidence) }}
{%- endif %}
{%- endmacro %}

{# Yields the rules whose sides have the flags in_antecedent and in_consequent, as far as those are given. #}
{% macro rules_with_flags(rules, itemsets, flags) -%}
select * from {{ rules }} as rules
where {% for flag in flags %}{{ flag[3:] }}_id in (select id from {{ itemsets }} as itemsets where {{ flag }}){{ " and " if not loop.last }}{% endfor %}
{%- endmacro %}
