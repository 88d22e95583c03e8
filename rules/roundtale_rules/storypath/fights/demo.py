"""A short fight for the demo's bots. It works with any dice."""

from collections.abc import Mapping
from typing import Any

from roundtale_rules.core import Bot, Caption, OneField, Play

_FOES = [{"template": "thug", "name": "Drowned Guard", "count": 2}]
_CAPTIONS = (
    "To attack, tap a target and roll. Hits must meet its Defense, and the harm marks itself.",
    "Whoever has acted names who goes next. A tick shows who has had their turn.",
    "Players see how hurt a foe looks, never its numbers.",
    "Whoever is taken out gets no more turns. Nobody has to keep score.",
)


def _fighters(guide: Bot, side: str) -> list[Mapping[str, Any]]:
    """Those of a side who are still standing."""
    return [each for each in guide.documents["fight"]["fighters"] if each["side"] == side and not each["out"]]


def _attack(bot: Bot, character: str, target: str) -> Play:
    """Takes the first way to finish that costs no Momentum, which buys the best Trick that the hits allow."""
    yield bot, {"type": "fight.attack", "character": character, "target": target}
    if way := next((offer for offer in bot.offers if offer.type == "action.commit" and not offer.cost), None):
        yield bot, {"type": way.type, **way.args}


def play_fight(guide: Bot, players: Mapping[str, Bot]) -> Play:
    """`players` are by their characters' ids. After a few turns any foe who is left runs."""
    yield guide, {"type": "fight.start", "characters": list(players), "foes": _FOES, "roll": True}
    for caption in _CAPTIONS:
        yield Caption(caption)
        current = guide.documents["fight"]["current"]
        bot, other_side = players.get(current, guide), "foes" if current in players else "players"
        yield from _attack(bot, current, _fighters(guide, other_side)[0]["character"])
        if caption == _CAPTIONS[-1] or not _fighters(guide, "foes"):
            break
        options = next(offer for offer in bot.offers if offer.type == "fight.pass").fields["to"]
        assert isinstance(options, OneField)
        opponents = [each["character"] for each in _fighters(guide, other_side)]
        named = next((id for id in options.options if id in opponents), options.options[0])
        yield bot, {"type": "fight.pass", "to": named}
    yield Caption("Any foe still standing runs, and the Storyguide ends the fight.")
    for foe in _fighters(guide, "foes"):
        yield guide, {"type": "fight.flee", "character": foe["character"]}
    yield guide, {"type": "fight.end"}
