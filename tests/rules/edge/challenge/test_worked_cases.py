import pytest

from support.edgetable import EdgeTable


def test_cancelling_a_1_with_a_6_leaves_one_success_and_no_failure():
    table = EdgeTable("Ana")
    table.deal(Ana="1 3 5 6")
    table["Ana"]("hand.lock", **table.on("Ana"), pairs=1)
    assert (table.held("Ana"), table.hand("Ana")["successes"]) == ([5], 1)


def test_a_kept_1_does_not_lower_the_success_count():
    table = EdgeTable("Ana")
    table.deal(Ana="1 3 5 6")
    table["Ana"]("hand.lock", **table.on("Ana"))
    assert (table.held("Ana"), table.hand("Ana")["successes"]) == ([1, 5, 6], 2)
    assert table.tell_all() == ["Ana"] * 3


@pytest.mark.parametrize(("goes", "order"), [("first", ["Ana", "Ben", "GM"]), ("last", ["GM", "Ben", "Ana"])])
def test_the_leader_goes_first_or_last_and_the_gm_speaks_opposite(goes, order):
    table = EdgeTable("Ana", "Ben", "Cy")
    table.deal(Ana="6 5 5 3 2 1 6s", Ben="6 6 5 5 4 1", Cy="4 3 2", GM="6 5 3 1 1")
    table["Ben"]("hand.lock", **table.on("Ben"), pairs=1)
    table.host("challenge.lock", challenge=table.id)
    assert table.speaker == "Ana"
    [preview] = [each for each in table.phase["orders"] if each["goes"] == goes]
    assert table.names([*preview["order"], preview["concludes"]]) == [*order, "Ana"]
    table.go(goes)
    told = table.tell_all()
    assert (told[:3], len(told), table.speaker) == (order, 12, "Ana")


def test_a_tie_goes_to_more_6s_and_going_last_runs_by_rising_successes():
    table = EdgeTable("Ana", "Ben", "Cy", "Dee")
    table.deal(Ana="5 1", Ben="5 5 4 3 2", Cy="6 5 4 2 2 1", Dee="4 3 3 1 1s", GM="6 5 5 4 2")
    table["Cy"]("hand.lock", **table.on("Cy"))
    assert table.speaker == "Cy"
    table.go("last")
    told = table.tell_all()
    assert (told[:5], len(told), table.speaker) == (["GM", "Dee", "Ana", "Ben", "Cy"], 12, "Cy")


def test_a_lone_failure_is_narrated_and_its_holder_concludes():
    table = EdgeTable("Ana", "Cy")
    table.deal(Ana="4 2", Cy="3 1", GM="3")
    assert (table.tell_all(), table.speaker) == (["Cy"], "Cy")
    assert [entry["told_as"] for entry in table.public.entries("narration")] == ["a failure"]


def test_with_no_dice_at_all_the_gm_concludes():
    table = EdgeTable("Ana", "Cy")
    table.deal(Ana="4 2", Cy="3 2", GM="3")
    assert table.phase == {"name": "concluding", "hand": "gm"}


def test_the_gm_is_never_ranked_and_concludes_when_left_with_the_last_dice():
    table = EdgeTable("Ana", "Ben", "Dee")
    table.deal(Ben="5 5 5 5 4", Ana="6 6 5 1", Dee="6 5 4", GM="6 6 5 1 1 1")
    table.host("challenge.lock", challenge=table.id)
    assert table.speaker == "Ben"
    table.go("first")
    told = table.tell_all()
    assert (told[:4], len(told), told[-3:], table.speaker) == (["Ben", "Ana", "Dee", "GM"], 16, ["GM"] * 3, "GM")
