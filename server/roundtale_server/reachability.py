"""Who can reach this server, and by which address."""

import socket
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

from .settings import Settings

Reachability = Literal["computer", "network", "anyone"]
ALL_INTERFACES = ("0.0.0.0", "::")


def host_in(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def reachability_of(host: str) -> Reachability:
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "computer"
        return (
            "network" if "." not in host or host.endswith((".local", ".lan", ".home.arpa", ".internal")) else "anyone"
        )
    return "computer" if address.is_loopback or address.is_unspecified else "anyone" if address.is_global else "network"


def lan_address() -> str | None:
    """This computer's address on its network. Connecting a UDP socket only picks a route: nothing is sent."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_address(settings: Settings, port: int) -> str:
    """The address for programs on this computer."""
    return http_url("127.0.0.1" if settings.host in ALL_INTERFACES else settings.host, port)


def widest_address(settings: Settings, port: int) -> tuple[str, Reachability]:
    """The address to hand to friends, and who can use it."""
    if settings.public_url:
        return settings.public_url, reachability_of(host_in(settings.public_url))
    host = (lan_address() or "127.0.0.1") if settings.host in ALL_INTERFACES else settings.host
    return http_url(host, port), reachability_of(host)
