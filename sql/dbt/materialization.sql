{# Mines the rows of a model. stages/run.sql says what each stage does. #}
{% materialization association_rules, default %}
    {% set run = {"is_model": true, "requested": {"": []}, "rebuilt_views": sqlassoc.rebuilt_views()} %}
    {% set view = this.incorporate(type="view") %}
    {% do sqlassoc.check_model_options(run, (config.get("meta") or {}).get("sqlassoc")) %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}

    {% do run.update(transacts=true) %}
    {% do sqlassoc.open_model_catalogue(run, this.database, this.schema) %}
    {% if run.pending_revisions %}
        {% do sqlassoc.begin_upgrade(run) %}
        {% do sqlassoc.run_statement(run, "upgrade the catalogue", sqlassoc.upgrade_statements(run)) %}
        {% do adapter.commit() %}
    {% endif %}

    {% do sqlassoc.run_statement(run, "begin", sqlassoc.dialect("begin_build")) %}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}
    {% do sqlassoc.use_query(run, sql, model.unique_id) %}
    {% do sqlassoc.resolve_hierarchy(run) %}
    {% do sqlassoc.check_run(run) %}
    {% do sqlassoc.start_run(run) %}
    {% for level in range(1000) if run.lists %}
        {% do sqlassoc.count_next_level(run) %}
    {% endfor %}
    {% do sqlassoc.finish_run(run) %}
    {% do sqlassoc.check_contract(view) %}
    {% call noop_statement("main", sqlassoc.number(run.n_rules) ~ " rules", "SUCCESS", run.n_rules) %}{{ sql }}{% endcall %}
    {% for note in run.notes %}{% do log(this.identifier ~ ": " ~ note, info=true) %}{% endfor %}
    {{ run_hooks(post_hooks, inside_transaction=true) }}

    {% for result in run.results if config.get("grants") %}
        {% do apply_grants(this.incorporate(path={"identifier": result.name}, type=result.kind),
            config.get("grants"), should_revoke=true) %}
    {% endfor %}
    {% do persist_docs(view, model) %}
    {% do adapter.commit() %}
    {% for dropped in run.dropped_views %}
        {% do adapter.cache_dropped(this.incorporate(path={"schema": dropped.schema, "identifier": dropped.name})) %}
    {% endfor %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({"relations": [view]}) }}
{% endmaterialization %}

{% macro check_model_options(run, given) %}
    {% if given is not mapping %}
        {% do sqlassoc.fail("option", 'The model needs its options, as in meta={"sqlassoc":'
            ~ ' {"basket": "order_id", "item": "product", "min_support": 0.01}}.') %}
    {% endif %}
    {% set place = {"name": this.identifier, "schema": this.schema} %}
    {% for option in place if given.get(option, place[option]) != place[option] %}
        {% do sqlassoc.fail("option", option ~ " is the model's own in dbt. Change it with the model's "
            ~ ("alias" if option == "name" else "schema") ~ " config.") %}
    {% endfor %}
    {% do sqlassoc.check_options(run, dict(given, **place)) %}
    {% if run.options.min_support is none and run.options.min_count is none and not sqlassoc.is_searching(run) %}
        {% do sqlassoc.fail("option", "A model must state min_support or min_count, so that its results do not drift.") %}
    {% endif %}
{% endmacro %}
