"""Validates a webhook's address. It is rebuilt from the checked parts, so no parser can read it another way."""

import re
from collections.abc import Collection

from roundtale_rules.core import Refused

_DISCORD = re.compile(r"(?:(?:ptb|canary|www)\.)?discord(?:app)?\.com(?::443)?")
_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>[a-z0-9.-]+|\[[0-9a-f:]+\])(?P<port>:\d{1,5})?"
    r"(?P<path>(?:/[\w.~%-]*)*)(?:\?(?P<query>[\w=&%.-]*))?",
    re.ASCII | re.IGNORECASE,
)
_WEBHOOK = re.compile(r"/api(?:/v\d+)?/webhooks/(\d{1,24}/[\w-]{1,200})/?", re.ASCII)
_THREAD = re.compile(r"(?:^|&)(thread_id=\d{1,24})(?:&|$)")
_WHERE = "In Discord, open the channel's settings, then Integrations, Webhooks, and Copy Webhook URL."


def checked_address(given: str, other_hosts: Collection[str]) -> str:
    """`other_hosts` are the operator's, each `host` or `host:port`. A refusal never repeats the secret part."""
    parts = _ADDRESS.fullmatch(given.strip().strip("<>\"'"))
    if parts is None:
        raise Refused("bad_webhook", f"That is not the address of a webhook. {_WHERE}")
    scheme, host = parts["scheme"].lower(), parts["host"].lower()
    place = host + (parts["port"] or "")
    thread = _THREAD.search(parts["query"] or "")
    query = f"?{thread[1]}" if thread else ""
    if _DISCORD.fullmatch(place):
        webhook = _WEBHOOK.fullmatch(parts["path"])
        if webhook is None:
            raise Refused("bad_webhook", f"That is a Discord link, but not a webhook. {_WHERE}")
        # The version is pinned, as older ones give their waits in milliseconds.
        return f"https://discord.com/api/v10/webhooks/{webhook[1]}{query}"
    usual_port = ":443" if scheme == "https" else ":80"
    if {host, host + (parts["port"] or usual_port)}.isdisjoint(other.lower() for other in other_hosts):
        raise Refused("bad_webhook", f"This server posts only to Discord, not to {place:.80}. {_WHERE}")
    return f"{scheme}://{place}{parts['path'].rstrip('/')}{query}"
