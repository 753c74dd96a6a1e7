"""What the lobby knows of the daily puzzles: their days, ranks and streaks."""
