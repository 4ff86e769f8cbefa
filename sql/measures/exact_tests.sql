{# Fisher's exact test. X is the hypergeometric count in f11 when the margins are fixed.
   One probability comes from Loader's saddle-point form, which stays accurate where differences of
   lgamma do not, and the tail from the ratios of successive probabilities.

   is_upper   whether f11 lies above X's mode; the tail on that side is the small one
   beyond     the probability past f11 on that side, over the probability of f11
   ln_point   the logarithm of Pr(X = f11)
   ln_tail    the logarithm of Pr(X >= f11) if is_upper, else of Pr(X <= f11)
   p_beyond   the same tail without f11
   q99        the least q with Pr(X <= q) >= 0.99 #}
{% macro exact_test_terms() %}
    {% set formula = sqlassoc.formula %}
    {% set outward, mode = ["fall_a", "fall_b", "rise_a", "rise_b"], ["m11", "m10", "m01", "m00"] %}
    {% set first = {
        "is_upper": formula("f11 * f00 > (f10 + 1) * (f01 + 1)"),
        "sd": formula("sqrt((r1 * r0) * (c1 * c0) / greatest(n * n * n, 1))"),
        "m11": formula("least(greatest(floor((r1 + 1) * (c1 + 1) / (n + 2)), f11 - f00), r1, c1)"),
    } %}
    {# Going outward, two cells fall and two rise. m11 to m00 is the table at the mode. #}
    {% set second = {
        "fall_a": formula("case when is_upper then f10 else f11 end", ["is_upper"]),
        "fall_b": formula("case when is_upper then f01 else f00 end", ["is_upper"]),
        "rise_a": formula("case when is_upper then f11 else f10 end", ["is_upper"]),
        "rise_b": formula("case when is_upper then f00 else f01 end", ["is_upper"]),
        "m10": formula("r1 - m11", ["m11"]),
        "m01": formula("c1 - m11", ["m11"]),
        "m00": formula("r0 - c1 + m11", ["m11"]),
    } %}
    {% set third = {
        "beyond": formula(sqlassoc.tail_sum(*outward), outward + ["sd"]),
        "above_mode": formula(sqlassoc.tail_sum("m10", "m01", "m11", "m00"), mode + ["sd"]),
        "below_mode": formula(sqlassoc.tail_sum("m11", "m00", "m10", "m01"), mode + ["sd"]),
        "ln_point": formula(sqlassoc.ln_point(), ["sd", "g11", "g10", "g01", "g00"]),
    } %}
    {% set p_beyond = "case when beyond = 0 then 0 else " ~ sqlassoc.small_exp("ln_point + ln(beyond)") ~ " end" %}
    {% set fourth = {
        "ln_tail": formula("least(ln_point + ln(1 + beyond), 0)", ["ln_point", "beyond"]),
        "p_beyond": formula(p_beyond, ["ln_point", "beyond"]),
        "q99": formula(sqlassoc.quantile_99(), mode + ["sd", "above_mode", "below_mode"]),
    } %}
    {% do return([first, second, third, fourth]) %}
{% endmacro %}

{% macro ln_point() -%}
case when sd = 0 then 0 else {{ sqlassoc.stirling_remainders("r1, r0, c1, c0") }}
    - {{ sqlassoc.stirling_remainders("n, f11, f10, f01, f00") }} - (g11 + g10 + g01 + g00) end
{%- endmacro %}

{# It lies within 3 sd and a few steps of the mode. The last digit keeps a tail of exactly 1% on the right side. #}
{% macro quantile_99() -%}
m11 + {{ sqlassoc.dialect("terms_to_reach", sqlassoc.tail_ratio("m10", "m01", "m11", "m00", "j"),
    "least(m10, m01, ceil(3 * sd + 8))", "above_mode - 0.0100000000001 * (1 + above_mode + below_mode)") }}
{%- endmacro %}

{# The probability j + 1 steps out from a table, over the probability j steps out. #}
{% macro tail_ratio(fall_a, fall_b, rise_a, rise_b, j) -%}
(({{ fall_a }} - {{ j }}) * ({{ fall_b }} - {{ j }})
    / (({{ rise_a }} + {{ j }} + 1) * ({{ rise_b }} + {{ j }} + 1)))
{%- endmacro %}

{# Sums a tail until the rest is below 1e-13 of it: the ratios only fall, and by 8 sd all is gone. #}
{% macro tail_sum(fall_a, fall_b, rise_a, rise_b) -%}
{%- set ratio = sqlassoc.tail_ratio(fall_a, fall_b, rise_a, rise_b, "j") -%}
{%- set first = sqlassoc.tail_ratio(fall_a, fall_b, rise_a, rise_b, "0") -%}
{{ sqlassoc.dialect("sum_of_products", ratio, "least(" ~ fall_a ~ ", " ~ fall_b ~ ", ceil(8 * sd + 16),"
    ~ " ceil(1 + 36 / greatest(-ln(greatest(" ~ first ~ ", 1e-99)), 1e-9)))") }}
{%- endmacro %}

{# Sums ln(x!) - x ln(x) + x over some counts. From 20 up, four terms of Stirling's series are exact to a double. #}
{% macro stirling_remainders(counts) -%}
{%- set remainder -%}
case when x < 20 then ln({{ sqlassoc.dialect("double", "factorial(cast(x as integer))") }}) - x * ln(greatest(x, 1)) + x
    else ln(2 * pi() * x) / 2 + (420 - (14 - (4 - 3 / (x * x)) / (x * x)) / (x * x)) / (5040 * x) end
{%- endset -%}
{{ sqlassoc.dialect("sum_over", counts, remainder) }}
{%- endmacro %}

{% macro fisher_p_sql() -%}
case when is_upper then {{ sqlassoc.small_exp("ln_tail") }} else 1 - p_beyond end
{%- endmacro %}

{% macro fisher_log10_p_sql() -%}
case when is_upper then ln_tail / ln(10e0) when p_beyond > 1e-5 then log10(1 - p_beyond)
    when p_beyond > 1e-300 then -p_beyond * (1 + p_beyond / 2) / ln(10e0) else 0 end
{%- endmacro %}

{% macro fisher_p_negative_sql() -%}
case when is_upper then 1 - p_beyond else {{ sqlassoc.small_exp("ln_tail") }} end
{%- endmacro %}

{% macro hyper_confidence_sql() -%}
case when is_upper then 1 - {{ sqlassoc.small_exp("ln_tail") }} else p_beyond end
{%- endmacro %}
