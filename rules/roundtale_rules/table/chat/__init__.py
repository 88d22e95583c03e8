"""Chat, its slash commands, whispers and free rolls."""
