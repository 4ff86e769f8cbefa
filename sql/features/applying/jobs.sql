{# What evaluating and recommending share. Each applies a stored run, the job's base, to other baskets. #}

{# Returns a job with its input checked. The source needs no labels or categories, as the base has its own. #}
{% macro check_application(job, base) %}
    {% set features = sqlassoc.features_of(job.options) | selectattr("applies", "defined") | list %}
    {% set label, category = job.options.label, job.options.category %}
    {% set read = dict(job.options, label=none, category=none) %}
    {% set job = sqlassoc.with_input(dict(job, base=base, features=features, options=read)) %}
    {% do sqlassoc.check_same_item_type(base.item, job.item) %}
    {# Plain text, as from a file, is compared as the mined source was. #}
    {% set is_plain = base.item.in_source.collation and not job.item.in_source.collation %}
    {% set in_source = base.item.in_source if is_plain else job.item.in_source %}
    {% set options = dict(job.options, label=label, category=category, source_item=in_source) %}
    {% do return(dict(job, options=options, item=dict(base.item, in_source=in_source),
        shape=sqlassoc.shape_of_rules(options, job.item, job.input.types) ~ base.item.name)) %}
{% endmacro %}

{% macro check_same_item_type(of_run, of_source) %}
    {% set integers = ["smallint", "integer", "bigint"] %}
    {% if of_run.name != of_source.name
        and not (of_run.name | lower in integers and of_source.name | lower in integers) %}
        {% do sqlassoc.fail("source", "item: the run's items are of type " ~ of_run.name ~ ", but the source's are "
            ~ of_source.name ~ ". Cast them in a view or query, and use that.") %}
    {% endif %}
{% endmacro %}

{% macro check_into(options) %}
    {% if options.get("into", "") | lower == options.based_on | lower %}
        {% do sqlassoc.fail("option",
            "into must differ from the run's own name, " ~ sqlassoc.shown(options.based_on) ~ ".") %}
    {% endif %}
{% endmacro %}

{# Returns the job with its base as it is now, which is then not replaced until the job ends. #}
{% macro with_base_held(job) %}
    {% do return(dict(job, base=sqlassoc.hold_run(job.db, job.base.options.name))) %}
{% endmacro %}

{# Returns the baskets, with the base's spelling of the items. #}
{% macro read_other_baskets(job) %}
    {% do return(sqlassoc.read_rows(job, sqlassoc.items_of_run(job.base))) %}
{% endmacro %}

{# Yields the items that a run knows: (item). #}
{% macro items_of_run(run) -%}
select item from {{ sqlassoc.stored_items(run.tables.itemset_data) }} as items
{%- if run.options.hierarchy %}
union all
select item from {{ run.tables.ancestor_data }} as ancestors
{%- endif -%}
{%- endmacro %}
