{# The engine's settings that a job changes for a while. #}

{# Tunes the engine for a stage: reading, counting, sieving, indexing or ddl.
   The limits that the user set apply from reading on, and take precedence. #}
{% macro tune(db, stage) %}
    {% set tuning = sqlassoc.dialect("tuning", stage) %}
    {% if stage == "reading" %}
        {% do sqlassoc.change_settings(db, dict(tuning, **db.limits)) %}
    {% else %}
        {% do sqlassoc.change_settings(db, dict(tuning.items() | rejectattr(0, "in", db.limits))) %}
    {% endif %}
{% endmacro %}

{# Changes settings until `restore_settings`. They only tune, so those that are locked stay as they are. #}
{% macro change_settings(db, settings) %}
    {% for name, value in settings.items() %}
        {% set before = sqlassoc.current_setting(db, name) %}
        {% if before.value != value and not before.get("is_locked") %}
            {% do sqlassoc.run_statement(db, "change setting", sqlassoc.dialect("set", name, value)) %}
            {% do db.old_settings.setdefault(name, before.value) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# Puts back the named settings, or else all. #}
{% macro restore_settings(db, names=none) %}
    {% for name in db.old_settings | list if names is none or name in names %}
        {% do sqlassoc.run_statement(db, "restore setting", sqlassoc.dialect("unset", name)) %}
        {% do sqlassoc.change_settings(db, {name: db.old_settings[name]}) %}
        {% do db.old_settings.pop(name) %}
    {% endfor %}
{% endmacro %}

{# Returns a setting's `value`, and if the engine can tell, whether it `is_locked`. #}
{% macro current_setting(db, name) %}
    {% do return(sqlassoc.fetch_rows(db, "read setting", sqlassoc.dialect("setting", name))[0]) %}
{% endmacro %}
