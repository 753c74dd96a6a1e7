"""Reads word lists (`reader`) and class rolls (`rolls`) in whatever form a teacher has them.

A file becomes text or cells (`formats`, `document`, `workbook`), then rows under the headings of
its lists (`layout`, `outline`, `splitting`), then entries (`table`, `taking`).
"""
