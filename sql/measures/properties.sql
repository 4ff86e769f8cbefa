{# Returns each property that a measure may have, after Tan, Kumar and Srivastava (2002).
   The last three are Piatetsky-Shapiro's. #}
{% macro properties() %}
    {% do return([
        {"name": "is_symmetric", "help": "A → B scores the same as B → A."},
        {"name": "inversion_invariant", "help": "The score stays the same if bought and not bought are swapped."},
        {"name": "null_invariant", "help": "Adding baskets that hold neither side leaves the score as it is."},
        {"name": "scaling_invariant",
         "help": "Multiplying a row or a column of the 2x2 table leaves the score as it is."},
        {"name": "fixed_at_independence", "help": "All rules with unrelated sides get the same score, such as 0 or 1."},
        {"name": "rises_with_support",
         "help": "The score rises if more baskets hold both sides, while each side stays as common."},
        {"name": "falls_with_margins",
         "help": "The score falls if one side gets commoner, while f11 and n stay the same."},
    ]) %}
{% endmacro %}

{# Returns one row of sqlassoc_measures for each measure. #}
{% macro described_measures() %}
    {% set rows = [] %}
    {% for measure in sqlassoc.measures() %}
        {% set row = {
            "name": measure.name, "formula": sqlassoc.written_formula(measure), "range": measure.range,
            "at_independence": measure.at_independence, "lower_is_stronger": "lower_is_stronger" in measure,
            "aliases": measure.get("aliases", []) | join(", ") or none, "citation": measure.get("citation"),
        } %}
        {% for property in sqlassoc.properties() %}
            {% set has_it = property.name in measure.get("has", []) %}
            {% do row.update({property.name: has_it if sqlassoc.is_of_one_table(measure) else none}) %}
        {% endfor %}
        {% do rows.append(row) %}
    {% endfor %}
    {% do return(rows) %}
{% endmacro %}

{# Returns a measure's formula for people to read. #}
{% macro written_formula(measure) %}
    {% if "over" not in measure %}{% do return(measure.value) %}{% endif %}
    {% set parts = [] %}
    {% for part in [measure.value, measure.over] %}
        {% set is_one_term = modules.re.fullmatch("\\w+(\\([^()]*\\))?", part) %}
        {% do parts.append(part if is_one_term else "(" ~ part ~ ")") %}
    {% endfor %}
    {% do return(parts | join(" / ")) %}
{% endmacro %}
