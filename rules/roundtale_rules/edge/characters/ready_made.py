"""Four characters and two settings, so that a new table plays at once. Any of the four fits either setting."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, TypeVar

from msgspec import Struct

from roundtale_rules.core import (
    Command,
    Documents,
    Notice,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
    only,
)
from roundtale_rules.core.text import Id
from roundtale_rules.table.people.emblems import give_emblem
from roundtale_rules.table.prep.ready_made import ReadyMade, ready_made_characters
from roundtale_rules.table.stage.backdrop_names import BackdropName
from roundtale_rules.table.stage.backdrops import RoomBackdrop
from roundtale_rules.table.stage.card import Card
from roundtale_rules.table.stage.cards import play_card

from ..house_rules import EdgeRules
from .attributes import EdgeAttribute
from .character import CreateEdgeCharacter, EdgeCharacter, can_add_character
from .setting import EdgeSetting

T = TypeVar("T")


class ReadySetting(Struct, frozen=True, kw_only=True):
    """A setting, with the Plot Point that opens it."""

    title: str
    setting: EdgeSetting
    plot_point: str
    opening: str
    backdrop: BackdropName


READY_CHARACTERS = {
    "vesper": CreateEdgeCharacter(
        name="Vesper Quill",
        role="The torch singer every guilty man confides in",
        edge="A smile that has never once been searched",
        goal="To burn the contract her brother signed in her name",
        stuff="A derringer, a borrowed mink and everyone's private number",
        style="smooth",
        tag="Leaves with someone else's drink",
        spread=(3, 4, 2, 1),
    ),
    "otto": CreateEdgeCharacter(
        name="Otto Brandt",
        role="The heavyweight who was paid to fall, and did not",
        edge="Gets up. Always gets up",
        goal="To be someone his daughter would admit to knowing",
        stuff="Two ruined hands and a friend on every loading dock",
        style="gentle",
        tag="Apologises before he hits you",
        spread=(4, 3, 2, 1),
    ),
    "imelda": CreateEdgeCharacter(
        name="Sister Imelda",
        role="A safecracker, lately of the convent",
        edge="Hears a lie the way she hears a tumbler drop",
        goal="To steal back the orphans' fund, to the penny",
        stuff="A rosary of lockpicks and a habit nobody questions",
        style="serene",
        tag="Quotes a saint she has just made up",
        spread=(3, 2, 2, 3),
    ),
    "teo": CreateEdgeCharacter(
        name="Teo Marsh",
        role="A crime reporter, demoted to obituaries",
        edge="Asks the one question too many",
        goal="To learn who sent in his partner's death notice a day early",
        stuff="Nine press cards in nine names and a flash camera",
        style="reckless",
        tag="Dictates tomorrow's headline in the middle of trouble",
        spread=(2, 2, 4, 2),
    ),
}

READY_EMBLEMS = {"vesper": "old-microphone", "otto": "boxing-glove", "imelda": "prayer-beads", "teo": "newspaper"}

READY_SETTINGS = {
    "drowned_mile": ReadySetting(
        title="The Drowned Mile",
        setting=EdgeSetting(
            genre=EdgeAttribute("Noir in a city that sinks an inch a year", 2),
            atmosphere=EdgeAttribute("Black water, wet neon, bells ringing under the tide", 3),
            puppeteer=EdgeAttribute("Commissioner Vane, who decides which streets stay dry", 4),
            purpose=EdgeAttribute("Find the pump-house ledger before the spring tide", 1),
            style=EdgeAttribute("relentless", 1),
        ),
        plot_point="A dead engineer's key",
        opening="The city's chief engineer has been found drowned on a dry fourth floor. "
        "This morning each of you got a letter from him. One of the letters held a key.",
        backdrop="street",
    ),
    "aurora_express": ReadySetting(
        title="The Aurora Express",
        setting=EdgeSetting(
            genre=EdgeAttribute("A caper aboard the last train over the ice", 3),
            atmosphere=EdgeAttribute("Champagne in front, wolves behind, frost on the inside", 2),
            puppeteer=EdgeAttribute("The Countess Orlo, who bought every ticket but yours", 3),
            purpose=EdgeAttribute("Empty the sealed carriage before the border at dawn", 2),
            style=EdgeAttribute("theatrical", 1),
        ),
        plot_point="Someone knocks from inside the vault",
        opening="You were hired to steal a crown from carriage thirteen, welded shut three weeks ago. "
        "An hour out of the station, something in it starts knocking in waltz time.",
        backdrop="train",
    ),
}


def _ready_made(choices: Mapping[str, T], id: str) -> T:
    if id not in choices:
        raise Refused("not_found", f"There is no such ready-made. Choose one of: {', '.join(choices)}.")
    return choices[id]


def _untaken(room: Documents) -> tuple[str, ...]:
    names = {character.name for character in room.all(EdgeCharacter)}
    choices = ready_made_characters(room) or READY_CHARACTERS
    return tuple(id for id, sheet in choices.items() if sheet.name not in names)


class AdoptEdgeCharacter(Command, frozen=True, kw_only=True, tag="character.adopt"):
    """Takes a ready-made character that nobody at the table plays."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    ready_made: Id

    def apply(self, step: Step) -> None:
        name = _ready_made({**READY_CHARACTERS, **ready_made_characters(step)}, self.ready_made).name
        if any(character.name == name for character in step.all(EdgeCharacter)):
            raise Refused("too_late", f"Someone has just taken {name}. Choose another.")
        page = step.find(ReadyMade, self.ready_made)
        (page.command(step) if page else READY_CHARACTERS[self.ready_made]).apply(step)
        character = step.need(EdgeCharacter, str(step.answer["character"]))
        if page:
            page.portray(step, character)
        else:
            give_emblem(step, character, READY_EMBLEMS[self.ready_made])


class AdoptSetting(Command, frozen=True, kw_only=True, tag="setting.adopt"):
    """The GM replaces the setting with a ready-made one, which brings a backdrop and a first Plot Point."""

    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    ready_made: Id

    def apply(self, step: Step) -> None:
        step.must_be_gm("choose a ready-made setting")
        ready = _ready_made(READY_SETTINGS, self.ready_made)
        step.put(ready.setting)
        step.put(RoomBackdrop(backdrop=ready.backdrop))
        step.say(Notice(text=f"The story is set: {ready.title}.", audience="public", story=True))
        if all(card.title != ready.plot_point for card in step.all(Card)):
            play_card(step, "plot_point", ready.plot_point, ready.opening)


@offering(only(EdgeCharacter, "name"), only(ReadyMade), EdgeRules, same_for_players=True)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    if can_add_character(room) and (untaken := _untaken(room)):
        yield AdoptEdgeCharacter.offer("Play a ready-made character", {"ready_made": OneField(untaken)})
    if actor.gm:
        yield AdoptSetting.offer("Use a ready-made setting", {"ready_made": OneField(tuple(READY_SETTINGS))})


READY_MADES = Part(AdoptEdgeCharacter, AdoptSetting, _offers)
