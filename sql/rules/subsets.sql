{# Finding an itemset's subsets by their keys. A key names the codes of an itemset in two columns, which are far quicker
   to change and to compare than a list: `head` has a bit for each of the commonest codes, and `tail` is a text of the
   others, as in ',700,81,'. #}

{# The bits of a bigint, but for its sign. #}
{% macro codes_in_head() %}{% do return(63) %}{% endmacro %}

{% macro bit_in_head(code) -%}
case when {{ code }} < {{ sqlassoc.codes_in_head() }} then cast(1 as bigint) << {{ code }} else 0 end
{%- endmacro %}

{# Yields the two columns of a key with one more code, which is lower than the others. By default it is the first. #}
{% macro key_with(code, head="0", tail="','") -%}
{{ head }} + {{ sqlassoc.bit_in_head(code) }} as head,
    case when {{ code }} < {{ sqlassoc.codes_in_head() }} then {{ tail }}
        else {{ tail }} || {{ sqlassoc.as_string(code) }} || ',' end as tail
{%- endmacro %}

{# Yields one row for each way to drop an item from an itemset: (itemset, support_count, dropped, subset, subset_count).
   `level` and the level before it, `shorter`, are as `spelt_itemsets` yields them. Every subset is there, and the
   left join tells the planner so. #}
{% macro subset_edges(level, shorter) -%}
{%- set members = sqlassoc.dialect("each_element", level ~ " as itemsets", "id, support_count, head, tail", "codes",
    "dropped") -%}
select members.id as itemset, members.support_count, dropped, subsets.id as subset,
    subsets.support_count as subset_count
from ({{ members }}) as members
left join {{ shorter }} as subsets on subsets.head = members.head - {{ sqlassoc.bit_in_head("dropped") }}
    and subsets.tail = case when dropped < {{ sqlassoc.codes_in_head() }} then members.tail
        else replace(members.tail, ',' || {{ sqlassoc.as_string("dropped") }} || ',', ',') end
{%- endmacro %}
