"""A program written against any release works with today's code."""

import copy

import pytest

from release.breaks import breaks, losses
from release.conftest import freeze
from release.record import HERE, RELEASES, load, missing, storage, unannounced
from release.surface import signature, surface

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@pytest.fixture(scope="module")
def today():
    return surface()


def test_the_first_release_is_held():
    assert HERE / "1.0.0" in RELEASES


@each_release
def test_nothing_that_a_release_published_is_broken(release, today):
    assert breaks(load(release / "surface.json"), today) == []


@each_release
def test_routes_and_commands_answer_with_the_statuses_and_fields_of_a_release(release, frozen_today):
    old, new = (load(folder / "surface.json")["answers"] for folder in (release, frozen_today))
    assert [*losses(old, new, "answers")] == []


@each_release
def test_rooms_store_more_than_a_release_did_only_under_a_higher_format(release):
    # The record of 1.0.0 has no such part.
    old = load(release / "surface.json").get("storage", {"room_format": 1, "backup_format": 1, "structs": []})
    assert unannounced(old, storage()) == []


def test_a_new_stored_field_under_the_same_format_is_noticed():
    new = storage()
    old = new | {"structs": [each.replace("raised_hands(seats)", "raised_hands()") for each in new["structs"]]}
    assert unannounced(old, new) == unannounced(old | {"room_format": 1}, new) == ["raised_hands(seats)"]
    assert unannounced(old | {"room_format": 1, "backup_format": 1}, new) == []


def test_a_record_is_not_overwritten_unasked(frozen_today):
    before = (frozen_today / "rooms.json.gz").read_bytes()
    result = freeze(frozen_today)
    assert result.returncode == 1
    assert "--overwrite" in result.stderr
    assert (frozen_today / "rooms.json.gz").read_bytes() == before


def test_fixtures_that_lack_a_hidden_document_a_phase_or_an_entry_are_noticed():
    assert {"PastStep", "TiedPhase", "Handoff"} <= set(missing([]))


GONE = object()
SAY, ENTRY = "schemas/*/Say", "schemas/*/Handoff/properties"
NEW_ROOM = "routes/POST ~api~rooms/$defs/NewRoom"
JOIN = "exports/roundtale_rules.LocalTable.join"


def changed(record, path, value):
    record = place = copy.deepcopy(record)
    *parents, last = (name.replace("~", "/") for name in path.split("/"))
    for name in parents:
        place = place[name]
    if value is GONE:
        del place[last]
    else:
        place[last] = value(place[last]) if callable(value) else value
    return record


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        ("schemas/edge", GONE, "the game edge is gone"),
        (f"{SAY}/properties/type/enum", ["chat.speak"], "command(chat.say) is gone"),
        (f"{SAY}/properties/text", GONE, "command(chat.say).text is gone"),
        (f"{SAY}/properties/text/maxLength", 10, "command(chat.say).text has a tighter maxLength"),
        (f"{SAY}/properties/text/minLength", 1, "command(chat.say).text has a tighter minLength"),
        (f"{SAY}/required", ["type", "text", "id"], "command(chat.say).id is newly required"),
        ("schemas/*/AskForSpotlight/properties/asking/default", False, "default of command(spotlight.ask).asking"),
        ("schemas/*/PassSpotlight/properties/seat", {"type": "string"}, "seat is no longer null"),
        ("schemas/edge/SpendDie/properties/use/enum", ["own", "give"], "use can no longer be 'dictate'"),
        ("schemas/edge/SpendDie/properties/also/items/maximum", 3, "also[] has a tighter maximum"),
        (f"{ENTRY}/to", GONE, "Entry(handoff).to is gone"),
        (f"{ENTRY}/id/type", "string", "Entry(handoff).id is no longer integer"),
        (f"{ENTRY}/text", lambda old: {"anyOf": [old, {"type": "null"}]}, "Entry(handoff).text can now be null"),
        ("schemas/edge/TiedPhase/properties/tied", GONE, "Document(challenge).phase(tied).tied is gone"),
        ("schemas/*/RecapMoments/properties/most", GONE, "answer.most is gone"),
        ("routes/GET ~healthz", GONE, "GET /healthz is gone"),
        (f"{NEW_ROOM}/required", lambda old: [*old, "email"], "POST /api/rooms.email is newly required"),
        (f"{NEW_ROOM}/additionalProperties", False, "refuses what it used to ignore"),
        ("commands/roundtale serve --lan", GONE, "roundtale serve --lan is gone"),
        ("commands/roundtale serve --port/variable", "PORT", "--port.variable was 'ROUNDTALE_PORT'"),
        ("commands/roundtale serve --port/default", 80, "--port.default was 8080"),
        ("commands/roundtale serve/needs", ["--licence"], "roundtale serve --licence is newly required"),
        ("commands/roundtale rooms backup/arguments", [], "takes other arguments"),
        ("errors/too_late", GONE, "too_late is gone"),
        ("errors/door_locked", 400, "the status of door_locked was 403"),
        ("exports/roundtale_rules.Refused.code", GONE, "roundtale_rules.Refused.code is gone"),
        ("exports/roundtale_rules.Dice.shuffle", [], "Dice.shuffle is newly required"),
        (JOIN, signature(lambda nickname: ...), "join no longer takes name"),
        (JOIN, signature(lambda *, name: ...), "join no longer takes name"),
        (JOIN, signature(lambda name, colour: ...), "join newly requires colour"),
    ],
)
def test_a_break_is_named(today, path, value, said):
    assert said in "\n".join(breaks(today, changed(today, path, value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (f"{SAY}/properties/loudly", {"type": "boolean", "default": False}),
        (f"{SAY}/properties/text/maxLength", 10**6),
        (f"{SAY}/required", ["type"]),
        (f"{ENTRY}/why", {"type": "string"}),
        ("schemas/edge/SpendDie/properties/use/enum", lambda old: [*old, "steal"]),
        ("schemas/free/Entry/anyOf", lambda old: [*old, {"type": "object", "properties": {"kind": {"enum": ["x"]}}}]),
        ("routes/GET ~api~new", None),
        ("commands/roundtale serve --quiet", {"type": "boolean"}),
        ("errors/too_early", 400),
        (JOIN, signature(lambda name, colour=0, *, quietly=False: ...)),
    ],
)
def test_an_addition_is_allowed(today, path, value):
    assert breaks(today, changed(today, path, value)) == []
