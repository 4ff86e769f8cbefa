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

{# Below this, a lift is next to none. #}
{% macro little_lift() %}{% do return(1.1) %}{% endmacro %}

{# Yields at most `most` rules, from the heads of several rankings in turn: (itemset_id, antecedent_id, consequent_id,
   support_count, turn). The rankings that cover the items get the most turns. #}
{% macro picked_rules(run, scope, most) -%}
{%- set misleads = "confidence >= " ~ sqlassoc.high_confidence() ~ " and lift < " ~ sqlassoc.little_lift() -%}
{%- set rankings = [
    (1, "true", "phi desc nulls last"), (2, "length = 2", "phi desc nulls last"), (4, "true", "lift desc nulls last"),
    (4, "true", "support_count desc"), (4, "true", "confidence desc nulls last"), (4, "phi < 0", "phi asc"),
    (8, misleads, "length asc, phi asc nulls last"),
] + ([(4, "support_count = 0", "length asc")] if "based_on" in run.options else []) -%}
{%- set short = sqlassoc.short_rules(run, scope) -%}
select itemset_id, antecedent_id, consequent_id, support_count, min(turn) as turn
from (
    {%- for once_in, condition, measure in rankings %}
    {%- set order = measure ~ ", support_count desc, itemset_id asc, antecedent_id asc" %}
    {%- set rules = "select * from (" ~ short ~ ") as rules where " ~ condition %}
    select itemset_id, antecedent_id, consequent_id, support_count, {{ once_in }} * place as turn
    from (
        select *, row_number() over (partition by segment order by {{ order }}) as place
        from ({{ rules if run.options.by else rules ~ " order by " ~ order ~ " limit " ~ most }}) as rules
    ) as ranked
    where place <= {{ most }}
    union all
    {%- endfor %}
    {{ sqlassoc.covering_rules(run, scope) }}
) as heads
group by itemset_id, antecedent_id, consequent_id, support_count
order by turn asc, itemset_id asc, antecedent_id asc
limit {{ most }}
{%- endmacro %}

{# Yields those columns for each item's best rules of two items, and of three. Unless an option keeps a pair only one
   way round, each item that is in a rule is on the left of one. #}
{% macro covering_rules(run, scope) -%}
{%- set pairs = sqlassoc.short_rules(run, dict(segments=scope.segments, length=2)) -%}
{%- set one_way = ["min_confidence", "antecedent", "consequent", "target", "top_k", "within"] -%}
{%- set is_one_way = run.options.items() | selectattr(0, "in", one_way) | selectattr(1) | list -%}
{%- for side in ["antecedent_id"] + (["consequent_id"] if is_one_way else []) %}
{{ "union all" if not loop.first }}
{{ sqlassoc.best_of_each_item("select *, " ~ side ~ " as covered, phi as score from (" ~ pairs ~ ") as pairs",
    most_each=8, per_turn=8) }}
{%- endfor %}
{%- if scope.length > 2 %}
union all
{{ sqlassoc.best_of_each_item(sqlassoc.telling_triples(run, scope, pairs), most_each=4, per_turn=3) }}
{%- endif %}
{%- endmacro %}

{# Yields those columns for the `most_each` candidates of highest `score` for each item, which is `covered`. Every item
   gets one before any gets a second. #}
{% macro best_of_each_item(candidates, most_each, per_turn) -%}
select itemset_id, antecedent_id, consequent_id, support_count,
    row_number() over (partition by segment order by place asc, support_count desc, itemset_id asc, covered asc)
        / {{ sqlassoc.double_literal(per_turn) }} as turn
from (
    select *, row_number() over (partition by covered order by score desc nulls last, itemset_id asc) as place
    from ({{ candidates }}) as candidates
) as ranked
where place <= {{ most_each }}
{%- endmacro %}

{# Yields candidates for that: the best rule of each three items, once for each of them. The score is how surely it
   beats both rules of two items within it, so that a strong pair with an idle item added comes last. #}
{% macro telling_triples(run, scope, pairs) -%}
select triples.*, case member when 1 then parent when 2 then code else consequent_id end as covered
from (
    select *, row_number() over (partition by itemset_id order by score desc nulls last, antecedent_id asc) as way
    from (
        select rules.*, a.parent, a.code, sqrt(rules.support_count)
            * (rules.confidence - greatest(by_parent.confidence, by_code.confidence, 0)) as score
        from ({{ sqlassoc.short_rules(run, dict(segments=scope.segments, length=3)) }}) as rules
        join {{ run.tables.itemset_data }} as a on a.id = rules.antecedent_id and a.length = 2
        {%- for item in ["parent", "code"] %}
        left join ({{ pairs }}) as by_{{ item }}
            on by_{{ item }}.antecedent_id = a.{{ item }} and by_{{ item }}.consequent_id = rules.consequent_id
        {%- endfor %}
    ) as scored
) as triples
cross join (values (1), (2), (3)) as members (member)
where way = 1 and score > 0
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

{# Yields the rules of a run of `picked_rules`: (`rule_columns`, `side_ids`, turn, is_productive, is_redundant),
   then the named measures as measure_0, measure_1 and so on. #}
{% macro reported_rules(run, names) -%}
{%- set known = sqlassoc.all_formulas(run.options.measures) -%}
{%- set formulas = {"is_redundant": known.is_redundant} -%}
{%- for name in names %}{% do formulas.update({"measure_" ~ loop.index0: known[name]}) %}{% endfor -%}
{%- set columns = sqlassoc.rule_columns(run) + sqlassoc.side_ids() + ["turn", "is_productive"] -%}
{%- set productivity = sqlassoc.productivity_flag(run) -%}
{%- set more = sqlassoc.side_labels(run) + ["r.antecedent_id", "r.consequent_id", "r.turn",
    productivity.sql ~ " as is_productive"] -%}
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

{% macro side_ids() %}{% do return(["antecedent_id", "consequent_id"]) %}{% endmacro %}

{# Returns the columns of `rule_tables` that give a rule's labels. #}
{% macro side_labels(run, left="a", right="c") %}
    {% set shown = sqlassoc.shown_items(run) %}
    {% do return([left ~ "." ~ shown ~ " as antecedent_labels", right ~ "." ~ shown ~ " as consequent_labels"]) %}
{% endmacro %}
