{# Mines the rows of a model. #}
{% materialization association_rules, default %}
    {% set view = this.incorporate(type="view") %}
    {% set options = sqlassoc.model_options((config.get("meta") or {}).get("sqlassoc")) %}
    {{ run_hooks(pre_hooks, inside_transaction=false) }}
    {% set db = dict(sqlassoc.new_db(), in_transaction=true) %}
    {% set db = sqlassoc.upgraded(sqlassoc.open_model_schema(db, this.database, this.schema)) %}

    {% do sqlassoc.run_statement(db, "begin", sqlassoc.dialect("begin_build")) %}
    {{ run_hooks(pre_hooks, inside_transaction=true) }}
    {% set job = sqlassoc.check_mining(db, options, sqlassoc.query_source(sql, model.unique_id)) %}
    {% set published = sqlassoc.mine(dict(job, model={"rebuilt_views": sqlassoc.rebuilt_views()})) %}
    {% do sqlassoc.check_contract(view) %}
    {% set message = sqlassoc.number(published.n_rules) ~ " rules" %}
    {% call noop_statement("main", message, "SUCCESS", published.n_rules) %}{{ sql }}{% endcall %}
    {% for note in published.notes %}{% do log(this.identifier ~ ": " ~ note, info=true) %}{% endfor %}
    {{ run_hooks(post_hooks, inside_transaction=true) }}

    {% for relation in published.relations if config.get("grants") %}
        {% do apply_grants(this.incorporate(path={"identifier": relation.name}, type=relation.kind),
            config.get("grants"), should_revoke=true) %}
    {% endfor %}
    {% do persist_docs(view, model) %}
    {% do adapter.commit() %}
    {% for dropped in published.dropped_views %}
        {% do adapter.cache_dropped(this.incorporate(path={"schema": dropped.schema, "identifier": dropped.name})) %}
    {% endfor %}
    {{ run_hooks(post_hooks, inside_transaction=false) }}
    {{ return({"relations": [view]}) }}
{% endmaterialization %}

{# The same loops as in sqlassoc/mining.py. Jinja has no `while`, so each is over more rounds than any run takes. #}
{% macro mine(checked) %}
    {% set job, rounds = sqlassoc.claim_name(checked), range(1000) %}
    {% set baskets = sqlassoc.read_baskets(job) %}
    {% set now = namespace(thresholds=sqlassoc.first_thresholds(job, baskets)) %}
    {% for attempt in rounds if now.thresholds %}
        {% set now.search = sqlassoc.count_first_level(job, baskets, now.thresholds) %}
        {% for level in rounds if now.search.lists %}
            {% set now.search = sqlassoc.count_next_level(job, now.search) %}
        {% endfor %}
        {% set now.results = sqlassoc.derive_rules(job, now.search) %}
        {% set now.thresholds = now.results.retry %}
    {% endfor %}
    {% do return(sqlassoc.store_rules(job, now.results)) %}
{% endmacro %}

{% macro model_options(given) %}
    {% if given is not mapping %}
        {% do sqlassoc.fail("option", 'The model needs its options, as in meta={"sqlassoc":'
            ~ ' {"basket": "order_id", "item": "product", "min_support": 0.01}}.') %}
    {% endif %}
    {% set place = {"name": this.identifier, "schema": this.schema} %}
    {% for option in place if given.get(option, place[option]) != place[option] %}
        {% do sqlassoc.fail("option", option ~ " cannot be set in meta. In dbt, set it with the model's "
            ~ ("alias" if option == "name" else "schema") ~ " config.") %}
    {% endfor %}
    {% set declared = sqlassoc.sequence_options() if "within" in given else sqlassoc.mining_options() %}
    {% set options = sqlassoc.checked_options(dict(given, **place), declared) %}
    {% set options = sqlassoc.as_mining_options(options) if "within" in given else options %}
    {% if not (sqlassoc.has_threshold(options) or sqlassoc.searches_for_best(options)) %}
        {% do sqlassoc.fail("option",
            "A model must state min_support or min_count. Otherwise each build would choose its own threshold.") %}
    {% endif %}
    {% do return(dict(options, hierarchy=sqlassoc.resolved_hierarchy(options.hierarchy))) %}
{% endmacro %}
