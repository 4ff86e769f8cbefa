{# top_k keeps the best rules of each segment. By support or leverage they are exactly the best: a rule that is not
   frequent scores below the threshold, so once the k-th best scores above that, nothing is missing. Until then the
   search is repeated with a lower threshold and more room. #}

{% macro searches_for_best(options) %}
    {% do return(options.top_k is not none and options.rank_by in ["support", "support_count", "leverage"]) %}
{% endmacro %}

{% macro top_k__check(job, checked) %}
    {% do sqlassoc.formula_of_one_table(job.options.rank_by, job.options.measures) %}
    {% do return(checked) %}
{% endmacro %}

{% macro top_k__rules(job, results, search, itemsets) %}
    {% set db, options = job.db, job.options %}
    {% set best = sqlassoc.work_table(db, "rank rules", sqlassoc.top_rules(job, results.tables)) %}
    {% set results = dict(results, tables=dict(results.tables, rule_data=sqlassoc.stored_rules([best])),
        n_rules=sqlassoc.row_count(db, best)) %}
    {% if not sqlassoc.searches_for_best(options) %}
        {% do return(dict(results, notes=results.notes + ["The rules were ranked by " ~ options.rank_by
            ~ " among those that reach the threshold of " ~ sqlassoc.number(results.min_count) ~ "."])) %}
    {% endif %}
    {% set bounds = sqlassoc.sufficient_thresholds(options, search.thresholds, best) %}
    {% set bounds = sqlassoc.work_table(db, "bound the search", bounds) %}
    {% if sqlassoc.row_count(db, sqlassoc.segments_to_search(options, bounds)) %}
        {% do return(dict(results, retry=sqlassoc.wider_thresholds(options, search.thresholds, bounds))) %}
    {% endif %}
    {% do return(dict(results, notes=results.notes + sqlassoc.notes_on_unfinished_segments(job, search, bounds))) %}
{% endmacro %}

{# Returns the thresholds of the next search, or fails if there can be no more room. #}
{% macro wider_thresholds(options, thresholds, bounds) %}
    {% if sqlassoc.room_of_segment(thresholds) * thresholds.widening >= options.max_itemsets %}
        {% do sqlassoc.fail("limit", "The best " ~ sqlassoc.number(options.top_k) ~ " rules by " ~ options.rank_by
            ~ " may take a search of over " ~ sqlassoc.number(options.max_itemsets) ~ " itemsets (max_itemsets),"
            ~ " so nothing was stored. Set max_length, or set min_support or min_count to skip the rarer rules.") %}
    {% endif %}
    {% set growth = 10 %} {# So that all earlier searches together cost little beside the last. #}
    {% set segments = sqlassoc.segments_at_bounds(options, bounds) %}
    {% do return(sqlassoc.new_thresholds(segments, thresholds.floors, true, thresholds.widening * growth)) %}
{% endmacro %}

{% macro notes_on_unfinished_segments(job, search, bounds) %}
    {% if not job.options.by %}{% do return([]) %}{% endif %}
    {% set is_unfinished = "segment in (select segment from " ~ bounds ~ " as bounds where not is_complete)" %}
    {% set condition = is_unfinished ~ " and not (" ~ sqlassoc.has_no_pair(search) ~ ")" %}
    {% set names = sqlassoc.segment_names(job, search.thresholds.segments, condition) %}
    {% do return(["These small segments have too many rare rules to search, so theirs are the best of those"
        ~ " that reach a higher threshold: " ~ names ~ ". Set max_length for the exact best."] if names else []) %}
{% endmacro %}

{# Yields the top_k rules of each segment, with their segment, score and place. Ties go to the commoner rule,
   then to the first antecedent and consequent in the order of their items. #}
{% macro top_rules(job, tables) -%}
{%- set options, columns = job.options, ["itemset_id", "antecedent_id", "consequent_id", "support_count"] -%}
{%- set cells = sqlassoc.tables_of("(" ~ tables.rule_data ~ ")", "(" ~ tables.itemset_data ~ ")",
    ["a.segment", "r.itemset_id", "r.antecedent_id", "r.consequent_id", "r.support_count"]) -%}
{%- set score = {"score": sqlassoc.formula_of_one_table(options.rank_by, options.measures)} -%}
select * from (
    select segment, {{ columns | join(", ") }}, score, row_number() over (
        partition by segment order by score {{ sqlassoc.strongest_first(options.rank_by) }}, support_count desc,
            {{ sqlassoc.in_item_order(job.item, "antecedent") }}, {{ sqlassoc.in_item_order(job.item, "consequent") }}
    ) as place
    from ({{ sqlassoc.scored(cells, ["segment"] + columns + ["antecedent", "consequent"], score) }}) as scored
) as ranked
where place <= {{ options.top_k }}
{%- endmacro %}

{# Yields the segments, each with a min_count that cannot miss one of the best rules, and whether this
   search's was that low already: is_complete. #}
{% macro sufficient_thresholds(options, thresholds, best) -%}
{%- set needed = "cast(floor(score * floors.n) as bigint)" if options.rank_by == "leverage" else "support_count" -%}
select bounds.*, min_count >= counted_at as is_complete
from (
    select floors.segment, {{ sqlassoc.stored_segment(options, "floors") }}floors.n,
        greatest(floors.min_count, coalesce({{ needed }}, 0)) as min_count,
        greatest(used.min_count, {{ thresholds.min_count }}) as counted_at, used.is_raised
    from {{ thresholds.floors }} as floors
    join {{ thresholds.segments }} as used on used.segment = floors.segment
    left join {{ best }} as best on best.segment = floors.segment and place = {{ options.top_k }}
) as bounds
{%- endmacro %}

{# Yields a relation of the segments that need another search. #}
{% macro segments_to_search(options, bounds) -%}
(select segment from {{ bounds }} as bounds
where not is_complete and not (is_raised and {{ sqlassoc.is_small_segment(options) }}))
{%- endmacro %}

{% macro segments_at_bounds(options, bounds) -%}
(select segment, {{ sqlassoc.stored_segment(options) }}n, min_count, false as is_raised from {{ bounds }} as bounds)
{%- endmacro %}
