"""Applying a stored run to other baskets."""

from typing import Any

from sqlassoc.engines import Database
from sqlassoc.mining import new_run
from sqlassoc.options import documents_options
from sqlassoc.run import Run
from sqlassoc.sources import Source


@documents_options("stored_evaluation_options")
def evaluate(db: Database, name: str, source: Source, **options: Any) -> Run:
    """Count a run's rules on other baskets, and store them as the run `into`.

    Args:
        db: As for `mine`.
        name: The run whose rules are counted.
        source: As for `mine`. Its columns are named as the run's were, unless given.
    """
    with new_run(db, source, options, "stored_evaluation_options", "check_evaluation", name) as run:
        run["session"].macros.store_evaluation(run)
    result: Run = run["result"]
    return result


@documents_options("stored_recommendation_options")
def recommend(db: Database, name: str, baskets: Source, **options: Any) -> Run:
    """Store the best items to offer each open basket in the table `into`.

    For one basket, see `Run.recommend`.

    Args:
        db: As for `mine`.
        name: The run whose rules make the offers.
        baskets: A source as for `mine`. Its columns are named as the run's were, unless given.
    """
    declarations = "stored_recommendation_options"
    with new_run(db, baskets, options, declarations, "check_recommendation", name) as run:
        run["session"].macros.store_recommendations(run)
    result: Run = run["result"]
    return result


@documents_options("hit_rate_options")
def hit_rate(db: Database, name: str, baskets: Source, **options: Any) -> dict[str, Any]:
    """Hide one item of each held-out basket, and see how often it is among the k offered.

    Returns `n_baskets`, `hit_rate`, and `baseline_hit_rate` for offering the best sellers.

    Args:
        db: As for `mine`.
        name: The run whose rules make the offers.
        baskets: A source as for `recommend`.
    """
    with new_run(db, baskets, options, "hit_rate_options", "check_recommendation", name) as run:
        run["session"].macros.read_hit_rate(run)
    return dict(run["rates"])
