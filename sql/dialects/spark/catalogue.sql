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
{%- for revision in run.pending_revisions -%}
    {%- do sqlassoc["spark__revision_" ~ revision](run) -%}
    {%- do sqlassoc.spark__put_view(run, "sqlassoc_version", "select * from values ('" ~ revision ~ "') as stamps (version_num)") -%}
{%- endfor -%}
{%- endmacro %}

{% macro spark__revision_0001(run) -%}
{%- for kind in ["runs", "relations"] %}{% do sqlassoc.spark__unite(run, kind) %}{% endfor -%}
{%- do sqlassoc.spark__put_view(run, "sqlassoc_measures", sqlassoc.measure_rows()) -%}
{%- endmacro %}

{# Points sqlassoc_<kind> at its members. Another run may add one meanwhile, so it looks again. #}
{% macro spark__unite(run, kind, leaving=none) -%}
{%- set written = [] -%}
{%- for attempt in range(10) -%}
    {%- set views = [] -%}
    {%- do sqlassoc.spark__list(run, views, "views") -%}
    {%- set query -%}
    select record.* from (select cast(null as {{ sqlassoc.spark__row_type(kind) }}) as record) where false
    {%- for view in views | sort if view != leaving and modules.re.fullmatch("sqlassoc_" ~ kind ~ "_[0-9a-f]{12}", view) %}
    union all select record.* from {{ sqlassoc.relation(run, view) }} where part = 'record'
    {%- endfor -%}
    {%- endset -%}
    {%- if query in written[-1:] %}{% break %}{% endif -%}
    {%- do sqlassoc.spark__put_view(run, "sqlassoc_" ~ kind, query) -%}
    {%- do written.append(query) -%}
{%- endfor -%}
{%- endmacro %}

{# Gives a run's member view a query, or drops it if there is none. #}
{% macro spark__put_member(run, kind, name, query) -%}
{%- set member = sqlassoc.spark__own(kind, name) -%}
{%- if not query %}{% do sqlassoc.spark__unite(run, kind, member) %}{% endif -%}
{%- do sqlassoc.spark__put_view(run, member, query) -%}
{%- if query and member not in sqlassoc.spark__view_text(run, "sqlassoc_" ~ kind) %}{% do sqlassoc.spark__unite(run, kind) %}{% endif -%}
{%- endmacro %}

{% macro spark__view_text(run, name) -%}
{{ (sqlassoc.fetch_rows(run, "read " ~ name, "describe extended " ~ sqlassoc.relation(run, name))
    | selectattr("col_name", "eq", "View Text") | list)[-1].data_type }}
{%- endmacro %}

{% macro spark__store_relations(run, name, rows) -%}
{%- do sqlassoc.spark__put_member(run, "relations", name, "select 'record' as part, cast(struct(*) as " ~ sqlassoc.spark__row_type("relations")
    ~ ") as record from (" ~ sqlassoc.spark__rows("c1, c2, c3, c4, c5, c6", rows) ~ ")" if rows else none) -%}
{%- endmacro %}

{% macro spark__forget(run, name) -%}
{%- do sqlassoc.spark__put_member(run, "runs", name, none) -%}
{%- do run.undo.clear() -%}
{%- do sqlassoc.spark__sweep(run, name) -%}
{%- endmacro %}
