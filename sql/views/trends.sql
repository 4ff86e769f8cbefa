{# How a rule changes over time. A stratum is a period, and is stored as the number of its first day: see
   input/times.sql. #}

{# Yields a relation of the rules, for `cells_by_stratum`. #}
{% macro rules_over_time(run) -%}
{{ sqlassoc.named_rule_tables(run, ["r.itemset_id", "r.antecedent_id", "r.consequent_id", "-1 - a.segment as empty_id",
    sqlassoc.buyer_columns(run.options, "buyers")], sqlassoc.buyers_join(run, "r.itemset_id")) }}
{%- endmacro %}

{% macro periods_view(run) -%}
{%- set keys = sqlassoc.segment_keys(run.options) -%}
{%- set cells = sqlassoc.cells_by_stratum(sqlassoc.rules_over_time(run), keys, run.tables.period_data, true) -%}
{%- set dated = "(select *, " ~ sqlassoc.date_of_day("stratum") ~ " as first_day from " ~ cells ~ " as cells)" -%}
{{ sqlassoc.measured_strata(dated, sqlassoc.rule_key(run) + [("first_day", "period")]) }}
{%- endmacro %}

{# Each rule takes two tests: that its odds ratio is the same in all periods, and a score test for a straight line in
   its logarithm. A rule grows or fades if that line is sure, and explains at least half of what chance does not.
   A reader that has narrowed the run down to some rules names the stored table as all_rules. #}
{% macro trends_view(run) -%}
{%- set all_rules = run.tables.get("all_rules", run.tables.rule_data) -%}
{%- set level = sqlassoc.error_rate() ~ " / (select 2 * count(*) from " ~ all_rules ~ " as rules)" -%}
select {{ sqlassoc.shown_segment(run.options) }}antecedent, consequent,
    case when {{ sqlassoc.erfc("sure_line") }} <= {{ level }} and explained >= (pearson - (df - 1)) / 2
            then case when rise > 0 then 'growing' else 'fading' end
        when {{ sqlassoc.chi_squared_tail("sure_misfit", "df") }} <= {{ level }} then 'seasonal'
        else 'steady' end as trend,
    {{ sqlassoc.date_of_day("peak") }} as peak_period, peak_lift, n_strata as n_periods,
    {{ sqlassoc.chi_squared_tail("pearson", "df") }} as p_equal, {{ sqlassoc.erfc("line") }} as p_trend,
    rule_text as {{ sqlassoc.identifier("rule") }}, rule_id
from (
    select *, sqrt(explained / 2) as line,
        case when explained is not null then sqrt(abs(least(explained, sure_misfit)) / 2) end as sure_line
    from (
        select *, case when df > 0 and spread > 0 then rise * rise / spread / repeats end as explained
        from ({{ sqlassoc.compared_periods(run) }}) as compared
    ) as scored
) as tested
{%- endmacro %}

{# Yields the `compared_strata` with the peak, and the score test's `rise` and its variance, `spread`.
   A period in which the rule has only a few baskets is the peak only if all are so. #}
{% macro compared_periods(run, few=5) -%}
{%- set keys = sqlassoc.segment_keys(run.options) -%}
{%- set kept = keys + ["repeats"] -%}
{%- set cells = sqlassoc.cells_by_stratum(sqlassoc.rules_over_time(run), kept, run.tables.period_data, true) -%}
{%- set order = "f11 >= " ~ few ~ " desc, lift desc nulls last, stratum asc" -%}
{%- set mean_day = "sum(variance * stratum) / sum(variance)" -%}
{{ sqlassoc.compared_strata(sqlassoc.stratum_margins(cells, kept), keys + ["antecedent", "consequent"], {
    "peak": ("first_value(stratum)", order), "peak_lift": ("first_value(lift)", order),
}, {
    "peak": "max(peak)", "peak_lift": "max(peak_lift)", "df": "count(fitted) - 1", "repeats": "max(repeats)",
    "rise": "sum((f11 - fitted) * stratum) - " ~ mean_day ~ " * sum(f11 - fitted)",
    "spread": "sum(variance * stratum * stratum) - " ~ mean_day ~ " * sum(variance * stratum)",
}) }}
{%- endmacro %}
