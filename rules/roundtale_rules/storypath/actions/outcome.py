"""How an action ends: it is committed, and has an outcome."""

from msgspec.structs import replace

from roundtale_rules.core import Documents, Entry, Item, Passage, Refused, Step
from roundtale_rules.core.text import counted, listed
from roundtale_rules.table.people.seats import acting, actor_name
from roundtale_rules.table.story.session import Session

from ..fights.blows import blow_of, give_statuses, incurred, land, set_rolled
from ..fights.fight import Fight
from ..fights.terms import Addend, Blow, Effect
from ..momentum.pool import gain
from ..sheets.sheet import Sheet
from .action import Action, Curse, Opposition, Tally, Verdict
from .tally import advantage_gap, compute_tally, enhancement_sources, hits_from, result_of, skips_dice
from .twist import Twist, ask_what_changes

MOST_OPPOSED = 100
_FAILURE_REASONS: dict[Verdict, str] = {"failure": "failure ({label})", "disaster": "disaster ({label})"}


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
    of_player: bool
    """It is a player character's, so a failure asks the Storyguide what changes."""
    rescued: bool = False
    curse: Curse | None = None
    """A curse die hit."""
    opposition: Opposition | None = None
    """Whom it was against. Null for a resisting roll, and for an opponent who is hidden."""
    difficulty_from: tuple[Addend, ...] = ()
    enhancement_from: tuple[Addend, ...] = ()
    """For an attack in a fight, what its Enhancement is made of."""
    blow: Blow | None = None
    """What it does to its target, if it is an attack in a fight."""
    incurs: tuple[str, ...] = ()
    """Statuses that it gives its own character."""
    effects: tuple[int, ...] = ()
    """The ids of the `injury` and `status` entries that it caused."""

    @property
    def entries(self) -> list[int]:
        """The ids of its roll's entry and its own."""
        return [*filter(None, [self.roll]), self.id]

    def passage(self) -> Passage:
        label = _with_target(self.label, self.opposition)
        return Passage("beat", f"{label}: {self.result.lower()}. {self.detail}".strip(), self.name)

    def prominence(self) -> int:
        if self.outcome == "counted":
            return 0
        return 3 if self.rescued or self.curse or self.outcome in ("disaster", "extraordinary", "phenomenal") else 1

    def of_this_session(self, room: Documents) -> bool:
        """Voiding or revealing an outcome of an earlier game session does not change Momentum."""
        return self.id > room.one(Session).began

    def take_effect(self, step: Step) -> None:
        """Awards Momentum, deals damage, and after a failure asks for a twist. Called once the outcome is public."""
        reason = _FAILURE_REASONS.get(self.outcome, "Bolster ({label})")
        gain(step, self.gain, self.name, reason.format(label=self.label), self.roll)
        self._affect_characters(step)
        # In a fight, a plain miss is too common to ask about.
        if self.outcome in _FAILURE_REASONS and self.of_player and not (self.blow and self.outcome == "failure"):
            twist = Twist(id=self.action, name=self.name, label=self.label, result=self.result)
            ask_what_changes(step, replace(twist, character=self.character))

    def _affect_characters(self, step: Step) -> None:
        effects = give_statuses(step, self.character, self.incurs, self.action)
        if (fight := step.find(Fight)) and fight.began < self.id:
            set_rolled(step, self.character, True)
            effects += land(step, self.character, self.blow, self.action) if self.blow else ()
        if effects:
            # It is read again, since it may have just been revealed.
            [stored] = step.load_entries([self.id])
            step.revise(replace(stored, effects=tuple(effect.id for effect in effects)))

    def reverse_effects(self, step: Step, why: str) -> None:
        for effect in step.load_entries(self.effects):
            if isinstance(effect, Effect) and not effect.struck:
                step.strike([effect.id], why)
                effect.reverse(step)
        if (fight := step.find(Fight)) and fight.began < self.id and self.audience == "public":
            set_rolled(step, self.character, False)


class OpposedOutcomes(Item, frozen=True, kw_only=True, tag="opposed_outcomes"):
    """The two sides of an opposed action. Nobody is sent this, since either side may be a secret."""

    entries: tuple[int, int]


def _with_target(label: str, opposition: Opposition | None) -> str:
    if opposition is None:
        return label
    if opposition.contest == "attack":
        return f"{label} (attacking {opposition.name})"
    return f"{label} (against {opposition.name})"


def _named_opposition(room: Documents, action: Action) -> Opposition | None:
    """A secret outcome may be revealed later, so it names only an opponent whom everyone knows of."""
    if action.opposition is None or action.resisting or action.opposition.hidden:
        return None
    opponent = room.find(Sheet, action.opposition.character)
    return None if action.secret and (opponent is None or opponent.hidden) else action.opposition


def commit(step: Step, action: Action, *, disaster: bool = False) -> None:
    tally = compute_tally(action, action.spending, disaster=disaster)
    result, detail, label = result_of(tally), _detail(action, tally), action.purpose
    name, opposition = acting(step, action.name, action.seat), _named_opposition(step, action)
    # With no dice, the detail names the opponent.
    aimed = label if skips_dice(action) else _with_target(label, opposition)
    if skips_dice(action) or action.difficulty is None:
        text = f"{result} for {name}: {aimed}. {detail}"
    else:
        text = f"{result} for {name}: {aimed}, {tally.total} against {action.terms}. {detail}"
    blow = blow_of(step, action, tally.outcome) if opposition else None
    entry = ActionOutcome(
        text=text.strip(),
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
        of_player=action.spends,
        rescued=action.spending.rescue,
        curse=tally.curse,
        opposition=opposition,
        difficulty_from=action.difficulty_from if opposition else (),
        enhancement_from=enhancement_sources(action, tally) if blow else (),
        blow=blow,
        incurs=incurred(action, tally.outcome),
    )
    step.drop(action)
    entry = action.say(step, entry)
    step.answer["outcome"] = entry.id
    if action.resistance:
        step.put(OpposedOutcomes(id=step.new_id(), entries=(action.resistance, entry.id)))
        for oldest in list(step.all(OpposedOutcomes))[:-MOST_OPPOSED]:
            step.drop(oldest)
    if not action.secret:
        entry.take_effect(step)
    if actor := step.find(Action, action.partner):
        # Ruling: the resisting total is the difficulty, so the actor wins ties.
        step.put(replace(actor, phase="called", partner=None, resistance=entry.id, difficulty=max(1, tally.total)))


def unstruck_outcome(step: Step, id: int) -> ActionOutcome:
    outcome = step.cited_entry(id)
    if not isinstance(outcome, ActionOutcome):
        raise Refused("not_found", "That moment is not the outcome of a roll.")
    if outcome.struck:
        raise Refused("too_late", "That outcome no longer stands.")
    return outcome


def _detail(action: Action, tally: Tally) -> str:
    spending, against = action.spending, action.opposition and action.opposition.for_players
    bought = [each.words for at, each in enumerate(action.complications) if at in spending.buy_off]
    left = [each.words for at, each in enumerate(action.complications) if at not in spending.buy_off]
    tricks = [
        f"{trick.name} {hits}" if trick.max_cost > trick.cost else trick.name
        for trick, hits in zip(action.thrown.tricks, spending.tricks, strict=True)
        if hits
    ]
    if spending.bolster:
        tricks.append(f"Bolster {spending.bolster}")
    sentences = []
    if against and skips_dice(action):
        ahead = advantage_gap(action) > 0
        sentences.append(f"Outclasses {against.name}." if ahead else f"Outclassed by {against.name}.")
        if against.contest == "attack" and ahead:
            sentences.append("The attack deals damage.")
    if tally.outcome == "counted" and tally.enhancement:
        sentences.append(f"{action.thrown.hits} from the dice, and {tally.enhancement} from Enhancement.")
    if spending.rescue:
        sentences.append("Rescued with Momentum.")
    if spending.momentum:
        sentences.append(f"{counted(hits_from(action, spending.momentum), 'hit')} from Momentum.")
    if bought:
        sentences.append(f"Bought off {listed(bought)}.")
    if tally.outcome in ("disaster", "consequence"):
        sentences.append(f"Suffers {listed(left)}.")
    if tricks:
        sentences.append(f"{listed(tricks)}.")
    return " ".join(sentences)


def reveal(step: Step, action: Action) -> Action:
    roll = action.thrown.roll
    step.reveal([roll] if roll else [], f"Revealed by {actor_name(step)}")
    return step.put(replace(action, secret=False))
