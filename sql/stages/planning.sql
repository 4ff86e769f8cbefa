{# Deciding what a run does to each of its relations: keep it, replace its query, or create it. #}

{# Sets run.results, each with its name, hash and action, and run.obsolete, the relations to drop.
   It comes before mining, so that a clash or a dependent view is reported at once. #}
{% macro plan_results(run) -%}
{%- set results, retyped = [], [] -%}
{%- do sqlassoc.claim_results(run, results, run.get("requested", {})) -%}
{%- for earlier in sqlassoc.fetch_rows(run, "read the catalogue", sqlassoc.catalogue_rows(run, run.options.name)) -%}
    {%- do run.update(earlier_options=fromjson(earlier.options)) -%}
    {%- do sqlassoc.check_may_replace(run, earlier.kind) -%}
{%- endfor -%}
{%- for result in results -%}
    {%- do sqlassoc.define_result(run, result) -%}
    {%- set record = run.owned.get(result.name) -%}
    {%- if result.kind == "table" and record and record.definition_hash != result.hash -%}
        {%- do retyped.append(result.name) -%}
    {%- endif -%}
{%- endfor -%}
{%- do run.update(results=results) -%}
{%- do sqlassoc.choose_actions(run, is_retyped=retyped | length > 0) -%}
{%- do sqlassoc.dialect("sweep", run, run.options.name) -%}
{%- endmacro %}

{# A run replaces only one of its own kind, and an evaluation only an evaluation. #}
{% macro check_may_replace(run, earlier_kind) -%}
{%- set name = sqlassoc.shown(run.options.name) -%}
{%- if earlier_kind != run.kind -%}
    {%- do sqlassoc.fail("conflict", "The name " ~ name ~ " holds " ~ earlier_kind ~ " results, not " ~ run.kind
        ~ ". Pick another name, or drop that run.") -%}
{%- elif "based_on" in run.options and "based_on" not in run.earlier_options -%}
    {%- do sqlassoc.fail("conflict", "into names the mined run " ~ name
        ~ ", which an evaluation may not replace. Pick another name, or drop that run.") -%}
{%- endif -%}
{%- endmacro %}

{# Sets each result's action, and run.obsolete. Once a table's column types change, all is made anew. #}
{% macro choose_actions(run, is_retyped) -%}
{%- set tables = run.results | selectattr("kind", "eq", "table") -%}
{%- set new_tables = tables | rejectattr("name", "in", run.owned) | map(attribute="suffix") | list -%}
{%- for result in run.results -%}
    {%- set record = run.owned.get(result.name) -%}
    {%- if is_retyped or not record or record.kind != result.kind -%}
        {%- do result.update(action="create") -%}
    {%- elif record.definition_hash == result.hash -%}
        {%- do result.update(action="keep") -%}
    {%- elif new_tables | select("in", result.query) | list -%}
        {#- A view that now also reads a new table keeps its columns, and cannot be tried before that is there. -#}
        {%- do result.update(action="replace") -%}
    {%- else -%}
        {%- set fits = sqlassoc.keeps_columns(run, result.query, fromjson(record.column_names)) -%}
        {%- do result.update(action="replace" if fits else "create") -%}
    {%- endif -%}
    {%- do result.update(is_marked=result.action == "keep" and record.is_marked) -%}
{%- endfor -%}
{%- set kept = run.results | rejectattr("action", "eq", "create") | map(attribute="name") | list -%}
{%- do run.update(obsolete=run.owned | reject("in", kept) | list) -%}
{%- set change = "The run " ~ sqlassoc.shown(run.options.name) ~ " would change its "
    ~ ("item type or other column types" if is_retyped else "columns") -%}
{%- do sqlassoc.check_no_dependents(run, run.obsolete, change, "Drop them first, or mine under another name.") -%}
{%- if run.obsolete %}{% do sqlassoc.find_attachments(run, run.results, []) %}{% endif -%}
{%- endmacro %}

{# run.shape names types without their lengths, scales and collations. Those show in the new rows. #}
{% macro plan_for_new_rows(run) -%}
{%- set queries, refilled = dict(run.stored), {} -%}
{%- if "levels" in run -%}
    {#- Longer itemsets lose the items' scale, so the verdict would depend on how many levels the data has. -#}
    {%- do queries.update(itemset_data=sqlassoc.stored_itemsets(dict(run, levels=run.levels[:1]))) -%}
{%- endif -%}
{%- for result in run.results if result.kind == "table" and result.action == "keep" -%}
    {%- do refilled.update({result.name: queries[result.suffix]}) -%}
{%- endfor -%}
{%- if refilled and sqlassoc.dialect("outgrows", run, refilled) -%}
    {%- do sqlassoc.choose_actions(run, is_retyped=true) -%}
{%- endif -%}
{%- endmacro %}

{# Yields something if a query starts with these columns, so that it can replace their view in place. #}
{% macro keeps_columns(run, query, columns) -%}
{%- set new = sqlassoc.fetch_columns(run, "compare columns", "select * from (" ~ query ~ ") as new_view limit 0") -%}
{{ "yes" if new[:columns | length] == columns }}
{%- endmacro %}

{# Takes the run's name, and adds to `results` the relations that it is to have.
   `requested` maps the suffixes of relations that are on request to their macros' arguments. #}
{% macro claim_results(run, results, requested) -%}
{%- set declared, wanted = [], [] -%}
{%- do sqlassoc[run.kind ~ "_relations"](caller=declared.append) -%}
{%- for result in declared -%}
    {%- do result.update(name=run.options.name ~ ("_" if result.suffix else "") ~ result.suffix,
        is_possible="needs" not in result or run.options.get(result.needs)) -%}
    {%- if result.is_possible and ("on_request" not in result or result.suffix in requested) -%}
        {%- do wanted.append(result.name) -%}
    {%- endif -%}
{%- endfor -%}
{%- do sqlassoc.claim_relations(run, run.options.name, wanted) -%}
{%- for result in declared if result.name in wanted or result.is_possible and result.name in run.owned -%}
    {%- if "on_request" in result -%}
        {%- do result.update(arguments=requested[result.suffix] if result.suffix in requested
            else fromjson(run.owned[result.name].arguments)) -%}
    {%- endif -%}
    {%- do results.append(result) -%}
{%- endfor -%}
{%- endmacro %}

{% macro define_result(run, result) -%}
{%- set query = sqlassoc.dialect("view_query", run, sqlassoc[result.rows](run, *result.get("arguments", [])))
    if result.kind == "view" else none -%}
{%- do result.update(query=query, hash=local_md5(query or run.shape)) -%}
{%- endmacro %}
