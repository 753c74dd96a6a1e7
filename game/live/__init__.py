"""Play across devices: a session, and the table that it carries. No I/O."""
