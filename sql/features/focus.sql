{# antecedent and consequent. The items of each are flagged, and those of one of them are in focus: only itemsets that
   hold such an item are searched. They get the highest codes, so one of them is the first item of each such itemset. #}

{% macro focus__read(job, baskets) %}
    {% set flags = {} %}
    {% for side in ["antecedent", "consequent"] if job.options[side] %}
        {% do flags.update({"in_" ~ side: sqlassoc.is_named(job.item, job.options[side])}) %}
    {% endfor %}
    {% do return(dict(baskets, item_flags=flags, focus="in_" ~ sqlassoc.side_in_focus(job.options))) %}
{% endmacro %}

{% macro side_in_focus(options) %}{{ "consequent" if options.consequent else "antecedent" }}{% endmacro %}

{# Level 2 needs only the baskets with an item in focus, and only the pairs with one. #}
{% macro focus__first_lists(job, search) %}
    {% set codes = sqlassoc.codes_in_focus(search) %}
    {% set table = sqlassoc.work_table(job.db, "keep the baskets in focus",
        sqlassoc.lists_ending_in(search.lists.table, codes)) %}
    {% set most_pairs = search.baskets.n_rows * job.options[sqlassoc.side_in_focus(job.options)] | length %}
    {% set lists = dict(sqlassoc.new_lists(table, [table]), conditions=["a in (" ~ codes ~ ")"],
        most_pairs=most_pairs) %}
    {% do return(dict(search, lists=lists)) %}
{% endmacro %}

{# The rules also need the count of each itemset without its item in focus. That subset is called its twin. #}
{% macro focus__counted(job, search) %}
    {% if not search.levels[2:] %}{% do return(search) %}{% endif %}
    {% set db, subsets, sizes = job.db, [], [] %}
    {% set twins = [sqlassoc.twins_of_pairs(search.levels[1].table, sqlassoc.codes_in_focus(search))] %}
    {% for level in search.levels[2:] %}
        {% set listed = sqlassoc.itemsets_without_focus(level.table, twins[-1], search.next_id + sizes | sum) %}
        {% do subsets.append(sqlassoc.work_table(db, "list subsets", listed)) %}
        {% set paired = sqlassoc.twins_without_focus(level.table, twins[-1], subsets[-1]) %}
        {% do twins.append(sqlassoc.work_table(db, "list subsets", paired)) %}
        {% do sizes.append(sqlassoc.row_count(db, subsets[-1])) %}
    {% endfor %}
    {% set grown = [] %}
    {% for level, size in zip(search.levels[1:-1], sizes) %}
        {% do grown.append(dict(level, size=level.size + size)) %}
    {% endfor %}
    {% set search = dict(search, levels=search.levels[:1] + grown + search.levels[-1:],
        next_id=search.next_id + sizes | sum) %}
    {% do sqlassoc.check_levels_fit(job, search) %}
    {% do return(sqlassoc.with_subsets_counted(db, search, subsets)) %}
{% endmacro %}

{# Returns the search with `subsets`, a table for each level but the first and the last, added to those levels. #}
{% macro with_subsets_counted(db, search, subsets) %}
    {% set narrowed = sqlassoc.lists_of_items(search.coded_baskets.table, subsets[0], search.n_codes) %}
    {% set lists = sqlassoc.work_table(db, "keep the items of subsets", narrowed) %}
    {% set counts = sqlassoc.count_given(db, lists, [search.levels[0].table] + subsets, search.next_id,
        sqlassoc.breakdown_by([])) %}
    {% set levels = [] %}
    {% for level, given, counted in zip(search.levels[1:-1], subsets, counts.parts[1:]) %}
        {% set table = sqlassoc.work_table(db, "add subsets",
            sqlassoc.level_with_subsets(level.table, given, counted)) %}
        {% do levels.append(sqlassoc.new_level([table], level.size)) %}
    {% endfor %}
    {% do return(dict(search, levels=search.levels[:1] + levels + search.levels[-1:])) %}
{% endmacro %}

{# Keeps the rules whose sides hold the items that were asked for. #}
{% macro focus__rules(job, results, search, itemsets) %}
    {% if not results.n_rules %}{% do return(results) %}{% endif %}
    {% set flagged = sqlassoc.rules_with_flags(results.tables.rule_data, sqlassoc.together(itemsets), job.options) %}
    {% do return(sqlassoc.keeping_rules(job.db, results, "keep the rules asked for", flagged)) %}
{% endmacro %}

{% macro codes_in_focus(search) -%}
select code from {{ search.coded_items }} as items where {{ search.baskets.focus }}
{%- endmacro %}

{# Yields the lists whose last code is one of some. #}
{% macro lists_ending_in(lists, codes) -%}
{%- set last = "greatest(" ~ sqlassoc.dialect("length", "list") ~ ", 1)" -%}
select * from {{ lists }} as lists
where {{ sqlassoc.dialect("element", "list", last) }} in ({{ codes }})
{%- endmacro %}

{# Yields a relation of the pairs whose other item is not in focus, with that item: (id, twin). #}
{% macro twins_of_pairs(pairs, codes) -%}
(select id, code as twin from {{ pairs }} as pairs where code not in ({{ codes }}))
{%- endmacro %}

{# Yields the twins of a level: (id, parent, code). `twins` maps the level before to its own. #}
{% macro itemsets_without_focus(level, twins, first_id) -%}
select {{ sqlassoc.next_ids(first_id) }} as id, parent, code
from (
    select distinct twins.twin as parent, code
    from {{ level }} as level
    join {{ twins }} as twins on twins.id = level.parent
) as shorter
{%- endmacro %}

{% macro level_with_subsets(level, subsets, counts) -%}
select * from {{ level }} as focused
union all
select id, parent, code, support_count from {{ subsets }} as given join {{ counts }} as counts using (id)
{%- endmacro %}

{% macro rules_with_flags(rules, itemsets, options) -%}
select * from ({{ rules }}) as rules
where {% for side in ["antecedent", "consequent"] if options[side] -%}
    {{ side }}_id in (select id from {{ itemsets }} as itemsets where in_{{ side }}){{ " and " if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# Yields a level's itemsets with their twins among those: (id, twin). #}
{% macro twins_without_focus(level, twins, shorter) -%}
select level.id, shorter.id as twin
from {{ level }} as level
join {{ twins }} as twins on twins.id = level.parent
join {{ shorter }} as shorter on shorter.parent = twins.twin and shorter.code = level.code
{%- endmacro %}

{# Yields the lists cut down to the items of some pairs (a level 2), and merged. #}
{% macro lists_of_items(lists, pairs, n_codes) -%}
select prefix, list, cast(sum(weight) as bigint) as weight
from (
    select prefix, weight, {{ sqlassoc.dialect("marked", "list", "mask", "code") }} as list
    from {{ lists }} as lists
    join (
        select -1 as root, {{ sqlassoc.dialect("mask_of", "code", n_codes) }} as mask
        from (select code from {{ pairs }} as pairs union select parent from {{ pairs }} as pairs) as codes
    ) as masks on root = prefix
    {{ sqlassoc.dialect("filter_barrier") }}
) as projected
where {{ sqlassoc.dialect("length", "list") }} > 1
group by prefix, list
{%- endmacro %}
