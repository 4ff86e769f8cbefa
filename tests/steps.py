"""Watching the statements of a run."""

import logging
from contextlib import contextmanager


@contextmanager
def after_step(step, action):
    """Act once, right after the first statement of a step."""
    log, done = logging.getLogger("sqlassoc.sql"), []

    def watch(record):
        if record.args[0].startswith(step) and not done:
            done.append(step)
            action()

    log.setLevel(logging.DEBUG)
    log.addFilter(watch)
    try:
        yield
    finally:
        log.removeFilter(watch)
        log.setLevel(logging.NOTSET)
    assert done
