"""Create the catalogue of runs and of the relations that they own."""

from collections.abc import Callable

revision = "0001"
down_revision = None


def upgrade(apply: Callable[[str], object]) -> None:
    apply("revision_0001")
