{# Counting a stored run's rules on other baskets: check_evaluation, then in one transaction store_evaluation.

   An evaluation has a copy of each of its base's segments for each value of the further `by` columns. Such a copy is
   a stratum. The copies of a segment are ranked from 0, and their ids are spread out by that rank. #}

{# `given` are the evaluation's own options, and `options` what `applied_options` made of them. #}
{% macro check_evaluation(db, options, source, base, given) %}
    {% do sqlassoc.check_into(options) %}
    {% set job = sqlassoc.begin_job(db, "rules", options, source) %}
    {% set options = dict(options,
        value=given.value or sqlassoc.column_if_there(job.source, options.value),
        customer=given.customer or sqlassoc.column_if_there(job.source, options.customer),
        by=((base.options.by or []) + (given.by or [])) | unique | list or none,
        adjusts=given.by is not none or given.by_basket_size) %}
    {% set job = sqlassoc.check_application(dict(job, options=options), base) %}
    {% if options.value %}{% do sqlassoc.value__check(job, job) %}{% endif %}
    {% if given.by_basket_size %}{% do sqlassoc.check_other_items_fit(base) %}{% endif %}
    {% do return(dict(job, shape=job.shape ~ " evaluated")) %}
{% endmacro %}

{% macro column_if_there(source, name) %}
    {% do return(name if name and name | lower in source.columns | map("lower") else none) %}
{% endmacro %}

{% macro store_evaluation(job) %}
    {% set job = sqlassoc.with_base_held(sqlassoc.with_plan(job)) %}
    {% set db, baskets = job.db, sqlassoc.read_other_baskets(job) %}
    {% set tables = sqlassoc.evaluated_tables(job, baskets) %}
    {% set baskets = sqlassoc.with_totals(db, baskets) %}
    {% set sizes = sqlassoc.fetch_rows(db, "count itemsets", sqlassoc.sizes_of_levels(tables.itemset_data)) %}
    {% set results = sqlassoc.new_results(tables, baskets.n_baskets, baskets.n_skipped_rows) %}
    {% do return(sqlassoc.publish(job, dict(results, sizes=sizes | map(attribute="n") | list,
        n_rules=sqlassoc.row_count(db, "(" ~ tables.rule_data ~ ")"), min_count=job.base.record.min_count,
        notes=sqlassoc.notes_on_skipped_rows(baskets)))) %}
{% endmacro %}

{# Returns the queries of the evaluation's tables. #}
{% macro evaluated_tables(job, baskets) %}
    {% set db, base, options = job.db, job.base, job.options %}
    {% set strata = sqlassoc.work_table(db, "match segments", sqlassoc.evaluation_strata(job, baskets.sizes)) %}
    {% if db.may_count %}{% do sqlassoc.check_copies_fit(job, strata) %}{% endif %}
    {% set keys = job.input.basket_keys + ["segment", "stratum"] %}
    {% set placed = sqlassoc.place_in_segments(job, baskets, strata, ["segment", "stratum"]) %}
    {% set rows = sqlassoc.counted_rows(job, baskets, placed, keys) %}

    {% set tree = sqlassoc.itemset_tree(base.tables.itemset_data, base.sizes) %}
    {% if options.by_basket_size %}
        {% set sized = sqlassoc.work_table(db, "size baskets", sqlassoc.numbered_baskets(rows, keys)) %}
        {% set sized_rows = "(" ~ sqlassoc.rows_with_numbers(rows, sized, keys) ~ ")" %}
        {% set by_size = sqlassoc.breakdown_by(["stratum", "size"]) %}
        {% set counts = sqlassoc.count_in_rows(db, tree, sized_rows, keys, by_size).table %}
    {% else %}
        {% set counts = sqlassoc.count_in_rows(db, tree, rows, keys, sqlassoc.breakdown_by(["stratum"])).table %}
    {% endif %}
    {% set itemsets = sqlassoc.work_table(db, "gather itemsets", sqlassoc.evaluated_itemsets(job, strata, counts)) %}
    {% set rules = sqlassoc.work_table(db, "gather rules", sqlassoc.evaluated_rules(base, strata, itemsets)) %}

    {% set tables = {
        "total_data": sqlassoc.evaluated_totals(options, strata), "itemset_data": sqlassoc.all_of(itemsets),
        "rule_data": sqlassoc.all_of(rules), "test_data": sqlassoc.evaluated_tests(base, strata, counts, rules),
    } %}
    {% for suffix in ["ancestor_data", "category_data"] if suffix in base.tables %}
        {% do tables.update({suffix: sqlassoc.all_of(base.tables[suffix])}) %}
    {% endfor %}
    {% if options.by_basket_size %}
        {% set sums = sqlassoc.sums_over_sizes(db, base, counts, sized) %}
        {% do tables.update(adjusted=sqlassoc.adjusted_rules(base, sums)) %}
    {% elif options.adjusts %}
        {% set cells = sqlassoc.tables_by_stratum(strata, rules, itemsets) %}
        {% do tables.update(adjusted=sqlassoc.adjusted_rules(base, sqlassoc.sums_over_strata(cells))) %}
    {% endif %}
    {% set by_stratum = sqlassoc.rows_by_stratum(job, rows) %}
    {% do tables.update(size_data=sqlassoc.evaluated_size_profiles(job, by_stratum, itemsets, tables.total_data)) %}
    {% if options.customer %}
        {% set own_tree = sqlassoc.itemset_tree(itemsets, base.sizes) %}
        {% do tables.update(customer_data=sqlassoc.evaluated_customers(job, by_stratum, own_tree)) %}
    {% endif %}
    {% if not options.value %}{% do return(tables) %}{% endif %}
    {% do return(sqlassoc.tables_with_values(job, tables, by_stratum, base.sizes, base.record.n_rules)) %}
{% endmacro %}

{% macro check_copies_fit(job, strata) %}
    {% set query = "select coalesce(max(n_copies), 0) as n from " ~ strata %}
    {% set n_copies, record = sqlassoc.fetch_row(job.db, "count segments", query).n, job.base.record %}
    {% if n_copies * record.n_itemsets > job.options.max_itemsets
        or n_copies * record.n_rules > job.options.max_rules %}
        {% do sqlassoc.fail("limit", "by has " ~ sqlassoc.number(n_copies) ~ " values, and counting every rule for each"
            ~ " would exceed max_itemsets or max_rules. Use a coarser column, or a run with fewer rules.") %}
    {% endif %}
{% endmacro %}

{# Yields the strata: (stratum, segment, copy_rank, n_copies, the `by` columns, n, the rest of the totals). #}
{% macro evaluation_strata(job, sizes) -%}
{%- set keys, keys_of_base = sqlassoc.segment_keys(job.options), sqlassoc.segment_keys(job.base.options) -%}
{%- set further = keys[keys_of_base | length:] -%}
select *, segment * n_copies + copy_rank as stratum
from (
    select *, max(copy_rank) over () + 1 as n_copies
    from (
        select totals.segment, min_count, min_confidence, n_possible_rules, coalesce(sizes.n, 0) as n,
            {%- for key in keys %} {{ "sizes" if key in further else "totals" }}.{{ key }},{% endfor %}
            cast(row_number() over (
                partition by totals.segment order by sizes.{{ further | join(", sizes.") or "n" }}
            ) - 1 as integer) as copy_rank
        from {{ job.base.tables.total_data }} as totals
        {{ "left" if not further }} join ({{ sqlassoc.segment_sizes(sizes, keys) }}) as sizes
            on {{ sqlassoc.same_keys("sizes", "totals", keys_of_base) }}
    ) as ranked
) as strata
{%- endmacro %}

{% macro copy_id(id) -%}
{{ id }} * n_copies + copy_rank
{%- endmacro %}

{% macro evaluated_totals(options, strata) -%}
select stratum as segment, {{ sqlassoc.stored_segment(options) }}n, min_count, min_confidence, n_possible_rules
from {{ strata }} as strata
{%- endmacro %}

{# Yields each of the base's itemsets in each stratum, with zero counts too. #}
{% macro evaluated_itemsets(job, strata, counts) -%}
select {{ sqlassoc.copy_id("base.id") }} as id,
    case when length = 1 then -1 else {{ sqlassoc.copy_id("parent") }} end as parent,
    {{ sqlassoc.copy_id("code") }} as code,
    strata.stratum as segment, {{ sqlassoc.stored_segment(job.options, "strata") }}items, length, fits_consequent,
    cast(coalesce(counts.support_count, 0) as bigint) as support_count, strata.n {{- ", labels" if job.options.label }}
from {{ job.base.tables.itemset_data }} as base
join {{ strata }} as strata on strata.segment = base.segment
left join (
    select stratum, id, sum(support_count) as support_count from {{ counts }} as counts group by stratum, id
) as counts on counts.stratum = strata.stratum and counts.id = base.id
{%- endmacro %}

{# Yields each of the base's rules in each stratum, with its new count and its cells before. #}
{% macro evaluated_rules(base, strata, itemsets) -%}
select {% for id in ["itemset_id", "antecedent_id", "consequent_id"] -%}
    {{ sqlassoc.copy_id(id) }} as {{ id }}, {% endfor %}
    wholes.support_count, f11 as f11_before, f10 as f10_before, f01 as f01_before, f00 as f00_before
from {{ sqlassoc.rule_tables(base, ["a.segment", "r.itemset_id", "r.antecedent_id", "r.consequent_id"]) }} as base
join {{ strata }} as strata on strata.segment = base.segment
left join {{ itemsets }} as wholes on wholes.id = {{ sqlassoc.copy_id("itemset_id") }}
{%- endmacro %}

{# Yields the rows of `searched_tests` for an evaluation, whose rules are one family. On other baskets they are the
   only tests. If no itemset is rarer than it was, the baskets may be those that were mined, so the search counts. #}
{% macro evaluated_tests(base, strata, counts, rules) -%}
select lengths.length, 0 as family,
    case when n_rarer > 0 then {{ sqlassoc.dialect("double", "n_rules") }} else n_searched end as n_tests,
    1 as n_families
from (select distinct length from {{ base.tables.itemset_data }} as itemsets) as lengths
cross join (select count(*) as n_rules from {{ rules }} as rules) as evaluated
cross join (select max(n_possible_rules * n_copies) as n_searched from {{ strata }} as strata) as searched
cross join (
    select count(*) as n_rarer
    from {{ base.tables.itemset_data }} as base
    left join (select id, sum(support_count) as n_now from {{ counts }} as counts group by id) as now_counted
        on now_counted.id = base.id
    where coalesce(n_now, 0) < base.support_count
) as compared
{%- endmacro %}

{# Yields a relation of the rows with their stratum as `segment`, as the evaluation's own itemsets have it. #}
{% macro rows_by_stratum(job, rows) -%}
{%- set columns = job.input.basket_keys + sqlassoc.feature_columns(job) -%}
(select {{ columns | join(", ") }}, stratum as segment, item from {{ rows }} as source_rows)
{%- endmacro %}

{# Yields how many itemsets there are of each length, in order: (n). #}
{% macro sizes_of_levels(itemsets) -%}
select count(*) as n from ({{ itemsets }}) as itemsets group by length order by length asc
{%- endmacro %}
