{# Queries on finished runs, for summaries. #}

{# Yields the strongest rules of a run by one measure. Ties go to the commoner rule, then the shorter. #}
{% macro best_rules(db, options, measure, limit) -%}
{%- set in_rules = measure in sqlassoc.rule_measures() -%}
{%- set labels = ["antecedent_labels", "consequent_labels"] if options.label and in_rules else [] -%}
{%- set measures = sqlassoc.rule_measures() + ([] if in_rules else [measure]) -%}
select {% for column in (options.by or []) + ["antecedent", "consequent"] + labels + measures -%}
    {{ sqlassoc.identifier(column) }}{{ ", " if not loop.last }}
{%- endfor %}
from {{ sqlassoc.relation(db, options.name ~ ("_rules" if in_rules else "_measures")) }}
order by {{ sqlassoc.identifier(measure) }} {{ sqlassoc.strongest_first(measure) }}, support_count desc,
    {{ sqlassoc.dialect("length", "antecedent") }} asc, confidence desc
limit {{ limit }}
{%- endmacro %}

{# Returns the query of those rows of a run's relation that are `given` as where, order_by and limit. #}
{% macro rows_asked_for(db, name, given) %}
    {% set asked = sqlassoc.checked_options(given, sqlassoc.reading_options()) %}
    {% do return(sqlassoc.chosen_rows(sqlassoc.relation(db, name), asked.where, asked.order_by or [], asked.limit)) %}
{% endmacro %}

{# Returns the order in which rules are saved, but for their segments. #}
{% macro order_of_saved_rules() %}{% do return(["phi desc", "support_count desc", "rule_id asc"]) %}{% endmacro %}

{# Yields some rows of a relation. `order` is a list. A column's name alone sorts NULL last,
   which engines differ on. The user's SQL stands on lines of its own, in case it ends in a comment. #}
{% macro chosen_rows(relation, condition, order, limit) -%}
select * from {{ relation }}{{ sqlassoc.where_clause(condition) }}
{%- for term in order %}
{{ "order by" if loop.first else "," }} {{ term }}
{{- " nulls last" if modules.re.fullmatch('(?i)(\\w+|"[^"]+")(\\s+(asc|desc))?', term.strip()) }}
{%- endfor %}
{{ "limit " ~ limit if limit is not none }}
{%- endmacro %}

{# Yields a relation's name as a user would type it: in quotes only where it needs them. #}
{% macro typed_name(schema, name) -%}
{%- if schema -%}
    {{ schema if modules.re.fullmatch("[a-z_][a-z0-9_.]*", schema) else sqlassoc.identifier(schema) }}.
{%- endif -%}
{{ name if modules.re.fullmatch("[a-z_][a-z0-9_]*", name) else sqlassoc.identifier(name) }}
{%- endmacro %}

{# Yields a query for the user to try. #}
{% macro suggested_query(kind, name, schema) -%}
{%- if kind == "crosstab" -%}
select * from {{ sqlassoc.typed_name(schema, name ~ "_cells") }}
{{- " order by abs(adjusted_residual) desc nulls last limit 20;" }}
{%- elif kind == "recommendations" -%}
select * from {{ sqlassoc.typed_name(schema, name) }} limit 20;
{%- else -%}
select antecedent, consequent, confidence, lift, phi, cosine
from {{ sqlassoc.typed_name(schema, name ~ "_rules") }} order by phi desc nulls last limit 20;
{%- endif -%}
{%- endmacro %}

{# Yields the rules under mlxtend's column names. #}
{% macro mlxtend_rules(db, options) -%}
select {% for column in options.by or [] %}{{ sqlassoc.identifier(column) }}, {% endfor -%}
    antecedent as antecedents, consequent as consequents,
    antecedent_support as {{ sqlassoc.identifier("antecedent support") }},
    consequent_support as {{ sqlassoc.identifier("consequent support") }}, support, confidence, lift,
    {{ sqlassoc.dialect("double", 1) }} as representativity, leverage, conviction, zhang as zhangs_metric, jaccard,
    certainty_factor as certainty, kulczynski
from {{ sqlassoc.relation(db, options.name ~ "_measures") }}
{%- endmacro %}

{# Yields the frequent items that a name may mean, as the item itself or as its label: (item, name, is_item).
   Without a segment, those of all. #}
{% macro items_called(run, segment, name) -%}
{%- set item = sqlassoc.only("items") -%}
select distinct * from (
    select {{ item }} as item, {{ sqlassoc.as_string(item) }} as name, {{ sqlassoc.shown_item(run) }} as label,
        {{ sqlassoc.is_named(run.item, [name], item) }} as is_item
    from {{ run.tables.itemset_data }}
    where length = 1 {{ "and segment = " ~ segment if segment is not none }}
) as singles
where is_item or label = {{ sqlassoc.literal(name) }}
order by name asc
{%- endmacro %}

{% macro shown_item(run) %}{{ sqlassoc.as_string(sqlassoc.only(sqlassoc.shown_items(run))) }}{% endmacro %}
