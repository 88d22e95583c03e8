"""What is in play: cards, clocks, tokens, turns, the spotlight and the safety tools."""
