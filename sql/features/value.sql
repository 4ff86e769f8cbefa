{# value: the money spent on each side of a rule, in the baskets that hold the whole rule. #}

{% macro value__check(job, checked) %}
    {% set name = sqlassoc.source_column(job.source, "value", job.options.value) %}
    {% set type = sqlassoc.stored_type(sqlassoc.checked_type(job, "value", name, "amount")) %}
    {% if not sqlassoc.is_numeric(type) %}
        {% do sqlassoc.fail("source", "value: the column " ~ sqlassoc.shown(name) ~ " is of type " ~ type.name
            ~ ", but must hold numbers. Cast it in a view or query, and use that.") %}
    {% endif %}
    {% do return(checked) %}
{% endmacro %}

{% macro value__store(job, results, search) %}
    {% set rows = search.baskets.counted_rows %}
    {% set placed = rows if job.options.by else "(select *, 0 as segment from " ~ rows ~ " as source_rows)" %}
    {% set tables = sqlassoc.tables_with_values(job, results.tables, placed, results.sizes, results.n_rules) %}
    {% do return(dict(results, tables=tables)) %}
{% endmacro %}

{# Returns the queries of a run's tables, with the values in its rules. `rows` carry their segment, and
   `sizes` and `n_rules` say how large the run is. #}
{% macro tables_with_values(job, tables, rows, sizes, n_rules) %}
    {% set db, keys = job.db, job.input.basket_keys + ["segment"] %}
    {% set itemsets = sqlassoc.work_table(db, "gather results", tables.itemset_data) %}
    {% set rules = sqlassoc.work_table(db, "gather results", tables.rule_data) %}
    {% set baskets = "(" ~ sqlassoc.numbered_baskets(rows, keys) ~ ")" %}
    {% set rows = sqlassoc.work_table(db, "number baskets", sqlassoc.rows_with_numbers(rows, baskets, keys)) %}
    {% set matched = sqlassoc.match_baskets(job, sqlassoc.itemset_tree(itemsets, sizes), rows, {
        "name": "value", "n_rules": n_rules, "costs": sqlassoc.value_costs(itemsets),
        "remedy": "Mine with a lower max_length or a higher threshold, leave value out",
    }) %}
    {% set members = sqlassoc.work_table(db, "list members", sqlassoc.members(itemsets)) %}
    {% set in_baskets = sqlassoc.basket_amounts(rows, sqlassoc.stored_items(itemsets), matched.stand_ins) %}
    {% set by_basket = sqlassoc.work_table(db, "sum values", in_baskets) %}
    {% set amounts = sqlassoc.work_table(db, "sum values",
        sqlassoc.itemset_amounts(matched.holders, members, by_basket)) %}
    {% do return(dict(tables, itemset_data=sqlassoc.all_of(itemsets),
        rule_data=sqlassoc.rules_with_values(rules, members, amounts),
        value_data=sqlassoc.mean_amounts(itemsets, amounts))) %}
{% endmacro %}

{# Each item of an itemset is looked up in each basket that holds it: see `check_matches_fit`. #}
{% macro value_costs(itemsets) -%}
select id, length as n_matches, support_count as most_holders from {{ itemsets }} as itemsets
{%- endmacro %}

{# Yields what was spent on each item in all the baskets that one stands for: (basket_id, code, amount). #}
{% macro basket_amounts(rows, items, stand_ins) -%}
select stand_in as basket_id, code, sum({{ sqlassoc.dialect("double", "amount") }}) as amount
from {{ rows }} as source_rows
join {{ items }} as items on items.segment = source_rows.segment and items.item = source_rows.item
join {{ stand_ins }} as stand_ins on stand_ins.basket_id = source_rows.basket_id
group by stand_in, code
{%- endmacro %}

{# Yields what was spent on each item of an itemset in the baskets that hold it: (id, code, amount).
   `holders` has (basket_id, id) and `amounts` has (basket_id, code, amount). #}
{% macro itemset_amounts(holders, members, amounts) -%}
select holders.id, members.code, sum(amount) as amount
from {{ holders }} as holders
left join {{ members }} as members on members.id = holders.id
left join {{ amounts }} as amounts on amounts.basket_id = holders.basket_id and amounts.code = members.code
group by holders.id, members.code
{%- endmacro %}

{# Yields the rules with antecedent_value and consequent_value. #}
{% macro rules_with_values(rules, members, amounts) -%}
select rules.*, coalesce(antecedent.amount, 0) as antecedent_value, coalesce(consequent.amount, 0) as consequent_value
from {{ rules }} as rules
{%- for side in ["antecedent", "consequent"] %}
left join (
    select itemset_id, {{ side }}_id, sum(amount) as amount
    from {{ rules }} as rules
    left join {{ members }} as members on members.id = {{ side }}_id
    left join {{ amounts }} as amounts on amounts.id = itemset_id and amounts.code = members.code
    group by itemset_id, {{ side }}_id
) as {{ side }} on {{ side }}.itemset_id = rules.itemset_id and {{ side }}.{{ side }}_id = rules.{{ side }}_id
{%- endfor %}
{%- endmacro %}

{# Yields what a basket with one item, or with a pair, spends on it on average: (parent, code, mean_amount). #}
{% macro mean_amounts(itemsets, amounts) -%}
select itemsets.parent, itemsets.code, coalesce(sum(amount), 0) / support_count as mean_amount
from {{ itemsets }} as itemsets
join {{ amounts }} as amounts on amounts.id = itemsets.id
where length <= 2
group by itemsets.parent, itemsets.code, support_count
{%- endmacro %}
