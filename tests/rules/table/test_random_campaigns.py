import pytest

from support.playtable import PlayTable, filled

NOUNS = {"scene", "scene_token", "handout", "clock", "turn", "safety", "boundary", "card", "step", "spotlight"}


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_offers_keeps_one_scene_live_and_no_token_seen_off_it(seed):
    table = PlayTable("free", seed)
    players = [table.host, table.host, table.seat("Ann"), table.seat("Ben"), table.seat("Cy")]
    for move in range(200):
        if move == 120:
            table.host("seat.remove", seat=players.pop().seat)
        player = table.chance.choice(players)
        offer = table.chance.choice([offer for offer in player.offers() if offer["type"].split(".")[0] in NOUNS])
        player(offer["type"], **filled(offer, table.chance))
        shown = {scene["id"] for scene in table.public.documents("scene")}
        assert len(shown) <= 1
        assert {token["scene"] for token in table.public.documents("scene_token")} <= shown
