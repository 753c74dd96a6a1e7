"""The screens and dialogs around the tables: the lobby, set-up, saved games and sharing."""
