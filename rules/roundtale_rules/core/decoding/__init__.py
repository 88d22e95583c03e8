"""Reads JSON from outside, and says in plain words what is wrong with it."""
