"""Posts each room's public entries to its Discord webhook."""

from .address import checked_address
from .sender import webhook_senders

__all__ = ["checked_address", "webhook_senders"]
