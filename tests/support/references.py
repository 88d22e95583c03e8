"""Finds ids in documents by their values, to check what each type declares that it refers to."""

from msgspec import json

from roundtale_rules.core import Item


def _texts(value, path=()):
    if isinstance(value, dict):
        for name, member in value.items():
            yield from _texts(member, (*path, name))
    elif isinstance(value, list):
        for member in value:
            yield from _texts(member, path)
    elif isinstance(value, str):
        yield ".".join(path), value


def undeclared_references(room):
    """Each field that holds the id of a document, of a type that its spec does not give for it."""
    specs, by_id, found = room.game.specs, {}, set()
    for item in room.documents.values():
        # A portrait, for one, borrows its subject's id.
        spec = specs[type(item)]
        if isinstance(item, Item) and not any("id" in paths for paths in (spec.remembers, *spec.refers_to.values())):
            by_id[item.id] = item
    for document in room.documents.values():
        spec = specs[type(document)]
        for path, value in _texts(json.decode(json.encode(document))):
            target = by_id.get(value, document)
            if target is document or any(f"{path}.".startswith(f"{each}.") for each in spec.remembers):
                continue
            if not any(isinstance(target, kind) and path in paths for kind, paths in spec.refers_to.items()):
                found.add(f"{spec.tag}.{path} names a {specs[type(target)].tag}")
    return found
