"""A short story for bots. It works with any dice, from what the protocol tells each bot."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from roundtale_rules.core import Bot, Demo, Offer, Play

from .fights.demo import play_fight


class _Beat(Struct, frozen=True):
    emote: str
    call: Mapping[str, object]
    won: str
    lost: str


_FOG = _Beat(
    "steers the barge under the toll chain, lamps out.",
    {
        "label": "Slip under the toll chain",
        "skill": "Pilot",
        "attribute": "dexterity",
        "difficulty": 2,
        "complications": [{"name": "a watchman’s lantern", "rating": 1}],
    },
    "The chain scrapes the cabin roof and lets go. Ahead, a drowned bell tower stands in the river.",
    "The chain takes the mast. The barge spins, and fetches up against a drowned bell tower.",
)
_GHOST = _Beat(
    "pours a second cup, and sets it before the dripping ferryman.",
    {"label": "Talk the ferryman round", "skill": "Persuasion", "attribute": "presence"},
    "The ferryman drinks, for the first time in ninety years, and points up the stair.",
    "The ferryman lays a finger on the cup and the tea freezes. The water starts to climb the stair.",
)
_BELL = _Beat(
    "sets her shoulder under the bell.",
    {
        "label": "Ring the drowned bell",
        "skill": "Athletics",
        "attribute": "might",
        "difficulty": 3,
        "complications": [{"name": "the rotten floor", "rating": 2}],
    },
    "One note rolls down the valley, and every lost boat on the river lights its lamp.",
    "The bell tears loose and rings as it sinks. Far below, something rings back.",
)


def _offered(bot: Bot, type: str) -> list[Offer]:
    return [offer for offer in bot.offers if offer.type == type]


def _say(bot: Bot, emote: str) -> tuple[Bot, Mapping[str, object]]:
    return bot, {"type": "chat.say", "text": f"/me {emote}"}


def _finish(bot: Bot, action: str) -> Play:
    """Rolls, and takes the best outcome on offer."""
    yield bot, {"type": "action.roll", "action": action}
    ways = [offer for offer in _offered(bot, "action.commit") if offer.args["action"] == action]
    if not ways:
        return
    best_first = ["extraordinary", "success", "consequence", "disaster", "failure", "counted"]
    way = min(ways, key=lambda offer: (best_first.index(str(offer.args["outcome"])), offer.cost))
    yield bot, {"type": way.type, **way.args}


def _play_beat(guide: Bot, bot: Bot, character: str, beat: _Beat, against: Mapping[str, object] | None = None) -> Play:
    yield guide, {"type": "spotlight.pass", "seat": bot.seat}
    yield _say(bot, beat.emote)
    called = yield guide, {"type": "action.call", "characters": [character], "against": against, **beat.call}
    action = called["action"]
    if resistance := guide.documents[f"action:{action}"]["partner"]:
        yield from _finish(guide, resistance)
    yield from _finish(bot, action)
    yield bot, {"type": "spotlight.pass", "seat": guide.seat}
    if f"twist:{action}" in guide.documents:
        yield guide, {"type": "twist.tell", "twist": action, "text": beat.lost}
    else:
        yield _say(guide, f"narrates: {beat.won}")


def _play(bots: Sequence[Bot]) -> Play:
    guide, pell, oko, isolde = bots
    cast = {}
    for bot, ready_made in ((pell, "pell"), (oko, "oko"), (isolde, "isolde")):
        cast[bot.seat] = (yield bot, {"type": "character.adopt", "ready_made": ready_made})["character"]
    yield guide, {"type": "session.start"}
    yield _say(guide, "narrates: Midnight on the river. Somewhere in the fog, a bell that sank long ago is waiting.")

    # A fact and an Art come before any dice, so that Momentum goes and comes whatever they show.
    asked = yield oko, {"type": "fact.propose", "text": "The ferryman was in love with Mother Oko’s grandmother"}
    yield guide, {"type": "fact.approve", "request": asked["request"]}
    yield pell, {"type": "art.use", "character": cast[pell.seat], "art": "Put It on My Tab"}

    yield from _play_beat(guide, pell, cast[pell.seat], _FOG)
    pools = [{"name": "Stubborn", "dice": 5}]
    ferryman = {"name": "The Ferryman", "kind": "quick", "concept": "Ninety years on duty", "pools": pools}
    made = yield guide, {"type": "character.create", **ferryman}
    against = {"opponent": made["character"], "contest": "opposed", "arena": "social", "resist": {"pool": "Stubborn"}}
    yield from _play_beat(guide, oko, cast[oko.seat], _GHOST, against)
    yield _say(guide, "narrates: Two guards rise from the flooded stair, still keeping their last watch.")
    yield from play_fight(guide, {cast[bot.seat]: bot for bot in (isolde, pell)})
    yield from _play_beat(guide, isolde, cast[isolde.seat], _BELL)
    yield guide, {"type": "spotlight.pass", "seat": None}


DEMO = Demo("The Drowned Bell", ("Rowan", "Pell", "Oko", "Isolde"), _play)
