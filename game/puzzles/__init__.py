"""Puzzles: the daily ones, and those that a link holds. Each game gives its own `Puzzles`."""
