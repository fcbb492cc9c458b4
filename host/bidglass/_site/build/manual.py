"""The manual as pages of the site, so that a line about the laptop has somewhere to lead."""

import html
import io
import os
import re
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from PIL import Image

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{up}static/icon.svg"><link rel="stylesheet" href="{up}static/site/manual.css">
<nav><a href="{up}">Bidglass</a> · <a href="{up}manual/docs/README.html">Manual</a></nav>
<main>{body}</main></html>
"""
_LARGE_PICTURE, _LONGEST_SIDE = 30_000, 600  # bytes, and pixels
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def _anchor(heading: str) -> str:
    """A heading's anchor as a repository's host makes it, so that the same links work in both."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _is_large(picture: Path) -> bool:
    return picture.suffix in (".png", ".jpg") and picture.stat().st_size > _LARGE_PICTURE


def _name_of(picture: Path) -> str:
    return picture.name + ".webp" * _is_large(picture)


def _content_of(picture: Path) -> bytes:
    """Every visitor downloads the whole site, so a large one is shrunk."""
    if not _is_large(picture):
        return picture.read_bytes()
    with Image.open(picture) as image:
        image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        image.save(shrunk := io.BytesIO(), "webp", quality=50)
    return shrunk.getvalue()


def _relink(token: Token, page: Path, pages: list[Path], pictures: set[Path]) -> None:
    """A link to a file that the site lacks becomes plain text."""
    key = "src" if token.type == "image" else "href"
    address, mark, place = str(token.attrs[key]).partition("#")
    target = Path(os.path.normpath(page.parent / address)) if address else page
    if key == "src":
        pictures.add(target)
        token.attrs[key] = address.removesuffix(target.name) + _name_of(target)
    elif target in pages:
        token.attrs[key] = re.sub(r"\.md$", ".html", address) + mark + place
    elif "://" not in address:
        del token.attrs[key]


def manual(root: Path) -> dict[str, bytes]:
    """The manual's pages and pictures, by their paths in the site."""
    pages = [root / "README.md", root / "CHANGELOG.md", *sorted(root.glob("docs/**/*.md"))]
    files, pictures = {}, set[Path]()
    for page in pages:
        tokens, name = _MARKDOWN.parse(page.read_text("utf-8")), page.relative_to(root)
        for at, token in enumerate(tokens):
            if token.type == "heading_open":
                token.attrs["id"] = _anchor(tokens[at + 1].content)
            for child in token.children or ():
                if child.type in ("link_open", "image"):
                    _relink(child, page, pages, pictures)
        body = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
        text = _PAGE.format(
            title=html.escape(tokens[1].content), up="../" * len(name.parts), body=body
        )
        files[f"manual/{name.with_suffix('.html').as_posix()}"] = text.encode()
    for picture in pictures:
        name = picture.relative_to(root).with_name(_name_of(picture))
        files[f"manual/{name.as_posix()}"] = _content_of(picture)
    return files
