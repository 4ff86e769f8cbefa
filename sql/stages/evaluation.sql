{# Counting a stored run's rules on other baskets: check_evaluation, then store_evaluation in one
   transaction. run.base is the stored run. #}

{# Sets run.base, and makes run.options the base run's with those that were given on top. #}
{% macro open_base(run, name) -%}
{%- set base = {"namespace": run.namespace, "is_elsewhere": true} -%}
{%- do sqlassoc.load_run(run, name, base) -%}
{%- set given = dict(run.options.items() | rejectattr(1, "none") | list) -%}
{%- if given.get("into", "") | lower == name | lower -%}
    {%- do sqlassoc.fail("option", "into must differ from the run's own name, " ~ sqlassoc.shown(name) ~ ".") -%}
{%- endif -%}
{%- do run.update(base=base, given=dict(run.options), ancestors=sqlassoc.stored(base, "ancestor_data"), options=dict(
    base.options, where=none, negative=false, top_k=none, schema=none, name=given.get("into", name), based_on=name,
    encoding=none, delimiter=none, header=none)) -%}
{%- if given.get("layout", base.options.layout) != base.options.layout -%}
    {%- do run.options.update(basket=none, item=none, separator=none, bins=none, value=none) -%}
{%- endif -%}
{%- do run.options.update(given) -%}
{%- endmacro %}

{# Checks that the source holds baskets like the base run's. Its labels need not be there. #}
{% macro check_baskets_of_base(run) -%}
{%- set label = run.options.label -%}
{%- do run.options.update(label=none) -%}
{%- do sqlassoc.check_baskets(run, label) -%}
{%- do run.options.update(label=label) -%}
{%- set types = [run.base.item_type, run.item_type] -%}
{%- if types[0] != types[1] and not (types | map("lower") | select("in", ["smallint", "integer", "bigint"]) | list)[1:] -%}
    {%- do sqlassoc.fail("source", "item: the run's items are of type " ~ types[0] ~ ", but the source's are " ~ types[1]
        ~ ". Cast them in a view or query, and use that.") -%}
{%- endif -%}
{#- Plain text, as from a file, is compared as the mined source was. -#}
{%- if run.base.source_item.collation and not run.source_item.collation -%}
    {%- do run.update(source_item=run.base.source_item) -%}
    {%- do run.options.update(source_item=run.source_item) -%}
{%- endif -%}
{%- do run.update(item_type=run.base.item_type, shape=run.shape ~ run.base.item_type) -%}
{%- endmacro %}

{% macro check_evaluation(run) -%}
{%- set given = run.given -%}
{%- do sqlassoc.begin_checks(run, "rules") -%}
{%- set own = run.base.options.by or [] -%}
{%- do run.options.update(by=(own + (given.by or [])) | unique | list or none, adjusts=given.by is not none or given.by_basket_size) -%}
{%- if not given.value and (run.options.value or "") | lower not in run.source_columns | map("lower") -%}
    {%- do run.options.update(value=none) -%}
{%- endif -%}
{%- do sqlassoc.check_baskets_of_base(run) -%}
{%- do run.update(shape=run.shape ~ " evaluated") -%}
{%- if given.by_basket_size and run.base.n_subsets > 20000000 -%}
    {%- do sqlassoc.fail("limit", "by_basket_size looks at every subset of each rule, and this run has over 20,000,000."
        ~ " Mine it with a lower max_length or a higher threshold.") -%}
{%- endif -%}
{%- endmacro %}

{% macro store_evaluation(run) -%}
{%- do sqlassoc.plan_results(run) -%}
{%- do sqlassoc.begin_reading_base(run) -%}
{%- do sqlassoc.evaluate_rules(run) -%}
{%- do sqlassoc.count_rows(run) -%}
{%- set sizes = sqlassoc.fetch_rows(run, "count itemsets", "select count(*) as n from (" ~ run.stored.itemset_data
    ~ ") as itemsets group by length order by length asc") | map(attribute="n") | list -%}
{%- do run.update(min_count=run.base.min_count, n_rules=sqlassoc.row_count(run, "(" ~ run.stored.rule_data ~ ")") | int, notes=[]) -%}
{%- do sqlassoc.note_skipped_rows(run, run.notes) -%}
{%- do sqlassoc.store_run(run, sizes) -%}
{%- endmacro %}

{# Keeps the base run from being replaced while it is read. #}
{% macro begin_reading_base(run) -%}
{%- do sqlassoc.lock_name(run, run.base.options.name) -%}
{%- do sqlassoc.load_run(run, run.base.options.name, run.base) -%}
{%- for stage in ["reading", "counting", "storing"] %}{% do sqlassoc.tune(run, stage) %}{% endfor -%}
{%- endmacro %}

{# Sets run.stored. #}
{% macro evaluate_rules(run) -%}
{%- do sqlassoc.read_rows(run) -%}
{%- do run.update(strata=sqlassoc.materialize(run, "match segments", sqlassoc.evaluation_strata(run))) -%}
{%- if not run.get("is_compiling") %}{% do sqlassoc.check_copies_fit(run) %}{% endif -%}
{%- set keys = run.basket_keys + ["segment", "stratum"] -%}
{%- set amount = ["amount"] if run.options.value else [] -%}
{%- set by_size = run.options.by_basket_size -%}
{%- set placed = sqlassoc.materialize(run, "find each row's segment",
    sqlassoc.rows_in_segments(run.rows, run.strata, run.by_keys, ["segment", "stratum"])) -%}
{%- set rows = sqlassoc.counted_rows(run, placed, keys + amount) -%}
{%- set baskets = sqlassoc.materialize(run, "size baskets", sqlassoc.numbered_baskets(rows, keys)) if by_size else none -%}
{%- set counts = sqlassoc.count_stored(run, run.base.tree, "(" ~ sqlassoc.rows_with_numbers(rows, baskets, keys) ~ ")" if by_size else rows,
    keys, ["stratum", "size"] if by_size else ["stratum"]) -%}
{%- set itemsets = sqlassoc.materialize(run, "gather itemsets", sqlassoc.evaluated_itemsets(run, counts)) -%}
{%- set rules = sqlassoc.materialize(run, "gather rules", sqlassoc.evaluated_rules(run, itemsets)) -%}
{%- do run.update(stored={"total_data": sqlassoc.evaluated_totals(run), "itemset_data": "select * from " ~ itemsets,
    "rule_data": "select * from " ~ rules, "test_data": sqlassoc.evaluated_tests(run, counts, rules)}) -%}
{%- if run.options.hierarchy %}{% do run.stored.update(ancestor_data="select * from " ~ run.ancestors) %}{% endif -%}
{%- if run.options.adjusts -%}
    {%- do run.stored.update(adjusted=sqlassoc.adjusted_rules(run.base, sqlassoc.tables_by_size(run, counts, baskets) if by_size
        else sqlassoc.tables_by_stratum(run, rules, itemsets))) -%}
{%- endif -%}
{%- if amount -%}
    {%- do sqlassoc.add_values(run, "(select " ~ run.basket_keys | join(", ") ~ ", stratum as segment, item, amount from " ~ rows
        ~ " as source_rows)", run.base.longest, run.base.tree.size) -%}
{%- endif -%}
{%- endmacro %}

{% macro tables_by_size(run, counts, baskets) -%}
{%- set with_empty = sqlassoc.materialize(run, "gather counts", "select stratum, size, id, support_count from " ~ counts
    ~ " as counts union all select stratum, size, -1 - segment, count(*) from " ~ baskets ~ " as baskets group by 1, 2, 3") -%}
{%- set subsets = sqlassoc.materialize(run, "list subsets", sqlassoc.dialect("all_subsets", run.base)) -%}
{{ sqlassoc.tables_by_other_items(run.base, sqlassoc.materialize(run, "count other items",
    sqlassoc.counts_by_other_items(run.base, subsets, with_empty))) }}
{%- endmacro %}

{% macro check_copies_fit(run) -%}
{%- set copies = {} -%}
{%- do sqlassoc.fetch_row(run, "count segments", "select coalesce(max(n_copies), 0) as n from " ~ run.strata, copies) -%}
{%- set n_copies = copies.n -%}
{%- if n_copies * run.base.tree.size > run.options.max_itemsets or n_copies * run.base.n_rules > run.options.max_rules -%}
    {%- do sqlassoc.fail("limit", "by has " ~ sqlassoc.number(n_copies) ~ " values, and a copy of the run for each would pass"
        ~ " max_itemsets or max_rules. Use a coarser column, or a run with fewer rules.") -%}
{%- endif -%}
{%- endmacro %}
