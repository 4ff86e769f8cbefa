{# target: a column of a categorical source whose values the rules predict. Those values become the option
   `consequent`. input/layouts.sql leaves out the records that have none. #}

{% macro target__check(job, checked) %}
    {% set options, prefix = job.options, job.options.target ~ "=" %}
    {% if options.max_consequent != 1 %}
        {% do sqlassoc.refuse_option("max_consequent", options.max_consequent, "1 when target is given") %}
    {% endif %}
    {% for item in options.consequent or [] if not item.startswith(prefix) %}
        {% do sqlassoc.refuse_option("consequent", item, "a value of the target, written as " ~ prefix ~ "…") %}
    {% endfor %}
    {% for column in job.input.reshaping.types if column.startswith(prefix) %}
        {% do sqlassoc.fail("source", "target: the items of the column " ~ sqlassoc.shown(column)
            ~ " would read as values of " ~ sqlassoc.shown(options.target) ~ ". Rename one of the two.") %}
    {% endfor %}
    {% do return(checked) %}
{% endmacro %}

{# The values are found on a copy of the rows, which the input then reads too. #}
{% macro target__begin(job, begun) %}
    {% if job.options.consequent %}{% do return(begun) %}{% endif %}
    {% set rows, most = sqlassoc.work_table(job.db, "copy the source", job.input.rows), sqlassoc.most_named_items() %}
    {% set query = sqlassoc.target_values(job.options, rows) ~ "\nlimit " ~ (most + 1) %}
    {% set values = sqlassoc.fetch_rows(job.db, "list the target's values", query) | map(attribute="item") | list %}
    {% if values[most:] %}
        {% do sqlassoc.fail("limit", "target: the column " ~ sqlassoc.shown(job.options.target) ~ " has over "
            ~ sqlassoc.number(most) ~ " values. Cut it into ranges with bins, or name some with consequent.") %}
    {% endif %}
    {# Without a record there is no value, and no rule either. #}
    {% set consequent = values | sort(case_sensitive=true) or [job.options.target ~ "="] %}
    {% do return(dict(begun, options=dict(job.options, consequent=consequent),
        input=dict(job.input, rows=sqlassoc.all_of(rows)))) %}
{% endmacro %}

{% macro target_values(options, rows) -%}
select distinct item from {{ rows }} as source_rows where {{ sqlassoc.is_target_value(options, "item") }}
{%- endmacro %}
