"""TEMP"""


def merge_books(*args: object) -> None: ...
