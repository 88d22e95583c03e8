"""Prometheus metrics. They have a port of their own, so that no proxy for the game makes them public."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from roundtale_rules.core import Refused

from .rooms import Rooms


class _RoomsCollector(Collector):
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms

    def collect(self) -> Iterator[Metric]:
        held, runtime = self._rooms.held.values(), self._rooms.runtime
        cut_off = len(runtime.rooms_without_store)
        yield GaugeMetricFamily("roundtale_rooms", "Rooms in this server's memory.", len(held))
        yield GaugeMetricFamily("roundtale_rooms_cut_off", "Rooms for which the store is down.", cut_off)
        connections = GaugeMetricFamily("roundtale_connections", "Open connections.", labels=["role"])
        for role, number in Counter(reader.viewer.role for live in held for reader in live.connections).items():
            connections.add_metric([role], number)
        yield connections
        counters = runtime.counters
        yield CounterMetricFamily("roundtale_steps", "Commands accepted and stored.", counters.steps)
        yield CounterMetricFamily("roundtale_conflicts", "Commands decided again on a newer step.", counters.conflicts)
        yield CounterMetricFamily("roundtale_store_errors", "Failed tries to store a command.", counters.store_errors)
        refusals = CounterMetricFamily("roundtale_refusals", "Refused messages and requests.", labels=["code"])
        for code, number in counters.refusals.items():
            refusals.add_metric([code], number)
        yield refusals


@asynccontextmanager
async def serving_metrics(rooms: Rooms, host: str, port: int) -> AsyncIterator[None]:
    registry = CollectorRegistry()
    registry.register(_RoomsCollector(rooms))
    ProcessCollector(registry=registry)

    async def metrics(_request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/metrics", metrics)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise Refused("malformed", f"Cannot serve metrics on {host}, port {port}: {error}") from None
        yield
    finally:
        await runner.cleanup()
