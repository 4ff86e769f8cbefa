{# The queries of a report's charts and of the sections that only some runs have. #}

{# Yields the named measures of the rules that meet a condition, after their `rule_columns` and `side_ids`. #}
{% macro described_rules(run, condition, names) -%}
{%- set columns = ["a.segment", "r.antecedent_id", "r.consequent_id"] + sqlassoc.side_labels(run) -%}
{%- set tables = sqlassoc.rule_tables(run, columns, "where " ~ condition) -%}
{{ sqlassoc.with_measures(tables, sqlassoc.rule_columns(run) + sqlassoc.side_ids(), names) }}
{%- endmacro %}

{# Yields a relation of some segments' frequent items: (id, segment, items, labels, support_count, place). The
   commonest has place 1. Of next purchases, it has the items as they are bought now. #}
{% macro ranked_items(run, segments) -%}
(select id, segment, items, {{ sqlassoc.shown_items(run) }} as labels, support_count,
    row_number() over (partition by segment order by support_count desc,
        {{ sqlassoc.in_item_order(run.item, "items") }}) as place
from {{ run.tables.itemset_data }}
where length = 1 and {{ sqlassoc.in_segments("segment", segments) }}
{{- " and not ends_with_next" if run.options.get("within") }})
{%- endmacro %}

{% macro commonest_items(run, segments, most) -%}
select * from {{ sqlassoc.ranked_items(run, segments) }} as ranked where place <= {{ most }} order by place asc
{%- endmacro %}

{# Yields the first of those with n_rules, the number of the run's rules that name the item. #}
{% macro items_with_rule_counts(run, segments, most) -%}
{%- set itemsets -%}
(select id, segment, items, n_rules from {{ run.tables.itemset_data }} as itemsets
join (select itemset_id, count(*) as n_rules from {{ run.tables.rule_data }} group by itemset_id) as counts
    on itemset_id = id) as itemsets
{%- endset -%}
{%- set members = sqlassoc.dialect("each_item", itemsets, "id, segment, n_rules", "item") -%}
select ranked.*, coalesce(n_rules, 0) as n_rules
from {{ sqlassoc.ranked_items(run, segments) }} as ranked
left join (
    select segment, item, sum(n_rules) as n_rules
    {#- A next purchase may name one item twice. #}
    from (select {{ "distinct " if run.options.get("within") }}id, segment, item, n_rules
        from ({{ members }}) as members) as members
    group by segment, item
) as counts on counts.segment = ranked.segment and counts.item = {{ sqlassoc.only("ranked.items") }}
order by place asc, ranked.segment asc
limit {{ most }}
{%- endmacro %}

{# Yields the items whose label another item has too, spaces aside: (item). #}
{% macro items_sharing_a_label(run) -%}
select item
from (
    select item, count(*) over (partition by label) as n_items
    from (
        select distinct {{ sqlassoc.only("items") }} as item, replace({{ sqlassoc.shown_item(run) }}, ' ', '') as label
        from {{ run.tables.itemset_data }} where length = 1
    ) as labelled
) as counted
where n_items > 1
{%- endmacro %}

{# Yields the pairs of some items whose count the run has, in both orders, as `described_pairs`.
   Without `negative`, those are the frequent pairs. #}
{% macro pairs_among(run, ids) -%}
{%- set frequent_pairs -%}
(select greatest(parent, code) as a, least(parent, code) as b, support_count
from {{ run.tables.itemset_data }} where length = 2)
{%- endset -%}
{%- set counted = run if run.options.negative else dict(run, tables=dict(run.tables, pair_data=frequent_pairs)) -%}
{%- set ids = "(" ~ (ids | join(", ") or "null") ~ ")" -%}
{%- set are_among = "x.id <> y.id and x.id in " ~ ids ~ " and y.id in " ~ ids -%}
{%- set tables = sqlassoc.pair_tables(counted, sqlassoc.sides_of_pair(run) ~ ", p.a as found", are_among) -%}
select * from ({{ sqlassoc.described_pairs(run, tables, ["found"]) }}) as pairs
{{ "where found is not null" if not run.options.negative }}
{%- endmacro %}

{# Yields the columns that name the items `x` and `y` as the sides of a rule. #}
{% macro sides_of_pair(run) -%}
x.id as antecedent_id, y.id as consequent_id, x.items as antecedent, y.items as consequent,
    {{ sqlassoc.side_labels(run, "x", "y") | join(", ") }}
{%- endmacro %}

{# Yields 2x2 tables that need not be stored rules: (`rule_columns`, `side_ids`, `more`, lift, phi, cosine). #}
{% macro described_pairs(run, tables, more=[]) -%}
{{ sqlassoc.with_measures(tables, sqlassoc.rule_columns(run) + sqlassoc.side_ids() + more, ["lift", "phi", "cosine"]) }}
{%- endmacro %}

{# Yields some rules, each a pair of sides, in some segments, as `described_pairs`. If the run `is_compared`, that is in
   all of them, and a side that is not frequent there has no id. Otherwise it is in those that have the rule. #}
{% macro rules_across_segments(run, segments, rules, is_compared) -%}
{%- set conditions = [] -%}
{%- for antecedent, consequent in rules -%}
    {%- do conditions.append(sqlassoc.is_rule(run, "a.items", antecedent, "c.items", consequent)) -%}
{%- endfor -%}
{%- set is_wanted = "(" ~ (conditions | join(" or ") or "false") ~ ")" -%}
{%- if is_compared -%}
    {{ sqlassoc.described_pairs(run, sqlassoc.tables_in_all_segments(run, segments, is_wanted)) }}
{%- else -%}
    {%- set is_shown = sqlassoc.in_segments("a.segment", segments) -%}
    {{ sqlassoc.described_rules(run, is_shown ~ " and " ~ is_wanted, ["lift", "phi", "cosine"]) }}
{%- endif -%}
{%- endmacro %}

{% macro tables_in_all_segments(run, segments, condition) -%}
{%- set columns = ["r.itemset_id", "r.antecedent_id", "r.consequent_id", "-1 as empty_id"]
    + sqlassoc.side_labels(run) -%}
{%- set common = dict(run, tables=dict(run.tables, rule_data=run.tables.common_data)) -%}
{%- set rules = sqlassoc.named_rule_tables(common, columns, "where " ~ condition) -%}
(select {{ sqlassoc.stored_segment(run.options, "totals") }}totals.segment, cells.*,
    x.id as antecedent_id, y.id as consequent_id
from {{ sqlassoc.cells_by_stratum(rules, ["antecedent_labels", "consequent_labels"], run.tables.segment_data, true) }}
    as cells
join {{ run.tables.total_data }} as totals on totals.segment = cells.stratum
left join {{ run.tables.itemset_data }} as x on x.segment = cells.stratum and x.items = cells.antecedent
left join {{ run.tables.itemset_data }} as y on y.segment = cells.stratum and y.items = cells.consequent
where {{ sqlassoc.in_segments("cells.stratum", segments) }})
{%- endmacro %}

{# Yields how some measures agree at one threshold: (measure_a, measure_b, n_rules, spearman). #}
{% macro agreement_at(run, names, min_count) -%}
select measure_a, measure_b, n_rules, spearman
from ({{ sqlassoc.agreement_view(run, names) }}) as agreement
where min_count = {{ min_count }}
{%- endmacro %}
