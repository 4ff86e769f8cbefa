SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.lines (
    basket integer,
    item text
);
CREATE TABLE public.shop_itemset_data (
    id integer,
    parent integer,
    code integer,
    segment integer,
    items text[],
    length integer,
    fits_consequent boolean,
    support_count bigint,
    n bigint
);
CREATE TABLE public.shop_rule_data (
    itemset_id integer,
    antecedent_id integer,
    consequent_id integer,
    support_count bigint
);
CREATE TABLE public.shop_total_data (
    segment integer,
    n bigint,
    min_count bigint,
    min_confidence double precision,
    n_possible_rules double precision
);
CREATE VIEW public.shop_agreement AS
 SELECT segment_sums.min_count,
    names_a.name AS measure_a,
    names_b.name AS measure_b,
    segment_sums.n_rules,
    (segment_sums.products[(((names_a.number - 1) * 2) + names_b.number)] / NULLIF(sqrt((segment_sums.products[(((names_a.number - 1) * 3) + 1)] * segment_sums.products[(((names_b.number - 1) * 3) + 1)])), (0)::double precision)) AS spearman
   FROM ((( SELECT ranks.min_count,
            count(*) AS n_rules,
            ARRAY[sum((ranks.rank_1 * ranks.rank_1)), sum((ranks.rank_1 * ranks.rank_2)), sum((ranks.rank_1 * ranks.rank_2)), sum((ranks.rank_2 * ranks.rank_2))] AS products
           FROM ( SELECT thresholds.segment,
                    thresholds.min_count,
                    ((((rank() OVER by_1 + count(*) OVER by_1) - count(*) OVER (PARTITION BY thresholds.segment, thresholds.min_count)) - 1))::double precision AS rank_1,
                    ((((rank() OVER by_2 + count(*) OVER by_2) - count(*) OVER (PARTITION BY thresholds.segment, thresholds.min_count)) - 1))::double precision AS rank_2
                   FROM (( SELECT terms_1.segment,
                            terms_1.f11 AS rule_count,
                                CASE
                                    WHEN ((terms_1.r1 * terms_1.c1) <> (0)::double precision) THEN ((terms_1.n * terms_1.f11) / (terms_1.r1 * terms_1.c1))
                                    ELSE (NULLIF(sign((terms_1.n * terms_1.f11)), (0)::double precision) * 'Infinity'::double precision)
                                END AS m1,
                            (terms_1.d / NULLIF(sqrt(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0))), (0)::double precision)) AS m2
                           FROM ( SELECT cells.segment,
                                    cells.shorter_confidence,
                                    cells.is_generator,
                                    (cells.f11)::double precision AS f11,
                                    ((((cells.f11 + cells.f10) + cells.f01) + cells.f00))::double precision AS n,
                                    ((cells.f11 + cells.f10))::double precision AS r1,
                                    ((cells.f01 + cells.f00))::double precision AS r0,
                                    ((cells.f11 + cells.f01))::double precision AS c1,
                                    ((cells.f10 + cells.f00))::double precision AS c0,
CASE
 WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
 ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
END AS d
                                   FROM ( SELECT a.items AS antecedent,
    c.items AS consequent,
    r.support_count AS f11,
    (a.support_count - r.support_count) AS f10,
    (c.support_count - r.support_count) AS f01,
    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
    a.segment,
    shorter.shorter_confidence,
    generators.is_generator
   FROM ((((public.shop_rule_data r
     JOIN public.shop_itemset_data a ON ((a.id = r.antecedent_id)))
     JOIN public.shop_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
     LEFT JOIN ( WITH RECURSIVE edges AS MATERIALIZED (
     SELECT whole.id AS itemset,
        whole.support_count,
        whole.dropped,
        COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
        COALESCE(subsets.support_count, whole.n) AS subset_count
       FROM (( SELECT shop_itemset_data.id,
          shop_itemset_data.segment,
          shop_itemset_data.support_count,
          shop_itemset_data.n,
          shop_itemset_data.items,
          elements.dropped,
          (elements.place)::integer AS place
         FROM (public.shop_itemset_data
           CROSS JOIN LATERAL unnest(shop_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
         LEFT JOIN public.shop_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))
    ), grown(itemset, antecedent_id, consequent_id, confidence, shorter_confidence) AS (
     SELECT shop_itemset_data.id,
        ('-1'::integer - shop_itemset_data.segment) AS "?column?",
        shop_itemset_data.id,
        ((shop_itemset_data.support_count)::double precision / (NULLIF(shop_itemset_data.n, 0))::double precision) AS "?column?",
        (0)::double precision AS float8
       FROM public.shop_itemset_data
      WHERE (shop_itemset_data.id IN ( SELECT shop_rule_data.consequent_id
         FROM public.shop_rule_data))
    UNION ALL
     SELECT wholes.itemset,
        antecedents.itemset,
        shorter_1.consequent_id,
        ((max(wholes.support_count))::double precision / (NULLIF(max(antecedents.support_count), 0))::double precision),
        max(GREATEST(shorter_1.confidence, shorter_1.shorter_confidence)) AS max
       FROM ((( SELECT grown_1.itemset,
          grown_1.antecedent_id,
          grown_1.consequent_id,
          grown_1.confidence,
          grown_1.shorter_confidence
         FROM grown grown_1) shorter_1
         JOIN edges wholes ON ((wholes.subset = shorter_1.itemset)))
         LEFT JOIN edges antecedents ON (((antecedents.subset = shorter_1.antecedent_id) AND (antecedents.dropped = wholes.dropped))))
      GROUP BY wholes.itemset, antecedents.itemset, shorter_1.consequent_id
    )
   SELECT grown.antecedent_id,
      grown.consequent_id,
      max(grown.shorter_confidence) AS shorter_confidence
     FROM grown
    GROUP BY grown.antecedent_id, grown.consequent_id) shorter ON (((shorter.antecedent_id = r.antecedent_id) AND (shorter.consequent_id = r.consequent_id))))
     LEFT JOIN ( SELECT edges.itemset,
      (min((edges.subset_count - edges.support_count)) > 0) AS is_generator
     FROM ( SELECT whole.id AS itemset,
        whole.support_count,
        whole.dropped,
        COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
        COALESCE(subsets.support_count, whole.n) AS subset_count
       FROM (( SELECT shop_itemset_data.id,
          shop_itemset_data.segment,
          shop_itemset_data.support_count,
          shop_itemset_data.n,
          shop_itemset_data.items,
          elements.dropped,
          (elements.place)::integer AS place
         FROM (public.shop_itemset_data
           CROSS JOIN LATERAL unnest(shop_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
         LEFT JOIN public.shop_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
    GROUP BY edges.itemset) generators ON ((generators.itemset = r.antecedent_id)))) cells) terms_1) rules
                     JOIN ( SELECT totals.segment,
                            (totals.min_count * factors.factor) AS min_count
                           FROM (public.shop_total_data totals
                             CROSS JOIN ( VALUES (1), (2), (5), (10), (20), (50), (100)) factors(factor))
                          WHERE ((totals.min_count * factors.factor) <= totals.n)) thresholds ON (((thresholds.segment = rules.segment) AND (rules.rule_count >= (thresholds.min_count)::double precision))))
                  WHERE ((rules.m1 IS NOT NULL) AND (rules.m2 IS NOT NULL))
                  WINDOW by_1 AS (PARTITION BY thresholds.segment, thresholds.min_count ORDER BY rules.m1), by_2 AS (PARTITION BY thresholds.segment, thresholds.min_count ORDER BY rules.m2)) ranks
          GROUP BY ranks.segment, ranks.min_count
         HAVING (count(*) > 1)) segment_sums
     CROSS JOIN ( VALUES (1,'lift'::text), (2,'phi'::text)) names_a(number, name))
     CROSS JOIN ( VALUES (1,'lift'::text), (2,'phi'::text)) names_b(number, name))
  WHERE (names_a.number <> names_b.number);
CREATE VIEW public.shop_contingency AS
 SELECT tables.antecedent,
    tables.consequent,
    tables.f11,
    tables.f10,
    tables.f01,
    tables.f00,
    tables.n
   FROM ( SELECT a.items AS antecedent,
            c.items AS consequent,
            r.support_count AS f11,
            (a.support_count - r.support_count) AS f10,
            (c.support_count - r.support_count) AS f01,
            (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
            a.n
           FROM ((public.shop_rule_data r
             JOIN public.shop_itemset_data a ON ((a.id = r.antecedent_id)))
             JOIN public.shop_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables;
CREATE VIEW public.shop_is AS
 SELECT terms_1.antecedent,
    terms_1.consequent,
    terms_1.whole_f11 AS f11,
    terms_1.whole_f10 AS f10,
    terms_1.whole_f01 AS f01,
    terms_1.whole_f00 AS f00,
    (terms_1.f11 / NULLIF(sqrt((terms_1.r1 * terms_1.c1)), (0)::double precision)) AS cosine,
        CASE
            WHEN (terms_1.d > (0)::double precision) THEN 'positive'::text
            WHEN (terms_1.d < (0)::double precision) THEN 'negative'::text
            ELSE 'independent'::text
        END AS correlation,
    (((terms_1.n * terms_1.d) * terms_1.d) / NULLIF(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0)), (0)::double precision)) AS chi_squared
   FROM ( SELECT cells.antecedent,
            cells.consequent,
            cells.f11 AS whole_f11,
            cells.f10 AS whole_f10,
            cells.f01 AS whole_f01,
            cells.f00 AS whole_f00,
            (cells.f11)::double precision AS f11,
            (cells.f10)::double precision AS f10,
            (cells.f01)::double precision AS f01,
            (cells.f00)::double precision AS f00,
            ((((cells.f11 + cells.f10) + cells.f01) + cells.f00))::double precision AS n,
            ((cells.f11 + cells.f10))::double precision AS r1,
            ((cells.f01 + cells.f00))::double precision AS r0,
            ((cells.f11 + cells.f01))::double precision AS c1,
            ((cells.f10 + cells.f00))::double precision AS c0,
                CASE
                    WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
                    ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
                END AS d
           FROM ( SELECT a.items AS antecedent,
                    c.items AS consequent,
                    r.support_count AS f11,
                    (a.support_count - r.support_count) AS f10,
                    (c.support_count - r.support_count) AS f01,
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00
                   FROM ((public.shop_rule_data r
                     JOIN public.shop_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.shop_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.shop_itemsets AS
 SELECT itemsets.items,
    itemsets.length,
    itemsets.support_count,
    ((itemsets.support_count)::double precision / (NULLIF(itemsets.n, 0))::double precision) AS support,
    (COALESCE(supersets.largest_count, (0)::bigint) < itemsets.support_count) AS is_closed,
    (supersets.largest_count IS NULL) AS is_maximal,
    generators.is_generator,
    ((itemsets.support_count)::double precision / (NULLIF(members.largest_count, 0))::double precision) AS all_confidence,
    ((members.smallest_count)::double precision / (NULLIF(members.largest_count, 0))::double precision) AS cross_support_ratio,
        CASE
            WHEN (itemsets.support_count > 0) THEN exp((ln(((itemsets.support_count)::double precision / (itemsets.n)::double precision)) - members.ln_expected))
            WHEN (members.smallest_count > 0) THEN (0)::double precision
            ELSE NULL::double precision
        END AS lift
   FROM (((public.shop_itemset_data itemsets
     LEFT JOIN ( SELECT edges.subset,
            max(edges.support_count) AS largest_count
           FROM ( SELECT whole.id AS itemset,
                    whole.support_count,
                    whole.dropped,
                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                    COALESCE(subsets.support_count, whole.n) AS subset_count
                   FROM (( SELECT shop_itemset_data.id,
                            shop_itemset_data.segment,
                            shop_itemset_data.support_count,
                            shop_itemset_data.n,
                            shop_itemset_data.items,
                            elements.dropped,
                            (elements.place)::integer AS place
                           FROM (public.shop_itemset_data
                             CROSS JOIN LATERAL unnest(shop_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                     LEFT JOIN public.shop_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
          GROUP BY edges.subset) supersets ON ((supersets.subset = itemsets.id)))
     LEFT JOIN ( SELECT edges.itemset,
            (min((edges.subset_count - edges.support_count)) > 0) AS is_generator
           FROM ( SELECT whole.id AS itemset,
                    whole.support_count,
                    whole.dropped,
                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                    COALESCE(subsets.support_count, whole.n) AS subset_count
                   FROM (( SELECT shop_itemset_data.id,
                            shop_itemset_data.segment,
                            shop_itemset_data.support_count,
                            shop_itemset_data.n,
                            shop_itemset_data.items,
                            elements.dropped,
                            (elements.place)::integer AS place
                           FROM (public.shop_itemset_data
                             CROSS JOIN LATERAL unnest(shop_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                     LEFT JOIN public.shop_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
          GROUP BY edges.itemset) generators ON ((generators.itemset = itemsets.id)))
     LEFT JOIN ( SELECT members_1.id,
            min(singles.support_count) AS smallest_count,
            max(singles.support_count) AS largest_count,
            sum(ln(((NULLIF(singles.support_count, 0))::double precision / (GREATEST(singles.n, (1)::bigint))::double precision))) AS ln_expected
           FROM (( SELECT members_2.id,
                    singles_1.id AS code
                   FROM (( SELECT itemsets_1.id,
                            itemsets_1.segment,
                            unnest(itemsets_1.items) AS item
                           FROM public.shop_itemset_data itemsets_1) members_2
                     JOIN public.shop_itemset_data singles_1 ON (((singles_1.length = 1) AND (singles_1.segment = members_2.segment) AND (singles_1.items[1] = members_2.item))))) members_1
             JOIN public.shop_itemset_data singles ON ((singles.id = members_1.code)))
          GROUP BY members_1.id) members ON ((members.id = itemsets.id)));
CREATE VIEW public.shop_lift AS
 SELECT terms_1.antecedent,
    terms_1.consequent,
    terms_1.whole_f11 AS f11,
    terms_1.whole_f10 AS f10,
    terms_1.whole_f01 AS f01,
    terms_1.whole_f00 AS f00,
        CASE
            WHEN ((terms_1.r1 * terms_1.c1) <> (0)::double precision) THEN ((terms_1.n * terms_1.f11) / (terms_1.r1 * terms_1.c1))
            ELSE (NULLIF(sign((terms_1.n * terms_1.f11)), (0)::double precision) * 'Infinity'::double precision)
        END AS lift,
        CASE
            WHEN (terms_1.d > (0)::double precision) THEN 'positive'::text
            WHEN (terms_1.d < (0)::double precision) THEN 'negative'::text
            ELSE 'independent'::text
        END AS correlation,
    (((terms_1.n * terms_1.d) * terms_1.d) / NULLIF(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0)), (0)::double precision)) AS chi_squared
   FROM ( SELECT cells.antecedent,
            cells.consequent,
            cells.f11 AS whole_f11,
            cells.f10 AS whole_f10,
            cells.f01 AS whole_f01,
            cells.f00 AS whole_f00,
            (cells.f11)::double precision AS f11,
            (cells.f10)::double precision AS f10,
            (cells.f01)::double precision AS f01,
            (cells.f00)::double precision AS f00,
            ((((cells.f11 + cells.f10) + cells.f01) + cells.f00))::double precision AS n,
            ((cells.f11 + cells.f10))::double precision AS r1,
            ((cells.f01 + cells.f00))::double precision AS r0,
            ((cells.f11 + cells.f01))::double precision AS c1,
            ((cells.f10 + cells.f00))::double precision AS c0,
                CASE
                    WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
                    ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
                END AS d
           FROM ( SELECT a.items AS antecedent,
                    c.items AS consequent,
                    r.support_count AS f11,
                    (a.support_count - r.support_count) AS f10,
                    (c.support_count - r.support_count) AS f01,
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00
                   FROM ((public.shop_rule_data r
                     JOIN public.shop_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.shop_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.shop_measures AS
 SELECT terms_1.antecedent,
    terms_1.consequent,
    terms_1.whole_f11 AS f11,
    terms_1.whole_f10 AS f10,
    terms_1.whole_f01 AS f01,
    terms_1.whole_f00 AS f00,
    (terms_1.f11)::bigint AS support_count,
    (terms_1.f11 / NULLIF(terms_1.n, (0)::double precision)) AS support,
    (terms_1.r1 / NULLIF(terms_1.n, (0)::double precision)) AS antecedent_support,
    (terms_1.c1 / NULLIF(terms_1.n, (0)::double precision)) AS consequent_support,
    (terms_1.f11 / NULLIF(terms_1.r1, (0)::double precision)) AS confidence,
        CASE
            WHEN ((terms_1.r1 * terms_1.c1) <> (0)::double precision) THEN ((terms_1.n * terms_1.f11) / (terms_1.r1 * terms_1.c1))
            ELSE (NULLIF(sign((terms_1.n * terms_1.f11)), (0)::double precision) * 'Infinity'::double precision)
        END AS lift,
    (terms_1.d / NULLIF((terms_1.n * terms_1.n), (0)::double precision)) AS leverage,
        CASE
            WHEN ((terms_1.n * terms_1.f10) <> (0)::double precision) THEN ((terms_1.r1 * terms_1.c0) / (terms_1.n * terms_1.f10))
            ELSE (NULLIF(sign((terms_1.r1 * terms_1.c0)), (0)::double precision) * 'Infinity'::double precision)
        END AS conviction,
    (terms_1.d / NULLIF(sqrt(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0))), (0)::double precision)) AS phi,
        CASE
            WHEN ((terms_1.f10 * terms_1.f01) <> (0)::double precision) THEN ((terms_1.f11 * terms_1.f00) / (terms_1.f10 * terms_1.f01))
            ELSE (NULLIF(sign((terms_1.f11 * terms_1.f00)), (0)::double precision) * 'Infinity'::double precision)
        END AS odds_ratio,
    (terms_1.d / NULLIF(((terms_1.f11 * terms_1.f00) + (terms_1.f10 * terms_1.f01)), (0)::double precision)) AS yule_q,
    (terms_1.d / NULLIF((((terms_1.f11 * terms_1.f00) + (terms_1.f10 * terms_1.f01)) + ((2)::double precision * sqrt(((terms_1.f11 * terms_1.f00) * (terms_1.f10 * terms_1.f01))))), (0)::double precision)) AS yule_y,
    (((2)::double precision * terms_1.d) / NULLIF(((terms_1.r1 * terms_1.c0) + (terms_1.r0 * terms_1.c1)), (0)::double precision)) AS kappa,
    (terms_1.f11 / NULLIF(sqrt((terms_1.r1 * terms_1.c1)), (0)::double precision)) AS cosine,
    (terms_1.f11 / NULLIF(((terms_1.f11 + terms_1.f10) + terms_1.f01), (0)::double precision)) AS jaccard,
    (terms_1.f11 / NULLIF(GREATEST(terms_1.r1, terms_1.c1), (0)::double precision)) AS all_confidence,
    (terms_1.f11 / NULLIF(LEAST(terms_1.r1, terms_1.c1), (0)::double precision)) AS max_confidence,
    ((terms_1.f11 * (terms_1.r1 + terms_1.c1)) / NULLIF((((2)::double precision * terms_1.r1) * terms_1.c1), (0)::double precision)) AS kulczynski,
    (abs((terms_1.f10 - terms_1.f01)) / NULLIF(((terms_1.f11 + terms_1.f10) + terms_1.f01), (0)::double precision)) AS imbalance_ratio,
    (LEAST(terms_1.r1, terms_1.c1) / NULLIF(GREATEST(terms_1.r1, terms_1.c1), (0)::double precision)) AS cross_support_ratio,
        CASE
            WHEN (((terms_1.f10 + terms_1.f01) * ((terms_1.r1 * terms_1.c1) + (terms_1.r0 * terms_1.c0))) <> (0)::double precision) THEN (((terms_1.f11 + terms_1.f00) * ((terms_1.r1 * terms_1.c0) + (terms_1.r0 * terms_1.c1))) / ((terms_1.f10 + terms_1.f01) * ((terms_1.r1 * terms_1.c1) + (terms_1.r0 * terms_1.c0))))
            ELSE (NULLIF(sign(((terms_1.f11 + terms_1.f00) * ((terms_1.r1 * terms_1.c0) + (terms_1.r0 * terms_1.c1)))), (0)::double precision) * 'Infinity'::double precision)
        END AS collective_strength,
    (terms_1.d / NULLIF((terms_1.n * terms_1.r1), (0)::double precision)) AS added_value,
        CASE
            WHEN ((terms_1.r1 * terms_1.c0) <> (0)::double precision) THEN (terms_1.d / (terms_1.r1 * terms_1.c0))
            ELSE (NULLIF(sign(terms_1.d), (0)::double precision) * 'Infinity'::double precision)
        END AS certainty_factor,
    (terms_1.d / NULLIF((terms_1.r1 *
        CASE
            WHEN (terms_1.d >= (0)::double precision) THEN terms_1.c0
            ELSE terms_1.c1
        END), (0)::double precision)) AS certainty_factor_bounded,
    ((sqrt(terms_1.f11) * terms_1.d) / NULLIF(((sqrt(terms_1.n) * terms_1.n) * terms_1.r1), (0)::double precision)) AS klosgen,
    (terms_1.d / NULLIF(GREATEST((terms_1.f11 * terms_1.r0), (terms_1.f01 * terms_1.r1)), (0)::double precision)) AS zhang,
    ((terms_1.f11 + (1)::double precision) / NULLIF((terms_1.r1 + (2)::double precision), (0)::double precision)) AS laplace,
    ((((2)::double precision * terms_1.d) * terms_1.d) / NULLIF(((terms_1.n * terms_1.n) * GREATEST((terms_1.r1 * terms_1.r0), (1)::double precision)), (0)::double precision)) AS gini,
    ( SELECT ((terms_3.g11 + terms_3.g10) / NULLIF((terms_3.n * (ln('2'::numeric))::double precision), (0)::double precision)) AS value
           FROM ( SELECT terms_2.cell11,
                    terms_2.cell10,
                    terms_2.n,
                    terms_2.r1,
                    terms_2.c1,
                    terms_2.c0,
                    terms_2.d,
                    terms_2.v11,
                    terms_2.v10,
                        CASE
                            WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
                            ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g11,
                        CASE
                            WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
                            ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g10
                   FROM ( SELECT terms_1_1.cell11,
                            terms_1_1.cell10,
                            terms_1_1.n,
                            terms_1_1.r1,
                            terms_1_1.c1,
                            terms_1_1.c0,
                            terms_1_1.d,
                            (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell11) + (terms_1_1.r1 * terms_1_1.c1)), (1)::double precision)) AS v11,
                            ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell10) + (terms_1_1.r1 * terms_1_1.c0)), (1)::double precision)) AS v10
                           FROM ( SELECT (cells.cell11)::double precision AS cell11,
                                    (cells.cell10)::double precision AS cell10,
                                    ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
                                    ((cells.cell11 + cells.cell10))::double precision AS r1,
                                    ((cells.cell11 + cells.cell01))::double precision AS c1,
                                    ((cells.cell10 + cells.cell00))::double precision AS c0,
CASE
 WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
 ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
END AS d
                                   FROM ( SELECT counts.cell11,
    counts.cell10,
    counts.cell01,
    counts.cell00
   FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
                                 OFFSET 0) terms_1_1
                         OFFSET 0) terms_2
                 OFFSET 0) terms_3) AS j_measure,
    ( SELECT (((terms_3.g11 + terms_3.g00) + (terms_3.g10 + terms_3.g01)) / NULLIF((terms_3.n * (ln('2'::numeric))::double precision), (0)::double precision)) AS value
           FROM ( SELECT terms_2.cell11,
                    terms_2.cell10,
                    terms_2.cell01,
                    terms_2.cell00,
                    terms_2.n,
                    terms_2.r1,
                    terms_2.r0,
                    terms_2.c1,
                    terms_2.c0,
                    terms_2.d,
                    terms_2.v11,
                    terms_2.v10,
                    terms_2.v01,
                    terms_2.v00,
                        CASE
                            WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
                            ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g11,
                        CASE
                            WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
                            ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g10,
                        CASE
                            WHEN (abs(terms_2.v01) < (0.01)::double precision) THEN (terms_2.v01 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell01) * terms_2.v01) * terms_2.v01) * ((35)::double precision + ((terms_2.v01 * terms_2.v01) * ((21)::double precision + (((15)::double precision * terms_2.v01) * terms_2.v01))))) / (105)::double precision)))
                            ELSE ((terms_2.cell01 * ln((GREATEST((terms_2.n * terms_2.cell01), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c1), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g01,
                        CASE
                            WHEN (abs(terms_2.v00) < (0.01)::double precision) THEN (terms_2.v00 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell00) * terms_2.v00) * terms_2.v00) * ((35)::double precision + ((terms_2.v00 * terms_2.v00) * ((21)::double precision + (((15)::double precision * terms_2.v00) * terms_2.v00))))) / (105)::double precision)))
                            ELSE ((terms_2.cell00 * ln((GREATEST((terms_2.n * terms_2.cell00), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c0), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g00
                   FROM ( SELECT terms_1_1.cell11,
                            terms_1_1.cell10,
                            terms_1_1.cell01,
                            terms_1_1.cell00,
                            terms_1_1.n,
                            terms_1_1.r1,
                            terms_1_1.r0,
                            terms_1_1.c1,
                            terms_1_1.c0,
                            terms_1_1.d,
                            (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell11) + (terms_1_1.r1 * terms_1_1.c1)), (1)::double precision)) AS v11,
                            ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell10) + (terms_1_1.r1 * terms_1_1.c0)), (1)::double precision)) AS v10,
                            ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell01) + (terms_1_1.r0 * terms_1_1.c1)), (1)::double precision)) AS v01,
                            (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell00) + (terms_1_1.r0 * terms_1_1.c0)), (1)::double precision)) AS v00
                           FROM ( SELECT (cells.cell11)::double precision AS cell11,
                                    (cells.cell10)::double precision AS cell10,
                                    (cells.cell01)::double precision AS cell01,
                                    (cells.cell00)::double precision AS cell00,
                                    ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
                                    ((cells.cell11 + cells.cell10))::double precision AS r1,
                                    ((cells.cell01 + cells.cell00))::double precision AS r0,
                                    ((cells.cell11 + cells.cell01))::double precision AS c1,
                                    ((cells.cell10 + cells.cell00))::double precision AS c0,
CASE
 WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
 ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
END AS d
                                   FROM ( SELECT counts.cell11,
    counts.cell10,
    counts.cell01,
    counts.cell00
   FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
                                 OFFSET 0) terms_1_1
                         OFFSET 0) terms_2
                 OFFSET 0) terms_3) AS mutual_information,
    ( SELECT (((terms_3.g11 + terms_3.g00) + (terms_3.g10 + terms_3.g01)) / NULLIF(LEAST(terms_3.hr, terms_3.hc), (0)::double precision)) AS value
           FROM ( SELECT terms_2.cell11,
                    terms_2.cell10,
                    terms_2.cell01,
                    terms_2.cell00,
                    terms_2.n,
                    terms_2.r1,
                    terms_2.r0,
                    terms_2.c1,
                    terms_2.c0,
                    terms_2.d,
                    terms_2.v11,
                    terms_2.v10,
                    terms_2.v01,
                    terms_2.v00,
                    terms_2.hr,
                    terms_2.hc,
                        CASE
                            WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
                            ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g11,
                        CASE
                            WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
                            ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g10,
                        CASE
                            WHEN (abs(terms_2.v01) < (0.01)::double precision) THEN (terms_2.v01 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell01) * terms_2.v01) * terms_2.v01) * ((35)::double precision + ((terms_2.v01 * terms_2.v01) * ((21)::double precision + (((15)::double precision * terms_2.v01) * terms_2.v01))))) / (105)::double precision)))
                            ELSE ((terms_2.cell01 * ln((GREATEST((terms_2.n * terms_2.cell01), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c1), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g01,
                        CASE
                            WHEN (abs(terms_2.v00) < (0.01)::double precision) THEN (terms_2.v00 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell00) * terms_2.v00) * terms_2.v00) * ((35)::double precision + ((terms_2.v00 * terms_2.v00) * ((21)::double precision + (((15)::double precision * terms_2.v00) * terms_2.v00))))) / (105)::double precision)))
                            ELSE ((terms_2.cell00 * ln((GREATEST((terms_2.n * terms_2.cell00), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c0), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
                        END AS g00
                   FROM ( SELECT terms_1_1.cell11,
                            terms_1_1.cell10,
                            terms_1_1.cell01,
                            terms_1_1.cell00,
                            terms_1_1.n,
                            terms_1_1.r1,
                            terms_1_1.r0,
                            terms_1_1.c1,
                            terms_1_1.c0,
                            terms_1_1.d,
                            (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell11) + (terms_1_1.r1 * terms_1_1.c1)), (1)::double precision)) AS v11,
                            ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell10) + (terms_1_1.r1 * terms_1_1.c0)), (1)::double precision)) AS v10,
                            ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell01) + (terms_1_1.r0 * terms_1_1.c1)), (1)::double precision)) AS v01,
                            (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell00) + (terms_1_1.r0 * terms_1_1.c0)), (1)::double precision)) AS v00,
                            ((terms_1_1.r1 * ln((GREATEST(terms_1_1.n, (1)::double precision) / GREATEST(terms_1_1.r1, (1)::double precision)))) + (terms_1_1.r0 * ln((GREATEST(terms_1_1.n, (1)::double precision) / GREATEST(terms_1_1.r0, (1)::double precision))))) AS hr,
                            ((terms_1_1.c1 * ln((GREATEST(terms_1_1.n, (1)::double precision) / GREATEST(terms_1_1.c1, (1)::double precision)))) + (terms_1_1.c0 * ln((GREATEST(terms_1_1.n, (1)::double precision) / GREATEST(terms_1_1.c0, (1)::double precision))))) AS hc
                           FROM ( SELECT (cells.cell11)::double precision AS cell11,
                                    (cells.cell10)::double precision AS cell10,
                                    (cells.cell01)::double precision AS cell01,
                                    (cells.cell00)::double precision AS cell00,
                                    ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
                                    ((cells.cell11 + cells.cell10))::double precision AS r1,
                                    ((cells.cell01 + cells.cell00))::double precision AS r0,
                                    ((cells.cell11 + cells.cell01))::double precision AS c1,
                                    ((cells.cell10 + cells.cell00))::double precision AS c0,
CASE
 WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
 ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
END AS d
                                   FROM ( SELECT counts.cell11,
    counts.cell10,
    counts.cell01,
    counts.cell00
   FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
                                 OFFSET 0) terms_1_1
                         OFFSET 0) terms_2
                 OFFSET 0) terms_3) AS normalized_mutual_information,
    (((GREATEST(terms_1.f11, terms_1.f10) + GREATEST(terms_1.f01, terms_1.f00)) - GREATEST(terms_1.c1, terms_1.c0)) / NULLIF(LEAST(terms_1.c1, terms_1.c0), (0)::double precision)) AS goodman_kruskal_lambda,
    ((((((GREATEST(terms_1.f11, terms_1.f10) + GREATEST(terms_1.f01, terms_1.f00)) + GREATEST(terms_1.f11, terms_1.f01)) + GREATEST(terms_1.f10, terms_1.f00)) - GREATEST(terms_1.c1, terms_1.c0)) - GREATEST(terms_1.r1, terms_1.r0)) / NULLIF((LEAST(terms_1.c1, terms_1.c0) + LEAST(terms_1.r1, terms_1.r0)), (0)::double precision)) AS goodman_kruskal_lambda_symmetric,
        CASE
            WHEN ((terms_1.f01 * terms_1.r1) <> (0)::double precision) THEN ((terms_1.f11 * terms_1.r0) / (terms_1.f01 * terms_1.r1))
            ELSE (NULLIF(sign((terms_1.f11 * terms_1.r0)), (0)::double precision) * 'Infinity'::double precision)
        END AS relative_risk,
    (terms_1.d / NULLIF((terms_1.r1 * terms_1.r0), (0)::double precision)) AS difference_of_confidence,
    log10((((terms_1.f11 + (1)::double precision) * (terms_1.r0 + (2)::double precision)) / ((terms_1.f01 + (1)::double precision) * (terms_1.r1 + (2)::double precision)))) AS importance,
    (((terms_1.n * terms_1.d) * terms_1.d) / NULLIF(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0)), (0)::double precision)) AS chi_squared,
    ( SELECT
                CASE
                    WHEN (terms_3.z < (0.05)::double precision) THEN ((1)::double precision - ((terms_3.z * ((210)::double precision - ((terms_3.z * terms_3.z) * ((70)::double precision - ((terms_3.z * terms_3.z) * ((21)::double precision - (((5)::double precision * terms_3.z) * terms_3.z))))))) / ((105)::double precision * sqrt(pi()))))
                    WHEN (terms_3.z > (27.2)::double precision) THEN (0)::double precision
                    ELSE (exp((((- terms_3.z) * terms_3.z) + ln(((terms_3.z / pi()) * (((0.5)::double precision / (terms_3.z * terms_3.z)) + ( SELECT sum((exp((((- x.x) * x.x) / (4.0)::double precision)) / (((x.x * x.x) / (4.0)::double precision) + (terms_3.z * terms_3.z)))) AS sum
                       FROM unnest(ARRAY[(1)::double precision, (2)::double precision, (3)::double precision, (4)::double precision, (5)::double precision, (6)::double precision, (7)::double precision, (8)::double precision, (9)::double precision, (10)::double precision, (11)::double precision, (12)::double precision]) x(x))))))) +
                    CASE
                        WHEN (terms_3.z < ((2)::double precision * pi())) THEN ((2)::double precision / ((1)::double precision - exp((((4)::double precision * pi()) * terms_3.z))))
                        ELSE (0)::double precision
                    END)
                END AS value
           FROM ( SELECT terms_2.n,
                    terms_2.r1,
                    terms_2.r0,
                    terms_2.c1,
                    terms_2.c0,
                    terms_2.d,
                    terms_2.x2,
                    sqrt((terms_2.x2 / (2)::double precision)) AS z
                   FROM ( SELECT terms_1_1.n,
                            terms_1_1.r1,
                            terms_1_1.r0,
                            terms_1_1.c1,
                            terms_1_1.c0,
                            terms_1_1.d,
                            (((terms_1_1.n * terms_1_1.d) * terms_1_1.d) / NULLIF(((terms_1_1.r1 * terms_1_1.r0) * (terms_1_1.c1 * terms_1_1.c0)), (0)::double precision)) AS x2
                           FROM ( SELECT ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
                                    ((cells.cell11 + cells.cell10))::double precision AS r1,
                                    ((cells.cell01 + cells.cell00))::double precision AS r0,
                                    ((cells.cell11 + cells.cell01))::double precision AS c1,
                                    ((cells.cell10 + cells.cell00))::double precision AS c0,
CASE
 WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
 ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
END AS d
                                   FROM ( SELECT counts.cell11,
    counts.cell10,
    counts.cell01,
    counts.cell00
   FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
                                 OFFSET 0) terms_1_1
                         OFFSET 0) terms_2
                 OFFSET 0) terms_3) AS chi_squared_p,
    ( SELECT
                CASE
                    WHEN terms_5.is_upper THEN
                    CASE
                        WHEN (terms_5.ln_tail < ('-744'::integer)::double precision) THEN (0)::double precision
                        ELSE exp(terms_5.ln_tail)
                    END
                    ELSE ((1)::double precision - terms_5.p_beyond)
                END AS value
           FROM ( SELECT terms_4.cell11,
                    terms_4.cell10,
                    terms_4.cell01,
                    terms_4.cell00,
                    terms_4.n,
                    terms_4.r1,
                    terms_4.r0,
                    terms_4.c1,
                    terms_4.c0,
                    terms_4.d,
                    terms_4.v11,
                    terms_4.v10,
                    terms_4.v01,
                    terms_4.v00,
                    terms_4.is_upper,
                    terms_4.sd,
                    terms_4.g11,
                    terms_4.g10,
                    terms_4.g01,
                    terms_4.g00,
                    terms_4.fall_a,
                    terms_4.fall_b,
                    terms_4.rise_a,
                    terms_4.rise_b,
                    terms_4.beyond,
                    terms_4.ln_point,
                    LEAST((terms_4.ln_point + ln(((1)::double precision + terms_4.beyond))), (0)::double precision) AS ln_tail,
                        CASE
                            WHEN (terms_4.beyond = (0)::double precision) THEN (0)::double precision
                            ELSE
                            CASE
                                WHEN ((terms_4.ln_point + ln(terms_4.beyond)) < ('-744'::integer)::double precision) THEN (0)::double precision
                                ELSE exp((terms_4.ln_point + ln(terms_4.beyond)))
                            END
                        END AS p_beyond
                   FROM ( SELECT terms_3.cell11,
                            terms_3.cell10,
                            terms_3.cell01,
                            terms_3.cell00,
                            terms_3.n,
                            terms_3.r1,
                            terms_3.r0,
                            terms_3.c1,
                            terms_3.c0,
                            terms_3.d,
                            terms_3.v11,
                            terms_3.v10,
                            terms_3.v01,
                            terms_3.v00,
                            terms_3.is_upper,
                            terms_3.sd,
                            terms_3.g11,
                            terms_3.g10,
                            terms_3.g01,
                            terms_3.g00,
                            terms_3.fall_a,
                            terms_3.fall_b,
                            terms_3.rise_a,
                            terms_3.rise_b,
                            ( SELECT COALESCE(sum(terms.term), (0)::double precision) AS "coalesce"
                                   FROM ( SELECT steps.step,
    exp(GREATEST(sum(ln((((terms_3.fall_a - steps.j) * (terms_3.fall_b - steps.j)) / (((terms_3.rise_a + steps.j) + (1)::double precision) * ((terms_3.rise_b + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
   FROM ( SELECT steps_1.step,
      ((steps_1.step - 1))::double precision AS j
     FROM unnest(array_fill(true, ARRAY[(LEAST(terms_3.fall_a, terms_3.fall_b, ceil((((8)::double precision * terms_3.sd) + (16)::double precision)), ceil(((1)::double precision + ((36)::double precision / GREATEST((- ln(GREATEST((((terms_3.fall_a - (0)::double precision) * (terms_3.fall_b - (0)::double precision)) / (((terms_3.rise_a + (0)::double precision) + (1)::double precision) * ((terms_3.rise_b + (0)::double precision) + (1)::double precision))), (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision))), (0.000000001)::double precision))))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) AS beyond,
                                CASE
                                    WHEN (terms_3.sd = (0)::double precision) THEN (0)::double precision
                                    ELSE ((( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.r1, terms_3.r0, terms_3.c1, terms_3.c0]) x(x)) - ( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.n, terms_3.cell11, terms_3.cell10, terms_3.cell01, terms_3.cell00]) x(x))) - (((terms_3.g11 + terms_3.g10) + terms_3.g01) + terms_3.g00))
                                END AS ln_point
                           FROM ( SELECT terms_2.cell11,
                                    terms_2.cell10,
                                    terms_2.cell01,
                                    terms_2.cell00,
                                    terms_2.n,
                                    terms_2.r1,
                                    terms_2.r0,
                                    terms_2.c1,
                                    terms_2.c0,
                                    terms_2.d,
                                    terms_2.v11,
                                    terms_2.v10,
                                    terms_2.v01,
                                    terms_2.v00,
                                    terms_2.is_upper,
                                    terms_2.sd,
CASE
 WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
 ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g11,
CASE
 WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
 ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g10,
CASE
 WHEN (abs(terms_2.v01) < (0.01)::double precision) THEN (terms_2.v01 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell01) * terms_2.v01) * terms_2.v01) * ((35)::double precision + ((terms_2.v01 * terms_2.v01) * ((21)::double precision + (((15)::double precision * terms_2.v01) * terms_2.v01))))) / (105)::double precision)))
 ELSE ((terms_2.cell01 * ln((GREATEST((terms_2.n * terms_2.cell01), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c1), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g01,
CASE
 WHEN (abs(terms_2.v00) < (0.01)::double precision) THEN (terms_2.v00 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell00) * terms_2.v00) * terms_2.v00) * ((35)::double precision + ((terms_2.v00 * terms_2.v00) * ((21)::double precision + (((15)::double precision * terms_2.v00) * terms_2.v00))))) / (105)::double precision)))
 ELSE ((terms_2.cell00 * ln((GREATEST((terms_2.n * terms_2.cell00), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c0), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g00,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell10
 ELSE terms_2.cell11
END AS fall_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell01
 ELSE terms_2.cell00
END AS fall_b,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell11
 ELSE terms_2.cell10
END AS rise_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell00
 ELSE terms_2.cell01
END AS rise_b
                                   FROM ( SELECT terms_1_1.cell11,
    terms_1_1.cell10,
    terms_1_1.cell01,
    terms_1_1.cell00,
    terms_1_1.n,
    terms_1_1.r1,
    terms_1_1.r0,
    terms_1_1.c1,
    terms_1_1.c0,
    terms_1_1.d,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell11) + (terms_1_1.r1 * terms_1_1.c1)), (1)::double precision)) AS v11,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell10) + (terms_1_1.r1 * terms_1_1.c0)), (1)::double precision)) AS v10,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell01) + (terms_1_1.r0 * terms_1_1.c1)), (1)::double precision)) AS v01,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell00) + (terms_1_1.r0 * terms_1_1.c0)), (1)::double precision)) AS v00,
    ((terms_1_1.cell11 * terms_1_1.cell00) > ((terms_1_1.cell10 + (1)::double precision) * (terms_1_1.cell01 + (1)::double precision))) AS is_upper,
    sqrt((((terms_1_1.r1 * terms_1_1.r0) * (terms_1_1.c1 * terms_1_1.c0)) / GREATEST(((terms_1_1.n * terms_1_1.n) * terms_1_1.n), (1)::double precision))) AS sd
   FROM ( SELECT (cells.cell11)::double precision AS cell11,
      (cells.cell10)::double precision AS cell10,
      (cells.cell01)::double precision AS cell01,
      (cells.cell00)::double precision AS cell00,
      ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
      ((cells.cell11 + cells.cell10))::double precision AS r1,
      ((cells.cell01 + cells.cell00))::double precision AS r0,
      ((cells.cell11 + cells.cell01))::double precision AS c1,
      ((cells.cell10 + cells.cell00))::double precision AS c0,
    CASE
     WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
     ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
    END AS d
     FROM ( SELECT counts.cell11,
        counts.cell10,
        counts.cell01,
        counts.cell00
       FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
   OFFSET 0) terms_1_1
 OFFSET 0) terms_2
                                 OFFSET 0) terms_3
                         OFFSET 0) terms_4
                 OFFSET 0) terms_5) AS fisher_p,
    ( SELECT
                CASE
                    WHEN terms_5.is_upper THEN (terms_5.ln_tail / (ln('10'::numeric))::double precision)
                    WHEN (terms_5.p_beyond > (0.00001)::double precision) THEN log10(((1)::double precision - terms_5.p_beyond))
                    WHEN (terms_5.p_beyond > (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision) THEN (((- terms_5.p_beyond) * ((1)::double precision + (terms_5.p_beyond / (2)::double precision))) / (ln('10'::numeric))::double precision)
                    ELSE (0)::double precision
                END AS value
           FROM ( SELECT terms_4.cell11,
                    terms_4.cell10,
                    terms_4.cell01,
                    terms_4.cell00,
                    terms_4.n,
                    terms_4.r1,
                    terms_4.r0,
                    terms_4.c1,
                    terms_4.c0,
                    terms_4.d,
                    terms_4.v11,
                    terms_4.v10,
                    terms_4.v01,
                    terms_4.v00,
                    terms_4.is_upper,
                    terms_4.sd,
                    terms_4.g11,
                    terms_4.g10,
                    terms_4.g01,
                    terms_4.g00,
                    terms_4.fall_a,
                    terms_4.fall_b,
                    terms_4.rise_a,
                    terms_4.rise_b,
                    terms_4.beyond,
                    terms_4.ln_point,
                    LEAST((terms_4.ln_point + ln(((1)::double precision + terms_4.beyond))), (0)::double precision) AS ln_tail,
                        CASE
                            WHEN (terms_4.beyond = (0)::double precision) THEN (0)::double precision
                            ELSE
                            CASE
                                WHEN ((terms_4.ln_point + ln(terms_4.beyond)) < ('-744'::integer)::double precision) THEN (0)::double precision
                                ELSE exp((terms_4.ln_point + ln(terms_4.beyond)))
                            END
                        END AS p_beyond
                   FROM ( SELECT terms_3.cell11,
                            terms_3.cell10,
                            terms_3.cell01,
                            terms_3.cell00,
                            terms_3.n,
                            terms_3.r1,
                            terms_3.r0,
                            terms_3.c1,
                            terms_3.c0,
                            terms_3.d,
                            terms_3.v11,
                            terms_3.v10,
                            terms_3.v01,
                            terms_3.v00,
                            terms_3.is_upper,
                            terms_3.sd,
                            terms_3.g11,
                            terms_3.g10,
                            terms_3.g01,
                            terms_3.g00,
                            terms_3.fall_a,
                            terms_3.fall_b,
                            terms_3.rise_a,
                            terms_3.rise_b,
                            ( SELECT COALESCE(sum(terms.term), (0)::double precision) AS "coalesce"
                                   FROM ( SELECT steps.step,
    exp(GREATEST(sum(ln((((terms_3.fall_a - steps.j) * (terms_3.fall_b - steps.j)) / (((terms_3.rise_a + steps.j) + (1)::double precision) * ((terms_3.rise_b + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
   FROM ( SELECT steps_1.step,
      ((steps_1.step - 1))::double precision AS j
     FROM unnest(array_fill(true, ARRAY[(LEAST(terms_3.fall_a, terms_3.fall_b, ceil((((8)::double precision * terms_3.sd) + (16)::double precision)), ceil(((1)::double precision + ((36)::double precision / GREATEST((- ln(GREATEST((((terms_3.fall_a - (0)::double precision) * (terms_3.fall_b - (0)::double precision)) / (((terms_3.rise_a + (0)::double precision) + (1)::double precision) * ((terms_3.rise_b + (0)::double precision) + (1)::double precision))), (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision))), (0.000000001)::double precision))))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) AS beyond,
                                CASE
                                    WHEN (terms_3.sd = (0)::double precision) THEN (0)::double precision
                                    ELSE ((( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.r1, terms_3.r0, terms_3.c1, terms_3.c0]) x(x)) - ( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.n, terms_3.cell11, terms_3.cell10, terms_3.cell01, terms_3.cell00]) x(x))) - (((terms_3.g11 + terms_3.g10) + terms_3.g01) + terms_3.g00))
                                END AS ln_point
                           FROM ( SELECT terms_2.cell11,
                                    terms_2.cell10,
                                    terms_2.cell01,
                                    terms_2.cell00,
                                    terms_2.n,
                                    terms_2.r1,
                                    terms_2.r0,
                                    terms_2.c1,
                                    terms_2.c0,
                                    terms_2.d,
                                    terms_2.v11,
                                    terms_2.v10,
                                    terms_2.v01,
                                    terms_2.v00,
                                    terms_2.is_upper,
                                    terms_2.sd,
CASE
 WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
 ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g11,
CASE
 WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
 ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g10,
CASE
 WHEN (abs(terms_2.v01) < (0.01)::double precision) THEN (terms_2.v01 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell01) * terms_2.v01) * terms_2.v01) * ((35)::double precision + ((terms_2.v01 * terms_2.v01) * ((21)::double precision + (((15)::double precision * terms_2.v01) * terms_2.v01))))) / (105)::double precision)))
 ELSE ((terms_2.cell01 * ln((GREATEST((terms_2.n * terms_2.cell01), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c1), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g01,
CASE
 WHEN (abs(terms_2.v00) < (0.01)::double precision) THEN (terms_2.v00 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell00) * terms_2.v00) * terms_2.v00) * ((35)::double precision + ((terms_2.v00 * terms_2.v00) * ((21)::double precision + (((15)::double precision * terms_2.v00) * terms_2.v00))))) / (105)::double precision)))
 ELSE ((terms_2.cell00 * ln((GREATEST((terms_2.n * terms_2.cell00), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c0), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g00,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell10
 ELSE terms_2.cell11
END AS fall_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell01
 ELSE terms_2.cell00
END AS fall_b,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell11
 ELSE terms_2.cell10
END AS rise_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell00
 ELSE terms_2.cell01
END AS rise_b
                                   FROM ( SELECT terms_1_1.cell11,
    terms_1_1.cell10,
    terms_1_1.cell01,
    terms_1_1.cell00,
    terms_1_1.n,
    terms_1_1.r1,
    terms_1_1.r0,
    terms_1_1.c1,
    terms_1_1.c0,
    terms_1_1.d,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell11) + (terms_1_1.r1 * terms_1_1.c1)), (1)::double precision)) AS v11,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell10) + (terms_1_1.r1 * terms_1_1.c0)), (1)::double precision)) AS v10,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell01) + (terms_1_1.r0 * terms_1_1.c1)), (1)::double precision)) AS v01,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell00) + (terms_1_1.r0 * terms_1_1.c0)), (1)::double precision)) AS v00,
    ((terms_1_1.cell11 * terms_1_1.cell00) > ((terms_1_1.cell10 + (1)::double precision) * (terms_1_1.cell01 + (1)::double precision))) AS is_upper,
    sqrt((((terms_1_1.r1 * terms_1_1.r0) * (terms_1_1.c1 * terms_1_1.c0)) / GREATEST(((terms_1_1.n * terms_1_1.n) * terms_1_1.n), (1)::double precision))) AS sd
   FROM ( SELECT (cells.cell11)::double precision AS cell11,
      (cells.cell10)::double precision AS cell10,
      (cells.cell01)::double precision AS cell01,
      (cells.cell00)::double precision AS cell00,
      ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
      ((cells.cell11 + cells.cell10))::double precision AS r1,
      ((cells.cell01 + cells.cell00))::double precision AS r0,
      ((cells.cell11 + cells.cell01))::double precision AS c1,
      ((cells.cell10 + cells.cell00))::double precision AS c0,
    CASE
     WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
     ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
    END AS d
     FROM ( SELECT counts.cell11,
        counts.cell10,
        counts.cell01,
        counts.cell00
       FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
   OFFSET 0) terms_1_1
 OFFSET 0) terms_2
                                 OFFSET 0) terms_3
                         OFFSET 0) terms_4
                 OFFSET 0) terms_5) AS fisher_log10_p,
    ( SELECT
                CASE
                    WHEN terms_5.is_upper THEN ((1)::double precision - terms_5.p_beyond)
                    ELSE
                    CASE
                        WHEN (terms_5.ln_tail < ('-744'::integer)::double precision) THEN (0)::double precision
                        ELSE exp(terms_5.ln_tail)
                    END
                END AS value
           FROM ( SELECT terms_4.cell11,
                    terms_4.cell10,
                    terms_4.cell01,
                    terms_4.cell00,
                    terms_4.n,
                    terms_4.r1,
                    terms_4.r0,
                    terms_4.c1,
                    terms_4.c0,
                    terms_4.d,
                    terms_4.v11,
                    terms_4.v10,
                    terms_4.v01,
                    terms_4.v00,
                    terms_4.is_upper,
                    terms_4.sd,
                    terms_4.g11,
                    terms_4.g10,
                    terms_4.g01,
                    terms_4.g00,
                    terms_4.fall_a,
                    terms_4.fall_b,
                    terms_4.rise_a,
                    terms_4.rise_b,
                    terms_4.beyond,
                    terms_4.ln_point,
                    LEAST((terms_4.ln_point + ln(((1)::double precision + terms_4.beyond))), (0)::double precision) AS ln_tail,
                        CASE
                            WHEN (terms_4.beyond = (0)::double precision) THEN (0)::double precision
                            ELSE
                            CASE
                                WHEN ((terms_4.ln_point + ln(terms_4.beyond)) < ('-744'::integer)::double precision) THEN (0)::double precision
                                ELSE exp((terms_4.ln_point + ln(terms_4.beyond)))
                            END
                        END AS p_beyond
                   FROM ( SELECT terms_3.cell11,
                            terms_3.cell10,
                            terms_3.cell01,
                            terms_3.cell00,
                            terms_3.n,
                            terms_3.r1,
                            terms_3.r0,
                            terms_3.c1,
                            terms_3.c0,
                            terms_3.d,
                            terms_3.v11,
                            terms_3.v10,
                            terms_3.v01,
                            terms_3.v00,
                            terms_3.is_upper,
                            terms_3.sd,
                            terms_3.g11,
                            terms_3.g10,
                            terms_3.g01,
                            terms_3.g00,
                            terms_3.fall_a,
                            terms_3.fall_b,
                            terms_3.rise_a,
                            terms_3.rise_b,
                            ( SELECT COALESCE(sum(terms.term), (0)::double precision) AS "coalesce"
                                   FROM ( SELECT steps.step,
    exp(GREATEST(sum(ln((((terms_3.fall_a - steps.j) * (terms_3.fall_b - steps.j)) / (((terms_3.rise_a + steps.j) + (1)::double precision) * ((terms_3.rise_b + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
   FROM ( SELECT steps_1.step,
      ((steps_1.step - 1))::double precision AS j
     FROM unnest(array_fill(true, ARRAY[(LEAST(terms_3.fall_a, terms_3.fall_b, ceil((((8)::double precision * terms_3.sd) + (16)::double precision)), ceil(((1)::double precision + ((36)::double precision / GREATEST((- ln(GREATEST((((terms_3.fall_a - (0)::double precision) * (terms_3.fall_b - (0)::double precision)) / (((terms_3.rise_a + (0)::double precision) + (1)::double precision) * ((terms_3.rise_b + (0)::double precision) + (1)::double precision))), (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision))), (0.000000001)::double precision))))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) AS beyond,
                                CASE
                                    WHEN (terms_3.sd = (0)::double precision) THEN (0)::double precision
                                    ELSE ((( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.r1, terms_3.r0, terms_3.c1, terms_3.c0]) x(x)) - ( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.n, terms_3.cell11, terms_3.cell10, terms_3.cell01, terms_3.cell00]) x(x))) - (((terms_3.g11 + terms_3.g10) + terms_3.g01) + terms_3.g00))
                                END AS ln_point
                           FROM ( SELECT terms_2.cell11,
                                    terms_2.cell10,
                                    terms_2.cell01,
                                    terms_2.cell00,
                                    terms_2.n,
                                    terms_2.r1,
                                    terms_2.r0,
                                    terms_2.c1,
                                    terms_2.c0,
                                    terms_2.d,
                                    terms_2.v11,
                                    terms_2.v10,
                                    terms_2.v01,
                                    terms_2.v00,
                                    terms_2.is_upper,
                                    terms_2.sd,
CASE
 WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
 ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g11,
CASE
 WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
 ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g10,
CASE
 WHEN (abs(terms_2.v01) < (0.01)::double precision) THEN (terms_2.v01 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell01) * terms_2.v01) * terms_2.v01) * ((35)::double precision + ((terms_2.v01 * terms_2.v01) * ((21)::double precision + (((15)::double precision * terms_2.v01) * terms_2.v01))))) / (105)::double precision)))
 ELSE ((terms_2.cell01 * ln((GREATEST((terms_2.n * terms_2.cell01), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c1), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g01,
CASE
 WHEN (abs(terms_2.v00) < (0.01)::double precision) THEN (terms_2.v00 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell00) * terms_2.v00) * terms_2.v00) * ((35)::double precision + ((terms_2.v00 * terms_2.v00) * ((21)::double precision + (((15)::double precision * terms_2.v00) * terms_2.v00))))) / (105)::double precision)))
 ELSE ((terms_2.cell00 * ln((GREATEST((terms_2.n * terms_2.cell00), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c0), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g00,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell10
 ELSE terms_2.cell11
END AS fall_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell01
 ELSE terms_2.cell00
END AS fall_b,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell11
 ELSE terms_2.cell10
END AS rise_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell00
 ELSE terms_2.cell01
END AS rise_b
                                   FROM ( SELECT terms_1_1.cell11,
    terms_1_1.cell10,
    terms_1_1.cell01,
    terms_1_1.cell00,
    terms_1_1.n,
    terms_1_1.r1,
    terms_1_1.r0,
    terms_1_1.c1,
    terms_1_1.c0,
    terms_1_1.d,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell11) + (terms_1_1.r1 * terms_1_1.c1)), (1)::double precision)) AS v11,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell10) + (terms_1_1.r1 * terms_1_1.c0)), (1)::double precision)) AS v10,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell01) + (terms_1_1.r0 * terms_1_1.c1)), (1)::double precision)) AS v01,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell00) + (terms_1_1.r0 * terms_1_1.c0)), (1)::double precision)) AS v00,
    ((terms_1_1.cell11 * terms_1_1.cell00) > ((terms_1_1.cell10 + (1)::double precision) * (terms_1_1.cell01 + (1)::double precision))) AS is_upper,
    sqrt((((terms_1_1.r1 * terms_1_1.r0) * (terms_1_1.c1 * terms_1_1.c0)) / GREATEST(((terms_1_1.n * terms_1_1.n) * terms_1_1.n), (1)::double precision))) AS sd
   FROM ( SELECT (cells.cell11)::double precision AS cell11,
      (cells.cell10)::double precision AS cell10,
      (cells.cell01)::double precision AS cell01,
      (cells.cell00)::double precision AS cell00,
      ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
      ((cells.cell11 + cells.cell10))::double precision AS r1,
      ((cells.cell01 + cells.cell00))::double precision AS r0,
      ((cells.cell11 + cells.cell01))::double precision AS c1,
      ((cells.cell10 + cells.cell00))::double precision AS c0,
    CASE
     WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
     ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
    END AS d
     FROM ( SELECT counts.cell11,
        counts.cell10,
        counts.cell01,
        counts.cell00
       FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
   OFFSET 0) terms_1_1
 OFFSET 0) terms_2
                                 OFFSET 0) terms_3
                         OFFSET 0) terms_4
                 OFFSET 0) terms_5) AS fisher_p_negative,
    ( SELECT
                CASE
                    WHEN terms_5.is_upper THEN ((1)::double precision -
                    CASE
                        WHEN (terms_5.ln_tail < ('-744'::integer)::double precision) THEN (0)::double precision
                        ELSE exp(terms_5.ln_tail)
                    END)
                    ELSE terms_5.p_beyond
                END AS value
           FROM ( SELECT terms_4.cell11,
                    terms_4.cell10,
                    terms_4.cell01,
                    terms_4.cell00,
                    terms_4.n,
                    terms_4.r1,
                    terms_4.r0,
                    terms_4.c1,
                    terms_4.c0,
                    terms_4.d,
                    terms_4.v11,
                    terms_4.v10,
                    terms_4.v01,
                    terms_4.v00,
                    terms_4.is_upper,
                    terms_4.sd,
                    terms_4.g11,
                    terms_4.g10,
                    terms_4.g01,
                    terms_4.g00,
                    terms_4.fall_a,
                    terms_4.fall_b,
                    terms_4.rise_a,
                    terms_4.rise_b,
                    terms_4.beyond,
                    terms_4.ln_point,
                    LEAST((terms_4.ln_point + ln(((1)::double precision + terms_4.beyond))), (0)::double precision) AS ln_tail,
                        CASE
                            WHEN (terms_4.beyond = (0)::double precision) THEN (0)::double precision
                            ELSE
                            CASE
                                WHEN ((terms_4.ln_point + ln(terms_4.beyond)) < ('-744'::integer)::double precision) THEN (0)::double precision
                                ELSE exp((terms_4.ln_point + ln(terms_4.beyond)))
                            END
                        END AS p_beyond
                   FROM ( SELECT terms_3.cell11,
                            terms_3.cell10,
                            terms_3.cell01,
                            terms_3.cell00,
                            terms_3.n,
                            terms_3.r1,
                            terms_3.r0,
                            terms_3.c1,
                            terms_3.c0,
                            terms_3.d,
                            terms_3.v11,
                            terms_3.v10,
                            terms_3.v01,
                            terms_3.v00,
                            terms_3.is_upper,
                            terms_3.sd,
                            terms_3.g11,
                            terms_3.g10,
                            terms_3.g01,
                            terms_3.g00,
                            terms_3.fall_a,
                            terms_3.fall_b,
                            terms_3.rise_a,
                            terms_3.rise_b,
                            ( SELECT COALESCE(sum(terms.term), (0)::double precision) AS "coalesce"
                                   FROM ( SELECT steps.step,
    exp(GREATEST(sum(ln((((terms_3.fall_a - steps.j) * (terms_3.fall_b - steps.j)) / (((terms_3.rise_a + steps.j) + (1)::double precision) * ((terms_3.rise_b + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
   FROM ( SELECT steps_1.step,
      ((steps_1.step - 1))::double precision AS j
     FROM unnest(array_fill(true, ARRAY[(LEAST(terms_3.fall_a, terms_3.fall_b, ceil((((8)::double precision * terms_3.sd) + (16)::double precision)), ceil(((1)::double precision + ((36)::double precision / GREATEST((- ln(GREATEST((((terms_3.fall_a - (0)::double precision) * (terms_3.fall_b - (0)::double precision)) / (((terms_3.rise_a + (0)::double precision) + (1)::double precision) * ((terms_3.rise_b + (0)::double precision) + (1)::double precision))), (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision))), (0.000000001)::double precision))))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) AS beyond,
                                CASE
                                    WHEN (terms_3.sd = (0)::double precision) THEN (0)::double precision
                                    ELSE ((( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.r1, terms_3.r0, terms_3.c1, terms_3.c0]) x(x)) - ( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.n, terms_3.cell11, terms_3.cell10, terms_3.cell01, terms_3.cell00]) x(x))) - (((terms_3.g11 + terms_3.g10) + terms_3.g01) + terms_3.g00))
                                END AS ln_point
                           FROM ( SELECT terms_2.cell11,
                                    terms_2.cell10,
                                    terms_2.cell01,
                                    terms_2.cell00,
                                    terms_2.n,
                                    terms_2.r1,
                                    terms_2.r0,
                                    terms_2.c1,
                                    terms_2.c0,
                                    terms_2.d,
                                    terms_2.v11,
                                    terms_2.v10,
                                    terms_2.v01,
                                    terms_2.v00,
                                    terms_2.is_upper,
                                    terms_2.sd,
CASE
 WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
 ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g11,
CASE
 WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
 ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g10,
CASE
 WHEN (abs(terms_2.v01) < (0.01)::double precision) THEN (terms_2.v01 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell01) * terms_2.v01) * terms_2.v01) * ((35)::double precision + ((terms_2.v01 * terms_2.v01) * ((21)::double precision + (((15)::double precision * terms_2.v01) * terms_2.v01))))) / (105)::double precision)))
 ELSE ((terms_2.cell01 * ln((GREATEST((terms_2.n * terms_2.cell01), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c1), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g01,
CASE
 WHEN (abs(terms_2.v00) < (0.01)::double precision) THEN (terms_2.v00 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell00) * terms_2.v00) * terms_2.v00) * ((35)::double precision + ((terms_2.v00 * terms_2.v00) * ((21)::double precision + (((15)::double precision * terms_2.v00) * terms_2.v00))))) / (105)::double precision)))
 ELSE ((terms_2.cell00 * ln((GREATEST((terms_2.n * terms_2.cell00), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c0), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g00,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell10
 ELSE terms_2.cell11
END AS fall_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell01
 ELSE terms_2.cell00
END AS fall_b,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell11
 ELSE terms_2.cell10
END AS rise_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell00
 ELSE terms_2.cell01
END AS rise_b
                                   FROM ( SELECT terms_1_1.cell11,
    terms_1_1.cell10,
    terms_1_1.cell01,
    terms_1_1.cell00,
    terms_1_1.n,
    terms_1_1.r1,
    terms_1_1.r0,
    terms_1_1.c1,
    terms_1_1.c0,
    terms_1_1.d,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell11) + (terms_1_1.r1 * terms_1_1.c1)), (1)::double precision)) AS v11,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell10) + (terms_1_1.r1 * terms_1_1.c0)), (1)::double precision)) AS v10,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell01) + (terms_1_1.r0 * terms_1_1.c1)), (1)::double precision)) AS v01,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell00) + (terms_1_1.r0 * terms_1_1.c0)), (1)::double precision)) AS v00,
    ((terms_1_1.cell11 * terms_1_1.cell00) > ((terms_1_1.cell10 + (1)::double precision) * (terms_1_1.cell01 + (1)::double precision))) AS is_upper,
    sqrt((((terms_1_1.r1 * terms_1_1.r0) * (terms_1_1.c1 * terms_1_1.c0)) / GREATEST(((terms_1_1.n * terms_1_1.n) * terms_1_1.n), (1)::double precision))) AS sd
   FROM ( SELECT (cells.cell11)::double precision AS cell11,
      (cells.cell10)::double precision AS cell10,
      (cells.cell01)::double precision AS cell01,
      (cells.cell00)::double precision AS cell00,
      ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
      ((cells.cell11 + cells.cell10))::double precision AS r1,
      ((cells.cell01 + cells.cell00))::double precision AS r0,
      ((cells.cell11 + cells.cell01))::double precision AS c1,
      ((cells.cell10 + cells.cell00))::double precision AS c0,
    CASE
     WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
     ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
    END AS d
     FROM ( SELECT counts.cell11,
        counts.cell10,
        counts.cell01,
        counts.cell00
       FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
   OFFSET 0) terms_1_1
 OFFSET 0) terms_2
                                 OFFSET 0) terms_3
                         OFFSET 0) terms_4
                 OFFSET 0) terms_5) AS hyper_confidence,
    ( SELECT
                CASE
                    WHEN (terms_5.q99 <> (0)::double precision) THEN (terms_5.cell11 / terms_5.q99)
                    ELSE (NULLIF(sign(terms_5.cell11), (0)::double precision) * 'Infinity'::double precision)
                END AS value
           FROM ( SELECT terms_4.cell11,
                    terms_4.cell00,
                    terms_4.n,
                    terms_4.r1,
                    terms_4.r0,
                    terms_4.c1,
                    terms_4.c0,
                    terms_4.sd,
                    terms_4.m11,
                    terms_4.m10,
                    terms_4.m01,
                    terms_4.m00,
                    terms_4.above_mode,
                    terms_4.below_mode,
                    (terms_4.m11 + (( SELECT count(*) AS count
                           FROM ( SELECT (sum(terms.term) OVER (ORDER BY terms.step ROWS UNBOUNDED PRECEDING) - terms.term) AS sum_before
                                   FROM ( SELECT steps.step,
    exp(GREATEST(sum(ln((((terms_4.m10 - steps.j) * (terms_4.m01 - steps.j)) / (((terms_4.m11 + steps.j) + (1)::double precision) * ((terms_4.m00 + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
   FROM ( SELECT steps_1.step,
      ((steps_1.step - 1))::double precision AS j
     FROM unnest(array_fill(true, ARRAY[(LEAST(terms_4.m10, terms_4.m01, ceil((((3)::double precision * terms_4.sd) + (8)::double precision))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) sums
                          WHERE (sums.sum_before < ( SELECT (terms_4.above_mode - ((0.0100000000001)::double precision * (((1)::double precision + terms_4.above_mode) + terms_4.below_mode)))))))::double precision) AS q99
                   FROM ( SELECT terms_3.cell11,
                            terms_3.cell00,
                            terms_3.n,
                            terms_3.r1,
                            terms_3.r0,
                            terms_3.c1,
                            terms_3.c0,
                            terms_3.sd,
                            terms_3.m11,
                            terms_3.m10,
                            terms_3.m01,
                            terms_3.m00,
                            ( SELECT COALESCE(sum(terms.term), (0)::double precision) AS "coalesce"
                                   FROM ( SELECT steps.step,
    exp(GREATEST(sum(ln((((terms_3.m10 - steps.j) * (terms_3.m01 - steps.j)) / (((terms_3.m11 + steps.j) + (1)::double precision) * ((terms_3.m00 + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
   FROM ( SELECT steps_1.step,
      ((steps_1.step - 1))::double precision AS j
     FROM unnest(array_fill(true, ARRAY[(LEAST(terms_3.m10, terms_3.m01, ceil((((8)::double precision * terms_3.sd) + (16)::double precision)), ceil(((1)::double precision + ((36)::double precision / GREATEST((- ln(GREATEST((((terms_3.m10 - (0)::double precision) * (terms_3.m01 - (0)::double precision)) / (((terms_3.m11 + (0)::double precision) + (1)::double precision) * ((terms_3.m00 + (0)::double precision) + (1)::double precision))), (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision))), (0.000000001)::double precision))))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) AS above_mode,
                            ( SELECT COALESCE(sum(terms.term), (0)::double precision) AS "coalesce"
                                   FROM ( SELECT steps.step,
    exp(GREATEST(sum(ln((((terms_3.m11 - steps.j) * (terms_3.m00 - steps.j)) / (((terms_3.m10 + steps.j) + (1)::double precision) * ((terms_3.m01 + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
   FROM ( SELECT steps_1.step,
      ((steps_1.step - 1))::double precision AS j
     FROM unnest(array_fill(true, ARRAY[(LEAST(terms_3.m11, terms_3.m00, ceil((((8)::double precision * terms_3.sd) + (16)::double precision)), ceil(((1)::double precision + ((36)::double precision / GREATEST((- ln(GREATEST((((terms_3.m11 - (0)::double precision) * (terms_3.m00 - (0)::double precision)) / (((terms_3.m10 + (0)::double precision) + (1)::double precision) * ((terms_3.m01 + (0)::double precision) + (1)::double precision))), (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision))), (0.000000001)::double precision))))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) AS below_mode
                           FROM ( SELECT terms_2.cell11,
                                    terms_2.cell00,
                                    terms_2.n,
                                    terms_2.r1,
                                    terms_2.r0,
                                    terms_2.c1,
                                    terms_2.c0,
                                    terms_2.sd,
                                    terms_2.m11,
                                    (terms_2.r1 - terms_2.m11) AS m10,
                                    (terms_2.c1 - terms_2.m11) AS m01,
                                    ((terms_2.r0 - terms_2.c1) + terms_2.m11) AS m00
                                   FROM ( SELECT terms_1_1.cell11,
    terms_1_1.cell00,
    terms_1_1.n,
    terms_1_1.r1,
    terms_1_1.r0,
    terms_1_1.c1,
    terms_1_1.c0,
    sqrt((((terms_1_1.r1 * terms_1_1.r0) * (terms_1_1.c1 * terms_1_1.c0)) / GREATEST(((terms_1_1.n * terms_1_1.n) * terms_1_1.n), (1)::double precision))) AS sd,
    LEAST(GREATEST(floor((((terms_1_1.r1 + (1)::double precision) * (terms_1_1.c1 + (1)::double precision)) / (terms_1_1.n + (2)::double precision))), (terms_1_1.cell11 - terms_1_1.cell00)), terms_1_1.r1, terms_1_1.c1) AS m11
   FROM ( SELECT (cells.cell11)::double precision AS cell11,
      (cells.cell00)::double precision AS cell00,
      ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
      ((cells.cell11 + cells.cell10))::double precision AS r1,
      ((cells.cell01 + cells.cell00))::double precision AS r0,
      ((cells.cell11 + cells.cell01))::double precision AS c1,
      ((cells.cell10 + cells.cell00))::double precision AS c0
     FROM ( SELECT counts.cell11,
        counts.cell10,
        counts.cell01,
        counts.cell00
       FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
   OFFSET 0) terms_1_1
 OFFSET 0) terms_2
                                 OFFSET 0) terms_3
                         OFFSET 0) terms_4
                 OFFSET 0) terms_5) AS hyper_lift,
        CASE
            WHEN ((LEAST(terms_1.r1, terms_1.c1) - GREATEST((terms_1.f11 - terms_1.f00), (1)::double precision)) <> (0)::double precision) THEN ((terms_1.f11 - GREATEST((terms_1.f11 - terms_1.f00), (1)::double precision)) / (LEAST(terms_1.r1, terms_1.c1) - GREATEST((terms_1.f11 - terms_1.f00), (1)::double precision)))
            ELSE (NULLIF(sign((terms_1.f11 - GREATEST((terms_1.f11 - terms_1.f00), (1)::double precision))), (0)::double precision) * 'Infinity'::double precision)
        END AS standardized_lift,
        CASE
            WHEN ((terms_1.r1 * terms_1.c1) <> (0)::double precision) THEN (terms_1.d / (terms_1.r1 * terms_1.c1))
            ELSE (NULLIF(sign(terms_1.d), (0)::double precision) * 'Infinity'::double precision)
        END AS varying_rates_liaison,
    (abs(terms_1.d) / NULLIF(
        CASE
            WHEN (terms_1.d > (0)::double precision) THEN LEAST((terms_1.r1 * terms_1.c0), (terms_1.r0 * terms_1.c1))
            ELSE LEAST((terms_1.r1 * terms_1.c1), (terms_1.r0 * terms_1.c0))
        END, (0)::double precision)) AS relative_linkage_disequilibrium,
        CASE
            WHEN (sqrt((terms_1.n * (terms_1.r1 * terms_1.c1))) <> (0)::double precision) THEN (terms_1.d / sqrt((terms_1.n * (terms_1.r1 * terms_1.c1))))
            ELSE (NULLIF(sign(terms_1.d), (0)::double precision) * 'Infinity'::double precision)
        END AS lerman,
        CASE
            WHEN (sqrt((terms_1.n * (terms_1.r1 * terms_1.c0))) <> (0)::double precision) THEN (((0)::double precision - terms_1.d) / sqrt((terms_1.n * (terms_1.r1 * terms_1.c0))))
            ELSE (NULLIF(sign(((0)::double precision - terms_1.d)), (0)::double precision) * 'Infinity'::double precision)
        END AS implication_index,
    ((terms_1.f11 + terms_1.f00) / NULLIF(terms_1.n, (0)::double precision)) AS causal_support,
    (((terms_1.f11 * terms_1.c0) + (terms_1.f00 * terms_1.r1)) / NULLIF((((2)::double precision * terms_1.r1) * terms_1.c0), (0)::double precision)) AS causal_confidence,
    ((terms_1.f11 - terms_1.f10) / NULLIF(terms_1.r1, (0)::double precision)) AS confirmed_confidence,
        CASE
            WHEN (terms_1.f11 <> (0)::double precision) THEN ((terms_1.f11 - terms_1.f10) / terms_1.f11)
            ELSE (NULLIF(sign((terms_1.f11 - terms_1.f10)), (0)::double precision) * 'Infinity'::double precision)
        END AS example_counterexample_rate,
        CASE
            WHEN (terms_1.c1 <> (0)::double precision) THEN ((terms_1.f11 - terms_1.f10) / terms_1.c1)
            ELSE (NULLIF(sign((terms_1.f11 - terms_1.f10)), (0)::double precision) * 'Infinity'::double precision)
        END AS least_contradiction,
        CASE
            WHEN (terms_1.f10 <> (0)::double precision) THEN (terms_1.f11 / terms_1.f10)
            ELSE (NULLIF(sign(terms_1.f11), (0)::double precision) * 'Infinity'::double precision)
        END AS sebag_schoenauer,
    (terms_1.f10 / NULLIF(terms_1.n, (0)::double precision)) AS ralambondrainy,
    ((terms_1.f11 * terms_1.f11) / NULLIF((terms_1.n * terms_1.r1), (0)::double precision)) AS rule_power_factor,
        CASE
            WHEN (terms_1.r1 > (0)::double precision) THEN LEAST(GREATEST((((terms_1.f11 + (1.9207294103470627)::double precision) + (('-1.959963984540054'::numeric)::double precision * sqrt((((terms_1.f11 * terms_1.f10) / terms_1.r1) + (0.9603647051735313)::double precision)))) / (terms_1.r1 + (3.8414588206941254)::double precision)), (0)::double precision), (1)::double precision)
            ELSE NULL::double precision
        END AS confidence_low,
        CASE
            WHEN (terms_1.r1 > (0)::double precision) THEN LEAST(GREATEST((((terms_1.f11 + (1.9207294103470627)::double precision) + ((1.959963984540054)::double precision * sqrt((((terms_1.f11 * terms_1.f10) / terms_1.r1) + (0.9603647051735313)::double precision)))) / (terms_1.r1 + (3.8414588206941254)::double precision)), (0)::double precision), (1)::double precision)
            ELSE NULL::double precision
        END AS confidence_high,
        CASE
            WHEN (terms_1.f11 > (0)::double precision) THEN (((terms_1.n * terms_1.f11) / (terms_1.r1 * terms_1.c1)) * exp((('-1.959963984540054'::numeric)::double precision * sqrt(GREATEST(((((1)::double precision / terms_1.f11) - ((terms_1.f10 + terms_1.f01) / (terms_1.r1 * terms_1.c1))) - ((1)::double precision / terms_1.n)), (0)::double precision)))))
            WHEN ((terms_1.r1 * terms_1.c1) > (0)::double precision) THEN (0)::double precision
            ELSE NULL::double precision
        END AS lift_low,
        CASE
            WHEN (terms_1.f11 > (0)::double precision) THEN (((terms_1.n * terms_1.f11) / (terms_1.r1 * terms_1.c1)) * exp(((1.959963984540054)::double precision * sqrt(GREATEST(((((1)::double precision / terms_1.f11) - ((terms_1.f10 + terms_1.f01) / (terms_1.r1 * terms_1.c1))) - ((1)::double precision / terms_1.n)), (0)::double precision)))))
            ELSE NULL::double precision
        END AS lift_high,
        CASE
            WHEN (LEAST(terms_1.f11, terms_1.f10, terms_1.f01, terms_1.f00) > (0)::double precision) THEN (((terms_1.f11 * terms_1.f00) / (terms_1.f10 * terms_1.f01)) * exp((('-1.959963984540054'::numeric)::double precision * sqrt((((((1)::double precision / terms_1.f11) + ((1)::double precision / terms_1.f10)) + ((1)::double precision / terms_1.f01)) + ((1)::double precision / terms_1.f00))))))
            ELSE NULL::double precision
        END AS odds_ratio_low,
        CASE
            WHEN (LEAST(terms_1.f11, terms_1.f10, terms_1.f01, terms_1.f00) > (0)::double precision) THEN (((terms_1.f11 * terms_1.f00) / (terms_1.f10 * terms_1.f01)) * exp(((1.959963984540054)::double precision * sqrt((((((1)::double precision / terms_1.f11) + ((1)::double precision / terms_1.f10)) + ((1)::double precision / terms_1.f01)) + ((1)::double precision / terms_1.f00))))))
            ELSE NULL::double precision
        END AS odds_ratio_high,
    ((terms_1.f11 / NULLIF(terms_1.r1, (0)::double precision)) - terms_1.shorter_confidence) AS improvement,
        CASE
            WHEN (terms_1.shorter_confidence <> (0)::double precision) THEN ((terms_1.f11 / NULLIF(terms_1.r1, (0)::double precision)) / terms_1.shorter_confidence)
            ELSE (NULLIF(sign((terms_1.f11 / NULLIF(terms_1.r1, (0)::double precision))), (0)::double precision) * 'Infinity'::double precision)
        END AS lift_increase,
    (terms_1.shorter_confidence >= (terms_1.f11 / NULLIF(terms_1.r1, (0)::double precision))) AS is_redundant,
    (NOT terms_1.is_generator) AS has_equivalent
   FROM ( SELECT cells.antecedent,
            cells.consequent,
            cells.shorter_confidence,
            cells.is_generator,
            cells.f11 AS whole_f11,
            cells.f10 AS whole_f10,
            cells.f01 AS whole_f01,
            cells.f00 AS whole_f00,
            (cells.f11)::double precision AS f11,
            (cells.f10)::double precision AS f10,
            (cells.f01)::double precision AS f01,
            (cells.f00)::double precision AS f00,
            ((((cells.f11 + cells.f10) + cells.f01) + cells.f00))::double precision AS n,
            ((cells.f11 + cells.f10))::double precision AS r1,
            ((cells.f01 + cells.f00))::double precision AS r0,
            ((cells.f11 + cells.f01))::double precision AS c1,
            ((cells.f10 + cells.f00))::double precision AS c0,
                CASE
                    WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
                    ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
                END AS d
           FROM ( SELECT a.items AS antecedent,
                    c.items AS consequent,
                    r.support_count AS f11,
                    (a.support_count - r.support_count) AS f10,
                    (c.support_count - r.support_count) AS f01,
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
                    a.segment,
                    shorter.shorter_confidence,
                    generators.is_generator
                   FROM ((((public.shop_rule_data r
                     JOIN public.shop_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.shop_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
                     LEFT JOIN ( WITH RECURSIVE edges AS MATERIALIZED (
                                 SELECT whole.id AS itemset,
                                    whole.support_count,
                                    whole.dropped,
                                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                                    COALESCE(subsets.support_count, whole.n) AS subset_count
                                   FROM (( SELECT shop_itemset_data.id,
    shop_itemset_data.segment,
    shop_itemset_data.support_count,
    shop_itemset_data.n,
    shop_itemset_data.items,
    elements.dropped,
    (elements.place)::integer AS place
   FROM (public.shop_itemset_data
     CROSS JOIN LATERAL unnest(shop_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                                     LEFT JOIN public.shop_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))
                                ), grown(itemset, antecedent_id, consequent_id, confidence, shorter_confidence) AS (
                                 SELECT shop_itemset_data.id,
                                    ('-1'::integer - shop_itemset_data.segment) AS "?column?",
                                    shop_itemset_data.id,
                                    ((shop_itemset_data.support_count)::double precision / (NULLIF(shop_itemset_data.n, 0))::double precision) AS "?column?",
                                    (0)::double precision AS float8
                                   FROM public.shop_itemset_data
                                  WHERE (shop_itemset_data.id IN ( SELECT shop_rule_data.consequent_id
   FROM public.shop_rule_data))
                                UNION ALL
                                 SELECT wholes.itemset,
                                    antecedents.itemset,
                                    shorter_1.consequent_id,
                                    ((max(wholes.support_count))::double precision / (NULLIF(max(antecedents.support_count), 0))::double precision),
                                    max(GREATEST(shorter_1.confidence, shorter_1.shorter_confidence)) AS max
                                   FROM ((( SELECT grown_1.itemset,
    grown_1.antecedent_id,
    grown_1.consequent_id,
    grown_1.confidence,
    grown_1.shorter_confidence
   FROM grown grown_1) shorter_1
                                     JOIN edges wholes ON ((wholes.subset = shorter_1.itemset)))
                                     LEFT JOIN edges antecedents ON (((antecedents.subset = shorter_1.antecedent_id) AND (antecedents.dropped = wholes.dropped))))
                                  GROUP BY wholes.itemset, antecedents.itemset, shorter_1.consequent_id
                                )
                         SELECT grown.antecedent_id,
                            grown.consequent_id,
                            max(grown.shorter_confidence) AS shorter_confidence
                           FROM grown
                          GROUP BY grown.antecedent_id, grown.consequent_id) shorter ON (((shorter.antecedent_id = r.antecedent_id) AND (shorter.consequent_id = r.consequent_id))))
                     LEFT JOIN ( SELECT edges.itemset,
                            (min((edges.subset_count - edges.support_count)) > 0) AS is_generator
                           FROM ( SELECT whole.id AS itemset,
                                    whole.support_count,
                                    whole.dropped,
                                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                                    COALESCE(subsets.support_count, whole.n) AS subset_count
                                   FROM (( SELECT shop_itemset_data.id,
    shop_itemset_data.segment,
    shop_itemset_data.support_count,
    shop_itemset_data.n,
    shop_itemset_data.items,
    elements.dropped,
    (elements.place)::integer AS place
   FROM (public.shop_itemset_data
     CROSS JOIN LATERAL unnest(shop_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                                     LEFT JOIN public.shop_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
                          GROUP BY edges.itemset) generators ON ((generators.itemset = r.antecedent_id)))) cells) terms_1;
CREATE TABLE public.shop_pair_data (
    a integer,
    b integer,
    support_count bigint
);
CREATE VIEW public.shop_negative_rules AS
 SELECT terms_1.antecedent,
    terms_1.consequent,
    terms_1.antecedent_negated,
    terms_1.consequent_negated,
    terms_1.whole_f11 AS f11,
    terms_1.whole_f10 AS f10,
    terms_1.whole_f01 AS f01,
    terms_1.whole_f00 AS f00,
    (terms_1.f11)::bigint AS support_count,
    (terms_1.f11 / NULLIF(terms_1.n, (0)::double precision)) AS support,
    (terms_1.f11 / NULLIF(terms_1.r1, (0)::double precision)) AS confidence,
        CASE
            WHEN ((terms_1.r1 * terms_1.c1) <> (0)::double precision) THEN ((terms_1.n * terms_1.f11) / (terms_1.r1 * terms_1.c1))
            ELSE (NULLIF(sign((terms_1.n * terms_1.f11)), (0)::double precision) * 'Infinity'::double precision)
        END AS lift,
    (terms_1.d / NULLIF(sqrt(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0))), (0)::double precision)) AS phi,
    (terms_1.f11 / NULLIF(sqrt((terms_1.r1 * terms_1.c1)), (0)::double precision)) AS cosine
   FROM ( SELECT cells.antecedent,
            cells.consequent,
            cells.antecedent_negated,
            cells.consequent_negated,
            cells.f11 AS whole_f11,
            cells.f10 AS whole_f10,
            cells.f01 AS whole_f01,
            cells.f00 AS whole_f00,
            (cells.f11)::double precision AS f11,
            (cells.f10)::double precision AS f10,
            (cells.f01)::double precision AS f01,
            (cells.f00)::double precision AS f00,
            ((((cells.f11 + cells.f10) + cells.f01) + cells.f00))::double precision AS n,
            ((cells.f11 + cells.f10))::double precision AS r1,
            ((cells.f01 + cells.f00))::double precision AS r0,
            ((cells.f11 + cells.f01))::double precision AS c1,
            ((cells.f10 + cells.f00))::double precision AS c0,
                CASE
                    WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
                    ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
                END AS d
           FROM ( SELECT negated.antecedent,
                    negated.consequent,
                    negated.segment,
                    negated.antecedent_negated,
                    negated.consequent_negated,
                    negated.f11,
                    negated.f10,
                    negated.f01,
                    negated.f00
                   FROM (( SELECT plain.antecedent,
                            plain.consequent,
                            plain.segment,
                            forms.antecedent_negated,
                            forms.consequent_negated,
                                CASE
                                    WHEN (NOT forms.antecedent_negated) THEN plain.f10
                                    WHEN (NOT forms.consequent_negated) THEN plain.f01
                                    ELSE plain.f00
                                END AS negated_f11,
                                CASE
                                    WHEN (NOT forms.antecedent_negated) THEN plain.f11
                                    WHEN (NOT forms.consequent_negated) THEN plain.f00
                                    ELSE plain.f01
                                END AS negated_f10,
                                CASE
                                    WHEN (NOT forms.antecedent_negated) THEN plain.f00
                                    WHEN (NOT forms.consequent_negated) THEN plain.f11
                                    ELSE plain.f10
                                END AS negated_f01,
                                CASE
                                    WHEN (NOT forms.antecedent_negated) THEN plain.f01
                                    WHEN (NOT forms.consequent_negated) THEN plain.f10
                                    ELSE plain.f11
                                END AS negated_f00
                           FROM (( SELECT pairs.antecedent,
                                    pairs.consequent,
                                    pairs.segment,
                                    pairs.f11,
                                    pairs.f10,
                                    pairs.f01,
                                    pairs.f00
                                   FROM ( SELECT x.items AS antecedent,
    y.items AS consequent,
    x.segment,
    COALESCE(p.support_count, (0)::bigint) AS f11,
    (x.support_count - COALESCE(p.support_count, (0)::bigint)) AS f10,
    (y.support_count - COALESCE(p.support_count, (0)::bigint)) AS f01,
    (((x.n - x.support_count) - y.support_count) + COALESCE(p.support_count, (0)::bigint)) AS f00
   FROM ((public.shop_itemset_data x
     JOIN public.shop_itemset_data y ON (((y.segment = x.segment) AND (y.length = 1) AND (x.id <> y.id))))
     LEFT JOIN public.shop_pair_data p ON (((p.a = GREATEST(x.id, y.id)) AND (p.b = LEAST(x.id, y.id)))))
  WHERE (x.length = 1)) pairs
                                UNION ALL
                                 SELECT longer.antecedent,
                                    longer.consequent,
                                    longer.segment,
                                    longer.f11,
                                    longer.f10,
                                    longer.f01,
                                    longer.f00
                                   FROM ( SELECT a.items AS antecedent,
    c.items AS consequent,
    r.support_count AS f11,
    (a.support_count - r.support_count) AS f10,
    (c.support_count - r.support_count) AS f01,
    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
    a.segment
   FROM ((public.shop_rule_data r
     JOIN public.shop_itemset_data a ON ((a.id = r.antecedent_id)))
     JOIN public.shop_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
  WHERE ((a.length + c.length) > 2)) longer) plain
                             CROSS JOIN ( VALUES (false,true), (true,false), (true,true)) forms(antecedent_negated, consequent_negated))) negated(antecedent, consequent, segment, antecedent_negated, consequent_negated, f11, f10, f01, f00)
                     JOIN public.shop_total_data totals ON ((totals.segment = negated.segment)))
                  WHERE ((negated.f11 >= totals.min_count) AND (((negated.f11)::double precision / (NULLIF((negated.f11 + negated.f10), 0))::double precision) >= totals.min_confidence))) cells) terms_1;
CREATE VIEW public.shop_pairs AS
 SELECT terms_1.item_a,
    terms_1.item_b,
    terms_1.whole_f11 AS f11,
    terms_1.whole_f10 AS f10,
    terms_1.whole_f01 AS f01,
    terms_1.whole_f00 AS f00,
        CASE
            WHEN ((terms_1.r1 * terms_1.c1) <> (0)::double precision) THEN ((terms_1.n * terms_1.f11) / (terms_1.r1 * terms_1.c1))
            ELSE (NULLIF(sign((terms_1.n * terms_1.f11)), (0)::double precision) * 'Infinity'::double precision)
        END AS lift,
    (terms_1.d / NULLIF(sqrt(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0))), (0)::double precision)) AS phi,
    (terms_1.f11 / NULLIF(sqrt((terms_1.r1 * terms_1.c1)), (0)::double precision)) AS cosine,
    ( SELECT
                CASE
                    WHEN terms_5.is_upper THEN ((1)::double precision - terms_5.p_beyond)
                    ELSE
                    CASE
                        WHEN (terms_5.ln_tail < ('-744'::integer)::double precision) THEN (0)::double precision
                        ELSE exp(terms_5.ln_tail)
                    END
                END AS value
           FROM ( SELECT terms_4.cell11,
                    terms_4.cell10,
                    terms_4.cell01,
                    terms_4.cell00,
                    terms_4.n,
                    terms_4.r1,
                    terms_4.r0,
                    terms_4.c1,
                    terms_4.c0,
                    terms_4.d,
                    terms_4.v11,
                    terms_4.v10,
                    terms_4.v01,
                    terms_4.v00,
                    terms_4.is_upper,
                    terms_4.sd,
                    terms_4.g11,
                    terms_4.g10,
                    terms_4.g01,
                    terms_4.g00,
                    terms_4.fall_a,
                    terms_4.fall_b,
                    terms_4.rise_a,
                    terms_4.rise_b,
                    terms_4.beyond,
                    terms_4.ln_point,
                    LEAST((terms_4.ln_point + ln(((1)::double precision + terms_4.beyond))), (0)::double precision) AS ln_tail,
                        CASE
                            WHEN (terms_4.beyond = (0)::double precision) THEN (0)::double precision
                            ELSE
                            CASE
                                WHEN ((terms_4.ln_point + ln(terms_4.beyond)) < ('-744'::integer)::double precision) THEN (0)::double precision
                                ELSE exp((terms_4.ln_point + ln(terms_4.beyond)))
                            END
                        END AS p_beyond
                   FROM ( SELECT terms_3.cell11,
                            terms_3.cell10,
                            terms_3.cell01,
                            terms_3.cell00,
                            terms_3.n,
                            terms_3.r1,
                            terms_3.r0,
                            terms_3.c1,
                            terms_3.c0,
                            terms_3.d,
                            terms_3.v11,
                            terms_3.v10,
                            terms_3.v01,
                            terms_3.v00,
                            terms_3.is_upper,
                            terms_3.sd,
                            terms_3.g11,
                            terms_3.g10,
                            terms_3.g01,
                            terms_3.g00,
                            terms_3.fall_a,
                            terms_3.fall_b,
                            terms_3.rise_a,
                            terms_3.rise_b,
                            ( SELECT COALESCE(sum(terms.term), (0)::double precision) AS "coalesce"
                                   FROM ( SELECT steps.step,
    exp(GREATEST(sum(ln((((terms_3.fall_a - steps.j) * (terms_3.fall_b - steps.j)) / (((terms_3.rise_a + steps.j) + (1)::double precision) * ((terms_3.rise_b + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
   FROM ( SELECT steps_1.step,
      ((steps_1.step - 1))::double precision AS j
     FROM unnest(array_fill(true, ARRAY[(LEAST(terms_3.fall_a, terms_3.fall_b, ceil((((8)::double precision * terms_3.sd) + (16)::double precision)), ceil(((1)::double precision + ((36)::double precision / GREATEST((- ln(GREATEST((((terms_3.fall_a - (0)::double precision) * (terms_3.fall_b - (0)::double precision)) / (((terms_3.rise_a + (0)::double precision) + (1)::double precision) * ((terms_3.rise_b + (0)::double precision) + (1)::double precision))), (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision))), (0.000000001)::double precision))))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) AS beyond,
                                CASE
                                    WHEN (terms_3.sd = (0)::double precision) THEN (0)::double precision
                                    ELSE ((( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.r1, terms_3.r0, terms_3.c1, terms_3.c0]) x(x)) - ( SELECT sum(
 CASE
  WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
  ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
 END) AS sum
                                       FROM unnest(ARRAY[terms_3.n, terms_3.cell11, terms_3.cell10, terms_3.cell01, terms_3.cell00]) x(x))) - (((terms_3.g11 + terms_3.g10) + terms_3.g01) + terms_3.g00))
                                END AS ln_point
                           FROM ( SELECT terms_2.cell11,
                                    terms_2.cell10,
                                    terms_2.cell01,
                                    terms_2.cell00,
                                    terms_2.n,
                                    terms_2.r1,
                                    terms_2.r0,
                                    terms_2.c1,
                                    terms_2.c0,
                                    terms_2.d,
                                    terms_2.v11,
                                    terms_2.v10,
                                    terms_2.v01,
                                    terms_2.v00,
                                    terms_2.is_upper,
                                    terms_2.sd,
CASE
 WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
 ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g11,
CASE
 WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
 ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g10,
CASE
 WHEN (abs(terms_2.v01) < (0.01)::double precision) THEN (terms_2.v01 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell01) * terms_2.v01) * terms_2.v01) * ((35)::double precision + ((terms_2.v01 * terms_2.v01) * ((21)::double precision + (((15)::double precision * terms_2.v01) * terms_2.v01))))) / (105)::double precision)))
 ELSE ((terms_2.cell01 * ln((GREATEST((terms_2.n * terms_2.cell01), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c1), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
END AS g01,
CASE
 WHEN (abs(terms_2.v00) < (0.01)::double precision) THEN (terms_2.v00 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell00) * terms_2.v00) * terms_2.v00) * ((35)::double precision + ((terms_2.v00 * terms_2.v00) * ((21)::double precision + (((15)::double precision * terms_2.v00) * terms_2.v00))))) / (105)::double precision)))
 ELSE ((terms_2.cell00 * ln((GREATEST((terms_2.n * terms_2.cell00), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c0), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
END AS g00,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell10
 ELSE terms_2.cell11
END AS fall_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell01
 ELSE terms_2.cell00
END AS fall_b,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell11
 ELSE terms_2.cell10
END AS rise_a,
CASE
 WHEN terms_2.is_upper THEN terms_2.cell00
 ELSE terms_2.cell01
END AS rise_b
                                   FROM ( SELECT terms_1_1.cell11,
    terms_1_1.cell10,
    terms_1_1.cell01,
    terms_1_1.cell00,
    terms_1_1.n,
    terms_1_1.r1,
    terms_1_1.r0,
    terms_1_1.c1,
    terms_1_1.c0,
    terms_1_1.d,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell11) + (terms_1_1.r1 * terms_1_1.c1)), (1)::double precision)) AS v11,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell10) + (terms_1_1.r1 * terms_1_1.c0)), (1)::double precision)) AS v10,
    ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell01) + (terms_1_1.r0 * terms_1_1.c1)), (1)::double precision)) AS v01,
    (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell00) + (terms_1_1.r0 * terms_1_1.c0)), (1)::double precision)) AS v00,
    ((terms_1_1.cell11 * terms_1_1.cell00) > ((terms_1_1.cell10 + (1)::double precision) * (terms_1_1.cell01 + (1)::double precision))) AS is_upper,
    sqrt((((terms_1_1.r1 * terms_1_1.r0) * (terms_1_1.c1 * terms_1_1.c0)) / GREATEST(((terms_1_1.n * terms_1_1.n) * terms_1_1.n), (1)::double precision))) AS sd
   FROM ( SELECT (cells.cell11)::double precision AS cell11,
      (cells.cell10)::double precision AS cell10,
      (cells.cell01)::double precision AS cell01,
      (cells.cell00)::double precision AS cell00,
      ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
      ((cells.cell11 + cells.cell10))::double precision AS r1,
      ((cells.cell01 + cells.cell00))::double precision AS r0,
      ((cells.cell11 + cells.cell01))::double precision AS c1,
      ((cells.cell10 + cells.cell00))::double precision AS c0,
    CASE
     WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
     ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
    END AS d
     FROM ( SELECT counts.cell11,
        counts.cell10,
        counts.cell01,
        counts.cell00
       FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
   OFFSET 0) terms_1_1
 OFFSET 0) terms_2
                                 OFFSET 0) terms_3
                         OFFSET 0) terms_4
                 OFFSET 0) terms_5) AS fisher_p_negative
   FROM ( SELECT cells.item_a,
            cells.item_b,
            cells.f11 AS whole_f11,
            cells.f10 AS whole_f10,
            cells.f01 AS whole_f01,
            cells.f00 AS whole_f00,
            (cells.f11)::double precision AS f11,
            (cells.f10)::double precision AS f10,
            (cells.f01)::double precision AS f01,
            (cells.f00)::double precision AS f00,
            ((((cells.f11 + cells.f10) + cells.f01) + cells.f00))::double precision AS n,
            ((cells.f11 + cells.f10))::double precision AS r1,
            ((cells.f01 + cells.f00))::double precision AS r0,
            ((cells.f11 + cells.f01))::double precision AS c1,
            ((cells.f10 + cells.f00))::double precision AS c0,
                CASE
                    WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
                    ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
                END AS d
           FROM ( SELECT x.items[1] AS item_a,
                    y.items[1] AS item_b,
                    x.segment,
                    COALESCE(p.support_count, (0)::bigint) AS f11,
                    (x.support_count - COALESCE(p.support_count, (0)::bigint)) AS f10,
                    (y.support_count - COALESCE(p.support_count, (0)::bigint)) AS f01,
                    (((x.n - x.support_count) - y.support_count) + COALESCE(p.support_count, (0)::bigint)) AS f00
                   FROM ((public.shop_itemset_data x
                     JOIN public.shop_itemset_data y ON (((y.segment = x.segment) AND (y.length = 1) AND ((x.items[1] COLLATE "C") < y.items[1]))))
                     LEFT JOIN public.shop_pair_data p ON (((p.a = GREATEST(x.id, y.id)) AND (p.b = LEAST(x.id, y.id)))))
                  WHERE (x.length = 1)) cells) terms_1;
CREATE VIEW public.shop_phi AS
 SELECT terms_1.antecedent,
    terms_1.consequent,
    terms_1.whole_f11 AS f11,
    terms_1.whole_f10 AS f10,
    terms_1.whole_f01 AS f01,
    terms_1.whole_f00 AS f00,
    (terms_1.d / NULLIF(sqrt(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0))), (0)::double precision)) AS phi,
        CASE
            WHEN (terms_1.d > (0)::double precision) THEN 'positive'::text
            WHEN (terms_1.d < (0)::double precision) THEN 'negative'::text
            ELSE 'independent'::text
        END AS correlation,
    (((terms_1.n * terms_1.d) * terms_1.d) / NULLIF(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0)), (0)::double precision)) AS chi_squared
   FROM ( SELECT cells.antecedent,
            cells.consequent,
            cells.f11 AS whole_f11,
            cells.f10 AS whole_f10,
            cells.f01 AS whole_f01,
            cells.f00 AS whole_f00,
            (cells.f11)::double precision AS f11,
            (cells.f10)::double precision AS f10,
            (cells.f01)::double precision AS f01,
            (cells.f00)::double precision AS f00,
            ((((cells.f11 + cells.f10) + cells.f01) + cells.f00))::double precision AS n,
            ((cells.f11 + cells.f10))::double precision AS r1,
            ((cells.f01 + cells.f00))::double precision AS r0,
            ((cells.f11 + cells.f01))::double precision AS c1,
            ((cells.f10 + cells.f00))::double precision AS c0,
                CASE
                    WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
                    ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
                END AS d
           FROM ( SELECT a.items AS antecedent,
                    c.items AS consequent,
                    r.support_count AS f11,
                    (a.support_count - r.support_count) AS f10,
                    (c.support_count - r.support_count) AS f01,
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00
                   FROM ((public.shop_rule_data r
                     JOIN public.shop_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.shop_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.shop_pruning AS
 SELECT thresholds.min_count,
    pairs.correlation,
    count(*) AS n_pairs,
    count(
        CASE
            WHEN (pairs.f11 < thresholds.min_count) THEN 1
            ELSE NULL::integer
        END) AS n_removed,
    ((count(
        CASE
            WHEN (pairs.f11 < thresholds.min_count) THEN 1
            ELSE NULL::integer
        END))::double precision / (count(*))::double precision) AS share_removed
   FROM (( SELECT terms_1.segment,
            terms_1.whole_f11 AS f11,
                CASE
                    WHEN (terms_1.d > (0)::double precision) THEN 'positive'::text
                    WHEN (terms_1.d < (0)::double precision) THEN 'negative'::text
                    ELSE 'independent'::text
                END AS correlation
           FROM ( SELECT cells.segment,
                    cells.f11 AS whole_f11,
                    (cells.f11)::double precision AS f11,
                        CASE
                            WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
                            ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
                        END AS d
                   FROM ( SELECT x.id,
                            x.segment,
                            COALESCE(p.support_count, (0)::bigint) AS f11,
                            (x.support_count - COALESCE(p.support_count, (0)::bigint)) AS f10,
                            (y.support_count - COALESCE(p.support_count, (0)::bigint)) AS f01,
                            (((x.n - x.support_count) - y.support_count) + COALESCE(p.support_count, (0)::bigint)) AS f00
                           FROM ((public.shop_itemset_data x
                             JOIN public.shop_itemset_data y ON (((y.segment = x.segment) AND (y.length = 1) AND (x.id < y.id))))
                             LEFT JOIN public.shop_pair_data p ON (((p.a = GREATEST(x.id, y.id)) AND (p.b = LEAST(x.id, y.id)))))
                          WHERE (x.length = 1)) cells) terms_1) pairs
     JOIN ( SELECT totals.segment,
            (totals.min_count * factors.factor) AS min_count
           FROM (public.shop_total_data totals
             CROSS JOIN ( VALUES (1), (2), (5), (10), (20), (50), (100)) factors(factor))
          WHERE ((totals.min_count * factors.factor) <= totals.n)) thresholds ON ((thresholds.segment = pairs.segment)))
  GROUP BY thresholds.segment, thresholds.min_count, pairs.correlation;
CREATE VIEW public.shop_rule_items AS
 SELECT tables.rule_id,
    'antecedent'::text AS side,
    unnest(tables.antecedent) AS item
   FROM ( SELECT a.items AS antecedent,
            c.items AS consequent,
            r.support_count AS f11,
            (a.support_count - r.support_count) AS f10,
            (c.support_count - r.support_count) AS f01,
            (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
            ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
            (a.digest || c.digest) AS rule_id
           FROM ((public.shop_rule_data r
             JOIN ( SELECT shop_itemset_data.id,
                    shop_itemset_data.parent,
                    shop_itemset_data.code,
                    shop_itemset_data.segment,
                    shop_itemset_data.items,
                    shop_itemset_data.length,
                    shop_itemset_data.fits_consequent,
                    shop_itemset_data.support_count,
                    shop_itemset_data.n,
                    array_to_string(shop_itemset_data.items, ', '::text) AS spelling,
                    substr(md5(array_to_string(shop_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.shop_itemset_data) a ON ((a.id = r.antecedent_id)))
             JOIN ( SELECT shop_itemset_data.id,
                    shop_itemset_data.parent,
                    shop_itemset_data.code,
                    shop_itemset_data.segment,
                    shop_itemset_data.items,
                    shop_itemset_data.length,
                    shop_itemset_data.fits_consequent,
                    shop_itemset_data.support_count,
                    shop_itemset_data.n,
                    array_to_string(shop_itemset_data.items, ', '::text) AS spelling,
                    substr(md5(array_to_string(shop_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.shop_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables
UNION ALL
 SELECT tables.rule_id,
    'consequent'::text AS side,
    unnest(tables.consequent) AS item
   FROM ( SELECT a.items AS antecedent,
            c.items AS consequent,
            r.support_count AS f11,
            (a.support_count - r.support_count) AS f10,
            (c.support_count - r.support_count) AS f01,
            (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
            ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
            (a.digest || c.digest) AS rule_id
           FROM ((public.shop_rule_data r
             JOIN ( SELECT shop_itemset_data.id,
                    shop_itemset_data.parent,
                    shop_itemset_data.code,
                    shop_itemset_data.segment,
                    shop_itemset_data.items,
                    shop_itemset_data.length,
                    shop_itemset_data.fits_consequent,
                    shop_itemset_data.support_count,
                    shop_itemset_data.n,
                    array_to_string(shop_itemset_data.items, ', '::text) AS spelling,
                    substr(md5(array_to_string(shop_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.shop_itemset_data) a ON ((a.id = r.antecedent_id)))
             JOIN ( SELECT shop_itemset_data.id,
                    shop_itemset_data.parent,
                    shop_itemset_data.code,
                    shop_itemset_data.segment,
                    shop_itemset_data.items,
                    shop_itemset_data.length,
                    shop_itemset_data.fits_consequent,
                    shop_itemset_data.support_count,
                    shop_itemset_data.n,
                    array_to_string(shop_itemset_data.items, ', '::text) AS spelling,
                    substr(md5(array_to_string(shop_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.shop_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables;
CREATE VIEW public.shop_rules AS
 SELECT terms_1.antecedent,
    terms_1.consequent,
    (terms_1.f11)::bigint AS support_count,
    (terms_1.f11 / NULLIF(terms_1.n, (0)::double precision)) AS support,
    (terms_1.f11 / NULLIF(terms_1.r1, (0)::double precision)) AS confidence,
        CASE
            WHEN ((terms_1.r1 * terms_1.c1) <> (0)::double precision) THEN ((terms_1.n * terms_1.f11) / (terms_1.r1 * terms_1.c1))
            ELSE (NULLIF(sign((terms_1.n * terms_1.f11)), (0)::double precision) * 'Infinity'::double precision)
        END AS lift,
    (terms_1.d / NULLIF(sqrt(((terms_1.r1 * terms_1.r0) * (terms_1.c1 * terms_1.c0))), (0)::double precision)) AS phi,
    (terms_1.f11 / NULLIF(sqrt((terms_1.r1 * terms_1.c1)), (0)::double precision)) AS cosine,
    terms_1.rule_text AS rule,
    terms_1.rule_id
   FROM ( SELECT cells.antecedent,
            cells.consequent,
            cells.rule_text,
            cells.rule_id,
            (cells.f11)::double precision AS f11,
            ((((cells.f11 + cells.f10) + cells.f01) + cells.f00))::double precision AS n,
            ((cells.f11 + cells.f10))::double precision AS r1,
            ((cells.f01 + cells.f00))::double precision AS r0,
            ((cells.f11 + cells.f01))::double precision AS c1,
            ((cells.f10 + cells.f00))::double precision AS c0,
                CASE
                    WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
                    ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
                END AS d
           FROM ( SELECT a.items AS antecedent,
                    c.items AS consequent,
                    r.support_count AS f11,
                    (a.support_count - r.support_count) AS f10,
                    (c.support_count - r.support_count) AS f01,
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
                    ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
                    (a.digest || c.digest) AS rule_id
                   FROM ((public.shop_rule_data r
                     JOIN ( SELECT shop_itemset_data.id,
                            shop_itemset_data.parent,
                            shop_itemset_data.code,
                            shop_itemset_data.segment,
                            shop_itemset_data.items,
                            shop_itemset_data.length,
                            shop_itemset_data.fits_consequent,
                            shop_itemset_data.support_count,
                            shop_itemset_data.n,
                            array_to_string(shop_itemset_data.items, ', '::text) AS spelling,
                            substr(md5(array_to_string(shop_itemset_data.items, chr(31))), 1, 16) AS digest
                           FROM public.shop_itemset_data) a ON ((a.id = r.antecedent_id)))
                     JOIN ( SELECT shop_itemset_data.id,
                            shop_itemset_data.parent,
                            shop_itemset_data.code,
                            shop_itemset_data.segment,
                            shop_itemset_data.items,
                            shop_itemset_data.length,
                            shop_itemset_data.fits_consequent,
                            shop_itemset_data.support_count,
                            shop_itemset_data.n,
                            array_to_string(shop_itemset_data.items, ', '::text) AS spelling,
                            substr(md5(array_to_string(shop_itemset_data.items, chr(31))), 1, 16) AS digest
                           FROM public.shop_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.shop_significance AS
 SELECT ranked.antecedent,
    ranked.consequent,
    ranked.fisher_p,
    LEAST((ranked.fisher_p * (ranked.n_tests)::double precision), (1)::double precision) AS p_bonferroni,
    LEAST(max((ranked.fisher_p * (((ranked.n_tests - ranked.place) + 1))::double precision)) OVER (ORDER BY ranked.place), (1)::double precision) AS p_holm,
    LEAST(min(((ranked.fisher_p * (ranked.n_tests)::double precision) / (ranked.place)::double precision)) OVER (ORDER BY ranked.place DESC), (1)::double precision) AS p_bh,
    ranked.is_productive
   FROM ( SELECT tested.antecedent,
            tested.consequent,
            tested.is_productive,
            tested.fisher_p,
            row_number() OVER (ORDER BY tested.fisher_p) AS place,
            count(*) OVER () AS n_tests
           FROM ( SELECT terms_1.antecedent,
                    terms_1.consequent,
                    terms_1.is_productive,
                    ( SELECT
                                CASE
                                    WHEN terms_5.is_upper THEN
                                    CASE
WHEN (terms_5.ln_tail < ('-744'::integer)::double precision) THEN (0)::double precision
ELSE exp(terms_5.ln_tail)
                                    END
                                    ELSE ((1)::double precision - terms_5.p_beyond)
                                END AS value
                           FROM ( SELECT terms_4.cell11,
                                    terms_4.cell10,
                                    terms_4.cell01,
                                    terms_4.cell00,
                                    terms_4.n,
                                    terms_4.r1,
                                    terms_4.r0,
                                    terms_4.c1,
                                    terms_4.c0,
                                    terms_4.d,
                                    terms_4.v11,
                                    terms_4.v10,
                                    terms_4.v01,
                                    terms_4.v00,
                                    terms_4.is_upper,
                                    terms_4.sd,
                                    terms_4.g11,
                                    terms_4.g10,
                                    terms_4.g01,
                                    terms_4.g00,
                                    terms_4.fall_a,
                                    terms_4.fall_b,
                                    terms_4.rise_a,
                                    terms_4.rise_b,
                                    terms_4.beyond,
                                    terms_4.ln_point,
                                    LEAST((terms_4.ln_point + ln(((1)::double precision + terms_4.beyond))), (0)::double precision) AS ln_tail,
CASE
 WHEN (terms_4.beyond = (0)::double precision) THEN (0)::double precision
 ELSE
 CASE
  WHEN ((terms_4.ln_point + ln(terms_4.beyond)) < ('-744'::integer)::double precision) THEN (0)::double precision
  ELSE exp((terms_4.ln_point + ln(terms_4.beyond)))
 END
END AS p_beyond
                                   FROM ( SELECT terms_3.cell11,
    terms_3.cell10,
    terms_3.cell01,
    terms_3.cell00,
    terms_3.n,
    terms_3.r1,
    terms_3.r0,
    terms_3.c1,
    terms_3.c0,
    terms_3.d,
    terms_3.v11,
    terms_3.v10,
    terms_3.v01,
    terms_3.v00,
    terms_3.is_upper,
    terms_3.sd,
    terms_3.g11,
    terms_3.g10,
    terms_3.g01,
    terms_3.g00,
    terms_3.fall_a,
    terms_3.fall_b,
    terms_3.rise_a,
    terms_3.rise_b,
    ( SELECT COALESCE(sum(terms.term), (0)::double precision) AS "coalesce"
     FROM ( SELECT steps.step,
        exp(GREATEST(sum(ln((((terms_3.fall_a - steps.j) * (terms_3.fall_b - steps.j)) / (((terms_3.rise_a + steps.j) + (1)::double precision) * ((terms_3.rise_b + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
       FROM ( SELECT steps_1.step,
          ((steps_1.step - 1))::double precision AS j
         FROM unnest(array_fill(true, ARRAY[(LEAST(terms_3.fall_a, terms_3.fall_b, ceil((((8)::double precision * terms_3.sd) + (16)::double precision)), ceil(((1)::double precision + ((36)::double precision / GREATEST((- ln(GREATEST((((terms_3.fall_a - (0)::double precision) * (terms_3.fall_b - (0)::double precision)) / (((terms_3.rise_a + (0)::double precision) + (1)::double precision) * ((terms_3.rise_b + (0)::double precision) + (1)::double precision))), (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision))), (0.000000001)::double precision))))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) AS beyond,
  CASE
   WHEN (terms_3.sd = (0)::double precision) THEN (0)::double precision
   ELSE ((( SELECT sum(
     CASE
      WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
      ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
     END) AS sum
      FROM unnest(ARRAY[terms_3.r1, terms_3.r0, terms_3.c1, terms_3.c0]) x(x)) - ( SELECT sum(
     CASE
      WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
      ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
     END) AS sum
      FROM unnest(ARRAY[terms_3.n, terms_3.cell11, terms_3.cell10, terms_3.cell01, terms_3.cell00]) x(x))) - (((terms_3.g11 + terms_3.g10) + terms_3.g01) + terms_3.g00))
  END AS ln_point
   FROM ( SELECT terms_2.cell11,
      terms_2.cell10,
      terms_2.cell01,
      terms_2.cell00,
      terms_2.n,
      terms_2.r1,
      terms_2.r0,
      terms_2.c1,
      terms_2.c0,
      terms_2.d,
      terms_2.v11,
      terms_2.v10,
      terms_2.v01,
      terms_2.v00,
      terms_2.is_upper,
      terms_2.sd,
    CASE
     WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
     ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
    END AS g11,
    CASE
     WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
     ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
    END AS g10,
    CASE
     WHEN (abs(terms_2.v01) < (0.01)::double precision) THEN (terms_2.v01 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell01) * terms_2.v01) * terms_2.v01) * ((35)::double precision + ((terms_2.v01 * terms_2.v01) * ((21)::double precision + (((15)::double precision * terms_2.v01) * terms_2.v01))))) / (105)::double precision)))
     ELSE ((terms_2.cell01 * ln((GREATEST((terms_2.n * terms_2.cell01), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c1), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
    END AS g01,
    CASE
     WHEN (abs(terms_2.v00) < (0.01)::double precision) THEN (terms_2.v00 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell00) * terms_2.v00) * terms_2.v00) * ((35)::double precision + ((terms_2.v00 * terms_2.v00) * ((21)::double precision + (((15)::double precision * terms_2.v00) * terms_2.v00))))) / (105)::double precision)))
     ELSE ((terms_2.cell00 * ln((GREATEST((terms_2.n * terms_2.cell00), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c0), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
    END AS g00,
    CASE
     WHEN terms_2.is_upper THEN terms_2.cell10
     ELSE terms_2.cell11
    END AS fall_a,
    CASE
     WHEN terms_2.is_upper THEN terms_2.cell01
     ELSE terms_2.cell00
    END AS fall_b,
    CASE
     WHEN terms_2.is_upper THEN terms_2.cell11
     ELSE terms_2.cell10
    END AS rise_a,
    CASE
     WHEN terms_2.is_upper THEN terms_2.cell00
     ELSE terms_2.cell01
    END AS rise_b
     FROM ( SELECT terms_1_1.cell11,
        terms_1_1.cell10,
        terms_1_1.cell01,
        terms_1_1.cell00,
        terms_1_1.n,
        terms_1_1.r1,
        terms_1_1.r0,
        terms_1_1.c1,
        terms_1_1.c0,
        terms_1_1.d,
        (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell11) + (terms_1_1.r1 * terms_1_1.c1)), (1)::double precision)) AS v11,
        ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell10) + (terms_1_1.r1 * terms_1_1.c0)), (1)::double precision)) AS v10,
        ((- terms_1_1.d) / GREATEST(((terms_1_1.n * terms_1_1.cell01) + (terms_1_1.r0 * terms_1_1.c1)), (1)::double precision)) AS v01,
        (terms_1_1.d / GREATEST(((terms_1_1.n * terms_1_1.cell00) + (terms_1_1.r0 * terms_1_1.c0)), (1)::double precision)) AS v00,
        ((terms_1_1.cell11 * terms_1_1.cell00) > ((terms_1_1.cell10 + (1)::double precision) * (terms_1_1.cell01 + (1)::double precision))) AS is_upper,
        sqrt((((terms_1_1.r1 * terms_1_1.r0) * (terms_1_1.c1 * terms_1_1.c0)) / GREATEST(((terms_1_1.n * terms_1_1.n) * terms_1_1.n), (1)::double precision))) AS sd
       FROM ( SELECT (cells.cell11)::double precision AS cell11,
          (cells.cell10)::double precision AS cell10,
          (cells.cell01)::double precision AS cell01,
          (cells.cell00)::double precision AS cell00,
          ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00))::double precision AS n,
          ((cells.cell11 + cells.cell10))::double precision AS r1,
          ((cells.cell01 + cells.cell00))::double precision AS r0,
          ((cells.cell11 + cells.cell01))::double precision AS c1,
          ((cells.cell10 + cells.cell00))::double precision AS c0,
        CASE
         WHEN ((((cells.cell11 + cells.cell10) + cells.cell01) + cells.cell00) < '6000000000'::bigint) THEN (((cells.cell11 * cells.cell00) - (cells.cell10 * cells.cell01)))::double precision
         ELSE ((((cells.cell11)::numeric * (cells.cell00)::numeric) - ((cells.cell10)::numeric * (cells.cell01)::numeric)))::double precision
        END AS d
         FROM ( SELECT counts.cell11,
            counts.cell10,
            counts.cell01,
            counts.cell00
           FROM ( VALUES (terms_1.whole_f11,terms_1.whole_f10,terms_1.whole_f01,terms_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells
       OFFSET 0) terms_1_1
     OFFSET 0) terms_2
   OFFSET 0) terms_3
 OFFSET 0) terms_4
                                 OFFSET 0) terms_5) AS fisher_p
                   FROM ( SELECT cells.antecedent,
                            cells.consequent,
                            cells.is_productive,
                            cells.f11 AS whole_f11,
                            cells.f10 AS whole_f10,
                            cells.f01 AS whole_f01,
                            cells.f00 AS whole_f00,
                            (cells.f11)::double precision AS f11,
                            (cells.f10)::double precision AS f10,
                            (cells.f01)::double precision AS f01,
                            (cells.f00)::double precision AS f00,
                            ((((cells.f11 + cells.f10) + cells.f01) + cells.f00))::double precision AS n,
                            ((cells.f11 + cells.f10))::double precision AS r1,
                            ((cells.f01 + cells.f00))::double precision AS r0,
                            ((cells.f11 + cells.f01))::double precision AS c1,
                            ((cells.f10 + cells.f00))::double precision AS c0,
                                CASE
                                    WHEN ((((cells.f11 + cells.f10) + cells.f01) + cells.f00) < '6000000000'::bigint) THEN (((cells.f11 * cells.f00) - (cells.f10 * cells.f01)))::double precision
                                    ELSE ((((cells.f11)::numeric * (cells.f00)::numeric) - ((cells.f10)::numeric * (cells.f01)::numeric)))::double precision
                                END AS d
                           FROM ( SELECT a.items AS antecedent,
                                    c.items AS consequent,
                                    r.support_count AS f11,
                                    (a.support_count - r.support_count) AS f10,
                                    (c.support_count - r.support_count) AS f01,
                                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
                                    (gains.largest_p <= ((0.05)::double precision / totals.n_possible_rules)) AS is_productive
                                   FROM ((((public.shop_rule_data r
                                     JOIN public.shop_itemset_data a ON ((a.id = r.antecedent_id)))
                                     JOIN public.shop_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
                                     LEFT JOIN public.shop_total_data totals ON ((totals.segment = a.segment)))
                                     LEFT JOIN ( SELECT gains_1.antecedent_id,
    gains_1.consequent_id,
    max(gains_1.fisher_p) AS largest_p
   FROM ( SELECT terms_1_1.antecedent_id,
      terms_1_1.consequent_id,
      ( SELECT
      CASE
       WHEN terms_5.is_upper THEN
       CASE
        WHEN (terms_5.ln_tail < ('-744'::integer)::double precision) THEN (0)::double precision
        ELSE exp(terms_5.ln_tail)
       END
       ELSE ((1)::double precision - terms_5.p_beyond)
      END AS value
       FROM ( SELECT terms_4.cell11,
          terms_4.cell10,
          terms_4.cell01,
          terms_4.cell00,
          terms_4.n,
          terms_4.r1,
          terms_4.r0,
          terms_4.c1,
          terms_4.c0,
          terms_4.d,
          terms_4.v11,
          terms_4.v10,
          terms_4.v01,
          terms_4.v00,
          terms_4.is_upper,
          terms_4.sd,
          terms_4.g11,
          terms_4.g10,
          terms_4.g01,
          terms_4.g00,
          terms_4.fall_a,
          terms_4.fall_b,
          terms_4.rise_a,
          terms_4.rise_b,
          terms_4.beyond,
          terms_4.ln_point,
          LEAST((terms_4.ln_point + ln(((1)::double precision + terms_4.beyond))), (0)::double precision) AS ln_tail,
        CASE
         WHEN (terms_4.beyond = (0)::double precision) THEN (0)::double precision
         ELSE
         CASE
          WHEN ((terms_4.ln_point + ln(terms_4.beyond)) < ('-744'::integer)::double precision) THEN (0)::double precision
          ELSE exp((terms_4.ln_point + ln(terms_4.beyond)))
         END
        END AS p_beyond
         FROM ( SELECT terms_3.cell11,
            terms_3.cell10,
            terms_3.cell01,
            terms_3.cell00,
            terms_3.n,
            terms_3.r1,
            terms_3.r0,
            terms_3.c1,
            terms_3.c0,
            terms_3.d,
            terms_3.v11,
            terms_3.v10,
            terms_3.v01,
            terms_3.v00,
            terms_3.is_upper,
            terms_3.sd,
            terms_3.g11,
            terms_3.g10,
            terms_3.g01,
            terms_3.g00,
            terms_3.fall_a,
            terms_3.fall_b,
            terms_3.rise_a,
            terms_3.rise_b,
            ( SELECT COALESCE(sum(terms.term), (0)::double precision) AS "coalesce"
             FROM ( SELECT steps.step,
                exp(GREATEST(sum(ln((((terms_3.fall_a - steps.j) * (terms_3.fall_b - steps.j)) / (((terms_3.rise_a + steps.j) + (1)::double precision) * ((terms_3.rise_b + steps.j) + (1)::double precision))))) OVER (ORDER BY steps.step ROWS UNBOUNDED PRECEDING), ('-700'::integer)::double precision)) AS term
               FROM ( SELECT steps_1.step,
                  ((steps_1.step - 1))::double precision AS j
                 FROM unnest(array_fill(true, ARRAY[(LEAST(terms_3.fall_a, terms_3.fall_b, ceil((((8)::double precision * terms_3.sd) + (16)::double precision)), ceil(((1)::double precision + ((36)::double precision / GREATEST((- ln(GREATEST((((terms_3.fall_a - (0)::double precision) * (terms_3.fall_b - (0)::double precision)) / (((terms_3.rise_a + (0)::double precision) + (1)::double precision) * ((terms_3.rise_b + (0)::double precision) + (1)::double precision))), (0.000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision))), (0.000000001)::double precision))))))::integer])) WITH ORDINALITY steps_1(filler, step)) steps) terms) AS beyond,
          CASE
           WHEN (terms_3.sd = (0)::double precision) THEN (0)::double precision
           ELSE ((( SELECT sum(
             CASE
              WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
              ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
             END) AS sum
              FROM unnest(ARRAY[terms_3.r1, terms_3.r0, terms_3.c1, terms_3.c0]) x(x)) - ( SELECT sum(
             CASE
              WHEN (x.x < (20)::double precision) THEN ((ln((factorial(((x.x)::integer)::bigint))::double precision) - (x.x * ln(GREATEST(x.x, (1)::double precision)))) + x.x)
              ELSE ((ln((((2)::double precision * pi()) * x.x)) / (2)::double precision) + (((420)::double precision - (((14)::double precision - (((4)::double precision - ((3)::double precision / (x.x * x.x))) / (x.x * x.x))) / (x.x * x.x))) / ((5040)::double precision * x.x)))
             END) AS sum
              FROM unnest(ARRAY[terms_3.n, terms_3.cell11, terms_3.cell10, terms_3.cell01, terms_3.cell00]) x(x))) - (((terms_3.g11 + terms_3.g10) + terms_3.g01) + terms_3.g00))
          END AS ln_point
           FROM ( SELECT terms_2.cell11,
              terms_2.cell10,
              terms_2.cell01,
              terms_2.cell00,
              terms_2.n,
              terms_2.r1,
              terms_2.r0,
              terms_2.c1,
              terms_2.c0,
              terms_2.d,
              terms_2.v11,
              terms_2.v10,
              terms_2.v01,
              terms_2.v00,
              terms_2.is_upper,
              terms_2.sd,
            CASE
             WHEN (abs(terms_2.v11) < (0.01)::double precision) THEN (terms_2.v11 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell11) * terms_2.v11) * terms_2.v11) * ((35)::double precision + ((terms_2.v11 * terms_2.v11) * ((21)::double precision + (((15)::double precision * terms_2.v11) * terms_2.v11))))) / (105)::double precision)))
             ELSE ((terms_2.cell11 * ln((GREATEST((terms_2.n * terms_2.cell11), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c1), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
            END AS g11,
            CASE
             WHEN (abs(terms_2.v10) < (0.01)::double precision) THEN (terms_2.v10 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell10) * terms_2.v10) * terms_2.v10) * ((35)::double precision + ((terms_2.v10 * terms_2.v10) * ((21)::double precision + (((15)::double precision * terms_2.v10) * terms_2.v10))))) / (105)::double precision)))
             ELSE ((terms_2.cell10 * ln((GREATEST((terms_2.n * terms_2.cell10), (1)::double precision) / GREATEST((terms_2.r1 * terms_2.c0), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
            END AS g10,
            CASE
             WHEN (abs(terms_2.v01) < (0.01)::double precision) THEN (terms_2.v01 * (((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell01) * terms_2.v01) * terms_2.v01) * ((35)::double precision + ((terms_2.v01 * terms_2.v01) * ((21)::double precision + (((15)::double precision * terms_2.v01) * terms_2.v01))))) / (105)::double precision)))
             ELSE ((terms_2.cell01 * ln((GREATEST((terms_2.n * terms_2.cell01), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c1), (1)::double precision)))) - ((- terms_2.d) / GREATEST(terms_2.n, (1)::double precision)))
            END AS g01,
            CASE
             WHEN (abs(terms_2.v00) < (0.01)::double precision) THEN (terms_2.v00 * ((terms_2.d / GREATEST(terms_2.n, (1)::double precision)) + ((((((2)::double precision * terms_2.cell00) * terms_2.v00) * terms_2.v00) * ((35)::double precision + ((terms_2.v00 * terms_2.v00) * ((21)::double precision + (((15)::double precision * terms_2.v00) * terms_2.v00))))) / (105)::double precision)))
             ELSE ((terms_2.cell00 * ln((GREATEST((terms_2.n * terms_2.cell00), (1)::double precision) / GREATEST((terms_2.r0 * terms_2.c0), (1)::double precision)))) - (terms_2.d / GREATEST(terms_2.n, (1)::double precision)))
            END AS g00,
            CASE
             WHEN terms_2.is_upper THEN terms_2.cell10
             ELSE terms_2.cell11
            END AS fall_a,
            CASE
             WHEN terms_2.is_upper THEN terms_2.cell01
             ELSE terms_2.cell00
            END AS fall_b,
            CASE
             WHEN terms_2.is_upper THEN terms_2.cell11
             ELSE terms_2.cell10
            END AS rise_a,
            CASE
             WHEN terms_2.is_upper THEN terms_2.cell00
             ELSE terms_2.cell01
            END AS rise_b
             FROM ( SELECT terms_1_2.cell11,
                terms_1_2.cell10,
                terms_1_2.cell01,
                terms_1_2.cell00,
                terms_1_2.n,
                terms_1_2.r1,
                terms_1_2.r0,
                terms_1_2.c1,
                terms_1_2.c0,
                terms_1_2.d,
                (terms_1_2.d / GREATEST(((terms_1_2.n * terms_1_2.cell11) + (terms_1_2.r1 * terms_1_2.c1)), (1)::double precision)) AS v11,
                ((- terms_1_2.d) / GREATEST(((terms_1_2.n * terms_1_2.cell10) + (terms_1_2.r1 * terms_1_2.c0)), (1)::double precision)) AS v10,
                ((- terms_1_2.d) / GREATEST(((terms_1_2.n * terms_1_2.cell01) + (terms_1_2.r0 * terms_1_2.c1)), (1)::double precision)) AS v01,
                (terms_1_2.d / GREATEST(((terms_1_2.n * terms_1_2.cell00) + (terms_1_2.r0 * terms_1_2.c0)), (1)::double precision)) AS v00,
                ((terms_1_2.cell11 * terms_1_2.cell00) > ((terms_1_2.cell10 + (1)::double precision) * (terms_1_2.cell01 + (1)::double precision))) AS is_upper,
                sqrt((((terms_1_2.r1 * terms_1_2.r0) * (terms_1_2.c1 * terms_1_2.c0)) / GREATEST(((terms_1_2.n * terms_1_2.n) * terms_1_2.n), (1)::double precision))) AS sd
               FROM ( SELECT (cells_1.cell11)::double precision AS cell11,
                  (cells_1.cell10)::double precision AS cell10,
                  (cells_1.cell01)::double precision AS cell01,
                  (cells_1.cell00)::double precision AS cell00,
                  ((((cells_1.cell11 + cells_1.cell10) + cells_1.cell01) + cells_1.cell00))::double precision AS n,
                  ((cells_1.cell11 + cells_1.cell10))::double precision AS r1,
                  ((cells_1.cell01 + cells_1.cell00))::double precision AS r0,
                  ((cells_1.cell11 + cells_1.cell01))::double precision AS c1,
                  ((cells_1.cell10 + cells_1.cell00))::double precision AS c0,
                CASE
                 WHEN ((((cells_1.cell11 + cells_1.cell10) + cells_1.cell01) + cells_1.cell00) < '6000000000'::bigint) THEN (((cells_1.cell11 * cells_1.cell00) - (cells_1.cell10 * cells_1.cell01)))::double precision
                 ELSE ((((cells_1.cell11)::numeric * (cells_1.cell00)::numeric) - ((cells_1.cell10)::numeric * (cells_1.cell01)::numeric)))::double precision
                END AS d
                 FROM ( SELECT counts.cell11,
                    counts.cell10,
                    counts.cell01,
                    counts.cell00
                   FROM ( VALUES (terms_1_1.whole_f11,terms_1_1.whole_f10,terms_1_1.whole_f01,terms_1_1.whole_f00)) counts(cell11, cell10, cell01, cell00)) cells_1
               OFFSET 0) terms_1_2
             OFFSET 0) terms_2
           OFFSET 0) terms_3
         OFFSET 0) terms_4
       OFFSET 0) terms_5) AS fisher_p
     FROM ( SELECT cells_1.antecedent_id,
        cells_1.consequent_id,
        cells_1.f11 AS whole_f11,
        cells_1.f10 AS whole_f10,
        cells_1.f01 AS whole_f01,
        cells_1.f00 AS whole_f00,
        (cells_1.f11)::double precision AS f11,
        (cells_1.f10)::double precision AS f10,
        (cells_1.f01)::double precision AS f01,
        (cells_1.f00)::double precision AS f00,
        ((((cells_1.f11 + cells_1.f10) + cells_1.f01) + cells_1.f00))::double precision AS n,
        ((cells_1.f11 + cells_1.f10))::double precision AS r1,
        ((cells_1.f01 + cells_1.f00))::double precision AS r0,
        ((cells_1.f11 + cells_1.f01))::double precision AS c1,
        ((cells_1.f10 + cells_1.f00))::double precision AS c0,
      CASE
       WHEN ((((cells_1.f11 + cells_1.f10) + cells_1.f01) + cells_1.f00) < '6000000000'::bigint) THEN (((cells_1.f11 * cells_1.f00) - (cells_1.f10 * cells_1.f01)))::double precision
       ELSE ((((cells_1.f11)::numeric * (cells_1.f00)::numeric) - ((cells_1.f10)::numeric * (cells_1.f01)::numeric)))::double precision
      END AS d
       FROM ( WITH edges AS MATERIALIZED (
         SELECT whole.id AS itemset,
            whole.support_count,
            whole.dropped,
            COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
            COALESCE(subsets.support_count, whole.n) AS subset_count
           FROM (( SELECT shop_itemset_data.id,
              shop_itemset_data.segment,
              shop_itemset_data.support_count,
              shop_itemset_data.n,
              shop_itemset_data.items,
              elements.dropped,
              (elements.place)::integer AS place
             FROM (public.shop_itemset_data
               CROSS JOIN LATERAL unnest(shop_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
             LEFT JOIN public.shop_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))
        )
       SELECT r_1.antecedent_id,
          r_1.consequent_id,
          r_1.support_count AS f11,
          (antecedents.support_count - r_1.support_count) AS f10,
          (wholes.subset_count - r_1.support_count) AS f01,
          (((antecedents.subset_count - antecedents.support_count) - wholes.subset_count) + r_1.support_count) AS f00
         FROM ((public.shop_rule_data r_1
           LEFT JOIN edges antecedents ON ((antecedents.itemset = r_1.antecedent_id)))
           LEFT JOIN edges wholes ON (((wholes.itemset = r_1.itemset_id) AND (wholes.dropped = antecedents.dropped))))) cells_1) terms_1_1) gains_1
  GROUP BY gains_1.antecedent_id, gains_1.consequent_id) gains ON (((gains.antecedent_id = r.antecedent_id) AND (gains.consequent_id = r.consequent_id))))) cells) terms_1) tested) ranked;
CREATE TABLE public.sqlassoc_measures (
    name text,
    formula text,
    range text,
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
);
CREATE TABLE public.sqlassoc_relations (
    relation text NOT NULL,
    run text NOT NULL,
    kind text NOT NULL,
    column_names text NOT NULL,
    definition_hash text NOT NULL,
    arguments text NOT NULL
);
CREATE TABLE public.sqlassoc_runs (
    name text NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    options text NOT NULL,
    item_type text,
    n_baskets bigint NOT NULL,
    n_skipped_rows bigint NOT NULL,
    min_count bigint NOT NULL,
    n_itemsets bigint NOT NULL,
    n_rules bigint NOT NULL,
    itemsets_by_length text NOT NULL,
    notes text NOT NULL,
    finished_at timestamp without time zone NOT NULL,
    seconds double precision NOT NULL,
    version text NOT NULL
);
CREATE TABLE public.sqlassoc_version (
    version_num character varying(32) NOT NULL
);
INSERT INTO public.lines VALUES (0, 'a');
INSERT INTO public.lines VALUES (0, 'b');
INSERT INTO public.lines VALUES (0, 'c');
INSERT INTO public.lines VALUES (1, 'a');
INSERT INTO public.lines VALUES (1, 'b');
INSERT INTO public.lines VALUES (1, 'c');
INSERT INTO public.lines VALUES (2, 'a');
INSERT INTO public.lines VALUES (2, 'b');
INSERT INTO public.lines VALUES (2, 'c');
INSERT INTO public.lines VALUES (3, 'a');
INSERT INTO public.lines VALUES (3, 'b');
INSERT INTO public.lines VALUES (4, 'a');
INSERT INTO public.lines VALUES (4, 'b');
INSERT INTO public.lines VALUES (5, 'a');
INSERT INTO public.lines VALUES (5, 'd');
INSERT INTO public.lines VALUES (6, 'd');
INSERT INTO public.shop_itemset_data VALUES (0, -1, 0, 0, '{a}', 1, true, 6, 7);
INSERT INTO public.shop_itemset_data VALUES (3, -1, 3, 0, '{d}', 1, true, 2, 7);
INSERT INTO public.shop_itemset_data VALUES (1, -1, 1, 0, '{b}', 1, true, 5, 7);
INSERT INTO public.shop_itemset_data VALUES (2, -1, 2, 0, '{c}', 1, true, 3, 7);
INSERT INTO public.shop_itemset_data VALUES (4, 2, 1, 0, '{b,c}', 2, false, 3, 7);
INSERT INTO public.shop_itemset_data VALUES (5, 1, 0, 0, '{a,b}', 2, false, 5, 7);
INSERT INTO public.shop_itemset_data VALUES (6, 3, 0, 0, '{a,d}', 2, false, 1, 7);
INSERT INTO public.shop_itemset_data VALUES (7, 2, 0, 0, '{a,c}', 2, false, 3, 7);
INSERT INTO public.shop_itemset_data VALUES (8, 4, 0, 0, '{a,b,c}', 3, false, 3, 7);
INSERT INTO public.shop_pair_data VALUES (2, 1, 3);
INSERT INTO public.shop_pair_data VALUES (1, 0, 5);
INSERT INTO public.shop_pair_data VALUES (2, 0, 3);
INSERT INTO public.shop_pair_data VALUES (3, 0, 1);
INSERT INTO public.shop_rule_data VALUES (4, 2, 1, 3);
INSERT INTO public.shop_rule_data VALUES (5, 1, 0, 5);
INSERT INTO public.shop_rule_data VALUES (6, 3, 0, 1);
INSERT INTO public.shop_rule_data VALUES (7, 2, 0, 3);
INSERT INTO public.shop_rule_data VALUES (4, 1, 2, 3);
INSERT INTO public.shop_rule_data VALUES (5, 0, 1, 5);
INSERT INTO public.shop_rule_data VALUES (6, 0, 3, 1);
INSERT INTO public.shop_rule_data VALUES (7, 0, 2, 3);
INSERT INTO public.shop_rule_data VALUES (8, 4, 0, 3);
INSERT INTO public.shop_rule_data VALUES (8, 7, 1, 3);
INSERT INTO public.shop_rule_data VALUES (8, 5, 2, 3);
INSERT INTO public.shop_total_data VALUES (0, 7, 1, 0, 24);
INSERT INTO public.sqlassoc_measures VALUES ('support_count', 'cast(f11 as bigint)', '0..n', 'r1 * c1 / n', false, 'count', 'Agrawal, Imieliński and Swami (1993)', true, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('support', 'f11 / n', '0..1', 'P(A) P(B)', false, NULL, 'Agrawal, Imieliński and Swami (1993)', true, false, false, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('antecedent_support', 'r1 / n', '0..1', 'any', false, 'coverage, antecedent support', NULL, false, false, false, false, false, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('consequent_support', 'c1 / n', '0..1', 'any', false, 'rhsSupport, consequent support', NULL, false, false, false, false, false, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('confidence', 'f11 / r1', '0..1', 'P(B)', false, NULL, 'Agrawal, Imieliński and Swami (1993)', false, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('lift', '(n * f11) / (r1 * c1)', '0..inf', '1', false, 'interest factor', 'Brin, Motwani and Silverstein (1997)', true, false, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('leverage', 'd / (n * n)', '-0.25..0.25', '0', false, 'PS', 'Piatetsky-Shapiro (1991)', true, true, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('conviction', '(r1 * c0) / (n * f10)', '0..inf', '1', false, NULL, 'Brin, Motwani, Ullman and Tsur (1997)', false, false, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('phi', 'd / (sqrt((r1 * r0) * (c1 * c0)))', '-1..1', '0', false, NULL, 'Pearson (1904); Yule (1912)', true, true, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('odds_ratio', '(f11 * f00) / (f10 * f01)', '0..inf', '1', false, 'oddsRatio', 'Yule (1900); Mosteller (1968)', true, true, false, true, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('yule_q', 'd / (f11 * f00 + f10 * f01)', '-1..1', '0', false, 'yuleQ', 'Yule (1900)', true, true, false, true, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('yule_y', 'd / (f11 * f00 + f10 * f01 + 2 * sqrt((f11 * f00) * (f10 * f01)))', '-1..1', '0', false, 'yuleY', 'Yule (1912)', true, true, false, true, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('kappa', '(2 * d) / (r1 * c0 + r0 * c1)', '-1..1', '0', false, NULL, 'Cohen (1960)', true, true, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('cosine', 'f11 / sqrt(r1 * c1)', '0..1', 'sqrt(P(A) P(B))', false, 'IS', 'Ochiai (1957); Tan and Kumar (2000)', true, false, true, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('jaccard', 'f11 / (f11 + f10 + f01)', '0..1', 'varies', false, NULL, 'Jaccard (1901)', true, false, true, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('all_confidence', 'f11 / greatest(r1, c1)', '0..1', 'min(P(A), P(B))', false, NULL, 'Omiecinski (2003)', true, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('max_confidence', 'f11 / least(r1, c1)', '0..1', 'max(P(A), P(B))', false, 'maxconfidence', 'Tan, Kumar and Srivastava (2002)', true, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('kulczynski', '(f11 * (r1 + c1)) / (2 * r1 * c1)', '0..1', '(P(A) + P(B)) / 2', false, NULL, 'Kulczyński (1927)', true, false, true, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('imbalance_ratio', 'abs(f10 - f01) / (f11 + f10 + f01)', '0..1', 'varies', false, 'imbalance', 'Wu, Chen and Han (2010)', true, false, true, false, false, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('cross_support_ratio', 'least(r1, c1) / greatest(r1, c1)', '0..1', 'any', false, NULL, 'Xiong, Tan and Kumar (2003)', true, false, true, false, false, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('collective_strength', '((f11 + f00) * (r1 * c0 + r0 * c1)) / ((f10 + f01) * (r1 * c1 + r0 * c0))', '0..inf', '1', false, 'collectiveStrength', 'Aggarwal and Yu (1998)', true, true, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('added_value', 'd / (n * r1)', '-1..1', '0', false, 'addedValue, centeredConfidence', 'Lavrač, Flach and Zupan (1999)', false, false, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('certainty_factor', 'd / (r1 * c0)', '-inf..1', '0', false, 'certainty', 'Loevinger (1947)', false, false, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('certainty_factor_bounded', 'd / (r1 * case when d >= 0 then c0 else c1 end)', '-1..1', '0', false, NULL, 'Shortliffe and Buchanan (1975)', false, false, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('klosgen', '(sqrt(f11) * d) / (sqrt(n) * n * r1)', '-0.149..0.385', '0', false, NULL, 'Klösgen (1992)', false, false, false, false, true, false, true);
INSERT INTO public.sqlassoc_measures VALUES ('zhang', 'd / greatest(f11 * r0, f01 * r1)', '-1..1', '0', false, 'zhangs_metric', 'Zhang (2000); Yan, Zhang and Zhang (2009)', false, false, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('laplace', '(f11 + 1) / (r1 + 2)', '0..1', 'about P(B)', false, NULL, 'Clark and Boswell (1991)', false, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('gini', '(2 * d * d) / (n * n * greatest(r1 * r0, 1))', '0..0.5', '0', false, NULL, 'Breiman, Friedman, Olshen and Stone (1984)', false, true, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('j_measure', '(g11 + g10) / (n * ln(2e0))', '0..0.531', '0', false, 'jMeasure', 'Smyth and Goodman (1992)', false, false, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('mutual_information', '((g11 + g00) + (g10 + g01)) / (n * ln(2e0))', '0..1', '0', false, NULL, 'Shannon (1948)', true, true, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('normalized_mutual_information', '((g11 + g00) + (g10 + g01)) / least(hr, hc)', '0..1', '0', false, 'mutualInformation', 'Tan, Kumar and Srivastava (2002)', true, true, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('goodman_kruskal_lambda', '(greatest(f11, f10) + greatest(f01, f00) - greatest(c1, c0)) / least(c1, c0)', '0..1', '0', false, 'lambda', 'Goodman and Kruskal (1954)', false, true, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('goodman_kruskal_lambda_symmetric', '(greatest(f11, f10) + greatest(f01, f00) + greatest(f11, f01) + greatest(f10, f00) - greatest(c1, c0) - greatest(r1, r0)) / (least(c1, c0) + least(r1, r0))', '0..1', '0', false, NULL, 'Goodman and Kruskal (1954)', true, true, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('relative_risk', '(f11 * r0) / (f01 * r1)', '0..inf', '1', false, 'relativeRisk', 'Cornfield (1951)', false, false, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('difference_of_confidence', 'd / (r1 * r0)', '-1..1', '0', false, 'doc', 'Hofmann and Wilhelm (2001)', false, true, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('importance', 'log10((f11 + 1) * (r0 + 2) / ((f01 + 1) * (r1 + 2)))', '-inf..inf', 'about 0', false, NULL, 'Microsoft Analysis Services (2005)', false, false, false, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('chi_squared', '(n * d * d) / ((r1 * r0) * (c1 * c0))', '0..n', '0', false, 'chiSquared', 'Pearson (1900)', true, true, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('chi_squared_p', 'erfc(sqrt(chi_squared / 2))', '0..1', '1', true, NULL, 'Pearson (1900); Fisher (1922)', true, true, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('fisher_p', 'Pr(X >= f11)', '0..1', 'about 0.5 or more', true, 'fishersExactTest', 'Fisher (1935)', true, true, false, false, false, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('fisher_log10_p', 'log10(Pr(X >= f11))', '-inf..0', 'about -0.3 or more', true, NULL, 'Fisher (1935)', true, true, false, false, false, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('fisher_p_negative', 'Pr(X <= f11)', '0..1', 'about 0.5 or more', false, NULL, 'Fisher (1935)', true, true, false, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('hyper_confidence', 'Pr(X < f11)', '0..1', 'about 0.5 or less', false, 'hyperConfidence', 'Hahsler and Hornik (2007)', true, true, false, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('hyper_lift', 'f11 / q99', '0..inf', '1 or less', false, 'hyperLift', 'Hahsler and Hornik (2007)', true, false, false, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('standardized_lift', '(f11 - greatest(f11 - f00, 1)) / (least(r1, c1) - greatest(f11 - f00, 1))', '0..1 (down to -inf if f11 = 0)', 'varies', false, 'stdLift', 'McNicholas, Murphy and O''Regan (2008)', true, false, false, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('varying_rates_liaison', 'd / (r1 * c1)', '-1..inf', '0', false, 'varyingLiaison', 'Bernard and Charron (1996)', true, false, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('relative_linkage_disequilibrium', 'abs(d) / (case when d > 0 then least(r1 * c0, r0 * c1) else least(r1 * c1, r0 * c0) end)', '0..1', '0', false, 'RLD', 'Lewontin (1964); Kenett and Salini (2008)', true, true, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('lerman', 'd / (sqrt(n * (r1 * c1)))', '-inf..inf', '0', false, NULL, 'Lerman (1981)', true, false, false, false, true, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('implication_index', '(0 - d) / (sqrt(n * (r1 * c0)))', '-inf..inf', '0', true, 'implicationIndex', 'Lerman, Gras and Rostam (1981)', false, false, false, false, true, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('causal_support', '(f11 + f00) / n', '0..1', 'varies', false, 'casualSupport', 'Kodratoff (2001)', true, true, false, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('causal_confidence', '(f11 * c0 + f00 * r1) / (2 * r1 * c0)', '0..1', '(P(B) + 1 - P(A)) / 2', false, 'casualConfidence', 'Kodratoff (2001)', false, false, false, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('confirmed_confidence', '(f11 - f10) / r1', '-1..1', '2 P(B) - 1', false, 'confirmedConfidence', 'Kodratoff (2001)', false, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('example_counterexample_rate', '(f11 - f10) / f11', '-inf..1', '2 - 1 / P(B)', false, 'counterexample', 'Geng and Hamilton (2006), a survey', false, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('least_contradiction', '(f11 - f10) / c1', '-inf..1', 'varies', false, 'leastContradiction', 'Azé and Kodratoff (2002)', false, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('sebag_schoenauer', 'f11 / f10', '0..inf', 'P(B) / (1 - P(B))', false, 'sebag', 'Sebag and Schoenauer (1988)', false, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('ralambondrainy', 'f10 / n', '0..1', 'P(A) (1 - P(B))', true, NULL, 'Ralambondrainy (1991)', false, false, false, false, false, false, false);
INSERT INTO public.sqlassoc_measures VALUES ('rule_power_factor', '(f11 * f11) / (n * r1)', '0..1', 'P(A) P(B) P(B)', false, 'rulePowerFactor', 'Ochin, Kumar and Joshi (2016)', false, false, false, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('confidence_low', 'lower 95% bound, Wilson''s', '0..1', 'varies', false, NULL, 'Wilson (1927)', false, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('confidence_high', 'upper 95% bound, Wilson''s', '0..1', 'varies', false, NULL, 'Wilson (1927)', false, false, true, false, false, true, false);
INSERT INTO public.sqlassoc_measures VALUES ('lift_low', 'lower 95% bound, by the delta method on its logarithm', '0..inf', 'varies', false, NULL, NULL, true, false, false, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('lift_high', 'upper 95% bound, by the delta method on its logarithm', '0..inf', 'varies', false, NULL, NULL, true, false, false, false, false, false, true);
INSERT INTO public.sqlassoc_measures VALUES ('odds_ratio_low', 'lower 95% bound, Woolf''s', '0..inf', 'varies', false, NULL, 'Woolf (1955)', true, true, false, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('odds_ratio_high', 'upper 95% bound, Woolf''s', '0..inf', 'varies', false, NULL, 'Woolf (1955)', true, true, false, false, false, true, true);
INSERT INTO public.sqlassoc_measures VALUES ('improvement', 'f11 / nullif(r1, 0) - shorter_confidence', '-1..1', '0 for one item', false, NULL, 'Bayardo, Agrawal and Gunopulos (1999)', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sqlassoc_measures VALUES ('lift_increase', '(f11 / nullif(r1, 0)) / shorter_confidence', '0..inf', '1 for one item', false, 'LIC, boost', 'López and others (2014)', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.sqlassoc_relations VALUES ('shop_agreement', 'shop', 'view', '["min_count", "measure_a", "measure_b", "n_rules", "spearman"]', '30b7331a6fb014995f07c46b19654c40', '[["lift", "phi"]]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_pruning', 'shop', 'view', '["min_count", "correlation", "n_pairs", "n_removed", "share_removed"]', 'f127fc54caa83f38a0068c93b7938c43', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_total_data', 'shop', 'table', '["segment", "n", "min_count", "min_confidence", "n_possible_rules"]', '28181642f29f6dc4fa06eec15c87de2b', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_itemset_data', 'shop', 'table', '["id", "parent", "code", "segment", "items", "length", "fits_consequent", "support_count", "n"]', '28181642f29f6dc4fa06eec15c87de2b', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_rule_data', 'shop', 'table', '["itemset_id", "antecedent_id", "consequent_id", "support_count"]', '28181642f29f6dc4fa06eec15c87de2b', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_pair_data', 'shop', 'table', '["a", "b", "support_count"]', '28181642f29f6dc4fa06eec15c87de2b', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_rule_items', 'shop', 'view', '["rule_id", "side", "item"]', 'a1b012828e60888b029f099459e7d026', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_itemsets', 'shop', 'view', '["items", "length", "support_count", "support", "is_closed", "is_maximal", "is_generator", "all_confidence", "cross_support_ratio", "lift"]', '050b27411df2707d4fc03fd3d956d85f', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_contingency', 'shop', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "n"]', 'ef99e1388f0850dee1b78b2a4da24996', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_rules', 'shop', 'view', '["antecedent", "consequent", "support_count", "support", "confidence", "lift", "phi", "cosine", "rule", "rule_id"]', '1fa98fcf6a4bbc95f7bcf71c457b2faf', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_lift', 'shop', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "lift", "correlation", "chi_squared"]', 'd679dd70a8340e17a16f7a2d787e7094', '["lift"]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_phi', 'shop', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "phi", "correlation", "chi_squared"]', 'cf630f4d546601261f81257cac133e91', '["phi"]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_is', 'shop', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "cosine", "correlation", "chi_squared"]', '903b5fa7acf741d21ab2e46e85b5b73b', '["cosine"]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_measures', 'shop', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "support_count", "support", "antecedent_support", "consequent_support", "confidence", "lift", "leverage", "conviction", "phi", "odds_ratio", "yule_q", "yule_y", "kappa", "cosine", "jaccard", "all_confidence", "max_confidence", "kulczynski", "imbalance_ratio", "cross_support_ratio", "collective_strength", "added_value", "certainty_factor", "certainty_factor_bounded", "klosgen", "zhang", "laplace", "gini", "j_measure", "mutual_information", "normalized_mutual_information", "goodman_kruskal_lambda", "goodman_kruskal_lambda_symmetric", "relative_risk", "difference_of_confidence", "importance", "chi_squared", "chi_squared_p", "fisher_p", "fisher_log10_p", "fisher_p_negative", "hyper_confidence", "hyper_lift", "standardized_lift", "varying_rates_liaison", "relative_linkage_disequilibrium", "lerman", "implication_index", "causal_support", "causal_confidence", "confirmed_confidence", "example_counterexample_rate", "least_contradiction", "sebag_schoenauer", "ralambondrainy", "rule_power_factor", "confidence_low", "confidence_high", "lift_low", "lift_high", "odds_ratio_low", "odds_ratio_high", "improvement", "lift_increase", "is_redundant", "has_equivalent"]', 'd96ada4be790eadea64269ccba2bb5f8', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_significance', 'shop', 'view', '["antecedent", "consequent", "fisher_p", "p_bonferroni", "p_holm", "p_bh", "is_productive"]', '926822ba0cba9e896eda16c270678376', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_pairs', 'shop', 'view', '["item_a", "item_b", "f11", "f10", "f01", "f00", "lift", "phi", "cosine", "fisher_p_negative"]', '5ac9ec12529379445e70a7ed02181ce5', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('shop_negative_rules', 'shop', 'view', '["antecedent", "consequent", "antecedent_negated", "consequent_negated", "f11", "f10", "f01", "f00", "support_count", "support", "confidence", "lift", "phi", "cosine"]', '0bcffe6eafee86eb2ee6d90850ab5c47', '[]');
INSERT INTO public.sqlassoc_runs VALUES ('shop', 'rules', 'lines', '{"basket": ["basket"], "item": ["item"], "layout": "long", "separator": null, "bins": null, "where": null, "name": "shop", "schema": null, "min_support": null, "min_count": 1, "min_confidence": 0, "max_length": null, "max_consequent": 1, "antecedent": null, "consequent": null, "exclude": null, "top_k": null, "rank_by": "leverage", "max_basket_size": null, "by": null, "label": null, "value": null, "hierarchy": null, "negative": true, "measures": null, "max_itemsets": 10000000, "max_rules": 50000000, "memory_limit": null, "threads": null, "encoding": null, "delimiter": null, "header": null}', 'text', 7, 0, 1, 9, 11, '[4, 4, 1]', '[]', '2027-01-02 13:35:33.210511', 0.11993098258972168, '0.1.0');
INSERT INTO public.sqlassoc_version VALUES ('0001');
ALTER TABLE ONLY public.sqlassoc_relations
    ADD CONSTRAINT sqlassoc_relations_pkey PRIMARY KEY (relation);
ALTER TABLE ONLY public.sqlassoc_runs
    ADD CONSTRAINT sqlassoc_runs_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sqlassoc_version
    ADD CONSTRAINT sqlassoc_version_pkc PRIMARY KEY (version_num);
CREATE UNIQUE INDEX shop_itemset_data_id_idx ON public.shop_itemset_data USING btree (id);
CREATE INDEX shop_itemset_data_items_idx ON public.shop_itemset_data USING hash (items);
CREATE INDEX shop_rule_data_antecedent_id_idx ON public.shop_rule_data USING btree (antecedent_id);
