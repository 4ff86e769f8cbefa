{# Finding the one rule that a user names. #}

{# Fills `rule` with its `rule_columns`, lift, phi and cosine, or fails. Items may be named by their labels. #}
{% macro find_rule(run, given, rule) -%}
{%- set segment, conditions = sqlassoc.find_segment(run, given.segment), [] -%}
{%- for side, alias in {"antecedent": "a", "consequent": "c"}.items() -%}
    {%- if not given[side] %}{% do sqlassoc.refuse_option({"name": side}, given[side], "one item or more") %}{% endif -%}
    {%- set items = [] -%}
    {%- for name in given[side] %}{% do sqlassoc.find_item(run, side, sqlassoc.item_name(name), segment, items) %}{% endfor -%}
    {%- set items = items | unique(case_sensitive=true) | list -%}
    {%- do conditions.append(alias ~ ".length = " ~ items | length ~ " and " ~ sqlassoc.dialect("holds_all",
        alias ~ ".items", sqlassoc.items_literal(items, run.item_type))) -%}
{%- endfor -%}
{%- set found = sqlassoc.fetch_rows(run, "find the rule", sqlassoc.described_rules(run,
    (["a.segment = " ~ segment] + conditions) | join(" and "), ["lift", "phi", "cosine"])) -%}
{%- if not found -%}
    {%- do sqlassoc.fail("not found", "The run " ~ sqlassoc.shown(run.options.name) ~ " has no rule " ~ given.antecedent | join(", ") ~ " → "
        ~ given.consequent | join(", ") ~ ". Its items are seldom together, or an option left it out."
        ~ " Mine with a lower min_support or min_confidence, or a higher max_length or max_consequent.") -%}
{%- endif -%}
{%- do rule.update(found[0]) -%}
{%- endmacro %}

{# Yields the number of the segment with some values of the `by` columns, or fails. #}
{% macro find_segment(run, values) -%}
{%- do sqlassoc.check_segment(run, values) -%}
{%- set conditions = ["true"] -%}
{%- for key, name in run.by %}{% do conditions.append(sqlassoc.has_value(key, values[name])) %}{% endfor -%}
{%- set found = sqlassoc.fetch_rows(run, "find the segment",
    "select segment from " ~ sqlassoc.stored(run, "total_data") ~ " where " ~ conditions | join(" and ")) -%}
{%- if not found -%}
    {%- do sqlassoc.fail("not found", "The run has no segment " ~ sqlassoc.shown(values) ~ "."
        ~ (" The largest are " ~ sqlassoc.shown(run.segment_rows | map(attribute="by_1") | map("string") | list)[1:-1] ~ "." if run.segment_rows else "")) -%}
{%- endif -%}
{{ found[0].segment }}
{%- endmacro %}

{# Adds to `items` the frequent item that a name means: itself, or else the only one with that label. #}
{% macro find_item(run, side, name, segment, items) -%}
{%- set singles -%}
select {{ sqlassoc.only("items") }} as item, {{ sqlassoc.as_string(sqlassoc.only("items")) }} as name,
    {{ sqlassoc.as_string(sqlassoc.only(sqlassoc.shown_items(run))) }} as label, support_count,
    {{ sqlassoc.is_named(run, [name], sqlassoc.only("items")) }} as is_item
from {{ sqlassoc.stored(run, "itemset_data") }} where length = 1 and segment = {{ segment }}
{%- endset -%}
{%- set found = sqlassoc.fetch_rows(run, "find the items of " ~ side,
    "select * from (" ~ singles ~ ") as singles where is_item or label = " ~ sqlassoc.literal(name)
    ~ " order by name asc") -%}
{%- set found = found | selectattr("is_item") | list or found -%}
{%- if not found -%}
    {%- set known = sqlassoc.fetch_rows(run, "list items", singles ~ " order by support_count desc limit 20000") -%}
    {%- do sqlassoc.fail("not found", side ~ ": the run has no frequent item " ~ sqlassoc.shown(name) ~ "."
        ~ (sqlassoc.did_you_mean(name, known | map(attribute="label")) or " Check its spelling, or mine with a lower threshold.")) -%}
{%- elif found[1:] -%}
    {%- do sqlassoc.fail("option", side ~ ": the label " ~ sqlassoc.shown(name) ~ " belongs to "
        ~ sqlassoc.shown(found | map(attribute="name") | list)[1:-1] ~ ". Name one of those.") -%}
{%- endif -%}
{%- do items.append(found[0].item) -%}
{%- endmacro %}

{# A condition that two columns hold two sides, given in their stored order. #}
{% macro is_rule(run, left, antecedent, right, consequent) -%}
{{ left }} = {{ sqlassoc.items_literal(antecedent, run.item_type) }}
  and {{ right }} = {{ sqlassoc.items_literal(consequent, run.item_type) }}
{%- endmacro %}

{# Yields the query that a user would write for a rule. #}
{% macro rule_query(run, rule) -%}
select * from {{ sqlassoc.typed_name(run.options.schema, run.options.name ~ "_rules") }}
where {{ sqlassoc.is_rule(run, "antecedent", rule.antecedent, "consequent", rule.consequent) }}
{%- for key, name in run.by %}
  and {{ sqlassoc.has_value(sqlassoc.identifier(name), rule[key]) }}
{%- endfor %};
{%- endmacro %}
