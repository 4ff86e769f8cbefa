{# Finding the items that a user names. A name is text, and means the item that the source would take it for.
   run.source_item says how the source compares its items: (name, collation), of their type there. #}

{% macro is_bytes(value) %}{{ "yes" if value is sequence and value.hex is defined }}{% endmacro %}

{# Yields the name of an item that was given as a driver returns it. #}
{% macro item_name(value) -%}
{%- if value is boolean -%}
    {{ value | lower }}
{%- elif sqlassoc.is_bytes(value) -%}
    \x{{ value.hex() }}
{%- elif value.as_tuple is defined -%}
    {{ "{:f}".format(value) }}
{%- elif value.total_seconds is defined -%}
    {{ value.days }} days {{ value.seconds }} seconds {{ value.microseconds }} microseconds
{%- else -%}
    {{ value }}
{%- endif -%}
{%- endmacro %}

{# Yields a name as a value of a type, or nothing if it does not look like one or the type is compared as text. #}
{% macro typed_literal(name, type) -%}
{%- set kind, text = type | lower, name | lower -%}
{%- set date, time = "\\d{4}-\\d\\d-\\d\\d", "\\d\\d?:\\d\\d[-+:.\\dz]*" -%}
{%- set spellings = {
    "double.*|real|float|numeric": "-?([\\d.]+e[-+]?\\d+|inf|infinity)|nan",
    "double.*|real|float": "-?\\d+([.]\\d+)?",
    "date": date,
    "timestamp.*": date ~ "([ t]" ~ time ~ ")?",
    "time( with.*)?": time,
    "uuid": "[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}",
    "inet|cidr": "[0-9a-f]*[.:][0-9a-f.:]+(/\\d+)?",
} -%}
{%- set is_exact_number = modules.re.fullmatch("\\w*int(eger)?|numeric|decimal.*", kind) -%}
{%- if is_exact_number and modules.re.fullmatch("-?[0-9]{1,38}([.][0-9]+)?", text) -%}
    {{ text }}
{%- elif kind == "boolean" and text in ["true", "false"] -%}
    {{ text }}
{%- elif kind in ["blob", "bytea", "binary"] and modules.re.fullmatch("\\\\x([0-9a-f]{2})*", text) -%}
    {{ sqlassoc.dialect("from_hex", text[2:]) }}
{%- elif kind.startswith("interval") and modules.re.fullmatch("(-?[0-9]+ [a-z]+ ?)+", text) -%}
    interval {{ sqlassoc.literal(text) }}
{%- else -%}
    {%- for types, spelling in spellings.items()
        if modules.re.fullmatch(types, kind) and modules.re.fullmatch(spelling, text) -%}
        cast({{ sqlassoc.literal(name) }} as {{ type }})
    {%- endfor -%}
{%- endif -%}
{%- endmacro %}

{# A condition that an item of the source or of the run is one of some that a user named. #}
{% macro is_named(run, values, item="item") -%}
{%- set type, texts, typed = run.source_item, [], [] -%}
{%- for value in values -%}
    {%- set name = sqlassoc.item_name(value) -%}
    {%- do texts.append(sqlassoc.literal(name)) -%}
    {%- do typed.append(sqlassoc.typed_literal(name, type.name)) -%}
{%- endfor -%}
{%- set typed = typed | select | list -%}
{%- if run.item_is_text -%}
    {%- set keys = [] -%}
    {%- for text in texts + typed %}{% do keys.append(sqlassoc.item_key(sqlassoc.as_string(text), type)) %}{% endfor -%}
    {{ sqlassoc.item_key(sqlassoc.as_string(item), type) }} in ({{ keys | join(", ") or "null" }})
{%- else -%}
    ({{ sqlassoc.as_string(item) }} in ({{ texts | join(", ") or "null" }})
    {%- if typed %} or {{ item }} in ({{ typed | join(", ") }}){% endif %})
{%- endif -%}
{%- endmacro %}

{# A condition that a column has a value, which is read as the column's type. #}
{% macro has_value(column, value) -%}
{{ column }} {{ "is null" if value is none else "= " ~ sqlassoc.value_literal(value) }}
{%- endmacro %}

{# A value as a driver returns it, as text that the engine reads as the type beside it. Bytes have no such text. #}
{% macro value_literal(value) -%}
{{ sqlassoc.dialect("from_hex", value.hex()) if sqlassoc.is_bytes(value)
    else sqlassoc.literal(sqlassoc.item_name(value)) }}
{%- endmacro %}

{# An array of items as a user would write it, given their type's name. #}
{% macro items_literal(items, type) -%}
{%- set values = [] -%}
{%- for item in items %}{% do values.append(sqlassoc.value_literal(item)) %}{% endfor -%}
{%- set array = sqlassoc.dialect("array", values | join(", ")) -%}
{{ array if type == "text" else "cast(" ~ array ~ " as " ~ sqlassoc.dialect("array_type", type) ~ ")" }}
{%- endmacro %}
