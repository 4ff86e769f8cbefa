{# What else a run knows of the rules on a page, fetched for all of them at once. #}

{# Yields some pairs of ids as `side_ids`. As one text, thousands of them are parsed at once. #}
{% macro given_sides(ids) -%}
{%- set text = sqlassoc.literal(ids | map("join", ":") | join(",") or "-1:-1") -%}
{%- set both = "(" ~ sqlassoc.dialect("split", "both_ids", ":") ~ ")" -%}
select cast({{ sqlassoc.dialect("element", both, 1) }} as bigint) as antecedent_id,
    cast({{ sqlassoc.dialect("element", both, 2) }} as bigint) as consequent_id
from ({{ sqlassoc.dialect("each_element", "(select 1 as one) as one_row", "one", sqlassoc.dialect("split", text, ","),
    "both_ids") }}) as given
{%- endmacro %}

{# Yields the rows of rule_data for those of them that are stored. #}
{% macro given_rules(run, ids) -%}
select r.* from {{ run.tables.rule_data }} as r
join ({{ sqlassoc.given_sides(ids) }}) as given
    on given.antecedent_id = r.antecedent_id and given.consequent_id = r.consequent_id
{%- endmacro %}

{# Returns the run with one table cut down to the rows of a query. #}
{% macro with_only(db, run, table, query) %}
    {% set tables = dict(run.tables, all_rules=run.tables.rule_data) %}
    {% do tables.update({table: sqlassoc.work_table(db, "pick rules", query)}) %}
    {% do return(dict(run, tables=tables, options=dict(run.options, by=sqlassoc.segment_keys(run.options)))) %}
{% endmacro %}

{# Yields the rows of a table of `other` rules that have the same items as a rule of `part`, and agree on some keys. #}
{% macro rules_like(other, table, part, keys) -%}
select r.* from {{ other.tables[table] }} as r
join {{ other.tables.itemset_data }} as a on a.id = r.antecedent_id
join {{ other.tables.itemset_data }} as c on c.id = r.consequent_id and c.fits_consequent
join (select distinct {{ (keys + ["antecedent", "consequent"]) | join(", ") }}
    from {{ sqlassoc.rule_tables(part) }} as tables) as wanted
    on wanted.antecedent = a.items and wanted.consequent = c.items and {{ sqlassoc.same_keys("wanted", "a", keys) }}
{%- endmacro %}

{# Yields `side_ids`, and the money, customers and days that the rules view has. #}
{% macro facts_of_rules(run) -%}
select r.antecedent_id, r.consequent_id
    {%- for name, source in sqlassoc.optional_rule_columns(dict(run.options, label=none)).items() %},
    {{ source }} as {{ name }}
    {%- endfor %}
from {{ run.tables.rule_data }} as r
{{ sqlassoc.buyers_join(run, "r.itemset_id") }}
{%- endmacro %}

{# Returns a query of the most confident rule with a part of each rule's antecedent: (`side_ids`, and its items, labels
   and confidence). Each round drops one more item. The run must have all the rules' subsets. #}
{% macro shorter_rules(db, run, longest) %}
    {% set edges = sqlassoc.work_table(db, "find subsets", sqlassoc.stored_edges(sqlassoc.lattice_of(run))) %}
    {% set rounds = ["(select *, antecedent_id as side, itemset_id as whole from " ~ run.tables.rule_data ~ " as r)"] %}
    {% for _ in range(longest - 2) %}
        {% do rounds.append(sqlassoc.work_table(db, "drop an item", sqlassoc.with_one_item_less(rounds[-1], edges))) %}
    {% endfor %}
    {% do return(sqlassoc.most_confident_parts(run, sqlassoc.together(rounds[1:]))) %}
{% endmacro %}

{% macro with_one_item_less(rules, edges) -%}
select distinct antecedent_id, consequent_id, sides.subset as side, wholes.subset as whole,
    {{ sqlassoc.dialect("double", "wholes.subset_count") }} / nullif(sides.subset_count, 0) as confidence
from {{ rules }} as rules
join {{ edges }} as sides on sides.itemset = rules.side and sides.subset >= 0
join {{ edges }} as wholes on wholes.itemset = rules.whole and wholes.dropped = sides.dropped
{%- endmacro %}

{% macro most_confident_parts(run, parts) -%}
select antecedent_id, consequent_id, items, labels, confidence
from (
    select parts.*, items, {{ sqlassoc.shown_items(run) }} as labels, row_number() over (
        partition by antecedent_id, consequent_id order by confidence desc, length asc, side asc) as place
    from {{ parts }} as parts
    join {{ run.tables.itemset_data }} as itemsets on itemsets.id = side
    where confidence is not null
) as ranked
where place = 1
{%- endmacro %}

{# Yields some `cells_by_stratum` as lists in the order of the strata: (the `keys`, antecedent, consequent, strata,
   together, lefts, rights, totals). #}
{% macro series_of_rules(cells, keys) -%}
{%- set lists = {"strata": "stratum", "together": "f11", "lefts": "f11 + f10", "rights": "f11 + f01",
    "totals": "f11 + f10 + f01 + f00"} -%}
{%- set keys = (keys + ["antecedent", "consequent"]) | join(", ") -%}
select {{ keys }}
    {%- for name, count in lists.items() %},
    {{ sqlassoc.dialect("list_in_order", "cast(" ~ count ~ " as bigint)", "stratum") }} as {{ name }}
    {%- endfor %}
from {{ cells }} as cells
group by {{ keys }}
{%- endmacro %}

{% macro counts_in(table, strata) -%}
(select * from {{ table }} where {{ sqlassoc.in_segments("stratum", strata) }})
{%- endmacro %}

{% macro rules_by_segment(run, segments) -%}
{%- set counts = sqlassoc.counts_in(run.tables.segment_data, segments) -%}
{{ sqlassoc.series_of_rules(sqlassoc.cells_by_stratum(sqlassoc.rules_of_any_segment(run), [], counts, true), []) }}
{%- endmacro %}

{% macro rules_by_period(run, periods) -%}
{%- set keys, counts = sqlassoc.segment_keys(run.options), sqlassoc.counts_in(run.tables.period_data, periods) -%}
{{ sqlassoc.series_of_rules(sqlassoc.cells_by_stratum(sqlassoc.rules_over_time(run), keys, counts, true), keys) }}
{%- endmacro %}

{# Yields the last periods: (stratum, first_day, n_periods). #}
{% macro latest_periods(run, most) -%}
select stratum, {{ sqlassoc.date_of_day("stratum") }} as first_day, count(*) over () as n_periods
from (select distinct stratum from {{ run.tables.period_data }} where id < 0) as periods
order by stratum desc
limit {{ most }}
{%- endmacro %}
