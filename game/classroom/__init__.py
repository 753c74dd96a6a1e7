"""The teachers' pages, and what a class adds to a table."""
