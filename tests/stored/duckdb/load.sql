COPY lines FROM 'lines.csv' (FORMAT 'csv', allow_quoted_nulls false, quote '"', delimiter ',', header 1);
COPY shop_itemset_data FROM 'shop_itemset_data.csv' (FORMAT 'csv', allow_quoted_nulls false, quote '"', delimiter ',', header 1);
COPY shop_pair_data FROM 'shop_pair_data.csv' (FORMAT 'csv', allow_quoted_nulls false, quote '"', delimiter ',', header 1);
COPY shop_rule_data FROM 'shop_rule_data.csv' (FORMAT 'csv', allow_quoted_nulls false, quote '"', delimiter ',', header 1);
COPY shop_total_data FROM 'shop_total_data.csv' (FORMAT 'csv', allow_quoted_nulls false, quote '"', delimiter ',', header 1);
COPY sqlassoc_measures FROM 'sqlassoc_measures.csv' (FORMAT 'csv', allow_quoted_nulls false, quote '"', delimiter ',', header 1);
COPY sqlassoc_relations FROM 'sqlassoc_relations.csv' (FORMAT 'csv', allow_quoted_nulls false, force_not_null ('run', 'kind', 'column_names', 'definition_hash', 'arguments', 'relation'), quote '"', delimiter ',', header 1);
COPY sqlassoc_runs FROM 'sqlassoc_runs.csv' (FORMAT 'csv', allow_quoted_nulls false, force_not_null ('kind', 'source', 'options', 'n_baskets', 'n_skipped_rows', 'min_count', 'n_itemsets', 'n_rules', 'itemsets_by_length', 'notes', 'finished_at', 'seconds', 'version', 'name'), quote '"', delimiter ',', header 1);
COPY sqlassoc_version FROM 'sqlassoc_version.csv' (FORMAT 'csv', allow_quoted_nulls false, force_not_null 'version_num', quote '"', delimiter ',', header 1);
