{# A few giant baskets can hold most of a level's pairs. If together they weigh less than the threshold, each frequent
   pair is in an ordinary basket too. So only those are paired up, and the finds are looked up in the giants. #}

{# A list of more codes than this makes over half a million pairs. #}
{% macro longest_ordinary_list() %}{% do return(1000) %}{% endmacro %}

{# Returns the lists to step around, or none if that would not save half the work:
   (size, weight, n_pairs). They are those of `size` codes or more. #}
{% macro giants_to_avoid(db, search) %}
    {% if search.lists.longest <= sqlassoc.longest_ordinary_list() %}{% do return(none) %}{% endif %}
    {% set most_giants = 100 %} {# Each is looked up for every candidate. #}
    {% set heaviest = [search.thresholds.min_count, most_giants] | min %}
    {% set giants = namespace(size=none, weight=0, n_pairs=0) %}
    {% for row in sqlassoc.fetch_rows(db, "find giant baskets",
        sqlassoc.longest_lists(search.lists.table, most_giants)) %}
        {% if row.size <= sqlassoc.longest_ordinary_list() or giants.weight + row.weight >= heaviest %}
            {% break %}
        {% endif %}
        {% set giants.size = row.size %}
        {% set giants.weight = giants.weight + row.weight %}
        {% set giants.n_pairs = giants.n_pairs + row.n_lists * row.size * (row.size - 1) // 2 %}
    {% endfor %}
    {% if giants.n_pairs <= search.lists.n_pairs / 2 %}{% do return(none) %}{% endif %}
    {% do return({"size": giants.size, "weight": giants.weight, "n_pairs": giants.n_pairs}) %}
{% endmacro %}

{# Yields the longest sizes of list, longest first: (size, n_lists, weight). #}
{% macro longest_lists(lists, most) -%}
select {{ sqlassoc.dialect("length", "list") }} as size, count(*) as n_lists, sum(weight) as weight
from {{ lists }} as lists
group by 1
order by 1 desc
limit {{ most }}
{%- endmacro %}

{# Yields what `frequent_pairs` would, without pairing up the giants. #}
{% macro frequent_pairs_around_giants(lists, giants, conditions, min_count) -%}
{%- set length = sqlassoc.dialect("length", "list") -%}
{%- set ordinary = "(select * from " ~ lists ~ " as lists where " ~ length ~ " < " ~ giants.size ~ ")" -%}
{%- set long_lists -%}
(select row_number() over (order by prefix, list, weight) as giant, *
from {{ lists }} as lists where {{ length }} >= {{ giants.size }}) as long_lists
{%- endset -%}
with candidates as (
    {{ sqlassoc.frequent_pairs(sqlassoc.list_pairs(ordinary, conditions), min_count - giants.weight) }}
),
giants as (
    {{ sqlassoc.dialect("each_element", long_lists, "giant, prefix, weight", "list", "code") }}
)
select candidates.prefix, a, b, candidates.support_count + coalesce(sum(with_b.weight), 0) as support_count
from candidates
left join giants as with_a on with_a.prefix = candidates.prefix and with_a.code = a
left join giants as with_b on with_b.giant = with_a.giant and with_b.code = b
group by candidates.prefix, a, b, candidates.support_count
having candidates.support_count + coalesce(sum(with_b.weight), 0) >= {{ min_count }}
{%- endmacro %}
