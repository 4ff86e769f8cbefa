{# What makes PostgreSQL faster. standard_tuning.sql and duckdb/tuning.sql describe each. #}

{# Compiling costs more than it saves on these statements, and rough statistics are enough.
   The planner cannot estimate unnested lists, so it is held to hashing. A parallel scan would gather
   their rows in one process before counting them; see `shares_of_batch` for what runs in parallel.
   Readers queue behind DDL that waits for a lock, so it must not wait long. #}
{% macro postgres__tuning(stage) %}
    {% do return({
        "reading": {"jit": "off", "default_statistics_target": "5"},
        "counting": {"enable_sort": "off", "enable_nestloop": "off", "enable_mergejoin": "off",
            "min_parallel_table_scan_size": "1TB", "parallel_tuple_cost": "0"},
        "storing": {"work_mem": "64MB"},
        "ddl": {"lock_timeout": "3s"},
    }[stage]) %}
{% endmacro %}

{% macro postgres__settings_for_work_tables() %}
    {% do return(["min_parallel_table_scan_size", "default_statistics_target"]) %}
{% endmacro %}

{# A stock server gives a statement two workers beside its own process. #}
{% macro postgres__usual_processes() %}{% do return(3) %}{% endmacro %}

{# Each share goes whole to one process, and has a hash table that spills less. #}
{% macro postgres__shares_of_batch(n_pairs, n_groups) %}
    {% set pairs_worth_a_worker, groups_that_spill = 200000, 1000000 %}
    {% if n_pairs < pairs_worth_a_worker %}{% do return(1) %}{% endif %}
    {% do return(sqlassoc.postgres__usual_processes() * (1 if n_groups < groups_that_spill else 2)) %}
{% endmacro %}

{% macro postgres__quick_matches() %}{% do return(20000000) %}{% endmacro %}

{% macro postgres__resource_limits(db, wanted) %}
    {% set settings = {} %}
    {% for name in ["max_parallel_workers_per_gather", "max_parallel_maintenance_workers"] if wanted.threads %}
        {% do settings.update({name: (wanted.threads - 1) | string}) %}
    {% endfor %}
    {% if wanted.memory_limit %}
        {# A statement may fill several hash tables in each process, and each may take twice work_mem. #}
        {% set uses_a_process, least_kilobytes, most_kilobytes = 8, 1024, 65536 %}
        {% set uses = uses_a_process * (wanted.threads or sqlassoc.postgres__usual_processes()) %}
        {% set kilobytes = sqlassoc.size_in_bytes(wanted.memory_limit) // 1024 // uses %}
        {% set size = [least_kilobytes, [kilobytes, most_kilobytes] | min] | max ~ "kB" %}
        {% do settings.update(work_mem=size, maintenance_work_mem=size) %}
    {% endif %}
    {% do return({"settings": settings, "notes": []}) %}
{% endmacro %}
