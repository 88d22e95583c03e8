"""Seats, the characters they play, and their portraits."""
