{# The terms that measures are written in. All are doubles, taken from the integer cells. #}

{# Yields f11 * f00 - f10 * f01 as a double. It is taken in integers, as it cancels badly in doubles.
   Below `few` baskets a bigint holds the products, and is much faster. #}
{% macro determinant(f11, f10, f01, f00, few=6000000000) -%}
case when {{ f11 }} + {{ f10 }} + {{ f01 }} + {{ f00 }} < {{ few }}
    then cast({{ f11 }} * {{ f00 }} - {{ f10 }} * {{ f01 }} as {{ sqlassoc.dialect("double_type") }})
    else cast({{ sqlassoc.dialect("wide_integer", f11) }} * {{ f00 }}
        - {{ sqlassoc.dialect("wide_integer", f10) }} * {{ f01 }} as {{ sqlassoc.dialect("double_type") }}) end
{%- endmacro %}

{# Returns the basic terms, as SQL over four bigint expressions: the cells, the row sums r1 and r0, the column
   sums c1 and c0, the total n and the determinant d. #}
{% macro basic_terms(f11, f10, f01, f00) %}
    {% set double, terms = sqlassoc.dialect("double_type"), {} %}
    {% for term, cells in {
        "f11": [f11], "f10": [f10], "f01": [f01], "f00": [f00], "n": [f11, f10, f01, f00],
        "r1": [f11, f10], "r0": [f01, f00], "c1": [f11, f01], "c0": [f10, f00],
    }.items() %}
        {% do terms.update({term: "cast(" ~ cells | join(" + ") ~ " as " ~ double ~ ")"}) %}
    {% endfor %}
    {% do return(dict(terms, d=sqlassoc.determinant(f11, f10, f01, f00))) %}
{% endmacro %}

{# Returns the derived terms in layers, each a mapping from names to formulas that read only earlier layers.

   g11, g10, g01, g00   a cell's deviance, f ln(f / e) - f + e, where e is its expected count
   hr, hc               n times the entropy of the rows and of the columns, in nats
   ln_tail, p_beyond, is_upper, q99   see exact_tests.sql
   x2, z                chi-squared, and the root of half of it #}
{% macro derived_terms() %}
    {% set first, second, third, fourth = sqlassoc.exact_test_terms() %}
    {% set excesses, deviances = {}, {} %}
    {% for cell, margins, excess in [
        ("11", "r1 * c1", "d"), ("10", "r1 * c0", "-d"), ("01", "r0 * c1", "-d"), ("00", "r0 * c0", "d"),
    ] %}
        {% set f, v = "f" ~ cell, "v" ~ cell %}
        {% do excesses.update({v: sqlassoc.formula(excess ~ " / greatest(n * " ~ f ~ " + " ~ margins ~ ", 1)")}) %}
        {% do deviances.update({"g" ~ cell: sqlassoc.formula(sqlassoc.deviance(f, margins, excess, v), [v])}) %}
    {% endfor %}
    {% set first = dict(excesses, x2=sqlassoc.formula("n * d * d / nullif((r1 * r0) * (c1 * c0), 0)"),
        hr=sqlassoc.formula(sqlassoc.entropy("r1", "r0")),
        hc=sqlassoc.formula(sqlassoc.entropy("c1", "c0")), **first) %}
    {% do return([first, dict(deviances, z=sqlassoc.formula("sqrt(x2 / 2)", ["x2"]), **second), third, fourth]) %}
{% endmacro %}

{# Near independence the logarithm cancels, so a series in v = (f - e) / (f + e) takes over (Loader 2000). #}
{% macro deviance(f, margins, excess, v) -%}
case when abs({{ v }}) < 0.01
    then {{ v }} * ({{ excess }} / greatest(n, 1)
        + 2 * {{ f }} * {{ v }} * {{ v }} * (35 + {{ v }} * {{ v }} * (21 + 15 * {{ v }} * {{ v }})) / 105)
    else {{ f }} * ln(greatest(n * {{ f }}, 1) / greatest({{ margins }}, 1)) - ({{ excess }}) / greatest(n, 1) end
{%- endmacro %}

{% macro entropy(a, b) -%}
{{ a }} * ln(greatest(n, 1) / greatest({{ a }}, 1)) + {{ b }} * ln(greatest(n, 1) / greatest({{ b }}, 1))
{%- endmacro %}

{# exp that underflows to 0, where PostgreSQL would raise an error. #}
{% macro small_exp(x) -%}
case when {{ x }} < -744 then 0 else exp({{ x }}) end
{%- endmacro %}

{# erfc(z) for z >= 0, to about 1e-13. DuckDB and PostgreSQL before 16 have none.
   It is the trapezoid rule with step 1/2 on erfc's integral (Chiarella and Reichel 1968). #}
{% macro erfc(z) %}{{ sqlassoc.dialect("applied", sqlassoc.erfc_formula, z) }}{% endmacro %}

{% macro erfc_formula(z) -%}
{%- set nodes -%}
    {%- for step in range(1, 13) -%}
        {%- set square = sqlassoc.double_literal(step * step / 4) -%}
        exp(-{{ square }}) / ({{ square }} + {{ z }} * {{ z }}){{ " + " if not loop.last }}
    {%- endfor -%}
{%- endset -%}
case when {{ z }} < 0.05
    then 1 - {{ z }} * (210 - {{ z }} * {{ z }} * (70 - {{ z }} * {{ z }} * (21 - 5 * {{ z }} * {{ z }})))
        / (105 * sqrt(pi()))
    when {{ z }} > 27.2 then 0
    else exp(-{{ z }} * {{ z }} + ln({{ z }} / pi() * (0.5 / ({{ z }} * {{ z }}) + {{ nodes }})))
        + case when {{ z }} < 2 * pi() then 2 / (1 - exp(4 * pi() * {{ z }})) else 0 end end
{%- endmacro %}

{% macro chi_squared_p_sql() -%}
{{ sqlassoc.erfc("z") }}
{%- endmacro %}
