"""Applying a stored run to other baskets."""

from typing import Any, Unpack

from sqlassoc.engines import Database
from sqlassoc.jobs import EVALUATION, HIT_RATE, RECOMMENDATION, open_job
from sqlassoc.option_types import EvaluationOptions, HitRateOptions, RecommendationOptions
from sqlassoc.options import documents_options
from sqlassoc.run import Run
from sqlassoc.sources import Source


@documents_options(EVALUATION.options)
def evaluate(db: Database, name: str, source: Source, **options: Unpack[EvaluationOptions]) -> Run:
    """Count a run's rules on other baskets, and store them as the run `into`.

    Args:
        db: As for `mine`.
        name: The run whose rules are counted.
        source: As for `mine`. By default its columns have the names that the run used.
    """
    with open_job(EVALUATION, db, source, options, name) as work:
        work.macros.store_evaluation(work.job)
        return work.stored_run()


@documents_options(RECOMMENDATION.options)
def recommend(
    db: Database, name: str, baskets: Source, **options: Unpack[RecommendationOptions]
) -> Run:
    """Find the best items to add to each basket, and store them in the table `into`.

    For one basket, see `Run.recommend`.

    Args:
        db: As for `mine`.
        name: The run whose rules make the offers.
        baskets: A source as for `mine`. By default its columns have the names that the run used.
    """
    with open_job(RECOMMENDATION, db, baskets, options, name) as work:
        work.macros.store_recommendations(work.job)
        return work.stored_run()


@documents_options(HIT_RATE.options)
def hit_rate(
    db: Database, name: str, baskets: Source, **options: Unpack[HitRateOptions]
) -> dict[str, Any]:
    """Test recommendations: hide one item of each basket, and see if it is among the k offered.

    Use baskets that were not mined. Returns `n_baskets`, `hit_rate` and `baseline_hit_rate`, which
    is the rate that you would get by always offering the best sellers.

    Args:
        db: As for `mine`.
        name: The run whose rules make the offers.
        baskets: A source as for `recommend`.
    """
    with open_job(HIT_RATE, db, baskets, options, name) as work:
        return dict(work.macros.read_hit_rate(work.job))
