"""Reads a teacher's word list, however it was typed or saved."""
