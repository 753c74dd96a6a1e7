import csv
import io

from game.app.effects import Download


def exported(teacher):
    file = [each for each in teacher.tap("csv").effects if isinstance(each, Download)][-1]
    return list(csv.DictReader(io.StringIO(file.text.lstrip("\ufeff"))))
