import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from roundtale_rules import RandomDice, Refused
from roundtale_rules.core.text.spelling import RefusedWithSpellings
from roundtale_rules.dice.notation import RollingTray, TypedTray, read_formula
from support.notation_fuzz import rolls
from support.playtable import PlayTable

MARKS = {"plain": ".", "dropped": "d", "rerolled": "r", "success": "+", "failure": "-", "neutral": "0"}


@pytest.fixture(scope="module")
def gm():
    return PlayTable("free").host


def roll(player, notation, *faces):
    player("chat.say", text=f"/r {notation}", dice=faces)
    return player.ask("feed.history", limit=1)["entries"][0]


@pytest.mark.parametrize(
    ("notation", "faces", "total", "marks"),
    [
        ("d20", [17], 17, "."),
        ("1D20", [20], 20, "."),
        ("d%", [100], 100, "."),
        ("0d6", [], 0, ""),
        ("(3+2)d10", [1, 2, 3, 4, 10], 20, "....."),
        ("(1d4)d6", [2, 5, 6], 11, "..."),
        ("2 d 6", [1, 2], 3, ".."),
        ("2d6 + 1d8 - 1", [3, 4, 8], 14, "..."),
        ("1d20+-1", [10], 9, "."),
        ("-1d4+2*3", [4], 2, "."),
        ("(2d6+6)*5", [1, 2], 45, ".."),
        ("1d6\u00a0×\u00a02 − 1", [4], 7, "."),
        ("1d6/2", [5], 2.5, "."),
        ("1d6*1.5", [3], 4.5, "."),
        ("floor(8d6/2)", [1] * 7 + [2], 4, "." * 8),
        ("CEIL(1d6/2)", [5], 3, "."),
        ("round(1d6/2)", [5], 3, "."),
        ("abs(1d4-5)", [1], 4, "."),
        ("floor(1d1/49*49)", [1], 1, "."),
        ("2d20kh", [3, 18], 18, "d."),
        ("2d20kl1", [3, 18], 3, ".d"),
        ("4d6k3", [2, 1, 6, 2], 10, ".d.."),
        ("4d6d1", [2, 1, 6, 2], 10, ".d.."),
        ("4D6DH1", [2, 1, 6, 2], 5, "..d."),
        ("4d6dl1dh1", [2, 1, 6, 3], 5, ".dd."),
        ("{1d20+5,1d20+2}kh1", [10, 12], 15, ".d"),
        ("{2d6, 1d12}>7", [3, 4, 6], 1, "++0"),
        ("{2d6+1d8}k2", [1, 5, 7], 12, "d.."),
        ("3d6!", [6, 6, 1, 2, 3], 18, "....."),
        ("3d6!>5", [5, 1, 6, 2, 3], 17, "....."),
        ("5d6!!", [6, 2, 1, 1, 1, 1], 12, "......"),
        ("2d6!!kh1", [6, 2, 5], 8, "..d"),
        ("2d6!kh1", [6, 2, 5], 6, ".dd"),
        ("3d6x", [6, 1, 2, 3], 12, "...."),
        ("2d6x2", [2, 6, 1], 9, "..."),
        ("5d10x>=9", [9, 10, 1, 2, 3, 4, 8], 37, "......."),
        ("1d6xo", [6, 6], 12, ".."),
        ("2d10!10>8", [10, 8, 3], 2, "++0"),
        ("2d6r1", [1, 1, 4, 2], 6, "rr.."),
        ("2d8r1r2", [1, 2, 3, 8], 11, "rr.."),
        ("2d6rr<=2", [2, 1, 3, 4], 7, "rr.."),
        ("2d6ro<2", [2, 1, 3], 4, "r.."),
        ("1d6r1!", [6, 1, 2], 8, ".r."),
        ("7d10>8", [8, 9, 10, 7, 1, 2, 3], 3, "+++0000"),
        ("7d10>=8", [8, 9, 10, 7, 1, 2, 3], 3, "+++0000"),
        ("7d10cs>=8", [8, 9, 10, 7, 1, 2, 3], 3, "+++0000"),
        ("2d10 ≥ 8", [8, 7], 1, "+0"),
        ("10d6<2", [1, 2, 3, 4, 5, 6, 1, 2, 3, 4], 4, "++0000++00"),
        ("5d6=6", [6, 5, 6, 1, 2], 2, "+0+00"),
        ("6d6>5f1", [5, 6, 1, 2, 3, 6], 2, "++-00+"),
        ("7d10>8+2", [8, 1, 1, 1, 1, 1, 1], 3, "+000000"),
        ("3d10>8+2d10>8", [8, 1, 9, 10, 2], 3, "+0++0"),
        ("3d6kh2>4", [4, 5, 6], 2, "d++"),
        ("2d6[fire]+1d8[cold]", [1, 2, 3], 6, "..."),
        ("(" * 20 + "1d6" + ")" * 20, [4], 4, "."),
        ("1d1000000", [1_000_000], 1_000_000, "."),
        ("5d10cs>=6df=1", [8, 7, 6, 3, 1], 2, "+++0-"),
        ("1d10cs=10df=1", [10], 1, "+"),
        ("3d10cs>=6df", [8, 7, 2], 1, "++-"),
        ("2d6df1", [1, 4], 3, "-."),
        ("1d10cs>=8", [9], 1, "+"),
        ("6d10x5=10", [7] * 6, 42, "......"),
        ("2d10x2=10", [10, 10, 10, 10], 40, "...."),
        ("3d6xo1=6", [6, 6, 6, 1], 19, "...."),
        ("3d6rr2<=2", [1, 2, 1, 2, 5], 8, "rr..."),
        ("3d6rro2=1", [1, 1, 1, 4, 1], 6, "r.r.."),
        ("2d10r1>8", [1, 9, 2], 1, "r+0"),
        ("2d10x10cs>=8", [10, 8, 2], 2, "++0"),
        ("{3d6}cs>=10", [4, 5, 6], 1, "+++"),
        ("{3d6}>5", [4, 5, 6], 2, "0++"),
        ("2d6!!6>=7", [6, 2, 3], 1, "++0"),
        ("4d10min2", [1, 2, 3, 10], 17, "...."),
        ("4d10max8", [1, 8, 9, 10], 25, "...."),
        ("6d10cf<=2", [1, 2, 3, 4, 5, 1], 3, "--000-"),
        ("3d6even", [2, 3, 6], 2, "+0+"),
        ("3d6odd", [2, 3, 6], 1, "0+0"),
        ("3d6sf<=2", [1, 2, 6], 3, "--."),
        ("3d6ms10", [4, 5, 6], 5, "..."),
        ("3d6ms<=10", [1, 2, 3], 4, "..."),
        ("2d6!p", [6, 6, 1, 3], 14, "...."),
        ("{3d20+5}>21", [15, 16, 20], 2, "0++"),
        ("1d20%2", [7], 1, "."),
        ("d%%10", [57], 7, "."),
        ("-7%2", [], -1, ""),
        ("2**3", [], 8, ""),
        ("-2**2*3+2**-1", [], -11.5, ""),
        ("[[2d6]]d5", [1, 1, 4, 5], 9, "...."),
        ("[[1d6[fire]]]+1", [3], 4, "."),
        ("2d(4+2)", [6, 5], 11, ".."),
        ("1d(1d20)", [7, 6], 6, ".."),
        ("(1+1)d[[1d4]]!d1", [3, 3, 1, 2], 5, "..d."),
        ("２ｄ６＋３ー１", [4, 5], 11, ".."),
    ],
)
def test_a_form_throws_every_die_and_totals_them(gm, notation, faces, total, marks):
    entry = roll(gm, notation, *faces)
    assert (entry["total"], type(entry["total"])) == (total, type(total))
    assert [die["face"] for die in entry["dice"]] == faces
    assert "".join(MARKS[die["mark"]] for die in entry["dice"]) == marks


def test_fate_dice_show_minus_blank_and_plus(gm):
    entry = roll(gm, "4dF", 1, 2, 3, 3)
    assert ([die["face"] for die in entry["dice"]], entry["total"]) == ([-1, 0, 1, 1], 1)


def test_a_die_that_explodes_says_so(gm):
    assert [die.get("exploded", False) for die in roll(gm, "2d6!", 6, 1, 2)["dice"]] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "notation", "label"),
    [
        ("1d20+5 # Stealth", "1d20+5", "Stealth"),
        ("1d20+5 for initiative", "1d20+5", "initiative"),
        ("2d20kh1 damage", "2d20kh1", "damage"),
        ("1d20+5 damage", "1d20+5", "damage"),
        ("1d20 rod of ruin", "1d20", "rod of ruin"),
        ("1d20 floor trap (2nd", "1d20", "floor trap (2nd"),
        ("1d20 disguise", "1d20", "disguise"),
        ("1d20 龍", "1d20", "龍"),
        ("1d20#adv +2", "1d20", "adv +2"),
        ("1d20+5 \\ +5 for cover", "1d20+5", "+5 for cover"),
        ("1d20 odd noise", "1d20", "odd noise"),
        ("1d20 DC 15", "1d20", "DC 15"),
        ("１ｄ２０\u3000＃ダメージ！", "1d20", "ダメージ！"),
    ],
)
def test_a_label_is_kept_apart(text, notation, label):
    formula = read_formula(text)
    assert (formula.notation, formula.label) == (notation, label)


@pytest.mark.parametrize(
    ("notation", "reading"),
    [
        ("7d10>8", "7 dice, count 8 or more"),
        ("d20-1", "1 twenty-sided die, minus 1"),
        ("4d6r1k3", "4 six-sided dice, reroll 1, keep the highest 3"),
        ("6d6>5f1", "6 dice, count 5 or more, take one off for each 1"),
        ("floor(2d7[fire]/2)", "(2 7-sided dice (fire) divided by 2) rounded down"),
        ("5d10x>=9", "5 ten-sided dice, explode on 9 or more"),
    ],
)
def test_a_roll_is_read_out_in_words(notation, reading):
    assert read_formula(notation).reading == reading


@pytest.mark.parametrize(
    ("notation", "words"),
    [
        ("", "Say what to roll"),
        ("1d0", "“d0” (character 2): a die has from 1"),
        ("d", "“d” (character 1): a die needs its sides"),
        ("2d6+", "“+” (character 4): a number or dice must follow"),
        ("(2d6", "“(” (character 1): this bracket is never closed"),
        ("2d6)", "“)” (character 4)"),
        ("1d6/0", "“/” (character 4): that divides by zero"),
        ("1d1!", "“!” (character 4): every face"),
        ("1d6rr<=6", "“rr<=6” (character 4): every face"),
        ("1d2r1!", "never end"),
        ("1.5d6", "“d6” (character 4): the number of dice"),
        ("(0-1)d6", "whole number"),
        ("@{might}d10", "“@{might}d10” (character 1): sheet references"),
        ("1d6x10", "write *10"),
        ("1d6 x 10", "write *"),
        ("7d10cs>8", "cs>=8 to include 8, or cs>=9"),
        ("2d6rr<2", "rr<=2 to include 2, or rr<=1"),
        ("5d10x>9", "x>=9 to include 9, or x>=10"),
        ("5d10xo>9", "xo>=9"),
        ("2d20 kh1", "“kh1” (character 6): a modifier must touch"),
        ("4d6 d1", "must touch"),
        ("3d6 !", "“!” (character 5)"),
        ("1d20 adv", "2d20kh"),
        ("1d20+2 DIS", "2d20kl"),
        ("2d6 fire + 1d8 cold", "would not be rolled"),
        ("2d6 1d8", "(character 5)"),
        ("1d20stealth", "“stealth” (character 5)"),
        ("1d20+5>15", "“>15” (character 7)"),
        ("7d10>8.5", "“.5”"),
        ("7d10>8>9", "counted already"),
        ("6d6f1", "count first"),
        ("3d6!!x5", "only one way"),
        ("{1d6,1d8}!", "a group can keep"),
        ("{3d20*2}>21", "a group of one"),
        ("1d20sad", "“sad” (character 5)"),
        ("1d6%0", "divides by zero"),
        ("9**999999999", "too many digits"),
        ("10**16", "too many digits"),
        ("2**3**2", "needs brackets"),
        ("4**0.5", "whole number"),
        ("1d(5/2)", "whole number"),
        ("1d(1-1)", "from 1 to"),
        ("1d(1)!", "never end"),
        ("[[" * 21 + "1" + "]]" * 21, "20 levels"),
        ("1001d6", "1,000 dice"),
        ("600d6+600d6", "1,000 dice"),
        ("900d6!>2", "1,000 dice"),
        ("1d1000000r<999999", "1,000 dice"),
        ("1d1000001", "1,000,000 sides"),
        ("(" * 21 + "1" + ")" * 21, "(character 21): brackets can go 20 levels"),
        ("9" * 400 + "/7", "is past"),
        ("1+" * 600 + "1", "1,000 characters"),
        ("1d6 # " + "a" * 201, "200 characters"),
    ],
)
def test_what_is_not_understood_is_refused_at_its_place(notation, words):
    assert words in PlayTable("free", seed=1).host.refused("chat.say", text=f"/r {notation}").message


@pytest.mark.parametrize(
    ("notation", "faces", "totals"),
    [
        ("1d20cs20+5", [14], {"1d20+5": 19, "1d20=20+5": 5}),
        ("1d20cs>19", [19], {"1d20": 19, "1d20>=20": 0}),
        ("1d20cs>=19+5", [14], {"1d20+5": 19, "1d20>=19+5": 5}),
        ("1d20!cf1", [1], {"1d20!": 1, "1d20=1!": 1}),
        ("1d20cs20cf1+2", [3], {"1d20+2": 5}),
        ("2d20kh1cs20", [3, 20], {"2d20kh1": 20, "2d20=20kh1": 1}),
        ("4d6r1=1", [1, 1, 2, 3, 4, 5], {"4d6rr1=1": 10, "4d6=1r1": 0}),
        ("2d6r2<3", [2, 2, 3, 4], {"2d6rro2<=2": 5, "2d6<=3r2": 1}),
        ("6d10 t7", [7, 8, 1, 1, 1, 1], {"6d10>=7": 2, "6d10 # t7": 19}),
        ("3d6 even", [2, 4, 5], {"3d6even": 2, "3d6 # even": 11}),
        ("2d6>=7 # Pray", [4, 5], {"{2d6}cs>=7 # Pray": 1}),
        ("3d6<10", [4, 5, 1], {"{3d6}cs<=10": 1, "{3d6}cs<=9": 0}),
        ("2d6+1d8>=10", [4, 5, 1], {"{2d6+1d8}cs>=10": 1}),
        ("2d6>=7+2d6>=7", [4, 5, 1, 1], {"{2d6}cs>=7+{2d6}cs>=7": 1}),
        ("{3d6}>=10", [4, 5, 6], {"{3d6}cs>=10": 1}),
        ("1d20+5>=15", [10], {"{1d20+5}cs>=15": 1}),
        ("2d10cs>8", [8, 9], {"2d10cs>=8": 2, "2d10cs>=9": 1}),
        ("1d6x10", [3], {"1d6*10": 30}),
        ("1d6 x 10", [3], {"1d6 * 10": 30, "1d6 # x 10": 3}),
        ("2d6 !", [6, 1, 2], {"2d6!": 9}),
        ("1d20+2 dis", [9, 4], {"2d20kl+2": 6, "1d20+2 # dis": 11}),
        ("1d6 fire + 1d8 cold", [2, 3], {"1d6[fire] + 1d8[cold]": 5, "1d6 # fire + 1d8 cold": 2}),
    ],
)
def test_a_refusal_offers_spellings_that_are_read_as_offered(notation, faces, totals):
    with pytest.raises(RefusedWithSpellings) as refusal:
        read_formula(notation)
    offered = {each.text: read_formula(each.text).throw(TypedTray(faces)) for each in refusal.value.spellings}
    assert offered == totals


@pytest.mark.parametrize(
    ("notation", "shown", "total"), [("4d6s", "1256", 14), ("4d6sd", "6521", 14), ("4d6sd1", "1256", 13)]
)
def test_sorted_dice_keep_their_marks_and_total(gm, notation, shown, total):
    entry = roll(gm, notation, 5, 1, 6, 2)
    assert ("".join(str(die["face"]) for die in entry["dice"]), entry["total"]) == (shown, total)
    assert all(die["face"] == 1 for die in entry["dice"] if die["mark"] == "dropped")


def test_coins_count_heads_and_a_changed_die_keeps_its_face(gm):
    coins = roll(gm, "4dc", 2, 1, 2, 2)
    assert ([die["face"] for die in coins["dice"] if die["coin"]], coins["result"]) == ([1, 0, 1, 1], "3 heads")
    assert [(die["face"], die.get("counts_as")) for die in roll(gm, "2d6min3", 1, 4)["dice"]] == [(1, 3), (4, None)]
    assert roll(gm, "2d6cf1", 1, 4)["result"] == "1 failure"


def test_a_thousand_dice_are_allowed():
    assert roll(PlayTable("free").host, "1000d6", *[2] * 1000)["total"] == 2000


@pytest.mark.parametrize(
    ("game", "notation", "hinted"),
    [("storypath", "2d10>8", True), ("storypath", "2d10>7", False), ("free", "2d10>8", False)],
)
def test_counting_like_storypath_earns_a_hint_there(game, notation, hinted):
    entry = roll(PlayTable(game).host, notation, 10, 1)
    assert (entry["result"], "10 as two hits" in entry["hint"]) == ("1 success", hinted)


MODIFIERS = ["!", "!!", "x", "xo", "r", "ro", "rr", "k", "kl", "d", "cs", "f", ">", "<=", "=", "1", "2", "6", "-1"]
MODIFIERS += ["df", "sf", "cf", "ms", "min", "max", "even", "!p", "s", "rro", "0", "9", " t7"]
PIECES = [*MODIFIERS, "[[", "]]", "**", "d(", "\\", *"(){}[],+-*/×−#.% \n0ſı٣", "d6", "dF", "999", "ceil(", "9" * 30]
HANDFULS = st.builds(
    lambda dice, modifiers: dice + "".join(modifiers),
    st.sampled_from(["d1", "3d2", "4dF", "0d6", "400d6", "d%", "7", "d20", "2dc", "d(d4)"]),
    st.lists(st.sampled_from(MODIFIERS), max_size=3),
)
SHAPES = ["({})**({})", "{}%{}", "{}+{}", "{}/{}", "{}*-{}", "({})d6-{}", "{{{},{}}}kh", "{{{}+{}}}>3", "round({}/{})"]
FORMULAS = st.recursive(
    HANDFULS, lambda inner: st.builds(str.format, st.sampled_from(SHAPES), inner, inner), max_leaves=4
)


@settings(max_examples=1_000)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join) | FORMULAS)
def test_any_text_gives_a_result_or_a_refusal_in_bounded_work(text):
    dice, thrown = RandomDice(random.Random(0)), []
    tray = RollingTray(lambda sides: thrown.append(sides) or dice.roll(sides))
    try:
        total = read_formula(text).throw(tray)
    except Refused as refusal:
        assert len(refusal.message) < 2_500
        for spelling in getattr(refusal, "spellings", ()):
            assert read_formula(spelling.text).meaning == spelling.meaning
    else:
        assert json.decode(json.encode(total)) == total
        assert sorted(die.sides for die in tray.dice) == sorted(thrown)
    assert len(thrown) <= 1_000


def test_damaged_formulas_are_rolled_and_stored_or_refused():
    assert 100 < sum(map(rolls, range(600))) < 500


def test_a_die_that_is_dropped_or_only_counted_cannot_count_as_a_number_that_no_backup_could_hold(gm):
    assert roll(gm, "2d6kh1min1000000", 1, 2)["total"] == 1_000_000
    for notation in ("2d6>=3min1000001", f"1d9d1min{'9' * 30}"):
        assert gm.refused("chat.say", text=f"/r {notation}").code == "out_of_range"


def test_importing_the_rules_does_not_load_the_parser():
    code = f"import sys; sys.path = {sys.path!r}; import roundtale_rules; print('lark' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
