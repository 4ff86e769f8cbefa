{# How the views read what features/customer.sql stores. #}

{# Yields the join that gives an itemset's row of customer_data as `buyers`, if the run has customers. #}
{% macro buyers_join(run, itemset_id) -%}
{{ "left join " ~ run.tables.customer_data ~ " as buyers on buyers.id = " ~ itemset_id if run.options.customer }}
{%- endmacro %}

{# Yields the column `repeats`, and if the run has customers, n_customers and top_customer_share before it. #}
{% macro buyer_columns(options, alias) -%}
{%- if options.customer -%}
coalesce({{ alias }}.n_customers, 0) as n_customers, {{ alias }}.top_customer_share,
    coalesce({{ alias }}.repeats, 1) as repeats
{%- else -%}
1 as repeats
{%- endif -%}
{%- endmacro %}

{# Yields a relation of some 2x2 tables as if each customer had come once: every cell is divided by the column
   `repeats` (Rao and Scott 1981), and rounded for the exact test. It keeps `columns` too. #}
{% macro discounted_tables(tables, columns) -%}
(select {{ columns | join(", ") }}
    {%- for cell in ["f11", "f10", "f01", "f00"] %}, {{ sqlassoc.discounted_cell(cell, "repeats") }} as {{ cell }}
    {%- endfor %}
from {{ tables }} as counted)
{%- endmacro %}

{% macro discounted_cell(cell, repeats) -%}
cast(floor(({{ cell }}) / {{ repeats }} + 0.5) as bigint)
{%- endmacro %}
