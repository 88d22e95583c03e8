"""Text that Roll20 and Foundry read differently, with a likely meaning in each. It is refused, and both are offered."""

from collections.abc import Sequence

from .location import Edit, Place
from .modifier import Written

_FOUNDRYS_OWN = ("cs", "cf", "df", "sf", "rr", "rro", "x", "xo")


def must_include_or_exclude(modifier: Written) -> None:
    if not modifier.bare or modifier.name not in _FOUNDRYS_OWN:
        return
    name = f"{modifier.name}{'' if modifier.cap is None else modifier.cap}"
    spellings = [name + modifier.as_roll20, name + modifier.as_foundry]
    why = (
        f"Roll20 and Foundry read this differently. Write {spellings[0]} to include {modifier.number}, "
        f"or {spellings[1]} to leave it out."
    )
    if modifier.cap is not None:
        spellings.append(f"{name}cs{modifier.as_roll20}")
    raise modifier.place.refusal(why, instead=map(modifier.place.becomes, spellings))


def _respelt(modifiers: Sequence[Written], first: str, without: Sequence[Written]) -> Edit:
    """A count goes first, where the modifier before it cannot take it for its own target."""
    kept = sorted((each for each in modifiers if each not in without), key=lambda each: each.name != "")
    text = first + "".join(each.place.text for each in kept)
    return Edit(modifiers[0].place.start, modifiers[-1].place.end, text)


def must_not_be_critical_range(modifiers: Sequence[Written], *, with_bonus: bool = False) -> None:
    """For a single die. `cs>=8` is Foundry's spelling, so it is in doubt only on a d20 `with_bonus`."""
    marks = [each for each in modifiers if each.name in ("cs", "cf") and each.number is not None]
    if not marks or any(each.name in ("df", "sf", "f") for each in modifiers):
        return
    first = marks[0]
    if len(marks) == 1 and first.name == "cs" and first.sign in (">=", "<=") and not with_bonus:
        return
    edits = [_respelt(modifiers, "", marks)]
    if len(marks) == 1:
        edits.append(_respelt(modifiers, first.as_foundry, marks))
    why = (
        f"in Roll20 this only highlights the die, and in Foundry it counts it. Leave it out to add the die's face, "
        f"or write {first.as_foundry} in its place to count."
    )
    raise first.place.refusal(why, instead=edits)


def reroll_then_count(modifiers: Sequence[Written], reroll: Written, faces: range) -> list[Written]:
    """`r1>8` is Roll20's reroll and count, unless it picks out low faces, as a capped reroll in Foundry does."""
    place, target = reroll.place, reroll.target
    if target and target.matches(faces[0]) and reroll.cap != faces[-1]:
        capped = f"{'rr' if reroll.cap == 1 else 'rro'}{reroll.cap}{reroll.as_foundry}"
        counted = f"{reroll.as_roll20}r{reroll.cap}"
        why = (
            f"Roll20 and Foundry read this differently. Write {capped} to reroll at most {reroll.cap} of the dice, "
            f"or {counted} to reroll every {reroll.cap} and then count."
        )
        raise place.refusal(why, instead=[place.becomes(capped), _respelt(modifiers, counted, [reroll])])
    split = next(index for index, letter in enumerate(place.text) if letter in "<>=≥≤")
    halves = Place(place.text[:split], place.start), Place(place.text[split:], place.start + split)
    return [*map(Written.at, halves)]
