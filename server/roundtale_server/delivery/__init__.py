"""Who is connected to a room, and what each is sent."""
