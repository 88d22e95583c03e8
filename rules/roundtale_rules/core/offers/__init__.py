"""Offers, and the cache that keeps them current."""
