models:
  - name: shop
    description: Association rules between the products of an order.
    data_tests:
      - sqlassoc.rule_holds:
          arguments: {antecedent: [gin], consequent: [tonic], measure: lift, above: 10}
      - sqlassoc.rule_count:
          arguments: {at_least: 100, at_most: 10000}
