{# On Spark the catalogue is views, as a table's rows cannot be replaced in one step. sqlassoc_runs and
   sqlassoc_relations each unite one member view for each run. #}

{% macro spark__row_type(kind) -%}
{%- if kind == "runs" -%}
struct<name string, kind string, source string, options string, item_type string, n_baskets bigint,
    n_skipped_rows bigint, min_count bigint, n_itemsets bigint, n_rules bigint, itemsets_by_length string, notes string,
    finished_at timestamp_ntz, seconds double, version string>
{%- else -%}
struct<relation string, run string, kind string, column_names string, definition_hash string, arguments string>
{%- endif -%}
{%- endmacro %}

{# Alembic needs a SQLAlchemy connection, so the revisions are run from here. #}
{% macro spark__apply_revisions(db) %}
    {% for revision in db.pending_revisions %}
        {% do sqlassoc["spark__revision_" ~ revision](db.session.store.views) %}
        {% set stamp = "select * from values ('" ~ revision ~ "') as stamps (version_num)" %}
        {% do db.session.store.views.put("sqlassoc_version", stamp) %}
    {% endfor %}
{% endmacro %}

{# A revision is frozen once it is released. `add_measures` gives sqlassoc_measures its other columns. #}
{% macro spark__revision_0001(views) %}
    {% do views.put("sqlassoc_runs", "select record.* from (select cast(null as struct<name string, kind string,"
        ~ " source string, options string, item_type string, n_baskets bigint, n_skipped_rows bigint, min_count bigint,"
        ~ " n_itemsets bigint, n_rules bigint, itemsets_by_length string, notes string, finished_at timestamp_ntz,"
        ~ " seconds double, version string>) as record) where false") %}
    {% do views.put("sqlassoc_relations", "select record.* from (select cast(null as struct<relation string,"
        ~ " run string, kind string, column_names string, definition_hash string, arguments string>) as record)"
        ~ " where false") %}
    {% do views.put("sqlassoc_measures", "select cast(null as string) as name where false") %}
{% endmacro %}

{% macro spark__add_measures(db, rows) %}
    {% set columns = rows[0] | join("`, `") %}
    {% set query = "select * from (values " ~ sqlassoc.own_rows(rows) ~ "\n) as measures (`" ~ columns ~ "`)" %}
    {% do db.session.store.views.put("sqlassoc_measures", query) %}
{% endmacro %}

{# Yields the query of sqlassoc_<kind>. #}
{% macro spark__union(db, kind, members) -%}
select record.* from (select cast(null as {{ sqlassoc.spark__row_type(kind) }}) as record) where false
{%- for member in members %}
union all select record.* from {{ sqlassoc.relation(db, member) }} where part = 'record'
{%- endfor -%}
{%- endmacro %}

{% macro spark__store_relations(db, name, rows) %}
    {% set query -%}
select 'record' as part, cast(struct(*) as {{ sqlassoc.spark__row_type("relations") }}) as record
from ({{ sqlassoc.spark__rows("c1, c2, c3, c4, c5, c6", rows) }})
    {%- endset %}
    {% do db.session.store.views.put_member("relations", name, query if rows else none) %}
{% endmacro %}

{% macro spark__forget(db, name, owned) %}{% do db.session.store.forget(name, owned) %}{% endmacro %}
