"""Files in the shapes that Foundry and Roll20 export. `SECRET` marks what only the GM may read."""


def item(type, name, /, **system):
    return {"type": type, "name": name, "system": system}


def roll20(name, bio="", gmnotes="", **fields):
    attribs = [{"name": name, "current": value, "max": "", "id": "-x"} for name, value in fields.items()]
    character = {"name": name, "bio": bio, "gmnotes": gmnotes, "attribs": attribs}
    return {"schema_version": 3, "type": "character", "character": character}


JOURNAL = {
    "name": "The mill",
    "ownership": {"default": 2},
    "pages": [
        {
            "name": "Cellar",
            "_id": "cellar0000000001",
            "sort": 2,
            "ownership": {"default": 0},
            "text": {"content": "SECRET"},
        },
        {
            "name": "Yard",
            "type": "text",
            "sort": 1,
            "text": {
                "content": "<h2>Café</h2><p>A <b>2*3</b> yard. @UUID[.cellar0000000001]{Steps} [[/r 2d6]]</p>"
                '<section class="secret"><p>SECRET</p></section><section class="secret revealed">Found</section>'
            },
        },
        {"name": "Loft", "type": "text", "sort": 3, "text": {"format": 2, "markdown": "*Dust* @Actor[Mo] %%SECRET%%"}},
        {"name": "Deed", "type": "pdf", "sort": 4, "src": "deed.pdf"},
    ],
}
TABLE = {
    "name": "Finds",
    "formula": "1d7",
    "description": "<p>In the mud</p>",
    "results": [
        {
            "range": [5, 6],
            "type": "text",
            "name": "Rope",
            "description": '<p>Wet</p><section class="secret">SECRET</section>',
        },
        {"range": [1, 3], "type": 0, "text": " A | B\n"},
        {"range": [4, 4], "type": 1, "text": "Rare finds", "collection": "RollTable", "resultId": "a"},
    ],
}
ACCURSED = {
    "name": "Mara",
    "type": "accursed",
    "system": {
        "attributes": {"might": {"value": 4}, "cunning": {"value": 7}},
        "injuries": {"value": 5},
        "entanglement": {"value": 2},
        "curseDice": {"value": 3},
        "xp": {"current": 6},
        "biography": '<p>Born at sea.</p><section class="secret">SECRET</section>',
        "aspirations": {"short1": "<p>Find Jo</p>", "short2": "", "long": "<p>Rest</p>"},
    },
    "items": [
        item("skill", "Nahkampf", identifier="closeCombat", dots={"value": 3}),
        item("skill", "Pilot", identifier="pilot", dots={"value": 0}),
        item("lineage", "Dead", skills=["closeCombat"]),
        item("equipment", "Coat", type="armor", armor=1, equipped=True),
        item("equipment", "Knife", type="weapon", enhancement=2, equipped=False),
        item("equipment", "Knife", type="weapon", enhancement=1),
        item("edge", "Keen", dots={"value": 2}),
        item("spell", "Chill", description="<p>" + "Cold. " * 100 + '</p><section class="secret">SECRET</section>'),
    ],
}
ADVERSARY = {
    "name": "Hound",
    "type": "adversary",
    "system": {"pools": {"primary": {"value": 1}}, "defense": 1, "injuries": {"max": 0}, "drive": "Feed"},
    "items": [
        item(
            "template", "Terror", pools={"primary": 8, "secondary": 6, "desperation": 4}, defense=2, injuries=5, armor=1
        ),
        item("dreadPower", "Howl", description="<p>All flee.</p>"),
    ],
}
ROLL20_CHARACTER = roll20(
    "Ines",
    bio="%3Cp%3ECaf%E9%20%u9F8D%20%uD83C%uDFB2%3C/p%3E",
    gmnotes="<p>SECRET</p>",
    **{
        "cunning": "3",
        "close-combat": 2,
        "rangedcombat": "1",
        "close-combat_path": "on",
        "concept": "Courier",
        "shortapsiration1_field": "Get home",
        "repeating_edges_-A_edge": "Second",
        "repeating_edges_-B_edge": "First",
        "repeating_edges_-B_rating": "3",
        "_reporder_repeating_edges": "-B,-A",
        "repeating_equipment_-C_equipment": "Bike",
        "repeating_equipment_-C_tag1": "Fast",
    },
)
ROLL20_HANDOUT = {
    "schema_version": 3,
    "type": "handout",
    "handout": {"name": "Note", "notes": "<p>Come</p>", "gmnotes": "SECRET"},
}
EXPORTS = [JOURNAL, TABLE, ACCURSED, ADVERSARY, ROLL20_CHARACTER, ROLL20_HANDOUT]
