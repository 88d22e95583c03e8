"""An Edge of the Story table on which hands are dealt as the rules write them: "6 5 1 6s", `s` for the Style die."""

from itertools import combinations

from support.playtable import PlayTable

SHEET = {"role": "A thug", "edge": "Cold", "goal": "Get out", "stuff": "A car", "style": "cool", "tag": "Coffee"}
CHARACTER_DICE = {"role": 4, "edge": 3, "goal": 2, "stuff": 1}
SETTING_DICE = {"genre": 4, "atmosphere": 3, "puppeteer": 2, "purpose": 1}


class EdgeTable(PlayTable):
    """Each name is a seat and its character. `table["Ana"]` is the player and `table.ids["Ana"]` the hand."""

    def __init__(self, *names, seed=None, **house_rules):
        super().__init__("edge", seed)
        self.players = {"GM": self.host}
        self.ids = {"GM": "gm"}
        self.host("setting.spread", spread=[*SETTING_DICE.values()])
        if house_rules:
            self.host("rules.configure", **house_rules)
        for name in names:
            self.cast(name, self.seat(name))

    def __getitem__(self, name):
        return self.players[name]

    def cast(self, name, player):
        self.players[name] = player
        self.ids[name] = player("character.create", name=name, spread=[*CHARACTER_DICE.values()], **SHEET)["character"]

    @property
    def challenge(self):
        return self.public.document("challenge")

    @property
    def phase(self):
        return self.challenge["phase"]

    @property
    def speaker(self):
        return self.names([self.phase["hand"]])[0]

    def names(self, ids):
        return [name for id in ids for name, known in self.ids.items() if known == id]

    def hand(self, name):
        return next(hand for hand in self.challenge["hands"] if hand["id"] == self.ids[name])

    def held(self, name):
        return [die["face"] for die in self.hand(name)["dice"] if die["fate"] == "held"]

    def tag_dice(self, name):
        if name == "GM":
            return self.public.document("tips")["dice"]
        return self.public.document(f"character:{self.ids[name]}")["tag_dice"]

    def open(self, *names):
        characters = [self.ids[name] for name in names]
        self.id = self.host("challenge.open", title="The vault", characters=characters)["challenge"]

    def on(self, name):
        """The fields that name a hand of the challenge."""
        return {"challenge": self.id, "hand": self.ids[name]}

    def pool(self, name, size, style=False):
        dice = SETTING_DICE if name == "GM" else CHARACTER_DICE
        choices = (some for count in range(5) for some in combinations(dice, count))
        attributes = next(some for some in choices if sum(map(dice.get, some)) == size - style)
        return {**self.on(name), "attributes": [*attributes] + ["style"] * style}

    def roll(self, name, written, *, tag_dice=0, draw=(), by=None):
        faces = [int(face[0]) for face in written.split()]
        pool = self.pool(name, len(faces) - tag_dice, written.endswith("s"))
        return (by or self[name])("hand.roll", **pool, tag_dice=tag_dice, dice=[*faces, *draw])["roll"]

    def deal(self, *, draw=(), **hands):
        """Opens a challenge and rolls these hands. The GM rolls nothing unless dealt in."""
        self.open(*(name for name in hands if name != "GM"))
        if "GM" not in hands:
            self.host("hand.sit_out", **self.on("GM"))
        for number, (name, written) in enumerate(hands.items(), 1):
            self.roll(name, written, draw=draw if number == len(hands) else ())

    def go(self, goes):
        self[self.speaker]("order.choose", challenge=self.id, goes=goes)

    def die(self, name, face):
        """The fields that name the first die held with this face."""
        dice = enumerate(self.hand(name)["dice"])
        return {**self.on(name), "die": next(at for at, die in dice if (die["face"], die["fate"]) == (face, "held"))}

    def spend(self, name, face, **fields):
        return self[name]("die.spend", **self.die(name, face), **fields)["narration"]

    def tell_all(self):
        """Returns who narrated, in order."""
        told = []
        while self.phase["name"] == "narrating":
            told.append(self.speaker)
            self.spend(self.speaker, self.held(self.speaker)[0])
        return told
