"""A room as its host and its guests see it."""
