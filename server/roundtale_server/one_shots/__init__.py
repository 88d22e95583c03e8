"""The one-shots that come with Roundtale. Each folder here is an adventure, and its name is the one-shot's id."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from roundtale_rules.core import Refused
from roundtale_rules.files.prep.cover import COVER, read_cover
from roundtale_rules.hosting.keys import hashed
from roundtale_rules.table.prep.scenes import ShowScene
from roundtale_rules.table.stage.backdrop_names import BackdropName

from ..exports.prep import load_adventure
from ..rooms import LiveRoom

_FOLDER = Path(__file__).parent


class OneShot(Struct, frozen=True):
    id: str
    title: str
    game: str
    summary: str
    backdrop: BackdropName | None


@cache
def one_shots() -> dict[str, OneShot]:
    """By id, in order of game. The first call reads the disk."""
    found = []
    for path in _FOLDER.glob(f"*/{COVER}"):
        read = read_cover(path.read_text(encoding="utf-8"))
        assert read, f"{path} is no adventure's cover"
        cover = read[0]
        found.append(OneShot(path.parent.name, cover.title, cover.game, cover.summary, cover.backdrop))
    return {each.id: each for each in sorted(found, key=lambda each: (each.game, each.id))}


def need_one_shot(id: str) -> OneShot:
    if id not in one_shots():
        raise Refused("not_found", f"There is no such one-shot. Choose one of: {', '.join(one_shots())}.")
    return one_shots()[id]


async def set_up(live: LiveRoom, token: str, one_shot: OneShot) -> str:
    """Fills a new room's binder as its GM, and shows the first scene. Returns the id of the page to read first."""
    made = (await load_adventure(live, hashed(token), _FOLDER / one_shot.id)).made
    await live.enact(ShowScene(scene=next(each.id for each in made if each.type == "scene")), hashed(token))
    return made[0].id
