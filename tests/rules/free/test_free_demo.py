import pytest

from roundtale_rules.free import FREE
from support.playtable import LONGEST_CAPTION, PlayTable, play_demo


@pytest.mark.parametrize("seed", [0, 5, 11])
def test_the_demo_moves_the_clock_for_each_miss_and_says_so(seed):
    table = PlayTable("free", seed)
    captions = play_demo(table, FREE.demo)
    totals = [roll["total"] for roll in table.public.entries("roll")[:2]]
    missed = [total for total in totals if total < 12]
    assert table.public.documents("clock")[0]["value"] == 1 + len(missed)
    assert [int(caption.split()[0]) for caption in captions if "misses" in caption] == missed
    assert max(map(len, captions)) <= LONGEST_CAPTION
