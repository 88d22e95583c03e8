"""A dozen adversaries that suit any setting, weakest first."""

from msgspec import Struct

from ..sheets.traits import Advantage

_CLOSE, _RANGED = "Close Combat", "Ranged Combat"


class AdversaryTemplate(Struct, frozen=True, kw_only=True):
    """An adversary's figures. `primary` is the dice for `best_at`; the other two pools follow from it."""

    id: str
    name: str
    concept: str = ""
    drive: str = ""
    emblem: str = ""
    primary: int = 6
    best_at: tuple[str, ...] = (_CLOSE, _RANGED)
    good_at: tuple[str, ...] = ("Athletics", "Survival")
    weapon: str = ""
    enhancement: int = 0
    """What the weapon adds to the Primary pool."""
    defense: int = 1
    integrity: int = 1
    injury_boxes: int = 3
    armour: int = 0
    advantages: tuple[Advantage, ...] = ()


_ALL = (
    AdversaryTemplate(
        id="thug",
        name="Thug",
        concept="Paid by the hour, and not enough",
        drive="Get this over with.",
        emblem="brass-knuckles",
        best_at=(_CLOSE, "Athletics"),
        good_at=("Larceny", "Persuasion"),
        injury_boxes=2,
    ),
    AdversaryTemplate(
        id="cultist",
        name="Cultist",
        concept="Was promised a place at the table",
        drive="Be seen to believe.",
        emblem="cultist",
        best_at=(_CLOSE, "Esoterica"),
        good_at=("Persuasion", "Enigmas"),
        weapon="Ritual knife",
        enhancement=1,
        integrity=3,
        injury_boxes=2,
    ),
    AdversaryTemplate(
        id="swarm",
        name="Swarm",
        concept="Too many legs to count",
        drive="Get inside.",
        emblem="insect-jaws",
        best_at=(_CLOSE, "Athletics"),
        good_at=("Larceny", "Survival"),
        injury_boxes=5,
    ),
    AdversaryTemplate(
        id="guard",
        name="Guard",
        concept="Two hours from the end of the shift",
        drive="Hold until help comes.",
        emblem="guards",
        primary=7,
        good_at=("Athletics", "Empathy"),
        weapon="Issued weapon",
        enhancement=1,
        armour=1,
    ),
    AdversaryTemplate(
        id="hound",
        name="Hound",
        concept="Had your scent a mile back",
        drive="Bring down the one who runs.",
        emblem="wolf-head",
        primary=7,
        best_at=(_CLOSE, "Athletics", "Survival"),
        good_at=("Empathy", "Larceny"),
        weapon="Teeth",
        enhancement=1,
        defense=2,
        injury_boxes=2,
        advantages=(Advantage(name="Four legs", arena="speed"),),
    ),
    AdversaryTemplate(
        id="revenant",
        name="Revenant",
        concept="Died with something left to do",
        drive="Finish it.",
        emblem="shambling-zombie",
        primary=7,
        best_at=(_CLOSE, "Survival"),
        good_at=("Athletics", "Esoterica"),
        integrity=4,
        injury_boxes=5,
    ),
    AdversaryTemplate(
        id="sharpshooter",
        name="Sharpshooter",
        concept="Chose this spot yesterday",
        drive="Never be reached.",
        emblem="crosshair",
        primary=8,
        best_at=(_RANGED, "Larceny"),
        weapon="A clear shot",
        enhancement=2,
        injury_boxes=2,
    ),
    AdversaryTemplate(
        id="brute",
        name="Brute",
        concept="Comes in through the wall",
        drive="Break the biggest one first.",
        emblem="ogre",
        primary=8,
        best_at=(_CLOSE, "Athletics"),
        good_at=("Survival", "Leadership"),
        injury_boxes=5,
        armour=1,
        advantages=(Advantage(name="Sheer size", arena="power"),),
    ),
    AdversaryTemplate(
        id="duellist",
        name="Duellist",
        concept="Will want to know your name first",
        drive="Win beautifully.",
        emblem="fencer",
        primary=9,
        best_at=(_CLOSE, "Athletics"),
        good_at=("Persuasion", "Culture", "Empathy"),
        weapon="A named blade",
        enhancement=1,
        defense=3,
        integrity=2,
    ),
    AdversaryTemplate(
        id="sorcerer",
        name="Sorcerer",
        concept="Has read the last page already",
        drive="Let nothing interrupt the work.",
        emblem="warlock-hood",
        primary=10,
        best_at=("Esoterica", "Enigmas"),
        good_at=("Persuasion", "Science", "Culture"),
        weapon="Borrowed power",
        enhancement=2,
        defense=2,
        integrity=3,
        injury_boxes=4,
    ),
    AdversaryTemplate(
        id="warlord",
        name="Warlord",
        concept="Has buried better than you",
        drive="Be obeyed.",
        emblem="warlord-helmet",
        primary=11,
        best_at=(_CLOSE, "Leadership"),
        good_at=(_RANGED, "Athletics", "Persuasion"),
        weapon="Forty campaigns",
        enhancement=2,
        defense=3,
        integrity=3,
        injury_boxes=6,
        armour=2,
    ),
    AdversaryTemplate(
        id="leviathan",
        name="Leviathan",
        concept="You took it for part of the landscape",
        drive="Go back to sleep.",
        emblem="sea-serpent",
        primary=12,
        best_at=(_CLOSE, "Athletics"),
        good_at=("Survival", "Esoterica"),
        weapon="Jaws",
        enhancement=1,
        integrity=4,
        injury_boxes=10,
        armour=3,
        advantages=(Advantage(name="Vast", arena="power"), Advantage(name="Ancient hide", arena="durability")),
    ),
)
TEMPLATES = {each.id: each for each in _ALL}
