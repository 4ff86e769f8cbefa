{# Registers assoc_<measure>(f11, f10, f01, f00) in the run's schema. Ours carry a comment that
   starts with "sqlassoc", and a function of the same name without it is left alone. #}
{% macro install_functions(run) -%}
{%- set declared, names = [], [] -%}
{%- do sqlassoc.described_measures(caller=declared.append) -%}
{%- set declared = declared | rejectattr("is_symmetric", "none") | list -%}
{%- for m in declared %}{% do names.append("assoc_" ~ m.name) %}{% endfor -%}
{%- do sqlassoc.ensure_schema(run) -%}
{%- for found in sqlassoc.fetch_rows(run, "find functions", sqlassoc.dialect("functions", run, names))
    if not (found.remark or "").startswith("sqlassoc") -%}
    {%- do sqlassoc.fail("conflict", "The function " ~ sqlassoc.shown(found.name) ~ " already exists in the schema "
        ~ sqlassoc.shown(run.schema) ~ ", and sqlassoc did not make it. Pick another schema, or rename it.") -%}
{%- endfor -%}
{%- for m in declared -%}
    {%- do sqlassoc.run_statement(run, "register " ~ names[loop.index0], sqlassoc.dialect("create_function",
        sqlassoc.relation(run, names[loop.index0]), sqlassoc.measure(m.name, "f11", "f10", "f01", "f00"),
        sqlassoc.literal("sqlassoc: " ~ m.formula))) -%}
{%- endfor -%}
{%- do run.update(functions=names) -%}
{%- endmacro %}
