"""Seeded dice notation, sound and damaged. Run from `tests/`: python -m support.notation_fuzz FIRST_SEED CPU_SECONDS"""

import faulthandler
import random
import resource
import signal
import sys
from time import process_time

from msgspec import json

from roundtale_rules import LocalTable, RandomDice, Refused
from roundtale_rules.dice.notation import read_formula

_NUMBERS = [*"0112234689", "10", "20", "100", "999", "1000000", "0.5", ".1", "9" * 18, "9" * 330, "." + "3" * 330]
_NAMES = "! !! !p x xo r ro rr rro k kh kl d dh dl cs cf df sf f ms min max even odd s sa sd".split()  # noqa: SIM905
_SIGNS = ["", "", "", ">", "<", ">=", "<=", "=", "≥", "=-", "<-"]
_SCRAPS = [
    *"(){}[],+-*/%×−ー#\\.@ \n\0ſıİ٣²½１ｄ\u2028\u202e🎲",
    "[[",
    "]]",
    "**",
    " adv",
    " t7",
    " for x",
    "[fire]",
    "{0}",
]
_SHAPES = ["{}+{}", "{}-{}", "{}*{}", "{}/{}", "{}%{}", "({})**({})", "({})d({})", "[[{}]]d6+{}", "floor({}/{})"]
_LINES = ["/r {}", "/r {}", "/gmr {}", "I roll [[{}]]"]
_MOST_BYTES = 2**30
_SLOW_SECONDS = 0.5
_MOST_SECONDS = 5


def _modifiers(chance):
    def one():
        cap, number = (chance.choice(_NUMBERS) * (chance.random() < odds) for odds in (0.1, 0.8))
        return chance.choice([*_NAMES, "", "", ""]) + cap + (number and chance.choice(_SIGNS) + number)

    return "".join(one() for _ in range(chance.choice([0, 0, 1, 1, 1, 2, 3])))


def _formula(chance, depth):
    kind = chance.random()
    if kind < 0.1:
        return chance.choice(_NUMBERS)
    if kind < 0.5 or not depth:
        sides = chance.choice([*_NUMBERS[1:13], "F", "c", "%"])
        return f"{chance.choice(['', *_NUMBERS[:13]])}d{sides}{_modifiers(chance)}"
    if kind < 0.65:
        members = ",".join(_formula(chance, depth - 1) for _ in range(chance.randint(1, 3)))
        return f"{{{members}}}{_modifiers(chance)}"
    return chance.choice(_SHAPES).format(_formula(chance, depth - 1), _formula(chance, depth - 1))


def notation(seed):
    chance = random.Random(seed)
    text = _formula(chance, chance.randrange(4))
    for _ in range(chance.choice([0, 0, 1, 2])):
        start = chance.randrange(len(text) + 1)
        end = start + chance.randrange(8)
        repeated = text[start:end] * chance.choice([0, 2, 19, 120, 900 // (end - start + 1)])
        text = text[:start] + chance.choice([repeated, chance.choice(_SCRAPS) + text[start:end]]) + text[end:]
    return text


def rolls(seed):
    """Whether it was rolled. If so it can be stored and read back, and if not, each suggested spelling can be read."""
    chance, text = random.Random(seed), notation(seed)
    table = LocalTable(chance.choice(["free", "storypath"]), RandomDice(chance))
    try:
        table.command(table.gm, "chat.say", text=chance.choice(_LINES).format(text))
    except Refused as refusal:
        assert len(json.encode(refusal.message)) < 10_000
        if refusal.code == "bad_notation":
            _check_spellings(text)
        return False
    for entry in table.entries(table.gm):
        table._room.game.read_entry(json.encode(entry))
        # A browser holds no larger whole number exactly, and a backup refuses one.
        assert all(abs(number) <= 2**53 for number in _numbers(entry))
    return True


def _check_spellings(text):
    try:
        read_formula(text)
    except Refused as refusal:
        for spelling in getattr(refusal, "spellings", ()):
            assert read_formula(spelling.text).meaning == spelling.meaning


def _numbers(value):
    if isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _numbers(member)
    elif isinstance(value, int | float):
        yield value


def _time_out(*_):
    raise TimeoutError


def search(first, seconds):
    """Prints each seed that crashes, is slow, hangs or outgrows the memory."""
    faulthandler.enable()
    signal.signal(signal.SIGPROF, _time_out)
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    # For a hang that no signal can interrupt. The system counts more time than `process_time` does.
    resource.setrlimit(resource.RLIMIT_CPU, (2 * seconds + 10,) * 2)
    read_formula("1")
    seed, rolled = first, 0
    while (began := process_time()) < seconds:
        signal.setitimer(signal.ITIMER_PROF, _MOST_SECONDS)
        try:
            rolled += rolls(seed)
        except Exception as error:
            print(seed, repr(error)[:100], repr(notation(seed))[:100], flush=True)
        if process_time() - began > _SLOW_SECONDS:
            print(seed, f"took {process_time() - began:.1f} s", repr(notation(seed))[:100], flush=True)
        seed += 1
    signal.setitimer(signal.ITIMER_PROF, 0)
    print(f"{seed - first:,} formulas, {rolled:,} of them rolled")


if __name__ == "__main__":
    search(int(sys.argv[1]), int(sys.argv[2]))
