{# With `by`: the itemsets of any segment, counted in all segments, which views/differences.sql reads. Each segment has
   its own ids, so the lowest id that some items have anywhere stands for them. #}

{# A run that has too many counts for this is still stored, as its segments are right without them. #}
{% macro differences__store(job, results, search) %}
    {% set db, baskets, customers = job.db, search.baskets, search.memo.get("customer") %}
    {% set matched = sqlassoc.matched_itemsets(results.tables.itemset_data, customers.counts if customers else none) %}
    {% set matched = sqlassoc.work_table(db, "match itemsets across segments", matched) %}
    {% set tree = sqlassoc.work_table(db, "match itemsets across segments", sqlassoc.common_tree(matched, job.item)) %}
    {% set n_itemsets = sqlassoc.row_count(db, tree) %}
    {% set n_counts = n_itemsets * search.thresholds.n_segments %}
    {% set fits = n_counts <= sqlassoc.limit_on_matches(job, baskets.n_rows, results.n_rules) %}

    {% set counts = sqlassoc.count_across_segments(job, search, tree, n_itemsets).table if fits
        else sqlassoc.no_segment_counts() %}
    {% set tables = dict(results.tables,
        common_data=sqlassoc.common_rules(results.tables.rule_data, matched) ~ ("" if fits else "\nlimit 0"),
        segment_data=sqlassoc.stored_segment_counts(counts, search.thresholds.segments)) %}
    {% set note = "The segments were not compared, as that would take " ~ sqlassoc.number(n_counts) ~ " counts. To"
        ~ " compare them, set max_matches to that, or use fewer segments or a higher threshold." %}
    {% do return(dict(results, tables=tables, notes=results.notes + ([] if fits else [note]))) %}
{% endmacro %}

{% macro count_across_segments(job, search, tree, n_itemsets) %}
    {% set db, keys = job.db, job.input.basket_keys + ["stratum"] %}
    {% set rows = "(select " ~ job.input.basket_keys | join(", ") ~ ", segment as stratum, item from "
        ~ search.baskets.counted_rows ~ " as source_rows)" %}
    {% set items = "(select code, 0 as segment, item from " ~ tree ~ " as tree where length = 1)" %}
    {% set lists = sqlassoc.code_by_strata(db, rows, keys, items, ["stratum"]) %}
    {% set levels = sqlassoc.levels_of_tree({"itemsets": tree, "longest": search.levels | length}) %}
    {% set by_segment = sqlassoc.breakdown_by(["stratum"], n_shares=sqlassoc.shares_for(db, search.baskets.n_rows)) %}
    {% do return(sqlassoc.count_given(db, lists, levels, n_itemsets, by_segment, search.n_codes)) %}
{% endmacro %}

{% macro no_segment_counts() -%}
(select 0 as id, 0 as stratum, cast(0 as bigint) as support_count where false)
{%- endmacro %}

{# Yields each stored itemset with the id that stands for its items: (id, common_id, items, length, repeats). The last
   is the highest of any segment, as one household in one store can make a difference alone. #}
{% macro matched_itemsets(itemsets, buyers) -%}
select itemsets.id, min(itemsets.id) over (partition by items) as common_id, items, length,
    {{ sqlassoc.dialect("double", "max(repeats) over (partition by items)" if buyers else 1) }} as repeats
from ({{ itemsets }}) as itemsets
{{ "left join " ~ buyers ~ " as buyers on buyers.id = itemsets.id" if buyers }}
{%- endmacro %}

{# Yields the itemsets that stand for all, as levels have them: (id, parent, code, length, item). Here the codes follow
   the order of the items, so an itemset is its parent plus its first `item`. #}
{% macro common_tree(matched, item_type) -%}
{%- set common = "(select * from " ~ matched ~ " as matched where id = common_id)" -%}
select itemsets.id, coalesce(parents.id, -1) as parent, codes.code, itemsets.length, codes.item
from {{ common }} as itemsets
join (
    select item, cast(row_number() over (order by {{ sqlassoc.sortable_item(item_type, "item") }} asc) - 1 as integer)
        as code
    from (select {{ sqlassoc.only("items") }} as item from {{ common }} as singles where length = 1) as singles
) as codes on codes.item = {{ sqlassoc.only("itemsets.items") }}
left join {{ common }} as parents on parents.items = {{ sqlassoc.dialect("without", "itemsets.items", 1) }}
{%- endmacro %}

{# Yields each rule of any segment once: (itemset_id, antecedent_id, consequent_id, support_count, repeats). #}
{% macro common_rules(rules, matched) -%}
select wholes.common_id as itemset_id, lefts.common_id as antecedent_id, rights.common_id as consequent_id,
    max(rules.support_count) as support_count, max(wholes.repeats) as repeats
from ({{ rules }}) as rules
{%- for alias, id in {"wholes": "itemset_id", "lefts": "antecedent_id", "rights": "consequent_id"}.items() %}
join {{ matched }} as {{ alias }} on {{ alias }}.id = rules.{{ id }}
{%- endfor %}
group by wholes.common_id, lefts.common_id, rights.common_id
{%- endmacro %}

{# Yields the counts as views/strata.sql describes them. #}
{% macro stored_segment_counts(counts, segments) -%}
select id, stratum, support_count from {{ counts }} as counts
union all
select -1, segment, n from {{ segments }} as segments
{%- endmacro %}
