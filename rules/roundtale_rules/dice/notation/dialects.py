"""Refuses notation that Roll20 and Foundry read differently, and suggests a spelling for each meaning."""

from collections.abc import Sequence

from .location import Edit, Location
from .modifier import Modifier

_FOUNDRY_ONLY = ("cs", "cf", "df", "sf", "rr", "rro", "x", "xo")


def must_include_or_exclude(modifier: Modifier) -> None:
    if not modifier.bare or modifier.name not in _FOUNDRY_ONLY:
        return
    name = f"{modifier.name}{'' if modifier.cap is None else modifier.cap}"
    spellings = [name + modifier.as_roll20, name + modifier.as_foundry]
    why = (
        f"Roll20 and Foundry read this differently. Write {spellings[0]} to include {modifier.number}, "
        f"or {spellings[1]} to leave it out."
    )
    if modifier.cap is not None:
        spellings.append(f"{name}cs{modifier.as_roll20}")
    raise modifier.location.refusal(why, instead=map(modifier.location.replaced_with, spellings))


def _rewrite(modifiers: Sequence[Modifier], first: str, without: Sequence[Modifier]) -> Edit:
    """Rewrites the modifiers. A count goes first, or it would be read as the target of the modifier before it."""
    kept = sorted((each for each in modifiers if each not in without), key=lambda each: each.name != "")
    text = first + "".join(each.location.text for each in kept)
    return Edit(modifiers[0].location.start, modifiers[-1].location.end, text)


def must_not_be_critical_range(modifiers: Sequence[Modifier], *, with_bonus: bool = False) -> None:
    """For a single die. `cs>=8` is Foundry's spelling, so it is in doubt only on a d20 `with_bonus`."""
    marks = [each for each in modifiers if each.name in ("cs", "cf") and each.number is not None]
    if not marks or any(each.name in ("df", "sf", "f") for each in modifiers):
        return
    first = marks[0]
    if len(marks) == 1 and first.name == "cs" and first.sign in (">=", "<=") and not with_bonus:
        return
    edits = [_rewrite(modifiers, "", marks)]
    if len(marks) == 1:
        edits.append(_rewrite(modifiers, first.as_foundry, marks))
    why = (
        f"in Roll20 this only highlights the die, and in Foundry it counts it. Leave it out to add the die's face, "
        f"or write {first.as_foundry} in its place to count."
    )
    raise first.location.refusal(why, instead=edits)


def reroll_then_count(modifiers: Sequence[Modifier], reroll: Modifier, faces: range) -> list[Modifier]:
    """`r1>8` is Roll20's reroll and count, unless it picks out low faces, as a capped reroll in Foundry does."""
    location, target = reroll.location, reroll.target
    if target and target.matches(faces[0]) and reroll.cap != faces[-1]:
        capped = f"{'rr' if reroll.cap == 1 else 'rro'}{reroll.cap}{reroll.as_foundry}"
        counted = f"{reroll.as_roll20}r{reroll.cap}"
        why = (
            f"Roll20 and Foundry read this differently. Write {capped} to reroll at most {reroll.cap} of the dice, "
            f"or {counted} to reroll every {reroll.cap} and then count."
        )
        raise location.refusal(why, instead=[location.replaced_with(capped), _rewrite(modifiers, counted, [reroll])])
    split = next(index for index, letter in enumerate(location.text) if letter in "<>=≥≤")
    halves = Location(location.text[:split], location.start), Location(location.text[split:], location.start + split)
    return [*map(Modifier.at, halves)]
