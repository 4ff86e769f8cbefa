{# Counting the codes by the size of their baskets. That gives level 1, and what features/links.sql needs. #}

{# Yields how many baskets in each band of sizes hold a code: (segment, code, band, size, n_baskets). Those rows
   have no size, and no segment, as a code belongs to one. Under the code -1 are all of a segment's baskets, by size. #}
{% macro counts_by_size(lists) -%}
{%- set banded -%}
(select *, {{ sqlassoc.band_of_size() }} as band from {{ lists }} as lists {{ sqlassoc.dialect("fence") }}) as lists
{%- endset -%}
{%- set n_baskets = sqlassoc.dialect("total", "weight") -%}
select -1 as segment, cast(code as integer) as code, band, 0 as size, {{ n_baskets }} as n_baskets
from ({{ sqlassoc.dialect("each_element", banded, "band, weight", "list", "code") }}) as occurrences
group by code, band
union all
select segment, -1, band, size, {{ n_baskets }} from {{ banded }} group by segment, band, size
{%- endmacro %}

{# Sizes are banded: each up to `own` is a band, and after that each doubling has `a_doubling`. #}
{% macro band_of_size(own=16, a_doubling=4) -%}
{%- set doublings = "ln(" ~ sqlassoc.dialect("double", "size") ~ " / " ~ own ~ ") / ln(2e0)" -%}
case when size <= {{ own }} then size
    else {{ own }} + cast(ceil({{ a_doubling }} * {{ doublings }} - 1e-9) as integer) end
{%- endmacro %}
