{# Recommending from a stored run: check_recommendation, then in one transaction store_recommendations. #}

{% macro check_recommendation(db, options, source, base, given) %}
    {% do sqlassoc.check_into(options) %}
    {% set job = sqlassoc.check_application(sqlassoc.begin_job(db, "recommendations", options, source), base) %}
    {% do sqlassoc.formula_of_one_table(options.rank_by, base.options.measures) %}
    {% set types = dict(job.input.types) %}
    {% for name in job.options.basket or [] %}
        {% if name | lower in ["item", "rank", "score", "antecedent"] %}
            {% do sqlassoc.fail("option", "basket: the result has a column " ~ sqlassoc.shown(name)
                ~ " of its own. Rename your basket column in a view or query.") %}
        {% endif %}
        {% set type = sqlassoc.checked_type(job, "basket " ~ loop.index, name, "basket_" ~ loop.index) %}
        {% do types.update({"basket " ~ loop.index: sqlassoc.stored_type(type)}) %}
    {% endfor %}
    {% do return(dict(job, shape=tojson([types, job.item.name, job.options.basket, job.options.by]))) %}
{% endmacro %}

{% macro store_recommendations(job) %}
    {% set job = sqlassoc.with_base_held(sqlassoc.with_plan(job)) %}
    {% set baskets = sqlassoc.read_other_baskets(job) %}
    {% set tables = {"": sqlassoc.recommendations(job, baskets)} %}
    {% set baskets = sqlassoc.with_totals(job.db, baskets) %}
    {% do return(sqlassoc.publish(job, sqlassoc.new_results(tables, baskets.n_baskets, baskets.n_skipped_rows))) %}
{% endmacro %}

{# Returns the query of what the user gets. #}
{% macro recommendations(job, baskets) %}
    {% set placed = sqlassoc.place_in_segments(job, baskets, job.base.tables.total_data, ["segment"]) %}
    {% do return(sqlassoc.shown_recommendations(job, sqlassoc.recommend_for(job, baskets, placed))) %}
{% endmacro %}

{# Returns a query of (the basket keys, segment, item, turn, score, antecedent) for rows that carry their segment. #}
{% macro recommend_for(job, baskets, placed) %}
    {% set db, base, k, keys = job.db, job.base, job.options.k, job.input.basket_keys + ["segment"] %}
    {% set counted = sqlassoc.counted_rows(job, baskets, placed, keys) %}
    {% set numbered = sqlassoc.work_table(db, "number baskets", sqlassoc.numbered_baskets(counted, keys)) %}
    {% set rows = sqlassoc.work_table(db, "number rows", sqlassoc.rows_with_numbers(counted, numbered, keys)) %}
    {% set offers = sqlassoc.work_table(db, "rank offers", sqlassoc.offers(base, job.options.rank_by, "true")) %}
    {% set items = sqlassoc.work_table(db, "code offers", sqlassoc.offered_items(offers)) %}

    {# The longest itemsets are the antecedent of no rule. #}
    {% set tree = dict(sqlassoc.itemset_tree(base.tables.itemset_data, base.sizes), longest=base.sizes | length - 1) %}
    {% set matched = sqlassoc.match_baskets(job, tree, rows, {
        "name": "Recommending", "n_rules": base.record.n_rules, "costs": sqlassoc.offer_costs(offers, numbered, k),
        "remedy": "Give fewer baskets at a time, mine with a lower max_length or a higher threshold",
    }) %}
    {% set cut = sqlassoc.work_table(db, "cut offers", sqlassoc.offers_by_depth(offers, items, numbered, k)) %}
    {% set n_shares, shares = sqlassoc.shares_for(db, sqlassoc.dialect("rough_size", db, rows)), [] %}
    {% for share in range(n_shares) %}
        {% set holders = sqlassoc.share_of(matched.holders, "basket_id", share, n_shares) %}
        {% set held = sqlassoc.held_offers(sqlassoc.share_of(rows, "basket_id", share, n_shares), items) %}
        {% do shares.append(sqlassoc.best_offers(holders, numbered, cut, held, k)) %}
    {% endfor %}
    {% set best = sqlassoc.work_table(db, "match offers", sqlassoc.side_by_side(db, shares)) %}
    {% do return(sqlassoc.offers_for_each_basket(best, matched.stand_ins, numbered, offers, keys)) %}
{% endmacro %}

{% macro offers_for_each_basket(best, stand_ins, baskets, offers, keys) -%}
select {{ keys | join(", ") }}, item, turn, score, antecedent
from {{ best }} as best
join {{ stand_ins }} as stand_ins on stand_in = best.basket_id
join {{ baskets }} as baskets on baskets.basket_id = stand_ins.basket_id
join {{ offers }} as offers on offers.place = best.place
{%- endmacro %}

{% macro shown_recommendations(job, recommended) -%}
select {{ sqlassoc.shown_segment(job.options) }}
    {%- for name in job.options.basket or ["basket"] -%}
        basket_{{ loop.index }} as {{ sqlassoc.identifier(name) }},
    {% endfor -%}
    item, turn as {{ sqlassoc.identifier("rank") }}, score, antecedent
from ({{ recommended }}) as recommended
join {{ job.base.tables.total_data }} as totals on totals.segment = recommended.segment
{%- endmacro %}

{# Returns the query for one basket. `given` has its items as `basket`, its `segment`, `k` and `rank_by`. #}
{% macro one_basket_query(run, given) %}
    {% set asked = sqlassoc.checked_options({"k": given.k, "rank_by": given.rank_by}, sqlassoc.ranking_options()) %}
    {% do sqlassoc.check_segment(run, given.segment) %}
    {% do return(sqlassoc.offers_for_basket(run, given.basket, given.segment, asked.k, asked.rank_by)) %}
{% endmacro %}
