"""How an action ends: committed, or void."""

from msgspec.structs import replace

from ..core import Entry, Passage, Step
from ..core.text import counted, listed
from ..table.seats import acting, actor_name
from .action import Action, Tally, Verdict
from .momentum import gain
from .tally import gap_of, reckon, result_of, unrolled
from .twist import Twist, ask_what_changes


class ActionOutcome(Entry, frozen=True, kw_only=True, tag="outcome"):
    """A Storypath action was committed. While it is secret, its `gain` waits for the reveal."""

    story: bool = True
    roll: int | None
    """The `roll` entry; null when Advantage decided without dice."""
    action: str
    began: int
    """The id of the entry that first told of the action."""
    character: str
    seat: str | None
    name: str
    label: str
    outcome: Verdict
    result: str
    detail: str
    """What was bought, and what is suffered."""
    total: int
    """Hits, with Enhancement."""
    difficulty: int | None
    gain: int
    spent: int
    partner: int | None = None
    """In an opposed action, the other side's `outcome` entry, once both are committed."""

    @property
    def entries(self) -> list[int]:
        """Its roll's and its own."""
        return [*filter(None, [self.roll]), self.id]

    def passage(self) -> Passage:
        return Passage("beat", f"{self.label}: {self.result.lower()}. {self.detail}".strip(), self.name)

    def take_effect(self, step: Step, *, of_player: bool) -> None:
        """What follows once everyone knows of it."""
        failed = self.outcome in ("failure", "disaster")
        gain(step, self.gain, self.name, f"{self.result.lower() if failed else 'Bolster'} ({self.label})", self.roll)
        if failed and of_player:
            ask_what_changes(step, Twist(id=self.action, name=self.name, label=self.label, result=self.result))


def commit(step: Step, action: Action, *, disaster: bool = False) -> None:
    tally = reckon(action, action.spending, disaster=disaster)
    result, detail, label = result_of(tally), _detail(action, tally), action.deed
    count = "" if unrolled(action) or action.difficulty is None else f", {tally.total} against {action.terms}"
    entry = ActionOutcome(
        text=f"{result} for {acting(step, action.name, action.seat)}: {label}{count}. {detail}".strip(),
        roll=action.thrown.roll,
        action=action.id,
        began=action.began,
        character=action.character,
        seat=action.seat,
        name=action.name,
        label=label,
        outcome=tally.outcome,
        result=result,
        detail=detail,
        total=tally.total,
        difficulty=action.difficulty,
        gain=tally.gain,
        spent=action.spending.cost,
        partner=action.resistance,
    )
    step.drop(action)
    entry = action.tell(step, entry)
    step.answer["outcome"] = entry.id
    pair_up(step, entry)
    if not action.secret:
        entry.take_effect(step, of_player=action.spends)
    if actor := step.find(Action, action.partner):
        # Ruling: the resisting total is the difficulty, so the actor wins ties.
        step.put(replace(actor, phase="called", partner=None, resistance=entry.id, difficulty=max(1, tally.total)))


def standing_outcome(step: Step, id: int | None) -> ActionOutcome | None:
    found = step.recall([id] if id else [])
    return next((entry for entry in found if isinstance(entry, ActionOutcome) and not entry.struck), None)


def pair_up(step: Step, outcome: ActionOutcome) -> None:
    """Names an outcome on its other side's, unless that would tell someone of a secret."""
    other = standing_outcome(step, outcome.partner)
    if other and (outcome.audience == "public" or (other.audience != "public" and {*other.seats} <= {*outcome.seats})):
        step.revise(replace(other, partner=outcome.id))


def _detail(action: Action, tally: Tally) -> str:
    spending, against = action.spending, action.opposition
    bought = [each.words for at, each in enumerate(action.complications) if at in spending.buy_off]
    left = [each.words for at, each in enumerate(action.complications) if at not in spending.buy_off]
    tricks = [
        f"{trick.name} {hits}" if trick.top > trick.cost else trick.name
        for trick, hits in zip(action.thrown.tricks, spending.tricks, strict=True)
        if hits
    ] + [f"Bolster {spending.bolster}"] * bool(spending.bolster)
    sentences = []
    if against and unrolled(action):
        sentences.append(f"{'Outclasses' if gap_of(action) > 0 else 'Outclassed by'} {against.name}.")
        if against.contest == "attack" and gap_of(action) > 0:
            sentences.append("The attack deals damage.")
    if tally.outcome == "counted" and tally.enhancement:
        sentences.append(f"{action.thrown.hits} from the dice, and {tally.enhancement} from Enhancement.")
    if spending.rescue:
        sentences.append("Rescued with Momentum.")
    if spending.momentum:
        sentences.append(f"{counted(spending.momentum, 'hit')} from Momentum.")
    if bought:
        sentences.append(f"Bought off {listed(bought)}.")
    if tally.outcome in ("disaster", "consequence"):
        sentences.append(f"Suffers {listed(left)}.")
    if tricks:
        sentences.append(f"{listed(tricks)}.")
    return " ".join(sentences)


def void(step: Step, action: Action) -> None:
    """Takes an action off the table with its Momentum refunded. An opposed action goes with both its sides."""
    step.drop(action)
    if action.throw and action.throw.roll:
        step.strike([action.throw.roll], f"Voided by {actor_name(step)}")
        gain(step, action.spending.cost, action.name, "refund for a void roll")
    else:
        action.note(step, f"{actor_name(step)} withdrew the call for {action.subject}.")
    if partner := step.find(Action, action.partner):
        void(step, partner)


def reveal(step: Step, action: Action) -> Action:
    roll = action.thrown.roll
    step.reveal([roll] if roll else [], f"Revealed by {actor_name(step)}")
    return step.put(replace(action, secret=False))
