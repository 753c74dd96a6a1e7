"""Reads word lists (`reader`) and class rolls (`rolls`) in whatever form a teacher has them.

1. Bytes become text, or a sheet's cells: `formats`, `document`, `workbook`.
2. Text becomes rows of cells: `reshaping` gives each entry a line, and `splitting` cuts the lines.
   Our own files (`exact`) and Anki's (`anki`) need no guessing.
3. Rows become lists: `outline` finds their headings and sets titles and notes aside, `running` and
   `mending` give each entry a row, and `tables` reads the headings over the columns.
4. A list's rows become entries: `columns`, `notation`, `entries`.

A roll shares the first two steps and `columns`. Every word that the reader knows is in
`vocabulary`, and the thresholds that several steps share are in `measures`.
"""
