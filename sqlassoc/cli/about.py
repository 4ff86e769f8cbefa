"""Prints all that a run knows of one item."""

from sqlassoc.cli.links import print_links
from sqlassoc.cli.terminal import print_table, say
from sqlassoc.links.about import About
from sqlassoc.records import Row
from sqlassoc.report.words import share
from sqlassoc.run import Run


def print_about(run: Run, about: About) -> None:
    name = about.label if about.label == str(about.item) else f"{about.label} ({about.item})"
    usual = share(about.support_count / max(about.n_baskets, 1))
    say(f"{name} is in {about.support_count:,} of {about.n_baskets:,} baskets ({usual}).\n", "bold")
    if about.neighbours:
        print_table(
            ["Often bought with it", "share of its baskets", "verdict"],
            ([n["neighbour_label"], share(n["score"]), n["verdict"]] for n in about.neighbours),
        )
    else:
        say("No other item is with it often enough to reach the run's threshold.")
    say()
    if about.substitutes:
        print_links(run, "Bought instead", about.substitutes)
    else:
        hint = "" if run.options["negative"] else " Mine with --negative to judge rare pairs too."
        say(f"It does not surely avoid any item.{hint}")
    say()
    if about.longer_rules:
        columns = ["f11", "confidence", "lift", "phi"]
        print_table(
            ["Its longer rules", "baskets", *columns[1:]],
            ([_text(rule), *map(rule.get, columns)] for rule in about.longer_rules),
        )
    else:
        say("It is in no rule of three items or more in which each item surely matters.")


def _text(rule: Row) -> str:
    sides = (rule[f"{side}_labels"] for side in ("antecedent", "consequent"))
    return " → ".join(", ".join(map(str, side)) for side in sides)
