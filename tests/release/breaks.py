"""Which differences between a release's surface and today's would break a program. Additions do not."""

_SENT = ("command", "query", "client_signal")
_RECEIVED = ("view", "update", "offers", "error", "signal", "answer", "Document", "Entry")
_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_TYPES = {str: "string", int: "integer", bool: "boolean", float: "number", type(None): "null"}
_POSITIONAL = ("positional_only", "positional_or_keyword")


def breaks(old, new):
    """Describes each breaking change from `old` to `new`."""
    found = []
    for game in old["schemas"].keys() - {"*"}:
        if game not in new["schemas"]:
            found.append(f"the game {game} is gone")
            continue
        before, after = (each["schemas"]["*"] | each["schemas"][game] for each in (old, new))
        for event in (*_SENT, *_RECEIVED):
            found += _Schemas(before, after, event in _SENT).compare(before[event], after.get(event), event)
    for part, compare in {"routes": _route, "commands": _flag, "errors": _status, "exports": _signature}.items():
        for name, was in old[part].items():
            found += compare(was, new[part][name], name) if name in new[part] else [f"{name} is gone"]
    # A program's own `Dice` class lacks any method that is added later.
    added = new["exports"].keys() - old["exports"].keys()
    found += [f"{name} is newly required" for name in added if name.startswith("roundtale_rules.Dice.")]
    return sorted(set(found))


def losses(old, new, place):
    """Where `new` lacks or differs from something in `old`. An object may have gained fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            yield from losses(value, new[name], f"{place}.{name}") if name in new else [f"{place}.{name} is gone"]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{place}[{at}]")
    elif old != new:
        yield f"{place} was {old!r:.80}, and is {new!r:.80}"


class _Schemas:
    """Follows references, so a struct's own name is free to change. `sent` means by the client."""

    def __init__(self, old, new, sent):
        self.old, self.new, self.sent = old, new, sent
        self._open = set()

    def compare(self, old, new, place):
        if new is None:
            return [f"{place} is gone"]
        # A struct may hold others of its own kind.
        if (pair := (id(old), id(new))) in self._open:
            return []
        self._open.add(pair)
        found = self._differences(old, new, place)
        self._open.remove(pair)
        return found

    def _differences(self, old, new, place):
        before, after, found = _options(old, self.old), _options(new, self.new), []
        for option in before:
            at = f"{place}({tag})" if (tag := _tag(option)) else place
            fitting = [each for each in after if _tag(each) == tag and self._compatible(option, each)]
            if fitting:
                found += min((list(self._option(option, each, at)) for each in fitting), key=len)
            else:
                found.append(f"{at} is gone" if tag else f"{at} is no longer {_type(option)}")
        if not self.sent:
            added = [each for each in after if not any(_within(each, option) for option in before)]
            found += [f"{place} can now be {_type(each)}" for each in added]
        return found

    def _compatible(self, old, new):
        return _within(old, new) if self.sent else _within(new, old)

    def _option(self, old, new, place):
        yield from _lost_values(old, new, place)
        if self.sent:
            yield from _tightened(old, new, place)
            for name in set(new.get("required", ())) - set(old.get("required", ())):
                yield f"{place}.{name} is newly required"
        for name, field in old.get("properties", {}).items():
            now = new.get("properties", {}).get(name)
            yield from self.compare(field, now, f"{place}.{name}")
            if self.sent and now is not None and "default" in field:
                yield from losses(field["default"], now.get("default"), f"the default of {place}.{name}")
        for members in ("items", "additionalProperties", "propertyNames"):
            was, now = old.get(members, {}), new.get(members, {})
            if now is False and was is not False and self.sent:
                yield f"{place} refuses what it used to ignore"
            elif isinstance(was, dict) and isinstance(now, dict) and (was or now):
                yield from self.compare(was, now, f"{place}[]")
        places = new.get("prefixItems", [])
        for at, member in enumerate(old.get("prefixItems", ())):
            yield from self.compare(member, places[at] if at < len(places) else None, f"{place}[{at}]")


def _options(schema, definitions):
    if "$ref" in schema:
        return _options(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return [option for member in schema["anyOf"] for option in _options(member, definitions)]
    return [schema]


def _tag(option):
    """A tagged struct's first field has one possible value."""
    values = next(iter(option.get("properties", {}).values()), {}).get("enum", ())
    return values[0] if len(values) == 1 else None


def _type(option):
    return option.get("type") or (_TYPES[type(option["enum"][0])] if "enum" in option else "anything")


def _within(narrow, wide):
    return _type(wide) in (_type(narrow), "anything") or (_type(narrow), _type(wide)) == ("integer", "number")


def _lost_values(old, new, place):
    if "enum" in new:
        yield from (f"{place} can no longer be {value!r}" for value in old.get("enum", ()) if value not in new["enum"])


def _tightened(old, new, place):
    for bound in new.keys() & {*_LOWER_BOUNDS, *_UPPER_BOUNDS}:
        if bound not in old or (new[bound] > old[bound] if bound in _LOWER_BOUNDS else new[bound] < old[bound]):
            yield f"{place} has a tighter {bound}"
    if ("enum" in new and "enum" not in old) or new.get("pattern") not in (None, old.get("pattern")):
        yield f"{place} takes fewer values"


def _route(old, new, name):
    if old and new:
        return _Schemas(old["$defs"], new["$defs"], sent=True).compare(old, new, name)
    needed = new and any(option.get("required") for option in _options(new, new["$defs"]))
    return [f"{name} takes another body"] if old or needed else []


def _flag(old, new, name):
    if "arguments" in old:
        before, after = old["arguments"], new["arguments"]
        if len(after) < len(before) or any(each.get("required") for each in after[len(before) :]):
            yield f"{name} takes other arguments"
        for at, pair in enumerate(zip(before, after, strict=False), 1):
            yield from _flag(*pair, f"argument {at} of {name}")
        yield from (f"{name} {flag} is newly required" for flag in set(new["needs"]) - set(old["needs"]))
        return
    yield from losses({fact: old[fact] for fact in old.keys() & {"type", "variable", "many", "default"}}, new, name)
    yield from _lost_values(old, new, name)
    yield from _tightened(old, new, name)
    if new.get("required") and not old.get("required"):
        yield f"{name} is newly required"


def _status(old, new, code):
    return losses(old, new, f"the status of {code}")


def _signature(old, new, name):
    if old is None or new is None:
        yield from [] if old == new else [f"{name} is another kind of thing"]
        return
    matched = set()
    for at, (parameter, kind, default) in enumerate(old):
        fits = [
            place
            for place, (now, its_kind, _) in enumerate(new)
            if its_kind in (kind, "positional_or_keyword" if kind.endswith("_only") else kind)
            and (place == at or kind not in _POSITIONAL)
            and (now == parameter or "keyword" not in kind or kind == "var_keyword")
        ]
        matched.update(fits)
        if not fits:
            yield f"{name} no longer takes {parameter} as it did"
        elif default is not None and new[fits[0]][2] != default:
            yield f"{name} has another default for {parameter}"
    for place, (parameter, kind, default) in enumerate(new):
        if place not in matched and default is None and not kind.startswith("var_"):
            yield f"{name} newly requires {parameter}"
