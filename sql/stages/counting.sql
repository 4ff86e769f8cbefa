{# Picks the form of SQL that counts a level, from the sizes of its lists. All give the same rows. #}

{# Adds to `queries` the ones that between them yield the frequent pairs of the lists,
   for the `a` that meet some conditions. #}
{% macro plan_counting(run, lists, conditions, queries) -%}
{#- The cells' numbers must fit an integer, and the shared ones an array. -#}
{%- set is_sifted = run.levels | length == 1 and run.n_pairs > 1000000 and run.n_codes < 46000 and not conditions
    and run.pair_weight / run.min_count < 3000000 and sqlassoc.dialect("counts_in_arrays") -%}
{%- do sqlassoc.plan_cells(run, lists, queries) if is_sifted else sqlassoc.plan_batches(run, lists, conditions, queries) -%}
{%- endmacro %}

{# The first n_common codes get a cell for each pair. Past a few million cells the array leaves the cache. #}
{% macro plan_cells(run, lists, queries) -%}
{%- do sqlassoc.check_counting_fits(run, run.n_pairs, 0) -%}
{%- set room = [[run.n_pairs // 16, 500000] | max, 2000000] | min -%}
{%- set n_common = run.n_codes if run.n_codes ** 2 // 2 < 2 * room else ((2 * room) ** 0.5) | int -%}
{%- set is_weighted = run.pair_weight > run.n_pairs -%}
{%- do sqlassoc.change_settings(run, {"perfect_ht_threshold": "23"}) -%}
{%- do queries.append(sqlassoc.pairs_of_cells(sqlassoc.materialize(run, "count common pairs", sqlassoc.frequent_cells(
    sqlassoc.numbered_pairs(lists, "a < " ~ n_common if n_common < run.n_codes else "true"),
    n_common * n_common // 2 + 1, run.min_count, is_weighted)))) -%}
{%- if n_common < run.n_codes -%}
    {#- With a mean of under half the threshold in each, few cells are frequent by chance. -#}
    {%- set n_cells = [500000, (2.5 * run.pair_weight / run.min_count) | int] | max -%}
    {%- set pairs = sqlassoc.numbered_pairs(lists, "a >= " ~ n_common) -%}
    {%- set cells = sqlassoc.materialize(run, "sift rare pairs", sqlassoc.frequent_cells(pairs, n_cells, run.min_count, is_weighted)) -%}
    {%- do queries.append(sqlassoc.frequent_pairs(sqlassoc.sifted_pairs(pairs, cells, n_cells), run.min_count)) -%}
{%- endif -%}
{%- do sqlassoc.restore_settings(run, ["perfect_ht_threshold"]) -%}
{%- endmacro %}

{# Batches bound the hash table, and let a limit stop the level early. #}
{% macro plan_batches(run, lists, conditions, queries) -%}
{%- set batch_size = 16000000 -%}
{%- set giants = {"size": none, "weight": 0, "n_pairs": 0} -%}
{%- if run.n_pairs > batch_size %}{% do sqlassoc.find_giants(run, lists, giants) %}{% endif -%}
{%- set around_giants = giants.n_pairs > run.n_pairs / 2 -%}
{%- set n_pairs = run.n_pairs - (giants.n_pairs if around_giants else 0) -%}
{%- set n_groups = [n_pairs, run.n_candidates] | min -%}
{%- do sqlassoc.check_counting_fits(run, n_pairs, n_groups) -%}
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
