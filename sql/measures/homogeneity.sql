{# Whether a rule has the same odds ratio in several strata, such as stores or months. An odds ratio does not change
   when an item merely sells more. These are expressions over one stratum's doubles f11, r1, c1 and n, under names that
   end in `suffix`, and over the strata's common `ratio`, which is Mantel and Haenszel's. #}

{# Returns the two terms whose sums give that ratio: (above, below). #}
{% macro ratio_terms(suffix="") %}
    {% set f11, r1, c1, n = sqlassoc.stratum_terms(suffix) %}
    {% do return((
        "%s * (%s - %s - %s + %s) / greatest(%s, 1)" | format(f11, n, r1, c1, f11, n),
        "(%s - %s) * (%s - %s) / greatest(%s, 1)" | format(r1, f11, c1, f11, n),
    )) %}
{% endmacro %}

{% macro stratum_terms(suffix) %}
    {% do return(("f11" ~ suffix, "r1" ~ suffix, "c1" ~ suffix, "n" ~ suffix)) %}
{% endmacro %}

{# A ratio of 0 or infinity fits all strata exactly, so there is nothing to test. #}
{% macro common_ratio(above, below) %}nullif({{ above }}, 0) / nullif({{ below }}, 0){% endmacro %}

{# The f11 that gives the stratum the common ratio. It is NULL where a side is in all baskets or in none, as such
   a stratum has no odds ratio. #}
{% macro fitted_count(suffix="") -%}
{%- set f11, r1, c1, n = sqlassoc.stratum_terms(suffix) -%}
{%- set slope = "((ratio - 1) * (%s + %s) + %s)" | format(r1, c1, n) -%}
case when least({{ r1 }}, {{ c1 }}) > 0 and greatest({{ r1 }}, {{ c1 }}) < {{ n }} then 2 * ratio * {{ r1 }} * {{ c1 }}
    / nullif({{ slope }} + sqrt(abs({{ slope }} * {{ slope }} + 4 * (1 - ratio) * ratio * {{ r1 }} * {{ c1 }})), 0) end
{%- endmacro %}

{# Returns the stratum's terms, given its column `fitted`: (variance, pearson, deviance). The sum of `pearson` is
   Breslow and Day's statistic. One basket where hardly any was expected can make that huge, but not the deviance. #}
{% macro misfit_terms(suffix="") %}
    {% set f11, r1, c1, n = sqlassoc.stratum_terms(suffix) %}
    {% set fitted, inverses, logs = "fitted" ~ suffix, [], [] %}
    {% for cell in ["%s", r1 ~ " - %s", c1 ~ " - %s", n ~ " - " ~ r1 ~ " - " ~ c1 ~ " + %s"] %}
        {% set observed, expected = "(" ~ cell | format(f11) ~ ")", "(abs(" ~ cell | format(fitted) ~ ") + 1e-100)" %}
        {% do inverses.append("1 / " ~ expected) %}
        {% do logs.append(observed ~ " * ln(greatest(" ~ observed ~ ", 1) / " ~ expected ~ ")") %}
    {% endfor %}
    {% set precision = "(" ~ inverses | join(" + ") ~ ")" %}
    {% do return({
        "variance": "1 / " ~ precision,
        "pearson": "(%s - %s) * (%s - %s) * %s" | format(f11, fitted, f11, fitted, precision),
        "deviance": "2 * (" ~ logs | join(" + ") ~ ")",
    }) %}
{% endmacro %}
