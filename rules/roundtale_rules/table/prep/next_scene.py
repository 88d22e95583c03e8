"""Finds the scene that follows the live one."""

from roundtale_rules.core import Documents, Refused

from .folders import TOP, Folder, top_level_ids
from .scenes import Scene, live_scene


def next_scene(room: Documents) -> Scene:
    """The one after the live scene, in the binder's order. With none live, the first."""
    waiting = list(reversed(top_level_ids(room, (each.id for each in (*room.all(Scene), *room.all(Folder))))))
    passed_live, seen = live_scene(room) is None, {TOP}
    while waiting:
        if (id := waiting.pop()) in seen:
            continue
        seen.add(id)
        if folder := room.find(Folder, id):
            waiting += reversed(folder.items)
        elif scene := room.find(Scene, id):
            if passed_live:
                return scene
            passed_live = scene.live
    raise Refused("not_found", "The binder has no further scene.")
