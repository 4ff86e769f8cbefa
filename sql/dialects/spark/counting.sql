{# Spark's forms of the expressions that counting needs. duckdb/counting.sql describes each. #}

{% macro spark__resource_limits(db, wanted) %}
    {% for name, value in wanted.items() if value is not none %}
        {% do sqlassoc.refuse_on_spark(name, "Size the executors instead.") %}
    {% endfor %}
    {% do return({"settings": {}, "notes": []}) %}
{% endmacro %}

{% macro spark__list_of_codes(code) -%}
sort_array(collect_set({{ code }}))
{%- endmacro %}

{% macro spark__codes_below(list, code) -%}
filter({{ list }}, code -> code < {{ code }})
{%- endmacro %}

{# Words of 64 bits, up to the highest that is set: a join copies the mask into each row. #}
{% macro spark__mask_of(position, width) -%}
transform(sequence(0, shiftright(max({{ position }}), 6)), word -> aggregate(collect_set({{ position }}), 0L,
    (bits, place) -> if(shiftright(place, 6) = word, bits | shiftleft(1L, place & 63), bits)))
{%- endmacro %}

{# Exploding one element keeps a later filter from computing the list again. #}
{% macro spark__marked(list, mask, position) -%}
explode(array(filter({{ list }}, code ->
    getbit(get({{ mask }}, shiftright({{ position }}, 6)), {{ position }} & 63) = 1)))
{%- endmacro %}

{# Spark takes exploded lists to be as small as their file, and would send them all through the driver. #}
{% macro spark__small_side(alias) %}/*+ broadcast({{ alias }}) */ {% endmacro %}

{# What one task reads is grouped and sorted without a shuffle, which would take longer than the work on few rows. #}
{% macro spark__if_few(relation, n_rows=0, few=300000) -%}
{%- if n_rows < few -%}(select /*+ coalesce(1) */ * from {{ relation }} as whole)
{%- else -%}{{ relation }}
{%- endif -%}
{%- endmacro %}

{% macro spark__spread(relation, n_rows) %}{{ sqlassoc.spark__if_few(relation, n_rows) }}{% endmacro %}
