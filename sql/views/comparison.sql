{# What `compare` adds to a run. #}

{# Yields the run's threshold and some higher ones: (segment, min_count). #}
{% macro rising_thresholds(run) -%}
select {{ (["segment"] + run.by_keys) | join(", ") }}, min_count * factor as min_count
from {{ sqlassoc.stored(run, "total_data") }} as totals
cross join (values (1), (2), (5), (10), (20), (50), (100)) as factors (factor)
where min_count * factor <= n
{%- endmacro %}

{# Spearman's correlation of each two measures, over the rules that reach a threshold and have all of
   the measures. Tied rules share the mean of their ranks. Names that the run no longer has are left out. #}
{% macro agreement_view(run, names) -%}
{%- set known, formulas = {}, {"rule_count": "f11"} -%}
{%- do sqlassoc.all_formulas(run, known) -%}
{%- set names = names | select("in", known) | list or ["support"] -%}
{%- for name in names %}{% do formulas.update({"m" ~ loop.index: known[name]}) %}{% endfor -%}
{%- set numbers, products = range(1, names | length + 1), [] -%}
{%- for a in numbers %}{% for b in numbers %}{% do products.append("sum(rank_" ~ [a, b] | min ~ " * rank_" ~ [a, b] | max ~ ")") %}{% endfor %}{% endfor -%}
select {{ sqlassoc.segment_columns(run) }}min_count, names_a.name as measure_a, names_b.name as measure_b, n_rules,
    {{ sqlassoc.rank_product("a", "b", names) }} / nullif(sqrt(
        {{ sqlassoc.rank_product("a", "a", names) }} * {{ sqlassoc.rank_product("b", "b", names) }}), 0) as spearman
from (
    select {{ (run.by_keys + ["min_count"]) | join(", ") }}, count(*) as n_rules,
        {{ sqlassoc.dialect("array", products | join(", ")) }} as products
    from (
        select thresholds.*
        {%- for number in numbers %},
            {#- The first and the last place of a tie, less their mean over all rules. #}
            {{ sqlassoc.dialect("double", "rank() over by_" ~ number ~ " + count(*) over by_" ~ number
                ~ " - count(*) over (partition by thresholds.segment, min_count) - 1") }} as rank_{{ number }}
        {%- endfor %}
        from ({{ sqlassoc.judged_rules(run, ["segment"], formulas) }}) as rules
        join ({{ sqlassoc.rising_thresholds(run) }}) as thresholds
            on thresholds.segment = rules.segment and rule_count >= min_count
        where {% for number in numbers %}m{{ number }} is not null{{ " and " if not loop.last }}{% endfor %}
        window {% for number in numbers %}by_{{ number }} as (partition by thresholds.segment, min_count order by m{{ number }} asc){{ ",\n            " if not loop.last }}{% endfor %}
    ) as ranks
    group by {{ (["segment"] + run.by_keys) | join(", ") }}, min_count
    having count(*) > 1
) as segment_sums
{%- for side in ["a", "b"] %}
cross join (values {% for name in names %}({{ loop.index }}, {{ sqlassoc.literal(name) }}){{ ", " if not loop.last }}{% endfor %}) as names_{{ side }} (number, name)
{%- endfor %}
where names_a.number <> names_b.number
{%- endmacro %}

{% macro rank_product(left, right, names) -%}
{{ sqlassoc.dialect("element", "products", "(names_" ~ left ~ ".number - 1) * " ~ names | length ~ " + names_" ~ right ~ ".number") }}
{%- endmacro %}

{# The share of negative, independent and positive pairs that each threshold removes. #}
{% macro pruning_view(run) -%}
select {{ sqlassoc.segment_columns(run) }}min_count, correlation, count(*) as n_pairs, count(case when f11 < min_count then 1 end) as n_removed,
    {{ sqlassoc.dialect("double", "count(case when f11 < min_count then 1 end)") }} / count(*) as share_removed
from ({{ sqlassoc.scored(sqlassoc.pair_tables(run, "x.id", "x.id < y.id"), ["segment", "f11"],
    {"correlation": sqlassoc.correlation()}) }}) as pairs
join ({{ sqlassoc.rising_thresholds(run) }}) as thresholds on thresholds.segment = pairs.segment
group by {{ (["thresholds.segment"] + run.by_keys) | join(", ") }}, min_count, correlation
{%- endmacro %}
