{# Adds the views of views/comparison.sql to a stored run. #}
{% macro compare_measures(db, name, names) %}
    {% set run = sqlassoc.load_run(db, name) %}
    {% set usual = ["confidence", "lift", "phi", "cosine", "leverage", "conviction", "odds_ratio", "jaccard",
        "kulczynski"] %}
    {% set names = usual if names is none else names %}
    {% set most = 40 %} {# The view has a sum for each two of them. #}
    {% set are_names = names is sequence and names is not string and not names | reject("string") | list %}
    {% if not are_names or names | unique | list | length < 2 %}
        {% do sqlassoc.refuse_option("measures", names, "a list of two or more measures") %}
    {% elif names | length > most %}
        {% do sqlassoc.fail("option", "measures may name at most " ~ most ~ ", not " ~ names | length ~ ".") %}
    {% endif %}
    {% for measure in names if measure not in (run.options.measures or {}) %}
        {% do sqlassoc.measure_named(measure) %}
    {% endfor %}
    {% do sqlassoc.add_views(db, run, {"agreement": [names | unique(case_sensitive=true) | list], "pruning": []}) %}
{% endmacro %}
