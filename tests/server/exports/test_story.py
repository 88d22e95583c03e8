"""The written story, read back as a browser or a Markdown viewer would."""

import re
from datetime import UTC, datetime, timedelta
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

HOSTILE = [
    "<script>alert(1)</script>",
    "{{7*7}} {% raw %}",
    "[link](http://example.test) ![i](x) <http://example.test>",
    "# D&D / 100% #1? &amp; 龍 #",
    "1. 2*3*4 _b_ | e \\",
    "- O'Neil",
    "===",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@pytest.fixture(params=["md", "html"])
def read(request, api):
    async def story(room, token=None, **params):
        path, params = f"/api/rooms/{room['room']}/export", {"format": request.param, **params}
        text = (await api.get(path, token=token or room["token"], params=params)).decode()
        return Page(MarkdownIt().enable(["table", "strikethrough"]).render(text) if request.param == "md" else text)

    return story


async def say(player, text):
    await player("chat.say", text=text)
    return max(player.entries)


async def test_the_story_has_what_was_told_or_marked_and_nothing_struck_or_secret(api, room, read):
    gm, ann = await api.connect(room["token"]), await api.join(room, "Ann")
    assert "Nothing has been told yet" in (await read(room)).text
    await say(ann, "/me lights the lamp")
    await say(ann, "/r 1d20 # unmarked")
    await ann("moment.caption", entry=await say(ann, "/r 1d20 # Athletics"), caption="She clears the gap")
    await say(ann, "table talk")
    await say(ann, "/ooc pizza")
    for secret in ("/w gm parsnip [[1d6]]", "/gmr 1d6 # parsnip"):
        await ann("moment.star", entry=await say(ann, secret))
    await ann("moment.star", entry=(void := await say(ann, "/r 1d6 # parsnip")))
    await gm("chat.void", entry=void)
    await gm("card.play", kind="conflict", title="The feud")
    await gm("card.play", kind="conflict", title="parsnip")
    await gm.settle()
    await gm("step.undo", **next(offer["args"] for offer in gm.offers if offer["type"] == "step.undo"))
    for token in (room["token"], ann.token):
        public, table = (await read(room, token)).text, (await read(room, token, audience="table")).text
        assert all(told in public for told in ("Ann lights the lamp", "She clears the gap", "Athletics", "The feud"))
        assert not any(word in public + table for word in ("parsnip", "unmarked", "pizza"))
        assert ("table talk" in public, "table talk" in table) == (False, True)


async def test_one_game_session_is_cut_from_a_campaign_of_many_pages(api, room, gm, read):
    for session in range(3):
        await say(gm, f"/me opens night{session}")
        for _ in range(11):
            await say(gm, "[[1]]" * 20)
        await say(gm, f"/me closes night{session}")
        await gm("session.start")
    for session in range(4):
        text = (await read(room, session=session)).text
        assert [text.count(f"night{night}") for night in range(3)] == [2 * (night == session) for night in range(3)]
    assert (await read(room)).text.count(" night") == 6


async def test_what_people_type_stays_text(api, read):
    async def story(text):
        room = await api.open(title=text, name=text)
        gm = await api.connect(room["token"])
        await gm("moment.caption", entry=await say(gm, f"/me {text}"), caption=text)
        await gm("card.play", kind="extra", title=text, text=f"{text}\n\n    {text}")
        await gm("moment.caption", entry=await say(gm, f"{text}\n{text}"), caption=text)
        return await read(room, audience="table")

    harmless = await story("parsnip")
    for text in HOSTILE:
        page = await story(text)
        assert page.tags == harmless.tags
        assert page.text == harmless.text.replace("parsnip", text)


@pytest.mark.parametrize(
    ("title", "name"), [("D&D / 100% #1?", "D&D 100% #1"), ("龍", "龍"), ('../a"; x=\r\nb', "a ; x= b")]
)
async def test_the_file_is_named_after_the_room(api, title, name):
    room = await api.open(title=title)
    url, headers = (
        f"{api.url}/api/rooms/{room['room']}/export?format=html",
        {"Authorization": f"Bearer {room['token']}"},
    )
    async with api.session.get(url, headers=headers) as response:
        assert response.headers["Content-Disposition"].isascii()
        assert response.content_disposition.filename == f"{name} - The story so far.html"


@pytest.mark.parametrize(
    ("query", "status"),
    [
        ("session=1", 404),
        ("session=-1", 400),
        ("audience=gm", 400),
        ("chat=some", 400),
        ("time_zone=Mars/Base", 400),
        ("time_zone=Asia", 400),
    ],
)
async def test_a_bad_request_for_the_story_names_its_fault(api, room, query, status):
    answer = await api.request("GET", f"/api/rooms/{room['room']}/export?format=md&{query}", token=room["token"])
    assert (answer[0], query.partition("=")[0] in answer[1]["error"]["message"]) == (status, True)


@pytest.mark.parametrize(
    ("typed", "shown", "tags"),
    [
        ("*slowly* draws **steel**.", "slowly draws steel.", ["em", "strong"]),
        ("is ***very*** ~~calm~~ `*`", "is very calm *", ["strong", "em", "s", "code"]),
        ("says**「龍」**は", "says「龍」は", ["strong"]),
        ("reads **<b>&amp;** aloud", "reads <b>&amp; aloud", ["strong"]),
        ("has 2 * 3 * 4 and https://a.test/*x*/y", "has 2 * 3 * 4 and https://a.test/*x*/y", []),
    ],
)
async def test_emphasis_is_shown_as_the_feed_shows_it(api, read, typed, shown, tags):
    room = await api.open(name="Ana")
    await say(await api.connect(room["token"]), f"/me {typed}")
    page = await read(room)
    assert f"Ana {shown}" in page.text
    assert page.tags[len(page.tags) - page.tags[::-1].index("p") :] in (tags, [*tags, "footer"])


async def test_the_story_reads_as_sentences(api, read):
    room = await api.open(name="Ana")
    gm = await api.connect(room["token"])
    await gm("scene.show", scene=(await gm("scene.prepare", title="The ford", text="A *cold* mist"))["scene"])
    await gm("card.play", kind="extra", title="The ferryman", text="Owes **everyone**")
    await gm("moment.caption", entry=await say(gm, "/me 's hand *shakes*"), caption="The *first* sign")
    await say(gm, "/me 'borrows' a boat")
    await gm("moment.star", entry=await say(gm, "/r (1d1)*2*(3) to hit"))
    text = (await read(room)).text
    for sentence in ("A cold mist", "Owes everyone", "The first sign", "Ana's hand shakes", "Ana 'borrows' a boat"):
        assert sentence in text
    assert "Ana rolls (1d1)*2*(3) to hit: 6" in text


async def test_a_clock_is_told_as_full_once_until_it_is_emptied(api, room, gm, read):
    clock = (await gm("clock.start", title="Dawn", segments=4))["clock"]
    for ticks, told in (((4, -1, 1), 1), ((-4, 4), 2)):
        for by in ticks:
            await gm("clock.tick", clock=clock, by=by)
        assert (await read(room)).text.count("is full") == told


async def test_sessions_are_dated_in_the_time_zone_that_is_asked_for(api, room, gm, read):
    await gm("session.start")
    began = datetime.fromisoformat(gm.of_kind("session")[0]["at"])
    # These two are 25 hours apart, so at least one is never on UTC's date.
    for zone, hours in (("Pacific/Kiritimati", 14), ("Pacific/Pago_Pago", -11), ("", 0)):
        day = began.astimezone(UTC) + timedelta(hours=hours)
        assert f"{day.day} {day:%B %Y}" in (await read(room, time_zone=zone)).text


async def test_starred_chat_is_in_the_tables_copy_and_the_public_one_says_why_it_is_not(api, room, gm, read):
    await say(gm, "pizza")
    await gm("moment.star", entry=await say(gm, "/gmr 1d6"))
    assert "left out" not in (await read(room)).text
    await gm("moment.star", entry=await say(gm, "We ride at dawn"))
    public, table = (await read(room)).text, (await read(room, audience="table", chat="marked")).text
    assert ("We ride" in public, "Starred table chat is left out" in public) == (False, True)
    assert ("We ride" in table, "pizza" in table, "left out" in table) == (True, False, False)


async def test_a_line_of_arabic_after_an_english_name_runs_from_the_right(api, room):
    ann = await api.join(room, "Ann")
    for text in ("/me مرحبا Roundtale بالعالم", "/me says مرحبا"):
        await say(ann, text)
    page = await api.get(f"/api/rooms/{room['room']}/export", token=room["token"], params={"format": "html"})
    assert '<p dir="rtl">Ann مرحبا' in page.decode()
    assert '<p dir="ltr">Ann says' in page.decode()


async def test_speech_is_quoted_under_its_speaker_and_description_has_none(api, room, read):
    gm = await api.connect(room["token"])
    for line in ("/desc Rain *falls*.", "/as Old Tom: Evening.", "/emas Guard yawns"):
        await say(gm, line)
    story = (await read(room)).text
    assert re.search(r"Rain.*falls.*Old Tom.*Evening.*Guard yawns", story, re.DOTALL), story
