{# The records that pass between the phases of a job. A stage never changes one: it returns a copy with
   other values, as in dict(search, levels=…). sqlassoc/records.py has the fields that Python reads. #}

{# Where a job works. The last four fields are the only state that changes in place, and all copies share them.
     session            Python's connection. It is none under dbt.
     database           the database of the results
     schema             their schema
     namespace          how SQL names that schema
     schema_exists      whether the schema was there when it was looked for
     revision           the revision of the schema's catalogue, or none if it has no catalogue
     pending_revisions  the later revisions, oldest first
     missing_measures   the measures that the catalogue does not list yet
     reads_only         whether the caller has promised to store nothing
     is_ours            whether we opened the database, and so may change settings that hold for all of it
     in_transaction     under dbt, whether statements belong to a build's transaction
     may_count          false while dbt only compiles, when no basket may be read
     limits             the settings that stand for the options memory_limit and threads
     run_name           the run that the work tables are named after
     steps              if the job is written as one query, its steps so far as (name, step, query), or else none
     tables_made        every work table or step made so far
     work_tables        the work tables that still stand
     old_settings       the earlier value of each setting that is changed now
     after_commit       statements that tidy up once the job's own transaction has committed #}
{% macro new_db(session=none) %}
    {% do return({
        "session": session, "database": none, "schema": none, "namespace": none, "schema_exists": true,
        "revision": none, "pending_revisions": [], "missing_measures": [],
        "reads_only": false, "is_ours": false, "in_transaction": false, "may_count": true,
        "limits": {}, "run_name": none, "steps": none,
        "tables_made": [], "work_tables": [], "old_settings": {}, "after_commit": [],
    }) %}
{% endmacro %}

{# What the user gave as the source.
     name         what the catalogue calls it. A query's text is not recorded, as it may hold a password.
     table        what to write after `from`
     is_table     whether it is a plain table, rather than a view or a query
     is_staged    whether it is our copy of a file or a frame, which may have the next four
     short_names  the copy's stand-ins for column names that the engine would cut
     condition    `where`, as it applies to the copy
     own_columns  the copy's columns that only that condition reads
     arrays       the copy's column with each row's items, in the place of a wide or one-hot source's columns
     columns      its columns, under the user's names #}
{% macro new_source(name, table, is_table=false) %}
    {% do return({
        "name": name, "table": table, "is_table": is_table,
        "is_staged": false, "short_names": {}, "condition": none, "own_columns": [], "arrays": none,
        "columns": none,
    }) %}
{% endmacro %}

{# One call of mine, evaluate, recommend or crosstab, with all that was checked before anything is written.
     db        see `new_db`
     kind      what it stores: rules, recommendations or crosstab
     options   every option, with the source's own spelling of column names
     source    see `new_source`
     input     how the source becomes rows of baskets: see `new_input`
     item      how items are typed and compared: see `new_item_type`
     shape     a text that changes whenever the columns of the stored tables would
     features  the entries of features/catalogue.sql that the options turn on
     memo      what each feature has found out, under its name
     base      the stored run that is being applied to other baskets, or none: see `new_run`
     model     under dbt, the model that is being built: (rebuilt_views). Otherwise none.
     plan      what becomes of each stored relation: see `new_plan`. It is none until the name is claimed.
     notes     what the checks have to tell the user
     started   when it began, in seconds #}
{% macro new_job(db, kind, options, source) %}
    {% do return({
        "db": db, "kind": kind, "options": options, "source": source, "input": none, "item": none, "shape": none,
        "features": [], "memo": {}, "base": none, "model": none, "plan": none, "notes": [],
        "started": modules.datetime.datetime.now().timestamp(),
    }) %}
{% endmacro %}

{# How a source becomes rows of baskets.
     rows           their query, whose columns are `other_columns` and item
     basket_keys    the columns that identify a basket: basket_1, basket_2 and so on
     other_columns  those, then the segment keys, label and amount as far as the options ask for them
     types          the types that decide the stored tables' shape, by what they are the type of
     reshaping      for a layout other than long, what input/layouts.sql needs to write `rows`. Otherwise none.
     packed         the table of `packed_baskets` that `rows` reads, or none if it reads the source #}
{% macro new_input(rows, basket_keys, other_columns, reshaping=none) %}
    {% do return({
        "rows": rows, "basket_keys": basket_keys, "other_columns": other_columns, "types": {}, "reshaping": reshaping,
        "packed": none,
    }) %}
{% endmacro %}

{# The type of a run's items.
     name       the type of a stored item. Every kind of text is stored as "text".
     is_text    whether it is that
     in_source  the type as the source has it, which says when two items are the same: (name, collation) #}
{% macro new_item_type(name, in_source) %}
    {% do return({"name": name, "is_text": name == "text", "in_source": in_source}) %}
{% endmacro %}

{# The baskets of a job, once they are read.
     rows            a snapshot of the input's rows
     parts           the work tables that hold the rows
     sizes           a table of how many baskets have each size: see `basket_sizes`
     n_baskets       how many there are
     n_rows          how many rows they have
     n_skipped_rows  how many rows have no basket
     size_counts     the sizes in all segments together, the longest first: (size, n_baskets, n_rows)
     counted_rows    the rows as they are mined: with their segment, and the items as the features leave them
     row_keys        the columns that identify a basket in those
     item            the type of the items in those, if it is not the job's: see `new_item_type`
     item_flags      conditions on an item, by the name of a flag that itemsets inherit from their items
     focus           if only itemsets with a flagged item are wanted, that flag. Otherwise none.
     is_sized        the condition that an item counts towards the size of its basket, or none if all do
     memo            what each feature has found out, under its name #}
{% macro new_baskets(rows, parts, sizes) %}
    {% do return({
        "rows": rows, "parts": parts, "sizes": sizes,
        "n_baskets": none, "n_rows": none, "n_skipped_rows": none, "size_counts": none,
        "counted_rows": none, "row_keys": none, "item": none, "item_flags": {}, "focus": none, "is_sized": none,
        "memo": {},
    }) %}
{% endmacro %}

{# How many baskets make an itemset frequent.
     segments    a table with each segment's threshold: see `thresholded_segments`
     floors      the same for the thresholds that the user gave, below which no search goes
     is_chosen   whether they start low, and rise whenever a segment's itemsets outgrow their room
     widening    how many times the usual room a segment has
     n_segments  how many segments there are
     n_left      in how many of them anything can still be frequent
     min_count   the lowest threshold #}
{% macro new_thresholds(segments, floors, is_chosen, widening=1) %}
    {% do return({
        "segments": segments, "floors": floors, "is_chosen": is_chosen, "widening": widening,
        "n_segments": none, "n_left": none, "min_count": none,
    }) %}
{% endmacro %}

{# The search for frequent itemsets, so far.
     baskets        see `new_baskets`
     thresholds     see `new_thresholds`
     all_items      a table of all items, with their codes: see `coded_items`
     coded_items    a relation of those that may be frequent
     n_codes        how many those are
     n_items        how many items a segment has at most, frequent or not
     coded_baskets  the baskets as lists of those codes, (table, parts): see `sized_baskets`
     by_size        a table of how many baskets of each size hold each code: see `counts_by_size`
     count_type     an integer type that holds any count
     runs_of_items  how many baskets hold all of the commonest items: see `commonest_together`
     levels         the frequent itemsets of each length: see `new_level`
     lists          what the next level is counted from, or none once nothing is left: see `new_lists`
     next_id        the id of the next itemset
     memo           what each feature has found out, under its name #}
{% macro new_search(baskets, thresholds, count_type) %}
    {% do return({
        "baskets": baskets, "thresholds": thresholds, "all_items": none, "coded_items": none, "n_codes": none,
        "n_items": none, "coded_baskets": none, "by_size": none, "count_type": count_type, "runs_of_items": [],
        "levels": [], "lists": none, "next_id": none, "memo": {},
    }) %}
{% endmacro %}

{# The frequent itemsets of one length. count/level.sql describes the rows.
     table         a relation of all of them
     parts         the work tables that it is made of
     size          how many there are
     n_candidates  how many itemsets one item longer could be frequent, at most #}
{% macro new_level(parts, size, n_candidates=none) %}
    {% set table = sqlassoc.dialect("if_few", sqlassoc.together(parts), size) %}
    {% do return({"table": table, "parts": parts, "size": size, "n_candidates": n_candidates}) %}
{% endmacro %}

{# The lists that a level is counted from. count/level.sql describes the rows.
     table        a relation of all of them
     parts        the work tables to drop once the level is counted
     conditions   conditions on `a`, the rarer item of a pair, if only some pairs are wanted
     most_pairs   how many pairs meet those at most, or none
     n_pairs      how many pairs the lists hold
     pair_weight  the same, with each list counted once for each basket that it stands for
     longest      how many codes the longest list has #}
{% macro new_lists(table, parts) %}
    {% do return({
        "table": table, "parts": parts, "conditions": [], "most_pairs": none, "n_pairs": none, "pair_weight": none,
        "longest": none,
    }) %}
{% endmacro %}

{# What a job is to store.
     tables          the query of each table, by its suffix
     typical_rows    for a table whose column types depend on its rows, a query that always gives the same types
     sizes           how many itemsets there are of each length
     n_rules         how many rules there are
     n_baskets       how many baskets were read
     n_skipped_rows  how many rows were in none
     min_count       the lowest threshold
     notes           what the user should know, beyond the counts
     search          the finished search that they come from, if they were mined
     retry           if the search must be repeated before anything is stored, the thresholds for that
     finished_at     when they were ready to be stored, in UTC #}
{% macro new_results(tables, n_baskets, n_skipped_rows) %}
    {% do return({
        "tables": tables, "typical_rows": {}, "sizes": [], "n_rules": 0, "n_baskets": n_baskets,
        "n_skipped_rows": n_skipped_rows, "min_count": 0, "notes": [], "search": none, "retry": none,
        "finished_at": none,
    }) %}
{% endmacro %}

{# What a job does to the relations under its name.
     name             that name
     relations        those it is to have: entries of views/relations.sql with a name, query, hash and action.
                      The action is keep, replace or create. A table that is kept gets new rows.
     owned            the records of those it has now, by name: see store/ownership.sql
     obsolete         the names of those that are dropped, for good or to be created anew
     has_new_segments whether `by` differs from that of the run that is replaced #}
{% macro new_plan(name, relations, owned) %}
    {% do return({
        "name": name, "relations": relations, "owned": owned, "obsolete": [], "has_new_segments": false,
    }) %}
{% endmacro %}

{# A run of rules, as its views and other readers see it.
     options  the options that it was mined with
     item     see `new_item_type`
     tables   how the reader names each of its tables, by suffix
     record   its row of sqlassoc_runs, or none if it is not stored yet
     sizes    how many itemsets it has of each length #}
{% macro new_run(options, item, tables) %}
    {% do return({"options": options, "item": item, "tables": tables, "record": none, "sizes": none}) %}
{% endmacro %}
