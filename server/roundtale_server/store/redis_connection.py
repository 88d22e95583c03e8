"""Connections to Redis or a Redis Cluster, with short timeouts and no automatic retries."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import quote, urlsplit

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError

from .protocol import StoreError

FAILURES = (RedisError, RedisClusterException, OSError)
_SCHEMES = ("redis", "rediss", "redis+cluster", "rediss+cluster")
# Well inside the time after which a silent socket counts as dead.
_TIMEOUT_SECONDS = 3
_HOST = r"(\[[^]/]+\]|[\w.-]+)(:\d+)?"
_WELL_FORMED = re.compile(rf"([^/?#\[\]]*@)?{_HOST}(,{_HOST})*(/\d*)?(\?\w+=.*)?")


def _options() -> dict[str, Any]:
    # No retries of the client's own: only the caller knows whether a write is safe to repeat.
    return {
        "socket_timeout": _TIMEOUT_SECONDS,
        "socket_connect_timeout": _TIMEOUT_SECONDS,
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }


def escape_login(url: str) -> str:
    """People paste passwords unescaped, and a `/`, `#` or `?` in one would be parsed as the end of the host."""
    scheme, separator, rest = url.partition("://")
    login, at, place = rest.rpartition("@")
    return url if _WELL_FORMED.fullmatch(rest) else f"{scheme}{separator}{quote(login, safe=':%')}{at}{place}"


def without_password(url: str) -> str:
    """`url` must have its login escaped."""
    scheme, _, rest = url.partition("://")
    return f"{scheme}://{rest.partition('?')[0].rpartition('@')[2]}"


def connect(url: str) -> Redis | RedisCluster:
    scheme = url.partition("://")[0]
    if scheme not in _SCHEMES:
        raise StoreError(f"A Redis address starts with one of: {', '.join(f'{known}://' for known in _SCHEMES)}.")
    try:
        if scheme.endswith("+cluster"):
            return _connect_to_cluster(url)
        return Redis.from_pool(
            BlockingConnectionPool.from_url(url, max_connections=32, timeout=_TIMEOUT_SECONDS, **_options())
        )
    except (ValueError, TypeError, *FAILURES):
        # The cause quotes the part that it cannot read, which may be the password.
        raise StoreError(f"That is not a Redis address. Write it as {scheme}://:PASSWORD@HOST:PORT.") from None


def _connect_to_cluster(url: str) -> RedisCluster:
    """The address may name several nodes, with commas between, so that a server can start while one is down."""
    first, *others = urlsplit(url).netloc.rpartition("@")[2].split(",")
    seeds = [ClusterNode(seed.hostname or "", seed.port or 6379) for seed in (urlsplit(f"//{it}") for it in others)]
    return RedisCluster.from_url(_at_node(url, first), startup_nodes=seeds, max_connections=2**14, **_options())


def _at_node(url: str, node: str) -> str:
    parts = urlsplit(url)
    login = "".join(parts.netloc.rpartition("@")[:2])
    return parts._replace(scheme=parts.scheme.removesuffix("+cluster"), netloc=login + node).geturl()


def connect_node(url: str, client: Redis | RedisCluster) -> Redis:
    """For listening. A cluster passes what is published to all of its nodes, so any one will do."""
    if isinstance(client, RedisCluster):
        node = client.get_random_node()
        url = _at_node(url, f"[{node.host}]:{node.port}" if ":" in node.host else f"{node.host}:{node.port}")
    return Redis.from_url(url, **_options())


def by_node(client: Redis | RedisCluster, keys: Iterable[Any]) -> list[list[int]]:
    """The keys' positions, grouped by the node that holds them. Empty where there is no cluster."""
    groups: dict[str, list[int]] = {}
    if isinstance(client, RedisCluster):
        for index, key in enumerate(keys):
            holders = client.nodes_manager.slots_cache.get(client.keyslot(key))
            groups.setdefault(holders[0].name if holders else "", []).append(index)
    return list(groups.values())


async def risky_settings(client: Any) -> list[str]:
    """Warnings about settings that can lose data. In a cluster, only one node is asked."""
    one = {"target_nodes": client.get_default_node()} if isinstance(client, RedisCluster) else {}
    try:
        info = await client.info(**one)
    except FAILURES:
        return ["Redis does not tell its settings. Check that it has appendonly yes and maxmemory-policy noeviction."]
    found = []
    if not info.get("aof_enabled", 1):
        found.append("Redis has appendonly off: if it crashes, recent play is lost. Set appendonly yes.")
    else:
        # Hosted services often switch CONFIG off.
        with suppress(*FAILURES):
            if (await client.config_get("appendfsync", **one)).get("appendfsync", "always") != "always":
                found.append("A power cut can lose the last moments of play in Redis. Set appendfsync always.")
    if info.get("maxmemory_policy", "noeviction") != "noeviction":
        found.append("Redis may evict rooms when its memory is full. Set maxmemory-policy noeviction.")
    return found
