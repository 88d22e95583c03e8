"""What a committed roll does in a fight: damage, statuses, and the end of its character's action."""

from msgspec.structs import replace

from roundtale_rules.core import Documents, Step
from roundtale_rules.core.text import comparable

from ..actions.action import Action, Spending, Throw, Verdict
from ..sheets.details import UNEXPECTED_FAVOR
from ..sheets.sheet import Sheet
from ..sheets.traits import Trick
from .fight import MOST_FIGHTERS, Fight, FightEvent, add_fighters, fighting, new_fighter
from .harm import harm_of, injure
from .settings import FightRules
from .statuses import give_status
from .terms import Addend, AttackTrick, Blow, Effect

_LANDS: tuple[Verdict, ...] = ("success", "consequence", "extraordinary", "phenomenal")
_DAMAGE = Addend("Attack", 1)


def _target(room: Documents, action: Action) -> str | None:
    """Whom the action attacks, if there is a fight."""
    against = action.opposition
    return against.character if against and against.contest == "attack" and fighting(room) else None


def with_attack_tricks(room: Documents, action: Action, throw: Throw) -> Throw:
    """Adds the Tricks of an attack in a fight. One of the same name on the sheet or the room's list sets the price."""
    if _target(room, action) is None:
        return throw
    tricks = {comparable(each.name): each for each in throw.tricks}
    effects = []
    for each in room.one(FightRules).tricks:
        priced = tricks.setdefault(comparable(each.name), Trick(name=each.name, cost=each.cost, most=each.most))
        effects.append(replace(each, name=priced.name, text="", cost=priced.cost, most=priced.most))
    return replace(throw, tricks=tuple(tricks.values()), attack_tricks=tuple(effects))


def _bought(action: Action, spending: Spending) -> list[AttackTrick]:
    names = {trick.name for trick, hits in zip(action.thrown.tricks, spending.tricks, strict=True) if hits}
    return [each for each in action.thrown.attack_tricks if each.name in names]


def damage_of(action: Action, spending: Spending, outcome: Verdict) -> tuple[Addend, ...]:
    if outcome not in _LANDS:
        return ()
    return _DAMAGE, *(Addend(each.name, each.damage) for each in _bought(action, spending) if each.damage)


def blow_of(room: Documents, action: Action, outcome: Verdict) -> Blow | None:
    """None unless it is an attack in a fight, on someone whom the table knows of."""
    target = room.find(Sheet, _target(room, action))
    if target is None or target.hidden:
        return None
    statuses = tuple(each.status for each in _bought(action, action.spending) if each.status)
    return Blow(target=target.id, damage=damage_of(action, action.spending, outcome), statuses=statuses)


def incurred(action: Action, outcome: Verdict) -> tuple[str, ...]:
    """The statuses that a roll gives its own character."""
    owes = action.contact and outcome in ("consequence", "disaster")
    unpaid = [each.name for at, each in enumerate(action.complications) if at not in action.spending.buy_off]
    accepted = tuple(each.incurs for each in action.thrown.modifiers if each.incurs)
    return (*accepted, UNEXPECTED_FAVOR) if owes and UNEXPECTED_FAVOR in unpaid else accepted


def _add_if_absent(step: Step, character: str) -> None:
    """Whoever attacks or is attacked joins the fight."""
    fight, sheet = step.one(Fight), step.find(Sheet, character)
    if sheet and not sheet.hidden and fight.fighter(sheet.id) is None and len(fight.fighters) < MOST_FIGHTERS:
        add_fighters(step, [new_fighter(step, sheet)])
        step.say(FightEvent(text=f"{sheet.name} is drawn into the fight.", event="joined", characters=(sheet.id,)))


def give_statuses(step: Step, character: str, names: tuple[str, ...], action: str) -> list[Effect]:
    rules, sheet = step.one(FightRules), step.find(Sheet, character)
    statuses = filter(None, map(rules.status, names if rules.enabled else ()))
    return [effect for status in statuses if sheet and (effect := give_status(step, sheet, status, action))]


def land(step: Step, attacker: str, blow: Blow, action: str) -> list[Effect]:
    for character in (attacker, blow.target):
        _add_if_absent(step, character)
    target = step.find(Sheet, blow.target)
    injury = injure(step, target, blow.damage, action=action) if target else None
    statuses = () if harm_of(step, blow.target).taken_out else blow.statuses
    return [*filter(None, [injury]), *give_statuses(step, blow.target, statuses, action)]


def set_rolled(step: Step, character: str, rolled: bool) -> None:
    """Notes whether the character whose turn it is has made their roll."""
    fight = step.find(Fight)
    if fight and fight.current == character and fight.rolled != rolled:
        step.put(replace(fight, rolled=rolled))
