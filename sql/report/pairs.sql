{# The links that a report shows. Judging every pair is the slow part, so it is done once, for all that need it. #}

{# Returns a query of links, each as a rule of `described_pairs`, with `verdict_columns`, list_name and place.
     partner, avoided   each item's best, with the item on the left
     complement, substitute, turned down   the heads of the shortlist, with the rarer item on the left
     given              the pairs whose `side_ids` are given
   `room` has the most `of_an_item`, `of_all_items` and `of_a_list`. #}
{% macro reported_links(db, run, segments, ids, room) %}
    {% set given = sqlassoc.work_table(db, "list pairs", sqlassoc.given_sides(ids)) %}
    {% set links = sqlassoc.work_table(db, "judge pairs", sqlassoc.links_of_note(run, segments, given)) %}
    {% set tables = sqlassoc.tables_of_links(run, links, sqlassoc.listed_links(links, given, room)) %}
    {% set columns = sqlassoc.verdict_columns(run.options) + ["list_name", "place"] %}
    {% do return(sqlassoc.described_pairs(run, tables, columns)) %}
{% endmacro %}

{% macro verdict_columns(options) %}
    {% do return(["verdict", "expected_count"] + (["excess_value"] if options.value else [])
        + (["n_customers", "top_customer_share"] if options.customer else [])) %}
{% endmacro %}

{# Yields the links that are frequent, given or more than weak: (high_id, low_id, f11, lift, adjusted_phi, is_frequent,
   `verdict_columns`). An evaluation has no threshold of its own. #}
{% macro links_of_note(run, segments, given) -%}
{%- set options = dict(run.options, by=sqlassoc.segment_keys(run.options), label=none, category=none) -%}
{%- set is_frequent = "f11 > 0" if "based_on" in options else "f11 >= totals.min_count" -%}
select links.high_id, links.low_id, f11, lift, adjusted_phi, {{ is_frequent }} as is_frequent,
    {{ sqlassoc.verdict_columns(options) | join(", ") }}
from ({{ sqlassoc.links_view(dict(run, options=options), ["high_id", "low_id"]) }}) as links
join {{ run.tables.itemset_data }} as x on x.id = links.high_id and x.length = 1
join {{ run.tables.total_data }} as totals on totals.segment = x.segment
left join (
    select distinct greatest(antecedent_id, consequent_id) as high_id, least(antecedent_id, consequent_id) as low_id
    from {{ given }} as given
) as given on given.high_id = links.high_id and given.low_id = links.low_id
where {{ sqlassoc.in_segments("x.segment", segments) }}
    and ({{ is_frequent }} or given.high_id is not null or verdict in ('complement', 'substitute'))
{%- endmacro %}

{# Yields (x_id, y_id, list_name, place). #}
{% macro listed_links(links, given, room) -%}
{%- set lists = {
    "complement": ("verdict = 'complement'", "adjusted_phi desc"),
    "substitute": ("verdict = 'substitute'", "adjusted_phi asc"),
    "turned down": ("verdict in ('basket size', 'few customers') and lift > 1 and is_frequent", "lift desc"),
} -%}
{%- for name, (condition, measure) in lists.items() %}
{%- set order = measure ~ ", f11 desc, high_id asc, low_id asc" %}
select high_id as x_id, low_id as y_id, '{{ name }}' as list_name, row_number() over (order by {{ order }}) as place
from (select * from {{ links }} as links where {{ condition }} order by {{ order }} limit {{ room.of_a_list }}) as heads
union all
{%- endfor %}
select antecedent_id, consequent_id, 'given', 0 from {{ given }} as given
union all
select * from ({{ sqlassoc.links_of_each_item(links, room) }}) as of_items
{%- endmacro %}

{# Yields those columns for each item's partners, complements first, and for what it avoids. #}
{% macro links_of_each_item(links, room) -%}
select x_id, y_id, case when is_avoided then 'avoided' else 'partner' end as list_name, place
from (
    select x_id, y_id, is_avoided,
        row_number() over (partition by x_id, is_avoided order by strength desc, y_id asc) as place
    from (
        select case when is_turned then low_id else high_id end as x_id,
            case when is_turned then high_id else low_id end as y_id, verdict = 'substitute' as is_avoided,
            abs(adjusted_phi) + case when verdict = 'complement' then 1 else 0 end as strength
        from {{ links }} as links
        cross join (values (true), (false)) as sides (is_turned)
        where verdict in ('complement', 'substitute') or (is_frequent and adjusted_phi > 0 and lift > 1)
    ) as both_ways
) as ranked
where place <= {{ room.of_an_item }}
order by place asc, x_id asc, is_avoided asc
limit {{ room.of_all_items }}
{%- endmacro %}

{% macro tables_of_links(run, links, chosen) -%}
(select {{ sqlassoc.stored_segment(run.options, "x") }}x.segment, {{ sqlassoc.sides_of_pair(run) }},
    f11, x.support_count - f11 as f10, y.support_count - f11 as f01,
    x.n - x.support_count - y.support_count + f11 as f00,
    {{ sqlassoc.verdict_columns(run.options) | join(", ") }}, list_name, place
from ({{ chosen }}) as chosen
join {{ links }} as links on high_id = greatest(x_id, y_id) and low_id = least(x_id, y_id)
join {{ run.tables.itemset_data }} as x on x.id = x_id and x.length = 1
join {{ run.tables.itemset_data }} as y on y.id = y_id and y.length = 1)
{%- endmacro %}
