"""A damaged file is imported or refused, and never crashes a reader."""

from support.import_fuzz import damaged, imports


def test_damaged_files():
    outcomes = [imports(*damaged(seed, 200)) for seed in range(300)]
    assert 150 < sum(outcomes) < 300
