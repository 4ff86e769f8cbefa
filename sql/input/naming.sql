{# Finding the items that a user names. A name is text, and means the item that the source would take it for. #}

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
{%- elif kind == sqlassoc.dialect("bytes_type") and modules.re.fullmatch("\\\\x([0-9a-f]{2})*", text) -%}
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
{% macro is_named(item_type, values, item="item") -%}
{%- set type, texts, typed = item_type.in_source, [], [] -%}
{%- for value in values -%}
    {%- set name = sqlassoc.item_name(value) -%}
    {%- do texts.append(sqlassoc.literal(name)) -%}
    {%- do typed.append(sqlassoc.typed_literal(name, type.name)) -%}
{%- endfor -%}
{%- set typed = typed | select | list -%}
{%- if item_type.is_text -%}
    {%- set keys = [] -%}
    {%- for text in texts + typed -%}
        {%- do keys.append(sqlassoc.item_key(sqlassoc.as_string(text), type)) -%}
    {%- endfor -%}
    {{ sqlassoc.item_key(sqlassoc.as_string(item), type) }} in ({{ keys | join(", ") or "null" }})
{%- else -%}
    ({{ sqlassoc.as_string(item) }} in ({{ texts | join(", ") or "null" }})
    {%- if typed %} or {{ item }} in ({{ typed | join(", ") }}){% endif %})
{%- endif -%}
{%- endmacro %}

{# An array of items as a user would write it, given their type's name. #}
{% macro items_literal(items, type) -%}
{%- set values = [] -%}
{%- for item in items %}{% do values.append(sqlassoc.value_literal(item)) %}{% endfor -%}
{%- set array = sqlassoc.dialect("array", values | join(", ")) -%}
{{ array if type == "text" else "cast(" ~ array ~ " as " ~ sqlassoc.dialect("array_type", type) ~ ")" }}
{%- endmacro %}

{# An ordering by an array of items that is the same on every engine. #}
{% macro in_item_order(item_type, array) -%}
{{ sqlassoc.dialect("array_by_code_point", array) if item_type.is_text else array }} asc
{%- endmacro %}

{# One item, so that it sorts the same on every engine. #}
{% macro sortable_item(item_type, item) -%}
{{ sqlassoc.dialect("by_code_point", item) if item_type.is_text else item }}
{%- endmacro %}

{# A condition that an item is a value of the option `target`. #}
{% macro is_target_value(options, item) -%}
substr({{ item }}, 1, {{ options.target | length + 1 }}) = {{ sqlassoc.literal(options.target ~ "=") }}
{%- endmacro %}
