{# Picks the form of SQL that counts and projects a level, from the sizes of its lists. All give the same rows. #}

{# Returns queries that between them yield the frequent pairs of the search's lists. #}
{% macro counting_plan(job, search) %}
    {% if sqlassoc.sieve_pays(search) %}{% do return(sqlassoc.sieve_plan(job, search)) %}{% endif %}
    {% do return(sqlassoc.batch_plan(job, search)) %}
{% endmacro %}

{# A hash table of this many pairs takes some hundred megabytes. #}
{% macro pairs_in_a_batch() %}{% do return(16000000) %}{% endmacro %}

{# Batches bound the hash table, and let a limit stop the level early. A batch takes the pairs of some of the
   codes `a`, and an engine may split it further into shares that it counts side by side. #}
{% macro batch_plan(job, search) %}
    {% set lists, min_count = search.lists, search.thresholds.min_count %}
    {% set giants = sqlassoc.giants_to_avoid(job.db, search) if lists.n_pairs > sqlassoc.pairs_in_a_batch() else none %}
    {% set n_pairs = lists.n_pairs - (giants.n_pairs if giants else 0) %}
    {% set n_groups = [n_pairs, search.levels[-1].n_candidates] | min %}
    {% do sqlassoc.check_counting_fits(job, search, n_pairs, n_groups) %}

    {% set n_batches = n_groups // sqlassoc.pairs_in_a_batch() + 1 %}
    {% set usual_shares = sqlassoc.dialect("shares_of_batch", n_pairs // n_batches, n_groups // n_batches) %}
    {% set n_shares = 1 if giants else usual_shares %}
    {% set n_slices = n_batches * n_shares %}
    {% set slices = [] %}
    {% for slice in range(n_slices) %}
        {% set conditions = lists.conditions + (["a % " ~ n_slices ~ " = " ~ slice] if n_slices > 1 else []) %}
        {% if giants %}
            {% do slices.append(sqlassoc.frequent_pairs_around_giants(lists.table, giants, conditions, min_count)) %}
        {% else %}
            {% do slices.append(sqlassoc.frequent_pairs(sqlassoc.list_pairs(lists.table, conditions), min_count)) %}
        {% endif %}
    {% endfor %}
    {% do return(slices | batch(n_shares) | map("join", "\nunion all\n") | list) %}
{% endmacro %}

{# Past these, the counts of a level no longer fit the processor's cache, unless its lists are in order. #}
{% macro pairs_worth_ordering() %}{% do return(10000000) %}{% endmacro %}
{% macro candidates_worth_ordering() %}{% do return(300000) %}{% endmacro %}

{# Returns the form of the lists that follow the search's last level. #}
{% macro projection_plan(search) %}
    {% set parents, children = search.levels[-2:] %}
    {% set width = sqlassoc.mask_width(search.n_codes, parents.size) %}
    {% set is_large = search.lists.n_pairs > sqlassoc.pairs_worth_ordering()
        and children.n_candidates > sqlassoc.candidates_worth_ordering() %}
    {% do return(sqlassoc.list_form(width, search.count_type, has_bit_for_each_code=search.n_codes <= width,
        is_ordered=is_large and sqlassoc.dialect("counts_faster_in_order"))) %}
{% endmacro %}

{# Returns how `projected_lists` is to write its lists.
     mask_width   the bits in a mask of codes
     bit          the bit of a code. If codes must share bits, less is pruned and no count changes.
     weight_type  an integer type that holds any weight
     shortest     lists of fewer codes are dropped
     strata       lists that differ in these columns are kept apart
     merges       whether equal lists become one. Within one basket or customer, too few are equal for that to pay.
     is_ordered   whether they are stored in the order of their prefixes #}
{% macro list_form(mask_width, weight_type, has_bit_for_each_code=false, shortest=2, strata=[], is_ordered=false) %}
    {% do return({
        "mask_width": mask_width, "bit": "code" if has_bit_for_each_code else "code & " ~ (mask_width - 1),
        "weight_type": weight_type, "shortest": shortest, "strata": strata, "is_ordered": is_ordered,
        "merges": "basket_id" not in strata and "customer" not in strata,
    }) %}
{% endmacro %}

{# A join copies a mask into each row, so a wider one costs more than it prunes. #}
{% macro widest_mask() %}{% do return(8192) %}{% endmacro %}

{# Returns the bits in a mask: a power of two, enough for all codes if the masks of a level then fit in 128 MB. #}
{% macro mask_width(n_codes, n_masks) %}
    {% set narrowest, half_the_room = 64, 2 ** 29 %}
    {% for doublings in range(64) %}
        {% set width = narrowest * 2 ** doublings %}
        {% if width >= n_codes or width * n_masks > half_the_room or width >= sqlassoc.widest_mask() %}
            {% do return(width) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
