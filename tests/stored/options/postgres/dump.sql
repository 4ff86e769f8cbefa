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
CREATE TABLE public.aisles (
    item text,
    aisle text
);
CREATE TABLE public.grid_cells (
    row_value text,
    column_value text,
    observed bigint,
    expected double precision,
    lift double precision,
    adjusted_residual double precision
);
CREATE TABLE public.grid_summary (
    n bigint,
    chi_squared double precision,
    df bigint,
    chi_squared_p double precision,
    cramers_v double precision,
    mutual_information double precision,
    goodman_kruskal_lambda double precision
);
CREATE TABLE public.grouped_ancestor_data (
    item text,
    ancestor text
);
CREATE TABLE public.grouped_itemset_data (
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
CREATE TABLE public.grouped_rule_data (
    itemset_id integer,
    antecedent_id integer,
    consequent_id integer,
    support_count bigint
);
CREATE VIEW public.grouped_contingency AS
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
           FROM ((public.grouped_rule_data r
             JOIN public.grouped_itemset_data a ON ((a.id = r.antecedent_id)))
             JOIN public.grouped_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables;
CREATE VIEW public.grouped_is AS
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
                   FROM ((public.grouped_rule_data r
                     JOIN public.grouped_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.grouped_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.grouped_itemsets AS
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
   FROM (((public.grouped_itemset_data itemsets
     LEFT JOIN ( SELECT edges.subset,
            max(edges.support_count) AS largest_count
           FROM ( SELECT whole.id AS itemset,
                    whole.support_count,
                    whole.dropped,
                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                    COALESCE(subsets.support_count, whole.n) AS subset_count
                   FROM (( SELECT grouped_itemset_data.id,
                            grouped_itemset_data.segment,
                            grouped_itemset_data.support_count,
                            grouped_itemset_data.n,
                            grouped_itemset_data.items,
                            elements.dropped,
                            (elements.place)::integer AS place
                           FROM (public.grouped_itemset_data
                             CROSS JOIN LATERAL unnest(grouped_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                     LEFT JOIN public.grouped_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
          GROUP BY edges.subset) supersets ON ((supersets.subset = itemsets.id)))
     LEFT JOIN ( SELECT edges.itemset,
            (min((edges.subset_count - edges.support_count)) > 0) AS is_generator
           FROM ( SELECT whole.id AS itemset,
                    whole.support_count,
                    whole.dropped,
                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                    COALESCE(subsets.support_count, whole.n) AS subset_count
                   FROM (( SELECT grouped_itemset_data.id,
                            grouped_itemset_data.segment,
                            grouped_itemset_data.support_count,
                            grouped_itemset_data.n,
                            grouped_itemset_data.items,
                            elements.dropped,
                            (elements.place)::integer AS place
                           FROM (public.grouped_itemset_data
                             CROSS JOIN LATERAL unnest(grouped_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                     LEFT JOIN public.grouped_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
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
                           FROM public.grouped_itemset_data itemsets_1) members_2
                     JOIN public.grouped_itemset_data singles_1 ON (((singles_1.length = 1) AND (singles_1.segment = members_2.segment) AND (singles_1.items[1] = members_2.item))))) members_1
             JOIN public.grouped_itemset_data singles ON ((singles.id = members_1.code)))
          GROUP BY members_1.id) members ON ((members.id = itemsets.id)));
CREATE VIEW public.grouped_lift AS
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
                   FROM ((public.grouped_rule_data r
                     JOIN public.grouped_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.grouped_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.grouped_measures AS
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
                   FROM ((((public.grouped_rule_data r
                     JOIN public.grouped_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.grouped_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
                     LEFT JOIN ( WITH RECURSIVE edges AS MATERIALIZED (
                                 SELECT whole.id AS itemset,
                                    whole.support_count,
                                    whole.dropped,
                                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                                    COALESCE(subsets.support_count, whole.n) AS subset_count
                                   FROM (( SELECT grouped_itemset_data.id,
    grouped_itemset_data.segment,
    grouped_itemset_data.support_count,
    grouped_itemset_data.n,
    grouped_itemset_data.items,
    elements.dropped,
    (elements.place)::integer AS place
   FROM (public.grouped_itemset_data
     CROSS JOIN LATERAL unnest(grouped_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                                     LEFT JOIN public.grouped_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))
                                ), grown(itemset, antecedent_id, consequent_id, confidence, shorter_confidence) AS (
                                 SELECT grouped_itemset_data.id,
                                    ('-1'::integer - grouped_itemset_data.segment) AS "?column?",
                                    grouped_itemset_data.id,
                                    ((grouped_itemset_data.support_count)::double precision / (NULLIF(grouped_itemset_data.n, 0))::double precision) AS "?column?",
                                    (0)::double precision AS float8
                                   FROM public.grouped_itemset_data
                                  WHERE (grouped_itemset_data.id IN ( SELECT grouped_rule_data.consequent_id
   FROM public.grouped_rule_data))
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
                                   FROM (( SELECT grouped_itemset_data.id,
    grouped_itemset_data.segment,
    grouped_itemset_data.support_count,
    grouped_itemset_data.n,
    grouped_itemset_data.items,
    elements.dropped,
    (elements.place)::integer AS place
   FROM (public.grouped_itemset_data
     CROSS JOIN LATERAL unnest(grouped_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                                     LEFT JOIN public.grouped_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
                          GROUP BY edges.itemset) generators ON ((generators.itemset = r.antecedent_id)))) cells) terms_1;
CREATE VIEW public.grouped_phi AS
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
                   FROM ((public.grouped_rule_data r
                     JOIN public.grouped_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.grouped_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.grouped_rule_items AS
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
           FROM ((public.grouped_rule_data r
             JOIN ( SELECT grouped_itemset_data.id,
                    grouped_itemset_data.parent,
                    grouped_itemset_data.code,
                    grouped_itemset_data.segment,
                    grouped_itemset_data.items,
                    grouped_itemset_data.length,
                    grouped_itemset_data.fits_consequent,
                    grouped_itemset_data.support_count,
                    grouped_itemset_data.n,
                    array_to_string(grouped_itemset_data.items, ', '::text) AS spelling,
                    substr(md5(array_to_string(grouped_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.grouped_itemset_data) a ON ((a.id = r.antecedent_id)))
             JOIN ( SELECT grouped_itemset_data.id,
                    grouped_itemset_data.parent,
                    grouped_itemset_data.code,
                    grouped_itemset_data.segment,
                    grouped_itemset_data.items,
                    grouped_itemset_data.length,
                    grouped_itemset_data.fits_consequent,
                    grouped_itemset_data.support_count,
                    grouped_itemset_data.n,
                    array_to_string(grouped_itemset_data.items, ', '::text) AS spelling,
                    substr(md5(array_to_string(grouped_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.grouped_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables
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
           FROM ((public.grouped_rule_data r
             JOIN ( SELECT grouped_itemset_data.id,
                    grouped_itemset_data.parent,
                    grouped_itemset_data.code,
                    grouped_itemset_data.segment,
                    grouped_itemset_data.items,
                    grouped_itemset_data.length,
                    grouped_itemset_data.fits_consequent,
                    grouped_itemset_data.support_count,
                    grouped_itemset_data.n,
                    array_to_string(grouped_itemset_data.items, ', '::text) AS spelling,
                    substr(md5(array_to_string(grouped_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.grouped_itemset_data) a ON ((a.id = r.antecedent_id)))
             JOIN ( SELECT grouped_itemset_data.id,
                    grouped_itemset_data.parent,
                    grouped_itemset_data.code,
                    grouped_itemset_data.segment,
                    grouped_itemset_data.items,
                    grouped_itemset_data.length,
                    grouped_itemset_data.fits_consequent,
                    grouped_itemset_data.support_count,
                    grouped_itemset_data.n,
                    array_to_string(grouped_itemset_data.items, ', '::text) AS spelling,
                    substr(md5(array_to_string(grouped_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.grouped_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables;
CREATE VIEW public.grouped_rules AS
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
                   FROM ((public.grouped_rule_data r
                     JOIN ( SELECT grouped_itemset_data.id,
                            grouped_itemset_data.parent,
                            grouped_itemset_data.code,
                            grouped_itemset_data.segment,
                            grouped_itemset_data.items,
                            grouped_itemset_data.length,
                            grouped_itemset_data.fits_consequent,
                            grouped_itemset_data.support_count,
                            grouped_itemset_data.n,
                            array_to_string(grouped_itemset_data.items, ', '::text) AS spelling,
                            substr(md5(array_to_string(grouped_itemset_data.items, chr(31))), 1, 16) AS digest
                           FROM public.grouped_itemset_data) a ON ((a.id = r.antecedent_id)))
                     JOIN ( SELECT grouped_itemset_data.id,
                            grouped_itemset_data.parent,
                            grouped_itemset_data.code,
                            grouped_itemset_data.segment,
                            grouped_itemset_data.items,
                            grouped_itemset_data.length,
                            grouped_itemset_data.fits_consequent,
                            grouped_itemset_data.support_count,
                            grouped_itemset_data.n,
                            array_to_string(grouped_itemset_data.items, ', '::text) AS spelling,
                            substr(md5(array_to_string(grouped_itemset_data.items, chr(31))), 1, 16) AS digest
                           FROM public.grouped_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE TABLE public.grouped_total_data (
    segment integer,
    n bigint,
    min_count bigint,
    min_confidence double precision,
    n_possible_rules double precision
);
CREATE VIEW public.grouped_significance AS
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
                                   FROM ((((public.grouped_rule_data r
                                     JOIN public.grouped_itemset_data a ON ((a.id = r.antecedent_id)))
                                     JOIN public.grouped_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
                                     LEFT JOIN public.grouped_total_data totals ON ((totals.segment = a.segment)))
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
           FROM (( SELECT grouped_itemset_data.id,
              grouped_itemset_data.segment,
              grouped_itemset_data.support_count,
              grouped_itemset_data.n,
              grouped_itemset_data.items,
              elements.dropped,
              (elements.place)::integer AS place
             FROM (public.grouped_itemset_data
               CROSS JOIN LATERAL unnest(grouped_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
             LEFT JOIN public.grouped_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))
        )
       SELECT r_1.antecedent_id,
          r_1.consequent_id,
          r_1.support_count AS f11,
          (antecedents.support_count - r_1.support_count) AS f10,
          (wholes.subset_count - r_1.support_count) AS f01,
          (((antecedents.subset_count - antecedents.support_count) - wholes.subset_count) + r_1.support_count) AS f00
         FROM ((public.grouped_rule_data r_1
           LEFT JOIN edges antecedents ON ((antecedents.itemset = r_1.antecedent_id)))
           LEFT JOIN edges wholes ON (((wholes.itemset = r_1.itemset_id) AND (wholes.dropped = antecedents.dropped))))) cells_1) terms_1_1) gains_1
  GROUP BY gains_1.antecedent_id, gains_1.consequent_id) gains ON (((gains.antecedent_id = r.antecedent_id) AND (gains.consequent_id = r.consequent_id))))) cells) terms_1) tested) ranked;
CREATE TABLE public.later_itemset_data (
    id integer,
    parent integer,
    code integer,
    segment integer,
    by_1 text,
    items text[],
    length integer,
    fits_consequent boolean,
    support_count bigint,
    n bigint,
    labels text[]
);
CREATE TABLE public.later_rule_data (
    itemset_id integer,
    antecedent_id integer,
    consequent_id integer,
    support_count bigint,
    f11_before bigint,
    f10_before bigint,
    f01_before bigint,
    f00_before bigint,
    antecedent_value double precision,
    consequent_value double precision
);
CREATE VIEW public.later_changes AS
 SELECT tables.by_1 AS store,
    tables.antecedent,
    tables.consequent,
    tables.rule_text AS rule,
    tables.rule_id,
        CASE
            WHEN ((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before) IS NOT NULL) THEN ((tables.f11_before)::double precision)::bigint
            ELSE NULL::bigint
        END AS support_count_before,
        CASE
            WHEN ((((tables.f11 + tables.f10) + tables.f01) + tables.f00) IS NOT NULL) THEN ((tables.f11)::double precision)::bigint
            ELSE NULL::bigint
        END AS support_count_after,
        CASE
            WHEN ((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before) IS NOT NULL) THEN ((tables.f11_before)::double precision / NULLIF(((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before))::double precision, (0)::double precision))
            ELSE NULL::double precision
        END AS support_before,
        CASE
            WHEN ((((tables.f11 + tables.f10) + tables.f01) + tables.f00) IS NOT NULL) THEN ((tables.f11)::double precision / NULLIF(((((tables.f11 + tables.f10) + tables.f01) + tables.f00))::double precision, (0)::double precision))
            ELSE NULL::double precision
        END AS support_after,
        CASE
            WHEN ((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before) IS NOT NULL) THEN ((tables.f11_before)::double precision / NULLIF(((tables.f11_before + tables.f10_before))::double precision, (0)::double precision))
            ELSE NULL::double precision
        END AS confidence_before,
        CASE
            WHEN ((((tables.f11 + tables.f10) + tables.f01) + tables.f00) IS NOT NULL) THEN ((tables.f11)::double precision / NULLIF(((tables.f11 + tables.f10))::double precision, (0)::double precision))
            ELSE NULL::double precision
        END AS confidence_after,
        CASE
            WHEN ((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before) IS NOT NULL) THEN
            CASE
                WHEN ((((tables.f11_before + tables.f10_before))::double precision * ((tables.f11_before + tables.f01_before))::double precision) <> (0)::double precision) THEN ((((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before))::double precision * (tables.f11_before)::double precision) / (((tables.f11_before + tables.f10_before))::double precision * ((tables.f11_before + tables.f01_before))::double precision))
                ELSE (NULLIF(sign((((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before))::double precision * (tables.f11_before)::double precision)), (0)::double precision) * 'Infinity'::double precision)
            END
            ELSE NULL::double precision
        END AS lift_before,
        CASE
            WHEN ((((tables.f11 + tables.f10) + tables.f01) + tables.f00) IS NOT NULL) THEN
            CASE
                WHEN ((((tables.f11 + tables.f10))::double precision * ((tables.f11 + tables.f01))::double precision) <> (0)::double precision) THEN ((((((tables.f11 + tables.f10) + tables.f01) + tables.f00))::double precision * (tables.f11)::double precision) / (((tables.f11 + tables.f10))::double precision * ((tables.f11 + tables.f01))::double precision))
                ELSE (NULLIF(sign((((((tables.f11 + tables.f10) + tables.f01) + tables.f00))::double precision * (tables.f11)::double precision)), (0)::double precision) * 'Infinity'::double precision)
            END
            ELSE NULL::double precision
        END AS lift_after,
        CASE
            WHEN ((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before) IS NOT NULL) THEN (
            CASE
                WHEN ((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before) < '6000000000'::bigint) THEN (((tables.f11_before * tables.f00_before) - (tables.f10_before * tables.f01_before)))::double precision
                ELSE ((((tables.f11_before)::numeric * (tables.f00_before)::numeric) - ((tables.f10_before)::numeric * (tables.f01_before)::numeric)))::double precision
            END / NULLIF(sqrt(((((tables.f11_before + tables.f10_before))::double precision * ((tables.f01_before + tables.f00_before))::double precision) * (((tables.f11_before + tables.f01_before))::double precision * ((tables.f10_before + tables.f00_before))::double precision))), (0)::double precision))
            ELSE NULL::double precision
        END AS phi_before,
        CASE
            WHEN ((((tables.f11 + tables.f10) + tables.f01) + tables.f00) IS NOT NULL) THEN (
            CASE
                WHEN ((((tables.f11 + tables.f10) + tables.f01) + tables.f00) < '6000000000'::bigint) THEN (((tables.f11 * tables.f00) - (tables.f10 * tables.f01)))::double precision
                ELSE ((((tables.f11)::numeric * (tables.f00)::numeric) - ((tables.f10)::numeric * (tables.f01)::numeric)))::double precision
            END / NULLIF(sqrt(((((tables.f11 + tables.f10))::double precision * ((tables.f01 + tables.f00))::double precision) * (((tables.f11 + tables.f01))::double precision * ((tables.f10 + tables.f00))::double precision))), (0)::double precision))
            ELSE NULL::double precision
        END AS phi_after,
        CASE
            WHEN ((((tables.f11_before + tables.f10_before) + tables.f01_before) + tables.f00_before) IS NOT NULL) THEN ((tables.f11_before)::double precision / NULLIF(sqrt((((tables.f11_before + tables.f10_before))::double precision * ((tables.f11_before + tables.f01_before))::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS cosine_before,
        CASE
            WHEN ((((tables.f11 + tables.f10) + tables.f01) + tables.f00) IS NOT NULL) THEN ((tables.f11)::double precision / NULLIF(sqrt((((tables.f11 + tables.f10))::double precision * ((tables.f11 + tables.f01))::double precision)), (0)::double precision))
            ELSE NULL::double precision
        END AS cosine_after
   FROM ( SELECT a.items AS antecedent,
            c.items AS consequent,
            r.support_count AS f11,
            (a.support_count - r.support_count) AS f10,
            (c.support_count - r.support_count) AS f01,
            (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
            r.f11_before,
            r.f10_before,
            r.f01_before,
            r.f00_before,
            ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
            (a.digest || c.digest) AS rule_id,
            a.by_1
           FROM ((public.later_rule_data r
             JOIN ( SELECT later_itemset_data.id,
                    later_itemset_data.parent,
                    later_itemset_data.code,
                    later_itemset_data.segment,
                    later_itemset_data.by_1,
                    later_itemset_data.items,
                    later_itemset_data.length,
                    later_itemset_data.fits_consequent,
                    later_itemset_data.support_count,
                    later_itemset_data.n,
                    later_itemset_data.labels,
                    array_to_string(later_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(later_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.later_itemset_data) a ON ((a.id = r.antecedent_id)))
             JOIN ( SELECT later_itemset_data.id,
                    later_itemset_data.parent,
                    later_itemset_data.code,
                    later_itemset_data.segment,
                    later_itemset_data.by_1,
                    later_itemset_data.items,
                    later_itemset_data.length,
                    later_itemset_data.fits_consequent,
                    later_itemset_data.support_count,
                    later_itemset_data.n,
                    later_itemset_data.labels,
                    array_to_string(later_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(later_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.later_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables;
CREATE VIEW public.later_contingency AS
 SELECT tables.by_1 AS store,
    tables.antecedent,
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
            a.n,
            a.by_1
           FROM ((public.later_rule_data r
             JOIN public.later_itemset_data a ON ((a.id = r.antecedent_id)))
             JOIN public.later_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables;
CREATE VIEW public.later_is AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
   FROM ( SELECT cells.by_1,
            cells.antecedent,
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
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
                    a.by_1
                   FROM ((public.later_rule_data r
                     JOIN public.later_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.later_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.later_itemsets AS
 SELECT itemsets.by_1 AS store,
    itemsets.items,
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
        END AS lift,
    itemsets.labels
   FROM (((public.later_itemset_data itemsets
     LEFT JOIN ( SELECT edges.subset,
            max(edges.support_count) AS largest_count
           FROM ( SELECT whole.id AS itemset,
                    whole.support_count,
                    whole.dropped,
                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                    COALESCE(subsets.support_count, whole.n) AS subset_count
                   FROM (( SELECT later_itemset_data.id,
                            later_itemset_data.segment,
                            later_itemset_data.support_count,
                            later_itemset_data.n,
                            later_itemset_data.items,
                            elements.dropped,
                            (elements.place)::integer AS place
                           FROM (public.later_itemset_data
                             CROSS JOIN LATERAL unnest(later_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                     LEFT JOIN public.later_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
          GROUP BY edges.subset) supersets ON ((supersets.subset = itemsets.id)))
     LEFT JOIN ( SELECT edges.itemset,
            (min((edges.subset_count - edges.support_count)) > 0) AS is_generator
           FROM ( SELECT whole.id AS itemset,
                    whole.support_count,
                    whole.dropped,
                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                    COALESCE(subsets.support_count, whole.n) AS subset_count
                   FROM (( SELECT later_itemset_data.id,
                            later_itemset_data.segment,
                            later_itemset_data.support_count,
                            later_itemset_data.n,
                            later_itemset_data.items,
                            elements.dropped,
                            (elements.place)::integer AS place
                           FROM (public.later_itemset_data
                             CROSS JOIN LATERAL unnest(later_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                     LEFT JOIN public.later_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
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
                           FROM public.later_itemset_data itemsets_1) members_2
                     JOIN public.later_itemset_data singles_1 ON (((singles_1.length = 1) AND (singles_1.segment = members_2.segment) AND (singles_1.items[1] = members_2.item))))) members_1
             JOIN public.later_itemset_data singles ON ((singles.id = members_1.code)))
          GROUP BY members_1.id) members ON ((members.id = itemsets.id)));
CREATE VIEW public.later_lift AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
   FROM ( SELECT cells.by_1,
            cells.antecedent,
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
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
                    a.by_1
                   FROM ((public.later_rule_data r
                     JOIN public.later_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.later_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.later_measures AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
   FROM ( SELECT cells.by_1,
            cells.antecedent,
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
                    generators.is_generator,
                    a.by_1
                   FROM ((((public.later_rule_data r
                     JOIN public.later_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.later_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
                     LEFT JOIN ( WITH RECURSIVE edges AS MATERIALIZED (
                                 SELECT whole.id AS itemset,
                                    whole.support_count,
                                    whole.dropped,
                                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                                    COALESCE(subsets.support_count, whole.n) AS subset_count
                                   FROM (( SELECT later_itemset_data.id,
    later_itemset_data.segment,
    later_itemset_data.support_count,
    later_itemset_data.n,
    later_itemset_data.items,
    elements.dropped,
    (elements.place)::integer AS place
   FROM (public.later_itemset_data
     CROSS JOIN LATERAL unnest(later_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                                     LEFT JOIN public.later_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))
                                ), grown(itemset, antecedent_id, consequent_id, confidence, shorter_confidence) AS (
                                 SELECT later_itemset_data.id,
                                    ('-1'::integer - later_itemset_data.segment) AS "?column?",
                                    later_itemset_data.id,
                                    ((later_itemset_data.support_count)::double precision / (NULLIF(later_itemset_data.n, 0))::double precision) AS "?column?",
                                    (0)::double precision AS float8
                                   FROM public.later_itemset_data
                                  WHERE (later_itemset_data.id IN ( SELECT later_rule_data.consequent_id
   FROM public.later_rule_data))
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
                                   FROM (( SELECT later_itemset_data.id,
    later_itemset_data.segment,
    later_itemset_data.support_count,
    later_itemset_data.n,
    later_itemset_data.items,
    elements.dropped,
    (elements.place)::integer AS place
   FROM (public.later_itemset_data
     CROSS JOIN LATERAL unnest(later_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                                     LEFT JOIN public.later_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
                          GROUP BY edges.itemset) generators ON ((generators.itemset = r.antecedent_id)))) cells) terms_1;
CREATE VIEW public.later_phi AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
   FROM ( SELECT cells.by_1,
            cells.antecedent,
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
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
                    a.by_1
                   FROM ((public.later_rule_data r
                     JOIN public.later_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.later_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.later_rule_items AS
 SELECT tables.by_1 AS store,
    tables.rule_id,
    'antecedent'::text AS side,
    unnest(tables.antecedent) AS item
   FROM ( SELECT a.items AS antecedent,
            c.items AS consequent,
            r.support_count AS f11,
            (a.support_count - r.support_count) AS f10,
            (c.support_count - r.support_count) AS f01,
            (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
            ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
            (a.digest || c.digest) AS rule_id,
            a.by_1
           FROM ((public.later_rule_data r
             JOIN ( SELECT later_itemset_data.id,
                    later_itemset_data.parent,
                    later_itemset_data.code,
                    later_itemset_data.segment,
                    later_itemset_data.by_1,
                    later_itemset_data.items,
                    later_itemset_data.length,
                    later_itemset_data.fits_consequent,
                    later_itemset_data.support_count,
                    later_itemset_data.n,
                    later_itemset_data.labels,
                    array_to_string(later_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(later_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.later_itemset_data) a ON ((a.id = r.antecedent_id)))
             JOIN ( SELECT later_itemset_data.id,
                    later_itemset_data.parent,
                    later_itemset_data.code,
                    later_itemset_data.segment,
                    later_itemset_data.by_1,
                    later_itemset_data.items,
                    later_itemset_data.length,
                    later_itemset_data.fits_consequent,
                    later_itemset_data.support_count,
                    later_itemset_data.n,
                    later_itemset_data.labels,
                    array_to_string(later_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(later_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.later_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables
UNION ALL
 SELECT tables.by_1 AS store,
    tables.rule_id,
    'consequent'::text AS side,
    unnest(tables.consequent) AS item
   FROM ( SELECT a.items AS antecedent,
            c.items AS consequent,
            r.support_count AS f11,
            (a.support_count - r.support_count) AS f10,
            (c.support_count - r.support_count) AS f01,
            (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
            ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
            (a.digest || c.digest) AS rule_id,
            a.by_1
           FROM ((public.later_rule_data r
             JOIN ( SELECT later_itemset_data.id,
                    later_itemset_data.parent,
                    later_itemset_data.code,
                    later_itemset_data.segment,
                    later_itemset_data.by_1,
                    later_itemset_data.items,
                    later_itemset_data.length,
                    later_itemset_data.fits_consequent,
                    later_itemset_data.support_count,
                    later_itemset_data.n,
                    later_itemset_data.labels,
                    array_to_string(later_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(later_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.later_itemset_data) a ON ((a.id = r.antecedent_id)))
             JOIN ( SELECT later_itemset_data.id,
                    later_itemset_data.parent,
                    later_itemset_data.code,
                    later_itemset_data.segment,
                    later_itemset_data.by_1,
                    later_itemset_data.items,
                    later_itemset_data.length,
                    later_itemset_data.fits_consequent,
                    later_itemset_data.support_count,
                    later_itemset_data.n,
                    later_itemset_data.labels,
                    array_to_string(later_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(later_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.later_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables;
CREATE VIEW public.later_rules AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
    terms_1.rule_id,
    terms_1.antecedent_labels,
    terms_1.consequent_labels,
    terms_1.antecedent_value,
    terms_1.consequent_value
   FROM ( SELECT cells.by_1,
            cells.antecedent,
            cells.consequent,
            cells.rule_text,
            cells.rule_id,
            cells.antecedent_labels,
            cells.consequent_labels,
            cells.antecedent_value,
            cells.consequent_value,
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
                    a.labels AS antecedent_labels,
                    c.labels AS consequent_labels,
                    r.antecedent_value,
                    r.consequent_value,
                    ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
                    (a.digest || c.digest) AS rule_id,
                    a.by_1
                   FROM ((public.later_rule_data r
                     JOIN ( SELECT later_itemset_data.id,
                            later_itemset_data.parent,
                            later_itemset_data.code,
                            later_itemset_data.segment,
                            later_itemset_data.by_1,
                            later_itemset_data.items,
                            later_itemset_data.length,
                            later_itemset_data.fits_consequent,
                            later_itemset_data.support_count,
                            later_itemset_data.n,
                            later_itemset_data.labels,
                            array_to_string(later_itemset_data.labels, ', '::text) AS spelling,
                            substr(md5(array_to_string(later_itemset_data.items, chr(31))), 1, 16) AS digest
                           FROM public.later_itemset_data) a ON ((a.id = r.antecedent_id)))
                     JOIN ( SELECT later_itemset_data.id,
                            later_itemset_data.parent,
                            later_itemset_data.code,
                            later_itemset_data.segment,
                            later_itemset_data.by_1,
                            later_itemset_data.items,
                            later_itemset_data.length,
                            later_itemset_data.fits_consequent,
                            later_itemset_data.support_count,
                            later_itemset_data.n,
                            later_itemset_data.labels,
                            array_to_string(later_itemset_data.labels, ', '::text) AS spelling,
                            substr(md5(array_to_string(later_itemset_data.items, chr(31))), 1, 16) AS digest
                           FROM public.later_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE TABLE public.later_total_data (
    segment integer,
    by_1 text,
    n bigint,
    min_count bigint,
    min_confidence double precision,
    n_possible_rules double precision
);
CREATE VIEW public.later_significance AS
 SELECT ranked.by_1 AS store,
    ranked.antecedent,
    ranked.consequent,
    ranked.fisher_p,
    LEAST((ranked.fisher_p * (ranked.n_tests)::double precision), (1)::double precision) AS p_bonferroni,
    LEAST(max((ranked.fisher_p * (((ranked.n_tests - ranked.place) + 1))::double precision)) OVER (ORDER BY ranked.place), (1)::double precision) AS p_holm,
    LEAST(min(((ranked.fisher_p * (ranked.n_tests)::double precision) / (ranked.place)::double precision)) OVER (ORDER BY ranked.place DESC), (1)::double precision) AS p_bh,
    ranked.is_productive
   FROM ( SELECT tested.by_1,
            tested.antecedent,
            tested.consequent,
            tested.is_productive,
            tested.fisher_p,
            row_number() OVER (ORDER BY tested.fisher_p) AS place,
            count(*) OVER () AS n_tests
           FROM ( SELECT terms_1.by_1,
                    terms_1.antecedent,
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
                   FROM ( SELECT cells.by_1,
                            cells.antecedent,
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
                                    (gains.largest_p <= ((0.05)::double precision / totals.n_possible_rules)) AS is_productive,
                                    a.by_1
                                   FROM ((((public.later_rule_data r
                                     JOIN public.later_itemset_data a ON ((a.id = r.antecedent_id)))
                                     JOIN public.later_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
                                     LEFT JOIN public.later_total_data totals ON ((totals.segment = a.segment)))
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
           FROM (( SELECT later_itemset_data.id,
              later_itemset_data.segment,
              later_itemset_data.support_count,
              later_itemset_data.n,
              later_itemset_data.items,
              elements.dropped,
              (elements.place)::integer AS place
             FROM (public.later_itemset_data
               CROSS JOIN LATERAL unnest(later_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
             LEFT JOIN public.later_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))
        )
       SELECT r_1.antecedent_id,
          r_1.consequent_id,
          r_1.support_count AS f11,
          (antecedents.support_count - r_1.support_count) AS f10,
          (wholes.subset_count - r_1.support_count) AS f01,
          (((antecedents.subset_count - antecedents.support_count) - wholes.subset_count) + r_1.support_count) AS f00
         FROM ((public.later_rule_data r_1
           LEFT JOIN edges antecedents ON ((antecedents.itemset = r_1.antecedent_id)))
           LEFT JOIN edges wholes ON (((wholes.itemset = r_1.itemset_id) AND (wholes.dropped = antecedents.dropped))))) cells_1) terms_1_1) gains_1
  GROUP BY gains_1.antecedent_id, gains_1.consequent_id) gains ON (((gains.antecedent_id = r.antecedent_id) AND (gains.consequent_id = r.consequent_id))))) cells) terms_1) tested) ranked;
CREATE TABLE public.new_sales (
    store text,
    basket text,
    item text,
    title text,
    amount integer
);
CREATE TABLE public.offers (
    store text,
    basket text,
    item text,
    rank bigint,
    score double precision,
    antecedent text[]
);
CREATE TABLE public.sales (
    store text,
    basket text,
    item text,
    title text,
    amount integer
);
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
CREATE TABLE public.stores_itemset_data (
    id integer,
    parent integer,
    code integer,
    segment integer,
    by_1 text,
    items text[],
    length integer,
    fits_consequent boolean,
    support_count bigint,
    n bigint,
    labels text[]
);
CREATE TABLE public.stores_rule_data (
    itemset_id integer,
    antecedent_id integer,
    consequent_id integer,
    support_count bigint,
    antecedent_value double precision,
    consequent_value double precision
);
CREATE VIEW public.stores_contingency AS
 SELECT tables.by_1 AS store,
    tables.antecedent,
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
            a.n,
            a.by_1
           FROM ((public.stores_rule_data r
             JOIN public.stores_itemset_data a ON ((a.id = r.antecedent_id)))
             JOIN public.stores_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables;
CREATE VIEW public.stores_is AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
   FROM ( SELECT cells.by_1,
            cells.antecedent,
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
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
                    a.by_1
                   FROM ((public.stores_rule_data r
                     JOIN public.stores_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.stores_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.stores_itemsets AS
 SELECT itemsets.by_1 AS store,
    itemsets.items,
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
        END AS lift,
    itemsets.labels
   FROM (((public.stores_itemset_data itemsets
     LEFT JOIN ( SELECT edges.subset,
            max(edges.support_count) AS largest_count
           FROM ( SELECT whole.id AS itemset,
                    whole.support_count,
                    whole.dropped,
                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                    COALESCE(subsets.support_count, whole.n) AS subset_count
                   FROM (( SELECT stores_itemset_data.id,
                            stores_itemset_data.segment,
                            stores_itemset_data.support_count,
                            stores_itemset_data.n,
                            stores_itemset_data.items,
                            elements.dropped,
                            (elements.place)::integer AS place
                           FROM (public.stores_itemset_data
                             CROSS JOIN LATERAL unnest(stores_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                     LEFT JOIN public.stores_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
          GROUP BY edges.subset) supersets ON ((supersets.subset = itemsets.id)))
     LEFT JOIN ( SELECT edges.itemset,
            (min((edges.subset_count - edges.support_count)) > 0) AS is_generator
           FROM ( SELECT whole.id AS itemset,
                    whole.support_count,
                    whole.dropped,
                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                    COALESCE(subsets.support_count, whole.n) AS subset_count
                   FROM (( SELECT stores_itemset_data.id,
                            stores_itemset_data.segment,
                            stores_itemset_data.support_count,
                            stores_itemset_data.n,
                            stores_itemset_data.items,
                            elements.dropped,
                            (elements.place)::integer AS place
                           FROM (public.stores_itemset_data
                             CROSS JOIN LATERAL unnest(stores_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                     LEFT JOIN public.stores_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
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
                           FROM public.stores_itemset_data itemsets_1) members_2
                     JOIN public.stores_itemset_data singles_1 ON (((singles_1.length = 1) AND (singles_1.segment = members_2.segment) AND (singles_1.items[1] = members_2.item))))) members_1
             JOIN public.stores_itemset_data singles ON ((singles.id = members_1.code)))
          GROUP BY members_1.id) members ON ((members.id = itemsets.id)));
CREATE VIEW public.stores_lift AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
   FROM ( SELECT cells.by_1,
            cells.antecedent,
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
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
                    a.by_1
                   FROM ((public.stores_rule_data r
                     JOIN public.stores_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.stores_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.stores_measures AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
   FROM ( SELECT cells.by_1,
            cells.antecedent,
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
                    generators.is_generator,
                    a.by_1
                   FROM ((((public.stores_rule_data r
                     JOIN public.stores_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.stores_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
                     LEFT JOIN ( WITH RECURSIVE edges AS MATERIALIZED (
                                 SELECT whole.id AS itemset,
                                    whole.support_count,
                                    whole.dropped,
                                    COALESCE(subsets.id, ('-1'::integer - whole.segment)) AS subset,
                                    COALESCE(subsets.support_count, whole.n) AS subset_count
                                   FROM (( SELECT stores_itemset_data.id,
    stores_itemset_data.segment,
    stores_itemset_data.support_count,
    stores_itemset_data.n,
    stores_itemset_data.items,
    elements.dropped,
    (elements.place)::integer AS place
   FROM (public.stores_itemset_data
     CROSS JOIN LATERAL unnest(stores_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                                     LEFT JOIN public.stores_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))
                                ), grown(itemset, antecedent_id, consequent_id, confidence, shorter_confidence) AS (
                                 SELECT stores_itemset_data.id,
                                    ('-1'::integer - stores_itemset_data.segment) AS "?column?",
                                    stores_itemset_data.id,
                                    ((stores_itemset_data.support_count)::double precision / (NULLIF(stores_itemset_data.n, 0))::double precision) AS "?column?",
                                    (0)::double precision AS float8
                                   FROM public.stores_itemset_data
                                  WHERE (stores_itemset_data.id IN ( SELECT stores_rule_data.consequent_id
   FROM public.stores_rule_data))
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
                                   FROM (( SELECT stores_itemset_data.id,
    stores_itemset_data.segment,
    stores_itemset_data.support_count,
    stores_itemset_data.n,
    stores_itemset_data.items,
    elements.dropped,
    (elements.place)::integer AS place
   FROM (public.stores_itemset_data
     CROSS JOIN LATERAL unnest(stores_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
                                     LEFT JOIN public.stores_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))) edges
                          GROUP BY edges.itemset) generators ON ((generators.itemset = r.antecedent_id)))) cells) terms_1;
CREATE VIEW public.stores_phi AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
   FROM ( SELECT cells.by_1,
            cells.antecedent,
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
                    (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
                    a.by_1
                   FROM ((public.stores_rule_data r
                     JOIN public.stores_itemset_data a ON ((a.id = r.antecedent_id)))
                     JOIN public.stores_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE VIEW public.stores_rule_items AS
 SELECT tables.by_1 AS store,
    tables.rule_id,
    'antecedent'::text AS side,
    unnest(tables.antecedent) AS item
   FROM ( SELECT a.items AS antecedent,
            c.items AS consequent,
            r.support_count AS f11,
            (a.support_count - r.support_count) AS f10,
            (c.support_count - r.support_count) AS f01,
            (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
            ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
            (a.digest || c.digest) AS rule_id,
            a.by_1
           FROM ((public.stores_rule_data r
             JOIN ( SELECT stores_itemset_data.id,
                    stores_itemset_data.parent,
                    stores_itemset_data.code,
                    stores_itemset_data.segment,
                    stores_itemset_data.by_1,
                    stores_itemset_data.items,
                    stores_itemset_data.length,
                    stores_itemset_data.fits_consequent,
                    stores_itemset_data.support_count,
                    stores_itemset_data.n,
                    stores_itemset_data.labels,
                    array_to_string(stores_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(stores_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.stores_itemset_data) a ON ((a.id = r.antecedent_id)))
             JOIN ( SELECT stores_itemset_data.id,
                    stores_itemset_data.parent,
                    stores_itemset_data.code,
                    stores_itemset_data.segment,
                    stores_itemset_data.by_1,
                    stores_itemset_data.items,
                    stores_itemset_data.length,
                    stores_itemset_data.fits_consequent,
                    stores_itemset_data.support_count,
                    stores_itemset_data.n,
                    stores_itemset_data.labels,
                    array_to_string(stores_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(stores_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.stores_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables
UNION ALL
 SELECT tables.by_1 AS store,
    tables.rule_id,
    'consequent'::text AS side,
    unnest(tables.consequent) AS item
   FROM ( SELECT a.items AS antecedent,
            c.items AS consequent,
            r.support_count AS f11,
            (a.support_count - r.support_count) AS f10,
            (c.support_count - r.support_count) AS f01,
            (((a.n - a.support_count) - c.support_count) + r.support_count) AS f00,
            ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
            (a.digest || c.digest) AS rule_id,
            a.by_1
           FROM ((public.stores_rule_data r
             JOIN ( SELECT stores_itemset_data.id,
                    stores_itemset_data.parent,
                    stores_itemset_data.code,
                    stores_itemset_data.segment,
                    stores_itemset_data.by_1,
                    stores_itemset_data.items,
                    stores_itemset_data.length,
                    stores_itemset_data.fits_consequent,
                    stores_itemset_data.support_count,
                    stores_itemset_data.n,
                    stores_itemset_data.labels,
                    array_to_string(stores_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(stores_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.stores_itemset_data) a ON ((a.id = r.antecedent_id)))
             JOIN ( SELECT stores_itemset_data.id,
                    stores_itemset_data.parent,
                    stores_itemset_data.code,
                    stores_itemset_data.segment,
                    stores_itemset_data.by_1,
                    stores_itemset_data.items,
                    stores_itemset_data.length,
                    stores_itemset_data.fits_consequent,
                    stores_itemset_data.support_count,
                    stores_itemset_data.n,
                    stores_itemset_data.labels,
                    array_to_string(stores_itemset_data.labels, ', '::text) AS spelling,
                    substr(md5(array_to_string(stores_itemset_data.items, chr(31))), 1, 16) AS digest
                   FROM public.stores_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) tables;
CREATE VIEW public.stores_rules AS
 SELECT terms_1.by_1 AS store,
    terms_1.antecedent,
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
    terms_1.rule_id,
    terms_1.antecedent_labels,
    terms_1.consequent_labels,
    terms_1.antecedent_value,
    terms_1.consequent_value
   FROM ( SELECT cells.by_1,
            cells.antecedent,
            cells.consequent,
            cells.rule_text,
            cells.rule_id,
            cells.antecedent_labels,
            cells.consequent_labels,
            cells.antecedent_value,
            cells.consequent_value,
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
                    a.labels AS antecedent_labels,
                    c.labels AS consequent_labels,
                    r.antecedent_value,
                    r.consequent_value,
                    ((a.spelling || ' → '::text) || c.spelling) AS rule_text,
                    (a.digest || c.digest) AS rule_id,
                    a.by_1
                   FROM ((public.stores_rule_data r
                     JOIN ( SELECT stores_itemset_data.id,
                            stores_itemset_data.parent,
                            stores_itemset_data.code,
                            stores_itemset_data.segment,
                            stores_itemset_data.by_1,
                            stores_itemset_data.items,
                            stores_itemset_data.length,
                            stores_itemset_data.fits_consequent,
                            stores_itemset_data.support_count,
                            stores_itemset_data.n,
                            stores_itemset_data.labels,
                            array_to_string(stores_itemset_data.labels, ', '::text) AS spelling,
                            substr(md5(array_to_string(stores_itemset_data.items, chr(31))), 1, 16) AS digest
                           FROM public.stores_itemset_data) a ON ((a.id = r.antecedent_id)))
                     JOIN ( SELECT stores_itemset_data.id,
                            stores_itemset_data.parent,
                            stores_itemset_data.code,
                            stores_itemset_data.segment,
                            stores_itemset_data.by_1,
                            stores_itemset_data.items,
                            stores_itemset_data.length,
                            stores_itemset_data.fits_consequent,
                            stores_itemset_data.support_count,
                            stores_itemset_data.n,
                            stores_itemset_data.labels,
                            array_to_string(stores_itemset_data.labels, ', '::text) AS spelling,
                            substr(md5(array_to_string(stores_itemset_data.items, chr(31))), 1, 16) AS digest
                           FROM public.stores_itemset_data) c ON (((c.id = r.consequent_id) AND c.fits_consequent)))) cells) terms_1;
CREATE TABLE public.stores_total_data (
    segment integer,
    by_1 text,
    n bigint,
    min_count bigint,
    min_confidence double precision,
    n_possible_rules double precision
);
CREATE VIEW public.stores_significance AS
 SELECT ranked.by_1 AS store,
    ranked.antecedent,
    ranked.consequent,
    ranked.fisher_p,
    LEAST((ranked.fisher_p * (ranked.n_tests)::double precision), (1)::double precision) AS p_bonferroni,
    LEAST(max((ranked.fisher_p * (((ranked.n_tests - ranked.place) + 1))::double precision)) OVER (ORDER BY ranked.place), (1)::double precision) AS p_holm,
    LEAST(min(((ranked.fisher_p * (ranked.n_tests)::double precision) / (ranked.place)::double precision)) OVER (ORDER BY ranked.place DESC), (1)::double precision) AS p_bh,
    ranked.is_productive
   FROM ( SELECT tested.by_1,
            tested.antecedent,
            tested.consequent,
            tested.is_productive,
            tested.fisher_p,
            row_number() OVER (ORDER BY tested.fisher_p) AS place,
            count(*) OVER () AS n_tests
           FROM ( SELECT terms_1.by_1,
                    terms_1.antecedent,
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
                   FROM ( SELECT cells.by_1,
                            cells.antecedent,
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
                                    (gains.largest_p <= ((0.05)::double precision / totals.n_possible_rules)) AS is_productive,
                                    a.by_1
                                   FROM ((((public.stores_rule_data r
                                     JOIN public.stores_itemset_data a ON ((a.id = r.antecedent_id)))
                                     JOIN public.stores_itemset_data c ON (((c.id = r.consequent_id) AND c.fits_consequent)))
                                     LEFT JOIN public.stores_total_data totals ON ((totals.segment = a.segment)))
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
           FROM (( SELECT stores_itemset_data.id,
              stores_itemset_data.segment,
              stores_itemset_data.support_count,
              stores_itemset_data.n,
              stores_itemset_data.items,
              elements.dropped,
              (elements.place)::integer AS place
             FROM (public.stores_itemset_data
               CROSS JOIN LATERAL unnest(stores_itemset_data.items) WITH ORDINALITY elements(dropped, place))) whole
             LEFT JOIN public.stores_itemset_data subsets ON (((subsets.segment = whole.segment) AND (subsets.items = (whole.items[:(whole.place - 1)] || whole.items[(whole.place + 1):])))))
        )
       SELECT r_1.antecedent_id,
          r_1.consequent_id,
          r_1.support_count AS f11,
          (antecedents.support_count - r_1.support_count) AS f10,
          (wholes.subset_count - r_1.support_count) AS f01,
          (((antecedents.subset_count - antecedents.support_count) - wholes.subset_count) + r_1.support_count) AS f00
         FROM ((public.stores_rule_data r_1
           LEFT JOIN edges antecedents ON ((antecedents.itemset = r_1.antecedent_id)))
           LEFT JOIN edges wholes ON (((wholes.itemset = r_1.itemset_id) AND (wholes.dropped = antecedents.dropped))))) cells_1) terms_1_1) gains_1
  GROUP BY gains_1.antecedent_id, gains_1.consequent_id) gains ON (((gains.antecedent_id = r.antecedent_id) AND (gains.consequent_id = r.consequent_id))))) cells) terms_1) tested) ranked;
INSERT INTO public.aisles VALUES ('a', 'fruit');
INSERT INTO public.aisles VALUES ('b', 'fruit');
INSERT INTO public.aisles VALUES ('c', 'dairy');
INSERT INTO public.grid_cells VALUES ('north', 'a', 6, 4.571428571428571, 1.3125, 1.20761472884912);
INSERT INTO public.grid_cells VALUES ('south', 'a', 2, 3.4285714285714284, 0.5833333333333334, -1.20761472884912);
INSERT INTO public.grid_cells VALUES ('north', 'b', 5, 4, 1.25, 0.881917103688197);
INSERT INTO public.grid_cells VALUES ('south', 'b', 2, 3, 0.6666666666666666, -0.881917103688197);
INSERT INTO public.grid_cells VALUES ('north', 'c', 3, 4.571428571428571, 0.65625, -1.328376201734032);
INSERT INTO public.grid_cells VALUES ('south', 'c', 5, 3.4285714285714284, 1.4583333333333333, 1.328376201734032);
INSERT INTO public.grid_cells VALUES ('north', 'd', 2, 2.857142857142857, 0.7, -0.8546547739343037);
INSERT INTO public.grid_cells VALUES ('south', 'd', 3, 2.142857142857143, 1.4, 0.8546547739343037);
INSERT INTO public.grid_summary VALUES (28, 3.4854166666666666, 3, 0.32265846157897826, 0.35281605216694245, 0.09157477991594634, 0.15);
INSERT INTO public.grouped_ancestor_data VALUES ('c', 'aisle:dairy');
INSERT INTO public.grouped_ancestor_data VALUES ('b', 'aisle:fruit');
INSERT INTO public.grouped_ancestor_data VALUES ('a', 'aisle:fruit');
INSERT INTO public.grouped_itemset_data VALUES (4, -1, 4, 0, '{b}', 1, true, 7, 12);
INSERT INTO public.grouped_itemset_data VALUES (0, -1, 0, 0, '{aisle:fruit}', 1, true, 10, 12);
INSERT INTO public.grouped_itemset_data VALUES (2, -1, 2, 0, '{a}', 1, true, 8, 12);
INSERT INTO public.grouped_itemset_data VALUES (3, -1, 3, 0, '{aisle:dairy}', 1, true, 8, 12);
INSERT INTO public.grouped_itemset_data VALUES (1, -1, 1, 0, '{c}', 1, true, 8, 12);
INSERT INTO public.grouped_itemset_data VALUES (5, -1, 5, 0, '{d}', 1, true, 5, 12);
INSERT INTO public.grouped_itemset_data VALUES (6, 2, 1, 0, '{a,c}', 2, false, 5, 12);
INSERT INTO public.grouped_itemset_data VALUES (7, 5, 4, 0, '{b,d}', 2, false, 2, 12);
INSERT INTO public.grouped_itemset_data VALUES (8, 4, 3, 0, '{aisle:dairy,b}', 2, false, 5, 12);
INSERT INTO public.grouped_itemset_data VALUES (9, 5, 1, 0, '{c,d}', 2, false, 3, 12);
INSERT INTO public.grouped_itemset_data VALUES (10, 4, 1, 0, '{b,c}', 2, false, 5, 12);
INSERT INTO public.grouped_itemset_data VALUES (11, 1, 0, 0, '{aisle:fruit,c}', 2, false, 7, 12);
INSERT INTO public.grouped_itemset_data VALUES (12, 4, 2, 0, '{a,b}', 2, false, 5, 12);
INSERT INTO public.grouped_itemset_data VALUES (13, 5, 0, 0, '{aisle:fruit,d}', 2, false, 3, 12);
INSERT INTO public.grouped_itemset_data VALUES (14, 3, 0, 0, '{aisle:dairy,aisle:fruit}', 2, false, 7, 12);
INSERT INTO public.grouped_itemset_data VALUES (15, 5, 3, 0, '{aisle:dairy,d}', 2, false, 3, 12);
INSERT INTO public.grouped_itemset_data VALUES (16, 3, 2, 0, '{a,aisle:dairy}', 2, false, 5, 12);
INSERT INTO public.grouped_itemset_data VALUES (22, 7, 1, 0, '{b,c,d}', 3, false, 2, 12);
INSERT INTO public.grouped_itemset_data VALUES (20, 7, 3, 0, '{aisle:dairy,b,d}', 3, false, 2, 12);
INSERT INTO public.grouped_itemset_data VALUES (19, 8, 2, 0, '{a,aisle:dairy,b}', 3, false, 3, 12);
INSERT INTO public.grouped_itemset_data VALUES (17, 9, 0, 0, '{aisle:fruit,c,d}', 3, false, 2, 12);
INSERT INTO public.grouped_itemset_data VALUES (18, 12, 1, 0, '{a,b,c}', 3, false, 3, 12);
INSERT INTO public.grouped_itemset_data VALUES (21, 15, 0, 0, '{aisle:dairy,aisle:fruit,d}', 3, false, 2, 12);
INSERT INTO public.grouped_rule_data VALUES (6, 2, 1, 5);
INSERT INTO public.grouped_rule_data VALUES (7, 5, 4, 2);
INSERT INTO public.grouped_rule_data VALUES (8, 4, 3, 5);
INSERT INTO public.grouped_rule_data VALUES (9, 5, 1, 3);
INSERT INTO public.grouped_rule_data VALUES (10, 4, 1, 5);
INSERT INTO public.grouped_rule_data VALUES (11, 1, 0, 7);
INSERT INTO public.grouped_rule_data VALUES (12, 4, 2, 5);
INSERT INTO public.grouped_rule_data VALUES (13, 5, 0, 3);
INSERT INTO public.grouped_rule_data VALUES (14, 3, 0, 7);
INSERT INTO public.grouped_rule_data VALUES (15, 5, 3, 3);
INSERT INTO public.grouped_rule_data VALUES (16, 3, 2, 5);
INSERT INTO public.grouped_rule_data VALUES (6, 1, 2, 5);
INSERT INTO public.grouped_rule_data VALUES (7, 4, 5, 2);
INSERT INTO public.grouped_rule_data VALUES (8, 3, 4, 5);
INSERT INTO public.grouped_rule_data VALUES (9, 1, 5, 3);
INSERT INTO public.grouped_rule_data VALUES (10, 1, 4, 5);
INSERT INTO public.grouped_rule_data VALUES (11, 0, 1, 7);
INSERT INTO public.grouped_rule_data VALUES (12, 2, 4, 5);
INSERT INTO public.grouped_rule_data VALUES (13, 0, 5, 3);
INSERT INTO public.grouped_rule_data VALUES (14, 0, 3, 7);
INSERT INTO public.grouped_rule_data VALUES (15, 3, 5, 3);
INSERT INTO public.grouped_rule_data VALUES (16, 2, 3, 5);
INSERT INTO public.grouped_rule_data VALUES (17, 9, 0, 2);
INSERT INTO public.grouped_rule_data VALUES (18, 12, 1, 3);
INSERT INTO public.grouped_rule_data VALUES (19, 8, 2, 3);
INSERT INTO public.grouped_rule_data VALUES (20, 7, 3, 2);
INSERT INTO public.grouped_rule_data VALUES (21, 15, 0, 2);
INSERT INTO public.grouped_rule_data VALUES (22, 7, 1, 2);
INSERT INTO public.grouped_rule_data VALUES (22, 9, 4, 2);
INSERT INTO public.grouped_rule_data VALUES (20, 15, 4, 2);
INSERT INTO public.grouped_rule_data VALUES (19, 12, 3, 3);
INSERT INTO public.grouped_rule_data VALUES (17, 13, 1, 2);
INSERT INTO public.grouped_rule_data VALUES (18, 10, 2, 3);
INSERT INTO public.grouped_rule_data VALUES (21, 13, 3, 2);
INSERT INTO public.grouped_rule_data VALUES (22, 10, 5, 2);
INSERT INTO public.grouped_rule_data VALUES (20, 8, 5, 2);
INSERT INTO public.grouped_rule_data VALUES (19, 16, 4, 3);
INSERT INTO public.grouped_rule_data VALUES (17, 11, 5, 2);
INSERT INTO public.grouped_rule_data VALUES (18, 6, 4, 3);
INSERT INTO public.grouped_rule_data VALUES (21, 14, 5, 2);
INSERT INTO public.grouped_total_data VALUES (0, 12, 2, 0, 90);
INSERT INTO public.later_itemset_data VALUES (0, -1, 0, 0, 'north', '{a}', 1, true, 3, 4, '{A}');
INSERT INTO public.later_itemset_data VALUES (1, -1, 1, 0, 'north', '{b}', 1, true, 3, 4, '{B}');
INSERT INTO public.later_itemset_data VALUES (2, -1, 2, 0, 'north', '{c}', 1, true, 1, 4, '{C}');
INSERT INTO public.later_itemset_data VALUES (3, -1, 3, 0, 'north', '{d}', 1, true, 1, 4, '{D}');
INSERT INTO public.later_itemset_data VALUES (4, -1, 4, 1, 'south', '{c}', 1, true, 1, 3, '{C}');
INSERT INTO public.later_itemset_data VALUES (5, -1, 5, 1, 'south', '{d}', 1, true, 1, 3, '{D}');
INSERT INTO public.later_itemset_data VALUES (6, -1, 6, 1, 'south', '{b}', 1, true, 1, 3, '{B}');
INSERT INTO public.later_itemset_data VALUES (7, -1, 7, 1, 'south', '{a}', 1, true, 2, 3, '{A}');
INSERT INTO public.later_itemset_data VALUES (8, 2, 1, 0, 'north', '{b,c}', 2, false, 0, 4, '{B,C}');
INSERT INTO public.later_itemset_data VALUES (9, 7, 4, 1, 'south', '{a,c}', 2, false, 0, 3, '{A,C}');
INSERT INTO public.later_itemset_data VALUES (10, 5, 4, 1, 'south', '{c,d}', 2, false, 1, 3, '{C,D}');
INSERT INTO public.later_itemset_data VALUES (11, 1, 0, 0, 'north', '{a,b}', 2, false, 2, 4, '{A,B}');
INSERT INTO public.later_itemset_data VALUES (12, 6, 4, 1, 'south', '{b,c}', 2, false, 1, 3, '{B,C}');
INSERT INTO public.later_itemset_data VALUES (13, 2, 0, 0, 'north', '{a,c}', 2, false, 1, 4, '{A,C}');
INSERT INTO public.later_itemset_data VALUES (14, 6, 5, 1, 'south', '{b,d}', 2, false, 1, 3, '{B,D}');
INSERT INTO public.later_itemset_data VALUES (15, 8, 0, 0, 'north', '{a,b,c}', 3, false, 0, 4, '{A,B,C}');
INSERT INTO public.later_itemset_data VALUES (16, 14, 4, 1, 'south', '{b,c,d}', 3, false, 1, 3, '{B,C,D}');
INSERT INTO public.later_rule_data VALUES (8, 2, 1, 0, 3, 0, 2, 2, 0, 0);
INSERT INTO public.later_rule_data VALUES (9, 7, 4, 0, 2, 0, 3, 0, 0, 0);
INSERT INTO public.later_rule_data VALUES (10, 5, 4, 1, 3, 0, 2, 0, 1000, 100);
INSERT INTO public.later_rule_data VALUES (11, 1, 0, 2, 5, 0, 1, 1, 20, 2);
INSERT INTO public.later_rule_data VALUES (12, 6, 4, 1, 2, 0, 3, 0, 10, 100);
INSERT INTO public.later_rule_data VALUES (13, 2, 0, 1, 3, 0, 3, 1, 100, 1);
INSERT INTO public.later_rule_data VALUES (14, 6, 5, 1, 2, 0, 1, 2, 10, 1000);
INSERT INTO public.later_rule_data VALUES (14, 5, 6, 1, 2, 1, 0, 2, 1000, 10);
INSERT INTO public.later_rule_data VALUES (12, 4, 6, 1, 2, 3, 0, 0, 100, 10);
INSERT INTO public.later_rule_data VALUES (13, 0, 2, 1, 3, 3, 0, 1, 1, 100);
INSERT INTO public.later_rule_data VALUES (8, 1, 2, 0, 3, 2, 0, 2, 0, 0);
INSERT INTO public.later_rule_data VALUES (9, 4, 7, 0, 2, 3, 0, 0, 0, 0);
INSERT INTO public.later_rule_data VALUES (11, 0, 1, 2, 5, 1, 0, 1, 2, 20);
INSERT INTO public.later_rule_data VALUES (10, 4, 5, 1, 3, 2, 0, 0, 100, 1000);
INSERT INTO public.later_rule_data VALUES (15, 8, 0, 0, 3, 0, 3, 1, 0, 0);
INSERT INTO public.later_rule_data VALUES (16, 14, 4, 1, 2, 0, 3, 0, 1010, 100);
INSERT INTO public.later_rule_data VALUES (15, 13, 1, 0, 3, 0, 2, 2, 0, 0);
INSERT INTO public.later_rule_data VALUES (16, 12, 5, 1, 2, 0, 1, 2, 110, 1000);
INSERT INTO public.later_rule_data VALUES (16, 10, 6, 1, 2, 1, 0, 2, 1100, 10);
INSERT INTO public.later_rule_data VALUES (15, 11, 2, 0, 3, 2, 0, 2, 0, 0);
INSERT INTO public.later_total_data VALUES (0, 'north', 4, 2, 0, 48);
INSERT INTO public.later_total_data VALUES (1, 'south', 3, 2, 0, 48);
INSERT INTO public.new_sales VALUES ('north', 'north0', 'a', 'A', 1);
INSERT INTO public.new_sales VALUES ('north', 'north0', 'b', 'B', 10);
INSERT INTO public.new_sales VALUES ('north', 'north1', 'a', 'A', 1);
INSERT INTO public.new_sales VALUES ('north', 'north1', 'b', 'B', 10);
INSERT INTO public.new_sales VALUES ('north', 'north2', 'a', 'A', 1);
INSERT INTO public.new_sales VALUES ('north', 'north2', 'c', 'C', 100);
INSERT INTO public.new_sales VALUES ('north', 'north3', 'b', 'B', 10);
INSERT INTO public.new_sales VALUES ('north', 'north3', 'd', 'D', 1000);
INSERT INTO public.new_sales VALUES ('south', 'south0', 'b', 'B', 10);
INSERT INTO public.new_sales VALUES ('south', 'south0', 'c', 'C', 100);
INSERT INTO public.new_sales VALUES ('south', 'south0', 'd', 'D', 1000);
INSERT INTO public.new_sales VALUES ('south', 'south1', 'a', 'A', 1);
INSERT INTO public.new_sales VALUES ('south', 'south2', 'a', 'A', 1);
INSERT INTO public.offers VALUES ('north', 'north3', 'a', 1, 1, '{b}');
INSERT INTO public.offers VALUES ('north', 'north2', 'b', 1, 1, '{a,c}');
INSERT INTO public.offers VALUES ('south', 'south2', 'c', 1, 1, '{a}');
INSERT INTO public.offers VALUES ('south', 'south1', 'c', 1, 1, '{a}');
INSERT INTO public.offers VALUES ('north', 'north1', 'c', 1, 0.6, '{a,b}');
INSERT INTO public.offers VALUES ('north', 'north0', 'c', 1, 0.6, '{a,b}');
INSERT INTO public.offers VALUES ('north', 'north3', 'c', 2, 0.6, '{b}');
INSERT INTO public.offers VALUES ('south', 'south0', 'a', 1, 0.4, '{c}');
INSERT INTO public.sales VALUES ('north', 'north0', 'a', 'A', 1);
INSERT INTO public.sales VALUES ('north', 'north0', 'b', 'B', 10);
INSERT INTO public.sales VALUES ('north', 'north0', 'c', 'C', 100);
INSERT INTO public.sales VALUES ('north', 'north1', 'a', 'A', 1);
INSERT INTO public.sales VALUES ('north', 'north1', 'b', 'B', 10);
INSERT INTO public.sales VALUES ('north', 'north1', 'c', 'C', 100);
INSERT INTO public.sales VALUES ('north', 'north2', 'a', 'A', 1);
INSERT INTO public.sales VALUES ('north', 'north2', 'b', 'B', 10);
INSERT INTO public.sales VALUES ('north', 'north2', 'c', 'C', 100);
INSERT INTO public.sales VALUES ('north', 'north3', 'a', 'A', 1);
INSERT INTO public.sales VALUES ('north', 'north3', 'b', 'B', 10);
INSERT INTO public.sales VALUES ('north', 'north4', 'a', 'A', 1);
INSERT INTO public.sales VALUES ('north', 'north4', 'b', 'B', 10);
INSERT INTO public.sales VALUES ('north', 'north5', 'a', 'A', 1);
INSERT INTO public.sales VALUES ('north', 'north5', 'd', 'D', 1000);
INSERT INTO public.sales VALUES ('north', 'north6', 'd', 'D', 1000);
INSERT INTO public.sales VALUES ('south', 'south0', 'a', 'A', 1);
INSERT INTO public.sales VALUES ('south', 'south0', 'c', 'C', 100);
INSERT INTO public.sales VALUES ('south', 'south1', 'a', 'A', 1);
INSERT INTO public.sales VALUES ('south', 'south1', 'c', 'C', 100);
INSERT INTO public.sales VALUES ('south', 'south2', 'b', 'B', 10);
INSERT INTO public.sales VALUES ('south', 'south2', 'c', 'C', 100);
INSERT INTO public.sales VALUES ('south', 'south2', 'd', 'D', 1000);
INSERT INTO public.sales VALUES ('south', 'south3', 'b', 'B', 10);
INSERT INTO public.sales VALUES ('south', 'south3', 'c', 'C', 100);
INSERT INTO public.sales VALUES ('south', 'south3', 'd', 'D', 1000);
INSERT INTO public.sales VALUES ('south', 'south4', 'c', 'C', 100);
INSERT INTO public.sales VALUES ('south', 'south4', 'd', 'D', 1000);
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
INSERT INTO public.sqlassoc_relations VALUES ('stores_total_data', 'stores', 'table', '["segment", "by_1", "n", "min_count", "min_confidence", "n_possible_rules"]', '8afd6e1128cd31e84bbf76c6aad3fafa', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_itemset_data', 'stores', 'table', '["id", "parent", "code", "segment", "by_1", "items", "length", "fits_consequent", "support_count", "n", "labels"]', '8afd6e1128cd31e84bbf76c6aad3fafa', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_rule_data', 'stores', 'table', '["itemset_id", "antecedent_id", "consequent_id", "support_count", "antecedent_value", "consequent_value"]', '8afd6e1128cd31e84bbf76c6aad3fafa', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_rule_items', 'stores', 'view', '["store", "rule_id", "side", "item"]', '9b166834e0ed7f1861fa7a06ab5a8278', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_itemsets', 'stores', 'view', '["store", "items", "length", "support_count", "support", "is_closed", "is_maximal", "is_generator", "all_confidence", "cross_support_ratio", "lift", "labels"]', '85ab2b9b3d08cf8843943baf873e1dd1', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_contingency', 'stores', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "n"]', 'eb2e718cc652b44367c7ff4c149d48e8', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_rules', 'stores', 'view', '["store", "antecedent", "consequent", "support_count", "support", "confidence", "lift", "phi", "cosine", "rule", "rule_id", "antecedent_labels", "consequent_labels", "antecedent_value", "consequent_value"]', '37eec2650fa329f2ecf0d71c2ea53f92', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_lift', 'stores', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "lift", "correlation", "chi_squared"]', '7c1709f6878a38dbc1518705a6b3f7cf', '["lift"]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_phi', 'stores', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "phi", "correlation", "chi_squared"]', '84dcf0110434e98faeff8fd7407b55e7', '["phi"]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_is', 'stores', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "cosine", "correlation", "chi_squared"]', '465f74f65085b2ed7131359bd5d5ba2e', '["cosine"]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_measures', 'stores', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "support_count", "support", "antecedent_support", "consequent_support", "confidence", "lift", "leverage", "conviction", "phi", "odds_ratio", "yule_q", "yule_y", "kappa", "cosine", "jaccard", "all_confidence", "max_confidence", "kulczynski", "imbalance_ratio", "cross_support_ratio", "collective_strength", "added_value", "certainty_factor", "certainty_factor_bounded", "klosgen", "zhang", "laplace", "gini", "j_measure", "mutual_information", "normalized_mutual_information", "goodman_kruskal_lambda", "goodman_kruskal_lambda_symmetric", "relative_risk", "difference_of_confidence", "importance", "chi_squared", "chi_squared_p", "fisher_p", "fisher_log10_p", "fisher_p_negative", "hyper_confidence", "hyper_lift", "standardized_lift", "varying_rates_liaison", "relative_linkage_disequilibrium", "lerman", "implication_index", "causal_support", "causal_confidence", "confirmed_confidence", "example_counterexample_rate", "least_contradiction", "sebag_schoenauer", "ralambondrainy", "rule_power_factor", "confidence_low", "confidence_high", "lift_low", "lift_high", "odds_ratio_low", "odds_ratio_high", "improvement", "lift_increase", "is_redundant", "has_equivalent"]', 'c91810bd8e998046a7de813a12dd2b56', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('stores_significance', 'stores', 'view', '["store", "antecedent", "consequent", "fisher_p", "p_bonferroni", "p_holm", "p_bh", "is_productive"]', '87ac5ec8f571dd5037786852bf67391d', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_total_data', 'grouped', 'table', '["segment", "n", "min_count", "min_confidence", "n_possible_rules"]', '28181642f29f6dc4fa06eec15c87de2b', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_itemset_data', 'grouped', 'table', '["id", "parent", "code", "segment", "items", "length", "fits_consequent", "support_count", "n"]', '28181642f29f6dc4fa06eec15c87de2b', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_rule_data', 'grouped', 'table', '["itemset_id", "antecedent_id", "consequent_id", "support_count"]', '28181642f29f6dc4fa06eec15c87de2b', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_ancestor_data', 'grouped', 'table', '["item", "ancestor"]', '28181642f29f6dc4fa06eec15c87de2b', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_rule_items', 'grouped', 'view', '["rule_id", "side", "item"]', '3eb80dc34a082d0a79264e0aa3847a31', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_itemsets', 'grouped', 'view', '["items", "length", "support_count", "support", "is_closed", "is_maximal", "is_generator", "all_confidence", "cross_support_ratio", "lift"]', '2d53ef88859cbecbae95b99ed98d1575', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_contingency', 'grouped', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "n"]', '645c392e59d30dd6437f627a74083734', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_rules', 'grouped', 'view', '["antecedent", "consequent", "support_count", "support", "confidence", "lift", "phi", "cosine", "rule", "rule_id"]', 'ad0b92c1fb955c562fb29d692c79272c', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_lift', 'grouped', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "lift", "correlation", "chi_squared"]', '5d70a3bded2e729a81a969384cba412c', '["lift"]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_phi', 'grouped', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "phi", "correlation", "chi_squared"]', '1c2abd14b43ad07b58660a97827cd04c', '["phi"]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_is', 'grouped', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "cosine", "correlation", "chi_squared"]', 'd2ed1962281e0a5f0f68bfc2fa5c9304', '["cosine"]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_measures', 'grouped', 'view', '["antecedent", "consequent", "f11", "f10", "f01", "f00", "support_count", "support", "antecedent_support", "consequent_support", "confidence", "lift", "leverage", "conviction", "phi", "odds_ratio", "yule_q", "yule_y", "kappa", "cosine", "jaccard", "all_confidence", "max_confidence", "kulczynski", "imbalance_ratio", "cross_support_ratio", "collective_strength", "added_value", "certainty_factor", "certainty_factor_bounded", "klosgen", "zhang", "laplace", "gini", "j_measure", "mutual_information", "normalized_mutual_information", "goodman_kruskal_lambda", "goodman_kruskal_lambda_symmetric", "relative_risk", "difference_of_confidence", "importance", "chi_squared", "chi_squared_p", "fisher_p", "fisher_log10_p", "fisher_p_negative", "hyper_confidence", "hyper_lift", "standardized_lift", "varying_rates_liaison", "relative_linkage_disequilibrium", "lerman", "implication_index", "causal_support", "causal_confidence", "confirmed_confidence", "example_counterexample_rate", "least_contradiction", "sebag_schoenauer", "ralambondrainy", "rule_power_factor", "confidence_low", "confidence_high", "lift_low", "lift_high", "odds_ratio_low", "odds_ratio_high", "improvement", "lift_increase", "is_redundant", "has_equivalent"]', 'e3bed2487a4ac4a6ebbdd6b38cf31d89', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grouped_significance', 'grouped', 'view', '["antecedent", "consequent", "fisher_p", "p_bonferroni", "p_holm", "p_bh", "is_productive"]', '9f35dd484e1d610a15d15bc22e06001e', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_total_data', 'later', 'table', '["segment", "by_1", "n", "min_count", "min_confidence", "n_possible_rules"]', '4ffbb064f9fb45a0e879676ddd33f27a', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_itemset_data', 'later', 'table', '["id", "parent", "code", "segment", "by_1", "items", "length", "fits_consequent", "support_count", "n", "labels"]', '4ffbb064f9fb45a0e879676ddd33f27a', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_rule_data', 'later', 'table', '["itemset_id", "antecedent_id", "consequent_id", "support_count", "f11_before", "f10_before", "f01_before", "f00_before", "antecedent_value", "consequent_value"]', '4ffbb064f9fb45a0e879676ddd33f27a', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_changes', 'later', 'view', '["store", "antecedent", "consequent", "rule", "rule_id", "support_count_before", "support_count_after", "support_before", "support_after", "confidence_before", "confidence_after", "lift_before", "lift_after", "phi_before", "phi_after", "cosine_before", "cosine_after"]', '418cab3b95759d85860b286f793fc05e', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_rule_items', 'later', 'view', '["store", "rule_id", "side", "item"]', '61af1729f1b9101e3bca83e0d62d29a3', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_itemsets', 'later', 'view', '["store", "items", "length", "support_count", "support", "is_closed", "is_maximal", "is_generator", "all_confidence", "cross_support_ratio", "lift", "labels"]', '577d8553bcb872e6c24fbc32e3181b18', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_contingency', 'later', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "n"]', 'eebc0b8fa49caeb5a26bdecbef1a0178', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_rules', 'later', 'view', '["store", "antecedent", "consequent", "support_count", "support", "confidence", "lift", "phi", "cosine", "rule", "rule_id", "antecedent_labels", "consequent_labels", "antecedent_value", "consequent_value"]', 'a0705e0cecaa460934d059c7cd1e4f2f', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_lift', 'later', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "lift", "correlation", "chi_squared"]', 'cff1ad039f9118c62e60400d64856325', '["lift"]');
INSERT INTO public.sqlassoc_relations VALUES ('later_phi', 'later', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "phi", "correlation", "chi_squared"]', '384e7a694bee7fd4ab68e609d5b6d6f8', '["phi"]');
INSERT INTO public.sqlassoc_relations VALUES ('later_is', 'later', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "cosine", "correlation", "chi_squared"]', 'c96f6c16dbe0041a70d5c06f38db6536', '["cosine"]');
INSERT INTO public.sqlassoc_relations VALUES ('later_measures', 'later', 'view', '["store", "antecedent", "consequent", "f11", "f10", "f01", "f00", "support_count", "support", "antecedent_support", "consequent_support", "confidence", "lift", "leverage", "conviction", "phi", "odds_ratio", "yule_q", "yule_y", "kappa", "cosine", "jaccard", "all_confidence", "max_confidence", "kulczynski", "imbalance_ratio", "cross_support_ratio", "collective_strength", "added_value", "certainty_factor", "certainty_factor_bounded", "klosgen", "zhang", "laplace", "gini", "j_measure", "mutual_information", "normalized_mutual_information", "goodman_kruskal_lambda", "goodman_kruskal_lambda_symmetric", "relative_risk", "difference_of_confidence", "importance", "chi_squared", "chi_squared_p", "fisher_p", "fisher_log10_p", "fisher_p_negative", "hyper_confidence", "hyper_lift", "standardized_lift", "varying_rates_liaison", "relative_linkage_disequilibrium", "lerman", "implication_index", "causal_support", "causal_confidence", "confirmed_confidence", "example_counterexample_rate", "least_contradiction", "sebag_schoenauer", "ralambondrainy", "rule_power_factor", "confidence_low", "confidence_high", "lift_low", "lift_high", "odds_ratio_low", "odds_ratio_high", "improvement", "lift_increase", "is_redundant", "has_equivalent"]', 'e126f0eb3d033036d4abe2e2fde648c4', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('later_significance', 'later', 'view', '["store", "antecedent", "consequent", "fisher_p", "p_bonferroni", "p_holm", "p_bh", "is_productive"]', '98d5554fd82ec325f7a46281a2655d74', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('offers', 'offers', 'table', '["store", "basket", "item", "rank", "score", "antecedent"]', '2f77b36e70944819993d9a84475fa127', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grid_cells', 'grid', 'table', '["row_value", "column_value", "observed", "expected", "lift", "adjusted_residual"]', 'd56676b127eee4aa9b2b3d678901564a', '[]');
INSERT INTO public.sqlassoc_relations VALUES ('grid_summary', 'grid', 'table', '["n", "chi_squared", "df", "chi_squared_p", "cramers_v", "mutual_information", "goodman_kruskal_lambda"]', 'd56676b127eee4aa9b2b3d678901564a', '[]');
INSERT INTO public.sqlassoc_runs VALUES ('stores', 'rules', 'sales', '{"basket": ["basket"], "item": ["item"], "layout": "long", "separator": null, "bins": null, "where": null, "name": "stores", "schema": null, "min_support": null, "min_count": 2, "min_confidence": 0, "max_length": null, "max_consequent": 1, "antecedent": null, "consequent": null, "exclude": null, "top_k": null, "rank_by": "leverage", "max_basket_size": null, "by": ["store"], "label": "title", "value": "amount", "hierarchy": null, "negative": false, "measures": null, "max_itemsets": 10000000, "max_rules": 50000000, "memory_limit": null, "threads": null, "encoding": null, "delimiter": null, "header": null}', 'text', 12, 0, 2, 17, 20, '[8, 7, 2]', '[]', '2027-01-02 20:18:01.0355', 0.13461613655090332, '0.1.0');
INSERT INTO public.sqlassoc_runs VALUES ('grouped', 'rules', 'sales', '{"basket": ["basket"], "item": ["item"], "layout": "long", "separator": null, "bins": null, "where": null, "name": "grouped", "schema": null, "min_support": null, "min_count": 2, "min_confidence": 0, "max_length": null, "max_consequent": 1, "antecedent": null, "consequent": null, "exclude": null, "top_k": null, "rank_by": "leverage", "max_basket_size": null, "by": null, "label": null, "value": null, "hierarchy": "aisles", "negative": false, "measures": null, "max_itemsets": 10000000, "max_rules": 50000000, "memory_limit": null, "threads": null, "encoding": null, "delimiter": null, "header": null}', 'text', 12, 0, 2, 23, 40, '[6, 11, 6]', '[]', '2027-01-02 20:18:01.126741', 0.07073593139648438, '0.1.0');
INSERT INTO public.sqlassoc_runs VALUES ('later', 'rules', 'new_sales', '{"basket": ["basket"], "item": ["item"], "layout": "long", "separator": null, "bins": null, "where": null, "name": "later", "schema": null, "min_support": null, "min_count": 2, "min_confidence": 0, "max_length": null, "max_consequent": 1, "antecedent": null, "consequent": null, "exclude": null, "top_k": null, "rank_by": "leverage", "max_basket_size": null, "by": ["store"], "label": "title", "value": "amount", "hierarchy": null, "negative": false, "measures": null, "max_itemsets": 10000000, "max_rules": 50000000, "memory_limit": null, "threads": null, "encoding": null, "delimiter": null, "header": null, "based_on": "stores", "into": "later", "by_basket_size": false, "adjusts": false}', 'text', 7, 0, 2, 17, 20, '[8, 7, 2]', '[]', '2027-01-02 20:18:01.227917', 0.0777890682220459, '0.1.0');
INSERT INTO public.sqlassoc_runs VALUES ('offers', 'recommendations', 'new_sales', '{"basket": ["basket"], "item": ["item"], "layout": "long", "separator": null, "bins": null, "where": null, "name": "offers", "schema": null, "min_support": null, "min_count": 2, "min_confidence": 0, "max_length": null, "max_consequent": 1, "antecedent": null, "consequent": null, "exclude": null, "top_k": null, "rank_by": "confidence", "max_basket_size": null, "by": ["store"], "label": null, "value": null, "hierarchy": null, "negative": false, "measures": null, "max_itemsets": 10000000, "max_rules": 50000000, "memory_limit": null, "threads": null, "encoding": null, "delimiter": null, "header": null, "based_on": "stores", "into": "offers", "k": 4}', 'text', 7, 0, 0, 0, 0, '[]', '[]', '2027-01-02 20:18:01.270071', 0.021636009216308594, '0.1.0');
INSERT INTO public.sqlassoc_runs VALUES ('grid', 'crosstab', 'sales', '{"row": "store", "column": "item", "ordinal": false, "where": null, "name": "grid", "schema": null, "encoding": null, "delimiter": null, "header": null, "layout": "long"}', NULL, 28, 0, 0, 0, 0, '[]', '[]', '2027-01-02 20:18:01.300013', 0.012742042541503906, '0.1.0');
INSERT INTO public.sqlassoc_version VALUES ('0001');
INSERT INTO public.stores_itemset_data VALUES (0, -1, 0, 0, 'north', '{a}', 1, true, 6, 7, '{A}');
INSERT INTO public.stores_itemset_data VALUES (1, -1, 1, 0, 'north', '{b}', 1, true, 5, 7, '{B}');
INSERT INTO public.stores_itemset_data VALUES (2, -1, 2, 0, 'north', '{c}', 1, true, 3, 7, '{C}');
INSERT INTO public.stores_itemset_data VALUES (3, -1, 3, 0, 'north', '{d}', 1, true, 2, 7, '{D}');
INSERT INTO public.stores_itemset_data VALUES (4, -1, 4, 1, 'south', '{c}', 1, true, 5, 5, '{C}');
INSERT INTO public.stores_itemset_data VALUES (5, -1, 5, 1, 'south', '{d}', 1, true, 3, 5, '{D}');
INSERT INTO public.stores_itemset_data VALUES (6, -1, 6, 1, 'south', '{b}', 1, true, 2, 5, '{B}');
INSERT INTO public.stores_itemset_data VALUES (7, -1, 7, 1, 'south', '{a}', 1, true, 2, 5, '{A}');
INSERT INTO public.stores_itemset_data VALUES (8, 2, 1, 0, 'north', '{b,c}', 2, false, 3, 7, '{B,C}');
INSERT INTO public.stores_itemset_data VALUES (9, 7, 4, 1, 'south', '{a,c}', 2, false, 2, 5, '{A,C}');
INSERT INTO public.stores_itemset_data VALUES (10, 5, 4, 1, 'south', '{c,d}', 2, false, 3, 5, '{C,D}');
INSERT INTO public.stores_itemset_data VALUES (11, 1, 0, 0, 'north', '{a,b}', 2, false, 5, 7, '{A,B}');
INSERT INTO public.stores_itemset_data VALUES (12, 6, 4, 1, 'south', '{b,c}', 2, false, 2, 5, '{B,C}');
INSERT INTO public.stores_itemset_data VALUES (13, 2, 0, 0, 'north', '{a,c}', 2, false, 3, 7, '{A,C}');
INSERT INTO public.stores_itemset_data VALUES (14, 6, 5, 1, 'south', '{b,d}', 2, false, 2, 5, '{B,D}');
INSERT INTO public.stores_itemset_data VALUES (15, 8, 0, 0, 'north', '{a,b,c}', 3, false, 3, 7, '{A,B,C}');
INSERT INTO public.stores_itemset_data VALUES (16, 14, 4, 1, 'south', '{b,c,d}', 3, false, 2, 5, '{B,C,D}');
INSERT INTO public.stores_rule_data VALUES (8, 2, 1, 3, 300, 30);
INSERT INTO public.stores_rule_data VALUES (9, 7, 4, 2, 2, 200);
INSERT INTO public.stores_rule_data VALUES (10, 5, 4, 3, 3000, 300);
INSERT INTO public.stores_rule_data VALUES (11, 1, 0, 5, 50, 5);
INSERT INTO public.stores_rule_data VALUES (12, 6, 4, 2, 20, 200);
INSERT INTO public.stores_rule_data VALUES (13, 2, 0, 3, 300, 3);
INSERT INTO public.stores_rule_data VALUES (14, 6, 5, 2, 20, 2000);
INSERT INTO public.stores_rule_data VALUES (14, 5, 6, 2, 2000, 20);
INSERT INTO public.stores_rule_data VALUES (12, 4, 6, 2, 200, 20);
INSERT INTO public.stores_rule_data VALUES (13, 0, 2, 3, 3, 300);
INSERT INTO public.stores_rule_data VALUES (8, 1, 2, 3, 30, 300);
INSERT INTO public.stores_rule_data VALUES (9, 4, 7, 2, 200, 2);
INSERT INTO public.stores_rule_data VALUES (11, 0, 1, 5, 5, 50);
INSERT INTO public.stores_rule_data VALUES (10, 4, 5, 3, 300, 3000);
INSERT INTO public.stores_rule_data VALUES (15, 8, 0, 3, 330, 3);
INSERT INTO public.stores_rule_data VALUES (16, 14, 4, 2, 2020, 200);
INSERT INTO public.stores_rule_data VALUES (15, 13, 1, 3, 303, 30);
INSERT INTO public.stores_rule_data VALUES (16, 12, 5, 2, 220, 2000);
INSERT INTO public.stores_rule_data VALUES (16, 10, 6, 2, 2200, 20);
INSERT INTO public.stores_rule_data VALUES (15, 11, 2, 3, 33, 300);
INSERT INTO public.stores_total_data VALUES (0, 'north', 7, 2, 0, 48);
INSERT INTO public.stores_total_data VALUES (1, 'south', 5, 2, 0, 48);
ALTER TABLE ONLY public.sqlassoc_relations
    ADD CONSTRAINT sqlassoc_relations_pkey PRIMARY KEY (relation);
ALTER TABLE ONLY public.sqlassoc_runs
    ADD CONSTRAINT sqlassoc_runs_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sqlassoc_version
    ADD CONSTRAINT sqlassoc_version_pkc PRIMARY KEY (version_num);
CREATE UNIQUE INDEX grouped_itemset_data_id_idx ON public.grouped_itemset_data USING btree (id);
CREATE INDEX grouped_itemset_data_items_idx ON public.grouped_itemset_data USING hash (items);
CREATE INDEX grouped_rule_data_antecedent_id_idx ON public.grouped_rule_data USING btree (antecedent_id);
CREATE UNIQUE INDEX later_itemset_data_id_idx ON public.later_itemset_data USING btree (id);
CREATE INDEX later_itemset_data_items_idx ON public.later_itemset_data USING hash (items);
CREATE INDEX later_rule_data_antecedent_id_idx ON public.later_rule_data USING btree (antecedent_id);
CREATE UNIQUE INDEX stores_itemset_data_id_idx ON public.stores_itemset_data USING btree (id);
CREATE INDEX stores_itemset_data_items_idx ON public.stores_itemset_data USING hash (items);
CREATE INDEX stores_rule_data_antecedent_id_idx ON public.stores_rule_data USING btree (antecedent_id);
