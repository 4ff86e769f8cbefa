{# Which rules a report shows. sqlassoc/report/reader.py decides on the `scope`: the `segments` that are shown,
   as numbers, and the `length` of the longest rule. #}

{# Yields the rows of total_data for the largest segments, each with n_segments. #}
{% macro largest_segments(run, most) -%}
select *, count(*) over () as n_segments from {{ run.tables.total_data }} order by n desc, segment asc limit {{ most }}
{%- endmacro %}

{% macro in_segments(column, segments) -%}
{{ column }} in ({{ segments | join(", ") or "null" }})
{%- endmacro %}

{# Yields the rules in a grid: (length, support_from, support_to, confidence_from, confidence_to, n_rules).
   Support has its steps on a log scale from `least_support` to 1. A cell is about ten pixels of the scatter. #}
{% macro rule_density(run, segments, least_support, n_across=60, n_up=40) -%}
{%- set step = "(ln(" ~ sqlassoc.double_literal(least_support) ~ ") / -" ~ n_across ~ ")" -%}
{%- set height = sqlassoc.dialect("double", n_up) -%}
select length, exp(x * {{ step }}) as support_from, exp((x + 1) * {{ step }}) as support_to,
    y / {{ height }} as confidence_from, (y + 1) / {{ height }} as confidence_to, count(*) as n_rules
from ({{ sqlassoc.scored(sqlassoc.shown_tables(run, segments, "true"), ["length"], {
    "x": "case when f11 > 0 then least(floor(ln(f11 / n) / " ~ step ~ "), -1) end",
    "y": "least(floor(" ~ n_up ~ " * f11 / greatest(r1, 1)), " ~ (n_up - 1) ~ ")"}) }}) as placed
group by length, x, y
{%- endmacro %}

{% macro shown_tables(run, segments, condition) -%}
{%- set columns = ["a.segment", "a.length + c.length as length", "r.itemset_id", "r.antecedent_id",
    "r.consequent_id"] -%}
{{ sqlassoc.rule_tables(run, columns, "where " ~ sqlassoc.in_segments("a.segment", segments) ~ " and " ~ condition) }}
{%- endmacro %}

{# Yields the rules in scope: (segment, length, the three ids, support_count, confidence, lift, phi). #}
{% macro short_rules(run, scope) -%}
{%- set tables = sqlassoc.shown_tables(run, scope.segments, "a.length + c.length <= " ~ scope.length) -%}
{{ sqlassoc.with_measures(tables, ["segment", "length", "itemset_id", "antecedent_id", "consequent_id"],
    ["support_count", "confidence", "lift", "phi"]) }}
{%- endmacro %}

{# From here on, a reader takes a rule to hold more often than not. #}
{% macro high_confidence() %}{% do return(0.5) %}{% endmacro %}

{# A rule whose confidence is high only because its consequent is common: its lift is next to none. #}
{% macro misleads(little_lift=1.1) -%}
confidence >= {{ sqlassoc.high_confidence() }} and lift < {{ little_lift }}
{%- endmacro %}

{# Yields at most `most` rules, from the heads of several rankings in turn. A ranking gets a turn once in every
   so many: (itemset_id, antecedent_id, consequent_id, support_count, turn, misleads). #}
{% macro picked_rules(run, scope, most) -%}
{%- set rankings = [
    (1, "true", "phi desc nulls last"), (2, "length = 2", "phi desc nulls last"), (4, "true", "lift desc nulls last"),
    (4, "true", "support_count desc"), (4, "true", "confidence desc nulls last"), (4, "phi < 0", "phi asc"),
    (8, sqlassoc.misleads(), "length asc, phi asc nulls last"),
] -%}
{%- set short = sqlassoc.short_rules(run, scope) -%}
select itemset_id, antecedent_id, consequent_id, support_count, min(turn) as turn,
    bool_or({{ sqlassoc.misleads() }}) as misleads
from (
    {%- for once_in, condition, measure in rankings %}
    {%- set order = measure ~ ", support_count desc, itemset_id asc, antecedent_id asc" %}
    {%- set rules = "select * from (" ~ short ~ ") as rules where " ~ condition %}
    select *, {{ once_in }} * place as turn
    from (
        select *, row_number() over (partition by segment order by {{ order }}) as place
        from ({{ rules if run.options.by else rules ~ " order by " ~ order ~ " limit " ~ most }}) as rules
    ) as ranked
    where place <= {{ most }}
    {{ "union all" if not loop.last }}
    {%- endfor %}
) as heads
group by itemset_id, antecedent_id, consequent_id, support_count
order by turn asc, itemset_id asc, antecedent_id asc
limit {{ most }}
{%- endmacro %}

{# Yields about one in every so many of a segment's rules in scope. #}
{% macro sampled_rules(run, scope, segment, one_in) -%}
select * from ({{ sqlassoc.short_rules(run, scope) }}) as rules
where segment = {{ segment }} and itemset_id % {{ one_in }} = 0
{%- endmacro %}

{# Yields the itemsets of one length that some rules need: their own, and the subsets of the `longer` ones. #}
{% macro needed_itemsets(run, rules, length, longer) -%}
select * from {{ run.tables.itemset_data }} where length = {{ length }} and id in (
    select itemset_id from {{ rules }}
    {%- if longer %}
    union all
    select subsets.id from ({{ sqlassoc.dialect("each_item", longer, "segment, items", "dropped") }}) as whole
    join {{ run.tables.itemset_data }} as subsets on subsets.length = {{ length }} and subsets.segment = whole.segment
        and subsets.items = {{ sqlassoc.dialect("without", "whole.items", "place") }}
    {%- endif %})
{%- endmacro %}

{% macro all_levels(levels) %}select * from {{ sqlassoc.together(levels) }} as levels{% endmacro %}

{# Yields the rules of a run of `picked_rules`: (`rule_columns`, turn, misleads, is_productive, is_redundant),
   then the named measures as measure_0, measure_1 and so on. #}
{% macro reported_rules(run, names) -%}
{%- set known = sqlassoc.all_formulas(run.options.measures) -%}
{%- set formulas = {"is_redundant": known.is_redundant} -%}
{%- for name in names %}{% do formulas.update({"measure_" ~ loop.index0: known[name]}) %}{% endfor -%}
{%- set columns = sqlassoc.rule_columns(run) + ["turn", "misleads", "is_productive"] -%}
{%- set productivity = sqlassoc.productivity_flag(run) -%}
{%- set more = sqlassoc.side_labels(run) + ["r.turn", "r.misleads", productivity.sql ~ " as is_productive"] -%}
{{ sqlassoc.judged_rules(run, columns, formulas, more, productivity.join) }}
{%- endmacro %}

{# Yields a query of those rules, the first to keep first. #}
{% macro in_turn(query) -%}
{{ query }}
order by turn asc, f11 desc, antecedent asc, consequent asc
{%- endmacro %}

{# Returns what the report needs of any rule that it names. #}
{% macro rule_columns(run) %}
    {% do return(sqlassoc.segment_keys(run.options) + [
        "segment", "antecedent", "consequent", "antecedent_labels", "consequent_labels", "f11", "f10", "f01", "f00",
    ]) %}
{% endmacro %}

{# Returns the columns of `rule_tables` that give a rule's labels. #}
{% macro side_labels(run, left="a", right="c") %}
    {% set shown = sqlassoc.shown_items(run) %}
    {% do return([left ~ "." ~ shown ~ " as antecedent_labels", right ~ "." ~ shown ~ " as consequent_labels"]) %}
{% endmacro %}
