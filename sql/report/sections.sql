{# The queries of a report's charts and of the sections that only some runs have. #}

{# Yields the named measures of the rules that meet a condition, after their `rule_columns`. #}
{% macro described_rules(run, condition, names) -%}
{{ sqlassoc.with_measures(sqlassoc.rule_tables(run, ["a.segment"] + fromjson(sqlassoc.side_labels(run)), "where " ~ condition),
    sqlassoc.rule_columns(run).split(), names) }}
{%- endmacro %}

{# Yields the commonest items of a segment, commonest first: (id, labels). #}
{% macro commonest_items(run, segment, most) -%}
select id, {{ sqlassoc.shown_items(run) }} as labels from {{ sqlassoc.stored(run, "itemset_data") }}
where length = 1 and segment = {{ segment }}
order by support_count desc, {{ sqlassoc.in_item_order(run, "items") }}
limit {{ most }}
{%- endmacro %}

{# Yields the pairs of some items whose count the run has, in both orders: (x_id, y_id, support_count, lift, phi).
   Without `negative`, those are the frequent pairs. #}
{% macro pairs_among(run, ids) -%}
{%- set ids, itemsets = "(" ~ (ids | join(", ") or "null") ~ ")", sqlassoc.stored(run, "itemset_data") -%}
{%- set part = run if run.options.negative else dict(run, inline_tables={"itemset_data": itemsets, "ancestor_data": sqlassoc.stored(run, "ancestor_data"),
    "pair_data": "(select greatest(parent, code) as a, least(parent, code) as b, support_count from " ~ itemsets ~ " where length = 2)"}) -%}
select * from ({{ sqlassoc.with_measures(sqlassoc.pair_tables(part, "x.id as x_id, y.id as y_id, p.a as found",
    "x.id <> y.id and x.id in " ~ ids ~ " and y.id in " ~ ids), ["x_id", "y_id", "found"], ["support_count", "lift", "phi"]) }}) as pairs
{{ "where found is not null" if not run.options.negative }}
{%- endmacro %}

{# Yields the pairs that avoid each other most, as far as chance over all pairs does not explain it:
   (`rule_columns`, lift, phi, cosine). #}
{% macro substitutes(run, most) -%}
{%- set columns = sqlassoc.rule_columns(run).split() -%}
{%- set n_items = sqlassoc.dialect("double", "(select count(*) from " ~ sqlassoc.stored(run, "itemset_data") ~ " where length = 1)") -%}
{%- set pairs = sqlassoc.with_measures(sqlassoc.pair_tables(run, "x.items as antecedent, y.items as consequent, "
    ~ fromjson(sqlassoc.side_labels(run, "x", "y")) | join(", "), "x.id < y.id and x.segment in (" ~ run.shown_segments ~ ")"), columns, ["phi"]) -%}
select * from ({{ sqlassoc.with_measures("(select * from (" ~ pairs ~ ") as pairs where phi < 0 order by phi asc limit " ~ most ~ ")",
    columns, ["lift", "phi", "cosine", "fisher_p_negative"]) }}) as tested
where fisher_p_negative * {{ n_items }} * ({{ n_items }} - 1) / 2 <= 0.05
order by phi asc, f11 asc
{%- endmacro %}

{# Yields some rules, each a pair of sides, in all the segments shown that have them. #}
{% macro rules_across_segments(run, rules) -%}
{%- set conditions = [] -%}
{%- for antecedent, consequent in rules -%}
    {%- do conditions.append(sqlassoc.is_rule(run, "a.items", antecedent, "c.items", consequent)) -%}
{%- endfor -%}
{{ sqlassoc.described_rules(run, "a.segment in (" ~ run.shown_segments ~ ") and (" ~ (conditions | join(" or ") or "false") ~ ")", ["lift", "phi"]) }}
{%- endmacro %}

{# Fills `holdout` with the run itself if it is an evaluation, or else with its latest one since it was mined. #}
{% macro find_holdout(run, holdout) -%}
{%- set records = [run.record] if "based_on" in run.options else [] -%}
{%- for record in sqlassoc.fetch_rows(run, "read the catalogue", sqlassoc.catalogue_rows(run)) | sort(attribute="finished_at", reverse=true)
    if record.kind == "rules" and fromjson(record.options).get("based_on") == run.record.name and record.finished_at >= run.record.finished_at -%}
    {%- do records.append(record) -%}
{%- endfor -%}
{%- if records -%}
    {%- do holdout.update(namespace=run.namespace, is_elsewhere=true) -%}
    {%- do sqlassoc.load_run(run, records[0].name, holdout) -%}
{%- endif -%}
{%- endmacro %}

{# Yields the short rules that had the highest phi when they were mined:
   (the `by` columns, antecedent_labels, consequent_labels, lift_before, phi_before, lift, phi, support_count). #}
{% macro holdout_rules(holdout, longest, most) -%}
{%- set before, formulas = ["f11_before", "f10_before", "f01_before", "f00_before"], {} -%}
{%- do sqlassoc.find_formulas(formulas, ["lift", "phi", "support_count"]) -%}
select * from ({{ sqlassoc.scored(sqlassoc.rule_tables(holdout, fromjson(sqlassoc.side_labels(holdout)) + [
        sqlassoc.measure("lift", *before) ~ " as lift_before", sqlassoc.measure("phi", *before) ~ " as phi_before", "r.itemset_id", "r.antecedent_id"],
        "where a.length + c.length <= " ~ longest),
    holdout.by_keys + ["antecedent_labels", "consequent_labels", "lift_before", "phi_before", "itemset_id", "antecedent_id"], formulas) }}) as changes
where phi_before > 0
order by phi_before desc, itemset_id asc, antecedent_id asc
limit {{ most }}
{%- endmacro %}

{# Yields nothing unless the run was compared, and else the agreement in its largest segment, at its own
   threshold: (measure_a, measure_b, n_rules, spearman). It is over the short rules, or a sample of 50,000. #}
{% macro reported_agreement(run) -%}
{%- set name = run.options.name -%}
{%- for record in sqlassoc.fetch_rows(run, "read the run's relations", sqlassoc.recorded_relations(run, name))
    if record.relation == name ~ "_agreement" and run.segment_rows -%}
    {%- set part, largest = {}, run.segment_rows[0] -%}
    {%- do sqlassoc.narrow_run(run, "select * from (" ~ sqlassoc.short_rules(run) ~ ") as rules where segment = " ~ largest.segment
        ~ " and itemset_id % " ~ (run.n_short_rules // 50000 + 1) ~ " = 0", part) -%}
    {{ sqlassoc.with_steps(part, "select measure_a, measure_b, n_rules, spearman from ("
        ~ sqlassoc.agreement_view(part, fromjson(record.arguments)[0]) ~ ") as agreement where min_count = " ~ largest.min_count) }}
{%- endfor -%}
{%- endmacro %}
