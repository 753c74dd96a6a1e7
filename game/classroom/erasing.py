"""STOPGAP"""

from game.classroom.reports.corrections import erase_pupil

__all__ = ["erase_pupil"]
