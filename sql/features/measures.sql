{# The user's own measures. The views take them from the options. #}

{# Tries each on one table, so that a mistake shows before any counting. #}
{% macro measures__check(job, checked) %}
    {% set one_table = "(select 1 as f11, 1 as f10, 1 as f01, 1 as f00)" %}
    {% for name, sql in job.options.measures.items() %}
        {% set query = sqlassoc.scored(one_table, [], {name: sqlassoc.own_formula(sql)}) %}
        {% do sqlassoc.fetch_columns(job.db, "check the measure " ~ sqlassoc.shown(name), query ~ " limit 0") %}
    {% endfor %}
    {% do return(checked) %}
{% endmacro %}
