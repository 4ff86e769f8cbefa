{# Sets run.rule_parts, the relations that together hold the rules, and run.n_rules. #}
{% macro derive_rules(run) -%}
{%- do run.update({"rule_parts": [], "n_rules": 0}) -%}
{%- set confidence = run.options.min_confidence -%}
{%- for level in run.levels[1:] -%}
    {%- set length = loop.index + 1 -%}
    {%- set shorter = run.levels[length - 2] -%}
    {%- do level.update({"edges": sqlassoc.materialize(run, "find subsets of level " ~ length,
        sqlassoc.subset_edges(sqlassoc.dialect("spread", level.table, level.size), shorter.table, shorter.get("edges"), confidence))}) -%}
    {%- for n_right in range(1, [length - 1, run.options.max_consequent or length] | min + 1) -%}
        {%- set room = run.options.max_rules - run.n_rules -%}
        {%- set most = level.size * sqlassoc.choose(length, n_right) | int -%}
        {%- set rules = "(" ~ sqlassoc.single_consequent_rules(level.edges, confidence) ~ ")" if n_right == 1
            else sqlassoc.materialize(run, "split level " ~ length ~ " into rules",
                sqlassoc.longer_consequent_rules(run.rule_parts[-1], run.levels[length - n_right].edges,
                    run.levels[n_right - 1].table, confidence)
                ~ ("\nlimit " ~ (room + 1) if most > room else "")) -%}
        {%- set size = sqlassoc.row_count(run, rules) | int if confidence else most -%}
        {%- if size > room -%}{%- do sqlassoc.refuse_size(run, "rules", length - 1) -%}{%- endif -%}
        {%- if not size -%}{%- break -%}{%- endif -%}
        {%- do run.rule_parts.append(rules) -%}
        {%- do run.update({"n_rules": run.n_rules + size}) -%}
    {%- endfor -%}
{%- endfor -%}
{%- if run.item_flags and run.rule_parts -%}
    {%- set kept = sqlassoc.materialize(run, "keep the rules asked for", sqlassoc.rules_with_flags(sqlassoc.together(run.rule_parts),
        sqlassoc.together(run.levels | map(attribute="labelled") | list), run.item_flags)) -%}
    {%- do run.update(rule_parts=[kept], n_rules=sqlassoc.row_count(run, kept) | int) -%}
{%- endif -%}
{%- endmacro %}
