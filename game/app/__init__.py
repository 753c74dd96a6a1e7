"""What every screen stands on: actions, effects, the router, links and storage. No I/O."""
