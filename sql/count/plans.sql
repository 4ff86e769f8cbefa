{# Picks the form of SQL that counts and projects a level, from the sizes of its lists. All give the same rows. #}

{# Returns queries that between them yield the frequent pairs of the search's lists. #}
{% macro counting_plan(job, search) %}
    {% if sqlassoc.sieve_pays(search) %}{% do return(sqlassoc.sieve_plan(job, search)) %}{% endif %}
    {% do return(sqlassoc.batch_plan(job, search)) %}
{% endmacro %}

{# A hash table of this many pairs takes some hundred megabytes. #}
{% macro pairs_in_a_batch() %}{% do return(16000000) %}{% endmacro %}

{# Batches bound the memory, and let a limit stop the level early. A batch has a slice of the pairs for each process. #}
{% macro batch_plan(job, search) %}
    {% set lists = search.lists %}
    {% set giants = sqlassoc.giants_to_avoid(job.db, search) if lists.n_pairs > sqlassoc.pairs_in_a_batch() else none %}
    {% set n_pairs = lists.n_pairs - (giants.n_pairs if giants else 0) %}
    {% set n_groups = [n_pairs, search.levels[-1].n_candidates] | min %}
    {% do sqlassoc.check_counting_fits(job, search, n_pairs, n_groups) %}
    {% do return(sqlassoc.batches_of_pairs(job.db, search, search.thresholds.min_count, n_pairs, n_groups, giants)) %}
{% endmacro %}

{# Returns a query for each batch. The search's lists have `n_pairs`, of which at most `n_groups` are different. #}
{% macro batches_of_pairs(db, search, min_count, n_pairs, n_groups, giants=none) %}
    {% set n_shares = 1 if giants else sqlassoc.shares_for(db, n_pairs) %}
    {% set by_item = none if giants else sqlassoc.dialect("slices_by_item", db, n_pairs, n_groups, search.n_codes) %}
    {% set n_batches = [n_groups // sqlassoc.pairs_in_a_batch(), ((by_item or 1) - 1) // n_shares] | max + 1 %}
    {% set slices = [] %}
    {% for slice in sqlassoc.slices_of_lists(db, search, n_batches, n_shares) %}
        {% set conditions = search.lists.conditions + slice.conditions %}
        {% if giants %}
            {% do slices.append(sqlassoc.frequent_pairs_around_giants(slice.lists, giants, conditions, min_count)) %}
        {% elif by_item %}
            {% do slices.append(
                sqlassoc.dialect("frequent_pairs_by_item", slice.lists, conditions, slice.span, min_count)) %}
        {% else %}
            {% set pairs = sqlassoc.list_pairs(slice.lists, conditions, span=slice.span) %}
            {% do slices.append(sqlassoc.frequent_pairs(pairs, min_count)) %}
        {% endif %}
    {% endfor %}
    {% set batches = [] %}
    {% for shares in slices | batch(n_shares) %}
        {% do batches.append(sqlassoc.side_by_side(db, shares)) %}
    {% endfor %}
    {% do return(batches) %}
{% endmacro %}

{# Returns the pairs of the search's lists in slices, the shares of one batch after those of another:
   (lists, conditions on `a`, span of `a`). Splitting by prefix spares each slice the other lists, but takes many. #}
{% macro slices_of_lists(db, search, n_batches, n_shares) %}
    {% set lists, n_slices, slices = search.lists.table, n_batches * n_shares, [] %}
    {% if n_slices == 1 or sqlassoc.has_many_prefixes(search.levels[:-1], n_slices) %}
        {% for own_lists in sqlassoc.shares_of(lists, "prefix", n_slices) %}
            {% do slices.append({"lists": own_lists, "conditions": [], "span": none}) %}
        {% endfor %}
        {% do return(slices) %}
    {% endif %}
    {% set spans = sqlassoc.spans_of_codes(db, search.levels[-1].table, search.n_codes, n_shares) %}
    {% for batch in range(n_batches) %}
        {% set conditions = [sqlassoc.is_in_share("a", batch, n_batches)] if n_batches > 1 else [] %}
        {% for span in spans %}
            {% do slices.append({"lists": lists, "conditions": conditions, "span": span}) %}
        {% endfor %}
    {% endfor %}
    {% do return(slices) %}
{% endmacro %}

{# Returns a span of codes for each share, (lowest, highest), or none for an only share. The lists stand for the
   baskets of a level's itemsets, whose counts tell how often each code occurs. #}
{% macro spans_of_codes(db, level, n_codes, n_shares) %}
    {% if n_shares == 1 %}{% do return([none]) %}{% endif %}
    {% set ends = sqlassoc.fetch_row(db, "share out", sqlassoc.ends_of_spans(level, n_shares)).values() | list %}
    {% set spans = [] %}
    {% for highest in ends + [n_codes - 1] %}
        {% do spans.append({"lowest": 0 if loop.first else loop.previtem + 1, "highest": highest}) %}
    {% endfor %}
    {% do return(spans) %}
{% endmacro %}

{# Yields one row, with the highest code of each share but the last. A code is paired with all lower ones, so the codes
   that make up some part of the occurrences make the square of that part of the pairs. #}
{% macro ends_of_spans(level, n_shares) -%}
select {% for share in range(1, n_shares) -%}
    coalesce(max(case when part * part * {{ n_shares }} <= {{ share }} then code end), 0) as end_{{ share }}
    {{- ", " if not loop.last }}
{%- endfor %}
from (
    select code, sum(n) over (order by code asc) / sum(n) over () as part
    from (
        select code, {{ sqlassoc.dialect("double", "sum(support_count)") }} as n from {{ level }} as level group by code
    ) as codes
) as parts
{%- endmacro %}

{# With this many prefixes each, slices get about the same work. #}
{% macro prefixes_a_slice() %}{% do return(100) %}{% endmacro %}

{# The prefixes are the itemsets of the last of the `levels`, or without any, only the empty one. #}
{% macro has_many_prefixes(levels, n_slices) %}
    {% do return(levels and levels[-1].size >= sqlassoc.prefixes_a_slice() * n_slices) %}
{% endmacro %}

{# Returns the query of `projected_lists` for the search's last two levels. #}
{% macro shared_projection(db, search, parents, children, form) %}
    {% set n_shares = sqlassoc.shares_for(db, search.lists.n_pairs) %}
    {% do return(sqlassoc.projected_in_shares(db, search.lists.table, parents.table, children.table, form, n_shares,
        by_prefix=sqlassoc.has_many_prefixes(search.levels[:-2], n_shares))) %}
{% endmacro %}

{% macro projected_in_shares(db, lists, parents, children, form, n_shares, by_prefix=false) %}
    {% set shares = [] %}
    {% for share in range(n_shares) %}
        {% set own_lists = sqlassoc.share_of(lists, "prefix", share, n_shares if by_prefix else 1) %}
        {% set own_parents = sqlassoc.share_of(parents, "parent" if by_prefix else "id", share, n_shares) %}
        {% do shares.append(sqlassoc.projected_lists(own_lists, own_parents, children, form)) %}
    {% endfor %}
    {% do return(sqlassoc.side_by_side(db, shares)) %}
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
     merges       whether equal lists become one
     is_ordered   whether they are stored in the order of their prefixes #}
{% macro list_form(mask_width, weight_type, has_bit_for_each_code=false, shortest=2, strata=[], merges=true,
    is_ordered=false) %}
    {% do return({
        "mask_width": mask_width, "bit": "code" if has_bit_for_each_code else "code & " ~ (mask_width - 1),
        "weight_type": weight_type, "shortest": shortest, "strata": strata, "is_ordered": is_ordered,
        "merges": merges,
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
