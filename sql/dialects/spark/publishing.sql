{# Spark has no transaction across tables. A run writes a new generation of tables beside the old, and
   then alters one view, its pointer. The pointer has the rows of all those tables and the run's record,
   each kind in a struct column of its own. Every relation of the run is a view that reads it.
   sqlassoc/engines/spark_store/ has the order of the steps. #}

{# Yields what stands for a run's name in the names of its own objects. #}
{% macro spark__key(name) %}{{ local_md5(name)[:12] }}{% endmacro %}

{# Yields the name of a run's own object of a kind: data, runs (the pointer) or relations. #}
{% macro spark__own(kind, name) -%}
sqlassoc_{{ kind }}_{{ sqlassoc.spark__key(name) }}
{%- endmacro %}

{% macro spark__data_table(run, generation, suffix) -%}
{{ run.namespace }}.{{ sqlassoc.spark__own("data", run.options.name) }}_{{ generation }}_{{ suffix }}
{%- endmacro %}

{# `retired` says when each earlier generation that is still kept was replaced. #}
{% macro spark__pointer(run, record, tables, retired) -%}
select 'record' as part, '{{ run.token }}' as generation, '{{ retired.items() | map("join", ":") | join(" ") }}'
    {{- " as retired" }},
    cast(struct({{ sqlassoc.literals(record.values()) }}) as {{ sqlassoc.spark__row_type("runs") }}) as record
    {%- for suffix in tables %}, null as row_of_{{ suffix }}{% endfor %}
{%- for suffix, table in tables.items() %}
union all
select '{{ suffix }}', null, null, null
    {%- for other in tables %}, {{ "struct(*)" if other == suffix else "null" }}{% endfor %} from {{ table }}
{%- endfor %}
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

{# Yields the query of the view that stands for one of the tables of the run `name`. #}
{% macro spark__table_view(place, name, table) -%}
{%- set run = {"namespace": place.namespace, "options": {"name": name}} -%}
{{ sqlassoc.spark__view_query(run, "select * from " ~ sqlassoc.spark__neighbour(run, table)) }}
{%- endmacro %}

{# Yields a view's text with the pointer's query in place of its name, so that the next switch passes it by. #}
{% macro spark__held_view(text, pointer) -%}
{%- set lookup, query = text.split("\n", 1) -%}
{%- if lookup.startswith("with sqlassoc_pointer as (select * from ") -%}
with sqlassoc_pointer as ({{ pointer }})
{{ query }}
{%- else -%}
{{ text }}
{%- endif -%}
{%- endmacro %}

{# A view's mark is its text, which Spark keeps as it was given. One that a killed run was about to change
   may have its old text, its new one or a held one. #}
{% macro spark__find_unmarked(run, records, unmarked) -%}
{%- for record in records -%}
    {%- set known = run.get("described", {}).get(record.relation) -%}
    {%- set text = (known or run.session.objects.describe(run, record.relation)).text -%}
    {%- if record.definition_hash == "unfinished" -%}
        {%- set is_ours = text.startswith("with sqlassoc_pointer as (") and sqlassoc.spark__key(record.run) in text -%}
    {%- elif record.kind == "table" -%}
        {%- set is_ours = text == sqlassoc.spark__table_view(run, record.run, record.relation) -%}
    {%- else -%}
        {%- set is_ours = local_md5(text) == record.definition_hash -%}
    {%- endif -%}
    {%- if not is_ours %}{% do unmarked.append(record.relation) %}{% endif -%}
{%- endfor -%}
{%- endmacro %}

{# Work of many statements reads one generation by name, which outlives the next switch. #}
{% macro spark__pin(run, stored) -%}
{%- set generation = run.session.generation(run, stored.options.name) -%}
{%- set declared, tables = [], {} -%}
{%- do sqlassoc.rules_relations(caller=declared.append) -%}
{%- for result in declared -%}
    {%- do tables.update({result.suffix: sqlassoc.spark__data_table(stored, generation, result.suffix)}) -%}
{%- endfor -%}
{%- do stored.update(inline_tables=tables) -%}
{%- endmacro %}

{% macro spark__sweep(run, name) %}{% do run.store.end_planning(run, name) %}{% endmacro %}
{% macro spark__publish(run, sizes) %}{% do run.store.publish(sizes) %}{% endmacro %}
{% macro spark__register_view(run, result, replaces) %}{% do run.store.register_view(result) %}{% endmacro %}
