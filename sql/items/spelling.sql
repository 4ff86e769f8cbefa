{# A run stores text items as plain text, but a source may take several spellings for one item, as citext and
   some collations do. Its rows then get one spelling for each item, so that all later steps can compare plainly.
   With a hierarchy all items become text, and then 1.5 and 1.50 are two such spellings too. #}

{# An expression that is equal for two plain texts if they are the same item of a type: (name, collation). #}
{% macro item_key(text, type) -%}
{{ sqlassoc.without_trailing_zeros(text) if sqlassoc.is_numeric(type) else sqlassoc.dialect("text_key", text, type) }}
{%- endmacro %}

{% macro without_trailing_zeros(text) -%}
case when {{ sqlassoc.dialect("matches", text, "^-?[0-9]+[.][0-9]*$") }}
    then trim(trailing '.' from trim(trailing '0' from {{ text }})) else {{ text }} end
{%- endmacro %}

{% macro plain_text(value) -%}
{{ sqlassoc.dialect("text_label", sqlassoc.as_string(value)) }}
{%- endmacro %}

{# Gives run.rows one spelling for each item: that of the stored run if there is one, or else the commonest. #}
{% macro respell_items(run) -%}
{%- set type = run.source_item -%}
{%- set is_fraction = sqlassoc.is_numeric(type) and "int" not in type.name | lower -%}
{%- if type.collation or (run.options.hierarchy and is_fraction) -%}
    {%- set rows = run.rows -%}
    {%- set spellings = sqlassoc.materialize(run, "choose spellings",
        sqlassoc.chosen_spellings(rows, sqlassoc.known_spellings(run), type)) -%}
    {%- do run.update(rows=sqlassoc.materialize(run, "respell items",
        sqlassoc.respelt_rows(rows, run.row_columns, spellings))) -%}
    {%- do sqlassoc.discard(run, [rows, spellings]) -%}
{%- endif -%}
{%- endmacro %}

{# Yields the items of the stored run that is being applied, or nothing while mining: (item). #}
{% macro known_spellings(run) -%}
{%- if "base" in run -%}
select item from {{ sqlassoc.stored_items(run.base.tree.itemsets) }} as items
{%- if run.options.hierarchy %}
union all
select item from {{ run.ancestors }} as ancestors
{%- endif -%}
{%- endif -%}
{%- endmacro %}

{# Yields each spelling with the one that stands for its item: (spelling, chosen). A known one stands for itself. #}
{% macro chosen_spellings(rows, known, type) -%}
select spelling, case when is_known then spelling else first_value(spelling) over (
    partition by {{ sqlassoc.item_key("spelling", type) }}
    order by is_known desc, n_rows desc, {{ sqlassoc.dialect("by_code_point", "spelling") }} asc) end as chosen
from (
    select spelling, bool_or(is_known) as is_known, count(*) as n_rows
    from (
        select {{ sqlassoc.plain_text("item") }} as spelling, false as is_known from {{ rows }} as source_rows
        {%- if known %}
        union all
        select item, true from ({{ known }}) as known
        {%- endif %}
    ) as seen
    group by spelling
) as spellings
{%- endmacro %}

{% macro respelt_rows(rows, other_columns, spellings) -%}
select {{ other_columns | join(", ") }}, chosen as item
from {{ rows }} as source_rows
left join {{ spellings }} as spellings on spelling = {{ sqlassoc.plain_text("source_rows.item") }}
{%- endmacro %}
