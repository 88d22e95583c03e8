"""Storypath in adventures, and its characters from other tabletops."""
