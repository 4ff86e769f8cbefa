{# The engine's settings that a run changes. run.settings holds their earlier values. #}

{# The engine's tuning for a stage. A run's memory_limit and threads take precedence over it. #}
{% macro tune(run, stage) -%}
{%- set settings, limits = {}, {} -%}
{%- do sqlassoc.dialect("tuning", settings, stage) -%}
{%- if "started" in run and "memory_limit" in run.options %}{% do sqlassoc.dialect("resource_limits", run, limits) %}{% endif -%}
{%- do settings.update(limits if stage == "reading" else {}) -%}
{%- for name in limits if stage != "reading" %}{% do settings.pop(name, none) %}{% endfor -%}
{%- do sqlassoc.change_settings(run, settings) -%}
{%- endmacro %}

{# Yields the bytes in a size like 2GB or 1.5 GiB, or nothing if it is none. #}
{% macro size_in_bytes(text) -%}
{%- set size = modules.re.fullmatch("(\\d+(?:\\.\\d+)?) *([MGT])(I?)B", text | string | trim | upper) -%}
{%- if size %}{{ (size[1] | float * (1024 if size[3] else 1000) ** ("MGT".index(size[2]) + 2)) | int }}{% endif -%}
{%- endmacro %}

{# Changes settings until `restore_settings`. They only tune, so those that are locked stay as they are. #}
{% macro change_settings(run, settings) -%}
{%- for name, value in settings.items() -%}
    {%- set before = sqlassoc.fetch_rows(run, "read setting", sqlassoc.dialect("setting", name))[0] -%}
    {%- if before.value != value and not before.get("is_locked") -%}
        {%- do sqlassoc.run_statement(run, "change setting", sqlassoc.dialect("set", name, value)) -%}
        {%- do run.settings.setdefault(name, before.value) -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}

{% macro restore_settings(run, names=none) -%}
{%- for name in run.settings | list if names is none or name in names -%}
    {%- do sqlassoc.run_statement(run, "restore setting", sqlassoc.dialect("unset", name)) -%}
    {%- do sqlassoc.change_settings(run, {name: run.settings[name]}) -%}
    {%- do run.settings.pop(name) -%}
{%- endfor -%}
{%- endmacro %}

{# A literal of the schema that the option `schema` stands for, by the schema_translate_map of a Python session. #}
{% macro schema_literal(run, schema) -%}
{{ sqlassoc.literal(run.session.mapped_schema(schema) if "session" in run else schema) }}
{%- endmacro %}

{# Fails on a table that is there, but that the engine's `relations` cannot name. #}
{% macro standard__check_table_is_in_reach(run, name) %}{% endmacro %}
