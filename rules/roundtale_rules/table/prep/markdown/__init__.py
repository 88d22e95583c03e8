"""A page's Markdown: its GM's side, its links, its tree for a screen, and the rows of a random table."""
