{# Spark has no transaction across tables. A run writes a new generation of tables beside the old, and
   then alters one view, its pointer. The pointer has the rows of all those tables and the run's record,
   each kind in a struct column of its own. Every relation of the run is a view that reads it. #}

{# Yields the name of a run's own object of a kind: work, data, runs (the pointer) or relations. #}
{% macro spark__own(kind, name) -%}
sqlassoc_{{ kind }}_{{ local_md5(name)[:12] }}
{%- endmacro %}

{% macro spark__data_table(run, generation, suffix) -%}
{{ run.namespace }}.{{ sqlassoc.spark__own("data", run.options.name) }}_{{ generation }}_{{ suffix }}
{%- endmacro %}

{# Yields the generation that a run's pointer is at. #}
{% macro spark__generation(run, name) -%}
{{ sqlassoc.fetch_rows(run, "read the pointer", "select generation from "
    ~ sqlassoc.relation(run, sqlassoc.spark__own("runs", name)) ~ " where part = 'record'")[0].generation }}
{%- endmacro %}

{% macro spark__stored_kind(kind) %}view{% endmacro %}

{# A view looks the pointer up once, so that all its joins see one generation. #}
{% macro spark__view_query(run, query) -%}
with sqlassoc_pointer as (select * from {{ sqlassoc.relation(run, sqlassoc.spark__own("runs", run.options.name)) }})
select * from ({{ query }}) as result
{%- endmacro %}

{% macro spark__neighbour(run, name) -%}
{%- set suffix = name[run.options.name | length + 1:] -%}
(select row_of_{{ suffix }}.* from sqlassoc_pointer where part = '{{ suffix }}')
{%- endmacro %}

{# Work of many statements reads one generation by name, which outlives the next switch. #}
{% macro spark__pin(run, stored) -%}
{%- set generation, declared, tables = sqlassoc.spark__generation(run, stored.options.name), [], {} -%}
{%- do sqlassoc.rules_relations(caller=declared.append) -%}
{%- for result in declared %}{% do tables.update({result.suffix: sqlassoc.spark__data_table(stored, generation, result.suffix)}) %}{% endfor -%}
{%- do stored.update(inline_tables=tables) -%}
{%- endmacro %}

{# Drops what a killed run left, and the generation before the current one, kept so far for its readers. #}
{% macro spark__sweep(run, name) -%}
{%- set names, prefix = [], sqlassoc.spark__own("data", name) -%}
{%- do sqlassoc.spark__list(run, names) -%}
{%- for table in names | sort(reverse=true) if table.startswith((prefix, sqlassoc.spark__own("work", name))) -%}
    {%- if not (sqlassoc.spark__own("runs", name) in names and table.startswith(prefix)
        and table.startswith(prefix ~ "_" ~ sqlassoc.spark__generation(run, name))) -%}
        {%- do sqlassoc.run_statement(run, "drop old tables", sqlassoc.spark__drop_work_table(sqlassoc.relation(run, table))) -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}

{% macro spark__publish(run, sizes) -%}
{%- set name, tables, record = run.options.name, {}, {} -%}
{%- for result in run.results if result.kind == "table" -%}
    {%- do tables.update({result.suffix: sqlassoc.spark__data_table(run, run.token, result.suffix)}) -%}
    {%- do run.work_tables.append(tables[result.suffix]) -%}
    {%- do sqlassoc.run_statement(run, "store " ~ result.name, sqlassoc.spark__create_work_table(tables[result.suffix], run.stored[result.suffix])) -%}
{%- endfor -%}
{%- set changed = run.results | rejectattr("action", "eq", "keep") | list -%}
{%- set gone = run.obsolete | reject("in", run.results | map(attribute="name") | list) | list -%}
{%- do sqlassoc.spark__mark_unfinished(run, changed, gone) -%}

{%- do sqlassoc.describe_record(run, sizes, record) -%}
{%- do sqlassoc.spark__put_member(run, "runs", name, sqlassoc.spark__pointer(run, record, tables)) -%}

{%- for result in changed -%}
    {%- do sqlassoc.spark__put_view(run, result.name,
        result.query or sqlassoc.spark__view_query(run, "select * from " ~ sqlassoc.spark__neighbour(run, result.name))) -%}
{%- endfor -%}
{%- for view in gone %}{% do sqlassoc.spark__put_view(run, view, none) %}{% endfor -%}
{%- if changed or gone %}{% do sqlassoc.record_relations(run, name, run.results) %}{% endif -%}
{%- do run.undo.clear() -%}
{%- for table in tables.values() %}{% do run.work_tables.remove(table) %}{% endfor -%}
{%- endmacro %}

{% macro spark__pointer(run, record, tables) -%}
select 'record' as part, '{{ run.token }}' as generation,
    cast(struct({{ sqlassoc.literals(record.values()) }}) as {{ sqlassoc.spark__row_type("runs") }}) as record
    {%- for suffix in tables %}, null as row_of_{{ suffix }}{% endfor %}
{%- for suffix, table in tables.items() %}
union all
select '{{ suffix }}', null, null {%- for other in tables %}, {{ "struct(*)" if other == suffix else "null" }}{% endfor %} from {{ table }}
{%- endfor %}
{%- endmacro %}

{# Claims the views that are about to change, whatever their columns, so that the next run mends them after a kill. #}
{% macro spark__mark_unfinished(run, changed, gone) -%}
{%- set rows, names = [], changed | map(attribute="name") | list + gone -%}
{%- for result in run.results -%}
    {%- do rows.append([result.name, run.options.name, result.kind] + (["[]", "unfinished"] if result.name in names
        else [run.owned[result.name].column_names, result.hash]) + [tojson(result.get("arguments", []))]) -%}
{%- endfor -%}
{%- for name in gone %}{% do rows.append([name, run.options.name, "view", "[]", "unfinished", "[]"]) %}{% endfor -%}
{%- if names %}{% do sqlassoc.spark__store_relations(run, run.options.name, rows) %}{% endif -%}
{%- endmacro %}

{% macro spark__register_view(run, result, replaces) -%}
{%- do sqlassoc.spark__put_view(run, result.name, result.query) -%}
{%- endmacro %}

{# Creates a view, alters it, or drops it if there is no query. Replacing one would drop it first.
   run.undo keeps the statement that puts it back. #}
{% macro spark__put_view(run, name, query) -%}
{%- set view, views = sqlassoc.relation(run, name), [] -%}
{%- do sqlassoc.spark__list(run, views, "views") -%}
{%- set before = sqlassoc.spark__view_text(run, name) if name | lower in views else none -%}
{%- do run.undo.setdefault(view, sqlassoc.spark__change_view(view, query, before)) -%}
{%- do sqlassoc.run_statement(run, ("register " if query else "drop ") ~ name, sqlassoc.spark__change_view(view, before, query)) -%}
{%- endmacro %}

{% macro spark__change_view(view, before, after) -%}
{{ "drop view if exists " ~ view if not after else ("alter" if before else "create") ~ " view " ~ view ~ " as\n" ~ after }}
{%- endmacro %}
