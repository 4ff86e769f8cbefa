"""Short names for a staged copy's columns, since PostgreSQL cuts a name at 63 bytes."""

from collections.abc import Iterable

NAME_BYTES = 63


def short_names(names: Iterable[str]) -> dict[str, str]:
    """Give a stand-in for each name that is too long."""
    return {
        name: f"sqlassoc_column_{number}"
        for number, name in enumerate(names, start=1)
        if len(name.encode()) > NAME_BYTES
    }
