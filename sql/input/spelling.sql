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

{# Returns some rows with one spelling for each item: a known one, or else the commonest. Both are (table, parts). #}
{% macro with_one_spelling(job, rows, known_items) %}
    {% set type = job.item.in_source %}
    {% set is_fraction = sqlassoc.is_numeric(type) and "int" not in type.name | lower %}
    {% if not (type.collation or (is_fraction and job.item.is_text)) %}{% do return(rows) %}{% endif %}
    {% set chosen = sqlassoc.chosen_spellings(rows.table, known_items, type) %}
    {% set spellings = sqlassoc.work_table(job.db, "choose spellings", chosen) %}
    {% set respelt = sqlassoc.respelt_rows(rows.table, job.input.other_columns, spellings) %}
    {% do return(sqlassoc.replaced_by(job.db, dict(rows, parts=rows.parts + [spellings]), "respell items", respelt)) %}
{% endmacro %}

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
