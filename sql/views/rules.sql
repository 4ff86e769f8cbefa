{# Yields a relation of each rule's 2x2 table, by joining the itemsets to themselves along the rules.
   `columns` and `joins` add to it; they can read the rule `r`, its antecedent `a` and its consequent `c`. #}
{% macro tables_of(rules, itemsets, columns, joins="") -%}
(select a.items as antecedent, c.items as consequent,
    r.support_count as f11,
    a.support_count - r.support_count as f10,
    c.support_count - r.support_count as f01,
    a.n - a.support_count - c.support_count + r.support_count as f00
    {%- for column in columns %},
    {{ column }}
    {%- endfor %}
from {{ rules }} as r
join {{ itemsets }} as a on a.id = r.antecedent_id
join {{ itemsets }} as c on c.id = r.consequent_id {{ joins }})
{%- endmacro %}

{# The same for a stored run, with its `by` columns. fits_consequent keeps one side of the join small. #}
{% macro rule_tables(run, columns=[], joins="", itemsets=none) -%}
{%- set columns = columns | list -%}
{%- for key in run.by_keys %}{% do columns.append("a." ~ key) %}{% endfor -%}
{{ sqlassoc.tables_of(sqlassoc.stored(run, "rule_data"), itemsets or sqlassoc.stored(run, "itemset_data"), columns,
    "and c.fits_consequent\n" ~ joins) }}
{%- endmacro %}

{# The same with "rule" and rule_id, whose halves are made once for each itemset. #}
{% macro named_rule_tables(run, columns=[]) -%}
{%- set itemsets -%}
(select *, {{ sqlassoc.dialect("joined", sqlassoc.shown_items(run), "', '") }} as spelling,
    substr(md5({{ sqlassoc.items_as_one_text() }}), 1, 16) as digest
from {{ sqlassoc.stored(run, "itemset_data") }})
{%- endset -%}
{%- set names = ["a.spelling || " ~ sqlassoc.own_literal(" → ") ~ " || c.spelling as rule_text",
    "a.digest || c.digest as rule_id"] -%}
{{ sqlassoc.rule_tables(run, columns + names, itemsets=itemsets) }}
{%- endmacro %}

{# A text that differs for any two itemsets, and is the same in every run, segment and engine. chr(31) is ASCII's
   own separator. If an item holds it, a second copy with another separator shows where the items end. The two
   separators in front mark that form, as no set starts with two empty items. #}
{% macro items_as_one_text() -%}
{%- set joined = sqlassoc.dialect("joined", "items", "chr(31)") -%}
case when position(chr(31) in {{ sqlassoc.dialect("joined", "items", "''") }}) = 0 then {{ joined }}
    else chr(31) || chr(31) || {{ joined }} || {{ sqlassoc.dialect("joined", "items", "chr(30)") }} end
{%- endmacro %}

{% macro shown_items(run) %}{{ "labels" if run.options.label else "items" }}{% endmacro %}

{# Yields the start of a select list: the `by` columns under the user's names. #}
{% macro segment_columns(run) -%}
{%- for key, name in run.by %}{{ key }} as {{ sqlassoc.identifier(name) }}, {% endfor -%}
{%- endmacro %}

{% macro contingency_view(run) -%}
select {{ sqlassoc.segment_columns(run) }}antecedent, consequent, f11, f10, f01, f00, n
from {{ sqlassoc.rule_tables(run, ["a.n"]) }} as tables
{%- endmacro %}

{% macro rules_view(run) -%}
{%- set formulas, extras = {}, {} -%}
{%- do sqlassoc.find_formulas(formulas, sqlassoc.rule_measures().split()) -%}
{%- do formulas.update(rule="rule_text", rule_id="rule_id") -%}
{%- if run.options.label %}{% do extras.update(antecedent_labels="a.labels", consequent_labels="c.labels") %}{% endif -%}
{%- if run.options.value %}{% do extras.update(antecedent_value="antecedent_value", consequent_value="consequent_value") %}{% endif -%}
{%- set columns = [] -%}
{%- for name, source in extras.items() -%}
    {%- do columns.append(source ~ " as " ~ name) -%}
    {%- do formulas.update({name: name}) -%}
{%- endfor -%}
{{ sqlassoc.scored(sqlassoc.named_rule_tables(run, columns), run.by + ["antecedent", "consequent"], formulas,
    ["rule_text", "rule_id"] + extras | list) }}
{%- endmacro %}

{% macro rule_items_view(run) -%}
{%- for side in ["antecedent", "consequent"] -%}
{{ sqlassoc.dialect("each_element", sqlassoc.named_rule_tables(run) ~ " as tables",
    sqlassoc.segment_columns(run) ~ "rule_id, " ~ sqlassoc.as_string(sqlassoc.literal(side)) ~ " as side", side, "item") }}
{{ "union all\n" if loop.first }}
{%- endfor -%}
{%- endmacro %}

{# An evaluation's rules, with each measure in its base run and now. #}
{% macro changes_view(run) -%}
{%- set columns = ["f11_before", "f10_before", "f01_before", "f00_before"] -%}
select {{ sqlassoc.segment_columns(run) }}antecedent, consequent, rule_text as {{ sqlassoc.identifier("rule") }}, rule_id
{%- for name in sqlassoc.rule_measures().split() %},
    {{ sqlassoc.measure(name, *columns) }} as {{ name }}_before,
    {{ sqlassoc.measure(name, "f11", "f10", "f01", "f00") }} as {{ name }}_after
{%- endfor %}
from {{ sqlassoc.named_rule_tables(run, columns) }} as tables
{%- endmacro %}

{# Yields the measures of the rules view. #}
{% macro rule_measures() %}support_count support confidence lift phi cosine{% endmacro %}

{% macro one_measure_view(run, measure) -%}
{%- set formulas = {measure: none, "correlation": sqlassoc.correlation()} -%}
{%- do sqlassoc.find_formulas(formulas, [measure, "chi_squared"]) -%}
{{ sqlassoc.scored(sqlassoc.rule_tables(run), run.by + ["antecedent", "consequent", "f11", "f10", "f01", "f00"], formulas) }}
{%- endmacro %}

{% macro correlation() -%}
case when d > 0 then 'positive' when d < 0 then 'negative' else 'independent' end
{%- endmacro %}

{# Yields `columns` of each rule and `formulas`, which may compare it with shorter rules.
   `more` and `more_joins` add to its table, as in `tables_of`. #}
{% macro judged_rules(run, columns, formulas, more=[], more_joins="") -%}
{%- set joins -%}
left join ({{ sqlassoc.dialect("shorter_confidences", run) }}) as shorter
    on shorter.antecedent_id = r.antecedent_id and shorter.consequent_id = r.consequent_id
left join ({{ sqlassoc.generators(run) }}) as generators on generators.itemset = r.antecedent_id
{%- endset -%}
{{ sqlassoc.scored(sqlassoc.rule_tables(run, ["a.segment", "shorter_confidence", "is_generator"] + more, joins ~ more_joins),
    columns, formulas, ["shorter_confidence", "is_generator"]) }}
{%- endmacro %}

{# Adds to `formulas` every measure, then the run's own. #}
{% macro all_formulas(run, formulas) -%}
{%- call(m) sqlassoc.measures() %}{% do formulas.update({m.name: sqlassoc.formula(m)}) %}{% endcall -%}
{%- do formulas.update(is_redundant="shorter_confidence >= f11 / nullif(r1, 0)", has_equivalent="not is_generator") -%}
{%- for name, sql in (run.options.measures or {}).items() -%}
    {%- do formulas.update({name: sqlassoc.own_formula(sql)}) -%}
{%- endfor -%}
{%- endmacro %}

{# On lines of its own, in case it ends in a comment. #}
{% macro own_formula(sql) -%}
{{ sqlassoc.dialect("double", "(\n" ~ sql ~ "\n)") }}
{%- endmacro %}

{% macro measures_view(run) -%}
{%- set formulas = {} -%}
{%- do sqlassoc.all_formulas(run, formulas) -%}
{{ sqlassoc.judged_rules(run, run.by + ["antecedent", "consequent", "f11", "f10", "f01", "f00"], formulas) }}
{%- endmacro %}

{# The joins that `productivity` reads. #}
{% macro productivity_joins(run) -%}
left join {{ sqlassoc.stored(run, "total_data") }} as totals on totals.segment = a.segment
left join ({{ sqlassoc.weakest_gains(run) }}) as gains
    on gains.antecedent_id = r.antecedent_id and gains.consequent_id = r.consequent_id
{%- endmacro %}

{% macro productivity() %}gains.largest_p <= 0.05 / totals.n_possible_rules as is_productive{% endmacro %}
