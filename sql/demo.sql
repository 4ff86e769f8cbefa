{# Yields the order lines of a made-up shop: (order_id, product, quantity), the same on every engine.
   Each product is bought with a chance, which may hang on another product being in the order. #}
{% macro demo_shop(n_thousands=5, seed=1) -%}
{%- set chances = {
    "tea": 0.2, "milk": 0.4, "bread": 0.35, "apples": 0.2, "eggs": 0.22, "pasta": 0.12, "cheese": 0.16,
    "butter": 0.22, "cola": 0.15, "chocolate": 0.12, "gin": 0.025, "soap": 0.06, "rice": 0.08,
} -%}
{#- product: (other product, chance with it, chance without it) -#}
{%- set planted = {
    "coffee": ("tea", 0.75, 0.85),
    "tomato sauce": ("pasta", 0.7, 0.04),
    "tonic": ("gin", 0.8, 0.01),
    "jam": ("bread", 0.25, 0.03),
    "margarine": ("butter", 0.02, 0.2),
    "lemonade": ("cola", 0.02, 0.14),
} -%}
with digits (digit) as (values (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)),
thousands (thousand) as (values ({{ range(n_thousands) | join("), (") }})),
orders as (
    select 1 + thousand * 1000 + h.digit * 100 + t.digit * 10 + u.digit as order_id
    from thousands, digits as h, digits as t, digits as u
)
{%- for product in chances | list + planted | list %}
{{ "union all" if not loop.first }}
select order_id, {{ sqlassoc.as_string(sqlassoc.literal(product)) }} as product,
    case when {{ sqlassoc.demo_draw(seed, "two " ~ product, 0.2) }} then 2 else 1 end as quantity
from orders
{%- if product in chances %}
where {{ sqlassoc.demo_draw(seed, product, chances[product]) }}
{%- else %}
{%- set other, with_other, without_other = planted[product] %}
where case when {{ sqlassoc.demo_draw(seed, other, chances[other]) }}
    then {{ sqlassoc.demo_draw(seed, product, with_other) }}
    else {{ sqlassoc.demo_draw(seed, product, without_other) }} end
{%- endif %}
{%- endfor %}
{%- endmacro %}

{# A condition that holds for a fixed, random-looking share of the orders. #}
{% macro demo_draw(seed, event, chance) -%}
substr(md5('{{ seed }} {{ event }} ' || order_id), 1, 4) < '{{ "%04x" | format((chance * 65536) | int) }}'
{%- endmacro %}

{% macro create_demo_shop(table) -%}
create table {{ sqlassoc.identifier(table) }} as
{{ sqlassoc.demo_shop() }}
{%- endmacro %}

{# Makes the shop, unless an earlier demo has. Fails if the table's name or the run's is the user's own. #}
{% macro prepare_demo(db, table, name) -%}
{%- do sqlassoc.check_demo_run(db, table, name) -%}
{%- if sqlassoc.dialect("relations_named", db, [table]) -%}
    {%- do sqlassoc.check_demo_shop(db, table) -%}
{%- else -%}
    {%- do sqlassoc.run_statement(db, "make the shop", sqlassoc.create_demo_shop(table)) -%}
{%- endif -%}
{%- endmacro %}

{% macro check_demo_run(db, table, name) -%}
{%- set records = sqlassoc.run_records(db, name) if db.revision else [] -%}
{%- for record in records if record.kind != "rules" or record.source != table -%}
    {%- do sqlassoc.fail("conflict", "The demo would replace your run " ~ sqlassoc.shown(name) ~ ", which is from "
        ~ record.source ~ ". Give the demo another database, such as a new file.") -%}
{%- endfor -%}
{%- endmacro %}

{# The shop is known by its rows, so one that an earlier release made passes too. #}
{% macro check_demo_shop(db, table) -%}
{%- set shop = sqlassoc.relation(db, table) -%}
{%- set columns = sqlassoc.columns_of(db, "read the shop's columns", shop) -%}
{%- if columns != ["order_id", "product", "quantity"]
    or sqlassoc.fetch_rows(db, "check the shop", sqlassoc.demo_differences(shop) ~ "\nlimit 1") -%}
    {%- do sqlassoc.fail("conflict", sqlassoc.shown(table) ~ " already exists, and is not the shop that the demo makes."
        ~ " Give the demo another database, such as a new file.") -%}
{%- endif -%}
{%- endmacro %}

{# Yields the lines that a table and the shop do not hold equally often: (order_id, product, quantity), as text. #}
{% macro demo_differences(table) -%}
{%- set line -%}
{%- for column in ["order_id", "product", "quantity"] %}{{ sqlassoc.as_string(column) }} as {{ column }}, {% endfor -%}
{%- endset -%}
select order_id, product, quantity
from (
    select {{ line }}1 as surplus from {{ table }}
    union all
    select {{ line }}-1 as surplus from ({{ sqlassoc.demo_shop() }}) as shop
) as all_lines
group by order_id, product, quantity
having sum(surplus) <> 0
{%- endmacro %}

{# Yields the demo's rules between two single products: (if_bought, then_bought, the measures, usual_share). #}
{% macro demo_pairs(name) -%}
select {{ sqlassoc.only("antecedent") }} as if_bought, {{ sqlassoc.only("consequent") }} as then_bought,
    confidence, lift, phi, cosine, confidence / lift as usual_share
from {{ sqlassoc.identifier(name ~ "_rules") }}
where {{ sqlassoc.dialect("length", "antecedent") }} = 1
{%- endmacro %}
