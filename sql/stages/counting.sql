{# Picks the form of SQL that counts a level, from the sizes of its lists. All give the same rows. #}

{# Adds to `queries` the ones that between them yield the frequent pairs of the lists,
   for the `a` that meet some conditions. #}
{% macro plan_counting(run, lists, conditions, queries) -%}
{%- set possible = run.n_codes * (run.n_codes - 1) // 2 -%}
{#- With a mean of under half the threshold in each, few cells are frequent by chance. -#}
{%- set enough = [1000000, (2.5 * run.pair_weight / run.min_count) | int] | max -%}
{#- A cell for each pair saves the second pass. -#}
{%- set n_cells = possible if possible < [3 * enough, 8000000] | min else enough -%}
{%- if run.levels | length == 1 and run.n_pairs > 1000000 and n_cells < 8000000 and run.n_codes < 46000 and not conditions
    and sqlassoc.dialect("counts_in_arrays") -%}
    {%- set pairs = sqlassoc.list_pairs(lists, conditions) -%}
    {%- do sqlassoc.change_settings(run, {"perfect_ht_threshold": "23"}) -%}
    {%- set cells = sqlassoc.materialize(run, "sift level 2", sqlassoc.frequent_cells(pairs, n_cells, run.min_count)) -%}
    {%- do sqlassoc.restore_settings(run, ["perfect_ht_threshold"]) -%}
    {%- do queries.append(sqlassoc.pairs_of_cells(cells) if n_cells == possible
        else sqlassoc.frequent_pairs(sqlassoc.sifted_pairs(pairs, cells, n_cells), run.min_count)) -%}
{%- else -%}
    {%- do sqlassoc.plan_batches(run, lists, conditions, queries) -%}
{%- endif -%}
{%- endmacro %}

{# Batches bound the hash table, and let a limit stop the level early. #}
{% macro plan_batches(run, lists, conditions, queries) -%}
{%- set batch_size = 16000000 -%}
{%- set giants = {"size": none, "weight": 0, "n_pairs": 0} -%}
{%- if run.n_pairs > batch_size %}{% do sqlassoc.find_giants(run, lists, giants) %}{% endif -%}
{%- set around_giants = giants.n_pairs > run.n_pairs / 2 -%}
{%- set n_pairs = run.n_pairs - (giants.n_pairs if around_giants else 0) -%}
{%- set n_groups = [n_pairs, run.levels[-1].size * run.n_codes // 2] | min -%}
{%- set n_batches = n_groups // batch_size + 1 -%}
{%- set n_shares = 1 if around_giants else sqlassoc.dialect("shares_of_batch", n_pairs // n_batches, n_groups // n_batches) | int -%}
{%- for batch in range(n_batches) -%}
    {%- set shares = [] -%}
    {%- for share in range(batch * n_shares, (batch + 1) * n_shares) -%}
        {%- set condition = conditions + (["a % " ~ n_batches * n_shares ~ " = " ~ share] if n_batches * n_shares > 1 else []) -%}
        {%- do shares.append(
            sqlassoc.frequent_pairs_around_giants(lists, giants.size, giants.weight, condition, run.min_count) if around_giants
            else sqlassoc.frequent_pairs(sqlassoc.list_pairs(lists, condition), run.min_count)) -%}
    {%- endfor -%}
    {%- do queries.append(shares | join("\nunion all\n")) -%}
{%- endfor -%}
{%- endmacro %}

{# Sums up in `giants` the few lists of over 1,000 codes, as far as they weigh less than the threshold. #}
{% macro find_giants(run, lists, giants) -%}
{%- for row in sqlassoc.fetch_rows(run, "find giant baskets", sqlassoc.longest_lists(lists)) -%}
    {%- if row.size <= 1000 or giants.weight + row.weight >= [run.min_count, 100] | min %}{% break %}{% endif -%}
    {%- do giants.update(size=row.size, weight=giants.weight + row.weight,
        n_pairs=giants.n_pairs + row.n_lists * row.size * (row.size - 1) // 2) -%}
{%- endfor -%}
{%- endmacro %}
