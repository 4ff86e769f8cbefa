{# The terms that measures are written in. All are doubles, taken from the integer cells. #}

{# Yields f11 * f00 - f10 * f01 as a double. It is taken in integers, as it cancels badly in doubles.
   Below 6 billion baskets a bigint holds the products, and is much faster. #}
{% macro determinant(f11, f10, f01, f00) -%}
case when {{ f11 }} + {{ f10 }} + {{ f01 }} + {{ f00 }} < 6000000000
    then cast({{ f11 }} * {{ f00 }} - {{ f10 }} * {{ f01 }} as {{ sqlassoc.dialect("double_type") }})
    else cast({{ sqlassoc.dialect("wide_integer", f11) }} * {{ f00 }}
        - {{ sqlassoc.dialect("wide_integer", f10) }} * {{ f01 }} as {{ sqlassoc.dialect("double_type") }}) end
{%- endmacro %}

{# Adds to `terms` the cells, the row sums r1 and r0, the column sums c1 and c0, the total n and the
   determinant d, as SQL over four bigint expressions. #}
{% macro basic_terms(terms, f11, f10, f01, f00) -%}
{%- set double = sqlassoc.dialect("double_type") -%}
{%- for term, cells in {
    "f11": [f11], "f10": [f10], "f01": [f01], "f00": [f00], "n": [f11, f10, f01, f00],
    "r1": [f11, f10], "r0": [f01, f00], "c1": [f11, f01], "c0": [f10, f00],
}.items() -%}
    {%- do terms.update({term: "cast(" ~ cells | join(" + ") ~ " as " ~ double ~ ")"}) -%}
{%- endfor -%}
{%- do terms.update(d=sqlassoc.determinant(f11, f10, f01, f00)) -%}
{%- endmacro %}

{# Adds to `layers` the further terms, as dicts. Each reads only the layers before its own.

   g11, g10, g01, g00   a cell's deviance, f ln(f / e) - f + e, where e is its expected count
   hr, hc               n times the entropy of the rows and of the columns, in nats
   ln_tail, p_beyond, is_upper, q99   see exact_tests.sql
   x2, z                chi-squared, and the root of half of it #}
{% macro derived_terms(layers) -%}
{%- set expected, deviances = {}, {} -%}
{%- for cell, row, column, sign in [("11", "r1", "c1", ""), ("10", "r1", "c0", "-"), ("01", "r0", "c1", "-"), ("00", "r0", "c0", "")] -%}
    {%- set f, margins = "f" ~ cell, row ~ " * " ~ column -%}
    {%- do expected.update({"v" ~ cell: sign ~ "d / greatest(n * " ~ f ~ " + " ~ margins ~ ", 1)"}) -%}
    {%- do deviances.update({"g" ~ cell: sqlassoc.deviance(f, margins, sign ~ "d", "v" ~ cell)}) -%}
{%- endfor -%}
{%- do layers.append(dict(expected, x2="n * d * d / nullif((r1 * r0) * (c1 * c0), 0)",
    hr=sqlassoc.entropy("r1", "r0"), hc=sqlassoc.entropy("c1", "c0"))) -%}
{%- do layers.append(dict(deviances, z="sqrt(x2 / 2)")) -%}
{%- do layers.extend([{}, {}]) -%}
{%- do sqlassoc.exact_test_terms(layers) -%}
{%- endmacro %}

{# Yields something if a formula reads any of those. Most do not, and are spared rendering them. #}
{% macro needs_derived_terms(sql) -%}
{{ "yes" if modules.re.search("\\b(g[01][01]|hr|hc|z|ln_tail|p_beyond|is_upper|q99)\\b", sql) }}
{%- endmacro %}

{# Near independence the logarithm cancels, so a series in v = (f - e) / (f + e) takes over (Loader 2000). #}
{% macro deviance(f, margins, excess, v) -%}
case when abs({{ v }}) < 0.01
    then {{ v }} * ({{ excess }} / greatest(n, 1) + 2 * {{ f }} * {{ v }} * {{ v }} * (35 + {{ v }} * {{ v }} * (21 + 15 * {{ v }} * {{ v }})) / 105)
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
{% macro erfc(z) -%}
case when {{ z }} < 0.05 then 1 - {{ z }} * (210 - {{ z }} * {{ z }} * (70 - {{ z }} * {{ z }} * (21 - 5 * {{ z }} * {{ z }}))) / (105 * sqrt(pi()))
    when {{ z }} > 27.2 then 0
    else exp(-{{ z }} * {{ z }} + ln({{ z }} / pi() * (0.5 / ({{ z }} * {{ z }}) + {{ sqlassoc.dialect("sum_over",
        range(1, 13) | join(", "), "exp(-x * x / 4.0e0) / (x * x / 4.0e0 + " ~ z ~ " * " ~ z ~ ")") }})))
        + case when {{ z }} < 2 * pi() then 2 / (1 - exp(4 * pi() * {{ z }})) else 0 end end
{%- endmacro %}

{% macro chi_squared_p_sql() -%}
{{ sqlassoc.erfc("z") }}
{%- endmacro %}
