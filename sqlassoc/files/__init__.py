"""Reading baskets from files and frames, and writing rules to files."""
