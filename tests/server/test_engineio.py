"""What realtime/driver.py assumes of the libraries' internals. An upgrade that changes any of it fails here."""

import re
from inspect import getsource, signature

import socketio
from engineio.async_drivers.aiohttp import WebSocket

from roundtale_server.realtime.driver import Driver
from support.processes import ROOT


def methods(cls):
    return {name: len(signature(value).parameters) for name, value in vars(cls).items() if callable(value)}


def test_the_driver_has_the_methods_of_the_class_that_it_replaces():
    assert socketio.AsyncServer(async_mode="aiohttp").eio._async["websocket"] is WebSocket
    assert methods(WebSocket).items() <= methods(Driver).items()
    assert "environ['aiohttp.request']" in getsource(WebSocket)
    assert list(vars(socketio.exceptions.ConnectionRefusedError())) == ["error_args"]


def test_no_other_module_uses_the_internals():
    internals = re.compile(r"\.eio\b|error_args|aiohttp\.request|(import|from) engineio")
    users = [file.name for file in (ROOT / "server").rglob("*.py") if internals.search(file.read_text("utf-8"))]
    assert users == ["driver.py"]
