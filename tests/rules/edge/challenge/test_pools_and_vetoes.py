import pytest

from support.edgetable import EdgeTable


def test_a_tag_die_that_is_tipped_or_revoked_leaves_the_pool_being_picked():
    table = EdgeTable("Ana")
    ana = {"character": table.ids["Ana"]}
    table.host("tag.set", **ana, count=2)
    table.open("Ana")
    table["Ana"]("hand.declare", **table.on("Ana"), attributes=["role"], tag_dice=2)
    table["Ana"]("tag.tip", **ana)
    assert (table.hand("Ana")["attributes"], table.hand("Ana")["tag_dice"]) == (["role"], 1)
    table.host("hand.declare", **table.on("GM"), tag_dice=1)
    table.host("tag.set", **ana, count=0)
    table.host("tips.set", count=0)
    assert (table.hand("Ana")["tag_dice"], table.hand("GM")["tag_dice"]) == (0, 0)


@pytest.mark.parametrize("giver", ["Ana", "GM"])
def test_a_gift_can_be_vetoed_when_the_gms_seat_plays_both_sides(giver):
    table = EdgeTable()
    table.cast("Ana", table.host)
    table.cast("Ben", table.host)
    table.deal(**{"Ana": "2", giver: "6"})
    gift = table.spend(giver, 6, use="give", target=table.ids["Ben"])
    assert table.host.offers("narration.veto")[0]["fields"]["entry"]["options"] == [gift]
    table.host("narration.veto", challenge=table.id, entry=gift)
    assert table.public.entries("narration")[0]["struck"]


def test_a_player_has_no_veto_over_a_gift_between_their_own_characters():
    table = EdgeTable("Ana")
    table.cast("Ben", table["Ana"])
    table.deal(Ana="6")
    table.spend("Ana", 6, use="give", target=table.ids["Ben"])
    assert table["Ana"].offers("narration.veto") == []


def test_a_gift_that_its_player_lets_stand_is_closed_to_a_veto_until_that_is_undone():
    table = EdgeTable("Ana", "Ben")
    table.deal(Ana="6")
    gift = {"challenge": table.id, "entry": table.spend("Ana", 6, use="give", target=table.ids["Ben"])}
    assert table["Ana"].refused("narration.accept", **gift).code == "forbidden"
    table["Ben"]("narration.accept", **gift)
    assert (table.hand("Ana")["vetoable"], table.public.entries("narration")[0]["struck"]) == ([], False)
    assert table["Ben"].refused("narration.veto", **gift).code == "forbidden"
    assert table.hand("Ana")["vetoed"] == []
    table["Ben"].undo()
    table["Ben"]("narration.veto", **gift)
    assert table.hand("Ana")["vetoed"] == [{"entry": gift["entry"], "character": table.ids["Ben"]}]
