{# Mantel and Haenszel's adjustment, from each rule's table in each stratum:
   (antecedent_id, consequent_id, f11, f10, f01, f00), with the base run's ids. #}

{% macro tables_by_stratum(strata, rules, itemsets) -%}
{%- set n_copies = "(select max(n_copies) from " ~ strata ~ " as strata)" -%}
select {% for id in ["antecedent_id", "consequent_id"] -%}
    cast(floor({{ sqlassoc.dialect("double", id) }} / {{ n_copies }}) as integer) as {{ id }}, {% endfor %}
    f11, f10, f01, f00
from {{ sqlassoc.tables_of(rules, itemsets, ["r.antecedent_id", "r.consequent_id"]) }} as tables
{%- endmacro %}

{# Returns a query of the `sums_over_strata`, with a stratum for each number of other items in the basket.
   `baskets` has each one's size. #}
{% macro sums_over_sizes(db, run, counts, baskets) %}
    {% set with_empty = sqlassoc.work_table(db, "gather counts", sqlassoc.counts_with_empty_itemset(counts, baskets)) %}
    {% set subsets = sqlassoc.work_table(db, "list subsets", sqlassoc.dialect("all_subsets", run)) %}
    {% set rules = sqlassoc.work_table(db, "list the rules", sqlassoc.rules_with_lengths(run)) %}
    {% set rows_a_rule, shares_a_process = 1000, 4 %} {# Smaller shares keep their counts in memory. #}
    {% set n_processes = sqlassoc.shares_for(db, run.record.n_rules * rows_a_rule) %}
    {% set n_shares, shares = n_processes * shares_a_process if n_processes > 1 else 1, [] %}
    {% for share in range(n_shares) %}
        {% set own_rules = sqlassoc.share_of(rules, "itemset_id", share, n_shares) %}
        {% set spread = sqlassoc.counts_by_other_items(own_rules, subsets, with_empty, run.sizes | length) %}
        {% do shares.append(sqlassoc.sums_over_strata(sqlassoc.tables_by_other_items(own_rules, spread))) %}
    {% endfor %}
    {% do return(sqlassoc.all_of(sqlassoc.work_table(db, "count other items", sqlassoc.side_by_side(db, shares)))) %}
{% endmacro %}

{# Yields each rule with an id and a length for its itemset, its two sides and the empty itemset. #}
{% macro rules_with_lengths(run) -%}
select itemset_id, antecedent_id, consequent_id, empty_id,
    antecedent_length + consequent_length as itemset_length, antecedent_length, consequent_length, 0 as empty_length
from {{ sqlassoc.rule_tables(run, ["r.itemset_id", "r.antecedent_id", "r.consequent_id", "-1 - a.segment as empty_id",
    "a.length as antecedent_length", "c.length as consequent_length"]) }} as rules
{%- endmacro %}

{% macro check_subsets_are_few(run) %}
    {% set most, subsets = 20000000, [] %} {# More would take minutes. #}
    {% for size in run.sizes %}
        {% do subsets.append(size * loop.index * 2 ** loop.index) %}
    {% endfor %}
    {% if subsets | sum > most %}
        {% do sqlassoc.fail("limit", "by_basket_size looks at every subset of each rule, and this run has over "
            ~ sqlassoc.number(most) ~ " subsets. Mine it with a lower max_length or a higher threshold.") %}
    {% endif %}
{% endmacro %}

{% macro counts_with_empty_itemset(counts, baskets) -%}
select stratum, size, id, support_count from {{ counts }} as counts
union all
select stratum, size, -1 - segment, count(*) from {{ baskets }} as baskets group by 1, 2, 3
{%- endmacro %}

{# Yields how many baskets hold `frame`, a side of a rule or all or none of its itemset, and have `others`
   items outside that itemset: (itemset_id, frame, stratum, others, n_baskets). `counts` has each subset's
   count by basket size, and inclusion and exclusion tells how much of the itemset those baskets hold. #}
{% macro counts_by_other_items(rules, subsets, counts, longest) -%}
select itemset_id, frame, stratum, size - frame_length - n_held as others,
    cast(sum(factor * support_count) as bigint) as n_baskets
from (
    select frames.*, above.part, below.n_dropped as n_free
    from (
        {%- for frame in ["antecedent", "consequent", "itemset", "empty"] %}
        select itemset_id, {{ frame }}_id as frame, {{ frame }}_length as frame_length from {{ rules }} as rules
        {{ "union" if not loop.last }}
        {%- endfor %}
    ) as frames
    left join {{ subsets }} as above on above.whole = itemset_id
    left join {{ subsets }} as below on below.whole = above.part and below.part = frame
) as between_them
join (values
    {%- for n_free in range(longest + 1) %}{% for n_held in range(n_free + 1) %}
    {%- set sign = 1 if (n_free - n_held) is even else -1 %}
    ({{ n_free }}, {{ n_held }}, {{ sign * sqlassoc.choose(n_free, n_held) }}){{ "," if not loop.last }}
    {%- endfor %}{{ "," if not loop.last }}{% endfor %}
) as factors (n_free, n_held, factor) on factors.n_free = between_them.n_free
join {{ counts }} as counts on counts.id = part
group by itemset_id, frame, stratum, size - frame_length - n_held
having sum(factor * support_count) <> 0
{%- endmacro %}

{% macro tables_by_other_items(rules, spread) -%}
with spread as {{ sqlassoc.dialect("materialized") }} ({{ spread }})
select antecedent_id, consequent_id, f11, r1 - f11 as f10, c1 - f11 as f01, n - r1 - c1 + f11 as f00
from (
    select antecedent_id, consequent_id, everyone.n_baskets as n,
        coalesce(with_f11.n_baskets, 0) as f11,
        coalesce(with_r1.n_baskets, 0) as r1, coalesce(with_c1.n_baskets, 0) as c1
    from {{ rules }} as rules
    join spread as everyone on everyone.itemset_id = rules.itemset_id and everyone.frame < 0
    {%- for count, frame in {"f11": "itemset_id", "r1": "antecedent_id", "c1": "consequent_id"}.items() %}
    left join spread as with_{{ count }} on with_{{ count }}.frame = rules.{{ frame }}
        and {{ sqlassoc.same_keys("with_" ~ count, "everyone", ["itemset_id", "stratum", "others"]) }}
    {%- endfor %}
) as margins
{%- endmacro %}

{# Yields one row per rule of the base run, from a query of `sums_over_strata`.
   mh_p is the Cochran–Mantel–Haenszel test, uncorrected. #}
{% macro adjusted_rules(run, sums) -%}
{%- set formulas = dict(sqlassoc.formulas_of(["odds_ratio"]), mh_odds_ratio=sqlassoc.divide("agreeing", "opposing"),
    mh_p=sqlassoc.erfc("spread"), is_reversed="sign(d) * sign(excess) < 0", **sqlassoc.rule_names()) -%}
{%- set tables -%}
(select {{ sqlassoc.stored_segment(run.options) }}antecedent, consequent, rule_text, rule_id,
    agreeing, opposing, excess, abs(excess) / nullif(sqrt(2 * variance), 0) as spread
    {%- for cell in ["f11", "f10", "f01", "f00"] %}, cast(coalesce(sums.{{ cell }}, 0) as bigint) as {{ cell }}
    {%- endfor %}
from {{ sqlassoc.named_rule_tables(run, ["r.antecedent_id", "r.consequent_id"]) }} as rules
left join ({{ sums }}) as sums
    on sums.antecedent_id = rules.antecedent_id and sums.consequent_id = rules.consequent_id)
{%- endset -%}
{%- set passed = ["agreeing", "opposing", "excess", "spread", "rule_text", "rule_id"] -%}
{{ sqlassoc.scored(tables, sqlassoc.rule_key(run), formulas, passed) }}
{%- endmacro %}

{# Yields one row per rule, with its cells and Mantel and Haenszel's terms summed over the strata. #}
{% macro sums_over_strata(tables) -%}
{%- set cells = ["f11", "f10", "f01", "f00"] -%}
{%- set terms = {
    "agreeing": "f11 * f00 / greatest(n, 1)", "opposing": "f10 * f01 / greatest(n, 1)", "excess": "d / greatest(n, 1)",
    "variance": "(r1 * r0) * (c1 * c0) / greatest(n * n * (n - 1), 1)",
} -%}
select antecedent_id, consequent_id {%- for term in cells + terms | list %}, sum({{ term }}) as {{ term }}{% endfor %}
from ({{ sqlassoc.scored("(" ~ tables ~ ")", ["antecedent_id", "consequent_id"] + cells, terms) }}) as strata
group by antecedent_id, consequent_id
{%- endmacro %}
