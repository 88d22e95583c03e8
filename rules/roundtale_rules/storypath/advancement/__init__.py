"""Between game sessions: earning experience, and spending it."""
