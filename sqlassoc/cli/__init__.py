"""The `sqlassoc` command."""

from sqlassoc.cli.commands import applying, catalogue, mining, reading  # noqa: F401
from sqlassoc.cli.group import main

__all__ = ["main"]
