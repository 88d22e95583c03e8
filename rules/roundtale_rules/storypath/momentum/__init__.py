"""The Momentum pool, what it buys, and its reset at the start of a game session."""
