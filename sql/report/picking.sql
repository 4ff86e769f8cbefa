{# Which rules a report shows. Its steps are common table expressions, so that it only reads, if the engine
   can compute one once.
   run.shown_segments are the largest segments, and rules have at most run.shown_length items. #}

{# Keeps the run from being replaced while it is read. #}
{% macro open_report(run, name) -%}
{%- do run.update(is_elsewhere=true) -%}
{%- do sqlassoc.lock_name(run, name) -%}
{%- do sqlassoc.read_revision(run) -%}
{%- do sqlassoc.load_run(run, name, run) -%}
{%- for stage in ["reading", "counting", "storing"] %}{% do sqlassoc.tune(run, stage) %}{% endfor -%}
{%- do run.update(segment_rows=sqlassoc.fetch_rows(run, "list segments", "select *, count(*) over () as n_segments from "
    ~ sqlassoc.stored(run, "total_data") ~ " order by n desc, segment asc limit 12")) -%}
{%- do run.update(shown_segments=run.segment_rows | map(attribute="segment") | join(", ") or "null") -%}
{%- endmacro %}

{# Sets run.density (see `rule_density`), run.shown_length, and run.n_short_rules, how many rules are that short.
   On dense data the long rules are too many to judge, and are variations of the short ones. #}
{% macro survey_rules(run) -%}
{%- set density = sqlassoc.fetch_rows(run, "survey the rules", sqlassoc.rule_density(run)) -%}
{%- do run.update(density=density, shown_length=2, n_short_rules=0) -%}
{%- for length, cells in density | groupby("length") -%}
    {%- set n_rules = run.n_short_rules + cells | sum(attribute="n_rules") -%}
    {%- if n_rules > 300000 and not loop.first %}{% break %}{% endif -%}
    {%- do run.update(shown_length=length, n_short_rules=n_rules) -%}
{%- endfor -%}
{%- endmacro %}

{# Yields the rules in a grid: (length, support_from, support_to, confidence_from, confidence_to, n_rules).
   Support has 60 steps on a log scale from the threshold to 1, and confidence 40. #}
{% macro rule_density(run) -%}
{%- set shares = [0.5] -%}
{%- for row in run.segment_rows if row.n %}{% do shares.append(row.min_count / row.n) %}{% endfor -%}
{%- set step = "(ln(" ~ sqlassoc.dialect("double", "'" ~ shares | min ~ "'") ~ ") / -60)" -%}
select length, exp(x * {{ step }}) as support_from, exp((x + 1) * {{ step }}) as support_to,
    y / {{ sqlassoc.dialect("double", 40) }} as confidence_from, (y + 1) / {{ sqlassoc.dialect("double", 40) }} as confidence_to,
    count(*) as n_rules
from ({{ sqlassoc.scored(sqlassoc.shown_tables(run, "true"), ["length"], {
    "x": "case when f11 > 0 then least(floor(ln(f11 / n) / " ~ step ~ "), -1) end",
    "y": "least(floor(40 * f11 / greatest(r1, 1)), 39)"}) }}) as placed
group by length, x, y
{%- endmacro %}

{% macro shown_tables(run, condition) -%}
{{ sqlassoc.rule_tables(run, ["a.segment", "a.length + c.length as length", "r.itemset_id", "r.antecedent_id", "r.consequent_id"],
    "where a.segment in (" ~ run.shown_segments ~ ") and " ~ condition) }}
{%- endmacro %}

{# Yields a query of the short rules: (segment, length, the three ids, support_count, confidence, lift, phi). #}
{% macro short_rules(run) -%}
{{ sqlassoc.with_measures(sqlassoc.shown_tables(run, "a.length + c.length <= " ~ run.shown_length),
    ["segment", "length", "itemset_id", "antecedent_id", "consequent_id"], ["support_count", "confidence", "lift", "phi"]) }}
{%- endmacro %}

{# A rule whose confidence is high only because its consequent is common. #}
{% macro misleads() %}confidence >= 0.5 and lift < 1.1{% endmacro %}

{# Yields at most `most` rules, from the heads of several rankings in turn:
   (itemset_id, antecedent_id, consequent_id, support_count, turn, misleads). #}
{% macro picked_rules(run, most) -%}
{%- set rankings = [
    (8, "true", "phi desc nulls last"), (4, "length = 2", "phi desc nulls last"), (2, "true", "lift desc nulls last"),
    (2, "true", "support_count desc"), (2, "true", "confidence desc nulls last"), (2, "phi < 0", "phi asc"),
    (1, sqlassoc.misleads(), "length asc, phi asc nulls last"),
] -%}
{%- set short = sqlassoc.short_rules(run) -%}
select itemset_id, antecedent_id, consequent_id, support_count, min(turn) as turn, bool_or({{ sqlassoc.misleads() }}) as misleads
from (
    {%- for share, condition, measure in rankings %}
    {%- set order = measure ~ ", support_count desc, itemset_id asc, antecedent_id asc" %}
    {%- set rules = "select * from (" ~ short ~ ") as rules where " ~ condition %}
    select *, {{ 8 // share }} * place as turn
    from (
        select *, row_number() over (partition by segment order by {{ order }}) as place
        from ({{ rules if run.by else rules ~ " order by " ~ order ~ " limit " ~ most }}) as rules
    ) as ranked
    where place <= {{ most }}
    {{ "union all" if not loop.last }}
    {%- endfor %}
) as heads
group by itemset_id, antecedent_id, consequent_id, support_count
order by turn asc, itemset_id asc, antecedent_id asc
limit {{ most }}
{%- endmacro %}

{# Makes `part` a run of some rules and only the itemsets that they need. The views' queries then judge
   those rules as they would in the whole run. #}
{% macro narrow_run(run, rules, part) -%}
{%- do part.update(run, n_work_tables=run.work_tables | length) -%}
{%- if sqlassoc.dialect("materialized") %}{% do part.update(inline=[]) %}{% endif -%}
{%- set itemsets, levels = sqlassoc.stored(run, "itemset_data"), [] -%}
{%- set rules = sqlassoc.materialize(part, "pick rules", rules) -%}
{%- for length in range(run.shown_length, 0, -1) -%}
    {%- set query -%}
    select * from {{ itemsets }} where length = {{ length }} and id in (
        select itemset_id from {{ rules }}
        {%- if levels %}
        union all
        select subsets.id from ({{ sqlassoc.dialect("each_item", levels[-1], "segment, items", "dropped") }}) as whole
        join {{ itemsets }} as subsets on subsets.length = {{ length }} and subsets.segment = whole.segment
            and subsets.items = {{ sqlassoc.dialect("without", "whole.items", "place") }}
        {%- endif %})
    {%- endset -%}
    {%- do levels.append(sqlassoc.materialize(part, "list subsets", query)) -%}
{%- endfor -%}
{%- do part.update(inline_tables={"rule_data": rules, "total_data": sqlassoc.stored(run, "total_data"),
    "itemset_data": sqlassoc.materialize(part, "gather subsets", "select * from " ~ sqlassoc.together(levels) ~ " as levels")}) -%}
{%- endmacro %}

{# Yields the rules of the report, the first to keep first: (`rule_columns`, misleads, is_redundant, is_productive),
   then measure_0, measure_1 and so on. It adds the measures' names to `names`. #}
{% macro reported_rules(run, most, names) -%}
{%- set part, known, formulas = {}, {}, {} -%}
{%- do sqlassoc.narrow_run(run, sqlassoc.picked_rules(run, most), part) -%}
{%- do sqlassoc.all_formulas(run, known) -%}
{%- for name, sql in known.items() if name not in ["is_redundant", "has_equivalent"] -%}
    {%- do formulas.update({"measure_" ~ names | length: sql}) -%}
    {%- do names.append(name) -%}
{%- endfor -%}
{%- do formulas.update(is_redundant=known.is_redundant) -%}
{{ sqlassoc.with_steps(part, sqlassoc.judged_rules(part,
    sqlassoc.rule_columns(run).split() + ["turn", "misleads", "is_productive"], formulas,
    fromjson(sqlassoc.side_labels(run)) + ["r.turn", "r.misleads", sqlassoc.productivity()], "\n" ~ sqlassoc.productivity_joins(part))) }}
order by turn asc, f11 desc, antecedent asc, consequent asc
{%- endmacro %}

{# What the report needs of any rule that it names, and the columns of `rule_tables` that give its labels. #}
{% macro rule_columns(run) -%}
{{ run.by_keys | join(" ") }} segment antecedent consequent antecedent_labels consequent_labels f11 f10 f01 f00
{%- endmacro %}

{% macro side_labels(run, left="a", right="c") -%}
{{ tojson([left ~ "." ~ sqlassoc.shown_items(run) ~ " as antecedent_labels", right ~ "." ~ sqlassoc.shown_items(run) ~ " as consequent_labels"]) }}
{%- endmacro %}
