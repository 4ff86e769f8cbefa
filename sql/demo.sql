{# Yields the order lines of a made-up shop: (order_id, product, quantity, customer_id, ordered_on, paid, store), the
   same on every engine. After the ordinary orders come 200 stock-up trips, 40 orders of one loyal customer, 60 orders
   of a printer, and 60 of ink. Most of the ink follows a printer. #}
{% macro demo_shop() -%}
{%- set n_ordinary, last_trip, last_loyal = sqlassoc.demo_ordinary_orders(), 5200, 5240 -%}
{%- set n_printers = 60 -%}
{%- set last_printer = last_loyal + n_printers -%}
{%- set is_trip = "order_id > " ~ n_ordinary ~ " and order_id <= " ~ last_trip -%}
{%- set products = sqlassoc.demo_products(is_trip, "order_id > " ~ last_trip) -%}
with digits (digit) as (values (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)),
numbers as (
    select 1 + th.digit * 1000 + h.digit * 100 + t.digit * 10 + u.digit as order_id
    from digits as th, digits as h, digits as t, digits as u
),
orders as (select order_id from numbers where order_id <= {{ last_loyal }}),
lines as (
    {%- for product, is_bought in products.items() %}
    select order_id, {{ sqlassoc.as_string(sqlassoc.literal(product)) }} as product,
        case when {{ sqlassoc.demo_draw("two " ~ product, 0.2) }} then 2 else 1 end as quantity
    from orders
    where {{ is_bought }}
    union all
    {%- endfor %}
    {#- Each trip also has 20 odds and ends, none of which is ever frequent. #}
    select order_id, 'sundry ' || {{ sqlassoc.as_string("(order_id * 20 + t.digit * 10 + u.digit) * 37 % 2003") }}, 1
    from orders, digits as t, digits as u
    where {{ is_trip }} and t.digit < 2
    union all
    select order_id, case when order_id <= {{ last_printer }} then 'printer' else 'printer ink' end, 1
    from numbers
    where order_id > {{ last_loyal }} and order_id <= {{ last_printer + n_printers }}
),
{#- An order that follows a printer has the customer of that order, and comes 8 to 12 days after it. #}
followed as (
    select *, case when order_id > {{ last_printer }} and order_id % 5 > 0 then {{ n_printers }} else 0 end as lag_by
    from lines
)
select order_id, product, quantity,
    case when order_id > {{ last_trip }} and order_id <= {{ last_loyal }} then 1
        else 2 + (order_id - lag_by) * 7919 % 1499 end as customer_id,
    date '2026-01-01' + cast({{ sqlassoc.demo_day(products, n_ordinary) }}
        + case when lag_by > 0 then 8 + order_id % 5 else 0 end as integer) as ordered_on,
    cast(quantity * (0.9 + 0.3 * length(product)) as decimal(6, 2)) as paid,
    {{ sqlassoc.demo_store(products) }} as store
from followed
{%- endmacro %}

{# The day of the year. Orders with both chocolate and milk lie later than others, so that their link grows. #}
{% macro demo_day(products, n_ordinary) -%}
{%- set day = "((order_id - lag_by) * (order_id - lag_by) % 10007 % 350)" -%}
case when order_id <= {{ n_ordinary }} and {{ products.chocolate }} and {{ products.milk }}
    then floor(350 * power({{ day }} / 350e0, 0.3)) else {{ day }} end
{%- endmacro %}

{# Most orders with both apples and cheese are in the north, so that those go together only there. #}
{% macro demo_store(products) -%}
case when {{ products.apples }} and {{ products.cheese }} and {{ sqlassoc.demo_draw("north", 0.7) }} then 'north'
    when order_id % 3 = 0 then 'north' when order_id % 3 = 1 then 'south' else 'centre' end
{%- endmacro %}

{% macro demo_ordinary_orders() %}{% do return(5000) %}{% endmacro %}

{# Returns the condition on an order under which each product is in it. #}
{% macro demo_products(is_trip, is_loyal_customers) %}
    {% set chances = {
        "tea": 0.2, "milk": 0.4, "bread": 0.35, "apples": 0.2, "eggs": 0.22, "pasta": 0.12, "cheese": 0.16,
        "butter": 0.22, "cola": 0.15, "chocolate": 0.12, "gin": 0.025, "soap": 0.06, "rice": 0.08,
    } %}
    {# product: (other product, chance with it, chance without it) #}
    {% set planted = {
        "coffee": ("tea", 0.75, 0.85),
        "tomato sauce": ("pasta", 0.7, 0.04),
        "tonic": ("gin", 0.8, 0.01),
        "jam": ("bread", 0.25, 0.03),
        "margarine": ("butter", 0.02, 0.2),
        "lemonade": ("cola", 0.02, 0.14),
    } %}
    {% set products = {} %}
    {% for product, chance in chances.items() %}
        {% do products.update({product: sqlassoc.demo_draw(product, chance)}) %}
    {% endfor %}
    {% for product, (other, with_other, without_other) in planted.items() %}
        {% set draws = [products[other], sqlassoc.demo_draw(product, with_other),
            sqlassoc.demo_draw(product, without_other)] %}
        {% do products.update({product: "case when %s then %s else %s end" | format(*draws)}) %}
    {% endfor %}
    {% for product in ["batteries", "kitchen roll"] %}
        {% do products.update({product: is_trip ~ " and " ~ sqlassoc.demo_draw(product, 0.5)}) %}
    {% endfor %}
    {% do return(dict(products, marmalade=is_loyal_customers, sardines=is_loyal_customers)) %}
{% endmacro %}

{# A condition that holds for a fixed, random-looking share of the orders. #}
{% macro demo_draw(event, chance) -%}
substr(md5('1 {{ event }} ' || order_id), 1, 4) < '{{ "%04x" | format((chance * 65536) | int) }}'
{%- endmacro %}

{% macro create_demo_shop(table) -%}
create table {{ sqlassoc.identifier(table) }} as
{{ sqlassoc.demo_shop() }}
{%- endmacro %}

{# Makes the shop, unless an earlier demo has, and returns its columns. Fails if the table's name or the run's is
   the user's own. #}
{% macro prepare_demo(db, table, name) %}
    {% for record in (sqlassoc.run_records(db, name) if db.revision else [])
        if record.kind != "rules" or record.source != table %}
        {% do sqlassoc.fail("conflict", "The demo would replace your run " ~ sqlassoc.shown(name) ~ ", which is from "
            ~ record.source ~ ". Give the demo another database, such as a new file.") %}
    {% endfor %}
    {% set is_there = sqlassoc.dialect("relations_named", db, [table]) %}
    {% if not is_there %}
        {% do sqlassoc.run_statement(db, "make the shop", sqlassoc.create_demo_shop(table)) %}
    {% endif %}
    {% set shop = sqlassoc.relation(db, table) %}
    {% set columns = sqlassoc.columns_of(db, "read the shop's columns", shop) %}
    {% if is_there and not sqlassoc.is_demo_shop(db, shop, columns) %}
        {% do sqlassoc.fail("conflict",
            sqlassoc.shown(table) ~ " already exists, and is not the shop that the demo makes."
            ~ " Give the demo another database, such as a new file.") %}
    {% endif %}
    {% do return(columns) %}
{% endmacro %}

{# The shop is known by its ordinary orders, which every release makes alike. #}
{% macro is_demo_shop(db, shop, columns) %}
    {% if columns[:3] != ["order_id", "product", "quantity"] %}{% do return(false) %}{% endif %}
    {% do return(not sqlassoc.fetch_rows(db, "check the shop", sqlassoc.demo_differences(shop) ~ "\nlimit 1")) %}
{% endmacro %}

{# Yields the lines of ordinary orders that a table lacks: (order_id, product, quantity), as text. #}
{% macro demo_differences(table) -%}
{%- set line -%}
{%- for column in ["order_id", "product", "quantity"] -%}
    {{ sqlassoc.as_string(column) }} as {{ column }}{{ ", " if not loop.last }}
{%- endfor -%}
{%- endset -%}
select {{ line }} from ({{ sqlassoc.demo_shop() }}) as shop where shop.order_id <= {{ sqlassoc.demo_ordinary_orders() }}
except
select {{ line }} from {{ table }}
{%- endmacro %}

{# Yields the demo's rules between two single products: (if_bought, then_bought, the measures, usual_share). #}
{% macro demo_pairs(name) -%}
select {{ sqlassoc.only("antecedent") }} as if_bought, {{ sqlassoc.only("consequent") }} as then_bought,
    confidence, lift, phi, cosine, confidence / lift as usual_share
from {{ sqlassoc.identifier(name ~ "_rules") }}
where {{ sqlassoc.dialect("length", "antecedent") }} = 1
{%- endmacro %}
