{# Returns the given options over the defaults of those declared, or fails. Needs no database. #}
{% macro checked_options(given, declared) %}
    {% set names = declared | map(attribute="name") | list %}
    {% for name in given if name not in names %}
        {% do sqlassoc.fail("option", "There is no option " ~ sqlassoc.shown(name) ~ "."
            ~ (sqlassoc.did_you_mean(name, names) or " The options are " ~ names | join(", ") ~ ".")) %}
    {% endfor %}
    {% set options = {} %}
    {% for option in declared %}
        {% do options.update({option.name: sqlassoc.checked_value(option, given.get(option.name, option.default))}) %}
    {% endfor %}
    {% do return(options) %}
{% endmacro %}

{# Each `checked_<kind>` below returns a value in its plain form, or fails. #}
{% macro checked_value(option, value) %}
    {% if value is not none %}
        {% do return(sqlassoc["checked_" ~ option.kind](option, value)) %}
    {% elif not option.get("optional") %}
        {% do sqlassoc.fail("option", option.name ~ " needs a value. " ~ option.help) %}
    {% endif %}
    {% do return(none) %}
{% endmacro %}

{% macro refuse_option(name, value, expected, hint="") %}
    {% do sqlassoc.fail("option", name ~ " must be " ~ expected ~ ", not " ~ sqlassoc.shown(value) ~ "." ~ hint) %}
{% endmacro %}

{% macro checked_text(option, value) %}
    {% if value is not string or not value.strip() or "\0" in value %}
        {% do sqlassoc.refuse_option(option.name, value, "text that is not blank") %}
    {% endif %}
    {% do return(value) %}
{% endmacro %}

{# Unlike text, it may be a space or a tab. #}
{% macro checked_mark(option, value) %}
    {% if value is not string or not value or "\0" in value %}
        {% do sqlassoc.refuse_option(option.name, value, "text") %}
    {% endif %}
    {% do return(value) %}
{% endmacro %}

{% macro checked_columns(option, value) %}
    {% set columns = [value] if value is string else value %}
    {% if columns is not sequence or columns is mapping or not columns or columns | reject("string") | list %}
        {% do sqlassoc.refuse_option(option.name, value, "a column name or a list of them") %}
    {% endif %}
    {% do return(columns | list) %}
{% endmacro %}

{% macro checked_share(option, value) %}
    {% set is_number = value is number and value is not boolean %}
    {% if is_number and 0 <= value <= 1 and not (value == 0 and option.get("above_zero")) %}
        {% do return(value) %}
    {% endif %}
    {% set hints = [] %}
    {% if is_number and 1 < value <= 100 %}
        {% do hints.append(" For %g%%, write %g." | format(value, value / 100)) %}
    {% endif %}
    {% if is_number and option.name == "min_support" and (value == 0 or value > 1) %}
        {% do hints.append(" For a number of baskets, use min_count.") %}
    {% endif %}
    {% set range = "above 0 and at most 1" if option.get("above_zero") else "from 0 to 1" %}
    {% do sqlassoc.refuse_option(option.name, value, "a number " ~ range, hints | join) %}
{% endmacro %}

{% macro checked_count(option, value) %}
    {% set fits_a_bigint = 10 ** 18 %}
    {% set is_number = value is number and value is not boolean %}
    {% set least = option.get("least", 1) %}
    {% if is_number and least <= value <= option.get("most", fits_a_bigint) and value == value | int %}
        {% do return(value | int) %}
    {% endif %}
    {% set range = "from " ~ least ~ (" to " ~ sqlassoc.number(option.most) if "most" in option else " up") %}
    {% set is_share = option.name == "min_count" and is_number and 0 < value < 1 %}
    {% set hint = " For a share of the baskets, use min_support." if is_share else "" %}
    {% do sqlassoc.refuse_option(option.name, value, "a whole number " ~ range, hint) %}
{% endmacro %}

{% macro checked_flag(option, value) %}
    {% if value is not boolean %}{% do sqlassoc.refuse_option(option.name, value, "true or false") %}{% endif %}
    {% do return(value) %}
{% endmacro %}

{% macro checked_choice(option, value) %}
    {% if value not in option.choices %}
        {% do sqlassoc.refuse_option(option.name, value, "one of " ~ option.choices | join(", ")) %}
    {% endif %}
    {% do return(value) %}
{% endmacro %}

{% macro checked_size(option, value) %}
    {% set least_to_work_in = 10 ** 8 %}
    {% if (sqlassoc.size_in_bytes(value) or 0) < least_to_work_in %}
        {% do sqlassoc.refuse_option(option.name, value, "a size from 100MB up, such as '2GB'") %}
    {% endif %}
    {% do return(value) %}
{% endmacro %}

{# Each is written into the statements. #}
{% macro most_named_items() %}{% do return(1000) %}{% endmacro %}

{# Items are kept as their names: see input/naming.sql. #}
{% macro checked_items(option, value) %}
    {% set most = sqlassoc.most_named_items() %}
    {% set is_several = value is sequence and value is not string and not sqlassoc.is_bytes(value) %}
    {% set items = value if is_several else [value] %}
    {% if not items or items is mapping or none in items or items | length > most or "\0" in items | join %}
        {% set expected = "an item, or a list of 1 to " ~ sqlassoc.number(most) ~ " items" %}
        {% do sqlassoc.refuse_option(option.name, value, expected) %}
    {% endif %}
    {% set names = [] %}
    {% for item in items %}
        {% do names.append(sqlassoc.item_name(item)) %}
    {% endfor %}
    {% do return(names) %}
{% endmacro %}

{# True is the first line. #}
{% macro checked_line(option, value) %}
    {% set past_any_title = 100000 %}
    {% if value is not number or not 0 <= value <= past_any_title or value != value | int %}
        {% do sqlassoc.refuse_option(option.name, value, "a line number from 1, or 0 for none") %}
    {% endif %}
    {% do return(value | int) %}
{% endmacro %}

{# Larger numbers overflow in arithmetic. #}
{% macro largest_cut() %}{% do return(1e300) %}{% endmacro %}

{% macro checked_bins(option, value) %}
    {% set most = 1000 %} {# Each range is a branch of one expression. #}
    {% for parts in (value.values() if value is mapping else [value]) %}
        {% set is_count = parts is number and parts in range(2, most + 1) %}
        {% set cuts = parts if value is mapping and parts is sequence else [] %}
        {% set usable = cuts | select("number") | map("abs") | select("lt", sqlassoc.largest_cut()) | list %}
        {% if not (is_count or (cuts and usable | length == cuts | length)) %}
            {% do sqlassoc.refuse_option(option.name, value,
                "a number of ranges from 2 to " ~ sqlassoc.number(most)
                ~ ", or a mapping from columns to such a number or to the values to cut at, like {'age': [30, 45]}") %}
        {% endif %}
    {% endfor %}
    {% do return(value) %}
{% endmacro %}

{% macro checked_formulas(option, value) %}
    {% set texts = value.keys() | list + value.values() | list if value is mapping else [none] %}
    {% if texts | reject("string") | list or "" in texts %}
        {% do sqlassoc.refuse_option(option.name, value,
            "a mapping from names to SQL, such as {'excess': 'f11 - f10'}") %}
    {% endif %}
    {% for name in value %}
        {% do sqlassoc.check_column_is_free(option.name, name, (value | list)[:loop.index0]) %}
    {% endfor %}
    {% do return(value) %}
{% endmacro %}
