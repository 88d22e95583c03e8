"""What has happened: sessions, history, the recap and the archive."""
