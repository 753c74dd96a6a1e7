import ast

from game.sitebuild.bytecode import FOR_EVERY_TABLE, OURS_ON_FIRST_USE
from game.sitebuild.files import PACKAGE, ROOT

LATER = tuple(folder for folders in OURS_ON_FIRST_USE.values() for folder in folders)
NEVER_SENT = ("game/cli/", "game/sitebuild/", "game/compat/")


def comes_later(path):
    return path.startswith(LATER) and path not in FOR_EVERY_TABLE


def test_nothing_that_starts_the_page_imports_what_is_fetched_later():
    paths = {path.relative_to(ROOT).as_posix() for path in PACKAGE.rglob("*.py")}
    early = [path for path in paths if not (comes_later(path) or path.startswith(NEVER_SENT))]
    imports = [
        (path, f"{module.replace('.', '/')}.py")
        for path in early
        for node in ast.parse((ROOT / path).read_bytes()).body
        if isinstance(node, ast.ImportFrom) and node.module
        for module in (node.module, *(f"{node.module}.{each.name}" for each in node.names))
    ]
    assert len(imports) > 1000
    assert [each for each in imports if each[1] in paths and comes_later(each[1])] == []
