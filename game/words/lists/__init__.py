"""A class list’s entries, and how an answer to one is marked."""
