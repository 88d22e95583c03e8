"""Moves that every game's demo makes."""

from collections.abc import Mapping

from roundtale_rules.core import Bot, Caption, Play

from .stage.backdrop_names import BackdropName


def say(bot: Bot, text: str) -> tuple[Bot, Mapping[str, object]]:
    return bot, {"type": "chat.say", "text": text}


def set_scene(gm: Bot, title: str, backdrop: BackdropName) -> Play:
    scene = (yield gm, {"type": "scene.prepare", "title": title})["scene"]
    yield gm, {"type": "backdrop.choose", "scene": scene, "backdrop": backdrop}
    yield gm, {"type": "scene.show", "scene": scene}


def open_show(gm: Bot, chapter: str, caption: str) -> Play:
    yield gm, {"type": "title_card.show", "kind": "chapter", "title": chapter}
    yield Caption(caption)


def roll_credits(gm: Bot, kind: str) -> Play:
    """Stars the last entry of this kind, which the credits then quote."""
    last = next(entry for entry in reversed(gm.entries) if entry["kind"] == kind)
    yield gm, {"type": "moment.star", "entry": last["id"]}
    yield Caption("Starred moments become the credits, and the whole story is kept for you to export.")
    yield gm, {"type": "title_card.show", "kind": "credits"}
