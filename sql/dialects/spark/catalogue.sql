{# On Spark the catalogue is views, as a table's rows cannot be replaced in one step. sqlassoc_runs and
   sqlassoc_relations each unite one member view for each run. #}

{% macro spark__row_type(kind) -%}
struct<{{ {
    "runs": "name string, kind string, source string, options string, item_type string, n_baskets bigint, n_skipped_rows bigint,"
        ~ " min_count bigint, n_itemsets bigint, n_rules bigint, itemsets_by_length string, notes string,"
        ~ " finished_at timestamp_ntz, seconds double, version string",
    "relations": "relation string, run string, kind string, column_names string, definition_hash string, arguments string",
}[kind] }}>
{%- endmacro %}

{# Alembic needs a SQLAlchemy connection, so the revisions are run from here. #}
{% macro spark__upgrade(run) -%}
{%- do run.store.lock_catalogue() -%}
{%- do sqlassoc.read_revision(run) -%}
{%- for revision in run.pending_revisions -%}
    {%- do sqlassoc["spark__revision_" ~ revision](run) -%}
    {%- set stamp = "select * from values ('" ~ revision ~ "') as stamps (version_num)" -%}
    {%- do run.store.views.put("sqlassoc_version", stamp) -%}
{%- endfor -%}
{%- endmacro %}

{% macro spark__revision_0001(run) -%}
{%- for kind in ["runs", "relations"] -%}
    {%- do run.store.views.put("sqlassoc_" ~ kind, sqlassoc.spark__union(run, kind, [])) -%}
{%- endfor -%}
{%- do run.store.views.put("sqlassoc_measures", sqlassoc.measure_rows()) -%}
{%- endmacro %}

{# Yields the query of sqlassoc_<kind>. #}
{% macro spark__union(run, kind, members) -%}
select record.* from (select cast(null as {{ sqlassoc.spark__row_type(kind) }}) as record) where false
{%- for member in members %}
union all select record.* from {{ sqlassoc.relation(run, member) }} where part = 'record'
{%- endfor -%}
{%- endmacro %}

{% macro spark__store_relations(run, name, rows) -%}
{%- set query -%}
select 'record' as part, cast(struct(*) as {{ sqlassoc.spark__row_type("relations") }}) as record
from ({{ sqlassoc.spark__rows("c1, c2, c3, c4, c5, c6", rows) }})
{%- endset -%}
{%- do run.store.views.put_member("relations", name, query if rows else none) -%}
{%- endmacro %}

{% macro spark__forget(run, name) %}{% do run.store.forget(name) %}{% endmacro %}
