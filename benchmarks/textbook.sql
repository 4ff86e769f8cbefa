{# The textbook way on PostgreSQL: rows of (basket, itemset), joined on the basket to grow by an item. #}

{% macro first_level(source, min_count) %}
set jit = off;
create unlogged table pairs as select distinct basket, item from {{ source }};
create unlogged table level_1 as
select row_number() over () as id, array[item] as items, item, count(*) as n
from pairs group by item having count(*) >= {{ min_count }};
analyze pairs, level_1;
create unlogged table holds_1 as select basket, id as parent, id, item from pairs join level_1 using (item);
analyze holds_1
{% endmacro %}

{% macro size(length) %}select count(*) from level_{{ length }}{% endmacro %}

{# Two itemsets with one parent, in one basket, make a longer one. #}
{% macro next_level(length, min_count) %}
{% set joined %}
select x.basket, x.id as parent, y.item
from holds_{{ length - 1 }} as x
join holds_{{ length - 1 }} as y
    on y.basket = x.basket and y.item > x.item {{ "and y.parent = x.parent" if length > 2 }}
{% endset %}
create unlogged table level_{{ length }} as
select row_number() over () as id, parent, items || counted.item as items, counted.item, counted.n
from (select parent, item, count(*) as n from ({{ joined }}) as joined
      group by parent, item having count(*) >= {{ min_count }}) as counted
join (select id, items from level_{{ length - 1 }}) as parents on parents.id = parent;
analyze level_{{ length }};
create unlogged table holds_{{ length }} as
select basket, parent, id, item from ({{ joined }}) as joined join level_{{ length }} using (parent, item);
analyze holds_{{ length }}
{% endmacro %}

{% macro rules(longest, n, confidence) %}
create table peer_rules as
{% for length in range(2, longest + 1) %}
select a.items as antecedent, c.items as consequent, whole.n / {{ n }}::float8 as support,
    whole.n::float8 / a.n as confidence, whole.n::float8 * {{ n }} / a.n / c.n as lift
from (select n, items, unnest(items) as moved from level_{{ length }}) as whole
join level_{{ length - 1 }} as a on a.items = array_remove(whole.items, moved)
join level_1 as c on c.item = moved
where whole.n::float8 / a.n >= {{ confidence }}
{{ "union all" if not loop.last }}
{% endfor %}
{% endmacro %}
