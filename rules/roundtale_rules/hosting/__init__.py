"""Who and what may connect to a room: the door, keys, TVs, the webhook and uploads."""
