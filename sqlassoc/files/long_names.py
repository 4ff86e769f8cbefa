"""Short names for a staged copy's columns, since PostgreSQL cuts a name at 63 bytes."""

import re
from collections.abc import Iterable, Mapping

NAME_BYTES = 63

# Comments and literals are matched too, so that a name inside one is left alone.
_TOKEN = re.compile(
    r"""--[^\n]* | /\*.*?\*/
    | [eE]'(?:[^'\\]|\\.|'')*' | '(?:[^']|'')*' | (?P<tag>\$\w*\$).*?(?P=tag)
    | "(?P<quoted>(?:[^"]|"")*)" | (?P<bare>[\w$]+)""",
    re.VERBOSE | re.DOTALL,
)


def short_names(names: Iterable[str]) -> dict[str, str]:
    """Give a stand-in for each name that is too long."""
    return {
        name: f"sqlassoc_column_{number}"
        for number, name in enumerate(names, start=1)
        if len(name.encode()) > NAME_BYTES
    }


def with_short_names(condition: str, names: Mapping[str, str]) -> str:
    """Put the stand-ins into a condition. Letter case does not matter, as on DuckDB."""
    folded = {name.lower(): short for name, short in names.items()}

    def replace(token: re.Match[str]) -> str:
        name = token["bare"] or (token["quoted"] or "").replace('""', '"')
        return folded.get(name.lower(), token[0])

    return _TOKEN.sub(replace, condition)
