"""The `sqlassoc` command."""

from sqlassoc.cli.commands import main

__all__ = ["main"]
