"""Applies the protocol's patches, as a client written from its description would."""

REMOVED = object()


def apply_patch(value, patch):
    match patch:
        case []:
            return REMOVED
        case [new]:
            return new
        case [start, removed, added]:
            return value[:start] + added + value[start + removed :]
    if isinstance(value, list):
        return [apply_patch(item, patch[str(at)]) if str(at) in patch else item for at, item in enumerate(value)]
    patched = value | {key: apply_patch(value.get(key), part) for key, part in patch.items()}
    return {key: item for key, item in patched.items() if item is not REMOVED}


def apply_update(documents, update):
    """The documents after an `update`, with or without patches."""
    kept = {key: document for key, document in documents.items() if key not in update.get("drop", ())}
    assert len(kept) == len(documents) - len(update.get("drop", ()))
    return apply_patch(kept | update.get("put", {}), update.get("patch", {}))
