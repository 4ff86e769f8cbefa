{# The options that name items: antecedent, consequent and exclude. #}

{# Fails, offering near matches, if an option names an item that the rows do not hold. #}
{% macro named_items__read(job, baskets) %}
    {% set ancestors = baskets.memo.get("hierarchy") %}
    {% set rows = "(" ~ sqlassoc.rows_with_ancestors(baskets.rows, ["1 as one"], ancestors) ~ ")" if ancestors
        else baskets.rows %}
    {% for option in ["antecedent", "consequent", "exclude"] if job.options[option] and baskets.n_baskets %}
        {% do sqlassoc.check_items_exist(job, rows, option, job.options[option]) %}
    {% endfor %}
    {% do return(baskets) %}
{% endmacro %}

{% macro check_items_exist(job, rows, option, names) %}
    {% if not (names and job.db.may_count) %}{% do return(none) %}{% endif %}
    {% set found = sqlassoc.fetch_row(job.db, "find the items of " ~ option, sqlassoc.found_items(job, rows, names)) %}
    {% for name, is_found in zip(names, found.values()) if not is_found %}
        {% set known = sqlassoc.fetch_all(job.db, "list items", sqlassoc.items_to_suggest(rows)) %}
        {% if not known %}{% do return(none) %}{% endif %} {# An empty source has no item to misspell. #}
        {% do sqlassoc.fail("option", option ~ ": the source has no item " ~ sqlassoc.shown(name) ~ "."
            ~ (sqlassoc.did_you_mean(name, known | map(attribute="item"))
                or " Check its spelling, and that the where option does not leave it out.")) %}
    {% endfor %}
{% endmacro %}

{# Yields one row, with a column for each name that says whether the rows hold that item. #}
{% macro found_items(job, rows, names) -%}
select {% for name in names -%}
    bool_or({{ sqlassoc.is_named(job.item, [name]) }}) as found_{{ loop.index0 }}{{ ", " if not loop.last }}
{%- endfor %}
from {{ rows }} as source_rows
where {{ sqlassoc.is_named(job.item, names) }}
{%- endmacro %}

{# Yields the commonest items as text: (item). #}
{% macro items_to_suggest(rows) -%}
select {{ sqlassoc.as_string("item") }} as item
from {{ rows }} as source_rows
where item is not null
group by 1
order by count(*) desc
limit {{ sqlassoc.most_items_to_compare() }}
{%- endmacro %}

{# Comparing a misspelt name with more items would take over a second. #}
{% macro most_items_to_compare() %}{% do return(20000) %}{% endmacro %}

{# Yields the rows with NULL for the excluded items, so that their baskets still count. #}
{% macro exclude__items(job, rows, baskets, columns) -%}
(select {{ columns | join(", ") }},
    case when not ({{ sqlassoc.is_named(job.item, job.options.exclude) }}) then item end as item
from {{ rows }} as source_rows)
{%- endmacro %}
