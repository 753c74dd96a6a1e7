"""The credits page, with the licence of everything that the site ships."""

import json
from collections.abc import Iterable
from importlib import metadata
from typing import Any

from game.app.screen import TITLE
from game.core.messages import msg
from game.sitebuild.document import document
from game.sitebuild.files import CACHE, NODE_MODULES, ROOT
from game.sitebuild.library import CLDR
from game.sitebuild.runtime import BUNDLED_LIBRARIES
from game.sitebuild.worddata import Credit
from game.sitebuild.worddata import credits as word_credits
from game.widgets.html import Element, a, details, h1, h2, header, main, p, pre, section, summary

PYSCRIPT = "@pyscript/core"
SHIPPED_PACKAGES = (
    "idiomorph",
    "idb-keyval",
    "xz-decompress",
    "qr-scanner",
    "u8-mqtt-packet",
    "workbox-precaching",
    "@noble/ciphers",
    "@noble/curves",
    "@noble/hashes",
    "@fontsource/fraunces",
    "@fontsource/nunito",
    "@fontsource/rubik",
)
QR_DECODER = Credit("jsqr-es6", "", "Apache-2.0", "")  # not a message
"""qr-scanner comes ready bundled with this fork of jsQR."""
PYODIDE_CHANGES = msg(
    "This site renames Pyodide's .mjs files to .js, and splits its WebAssembly in two, and ships "
    "its Python modules and Python's own compiled, "
    "without their docstrings, and cut down to what is in use."
)
COMMON_WORDS = (  # not a message
    (
        "Edward W. Dolch's word list",
        "no licence stated",
        "https://www.greatschools.org/gk/articles/prek-3rd-grade-dolch-sight-words-nouns/",
    ),
    ("Edward Fry's Instant Words", "no licence stated", "https://github.com/dragthor/learning"),
    (
        "English Appendix 1: Spelling, Department for Education",
        "contains public sector information licensed under the Open Government Licence v3.0",
        "https://www.nationalarchives.gov.uk/doc/open-government-licence/version/3/",
    ),
)
PYTHON_LICENCES = "https://docs.python.org/3/license.html"
EMSCRIPTEN = "https://github.com/emscripten-core/emscripten"
# Pyodide's package has no licence file, for itself or for what is compiled into it.
PYODIDE_PARTS = (  # not a message
    ("Pyodide", "MPL-2.0", "https://github.com/pyodide/pyodide"),
    ("hiwire", "MPL-2.0", "https://github.com/pyodide/hiwire"),
    ("CPython, and the code that it incorporates", "Python-2.0 and others", PYTHON_LICENCES),
    ("Expat", "MIT", PYTHON_LICENCES),
    ("libffi", "MIT", PYTHON_LICENCES),
    ("libmpdec", "BSD-2-Clause", PYTHON_LICENCES),
    ("mimalloc", "MIT", PYTHON_LICENCES),
    ("zlib", "Zlib", PYTHON_LICENCES),
    ("HACL*", "MIT", "https://github.com/python/cpython/tree/main/Modules/_hacl"),
    ("bzip2", "bzip2-1.0.6", "https://github.com/emscripten-ports/bzip2"),
    ("liblzma", "public domain", "https://github.com/xz-mirror/xz"),
    ("SQLite", "public domain", "https://www.sqlite.org/copyright.html"),
    ("Zstandard", "BSD-3-Clause", "https://github.com/facebook/zstd"),
    ("Emscripten", "MIT or NCSA", EMSCRIPTEN),
    ("musl", "MIT", f"{EMSCRIPTEN}/tree/main/system/lib/libc/musl"),
    ("dlmalloc", "CC0-1.0", f"{EMSCRIPTEN}/blob/main/system/lib/dlmalloc.c"),
    ("MiniLZ4", "MIT", f"{EMSCRIPTEN}/blob/main/third_party/mini-lz4.js"),
    ("LLVM's runtime libraries", "Apache-2.0 with LLVM-exception", "https://llvm.org/LICENSE.txt"),
    ("StackFrame", "MIT", "https://github.com/stacktracejs/stackframe"),
    ("error-stack-parser", "MIT", "https://github.com/stacktracejs/error-stack-parser"),
)


def credits_page(app_folder: str) -> str:
    libraries = [
        *map(_npm_credit, _with_dependencies(SHIPPED_PACKAGES)),
        QR_DECODER,
        *map(_python_credit, BUNDLED_LIBRARIES),
    ]
    page = main(class_="page")[
        header(class_="masthead")[h1[msg("Credits")], p[a(href="./")[msg("Back to the lobby")]]],
        section(class_="paper")[
            h2[msg("The games")],
            p[
                msg(
                    "Card Parlor is unofficial. The games belong to their designers and "
                    "publishers; the cards, the wording of the rules and the code are ours. "
                    "Word Rummy is by Henry Turkel (1948), and Names or Stuff? by Mike Petty "
                    "(2002). "
                    "Our own word lists are model-labelled."
                )
            ],
            _entry(Credit(TITLE, "", "MIT", (ROOT / "LICENSE").read_text(encoding="utf-8"))),
        ],
        _section(msg("Words"), [*word_credits(NODE_MODULES, CACHE), _npm_credit(CLDR)]),
        section(class_="paper")[h2[msg("Common words")], (_linked(*each) for each in COMMON_WORDS)],
        _section(msg("Built with"), libraries),
        _section(msg("PyScript, and what it bundles"), _pyscript_credits()),
        section(class_="paper")[
            h2[
                msg(
                    "Pyodide {version}, and what it bundles", version=_package("pyodide")["version"]
                )
            ],
            p[PYODIDE_CHANGES],
            (_linked(*part) for part in PYODIDE_PARTS),
        ],
    ]
    return document(msg("Credits"), app_folder, "style.css", page)


def _section(title: str, credits: Iterable[Credit]) -> Element:
    return section(class_="paper")[h2[title], map(_entry, credits)]


def _entry(credit: Credit) -> Element:
    name = f"{credit.package} {credit.version}".strip()
    if credit.licence_text:
        return details(translate="no", dir="ltr")[
            summary[f"{name} ({credit.licence})"], pre[credit.licence_text]
        ]
    # A few npm packages have no licence file.
    return _linked(name, credit.licence, f"https://www.npmjs.com/package/{credit.package}")


def _linked(name: str, licence: str, url: str) -> Element:
    return p(translate="no", dir="ltr")[a(href=url)[name], f" ({licence})"]


def _pyscript_credits() -> list[Credit]:
    pyscript, *bundled = map(_npm_credit, _with_dependencies([PYSCRIPT]))
    return [pyscript, *sorted(bundled)]


def _with_dependencies(names: Iterable[str]) -> list[str]:
    found = list(names)
    for name in found:
        found += [each for each in _package(name).get("dependencies", ()) if each not in found]
    return found


def _package(name: str) -> Any:
    return json.loads((NODE_MODULES / name / "package.json").read_bytes())


def _npm_credit(name: str) -> Credit:
    package = _package(name)
    files = sorted((NODE_MODULES / name).glob("[Ll][Ii][Cc]*"))  # not a message
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    return Credit(name, package["version"], package["license"], text)


def _python_credit(name: str) -> Credit:
    package = metadata.distribution(name)
    files = [file for file in package.files or () if file.name.startswith(("LICENSE", "LICENCE"))]
    # A package may name its licence in any of three places.
    named = [  # not a message
        *package.metadata.get_all("License-Expression", []),
        *package.metadata.get_all("License", []),
        *(
            classifier.rpartition(" :: ")[2]
            for classifier in package.metadata.get_all("Classifier", [])
            if classifier.startswith("License ::")
        ),
    ]
    return Credit(name, package.version, named[0], "\n".join(f.read_text("utf-8") for f in files))
