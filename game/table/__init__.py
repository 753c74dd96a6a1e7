"""The screen that every game is played on."""
