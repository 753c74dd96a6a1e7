"""The code pages that older programs save text in, and the languages that use each."""

from typing import NamedTuple


class CodePage(NamedTuple):
    name: str
    languages: str = ""
    is_latin: bool = True


WESTERN = "cp1252"
CODE_PAGES = {
    WESTERN: CodePage("Western European"),
    "cp1250": CodePage("Central European", "bs cs hr hu pl ro sk sl sq sr"),
    "cp1251": CodePage("Cyrillic", "be bg kk ky mk mn ru sr tt uk", is_latin=False),
    "cp1253": CodePage("Greek", "el", is_latin=False),
    "cp1254": CodePage("Turkish", "az tr"),
    "cp1255": CodePage("Hebrew", "he iw yi", is_latin=False),
    "cp1256": CodePage("Arabic", "ar fa ur", is_latin=False),
    "cp1257": CodePage("Baltic", "et lt lv"),
    "cp1258": CodePage("Vietnamese", "vi"),
    "cp874": CodePage("Thai", "th", is_latin=False),
    "mac-roman": CodePage("Old Mac"),
}
"""By codec. The site's build must list each among its late imports."""


def usual_code_page(language: str, is_latin: bool) -> str:
    """For a tag such as pl-PL, or "" if the language has no code page of its own in that script."""
    code = language.lower().replace("_", "-").partition("-")[0]
    usual = (
        codec
        for codec, page in CODE_PAGES.items()
        if page.is_latin == is_latin and code in page.languages.split()
    )
    return next(usual, "")
