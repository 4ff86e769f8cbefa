{# Reading and writing the catalogue: sqlassoc_runs, one row a run, in each schema that has runs. #}

{# Yields the full name of a relation in the run's schema. #}
{% macro relation(run, name) -%}
{{ run.namespace }}.{{ sqlassoc.identifier(name) }}
{%- endmacro %}

{# Yields the tables and views of the run's schema that have one of the names: (name, kind, wanted). #}
{% macro standard__relations_named(run, names) -%}
select name, kind, wanted
from ({{ sqlassoc.dialect("relations", run, none) }}) as relations
join (values {% for name in names %}({{ sqlassoc.literal(name) }}){{ ", " if not loop.last }}{% endfor %}) as names (wanted)
    on {{ sqlassoc.dialect("folded", "name") }} = {{ sqlassoc.dialect("folded", "wanted") }}
where database = {{ sqlassoc.literal(run.database) }} and schema = {{ sqlassoc.literal(run.schema) }}
{%- endmacro %}

{# Sets where the run lives (run.database, run.schema, run.namespace), and reads the catalogue's state. #}
{% macro open_catalogue(run, schema) -%}
{%- do run.update(sqlassoc.fetch_rows(run, "find the schema", sqlassoc.dialect("place", run, schema))[0]) -%}
{%- if run.needs_version -%}
    {%- do sqlassoc.fail("conflict", "sqlassoc needs " ~ run.needs_version ~ " or later. Upgrade the database.") -%}
{%- elif run.schema is none or run.schema.encode("utf-8") | length > 63 -%}
    {%- do sqlassoc.fail("option", "schema must name the schema for the results, in at most 63 bytes.") -%}
{%- endif -%}
{%- do run.update({
    "namespace": sqlassoc.dialect("namespace", run.database, run.schema),
    "work_tables": [], "n_work_tables": 0, "settings": {},
}) -%}
{%- do sqlassoc.read_revision(run) -%}
{%- endmacro %}

{# Sets run.revision (none without a catalogue) and run.pending_revisions. #}
{% macro read_revision(run) -%}
{%- set known = sqlassoc.revisions().split() -%}
{%- set found = sqlassoc.fetch_rows(run, "find the catalogue", sqlassoc.dialect("relations_named",
    run, ["sqlassoc_version", "sqlassoc_runs", "sqlassoc_relations", "sqlassoc_measures"])) | map(attribute="wanted") | list -%}
{%- set stamps = sqlassoc.fetch_rows(run, "read the catalogue's version",
    "select * from " ~ sqlassoc.relation(run, "sqlassoc_version")) if "sqlassoc_version" in found else [] -%}
{%- set revision = stamps[0].get("version_num") if stamps else none -%}
{%- if found and revision is none -%}
    {%- do sqlassoc.fail("conflict", "The schema " ~ sqlassoc.shown(run.schema) ~ " holds " ~ found | sort | join(" and ")
        ~ ", which sqlassoc did not make. Rename it, or pick another schema.") -%}
{%- elif found and revision not in known -%}
    {%- do sqlassoc.fail("conflict", "The catalogue in the schema " ~ sqlassoc.shown(run.schema)
        ~ " is at revision " ~ sqlassoc.shown(revision) ~ ", from a newer release than " ~ sqlassoc.version()
        ~ ". Upgrade sqlassoc.") -%}
{%- endif -%}
{%- do run.update({
    "revision": revision, "pending_revisions": known[known.index(revision) + 1:] if found else known,
}) -%}
{%- endmacro %}

{# Readies the schema for run.pending_revisions, which another run may have applied meanwhile. #}
{% macro begin_upgrade(run) -%}
{%- do sqlassoc.ensure_schema(run) -%}
{%- do sqlassoc.read_revision(run) -%}
{%- endmacro %}

{# Locks the schema against our other sessions for this transaction, and creates it if it is missing. #}
{% macro ensure_schema(run) -%}
{%- do sqlassoc.run_statement(run, "lock the catalogue", sqlassoc.dialect("lock", "sqlassoc " ~ run.schema)) -%}
{%- if not run.schema_exists -%}
    {%- do sqlassoc.run_statement(run, "create the schema", "create schema if not exists " ~ run.namespace) -%}
{%- endif -%}
{%- endmacro %}

{# Yields the catalogue's rows, or only that of one name. #}
{% macro catalogue_rows(run, name=none) -%}
select * from {{ sqlassoc.relation(run, "sqlassoc_runs") }}
{%- if name is not none %} where name = {{ sqlassoc.literal(name) }}{% endif %}
order by name asc
{%- endmacro %}

{% macro standard__forget(run, name) -%}
{%- do sqlassoc.run_statement(run, "forget the run", "delete from " ~ sqlassoc.relation(run, "sqlassoc_runs") ~ " where name = " ~ sqlassoc.literal(name)) -%}
{%- endmacro %}

{% macro record_run(run, sizes) -%}
{%- set row = {} -%}
{%- do sqlassoc.describe_record(run, sizes, row) -%}
{%- do sqlassoc.standard__forget(run, row.name) -%}
{%- do sqlassoc.run_statement(run, "record the run", "insert into " ~ sqlassoc.relation(run, "sqlassoc_runs")
    ~ " (" ~ row | join(", ") ~ ")\nvalues (" ~ sqlassoc.literals(row.values()) ~ ")") -%}
{%- endmacro %}

{# Fills `row` with the run's row of sqlassoc_runs. #}
{% macro describe_record(run, sizes, row) -%}
{%- set now = modules.datetime.datetime.now().timestamp() -%}
{%- do row.update({
    "name": run.options.name, "kind": run.kind, "source": run.source_name, "options": tojson(run.options),
    "item_type": run.get("item_type"), "n_baskets": run.n_baskets, "n_skipped_rows": run.n_skipped_rows, "min_count": run.get("min_count", 0),
    "n_itemsets": sizes | sum, "n_rules": run.get("n_rules", 0), "itemsets_by_length": tojson(sizes),
    "notes": tojson(run.get("notes", [])), "finished_at": modules.datetime.datetime(1970, 1, 1) + modules.datetime.timedelta(seconds=now),
    "seconds": now - run.started, "version": sqlassoc.version(),
}) -%}
{%- endmacro %}

{# Fills `stored` with what the catalogue says of the rules called `name`, or fails. #}
{% macro load_run(run, name, stored) -%}
{%- set records = sqlassoc.fetch_rows(run, "read the catalogue", sqlassoc.catalogue_rows(run)) if run.revision else [] -%}
{%- set records = records | selectattr("kind", "eq", "rules") | list -%}
{%- set record = records | selectattr("name", "eq", name) | first | default(none) -%}
{%- if record is none -%}
    {%- set names = records | map(attribute="name") | list -%}
    {%- do sqlassoc.fail("not found", "There is no run of rules " ~ sqlassoc.shown(name) ~ " in the schema " ~ sqlassoc.shown(run.schema)
        ~ "." ~ (sqlassoc.did_you_mean(name, names) or " Its runs: " ~ (names | join(", ") or "none") ~ ".")) -%}
{%- endif -%}
{%- do sqlassoc.check_relations(run, name) -%}
{%- do sqlassoc.describe_run(stored, dict(record, options=fromjson(record.options))) -%}
{%- if "is_elsewhere" in stored %}{% do sqlassoc.dialect("pin", run, stored) %}{% endif -%}
{%- set sizes, subsets = fromjson(record.itemsets_by_length), [] -%}
{%- for size in sizes %}{% do subsets.append(size * loop.index * 2 ** loop.index) %}{% endfor -%}
{%- do stored.update(record=record, n_rules=record.n_rules, min_count=record.min_count, longest=sizes | length, n_subsets=subsets | sum,
    tree={"itemsets": sqlassoc.stored(stored, "itemset_data"), "longest": sizes | length, "size": sizes | sum}) -%}
{%- endmacro %}

{% macro describe_run(run, record) -%}
{%- do run.update(kind="rules", options=record.options, item_type=record.item_type, item_is_text=record.item_type == "text") -%}
{%- do run.update(source_item=record.options.get("source_item", {"name": record.item_type, "collation": none})) -%}
{%- do sqlassoc.describe_segments(run) -%}
{%- endmacro %}

{# Sets run.by_keys, our names for the `by` columns, and run.by, which pairs them with the user's. #}
{% macro describe_segments(run) -%}
{%- do run.update(by=[], by_keys=[]) -%}
{%- for name in run.options.by or [] -%}
    {%- do run.by_keys.append("by_" ~ loop.index) -%}
    {%- do run.by.append([run.by_keys[-1], name]) -%}
{%- endfor -%}
{%- endmacro %}
