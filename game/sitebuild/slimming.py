"""Runs inside Pyodide: compiles a module without what a page has no use for."""

import ast
from types import CodeType

DEFERRED = {
    "pyodide/_package_loader.py": ("shutil", "tempfile", "zipfile"),
    "pyodide/common.py": ("shutil",),
    "html/__init__.py": ("html.entities",),
    "subprocess.py": ("locale",),
    "traceback.py": ("_colorize",),
    "urllib/parse.py": ("ipaddress",),
}
"""Every start imports these files, but no start calls on these imports of theirs."""
ONLY_FOR_DEFERRED = (
    *(module for modules in DEFERRED.values() for module in modules),
    *("random", "bisect", "bz2", "compression.zstd"),
)
PYODIDE = ("_pyodide/", "pyodide/")
Function = ast.FunctionDef | ast.AsyncFunctionDef


def compiled(path: str, source: bytes) -> CodeType:
    tree: ast.Module | None = None
    if path in DEFERRED or path.startswith(("game/", "htpy/", *PYODIDE)):
        tree = ast.parse(source)
        _defer_imports(tree, DEFERRED.get(path, ()))
        if not path.startswith("_pyodide/"):  # That one reads signatures.
            _drop_signatures(tree)
        if path.startswith(PYODIDE):
            _empty_docstrings(tree)
    # Pyodide reads its own docstrings as it starts, so they must be there.
    optimize = 1 if path.startswith(PYODIDE) else 2
    code = compile(tree or source, path, "exec", dont_inherit=True, optimize=optimize)
    return code if path.startswith("game/") else _without_lines(code)


def _defer_imports(tree: ast.Module, modules: tuple[str, ...]) -> None:
    """Moves each into the functions that use it, and drops any other statement that does."""
    for statement in [each for each in tree.body if _module_of(each) in modules]:
        assert isinstance(statement, ast.Import | ast.ImportFrom)
        names = {alias.asname or alias.name for alias in statement.names}
        tree.body.remove(statement)
        for node in list(ast.walk(tree)):
            if isinstance(node, Function) and _uses(node, names):
                node.body.insert(ast.get_docstring(node) is not None, statement)
        tree.body = [
            each
            for each in tree.body
            if isinstance(each, Function | ast.ClassDef) or not _uses(each, names)
        ]


def _module_of(statement: ast.stmt) -> str | None:
    match statement:
        case ast.Import([ast.alias(name)]) | ast.ImportFrom(str(name)):
            return name
    return None


def _uses(tree: ast.AST, names: set[str]) -> bool:
    return any(isinstance(node, ast.Name) and node.id in names for node in ast.walk(tree))


def _drop_signatures(tree: ast.Module) -> None:
    """Each annotated function would bring a second one, which only works its annotations out."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, Function):
            node.returns = None


def _empty_docstrings(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(text := node.value, ast.Constant):
            text.value = "" if isinstance(text.value, str) else text.value


def _without_lines(code: CodeType) -> CodeType:
    """A traceback then gives the first line of a library's function, and not the line within it."""
    units = len(code.co_code) // 2
    # An entry of CPython's location table: up to eight units, with no columns, on the same line.
    entries = (bytes((0xE8 + min(8, units - start) - 1, 0)) for start in range(0, units, 8))
    inner = (_without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=b"".join(entries), co_consts=tuple(inner))
