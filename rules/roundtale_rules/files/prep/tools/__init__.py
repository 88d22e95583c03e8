"""The JSON and HTML that other tabletops export."""
