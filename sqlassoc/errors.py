"""The errors that sqlassoc raises."""

import re

_PASSWORD = re.compile(
    r"""(?P<before> ://?[^/:@\s]*: ) \S* (?=@)
      | (?P<key> \b\w*(?:password|pwd|token|secret(?:_access_key)?)\s*=\s* ) (?: '[^']*' | [^\s&'"]+ )""",
    re.IGNORECASE | re.VERBOSE,
)


def without_passwords(text: str) -> str:
    """Mask the passwords of URLs and of `key=value` connection strings."""
    return _PASSWORD.sub(lambda match: f"{match['before'] or match['key']}***", text)


class Error(Exception):
    """Base of all sqlassoc errors."""

    def __init__(self, message: str) -> None:
        super().__init__(without_passwords(message))


class OptionError(Error, ValueError):
    """An argument is missing, unknown or out of range."""


class SourceError(Error):
    """The source or one of its columns cannot be used."""


class LimitError(Error):
    """The run would pass one of the limits, such as `max_itemsets`."""


class ConflictError(Error):
    """Going on would harm an object that is not the run's own."""


class NotFoundError(Error, LookupError):
    """There is no such run or relation."""


class DatabaseError(Error):
    """The database could not be opened, or refused a statement."""

    def __init__(self, message: str, statement: str | None = None) -> None:
        super().__init__(message)
        self.statement = statement and without_passwords(statement)
        """The SQL that failed, if it came to that."""


BY_KIND: dict[str, type[Error]] = {
    "option": OptionError,
    "source": SourceError,
    "limit": LimitError,
    "conflict": ConflictError,
    "not found": NotFoundError,
}
