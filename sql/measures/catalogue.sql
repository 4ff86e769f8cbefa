{# Hands the caller each measure. Views, SQL functions, dbt, the CLI and the docs all read this.

   The formula is `value`, divided by `over` if there is one, in the terms of terms.sql. Where it is
   too long for that, `sql` names its macro and `value` only describes it. `shorter_confidence` is the
   best confidence of any proper subset of the antecedent. properties.sql explains `has`. #}
{% macro measures() -%}
{{ caller({"name": "support_count", "value": "cast(f11 as bigint)",
    "range": "0..n", "at_independence": "r1 * c1 / n", "aliases": ["count"],
    "citation": "Agrawal, Imieliński and Swami (1993)",
    "has": ["is_symmetric", "null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "support", "value": "f11", "over": "n",
    "range": "0..1", "at_independence": "P(A) P(B)", "citation": "Agrawal, Imieliński and Swami (1993)",
    "has": ["is_symmetric", "rises_with_support"]}) }}
{{ caller({"name": "antecedent_support", "value": "r1", "over": "n",
    "range": "0..1", "at_independence": "any", "aliases": ["coverage", "antecedent support"]}) }}
{{ caller({"name": "consequent_support", "value": "c1", "over": "n",
    "range": "0..1", "at_independence": "any", "aliases": ["rhsSupport", "consequent support"]}) }}
{{ caller({"name": "confidence", "value": "f11", "over": "r1",
    "range": "0..1", "at_independence": "P(B)", "citation": "Agrawal, Imieliński and Swami (1993)",
    "has": ["null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "lift", "value": "n * f11", "over": "r1 * c1",
    "range": "0..inf", "at_independence": "1", "aliases": ["interest factor"],
    "citation": "Brin, Motwani and Silverstein (1997)",
    "has": ["is_symmetric", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "leverage", "value": "d", "over": "n * n",
    "range": "-0.25..0.25", "at_independence": "0", "aliases": ["PS"], "citation": "Piatetsky-Shapiro (1991)",
    "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "conviction", "value": "r1 * c0", "over": "n * f10",
    "range": "0..inf", "at_independence": "1", "citation": "Brin, Motwani, Ullman and Tsur (1997)",
    "has": ["fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "phi", "value": "d", "over": "sqrt((r1 * r0) * (c1 * c0))",
    "range": "-1..1", "at_independence": "0", "citation": "Pearson (1904); Yule (1912)",
    "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "odds_ratio", "value": "f11 * f00", "over": "f10 * f01",
    "range": "0..inf", "at_independence": "1", "aliases": ["oddsRatio"],
    "citation": "Yule (1900); Mosteller (1968)",
    "has": ["is_symmetric", "inversion_invariant", "scaling_invariant", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "yule_q", "value": "d", "over": "f11 * f00 + f10 * f01",
    "range": "-1..1", "at_independence": "0", "aliases": ["yuleQ"], "citation": "Yule (1900)",
    "has": ["is_symmetric", "inversion_invariant", "scaling_invariant", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "yule_y", "value": "d", "over": "f11 * f00 + f10 * f01 + 2 * sqrt((f11 * f00) * (f10 * f01))",
    "range": "-1..1", "at_independence": "0", "aliases": ["yuleY"], "citation": "Yule (1912)",
    "has": ["is_symmetric", "inversion_invariant", "scaling_invariant", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "kappa", "value": "2 * d", "over": "r1 * c0 + r0 * c1",
    "range": "-1..1", "at_independence": "0", "citation": "Cohen (1960)",
    "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "cosine", "value": "f11", "over": "sqrt(r1 * c1)",
    "range": "0..1", "at_independence": "sqrt(P(A) P(B))", "aliases": ["IS"],
    "citation": "Ochiai (1957); Tan and Kumar (2000)",
    "has": ["is_symmetric", "null_invariant", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "jaccard", "value": "f11", "over": "f11 + f10 + f01",
    "range": "0..1", "at_independence": "varies", "citation": "Jaccard (1901)",
    "has": ["is_symmetric", "null_invariant", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "all_confidence", "value": "f11", "over": "greatest(r1, c1)",
    "range": "0..1", "at_independence": "min(P(A), P(B))", "citation": "Omiecinski (2003)",
    "has": ["is_symmetric", "null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "max_confidence", "value": "f11", "over": "least(r1, c1)",
    "range": "0..1", "at_independence": "max(P(A), P(B))", "aliases": ["maxconfidence"],
    "citation": "Tan, Kumar and Srivastava (2002)",
    "has": ["is_symmetric", "null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "kulczynski", "value": "f11 * (r1 + c1)", "over": "2 * r1 * c1",
    "range": "0..1", "at_independence": "(P(A) + P(B)) / 2", "citation": "Kulczyński (1927)",
    "has": ["is_symmetric", "null_invariant", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "imbalance_ratio", "value": "abs(f10 - f01)", "over": "f11 + f10 + f01",
    "range": "0..1", "at_independence": "varies", "aliases": ["imbalance"],
    "citation": "Wu, Chen and Han (2010)", "has": ["is_symmetric", "null_invariant"]}) }}
{{ caller({"name": "cross_support_ratio", "value": "least(r1, c1)", "over": "greatest(r1, c1)",
    "range": "0..1", "at_independence": "any", "citation": "Xiong, Tan and Kumar (2003)",
    "has": ["is_symmetric", "null_invariant"]}) }}
{{ caller({"name": "collective_strength", "value": "(f11 + f00) * (r1 * c0 + r0 * c1)",
    "over": "(f10 + f01) * (r1 * c1 + r0 * c0)",
    "range": "0..inf", "at_independence": "1", "aliases": ["collectiveStrength"],
    "citation": "Aggarwal and Yu (1998)",
    "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "added_value", "value": "d", "over": "n * r1",
    "range": "-1..1", "at_independence": "0", "aliases": ["addedValue", "centeredConfidence"],
    "citation": "Lavrač, Flach and Zupan (1999)",
    "has": ["fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "certainty_factor", "value": "d", "over": "r1 * c0",
    "range": "-inf..1", "at_independence": "0", "aliases": ["certainty"], "citation": "Loevinger (1947)",
    "has": ["fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "certainty_factor_bounded", "value": "d", "over": "r1 * case when d >= 0 then c0 else c1 end",
    "range": "-1..1", "at_independence": "0", "citation": "Shortliffe and Buchanan (1975)",
    "has": ["fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "klosgen", "value": "sqrt(f11) * d", "over": "sqrt(n) * n * r1",
    "range": "-0.149..0.385", "at_independence": "0", "citation": "Klösgen (1992)",
    "has": ["fixed_at_independence", "falls_with_margins"]}) }}
{{ caller({"name": "zhang", "value": "d", "over": "greatest(f11 * r0, f01 * r1)",
    "range": "-1..1", "at_independence": "0", "aliases": ["zhangs_metric"],
    "citation": "Zhang (2000); Yan, Zhang and Zhang (2009)",
    "has": ["fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "laplace", "value": "f11 + 1", "over": "r1 + 2",
    "range": "0..1", "at_independence": "about P(B)", "citation": "Clark and Boswell (1991)",
    "has": ["null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "gini", "value": "2 * d * d", "over": "n * n * greatest(r1 * r0, 1)",
    "range": "0..0.5", "at_independence": "0", "citation": "Breiman, Friedman, Olshen and Stone (1984)",
    "has": ["inversion_invariant", "fixed_at_independence"]}) }}
{{ caller({"name": "j_measure", "value": "g11 + g10", "over": "n * ln(2e0)",
    "range": "0..0.531", "at_independence": "0", "aliases": ["jMeasure"], "citation": "Smyth and Goodman (1992)",
    "has": ["fixed_at_independence"]}) }}
{{ caller({"name": "mutual_information", "value": "(g11 + g00) + (g10 + g01)", "over": "n * ln(2e0)",
    "range": "0..1", "at_independence": "0", "citation": "Shannon (1948)",
    "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence"]}) }}
{{ caller({"name": "normalized_mutual_information", "value": "(g11 + g00) + (g10 + g01)", "over": "least(hr, hc)",
    "range": "0..1", "at_independence": "0", "aliases": ["mutualInformation"],
    "citation": "Tan, Kumar and Srivastava (2002)",
    "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence"]}) }}
{{ caller({"name": "goodman_kruskal_lambda", "value": "greatest(f11, f10) + greatest(f01, f00) - greatest(c1, c0)",
    "over": "least(c1, c0)",
    "range": "0..1", "at_independence": "0", "aliases": ["lambda"], "citation": "Goodman and Kruskal (1954)",
    "has": ["inversion_invariant", "fixed_at_independence"]}) }}
{{ caller({"name": "goodman_kruskal_lambda_symmetric",
    "value": "greatest(f11, f10) + greatest(f01, f00) + greatest(f11, f01) + greatest(f10, f00) - greatest(c1, c0) - greatest(r1, r0)",
    "over": "least(c1, c0) + least(r1, r0)",
    "range": "0..1", "at_independence": "0", "citation": "Goodman and Kruskal (1954)",
    "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence"]}) }}
{{ caller({"name": "relative_risk", "value": "f11 * r0", "over": "f01 * r1",
    "range": "0..inf", "at_independence": "1", "aliases": ["relativeRisk"], "citation": "Cornfield (1951)",
    "has": ["fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "difference_of_confidence", "value": "d", "over": "r1 * r0",
    "range": "-1..1", "at_independence": "0", "aliases": ["doc"], "citation": "Hofmann and Wilhelm (2001)",
    "has": ["inversion_invariant", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "importance", "value": "log10((f11 + 1) * (r0 + 2) / ((f01 + 1) * (r1 + 2)))",
    "range": "-inf..inf", "at_independence": "about 0", "citation": "Microsoft Analysis Services (2005)",
    "has": ["rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "chi_squared", "value": "n * d * d", "over": "(r1 * r0) * (c1 * c0)",
    "range": "0..n", "at_independence": "0", "aliases": ["chiSquared"], "citation": "Pearson (1900)",
    "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence"]}) }}
{{ caller({"name": "chi_squared_p", "value": "erfc(sqrt(chi_squared / 2))", "sql": "chi_squared_p_sql",
    "range": "0..1", "at_independence": "1", "citation": "Pearson (1900); Fisher (1922)",
    "lower_is_stronger": true, "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence"]}) }}
{{ caller({"name": "fisher_p", "value": "Pr(X >= f11)", "sql": "fisher_p_sql",
    "range": "0..1", "at_independence": "about 0.5 or more", "aliases": ["fishersExactTest"],
    "citation": "Fisher (1935)", "lower_is_stronger": true, "has": ["is_symmetric", "inversion_invariant"]}) }}
{{ caller({"name": "fisher_log10_p", "value": "log10(Pr(X >= f11))", "sql": "fisher_log10_p_sql",
    "range": "-inf..0", "at_independence": "about -0.3 or more", "citation": "Fisher (1935)",
    "lower_is_stronger": true, "has": ["is_symmetric", "inversion_invariant"]}) }}
{{ caller({"name": "fisher_p_negative", "value": "Pr(X <= f11)", "sql": "fisher_p_negative_sql",
    "range": "0..1", "at_independence": "about 0.5 or more", "citation": "Fisher (1935)",
    "has": ["is_symmetric", "inversion_invariant", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "hyper_confidence", "value": "Pr(X < f11)", "sql": "hyper_confidence_sql",
    "range": "0..1", "at_independence": "about 0.5 or less", "aliases": ["hyperConfidence"],
    "citation": "Hahsler and Hornik (2007)",
    "has": ["is_symmetric", "inversion_invariant", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "hyper_lift", "value": "f11", "over": "q99",
    "range": "0..inf", "at_independence": "1 or less", "aliases": ["hyperLift"],
    "citation": "Hahsler and Hornik (2007)", "has": ["is_symmetric", "rises_with_support"]}) }}
{{ caller({"name": "standardized_lift", "value": "f11 - greatest(f11 - f00, 1)",
    "over": "least(r1, c1) - greatest(f11 - f00, 1)",
    "range": "0..1 (down to -inf if f11 = 0)", "at_independence": "varies", "aliases": ["stdLift"],
    "citation": "McNicholas, Murphy and O'Regan (2008)", "has": ["is_symmetric", "rises_with_support"]}) }}
{{ caller({"name": "varying_rates_liaison", "value": "d", "over": "r1 * c1",
    "range": "-1..inf", "at_independence": "0", "aliases": ["varyingLiaison"],
    "citation": "Bernard and Charron (1996)",
    "has": ["is_symmetric", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "relative_linkage_disequilibrium", "value": "abs(d)",
    "over": "case when d > 0 then least(r1 * c0, r0 * c1) else least(r1 * c1, r0 * c0) end",
    "range": "0..1", "at_independence": "0", "aliases": ["RLD"],
    "citation": "Lewontin (1964); Kenett and Salini (2008)",
    "has": ["is_symmetric", "inversion_invariant", "fixed_at_independence"]}) }}
{{ caller({"name": "lerman", "value": "d", "over": "sqrt(n * (r1 * c1))",
    "range": "-inf..inf", "at_independence": "0", "citation": "Lerman (1981)",
    "has": ["is_symmetric", "fixed_at_independence", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "implication_index", "value": "0 - d", "over": "sqrt(n * (r1 * c0))",
    "range": "-inf..inf", "at_independence": "0", "aliases": ["implicationIndex"],
    "citation": "Lerman, Gras and Rostam (1981)", "lower_is_stronger": true, "has": ["fixed_at_independence"]}) }}
{{ caller({"name": "causal_support", "value": "f11 + f00", "over": "n",
    "range": "0..1", "at_independence": "varies", "aliases": ["casualSupport"], "citation": "Kodratoff (2001)",
    "has": ["is_symmetric", "inversion_invariant", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "causal_confidence", "value": "f11 * c0 + f00 * r1", "over": "2 * r1 * c0",
    "range": "0..1", "at_independence": "(P(B) + 1 - P(A)) / 2", "aliases": ["casualConfidence"],
    "citation": "Kodratoff (2001)", "has": ["rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "confirmed_confidence", "value": "f11 - f10", "over": "r1",
    "range": "-1..1", "at_independence": "2 P(B) - 1", "aliases": ["confirmedConfidence"],
    "citation": "Kodratoff (2001)", "has": ["null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "example_counterexample_rate", "value": "f11 - f10", "over": "f11",
    "range": "-inf..1", "at_independence": "2 - 1 / P(B)", "aliases": ["counterexample"],
    "citation": "Geng and Hamilton (2006), a survey", "has": ["null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "least_contradiction", "value": "f11 - f10", "over": "c1",
    "range": "-inf..1", "at_independence": "varies", "aliases": ["leastContradiction"],
    "citation": "Azé and Kodratoff (2002)", "has": ["null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "sebag_schoenauer", "value": "f11", "over": "f10",
    "range": "0..inf", "at_independence": "P(B) / (1 - P(B))", "aliases": ["sebag"],
    "citation": "Sebag and Schoenauer (1988)", "has": ["null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "ralambondrainy", "value": "f10", "over": "n",
    "range": "0..1", "at_independence": "P(A) (1 - P(B))", "citation": "Ralambondrainy (1991)",
    "lower_is_stronger": true}) }}
{{ caller({"name": "rule_power_factor", "value": "f11 * f11", "over": "n * r1",
    "range": "0..1", "at_independence": "P(A) P(B) P(B)", "aliases": ["rulePowerFactor"],
    "citation": "Ochin, Kumar and Joshi (2016)", "has": ["rises_with_support"]}) }}
{{ caller({"name": "confidence_low", "value": "lower 95% bound, Wilson's", "sql": "confidence_bound", "side": -1,
    "range": "0..1", "at_independence": "varies", "citation": "Wilson (1927)",
    "has": ["null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "confidence_high", "value": "upper 95% bound, Wilson's", "sql": "confidence_bound", "side": 1,
    "range": "0..1", "at_independence": "varies", "citation": "Wilson (1927)",
    "has": ["null_invariant", "rises_with_support"]}) }}
{{ caller({"name": "lift_low", "value": "lower 95% bound, by the delta method on its logarithm", "sql": "lift_bound", "side": -1,
    "range": "0..inf", "at_independence": "varies",
    "has": ["is_symmetric", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "lift_high", "value": "upper 95% bound, by the delta method on its logarithm", "sql": "lift_bound", "side": 1,
    "range": "0..inf", "at_independence": "varies",
    "has": ["is_symmetric", "falls_with_margins"]}) }}
{{ caller({"name": "odds_ratio_low", "value": "lower 95% bound, Woolf's", "sql": "odds_ratio_bound", "side": -1,
    "range": "0..inf", "at_independence": "varies", "citation": "Woolf (1955)",
    "has": ["is_symmetric", "inversion_invariant", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "odds_ratio_high", "value": "upper 95% bound, Woolf's", "sql": "odds_ratio_bound", "side": 1,
    "range": "0..inf", "at_independence": "varies", "citation": "Woolf (1955)",
    "has": ["is_symmetric", "inversion_invariant", "rises_with_support", "falls_with_margins"]}) }}
{{ caller({"name": "improvement", "value": "f11 / nullif(r1, 0) - shorter_confidence",
    "range": "-1..1", "at_independence": "0 for one item", "citation": "Bayardo, Agrawal and Gunopulos (1999)"}) }}
{{ caller({"name": "lift_increase", "value": "f11 / nullif(r1, 0)", "over": "shorter_confidence",
    "range": "0..inf", "at_independence": "1 for one item", "aliases": ["LIC", "boost"],
    "citation": "López and others (2014)"}) }}
{%- endmacro %}
