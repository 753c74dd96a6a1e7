import ast

from game.app.archives import archive_of
from game.sitebuild.files import PACKAGE, ROOT

NEVER_SENT = ("game/cli/", "game/sitebuild/", "game/compat/")


def comes_later(path):
    return bool(archive_of(path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")))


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
    packages = {path.replace("/__init__", "") for path in paths}
    assert [each for each in imports if each[1] in packages and comes_later(each[1])] == []
