{# The catalogue's DDL. Alembic runs these from migrations/, and dbt runs them itself.
   Both stamp sqlassoc_version. A revision is frozen once it is released, so it calls no other macro. #}

{# Returns the revisions, oldest first. #}
{% macro revisions() %}{% do return(["0001"]) %}{% endmacro %}

{% macro revision_0001(namespace) -%}
create table {{ namespace }}.sqlassoc_runs (
    name text primary key,
    kind text not null,
    source text not null,
    options text not null,
    item_type text,
    n_baskets bigint not null,
    n_skipped_rows bigint not null,
    min_count bigint not null,
    n_itemsets bigint not null,
    n_rules bigint not null,
    itemsets_by_length text not null,
    notes text not null,
    finished_at timestamp not null,
    seconds double precision not null,
    version text not null
);
create table {{ namespace }}.sqlassoc_relations (
    relation text primary key,
    run text not null,
    kind text not null,
    column_names text not null,
    definition_hash text not null,
    arguments text not null
);
create table {{ namespace }}.sqlassoc_measures (
    name text,
    formula text,
    "range" text,
    at_independence text,
    lower_is_stronger boolean,
    aliases text,
    citation text,
    is_symmetric boolean,
    inversion_invariant boolean,
    null_invariant boolean,
    scaling_invariant boolean,
    fixed_at_independence boolean,
    rises_with_support boolean,
    falls_with_margins boolean
)
{%- endmacro %}
