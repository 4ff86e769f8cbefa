{# Yields what the rules of some antecedents offer, best first: (antecedent_id, antecedent, item, score, place).
   Each item of a consequent gets its rule's score. Ties go to the commoner rule, then to the first item
   and antecedent. A rule with no score offers nothing. #}
{% macro offers(run, rank_by, condition) -%}
{%- set tables = sqlassoc.rule_tables(run, ["r.antecedent_id"], "where " ~ condition) -%}
{%- set score = {"score": sqlassoc.formula_of_one_table(rank_by, run.options.measures)} -%}
{%- set rules = sqlassoc.scored(tables, ["antecedent_id", "antecedent", "consequent", "f11"], score) -%}
{%- set columns = "antecedent_id, antecedent, score, f11" -%}
select antecedent_id, antecedent, item, {{ sqlassoc.dialect("double", "score") }} as score,
    row_number() over (order by score {{ sqlassoc.strongest_first(rank_by) }}, f11 desc,
        {{ sqlassoc.sortable_item(run.item, "item") }} asc,
        {{ sqlassoc.in_item_order(run.item, "antecedent") }}) as place
from ({{ sqlassoc.dialect("each_element", "(" ~ rules ~ ") as rules", columns, "consequent", "item") }}) as offers
where score is not null
{%- endmacro %}

{# Yields each offered item with a number that stands for it: (item, code). #}
{% macro offered_items(offers) -%}
select item, min(place) as code from {{ offers }} as offers group by item
{%- endmacro %}

{# How far down one antecedent's offers a basket may have to look, as it holds some of them already.
   It is rounded up to a few values, so that the offers can be cut for each and joined on it. #}
{% macro depth(k) -%}
cast(ceil(power(2, ceil(ln({{ k }} + size) / ln(2e0) * 3 + 0.001) / 3)) as integer)
{%- endmacro %}

{# Yields each antecedent's best items for each depth: (antecedent_id, depth, code, place). #}
{% macro offers_by_depth(offers, items, baskets, k) -%}
select antecedent_id, depth, code, place
from (
    select antecedent_id, code, min(place) as place,
        row_number() over (partition by antecedent_id order by min(place) asc) as turn
    from {{ offers }} as offers
    join {{ items }} as items on items.item = offers.item
    group by antecedent_id, code
) as ranked
join (select distinct {{ sqlassoc.depth(k) }} as depth from {{ baskets }} as baskets) as depths on turn <= depth
{%- endmacro %}

{# Yields about how many offers are looked at for each basket that holds an antecedent: see `check_matches_fit`. #}
{% macro offer_costs(offers, baskets, k) -%}
select id, least(n_offers, {{ k }} + mean_size) as n_matches, cast(null as bigint) as most_holders
from (select antecedent_id as id, count(*) as n_offers from {{ offers }} as offers group by antecedent_id) as offered
cross join (select cast(ceil(avg(size)) as bigint) as mean_size from {{ baskets }} as baskets) as sizes
{%- endmacro %}

{# Yields the k best offers of each basket, among the items that it lacks: (basket_id, place, turn).
   The fences have each holder joined only to the offers of its own depth. #}
{% macro best_offers(holders, baskets, offers_by_depth, held, k) -%}
{%- set fence = sqlassoc.dialect("fence") -%}
select * from (
    select basket_id, place, row_number() over (partition by basket_id order by place asc) as turn
    from (
        select holders.basket_id, code, min(place) as place
        from (
            select holders.basket_id, id, depth
            from {{ holders }} as holders
            left join (select basket_id, {{ sqlassoc.depth(k) }} as depth from {{ baskets }} as baskets {{ fence }})
                as baskets on baskets.basket_id = holders.basket_id
            {{ fence }}
        ) as holders
        join {{ offers_by_depth }} as offers on offers.antecedent_id = holders.id and offers.depth = holders.depth
        group by holders.basket_id, code
    ) as candidates
    where not exists (
        select 1 from {{ held }} as held where held.basket_id = candidates.basket_id and held.code = candidates.code
    )
) as ranked
where turn <= {{ k }}
{%- endmacro %}

{# Yields a relation of the offered items that each basket holds already: (basket_id, code). #}
{% macro held_offers(rows, items) -%}
(select basket_id, code from {{ rows }} as source_rows join {{ items }} as items on items.item = source_rows.item)
{%- endmacro %}

{# Yields the k best offers for one basket: (item, rank, score, antecedent).
   `segment` maps the run's `by` columns to values. #}
{% macro offers_for_basket(run, items, segment, k, rank_by) -%}
{%- set item = sqlassoc.only("items") -%}
{%- set basket -%}
(select {{ item }} as item from {{ run.tables.itemset_data }}
    where length = 1 and ({{ sqlassoc.is_named(run.item, items, item) }}
    {%- if run.options.hierarchy %} or {{ item }} in (
        select ancestor from {{ run.tables.ancestor_data }} where {{ sqlassoc.is_named(run.item, items) }})
    {%- endif %}))
{%- endset -%}
{%- set conditions = [sqlassoc.dialect("holds_all", "(select array_agg(item) from basket)", "a.items")] -%}
{%- for key, name in sqlassoc.segment_columns(run.options) -%}
    {%- do conditions.append(sqlassoc.has_value("a." ~ key, segment[name])) -%}
{%- endfor -%}
with basket as {{ basket }}
select item, row_number() over (order by place asc) as {{ sqlassoc.identifier("rank") }}, score, antecedent
from (
    select *, row_number() over (partition by item order by place asc) as turn
    from ({{ sqlassoc.offers(run, rank_by, conditions | join(" and ")) }}) as offers
    where item not in (select item from basket)
) as best
where turn = 1
order by place asc
limit {{ k }}
{%- endmacro %}
