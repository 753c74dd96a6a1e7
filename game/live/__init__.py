"""Play across devices: rooms, presence, and the messages between them. No I/O."""
