{# The option `time`. A time becomes a number of microseconds since 1970, and a date a number of days. One with a time
   zone counts in UTC, so that no result depends on the session's zone. #}

{% macro microseconds_a_day() %}{% do return(86400000000) %}{% endmacro %}

{# Returns the type of the input's column that holds the times, or fails. #}
{% macro checked_time_type(job, column) %}
    {% set name = sqlassoc.source_column(job.source, "time", job.options.time) %}
    {% set type = sqlassoc.checked_type(job, "time", name, column) %}
    {% if not type.name.lower().startswith(("date", "timestamp")) %}
        {% do sqlassoc.fail("source", "time: the column " ~ sqlassoc.shown(name) ~ " is of type " ~ type.name
            ~ ", but must hold dates or timestamps. Cast it in a view or query, and use that.") %}
    {% endif %}
    {% do return(type) %}
{% endmacro %}

{% macro day_of(time, type) -%}
cast(floor({{ sqlassoc.dialect("double", sqlassoc.dialect("microseconds", time, type.name)) }}
    / {{ sqlassoc.microseconds_a_day() }}) as integer)
{%- endmacro %}

{% macro date_of_day(day) %}(date '1970-01-01' + cast({{ day }} as integer)){% endmacro %}

{# The first day of the period that a day lies in. A week starts on Monday. #}
{% macro first_day_of(period, day) -%}
{%- set first = "cast(date_trunc('" ~ period ~ "', " ~ sqlassoc.date_of_day(day) ~ ") as date)" -%}
{{ sqlassoc.day_of(first, {"name": "date"}) }}
{%- endmacro %}
