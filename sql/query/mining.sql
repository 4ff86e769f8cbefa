{# Mining as one read-only query. It has the steps of run.sql as common table expressions, without the faster plans,
   which depend on the data. Where a record of base/records.sql has a number, here it has SQL that gives it. #}

{# Returns the query for a source. `given` are the checked `one_query_options`. #}
{% macro one_query(db, given, source) %}
    {% do sqlassoc.dialect("check_takes_one_query") %}
    {% if not sqlassoc.has_threshold(given) %}
        {% do sqlassoc.fail("option", "One query cannot choose its own threshold. Give min_support or min_count.") %}
    {% endif %}
    {% set job = sqlassoc.check_mining(dict(db, steps=[]), sqlassoc.with_defaults(given), source) %}
    {% set rules = sqlassoc.rules_in_steps(job, sqlassoc.double_literal(given.min_support or 0), given.max_length) %}
    {% do return(sqlassoc.with_steps(job.db, rules, sqlassoc.remarks_on_steps())) %}
{% endmacro %}

{# Adds all the steps to the job, and returns the query of the rules. `min_support` and `max_length` are SQL.
   There are steps for each length up to the job's own max_length. #}
{% macro rules_in_steps(job, min_support, max_length) %}
    {% set db, options = job.db, job.options %}
    {% set search = sqlassoc.first_level_in_steps(job, min_support) %}
    {% set now = namespace(search=search) %}
    {% for length in range(2, options.max_length + 1) %}
        {% set now.search = sqlassoc.next_level_in_steps(job, now.search, max_length ~ " >= " ~ length) %}
    {% endfor %}

    {% set spelt = sqlassoc.spelt_levels(job, now.search) %}
    {% set itemsets = sqlassoc.stored_itemsets(options, now.search, spelt) %}
    {% if options.label %}
        {% set itemsets = sqlassoc.labelled_itemsets(job, itemsets, search.baskets.memo.label) %}
    {% endif %}
    {% set rules = sqlassoc.stored_rules(sqlassoc.rule_parts_in_steps(job, now.search.levels, spelt)) %}
    {% if search.baskets.focus %}
        {% set rules = sqlassoc.rules_with_flags(rules, sqlassoc.together(spelt), options) %}
    {% endif %}
    {% set tables = {
        "itemset_data": sqlassoc.work_table(db, "gather itemsets", itemsets),
        "rule_data": sqlassoc.work_table(db, "gather rules", rules),
    } %}
    {% do return(sqlassoc.rules_view(sqlassoc.new_run(options, job.item, tables))) %}
{% endmacro %}

{# Returns a search with level 1, and the whole baskets as its lists. #}
{% macro first_level_in_steps(job, min_support) %}
    {% set db, baskets = job.db, sqlassoc.read_rows(job) %}
    {% set baskets = dict(baskets, n_baskets="(select sum(n_baskets) from " ~ baskets.sizes ~ " where has_basket)") %}
    {% set baskets = sqlassoc.with_counted_rows(job, sqlassoc.with_features("read", job, baskets)) %}

    {% set segments = sqlassoc.numbered_segments(baskets.sizes, sqlassoc.segment_keys(job.options)) %}
    {% set given = sqlassoc.thresholded_segments(segments, min_support, job.options.min_count or 1) %}
    {% set table = sqlassoc.work_table(db, "set the threshold", given) %}
    {% set min_count = "(select min(min_count) from " ~ table ~ ")" %}
    {% set thresholds = dict(sqlassoc.new_thresholds(table, table, false), min_count=min_count) %}

    {% set coded = sqlassoc.coded_items(sqlassoc.item_counts(baskets), baskets, thresholds) %}
    {% set items = sqlassoc.work_table(db, "code items", "select * from (" ~ coded ~ ") as items where is_candidate") %}
    {% set gathered = sqlassoc.gathered_baskets(baskets.counted_rows, baskets.row_keys, items) %}
    {% set lists = sqlassoc.work_table(db, "code baskets", sqlassoc.weighted_lists(gathered, [], "bigint")) %}

    {% set search = dict(sqlassoc.new_search(baskets, thresholds, "bigint"), coded_items=items) %}
    {% set codes = sqlassoc.dialect("each_element", lists ~ " as lists", "weight as n_baskets", "list", "code") %}
    {% set singles = sqlassoc.frequent_items("(" ~ codes ~ ")", min_count, search.count_type) %}
    {% set level = sqlassoc.work_table(db, "count level 1", sqlassoc.frequent_in_own_segment(job, search, singles)) %}
    {% do return(dict(search, levels=[sqlassoc.new_level([level], 0)], lists=sqlassoc.new_lists(lists, []))) %}
{% endmacro %}

{# Returns the search with one more level, which is empty unless the condition `is_wanted` holds. #}
{% macro next_level_in_steps(job, search, is_wanted) %}
    {% set db, length, min_count = job.db, search.levels | length + 1, search.thresholds.min_count %}
    {% set parents, lists = search.levels[-1].table, search.lists.table %}
    {% if length > 2 %}
        {% set mask_width = 2048 %} {# Enough for most shops' frequent items, and cheap to copy. #}
        {% set form = sqlassoc.list_form(mask_width, search.count_type) %}
        {% set projected = sqlassoc.projected_lists(lists, search.levels[-2].table, parents, form) %}
        {% set wanted = "select * from (" ~ projected ~ ") as lists where " ~ is_wanted %}
        {% set lists = sqlassoc.work_table(db, "project level " ~ (length - 1), wanted) %}
    {% endif %}
    {% set check = sqlassoc.level_check(job.options, length, lists, parents, min_count, is_wanted) %}
    {% set may_count = sqlassoc.work_table(db, "check level " ~ length, check) %}

    {% set checked = "(select * from " ~ lists ~ " where " ~ is_wanted ~ " and (select fits from " ~ may_count ~ "))" %}
    {% set pairs = sqlassoc.frequent_pairs(sqlassoc.list_pairs(checked, []), min_count) %}
    {% set itemsets = sqlassoc.frequent_in_own_segment(job, search, sqlassoc.extended_itemsets(pairs, parents, 1)) %}
    {% set numbered = sqlassoc.numbered_itemsets(itemsets, length * sqlassoc.ids_of_a_level(), search.count_type) %}
    {% set level = sqlassoc.new_level([sqlassoc.work_table(db, "count level " ~ length, numbered)], 0) %}
    {% do return(dict(search, levels=search.levels + [level], lists=sqlassoc.new_lists(lists, []))) %}
{% endmacro %}

{# Yields one row, (fits), or fails. Each frequent itemset takes min_count of the lists' pairs, which bounds them. #}
{% macro level_check(options, length, lists, parents, min_count, is_wanted) -%}
{%- set problem = "The threshold is too low for itemsets of " ~ length ~ " items, as there could be over "
    ~ sqlassoc.number(options.max_itemsets) ~ " of them or over " ~ sqlassoc.number(options.max_pairs)
    ~ " pairs of items to count. Raise min_support, or lower max_length." -%}
{%- set fits = "not (" ~ is_wanted ~ ") or (n_pairs <= " ~ options.max_pairs
    ~ " and least(n_pairs, n_candidates, pair_weight / " ~ min_count ~ ") <= " ~ options.max_itemsets ~ ")" -%}
select {{ sqlassoc.dialect("true_or_error", fits, sqlassoc.literal(problem)) }} as fits
from ({{ sqlassoc.list_totals(lists, 1, none) }}) as lists
cross join ({{ sqlassoc.level_totals(parents) }}) as parents
{%- endmacro %}

{# Returns the relations of rules that `split_into_rules` would. #}
{% macro rule_parts_in_steps(job, levels, itemsets) %}
    {% set confidence, edges, parts = job.options.min_confidence, [none], [] %}
    {% for level in levels[1:] %}
        {% set length = loop.index + 1 %}
        {% do edges.append(sqlassoc.edges_of_level(job, levels, itemsets, length)) %}
        {% for n_right in sqlassoc.consequent_lengths(job.options, length) %}
            {% set rules = sqlassoc.rules_with_consequents_of(n_right, parts, edges, levels, confidence) %}
            {% do parts.append("(" ~ rules ~ ")") %}
        {% endfor %}
    {% endfor %}
    {% do return(parts) %}
{% endmacro %}

{# Returns the comment on each kind of step, for whoever reads the query. #}
{% macro remarks_on_steps() %}
    {% do return({
        "copy the source": "The source, as one row for each item of a basket.",
        "choose spellings": "One spelling for each item, where the source takes several for the same.",
        "respell items": "The rows with those spellings.",
        "leave out bulk baskets": "The rows of the baskets that are not over max_basket_size.",
        "count baskets": "How many baskets have each number of rows.",
        "choose labels": "The commonest label of each item.",
        "find each row's segment": "The rows with the number of their segment.",
        "set the threshold": "min_count is how many baskets make an itemset frequent.",
        "code items": "A small number, its code, for each item that may be frequent. The commonest has 0.",
        "code baskets": "Each basket as a sorted list of codes. weight is how many baskets have that list.",
        "count level": "The frequent itemsets of this length. Each is a shorter one, its parent, plus one code.",
        "project level": "For each shorter itemset, the baskets that hold it, cut to the codes that can extend it.",
        "check level": "Stops the query if the threshold is too low for this length.",
        "label level": "The itemsets of this length, with their items in the place of codes.",
        "find subsets of level": "Each way to take one item out of an itemset of this length.",
        "gather itemsets": "The itemsets of all lengths.",
        "gather rules": "Each rule as the ids of its two sides.",
        "result": "Each rule with its 2x2 table, and the measures that follow from that.",
    }) %}
{% endmacro %}
