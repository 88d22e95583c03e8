from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path


def default_data_dir() -> Path:
    return user_data_path("roundtale", appauthor=False)


@dataclass(kw_only=True)
class Settings:
    """What an operator can set. Each field is a flag of `roundtale serve`."""

    host: str = "127.0.0.1"
    port: int = 8080
    data_dir: Path = field(default_factory=default_data_dir)
    redis_url: str | None = field(default=None, repr=False)
    public_url: str | None = None
    """A tunnel fills this in once it is open."""
    rate_limits: bool = True
    trusted_proxies: tuple[str, ...] = ()
    """The addresses or networks whose X-Forwarded-For is believed."""
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    host_key: str | None = field(default=None, repr=False)
    webhook_hosts: tuple[str, ...] = ()
    """`host` or `host:port`: where webhooks may go beside Discord, over http too."""
