"""Four characters for a table that wants to play at once. They crew the river barge Second Thoughts."""

from .details import SheetPath
from .sheet import Sheet
from .traits import ATTRIBUTES, Advantage, Art, DoubleNines, Enhancement, SheetCounter, Trick

INJURIES = (SheetCounter(name="Injuries"),)

_ISOLDE = Sheet(
    id="isolde",
    name="Isolde Varr",
    concept="A knight who opened the gate she swore to hold",
    notes="She let four hundred refugees through, and one thing that was not a refugee. She means to find it.\n"
    "Ask another player: what did you see me do that night?",
    attributes=dict(zip(ATTRIBUTES, (2, 2, 3, 4, 2, 4, 3, 1, 3), strict=True)),
    skills={"Close Combat": 4, "Athletics": 3, "Leadership": 3, "Survival": 2, "Empathy": 1, "Medicine": 1},
    paths=(
        SheetPath(
            name="Gate warden", kind="Profession", skills=("Close Combat", "Athletics", "Leadership"), major=True
        ),
    ),
    enhancements=(
        Enhancement(name="The gate’s iron bar", value=2, skill="Close Combat"),
        Enhancement(name="Someone to protect"),
    ),
    advantages=(Advantage(name="Warden’s plate", arena="durability"),),
    double_nines=(DoubleNines(name="Parade-ground voice", skill="Leadership"),),
    arts=(
        Art(name="Behind Me", text="Take a blow or a consequence that was meant for someone near you.", cost=1),
        Art(name="Last to Leave", text="When all looks lost, say why you stay. Once a scene.", grant=1, below=2),
    ),
    tricks=(Trick(name="Drive them back", text="Your foe gives ground, and you choose where to.", cost=1),),
    counters=INJURIES,
    defense=2,
)
_PELL = Sheet(
    id="pell",
    name="Pell Quickwater",
    concept="A smuggler who owes the river three favours",
    notes="He drowned once, and the river let him off on terms. It has begun to send reminders.\n"
    "Ask another player: what did I steal for you, and why have you never used it?",
    attributes=dict(zip(ATTRIBUTES, (2, 4, 2, 2, 4, 2, 2, 4, 2), strict=True)),
    skills={"Larceny": 4, "Pilot": 3, "Persuasion": 2, "Athletics": 2, "Ranged Combat": 2, "Culture": 1},
    paths=(SheetPath(name="Smuggler", kind="Profession", skills=("Larceny", "Pilot", "Ranged Combat"), major=True),),
    enhancements=(
        Enhancement(name="Fishbone picks", skill="Larceny"),
        Enhancement(name="Fog or darkness", value=2),
    ),
    advantages=(Advantage(name="The current’s favourite", arena="speed"),),
    double_nines=(DoubleNines(name="Born on a barge", skill="Pilot"),),
    arts=(
        Art(name="Already in My Pocket", text="Produce a small thing that you could have lifted earlier.", cost=1),
        Art(name="Put It on My Tab", text="The river helps. Mark a favour owed: it will collect.", grant=2, below=3),
    ),
    tricks=(Trick(name="Someone else’s fault", text="The blame lands on a person of your choice.", cost=2),),
    counters=(*INJURIES, SheetCounter(name="Favours owed", value=3, most=7)),
    defense=2,
)
_OKO = Sheet(
    id="oko",
    name="Mother Oko",
    concept="A midwife and exorcist who has heard it all before",
    notes="She sees people into the world and out of it, and has opinions on both. Seven ghosts live in her kettle.\n"
    "Ask another player: which of your dead is in there?",
    attributes=dict(zip(ATTRIBUTES, (3, 2, 4, 1, 2, 2, 4, 2, 4), strict=True)),
    skills={"Empathy": 4, "Medicine": 3, "Persuasion": 3, "Esoterica": 3, "Culture": 1},
    paths=(SheetPath(name="Midwife", kind="Profession", skills=("Empathy", "Medicine", "Esoterica"), major=True),),
    enhancements=(
        Enhancement(name="The black bag", value=2, skill="Medicine"),
        Enhancement(name="Over a cup of tea"),
    ),
    advantages=(Advantage(name="She knew your mother", arena="social"),),
    double_nines=(DoubleNines(name="Heard it all before", skill="Empathy"),),
    arts=(
        Art(name="Put the Kettle On", text="Ask one question of someone who died here. They answer truly.", cost=1),
        Art(name="Not Today", text="Someone who should die of this does not.", cost=3),
    ),
    tricks=(Trick(name="And another thing", text="They let slip one more secret for each hit.", most=2),),
    counters=INJURIES,
    integrity=2,
)
_TAMSIN = Sheet(
    id="tamsin",
    name="Tamsin Ash",
    concept="An expelled scholar with a storm in a jar",
    notes="The college wants its storm back. The storm, whose name is Gerald, would rather see the sea.\n"
    "Ask another player: why are you the only one that he likes?",
    attributes=dict(zip(ATTRIBUTES, (5, 3, 3, 1, 3, 2, 2, 3, 2), strict=True)),
    skills={"Enigmas": 3, "Esoterica": 3, "Technology": 3, "Science": 2, "Ranged Combat": 2, "Artistry": 1},
    paths=(
        SheetPath(name="Scholar", kind="Profession", skills=("Enigmas", "Technology", "Ranged Combat"), major=True),
    ),
    enhancements=(
        Enhancement(name="Overdue library books", skill="Enigmas"),
        Enhancement(name="Lightning, by the thimble", value=2, skill="Ranged Combat"),
    ),
    advantages=(Advantage(name="Three steps ahead", arena="intellect"),),
    double_nines=(DoubleNines(name="Takes everything apart", skill="Technology"),),
    arts=(
        Art(name="Loosen the Lid", text="Wind, rain or fog fills the scene, as you choose.", cost=2),
        Art(name="Gerald Is Pleased", text="Sparks wake or break one small device nearby.", at_least=4),
    ),
    tricks=(Trick(name="Spot the flaw", text="Learn the weakest point of what you face.", cost=1),),
    counters=INJURIES,
)
READY_MADE = {sheet.id: sheet for sheet in (_ISOLDE, _PELL, _OKO, _TAMSIN)}
READY_EMBLEMS = {"isolde": "closed-barbute", "pell": "fishbone", "oko": "teapot", "tamsin": "bottled-bolt"}
