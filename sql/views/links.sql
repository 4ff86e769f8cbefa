{# Links: pairs of items, judged against what baskets of the same sizes would give, and with repeat buyers
   discounted. features/links.sql has the expected count's formula, and features/customer.sql the discount. #}

{# A link must be surely this many times stronger or weaker than expected to be worth acting on. #}
{% macro notable_lift() %}{% do return(1.25) %}{% endmacro %}

{# `more` are further columns of `link_tables`. #}
{% macro links_view(run, more=[]) -%}
{%- set options, known = run.options, sqlassoc.formulas_of(["lift", "phi"]) -%}
{%- set categories = ["category_a", "category_b"] if options.category else [] -%}
{%- set names = ["item_a", "item_b", "label_a", "label_b"] + categories -%}
{%- set extras = ["n_customers", "top_customer_share"] if options.customer else [] -%}
{%- set discounted = "(f11 / repeats)" -%}
{%- set formulas = {
    "lift": known.lift, "phi": known.phi, "expected_count": "expected",
    "adjusted_lift": sqlassoc.divide("f11", "expected"),
    "adjusted_lift_low": sqlassoc.divide(sqlassoc.poisson_low(discounted), "expected / repeats"),
    "adjusted_lift_high": sqlassoc.divide(sqlassoc.poisson_high(discounted), "expected / repeats"),
    "adjusted_phi": "n * (f11 - expected) / nullif(sqrt((r1 * r0) * (c1 * c0)), 0)",
    "excess_count": "f11 - expected",
    "verdict": sqlassoc.verdict(),
} -%}
{%- if options.value %}{% do formulas.update(excess_value="(f11 - expected) * value_a_basket") %}{% endif -%}
{%- for name in extras %}{% do formulas.update({name: name}) %}{% endfor -%}
{%- set passed = ["expected", "repeats", "quantile"] + extras + (["value_a_basket"] if options.value else []) -%}
{%- set pairs = sqlassoc.counted_pairs(run) if options.negative else sqlassoc.frequent_pairs_of(run) -%}
{%- set columns = sqlassoc.segment_columns(options) + names + ["f11"] + more -%}
{{ sqlassoc.scored(sqlassoc.with_expected_counts(run, pairs), columns, formulas, passed) }}
{%- endmacro %}

{# Yields the relation of `link_tables` with the column `expected`. #}
{% macro with_expected_counts(run, pairs) -%}
{%- set expected = "greatest(coalesce(" ~ sqlassoc.dialect("inner_product", "shares_a", "shares_b") ~ " - "
    ~ sqlassoc.dialect("inner_product", "spreads_a", "spreads_b") ~ ", 0), 0)" -%}
({{ sqlassoc.dialect("with_column_computed_once", sqlassoc.link_tables(run, pairs), "expected", expected) }})
{%- endmacro %}

{# Yields a relation of some `frequent_pairs_of` a run, with all else that is stored of them and of their items. #}
{% macro link_tables(run, pairs) -%}
{%- set options, tables = run.options, run.tables -%}
(select pairs.*, profile_a.shares as shares_a, profile_b.shares as shares_b, profile_a.spreads as spreads_a,
    profile_b.spreads as spreads_b, coalesce(profile_a.quantile, {{ sqlassoc.any_quantile() }}) as quantile
    {%- if options.category %}, category_a.category as category_a, category_b.category as category_b{% endif %}
    {%- if options.value %},
    coalesce(together.mean_amount, alone_a.mean_amount + alone_b.mean_amount) as value_a_basket
    {%- endif %}
from {{ pairs }} as pairs
left join {{ tables.size_data }} as profile_a on profile_a.id = high_id
left join {{ tables.size_data }} as profile_b on profile_b.id = low_id
{%- for side in ["a", "b"] if options.category %}
left join {{ tables.category_data }} as category_{{ side }} on category_{{ side }}.item = item_{{ side }}
{%- endfor %}
{%- if options.value %}
left join {{ tables.value_data }} as together on together.parent = high_id and together.code = low_id
left join {{ tables.value_data }} as alone_a on alone_a.parent = -1 and alone_a.code = high_id
left join {{ tables.value_data }} as alone_b on alone_b.parent = -1 and alone_b.code = low_id
{%- endif %})
{%- endmacro %}

{# Without a basket of two items, a segment has no profiles, and expects no pair whatever the quantile. #}
{% macro any_quantile() %}2{% endmacro %}

{# Yields a relation of the frequent pairs: (the `by` columns, the items and their labels, their ids as high_id and
   low_id, the cells, then `buyer_columns`). #}
{% macro frequent_pairs_of(run) -%}
{%- set itemsets, shown = run.tables.itemset_data, "p." ~ sqlassoc.shown_items(run) -%}
(select {{ sqlassoc.stored_segment(run.options, "p") }}
    {%- for side, place in {"a": 1, "b": 2}.items() %}
    {{ sqlassoc.dialect("element", "p.items", place) }} as item_{{ side }},
    {{ sqlassoc.as_string(sqlassoc.dialect("element", shown, place)) }} as label_{{ side }},
    {%- endfor %}
    {{ sqlassoc.counts_of_pair(run) }}
from {{ itemsets }} as p
join {{ itemsets }} as x on x.id = p.parent and x.length = 1
join {{ itemsets }} as y on y.id = p.code and y.length = 1
{{ sqlassoc.buyers_join(run, "p.id") }}
where p.length = 2)
{%- endmacro %}

{# Yields those columns from high_id on, for the pair `p` of the items `x` and `y`. #}
{% macro counts_of_pair(run) -%}
p.parent as high_id, p.code as low_id, p.support_count as f11, x.support_count - p.support_count as f10,
    y.support_count - p.support_count as f01, p.n - x.support_count - y.support_count + p.support_count as f00,
    {{ sqlassoc.buyer_columns(run.options, "buyers") }}
{%- endmacro %}

{# Yields the columns item_a, label_a, item_b and label_b, for the items `x` and `y`. #}
{% macro names_of_pair(run) -%}
{%- for side, alias in {"a": "x", "b": "y"}.items() -%}
    {{ sqlassoc.only(alias ~ ".items") }} as item_{{ side }},
    {{ sqlassoc.as_string(sqlassoc.only(alias ~ "." ~ sqlassoc.shown_items(run))) }} as label_{{ side }}
    {{- ",\n    " if loop.first }}
{%- endfor -%}
{%- endmacro %}

{# Yields the relation of `frequent_pairs_of` for each two frequent items. #}
{% macro counted_pairs(run) -%}
{%- set columns -%}
{{ sqlassoc.names_of_pair(run) }},
greatest(x.id, y.id) as high_id, least(x.id, y.id) as low_id, {{ sqlassoc.buyer_columns(run.options, "p") }}
{%- endset -%}
{{ sqlassoc.pair_tables(run, columns, sqlassoc.are_in_order(run)) }}
{%- endmacro %}

{# The first verdict that fits. #}
{% macro verdict() -%}
{%- set count, expected, by_chance = "(f11 / repeats)", "(expected / repeats)", "(r1 * c1 / nullif(n, 0) / repeats)" -%}
case when {{ sqlassoc.is_surely_more(count, expected) }} then 'complement'
    when {{ sqlassoc.is_surely_fewer(count, expected) }} then 'substitute'
    when {{ sqlassoc.is_surely_more("f11", "expected") }}
        or {{ sqlassoc.is_surely_fewer("f11", "expected") }} then 'few customers'
    when {{ sqlassoc.is_surely_more(count, by_chance) }}
        or {{ sqlassoc.is_surely_fewer(count, by_chance) }} then 'basket size'
    else 'weak' end
{%- endmacro %}

{% macro is_surely_more(count, expected) -%}
{{ sqlassoc.poisson_low(count) }} > {{ sqlassoc.notable_lift() }} * {{ expected }}
{%- endmacro %}

{% macro is_surely_fewer(count, expected) -%}
{{ sqlassoc.poisson_high(count) }} * {{ sqlassoc.notable_lift() }} < {{ expected }}
{%- endmacro %}

{# Byar's bounds on the mean of a Poisson count, at the column `quantile`. Far out they are a little wider than
   the exact ones. #}
{% macro poisson_low(count) -%}
case when {{ count }} > 0
    then {{ count }} * power(greatest(1 - 1 / (9 * {{ count }}) - quantile / (3 * sqrt({{ count }})), 0), 3) else 0 end
{%- endmacro %}

{% macro poisson_high(count) -%}
({{ count }} + 1) * power(1 - 1 / (9 * ({{ count }} + 1)) + quantile / (3 * sqrt({{ count }} + 1)), 3)
{%- endmacro %}
