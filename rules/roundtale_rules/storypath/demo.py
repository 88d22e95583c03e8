"""A short story for bots. It works with any dice, from what the protocol tells each bot."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from roundtale_rules.core import Bot, Caption, Demo, Offer, Play
from roundtale_rules.table.demo import open_show, roll_credits, say, set_scene

from .fights.demo import play_fight


class _Beat(Struct, frozen=True):
    emote: str
    call: Mapping[str, object]
    won: str
    lost: str
    caption: str
    dice_caption: str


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
    "Pell tries something risky, so the Storyguide calls for a roll, with a Complication attached.",
    "Each 8 or 9 is a hit, and a 10 is two. The hits must fill the difficulty.",
)
_GHOST = _Beat(
    "pours a second cup, and sets it before the dripping ferryman.",
    {"label": "Talk the ferryman round", "skill": "Persuasion", "attribute": "presence"},
    "The ferryman drinks, for the first time in ninety years, and points up the stair.",
    "The ferryman lays a finger on the cup and the tea freezes. The water starts to climb the stair.",
    "Oko wants something that the ferryman will not give, so both of them roll.",
    "The ferryman rolls first. His hits become Oko’s difficulty.",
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
    "The way is clear. One hard roll is left.",
    "Isolde needs 3 hits, and 2 more to keep the floor from giving way.",
)

_OUTCOMES = {
    "extraordinary": "Spare hits buy off the Complication, which makes it an extraordinary success.",
    "success": "Enough hits: a clean success.",
    "consequence": "A success, but with too few hits to buy off the Complication. It will cost something.",
    "disaster": "Too few hits. The player lets it become a disaster, which earns the table 2 Momentum.",
    "failure": "Too few hits. A failure earns Momentum, and the story still moves on.",
}


def _offered(bot: Bot, type: str) -> list[Offer]:
    return [offer for offer in bot.offers if offer.type == type]


def _finish(bot: Bot, action: str, *, explained: bool = False) -> Play:
    """Rolls, and takes the best outcome on offer."""
    yield bot, {"type": "action.roll", "action": action}
    ways = [offer for offer in _offered(bot, "action.commit") if offer.args["action"] == action]
    best_first = ["extraordinary", "success", "consequence", "disaster", "failure", "counted"]
    way = min(ways, key=lambda offer: (best_first.index(str(offer.args["outcome"])), offer.cost), default=None)
    # A roll that leaves no choice has committed itself.
    outcome = (
        way.args["outcome"] if way else next(e["outcome"] for e in reversed(bot.entries) if e["kind"] == "outcome")
    )
    if explained and way and way.cost:
        yield Caption(f"The dice alone fall short, so {bot.name} spends {way.cost} Momentum for a better outcome.")
    elif explained:
        yield Caption(_OUTCOMES[str(outcome)])
    if way:
        yield bot, {"type": way.type, **way.args}


def _play_beat(guide: Bot, bot: Bot, character: str, beat: _Beat, against: Mapping[str, object] | None = None) -> Play:
    yield Caption(beat.caption)
    yield guide, {"type": "spotlight.pass", "seat": bot.seat}
    yield say(bot, f"/me {beat.emote}")
    called = yield guide, {"type": "action.call", "characters": [character], "against": against, **beat.call}
    action = called["action"]
    yield Caption(beat.dice_caption)
    if resistance := guide.documents[f"action:{action}"]["partner"]:
        yield from _finish(guide, resistance)
    yield from _finish(bot, action, explained=True)
    yield bot, {"type": "spotlight.pass", "seat": guide.seat}
    if f"twist:{action}" in guide.documents:
        yield guide, {"type": "twist.tell", "twist": action, "text": beat.lost}
    else:
        yield say(guide, f"/desc {beat.won}")


def _play(bots: Sequence[Bot]) -> Play:
    guide, pell, oko, isolde = bots
    cast = {}
    for bot, ready_made in ((pell, "pell"), (oko, "oko"), (isolde, "isolde")):
        adopt = {"type": "character.adopt", "ready_made": ready_made, "injury_counter": False}
        cast[bot.seat] = (yield bot, adopt)["character"]
    yield guide, {"type": "session.start"}
    pools = [{"name": "Stubborn", "dice": 5}]
    sheet = {"name": "The Ferryman", "kind": "quick", "concept": "Ninety years on duty", "pools": pools}
    ferryman = (yield guide, {"type": "character.create", **sheet})["character"]
    yield guide, {"type": "emblem.choose", "subject": ferryman, "emblem": "spectre"}
    yield from set_scene(guide, "The toll chain", "river")
    yield from open_show(
        guide, "Midnight on the river", "In Storypath, every roll moves the story. Watch four bots play."
    )

    yield Caption("The Storyguide sets the scene. Each player sees this stage on their own phone.")
    yield say(guide, "/desc Somewhere in the fog, a bell that sank long ago is waiting to be rung.")
    # A fact and an Art come before any dice, so that Momentum goes and comes whatever they show.
    yield Caption("Momentum, at the top, belongs to all the players. Oko spends a point to make a fact true.")
    asked = yield oko, {"type": "fact.propose", "text": "The ferryman was in love with Mother Oko’s grandmother"}
    yield guide, {"type": "fact.approve", "request": asked["request"]}
    yield Caption("Pell’s Art wins some back. Roundtale does the counting.")
    yield pell, {"type": "art.use", "character": cast[pell.seat], "art": "Put It on My Tab"}
    yield from _play_beat(guide, pell, cast[pell.seat], _FOG)

    yield Caption("A new scene brings new art, and the Storyguide speaks as whoever is there.")
    yield from set_scene(guide, "The drowned bell tower", "ruin")
    yield say(guide, "/as Ferryman Nobody goes up. Nobody has for ninety years.")
    against = {"opponent": ferryman, "contest": "opposed", "arena": "social", "resist": {"pool": "Stubborn"}}
    yield from _play_beat(guide, oko, cast[oko.seat], _GHOST, against)
    yield Caption("A fight! Roundtale rolls initiative and lines up the sides.")
    yield say(guide, "/desc Two guards rise from the flooded stair, still keeping their last watch.")
    yield from play_fight(guide, {cast[bot.seat]: bot for bot in (isolde, pell)})
    yield from _play_beat(guide, isolde, cast[isolde.seat], _BELL)
    yield guide, {"type": "spotlight.pass", "seat": None}
    yield from roll_credits(guide, "speech")


DEMO = Demo("The Drowned Bell", ("Rowan", "Pell", "Oko", "Isolde"), _play, seed=15)
