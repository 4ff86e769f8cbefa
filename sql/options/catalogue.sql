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
         "help": "The column that says which basket a row is in, such as order_id, or the columns that do so"
             ~ " together. The long layout needs it."},
        {"name": "item", "kind": "columns", "default": none, "optional": true, "describes_source": true,
         "carried_to": ["evaluate", "recommend"],
         "help": "The column that holds the item, such as product. The wide, onehot and categorical layouts take"
             ~ " several columns, and use all the remaining ones if you name none."},
        {"name": "layout", "kind": "choice", "default": "long",
         "choices": ["long", "list", "wide", "onehot", "categorical"], "carried_to": ["evaluate", "recommend"],
         "help": "What one row of the source holds: one item of a basket (long), or a whole basket as a list"
             ~ " (list), with an item in each column (wide), with a yes or no for each item (onehot), or as a"
             ~ " record of attributes (categorical)."},
        {"name": "separator", "kind": "mark", "default": none, "optional": true, "layout": "list",
         "describes_source": true, "carried_to": ["evaluate", "recommend"],
         "help": "For the list layout: the text between two items, such as the comma in 'tea,milk'."},
        {"name": "bins", "kind": "bins", "default": none, "optional": true, "layout": "categorical",
         "describes_source": true, "carried_to": ["evaluate", "recommend"],
         "help": "For the categorical layout: how to cut numeric columns into ranges. 4 makes four ranges of each."
             ~ " On the command line, age=30,45 cuts one column at those values, and age=3 cuts it into three"
             ~ " ranges. In Python and dbt, that is {'age': [30, 45]} or {'age': 3}."},
        sqlassoc.where_option(),
        sqlassoc.name_option("assoc"),
        sqlassoc.schema_option(),
        {"name": "min_support", "kind": "share", "default": none, "optional": true, "above_zero": true,
         "carried_to": ["evaluate"],
         "help": "Keep an itemset (a set of items) only if at least this share of the baskets hold all of it. 0.01"
             ~ " means 1%."},
        {"name": "min_count", "kind": "count", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Keep an itemset only if at least this many baskets hold all of it."},
        {"name": "min_confidence", "kind": "share", "default": 0, "carried_to": ["evaluate"],
         "help": "Keep a rule only if at least this share of the baskets with its left side also hold its right"
             ~ " side."},
        {"name": "max_length", "kind": "count", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "The most items in an itemset, and so in a rule. 2 finds only pairs. By default there is no"
             ~ " limit."},
        {"name": "max_consequent", "kind": "count", "default": 1, "optional": true, "carried_to": ["evaluate"],
         "help": "The most items on a rule's right side. Set it to none to allow any number."},
        {"name": "antecedent", "kind": "items", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Keep only the rules that have at least one of these items on the left side."},
        {"name": "consequent", "kind": "items", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Keep only the rules that have at least one of these items on the right side."},
        {"name": "target", "kind": "text", "default": none, "optional": true, "layout": "categorical",
         "describes_source": true, "carried_to": ["evaluate"],
         "help": "For the categorical layout: a column to predict. Every rule then has one of its values on the"
             ~ " right side. Rows in which it is NULL are left out."},
        {"name": "exclude", "kind": "items", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Items to leave out, such as a carrier bag. The baskets that hold them still count."},
        {"name": "top_k", "kind": "count", "default": none, "optional": true,
         "help": "Keep only this many rules, the best by rank_by. A run with segments keeps this many in each."},
        {"name": "rank_by", "kind": "text", "default": "leverage", "carried_to": ["evaluate"],
         "help": "The measure by which top_k picks the best rules."},
        {"name": "max_basket_size", "kind": "count", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Leave out every basket that has more than this many different items, such as a bulk order."},
        {"name": "by", "kind": "columns", "default": none, "optional": true, "carried_to": ["evaluate", "recommend"],
         "help": "Mine separately for each value of this column, such as each store. The baskets with one value"
             ~ " are called a segment. You can name several columns."},
        {"name": "time", "kind": "text", "default": none, "optional": true,
         "help": "A column of dates or timestamps. The run then shows how each rule changes over time."},
        {"name": "period", "kind": "choice", "default": "month", "choices": ["day", "week", "month", "quarter", "year"],
         "help": "The length of the periods that are compared when time is given: day, week, month, quarter or"
             ~ " year."},
        {"name": "label", "kind": "text", "default": none, "optional": true, "layout": "long",
         "carried_to": ["evaluate"],
         "help": "A column with a readable name for each item, such as a description, to show beside its code."},
        {"name": "value", "kind": "text", "default": none, "optional": true, "layout": "long",
         "describes_source": true, "carried_to": ["evaluate"],
         "help": "A column of amounts, such as the price paid. Each rule then shows what its baskets spent on each"
             ~ " side."},
        {"name": "customer", "kind": "text", "default": none, "optional": true, "describes_source": true,
         "carried_to": ["evaluate"],
         "help": "The column that says who bought each basket. With it, one customer who buys the same things"
             ~ " again and again cannot make a rule look certain."},
        {"name": "min_customers", "kind": "count", "default": none, "optional": true,
         "help": "Keep an itemset only if at least this many different customers bought it. It needs the customer"
             ~ " option."},
        {"name": "category", "kind": "text", "default": none, "optional": true, "layout": "long",
         "carried_to": ["evaluate"],
         "help": "A column with each item's category. The links view shows it, and the shortlist can filter by it."},
        {"name": "hierarchy", "kind": "text", "default": none, "optional": true,
         "carried_to": ["evaluate", "recommend"],
         "help": "A table whose first column is the item and whose other columns are its categories, from narrow"
             ~ " to broad. Rules can then hold categories as well as items."},
        {"name": "negative", "kind": "flag", "default": false,
         "help": "Also count the pairs of frequent items that are seldom or never bought together. Use it to find"
             ~ " substitutes, and rules about what is not bought."},
        {"name": "measures", "kind": "formulas", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "Measures of your own, to add to the measures view. Give each a name and a SQL expression over"
             ~ " the counts f11, f10, f01, f00 and n."},
        {"name": "max_itemsets", "kind": "count", "default": 10000000, "most": 2000000000, "carried_to": ["evaluate"],
         "help": "If the run finds more itemsets than this, it fails and stores nothing."},
        {"name": "max_rules", "kind": "count", "default": 50000000, "carried_to": ["evaluate"],
         "help": "If the run finds more rules than this, it fails and stores nothing."},
        {"name": "max_pairs", "kind": "count", "default": none, "optional": true, "carried_to": ["evaluate"],
         "help": "If counting the itemsets of one length means going through more pairs of items than this, the"
             ~ " run fails and stores nothing. By default the limit grows with the source."},
        sqlassoc.matches_option(),
        {"name": "memory_limit", "kind": "size", "default": none, "optional": true,
         "carried_to": ["evaluate", "recommend"],
         "help": "The most memory that the run may use, such as 2GB. Work that does not fit goes to disk."},
        {"name": "threads", "kind": "count", "default": none, "optional": true, "most": 1024,
         "carried_to": ["evaluate", "recommend"],
         "help": "The most threads or processes that the run may use."},
    ]) %}
{% endmacro %}

{% macro crosstab_options() %}
    {% do return([
        {"name": "row", "kind": "text", "default": none,
         "help": "The column whose values become the rows of the table of counts."},
        {"name": "column", "kind": "text", "default": none,
         "help": "The column whose values become the columns of the table of counts."},
        {"name": "ordinal", "kind": "flag", "default": false,
         "help": "Treat both columns as ordered scales, and also compute the rank correlations gamma and tau_b."},
        sqlassoc.where_option(),
        sqlassoc.name_option("crosstab"),
        sqlassoc.schema_option(),
    ]) %}
{% endmacro %}

{% macro where_option() %}
    {% do return(
        {"name": "where", "kind": "text", "default": none, "optional": true,
         "help": "Use only the rows of the source that meet this SQL condition, such as quantity > 0."}
    ) %}
{% endmacro %}

{% macro name_option(default) %}
    {% do return(
        {"name": "name", "kind": "text", "default": default,
         "help": "The name of the run. Its results start with this name, as in shop_rules. Using a name again"
             ~ " replaces them."}
    ) %}
{% endmacro %}

{% macro schema_option() %}
    {% do return(
        {"name": "schema", "kind": "text", "default": none, "optional": true,
         "help": "The schema to store the results in. It is created if it is missing. By default, the current"
             ~ " schema."}
    ) %}
{% endmacro %}

{% macro matches_option() %}
    {% do return(
        {"name": "max_matches", "kind": "count", "default": none, "optional": true,
         "carried_to": ["evaluate", "recommend"],
         "help": "Some work, such as summing value or recommending, matches each basket with the itemsets that it"
             ~ " holds. If that takes more matches than this, the call fails and stores nothing. By default the"
             ~ " limit grows with the source and the rules."}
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
