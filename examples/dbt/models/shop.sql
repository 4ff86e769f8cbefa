{{ config(materialized="association_rules",
          meta={"sqlassoc": {"basket": "order_id", "item": "product", "min_support": 0.01}}) }}
select order_id, product from {{ ref("order_lines") }}
