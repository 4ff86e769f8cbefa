{# Bringing another engine's rules to DuckDB, which writes the file. They travel as lines of JSON, and
   are read back with the types that the engine gave, so that nothing is guessed from the values.

   The dialect's `describe_export(db, relation)` returns a dict for each column:
     name      its name
     is_list   whether it holds arrays
     type      DuckDB's name for the type of a value or element. A bare DECIMAL has no known scale.
     sql       its value in a form that JSON carries whole: decimals as text, and bytes in hexadecimal #}

{# Yields one line of JSON a rule, with the keys c1, c2 and so on. #}
{% macro exported_lines(relation, columns) -%}
select {{ sqlassoc.dialect("row_as_json", "rules") }}
from (
    select {% for column in columns %}{{ column.sql }} as c{{ loop.index }}{{ ", " if not loop.last }}{% endfor %}
    from {{ relation }}
) as rules
{%- endmacro %}

{# Yields those lines in DuckDB, under the same keys. Decimals and bytes are still text. #}
{% macro exported_rows(path, columns) -%}
from read_json({{ sqlassoc.literal(path) }}, format = 'newline_delimited', hive_partitioning = false, columns = {
{%- for column in columns %}
    {%- set type = "VARCHAR" if column.type.startswith(("DECIMAL", "BLOB")) else column.type %}
    'c{{ loop.index }}': '{{ type }}{{ "[]" if column.is_list }}'{{ "," if not loop.last }}
{%- endfor %} })
{%- endmacro %}

{# The most digits of a DECIMAL, in DuckDB and in most readers of Parquet. #}
{% macro widest_decimal() %}{% do return(38) %}{% endmacro %}

{# Returns the columns, with each bare DECIMAL given the scale that its values need. Values that no DECIMAL holds stay
   text, and so do lists that are only to be joined into text. #}
{% macro with_decimals_settled(db, path, columns, is_flat) %}
    {% set rows, widest, settled = sqlassoc.exported_rows(path, columns), sqlassoc.widest_decimal(), [] %}
    {% for column in columns %}
        {% if column.type != "DECIMAL" %}
            {% do settled.append(column) %}
        {% elif column.is_list and is_flat %}
            {% do settled.append(dict(column, type="VARCHAR")) %}
        {% else %}
            {% set numbers = "unnest(c" ~ loop.index ~ ")" if column.is_list else "c" ~ loop.index %}
            {% set digits = sqlassoc.fetch_row(db, "measure decimals", sqlassoc.decimal_digits(rows, numbers)) %}
            {% set fits = digits.is_finite and digits.whole + digits.scale <= widest %}
            {% set type = "DECIMAL(%d,%d)" | format(widest, digits.scale) if fits else "VARCHAR" %}
            {% do settled.append(dict(column, type=type)) %}
        {% endif %}
    {% endfor %}
    {% do return(settled) %}
{% endmacro %}

{# Yields one row about numbers that are written as text: (whole, scale, is_finite).
   The first two are the most digits before and after the point. #}
{% macro decimal_digits(rows, numbers) -%}
select coalesce(max(len(split_part(ltrim(number, '-'), '.', 1))), 0) as whole,
    coalesce(max(len(split_part(number, '.', 2))), 0) as scale,
    count(*) filter (where number in ('NaN', 'Infinity', '-Infinity')) = 0 as is_finite
from (select {{ numbers }} as number from ({{ rows }}))
{%- endmacro %}

{# Yields the rules with their own names and types. #}
{% macro imported_rules(path, columns) -%}
select {% for column in columns -%}
    {%- set key = "c" ~ loop.index -%}
    {%- if column.type != "BLOB" -%}
        cast({{ key }} as {{ column.type }}{{ "[]" if column.is_list }})
    {%- elif column.is_list -%}
        list_transform({{ key }}, lambda digits: from_hex(digits))
    {%- else -%}
        from_hex({{ key }})
    {%- endif %} as {{ sqlassoc.identifier(column.name) }}{{ ", " if not loop.last }}
{%- endfor %}
from ({{ sqlassoc.exported_rows(path, columns) }})
{%- endmacro %}
