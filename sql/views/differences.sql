{# Where a rule differs: between the segments of a run, and between a run and its evaluation. #}

{# Yields a relation of the rules of any segment, for `cells_by_stratum`. #}
{% macro rules_of_any_segment(run) -%}
{%- set common = dict(run, tables=dict(run.tables, rule_data=run.tables.common_data)) -%}
{{ sqlassoc.named_rule_tables(common, ["r.itemset_id", "r.antecedent_id", "r.consequent_id", "-1 as empty_id",
    "r.repeats", "a.length + c.length as length"]) }}
{%- endmacro %}

{% macro segments_view(run) -%}
{%- set cells = sqlassoc.cells_by_stratum(sqlassoc.rules_of_any_segment(run), [], run.tables.segment_data, true) -%}
{%- set named = "(select " ~ sqlassoc.stored_segment(run.options, "totals") ~ "cells.* from " ~ cells
    ~ " as cells join " ~ run.tables.total_data ~ " as totals on totals.segment = cells.stratum)" -%}
{{ sqlassoc.measured_strata(named, sqlassoc.rule_key(run)) }}
{%- endmacro %}

{# A rule is here because it reached a threshold somewhere, which luck may have done. So `differs` allows for all the
   rules that one segment could have had, as views/significance.sql does. #}
{% macro differences_view(run) -%}
{%- set kept, totals = ["repeats", "length"], run.tables.total_data -%}
{%- set cells = sqlassoc.cells_by_stratum(sqlassoc.rules_of_any_segment(run), kept, run.tables.segment_data, false) -%}
{%- set compared = sqlassoc.compared_strata(sqlassoc.stratum_margins(cells, kept), ["antecedent", "consequent"], {
    "highest": ("first_value(stratum)", "lift desc, n desc, stratum asc"),
    "lowest": ("first_value(stratum)", "lift asc, n desc, stratum asc"),
}, {
    "highest": "max(highest)", "highest_lift": "max(lift)", "lowest": "max(lowest)", "lowest_lift": "min(lift)",
    "length": "max(length)", "df": "count(fitted) - 1",
}) -%}
{%- set n_rules = "greatest(n_tests / (select count(*) from " ~ totals ~ "), 1) * n_families" -%}
{%- set keys, level = sqlassoc.segment_keys(run.options), sqlassoc.error_rate() ~ " / (" ~ n_rules ~ ")" -%}
select antecedent, consequent,
    {%- for end in ["highest", "lowest"] %}
    {{ sqlassoc.segment_name(keys, "of_" ~ end) }} as {{ end }}_segment, {{ end }}_lift,
    {%- endfor %}
    n_strata as n_segments, {{ sqlassoc.chi_squared_tail("pearson", "df") }} as p_equal,
    coalesce({{ sqlassoc.chi_squared_tail("sure_misfit", "df") }} <= {{ level }}, false) as differs,
    rule_text as {{ sqlassoc.identifier("rule") }}, rule_id
from ({{ compared }}) as compared
{%- for end in ["highest", "lowest"] %}
left join {{ totals }} as of_{{ end }} on of_{{ end }}.segment = {{ end }}
{%- endfor %}
left join {{ run.tables.test_data }} as tests on tests.length = compared.length
{%- endmacro %}

{# An evaluation's rules, with each measure in its base run and now, and the same test between the two. #}
{% macro changes_view(run) -%}
{%- set before, after = ["f11_before", "f10_before", "f01_before", "f00_before"], ["f11", "f10", "f01", "f00"] -%}
{%- set n_rules = "(select count(*) from " ~ run.tables.get("all_rules", run.tables.rule_data) ~ " as rules)" -%}
select {{ sqlassoc.shown_segment(run.options) }}antecedent, consequent,
    rule_text as {{ sqlassoc.identifier("rule") }}, rule_id
{%- for name in sqlassoc.rule_measures() %},
    {{ sqlassoc.measure(name, *before) }} as {{ name }}_before,
    {{ sqlassoc.measure(name, *after) }} as {{ name }}_after
{%- endfor %},
    {{ sqlassoc.erfc("spread") }} as p_equal,
    coalesce({{ sqlassoc.erfc("sure_spread") }} <= {{ sqlassoc.error_rate() }} / {{ n_rules }}, false) as differs
from ({{ sqlassoc.misfit_of_changes(run, before, after) }}) as changes
{%- endmacro %}

{# Yields an evaluation's rules with the root of half of each statistic of `compared_strata`: spread and sure_spread. #}
{% macro misfit_of_changes(run, before, after) -%}
{%- set columns = before + [sqlassoc.buyer_columns(run.options, "buyers")] -%}
{%- set tables = sqlassoc.named_rule_tables(run, columns, sqlassoc.buyers_join(run, "r.itemset_id")) -%}
{%- set ratios = sqlassoc.ratio_terms("_1"), sqlassoc.ratio_terms("_2") -%}
{%- set first, second = sqlassoc.misfit_terms("_1"), sqlassoc.misfit_terms("_2") -%}
{%- set ratio = sqlassoc.common_ratio(ratios | map("first") | join(" + "), ratios | map("last") | join(" + ")) -%}
select *, sqrt(pearson / repeats / 2) as spread, sqrt(abs(least(pearson, deviance)) / repeats / 2) as sure_spread
from (
    select *, {{ first.pearson }} + {{ second.pearson }} as pearson,
        {{ first.deviance }} + {{ second.deviance }} as deviance
    from {{ sqlassoc.with_columns_computed_once(sqlassoc.both_margins(tables, before, after), [
        ("ratio", ratio), ("fitted_1", sqlassoc.fitted_count("_1")), ("fitted_2", sqlassoc.fitted_count("_2")),
    ]) }} as fitted
) as misfits
{%- endmacro %}

{% macro both_margins(tables, before, after) -%}
(select *
{%- for cells in [before, after] %}
    {%- set terms, suffix = sqlassoc.basic_terms(*cells), "_" ~ loop.index %}
    {%- for name in sqlassoc.stratum_terms("") %}, {{ terms[name] }} as {{ name }}{{ suffix }}{% endfor %}
{%- endfor %}
from {{ tables }} as tables)
{%- endmacro %}

{# Returns a relation with some more columns, each a name and an expression that may read those before it. #}
{% macro with_columns_computed_once(relation, columns) %}
    {% set now = namespace(relation=relation) %}
    {% for name, expression in columns %}
        {% set query = sqlassoc.dialect("with_column_computed_once", now.relation, name, expression) %}
        {% set now.relation = "(" ~ query ~ ")" %}
    {% endfor %}
    {% do return(now.relation) %}
{% endmacro %}
