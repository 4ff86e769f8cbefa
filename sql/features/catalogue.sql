{# A feature is an option that goes beyond plain Apriori. It has a file in this folder, and joins in by having a macro
   `<name>__<point>` for some of these points. Each takes the job and a value, and returns the value, changed or not.

     check(job, job)                           before anything is written
     begin(job, job)                           once the name is claimed, before the source is read
     read(job, baskets)                        once the baskets are counted
     items(job, rows, baskets, columns)        to change the items that are counted. `rows` have `columns` and item.
     first_lists(job, search)                  once level 1 is counted, if there is to be a level 2
     admit(job, itemsets, search)              to leave itemsets out of a level's query
     counted(job, search)                      once all levels are counted
     rules(job, results, search, itemsets)     to change which rules are kept: see `keeping_rules`. The limit
                                               max_rules applies before this.
     store(job, results, search)               to add tables or columns

   An entry may also have these traits:
     column             our name for the column of the source that its option names
     applies            it also has a part in evaluating and recommending, through `items`
     makes_items_text   items of any type are stored as text
     moves_threshold    even a given threshold is only a floor
     skips_itemsets     not every subset of a frequent basket is found
     reads_basket_keys  it needs the keys of a basket, and not just to tell baskets apart
     reads_rows_again   the source's rows must be kept after they are coded
     reads_lists_again  the coded baskets must be kept after level 2

   The folder applying/, crosstab.sql and comparing.sql hold the jobs other than mining. #}

{# Returns the features that some options turn on, in the order in which they join in.
   One that drops rules must come before top_k, which picks the best of those that are left. #}
{% macro features_of(options) %}
    {% if options.get("within") %}{% do return(sqlassoc.features_of_sequences(options)) %}{% endif %}
    {% set has_focus = options.antecedent or options.consequent or options.target %}
    {% do return([
        {"name": "measures", "is_on": options.measures},
        {"name": "exclude", "is_on": options.exclude, "applies": true},
        {"name": "hierarchy", "is_on": options.hierarchy, "applies": true, "makes_items_text": true,
         "skips_itemsets": true},
        {"name": "target", "is_on": options.target},
        {"name": "named_items", "is_on": has_focus or options.exclude},
        {"name": "focus", "is_on": has_focus, "skips_itemsets": true, "reads_lists_again": true},
        {"name": "top_k", "is_on": options.top_k, "moves_threshold": sqlassoc.searches_for_best(options),
         "reads_rows_again": true},
        {"name": "differences", "is_on": options.by, "reads_rows_again": true},
        {"name": "time", "is_on": options.time, "column": "moment", "reads_rows_again": true},
        {"name": "label", "is_on": options.label, "column": "label"},
        {"name": "category", "is_on": options.category, "column": "category"},
        {"name": "links", "is_on": true},
        {"name": "negative", "is_on": options.negative, "reads_lists_again": true},
        {"name": "customer", "is_on": options.customer or options.min_customers, "column": "customer", "applies": true,
         "reads_rows_again": true},
        {"name": "value", "is_on": options.value, "column": "amount", "applies": true, "reads_rows_again": true},
    ] | selectattr("is_on") | list) %}
{% endmacro %}

{# Finding next purchases deals with the customers and the named items itself. #}
{% macro features_of_sequences(options) %}
    {% do return([
        {"name": "named_items", "is_on": options.antecedent or options.consequent or options.exclude},
        {"name": "sequences", "is_on": true, "skips_itemsets": true, "reads_basket_keys": true,
         "reads_lists_again": true},
        {"name": "label", "is_on": options.label, "column": "label"},
    ] | selectattr("is_on") | list) %}
{% endmacro %}
