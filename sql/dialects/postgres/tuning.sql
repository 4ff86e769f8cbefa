{# What makes PostgreSQL faster. standard_tuning.sql and duckdb/tuning.sql describe each. #}

{# Compiling costs more than it saves on these statements, and rough statistics are enough.
   The planner cannot estimate unnested lists, so it is held to hashing. A parallel scan would gather
   their rows in one process before counting them; see sharing.sql for what runs in parallel.
   Readers queue behind DDL that waits for a lock, so it must not wait long. #}
{% macro postgres__tuning(stage) %}
    {% do return({
        "reading": {"jit": "off", "default_statistics_target": "5", "work_mem": "64MB", "enable_mergejoin": "off"},
        "counting": {"enable_sort": "off", "enable_nestloop": "off",
            "min_parallel_table_scan_size": "1TB", "parallel_tuple_cost": "0"},
        "indexing": {"min_parallel_table_scan_size": "8MB", "default_statistics_target": "20"},
        "ddl": {"lock_timeout": "3s"},
    }.get(stage, {})) %}
{% endmacro %}

{% macro postgres__packs_baskets() %}{% do return(true) %}{% endmacro %}

{# Returns an expression to sort by ahead of some keys, or none. Texts are slow to compare, unless they are equal. #}
{% macro postgres__quick_sort_key(keys, types) %}
    {% do return("hashtext(" ~ keys[0] ~ ")" if types[0].name in ["text", "character varying"] else none) %}
{% endmacro %}

{# Each slice is held in memory, and reads all the lists again. #}
{% macro postgres__slices_by_item(db, n_pairs, n_groups, n_codes) %}
    {% set pairs_a_slice, most_slices = 12000000, 12 %}
    {% set n_slices = n_pairs // pairs_a_slice + 1 %}
    {% set fits = n_codes < 2 ** 15 and n_slices <= most_slices and "work_mem" not in db.limits %}
    {% do return(n_slices if fits and n_groups > sqlassoc.postgres__groups_in_cache() else none) %}
{% endmacro %}

{# A hash table of more pairs than this is slow to reach. #}
{% macro postgres__groups_in_cache() %}{% do return(100000) %}{% endmacro %}

{% macro postgres__quick_matches() %}{% do return(20000000) %}{% endmacro %}

{% macro postgres__resource_limits(db, wanted) %}
    {% set settings = {} %}
    {% for name in ["max_parallel_workers_per_gather", "max_parallel_maintenance_workers"] if wanted.threads %}
        {% do settings.update({name: (wanted.threads - 1) | string}) %}
    {% endfor %}
    {% if wanted.memory_limit %}
        {# A statement may fill several hash tables in each process, and each may take twice work_mem. #}
        {% set uses_a_process, least_kilobytes, most_kilobytes = 8, 1024, 65536 %}
        {% set uses = uses_a_process * (wanted.threads or sqlassoc.postgres__processes(db)) %}
        {% set kilobytes = sqlassoc.size_in_bytes(wanted.memory_limit) // 1024 // uses %}
        {% set size = [least_kilobytes, [kilobytes, most_kilobytes] | min] | max ~ "kB" %}
        {% do settings.update(work_mem=size, maintenance_work_mem=size) %}
    {% endif %}
    {% do return({"settings": settings, "notes": []}) %}
{% endmacro %}

{# The planner would expect an inner join to keep as few rows as the condition does, and look each one up. So it is
   made an inner join only in a way that the planner cannot see. #}
{% macro postgres__join_to_few(relation, key, condition) -%}
left join {{ relation }} on {{ key }} and {{ condition }}
join (select) as matched on coalesce({{ condition }}, false)
{%- endmacro %}

{% macro postgres__looks_up_itemsets() %}{% do return(true) %}{% endmacro %}

{# Yields a relation of a query's one double, as the column `name`. The planner takes it for the first of a billion
   rows, which costs nothing. Otherwise the cost of a branch that is never run would have it compile for seconds. #}
{% macro postgres__at_no_cost(query, name) -%}
(select cast(null as double precision) as {{ name }} from generate_series(1, 1000000000) where (select false)
union all
({{ query }} offset 0)
limit 1)
{%- endmacro %}

{# A limit that is not known in advance is taken to keep a tenth. Too high an estimate starts the JIT compiler. #}
{% macro postgres__fewer_than_expected() %}limit (select cast(null as bigint)){% endmacro %}

{# A step has no statistics, and one query can change no setting. After a few steps the planner would expect single
   rows, and join them by nested loops. #}
{% macro postgres__step_of_query(query) -%}
select step.* from (
{{ query }}
) as step
full join (select from generate_series(1, (select 0)) limit 200) as none on false /* only a hint to the planner */
{%- endmacro %}
