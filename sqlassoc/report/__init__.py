"""What people look at: one rule explained, charts, and the HTML page."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlassoc.errors import Error


@contextmanager
def needing_charts() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise Error(
            f"Charts need {error.name}. Install sqlassoc with its report extra: sqlassoc[report]"
        ) from None
