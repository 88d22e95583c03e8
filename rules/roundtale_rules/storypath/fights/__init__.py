"""Fights, and what they leave behind: harm and statuses."""
