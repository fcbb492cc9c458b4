"""The languages' .po files, compiled into the catalogues that handheld/ui/texts.py reads."""

import gettext
import io
import itertools
import json
import re
import string
import struct
import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from bidglass._firmware.messages import Message, numbers
from bidglass._firmware.sources import source_of
from bidglass._formats.text import read_text, shorten
from bidglass._messages.errors import UserError
from handheld.ui import languages, texts

FOLDER = source_of("handheld").parent / "translations"
LETTERS = Message("letters of names beyond a to z")  # not a screen's text, but each file has it


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    plural: str  # gettext's expression for the form of a count
    letters: str
    translated: dict[Message, tuple[str, ...]]

    def forms(self, message: Message) -> tuple[str, ...]:
        """English stands in for what is not translated."""
        if message in self.translated or not message.plural:
            return self.translated.get(message, (message.text,))
        form_of = gettext.c2py(self.plural)
        count = max(map(form_of, range(texts.COUNTS))) + 1
        return tuple(
            message.text if form == form_of(1) else message.plural for form in range(count)
        )


def _shape(text: str) -> tuple[set[str | None], int, int]:
    """What a translation must keep of a text: its placeholders, tabs and line breaks."""
    fields = {part[1] for part in string.Formatter().parse(text)} - {None}
    return fields, text.count("\t"), text.count("\n")


def _fits(form: str, message: Message) -> bool:
    """Whether a translated form has the message's shape.

    A plural's form may leave its number out.
    """
    try:
        fields, *breaks = _shape(form)
    except ValueError:
        return False
    wanted, *wanted_breaks = _shape(message.text)
    return breaks == wanted_breaks and fields | ({"n"} if message.plural else set()) == wanted


def read_catalog(path: Path) -> Catalog:
    # The text is decoded here, whatever charset its header names.
    text = unicodedata.normalize("NFC", read_text(path))
    lines = io.StringIO(re.sub(r"\r*\n|\r", "\n", text))
    try:
        catalog = read_po(lines, Locale.parse(path.stem), abort_invalid=True)
        gettext.c2py(catalog.plural_expr)  # it raises ValueError for a garbled one
        return catalog
    except PoFileError as error:
        raise UserError(
            f"{path}, line {error.lineno + 1}: this is not gettext's format. Correct it."
        ) from None
    except (UnknownLocaleError, ValueError):
        raise UserError(
            f"{path}: name it after its language's code, like cs.po, and check its header."
        ) from None


def load(path: Path) -> Language:
    catalog, translated = read_catalog(path), {}
    for entry in catalog:
        ids, forms = (
            (each,) if isinstance(each, str) else tuple(each or ())
            for each in (entry.id, entry.string)
        )
        message = Message(ids[0], "".join(ids[1:]), entry.context or "")
        is_in_use = message in numbers() or message == LETTERS
        if entry.fuzzy or not (is_in_use and forms and all(forms)):
            continue
        if not all(_fits(form, message) for form in forms):
            raise UserError(
                f"{path}, line {entry.lineno}: the translation of {shorten(message.text)} has other "
                "{placeholders}, tabs or line breaks than the English. Keep them as they are."
            )
        translated[message] = forms
    letters = "".join(filter(str.isalpha, translated.pop(LETTERS, ("",))[0].lower()))
    name = str(Locale.parse(path.stem).display_name)
    return Language(
        path.stem.lower(), name[0].upper() + name[1:], catalog.plural_expr, letters, translated
    )


@cache
def installed() -> dict[str, Language]:
    """The languages by their codes, English first."""
    english = Language(texts.ENGLISH, "English", "n != 1", "", {})
    return {each.code: each for each in (english, *map(load, sorted(FOLDER.glob("*.po"))))}


def form_of_count(language: Language) -> bytes:
    """The plural form of each count that a catalogue lists."""
    return bytes(map(gettext.c2py(language.plural), range(texts.COUNTS)))


def _catalogue(language: Language) -> bytes:
    entries = ["\0".join(language.forms(message)).encode() for message in numbers()]
    offsets = list(itertools.accumulate(map(len, entries), initial=0))
    index = form_of_count(language)
    index += struct.pack(f"<{len(offsets)}H", *offsets)
    return struct.pack("<H", len(index)) + index + b"".join(entries)


@cache
def language_files() -> dict[str, bytes]:
    """The catalogues and the list of languages, by their paths in the firmware's folder."""
    listing = [
        {
            "code": language.code,
            "name": language.name,
            "small": language.letters,
            # Not "SS" for an ß: a capital takes one place.
            "capital": "".join(c.upper() if len(c.upper()) == 1 else c for c in language.letters),
        }
        for language in installed().values()
    ]
    files = {code: _catalogue(language) for code, language in installed().items()}
    files[languages.LIST] = json.dumps(listing, ensure_ascii=False).encode() + b"\n"
    return {texts.path_of("", name).lstrip("/"): content for name, content in files.items()}
