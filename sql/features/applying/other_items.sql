{# by_basket_size: each rule's table among the baskets that have the same number of `others`, which are the items
   outside the rule.

   All that is counted is each itemset by the size of its baskets. A margin of the table is the baskets that hold a
   frame: both sides of the rule, one, or neither. Inclusion and exclusion over the itemsets between the frame and the
   whole rule tells how many of the rule's items those baskets hold, and so how many others. It needs only the sum of
   the counts for each number of items beyond the frame, `n_free`. #}

{% macro check_other_items_fit(run) %}
    {% set most, steps = 50000000, [] %} {# More would take minutes. #}
    {% for size in run.sizes %}
        {% do steps.append(size * loop.index ** 3) %}
    {% endfor %}
    {% if steps | sum > most %}
        {% do sqlassoc.fail("limit", "by_basket_size would take over " ~ sqlassoc.number(most) ~ " steps, as this run"
            ~ " has so many long itemsets. Mine it with a lower max_length or a higher threshold.") %}
    {% endif %}
{% endmacro %}

{# Returns a query of the `sums_over_strata`. `counts` has each itemset's count by stratum and size, and `baskets` has
   each basket's size. #}
{% macro sums_over_sizes(db, run, counts, baskets) %}
    {% set counts = sqlassoc.work_table(db, "gather counts", sqlassoc.counts_with_empty_itemset(counts, baskets)) %}
    {% set edges = sqlassoc.work_table(db, "find subsets", sqlassoc.stored_edges(run)) %}
    {% set rules = sqlassoc.work_table(db, "list the rules", sqlassoc.rules_with_lengths(run)) %}
    {% set by_length = sqlassoc.count_subsets_by_length(db, run, edges, counts) %}
    {% set between = sqlassoc.list_itemsets_between(db, run, edges, rules) %}

    {% set rows_a_rule = 1000 %}
    {% set n_shares, shares = sqlassoc.shares_for(db, run.record.n_rules * rows_a_rule), [] %}
    {% for share in range(n_shares) %}
        {% set own_between = sqlassoc.share_of(between, "itemset_id", share, n_shares) %}
        {% set own_rules = sqlassoc.share_of(rules, "itemset_id", share, n_shares) %}
        {% set of_sides = sqlassoc.terms_of_sides(own_between, counts, by_length) %}
        {% set of_all = sqlassoc.terms_of_all_baskets(own_rules, counts, by_length) %}
        {% set tables = sqlassoc.tables_by_others(of_sides, of_all, run.sizes | length) %}
        {% do shares.append(sqlassoc.sums_over_strata(tables)) %}
    {% endfor %}
    {% set sums = sqlassoc.work_table(db, "count other items", sqlassoc.side_by_side(db, shares)) %}
    {% do return(sqlassoc.sums_with_whole_cells(rules, counts, sums)) %}
{% endmacro %}

{# Yields (stratum, size, id, total). Doubles are far quicker to sum. No sum here passes the baskets times 3 to the
   power of a rule's length, so they are exact for 200 million baskets at the longest rules that fit. #}
{% macro counts_with_empty_itemset(counts, baskets) -%}
select stratum, size, id, {{ sqlassoc.dialect("double", "support_count") }} as total from {{ counts }} as counts
union all
select stratum, size, -1 - segment, count(*) from {{ baskets }} as baskets group by 1, 2, 3
{%- endmacro %}

{# Yields (itemset_id, antecedent_id, consequent_id, empty_id, consequent, n_left, n_right). #}
{% macro rules_with_lengths(run) -%}
select itemset_id, antecedent_id, consequent_id, empty_id, consequent, n_left, n_right
from {{ sqlassoc.rule_tables(run, ["r.itemset_id", "r.antecedent_id", "r.consequent_id", "-1 - a.segment as empty_id",
    "a.length as n_left", "c.length as n_right"]) }} as rules
{%- endmacro %}

{# Returns a relation of each itemset's `subsets_by_length`. #}
{% macro count_subsets_by_length(db, run, edges, counts) %}
    {% set tables = [] %}
    {% for level in sqlassoc.levels_of_tree(sqlassoc.itemset_tree(run.tables.itemset_data, run.sizes)) %}
        {% set query = sqlassoc.subsets_by_length(level, loop.index, tables[-1] if tables else none, edges, counts) %}
        {% do tables.append(sqlassoc.work_table(db, "count subsets of level " ~ loop.index, query)) %}
    {% endfor %}
    {% do return(sqlassoc.together(tables)) %}
{% endmacro %}

{# Yields the sum of the counts of each itemset's subsets of `n_items`, from 1 up to its own length:
   (id, n_items, stratum, size, total). `shorter` has that for the level before. Dropping each item in turn meets a
   subset once for each item that it lacks. #}
{% macro subsets_by_length(level, length, shorter, edges, counts) -%}
select counts.id, {{ length }} as n_items, stratum, size, total
from {{ counts }} as counts
join {{ level }} as itemsets on itemsets.id = counts.id
{%- if shorter %}
union all
select itemset, n_items, stratum, size, sum(total) / ({{ length }} - n_items)
from {{ edges }} as edges
join {{ shorter }} as shorter on shorter.id = subset
group by itemset, n_items, stratum, size
{%- endif %}
{%- endmacro %}

{# Returns a relation of each rule with each itemset from its whole down to its antecedent: (the columns of
   `rules_with_lengths`, part, n_dropped). Only a longer consequent leaves any between those two. #}
{% macro list_itemsets_between(db, run, edges, rules) %}
    {% set parts = ["(select *, itemset_id as part, 0 as n_dropped from " ~ rules ~ " as rules)"] %}
    {% for _ in sqlassoc.consequent_lengths(run.options, run.sizes | length)[1:] %}
        {% do parts.append(sqlassoc.work_table(db, "drop an item", sqlassoc.with_right_item_less(parts[-1], edges))) %}
    {% endfor %}
    {% do parts.append("(select *, antecedent_id as part, n_right as n_dropped from " ~ rules ~ " as rules)") %}
    {% do return(sqlassoc.together(parts)) %}
{% endmacro %}

{% macro with_right_item_less(between, edges) -%}
select distinct itemset_id, antecedent_id, consequent_id, empty_id, consequent, n_left, n_right, subset as part,
    n_dropped + 1 as n_dropped
from {{ between }} as longer
join {{ edges }} as edges on edges.itemset = part
where n_dropped + 1 < n_right
    and {{ sqlassoc.dialect("holds_all", "consequent", sqlassoc.dialect("array", "dropped")) }}
{%- endmacro %}

{# Yields the terms for the frames f11, r1 and c1, which are both sides, the left and the right: (itemset_id,
   antecedent_id, consequent_id, frame, stratum, size, n_free, total). Here a size leaves out the frame. The
   larger subsets that hold the right side are all, less those without one of its items, plus those without two, and
   so on. #}
{% macro terms_of_sides(between, counts, by_length) -%}
{%- set rule = "itemset_id, antecedent_id, consequent_id" -%}
{%- set signed_total = "sum((1 - 2 * (n_dropped % 2)) * total)" -%}
select {{ rule }}, 1 as frame, stratum, size - n_left - n_right as size, 0 as n_free, total
from {{ between }} as parts
join {{ counts }} as counts on counts.id = part
where n_dropped = 0
union all
select {{ rule }}, 2, stratum, size - n_left, n_right - n_dropped, total
from {{ between }} as parts
join {{ counts }} as counts on counts.id = part
union all
select {{ rule }}, 3, stratum, size - n_right, 0, total
from {{ between }} as parts
join {{ counts }} as counts on counts.id = consequent_id
where n_dropped = 0
union all
select {{ rule }}, 3, stratum, size - n_right, n_items - n_right, {{ signed_total }}
from {{ between }} as parts
join (select * from {{ by_length }} as subsets where n_items > 1) as subsets on subsets.id = part
where n_items > n_right
group by {{ rule }}, stratum, size, n_items, n_right
having {{ signed_total }} <> 0
{%- endmacro %}

{# Yields the same for the frame of neither side, once for each itemset: (itemset_id, stratum, size, n_free, total). #}
{% macro terms_of_all_baskets(rules, counts, by_length) -%}
{%- set itemsets = "(select distinct itemset_id, empty_id from " ~ rules ~ " as rules) as itemsets" -%}
select itemset_id, stratum, size, 0 as n_free, total
from {{ itemsets }}
join {{ counts }} as counts on counts.id = empty_id
union all
select itemset_id, stratum, size, n_items, total
from {{ itemsets }}
join {{ by_length }} as subsets on subsets.id = itemset_id
{%- endmacro %}

{# Yields some terms once for each number of their free items that a basket may hold, with `others` and `n_baskets`.
   The latter means something only as a sum. #}
{% macro terms_by_others(terms, longest) -%}
select terms.*, size - n_held as others, factor * total as n_baskets
from ({{ terms }}) as terms
join (values
    {%- for n_free in range(longest + 1) %}{% for n_held in range(n_free + 1) %}
    {%- set sign = 1 if (n_free - n_held) is even else -1 %}
    ({{ n_free }}, {{ n_held }}, {{ sign * sqlassoc.choose(n_free, n_held) }}){{ "," if not loop.last }}
    {%- endfor %}{{ "," if not loop.last }}{% endfor %}
) as factors (n_free, n_held, factor) on factors.n_free = terms.n_free
{%- endmacro %}

{# Yields each rule's tables: (antecedent_id, consequent_id, f11, f10, f01, f00). One in which no basket holds a side
   would add nothing to Mantel and Haenszel's terms, and is left out. #}
{% macro tables_by_others(of_sides, of_all, longest) -%}
select antecedent_id, consequent_id, f11, r1 - f11 as f10, c1 - f11 as f01, n - r1 - c1 + f11 as f00
from (
    select itemset_id, antecedent_id, consequent_id, stratum, others
        {%- for margin in ["f11", "r1", "c1"] %},
        cast(sum(case frame when {{ loop.index }} then n_baskets else 0 end) as bigint) as {{ margin }}
        {%- endfor %}
    from ({{ sqlassoc.terms_by_others(of_sides, longest) }}) as terms
    group by itemset_id, antecedent_id, consequent_id, stratum, others
) as sides
left join (
    select itemset_id, stratum, others, cast(sum(n_baskets) as bigint) as n
    from ({{ sqlassoc.terms_by_others(of_all, longest) }}) as terms
    group by itemset_id, stratum, others
) as everyone on {{ sqlassoc.same_keys("everyone", "sides", ["itemset_id", "stratum", "others"]) }}
where r1 > 0 and c1 > 0
{%- endmacro %}

{# Yields the `sums_over_strata` for each rule, with the cells of all its baskets. #}
{% macro sums_with_whole_cells(rules, counts, sums) -%}
{%- set totals = "(select id, sum(total) as n from " ~ counts ~ " as counts group by id)" -%}
select rules.antecedent_id, rules.consequent_id, rules.f11, r1 - rules.f11 as f10, c1 - rules.f11 as f01,
    n - r1 - c1 + rules.f11 as f00
    {%- for term in sqlassoc.adjustment_terms() %}, coalesce({{ term }}, 0) as {{ term }}{% endfor %}
from (
    select antecedent_id, consequent_id, everyone.n,
        coalesce(wholes.n, 0) as f11, coalesce(lefts.n, 0) as r1, coalesce(rights.n, 0) as c1
    from {{ rules }} as rules
    join {{ totals }} as everyone on everyone.id = empty_id
    {%- for alias, id in {"wholes": "itemset_id", "lefts": "antecedent_id", "rights": "consequent_id"}.items() %}
    left join {{ totals }} as {{ alias }} on {{ alias }}.id = {{ id }}
    {%- endfor %}
) as rules
left join {{ sums }} as sums on sums.antecedent_id = rules.antecedent_id and sums.consequent_id = rules.consequent_id
{%- endmacro %}
