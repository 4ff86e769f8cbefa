{# Yields a relation of each rule's 2x2 table, by joining the itemsets to themselves along the rules.
   `columns` and `joins` add to it; they can read the rule `r`, its antecedent `a` and its consequent `c`.
   Few itemsets fit a consequent, which keeps one side of that join small. #}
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
{{ sqlassoc.dialect("join_to_few", itemsets ~ " as c", "c.id = r.consequent_id", "c.fits_consequent") }}
{{ joins }})
{%- endmacro %}

{# The same for a stored run, with its `by` columns. #}
{% macro rule_tables(run, columns=[], joins="", itemsets=none) -%}
{%- set columns = columns | list -%}
{%- for key in sqlassoc.segment_keys(run.options) %}{% do columns.append("a." ~ key) %}{% endfor -%}
{%- set itemsets = itemsets or run.tables.itemset_data -%}
{{ sqlassoc.tables_of(run.tables.rule_data, itemsets, columns, joins) }}
{%- endmacro %}

{# Returns the columns that a view of rules starts with, for `scored`. #}
{% macro rule_key(run) %}
    {% do return(sqlassoc.segment_columns(run.options) + ["antecedent", "consequent"]) %}
{% endmacro %}

{# The same with "rule" and rule_id, whose halves are made once for each itemset. An engine that looks itemsets up
   would make them for each rule, unless they come from an outer join. It skips that join if they are not read.
   The coalesce keeps a reader's condition on rule_id from turning it into an inner join. #}
{% macro named_rule_tables(run, columns=[], joins="") -%}
{%- set itemsets -%}
(select *, {{ sqlassoc.dialect("joined", sqlassoc.shown_items(run), "', '") }} as spelling,
    substr(md5({{ sqlassoc.items_as_one_text() }}), 1, 16) as digest
from {{ run.tables.itemset_data }})
{%- endset -%}
{%- set left = "named" if sqlassoc.dialect("looks_up_itemsets") else "a" -%}
{%- set outer_join = "left join (select id, digest from " ~ itemsets ~ " as itemsets) as named"
    ~ " on named.id = r.antecedent_id\n" if left == "named" else "" -%}
{%- set names = ["a.spelling || " ~ sqlassoc.own_literal(" → ") ~ " || c.spelling as rule_text",
    "coalesce(" ~ left ~ ".digest, '') || coalesce(c.digest, '') as rule_id"] -%}
{{ sqlassoc.rule_tables(run, columns + names, outer_join ~ joins, itemsets) }}
{%- endmacro %}

{# Returns the formulas of those two columns, for `scored`. #}
{% macro rule_names() %}{% do return({"rule": "rule_text", "rule_id": "rule_id"}) %}{% endmacro %}

{# A text that differs for any two itemsets, and is the same in every run, segment and engine. chr(31) is ASCII's
   own separator. If an item holds it, a second copy with another separator shows where the items end. The two
   separators in front mark that form, as no set starts with two empty items. #}
{% macro items_as_one_text() -%}
{%- set joined = sqlassoc.dialect("joined", "items", "chr(31)") -%}
case when position(chr(31) in {{ sqlassoc.dialect("joined", "items", "''") }}) = 0 then {{ joined }}
    else chr(31) || chr(31) || {{ joined }} || {{ sqlassoc.dialect("joined", "items", "chr(30)") }} end
{%- endmacro %}

{% macro shown_items(run) %}{{ "labels" if run.options.label else "items" }}{% endmacro %}

{% macro contingency_view(run) -%}
select {{ sqlassoc.shown_segment(run.options) }}antecedent, consequent, f11, f10, f01, f00, n
from {{ sqlassoc.rule_tables(run, ["a.n"]) }} as tables
{%- endmacro %}

{% macro rules_view(run) -%}
{%- set formulas = dict(sqlassoc.formulas_of(sqlassoc.rule_measures()), **sqlassoc.rule_names()) -%}
{%- set extras, columns = sqlassoc.optional_rule_columns(run.options), [] -%}
{%- for name, source in extras.items() -%}
    {%- do columns.append(source ~ " as " ~ name) -%}
    {%- do formulas.update({name: name}) -%}
{%- endfor -%}
{%- set tables = sqlassoc.named_rule_tables(run, columns, sqlassoc.buyers_join(run, "r.itemset_id")) -%}
{{ sqlassoc.scored(tables, sqlassoc.rule_key(run), formulas, ["rule_text", "rule_id"] + extras | list) }}
{%- endmacro %}

{# Returns the columns that options add to the rules view, with where each comes from. #}
{% macro optional_rule_columns(options) %}
    {% set columns = {} %}
    {% if options.label %}{% do columns.update(antecedent_labels="a.labels", consequent_labels="c.labels") %}{% endif %}
    {% if options.value %}
        {% do columns.update(antecedent_value="antecedent_value", consequent_value="consequent_value") %}
    {% endif %}
    {% if options.customer %}
        {% do columns.update(n_customers="coalesce(n_customers, 0)", top_customer_share="top_customer_share") %}
    {% endif %}
    {% if options.get("within") %}{% do columns.update(median_days="median_days") %}{% endif %}
    {% do return(columns) %}
{% endmacro %}

{# Both sides are listed in one pass, so that a reader's rule_id is looked for once. #}
{% macro rule_items_view(run) -%}
{%- set kept = sqlassoc.segment_keys(run.options) + ["rule_id", "n_left"] -%}
{%- set both_sides = ["a.items || c.items as items", "a.length as n_left"] -%}
{%- set tables = sqlassoc.named_rule_tables(run, both_sides) ~ " as tables" -%}
select {{ sqlassoc.shown_segment(run.options) }}rule_id,
    {{ sqlassoc.as_string("case when place <= n_left then 'antecedent' else 'consequent' end") }} as side, item
from ({{ sqlassoc.dialect("each_item", tables, kept | join(", "), "item") }}) as members
{%- endmacro %}

{# Returns the measures of the rules view. #}
{% macro rule_measures() %}
    {% do return(["support_count", "support", "confidence", "lift", "phi", "cosine"]) %}
{% endmacro %}

{% macro one_measure_view(run, measure) -%}
{%- set formulas = dict(sqlassoc.formulas_of([measure]), correlation=sqlassoc.correlation(),
    **sqlassoc.formulas_of(["chi_squared"])) -%}
{{ sqlassoc.scored(sqlassoc.rule_tables(run), sqlassoc.rule_key(run) + ["f11", "f10", "f01", "f00"], formulas) }}
{%- endmacro %}

{% macro correlation() -%}
case when d > 0 then 'positive' when d < 0 then 'negative' else 'independent' end
{%- endmacro %}

{# Yields `columns` of each rule and `formulas`, which may read the columns that are `passed` below.
   `more` and `more_joins` add to its table, as in `tables_of`. #}
{% macro judged_rules(run, columns, formulas, more=[], more_joins="") -%}
{%- set generator = sqlassoc.generator_flag(run, "a") -%}
{%- set joins = [sqlassoc.shorter_join(run), generator.join, more_joins] | join("\n") -%}
{%- set compared = ["shorter_confidence", generator.sql ~ " as is_generator"] -%}
{%- set tables = sqlassoc.named_rule_tables(run, ["a.segment"] + compared + more, joins) -%}
{%- set passed = ["shorter_confidence", "is_generator", "rule_text", "rule_id"] -%}
{{ sqlassoc.scored(tables, columns, formulas, passed) }}
{%- endmacro %}

{# The user's own measures come last, so that one more only adds a column. Those named as `leading` stand before the
   rule's names instead. #}
{% macro measures_view(run, leading=[]) -%}
{%- set columns = sqlassoc.rule_key(run) + ["f11", "f10", "f01", "f00"] -%}
{%- set own, known = run.options.measures or {}, sqlassoc.all_formulas(run.options.measures) -%}
{%- set formulas = {} -%}
{%- for name, formula in known.items() if name not in own or name in leading -%}
    {%- do formulas.update({name: formula}) -%}
{%- endfor -%}
{%- do formulas.update(sqlassoc.rule_names()) -%}
{%- do formulas.update(known) -%}
{{ sqlassoc.judged_rules(run, columns, formulas) }}
{%- endmacro %}
