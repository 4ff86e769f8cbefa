{# by_basket_size: each rule's table among the baskets that have the same number of `others`, which are the items
   outside the rule.

   All that is counted is each itemset by the size of its baskets. Inclusion and exclusion over its subsets then tells
   how many of an itemset's items the baskets hold, and so how many others. That is done once for each itemset, in
   `margins_by_others`. A rule's table is read off the margins of its whole and of its left side. #}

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
    {% set everyone = sqlassoc.work_table(db, "count baskets by size", sqlassoc.counts_of_empty_itemsets(baskets)) %}
    {% set edges = sqlassoc.work_table(db, "find subsets", sqlassoc.stored_edges(run)) %}
    {% set rules = sqlassoc.work_table(db, "list the rules", sqlassoc.rules_with_lengths(run)) %}
    {% set longest = run.sizes | length %}
    {% set longest_right = sqlassoc.consequent_lengths(run.options, longest) | max | default(1) %}
    {% set rows_a_rule = 1000 %}
    {% set n_shares = sqlassoc.shares_for(db, run.record.n_rules * rows_a_rule) %}

    {% set by_length, shares = sqlassoc.count_subsets_by_length(db, run, edges, counts), [] %}
    {% for own in sqlassoc.shares_of(by_length, "id", n_shares) %}
        {% do shares.append(sqlassoc.margins_by_others(own, longest, longest_right)) %}
    {% endfor %}
    {% set margins = sqlassoc.work_table(db, "count other items", sqlassoc.side_by_side(db, shares)) %}

    {% set parts, shares = sqlassoc.list_parts_of_rules(db, edges, rules, longest_right), [] %}
    {% for own in sqlassoc.shares_of(parts, "antecedent_id", n_shares) %}
        {% set tables = sqlassoc.tables_by_others(own, margins, everyone, longest_right) %}
        {% do shares.append(sqlassoc.sums_over_strata(tables)) %}
    {% endfor %}
    {% set sums = sqlassoc.work_table(db, "sum the tables", sqlassoc.side_by_side(db, shares)) %}
    {% set totals = sqlassoc.work_table(db, "sum the counts", sqlassoc.totals_of_itemsets(counts, everyone)) %}
    {% do return(sqlassoc.sums_with_whole_cells(rules, totals, sums)) %}
{% endmacro %}

{# Yields what `count_given` would for each segment's empty itemset: (stratum, size, id, support_count). #}
{% macro counts_of_empty_itemsets(baskets) -%}
select stratum, size, -1 - segment as id, count(*) as support_count from {{ baskets }} as baskets group by 1, 2, 3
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
   (id, n_items, is_whole, stratum, size, total). `shorter` has that for the level before. Dropping each item in turn
   meets a subset once for each item that it lacks.
   Doubles are far quicker to sum. No sum in this file passes the baskets times 3 to the power of a rule's length, so
   they are exact for 200 million baskets at the longest rules that fit. #}
{% macro subsets_by_length(level, length, shorter, edges, counts) -%}
select counts.id, {{ length }} as n_items, true as is_whole, stratum, size,
    {{ sqlassoc.dialect("double", "support_count") }} as total
from {{ counts }} as counts
join {{ level }} as itemsets on itemsets.id = counts.id
{%- if shorter %}
union all
select itemset, n_items, false, stratum, size, sum(total) / ({{ length }} - n_items)
from {{ edges }} as edges
join {{ shorter }} as shorter on shorter.id = subset
group by itemset, n_items, stratum, size
{%- endif %}
{%- endmacro %}

{# Returns a relation of each rule with each `part` of it, which is its whole less `n_dropped` items of the right side:
   (the columns of `rules_with_lengths`, part, n_dropped). With one item there, the left side is the only part. #}
{% macro list_parts_of_rules(db, edges, rules, longest_right) %}
    {% set steps = ["(select *, itemset_id as part, 0 as n_dropped from " ~ rules ~ " as rules)"] %}
    {% for _ in range(1, longest_right) %}
        {% do steps.append(sqlassoc.work_table(db, "drop an item", sqlassoc.with_right_item_less(steps[-1], edges))) %}
    {% endfor %}
    {% set left_sides = "(select *, antecedent_id as part, n_right as n_dropped from " ~ rules ~ " as rules)" %}
    {% do return(sqlassoc.together(steps[1:] + [left_sides])) %}
{% endmacro %}

{% macro with_right_item_less(parts, edges) -%}
select distinct itemset_id, antecedent_id, consequent_id, empty_id, consequent, n_left, n_right, subset as part,
    n_dropped + 1 as n_dropped
from {{ parts }} as longer
join {{ edges }} as edges on edges.itemset = part
where n_dropped + 1 < n_right
    and {{ sqlassoc.dialect("holds_all", "consequent", sqlassoc.dialect("array", "dropped")) }}
{%- endmacro %}

{# Yields, for each itemset and number of items outside it, the sums from which rules take their margins:
   (id, stratum, others, n_more, left_0, …, right_1, …). Each is a difference over neighbouring sizes, taken some times.

     n_more   how many more baskets have that many others than have that size
     left_j   the itemset's term in the count of a left side that is j items shorter. left_0 is its own count.
     right_j  its term in the count of a right side of j items #}
{% macro margins_by_others(by_length, longest, longest_right) -%}
{%- set factors = sqlassoc.factors_of_margins(longest, longest_right) -%}
select id, stratum, size - factors.n_items + shift as others
    {%- for name in factors[0] if name not in ["n_items", "shift"] %},
    sum({{ "case when is_whole then total else 0 end" if name.startswith("left") else "total" }} * {{ name }})
        as {{ name }}
    {%- endfor %}
from {{ by_length }} as subsets
join (values {% for row in factors %}({{ row.values() | join(", ") }}){{ ", " if not loop.last }}{% endfor %})
    as factors ({{ factors[0] | join(", ") }}) on factors.n_items = subsets.n_items
group by 1, 2, 3
{%- endmacro %}

{# Returns what the subsets of `n_items` add to each of those sums, in baskets that lack `shift` of so many items. #}
{% macro factors_of_margins(longest, longest_right) %}
    {% set rows = [] %}
    {% for n_items in range(1, [longest, 1] | max + 1) %}
        {% set times = {"n_more": n_items, "left_0": 0} %}
        {% for j in range(1, longest_right + 1) %}
            {% do times.update({"left_" ~ j: j, "right_" ~ j: n_items - j}) %}
        {% endfor %}
        {% for shift in range(n_items + 1) %}
            {% set row, sign = {"n_items": n_items, "shift": shift}, 1 if shift is even else -1 %}
            {% for name, n in times.items() %}
                {% do row.update({name: sign * sqlassoc.choose(n, shift) if shift <= n else 0}) %}
            {% endfor %}
            {% do rows.append(row) %}
        {% endfor %}
    {% endfor %}
    {% do return(rows) %}
{% endmacro %}

{# Yields each rule's tables: (antecedent_id, consequent_id, f11, f10, f01, f00). One in which no basket holds a side
   would add nothing to Mantel and Haenszel's terms, and is left out. #}
{% macro tables_by_others(parts, margins, everyone, longest_right) -%}
select antecedent_id, consequent_id, cast(f11 as bigint) as f11, cast(r1 - f11 as bigint) as f10,
    cast(c1 - f11 as bigint) as f01, cast(coalesce(support_count, 0) + n_more - r1 - c1 + f11 as bigint) as f00
from ({{ sqlassoc.margins_of_rules(parts, margins, longest_right) }} {{ sqlassoc.dialect("fence") }}) as sides
left join {{ everyone }} as everyone
    on everyone.id = empty_id and everyone.stratum = sides.stratum and everyone.size = others
where r1 > 0 and c1 > 0
{%- endmacro %}

{# Yields (antecedent_id, consequent_id, empty_id, stratum, others, n_more, f11, r1, c1). Only a longer right side has
   several parts to add up. #}
{% macro margins_of_rules(parts, margins, longest_right) -%}
{%- set keys = "antecedent_id, consequent_id, empty_id, wholes.stratum, wholes.others, wholes.n_more" -%}
{%- set total, term = "sum" if longest_right > 1 else "", sqlassoc.numbered_term -%}
{%- set whole_left = term("wholes.left", "n_right", 1, longest_right) -%}
{%- set whole_right = term("wholes.right", "n_right", 1, longest_right) -%}
{%- set part_left = term("lesser.left", "n_right - n_dropped", 0, longest_right - 1) -%}
{%- set part_right = term("lesser.right", "n_right", 1, longest_right) -%}
select {{ keys }}, wholes.left_0 as f11,
    {{ whole_left }} + {{ total }}({{ part_left }}) as r1,
    {{ whole_right }} + {{ total }}((1 - 2 * (n_dropped % 2)) * {{ part_right }}) as c1
from {{ parts }} as parts
join {{ margins }} as wholes on wholes.id = itemset_id
left join (select * from {{ margins }} as margins where id in (select part from {{ parts }} as parts)) as lesser
    on lesser.id = part and lesser.stratum = wholes.stratum and lesser.others = wholes.others
{%- if total %}
group by {{ keys }}, wholes.left_0, {{ whole_left }}, {{ whole_right }}
{%- endif %}
{%- endmacro %}

{# Yields the column `<stem>_<number>`, or 0 for NULL. The number is an expression. #}
{% macro numbered_term(stem, number, lowest, highest) -%}
coalesce(case {{ number }}
    {%- for j in range(lowest, highest + 1) %} when {{ j }} then {{ stem }}_{{ j }}{% endfor %} end, 0)
{%- endmacro %}

{% macro totals_of_itemsets(counts, everyone) -%}
select id, cast(sum(support_count) as bigint) as n
from {{ sqlassoc.together([counts, everyone]) }} as counts
group by id
{%- endmacro %}

{# Yields the `sums_over_strata` for each rule, with the cells of all its baskets. #}
{% macro sums_with_whole_cells(rules, totals, sums) -%}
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
