{# What a mined run stores: integer counts, and each itemset's items once. #}

{# `itemsets` are the tables of `spelt_levels`, and `rules` what `split_into_rules` returns. #}
{% macro mined_results(job, search, itemsets, rules) %}
    {% set tables = {
        "total_data": sqlassoc.stored_totals(job.options, search),
        "itemset_data": sqlassoc.stored_itemsets(job.options, search, itemsets),
        "rule_data": sqlassoc.stored_rules(rules.parts),
        "test_data": sqlassoc.searched_tests(job.options, search),
    } %}
    {% set results = sqlassoc.new_results(tables, search.baskets.n_baskets, search.baskets.n_skipped_rows) %}
    {# Arrays of several items lose the items' scale, so the types would depend on how many levels the data has. #}
    {% set typical_rows = {"itemset_data": sqlassoc.stored_itemsets(job.options, search, itemsets[:1])} %}
    {% do return(dict(results, search=search, typical_rows=typical_rows, n_rules=rules.n_rules,
        min_count=search.thresholds.min_count, sizes=search.levels | map(attribute="size") | select | list)) %}
{% endmacro %}

{# Yields one row per segment: (segment, the `by` columns, n, min_count, min_confidence, n_possible_rules).
   The last counts the rules over all items, up to the longest length found. #}
{% macro stored_totals(options, search) -%}
{%- set thresholds, possible = search.thresholds, [] -%}
{%- for length in range(2, search.levels | length + 1) -%}
    {%- do possible.append(sqlassoc.choose(search.n_items, length) * sqlassoc.rules_per_itemset(options, length)) -%}
{%- endfor -%}
select segment, {{ sqlassoc.stored_segment(options) }}n,
    cast(greatest(min_count, {{ thresholds.min_count }}) as bigint) as min_count,
    {{ sqlassoc.double_literal(options.min_confidence) }} as min_confidence,
    {{ sqlassoc.huge_count(thresholds.n_segments * possible | sum) }} as n_possible_rules
from {{ thresholds.segments }} as segments
{%- endmacro %}

{# Yields one row per itemset: (id, parent, code, segment, the `by` columns, items, length, fits_consequent,
   support_count, n). count/level.sql explains parent and code. #}
{% macro stored_itemsets(options, search, levels) -%}
select itemsets.id, parent, code, itemsets.segment, {{ sqlassoc.stored_segment(options) }}items, length,
    {{ "length <= " ~ options.max_consequent if options.max_consequent else "true" }} as fits_consequent,
    cast(support_count as bigint) as support_count,
    {{ "n" if options.by else "cast(" ~ search.baskets.n_baskets ~ " as bigint)" }} as n
from (
    {%- for level in levels %}
    select *, {{ loop.index }} as length from {{ level }} as itemsets {{ "union all" if not loop.last }}
    {%- endfor %}
) as itemsets
{%- if options.by %}
join {{ search.thresholds.segments }} as segments on segments.segment = itemsets.segment
{%- endif %}
{%- endmacro %}

{# Yields one row per rule: (itemset_id, antecedent_id, consequent_id, support_count). #}
{% macro stored_rules(parts) -%}
{%- if parts -%}
select itemset_id, antecedent_id, consequent_id, cast(support_count as bigint) as support_count
from {{ sqlassoc.together(parts) }} as rules
{%- else -%}
select 0 as itemset_id, 0 as antecedent_id, 0 as consequent_id, cast(0 as bigint) as support_count where false
{%- endif -%}
{%- endmacro %}

{% macro searched_tests(options, search) %}
    {% set n_tests = {} %}
    {% for length in sqlassoc.lengths_of_rules(search) %}
        {% set in_segment = sqlassoc.rules_searched(options, search.n_items, length) %}
        {% do n_tests.update({length: search.thresholds.n_segments * in_segment}) %}
    {% endfor %}
    {% do return(sqlassoc.stored_tests(n_tests)) %}
{% endmacro %}

{% macro lengths_of_rules(search) %}{% do return(range(2, [search.levels | length, 2] | max + 1)) %}{% endmacro %}

{# Yields one row per length of rule: (length, family, n_tests, n_families). views/significance.sql says why. #}
{% macro stored_tests(n_tests) -%}
{%- for length, n in n_tests.items() %}
select {{ length }} as length, {{ length }} as family, {{ sqlassoc.huge_count(n) }} as n_tests,
    {{ n_tests | length }} as n_families
{{ "union all" if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# Returns how many rules of one length a segment could have had, or a few more. Of all rules, a given item is
   on the right of n_right in n_items, and then another is on the left of n_left in n_items - 1. #}
{% macro rules_searched(options, n_items, length) %}
    {% set n_items, counts = [n_items, length] | max, [] %}
    {% set n_named_left, n_named_right = (options.antecedent or []) | length, (options.consequent or []) | length %}
    {% for n_right in sqlassoc.consequent_lengths(options, length) %}
        {% set n_rules = sqlassoc.choose(n_items, length) * sqlassoc.choose(length, n_right) %}
        {% set with_left = n_rules * (length - n_right) * n_named_left // n_items if n_named_left else n_rules %}
        {% set with_right = n_rules * n_right * n_named_right // n_items if n_named_right else n_rules %}
        {% set with_both = with_left * n_right * n_named_right // (n_items - 1) if n_named_left and n_named_right
            else n_rules %}
        {% do counts.append([n_rules, with_left, with_right, with_both] | min) %}
    {% endfor %}
    {% do return(counts | sum) %}
{% endmacro %}

{# A count of possible rules as a double, with room left to multiply it. #}
{% macro huge_count(count, most=10 ** 300) -%}
{{ sqlassoc.double_literal([[count, 1] | max, most] | min) }}
{%- endmacro %}

{# Returns the results with only the rules of a query, which has the columns of `stored_rules`. #}
{% macro keeping_rules(db, results, step, rules) %}
    {% set kept = sqlassoc.work_table(db, step, rules) %}
    {% set tables = dict(results.tables, rule_data=sqlassoc.stored_rules([kept])) %}
    {% do return(dict(results, tables=tables, n_rules=sqlassoc.row_count(db, kept))) %}
{% endmacro %}
