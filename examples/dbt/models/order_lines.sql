{{ config(materialized="table") }}
{{ sqlassoc.demo_shop() }}
