{# Cutting the numeric columns of a categorical source into ranges. #}

{# Returns the option `bins` as two mappings by column: the cuts that it gives, and the numbers of ranges. #}
{% macro bins_by_column(source, bins, types) %}
    {% set cuts, n_ranges = {}, {} %}
    {% for name, type in types.items() if bins is number and sqlassoc.is_numeric(type) %}
        {% do n_ranges.update({name: bins | int}) %}
    {% endfor %}
    {% for name, parts in (bins.items() if bins is mapping else []) %}
        {% set column = sqlassoc.source_column(source, "bins", name) %}
        {% if column not in types or not sqlassoc.is_numeric(types[column]) %}
            {% do sqlassoc.fail("source", "bins: the column " ~ sqlassoc.shown(column)
                ~ " must be an item column that holds only numbers.") %}
        {% elif parts is number %}
            {% do n_ranges.update({column: parts | int}) %}
        {% else %}
            {% do cuts.update({column: parts | unique | sort}) %}
        {% endif %}
    {% endfor %}
    {% do return((cuts, n_ranges)) %}
{% endmacro %}

{# Returns the job with the cuts that were left to the data. They are found on a copy of the source, which the
   input then reads too. The options record them, so an evaluation cuts alike. #}
{% macro with_cuts(job) %}
    {% set reshaping = job.input.reshaping %}
    {% if not (reshaping and reshaping.n_ranges) %}{% do return(job) %}{% endif %}
    {% set columns, cuts = {}, dict(job.options.bins or {}) %}
    {% for name in reshaping.columns %}
        {% do columns.update({sqlassoc.source_identifier(job.source, name): name}) %}
    {% endfor %}
    {% set rows = sqlassoc.source_rows(job.source, columns, reshaping.condition) %}
    {% set snapshot = sqlassoc.work_table(job.db, "copy the source", rows) %}
    {% for name, n_ranges in reshaping.n_ranges.items() %}
        {% set query = sqlassoc.equal_count_cuts(snapshot, sqlassoc.source_identifier(job.source, name), n_ranges) %}
        {% set found = sqlassoc.fetch_rows(job.db, "cut " ~ sqlassoc.shown(name), query) %}
        {% if found %}{% do cuts.update({name: found | map(attribute="cut") | list}) %}{% endif %}
    {% endfor %}
    {% set job = dict(job, options=dict(job.options, bins=cuts or none)) %}
    {% do return(dict(job, input=dict(job.input, rows=sqlassoc.reshaped_rows(job, snapshot, none)))) %}
{% endmacro %}

{# Yields the values that cut a column into n parts of about equal counts, if it has more than n: (cut). #}
{% macro equal_count_cuts(table, column, n) -%}
select min(number) as cut
from (
    select number, {{ n }} * (sum(n_rows) over (order by number asc) - n_rows) / sum(n_rows) over () as share,
        count(*) over () as n_values
    from (
        select number, {{ sqlassoc.dialect("double", "count(*)") }} as n_rows
        from (select {{ sqlassoc.dialect("double", column) }} as number from {{ table }} as source_rows) as numbers
        where abs(number) < {{ sqlassoc.largest_cut() }}
        group by number
    ) as counted
) as shares
where n_values > {{ n }} and share >= 1
group by floor(share)
order by 1 asc
{%- endmacro %}

{# The range that a number lies in. The outer ones are open, so that they fit other data too. #}
{% macro as_range(column, cuts) -%}
{%- set number = sqlassoc.dialect("double", column) -%}
case when {{ number }} = {{ sqlassoc.double_literal("NaN") }} then null
{%- for cut in cuts %}
    {%- set start = "" if loop.first else "%.12g to " | format(loop.previtem) %}
    when {{ number }} < {{ cut }} then '{{ start }}under {{ "%.12g" | format(cut) }}'
{%- endfor %}
    when {{ number }} >= {{ cuts[-1] }} then '{{ "%.12g" | format(cuts[-1]) }} and over' end
{%- endmacro %}
