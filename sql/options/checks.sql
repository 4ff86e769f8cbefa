{# Sets run.options to the given options over the defaults, or fails. Needs no database. #}
{% macro check_options(run, given, declarations="options", further=none) -%}
{%- set declared = [] -%}
{%- for name in [declarations, further] if name %}{% do sqlassoc[name](caller=declared.append) %}{% endfor -%}
{%- set names = declared | map(attribute="name") | list -%}
{%- for name in given if name not in names -%}
    {%- do sqlassoc.fail("option", "There is no option " ~ sqlassoc.shown(name) ~ "."
        ~ (sqlassoc.did_you_mean(name, names) or " The options are " ~ names | join(", ") ~ ".")) -%}
{%- endfor -%}
{%- do run.update({"options": {}}) -%}
{%- for option in declared -%}
    {%- do run.options.update({option.name: given.get(option.name, option.default)}) -%}
    {%- do sqlassoc.check_option(option, run.options) -%}
{%- endfor -%}
{%- endmacro %}

{# Checks one of `values` against its declaration, and leaves it in its plain form. #}
{% macro check_option(option, values) -%}
{%- if values[option.name] is not none -%}
    {%- do sqlassoc["check_" ~ option.kind ~ "_option"](option, values[option.name], values) -%}
{%- elif not option.get("optional") -%}
    {%- do sqlassoc.fail("option", option.name ~ " needs a value. " ~ option.help) -%}
{%- endif -%}
{%- endmacro %}

{% macro refuse_option(option, value, expected, hint="") -%}
{%- do sqlassoc.fail("option",
    option.name ~ " must be " ~ expected ~ ", not " ~ sqlassoc.shown(value) ~ "." ~ hint) -%}
{%- endmacro %}

{% macro check_text_option(option, value, values) -%}
{%- if value is not string or not value.strip() or "\0" in value -%}
    {%- do sqlassoc.refuse_option(option, value, "text that is not blank") -%}
{%- endif -%}
{%- endmacro %}

{% macro check_columns_option(option, value, values) -%}
{%- set columns = [value] if value is string else value -%}
{%- if columns is not sequence or columns is mapping or not columns or columns | reject("string") | list -%}
    {%- do sqlassoc.refuse_option(option, value, "a column name or a list of them") -%}
{%- endif -%}
{%- do values.update({option.name: columns | list}) -%}
{%- endmacro %}

{% macro check_share_option(option, value, values) -%}
{%- set is_number = value is number and value is not boolean -%}
{%- if not (is_number and 0 <= value <= 1) or (value == 0 and option.get("above_zero")) -%}
    {%- set hints = [] -%}
    {%- if is_number and 1 < value <= 100 -%}
        {%- do hints.append(" For %g%%, write %g." | format(value, value / 100)) -%}
    {%- endif -%}
    {%- if is_number and option.name == "min_support" and (value == 0 or value > 1) -%}
        {%- do hints.append(" For a number of baskets, use min_count.") -%}
    {%- endif -%}
    {%- do sqlassoc.refuse_option(option, value,
        "a number " ~ ("above 0 and at most 1" if option.get("above_zero") else "from 0 to 1"),
        hints | join) -%}
{%- endif -%}
{%- endmacro %}

{% macro check_count_option(option, value, values) -%}
{%- set most = option.get("most", 10 ** 18) -%}
{%- if not (value is number and value is not boolean and 1 <= value <= most and value == value | int) -%}
    {%- do sqlassoc.refuse_option(option, value,
        "a whole number from 1" ~ (" to " ~ sqlassoc.number(most) if "most" in option else " up"),
        " For a share of the baskets, use min_support."
            if option.name == "min_count" and value is number and 0 < value < 1 else "") -%}
{%- endif -%}
{%- do values.update({option.name: value | int}) -%}
{%- endmacro %}

{% macro check_flag_option(option, value, values) -%}
{%- if value is not boolean %}{% do sqlassoc.refuse_option(option, value, "true or false") %}{% endif -%}
{%- endmacro %}

{% macro check_formulas_option(option, value, values) -%}
{%- if value is not mapping or (value.keys() | list + value.values() | list) | reject("string") | list
    or "" in value or "" in value.values() -%}
    {%- do sqlassoc.refuse_option(option, value, "a mapping from names to SQL, such as {'excess': 'f11 - f10'}") -%}
{%- endif -%}
{%- for name in value -%}
    {%- do sqlassoc.check_column_is_free(option.name, name, (value | list)[:loop.index0]) -%}
{%- endfor -%}
{%- endmacro %}

{# Fails if a column that the user adds to the views would clash with another. #}
{% macro check_column_is_free(option, name, others) -%}
{%- set taken = {} -%}
{%- do sqlassoc.all_formulas({"options": {"measures": none}}, taken) -%}
{%- set is_taken = name | lower in taken | list + others | map("lower") | list + sqlassoc.view_columns().split() -%}
{%- if is_taken or name.encode("utf-8") | length > 63 -%}
    {%- do sqlassoc.fail("option", option ~ ": the name " ~ sqlassoc.shown(name)
        ~ (" is taken by another column of the results" if is_taken else " is over 63 bytes long") ~ ". Give it another.") -%}
{%- endif -%}
{%- endmacro %}

{% macro check_size_option(option, value, values) -%}
{%- if sqlassoc.size_in_bytes(value) | int < 10 ** 8 -%}
    {%- do sqlassoc.refuse_option(option, value, "a size from 100MB up, such as '2GB'") -%}
{%- endif -%}
{%- endmacro %}

{# Items are kept as their names: see items/naming.sql. #}
{% macro check_items_option(option, value, values) -%}
{%- set items = value if value is sequence and value is not string and not sqlassoc.is_bytes(value) else [value] -%}
{%- if not items or items is mapping or none in items or items | length > 1000 or "\0" in items | join -%}
    {%- do sqlassoc.refuse_option(option, value, "an item, or a list of 1 to 1,000 items") -%}
{%- endif -%}
{%- set texts = [] -%}
{%- for item in items %}{% do texts.append(sqlassoc.item_name(item)) %}{% endfor -%}
{%- do values.update({option.name: texts}) -%}
{%- endmacro %}

{% macro check_choice_option(option, value, values) -%}
{%- if value not in option.choices %}{% do sqlassoc.refuse_option(option, value, "one of " ~ option.choices | join(", ")) %}{% endif -%}
{%- endmacro %}

{# Unlike text, it may be a space or a tab. #}
{% macro check_mark_option(option, value, values) -%}
{%- if value is not string or not value or "\0" in value %}{% do sqlassoc.refuse_option(option, value, "text") %}{% endif -%}
{%- endmacro %}

{# True is the first line. #}
{% macro check_line_option(option, value, values) -%}
{%- if value is not number or not 0 <= value <= 100000 or value != value | int -%}
    {%- do sqlassoc.refuse_option(option, value, "a line number from 1, or 0 for none") -%}
{%- endif -%}
{%- do values.update({option.name: value | int}) -%}
{%- endmacro %}

{% macro check_bins_option(option, value, values) -%}
{%- for parts in (value.values() if value is mapping else [value]) -%}
    {%- set is_count = parts is number and parts in range(2, 1001) -%}
    {%- set is_cuts = value is mapping and parts is sequence and parts and parts | select("number") | map("abs") | select("lt", 1e300) | list | length == parts | length -%}
    {%- if not (is_count or is_cuts) -%}
        {%- do sqlassoc.refuse_option(option, value, "a number of ranges from 2 to 1,000, or that or a list of cuts by column") -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}
