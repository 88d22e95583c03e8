"""A backup whose documents are each well formed, but which no play could have left together."""

import pytest

from release.record import HERE
from support.files.backups import lines, unzipped, with_lines, zipped


def without_attribute(field):
    return lambda action: {field: action[field] | {"attribute": None}} if action[field] else {}


@pytest.mark.parametrize(
    ("backup", "type", "edit", "cause"),
    [
        ("edge", "spotlight", lambda _: {"led_by": "the moon"}, "led_by"),
        ("free", "spotlight", lambda _: {"led_by": "the challenge"}, "led_by"),
        ("edge-narrating", "spotlight", lambda _: {"led_by": None}, "led_by"),
        ("edge-rolling", "challenge", lambda _: {"hands": []}, "contradict"),
        ("storypath", "action", without_attribute("pair"), "contradict"),
        ("storypath", "action", without_attribute("suggestion"), "contradict"),
    ],
)
async def test_a_backup_from_which_play_could_not_go_on_is_refused(api, backup, type, edit, cause):
    files = unzipped((HERE / f"1.0.0/backups/{backup}.zip").read_bytes())
    edited = [each | edit(each) if each["type"] == type else each for each in lines(files, "documents")]
    status, answer = await api.request("POST", "/api/imports", data=zipped(with_lines(files, "documents", edited)))
    assert (status, answer.get("error", {}).get("code")) == (400, "bad_backup")
    assert cause in answer["error"]["message"]
