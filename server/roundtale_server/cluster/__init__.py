"""What servers that share a Redis tell each other."""
