"""Edge's demo: bots play one challenge. The dice decide which of their scripted lines are told, and in what order."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from msgspec import Struct

from roundtale_rules.core import Bot, Caption, Demo, NumberField, Offer, Play
from roundtale_rules.table.demo import open_show, roll_credits, say, set_scene


class _Script(Struct, frozen=True):
    ready_made: str
    action: str
    attributes: tuple[str, ...]
    lines: Mapping[int, tuple[str, ...]]
    """By the face of the die."""
    conclusion: str


_SCRIPTS = (
    _Script(
        "",
        "Vane's men close in with the tide",
        ("puppeteer", "style"),
        {
            1: ("A guard steps back for a better aim, and finds the canal.", "The searchlight fizzes and dies."),
            5: ("Boots on the gantry. Six pairs, in no hurry.", "The water reaches the second stair."),
            6: ("Vane opens the sluices. The whole river leans on the door.", "Every lamp in the Mile goes out."),
        },
        "The ledger is yours, and Vane lets you leave with it. On the last page, in wet ink, are your three names.",
    ),
    _Script(
        "vesper",
        "Talk her way past the watchman",
        ("edge", "style"),
        {
            1: ("The sergeant knows my face. I sang at his wedding, and left with the best man.", "My heel snaps."),
            5: ("I ask the watchman for a light. He leaves his post to find one.", "I borrow his keys mid-sentence."),
            6: ("I sing eight bars down the speaking tube, and the night shift stops to weep.", "They hold my coat."),
        },
        "I walk out the front with the ledger under my mink. Tucked inside it is a contract, in my brother's hand.",
    ),
    _Script(
        "otto",
        "Hold the floodgate",
        ("role", "style"),
        {
            1: ("The wheel comes off in my hands. I say sorry to it.", "My bad knee picks its moment."),
            5: ("I put my back to the gate. It has met its match.", "Two of them come at me. I sit them down."),
            6: ("I lift the gate off its hinges and hand it to the nearest guard.", "I go under. Then I get up."),
        },
        "I carry the safe out whole, ledger and all. It lists the streets to be flooded. My daughter's is first.",
    ),
    _Script(
        "imelda",
        "Open the engineer's safe",
        ("stuff", "edge"),
        {
            1: ("A pick breaks. I say a word that is not in the psalms.", "That click was not the lock."),
            5: ("Three tumblers confess, one after another.", "I bless the guard, and he looks politely away."),
            6: ("The dead man's key turns by itself. I take the credit.", "The inner door sighs and gives up."),
        },
        "The safe swings open on the ledger, and on the orphans' fund, to the penny. Someone knew I was coming.",
    ),
)

_PHASES = {
    "hand.roll": "Each rolls the traits that fit. A 5 or 6 is a success, a 1 is a failure, and the rest leave play.",
    "hand.lock": "{name} gives up a 6 to be rid of a 1.",
    "order.choose": "{name} has the most successes, and so chooses whether the players speak first or last.",
    "challenge.conclude": "{name} spent the last die, and so tells how it all ends.",
}
_FIRST_DIE = "Now they take turns. Each spends one die, and tells that piece of the story. {name} starts with a {face}."
_DICE = {
    1: "{name} spends a 1, and must tell what goes wrong.",
    5: "{name} spends a 5, and tells a success.",
    6: "{name} spends a 6, and tells a stunning success.",
}


def _take_offer(bot: Bot, type: str, /, **fields: object) -> tuple[Bot, Mapping[str, object]]:
    offer = next(offer for offer in bot.offers if offer.type == type)
    return bot, {"type": type, **offer.args, **fields}


def _field_max(offer: Offer, name: str) -> int:
    field = offer.fields[name]
    return field.max if isinstance(field, NumberField) else 0


def _worst_die(bot: Bot, offer: Offer) -> tuple[int, int]:
    """Its face and place. The worst is told first, so that the scene builds."""
    hand = next(hand for hand in bot.documents["challenge"]["hands"] if hand["id"] == offer.args["hand"])
    return min((die["face"], place) for place, die in enumerate(hand["dice"]) if die["fate"] == "held")


def _fields_for(bot: Bot, offer: Offer, script: _Script, lines: Mapping[int, Iterator[str]]) -> Mapping[str, object]:
    match offer.type:
        case "hand.roll":
            return {"attributes": script.attributes, "tag_dice": _field_max(offer, "tag_dice"), "action": script.action}
        case "hand.lock":
            return {"pairs": 1}
        case "die.spend":
            face, die = _worst_die(bot, offer)
            return {"die": die, "text": next(lines[face])}
        case "challenge.conclude":
            return {"text": script.conclusion, "card_title": "The ledger's last page"}
    return {}


def _caption(bot: Bot, type: str, face: int | None, *, first: bool) -> Caption | None:
    """`first` is whether no move of this type has been made yet."""
    characters = (each for each in bot.documents.values() if each["type"] == "character")
    name = next((each["name"] for each in characters if each["seat"] == bot.seat), bot.name)
    if face is None:
        return Caption(_PHASES[type].format(name=name)) if first and type in _PHASES else None
    return Caption((_FIRST_DIE if first else _DICE[face]).format(name=name, face=face))


def _play(bots: Sequence[Bot]) -> Play:
    gm, *players = bots
    yield _take_offer(gm, "session.start")
    yield _take_offer(gm, "setting.adopt", ready_made="drowned_mile")
    characters = []
    for bot, script in zip(players, _SCRIPTS[1:], strict=True):
        characters.append((yield _take_offer(bot, "character.adopt", ready_made=script.ready_made))["character"])
    yield from set_scene(gm, "Outside the pump house", "street")
    yield from open_show(gm, "The ledger", "In Edge of the Story, dice decide who tells what. Watch four bots play.")

    yield Caption("Morgan, the GM, sets the scene. Each player sees this stage on their own phone.")
    yield say(gm, "/desc Midnight, and the tide is rising. The ledger is in the pump house. So are Vane’s men.")
    yield Caption("Vesper’s player works her signature habit, her Tag, into the story. That earns an extra die.")
    yield _take_offer(gm, "spotlight.pass", seat=players[0].seat)
    yield say(players[0], "/me strolls up to the gate, still holding someone else’s martini.")
    yield _take_offer(players[0], "tag.claim", character=characters[0])
    yield Caption("Here is trouble, so the GM opens a challenge. Everyone will roll once.")
    yield _take_offer(gm, "challenge.open", title="Get the ledger out of the pump house")
    lines = [{face: cycle(told) for face, told in script.lines.items()} for script in _SCRIPTS]
    made: set[str] = set()
    while "challenge" in gm.documents:
        seat, offer = next((seat, offer) for seat in (1, 2, 3, 0) for offer in bots[seat].offers if offer.urgent)
        face = _worst_die(bots[seat], offer)[0] if offer.type == "die.spend" else None
        if caption := _caption(bots[seat], offer.type, face, first=offer.type not in made):
            yield caption
        made.add(offer.type)
        fields = _fields_for(bots[seat], offer, _SCRIPTS[seat], lines[seat])
        yield bots[seat], {"type": offer.type, **offer.args, **fields}
    yield from roll_credits(gm, "conclusion")


DEMO = Demo("The Drowned Mile", ("Morgan", "Ada", "Bram", "Cleo"), _play, seed=0)
