import pytest

from support.playtable import PlayTable


class StorypathTable:
    """A Storyguide, and Ana and Ben with a character each, in a session that began with 2 Momentum."""

    def __init__(self, seed=None):
        self.table = PlayTable("storypath", seed)
        self.guide, self.public = self.table.host, self.table.public
        self.ana, self.ben = self.table.seat("Ana"), self.table.seat("Ben")
        self.vera = self.ana("character.create", name="Vera")["character"]
        self.bram = self.ben("character.create", name="Bram")["character"]
        self.guide("session.start")

    @property
    def pool(self):
        return self.public.document("momentum")["pool"]

    def set_pool(self, pool):
        self.guide("momentum.adjust", pool=pool, reason="the scene needs it")

    def edit(self, **fields):
        self.ana("character.edit", character=self.vera, **fields)

    def npc(self, kind="quick", name="Ogre", pools=None, **fields):
        """`pools` are dice by name."""
        if pools:
            fields["pools"] = [{"name": pool, "dice": dice} for pool, dice in pools.items()]
        return self.guide("character.create", kind=kind, name=name, **fields)["character"]

    def call(self, difficulty=1, *ratings, who=None, gear=0, **terms):
        """Calls for a pool of one die, plus any `bonus_dice`."""
        terms = {
            "skill": "Larceny",
            "attribute": "cunning",
            "bonuses": [{"name": "gear", "value": gear}] * bool(gear),
        } | terms
        complications = [{"name": f"trouble {at}", "rating": rating} for at, rating in enumerate(ratings)]
        terms |= {"difficulty": difficulty, "complications": complications}
        return self.guide("action.call", characters=[who or self.vera], **terms)["action"]

    def roll(self, faces, difficulty=1, *ratings, who=None, **terms):
        faces = [int(face) for face in faces.split()]
        action = self.call(difficulty, *ratings, who=who, bonus_dice=len(faces) - 1, **terms)
        {None: self.ana, self.bram: self.ben}.get(who, self.guide)("action.roll", action=action, dice=faces)
        return action

    def action(self, id):
        return self.guide.document(f"action:{id}")

    def ways(self, player=None):
        return {offer["label"]: offer for offer in (player or self.ana).offers("action.commit")}

    def take(self, label, player=None):
        return (player or self.ana)("action.commit", **self.ways(player)[label]["args"])

    @property
    def outcome(self):
        return self.guide.entries("outcome")[-1]

    @property
    def ledger(self):
        return self.public.entries("momentum")


@pytest.fixture
def game():
    return StorypathTable()


@pytest.fixture(scope="session")
def new_game():
    return StorypathTable
