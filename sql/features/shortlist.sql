{# The links worth acting on, and those that only look so. `asked` are the options of options/shortlist.sql. #}

{# Fails if a stored run cannot give what is asked. `records` are those of its relations. #}
{% macro check_shortlist(options, records, asked) %}
    {% do sqlassoc.check_has_links(options, records) %}
    {% set run = "The run " ~ sqlassoc.shown(options.name) %}
    {% if asked.rank_by == "excess_value" and not options.get("value") %}
        {% do sqlassoc.fail("option", run ~ " has no amounts to rank by. Mine it again with the value option.") %}
    {% elif asked.categories and not options.get("category") %}
        {% do sqlassoc.fail("option", run ~ " has no categories. Mine it again with the category option.") %}
    {% endif %}
{% endmacro %}

{% macro check_has_links(options, records) %}
    {% set name = sqlassoc.shown(options.name) %}
    {% if options.name ~ "_links" in records %}{% do return(none) %}{% endif %}
    {% if options.get("within") %}
        {% do sqlassoc.fail("not found", "The run " ~ name ~ " holds next purchases, so it has no links. Its"
            ~ " significance view says which of its rules hold.") %}
    {% elif options.name ~ "_rules" in records %}
        {% do sqlassoc.fail("not found", "The run " ~ name ~ " was stored by an earlier release,"
            ~ " and has no links. Mine it again to get them.") %}
    {% endif %}
    {% do sqlassoc.fail("not found", name ~ " is not a run of rules, so it has no links.") %}
{% endmacro %}

{# Yields rows of a links view, the best first. #}
{% macro shortlisted_links(links, options, asked, is_ranked=false) -%}
{%- set order = asked.rank_by ~ (" desc" if asked.kind == "complement" else " asc") -%}
{{ sqlassoc.first_links(links, options, asked, "verdict = " ~ sqlassoc.literal(asked.kind), order, is_ranked) }}
{%- endmacro %}

{# Yields the links with the highest lift of those that big baskets or a few customers explain. #}
{% macro turned_down_links(links, options, asked, is_ranked=false) -%}
{%- set condition = "verdict in ('basket size', 'few customers') and lift > 1" -%}
{{ sqlassoc.first_links(links, options, asked, condition, "lift desc", is_ranked) }}
{%- endmacro %}

{# Yields the first k links that meet a condition. A pair that does so in several segments is listed once, with its
   first. Ties go to the commoner pair, and then to the first items. If it `is_ranked`, sqlassoc_rank counts them. #}
{% macro first_links(links, options, asked, condition, order, is_ranked=false) -%}
{%- set comparisons = {"across": " and category_a <> category_b", "within": " and category_a = category_b"} -%}
{%- set keys = [order ~ " nulls last", "f11 desc"] -%}
{%- for column in ["label_a", "label_b"] -%}
    {%- do keys.append(sqlassoc.dialect("by_code_point", column) ~ " asc") -%}
{%- endfor -%}
{%- do keys.extend(["item_a asc", "item_b asc"]) -%}
{%- for name in options.by or [] %}{% do keys.append(sqlassoc.identifier(name) ~ " asc nulls last") %}{% endfor -%}
select {% for column in links.columns %}{{ sqlassoc.identifier(column) }}{{ ", " if not loop.last }}{% endfor %}
    {%- if is_ranked %}, row_number() over (order by {{ keys | join(", ") }}) as sqlassoc_rank{% endif %}
from (
    select *
    {%- if options.by %},
        row_number() over (partition by item_a, item_b order by {{ keys | join(", ") }}) as sqlassoc_place
    {%- endif %}
    from {{ links.view }}
    where {{ condition }}{{ comparisons.get(asked.categories, "") }}
) as links
{{ "where sqlassoc_place = 1" if options.by }}
order by {{ keys | join(", ") }}
limit {{ asked.k }}
{%- endmacro %}

{# Returns a stored run's links view, with its columns: (view, columns). #}
{% macro stored_links(db, name, records) %}
    {% set view = name ~ "_links" %}
    {% do return({"view": sqlassoc.relation(db, view), "columns": fromjson(records[view].column_names)}) %}
{% endmacro %}

{# Yields the links that are asked for, the best first, each with how many links have its verdict: (the view's columns,
   sqlassoc_verdict, sqlassoc_n_links). A verdict of which none is listed has one row with only those two. With
   `negative`, judging all pairs takes far longer than picking from them, so it is done once. #}
{% macro overview_of_links(links, options, complements, substitutes, turned_down) -%}
{%- set judged = dict(links, view="sqlassoc_judged") -%}
with sqlassoc_judged as {{ sqlassoc.dialect("materialized") }} (select * from {{ links.view }})
select listed.*, counts.*
from (
    select verdict as sqlassoc_verdict, count(*) as sqlassoc_n_links from sqlassoc_judged group by verdict
) as counts
left join (
    ({{ sqlassoc.shortlisted_links(judged, options, complements, is_ranked=true) }})
    union all
    ({{ sqlassoc.shortlisted_links(judged, options, substitutes, is_ranked=true) }})
    union all
    ({{ sqlassoc.turned_down_links(judged, options, turned_down, is_ranked=true) }})
) as listed on verdict = sqlassoc_verdict
order by sqlassoc_rank asc
{%- endmacro %}

{# Yields the link between the two items of a rule, which is a row of `described_rules`. #}
{% macro link_of_rule(links, run, rule) -%}
{%- set items = sqlassoc.items_literal(rule.antecedent + rule.consequent, run.item.name) -%}
select * from {{ links.view }}
where {{ sqlassoc.dialect("holds_all", items, sqlassoc.dialect("array", "item_a, item_b")) }}
{{ sqlassoc.and_in_segment(run, rule) }}
{%- endmacro %}

{# Yields the end of a condition on a view: that it is in the segment of a row, which has the `by` keys. #}
{% macro and_in_segment(run, row) -%}
{%- for key, name in sqlassoc.segment_columns(run.options) %}
  and {{ sqlassoc.has_value(sqlassoc.identifier(name), row[key]) }}
{%- endfor %}
{%- endmacro %}
