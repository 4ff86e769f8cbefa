{# Recommending from a stored run, run.base: check_recommendation, then in one transaction either
   store_recommendations or read_hit_rate. #}

{% macro check_recommendation(run) -%}
{%- do run.options.update(value=none, label=none, max_basket_size=none, exclude=none) -%}
{%- do sqlassoc.begin_checks(run, "recommendations") -%}
{%- do sqlassoc.check_baskets_of_base(run) -%}
{%- do sqlassoc.ranking_formula(run.base, run.options.rank_by) -%}
{%- for name in run.options.basket or [] -%}
    {%- if name | lower in ["item", "rank", "score", "antecedent"] -%}
        {%- do sqlassoc.fail("option", "basket: the result has a column " ~ sqlassoc.shown(name) ~ " of its own. Rename it in a view or query.") -%}
    {%- endif -%}
    {%- do sqlassoc.read_type(run, "basket " ~ loop.index, name, "basket_" ~ loop.index) -%}
{%- endfor -%}
{%- do run.update(shape=tojson([run.types, run.item_type, run.options.basket, run.options.by])) -%}
{%- endmacro %}

{% macro store_recommendations(run) -%}
{%- do sqlassoc.plan_results(run) -%}
{%- do sqlassoc.begin_reading_base(run) -%}
{%- do run.update(stored={"": sqlassoc.recommendations(run)}) -%}
{%- do sqlassoc.count_rows(run) -%}
{%- do sqlassoc.store_run(run, []) -%}
{%- endmacro %}

{% macro read_hit_rate(run) -%}
{%- do sqlassoc.begin_reading_base(run) -%}
{%- do run.update(rates=sqlassoc.fetch_rows(run, "count hits", sqlassoc.hit_rate_query(run))[0]) -%}
{%- do sqlassoc.clean_up(run) -%}
{%- endmacro %}

{# Yields a relation of the source's rows with the base run's segment. #}
{% macro open_baskets(run) -%}
{%- do sqlassoc.read_rows(run) -%}
{{ sqlassoc.materialize(run, "find each row's segment",
    sqlassoc.rows_in_segments(run.rows, sqlassoc.stored(run.base, "total_data"), run.by_keys, ["segment"])) }}
{%- endmacro %}

{% macro recommendations(run) -%}
select {{ sqlassoc.segment_columns(run) }}
    {%- for name in run.options.basket or ["basket"] %}basket_{{ loop.index }} as {{ sqlassoc.identifier(name) }}, {% endfor -%}
    item, turn as {{ sqlassoc.identifier("rank") }}, score, antecedent
from ({{ sqlassoc.recommend_for(run, sqlassoc.open_baskets(run)) }}) as recommended
join {{ sqlassoc.stored(run.base, "total_data") }} as totals on totals.segment = recommended.segment
{%- endmacro %}

{% macro hit_rate_query(run) -%}
{%- set keys = run.basket_keys + ["segment"] -%}
{%- set split = sqlassoc.materialize(run, "hide one item", sqlassoc.rows_with_one_hidden(sqlassoc.open_baskets(run), keys)) -%}
{%- set recommended = sqlassoc.materialize(run, "recommend",
    sqlassoc.recommend_for(run, "(select * from " ~ split ~ " as split where not is_hidden)")) -%}
{{ sqlassoc.hit_rates(run.base, split, keys, recommended, run.options.k) }}
{%- endmacro %}

{# Yields (the basket keys, segment, item, turn, score, antecedent) for rows that carry their segment. #}
{% macro recommend_for(run, placed) -%}
{%- set base, k, keys = run.base, run.options.k, run.basket_keys + ["segment"] -%}
{%- set rows = sqlassoc.counted_rows(run, placed, keys) -%}
{%- set baskets = sqlassoc.materialize(run, "number baskets", sqlassoc.numbered_baskets(rows, keys)) -%}
{%- set rows = sqlassoc.materialize(run, "number rows", sqlassoc.rows_with_numbers(rows, baskets, keys)) -%}
{%- set offers = sqlassoc.materialize(run, "rank offers", sqlassoc.offers(base, run.options.rank_by, "true")) -%}
{%- set items = sqlassoc.materialize(run, "code offers", "select item, min(place) as code from " ~ offers ~ " as offers group by item") -%}
{%- set job = {"name": "Recommending", "n_rules": base.n_rules, "costs": sqlassoc.offer_costs(offers, baskets, k),
    "remedy": "Give fewer baskets at a time, mine with a lower max_length or a higher threshold"} -%}
{%- set matched = {} -%}
{%- do sqlassoc.match_baskets(run, dict(base.tree, longest=base.longest - 1), rows, job, matched) -%}
{%- set best = sqlassoc.materialize(run, "match offers", sqlassoc.best_offers(matched.holders, baskets,
    sqlassoc.materialize(run, "cut offers", sqlassoc.offers_by_depth(offers, items, baskets, k)),
    "(select basket_id, code from " ~ rows ~ " as source_rows join " ~ items ~ " as items on items.item = source_rows.item)", k)) -%}
select {{ keys | join(", ") }}, item, turn, score, antecedent
from {{ best }} as best
join {{ matched.stand_ins }} as stand_ins on stand_in = best.basket_id
join {{ baskets }} as baskets on baskets.basket_id = stand_ins.basket_id
join {{ offers }} as offers on offers.place = best.place
{%- endmacro %}

{# Yields the query for one basket, from a run's record alone. #}
{% macro one_basket_query(namespace, record, given) -%}
{%- set run, asked = {"namespace": namespace, "is_elsewhere": true}, {} -%}
{%- do sqlassoc.describe_run(run, record) -%}
{%- do sqlassoc.check_options(asked, {"k": given.k, "rank_by": given.rank_by}, "ranking_options") -%}
{%- do sqlassoc.check_segment(run, given.segment) -%}
{{ sqlassoc.offers_for_basket(run, given.basket, given.segment, asked.options.k, asked.options.rank_by) }}
{%- endmacro %}

{% macro check_segment(run, segment) -%}
{%- if segment | sort != (run.options.by or []) | sort -%}
    {%- do sqlassoc.refuse_option({"name": "segment"}, segment, "a value for each of " ~ (run.options.by or [])) -%}
{%- endif -%}
{%- endmacro %}
