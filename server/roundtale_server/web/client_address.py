"""Where a request comes from. Anyone can forge a forwarding header, so only a configured proxy's is trusted."""

from collections.abc import Sequence
from functools import cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from aiohttp import web

Address = IPv4Address | IPv6Address


def client_address(request: web.Request, proxies: Sequence[str]) -> Address | None:
    """Each proxy appends its caller's address, so the client is the last in the chain that is not a proxy."""
    trusted = [_network(proxy) for proxy in proxies]
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    address = _parsed(request.remote or "")
    while address and any(address in network for network in trusted) and hops and (hop := _parsed(hops.pop())):
        address = hop
    return address


def rate_limit_key(address: Address | None) -> str:
    """IPv6 addresses are grouped by /64, since one subscriber has a whole /64 to pick from."""
    return str(IPv6Network((int(address), 64), strict=False) if isinstance(address, IPv6Address) else address)


@cache
def _network(proxy: str) -> IPv4Network | IPv6Network:
    return ip_network(proxy, strict=False)


def _parsed(text: str) -> Address | None:
    text = text.strip()
    # Some proxies add the client's port.
    if text.startswith("[") or text.count(":") == 1:
        text = text.rpartition("]" if text.startswith("[") else ":")[0].lstrip("[")
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
