{# Yields a relation of the 2x2 table of each two frequent items `x` and `y` that meet a condition,
   whether or not they were ever bought together. #}
{% macro pair_tables(run, columns, condition) -%}
(select {{ columns }}, x.segment, {{ sqlassoc.stored_segment(run.options, "x") }}
    coalesce(p.support_count, 0) as f11,
    x.support_count - coalesce(p.support_count, 0) as f10,
    y.support_count - coalesce(p.support_count, 0) as f01,
    x.n - x.support_count - y.support_count + coalesce(p.support_count, 0) as f00
from {{ run.tables.itemset_data }} as x
join {{ run.tables.itemset_data }} as y on y.segment = x.segment and y.length = 1 and {{ condition }}
left join {{ run.tables.pair_data }} as p on p.a = greatest(x.id, y.id) and p.b = least(x.id, y.id)
where x.length = 1
{%- if run.options.hierarchy %}{% for lower, higher in [("x", "y"), ("y", "x")] %}
    and not exists (select 1 from {{ run.tables.ancestor_data }}
        where item = {{ sqlassoc.only(lower ~ ".items") }} and ancestor = {{ sqlassoc.only(higher ~ ".items") }})
{%- endfor %}{% endif %})
{%- endmacro %}

{# The condition that takes each pair once, with `x` as its first item. #}
{% macro are_in_order(run) -%}
{{ sqlassoc.sortable_item(run.item, sqlassoc.only("x.items")) }} < {{ sqlassoc.only("y.items") }}
{%- endmacro %}

{% macro pairs_view(run) -%}
{%- set x, y = sqlassoc.only("x.items"), sqlassoc.only("y.items") -%}
{%- set tables = sqlassoc.pair_tables(run, x ~ " as item_a, " ~ y ~ " as item_b", sqlassoc.are_in_order(run)) -%}
{%- set columns = sqlassoc.segment_columns(run.options) + ["item_a", "item_b", "f11", "f10", "f01", "f00"] -%}
{{ sqlassoc.with_measures(tables, columns, ["lift", "phi", "cosine", "fisher_p_negative"]) }}
{%- endmacro %}

{# Negating a side swaps the rows or the columns of the table. #}
{% macro negative_rules_view(run) -%}
{%- set cells = ["f11", "f10", "f01", "f00"] -%}
{%- set tables -%}
(select {{ sqlassoc.stored_segment(run.options, "totals") }}negated.*
from (
    select antecedent, consequent, segment, antecedent_negated, consequent_negated
    {%- for cell in cells %},
        case when not antecedent_negated then {{ cells[[1, 0, 3, 2][loop.index0]] }}
            when not consequent_negated then {{ cells[[2, 3, 0, 1][loop.index0]] }}
            else {{ cells[3 - loop.index0] }} end as negated_{{ cell }}
    {%- endfor %}
    from (
        select antecedent, consequent, segment, f11, f10, f01, f00
        from {{ sqlassoc.pair_tables(run, "x.items as antecedent, y.items as consequent", "x.id <> y.id") }} as pairs
        union all
        select antecedent, consequent, segment, f11, f10, f01, f00
        from {{ sqlassoc.rule_tables(run, ["a.segment"], "where a.length + c.length > 2") }} as longer
    ) as plain
    cross join (values (false, true), (true, false), (true, true)) as forms (antecedent_negated, consequent_negated)
) as negated (antecedent, consequent, segment, antecedent_negated, consequent_negated, f11, f10, f01, f00)
join {{ run.tables.total_data }} as totals on totals.segment = negated.segment
where f11 >= totals.min_count
    and {{ sqlassoc.dialect("double", "f11") }} / nullif(f11 + f10, 0) >= totals.min_confidence
{%- if run.options.target %}
    and {{ sqlassoc.is_target_value(run.options, sqlassoc.only("consequent")) }}
{%- endif %}
{%- for side in ["antecedent", "consequent"] if run.options[side] %}
    and {{ sqlassoc.dialect("holds_any", side, "(select array_agg(item) from "
        ~ sqlassoc.stored_items(run.tables.itemset_data) ~ " as items where "
        ~ sqlassoc.is_named(run.item, run.options[side]) ~ ")") }}
{%- endfor %})
{%- endset -%}
{%- set columns = sqlassoc.rule_key(run) + ["antecedent_negated", "consequent_negated"] + cells -%}
{{ sqlassoc.with_measures(tables, columns, sqlassoc.rule_measures()) }}
{%- endmacro %}
