"""What the games' decks, score cards and rule sheets are made of. It knows no game."""
