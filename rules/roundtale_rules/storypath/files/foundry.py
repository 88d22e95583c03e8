"""Actors of Foundry's Curseborne system."""

from roundtale_rules.core.sheet_format import JsonObject
from roundtale_rules.core.text import NAME_LENGTH, folded
from roundtale_rules.files.prep.formats import ForeignSheet
from roundtale_rules.files.prep.tools.html_text import html_as_text
from roundtale_rules.files.prep.tools.values import list_at, number_at, objects_at, text_at, value_at

from ..sheets.sheet import USUAL_BOXES
from ..sheets.traits import ATTRIBUTES, MOST_DOTS
from .fitting import Fitting

_POOLS = ("primary", "secondary", "desperation")
_EQUIPMENT = {"weapon": "weapon", "armor": "armour"}
_ASPIRATIONS = ("short1", "short2", "long")
_EFFECTS = "Foundry's active effects are not applied, so the numbers are those without them."


def from_foundry(actor: JsonObject) -> ForeignSheet | None:
    fitting, type = Fitting(), _type(actor)
    if type == "accursed":
        _accursed(fitting, actor)
    elif type == "adversary" and value_at(actor, "system.pools") is not None:
        _adversary(fitting, actor)
    else:
        return None
    if any(objects_at(each, "effects") for each in (actor, *objects_at(actor, "items"))):
        fitting.sheet.left_out["Active effects"] = _EFFECTS
    return fitting.sheet


def _type(document: JsonObject) -> str:
    return folded(text_at(document, "type"))


def _text(fitting: Fitting, what: str, html: str) -> str:
    text, hidden = html_as_text(html)
    if hidden:
        fitting.sheet.long_texts[f"{what} (secret)"] = hidden
    return text


def _description(fitting: Fitting, item: JsonObject) -> str:
    return _text(fitting, text_at(item, "name"), text_at(item, "system.description", "system.description.value"))


def _accursed(fitting: Fitting, actor: JsonObject) -> None:
    items = objects_at(actor, "items")
    # A Skill's name may be translated, and its identifier is not.
    skills = {
        text_at(item, "system.identifier", "name"): text_at(item, "system.dots.value")
        for item in items
        if _type(item) == "skill"
    }
    fitting.character({name: text_at(actor, f"system.attributes.{name}.value") for name in ATTRIBUTES}, skills)
    fitting.progress(
        *(number_at(actor, f"system.{path}") for path in ("xp.current", "entanglement.value", "curseDice.value"))
    )
    fitting.injured(USUAL_BOXES - number_at(actor, "system.injuries.value", default=USUAL_BOXES))
    for field in _ASPIRATIONS:
        words = _text(fitting, "Aspiration", text_at(actor, f"system.aspirations.{field}"))
        fitting.add("aspirations", words, long_term=field == "long")
    for item in items:
        if _type(item) != "skill":
            _item(fitting, item)


def _item(fitting: Fitting, item: JsonObject) -> None:
    name, type, text = text_at(item, "name"), _type(item), _description(fitting, item)
    dots = max(1, number_at(item, "system.dots.value", "system.dots", "system.bond.dots.value"))
    if type in ("lineage", "family", "role"):
        skills = {folded(each): each[:NAME_LENGTH] for each in list_at(item, "system.skills") if isinstance(each, str)}
        fitting.add("paths", name, kind=type.title(), skills=list(skills.values())[:6], text=text)
    elif type == "equipment":
        kind = _EQUIPMENT.get(folded(text_at(item, "system.type")), "tool")
        value = fitting.number(
            name, number_at(item, "system.armor" if kind == "armour" else "system.enhancement"), 0, 10
        )
        fitting.add("equipment", name, kind=kind, value=value, equipped=value_at(item, "system.equipped") is not False)
        fitting.sheet.long_texts |= {name: text} if text else {}
    elif type == "edge":
        fitting.add("edges", name, dots=fitting.number(name, dots, 1, MOST_DOTS), text=text)
    elif type == "spell":
        fitting.add("arts", name, text=text)
    elif type == "social":
        fitting.add("bonds", name, rating=fitting.number(name, dots, 1, MOST_DOTS), text=text)
    else:
        fitting.add("extras", f"{type.title()}: {name}", text=text)


def _adversary(fitting: Fitting, actor: JsonObject) -> None:
    """The actor's own numbers are added to those of its template."""
    items = objects_at(actor, "items")
    template = next((item for item in items if _type(item) == "template"), {})

    def total(path: str) -> int:
        own = number_at(
            actor, *(f"system.{path}{end}" for end in ((".max",) if path in ("injuries", "armor") else (".value", "")))
        )
        return own + number_at(template, f"system.{path}")

    notes = {
        "Drive": _text(fitting, "Drive", text_at(actor, "system.drive")),
        "Initiative": str(total("initiative") or ""),
    }
    for pool in _POOLS:
        listed = ", ".join(each for each in list_at(actor, f"system.pools.{pool}.categories") if isinstance(each, str))
        notes[f"{pool.title()} pool"] = listed or text_at(actor, f"system.pools.{pool}.categories")
    notes |= {text_at(item, "name"): _description(fitting, item) or "Yes" for item in items if item is not template}
    figures = {"defense": "defense", "integrity": "integrity", "injury_boxes": "injuries", "armour": "armor"}
    fitting.adversary(
        [total(f"pools.{pool}") for pool in _POOLS], {name: total(figures[name]) for name in figures}, notes
    )
    fitting.sheet.fields["concept"] = fitting.phrase("Template", text_at(template, "name"))
    for each in objects_at(actor, "system.enhancements"):
        if (value := number_at(each, "value")) > 0:
            name = text_at(each, "action") or "Enhancement"
            # One with no Skill would apply to every roll, so it is given its own name as one.
            fitting.add("enhancements", name, value=fitting.number(name, value, 1, 10), skill=name[:NAME_LENGTH])
