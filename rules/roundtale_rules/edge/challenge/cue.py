"""The cue `[!challenge]`, which opens a challenge from a page of the binder."""

from collections.abc import Sequence

from roundtale_rules.core import Documents, Part, Refused
from roundtale_rules.core.text import PHRASE_LENGTH, shortened
from roundtale_rules.table.prep.binder_kinds import Cue, button
from roundtale_rules.table.prep.markdown.nodes import PageButton

from ..characters.character import EdgeCharacter
from .opening import OpenChallenge


def _challenge(room: Documents, words: str) -> Sequence[PageButton]:
    if not room.all(EdgeCharacter):
        raise Refused("not_found", "This challenge can be opened once there is a character to face it.")
    return [button("Open the challenge", OpenChallenge, title=shortened(words, PHRASE_LENGTH))]


CHALLENGE_CUE = Part(Cue("challenge", _challenge))
