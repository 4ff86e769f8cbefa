"""Links: pairs of items with a verdict. Reading them, wording them, and handing them over."""
