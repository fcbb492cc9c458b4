"""`make translations`: brings every .po file in line with the source, or starts a new one."""

import io
import sys

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from bidglass._firmware.languages import FOLDER, LETTERS, read_catalog
from bidglass._firmware.messages import messages_in
from bidglass._firmware.sources import OURS, modules, path_on_device, source_of
from bidglass._formats.robots import route_words
from bidglass._formats.text import write_file
from bidglass._messages.errors import UserError
from bidglass._web import texts as page_texts

_HEADER = """\
# The handheld's texts. CONTRIBUTING.md says how to add a language.
# Keep each {placeholder}, \\t and \\n. The signs are gestures: ↑ → ↓ ← ↕ ↔ ✚ flicks, ● a click,
# ▬ a long click. `make test` names any text that is too long for its place."""
_PAGES_HEADER = "# The texts of `bidglass web`. Keep each {placeholder}."


def template() -> Catalog:
    catalog = Catalog()
    catalog.add(LETTERS.text, auto_comments=["In small letters, for spelling players' names."])
    for meaning in route_words.MEANINGS:
        catalog.add(meaning, context=route_words.CONTEXT, auto_comments=["With spaces between."])
    for module in modules(*OURS):
        name, path = path_on_device(module) + ".py", source_of(module)
        found = extract_from_file(
            "python", path, comment_tags=["Translators:"], strip_comment_tags=True
        )
        # Babel finds the comments. Before Python 3.12 it finds no text inside an f-string.
        comments = {(text, context): notes for _, text, notes, context in found if notes}
        for message in messages_in(module):
            text = (message.text, message.plural) if message.plural else message.text
            context = message.context or None
            notes = comments.get((text, context), [])
            catalog.add(text, None, [(name, 1)], auto_comments=notes, context=context)
    return catalog


def updated(catalog: Catalog, is_the_pages: bool = False) -> bytes:
    catalog.update(
        page_texts.template() if is_the_pages else template(), update_creation_date=False
    )
    catalog.header_comment = _PAGES_HEADER if is_the_pages else _HEADER
    content = io.BytesIO()
    write_po(content, catalog, width=100, include_lineno=False, ignore_obsolete=True)
    return content.getvalue()


def main(new_codes: list[str]) -> None:
    folders = (FOLDER, page_texts.FOLDER)
    catalogs = {path: read_catalog(path) for folder in folders for path in folder.glob("*.po")}
    for code in new_codes:
        try:
            locale = Locale.parse(code)
        except (UnknownLocaleError, ValueError):
            raise UserError(f"'{code}' is no language's code. Name one like fr or pl.") from None
        for folder in folders:
            blank = Catalog(locale, project="Bidglass", version="1", fuzzy=False)
            catalogs.setdefault(folder / f"{locale}.po", blank)
    for path, catalog in catalogs.items():
        write_file(path, updated(catalog, path.parent == page_texts.FOLDER))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except UserError as error:
        sys.exit(str(error))
