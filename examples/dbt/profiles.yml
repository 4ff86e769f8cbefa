demo_shop:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: demo_shop.duckdb
      threads: 4
