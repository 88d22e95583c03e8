"""Calling on a Contact, or sending them to act alone."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec.structs import replace

from roundtale_rules.core import (
    Command,
    Documents,
    NumberField,
    Offer,
    OneField,
    Part,
    Refused,
    Step,
    Undoing,
    Viewer,
    offering,
)
from roundtale_rules.core.text import Id, Name, listed
from roundtale_rules.table.people.seats import acting

from ..actions.action import MOST_DIFFICULTY, Action, Complication, Difficulty, Pair
from ..actions.calling import at_roll_limit, must_have_room_to_roll, rolls_near_limit
from ..actions.plan import USUAL_DIFFICULTY, base_action
from ..actions.rolling import DicePool, throw_dice
from ..house_rules import StorypathRules
from .details import UNEXPECTED_FAVOR, Contact
from .sheet import Sheet, own_sheet
from .traits import ATTRIBUTES, Attribute, Enhancement
from .uses import add_use, times_used

_COMPLICATIONS = (0, 1, 3)
"""For the first call of a game session, the second, and any later one."""
_DICE_ALONE = 8


class _ContactCommand(Command, frozen=True, kw_only=True):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    character: Id
    contact: Name

    def _find(self, step: Step) -> tuple[Sheet, Contact]:
        sheet = own_sheet(step, self.character)
        contact = next((each for each in sheet.contacts if each.name == self.contact), None)
        if contact is None:
            raise Refused("not_found", f"{sheet.name} has no Contact called “{self.contact}”.")
        must_have_room_to_roll(step, sheet)
        return sheet, contact


def _path_skills(sheet: Sheet, contact: Contact) -> tuple[str, ...]:
    """Empty for a Contact with no Path, who is called on with any Skill."""
    return next((path.skills for path in sheet.paths if path.name == contact.path), ())


def _new_action(step: Step, action: Action) -> Action:
    step.answer["action"] = id = step.new_id()
    return replace(action, id=id, own_call=not step.actor.gm)


class InvokeContact(_ContactCommand, frozen=True, kw_only=True, tag="contact.invoke"):
    """Calls for a roll of one of the Skills of the Contact's Path, at difficulty 0. Repeats have a Complication."""

    skill: Name
    attribute: Attribute

    def apply(self, step: Step) -> None:
        sheet, contact = self._find(step)
        skills = _path_skills(sheet, contact)
        if skills and self.skill not in skills:
            raise Refused("not_found", f"Calling on {contact.name} takes {listed(skills, 'or')}.")
        rating = _COMPLICATIONS[min(times_used(step, sheet, "contact", contact.name), len(_COMPLICATIONS) - 1)]
        action = replace(
            _new_action(step, base_action(step, sheet, Pair(skill=self.skill, attribute=self.attribute), False)),
            label=f"Call on {contact.name}",
            contact=contact.name,
            difficulty=0,
            complications=(Complication(name=UNEXPECTED_FAVOR, rating=rating),) if rating else (),
        )
        add_use(step, action, "contact", contact.name)
        name = acting(step, sheet.name, sheet.seat)
        line = action.say_notice(step, f"{name} calls on {contact.name} with {action.reading}, {action.terms}.")
        step.put(replace(action, began=line.id))


class SendContact(_ContactCommand, frozen=True, kw_only=True, tag="contact.send"):
    """A Contact acts alone: eight dice are rolled at once, with the Contact's rating as Enhancement."""

    difficulty: Difficulty = USUAL_DIFFICULTY

    def apply(self, step: Step) -> None:
        sheet, contact = self._find(step)
        action = Action(
            id="",
            character=sheet.id,
            name=sheet.name,
            seat=sheet.seat,
            label=f"{contact.name} acts alone",
            pair=Pair(),
            reading="Contact",
            difficulty=self.difficulty,
            spends=True,
            earns=True,
        )
        pool = DicePool(_DICE_ALONE, False, (Enhancement(name=contact.name, value=contact.rating),))
        throw_dice(step, _new_action(step, action), sheet, pool, None)


@offering(
    Sheet, rolls_near_limit, StorypathRules, only_while=lambda room: any(sheet.contacts for sheet in room.all(Sheet))
)
def _offers(room: Documents, actor: Viewer) -> Iterator[Offer]:
    busy = at_roll_limit(room, actor)
    for sheet in room.all(Sheet):
        if sheet.contacts and actor.acts_for(sheet.seat) and sheet.id not in busy:
            known = tuple(dict.fromkeys((*room.one(StorypathRules).skills, *sheet.skills)))
            by_skills: dict[tuple[str, ...], list[str]] = {}
            for contact in sheet.contacts:
                by_skills.setdefault(_path_skills(sheet, contact), []).append(contact.name)
            for skills, names in by_skills.items():
                if usable := tuple(skill for skill in skills or known if skill in known):
                    fields = {"contact": tuple(names), "skill": usable, "attribute": ATTRIBUTES}
                    yield InvokeContact.offer(
                        "Call on", {n: OneField(of) for n, of in fields.items()}, character=sheet.id
                    )
            everyone, difficulty = OneField(tuple(c.name for c in sheet.contacts)), NumberField(0, MOST_DIFFICULTY)
            yield SendContact.offer("Send alone", {"contact": everyone, "difficulty": difficulty}, character=sheet.id)


CONTACTS = Part(InvokeContact, SendContact, _offers)
