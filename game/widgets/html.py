"""Where HTML is imported from. These are htpy's elements, which write the same markup sooner.

Each attribute is written once rather than in every frame, and children straight away rather than
through a generator for each. Classes are given as a list or a tuple, not a dict.
"""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from types import GeneratorType
from typing import Any, Self

from htpy import Attribute, Element, Node, VoidElement, fragment, html, img, link, meta
from markupsafe import Markup, escape


class Tag(Element):
    __slots__ = ()
    _children: Markup | None

    def __call__(self, /, *shorthand: Any, **attributes: Any) -> Self:
        if shorthand:
            return super().__call__(*shorthand, **attributes)
        return type(self)(self._name, _attributes(attributes), self._children)

    def __getitem__(self, children: Node) -> Self:
        return type(self)(self._name, self._attrs, Markup(_written(children)))

    def __str__(self) -> Markup:
        return Markup(self.markup())

    __html__ = __str__

    def iter_chunks(self, context: Mapping[Any, Any] | None = None) -> Iterator[str]:
        yield self.markup()

    def markup(self) -> str:
        return f"<{self._name}{self._attrs}>{self._children or ''!s}</{self._name}>"


def input(**attributes: Attribute) -> VoidElement:
    return VoidElement("input", _attributes(attributes))


def _attributes(attributes: Mapping[str, Any]) -> str:
    written = [
        _attribute(name, tuple(value) if type(value) is list else value)
        for name, value in attributes.items()
        if value is not None and value is not False
    ]
    return "".join(written)


@lru_cache(maxsize=2048, typed=True)
def _attribute(name: str, value: Hashable) -> str:
    if type(value) is str and name != "class_":
        return f'{_attribute(name, True)}="{escape(value)}"'
    attribute: dict[str, Any] = {name: value}
    return Element("")(**attribute)._attrs


def _written(node: Any) -> str:
    kind = type(node)
    if kind is Tag:
        return Tag.markup(node)
    if kind in (Markup, int):
        return str(node)
    if kind in (list, tuple, GeneratorType):
        return "".join([_written(child) for child in node])
    if node is None or kind is bool:
        return ""
    return escape(node) if isinstance(node, str) else str(fragment[node])


a = Tag("a")
article = Tag("article")
b = Tag("b")
bdi = Tag("bdi")
body = Tag("body")
button = Tag("button")
circle = Tag("circle")
code = Tag("code")
details = Tag("details")
dialog = Tag("dialog")
div = Tag("div")
fieldset = Tag("fieldset")
figcaption = Tag("figcaption")
figure = Tag("figure")
footer = Tag("footer")
g = Tag("g")
h1 = Tag("h1")
h2 = Tag("h2")
h3 = Tag("h3")
head = Tag("head")
header = Tag("header")
hr = Tag("hr")
i = Tag("i")
iframe = Tag("iframe")
kbd = Tag("kbd")
label = Tag("label")
legend = Tag("legend")
li = Tag("li")
main = Tag("main")
meter = Tag("meter")
nav = Tag("nav")
ol = Tag("ol")
option = Tag("option")
p = Tag("p")
path = Tag("path")
pre = Tag("pre")
progress = Tag("progress")
rect = Tag("rect")
section = Tag("section")
select = Tag("select")
small = Tag("small")
span = Tag("span")
strong = Tag("strong")
style = Tag("style")
summary = Tag("summary")
svg = Tag("svg")
table = Tag("table")
tbody = Tag("tbody")
td = Tag("td")
text = Tag("text")
textarea = Tag("textarea")
tfoot = Tag("tfoot")
th = Tag("th")
thead = Tag("thead")
title = Tag("title")
tr = Tag("tr")
ul = Tag("ul")
