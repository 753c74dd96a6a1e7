"""Card Parlor: the rules, bots and screens of its games."""
