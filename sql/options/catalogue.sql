{# Returns the options of mining. Python's signatures, the CLI, dbt and the docs all read this. After a change, run
   `python -m tests.generated` to rewrite the docs' tables and Python's types.
     name, help        what it is called, and what it does
     kind              the kind of value, which picks the check in checks.sql
     default           its value unless it is given
     optional          whether it may be none
     least, most, above_zero, choices   limits on the value, for some kinds
     layout            the only layout that takes it, if there is one
     carried_to        which of evaluate and recommend take it over from the run that they apply. hit_rate is as
                       recommend. An option without this has its default there.
     describes_source  whether it is not taken over after all, if the other source has another layout #}
{% macro mining_options() %}
    {% do return([
        {"name": "basket", "kind": "columns", "default": none, "optional": true, "describes_source": true,
         "carried_to": ["evaluate", "recommend"],
         "help": "The column that identifies a basket, or several that do so together. The long layout needs it."},
        {"name": "item", "kind": "columns", "default": none, "optional": true, "describes_source": true,
         "carried_to": ["evaluate", "recommend"],
         "help": "The column that holds the item. With other layouts than long, all the other columns unless"
             ~ " given."},
        {"name": "layout", "kind": "choice", "default": "long",
         "choices": ["long", "list", "wide", "onehot", "categorical"], "carried_to": ["evaluate", "recommend"],
         "help": "The shape of the source: long, list, wide, onehot or categorical."},
        {"name": "separator", "kind": "mark", "default": none, "optional": true, "layout": "list",
         "describes_source": true, "carried_to": ["evaluate", "recommend"],
         "help": "What stands between the items of a list that is text."},
        {"name": "bins", "kind": "bins", "default": none, "optional": true, "layout": "categorical",
         "describes_source": true, "carried_to": ["evaluate", "recommend"],
         "help": "Into how many ranges to cut a categorical source's numeric columns, or that or the cuts by"
             ~ " column."},
        sqlassoc.where_option(),
        sqlassoc.name_option("assoc"),
        sqlassoc.schema_option(),
        {"name": "min_support", "kind": "share", "default": none, "optional": true, "above_zero": true,
         "carried_to": ["evaluate"],
         "help": "The least share of baskets that must hold an itemset, as 0.01 for 1%."},
        {"name": "min_count", "kind": "count", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "The least number of baskets that must hold an itemset. With neither this nor min_support, a"
             ~ " threshold is chosen from the data."},
        {"name": "min_confidence", "kind": "share", "default": 0, "carried_to": ["evaluate"],
         "help": "The least confidence of a stored rule."},
        {"name": "max_length", "kind": "count", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "The most items in an itemset. No limit unless given."},
        {"name": "max_consequent", "kind": "count", "default": 1, "optional": true, "carried_to": ["evaluate"],
         "help": "The most items on a rule's right side; none for any number."},
        {"name": "antecedent", "kind": "items", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Keep the rules with at least one of these items on the left."},
        {"name": "consequent", "kind": "items", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Keep the rules with at least one of these items on the right."},
        {"name": "target", "kind": "text", "default": none, "optional": true, "layout": "categorical",
         "describes_source": true, "carried_to": ["evaluate"],
         "help": "A column to predict. Each rule then has one of its values on the right, and the records in which"
             ~ " it is NULL are left out."},
        {"name": "exclude", "kind": "items", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Items to leave out. Their baskets still count."},
        {"name": "top_k", "kind": "count", "default": none, "optional": true,
         "help": "Keep only this many of the best rules, of each segment."},
        {"name": "rank_by", "kind": "text", "default": "leverage", "carried_to": ["evaluate"],
         "help": "The measure that top_k ranks by."},
        {"name": "max_basket_size", "kind": "count", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Leave out the baskets with more different items than this."},
        {"name": "by", "kind": "columns", "default": none, "optional": true, "carried_to": ["evaluate", "recommend"],
         "help": "The column whose values are mined apart, as segments, or several."},
        {"name": "time", "kind": "text", "default": none, "optional": true,
         "help": "A column of dates or timestamps. The run then shows how each rule changes over time."},
        {"name": "period", "kind": "choice", "default": "month", "choices": ["day", "week", "month", "quarter", "year"],
         "help": "The periods that time is cut into: day, week, month, quarter or year."},
        {"name": "label", "kind": "text", "default": none, "optional": true, "layout": "long",
         "carried_to": ["evaluate"],
         "help": "A column to show beside the items, such as a description."},
        {"name": "value", "kind": "text", "default": none, "optional": true, "layout": "long",
         "describes_source": true, "carried_to": ["evaluate"],
         "help": "A column of amounts, to sum for each side of a rule."},
        {"name": "customer", "kind": "text", "default": none, "optional": true, "describes_source": true,
         "carried_to": ["evaluate"],
         "help": "The column that says who bought each basket. Verdicts and tests then allow for repeat buyers."},
        {"name": "min_customers", "kind": "count", "default": none, "optional": true,
         "help": "Keep only the itemsets that at least this many different customers bought. Needs customer."},
        {"name": "category", "kind": "text", "default": none, "optional": true, "layout": "long",
         "carried_to": ["evaluate"],
         "help": "A column that gives each item's category, to show beside its links."},
        {"name": "hierarchy", "kind": "text", "default": none, "optional": true,
         "carried_to": ["evaluate", "recommend"],
         "help": "A table of items and their ever broader categories, which rules may then hold too."},
        {"name": "negative", "kind": "flag", "default": false,
         "help": "Also count every pair of frequent items, for substitutes and negative rules."},
        {"name": "measures", "kind": "formulas", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Further columns of the measures view: names, each with SQL over f11, f10, f01, f00 and n."},
        {"name": "max_itemsets", "kind": "count", "default": 10000000, "most": 2000000000, "carried_to": ["evaluate"],
         "help": "Past this many itemsets the run fails and stores nothing."},
        {"name": "max_rules", "kind": "count", "default": 50000000, "carried_to": ["evaluate"],
         "help": "Past this many rules the run fails and stores nothing."},
        {"name": "max_pairs", "kind": "count", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Past this many pairs of items to count on one level, the run fails and stores nothing. Unless"
             ~ " given, the limit grows with the source."},
        sqlassoc.matches_option(),
        {"name": "memory_limit", "kind": "size", "default": none, "optional": true,
         "carried_to": ["evaluate", "recommend"],
         "help": "The memory that the run may use, such as 2GB. The rest spills to disk."},
        {"name": "threads", "kind": "count", "default": none, "optional": true, "most": 1024,
         "carried_to": ["evaluate", "recommend"],
         "help": "The most threads or processes that the run may use."},
    ]) %}
{% endmacro %}

{% macro crosstab_options() %}
    {% do return([
        {"name": "row", "kind": "text", "default": none,
         "help": "The column whose values are the rows."},
        {"name": "column", "kind": "text", "default": none,
         "help": "The column whose values are the columns."},
        {"name": "ordinal", "kind": "flag", "default": false,
         "help": "Also give gamma and tau_b, with each column's values in ascending order."},
        sqlassoc.where_option(),
        sqlassoc.name_option("crosstab"),
        sqlassoc.schema_option(),
    ]) %}
{% endmacro %}

{% macro where_option() %}
    {% do return(
        {"name": "where", "kind": "text", "default": none, "optional": true,
         "help": "A SQL condition on the source's rows, applied before anything is counted."}
    ) %}
{% endmacro %}

{% macro name_option(default) %}
    {% do return(
        {"name": "name", "kind": "text", "default": default,
         "help": "The prefix of the results. Using a name again replaces them."}
    ) %}
{% endmacro %}

{% macro schema_option() %}
    {% do return(
        {"name": "schema", "kind": "text", "default": none, "optional": true,
         "help": "The schema of the results, created if missing. The current schema unless given."}
    ) %}
{% endmacro %}

{% macro matches_option() %}
    {% do return(
        {"name": "max_matches", "kind": "count", "default": none, "optional": true,
         "carried_to": ["evaluate", "recommend"],
         "help": "Past this many matches between baskets and itemsets, summing value or recommending fails and"
             ~ " stores nothing. Unless given, the limit grows with the source and the rules."}
    ) %}
{% endmacro %}

{% macro has_threshold(options) %}
    {% do return(options.min_support is not none or options.min_count is not none) %}
{% endmacro %}

{# Returns the options that a run was stored with, and the defaults of those that its release did not have. #}
{% macro with_defaults(stored) %}
    {% set options = dict(stored) %}
    {% for option in sqlassoc.mining_options() %}
        {% do options.setdefault(option.name, option.default) %}
    {% endfor %}
    {% do return(options) %}
{% endmacro %}
