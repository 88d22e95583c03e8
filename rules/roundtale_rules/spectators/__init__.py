"""What spectators touch: their page, polls, cheers and suggestions, and the links that work the show from outside."""
