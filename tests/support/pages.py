"""Writing and reading the binder's pages at a `PlayTable`."""


def write(player, kind, title, text="", **fields):
    return player("page.create", kind=kind, title=title, text=text, **fields)["page"]


def _walk(content):
    for node in content:
        if isinstance(node, dict):
            yield node
            yield from _walk(node.get("children", ()))


def nodes(player, page, tag=None):
    return [node for node in _walk(player.ask("page.read", page=page)["nodes"]) if tag in (None, node["tag"])]


def buttons(player, page):
    return [button for node in nodes(player, page) for button in node.get("buttons", ())]
