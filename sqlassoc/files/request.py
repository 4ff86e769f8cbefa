"""What the options ask of a file or a frame."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sqlassoc.files.condition import Condition


def folded(name: str) -> str:
    """Give the form in which an option's name for a column is matched with the source's."""
    return name.strip().lower()


@dataclass
class Request:
    """The options of any kind of run. Those that a kind lacks read as None."""

    options: dict[str, Any]
    engine: str

    def __getitem__(self, option: str) -> Any:
        return self.options.get(option)

    @property
    def layout(self) -> str:
        return str(self.options["layout"])

    @property
    def is_crosstab(self) -> bool:
        return "row" in self.options

    def names(self, *options: str) -> list[str]:
        """List the columns that some options name."""
        found: list[str] = []
        for value in map(self.options.get, options):
            if isinstance(value, list | dict):
                found += value
            elif isinstance(value, str):
                found.append(value)
        return found

    @property
    def required(self) -> list[str]:
        """The columns that the source must have. An evaluation can do without its run's extras."""
        extras = [] if "based_on" in self.options else ["label", "category", "value", "customer"]
        return self.names(
            "basket", "item", "by", "bins", "target", "time", "row", "column", *extras
        )

    @cached_property
    def condition(self) -> Condition:
        return Condition(self["where"], self.engine)

    @cached_property
    def mentioned(self) -> set[str]:
        """The folded names of all the columns that any option reads."""
        return set(
            map(folded, self.required + self.names("value", "customer") + self.condition.names)
        )

    def reads(self, column: str) -> bool:
        """Whether the run may need a column."""
        names_its_items = self.is_crosstab or self["item"]
        return not names_its_items or folded(column) in self.mentioned
