import pytest


@pytest.fixture
def award(eve):
    """The outcome of a failure that put the only point into the pool."""
    eve.set_pool(0)
    eve.roll("1")
    assert eve.pool == 1
    return eve.outcome["id"]


def test_a_void_award_that_is_held_for_a_fact_does_not_return(eve, award):
    request = eve.ana("fact.propose", text="The door is open")["request"]
    eve.guide("outcome.void", entry=award)
    eve.ana("request.refund", request=request)
    assert (eve.pool, eve.ledger[-1]["change"]) == (0, 0)
    assert "1 came from a void roll" in eve.ledger[-1]["reason"]


@pytest.mark.parametrize("way", ["take back", "amend", "void open", "commit, then void"])
def test_a_void_award_that_is_on_an_open_roll_does_not_return(eve, award, way):
    action = eve.roll("8", 2)
    eve.ana("action.spend", action=action, momentum=1)
    eve.guide("outcome.void", entry=award)
    if way == "take back":
        eve.ana("action.spend", action=action, momentum=0)
    elif way == "amend":
        eve.guide("action.amend", action=action, difficulty=3)
    elif way == "void open":
        eve.guide("action.void", action=action)
    else:
        eve.guide("outcome.void", entry=eve.ana("action.commit", action=action)["outcome"])
    assert eve.pool == 0


def test_voiding_an_award_and_then_the_roll_that_spent_it_leaves_nothing(eve, award):
    eve.roll("8", 2)
    spender = eve.take("Push through")["outcome"]
    eve.guide("outcome.void", entry=award)
    eve.guide("outcome.void", entry=spender)
    assert eve.pool == 0


def test_a_point_earned_after_a_void_is_refunded_whole(eve, award):
    first = eve.ana("fact.propose", text="The door is open")["request"]
    eve.guide("outcome.void", entry=award)
    eve.roll("1")
    eve.ana("request.refund", request=eve.ana("fact.propose", text="It is dark")["request"])
    assert eve.pool == 1
    eve.ana("request.refund", request=first)
    assert eve.pool == 1


@pytest.mark.parametrize(
    "arts",
    [
        [{"grant": 2}],
        [{"grant": 1, "below": 2}],
        [{"grant": 1, "below": 1}, {"cost": 1, "grant": 2}],
    ],
)
@pytest.mark.parametrize("own", [True, False])
def test_a_failure_stays_open_while_arts_could_pay_for_its_rescue(eve, arts, own):
    player, character = (eve.ana, eve.vera) if own else (eve.ben, eve.bram)
    player("character.edit", character=character, arts=[{"name": f"Art {at}"} | art for at, art in enumerate(arts)])
    eve.set_pool(0)
    eve.roll("1")
    assert [*eve.ways()] == ["Accept the failure"]
    for name in "Art 0", f"Art {len(arts) - 1}":
        player("art.use", character=character, art=name)
    eve.take("Rescue it")
    assert (eve.outcome["outcome"], eve.outcome["rescued"]) == ("success", True)


@pytest.mark.parametrize("art", [{"grant": 1, "below": 1}, {"grant": 2, "at_least": 1}, {"cost": 1, "grant": 5}])
def test_a_failure_commits_itself_when_no_art_could_pay_for_a_rescue(eve, art):
    eve.edit(arts=[{"name": "Luck"} | art])
    eve.set_pool(0)
    assert eve.action(eve.roll("1")) is None


def test_a_finished_attack_names_its_target(eve):
    eve.roll("8", label="Stab", against={"opponent": eve.npc(), "contest": "attack"})
    eve.take("Take the success")
    assert eve.outcome["opposition"]["name"] == "Ogre"
    assert "Stab (attacking Ogre)" in eve.outcome["text"]


def test_a_secret_outcome_does_not_name_a_hidden_target(eve):
    against = {"opponent": eve.npc(hidden=True), "contest": "attack"}
    eve.guide("action.start", character=eve.npc(name="Imp", pools={"Bite": 1}), against=against, secret=True, dice=[8])
    eve.guide("outcome.reveal", entry=eve.outcome["id"])
    assert "Ogre" not in str(eve.public.entries())
