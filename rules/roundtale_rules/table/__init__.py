"""What players and the GM touch, in any game."""
