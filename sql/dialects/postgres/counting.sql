{# PostgreSQL's forms of the expressions that counting needs. duckdb/counting.sql describes each. #}

{# Compiling costs more than it saves on these statements, and rough statistics are enough.
   The planner cannot estimate unnested lists, so it is held to hashing. A parallel scan would gather
   their rows in one process before counting them; see `shares_of_batch` for what runs in parallel.
   Readers queue behind DDL that waits for a lock, so it must not wait long. #}
{% macro postgres__tuning(settings, stage) -%}
{%- do settings.update({
    "reading": {"jit": "off", "default_statistics_target": "5"},
    "counting": {"enable_sort": "off", "enable_nestloop": "off", "enable_mergejoin": "off",
        "min_parallel_table_scan_size": "1TB", "parallel_tuple_cost": "0"},
    "storing": {"work_mem": "64MB"},
    "ddl": {"lock_timeout": "3s"},
}[stage]) -%}
{%- endmacro %}

{% macro postgres__length(list) -%}
cardinality({{ list }})
{%- endmacro %}

{% macro postgres__ascending_list(code) -%}
array_agg(distinct {{ code }} order by {{ code }})
{%- endmacro %}

{% macro postgres__mask_of(position, width) -%}
bit_or(set_bit(cast(0 as bit({{ width }})), {{ position }}, 1))
{%- endmacro %}

{% macro postgres__marked(list, mask, position) -%}
array(select code from (select unnest({{ list }}) as code) as codes
      where get_bit({{ mask }}, {{ position }}) = 1)
{%- endmacro %}

{% macro postgres__text_label(item) -%}
cast({{ item }} as text) collate "default"
{%- endmacro %}

{% macro postgres__by_code_point(text) -%}
{{ text }} collate "C"
{%- endmacro %}

{# width_bucket is a binary search. The array itself keeps the default collation, so it joins
   users' columns. #}
{% macro postgres__insert_sorted(array, element, collated) -%}
{{ array }}[:width_bucket({{ collated }}, {{ array }})] || {{ element }}
    || {{ array }}[width_bucket({{ collated }}, {{ array }}) + 1:]
{%- endmacro %}

{% macro postgres__wide_integer(value) -%}
cast({{ value }} as numeric)
{%- endmacro %}

{# The planner takes generate_subscripts for 1,000 rows, and readers of a view have JIT compilation on. #}
{% macro postgres__each_item(source, columns, element) -%}
select {{ columns }}, {{ element }}, cast(place as integer) as place
from {{ source }} cross join unnest(items) with ordinality as elements ({{ element }}, place)
{%- endmacro %}

{# Each share goes whole to one parallel worker, and has a hash table that spills less. #}
{% macro postgres__shares_of_batch(n_pairs, n_groups) -%}
{{ 1 if n_pairs < 200000 else 3 if n_groups < 1000000 else 6 }}
{%- endmacro %}

{# A statement may fill several hash tables in each process, and each may take twice work_mem. #}
{% macro postgres__resource_limits(run, settings) -%}
{%- if run.options.threads -%}
    {%- for name in ["max_parallel_workers_per_gather", "max_parallel_maintenance_workers"] -%}
        {%- do settings.update({name: (run.options.threads - 1) | string}) -%}
    {%- endfor -%}
{%- endif -%}
{%- if run.options.memory_limit -%}
    {%- set kilobytes = sqlassoc.size_in_bytes(run.options.memory_limit) | int // 1024 // 8 // (run.options.threads or 3) -%}
    {%- for name in ["work_mem", "maintenance_work_mem"] -%}
        {%- do settings.update({name: [1024, [kilobytes, 65536] | min] | max ~ "kB"}) -%}
    {%- endfor -%}
{%- endif -%}
{%- endmacro %}

{# Unlike `is not distinct from`, this can be hashed. #}
{% macro postgres__same(left, right) -%}
array[{{ left }}] = array[{{ right }}]
{%- endmacro %}

{% macro postgres__array_by_code_point(array) %}{{ sqlassoc.postgres__by_code_point(array) }}{% endmacro %}

{% macro postgres__quick_matches() %}20000000{% endmacro %}
