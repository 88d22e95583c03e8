"""Files made from a room."""
