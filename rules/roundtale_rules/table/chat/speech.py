"""Speaking in character: `/ic`, `/me`, `/as`, `/emas` and `/desc`."""

import re
from typing import ClassVar, Self

from msgspec.structs import replace

from roundtale_rules.core import Audience, Part, Passage, Refused, Step
from roundtale_rules.core.text import listed, required

from ..people.characters import Character
from ..people.seats import Seat, actor_name
from ..people.subjects import seat_of, subjects
from ..stage.spotlight import Spotlight
from .message import Message, MessageDraft
from .speaker_names import split_speaker
from .voice import VOICE, DropVoice, Voice, is_npc, voice_of

_JOINS_THE_NAME = re.compile(r"['’ʼ](?:s|d|ll|ve|re)\b|[,:;]\s", re.IGNORECASE)


def _emote_text(name: str, said: str) -> str:
    """As in "Ana bows" and "Ana's hand shakes"."""
    return f"{name}{said}" if _JOINS_THE_NAME.match(said) else f"{name} {said}"


class Emote(Message, frozen=True, kw_only=True, tag="emote"):
    """Someone acted, with `/me`. `name` is the person's, and `character_name` that of whoever they play, if anyone."""

    audience: Audience = "public"
    story: bool = True
    character: str | None = None
    """A character or Extra. Null for a bare name, and for someone hidden."""
    character_name: str = ""

    def without_words(self) -> Self:
        return replace(super().without_words(), character=None, character_name="")

    def line_with(self, said: str) -> str:
        return _emote_text(self.character_name or self.name, said)

    def passage(self) -> Passage:
        return Passage("beat", self.line_with(self.said))


class Speech(Message, frozen=True, kw_only=True, tag="speech"):
    """Words in the story: those of the character called `name`, or the GM's own `description`."""

    icon: ClassVar[str] = "💬"

    audience: Audience = "public"
    story: bool = True
    character: str | None = None
    """A character or Extra. Null for a bare name, and for someone hidden."""
    npc: bool = False
    """No player plays whoever speaks."""
    description: bool = False

    def without_words(self) -> Self:
        # The name may have been typed with the words.
        return replace(super().without_words(), text="A line was removed.", name="", character=None)

    def passage(self) -> Passage | None:
        if self.removed:
            return None
        return Passage("beat", self.said) if self.description else Passage("narration", self.said, self.name)


def _playable(step: Step) -> list[Voice]:
    """Everyone as whom the actor may speak."""
    mine = (each for each in subjects(step) if not isinstance(each, Seat) and step.actor.acts_for(seat_of(each)))
    return [voice_of(each) for each in mine]


def _own_voices(step: Step) -> list[Voice]:
    """Whom the actor could mean by "me". Of a player's several characters, the one in the spotlight wins."""
    if step.actor.gm:
        return [*filter(None, [step.find(Voice)])]
    own = [voice_of(each) for each in step.all(Character) if each.seat == step.actor.seat]
    return [voice for voice in own if voice.subject == step.one(Spotlight).character] or own


def _named_voice(step: Step, text: str) -> tuple[Voice, str]:
    playable = _playable(step)
    voice, rest = split_speaker(text, playable)
    if voice.subject is None and not step.actor.gm:
        if not playable:
            raise Refused("forbidden", "You have no character to speak as. /ic speaks under your own name.")
        names = listed((each.name for each in playable), "or")
        raise Refused("forbidden", f"You do not play “{voice.name}”. You can speak as {names}.")
    return voice, rest


def _speak(step: Step, voice: Voice, text: str) -> None:
    draft = MessageDraft(step, required(text, "Something to say"))
    line, npc = f"{voice.name}: {draft.said}", step.actor.gm and is_npc(step, voice)
    draft.say(Speech(text=line, name=voice.name, said=draft.said, character=voice.character, npc=npc))


def _act(step: Step, voice: Voice | None, text: str) -> None:
    draft = MessageDraft(step, required(text, "Something to do"))
    emote = Emote(text=_emote_text(voice.name if voice else draft.name, draft.said), name=draft.name, said=draft.said)
    draft.say(replace(emote, character=voice.character, character_name=voice.name) if voice else emote)


def _in_character(step: Step, text: str) -> None:
    voices = _own_voices(step)
    if len(voices) > 1:
        names = listed(voice.name for voice in voices)
        raise Refused("ambiguous_name", f"You play {names}, so nothing was sent. Write /as and one of their names.")
    if step.actor.gm and not voices:
        raise Refused("not_found", "You are not speaking as anyone, so nothing was sent. Write /as and a name.")
    _speak(step, voices[0] if voices else Voice(name=actor_name(step)), text)


def _emote(step: Step, text: str) -> None:
    voices = _own_voices(step)
    _act(step, voices[0] if len(voices) == 1 else None, text)


def _speak_as(step: Step, text: str) -> None:
    if step.actor.gm and not text and step.find(Voice):
        DropVoice().apply(step)
        return
    voice, rest = _named_voice(step, text)
    if step.actor.gm and not rest:
        step.put(voice)
    else:
        _speak(step, voice, rest)


def _emote_as(step: Step, text: str) -> None:
    _act(step, *_named_voice(step, text))


def _describe(step: Step, text: str) -> None:
    step.must_be_gm("narrate with /desc")
    draft = MessageDraft(step, required(text, "Something to describe"))
    draft.say(Speech(text=draft.said, name=draft.name, said=draft.said, description=True))


SPEECH_COMMANDS = {
    "ic": _in_character,
    "me": _emote,
    "em": _emote,
    "emote": _emote,
    "as": _speak_as,
    "emas": _emote_as,
    "desc": _describe,
}
SPEECH = Part(Emote, Speech, VOICE)
