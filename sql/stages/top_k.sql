{# top_k. A rule that is not frequent has a support, and so a leverage, below the threshold. Once the
   k-th best rule scores above that, nothing is missing. Until then the run is counted again with a
   lower threshold and room for ten times as many itemsets. #}

{% macro is_searching(run) -%}
{{ "yes" if run.options.top_k and run.options.rank_by in ["support", "support_count", "leverage"] }}
{%- endmacro %}

{# A condition on a segment. In a small one, a few long baskets tie for the best with all of their subsets. So that
   it cannot hold up the others, it gets no wider room, and keeps the best of the rules that fit. #}
{% macro is_small_segment(run) %}{{ "n < 100" if run.by else "false" }}{% endmacro %}

{# Yields the formula that rules are ranked by, or fails. #}
{% macro ranking_formula(run, name) -%}
{%- set formulas = {} -%}
{%- if name in (run.options.measures or {}) -%}
    {%- do formulas.update({name: sqlassoc.own_formula(run.options.measures[name])}) -%}
{%- else -%}
    {%- do sqlassoc.find_formulas(formulas, [name]) -%}
    {%- do sqlassoc.check_one_table(name, formulas[name]) -%}
{%- endif -%}
{{ formulas[name] }}
{%- endmacro %}

{# Cuts run.stored.rule_data down to the best of each segment. Starts another round if need be. #}
{% macro keep_top_rules(run) -%}
{%- set best = sqlassoc.materialize(run, "rank rules", sqlassoc.top_rules(run,
    sqlassoc.ranking_formula(run, run.options.rank_by), sqlassoc.strongest_first(run.options.rank_by))) -%}
{%- do run.stored.update(rule_data="select itemset_id, antecedent_id, consequent_id, support_count from " ~ best) -%}
{%- do run.update(n_rules=sqlassoc.row_count(run, best) | int) -%}
{%- if sqlassoc.is_searching(run) -%}
    {%- do run.update(bounds=sqlassoc.materialize(run, "bound the search", sqlassoc.sufficient_thresholds(run, best))) -%}
    {%- if sqlassoc.row_count(run, "(" ~ sqlassoc.segments_to_search(run) ~ ")") | int -%}
        {%- do sqlassoc.search_again(run) -%}
    {%- endif -%}
{%- endif -%}
{%- endmacro %}

{% macro search_again(run) -%}
{%- if run.room * run.widening >= run.options.max_itemsets -%}
    {%- do sqlassoc.fail("limit", "The best " ~ sqlassoc.number(run.options.top_k) ~ " rules by " ~ run.options.rank_by
        ~ " could lie beyond " ~ sqlassoc.number(run.options.max_itemsets) ~ " itemsets (max_itemsets),"
        ~ " so nothing was stored. Set max_length, or a min_support or min_count to rank within.") -%}
{%- endif -%}
{%- do run.update(widening=run.widening * 10, segments="(" ~ sqlassoc.segments_at_bounds(run) ~ ")") -%}
{%- do sqlassoc.count_first_level(run) -%}
{%- endmacro %}
