"""STOPGAP"""

from game.app.storage.merging import as_backup

__all__ = ["as_backup"]
