{# What `compare` adds to a run. #}

{# Yields the run's threshold and some higher ones: (segment, min_count). #}
{% macro rising_thresholds(run) -%}
select segment, {{ sqlassoc.stored_segment(run.options) }}min_count * factor as min_count
from {{ run.tables.total_data }} as totals
cross join (values (1), (2), (5), (10), (20), (50), (100)) as factors (factor)
where min_count * factor <= n
{%- endmacro %}

{# Spearman's correlation of each two measures, over the rules that reach a threshold and have all of
   the measures. Names that the run no longer has are left out. #}
{% macro agreement_view(run, names) -%}
{%- set known = sqlassoc.all_formulas(run.options.measures) -%}
{%- set names = names | select("in", known) | list or ["support"] -%}
{%- set formulas, products = [], [] -%}
{%- for name in names -%}
    {%- set a = loop.index -%}
    {%- do formulas.append(known[name]) -%}
    {%- for b in range(1, names | length + 1) -%}
        {%- do products.append("sum(rank_" ~ [a, b] | min ~ " * rank_" ~ [a, b] | max ~ ")") -%}
    {%- endfor -%}
{%- endfor -%}
select {{ sqlassoc.shown_segment(run.options) }}min_count, names_a.name as measure_a, names_b.name as measure_b,
    n_rules, {{ sqlassoc.rank_product("a", "b", names) }} / nullif(sqrt(
        {{ sqlassoc.rank_product("a", "a", names) }} * {{ sqlassoc.rank_product("b", "b", names) }}), 0) as spearman
from (
    select {{ sqlassoc.stored_segment(run.options) }}min_count, count(*) as n_rules,
        {{ sqlassoc.dialect("array", products | join(", ")) }} as products
    from ({{ sqlassoc.centred_ranks(run, formulas) }}) as ranks
    group by segment, {{ sqlassoc.stored_segment(run.options) }}min_count
    having count(*) > 1
) as segment_sums
{%- for side in ["a", "b"] %}
cross join (values
    {% for name in names %}({{ loop.index }}, {{ sqlassoc.literal(name) }}){{ ", " if not loop.last }}{% endfor %}
) as names_{{ side }} (number, name)
{%- endfor %}
where names_a.number <> names_b.number
{%- endmacro %}

{# Yields each rule once for each threshold that it reaches: (the threshold's columns, rank_1, rank_2, …).
   A rank is the first plus the last place of the rules that tie, less the mean of that over all rules. #}
{% macro centred_ranks(run, formulas) -%}
{%- set columns, numbers = {"rule_count": "f11"}, range(1, formulas | length + 1) -%}
{%- for formula in formulas %}{% do columns.update({"m" ~ loop.index: formula}) %}{% endfor -%}
{%- set peers = "partition by thresholds.segment, min_count" -%}
select thresholds.*
{%- for number in numbers %},
    {{ sqlassoc.dialect("double",
        "rank() over by_" ~ number ~ " + count(*) over by_" ~ number ~ " - count(*) over (" ~ peers ~ ") - 1") }}
        as rank_{{ number }}
{%- endfor %}
from ({{ sqlassoc.judged_rules(run, ["segment"], columns) }}) as rules
join ({{ sqlassoc.rising_thresholds(run) }}) as thresholds
    on thresholds.segment = rules.segment and rule_count >= min_count
where {% for number in numbers %}m{{ number }} is not null{{ " and " if not loop.last }}{% endfor %}
window {% for number in numbers -%}
    by_{{ number }} as ({{ peers }} order by m{{ number }} asc){{ ",\n    " if not loop.last }}
{%- endfor %}
{%- endmacro %}

{% macro rank_product(left, right, names) -%}
{%- set place = "(names_" ~ left ~ ".number - 1) * " ~ names | length ~ " + names_" ~ right ~ ".number" -%}
{{ sqlassoc.dialect("element", "products", place) }}
{%- endmacro %}

{# The share of negative, independent and positive pairs that each threshold removes. #}
{% macro pruning_view(run) -%}
select {{ sqlassoc.shown_segment(run.options) }}min_count, correlation, count(*) as n_pairs,
    count(case when f11 < min_count then 1 end) as n_removed,
    {{ sqlassoc.dialect("double", "count(case when f11 < min_count then 1 end)") }} / count(*) as share_removed
from ({{ sqlassoc.scored(sqlassoc.pair_tables(run, "x.id", "x.id < y.id"), ["segment", "f11"],
    {"correlation": sqlassoc.correlation()}) }}) as pairs
join ({{ sqlassoc.rising_thresholds(run) }}) as thresholds on thresholds.segment = pairs.segment
group by thresholds.segment, {{ sqlassoc.stored_segment(run.options) }}min_count, correlation
{%- endmacro %}
