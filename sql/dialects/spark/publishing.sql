{# Spark has no transaction across tables. A run writes a new generation of tables beside the old, and
   then alters one view, its pointer. The pointer has the rows of all those tables and the run's record,
   each kind in a struct column of its own. Every relation of the run is a view that reads it.
   sqlassoc/engines/spark_store/ has the order of the steps. #}

{# Yields the name of a run's own object of a kind: data, runs (the pointer) or relations. #}
{% macro spark__own(kind, name) -%}
sqlassoc_{{ kind }}_{{ sqlassoc.name_key(name) }}
{%- endmacro %}

{% macro spark__data_table(db, name, generation, suffix) -%}
{{ db.namespace }}.{{ sqlassoc.spark__own("data", name) }}_{{ generation }}_{{ suffix }}
{%- endmacro %}

{# `retired` says when each earlier generation that is still kept was replaced. #}
{% macro spark__pointer(generation, record, tables, retired) -%}
select 'record' as part, '{{ generation }}' as generation, '{{ retired.items() | map("join", ":") | join(" ") }}'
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
{% macro spark__view_query(db, run_name, query, tables) -%}
with sqlassoc_pointer as (select * from {{ sqlassoc.relation(db, sqlassoc.spark__own("runs", run_name)) }})
select * from ({{ query }}) as result
{%- endmacro %}

{% macro spark__table_in_view(db, run_name, suffix) -%}
(select row_of_{{ suffix }}.* from sqlassoc_pointer where part = '{{ suffix }}')
{%- endmacro %}

{# Yields the query of the view that stands for one of a run's tables. #}
{% macro spark__table_view(db, run_name, table) -%}
{%- set rows = sqlassoc.spark__table_in_view(db, run_name, table[run_name | length + 1:]) -%}
{{ sqlassoc.spark__view_query(db, run_name, sqlassoc.all_of(rows), []) }}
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
{% macro spark__unmarked_relations(db, records) %}
    {% set unmarked = [] %}
    {% for record in records %}
        {% set text = record.text if "text" in record else db.session.objects.describe(db, record.relation).text %}
        {% if record.is_unfinished %}
            {% set is_ours = text.startswith("with sqlassoc_pointer as (") and sqlassoc.name_key(record.run) in text %}
        {% elif record.kind == "table" %}
            {% set is_ours = text == sqlassoc.spark__table_view(db, record.run, record.relation) %}
        {% else %}
            {% set is_ours = local_md5(text) == record.definition_hash %}
        {% endif %}
        {% if not is_ours %}{% do unmarked.append(record.relation) %}{% endif %}
    {% endfor %}
    {% do return(unmarked) %}
{% endmacro %}

{# Work of many statements reads one generation by name, which outlives the next switch. #}
{% macro spark__pinned_tables(db, name, tables) %}
    {% set generation, pinned = db.session.generation(db, name), {} %}
    {% for suffix in tables %}
        {% do pinned.update({suffix: sqlassoc.spark__data_table(db, name, generation, suffix)}) %}
    {% endfor %}
    {% do return(pinned) %}
{% endmacro %}

{% macro spark__end_planning(job) %}{% do job.db.session.store.end_planning(job.plan) %}{% endmacro %}
{% macro spark__publish(job, results) %}{% do return(job.db.session.store.publish(job, results)) %}{% endmacro %}

{% macro spark__register_view(db, plan, view) %}
    {% do db.session.store.register_view(plan, view) %}
    {% do return(false) %}
{% endmacro %}
