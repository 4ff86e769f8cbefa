{# Comparing itemsets and rules with their subsets. Each query here is grouped by its key and left
   joined, so an engine skips it for a reader who does not ask for its columns.
   Within them, a join that always matches is a left join too: that fixes the order of the joins.

   A flag is (sql, join): an expression, and the join that it reads if it needs one. lookups.sql has the forms that
   need none. #}

{# Returns the run as the queries below must see it. Next purchases tell an item bought now from the same one bought
   next only by its key. #}
{% macro lattice_of(run) %}
    {% if not run.options.get("within") %}{% do return(run) %}{% endif %}
    {% set keyed = "(select id, segment, item_keys as items, length, support_count, n from " ~ run.tables.itemset_data
        ~ " as keyed)" %}
    {% do return(dict(run, tables=dict(run.tables, itemset_data=keyed))) %}
{% endmacro %}

{# A reader whose itemsets are nowhere indexed has none as its indexed_itemsets. #}
{% macro takes_lookups(run) %}
    {% set is_indexed = run.tables.get("indexed_itemsets", run.tables.itemset_data) is not none %}
    {% do return(sqlassoc.dialect("looks_up_itemsets") and is_indexed and not run.options.get("within")) %}
{% endmacro %}

{# Returns the flag of whether the itemset with this alias is a generator. #}
{% macro generator_flag(run, itemset) %}
    {% if sqlassoc.takes_lookups(run) %}
        {% do return({"sql": sqlassoc.looked_up_generator(run, itemset), "join": ""}) %}
    {% endif %}
    {% set join = "left join (" ~ sqlassoc.generators(sqlassoc.lattice_of(run)) ~ ") as generators"
        ~ " on generators.itemset = " ~ itemset ~ ".id" %}
    {% do return({"sql": "generators.is_generator", "join": join}) %}
{% endmacro %}

{# Yields the join that gives the rule `r` its shorter_confidence: see `shorter_confidences`. #}
{% macro shorter_join(run) -%}
{%- if sqlassoc.takes_lookups(run) -%}
left join lateral ({{ sqlassoc.shorter_confidence_of_rule(run) }}) as shorter on true
{%- else -%}
left join ({{ sqlassoc.dialect("shorter_confidences", sqlassoc.lattice_of(run)) }}) as shorter
    on shorter.antecedent_id = r.antecedent_id and shorter.consequent_id = r.consequent_id
{%- endif -%}
{%- endmacro %}

{# Returns the flag of whether each item of the antecedent of `r` adds to it, at a p-value of `bound` or less.
   It may read the `buyers_join`. #}
{% macro gain_flag(run, bound) %}
    {% if sqlassoc.takes_lookups(run) %}
        {% do return({"sql": sqlassoc.looked_up_productivity(run, bound), "join": ""}) %}
    {% endif %}
    {% set join = "left join (" ~ sqlassoc.weakest_gains(sqlassoc.lattice_of(run)) ~ ") as gains"
        ~ " on gains.antecedent_id = r.antecedent_id and gains.consequent_id = r.consequent_id" %}
    {% do return({"sql": "gains.largest_p <= " ~ bound, "join": join}) %}
{% endmacro %}

{# Yields one row for each way to drop an item from a stored itemset:
   (itemset, support_count, dropped, subset, subset_count). A segment's empty itemset has a negative id. #}
{% macro stored_edges(run) -%}
{%- set columns = "id, segment, support_count, n, items" -%}
select whole.id as itemset, whole.support_count, whole.dropped,
    coalesce(subsets.id, -1 - whole.segment) as subset, coalesce(subsets.support_count, whole.n) as subset_count
from ({{ sqlassoc.dialect("each_item", run.tables.itemset_data ~ " as itemsets", columns, "dropped") }}) as whole
left join {{ run.tables.itemset_data }} as subsets
    on subsets.segment = whole.segment and subsets.items = {{ sqlassoc.dialect("without", "whole.items", "place") }}
{%- endmacro %}

{# Yields one row per itemset: (itemset, is_generator). No subset, even the empty one, has a generator's count. #}
{% macro generators(run) -%}
select itemset, min(subset_count - support_count) > 0 as is_generator
from ({{ sqlassoc.stored_edges(run) }}) as edges
group by itemset
{%- endmacro %}

{# Yields one row per itemset that has a frequent superset: (segment, items, largest_count). As the items are its
   key, a reader's condition on them holds in here too. #}
{% macro supersets(run) -%}
{%- set itemsets = run.tables.itemset_data ~ " as itemsets" -%}
{%- set subset = sqlassoc.dialect("without", "items", "place") -%}
select segment, items, max(support_count) as largest_count
from (
    select segment, {{ subset }} as items, support_count
    from ({{ sqlassoc.dialect("each_item", itemsets, "segment, support_count, items", "dropped") }}) as whole
) as subsets
group by segment, items
{%- endmacro %}

{# Yields the join that gives the row `members` for the itemset `itemsets`: see `member_aggregates`. #}
{% macro members_join(run) -%}
{%- if sqlassoc.takes_lookups(run) -%}
left join lateral ({{ sqlassoc.looked_up_members(run) }}) as members on true
{%- else -%}
left join (
    select members.id, {{ sqlassoc.member_aggregates("singles.n") }}
    from ({{ sqlassoc.members(sqlassoc.lattice_of(run).tables.itemset_data) }}) as members
    join {{ run.tables.itemset_data }} as singles on singles.id = members.code
    group by members.id
) as members on members.id = itemsets.id
{%- endif -%}
{%- endmacro %}

{# Aggregates the counts of an itemset's own items, `singles`: (smallest_count, largest_count, ln_expected). #}
{% macro member_aggregates(n) -%}
min(singles.support_count) as smallest_count, max(singles.support_count) as largest_count,
    sum(ln({{ sqlassoc.dialect("double", "nullif(singles.support_count, 0)") }} / greatest({{ n }}, 1))) as ln_expected
{%- endmacro %}

{# Yields the best confidence of any proper subset of a rule's antecedent, whatever the thresholds:
   (antecedent_id, consequent_id, shorter_confidence). It starts from each consequent with an empty
   antecedent and adds an item a round, so the work grows with the rules and not with their subsets. #}
{% macro standard__shorter_confidences(run) -%}
with recursive edges as materialized ({{ sqlassoc.stored_edges(run) }} {{ sqlassoc.dialect("fewer_than_expected") }}),
grown (itemset, antecedent_id, consequent_id, confidence, shorter_confidence) as (
    (select id, -1 - segment, id, {{ sqlassoc.dialect("double", "support_count") }} / nullif(n, 0),
        {{ sqlassoc.dialect("double", 0) }}
    from {{ run.tables.itemset_data }} as itemsets
    where id in (select consequent_id from {{ run.tables.rule_data }}) {{ sqlassoc.dialect("fewer_than_expected") }})
    union all
    select wholes.itemset, antecedents.itemset, shorter.consequent_id,
        {{ sqlassoc.dialect("double", "max(wholes.support_count)") }} / nullif(max(antecedents.support_count), 0),
        max(greatest(shorter.confidence, shorter.shorter_confidence))
    from (select * from grown) as shorter
    join edges as wholes on wholes.subset = shorter.itemset
    left join edges as antecedents
        on antecedents.subset = shorter.antecedent_id and antecedents.dropped = wholes.dropped
    group by wholes.itemset, antecedents.itemset, shorter.consequent_id
)
select antecedent_id, consequent_id, max(shorter_confidence) as shorter_confidence
from grown
group by antecedent_id, consequent_id
{%- endmacro %}

{# Yields one row per rule: (antecedent_id, consequent_id, largest_p). Among the baskets that hold the
   antecedent but for one item, Fisher's test asks whether that item makes the consequent likelier. #}
{% macro weakest_gains(run) -%}
{%- set cells = sqlassoc.gain_cells("antecedents.support_count", "antecedents.subset_count", "wholes.subset_count") -%}
{%- set tables -%}
(with edges as {{ sqlassoc.dialect("materialized") }} ({{ sqlassoc.stored_edges(run) }})
select r.antecedent_id, r.consequent_id,
    {%- for name, cell in cells.items() %}
    {{ cell }} as {{ name }},
    {%- endfor %}
    {{ sqlassoc.buyer_columns(run.options, "buyers") }}
from {{ run.tables.rule_data }} as r
{{ sqlassoc.buyers_join(run, "r.itemset_id") }}
left join edges as antecedents on antecedents.itemset = r.antecedent_id
left join edges as wholes on wholes.itemset = r.itemset_id and wholes.dropped = antecedents.dropped)
{%- endset -%}
{%- set sides = ["antecedent_id", "consequent_id"] -%}
{%- set tested = sqlassoc.discounted_tables(tables, sides) if run.options.customer else tables -%}
select antecedent_id, consequent_id, max(fisher_p) as largest_p
from ({{ sqlassoc.with_measures(tested, sides, ["fisher_p"]) }}) as gains
group by antecedent_id, consequent_id
{%- endmacro %}

{# Returns the cells of that test for the rule `r`, from the counts of its antecedent, of that without the item, and
   of the whole rule without the item. #}
{% macro gain_cells(antecedent, shorter_antecedent, shorter_whole) %}
    {% do return({
        "f11": "r.support_count",
        "f10": antecedent ~ " - r.support_count",
        "f01": shorter_whole ~ " - r.support_count",
        "f00": shorter_antecedent ~ " - " ~ antecedent ~ " - " ~ shorter_whole ~ " + r.support_count",
    }) %}
{% endmacro %}
