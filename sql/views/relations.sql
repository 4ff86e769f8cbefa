{# Returns the relations of a kind of run, tables first. Each is named `<name>_<suffix>`. #}
{% macro relations_of(kind) %}
    {% set table, view = sqlassoc.table_entry, sqlassoc.view_entry %}
    {% if kind == "crosstab" %}{% do return([table("cells"), table("summary")]) %}{% endif %}
    {% if kind == "recommendations" %}{% do return([table("")]) %}{% endif %}
    {% set rules = ["rule_data", "itemset_data"] %}
    {% set pairs = ["itemset_data", "pair_data", "ancestor_data"] %}
    {% set across = ["common_data", "segment_data", "itemset_data", "total_data"] %}
    {% do return([
        table("run_data"),
        table("total_data"),
        table("itemset_data", indexes={"id": "unique", "items": "hash"}),
        table("rule_data", indexes={"antecedent_id": "btree"}),
        table("test_data"),
        table("size_data", unless="within", indexes={"id": "unique"}),
        table("customer_data", needs="customer", indexes={"id": "unique"}),
        table("category_data", needs="category"),
        table("value_data", needs="value"),
        table("pair_data", needs="negative"),
        table("ancestor_data", needs="hierarchy"),
        table("common_data", needs="by", unless="based_on", indexes={"antecedent_id": "btree"}),
        table("segment_data", needs="by", unless="based_on", indexes={"id": "btree"}),
        table("period_data", needs="time", unless="within", indexes={"id": "btree"}),
        table("adjusted", needs="adjusts", late_columns=["rule", "rule_id"]),
        view("run", "run_view", ["run_data"]),
        view("changes", "changes_view", rules + ["customer_data"], needs="based_on"),
        view("rule_items", "rule_items_view", rules),
        view("itemsets", "itemsets_view", ["itemset_data"]),
        view("contingency", "contingency_view", rules),
        view("rules", "rules_view", rules + ["customer_data"]),
        view("", "rules_view", rules + ["customer_data"], on_request=true),
        view("lift", "one_measure_view", rules, arguments=["lift"]),
        view("phi", "one_measure_view", rules, arguments=["phi"]),
        view("is", "one_measure_view", rules, arguments=["cosine"]),
        view("measures", "measures_view", rules + ["total_data"]),
        view("significance", "significance_view", rules + ["total_data", "test_data", "customer_data"]),
        view("links", "links_view", pairs + ["size_data", "customer_data", "category_data", "value_data"],
            unless="within"),
        view("neighbours", "neighbours_view", ["itemset_data", "size_data", "customer_data"], unless="within"),
        view("segments", "segments_view", across, needs="by", unless="based_on"),
        view("differences", "differences_view", across + ["test_data"], needs="by", unless="based_on"),
        view("periods", "periods_view", rules + ["period_data", "customer_data"], needs="time", unless="within"),
        view("trends", "trends_view", rules + ["period_data", "customer_data"], needs="time", unless="within"),
        view("pairs", "pairs_view", pairs, needs="negative"),
        view("negative_rules", "negative_rules_view", pairs + ["rule_data", "total_data"], needs="negative"),
        view("agreement", "agreement_view", rules + ["total_data"], on_request=true),
        view("pruning", "pruning_view", pairs + ["total_data"], needs="negative", on_request=true),
    ]) %}
{% endmacro %}

{# A table's rows are in the job's results. One that `needs` an option is there only with it, and never with
   the option `unless`. Its last columns may be `late_columns`: texts that a table of an earlier release lacks, and
   gains when it is refilled. #}
{% macro table_entry(suffix, needs=none, unless=none, indexes={}, late_columns=[]) %}
    {% do return({
        "suffix": suffix, "kind": "table", "needs": needs, "unless": unless, "indexes": indexes,
        "late_columns": late_columns, "arguments": [], "on_request": false,
    }) %}
{% endmacro %}

{# `rows` names the macro that yields a view's query, given the run and the `arguments`. It is given only the tables
   that it `reads`, and reads no other view. One that is `on_request` is made when a job asks for it, and then stays
   through later runs. The one without a suffix is a dbt model's own. #}
{% macro view_entry(suffix, rows, reads, needs=none, unless=none, arguments=[], on_request=false) %}
    {% do return({
        "suffix": suffix, "kind": "view", "rows": rows, "reads": reads, "needs": needs, "unless": unless,
        "arguments": arguments, "on_request": on_request,
    }) %}
{% endmacro %}

{# Returns the entries that a run's options allow. #}
{% macro possible_relations(kind, options) %}
    {% set possible = [] %}
    {% for relation in sqlassoc.relations_of(kind)
        if (not relation.needs or options.get(relation.needs)) and not options.get(relation.unless) %}
        {% do possible.append(relation) %}
    {% endfor %}
    {% do return(possible) %}
{% endmacro %}

{% macro relation_name(run_name, suffix) %}{{ run_name }}{{ "_" ~ suffix if suffix }}{% endmacro %}

{# Yields the query of a view. #}
{% macro view_rows(run, view) -%}
{{ sqlassoc[view.rows](run, *view.arguments) }}
{%- endmacro %}
