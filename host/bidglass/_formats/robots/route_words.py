"""A route's words in the handheld's other languages, from the handheld's own catalogues."""

import io
import re
import unicodedata
from functools import cache
from importlib.resources import files

from bidglass._formats.robots.notation import DIRECTIONS, ROBOT_WORDS
from bidglass._formats.text import shorten, unaccented
from bidglass._messages.errors import UserError
from shared_rules.robots.board import ANY, COLOR_NAMES

# For each of these a catalogue lists, in this context, the forms that no screen shows.
CONTEXT = "other words for it in a typed route"
MEANINGS = (*COLOR_NAMES[:ANY], "up", "right", "down", "left", "then", "to")
_WAYS = {"North": "north", "East": "east", "South": "south", "West": "west"}
_WAYS |= {way.upper(): way for way in ("up", "right", "down", "left")}
_ON_SCREENS = {color: color for color in COLOR_NAMES[:ANY]} | _WAYS
_WORD = re.compile(r"[^\W\d_]+")
_ENGLISH = {*ROBOT_WORDS, *DIRECTIONS, "then", "and"}


@cache
def _languages() -> list[dict[str, str]]:
    """For each language, its words and their English.

    The words are in small letters and have no accents.
    """
    from babel.messages.pofile import read_po

    wanted = re.compile(rf'^msgid "({"|".join([*_ON_SCREENS, *MEANINGS])})"$', re.MULTILINE)
    found = []
    for path in (files("handheld") / "translations").iterdir():
        # Reading whole catalogues would double the command's time.
        entries = filter(wanted.search, path.read_text("utf-8").split("\n\n"))
        words: dict[str, str] = {}
        for entry in read_po(io.StringIO("\n\n".join(entries))):
            meaning = str(entry.id) if entry.context == CONTEXT else _ON_SCREENS.get(str(entry.id))
            if meaning and not entry.fuzzy:
                words |= dict.fromkeys(_WORD.findall(unaccented(str(entry.string))), meaning)
        found.append(words)
    return found


def _by_initial(letter: str, words: dict[str, str]) -> str:
    """A Czech S may be sever or south, and a German U unten or up."""
    meanings = [meaning for word, meaning in words.items() if word[0] == letter.lower()]
    ways = {DIRECTIONS[each] for each in (*meanings, letter.lower()) if each in DIRECTIONS}
    if len(ways) > 1:
        raise UserError(f"{shorten(letter)} could be more than one direction. Write it out.")
    return "NESW"[ways.pop()] if ways and letter.lower() not in DIRECTIONS else letter


def in_english(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    strange = {word for word in map(unaccented, _WORD.findall(text)) if word not in _ENGLISH}
    if not any(len(word) > 2 for word in strange):
        return text
    words = max(_languages(), key=lambda words: len(strange & words.keys()), default={})
    if not strange & words.keys():
        return text

    def translated(match: re.Match[str]) -> str:
        word = words.get(unaccented(match[0]))
        if word:
            return "" if word == "to" else word
        return _by_initial(match[0], words) if len(match[0]) == 1 else match[0]

    return _WORD.sub(translated, text)
