{# The chance that a chi-squared variable with `df` degrees of freedom is above x, to about 1e-11. Both are columns,
   but neither may be called x or j. With a = df / 2 and z = x / 2, it is a series in the incomplete gamma function
   whose terms only fall: upwards from a if z is below a, and else downwards. An odd df ends in erfc. #}
{% macro chi_squared_tail(x, df) -%}
{%- set a, z = "(" ~ sqlassoc.dialect("double", df) ~ " / 2)", "(" ~ x ~ " / 2)" -%}
{%- set n_terms = "ceil(9 * sqrt(" ~ a ~ ") + 40)" -%}
{%- set ln_term = "(" ~ a ~ " - 1) * ln(" ~ z ~ ") - " ~ z ~ " - " ~ sqlassoc.ln_gamma(a) -%}
{%- set upwards = sqlassoc.dialect("sum_of_products", "(" ~ z ~ " / (" ~ a ~ " + j))", n_terms) -%}
{%- set falling = "(case when " ~ a ~ " - j >= 2 then (" ~ a ~ " - j - 1) / " ~ z ~ " else 0 end)" -%}
{%- set n_falling = "least(greatest(floor(" ~ a ~ ") - 1, 0), " ~ n_terms ~ ")" -%}
{%- set downwards = sqlassoc.dialect("sum_of_products", falling, n_falling) -%}
case when {{ x }} is null or {{ df }} < 1 then null
    when {{ x }} < 1e-20 then 1
    when {{ z }} < {{ a }} then 1 - {{ sqlassoc.small_exp(ln_term ~ " + ln(" ~ upwards ~ ")") }}
    else case when {{ df }} % 2 = 1 then {{ sqlassoc.erfc("sqrt(" ~ z ~ ")") }} else 0 end
        + case when {{ df }} > 1 then {{ sqlassoc.small_exp(ln_term ~ " + ln(1 + " ~ downwards ~ ")") }} else 0 end end
{%- endmacro %}

{# Stirling's series, taken `shift` further up, where it is exact to 1e-11. #}
{% macro ln_gamma(a, shift=12) -%}
{%- set x = "(" ~ a ~ " + " ~ shift ~ ")" -%}
(({{ x }} - 0.5) * ln({{ x }}) - {{ x }} + ln(2 * pi()) / 2
    + (105 - (3.5 - 1 / ({{ x }} * {{ x }})) / ({{ x }} * {{ x }})) / (1260 * {{ x }})
    - ln({% for step in range(shift) %}({{ a }} + {{ step }}){{ " * " if not loop.last }}{% endfor %}))
{%- endmacro %}
