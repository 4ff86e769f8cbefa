{# The SQL functions that `install` registers. Ours carry a comment that starts with "sqlassoc", and a function of the
   same name without it is left alone. #}

{# Registers assoc_<measure>(f11, f10, f01, f00) and assoc_mine in a schema, and returns their names. #}
{% macro install_functions(db) %}
    {% set measures = {} %}
    {% for measure in sqlassoc.measures() if sqlassoc.is_of_one_table(measure) %}
        {% do measures.update({"assoc_" ~ measure.name: measure}) %}
    {% endfor %}
    {% set names = measures | list + ["assoc_mine"] %}
    {% do sqlassoc.ensure_schema(db) %}
    {% for found in sqlassoc.fetch_rows(db, "find functions", sqlassoc.dialect("functions", db, names))
        if not (found.remark or "").startswith("sqlassoc") %}
        {% do sqlassoc.fail("conflict", "The function " ~ sqlassoc.shown(found.name) ~ " already exists in the schema "
            ~ sqlassoc.shown(db.schema) ~ ", and sqlassoc did not make it. Pick another schema, or rename it.") %}
    {% endfor %}
    {% for name, measure in measures.items() %}
        {% set body = sqlassoc.measure(measure.name, "f11", "f10", "f01", "f00") %}
        {% set remark = sqlassoc.literal("sqlassoc: " ~ sqlassoc.written_formula(measure)) %}
        {% set statement = sqlassoc.dialect("create_function", sqlassoc.relation(db, name), body, remark) %}
        {% do sqlassoc.run_statement(db, "register " ~ name, statement) %}
    {% endfor %}
    {% do sqlassoc.run_statement(db, "register assoc_mine", sqlassoc.mining_function(db)) %}
    {% do return(names) %}
{% endmacro %}

{# Each length makes every call slower to plan. #}
{% macro longest_in_function() %}{% do return(5) %}{% endmacro %}

{# Returns the statement that creates assoc_mine(query, min_support, max_length). The type of the items is not known
   yet, so they are compared and sorted as their own type has it. #}
{% macro mining_function(db) %}
    {% set arguments, longest = sqlassoc.dialect("arguments_of_mining"), sqlassoc.longest_in_function() %}
    {% set given = sqlassoc.checked_options({"max_length": longest}, sqlassoc.one_query_options()) %}
    {% set source = sqlassoc.new_source("(query)", none) %}
    {% set job = sqlassoc.new_job(dict(sqlassoc.new_db(), steps=[]), "rules", sqlassoc.with_defaults(given), source) %}
    {% set job = dict(job, input=sqlassoc.new_input(arguments.rows, ["basket_1"], ["basket_1"]),
        item=sqlassoc.new_item_type("any", {"name": "any", "collation": none})) %}
    {% set rules = sqlassoc.rules_in_steps(job, arguments.min_support, arguments.max_length) %}
    {% set checks = {
        "min_support > 0 and min_support <= 1": "min_support must be above 0 and at most 1, such as 0.01 for 1%.",
        "max_length between 1 and " ~ longest ~ " and max_length = floor(max_length)":
            "max_length must be a whole number from 1 to " ~ longest ~ ". For longer rules, use sqlassoc sql or mine.",
    } %}
    {% set remark = sqlassoc.literal("sqlassoc: the rules of a query whose first columns are a basket and an item") %}
    {% do return(sqlassoc.dialect("create_mining_function", sqlassoc.relation(db, "assoc_mine"),
        sqlassoc.with_steps(job.db, rules), checks, remark)) %}
{% endmacro %}
