"""Helpers for tests of Storypath fights."""

from collections import Counter

from roundtale_rules.core import Notice


def faces(text):
    return [int(face) for face in text.split()]


def unaccounted_harm(documents, entries):
    """By character, how far the marked boxes differ from the unstruck injuries less the recoveries."""
    boxes = Counter({each["id"]: each["armour"] + each["injuries"] for each in documents if each["type"] == "harm"})
    for entry in (entry for entry in entries if not entry["struck"]):
        if entry["kind"] == "injury":
            boxes[entry["character"]] -= entry["damage"]
        elif entry["kind"] == "recovery":
            boxes[entry["character"]] += entry["armour"] + entry["injuries"]
    return {character: difference for character, difference in boxes.items() if difference}


class Brawl:
    """Vera and Bram against an Ogre and an Imp, who act in the order Vera, Ogre, Bram, Imp."""

    def __init__(self, game):
        self.game, self.table, self.public = game, game.table, game.public
        self.guide, self.ana, self.ben, self.vera, self.bram = game.guide, game.ana, game.ben, game.vera, game.bram
        game.edit(skills={"Close Combat": 3}, attributes={"might": 3, "stamina": 3})
        self.ogre = game.npc(pools={"Smash": 6}, defense=2, armour=1)
        self.imp = game.npc(name="Imp", pools={"Bite": 2}, injury_boxes=1)

    def start(self):
        order = [self.vera, self.ogre, self.bram, self.imp]
        self.guide("fight.start", characters=order)
        for score, character in enumerate(reversed(order)):
            self.guide("fight.overrule", character=character, initiative=score)
        return self

    def take_back(self):
        """Presses the Storyguide's Undo. Returns the offer that it took, or None if there is none."""
        offers = self.guide.offers("step.undo") + self.guide.offers("step.void")
        for offer in offers:
            self.guide(offer["type"], **offer["args"])
        return next(iter(offers), None)

    def redo(self):
        [offer] = self.guide.offers("step.redo")
        self.guide("step.redo", **offer["args"])

    def state(self):
        """Every document but the undo history, and the entries that stand and that an undo can strike."""
        room = self.table.room
        documents = {key: each for key, each in room.documents.items() if not key.startswith("past_step:")}
        standing = (each for each in room.entries.values() if each and each.strikable and not each.struck)
        return documents, [each.id for each in standing if not isinstance(each, Notice)]

    @property
    def fight(self):
        return self.public.document("fight")

    def fighter(self, character):
        return next(each for each in self.fight["fighters"] if each["character"] == character)

    def harm(self, character):
        harm = self.guide.document(f"harm:{character}") or {"armour": 0, "injuries": 0, "taken_out": False}
        return harm["armour"], harm["injuries"], harm["taken_out"]

    def statuses(self, character):
        return [each["name"] for each in (self.public.document(f"statuses:{character}") or {"held": []})["held"]]

    def strike(self, target, dice, way=None, **fields):
        """Vera attacks with 6 dice, and finishes in that `way`. Returns the open action, or else its outcome."""
        action = self.ana("fight.attack", character=self.vera, target=target, dice=faces(dice), **fields)["action"]
        if way:
            self.game.take(way)
        return self.game.action(action) or self.game.outcome
