"""Serves spectators: one delayed view for all of them, and their ballots, counted off the room's turn."""
