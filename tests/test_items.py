"""An item stays the same item between the source, the stored run and an option."""

import hashlib


def test_rule_ids_are_distinct_and_stay(db):
    items = ["a", "b", "a\x1fb", "\x1f", "", "b\x1f", "a\x1eb"]
    run = db.mine([items], min_count=1, max_length=4)
    assert db.value("select count(distinct rule_id) from assoc_rules") == run.n_rules
    halves = [hashlib.md5(side.encode()).hexdigest()[:16] for side in ("a\x1fb", "")]
    assert db.rule("ab", [""])["rule_id"] == "".join(halves)
