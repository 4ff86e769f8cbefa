{# Yields what the rules of some antecedents offer, best first: (antecedent_id, antecedent, item, score, place).
   Each item of a consequent gets its rule's score. Ties go to the commoner rule, then to the first item
   and antecedent. A rule with no score offers nothing. #}
{% macro offers(run, rank_by, condition) -%}
{%- set rules = sqlassoc.scored(sqlassoc.rule_tables(run, ["r.antecedent_id"], "where " ~ condition),
    ["antecedent_id", "antecedent", "consequent", "f11"], {"score": sqlassoc.ranking_formula(run, rank_by)}) -%}
select antecedent_id, antecedent, item, {{ sqlassoc.dialect("double", "score") }} as score,
    row_number() over (order by score {{ sqlassoc.strongest_first(rank_by) }}, f11 desc,
        {{ sqlassoc.dialect("by_code_point", "item") if run.item_is_text else "item" }} asc,
        {{ sqlassoc.in_item_order(run, "antecedent") }}) as place
from ({{ sqlassoc.dialect("each_element", "(" ~ rules ~ ") as rules", "antecedent_id, antecedent, score, f11", "consequent", "item") }}) as offers
where score is not null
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
    select antecedent_id, code, min(place) as place, row_number() over (partition by antecedent_id order by min(place) asc) as turn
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

{# Yields the k best offers of each basket, among the items that it lacks: (basket_id, place, turn). #}
{% macro best_offers(holders, baskets, offers_by_depth, held, k) -%}
select * from (
    select basket_id, place, row_number() over (partition by basket_id order by place asc) as turn
    from (
        select holders.basket_id, code, min(place) as place
        from (
            select holders.basket_id, id, {{ sqlassoc.depth(k) }} as depth
            from {{ holders }} as holders
            left join {{ baskets }} as baskets on baskets.basket_id = holders.basket_id
        ) as holders
        join {{ offers_by_depth }} as offers on offers.antecedent_id = holders.id and offers.depth = holders.depth
        group by holders.basket_id, code
    ) as candidates
    where not exists (select 1 from {{ held }} as held where held.basket_id = candidates.basket_id and held.code = candidates.code)
) as ranked
where turn <= {{ k }}
{%- endmacro %}

{# Yields the k best offers for one basket: (item, rank, score, antecedent). `segment` maps the run's `by` columns to values. #}
{% macro offers_for_basket(run, items, segment, k, rank_by) -%}
{%- set item = sqlassoc.only("items") -%}
{%- set basket -%}
(select {{ item }} as item from {{ sqlassoc.stored(run, "itemset_data") }}
    where length = 1 and ({{ sqlassoc.is_named(run, items, item) }}
    {%- if run.options.hierarchy %} or {{ item }} in (
        select ancestor from {{ sqlassoc.stored(run, "ancestor_data") }} where {{ sqlassoc.is_named(run, items) }})
    {%- endif %}))
{%- endset -%}
{%- set conditions = [sqlassoc.dialect("holds_all", "(select array_agg(item) from basket)", "a.items")] -%}
{%- for key, name in run.by %}{% do conditions.append(sqlassoc.has_value("a." ~ key, segment[name])) %}{% endfor -%}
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

{# Yields the distinct rows of baskets with two items or more, one of which is_hidden. The same on every run. #}
{% macro rows_with_one_hidden(rows, keys) -%}
select * from (
    select *, count(*) over (partition by {{ keys | join(", ") }}) as n_items, 1 = row_number() over (
        partition by {{ keys | join(", ") }}
        order by md5(concat_ws(' ', {{ keys | reject("eq", "segment") | join(", ") }}, item)) asc) as is_hidden
    from (select distinct {{ keys | join(", ") }}, item from {{ rows }} as source_rows
        where item is not null and {{ sqlassoc.has_basket(keys) }}) as distinct_rows
) as numbered
where n_items > 1
{%- endmacro %}

{# Yields one row: (n_baskets, hit_rate, baseline_hit_rate). The baseline offers the run's k commonest
   items that the basket lacks, so it hits if fewer than k of those come before the hidden one. #}
{% macro hit_rates(run, split, keys, recommended, k) -%}
with sellers as (
    select segment, {{ sqlassoc.only("items") }} as item, row_number() over (
        partition by segment order by support_count desc, {{ sqlassoc.in_item_order(run, "items") }}) as place
    from {{ sqlassoc.stored(run, "itemset_data") }}
    where length = 1
    {%- if run.options.hierarchy %} and {{ sqlassoc.only("items") }} not in (select ancestor from {{ sqlassoc.stored(run, "ancestor_data") }}){% endif %}
),
placed as (
    select split.*, sellers.place, case when is_hidden then recommended.item end as recommended
    from (select {{ keys | join(", ") }}, is_hidden, {{ sqlassoc.as_string("item") if run.options.hierarchy else "item" }} as item from {{ split }} as split) as split
    left join sellers on sellers.segment = split.segment and sellers.item = split.item
    left join {{ recommended }} as recommended on {{ sqlassoc.same_keys("recommended", "split", keys + ["item"]) }}
)
select count(*) as n_baskets, {{ sqlassoc.dialect("double", "count(recommended)") }} / nullif(count(*), 0) as hit_rate,
    {{ sqlassoc.dialect("double", "count(case when place - turn + 1 <= " ~ k ~ " then 1 end)") }} / nullif(count(*), 0) as baseline_hit_rate
from (select *, row_number() over (partition by {{ keys | join(", ") }} order by place asc nulls last) as turn from placed) as ranked
where is_hidden
{%- endmacro %}
