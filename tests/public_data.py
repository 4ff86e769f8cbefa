"""Reading the public data sets and reference values."""

import csv
import gzip


def read_csv(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", newline="") as file:
        return list(csv.DictReader(file))


def load_groceries(db, shared):
    db.load((int(row["basket"]), row["item"]) for row in read_csv(shared / "data/groceries.csv"))
