{# Counts given itemsets in given baskets. Item constraints, values, evaluating and recommending all
   rest on this. It fetches nothing, so dbt can have it as one query. #}

{# Adds to `counts` a relation for each of the `levels`: (strata, id, support_count). #}
{% macro count_given(run, baskets, levels, n_itemsets, strata, counts) -%}
{%- set lists = [baskets] -%}
{%- for level in levels -%}
    {%- if not loop.first -%}
        {%- do lists.append(sqlassoc.materialize(run, "project given level " ~ loop.index0, sqlassoc.projected_lists(
            lists[-1], loop.previtem, level, none, sqlassoc.mask_width(n_itemsets, n_itemsets) | int, "bigint", shortest=1, strata=strata))) -%}
    {%- endif -%}
    {%- do counts.append(sqlassoc.materialize(run, "count given level " ~ loop.index, sqlassoc.given_counts(lists[-1], level, strata))) -%}
{%- endfor -%}
{%- do sqlassoc.discard(run, lists[1:]) -%}
{%- endmacro %}

{# Yields a relation of the counts of stored itemsets in some rows: (strata, id, support_count).
   `tree` has their relation `itemsets`, its `longest` length and its `size`. #}
{% macro count_stored(run, tree, rows, keys, strata) -%}
{%- set lists = sqlassoc.materialize(run, "code baskets", sqlassoc.coded_baskets(
    rows, keys, sqlassoc.stored_items(tree.itemsets), strata, count_type="bigint")) -%}
{{ sqlassoc.count_in_lists(run, tree, lists, strata) }}
{%- endmacro %}

{% macro count_in_lists(run, tree, lists, strata) -%}
{%- set levels, counts = [], [] -%}
{%- for length in range(1, [tree.longest, 1] | max + 1) -%}
    {%- do levels.append("(select id, parent, code from " ~ tree.itemsets ~ " as itemsets where length = " ~ length ~ ")") -%}
{%- endfor -%}
{%- do sqlassoc.count_given(run, lists, levels, tree.size, strata, counts) -%}
{{ sqlassoc.together(counts) }}
{%- endmacro %}

{% macro stored_items(itemsets) -%}
(select id as code, segment, {{ sqlassoc.only("items") }} as item from {{ itemsets }} as itemsets where length = 1)
{%- endmacro %}

{# Only itemsets with an item in focus were mined. Their rules also need the counts without it. #}
{% macro count_subsets_without_focus(run) -%}
{%- set given, counts = [run.levels[0].table], [] -%}
{%- set twins = ["(select id, code as twin from " ~ run.levels[1].table ~ " as pairs where code not in ("
    ~ sqlassoc.codes_in_focus(run) ~ "))"] -%}
{%- for level in run.levels[2:] -%}
    {%- do given.append(sqlassoc.materialize(run, "list subsets", sqlassoc.itemsets_without_focus(level.table, twins[-1], run.next_id))) -%}
    {%- do twins.append(sqlassoc.materialize(run, "list subsets", sqlassoc.twins_without_focus(level.table, twins[-1], given[-1]))) -%}
    {%- set size = sqlassoc.row_count(run, given[-1]) | int -%}
    {%- do run.update(next_id=run.next_id + size) -%}
    {%- do run.levels[loop.index].update(size=run.levels[loop.index].size + size) -%}
{%- endfor -%}
{%- do sqlassoc.check_levels_fit(run) -%}
{%- set baskets = sqlassoc.materialize(run, "keep the items of subsets", sqlassoc.lists_of_items(run.baskets, given[1], run.n_codes)) -%}
{%- do sqlassoc.count_given(run, baskets, given, run.next_id, [], counts) -%}
{%- for level in run.levels[1:-1] -%}
    {%- do level.update(table=sqlassoc.materialize(run, "add subsets", "select * from " ~ level.table
        ~ " as focused union all select id, parent, code, support_count from " ~ given[loop.index]
        ~ " as given join " ~ counts[loop.index] ~ " as counts using (id)")) -%}
{%- endfor -%}
{%- endmacro %}

{% macro codes_in_focus(run) -%}
select code from {{ run.coded_items }} as items where {{ run.focus }}
{%- endmacro %}

{# Adds the money spent on each side to run.stored.rule_data. `rows` carry their segment. #}
{% macro add_values(run, rows, longest, size) -%}
{%- set keys = run.basket_keys + ["segment"] -%}
{%- for suffix in ["itemset_data", "rule_data"] -%}
    {%- do run.stored.update({suffix: "select * from " ~ sqlassoc.materialize(run, "gather results", run.stored[suffix])}) -%}
{%- endfor -%}
{%- set itemsets = "(" ~ run.stored.itemset_data ~ ")" -%}
{%- set rows = sqlassoc.materialize(run, "number baskets", sqlassoc.rows_with_numbers(
    rows, "(" ~ sqlassoc.numbered_baskets(rows, keys) ~ ")", keys)) -%}
{%- set job = {"name": "value", "n_rules": run.base.n_rules if "base" in run else run.n_rules,
    "costs": "select id, length as n_matches, support_count as most_holders from " ~ itemsets ~ " as itemsets",
    "remedy": "Mine with a lower max_length or a higher threshold, leave value out"} -%}
{%- set matched = {} -%}
{%- do sqlassoc.match_baskets(run, {"itemsets": itemsets, "longest": longest, "size": size}, rows, job, matched) -%}
{%- set members = sqlassoc.materialize(run, "list members", sqlassoc.members(itemsets)) -%}
{%- set amounts = sqlassoc.materialize(run, "sum values", sqlassoc.itemset_amounts(matched.holders, members,
    sqlassoc.materialize(run, "sum values",
        sqlassoc.basket_amounts(rows, sqlassoc.stored_items(itemsets), matched.stand_ins)))) -%}
{%- do run.stored.update(rule_data=sqlassoc.rules_with_values("(" ~ run.stored.rule_data ~ ")", members, amounts)) -%}
{%- endmacro %}
