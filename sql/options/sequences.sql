{# Returns the options of finding next purchases: its own, and those of mining that fit it. #}
{% macro sequence_options() %}
    {% set taken = [
        "label", "where", "name", "schema", "min_support", "min_count", "min_customers", "min_confidence", "max_length",
        "antecedent", "consequent", "exclude", "max_basket_size", "max_itemsets", "max_rules", "max_pairs",
        "max_matches", "memory_limit", "threads",
    ] %}
    {% do return([
        {"name": "customer", "kind": "text", "default": none,
         "help": "The column that says who bought each item."},
        {"name": "time", "kind": "text", "default": none,
         "help": "The column that says when, as a date or timestamp. All that one customer buys at one time is a"
             ~ " visit."},
        {"name": "item", "kind": "text", "default": none,
         "help": "The column that holds the item."},
        {"name": "within", "kind": "duration", "default": "28 days",
         "help": "A purchase counts as next if it comes at most this long after a visit, such as '2 weeks' or '3"
             ~ " months'."},
        {"name": "new_only", "kind": "flag", "default": false,
         "help": "Count a next purchase only if the customer had never bought that item before."},
    ] + sqlassoc.mining_options() | selectattr("name", "in", taken) | list) %}
{% endmacro %}

{# Returns those options as mining has them. A basket is a visit. #}
{% macro as_mining_options(given) %}
    {% do return(sqlassoc.with_defaults(dict(given, basket=[given.customer, given.time], item=[given.item]))) %}
{% endmacro %}

{# Returns a duration as (number, unit, most_seconds), or none if it is none. Months and years differ in length. #}
{% macro parsed_duration(text) %}
    {% set day = 86400 %}
    {% set seconds = {"second": 1, "minute": 60, "hour": 3600, "day": day, "week": 7 * day, "month": 31 * day,
        "year": 366 * day} %}
    {% set pattern = "([0-9]{1,9}) *(" ~ seconds | join("|") ~ ")s?" %}
    {% set found = modules.re.fullmatch(pattern, text | string | trim | lower) %}
    {% if not found %}{% do return(none) %}{% endif %}
    {% do return({"number": found[1] | int, "unit": found[2], "most_seconds": found[1] | int * seconds[found[2]]}) %}
{% endmacro %}

{% macro checked_duration(option, value) %}
    {% set duration, longest = sqlassoc.parsed_duration(value), sqlassoc.parsed_duration("100 years") %}
    {% if not duration or not 0 < duration.most_seconds <= longest.most_seconds %}
        {% do sqlassoc.refuse_option(option.name, value,
            "a whole number of minutes, hours, days, weeks, months or years, such as '28 days', up to 100 years") %}
    {% endif %}
    {% do return(duration.number ~ " " ~ duration.unit ~ ("s" if duration.number > 1 else "")) %}
{% endmacro %}
