"""A challenge, from its opening to its conclusion."""
