import pytest


@pytest.fixture
def award(game):
    """The outcome of a failure that put the only point into the pool."""
    game.set_pool(0)
    game.roll("1")
    assert game.pool == 1
    return game.outcome["id"]


def test_a_void_award_that_is_held_for_a_fact_does_not_return(game, award):
    request = game.ana("fact.propose", text="The door is open")["request"]
    game.guide("outcome.void", entry=award)
    game.ana("request.refund", request=request)
    assert (game.pool, game.ledger[-1]["change"]) == (0, 0)
    assert "1 came from a void roll" in game.ledger[-1]["reason"]


@pytest.mark.parametrize("way", ["take back", "amend", "void open", "commit, then void"])
def test_a_void_award_that_is_on_an_open_roll_does_not_return(game, award, way):
    action = game.roll("8", 2)
    game.ana("action.spend", action=action, momentum=1)
    game.guide("outcome.void", entry=award)
    if way == "take back":
        game.ana("action.spend", action=action, momentum=0)
    elif way == "amend":
        game.guide("action.amend", action=action, difficulty=3)
    elif way == "void open":
        game.guide("action.void", action=action)
    else:
        game.guide("outcome.void", entry=game.ana("action.commit", action=action)["outcome"])
    assert game.pool == 0


def test_voiding_an_award_and_then_the_roll_that_spent_it_leaves_nothing(game, award):
    game.roll("8", 2)
    spender = game.take("Push through")["outcome"]
    game.guide("outcome.void", entry=award)
    game.guide("outcome.void", entry=spender)
    assert game.pool == 0


def test_a_point_earned_after_a_void_is_refunded_whole(game, award):
    first = game.ana("fact.propose", text="The door is open")["request"]
    game.guide("outcome.void", entry=award)
    game.roll("1")
    game.ana("request.refund", request=game.ana("fact.propose", text="It is dark")["request"])
    assert game.pool == 1
    game.ana("request.refund", request=first)
    assert game.pool == 1


@pytest.mark.parametrize(
    "arts",
    [
        [{"grant": 2}],
        [{"grant": 1, "below": 2}],
        [{"grant": 1, "below": 1}, {"cost": 1, "grant": 2}],
    ],
)
@pytest.mark.parametrize("own", [True, False])
def test_a_failure_stays_open_while_arts_could_pay_for_its_rescue(game, arts, own):
    player, character = (game.ana, game.vera) if own else (game.ben, game.bram)
    player("character.edit", character=character, arts=[{"name": f"Art {at}"} | art for at, art in enumerate(arts)])
    game.set_pool(0)
    game.roll("1")
    assert [*game.ways()] == ["Accept the failure"]
    for name in "Art 0", f"Art {len(arts) - 1}":
        player("art.use", character=character, art=name)
    game.take("Rescue it")
    assert (game.outcome["outcome"], game.outcome["rescued"]) == ("success", True)


@pytest.mark.parametrize("art", [{"grant": 1, "below": 1}, {"grant": 2, "at_least": 1}, {"cost": 1, "grant": 5}])
def test_a_failure_commits_itself_when_no_art_could_pay_for_a_rescue(game, art):
    game.edit(arts=[{"name": "Luck"} | art])
    game.set_pool(0)
    assert game.action(game.roll("1")) is None


def test_a_finished_attack_names_its_target(game):
    game.roll("8", label="Stab", against={"opponent": game.npc(), "contest": "attack"})
    game.take("Take the success")
    assert game.outcome["opposition"]["name"] == "Ogre"
    assert "Stab (attacking Ogre)" in game.outcome["text"]


def test_a_secret_outcome_does_not_name_a_hidden_target(game):
    against = {"opponent": game.npc(hidden=True), "contest": "attack"}
    game.guide(
        "action.start", character=game.npc(name="Imp", pools={"Bite": 1}), against=against, secret=True, dice=[8]
    )
    game.guide("outcome.reveal", entry=game.outcome["id"])
    assert "Ogre" not in str(game.public.entries())
