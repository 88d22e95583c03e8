"""Describes today's public API as plain JSON: schemas, routes, flags, error codes and exports."""

import inspect
import re

import click
from msgspec import json

import roundtale_rules
import roundtale_server
from roundtale_rules import LocalTable, Refused, ScriptedDice
from roundtale_rules.games import GAMES
from roundtale_server import Settings, create_app
from roundtale_server.cli import main
from roundtale_server.schema import json_schema
from roundtale_server.web.errors import _STATUS
from support.playtable import plain
from support.processes import ROOT

_LITERAL = (str, int, float, tuple, type(None))


def surface():
    definitions = {name: without_descriptions(json_schema(game)["$defs"]) for name, game in GAMES.items()}
    first, *others = definitions.values()
    shared = {name: schema for name, schema in first.items() if all(other.get(name) == schema for other in others)}
    own = {game: {name: each[name] for name in each.keys() - shared.keys()} for game, each in definitions.items()}
    return plain(
        {
            "schemas": {"*": shared, **own},
            "routes": _routes(),
            "commands": dict(_commands(main, "roundtale")),
            "errors": _errors(),
            "exports": dict(_exports()),
        }
    )


def without_descriptions(definitions):
    def stripped(schema):
        if isinstance(schema, list):
            return [*map(stripped, schema)]
        if not isinstance(schema, dict):
            return schema
        words = ("title", "description", "discriminator")
        return {
            key: value
            if key == "default"
            else without_descriptions(value)
            if key in ("properties", "$defs")
            else stripped(value)
            for key, value in schema.items()
            if key not in words
        }

    return {name: stripped(schema) for name, schema in definitions.items()}


def route_name(method, pattern):
    """Leaves out the names of placeholders, which no client depends on."""
    return f"{method} {re.sub(r'{[^}]*}', '{}', pattern)}"


def _routes():
    """Each with the schema of its JSON body."""
    routes = {}
    for route in create_app(Settings()).router.routes():
        if route.method != "HEAD" and not route.resource.canonical.startswith("/assets"):
            kind = _body_type(route.handler) if inspect.isfunction(route.handler) else None
            schema = kind and without_descriptions({"": json.schema(kind)})[""]
            routes[route_name(route.method, route.resource.canonical)] = schema
    return routes


def _body_type(handler):
    """The struct that a handler, or a private function that it calls, passes to `body`."""
    names = handler.__globals__ | inspect.getclosurevars(handler).nonlocals
    if found := re.search(r"\bbody\(request, (\w+)\)", inspect.getsource(handler)):
        return names[found[1]]
    called = (names.get(name) for name in handler.__code__.co_names if name.startswith("_"))
    return next(filter(None, (_body_type(each) for each in called if inspect.isfunction(each))), None)


def _commands(command, path):
    options = [each for each in command.params if isinstance(each, click.Option)]
    arguments = [_parameter(each) for each in command.params if each not in options]
    yield path, {"arguments": arguments, "needs": [option.opts[0] for option in options if option.required]}
    for option in options:
        for flag in (*option.opts, *option.secondary_opts):
            yield f"{path} {flag}", _parameter(option)
    for name, member in getattr(command, "commands", {}).items():
        yield from _commands(member, f"{path} {name}")


def _parameter(parameter):
    kind = parameter.type
    facts = {
        "type": kind.name.removesuffix(" range"),
        "required": parameter.required,
        "variable": parameter.envvar,
        "many": parameter.multiple or parameter.nargs != 1,
        "default": parameter.default if isinstance(parameter.default, _LITERAL) else None,
        "enum": sorted(getattr(kind, "choices", ())),
        "minimum": getattr(kind, "min", None),
        "maximum": getattr(kind, "max", None),
    }
    return {name: fact for name, fact in facts.items() if fact is not None and fact is not False and fact != []}


def _errors():
    """The documented codes that the code can still give, each with its status over HTTP."""
    manual = (ROOT / "docs/protocol.md").read_text(encoding="utf-8").partition("## Error codes")[2]
    documented = {code for row in re.findall(r"^\|([^|]*)", manual, re.MULTILINE) for code in row.split("`")[1::2]}
    files = (path for top in ("rules", "server") for path in (ROOT / top).rglob("*.py"))
    source = re.sub(r'"\w+": \d+,', "", "".join(path.read_text(encoding="utf-8") for path in files))
    given = set(re.findall(r'"(\w+)"', source))
    table = LocalTable("free", ScriptedDice())
    for send in (table.command, table.query):
        try:
            send(table.gm, "no.such")
        except Refused as refusal:
            given.add(refusal.code)
    return {code: _STATUS.get(code, 400) for code in documented & given}


def _exports():
    """A callable is its parameters; any other attribute is null."""
    samples = {LocalTable: LocalTable("free", ScriptedDice()), Refused: Refused("", ""), Settings: Settings()}
    for package in (roundtale_rules, roundtale_server):
        for name in package.__all__:
            export, path = getattr(package, name), f"{package.__name__}.{name}"
            yield path, None if getattr(export, "_is_protocol", False) else signature(export)
            if inspect.isclass(export):
                members = vars(export) | (vars(samples[export]) if export in samples else {})
                for member, value in members.items():
                    if not member.startswith("_"):
                        yield f"{path}.{member}", signature(value) if inspect.isfunction(value) else None


def signature(function):
    """Each parameter's name, kind and default. A default is null if there is none."""

    def default(value):
        return None if value is inspect.Parameter.empty else repr(value) if isinstance(value, _LITERAL) else "..."

    parameters = inspect.signature(function).parameters.values()
    return [[each.name, each.kind.name.lower(), default(each.default)] for each in parameters if each.name != "self"]
