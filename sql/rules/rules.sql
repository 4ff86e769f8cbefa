{# Rules are read off the `subset_edges`, of which there is one for each way to drop one item from an itemset. #}

{# Returns the rules of all levels, from the tables of `spelt_levels`: (parts, n_rules). The parts are relations of
   (itemset_id, antecedent_id, consequent_id, support_count, last_moved). #}
{% macro split_into_rules(job, search, itemsets) %}
    {% set edges, parts, sizes = [none], [], [] %}
    {% for level in search.levels[1:] %}
        {% do edges.append(sqlassoc.edges_of_level(job, search.levels, itemsets, loop.index + 1)) %}
        {% for rules, size in sqlassoc.rules_of_level(job, search, edges, job.options.max_rules - sizes | sum) %}
            {% do parts.append(rules) %}
            {% do sizes.append(size) %}
        {% endfor %}
    {% endfor %}
    {% do return({"parts": parts, "n_rules": sizes | sum}) %}
{% endmacro %}

{# Returns a relation of the edges of the itemsets of one length. Only longer consequents read them more than once. #}
{% macro edges_of_level(job, levels, itemsets, length) %}
    {% set level = sqlassoc.dialect("spread", itemsets[length - 1], levels[length - 1].size) %}
    {% set query = sqlassoc.subset_edges(level, itemsets[length - 2]) %}
    {% if job.options.max_consequent == 1 %}{% do return("(" ~ query ~ ")") %}{% endif %}
    {% do return(sqlassoc.work_table(job.db, "find subsets of level " ~ length, query)) %}
{% endmacro %}

{# Returns the rules of the level that `edges` ends with, as a (relation, size) for each length of consequent.
   Fails if they are more than `room`. #}
{% macro rules_of_level(job, search, edges, room) %}
    {% set length, confidence, found = edges | length, job.options.min_confidence, [] %}
    {% for n_right in sqlassoc.consequent_lengths(job.options, length) %}
        {% set room_left = room - found | sum(attribute=1) %}
        {% set most = search.levels[length - 1].size * sqlassoc.choose(length, n_right) %}
        {% set earlier = found | map("first") | list %}
        {% set query = sqlassoc.rules_with_consequents_of(n_right, earlier, edges, search.levels, confidence) %}
        {% if n_right == 1 and not confidence %}
            {% set rules = "(" ~ query ~ ")" %}
        {% else %}
            {% set limit = "\nlimit " ~ (room_left + 1) if most > room_left else "" %}
            {% set rules = sqlassoc.work_table(job.db, "split level " ~ length ~ " into rules", query ~ limit) %}
        {% endif %}
        {% set size = sqlassoc.row_count(job.db, rules) if confidence else most %}
        {% if size > room_left %}{% do sqlassoc.refuse_size(job, search, "rules", length - 1) %}{% endif %}
        {% if not size %}{% break %}{% endif %}
        {% do found.append((rules, size)) %}
    {% endfor %}
    {% do return(found) %}
{% endmacro %}

{# Returns the query of the rules with `n_right` items on the right, of the level that `edges` ends with.
   The last of the `earlier` relations has those with one fewer. #}
{% macro rules_with_consequents_of(n_right, earlier, edges, levels, min_confidence) %}
    {% if n_right == 1 %}{% do return(sqlassoc.single_consequent_rules(edges[-1], min_confidence)) %}{% endif %}
    {% set consequents = levels[n_right - 1].table %}
    {% do return(sqlassoc.longer_consequent_rules(earlier[-1], edges[-n_right], consequents, min_confidence)) %}
{% endmacro %}

{# Yields the rules with one item on the right:
   (itemset_id, antecedent_id, consequent_id, support_count, last_moved). #}
{% macro single_consequent_rules(edges, min_confidence) -%}
select itemset as itemset_id, subset as antecedent_id, dropped as consequent_id, support_count, dropped as last_moved
from {{ edges }} as edges
{%- if min_confidence %}
where {{ sqlassoc.reaches_share("support_count", "subset_count", sqlassoc.double_literal(min_confidence)) }}
{%- endif %}
{%- endmacro %}

{# Yields the rules that move one more item to the right of `rules`, in falling order of code so
   that each is made once. Moving never raises confidence, so only rules that passed are extended.
   The fence keeps a planner without statistics from starting with a join on half a key. #}
{% macro longer_consequent_rules(rules, antecedent_edges, consequents, min_confidence) -%}
{%- set least = sqlassoc.double_literal(min_confidence) -%}
select itemset_id, subset as antecedent_id, consequents.id as consequent_id, moved.support_count, dropped as last_moved
from (
    select rules.itemset_id, rules.consequent_id, rules.support_count, edges.subset, edges.dropped
    from {{ rules }} as rules
    join {{ antecedent_edges }} as edges on edges.itemset = rules.antecedent_id and edges.dropped < rules.last_moved
    {%- if min_confidence %}
    where {{ sqlassoc.reaches_share("rules.support_count", "edges.subset_count", least) }}
    {%- endif %}
    {{ sqlassoc.dialect("fence") }}
) as moved
join {{ consequents }} as consequents on consequents.parent = moved.consequent_id and consequents.code = moved.dropped
{%- endmacro %}
