{# What people attach to a run's relations, such as comments, indexes and policies, and who may use them.
   Where making a relation anew would lose any of it, it is put back or the run is refused.

   A dialect's `read_attachments` gives rows of (relation, what, column_name, statement), in order. The
   statement attaches the thing again, and is NULL if none can. A thing with a column_name goes with that column. #}

{# Fills `saved` with the attachments and access that carrying out the results' actions would lose. #}
{% macro save_attachments(run, results, saved) -%}
{%- do saved.update(attachments=[], access={}) -%}
{%- do sqlassoc.find_attachments(run, results, saved.attachments) -%}
{%- if "create" in results | map(attribute="action") -%}
    {%- do sqlassoc.dialect("read_access", run, run.owned | list, saved.access) -%}
{%- endif -%}
{%- endmacro %}

{# Adds to `attachments` what the results' actions would lose, and fails if some cannot be put back. #}
{% macro find_attachments(run, results, attachments) -%}
{%- set standing, lost = [], [] -%}
{%- for result in results if result.name in run.owned and run.owned[result.name].kind == result.kind -%}
    {%- do standing.append(result) -%}
{%- endfor -%}
{%- do sqlassoc.dialect("read_attachments", run, standing, attachments) -%}
{%- for attachment in attachments if attachment.statement is none -%}
    {%- do lost.append(sqlassoc.shown(attachment.relation) ~ " would lose " ~ attachment.what) -%}
{%- endfor -%}
{%- if lost -%}
    {%- do sqlassoc.fail("conflict", "The run " ~ sqlassoc.shown(run.options.name) ~ " must make relations anew, and "
        ~ lost | unique(case_sensitive=true) | sort | join("; ")
        ~ ". Nothing was changed. Remove these and add them again afterwards, or mine under another name.") -%}
{%- endif -%}
{%- endmacro %}

{% macro restore_attachments(run, results, saved) -%}
{%- set columns, names = {}, saved.attachments | selectattr("column_name") | map(attribute="relation") | list -%}
{%- if names %}{% do sqlassoc.read_columns(run, names | unique(case_sensitive=true) | list, columns) %}{% endif -%}
{%- for attachment in saved.attachments
    if attachment.column_name is none or attachment.column_name in columns[attachment.relation] -%}
    {%- set step = "keep " ~ attachment.what ~ " on " ~ attachment.relation ~ " (remove it if it no longer fits)" -%}
    {%- do sqlassoc.run_statement(run, step, attachment.statement) -%}
{%- endfor -%}
{%- if saved.access -%}
    {%- set created = results | selectattr("action", "eq", "create") | list -%}
    {%- do sqlassoc.dialect("restore_access", run, created, saved.access) -%}
{%- endif -%}
{%- endmacro %}
