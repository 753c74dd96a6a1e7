"""Practice: one pupil and a whole list, as a card game (C11)."""
