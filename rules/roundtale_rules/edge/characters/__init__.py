"""Characters, the setting and Tag dice."""
