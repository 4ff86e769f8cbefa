{# Checking that the options fit the source, and working out how its rows become baskets. #}

{# Returns the job with its input, item type and shape. The options get the columns' own spelling. #}
{% macro with_input(job) %}
    {% set options = dict(job.options,
        basket=sqlassoc.source_columns(job.source, "basket", job.options.basket) or none,
        by=sqlassoc.source_columns(job.source, "by", job.options.by) or none,
        target=job.options.target and sqlassoc.source_column(job.source, "target", job.options.target)) %}
    {% set job = dict(job, options=options) %}
    {% do sqlassoc.check_period_has_time(options) %}
    {% set items = sqlassoc.item_columns(job) %}
    {% set job = sqlassoc.with_layout(job, sqlassoc.columns_beside_item(job), items) %}

    {% set item_type = sqlassoc.checked_type(job, "item", items[0], "item") %}
    {% set in_source = sqlassoc.item_type_in_source(job, item_type) %}
    {% set is_text = item_type.is_text or sqlassoc.has_trait(job, "makes_items_text") %}
    {% set item = sqlassoc.new_item_type("text" if is_text else item_type.name, in_source) %}

    {% set segment_types = sqlassoc.segment_types(job) %}
    {% set types = dict({"item": sqlassoc.stored_type(item_type)}, **segment_types) %}
    {% do return(dict(job, options=dict(job.options, source_item=in_source), input=dict(job.input, types=types),
        item=item, shape=sqlassoc.shape_of_rules(job.options, item, types))) %}
{% endmacro %}

{# Stored runs keep a digest of this, so another text for the same tables would have them made anew. #}
{% macro shape_of_rules(options, item, types) %}
    {% set segment_types = (types.values() | list)[1:] %}
    {% set has_labels, has_values = options.label is not none, options.value is not none %}
    {% set extras = [] %}
    {% for option in ["customer", "category", "within"] if options.get(option) %}
        {% do extras.append(option) %}
    {% endfor %}
    {% do return(tojson([item.name, segment_types, options.by, has_labels, has_values] + extras)) %}
{% endmacro %}

{# Returns the source's columns that are read beside the item, by our names for them. #}
{% macro columns_beside_item(job) %}
    {% set columns = {} %}
    {% for name in job.options.basket or [] %}
        {% do columns.update({"basket_" ~ loop.index: name}) %}
    {% endfor %}
    {% do columns.update(sqlassoc.segment_columns(job.options)) %}
    {% for feature in job.features if "column" in feature and job.options[feature.name] %}
        {% set name = sqlassoc.source_column(job.source, feature.name, job.options[feature.name]) %}
        {% do columns.update({feature.column: name}) %}
    {% endfor %}
    {% do return(columns) %}
{% endmacro %}

{# Returns the columns that hold items, or fails if the options do not fit the layout. #}
{% macro item_columns(job) %}
    {% set options, source = job.options, job.source %}
    {% set named = [source.arrays] if source.arrays else sqlassoc.source_columns(source, "item", options.item) %}
    {% set taken = (options.basket or []) + (options.by or []) %}
    {% for column in named if column in taken %}
        {% do sqlassoc.fail("option", ("by" if column in (options.by or []) else "basket")
            ~ " and item both name the column " ~ sqlassoc.shown(column) ~ ", so no basket could hold two items."
            ~ " Set basket to the column of orders, and item to the column of products.") %}
    {% endfor %}
    {% do sqlassoc.check_layout_takes_options(options) %}

    {% set most_named = 20 %}
    {% set known = " The source has " ~ sqlassoc.listed(source.columns[:most_named]) ~ "." %}
    {% set others = source.columns | reject("in", sqlassoc.columns_beside_item(job).values() | list) | list %}
    {% set items = named if named or options.layout == "long" else others %}
    {% if options.layout == "long" and not options.basket %}
        {% do sqlassoc.fail("option", "basket needs a value: the column that identifies a basket." ~ known
            ~ " If each row is a whole basket, set layout.") %}
    {% elif not items or (options.layout in ["long", "list"] and items[1:]) %}
        {% do sqlassoc.fail("option", "item needs a value: the one column that holds the items." ~ known
            ~ " If the items are in several columns, set layout.") %}
    {% endif %}
    {% if options.target in sqlassoc.columns_beside_item(job).values() %}
        {% do sqlassoc.fail("option", "target names the column " ~ sqlassoc.shown(options.target)
            ~ ", which another option has taken. A target must be one of the columns of items.") %}
    {% endif %}
    {% do return(items + [options.target] if options.target and options.target not in items else items) %}
{% endmacro %}

{% macro check_period_has_time(options) %}
    {% if not options.time and options.period != sqlassoc.with_defaults({}).period %}
        {% do sqlassoc.fail("option", "period needs time, the column that says when each basket was bought.") %}
    {% endif %}
{% endmacro %}

{% macro check_layout_takes_options(options) %}
    {% for option in sqlassoc.mining_options()
        if options[option.name] and option.get("layout", options.layout) != options.layout %}
        {% do sqlassoc.fail("option", option.name ~ " needs layout=" ~ sqlassoc.shown(option.layout)
            ~ ", not " ~ sqlassoc.shown(options.layout) ~ ".") %}
    {% endfor %}
{% endmacro %}

{# Returns the type of a column of the input, as `column_type` gives it. An option calls the column `name`.
   This is the first use of `where`, so a mistake in that shows here. #}
{% macro checked_type(job, option, name, column) %}
    {% set step = "check where" if job.options.where else "read the type of " ~ option %}
    {% set type = sqlassoc.dialect("column_type", job.db, step, "(" ~ job.input.rows ~ ") as source_rows", column) %}
    {% set fact = option ~ ": the column " ~ sqlassoc.shown(name) ~ " is of type " ~ type.name %}
    {% if type.is_nested %}
        {% do sqlassoc.fail("source",
            fact ~ ", but must hold one item a row. For an array of items, set layout='list'.") %}
    {% elif option == "item" and not type.can_hash %}
        {% do sqlassoc.fail("source", fact ~ ", which this database cannot hash."
            ~ " Cast it to text or a number in a view or query, and use that.") %}
    {% endif %}
    {% do return(type) %}
{% endmacro %}

{# Returns what matters of a type for the shape of a table: (name, is_text). #}
{% macro stored_type(type) %}
    {% do return({"name": "text" if type.is_text else type.name, "is_text": type.is_text}) %}
{% endmacro %}

{% macro segment_types(job) %}
    {% set types = {} %}
    {% for key, name in sqlassoc.segment_columns(job.options) %}
        {% set option = "by " ~ loop.index %}
        {% do types.update({option: sqlassoc.stored_type(sqlassoc.checked_type(job, option, name, key))}) %}
        {% set others = job.options.by[:loop.index0] + (job.options.measures or {}) | list + sqlassoc.link_columns() %}
        {% do sqlassoc.check_column_is_free("by", name, others) %}
    {% endfor %}
    {% do return(types) %}
{% endmacro %}

{# Reshaping makes the cells plain text, but they are still to be compared as their columns were. #}
{% macro item_type_in_source(job, type) %}
    {% if type.is_text and not type.collation and job.options.layout not in ["long", "onehot"] %}
        {% set collations = job.input.reshaping.types.values() | map(attribute="collation") | select | unique | list %}
        {% if collations | length == 1 %}{% do return({"name": type.name, "collation": collations[0]}) %}{% endif %}
    {% endif %}
    {% do return({"name": type.name, "collation": type.collation}) %}
{% endmacro %}
