"""The core's rules, in a game made for the purpose: its one command does whatever a test hands it."""

from datetime import UTC, datetime
from typing import Any, ClassVar

import pytest
from msgspec import Raw, json
from msgspec.structs import replace

from roundtale_rules import Refused, ScriptedDice
from roundtale_rules.core import (
    PUBLIC,
    Command,
    Document,
    EntriesNeeded,
    Game,
    Glimpse,
    Item,
    Notice,
    Offer,
    Part,
    Passage,
    Revision,
    Room,
    TextField,
    Undoing,
    Update,
    Viewer,
    decide,
    documents_for,
    entries_for,
    update_for,
)
from roundtale_rules.core.specs import DocumentSpec
from roundtale_rules.core.undo.commands import UNDO, Redo, Undo
from roundtale_rules.core.undo.past_steps import PastStep, forget_seat

GM, ANA, BEN = Viewer("gm", "gem"), Viewer("player", "ana"), Viewer("player", "ben")
KNOCKING, TV = Viewer("knocking"), Viewer("tv")
NOW = 1_798_200_000_500


class Cover(Glimpse, frozen=True, tag="cover"):
    title: str


class Note(Item, frozen=True, kw_only=True, tag="note"):
    noun: ClassVar[str] = "note"

    title: str = ""
    text: str = ""
    shown: str = "whole"

    def seen_by(self, viewer):
        return self if viewer.gm or self.shown == "whole" else Cover(self.title) if self.shown == "cover" else None


class Weather(Document, frozen=True, tag="weather"):
    sky: str = "clear"


class Do(Command, frozen=True, kw_only=True, tag="test.do"):
    undoing: ClassVar[Undoing] = Undoing.TAKES_BACK

    action: Any

    def apply(self, step):
        self.action(step)


class DoSkippedByUndo(Do, frozen=True, tag="test.aside"):
    undoing: ClassVar[Undoing] = Undoing.STEPS_OVER


class DoAnonymously(DoSkippedByUndo, frozen=True, tag="test.unnamed"):
    anonymous: ClassVar[bool] = True


NOTES = DocumentSpec(Note, backed_up=True, most=2_000, megabytes=1, refers_to={Note: ["text"]})


class Table:
    def __init__(self, *notes):
        self.room = Room(Game("test", "Test", Part(Note, NOTES, Weather(), Notice, Revision, UNDO)), "den", notes)

    def play(self, command, actor=GM):
        self.change = decide(self.room, actor, command, ScriptedDice(3), NOW)
        self.replaced = self.room.apply(self.change)
        return self.change

    def do(self, action, actor=GM, kind=Do):
        return self.play(kind(action=action), actor)

    def put(self, id="a", actor=GM, kind=Do, **fields):
        return self.do(lambda step: step.put(Note(id=id, **fields)), actor, kind)

    def say(self, text="Hello", actor=GM, kind=Do, **fields):
        return self.do(lambda step: step.say(Notice(text=text, **fields)), actor, kind).entries[0]

    def update(self, viewer):
        return update_for(viewer, self.change, self.replaced)

    def undoable(self, actor=GM):
        return next((offer for offer in self.room.offers(actor) if offer.type == "step.undo"), None)

    def undo(self, actor=GM):
        return self.play(Undo(**self.undoable(actor).args), actor)

    @property
    def notes(self):
        return {note.id: note.text for note in self.room.all(Note)}


def refused(action, *arguments):
    with pytest.raises(Refused) as refusal:
        action(*arguments)
    assert refusal.value.message
    return refusal.value.code


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize("viewer", [PUBLIC, TV, KNOCKING])
def test_only_a_seat_acts_or_is_offered_anything(table, viewer):
    table.put()
    assert refused(table.put, "b", viewer) == "forbidden"
    assert table.undoable(viewer) is None


@pytest.mark.parametrize(
    ("audience", "readers"),
    [("public", [GM, ANA, BEN, TV, PUBLIC]), ("table", [GM, ANA, BEN]), ("gm", [GM, ANA]), ("seats", [ANA])],
)
def test_an_entry_reaches_its_audience_and_the_seats_that_it_names(table, audience, readers):
    entry = table.say(audience=audience, seats=("ana",))
    viewers = [GM, ANA, BEN, TV, PUBLIC, KNOCKING]
    assert [viewer for viewer in viewers if entries_for(viewer, [entry])] == readers
    assert [viewer for viewer in viewers if table.update(viewer) == Update(entries=[entry])] == readers


def test_only_the_gm_passes_for_the_gm():
    GM.must_be_gm("peek", "GM")
    assert refused(ANA.must_be_gm, "peek", "GM") == "forbidden"


def test_someone_knocking_sees_not_even_what_is_public(table):
    table.put()
    assert (documents_for(KNOCKING, table.room), table.update(KNOCKING)) == ({}, None)
    assert documents_for(PUBLIC, table.room) == {"note:a": Note(id="a")}


def test_a_change_behind_a_glimpse_or_out_of_sight_tells_nobody_that_it_happened(table):
    table.put(shown="cover", title="A")
    assert table.update(ANA) == Update(put={"note:a": Cover("A")})
    table.put(shown="cover", title="A", text="secret")
    assert table.update(ANA) is None
    table.put(shown="not")
    assert table.update(ANA) == Update(drop=["note:a"])
    table.put(shown="not", text="secret")
    assert table.update(ANA) is None
    table.do(lambda step: step.drop(Note(id="a")))
    assert (table.update(ANA), table.update(GM)) == (None, Update(drop=["note:a"]))


def test_an_entry_is_stamped_with_the_time_and_its_seat_unless_it_is_anonymous(table):
    first, second = table.say(actor=ANA, kind=DoSkippedByUndo), table.say(actor=ANA, kind=DoAnonymously)
    assert (first.id, first.by, first.at) == (NOW, "ana", datetime(2026, 12, 25, 12, 0, 0, 500_000, UTC))
    assert (second.id, second.by) == (NOW + 1, None)


def test_ids_come_from_the_time_and_keys_start_with_the_room(table):
    change = table.do(lambda step: step.answer.update(id=step.new_id(), key=step.new_key()))
    assert change.answer == {"id": f"{NOW:011x}", "key": "den-scripted1"}


def test_a_step_reads_its_own_writes_and_a_refusal_leaves_the_room_untouched():
    table = Table(Note(id="a"))

    def action(step):
        step.put(Note(id="b"))
        step.drop(step.need(Note, "a"))
        assert [note.id for note in step.all(Note)] == ["b"]
        step.need(Note, "a")

    assert refused(table.do, action) == "not_found"
    assert table.notes == {"a": ""}


def test_what_ends_as_it_began_is_no_change():
    change = Table(Note(id="a")).do(lambda step: (step.put(Note(id="a")), step.drop(step.put(Note(id="b")))))
    assert (change.put, change.drop) == ({}, [])


def test_documents_stay_in_the_order_of_their_ids():
    table = Table(Note(id="d"), Note(id="b"))
    for id in "cae":
        table.put(id)
    assert list(table.notes) == list("abcde")


def test_a_full_type_takes_changes_but_nothing_new_and_stops_no_other_type():
    table = Table(*(Note(id=f"{number:04}") for number in range(1_999)))
    table.put("a")
    with pytest.raises(Refused, match="2,000 notes"):
        table.put("b")
    table.put("a", text="changed")
    table.do(lambda step: step.put(Weather("rain")))
    table.do(lambda step: step.drop(Note(id="a")))
    table.put("b")


def test_a_type_is_limited_by_its_size_in_all_with_space_left_for_edits():
    table, text = Table(), "龍" * 200_000
    table.put("a", text=text)
    with pytest.raises(Refused, match="1 MB of notes"):
        table.put("b", text=text)
    table.put("a", text=text * 3)
    assert refused(lambda: table.put("a", text=text * 4)) == "room_full"
    table.put("a", text="")
    table.put("b", text=text)


def test_an_entry_that_the_actor_may_not_see_cannot_be_cited(table):
    secret = table.say(audience="gm")
    table.do(lambda step: step.cited_entry(secret.id))
    assert refused(table.do, lambda step: step.cited_entry(secret.id), ANA) == "not_found"
    with pytest.raises(EntriesNeeded) as wanted:
        table.do(lambda step: step.load_entries([secret.id, 7]))
    assert wanted.value.ids == [7]


@pytest.mark.parametrize(("mark", "change", "was"), [("strike", "struck", False), ("unstrike", "restored", True)])
def test_a_mark_is_announced_once_and_only_to_those_who_saw_the_entry(table, mark, change, was):
    entry = table.say(audience="seats", seats=("ana",), struck=was)
    marked, line = table.do(lambda step: getattr(step, mark)([entry.id], "Why")).entries
    assert marked == replace(entry, struck=not was)
    assert (line.text, line.change, line.revises) == ("Why: Hello", change, entry.id)
    assert (line.audience, line.seats) == ("seats", ("ana",))
    assert table.do(lambda step: getattr(step, mark)([entry.id, line.id], "Again")).entries == []


def test_a_reveal_is_public_happens_once_and_ends_all_undo(table):
    table.put()
    entry = table.say(audience="gm", seats=("ana",))
    shown, line = table.do(lambda step: step.reveal([entry.id], "Why")).entries
    assert shown == replace(entry, audience="public", seats=(), revealed=True)
    assert (line.text, line.change, line.audience) == ("Why: Hello", "revealed", "public")
    assert table.undoable() is None
    assert table.do(lambda step: step.reveal([entry.id], "Again")).entries == []


def test_a_roll_ends_all_undo_unless_undo_skips_its_command(table):
    table.put()
    table.do(lambda step: step.roll(6), kind=DoSkippedByUndo)
    assert table.undoable()
    assert table.do(lambda step: step.answer.update(face=step.roll(6))).answer == {"face": 3}
    assert refused(table.play, Undo(step="any")) == "nothing_to_undo"


def test_a_secret_step_leaves_a_players_undo_alone(table):
    table.put("a", ANA)
    offer = table.undoable(ANA)
    table.put("b", shown="not")
    table.put("b", shown="not", text="changed")
    table.say(audience="gm")
    assert table.undoable(ANA) == offer
    table.undo(ANA)
    assert table.notes == {"b": "changed"}


@pytest.mark.parametrize("notes", [[], [Note(id="a", text="old")]])
def test_a_step_is_not_undone_once_a_skipped_step_has_changed_what_it_touched(notes):
    table = Table(*notes)
    table.put()
    offer = table.undoable()
    table.put("b", kind=DoSkippedByUndo)
    assert table.undoable() == offer
    table.put(kind=DoSkippedByUndo, text="later")
    assert table.undoable() is None
    assert refused(table.play, Undo(**offer.args)) == "too_late"


@pytest.mark.parametrize(("gone", "blocked"), [("ana", True), ("ben", True), ("cy", False)])
def test_a_step_by_or_about_a_removed_seat_is_not_undone(gone, blocked):
    table = Table(Note(id="a", text="ben"))
    table.put(actor=ANA)
    table.do(lambda step: forget_seat(step, Note(id=gone)), kind=DoSkippedByUndo)
    assert (table.undoable() is None) == blocked


def test_undo_is_named_for_the_first_line_that_the_table_saw(table):
    table.put()
    assert (table.undoable().label, table.undoable().hint) == ("Undo", "Adding the note")
    assert [entry.text for entry in table.undo().entries] == ["Undone: Adding the note"]
    table.do(lambda step: (step.say(Notice(text="Secret", audience="gm")), step.say(Notice(text="x" * 81))))
    assert table.undoable().hint == "x" * 79 + "…"


def test_undo_puts_back_what_was_dropped_and_reverses_each_mark():
    table = Table(Note(id="a", text="kept"))
    standing, struck = table.say("Standing"), table.say("Struck", struck=True)
    table.do(lambda step: (step.drop(Note(id="a")), step.strike([standing.id], "X"), step.unstrike([struck.id], "X")))
    lines = [entry.text for entry in table.undo().entries if isinstance(entry, Revision)]
    assert lines == ["Undone: Struck", "Stands again: Standing"]
    assert (table.room.entries[standing.id], table.room.entries[struck.id]) == (standing, struck)
    assert table.notes == {"a": "kept"}


def test_an_offer_is_free_and_can_wait_unless_it_says_otherwise():
    fields = {"text": TextField(9)}
    assert Do.offer("Go") == Offer("test.do", "Go", {}, {}, 0, False, "")
    assert Do.offer("Go", fields, cost=2, urgent=True, hint="Now", a=1) == Offer(
        "test.do", "Go", {"a": 1}, fields, 2, True, "Now"
    )


def test_only_a_story_entry_is_in_the_written_story():
    assert [Notice(text="Rain", story=story).passage() for story in (True, False)] == [Passage("beat", "Rain"), None]


def test_a_stored_room_gains_the_documents_that_every_room_now_starts_with(table):
    assert table.room.need(Weather) == table.room.game.read_document('{"type": "weather"}') == Weather()
    assert Table(Weather("grey")).room.one(Weather).sky == "grey"
    table.do(lambda step: step.drop(Weather()))
    assert table.room.find(Weather) is None


def test_one_update_carries_every_document_that_changed(table):
    table.do(lambda step: [step.put(Note(id=id)) for id in "ab"])
    assert list(table.update(ANA).put) == ["note:a", "note:b"]


def test_a_step_that_writes_still_reads_the_rest_of_the_room_and_its_own_entries():
    def action(step):
        step.put(Note(id="b"))
        assert [note.id for note in step.all(Note)] == ["a", "b"]
        said = step.say(Notice(text="Mine"))
        assert step.load_entries([said.id]) == [said]

    assert len(Table(Note(id="a")).do(action).entries) == 1


def test_undo_does_not_strike_an_older_entry_that_its_step_only_revised(table):
    entry = table.say(kind=DoSkippedByUndo)
    table.do(lambda step: (step.revise(replace(entry, starred=True)), step.say(Notice(text="Starred"))))
    assert [each.text for each in table.undo().entries] == ["Starred", "Undone: Starred"]


def test_secret_steps_never_push_a_players_step_out_or_end_their_redo(table):
    table.put("a", ANA)
    table.put("b", ANA)
    table.undo(ANA)
    offers = list(table.room.offers(ANA))
    assert [offer.type for offer in offers] == ["step.undo", "step.redo"]
    for number in range(60):
        table.put("c", shown="not", text=str(number))
    for _ in range(50):
        table.undo()
        assert table.update(ANA) is None
    assert list(table.room.offers(ANA)) == offers
    assert table.notes == {"a": "", "c": "9"}


def test_a_step_is_not_undone_beneath_a_secret_change_to_the_same_thing(table):
    table.put(actor=ANA, shown="cover")
    offer = table.undoable(ANA)
    table.put(shown="cover", text="secret")
    assert refused(table.play, Undo(**offer.args), ANA) == "too_late"
    table.undo()
    assert table.undoable(ANA) == offer


def test_one_undo_takes_back_a_step_of_many_documents_and_one_redo_returns_them(table):
    table.do(lambda step: [step.put(Note(id=f"{number:04}", shown="not")) for number in range(1500)])
    table.undo()
    assert table.notes == {}
    [redo] = table.room.offers(GM)
    table.play(Redo(**redo.args))
    assert len(table.notes) == 1500


def test_a_step_stored_without_a_name_is_named_from_what_it_replaced():
    note = Note(id="a", title="Map")
    stored = {"replaced": {note.key: Raw(json.encode(note))}, "created": (), "said": (), "struck": (), "unstruck": ()}
    table = Table(replace(note, text="later"), PastStep(id="1", seat="gem", label="the last change", **stored))
    assert table.undoable().hint == "A change to the note “Map”"
    table.undo()
    assert table.notes == {"a": ""}
