"""Makes users' text safe to print."""


def printable(text: str, keep: str = "") -> str:
    """Spell out the characters that a terminal would act on, other than those in `keep`."""
    return "".join(c if c.isprintable() or c in keep else ascii(c)[1:-1] for c in text)
