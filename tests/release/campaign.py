"""The play that fills a release's fixtures. Its dice are typed in, so it always takes the same course."""

from support.files.pictures import halves, saved
from support.files.sounds import tone
from support.wire import until

PICTURE = saved(halves((24, 16)), "PNG")
EDGE_PHASES = ("proposed", "rolling", "cancelling", "tied", "choosing", "narrating", "concluding")
_READY_MADE = "---\ntype: ready_made\nemblem: raven\nsheet: {sheet}\n---"
_EDGE_SHEET = {"role": "Driver", "edge": "Cold", "goal": "Get out", "stuff": "A car", "style": "Dry", "tag": "Hums"}


class Table:
    """A room with a GM and two players."""

    @classmethod
    async def open(cls, api, game):
        table = cls()
        table.api, table.game = api, game
        table.opened = opened = await api.open(game, title="The Salt Road 龍")
        table.path = f"/api/rooms/{opened['room']}"
        table.gm = await api.connect(opened["token"])
        table.ana, table.ben = await api.join(opened, "Ana"), await api.join(opened, "Ben")
        table.tokens = {"gm": opened["token"], "ana": table.ana.token, "ben": table.ben.token}
        table.character = None
        await table.gm("room.configure", physical_dice=True)
        return table

    async def send(self, method, path, **options):
        status, answer = await self.api.request(method, self.path + path, token=self.gm.token, **options)
        assert status < 300, answer
        return answer

    async def finish(self):
        """Leaves two steps to undo, and the receipt of the first."""
        command = {"id": "kept", "type": "card.play", "kind": "plot_point", "title": "As first written"}
        self.receipt = {"command": command, "answer": await self.gm.emit("command", command)}
        await self.gm("card.edit", card=self.receipt["answer"]["card"], title="As edited")
        return self


async def play(api, webhook_url):
    """The tables by name. A room has one challenge at a time, so each of its phases takes a room."""
    tables = {}
    for game, scenes in {"free": _free, "storypath": _storypath, "edge": _edge}.items():
        table = await Table.open(api, game)
        await _shared(table)
        await scenes(table)
        tables[game] = await table.finish()
    for phase in EDGE_PHASES:
        table = await Table.open(api, "edge")
        await _challenge(table, phase)
        tables[f"edge-{phase}"] = await table.finish()
    free = tables["free"]
    await free.send("PUT", "/webhook", json={"url": webhook_url})
    await free.ana("chat.say", text="/me waves to Discord")
    await until(lambda: free.gm.documents["webhook"]["posted"] == 2)
    return tables


async def _shared(table):
    gm, ana, ben = table.gm, table.ana, table.ben
    await gm("session.start")
    for text in ("Good evening", "/me bows, and rolls [[1d4]]", "/r 4d6kh3+2 # Might"):
        await ana("chat.say", text=text)
    await gm("chat.say", text="/gmr 1d20")
    await gm("chat.reveal", entry=gm.of_kind("roll")[-1]["id"])
    await gm("chat.say", text="/gmr 1d8")
    await ana("chat.whisper", seat=ben.seat, text="Between players")
    await ana("chat.whisper", seat=gm.seat, text="For the GM")
    await gm("chat.say", text="Better unsaid")
    await gm("chat.remove", entry=gm.of_kind("chat")[-1]["id"])
    await ana("saved_roll.set", name="stab", text="1d6+1")
    await gm("saved_roll.set", name="ambush", text="2d6")
    emote = gm.of_kind("emote")[0]["id"]
    await ben("moment.caption", entry=emote, caption="The bow")
    await ben("moment.star", entry=emote)
    await gm("recap.open", entries=[emote])
    await gm("chat.say", text="/as Guard Halt!")
    await gm("card.retire", card=(await gm("card.play", kind="conflict", title="Put away"))["card"])
    await gm("archive.put_away", keys=[f"card:{(await ben('card.play', kind='extra', title='Tidied'))['card']}"])
    await ben("card.play", kind="extra", title="The ferryman", text="Owes a favour")
    await gm("clock.tick", clock=(await gm("clock.start", title="Dawn", segments=4))["clock"])
    await gm("clock.start", title="The traitor", segments=6, secret=True)
    handout = (await gm("handout.write", title="A letter", text="Burn this"))["handout"]
    await gm("handout.show", handout=handout, audience="seats", seats=[ana.seat])
    scene = (await gm("scene.prepare", title="The ford", text="Mist"))["scene"]
    await gm("scene.prepare", title="The crypt")
    folder = (await gm("folder.create", title="Act one"))["folder"]
    for kind in ("clue", "npc", "random_table"):
        await gm("page.create", kind=kind, title=f"A {kind}", text="- Seen %%unseen%%", folder=folder)
    for target in (f"scene:{scene}", f"handout:{handout}", f"portrait:{ana.seat}"):
        await table.send("POST", "/pictures", params={"target": target}, data=PICTURE)
    await ana("portrait.crop", subject=ana.seat, crop={"x": 30, "y": 10, "zoom": 150})
    await gm("scene.mark_map", scene=scene)
    await ana("emblem.choose", subject=ana.seat, emblem="owl")
    await gm("backdrop.choose", backdrop="forest")
    await gm("backdrop.choose", scene=scene, backdrop="river")
    await gm("sound.remove", scene=scene)
    await table.send("POST", "/sounds", params={"target": f"scene:{scene}"}, data=tone("tone.mp3"))
    await gm("scene.show", scene=scene)
    await gm("voice.take", name="The night watch")
    await gm("scene_token.place", scene=scene, subject=ana.seat)
    await gm("spotlight.pass", seat=ana.seat)
    await ben("spotlight.ask")
    await gm("turn.add", subjects=[ana.seat, ben.seat])
    await ben("boundary.set", kind="line", topic="Spiders")
    await ben("boundary.set", kind="veil", topic="Surgery")
    table.tokens["tv"] = (await table.send("POST", "/tvs", json={}))["token"]
    await gm("tv.show", showing="invite")
    await _spectators(table)
    await gm("title_card.show", kind="credits")
    await gm("title_card.hide")
    await gm("title_card.show", kind="break", seconds=600)
    table.tokens["knocking"] = (await table.api.post(f"/api/invites/{table.opened['invite']}/seats", claims=ben.seat))[
        "token"
    ]


async def _spectators(table):
    gm, post = table.gm, table.api.post
    page = f"/api/watch/{(await gm('spectators.open'))['key']}"
    await gm("spectators.configure", code_on_show=True)
    await gm("remote.create", action="close_poll")
    for voter in ("first", "second"):
        await gm("cheers.start", goal=1, minutes=0)
        await post(f"{page}/cheers", target="opposition", voter=voter)
        # Configuring has the server count at once.
        await gm("spectators.configure", per_address=len(voter))
        await until(lambda: gm.documents["cheers"]["full"])
        if voter == "first":
            await gm("cheers.answer", round=gm.documents["cheers"]["round"], accept=True)
    await gm("suggestions.pick", box=(await gm("suggestions.ask", prompt="A name"))["box"], text="Old Mo")
    await gm("suggestions.ask", prompt="A twist")
    poll = (await gm("poll.open", question="Which way?", options=["Left", "Right"], seconds=600))["poll"]
    await post(f"{page}/votes", poll=poll, option=1, voter="first")
    await gm("poll.close", poll=poll)


async def _free(table):
    await table.ana("safety.call", call="pause")
    await table.gm("session.end")
    ana = table.ana
    sheet = {"fields": [{"name": "Class"}], "counters": [{"name": "Luck"}], "rolls": [{"name": "Stab", "text": "1d6"}]}
    table.character = mo = (await ana("character.create", name="Mo", **sheet))["character"]
    await ana("character.count", character=mo, counter="Luck", by=2)
    await ana("character.roll", character=mo, roll="Stab")
    page = (await ana("page.create", kind="journal_page", title="Suspects"))["page"]
    await table.ben("journal.add", page=page, text="The ferryman")
    await ana("page.create", kind="private_note", title="Doubts", text="Ben")
    await ana("chat.edit", entry=ana.of_kind("chat")[0]["id"], text="Good morning")
    await ana("feed.mark_read", entry=ana.of_kind("chat")[0]["id"])
    await ana("mention.set", user="1" * 18)


async def _edge(table):
    await table.send("POST", "/prep", params={"name": "Wren.md"}, data=_READY_MADE.format(sheet=_EDGE_SHEET))
    await _challenge(table, "concluding")
    await table.gm("challenge.conclude", challenge=table.gm.documents["challenge"]["id"], text="The vault opens")
    await table.gm("tag.set", character=table.character, count=2)
    await table.gm("tag.tip", character=table.character)


async def _challenge(table, phase):
    """Plays a challenge as far as this phase."""
    gm = table.gm
    await gm("rules.configure", gm_breaks_ties=True)
    await gm("setting.spread", spread=[4, 3, 2, 1])
    mo, jo = [
        (await player("character.create", name=name, spread=[4, 3, 2, 1], **_EDGE_SHEET))["character"]
        for player, name in ((table.ana, "Mo"), (table.ben, "Jo"))
    ]
    table.character = mo
    await table.ana("challenge.propose", title="The vault")
    if phase == "proposed":
        return
    challenge = (await gm("challenge.open", title="The vault", characters=[mo, jo]))["challenge"]
    moves = [
        ("hand.roll", {"hand": mo, "attributes": ["edge"], "faces": [6, 6, 3]}),
        ("hand.roll", {"hand": jo, "attributes": ["role"], "faces": [6, 5, 5, 1]}),
        ("hand.sit_out", {"hand": "gm"}),
        ("hand.lock", {"hand": jo, "pairs": 1}),
        ("tie.break", {"hand": mo}),
        ("order.choose", {"goes": "first"}),
        ("die.spend", {"hand": mo, "die": 0, "use": "give", "target": jo, "text": "Jo finds the key"}),
        ("die.spend", {"hand": jo, "die": 1}),
        ("die.spend", {"hand": mo, "die": 1}),
        ("die.spend", {"hand": jo, "die": 2}),
    ]
    made = {"rolling": 1, "cancelling": 3, "tied": 4, "choosing": 5, "narrating": 7, "concluding": 10}[phase]
    for type, fields in moves[:made]:
        await gm(type, challenge=challenge, **fields)
    assert gm.documents["challenge"]["phase"]["name"] == phase


async def _storypath(table):
    gm, ana = table.gm, table.ana
    sheet = {
        "name": "Vera",
        "concept": "Smuggler",
        "skills": {"Larceny": 1},
        "enhancements": [{"name": "Picks", "value": 1, "skill": "Larceny"}],
        "advantages": [{"name": "Fleet", "arena": "speed"}],
        "double_nines": [{"name": "Knack", "skill": "Larceny"}],
        "arts": [{"name": "Second wind", "grant": 1}],
        "tricks": [{"name": "Vanish", "cost": 1, "most": 2}],
        "counters": [{"name": "Injuries", "value": 1}],
    }
    table.character = vera = (await ana("character.create", **sheet))["character"]
    ogre = (await gm("character.create", kind="quick", name="Ogre"))["character"]
    await gm("character.create", kind="quick", name="Lurker", hidden=True)
    await gm("momentum.adjust", pool=6, reason="a good start")
    await ana("art.use", character=vera, art="Second wind")
    await ana("fact.propose", text="The guard is my cousin")
    terms = {"characters": [vera], "skill": "Larceny", "attribute": "cunning"}

    async def roll(faces, **more):
        action = (await gm("action.call", **terms, difficulty=1, **more))["action"]
        await ana("action.roll", action=action, faces=faces)
        return action

    for _ in range(2):
        await ana("action.commit", action=await roll([2, 3]))
    await gm("twist.tell", twist=(await until(lambda: gm.of_type("twist")))[0]["id"], text="The lock jams")
    opposed = (await gm("action.call", **terms, against={"opponent": ogre, "contest": "opposed", "resist": {}}))[
        "action"
    ]
    resistance = gm.documents[f"action:{opposed}"]["partner"]
    for seat, action in ((gm, resistance), (ana, opposed)):
        await seat("action.roll", action=action)
        if f"action:{action}" in seat.documents:
            await seat("action.commit", action=action)
    await roll([9, 10], complications=[{"name": "Alarm", "rating": 1}], bonuses=[{"name": "Dark"}])
    await gm("action.call", **terms, against={"opponent": ogre, "contest": "opposed", "resist": {}})
    called = (await gm("action.call", **terms, difficulty=2, secret=True))["action"]
    await ana("action.suggest", action=called, skill="Athletics", attribute="might")
    await table.send("POST", "/prep", params={"name": "Wren.md"}, data=_READY_MADE.format(sheet={"concept": "Diver"}))
    await _whole_character(table)
    await _fight(table, vera)
    await gm("momentum.adjust", pool=0, reason="all spent")
    await gm("outcome.void", entry=gm.of_kind("outcome")[0]["id"])


async def _fight(table, vera):
    gm = table.gm
    encounter = (await gm("encounter.save", title="The toll", foes=[{"template": "guard", "count": 2}]))["encounter"]
    await gm("fight.start", encounter=encounter, characters=[vera])
    _, guard, other = (fighter["character"] for fighter in gm.documents["fight"]["fighters"])
    for score, character in enumerate((other, vera, guard)):
        await gm("fight.overrule", character=character, initiative=score)
    await gm("fight.defend", character=vera, faces=[8])
    for command in ("step.void", "step.redo"):
        await until(lambda command=command: any(offer["type"] == command for offer in gm.offers))
        await gm(command, **next(offer["args"] for offer in gm.offers if offer["type"] == command))
    attack = {"character": guard, "target": vera, "faces": [10, 10, 10, 2, 2, 2, 2]}
    await gm("action.commit", action=(await gm("fight.attack", **attack))["action"], tricks=[0, 0, 0, 3, 0, 1])
    await gm("harm.clear", character=vera, injuries=1)
    await gm("fight.attack", **attack)


async def _whole_character(table):
    gm, ben = table.gm, table.ben
    sheet = {
        "name": "Bram",
        "paths": [{"name": "Bargeman", "kind": "Profession", "skills": ["Pilot"], "major": True}],
        "edges": [{"name": "Sea legs", "enhancement": 1, "skill": "Pilot"}],
        "bonds": [{"name": "Marla"}],
        "contacts": [{"name": "Marla", "path": "Bargeman"}],
        "aspirations": [{"name": "Reach the coast", "fulfilled": True}, {"name": "Own a barge", "long_term": True}],
        "equipment": [{"name": "Boathook", "kind": "weapon"}],
        "extras": [{"name": "Torment", "text": "Thirst"}],
    }
    bram = (await ben("character.create", **sheet))["character"]
    await gm("advancement.configure", edge_price=1)
    await gm("session.end")
    await ben("advance.buy", character=bram, kind="edge", name="Sea legs")
    await ben("advance.buy", character=bram, kind="art", name="Still water")
    called = await ben("contact.invoke", character=bram, contact="Marla", skill="Pilot", attribute="cunning")
    await ben("action.roll", action=called["action"], faces=[8])
