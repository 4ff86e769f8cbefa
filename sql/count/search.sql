{# Keeping the search's books between the steps of level.sql: thresholds, limits, features and work tables. #}

{# Returns a search with its baskets coded, and no level yet. #}
{% macro begin_search(job, baskets, thresholds) %}
    {% set count_type = "integer" if baskets.n_baskets < 2 ** 31 else "bigint" %}
    {% set search = sqlassoc.new_search(baskets, sqlassoc.with_threshold_totals(job.db, thresholds), count_type) %}
    {% set search = sqlassoc.with_codes(job, search) %}
    {% if job.options.by or sqlassoc.has_trait(job, "skips_itemsets") %}{% do return(search) %}{% endif %}

    {# In dense data the commonest items alone show that a threshold is far too low. #}
    {% set query = sqlassoc.commonest_together(search.coded_baskets.table) %}
    {% set search = dict(search, runs_of_items=sqlassoc.fetch_rows(job.db, "probe the commonest items", query)) %}
    {% set min_count = sqlassoc.threshold_seen_ahead(job, search) %}
    {% if min_count is none %}{% do return(search) %}{% endif %}
    {% do return(sqlassoc.with_codes(job, dict(search, thresholds=dict(search.thresholds, min_count=min_count)))) %}
{% endmacro %}

{# Returns the search with a query's itemsets as level 1, and the whole baskets as its lists. #}
{% macro with_first_level(job, search, itemsets) %}
    {% set table = sqlassoc.work_table(job.db, "count level 1",
        sqlassoc.frequent_in_own_segment(job, search, itemsets)) %}
    {% set level = sqlassoc.new_level([table], sqlassoc.row_count(job.db, table), search.n_codes ** 2 // 2) %}
    {% set search = dict(search, levels=[level]) %}
    {% if level.size and not sqlassoc.has_trait(job, "reads_rows_again") %}
        {% do sqlassoc.discard(job.db, search.baskets.parts) %}
    {% endif %}
    {% do sqlassoc.check_levels_fit(job, search) %}
    {% set frequent_runs = search.runs_of_items | selectattr("n_baskets", "ge", search.thresholds.min_count) %}
    {% do sqlassoc.check_subsets_fit(job, search, frequent_runs | map(attribute="length") | max | default(0)) %}
    {% do sqlassoc.tune(job.db, "counting") %}
    {% if not level.size or job.options.max_length == 1 %}{% do return(search) %}{% endif %}

    {% set parts = [] if sqlassoc.has_trait(job, "reads_lists_again") else search.coded_baskets.parts %}
    {% set search = dict(search, lists=sqlassoc.new_lists(search.coded_baskets.table, parts)) %}
    {% do return(sqlassoc.with_lists_sized_up(job, sqlassoc.with_features("first_lists", job, search))) %}
{% endmacro %}

{# Returns the search with a query's itemsets added to its last level. #}
{% macro with_itemsets(job, search, itemsets) %}
    {% set itemsets = sqlassoc.frequent_in_own_segment(job, search, itemsets) %}
    {% set itemsets = sqlassoc.with_features("admit", job, itemsets, search) %}
    {% set numbered = sqlassoc.numbered_itemsets(itemsets, search.next_id, search.count_type) %}
    {% set part = sqlassoc.work_table(job.db, "count level " ~ search.levels | length, numbered) %}
    {% set so_far = search.levels[-1] %}
    {% set found = sqlassoc.level_of_parts(job.db, [part]) %}
    {% set level = sqlassoc.new_level(so_far.parts + [part], so_far.size + found.size,
        so_far.n_candidates + found.n_candidates) %}
    {% set search = dict(search, levels=search.levels[:-1] + [level], next_id=search.next_id + found.size) %}
    {% set search = sqlassoc.with_room_for_itemsets(job, search) %}
    {% do sqlassoc.check_levels_fit(job, search) %}
    {% do return(search) %}
{% endmacro %}

{# Returns the level that some work tables hold. The itemsets of one parent are never split between a level's parts,
   so the candidates of those add up. #}
{% macro level_of_parts(db, parts) %}
    {% set itemsets = sqlassoc.dialect("if_few", sqlassoc.together(parts)) %}
    {% set totals = sqlassoc.fetch_row(db, "size up the level", sqlassoc.level_totals(itemsets)) %}
    {% do return(sqlassoc.new_level(parts, totals.size | int, totals.n_candidates | int)) %}
{% endmacro %}

{# An itemset of k + 1 items has k + 1 subsets of k items, so a level with fewer itemsets is the last.
   If only itemsets with an item in focus are searched, k of those subsets are among them. #}
{% macro may_grow(job, search) %}
    {% set length = search.levels | length %}
    {% set n_subsets = length if search.baskets.focus else length + 1 %}
    {% do return(search.levels[-1].size >= n_subsets and length != job.options.max_length) %}
{% endmacro %}

{# Returns the search with a table of lists, or none, in the place of those that were just counted. #}
{% macro with_next_lists(job, search, table) %}
    {% do sqlassoc.discard(job.db, search.lists.parts) %}
    {# A raised threshold may have emptied earlier levels too. #}
    {% set search = dict(search, levels=search.levels[:1] + search.levels[1:] | selectattr("size") | list) %}
    {% if table is none %}{% do return(dict(search, lists=none)) %}{% endif %}
    {% do return(sqlassoc.with_lists_sized_up(job, dict(search, lists=sqlassoc.new_lists(table, [table])))) %}
{% endmacro %}

{# Returns the search with the sizes of its lists, or without lists if they hold no pair. #}
{% macro with_lists_sized_up(job, search) %}
    {% set lists, items = search.lists, search.coded_items if job.options.by else none %}
    {% set query = sqlassoc.list_totals(lists.table, search.thresholds.min_count, items) %}
    {% set totals = sqlassoc.fetch_row(job.db, "size up the next level", query) %}
    {% if not totals.n_pairs %}{% do return(dict(search, lists=none)) %}{% endif %}
    {% set search = dict(search, lists=dict(lists, table=sqlassoc.dialect("spread", lists.table, totals.n_lists),
        n_pairs=totals.n_pairs | int, pair_weight=totals.pair_weight, longest=totals.longest)) %}
    {% if not sqlassoc.has_trait(job, "skips_itemsets") %}
        {% do sqlassoc.check_subsets_fit(job, search, search.levels | length - 1 + totals.longest_frequent) %}
    {% endif %}
    {% do return(search) %}
{% endmacro %}

{# The steps count by the lowest threshold. Returns a query of the itemsets that also reach their own segment's. #}
{% macro frequent_in_own_segment(job, search, itemsets) %}
    {% do return(sqlassoc.frequent_in_segment(itemsets, search.coded_items) if job.options.by else itemsets) %}
{% endmacro %}

{% macro numbered_itemsets(itemsets, first_id, count_type) -%}
select {{ sqlassoc.next_ids(first_id) }} as id, parent, code, cast(support_count as {{ count_type }}) as support_count
from ({{ itemsets }}) as itemsets
{%- endmacro %}

{% macro next_ids(first_id) -%}
cast({{ first_id - 1 }} + row_number() over ({{ sqlassoc.dialect("any_order") }}) as integer)
{%- endmacro %}

{# Yields how many baskets hold all of the commonest `length` items: (length, n_baskets).
   Fewer than `shortest` items have too few subsets to matter. #}
{% macro commonest_together(lists, shortest=10) -%}
{%- set starts_so = sqlassoc.dialect("element", "list", shortest) ~ " = " ~ (shortest - 1) -%}
select place as length, sum(weight) as n_baskets
from ({{ sqlassoc.occurrences("(select * from " ~ lists ~ " as lists where " ~ starts_so ~ ")") }}) as occurrences
where a = place - 1 and place >= {{ shortest }}
group by place
order by place asc
{%- endmacro %}

{# Yields one row: (n_lists, n_pairs, longest, pair_weight, longest_frequent). The last is the size of the longest
   list that is frequent by its own weight, as are then all its subsets. `items` give segments' thresholds. #}
{% macro list_totals(lists, min_count, items) -%}
select count(*) as n_lists, coalesce(sum(size * (size - 1)), 0) / 2 as n_pairs, max(size) as longest,
    coalesce(sum({{ sqlassoc.dialect("double", "weight") }} * size * (size - 1)), 0) / 2 as pair_weight,
    coalesce(max(case when weight >= {{ min_count }} {{ "and weight >= min_count" if items }} then size end), 0)
        as longest_frequent
from (
    select cast({{ sqlassoc.dialect("length", "list") }} as bigint) as size, weight {{- ", min_count" if items }}
    from {{ lists }} as lists
    {%- if items %}
    join {{ items }} as items on code = {{ sqlassoc.dialect("element", "list", 1) }}
    {%- endif %}
    {{ sqlassoc.dialect("fence") }}
) as sizes
{%- endmacro %}

{# Yields one row: (size, n_candidates). The next level's candidates are the pairs of itemsets with the same parent. #}
{% macro level_totals(level) -%}
select coalesce(sum(n_children), 0) as size, coalesce(sum(n_children * (n_children - 1)), 0) / 2 as n_candidates
from (select count(*) as n_children from {{ level }} as itemsets group by parent) as families
{%- endmacro %}
