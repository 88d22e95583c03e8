"""The story as Markdown or HTML."""
