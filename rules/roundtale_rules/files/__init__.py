"""Backups and sheet files."""
