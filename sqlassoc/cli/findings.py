"""Prints where and when a run's rules differ, and what is bought next."""

from sqlassoc.cli.terminal import say
from sqlassoc.run import Run


def print_findings(run: Run) -> None:
    if not (run.n_rules and (run.options["by"] or run.options.get("time"))):
        return
    with run._reading() as reader:
        if run.options.get("within"):
            found = [f"{e.sentence} {e.findings[0]}" for e in reader.next_purchases()]
            nothing = "No item is surely bought more often after another."
            _print_section("Bought next", found, nothing)
        if reader.findings.has("differences"):
            nothing = "No pair's link surely differs between the segments."
            _print_section("Where links differ", reader.findings.differing(), nothing)
        if reader.findings.has("trends"):
            nothing = "No pair's link surely changes over time."
            _print_section("When links change", reader.findings.changing(), nothing)


def _print_section(heading: str, sentences: list[str], nothing: str) -> None:
    say(f"\n{heading}", style="bold")
    for sentence in sentences or [nothing]:
        say(sentence)
