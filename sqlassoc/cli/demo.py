"""The story that `sqlassoc demo` tells."""

import shlex

from sqlassoc.catalogue import opened
from sqlassoc.cli.summary import print_summary
from sqlassoc.cli.terminal import print_table, progress, say
from sqlassoc.engines import connect, lasting
from sqlassoc.errors import without_passwords
from sqlassoc.mining import mine

TABLE, NAME = "demo_order_lines", "demo"
PLANTED = {
    ("tea", "coffee"): "the trap",
    ("pasta", "tomato sauce"): "complements",
    ("gin", "tonic"): "complements",
    ("butter", "margarine"): "substitutes",
    ("cola", "lemonade"): "substitutes",
}
FALSE_LINKS = [("marmalade", "sardines"), ("batteries", "kitchen roll")]


def show_demo(place: str, show_sql: bool) -> None:
    db = lasting(place)
    with progress(show_sql):
        with opened(db, None, create=True) as (session, catalogue):
            columns = session.macros.prepare_demo(catalogue, TABLE, NAME)
        customer = "customer_id" if "customer_id" in columns else None
        run = mine(
            db, TABLE, basket="order_id", item="product", name=NAME, min_count=10, customer=customer
        )
    print_summary(run)

    with connect(db, reads_only=True) as session:
        rows = session.rows("read the pairs", session.macros.demo_pairs(NAME))
    pairs = {(row["if_bought"], row["then_bought"]): row for row in rows}
    say("\nWhy confidence misleads", style="bold")
    print_table(
        ["rule", "planted as", "confidence", "lift", "phi", "IS"],
        (
            [" → ".join(pair), role, *map(pairs[pair].get, ["confidence", "lift", "phi", "cosine"])]
            for pair, role in PLANTED.items()
        ),
    )
    trap = pairs["tea", "coffee"]
    say(
        f"\n{trap['confidence']:.0%} of the orders with tea hold coffee, which looks like a strong"
        f" rule.\nBut {trap['usual_share']:.0%} of all orders hold coffee: tea drinkers buy less of"
        " it.\nLift below 1 and phi below 0 show that. Confidence cannot."
    )
    if false_links := [pair for pair in FALSE_LINKS if pair in pairs]:
        say("\nWhy lift misleads too", style="bold")
    for pair in false_links:
        told = run.explain(*pair)
        say(f"{' and '.join(pair).capitalize()} have a lift of {told.lift:.0f}. {told.verdict}")
    say("\nMine it again with other options:", style="bold")
    say(
        f"sqlassoc mine {shlex.quote(without_passwords(place))} {TABLE}"
        " --basket order_id --item product --min-support 0.02"
    )
