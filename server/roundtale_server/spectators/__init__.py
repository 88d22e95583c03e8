"""Serves spectators: one delayed view for all of them, and their ballots, counted without the room's lock."""
